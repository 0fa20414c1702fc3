shipping.md > Costs and times:
  questions:
    - delivery fee
    - international shipping
    - how much to send a Metro to Ohio
    - how long till my bike gets here
    - it left your warehouse Monday, when should I expect it
    - is postage extra on a $40 lock
    - how much do I need to spend on gear to skip the delivery charge
    - why is there 8 bucks added to my basket order
    - I live in Honolulu, can I order
    - do you deliver to Anchorage
    - can you get one to me in Toronto
    - I'm in London UK, any way to get a Tuck sent over
    - my only address is a post office box
    - is freight included for the lower 48
  made_from: f8476b89-da130355

shipping.md > Receiving the box:
  questions:
    - signature required?
    - missed delivery
    - do I need to be home when the bike comes
    - can the driver just leave it on my porch
    - can my 15 year old accept the package
    - I'm in a 4th floor walkup, will they bring it up
    - does the courier carry it to my apartment door
    - I was at work when the truck came, will they try again
    - how many tries before it gets sent back
    - tracking says return to sender after I missed them three times
    - what's the charge to reship my bike
    - why am I being asked for $95
    - I'll be away all week when it's due, what happens
    - driver left the box in the lobby and wouldn't come upstairs
  made_from: 56b1f548-b9ac3030

shipping.md > Ready to Ride delivery:
  questions:
    - white glove
    - assembly service
    - can it come already built
    - I'm useless with tools, can I pay someone to set it up
    - how much is Ready to Ride
    - will somebody set the seat and bars for my height at my house
    - do they haul off the cardboard afterward
    - I'm 20 miles from your shop, can I get it brought over put together
    - we live 60 miles from the nearest store, is pro setup available
    - does getting it prebuilt slow down my order
    - what do I get for the $149 option
    - buying for my mom who can't put it together herself
    - how much longer is the wait with a mechanic drop off
    - which areas get the fully built delivery
  made_from: b3220211-e53b3e15

shipping.md > Preorders:
  questions:
    - backorder deposit
    - reserve bike
    - the Haul I want is sold out, can I get in line for one
    - how much down to hold one from the next batch
    - if I cancel my preorder do I get the hundred back
    - when do you take the remaining balance
    - do I pay in full now for a bike that isn't available yet
    - is the restock ship date guaranteed
    - site said my preorder would go out in May and now says June
    - my size is unavailable, can I put my name on one
    - only $100 came off my card for the backordered Metro
    - need it by my birthday, how firm is the preorder timing
    - got a big charge today for the bike I reserved months ago
  made_from: c226f813-f5e54e5d
