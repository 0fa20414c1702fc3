refunds.md > When you are refunded:
  questions:
    - refund timing
    - money back
    - sent my lamp back last week and haven't been paid
    - how long until I'm reimbursed
    - tracking says you got my return on Monday
    - you emailed that it's refunded but my statement shows nothing
    - when will the credit hit my account
    - does the clock start when I mail it or when you receive it
    - still waiting on the cash for my returned rug
    - how many days do you take to process a return
    - is it normal for Chase to take this long to show a refund
    - the chair was picked up yesterday, when do I see my money
  made_from: d7021edc-d867ecea

refunds.md > Where the money goes:
  questions:
    - gift return
    - closed card
    - will it go back on my Visa
    - I cancelled the credit card I paid with
    - can you refund to a different account
    - if I send back a present will my aunt find out
    - what do I get for returning a wedding gift
    - paid with PayPal, where does the money return to
    - why did I get store credit and not cash
    - I've changed banks since ordering
    - can I get cash for something I was given
    - does the person who bought it get notified if I return it
  made_from: 37db899d-1d800cf3

refunds.md > Delivery charges:
  questions:
    - shipping refund
    - postage back
    - do I get the delivery fee back if I change my mind
    - my refund is $49 short
    - the lamp was defective, will you reimburse shipping too
    - you sent the incorrect chair, do I still pay for delivery
    - why wasn't postage included in my money back
    - is shipping non refundable
    - didn't like the color, do I lose what I paid to have it shipped
    - when do you pay back the freight cost
    - got the item price back but not the seven dollars
    - does a refund cover what I paid for delivery
  made_from: 6e4ed086-5a6e84ae
