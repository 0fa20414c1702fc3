# `plait test` plays these conversations. Word them unlike your examples.
A guideline answers:
  turns:
    - customer: Until what time are you open today?
      matches: opening-hours
      says: 6 PM

An article answers what no guideline covers:
  turns:
    - customer: How long does a refund take?
      sources: returns.md
      says: five working days

A call is booked only after a yes:
  turns:
    - customer: Would you mind calling me?
      asks: number
    - customer: 202-555-0123
      asks: day
    - customer: tomorrow
      asks: confirmation
      writes: nothing
    - customer: yes please
      writes: request_callback
      says: That's booked
