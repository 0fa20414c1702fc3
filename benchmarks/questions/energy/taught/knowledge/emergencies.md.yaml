emergencies.md > Suspected gas escape:
  questions:
    - gas leak
    - leak hotline
    - my kitchen stinks of rotten eggs
    - there's a hissing from the pipe by the meter and a funny whiff
    - who do I ring if the cooker is leaking
    - can I turn the lights on if it reeks of gas
    - ok to have a cig when there's a gassy pong in the house?
    - should I air the place out, the hob was leaking all night
    - drilled through the pipe to the boiler and it stinks
    - sulphur odour in the hallway
    - is it safe to use a candle to look for the leak
    - bit of a gassy whiff, can it wait till morning?
    - should I put the extractor fan on to clear the gas
  made_from: b55036d9-bd562631

emergencies.md > Carbon monoxide:
  questions:
    - CO symptoms
    - boiler fumes
    - my head pounds at home but I'm fine at work
    - I feel woozy whenever the heating is on
    - the kids keep feeling sick indoors and perk up at school
    - could my boiler be making me ill?
    - what are the signs of CO
    - we're all lightheaded with the fire on, what do we do
    - think I've breathed in fumes, should I see a doctor?
    - my CO alarm is beeping and I feel queasy
    - migraines went away on holiday and came back as soon as we got home
    - should we get out of the flat if the heater is making us giddy
    - do I shut the stove off if I suspect CO
  made_from: 3ea47f92-61a19cb7

emergencies.md > Loss of electricity supply:
  questions:
    - blackout number
    - outage compensation
    - the whole street has gone dark
    - who do I ring about a power cut
    - my lights are out but next door's are on
    - nothing's working in my flat, everyone else is fine
    - should I look at the fuse box?
    - we had no leccy for 15 hours, are we owed anything
    - how much do you get for a long blackout
    - electric was off for 3 hours, can I claim?
    - who pays out when the power's down all day
    - put the kettle on and everything went off
    - no electric since yesterday and there wasn't even a storm
    - what is 105 for
  made_from: 03f0b328-2de156de
