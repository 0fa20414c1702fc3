tariffs.md > Tariff comparison:
  questions:
    - exit fees
    - fixed deals
    - what plans do you offer
    - how much to get out of my two year fix
    - whats the penalty for quitting the one year deal
    - is there a plan with no tie in
    - can i leave flex any time for free
    - do i pay the leaving charge on both gas and electric
    - how often do variable rates change
    - does the ofgem cap affect my price
    - can my rates go up on anchor 24
    - i want to lock my prices in for a year
    - whats the difference between flex and anchor
    - im 6 months into my fix and want to switch
  made_from: d87500ed-05c187d5

tariffs.md > When a fixed term ends:
  questions:
    - contract ending
    - fix expiry
    - my deal runs out next month, can i leave for free
    - what happens when my fix is up
    - do i get moved automatically if i dont renew
    - how close to the end can i switch without a penalty
    - ive got 6 weeks left on anchor 12, is there still an exit fee
    - forgot to pick a new deal, what am i on now
    - will you lock me into another year if i do nothing
    - why am i suddenly on the variable rate
    - 30 days to go on my contract and found somewhere cheaper
    - when does the leaving charge stop applying
  made_from: 2859e1db-e45fca2b

tariffs.md > NightDrive for electric vehicles:
  questions:
    - ev tariff
    - off peak
    - just bought a tesla, got a cheap overnight deal
    - how much per unit to charge my car at night
    - what hours is the cheap rate
    - is 2am in the cheap window
    - does the night price start at midnight
    - can i run the dishwasher on the cheap rate too
    - is the low price only for the car
    - can i get the ev plan with an old meter
    - my smart meter isnt sending readings, can i still have nightdrive
    - when should i plug in my leaf to save money
    - what time in the morning does the cheap leccy stop
  made_from: 9cd78382-62c2eea9
