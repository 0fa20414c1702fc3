optional-extras.md > Child restraints:
  questions:
    - baby seat
    - booster price
    - travelling with a newborn
    - what seat does my 9 month old need
    - how much for a car seat for a 2 year old
    - got anything for a 7 year old to sit on
    - my daughter's 11, do you have one for her age
    - will you strap the kiddie seat in for me
    - the guy at the desk wouldn't put the baby seat in
    - can I bring my Maxi-Cosi
    - do I have to hire yours if we've already got a seat
    - twins aged three, what's it cost a day for their seats
    - who clips the isofix in
  made_from: 0f69d251-f4d14361

optional-extras.md > Other equipment:
  questions:
    - sat nav
    - roof rack
    - can I hire a GPS
    - how much for a TomTom
    - I don't know the area and have no data for maps
    - do you rent out Garmins
    - need to carry a kayak on top
    - can I get a rack on a Fiesta
    - which cars can take a roof box
    - we're bringing surfboards, can the 4x4 have bars
    - daily price for a directions gadget
    - can a saloon come with crossbars
  made_from: 71f6ba55-402a7e3c

optional-extras.md > Accessibility:
  questions:
    - adapted car
    - disabled driver
    - I can't use the pedals
    - do you do push pull brake and accelerator levers
    - can I get a spinner knob on the wheel
    - I only have the use of one arm
    - I'm paraplegic and want to drive myself
    - do disability adaptations cost extra
    - how far ahead do I need to ask for an adapted vehicle
    - need a steering ball by tomorrow, possible?
    - picking up next week, is that enough time to put hand levers in
    - I'm a leg amputee, can you modify a car for me
  made_from: e118d91a-ca5d591f
