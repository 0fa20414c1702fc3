sim-cards.md > Activating a new SIM card:
  questions:
    - SIM setup
    - activate SIM
    - my SIM came in the mail, now what
    - put the new chip in and nothing's happening
    - where do I type the long number on the card
    - how do I get my new SIM working
    - the app wants 19 digits, where are they
    - do I need to reboot after inserting it
    - just joined and need to start my service
    - is the ICCID needed to turn it on
    - how do I register the card you sent
    - new SIM says not provisioned
  made_from: a25272be-933bfc29

sim-cards.md > Replacing a SIM card:
  questions:
    - new SIM
    - broken SIM
    - my SIM snapped in half
    - how much for another SIM
    - will my number stay the same with a fresh card
    - dropped the little chip and can't find it
    - can I pick up a SIM in store today
    - how long to mail me a new one if my SIM's dead
    - what do I bring to get a spare SIM
    - the dog chewed my SIM
    - can I request another SIM from the app
    - my SIM's scratched and won't read
  made_from: fcab659f-4d3d0897

sim-cards.md > SIM sizes:
  questions:
    - nano SIM
    - SIM size
    - will your SIM go in an iPhone 12
    - which size do I order for my Galaxy
    - the card's too big for my tray
    - do you have micro ones
    - I've got an old Nokia that takes the big kind
    - do I need to cut it down
    - is it a 3 in 1 punch out
    - do I need an adapter
    - not sure what SIM format my phone takes
    - how do I make it smaller to fit the slot
  made_from: f65db0a9-e71bdbb8

sim-cards.md > A locked SIM and the PUK code:
  questions:
    - PUK code
    - SIM locked
    - my phone's asking for a PUK
    - toddler mashed the wrong PIN a bunch of times
    - typed my SIM code wrong three times
    - where do I get the unblocking key
    - what's this 8 digit code it wants
    - how many PIN tries before the SIM locks
    - screen says enter personal unlock key
    - restarted, guessed the SIM PIN and now I'm shut out
    - is the PUK in the app
    - what even is a puk
  made_from: 53ebaef0-85c09f9a
