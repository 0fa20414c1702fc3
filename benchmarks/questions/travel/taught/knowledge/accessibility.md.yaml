accessibility.md > Booking assistance:
  questions:
    - passenger assist
    - boarding help
    - my gran is 88 and can't manage her suitcase
    - can someone guide me to the train, I'm blind
    - how much notice do you need for special help
    - what's the email to arrange a helper at the station
    - do I pay for someone to get me onto the bus
    - I've broken my leg and need a hand getting on
    - can a porter wait for my dad at the door
    - travelling next Friday and need support at the station
    - is it too late to arrange help for tonight
    - I can't lift my cases because of my back
  made_from: bc14fe47-6cb1ed3c

accessibility.md > Wheelchairs and mobility scooters:
  questions:
    - wheelchair spaces
    - scooter size
    - can I take my powerchair on the bus
    - how do I get onto the train if I can't do steps
    - two of us use wheelchairs, can we go on the same coach
    - my mobility scooter is 110cm, will it fit
    - is there a ramp onto the carriage
    - do all your buses have a hoist
    - can I stay in my chair for the journey
    - my disability buggy is 1.4 metres long
    - how many disabled bays are on a train
    - is the coach step free
  made_from: 3ab8a68e-0822f203

accessibility.md > Companions:
  questions:
    - carer ticket
    - companion fare
    - does my support worker have to pay
    - I get PIP, can someone come with me for nothing
    - I can't travel alone because of my disability
    - what evidence do I need for a free helper seat
    - can I bring two caregivers at no cost
    - I look after my disabled son, do I need my own ticket
    - is my Attendance Allowance letter enough for my aide to ride free
    - my husband is my full time caregiver and comes everywhere with me
    - any discount for a personal assistant
    - how many helpers can ride without paying
  made_from: 1615b624-c3dae891

accessibility.md > Medical equipment:
  questions:
    - oxygen tank
    - O2 concentrator
    - I have COPD and carry a cylinder
    - can I bring my Inogen on the coach
    - does my oxygen use up my bag allowance
    - are O2 bottles ok on the train
    - my mum needs her breathing gas with her at all times
    - is there a baggage fee for an oxygen machine
    - I'm on oxygen therapy, can I travel with you
    - can I take two cases plus my O2
    - which routes permit oxygen canisters
    - I use a nasal cannula and a small tank
  made_from: cf4b359b-bea4033f
