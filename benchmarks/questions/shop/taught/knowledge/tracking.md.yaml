tracking.md > Following your shipment:
  questions:
    - order status
    - track package
    - where's my stuff
    - has my lamp shipped yet
    - I bought without an account, how do I see where it is
    - how far away is my sofa
    - what do I need to look up a guest purchase
    - can I check progress without logging in
    - where's the tracking link
    - ordered on Monday and want to know where it's got to
    - I have a confirmation number but no login
    - is my rug on its way
  made_from: f78e952b-b9bc4080

tracking.md > Split shipments:
  questions:
    - partial delivery
    - multiple packages
    - only half my order came
    - got the table but not the chairs
    - why do I have two tracking numbers
    - will everything show up together
    - am I charged shipping for each box
    - ordered three things and one turned up
    - why are my items coming on separate dates
    - is the rest of my stuff coming later
    - do I pay twice if it's sent in two lots
    - the cushions arrived without the throw I bought with them
  made_from: e0f86618-fb746371

tracking.md > Parcels that do not arrive:
  questions:
    - lost package
    - porch pirate
    - it says delivered but I've got nothing
    - tracking hasn't moved in two weeks
    - I think my box was stolen off the step
    - how long do I have to tell you it never showed
    - when do you consider it missing
    - will you resend if the carrier loses it
    - stuck in transit for 12 days
    - UPS claims they dropped it off but it's not here
    - no scans for 5 days, should I worry
    - got a delivered text and my doorstep is empty
  made_from: fd0662a3-f40eb02a
