paying-your-bill.md > Payment methods:
  questions:
    - payment options
    - pay cash
    - do you take Amex
    - can I settle up in Bitcoin
    - can I mail you a cheque
    - is PayPal ok for my bill
    - I don't have a bank account, how else can I pay
    - can it come straight from my checking account
    - can I use the wallet on my iPhone
    - which cards do you take
    - can I hand over dollar bills in a store
    - does GPay work with you
  made_from: 4e701291-c7134a7a

paying-your-bill.md > Making a payment:
  questions:
    - pay online
    - payment pending
    - where do I go to settle my balance
    - I want to pay what I owe right now
    - sent an ACH yesterday and it's not showing
    - how fast does a debit card payment post
    - can I pay on the website without the app
    - how do I make a one time payment
    - paid from my bank on Monday and it still says due
    - where's the pay button
    - is a Visa payment instant
    - how long for a transfer to clear on my account
  made_from: aad4cd5f-8f275289

paying-your-bill.md > Automatic payments:
  questions:
    - direct debit
    - recurring payment
    - can you just take it every month
    - I keep forgetting to pay on time
    - how do I turn off auto billing
    - what day does the automatic charge come out
    - stop pulling money from my card on your own
    - where do I enroll in autopay
    - I'd rather go back to paying manually
    - can my bill pay itself
    - want to set and forget my payments
    - does auto pay go out early or on the deadline
  made_from: 744dc782-0f6c44c6

paying-your-bill.md > Changing your card:
  questions:
    - update card
    - expired Visa
    - my bank sent me a new debit card
    - how do I swap the card you charge
    - lost my wallet and my card number changed
    - I want you to bill my Amex from now on
    - where do I edit my saved payment details
    - my card's expiry date is different now
    - switched banks, need to give you new card info
    - you've still got my ex's credit card saved
    - how do I replace the stored Mastercard
    - the card you have is cancelled
  made_from: d9c81508-64467eaa
