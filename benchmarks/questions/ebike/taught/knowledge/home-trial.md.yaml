home-trial.md > What qualifies:
  questions:
    - return policy
    - trial period
    - what if I buy it and hate it
    - got my Metro three weeks ago and it's not for me
    - odometer says 72 miles, can I still send it back
    - how far can I ride it and still change my mind
    - I scratched the frame, will you take it back
    - tires look a bit used, does that stop a return
    - what needs to go back along with the bike
    - I can only find one of the keys and want to return it
    - can I send back a clearance bike
    - does the clock start when I order or when it shows up
    - had it six weeks, too late to give it back?
    - do I keep the charger if I return the bike
  made_from: 44ba9ef2-866e6c14

home-trial.md > What it costs:
  questions:
    - return fee
    - size swap
    - is it free to send the bike back
    - who pays for pickup if I don't keep it
    - I threw the carton away and now want to return the bike
    - ordered a medium but need a large, what will that cost
    - bike's too big for me, can I trade for a smaller one
    - how long until I see my money
    - you checked my returned bike last week and nothing's in my account
    - does the refund go back on my Visa
    - why was my refund $170 short
    - do I get every cent back or is there a restocking charge
    - can you refund me to a different card
    - how much for replacement packaging
  made_from: f231ba66-2a45b35e

home-trial.md > Accessories:
  questions:
    - return helmet
    - accessory returns
    - bought a basket and never fitted it, can I send it back
    - how long do I have to return a lock I didn't use
    - panniers have sat in the wrapper for 7 weeks, still refundable?
    - opened the helmet and don't like the color
    - unsealed the spare battery but don't need it after all
    - helmet buckle was busted when I unwrapped it, can I return it
    - extra battery is defective and I've already opened it
    - can I drop a battery in the post to you
    - ok to send the pack back by regular USPS
    - got a child seat 3 months ago, never used, too late?
    - changed my mind about the fenders, still brand new
    - any add-ons you won't take back
  made_from: 8422ae31-032e0429
