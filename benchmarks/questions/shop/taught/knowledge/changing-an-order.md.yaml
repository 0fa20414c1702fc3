changing-an-order.md > Canceling:
  questions:
    - cancel purchase
    - cancellation fee
    - bought a lamp by mistake and it hasn't shipped
    - I ordered a custom sofa yesterday and changed my mind
    - can I back out of a bespoke armchair after two weeks
    - do I get all my money back if I stop it before it ships
    - why did you keep a quarter of what I paid
    - how long do I have to call off a custom piece
    - where do I go to scrap my order
    - don't want the table anymore, it's not been sent yet
    - is there a penalty for pulling out
    - placed the same order twice by accident
  made_from: f44e6e0a-68c7c667

changing-an-order.md > Changing the address:
  questions:
    - wrong address
    - update shipping
    - I put my old apartment on the order
    - can you send it to my office instead
    - typo in my zip code
    - we're moving before the sofa ships
    - forgot to include my unit number
    - can I redirect it if it hasn't left yet
    - how do I change where it's going
    - autofill used my parents' house
    - until when can I fix the street name
    - entered the wrong house number at checkout
  made_from: abff48fa-98e5440e

changing-an-order.md > Adding items:
  questions:
    - forgot item
    - add product
    - can I tack a cushion onto what I just bought
    - I ordered 4 chairs but need 6
    - left the lamp out of my basket
    - can you throw a rug in with my existing order
    - just checked out and want one more thing
    - do I have to check out again for an extra piece
    - can I bump up the quantity after paying
    - want the matching footstool included with my sofa purchase
    - is it too late to put something else on my order
    - meant to get two nightstands and only bought one
  made_from: 656354f0-745d5c57
