title: Cancel my booking
when: The customer wants a booking of theirs cancelled
examples:
- cancel my booking
- I am no longer travelling
- please cancel my ticket
- I want to cancel the return leg
- call off my trip and refund me
- I don't need these tickets any more
steps:
- step: check
  ask: Ask whether it is a Saver fare
  reply: Is your ticket a Saver fare?
  branches:
  - when: It is a Saver
    examples:
    - 'yes'
    - it's a Saver
    next: saver
  - when: It is Standard or Flex
    examples:
    - 'no'
    - it's Flex
    next: other
- step: saver
  finish: Suggest moving it
  reply: Saver fares are not refunded, but you can cancel it or move it for £8 in My Trips.
- step: other
  finish: Point to My Trips
  reply: Select Cancel journey in My Trips, where your refund is shown before you confirm.
