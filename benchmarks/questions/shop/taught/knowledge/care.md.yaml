care.md > Wood:
  questions:
    - cup mark
    - oak care
    - how do I clean my walnut table
    - a glass left a pale circle on my sideboard
    - how often should I oil the dining table
    - forgot a coaster and now there's a cloudy stain
    - can I use a wet rag on timber
    - my oak desk is looking dry
    - will wax get a mug mark out
    - best way to maintain a solid wooden dresser
    - sticky fingerprints all over the pine top
    - what upkeep does a hardwood table need
  made_from: 7117f5ff-722eecbb

care.md > Upholstery and leather:
  questions:
    - sofa stain
    - wash covers
    - just knocked red wine over the couch
    - can the cushion covers go in the dryer
    - what temperature do I launder slipcovers at
    - should I scrub coffee out of my armchair
    - how do I stop my leather couch cracking
    - is it ok to put a leather chair next to the heater
    - how often do I need to feed the leather
    - kid tipped juice on the velvet loveseat
    - can I throw the sofa cover in the washer
    - my leather recliner feels dry
  made_from: 7dfc44bc-889b3d06

care.md > Rugs:
  questions:
    - rug fluff
    - hoover carpet
    - my new rug is leaving fuzz everywhere
    - is it faulty if fibers keep coming off the rug
    - when will the molting stop
    - can I use my Dyson's spinning brush on a wool rug
    - how often should I hoover my rug
    - bought a wool runner 3 weeks ago and there's lint all over
    - how do I look after a woolen area rug
    - my socks are covered in bits from the new carpet
    - should I turn the brush roll off for the rug
    - vacuum fills up with wool every time
  made_from: 21645aa9-46d8f7fd

care.md > Outdoor furniture:
  questions:
    - patio care
    - winterize furniture
    - can my garden set stay out in the snow
    - what do I do with the deck chairs in December
    - should I bring the patio seat pads inside
    - do I need a tarp for my backyard table
    - frost is coming and my loungers are on the terrace
    - how do I protect a balcony set in cold months
    - can the porch sofa pillows live outside all year
    - where should garden cushions go off season
    - how to prep my bistro set for freezing weather
    - summer's over, what do I do with the garden bench
  made_from: 1d95ea68-7a918512
