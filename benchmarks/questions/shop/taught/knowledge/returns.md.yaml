returns.md > The return period:
  questions:
    - return window
    - return deadline
    - how long do I have to change my mind
    - got my lamp a month ago, can it still go back
    - I already built the bookshelf and don't like it
    - is two months too late to send something back
    - can I give back a rug I've been using
    - put the desk together and found it's defective, can I return it
    - does the countdown start from ordering or arrival
    - chair's still sealed in the box after 5 weeks
    - what condition does it have to be in to go back
    - can I take apart the dresser and send it back
  made_from: adea1480-9a77c48c

returns.md > How to return:
  questions:
    - return label
    - pickup fee
    - how do I send a vase back
    - I threw out the box, can I still return it
    - do I pay postage to send back cushions
    - how do I get a sofa back to you
    - what does it cost to have a table picked up
    - where do I begin sending something back
    - I don't have a car and need to return a dresser
    - how should I pack a lamp to go back
    - are returns free
    - will someone come to my house for the armchair I don't want
  made_from: 93861ee3-77862bd3

returns.md > What cannot be returned:
  questions:
    - non returnable
    - final sale
    - can I send back my custom couch
    - I unwrapped the comforter and don't like it
    - took the pillow out of its bag, can it go back
    - bought a last chance outlet lamp and regret it
    - which products are excluded from returns
    - my bespoke armchair isn't the color I imagined, can I return it
    - are closeout deals refundable
    - is bedding returnable once unsealed
    - anything I can't give back?
    - slept on the pillow once and it's too flat
  made_from: 624c9bbc-f2ca18ca
