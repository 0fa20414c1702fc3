title: Move my engineer visit
when: The customer wants to rearrange a booked engineer visit
examples:
- I need to move my engineer appointment
- reschedule my meter installation
- I won't be home for the visit
- change my appointment to the afternoon
- can the engineer come another day
- rebook my visit
steps:
- step: check
  ask: Ask whether it is within 48 hours
  reply: Is the visit within the next 48 hours?
  branches:
  - when: It is within 48 hours
    examples:
    - 'yes'
    - it's tomorrow
    next: soon
  - when: It is later
    examples:
    - 'no'
    - next week
    next: later
- step: soon
  finish: Tell them to call
  reply: Please call 0808 157 0100 and an adviser will move it.
- step: later
  finish: Point to the app
  reply: Choose a new slot for free under Appointments in the app.
