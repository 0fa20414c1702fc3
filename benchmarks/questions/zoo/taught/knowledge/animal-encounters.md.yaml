animal-encounters.md > Choose an encounter:
  questions:
    - behind the scenes
    - penguin experience price
    - which animals can we meet in person
    - how much is the morning thing with the giraffes
    - my girlfriend is obsessed with red pandas and I want to get her near one
    - is my 4 year old too little for the giraffe experience
    - can a 9 year old do the penguin one
    - how old do you have to be for the red panda visit
    - how long does a meet and greet go for
    - there are 8 of us, can we all do the same animal session
    - do I still need a zoo ticket if I book the penguin experience
    - does the $95 cover getting in too
    - what's your cheapest VIP animal experience
    - is there a zookeeper with you when you meet the animals
    - what would it cost for two of us to hang out with the penguins
  made_from: ba04996d-e33b5111

animal-encounters.md > On the day:
  questions:
    - encounter meeting point
    - encounter dress code
    - where do we go for our giraffe breakfast
    - our red panda session is at 2, when should we show up
    - can I wear flip flops to meet the penguins
    - are sandals ok for the animal experience or do I need sneakers
    - can my 14 year old do the red panda thing by herself
    - do I have to buy a spot too if I'm just accompanying my son to meet the giraffes
    - I'm 5 months along, is the penguin visit safe
    - my dad is on chemo and wants to meet the penguins
    - just found out I'm expecting and we have the penguin experience booked
    - any health restrictions for getting close to the animals
    - my teen is 17, does a parent need to go to the animal session with him
    - had a kidney transplant, is there an experience I should avoid
  made_from: 1ed86ecf-b03cb378

animal-encounters.md > Cancellation terms:
  questions:
    - cancel encounter
    - experience refund
    - can't make our giraffe breakfast next month, can I get my money back
    - penguin session is in 3 days and my kid is sick, will I be reimbursed
    - what's the deadline to back out of the red panda booking
    - will I definitely get to pet a penguin
    - can we stroke the red pandas
    - what if the giraffes don't feel like coming over
    - you guys cancelled our animal meet and greet, now what
    - staff scrapped our penguin visit this morning, can we rebook
    - we paid for the close up and the panda stayed in its tree the whole time
    - do I lose anything if I drop the animal experience two weeks ahead
    - are the animals forced to interact with guests
    - we missed our giraffe session yesterday, is the money gone
  made_from: cb811de3-cd067811
