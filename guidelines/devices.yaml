lost-phone:
  title: Block a lost or stolen phone
  when: The customer's phone or SIM is lost or stolen, or they want a line blocked
  then: Be brief and reassuring, and block the line before anything else
  importance: high
  examples:
    - I lost my phone
    - someone stole my phone
    - block my SIM right now
    - I left my phone in a taxi and can't get it back
    - my bag was snatched with my mobile in it
    - my phone is missing, please stop anyone using it
    - I got pickpocketed
    - I need to report a stolen device
    - can't find my phone anywhere, freeze the line
    - my son's phone has been stolen
    - please block one of my lines
    - somebody took my phone
    - a thief ran off with my mobile
    - lock my SIM right now
    - turn off the SIM in my old phone
  counterexamples:
    - sorry, my kid was playing with my phone
    - I dropped my phone and it is broken
    - I found my phone, how do I unblock it
    - how do I block spam calls
    - I lost my receipt
    - I keep losing signal
  use: [block_sim]
  reply: >-
    You won't be charged for anything on it from now on. If it was stolen, please tell the police
    too.
  implies: [replacement-sim]
  overrides: [no-signal, return-device]

replacement-sim:
  title: Get a new SIM
  when: The customer needs a replacement SIM card
  then: Say where to get a replacement SIM, and that they keep their number
  examples:
    - I need a new SIM card
    - my SIM is damaged
    - where can I get a replacement SIM
    - can you send me another SIM
    - my SIM card snapped
    - do I keep my number with a new SIM
    - how do I replace my SIM
    - I need a spare SIM for the same number
  counterexamples:
    - is a replacement phone under warranty
    - how do I set up an eSIM
  reply: Any Larkline shop can give you a new SIM with the same number. Just bring photo ID.
