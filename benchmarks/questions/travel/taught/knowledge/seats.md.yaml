seats.md > Choosing a seat:
  questions:
    - window seat
    - swap seat
    - how much to select where I sit
    - will my kids be next to me
    - do I get a seat if I don't pay to reserve
    - I want an aisle instead of the one I was given
    - how late can I move my seat
    - booking for three, will we be split up
    - is there a seat map
    - can I sit beside my partner without paying
    - train's in 30 mins, can I still pick a different spot
    - is a random seat free
  made_from: f4273345-b7c0c34a

seats.md > Special seats:
  questions:
    - more legroom
    - silent carriage
    - I'm 6 foot 5 and need space for my knees
    - where can I get some peace on the train
    - can I use my phone to ring someone in carriage B
    - I don't want anyone next to me on the bus
    - how much for a double seat to myself
    - what do the roomier seats cost
    - which part of the train has no phone chatter
    - can I buy the spot beside me on the coach
    - I want to spread out and sleep on the night bus
    - need to stretch out my bad leg
  made_from: 04406a43-008258b7

seats.md > If your seat is occupied:
  questions:
    - seat taken
    - double booked
    - someone's sitting in my spot
    - a man won't move from the place I reserved
    - paid for a window and had to sit elsewhere because it was taken
    - who do I tell if there's a person in my seat
    - do I get my £2 back if I couldn't have my seat
    - guard couldn't shift the people at my table
    - stood the whole way because somebody nicked my seat
    - another passenger says 14A is hers
    - got on the coach and my place was already filled
    - what if a stranger refuses to give up my booked seat
  made_from: e9014eac-579f1b9d
