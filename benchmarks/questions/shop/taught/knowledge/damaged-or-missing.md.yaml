damaged-or-missing.md > Damage on arrival:
  questions:
    - arrived broken
    - scratched table
    - opened the box and the mirror is smashed
    - my new sofa came with a rip
    - how long do I have to tell you it came dented
    - where do I send pics of the crack
    - small chip on the dresser but I'd keep it for some money off
    - can I bin the shattered vase
    - will you swap a lamp that got crushed in transit
    - can someone fix the gouge my desk arrived with
    - delivered 3 days ago and just noticed a split panel
    - what are my options if it turned up busted
  made_from: 952ddf8b-b6f7d1c2

damaged-or-missing.md > Missing hardware:
  questions:
    - no bolts
    - spare screws
    - the bag of fixings wasn't in the box
    - my table only came with three legs
    - I'm two dowels short
    - do I pay for a hinge that wasn't included
    - how fast can you send cam locks
    - where do I find the code for a piece I need
    - halfway through building and ran out of nuts
    - no handles in the dresser package
    - how do I request a bracket that was left out
    - couch arrived without its feet
  made_from: 6dd6afa3-e4a9964a

damaged-or-missing.md > The wrong item:
  questions:
    - incorrect product
    - wrong color
    - ordered a blue chair and got a green one
    - this isn't what I bought
    - you sent a queen frame instead of a king
    - do I pay to swap something you mixed up
    - I got someone else's lamp
    - will you pick up the table you sent by mistake
    - box says oak but mine was meant to be walnut
    - received a rug when I ordered curtains
    - warehouse shipped a different model
    - how do I get the thing I actually paid for
  made_from: 759740cf-c0beef87
