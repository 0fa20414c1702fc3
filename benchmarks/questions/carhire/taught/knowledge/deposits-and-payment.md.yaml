deposits-and-payment.md > Deposit amounts:
  questions:
    - card hold
    - deposit amount
    - how much do you block on my card for a small car
    - whats the deposit on a 4x4
    - how much do you hold for a luxury car
    - theres a pending 350 on my account
    - when do you take the deposit
    - gave the car back a week ago and my 200 quid is still frozen
    - when do i get my deposit back
    - why is 900 ringfenced on my visa
    - how much spare do i need on my card at pickup
    - is the deposit actually charged or just held
  made_from: 41a01665-f2d44c62

deposits-and-payment.md > Accepted payment methods:
  questions:
    - debit card
    - pay cash
    - i dont own a credit card, can i still hire
    - can i use my normal bank card for a small car
    - can i get a luxury motor on debit
    - which cars need a credit card
    - can my dad put it on his card
    - the card is in my wife's name but im driving
    - can i bring notes to the desk
    - do you take top up travel money cards
    - will a visa gift card work
    - what ways can i pay
  made_from: 74c4a3f5-76ad4adb

deposits-and-payment.md > Invoices:
  questions:
    - vat receipt
    - download invoice
    - need a receipt for my expenses
    - where do i find the bill for last month's hire
    - dropped the car off this morning and theres no invoice yet
    - how soon after return is the receipt ready
    - my accountant wants something showing the tax
    - can i get a copy of an old rental bill
    - work needs proof of what i paid for the car
    - how do i get paperwork to claim the vat back
    - returned it 3 days ago, where is my invoice
    - can i print my receipt online
  made_from: ed54d796-bf2a8440
