models.md > The range:
  questions:
    - bike prices
    - Metro specs
    - what's your cheapest ebike
    - how much does the Haul go for
    - got anything under two grand
    - how heavy is the Tuck
    - I have to carry it up two flights, which is lightest
    - I weigh 300 pounds, which one can take me
    - how many watt hours is the Metro's pack
    - which has the biggest battery
    - do I need to buy a headlight separately
    - are the brakes cable or hydraulic
    - does the battery come out on all of them
    - is tax already in the listed price
    - max rider plus luggage on a Tuck?
  made_from: e701f973-b5d9bd73

models.md > Which one suits you:
  questions:
    - folding bike
    - cargo ebike
    - which should I get for riding to the office every day
    - I hate greasy chains and fiddling with maintenance
    - I live in a tiny studio with no storage
    - need something I can take on the subway
    - how small does the Tuck get when collapsed
    - will any of them go in a 3 foot wide closet
    - want to replace the car for school runs and groceries
    - what's the difference between your three bikes
    - do you sell one with a belt instead of a chain
    - help me pick a model
    - what's the Haul meant for
    - part of my trip is on Amtrak, what do you recommend
  made_from: 817a0db9-ef337f2c

models.md > Speed and class:
  questions:
    - top speed
    - throttle included?
    - how fast do they go
    - will the motor push me to 28 mph
    - can I cruise without pedaling
    - what ebike class are these
    - do I need a driver's permit to ride one
    - do I have to get plates from the DMV
    - am I allowed on park paths with it
    - is it ok for my 14 year old to ride
    - what's the minimum age
    - lost my license, can I still legally use one
    - the boost stops at 20, is that normal
    - buying for my son who's 17, is he old enough
  made_from: 5e9533c2-4231cbc4
