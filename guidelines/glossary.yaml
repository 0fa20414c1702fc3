wallet:
  description: Prepaid credit, kept apart from the bill. It can be sent to other Larkline numbers.
  synonyms: [prepaid balance, stored credit]

credit:
  description: Money in the wallet.
  synonyms: [airtime]

plan:
  description: The monthly bundle of data, calls and texts on one line.
  synonyms: [tariff, price plan, bundle]

bill:
  description: What the customer is charged for one cycle.
  synonyms: [statement]

overage:
  description: Data used beyond the plan's allowance, charged by the gigabyte.
  synonyms: [extra data, excess data]

prorated:
  description: Charged only for the days that are left in the billing cycle.
  synonyms: [pro rata, pro-rated]

phone:
  description: The device, as opposed to the line or the SIM in it.
  synonyms: [handset, cellphone, smartphone]
