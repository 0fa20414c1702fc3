canceling-and-freezing.md > Canceling:
  questions:
    - quit gym
    - notice period
    - how do I stop my subscription for good
    - I'm moving away and won't be coming anymore
    - I quit but you charged me again
    - signed up last week and changed my mind, can I get my money back
    - is there a cooling off period
    - how far ahead do I have to tell you I'm leaving
    - can I terminate from my phone
    - will there be a final bill after I leave
    - joined 10 days ago and hate it
    - I want out of my contract
  made_from: 510062b5-ebdff262

canceling-and-freezing.md > Freezing:
  questions:
    - pause membership
    - hold fee
    - I'm traveling for the summer and don't want to pay full price
    - can I take a break for 2 months
    - I broke my ankle and can't train
    - I'm expecting a baby, can I put my account on hold
    - what's the longest I can suspend for
    - how much does it cost to pause
    - having surgery next month, do I still pay while I recover
    - do I need a medical letter to pause at no charge
    - can I put it on hold for just two weeks
    - I'm away for work for 3 months
  made_from: f85c7b61-1e30a54e

canceling-and-freezing.md > Coming back:
  questions:
    - rejoin fee
    - returning member
    - I quit 3 months ago and want to sign up again
    - do I pay the signup cost a second time
    - if I leave now and come back in the spring is there an initiation charge
    - how long can I be gone before I owe the enrollment fee again
    - used to be a member, any deal for restarting
    - I cancelled a year ago, is the signup fee waived
    - left eight weeks ago and I miss it
    - what does it cost to reactivate after quitting
    - do ex members skip the startup charge
    - I ended my membership last month and regret it
  made_from: 452a95e9-93b3a52f
