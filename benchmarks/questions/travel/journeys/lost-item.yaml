title: Report something I left behind
when: The customer left something on a service and wants it found
examples:
- I left my bag on the train
- I've lost my phone on the coach
- has my coat been handed in
- report a lost item
- my suitcase is still in the hold
- can you look for my wallet
steps:
- step: check
  ask: Ask whether it was in the last hour
  reply: Did you get off within the last hour?
  branches:
  - when: It was within the hour
    examples:
    - 'yes'
    - just now
    next: recent
  - when: It was earlier
    examples:
    - 'no'
    - yesterday
    next: earlier
- step: recent
  finish: Send them to staff
  reply: Tell station staff now, so that they can radio the crew.
- step: earlier
  finish: Point to the form
  reply: Describe it at wrenlark.example/lost and we will reply within 2 working days.
