accidents-and-damage.md > After a collision:
  questions:
    - car crash
    - accident form
    - just had a prang, what now
    - someone rear ended me at the lights
    - we've crashed and my passenger is bleeding
    - what info do I need off the other driver
    - should I say it was my fault
    - only tapped a van in the car park, do I have to tell you
    - how long do I have to let you know about a bump
    - is there paperwork after a fender bender
    - knocked a cyclist and he's hurt, who do I ring
    - had a smash last night, can reporting it wait till next week
    - the guy I hit wants me to sign something taking the blame
  made_from: e623e522-231eac39

accidents-and-damage.md > Theft:
  questions:
    - car nicked
    - stolen rental
    - came out of the hotel and the car's gone
    - someone's pinched the van
    - do I need to go to the cops if the car's been taken
    - car got robbed but I still have the fob, what do I do with it
    - what do you need from me after the car was nicked
    - do you want a police case number
    - joyriders took the hire car overnight
    - thieves drove off with it from my driveway
    - I got carjacked
    - do I hand the keys in even though the car's been swiped
  made_from: 5e5cbe17-50a9aab6

accidents-and-damage.md > Damage assessment:
  questions:
    - scratch charge
    - challenge damage
    - there's a 1cm mark on the door, will I pay
    - how big can a scuff be before you bill me
    - how do you work out the cost of a dent
    - what's this £55 admin on my repair bill
    - you charged me for a dent that was already there
    - where do I send pics to prove I didn't do it
    - got a damage bill two weeks ago, can I still fight it
    - the other driver caused it, do I get my excess back
    - when do I get my money back for a crash that wasn't down to me
    - put a 10cm scrape down the side
    - is there a deadline to appeal a repair invoice
  made_from: 5426399b-903f1ccd
