payment-and-financing.md > Accepted payments:
  questions:
    - payment options
    - PayPal ok?
    - can I buy the bike with my Visa
    - is COD available
    - can I hand the driver the money when the bike comes
    - can I mail you a cheque
    - can I put half on my debit and half on my Mastercard
    - my credit limit won't cover the whole Haul, can I use a second card
    - when does the money come out for a bike that's in stock
    - do you bill when I order or when it ships
    - can I check out with the wallet on my iPhone
    - my card's been hit already and the bike hasn't left the warehouse
    - how can I pay for my Metro
    - my partner and I want to each pay part of the order
  made_from: f77c3885-aa019ae4

payment-and-financing.md > Spoke Pay:
  questions:
    - monthly installments
    - bike financing
    - can't afford it all at once, got a payment plan?
    - is there an interest free option
    - what's the rate if I take three years
    - can I finance a $500 battery
    - what's the minimum spend for buy now pay later
    - will applying ding my FICO
    - is it a hard pull to see if I qualify
    - any penalty if I clear the loan ahead of schedule
    - got a bonus and want to settle my remaining balance
    - can I pay for a Metro over two years
    - does everybody get accepted for the plan
    - what's the longest term you do
  made_from: f43cf955-ed1a521f

payment-and-financing.md > Price drops:
  questions:
    - price match
    - price adjustment
    - bought my Metro last week and now it's $200 cheaper
    - it went on sale right after I ordered, not happy
    - if I buy now and Black Friday is in 10 days, am I protected
    - ordered a month ago and the bike's just been marked down
    - found it for less on Amazon, will you beat that
    - a local dealer has the Tuck cheaper than I paid
    - my clearance bike got reduced again, can I get the gap back
    - do I get the difference automatically or do I have to ask
    - how long after buying will you honor a lower price
    - should I wait in case there's a sale next week
    - can I get a partial refund since you cut the price yesterday
  made_from: d79ec697-482b163c
