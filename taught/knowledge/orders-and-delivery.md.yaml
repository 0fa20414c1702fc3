orders-and-delivery.md > Shipping times and costs:
  questions:
    - overnight shipping
    - postage cost
    - how soon will a new phone get to me
    - can I have it by tomorrow
    - do I pay for regular delivery
    - what's the cutoff for express
    - can you send a handset to Canada
    - it's 4pm in New York, too late for next day?
    - how much to rush my order
    - I need it by Friday, how many days does it take
    - do you ship overseas
    - is there a faster option than the free one
  made_from: 353f5de5-e9dd0f5a

orders-and-delivery.md > Tracking an order:
  questions:
    - track package
    - signature needed
    - where's my new iPhone
    - do I have to be home when the phone comes
    - can the courier leave it on my porch
    - how do I see where my parcel is
    - ordered a router Monday, where has it got to
    - deleted the dispatch email, how else can I follow it
    - is there a tracking link
    - I'm at work all day and my handset's arriving
    - has my order left yet
    - will they just put the phone in my mailbox
  made_from: 94be75e9-e733d5c5

orders-and-delivery.md > Changing or canceling an order:
  questions:
    - cancel order
    - edit purchase
    - picked the wrong color and it hasn't been sent yet
    - can I stop the phone I bought an hour ago
    - it's already dispatched and I don't want it
    - ordered two chargers by accident
    - can I swap to the 256GB before it goes out
    - where do I amend what I bought online
    - how late can I back out of a purchase
    - changed my mind on the router I just ordered
    - the cancel button's gone now that it's on its way
    - need to fix a mistake in my order
  made_from: 082181ba-c5ad4198

orders-and-delivery.md > Trading in an old phone:
  questions:
    - trade-in value
    - recycle phone
    - will you give me anything for my iPhone 11
    - can I put my old Samsung toward an upgrade
    - what's the most you pay for a used handset
    - got a drawer of dead phones to get rid of
    - do you do part exchange
    - where do I bring my current phone for money off
    - do you charge to dispose of an ancient Nokia
    - do I have to buy something to trade in
    - is there a buyback program
    - my old cell's worthless, will you still take it
  made_from: cc07423b-500ffadc
