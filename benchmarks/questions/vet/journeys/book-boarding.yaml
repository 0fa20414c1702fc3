title: Book a boarding stay
when: The customer wants to reserve a kennel or cattery place
examples:
- book my dog into the kennels
- I need a cattery place next month
- reserve a boarding stay
- do you have space for my cat at Easter
- I want to board my dog for a week
- book Harrowmere Lodge for us
steps:
- step: check
  ask: Ask whether vaccinations are current
  reply: Are your pet's vaccinations up to date?
  branches:
  - when: They are up to date
    examples:
    - 'yes'
    - done last month
    next: current
  - when: They are not, or the customer is unsure
    examples:
    - 'no'
    - I'm not sure
    next: overdue
- step: current
  finish: Point to the portal
  reply: Pick your dates under Boarding in MyHarrowmere and pay the 25% deposit.
- step: overdue
  finish: Tell them to call
  reply: Call your Home Practice first, so that any vaccines are given in time for the stay.
