breakdowns.md > Getting help:
  questions:
    - broken down
    - recovery number
    - the car's conked out on the M6
    - engine died, who do I ring
    - is anyone there at 3am if the car packs in
    - how long till the rescue van gets to me
    - clutch has gone and I'm stuck in a layby
    - what if the mechanic can't get it going
    - will I get another car if this one has to be towed
    - stranded miles from home, will you cover a hotel
    - would you pay for a £95 Travelodge if the car's dead
    - gearbox is crunching and it won't move
    - how much can I claim for a B&B after breaking down
  made_from: e001beb4-cda2aaa6

breakdowns.md > Warning lights:
  questions:
    - dash light
    - engine light
    - an orange thing has lit up by the speedo
    - can I keep driving with a yellow light on
    - red oil can just started flashing
    - do I need to pull over for a red battery icon
    - should I let you know about the orange tyre pressure sign
    - how soon do I have to report a yellow warning
    - can I take it to Kwik Fit
    - my mate's a mechanic, ok if he fixes it?
    - local workshop says they can sort it now, shall I say yes
    - what do the different colours on the dash mean
    - do I need permission to get the hire car fixed myself
  made_from: fc8b7e96-37c6efc3

breakdowns.md > Chargeable call-outs:
  questions:
    - locked out
    - jump start
    - shut the keys in the boot
    - fob's on the seat and the doors have locked, how much to get in
    - left the headlights on all night and it won't start
    - kids ran the radio and now the battery's flat
    - what do you charge for a boost
    - dropped the car key in the sea
    - can't find the fob anywhere, what will that cost me
    - how much is a new key
    - do I pay for the callout if it's my own fault
    - phone charger killed the battery, is there a fee
    - why have I been billed £310
  made_from: ba27cb62-9cf657ed
