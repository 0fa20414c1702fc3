title: Cancel my animal encounter
when: The customer wants to cancel an animal encounter they have booked
examples:
  - cancel my giraffe breakfast
  - we can't come to the penguin encounter, please take us off
  - I want to call off the red panda experience I booked
  - please drop the keeper session from my booking
  - our trip fell through so I need to cancel the encounter
  - I booked a close-up for my wife and we no longer want it
steps:
  - step: check
    ask: Ask whether the encounter is at least seven days away
    reply: Is your encounter at least seven days away?
    branches:
      - when: It is at least seven days away
        examples: ["yes", it's next month, in two weeks]
        next: refund
      - when: It is sooner
        examples: ["no", it's tomorrow, in three days]
        next: late
  - step: refund
    finish: Point to cancellation with a refund
    reply: Choose Cancel encounter on your booking in My Zoo and we will refund it in full.
  - step: late
    finish: Explain that there is no refund
    reply: You can cancel under Bookings in My Zoo, but it is too late for a refund.
