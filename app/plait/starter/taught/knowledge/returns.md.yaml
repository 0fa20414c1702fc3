returns.md > Returning an item:
  questions:
    - return policy
    - changed mind
    - can I take back a mug I never opened
    - bought this two weeks ago and I don't want it any more
    - how long have I got to give something back
    - is six weeks too late to take it back?
    - do I need proof of purchase
    - where do I go to hand back something I bought
    - I've already worn it a few times, will you still take it
    - got the wrong thing and it's still in the box
    - should I have the till slip with me when I take it back
    - do I have to come in person to give it back
    - the scarf I bought doesn't suit me, tags still on
  made_from: 32b94803-8c34944f

returns.md > Refunds:
  questions:
    - refund time
    - money back
    - when will I see the money in my account
    - paid by Visa, where does the money end up when I'm reimbursed
    - can I be paid back in cash instead
    - could you put the money on a different card
    - gave the item back on Monday and my bank still shows nothing
    - is the repayment instant?
    - how do I get reimbursed, store credit or to my debit card
    - it's been three days and I haven't been credited
    - do weekends count in the wait for my money
    - what's the longest it takes to get paid back
    - will it show on my Mastercard by next week
  made_from: e59e2ba0-13ce9650
