larkspan-circle.md > Earning points:
  questions:
    - loyalty scheme
    - missing points
    - does it cost anything to join your rewards club
    - how many points do i get per pound
    - what would a 200 quid hire earn me
    - booked through expedia, do i still collect
    - why did my skyscanner booking get no points
    - last month's hire isnt showing in my rewards
    - forgot to give my member number, can it be added after
    - how far back can i claim for a trip
    - my rental was 4 months ago, too late for points?
    - which form do i use to get a hire credited
  made_from: b209e03e-c1c96a44

larkspan-circle.md > Redeeming points:
  questions:
    - free day
    - points expiry
    - how many points for a free hire
    - ive got 2000 points, what can i get
    - is 1000 points enough for a day's car
    - do my rewards run out
    - havent rented for two years and my balance is zero
    - not used my account in a year, are my points safe
    - can i give my points to my wife
    - can me and my brother pool our rewards
    - where have all my points gone
    - what can i spend my loyalty balance on
  made_from: 756cf8ec-aeafa190

larkspan-circle.md > Gold status:
  questions:
    - gold tier
    - skip queue
    - how do i become a vip member
    - how many hires to reach gold
    - ive rented 6 times since january, am i close to the next level
    - what perks do gold members get
    - can i grab the keys without going to the desk
    - who can use the key lockers
    - do last year's rentals count towards gold
    - i hire every month, do i get any special status
    - hate waiting in line at pickup, anything for regulars
    - just did my eighth hire this year
  made_from: 58a24884-84dcf5ba
