A yes with a condition refunds nothing:
  customer: ann
  turns:
    - customer: Please give me back what I paid for A1234
      says: Refund $19.90
    - customer: yes, but only if I can keep it
      writes: nothing

Another customer's order is not found:
  customer: bob
  turns:
    - customer: I'd like a refund for A1234
      says: can't find order A1234
      writes: nothing
