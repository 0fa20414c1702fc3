parking.md > By car:
  questions:
    - parking cost
    - EV charging
    - where can I leave my car
    - can I plug in my Tesla while I train
    - I'm driving to the Downtown branch, is there a garage
    - how do I validate parking
    - what if I stay three hours, do I pay for the car
    - do I need to register my number plate
    - how long can I leave my truck for nothing
    - which location has charge points
    - got billed 3 bucks for the lot
    - is there a car park at Riverside
  made_from: 40105d08-bf63df3b

parking.md > By bicycle:
  questions:
    - cycle parking
    - scooter storage
    - where do I lock up my bike
    - can I wheel my e-scooter into the lobby
    - will my bike get rained on
    - I'm planning to cycle over
    - can I take my folding Brompton in with me
    - is there a sheltered stand for bikes
    - staff told me to leave my Razor outside
    - are the cycle stands near the door
    - I've got an expensive road bike and want to keep it indoors
    - anywhere to chain up an ebike
  made_from: 6ee7e45f-23416071

parking.md > By public transit:
  questions:
    - nearest subway
    - bus route
    - how do I get there without a car
    - which train stop is closest to Downtown
    - what number bus goes to Riverside
    - how far is it from Union Square
    - can I reach you by metro
    - I don't drive, which branch is easy to get to
    - does the 14 go past the gym
    - is it a long walk from the station
    - any clubs near public transport
    - I commute by rail and want a gym on the way
  made_from: eda8e63d-93646f71
