warranty.md > How long cover lasts:
  questions:
    - warranty length
    - frame guarantee
    - how many years am I protected for
    - a weld cracked on my 4 year old Metro, is that on you
    - motor died after 18 months
    - display quit and the bike is three years old, still covered?
    - my battery only holds about 60% after a year, do I get a new one
    - how degraded does the pack have to be for a claim
    - do clearance bikes get the same guarantee
    - bought from the outlet 14 months ago and the controller failed
    - does coverage start when I ordered or when it arrived
    - how long are the electrical bits guaranteed
    - is the frame lifetime
    - pack is at 80% health, does that count as defective
  made_from: 473192ea-fb534f92

warranty.md > What is excluded:
  questions:
    - warranty exclusions
    - void warranty
    - got a flat, will you pay for it
    - my pads wore down in 4 months, free replacements?
    - handlebar rubber is peeling, is that under guarantee
    - hit a pole and bent the fork, am I covered
    - a car knocked me off and the wheel is wrecked, can I claim on the warranty
    - bolts are going orange and corroded
    - I deliver for DoorDash, does the guarantee still apply
    - thinking of doing Uber Eats on my Metro
    - if I unlock it to go 28 mph do I lose coverage
    - I derestricted it and now the motor's dead
    - are bald tires something you replace
    - what doesn't the guarantee pay for
  made_from: 2196e562-891d7111

warranty.md > Labor and second owners:
  questions:
    - warranty transfer
    - labor costs
    - do I pay the mechanic for a covered repair
    - where do I take it so you pick up the shop's bill
    - already had my local guy fix the motor, will you pay me back
    - do I need your ok before getting it repaired under guarantee
    - is installation included or just the part
    - buying a used Metro off Craigslist, is it still covered
    - selling my Haul, does the buyer get the rest of the guarantee
    - I'm the third owner, any coverage left
    - what paperwork do I need from the seller to keep the warranty
    - got it secondhand with no receipt, can I claim
    - my brother gave me his Tuck, does coverage come with it
    - paid $90 at a shop without asking you first, can I send you the invoice
  made_from: c54b2f81-0d7ef555
