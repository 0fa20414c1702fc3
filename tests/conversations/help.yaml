Three questions in one message are all answered:
  customer: c1001
  turns:
    - customer: I need to return this phone and get a tax invoice. What's the warranty on replacements?
      says: [30 days, invoice, one-year]

A visitor's question is answered from an article:
  turns:
    - customer: How much does roaming cost per day?
      says: $10
      sources: roaming.md

A lost phone is blocked after confirmation:
  customer: c1002
  turns:
    - customer: Someone stole my phone
      asks: line
    - customer: the one ending 0103
      runs:
        block_sim: {}
      says: "0103"
      asks: confirmation
    - customer: yes please
      writes: block_sim

A router bought 45 days ago cannot be returned:
  customer: c1003
  turns:
    - customer: I want to return my router
      outcome: {start_return: too_late}
      writes: nothing

Signal help ends when the signal is back:
  turns:
    - customer: I have no signal
      says: airplane mode
    - customer: nothing changed
      says: SIM
    - customer: yes, that worked
      says: glad
      asks: nothing

A question straight after a request is about that request:
  customer: c1001
  turns:
    - customer: I want to return my phone
    - customer: "yes"
      outcome: {start_return: done}
    - customer: How soon will I see the money?
      sources: returns.md
      says: 5 business days

A question about something else is answered while a request waits:
  turns:
    - customer: how much do i owe
      asks: phone
    - customer: wait can i pay that in cash at one of your places
      says: cash, at any Larkline shop
      asks: phone

The story before a question starts nothing of its own:
  turns:
    - customer: my toddler chucked my phone in the bath, am i covered
      sources: warranty.md
      not_matches: lost-phone
