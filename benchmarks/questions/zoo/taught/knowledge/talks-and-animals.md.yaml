talks-and-animals.md > Who lives here:
  questions:
    - animal list
    - any elephants?
    - what can we see at your zoo
    - how many different kinds of creatures do you have
    - got any big cats
    - my son loves apes, are there any
    - do you have the black and white pandas from China
    - is there a dolphin show
    - I remember seeing elephants here as a kid, where did they go
    - what type of penguins are yours
    - are there giraffes
    - when did the elephants leave
    - daughter really wants to see a real life Simba
    - do you keep snow leopards
  made_from: 2b5beab6-f8a5d03a

talks-and-animals.md > Talks and feeds:
  questions:
    - feeding times
    - show schedule
    - when do the penguins get their fish
    - we'll miss the morning penguin feed, is there a later one
    - what time is the keeper chat about the gorillas
    - when's the seal show
    - coming on a Wednesday, will the sea lions perform
    - why was there no sea lion show today
    - do the presentations cost extra
    - can I reserve a spot for the sea lion demo
    - should we get there early to grab a seat at the shows
    - anything on around 12
    - what demos are on in the afternoon
    - are keeper talks included with my ticket
  made_from: 9d5a89a6-de1b7872

talks-and-animals.md > When animals are off show:
  questions:
    - empty enclosures
    - animals hiding
    - best time to catch the lions awake
    - the leopards were just snoozing all afternoon
    - are we guaranteed to see the gorillas
    - it'll be 40 degrees out, can we still see the giraffes
    - where do the giraffes go when it's chilly
    - drove two hours and never saw the snow leopard, I want my money back
    - can I get compensation since half the animals weren't out
    - why can't I spot anything in the lion exhibit
    - do the animals have somewhere to get away from people
    - morning or afternoon for active big cats?
    - giraffe paddock was deserted on a frosty day
    - my kid's favorite was a no show, do we get a refund
  made_from: 90ed3903-0cb5641d
