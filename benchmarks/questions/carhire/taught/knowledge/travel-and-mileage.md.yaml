travel-and-mileage.md > Mileage allowance:
  questions:
    - mileage limit
    - extra miles
    - is it unlimited mileage
    - how far can i drive each day
    - what do you charge if i go over the distance
    - can i do 400 miles one day and none the next
    - do unused miles roll over
    - how many miles do i get on a 3 day hire
    - planning a 1500 mile road trip in a week
    - went 50 miles over, whats that cost
    - is the cap daily or for the whole trip
    - why is there a per mile charge on my bill
  made_from: 0a177f1b-c5546617

travel-and-mileage.md > One-way rentals:
  questions:
    - one way
    - different dropoff
    - can i pick up in london and leave it in edinburgh
    - how much to drop the car at another location
    - does it have to go back where i got it
    - what if i leave it at another depot without telling you
    - why was i charged 160 for returning to manchester
    - is it cheaper if i book the other drop off point beforehand
    - im driving to bristol and not coming back
    - whats the 70 quid fee for
    - want to hand it back in another city
    - collecting in leeds but flying home from glasgow
  made_from: 3aa14621-6e96a631

travel-and-mileage.md > Cross-border travel:
  questions:
    - driving abroad
    - europe pass
    - can i take the car to paris
    - were going to dublin for the weekend in the hire car
    - is amsterdam allowed
    - road trip to barcelona, what do i need
    - can i drive it to germany
    - how much extra to take it over the channel
    - how much notice do you need for going overseas
    - off to bruges in 3 days, too late to get the paperwork?
    - how do i get a ve103
    - can i put it on the boat to mull
    - do i need to ask before taking the isle of wight ferry
    - is the europe charge per day or one off
  made_from: 84db423f-bf756896
