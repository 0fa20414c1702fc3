title: Move my appointment
when: The customer wants to rearrange an appointment they already have
examples:
- I need to move my appointment
- reschedule my dog's visit
- I can't make tomorrow's appointment
- change my booking to a later time
- can we rearrange the operation
- rebook me for another day
steps:
- step: check
  ask: Ask whether it is within 24 hours
  reply: Is the appointment within the next 24 hours?
  branches:
  - when: It is within 24 hours
    examples:
    - 'yes'
    - this afternoon
    next: soon
  - when: It is later
    examples:
    - 'no'
    - next week
    next: later
- step: soon
  finish: Tell them to call
  reply: Please call the practice to move it. A late charge may apply.
- step: later
  finish: Point to the portal
  reply: Move it for free under Appointments in MyHarrowmere.
