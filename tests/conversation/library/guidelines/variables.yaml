season:
  claim: season
  default: ordinary
