title: Move my training session
when: The customer wants to move a personal training session they have booked
examples:
- I need to move my PT session
- reschedule my personal training
- can I change the time with my trainer
- I can't make my session with my coach
- rebook my training for another day
- move my one-to-one to next week
steps:
- step: check
  ask: Ask whether it is within 24 hours
  reply: Is your session within the next 24 hours?
  branches:
  - when: It is within 24 hours
    examples:
    - 'yes'
    - it's tonight
    next: soon
  - when: It is later
    examples:
    - 'no'
    - it's next week
    next: later
- step: soon
  finish: Warn of the charge
  reply: Sessions this close are charged in full, but message your trainer under Coaches in case they can help.
- step: later
  finish: Point to the app
  reply: Open the session under Coaches in the app and pick a new time for free.
