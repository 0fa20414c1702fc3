credit-refunds.md > Why credit builds up:
  questions:
    - credit interest
    - summer surplus
    - why am I so far in the black?
    - it's August and there's £250 just sitting on my account
    - do I earn anything on the money you're holding for me?
    - is it normal to be ahead on payments in July
    - will the extra get used up when it gets cold?
    - my balance keeps growing since we turned the heating off
    - I was £200 up in October and by February it's nearly gone
    - does my overpayment grow like a savings account
    - how come I've paid more than I've used over the warm months
    - do other people end up with spare money on their account too?
    - you've had my cash all year, do I get a percentage on top?
    - why does my balance go up and down with the seasons
  made_from: 0a8d2f03-3bea93c4

credit-refunds.md > Requesting a refund:
  questions:
    - cash out
    - refund time
    - how do I get my money back?
    - I've overpaid and need the cash for rent
    - I pay £100 a month and I'm £260 up, how much can I take out?
    - can I empty the whole balance or do I have to leave some in
    - where do I tap on my phone to claim back what I overpaid
    - do you need my meter numbers before paying me back?
    - last read the meter three weeks ago, is that recent enough to get my money
    - is an estimate ok for a payout
    - got the ok on Monday, when will it land in my Barclays?
    - been five days and my repayment still hasn't shown up
    - I'm £40 ahead and my direct debit is £90, can I have it back
    - can you send the extra to my current account
    - what do I need to do before claiming my overpayment
  made_from: 8bb0e418-07cbbecc

credit-refunds.md > Automatic refunds:
  questions:
    - auto refund
    - Winter Reserve
    - yearly payout
    - will you pay me back without me asking?
    - I'm £450 up and it's nearly a year since I joined
    - you sent me money out of the blue
    - how do I stop you sending my extra back every year
    - I'd rather leave the cash there for the cold months
    - how high does my balance have to be before you pay it out by yourselves
    - only £200 ahead, will I get anything at the 12 month mark?
    - when in the year do overpayments get sent back
    - my balance dropped to £300 and I never asked for anything
    - is there a switch to keep my buffer for January's bills
    - can I opt out of the annual repayment
  made_from: 0cdac031-dad70fbc
