payment.md > Accepted methods:
  questions:
    - payment options
    - split payment
    - do you take Amex
    - can I pay the driver when it arrives
    - can I mail you a cheque
    - my roommate and I want to put half on each of our cards
    - is PayPal ok
    - can I pay with my iPhone wallet
    - which credit cards work on your site
    - do you do COD
    - I only have cash
    - can I use part debit and part credit card
  made_from: 55c2dd9d-c8f9e65e

payment.md > When you are charged:
  questions:
    - deposit amount
    - billing timing
    - when does the money leave my account
    - do I pay now or when it ships
    - how much up front for a custom sofa
    - only half the price of my couch was taken
    - when's the rest due on my bespoke chair
    - you billed me already and the lamp hasn't shipped
    - a second charge appeared the day my sofa was sent out
    - do I have to pay in full for a built to order piece
    - will my card be hit right away for something in stock
    - is there a down payment
  made_from: e765f08c-f7a99fa4

payment.md > Financing:
  questions:
    - payment plan
    - interest free
    - can I pay for a $1200 sofa in installments
    - will applying hurt my FICO
    - is it a hard pull
    - can I clear the balance ahead of schedule
    - what's the APR
    - my cart is $300, can I pay monthly
    - can't afford the bed all at once
    - do you have buy now pay later
    - how many months do I get to pay it off
    - any fee for paying off the loan sooner
  made_from: 8ad02149-a92b3a64
