cancellations-and-refunds.md > How to cancel:
  questions:
    - cancel ticket
    - drop return
    - I'm not going anymore, how do I call off my trip
    - where's the button to scrap a booking
    - I'm getting a lift home so only need the outbound
    - can I bin just one half of a round trip
    - plans fell through and I don't need my seat
    - how do I undo a reservation online
    - can I keep the way back but ditch the way there
    - steps to void my train ticket
    - do I have to scrap both directions
    - the concert's off so I won't need the coach
  made_from: b50c752a-506ac7da

cancellations-and-refunds.md > What you get back:
  questions:
    - refund amount
    - cancellation fee
    - can I get my money back on the cheapest ticket
    - I have a Flex and the train leaves in an hour, do I get it all back
    - how much do I lose if I cancel a Standard
    - why did I only get part of my fare back
    - which ticket type is fully refundable
    - cancelled my Saver and got nothing
    - my Standard trip is tonight, too late for any money back?
    - what's the cutoff for getting reimbursed
    - you kept 30 percent of what I paid
    - if I pull out three days before what do I get
  made_from: d9029f88-7ce22229

cancellations-and-refunds.md > When the money arrives:
  questions:
    - refund timing
    - refund pending
    - cancelled on Monday and still no money
    - how long till I'm paid back
    - will it go back on my Visa
    - I've shut the bank account I paid from
    - where does the refund get sent
    - I paid by PayPal, is that where it returns
    - it's been five days and nothing on my statement
    - I switched banks since booking, how do I get reimbursed
    - can the money go to a different card
    - when should I see the credit
  made_from: 4dcda76d-84b2d09d

cancellations-and-refunds.md > Illness and bereavement:
  questions:
    - sick note
    - compassionate refund
    - I've got covid and can't travel
    - my dad passed away and we missed the trip
    - I was in hospital on the day, can I get my Saver back
    - where do I email my GP letter
    - how long do I have to claim after being too unwell to go
    - what proof do you need after a death in the family
    - broke my leg and my ticket is non refundable
    - had flu two weeks ago and missed my train
    - my wife died before our holiday and I have the tickets
    - doctor says I'm not fit to travel
  made_from: a23a8a3e-bb5d08a8
