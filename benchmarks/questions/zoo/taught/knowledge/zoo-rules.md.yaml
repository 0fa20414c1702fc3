zoo-rules.md > Leave these at home:
  questions:
    - prohibited items
    - bag check
    - what can't I bring in
    - can I fly my DJI over the zoo
    - my kid wants to ride his Razor around
    - is a Strider ok for my toddler
    - can I carry my longboard in
    - it's her birthday, can she walk around with a helium number 5
    - are mason jars or Snapple bottles allowed
    - juice boxes have those little plastic straws, is that a problem
    - will security go through my backpack
    - I have a laser on my keychain
    - why no balloons
    - anything I should leave in the car so it isn't stopped at the entrance
  made_from: b92a9e4c-96c4f489

zoo-rules.md > Around the animals:
  questions:
    - smoking area
    - feeding animals
    - can I give the monkeys a banana
    - ok to hold out a branch for the giraffes
    - can we bring carrots for the animals
    - my kid likes knocking on the window to wake the snakes
    - can I hop the rail for a closer look
    - dropped my phone in the lion enclosure
    - my son's hat blew into the penguin pool, can I grab it
    - where can I have a cigarette
    - is it ok to hit my Juul outside
    - are e-cigs allowed anywhere
    - what are the dos and don'ts near the exhibits
    - my sunglasses fell over the fence and I can almost get them
  made_from: 71624671-8fb9af85

zoo-rules.md > Photography:
  questions:
    - camera policy
    - photo permit
    - can I bring my DSLR
    - ok to snap pics for the family album
    - can I use a speedlight in the reptile house
    - want to set up my tripod on Saturday
    - which days can I bring a camera stand
    - we just got engaged and want our photographer to take pictures there
    - how much to shoot an ad for my clothing brand
    - how far in advance do I apply for a professional shoot
    - have a paid photo session planned in 4 days, enough notice?
    - do I need permission for selfies
    - is a Manfrotto fine on a Tuesday
    - is there a fee for save the date photos
  made_from: 2c454398-171c875f

zoo-rules.md > Unaccompanied children:
  questions:
    - unaccompanied minors
    - supervision rules
    - can I drop my 14 year old off with her friends
    - how old do you have to be to go without a parent
    - I'm 16, can I come by myself
    - can my 17 year old take his little sister
    - our babysitter is 19, can she bring the kids
    - I'm taking 8 nieces and nephews on my own, is that ok
    - how many grown ups do we need for 12 cousins
    - what's the adult to kid ratio for families
    - me and my mates are all 15, will you let us in
    - can I wait in the car while my 12 year old goes round
    - does a teenager need a chaperone
    - one mom and five kids, any issue?
  made_from: 27fa9973-91b07823
