returning-your-vehicle.md > Late and early returns:
  questions:
    - running late
    - early dropoff
    - stuck in traffic, I'll be 15 mins over
    - is there any leeway on drop off
    - what's the penalty for being two hours behind
    - due at 10 and won't get there till 10:45
    - why did you bill me a whole extra day
    - what's this £20 on my invoice
    - trip got cut short, do I get money back
    - booked a week but only need five days now I've got the car
    - can I hand it in a day sooner and pay less
    - will ten minutes over cost me
  made_from: a5b795de-bae8fdb9

returning-your-vehicle.md > Extending your rental:
  questions:
    - extra days
    - keep longer
    - can I hang on to the car till Monday
    - our holiday's been stretched by a few days
    - how do I add another week
    - it's due in an hour, too late to add a day?
    - what's the cutoff for asking for more time
    - can I push back my drop off from my phone
    - what's the longest I can have a car
    - need it for three months, is that possible on one contract
    - can I do a six week hire
    - car's due at 6pm, when do I need to ask to keep it by
  made_from: 35c06b5c-a218fe2c

returning-your-vehicle.md > Out-of-hours returns:
  questions:
    - night dropoff
    - key box
    - my flight's at 5am and you won't be open
    - can I bring it back at midnight
    - I'm here and the office is all locked up
    - where do I leave the car when nobody's about
    - what do I do with the fob if the desk is shut
    - should I take pics when I leave it after closing
    - who pays if it gets scratched overnight in your car park
    - am I off the hook once the keys are in the slot
    - when will someone check the car if I leave it in the evening
    - can I leave it on the street outside when you're shut
  made_from: da043645-f2e3d7c2
