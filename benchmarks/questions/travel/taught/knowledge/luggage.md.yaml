luggage.md > Included in your fare:
  questions:
    - baggage limit
    - hand luggage
    - how many bags can I take for free
    - my case weighs 20 kilos, is that ok
    - can I bring a backpack as well as a case
    - what's the max weight
    - do I pay for a single suitcase
    - how big can my carry on be
    - is 28kg too heavy
    - does each of us get our own case
    - I've got a wheelie case and a handbag
    - is baggage part of the ticket price
  made_from: 782d7695-21a5f204

luggage.md > Additional items:
  questions:
    - excess baggage
    - sports gear
    - how much for a second case
    - is it cheaper to prepay bags than pay the driver
    - moving to uni with five suitcases
    - can I bring my snowboard or skis
    - going to St Andrews with my golf bag
    - can I take my violin on board
    - what's the charge for a surfboard
    - does my ukulele count as hand luggage
    - what's the most cases I can pay for
    - got charged twelve quid at the door for another bag
  made_from: d330c810-254f4d47

luggage.md > Prohibited items:
  questions:
    - banned items
    - dangerous goods
    - can I take sparklers for bonfire night
    - going to a festival with a butane stove canister
    - is a cosplay sword allowed
    - can I pack an airsoft gun
    - what am I not allowed to bring
    - can I carry a can of petrol
    - I've got distress flares for my boat
    - is a hunting rifle ok in a case
    - bringing rockets for new year
    - can I take a fake pistol prop
  made_from: bf0e86a1-4a5f617e

luggage.md > Valuables:
  questions:
    - hold access
    - packing medicine
    - can I get to my suitcase during the ride
    - should my MacBook go under the bus
    - where should I keep my insulin
    - I need my pills halfway through the trip
    - is the luggage compartment locked while driving
    - what should I keep in my hand luggage on the coach
    - my inhaler is in my case underneath
    - is it ok to stow my work computer below
    - can I grab something from the boot mid journey
    - where's best for expensive electronics on the bus
  made_from: 91071781-9d197226
