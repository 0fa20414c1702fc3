entry.md > At the gates:
  questions:
    - lost bracelet
    - key fob
    - how do I check in when I arrive
    - first visit today, how do I get through the barrier
    - I don't want to carry my iPhone to the gym
    - is there a membership card or something I can wear
    - my band snapped, how much is a new one
    - do I pay for the entry bracelet
    - where's the barcode for the door
    - where do I pick up an access band
    - can I get in without a smartphone
    - what do I tap at the entrance
  made_from: 48158556-b30bbbc8

entry.md > If you cannot scan:
  questions:
    - dead battery
    - scanner error
    - my iPhone died and I'm outside the gym
    - the barrier won't read my barcode
    - can I get in with my driver's license
    - app crashed and I can't pull up my pass
    - turnstile keeps flashing red
    - will the front desk buzz me through if my QR fails
    - my screen is cracked and the reader won't pick it up
    - is a passport enough if my cell is out of juice
    - what do I show if the app won't load at the door
    - stuck at the gate, nothing happens when I hold my phone up
  made_from: d979df2f-2122a0af

entry.md > Sharing:
  questions:
    - share membership
    - lend pass
    - can my brother use my account while I'm away
    - can I send my girlfriend a screenshot of my QR
    - what happens if I give my band to a friend
    - I got banned after my roommate used my pass
    - can my wife and I take turns on one membership
    - how long is the suspension for letting someone in as me
    - my coworker wants to borrow my bracelet
    - is it ok if someone else scans in with my barcode
    - I'm not going this week so can my son go in my place
    - is there a penalty for loaning out my access
  made_from: 4de015aa-734fe505
