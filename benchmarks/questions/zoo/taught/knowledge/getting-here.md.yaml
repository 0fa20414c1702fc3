getting-here.md > By car:
  questions:
    - parking fee
    - zoo address
    - what do I put in Google Maps
    - is it free to park
    - we're coming in an RV, what will that cost
    - got room for a Winnebago?
    - how early can I pull into the car park
    - can I leave my car there while we go to dinner after you close
    - what time do you chain up the lot
    - what if there are no spaces left
    - do I pay for the ride over from the stadium
    - driving in on a holiday weekend and worried it'll be packed
    - where do I leave the minivan
    - we'll be there half an hour before opening, can we park yet
  made_from: efc109dd-0dd9c2fc

getting-here.md > By bus or tram:
  questions:
    - public transport
    - nearest station
    - how do I get there without a car
    - which bus goes to the zoo
    - does the light rail come near you
    - where do I get off the streetcar
    - how far on foot from the tram to the entrance
    - does the 62 drop off out front
    - any discount for coming by bus
    - I kept my fare stub from this morning, does it save me anything
    - which entrance is closest to the Green Line
    - I don't drive and want to visit saturday
    - will yesterday's tram ticket get me the 3 bucks off
    - where does the number 14 let you out
  made_from: 9c997aeb-dc002273

getting-here.md > Bicycles and electric cars:
  questions:
    - EV charging
    - bike parking
    - can I plug in my Tesla while we visit
    - how much per kilowatt hour
    - where in the lot are the charge points
    - can I book a charging bay ahead
    - do I still pay to park if I'm charging
    - how many plugs have you got for electric vehicles
    - my Leaf will be nearly flat by the time we get there
    - we're cycling over, anywhere to lock up
    - will my bike stay dry if it rains while I'm inside
    - does it cost anything to leave a pushbike
    - is there a cycle stand at the lake entrance
    - is juicing up the car free
  made_from: ced172ff-64684a16
