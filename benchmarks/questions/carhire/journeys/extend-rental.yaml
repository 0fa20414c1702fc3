title: Extend my rental
when: The customer wants to keep their current vehicle for longer
examples:
- I want to extend my rental
- can I keep the car another day
- add two more days to my hire
- I need the car for longer
- push back my return date
- extend until Monday please
steps:
- step: check
  ask: Ask whether it is due within four hours
  reply: Is the vehicle due back within four hours?
  branches:
  - when: It is due within four hours
    examples:
    - 'yes'
    - in an hour
    next: soon
  - when: It is due later
    examples:
    - 'no'
    - on Friday
    next: later
- step: soon
  finish: Tell them to call
  reply: Please call the branch now, and they will check availability.
- step: later
  finish: Point to the app
  reply: Choose Extend on your rental in the app to see the price and confirm.
