assembly.md > Before you begin:
  questions:
    - tools included?
    - assembly time
    - does it come ready to ride
    - how much of it do I have to put together
    - do I need to buy allen keys or a wrench
    - can I get it set up in under an hour
    - I live alone, can I build the Haul by myself
    - is unboxing a two person job
    - can I throw out the cardboard
    - how long should I hang on to the carton
    - I'm not handy and don't own so much as a screwdriver
    - will it show up in a bunch of pieces
    - recycling goes out tomorrow and this giant box is in my way
    - it's a birthday gift, how long should I set aside to build it
  made_from: 20392e44-83a7e0e3

assembly.md > The steps:
  questions:
    - torque specs
    - setup instructions
    - left pedal won't screw in
    - which way do the pedals turn to go on
    - how tight should the stem be
    - bars are sideways out of the box, what do I do
    - how do I put the front wheel on
    - how many newton meters for the axle
    - how high can I raise the seat
    - there's a line showing on my seatpost, is that ok
    - should the battery be out while I'm building it
    - walk me through putting it together
    - wheel, pedals and seat are on, what's left
    - just opened the box, what do I do first
    - one pedal seems threaded backwards
  made_from: 2253eddc-2f8fb509

assembly.md > Before the first ride:
  questions:
    - first charge
    - brake break-in
    - just finished building it, can I ride straight away
    - battery was only a third full when it arrived, normal?
    - do I need to plug it in before my maiden voyage
    - does it come charged
    - brand new bike and the brakes feel weak
    - how do I wear in the new pads
    - how many stops and how fast to bed the discs
    - will I void my guarantee if I put it together at home
    - does a shop have to build it for me to stay covered
    - anything I should do before taking it out the first time
    - is DIY setup ok for warranty claims
    - should I top it up to 100 before using it
  made_from: 45f5df53-1c19e5c6
