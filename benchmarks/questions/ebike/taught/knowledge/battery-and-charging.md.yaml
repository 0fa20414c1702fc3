battery-and-charging.md > Charging:
  questions:
    - charge time
    - fast charger
    - how long from flat to full on a Metro
    - my Haul has been plugged in 6 hours and isn't done
    - is there a quicker way to juice it up
    - how much is the speedy power brick
    - can I use the quick charger on my Tuck
    - can I take the battery up to my apartment to plug it in
    - do I have to remove the pack to top it up
    - how much time does the rapid one actually save
    - will a Tuck refill between 9 and lunch at the office
    - no outlet in the bike room in my building
    - is the fast charger compatible with the Haul
    - how many hours with the plug it comes with
  made_from: 8534fac5-ec7b55dc

battery-and-charging.md > Safety:
  questions:
    - UL certified?
    - fire risk
    - my landlord wants to know what safety standard the battery meets
    - can I use a generic charger from Amazon
    - ok to leave it plugged in overnight while I sleep
    - can I let it charge while I'm out at work
    - my garage is below freezing, can I charge there
    - it's 100 degrees in the shed, safe to plug in?
    - battery looks puffy
    - dropped the pack and the casing split
    - there's a weird chemical odor coming off the battery
    - smoke is coming out of my battery
    - can I charge it out on the patio
    - would my scooter's power adapter be safe to use
    - what temperature should the room be for charging
  made_from: 9b0e96e3-6d93b51d

battery-and-charging.md > Long storage:
  questions:
    - winter storage
    - storing battery
    - not riding again until spring, what do I do with the battery
    - going abroad for 3 months, leave it full or empty?
    - what percent should it be at when I put it away
    - how often should I look at the pack while it's not being used
    - bike sat since last fall and now the battery is totally dead
    - I let it sit drained for half a year, will you replace it under guarantee
    - can the battery stay in the shed all off season
    - having surgery and will be off the bike for ten weeks
    - is it bad to leave it at zero for ages
    - pulled the bike out after a year and it won't take a charge
    - anything special to do before a six week vacation
  made_from: 9316b20b-f971516f

battery-and-charging.md > Replacement and recycling:
  questions:
    - battery lifespan
    - spare battery price
    - battery disposal
    - how many charges will I get before it wears out
    - how much is a new pack for the Metro
    - need another battery for my Haul, what's the damage
    - what does a Tuck battery go for
    - where do I get rid of a dead battery
    - do you charge to take back the worn out one
    - after three years of daily charging it holds way less than it did
    - how fast do these batteries degrade
    - can I drop my used pack at one of your shops
    - when will I need to buy a fresh battery
    - got an old ebike pack lying around and don't want it in landfill
  made_from: 39fa582a-488caab9
