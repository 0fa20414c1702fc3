lockers.md > Lockers:
  questions:
    - locker rental
    - bag storage
    - where can I put my stuff while I train
    - do I need my own lock
    - forgot my combination lock, do you sell them
    - can I leave my gear overnight
    - I want a permanent spot for my shoes and kit
    - do I pay to stash my backpack for an hour
    - left my things locked up yesterday and now they've been cleared out
    - how much is a monthly locker
    - somewhere safe for my laptop during a swim?
    - do the lockers need coins
  made_from: bdc72d3c-70488fab

lockers.md > Towels and showers:
  questions:
    - towel hire
    - blow dryer
    - forgot something to dry off with
    - do I need to bring soap
    - are toiletries provided
    - can I wash up before heading to the office
    - how much to borrow a towel
    - is there shower gel
    - can I dry my hair after swimming
    - do I pay for shampoo
    - where do I get a towel
    - should I pack my own Dyson or do you have dryers
  made_from: 2a43846f-a1e5130a

lockers.md > Lost property:
  questions:
    - lost found
    - missing keys
    - I left my AirPods at the gym
    - has anyone handed in a wallet
    - forgot my jacket there last week
    - how long do you hold on to stuff people leave behind
    - my kid's goggles went missing after swimming
    - where do I collect a water bottle I forgot
    - what happens to unclaimed things
    - left my hoodie two months ago, would you still have it
    - I think I dropped my ring by the pool
    - do you donate forgotten clothes
  made_from: 07cec21b-1b3e29e5
