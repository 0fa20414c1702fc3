coverage.md > Checking coverage in your area:
  questions:
    - coverage map
    - rural reception
    - will I get bars at my new house
    - I'm moving to Montana, does Larkline work there
    - how good is your signal in Denver
    - going hiking in the Rockies, will my phone work
    - how much of the country do you reach
    - can I look up service by my street
    - I live on a farm in the middle of nowhere
    - is there LTE at my office
    - are you nationwide
    - how do I see if my zip code is served
  made_from: 4c2c0338-15ff3ef0

coverage.md > 5G:
  questions:
    - 5G price
    - 5G cities
    - do I pay more for 5G
    - does the cheapest plan get 5G
    - will my old 4G handset get 5G
    - do you guys have 5G yet
    - how many places have your 5G
    - do I have to upgrade my plan for fifth gen
    - what do I need to get on 5G
    - just bought an iPhone 15, can I use 5G with you
    - is 5G only for Unlimited Pro
    - is there a 5G add-on to buy
  made_from: 1efc0da3-a95f15aa

coverage.md > Typical speeds:
  questions:
    - data speed
    - LTE Mbps
    - how fast is your internet
    - what should I see on a speed test
    - I'm getting 35 megs on 4G, is that normal
    - how much quicker is 5G than LTE
    - what's the average download rate
    - can I expect 300 Mbps
    - is 150 down good for 5G
    - what kind of bandwidth do you deliver
    - how quick is mobile data usually
    - what's the top end on your network
  made_from: e5a6380e-d09b720f

coverage.md > Outages:
  questions:
    - network down
    - outage check
    - is Larkline out for everyone
    - nobody in my neighborhood has service
    - when will the signal be back
    - are you working on the towers near me
    - is there a status page
    - a storm came through and all our phones are dead
    - any scheduled downtime this week
    - is it just me or is there a problem in Chicago
    - what's the ETA on the fix for the blackout
    - where can I see known service issues
  made_from: c821d8f7-0890b73b
