leaving-larkline.md > Closing your account:
  questions:
    - termination fee
    - quit Larkline
    - how do I end my service for good
    - is there a penalty for leaving
    - if I quit today does my phone stop right away
    - will I get one more bill after I leave
    - can I shut my account down in a store
    - am I tied in or can I walk away whenever
    - emigrating next month and won't need my line
    - who do I speak to about disconnecting permanently
    - I closed my account and still got a statement
    - does it cost anything to get out early
  made_from: 89f8af8e-bb1a3cb3

leaving-larkline.md > Pausing a line:
  questions:
    - freeze line
    - vacation hold
    - can I put my service on hold for a bit
    - I'm abroad for 8 weeks and won't use my phone
    - how much to park my number
    - will I lose my number if I take a break
    - what's the longest I can suspend for
    - can I freeze it for six months
    - going to boot camp and don't want to pay full price
    - is there a seasonal standby option
    - can I temporarily switch off my son's line over summer
    - don't want to cancel, just stop for a month
  made_from: a70703b5-31e6c10d
