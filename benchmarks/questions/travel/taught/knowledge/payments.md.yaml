payments.md > Ways to pay:
  questions:
    - payment methods
    - pay later
    - do you take Mastercard
    - can I give the driver cash
    - I only have notes and coins, where can I buy
    - my tickets come to £150, can I spread the cost
    - is there interest if I pay in 3
    - can I use a gift voucher on the website
    - can I do instalments on a £60 trip
    - I don't have a bank card
    - can't afford the whole fare at once
    - is Visa debit ok online
  made_from: 16ff5cd1-7990fecd

payments.md > Failed or duplicate payments:
  questions:
    - charged twice
    - pending transaction
    - payment failed but the money's gone from my account
    - my bank shows two debits for one ticket
    - card was refused but there's a hold on it
    - how long till the pending amount drops off
    - where do I send proof you double billed me
    - tried three times and now see three authorisations
    - site errored at checkout and Monzo shows a charge
    - both payments have settled, how do I get one back
    - no ticket but funds are reserved
    - you took the fare two times
  made_from: 889b37e5-8031b0cf

payments.md > Receipts:
  questions:
    - tax invoice
    - expense receipt
    - I need to claim this trip back from work
    - where do I get proof of purchase
    - can the invoice show my business name
    - my accountant wants the VAT breakdown
    - how do I get a receipt for last week's train
    - finance needs my employer's name on the paperwork
    - I'm self employed and need a record for my tax return
    - can I get a copy of the bill for my ticket
    - where are my invoices kept
    - need something for expenses made out to Acme Ltd
  made_from: 6f5de74e-ce412e06
