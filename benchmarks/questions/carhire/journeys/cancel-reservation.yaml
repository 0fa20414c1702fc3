title: Cancel my reservation
when: The customer wants their reservation cancelled
examples:
- cancel my reservation
- I don't need the car any more
- please cancel my booking
- I want to call off my hire
- cancel and refund my rental
- I won't be collecting the vehicle
steps:
- step: check
  ask: Ask whether they prepaid
  reply: Have you already paid for it?
  branches:
  - when: They have paid
    examples:
    - 'yes'
    - I chose Pay Now
    next: prepaid
  - when: They have not paid
    examples:
    - 'no'
    - it's Pay Later
    next: unpaid
- step: prepaid
  finish: Explain the refund
  reply: Cancel in Manage Reservation. The refund is in full until 48 hours before collection, and less £45 after that.
- step: unpaid
  finish: Point to the app
  reply: Cancel in Manage Reservation at no charge.
