returns.md > Returning a phone or other device:
  questions:
    - return window
    - restocking fee
    - how long do I have to change my mind on a phone
    - bought earbuds 3 weeks ago and don't like them
    - I threw away the packaging, can it still go back
    - had my router two months, too late to give it back?
    - do I get all my money back if I don't want it
    - I scratched the screen, will you still take it back
    - do I need to include the charging lead
    - do you deduct anything for an opened box
    - it's been 45 days and it's faulty, can I return it
    - are phone cases refundable
  made_from: 316800b8-b8f1e15d

returns.md > How to send a device back:
  questions:
    - return label
    - RMA number
    - what are the steps to mail my phone back
    - do I pay postage on a return
    - should I wipe my iPhone before sending it in
    - can I drop my return off at a store
    - where do I get a return authorization
    - what do I write on the parcel
    - do I need to log out of iCloud first
    - how should I box up the router to go back
    - how do I get the shipping sticker
    - what goes in the package when I send it back
  made_from: 68b970c7-eb8b8448

returns.md > When your refund arrives:
  questions:
    - refund timing
    - money back
    - mailed my phone back last week and no money yet
    - how long till I'm reimbursed
    - will it go back on my Visa
    - tracking says you got my return on Monday
    - can the refund go to a different card
    - paid with PayPal, where does the money return to
    - do I get cash or a bill credit for a return
    - when will I see the credit for my router
    - does the wait start when I post it or when you get it
    - still waiting to be paid back for the handset
  made_from: 85aa178e-61281dc2

returns.md > Exchanges:
  questions:
    - swap phone
    - different color
    - got the black one but want the blue
    - can I switch my new iPhone for a Pixel
    - this handset's too big, can I trade it for the smaller one
    - do I pay extra to go up to the Pro model
    - if I swap to a cheaper phone do I get money back
    - how long do I have to swap it
    - bought it two weeks ago and wish I'd picked another
    - can I change my router for a better one
    - my daughter hates the pink, can we get white
    - is six weeks too late for a swap
  made_from: 8d8d0b85-be87564b
