on-board.md > Internet and power:
  questions:
    - wifi password
    - plug sockets
    - can I get online during the trip
    - Netflix won't load on the train
    - can I charge my phone on the bus
    - is there an outlet for my laptop
    - which network do I connect to
    - do I pay for internet on board
    - can the kids watch YouTube on your wifi
    - need to work on the journey, is there a connection
    - do coaches have three pin plugs
    - my battery's nearly flat and I've a long ride
  made_from: 64106371-441127b7

on-board.md > Food and drink:
  questions:
    - buffet car
    - booze rules
    - can I get a coffee on the train
    - are there snacks for sale on the bus
    - can I bring a McDonald's on the coach
    - is a packed lunch ok
    - can we have a few beers on the train
    - is wine allowed on the bus
    - I'll be travelling over lunch and will be hungry
    - driver wouldn't let me on with my chips
    - can I buy a tea on board
    - can I eat my own salad on the coach
  made_from: d4445817-100b1357

on-board.md > Toilets:
  questions:
    - onboard loo
    - nappy change
    - is there a bathroom on the bus
    - I've got a weak bladder and a 4 hour trip
    - where can I change my baby's diaper on the train
    - do coaches have somewhere to change an infant
    - do all trains have a WC
    - what if I need a wee during the journey
    - I have IBS and need a restroom nearby
    - travelling with a newborn, is there a changing mat on board
    - potty training toddler on the coach, is there a loo
    - is there a lavatory
  made_from: afda04ba-2555da71

on-board.md > Smoking:
  questions:
    - vape policy
    - smoking area
    - can I use my e-cig on the train
    - is there anywhere on board for a cigarette
    - can I puff my Elf Bar on the coach
    - is there a smokers carriage
    - can I light up in the loo
    - someone's vaping next to me, is that allowed
    - I'm a heavy smoker and it's a five hour ride
    - are Juuls ok on the bus
    - can I have a ciggie out the window
    - are your trains smoke free
  made_from: badc842e-ea5fa92b
