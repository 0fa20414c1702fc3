title: Report a lost item
when: The customer has left something at a club and wants us to look for it
examples:
- I left my headphones at the gym
- has anyone handed in a watch
- I lost my keys in the changing room
- can you check for my jacket
- I want to report a lost item
- I forgot my bag by the pool
steps:
- step: check
  ask: Ask whether it was today
  reply: Did you lose it today?
  branches:
  - when: It was today
    examples:
    - 'yes'
    - an hour ago
    next: today
  - when: It was earlier
    examples:
    - 'no'
    - last week
    next: earlier
- step: today
  finish: Tell them to call
  reply: Call your club's reception and staff will look straight away.
- step: earlier
  finish: Point to the form
  reply: Describe it through Contact us in the app and we will check the lost property store.
