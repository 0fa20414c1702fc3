plans.md > Our plans:
  questions:
    - monthly rates
    - cheapest tariff
    - what packages do you offer
    - how much is all you can eat data
    - how many gigs do I get for 60 bucks
    - are minutes and SMS included
    - I use about 30 gigs a month, what fits
    - what's the difference between Basic and Premium
    - is there a limit on domestic calls
    - what does your top tier cost
    - got anything for under fifty dollars
    - do I pay per text to other states
  made_from: 59db5d93-1e92f226

plans.md > Contracts:
  questions:
    - lock-in period
    - no commitment
    - am I tied in for two years
    - do I have to sign up for 12 months
    - is it a rolling deal
    - I'm only in the States for 3 months, can I still join
    - does going unlimited lock me into anything
    - how long do I have to stay with you
    - when does my agreement end
    - I hate long term commitments
    - can I use you for just one month
    - is there an annual contract
  made_from: f84a679d-ddb33c95

plans.md > Changing plans:
  questions:
    - switch fee
    - downgrade rules
    - does it cost anything to move to a cheaper package
    - can I go up a tier mid month
    - when does the new tariff kick in
    - do I pay the full price if I swap halfway through
    - can I switch while I'm behind on payments
    - can I go unlimited for a month then drop back
    - do I have to wait for my next bill to change
    - why won't it let me upgrade with a past due balance
    - how is a mid cycle switch billed
    - will I get the extra gigs straight away if I upgrade
  made_from: d818db95-5ad38104

plans.md > Adding a line:
  questions:
    - family plan
    - second number
    - can I put my daughter on my account
    - how many phones can be on one bill
    - there are six of us, can we all share an account
    - can my wife have unlimited while I stay on Basic
    - my son's getting his first phone
    - how do I get an extra number for work
    - can I add my partner in a store
    - do all our numbers need the same package
    - where in the app do I add someone
    - want to bring my parents onto my account
  made_from: 11cbc6d2-378b7da1
