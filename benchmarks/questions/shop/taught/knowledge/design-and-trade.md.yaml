design-and-trade.md > Design consultations:
  questions:
    - styling help
    - room planning
    - no idea how to lay out my living room
    - can I Zoom with a decorator
    - does the design call cost anything
    - do I have to purchase after talking to a stylist
    - what should I prepare for my styling appointment
    - how long is the design session
    - when do I get my layout after the call
    - just moved in and need help picking furniture
    - can someone suggest what would suit my bedroom
    - do I get a list of recommended pieces afterwards
  made_from: ac1891ac-67c76c2a

design-and-trade.md > Trade accounts:
  questions:
    - designer discount
    - B2B pricing
    - I'm a decorator buying for clients
    - we're furnishing a boutique hotel, any deal
    - do architecture firms get a better rate
    - how do I sign up for your pro program
    - what paperwork do I need for professional pricing
    - do I have to order a certain amount to keep the pro rate
    - how much do industry people save
    - I run a small interiors studio and only buy now and then
    - where do I register my design business
    - is there a hospitality discount
  made_from: 330ff385-58f2dd41

design-and-trade.md > Sales tax exemption:
  questions:
    - nonprofit tax
    - 501c3 purchase
    - we're a church and don't pay sales tax
    - how do I get tax taken off for our school
    - where do I send our exempt form
    - buying for a charity that's exempt
    - do you need our tax paperwork before we check out
    - can a government agency order tax free
    - what proof do you need to waive tax
    - our university has exempt status
    - should I submit the certificate first or after buying
    - our foundation shouldn't be charged state tax
  made_from: 2376f64e-2cf572f2
