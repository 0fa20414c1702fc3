title: Move my booking
when: The customer wants to move their booking to another date or time
examples:
- I need to move my booking
- change my ticket to tomorrow
- put me on an earlier train
- reschedule my trip
- I want a later coach instead
- amend the date of my return
steps:
- step: check
  ask: Ask whether it leaves within 30 minutes
  reply: Does your service leave within the next 30 minutes?
  branches:
  - when: It leaves within 30 minutes
    examples:
    - 'yes'
    - in ten minutes
    next: soon
  - when: It leaves later
    examples:
    - 'no'
    - it's next week
    next: later
- step: soon
  finish: Send them to staff
  reply: It is too late to amend online, so please speak to station staff.
- step: later
  finish: Point to My Trips
  reply: Open the booking in My Trips and choose a new service. Any fee is shown before you confirm.
