maintenance.md > Service intervals:
  questions:
    - tune-up cost
    - free service
    - just hit 150 miles, do I need to bring it in
    - how often should a mechanic look it over
    - do I pay for the initial checkup
    - had the bike 8 months and never got the complimentary inspection, still eligible?
    - where can I get the break-in service done
    - can my local shop fix a flat or adjust the gears
    - who's allowed to work on the motor and wiring
    - what does the annual service run
    - I've done about 1600 miles since it was last seen
    - can the guy down the street repair my display
    - do I have to go to you for all repairs
    - I barely ride, should it still be serviced each year
  made_from: 35cc311a-71d9a546

maintenance.md > Checks at home:
  questions:
    - tire pressure
    - chain lube
    - how much air goes in my Metro's tires
    - what do I pump a Haul up to
    - psi for a Tuck?
    - how do I know when the pads are worn out
    - my brake pads are paper thin
    - about 2mm left on the pads, change them yet?
    - how often should I grease the chain on my Tuck
    - can I spray WD-40 on the belt drive
    - does the Metro need lubricating
    - what upkeep can I do myself in the garage
    - tires feel squishy, how hard should they be
    - done 300 miles on my Haul and never touched the chain
  made_from: 8911c0ef-bf22c75b

maintenance.md > Rain and washing:
  questions:
    - waterproof rating
    - cleaning tips
    - can I commute in a downpour
    - I live in Seattle, will the wet kill the electronics
    - bike's caked in mud, how do I get it off
    - ok to blast it with my Karcher
    - can I use the jet spray at the car wash
    - street is flooded knee deep, can I ride through
    - can I cross a creek on it
    - they salted the roads and my frame is covered in white crust
    - anything I should do after riding through winter slush
    - got caught in a storm, will the bike be alright
    - what's the IP rating
    - how deep a puddle is too deep
  made_from: a0c5baee-c3e21b92
