memberships.md > Our memberships:
  questions:
    - monthly rates
    - plan options
    - how much is the gym per month
    - what's your cheapest plan
    - I only want to do laps
    - is there a daytime deal, I work nights
    - which tier comes with yoga
    - can I use other branches
    - can I come Saturday on off peak
    - what do I get for 55 bucks
    - how many locations does my plan cover
    - I want all access including evenings, what's the cost
    - does the pool only plan include weights
  made_from: 6705bbac-493ea969

memberships.md > Joining:
  questions:
    - sign up
    - initiation fee
    - how do I become a member
    - am I locked into a contract
    - is there an upfront cost
    - can I enroll on the website
    - what do I need to bring to register
    - do I have to commit for a year
    - I'm only in town for two months, can I still join
    - what's this extra $25 when I signed up
    - is my driver's license enough to get started at the desk
    - is it a rolling monthly thing
  made_from: 2a252465-c09b5424

memberships.md > Concessions:
  questions:
    - senior discount
    - student rate
    - I'm 70, do I pay less
    - anything cheaper for college kids
    - I'm at university and money is tight
    - do pensioners get a deal
    - what age does the senior price start
    - do I need to show my campus ID for the reduced rate
    - my mom is 68 and wants to join, any savings
    - I'm 62, do I qualify for the older adult price
    - how big is the reduction for undergrads
    - do you need evidence of my age for the lower price
  made_from: 06ccde84-0e5e6338
