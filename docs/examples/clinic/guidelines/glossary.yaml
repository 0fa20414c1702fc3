vaccination:
  description: An injection against a disease
  synonyms: [jab, shot]
