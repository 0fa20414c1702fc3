billing.md > When we collect:
  questions:
    - billing date
    - payment methods
    - what day does the money come out?
    - when are my dues taken
    - if I sign up on the 20th do I pay for the whole month
    - is the first month prorated
    - my first charge was smaller than I expected
    - can I pay with Visa
    - can I hand over dollar bills at the front desk
    - can I pay straight from my checking account
    - I joined last week and got billed again on the first
    - is Mastercard ok for my dues
    - when's my next bill due
  made_from: 195a4a17-e6f51f79

billing.md > Failed payments:
  questions:
    - card declined
    - late fee
    - my payment bounced, what happens now
    - didn't have enough in my account on billing day
    - when will you retry the charge?
    - why is there an extra ten bucks on my bill
    - my dues didn't go through twice and now the gate won't let me in
    - will I be locked out if I miss a payment
    - is there a penalty for insufficient funds
    - the bank rejected it, how long do I have to put money in
    - how do I get my access back after two declined payments
    - can I still work out if my card got refused twice
  made_from: c74a8839-6f8357a4

billing.md > Cards and receipts:
  questions:
    - change card
    - download invoice
    - my Visa expired, where do I put the new one
    - I switched banks and have a new debit card
    - my work reimburses gym fees and wants proof
    - need proof of payment for Aetna
    - where can I see what I paid in March
    - how do I edit my billing details
    - HR is asking for a statement of my dues
    - my credit card was stolen and I got a replacement
    - can I get paperwork for my health plan's fitness rebate
    - I want you to bill a different card from now on
  made_from: 43996e5e-6b9f2869
