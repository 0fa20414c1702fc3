children-and-cargo.md > Child seats:
  questions:
    - toddler seat
    - Sprout price
    - which bike is best for taking twins to daycare
    - can I put my kid on the back of a Tuck
    - will two little ones fit on a Metro
    - my baby is 8 months, can she ride with me
    - son weighs 55 pounds, is he too big for your kiddie seat
    - how much is the carrier for a 3 year old
    - does my daughter need head protection if she's just sitting behind me
    - how many kids can the Haul take
    - want to do the preschool run by bike
    - what's the youngest age for riding on the back
    - is a 40 lb four year old ok in the Sprout
    - do passengers have to wear a lid
  made_from: 0411e4df-04056f98

children-and-cargo.md > Racks and baskets:
  questions:
    - rack capacity
    - front basket
    - how much weight can go on the back of the Metro
    - can I strap a 50 pound bag of soil on my Tuck
    - will the Haul handle 120 lbs of gear on the rear
    - need something up front for my groceries
    - how much does the basket cost
    - does the handlebar carrier work on a Tuck
    - would a 15 lb backpack be too heavy for the front
    - does my own weight count toward what the bike can carry
    - I'm a big guy, can I still max out the rack
    - which model takes the heaviest Costco run
    - my loaded panniers are about 45 pounds, ok for a Metro?
    - is luggage included in the overall max weight
  made_from: b0bf8f19-e151cae0

children-and-cargo.md > Trailers and pets:
  questions:
    - trailer hitch
    - dog carrier
    - can I pull a Burley behind my Metro
    - what part do I need to hook up a Thule Chariot
    - how heavy a wagon can I drag behind the bike
    - can the Tuck tow anything
    - want to attach a cart to my Haul
    - can my 22 pound corgi come along for rides
    - my lab is 70 lbs, will he be ok in the crate
    - how much is the pup box
    - what does the towing attachment cost
    - which bike should I get to take my dachshund to the park
    - which model can pull a kids trailer
    - camping trailer is 80 pounds loaded, too much?
  made_from: 26c98d75-79c6c654
