visiting.md > Opening hours:
  questions:
    - surgery times
    - weekend hours
    - what time do you shut
    - can I come in on a Saturday
    - anyone there on Sundays?
    - how early do your doors unlock
    - I finish work at 6pm, will you still be there
    - is 8am too early to pop in
    - which days is the practice running
    - are you in on Wednesday afternoon
    - do you do evenings
    - came by on Saturday and the door was locked
    - when does reception pack up on a Friday
  made_from: 73595bd8-efc1a2ff

visiting.md > Parking:
  questions:
    - disabled bays
    - parking cost
    - where can I leave my car
    - I'm driving to my appointment
    - do I need coins for a meter
    - is the lot round the front or the back
    - my mum uses a wheelchair and has a permit, can we pull up near the entrance
    - how many accessible spots have you got
    - will I have to pay to leave my van while I see the doctor
    - do you have your own lot or do I find somewhere on the street
    - who can use the bays right by the entrance
    - I'm outside in the car and can't see anywhere to put it
    - any handicap spots?
  made_from: ba13d94e-f228b01d

visiting.md > Running late:
  questions:
    - grace period
    - late arrival
    - stuck in traffic, will be 20 mins behind
    - my bus hasn't turned up and I'm due there soon
    - will the doctor still see me if I'm 5 minutes behind
    - how long do you hold my slot
    - overslept and won't get there on time
    - what happens if I show up quarter of an hour after my time
    - will I have to rebook if I'm held up
    - train's delayed by half an hour, do I lose my place
    - how much leeway do I get on arrival
    - my slot is at 2 but I can't get there till 2:25
    - school run is taking ages, might miss the start of my checkup
  made_from: b8e92767-c2876b64
