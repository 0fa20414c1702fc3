bicycles.md > On trains:
  questions:
    - bike reservation
    - bike carriage
    - can I take my mountain bike on the train
    - how much to bring a road bike by rail
    - do I have to book my pushbike in advance
    - where on the train do bikes go
    - eight of us are going on a cycling trip by train
    - how many bikes fit per train
    - which end of the platform should I wait with my bike
    - can I just turn up at the railway station with my hybrid
    - what's the four quid cycle charge
    - which car has the bike racks
  made_from: e74e9d94-f59b00ba

bicycles.md > On coaches:
  questions:
    - Brompton fee
    - bike bus
    - can my bike go in the coach hold
    - do I have to pack my bike for the bus
    - do the pedals need to come off
    - is a fold up bike free
    - driver refused my bike because it wasn't wrapped
    - I've got my racer in a cardboard box, ok for the coach?
    - can I take my Dahon on both train and bus
    - how do I prepare a mountain bike for coach travel
    - is a soft bike bag enough for the bus
    - I commute with a collapsible bike, any charge
  made_from: ba6becc7-3b36cf5b

bicycles.md > Electric models:
  questions:
    - ebike rules
    - electric scooter
    - can I bring my Xiaomi scooter
    - is an e-bike ok on the bus
    - can I plug my bike battery in on the train
    - my son got a hoverboard for Christmas, can we take it home with us
    - why aren't e-scooters allowed
    - can a pedal assist bike go by rail
    - staff stopped me boarding with my Ninebot
    - what if my electric scooter is folded in a bag
    - are self balancing boards permitted
    - which services take battery powered bikes
  made_from: 9b3a2b63-67025a3a
