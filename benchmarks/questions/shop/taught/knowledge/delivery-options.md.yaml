delivery-options.md > What delivery costs:
  questions:
    - shipping cost
    - free shipping
    - how much to get a sofa to my house
    - what's the postage on a couple of cushions
    - how long does a lamp take to arrive
    - is there a minimum spend to skip the shipping fee
    - what do you charge to bring a bed into my bedroom
    - how many weeks for a dining table
    - my basket is $90 of candles, do I pay postage
    - price for just dropping it at the front door
    - is white glove extra
    - why is there $49 added at checkout
  made_from: 7b29b39b-2d2328c3

delivery-options.md > Where we deliver:
  questions:
    - international shipping
    - PO box
    - do you ship to Canada
    - I live in Honolulu
    - can you send a chair to Anchorage
    - do you come out to Texas
    - can I order from the UK
    - which states do you cover
    - my only mailing address is a post office box
    - is Maui in your area
    - do you deliver nationwide
    - I'm in rural Montana, can you reach me
  made_from: 48aaa42b-ed6e2c4a

delivery-options.md > Collecting an order:
  questions:
    - local pickup
    - click collect
    - can I come get it myself
    - I've got a truck and want to skip the shipping fee
    - where's your depot
    - is there a charge to pick up
    - how long will you keep my order for me to fetch
    - I live near Columbus, can I swing by for it
    - can't get there till next week, will it still be waiting
    - do you do will call
    - which city do I drive to for pickup
    - can I leave it with you for three weeks before I grab it
  made_from: 1be260c3-38b1991a
