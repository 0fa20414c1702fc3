delay-compensation.md > What you can claim:
  questions:
    - delay repay
    - late payout
    - my train got in 45 mins late, what am I owed
    - coach was an hour and a half behind
    - arrived three hours late, do I get it all back
    - do I get anything for a 20 minute delay
    - how late does it have to be for money back
    - is it the departure or arrival delay that counts
    - what percentage for being held up an hour
    - we left late but made up the time, anything due?
    - when do I get half my ticket price back
    - rolled into Leeds 2 hours after we should have
  made_from: 12fe1d04-46d97a2f

delay-compensation.md > Making a claim:
  questions:
    - claim form
    - claim deadline
    - where do I apply for money back for a late train
    - my delayed trip was three weeks ago, am I still in time
    - what details do I need to file for a delay
    - can I have cash instead of travel credit
    - how is delay money paid out
    - send me the link for delay repay
    - is two months too late to put in for a hold up
    - do I need my confirmation number to claim
    - can the payout go straight into my account
    - how do I go about getting compensated
  made_from: e206d717-f82d5cc7

delay-compensation.md > Exclusions:
  questions:
    - snow delay
    - missed flight
    - we were held up by a storm, can I claim
    - your late train made me miss my plane
    - will you pay for the concert I didn't get to
    - line was flooded and we were 2 hours late
    - why was my claim rejected for high winds
    - lost my theatre seats because the coach was late
    - do you cover knock-on costs
    - had to buy a new Ryanair ticket thanks to you
    - which delays aren't eligible
    - missed the football match, I want the ticket price back
  made_from: ccac18e4-0261f247
