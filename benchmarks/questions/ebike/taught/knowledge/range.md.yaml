range.md > Typical distances:
  questions:
    - Metro range
    - mileage per charge
    - how far can I go before plugging in
    - my commute is 35 miles round trip, will a Tuck make it
    - which bike goes the furthest
    - how many miles does the Haul get on max power
    - what will a Metro do in eco mode
    - can I get 50 miles out of one battery
    - how much distance do I lose in Surge vs Glide
    - what rider weight are your mileage numbers based on
    - are the advertised distances guaranteed
    - Tuck only lasts 20 miles on the highest setting, is that right
    - what should I expect on the middle assist level
    - were those range estimates measured on flat ground
  made_from: 42fc33c8-cc2831cb

range.md > What shortens range:
  questions:
    - regen braking
    - cold weather range
    - battery drains way quicker since winter started
    - how much mileage will I lose at 33 degrees
    - I live in San Francisco, will the climbs eat my charge
    - does riding into the wind use more juice
    - getting fewer miles with the kids and groceries on the back
    - can low tire pressure hurt my battery life per ride
    - does it charge itself when I slow down going downhill
    - why am I not getting the distance you advertise
    - what sucks the most power
    - does it recover energy like a Prius
    - will a Chicago January cut how far I can ride
    - used half the battery on a short gusty uphill ride
  made_from: 8c751054-a91e3c6e

range.md > When the battery runs out:
  questions:
    - flat battery
    - ride unpowered
    - what happens if I run out of juice mid trip
    - will I be stranded if it dies
    - does it work like a normal bicycle with no charge
    - do the wheels lock up at 0%
    - motor just quit and I'm 5 miles from home with an empty pack
    - will my headlight go out when the battery's drained
    - how long do the lamps last once the boost is gone
    - worried about losing power after dark and cars not seeing me
    - forgot to charge last night, can I still get to work on leg power
    - assist cut out at zero but the taillight is still glowing
    - is there backup power for the lights
  made_from: 37671b00-cbfe605c
