title: Book an appointment
when: The customer wants to book a visit for their pet
examples:
- I'd like to book an appointment
- can a vet see my dog this week
- book my cat in for a check-up
- do you have a slot tomorrow
- I need to bring my rabbit in
- make an appointment with the nurse
steps:
- step: check
  ask: Ask whether the pet is unwell
  reply: Is your pet unwell or in pain?
  branches:
  - when: The pet is unwell
    examples:
    - 'yes'
    - he's limping
    next: unwell
  - when: It is routine
    examples:
    - 'no'
    - just a check-up
    next: routine
- step: unwell
  finish: Tell them to call
  reply: Please call your Home Practice so that we can find the soonest slot.
- step: routine
  finish: Point to the portal
  reply: Choose a time under Appointments in MyHarrowmere.
