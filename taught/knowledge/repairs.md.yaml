repairs.md > Repair prices:
  questions:
    - smashed display cost
    - new battery
    - dropped my iphone on the sidewalk and the glass shattered
    - how much to fix a spiderwebbed display?
    - can you swap the glass on my galaxy today or is it a longer wait
    - my three year old phone dies by lunchtime, what would a fix run me
    - how long does a battery swap take
    - the cable won't stay in unless I wiggle it
    - what do you charge for a busted usb-c socket
    - how many days to fix the hole where the charger plugs in
    - my phone fell in the toilet
    - spilled coffee on my pixel, what's the cheapest it could be to fix
    - how long to get a soaked phone working again?
    - fix fees
    - what will I pay out of pocket if the damage is my own fault
    - went swimming with it in my pocket and now it won't turn on
  made_from: e2848b0c-e95bad03

repairs.md > Booking a repair:
  questions:
    - loaner phone
    - repair drop off
    - where do I bring my busted iphone
    - can any of your stores fix it or only the one I bought it from
    - how do I arrange to get my galaxy mended
    - should I save my photos before handing it over?
    - anything I need to do before leaving my cell with the technician
    - do I get a spare while mine's being worked on
    - they said the fix takes 5 days and I can't be without a phone for work
    - is there a fee for the temporary handset
    - can I borrow something if you keep mine for a couple of nights
    - my phone needs fixing and I don't know where to go
    - would I get a courtesy phone for a same day job?
    - do I need to copy my contacts to icloud before the fix
  made_from: 37150002-7832d5aa

repairs.md > Phone insurance:
  questions:
    - protection plan
    - theft cover
    - do you have something like applecare
    - how much per month to cover my new iphone
    - would I be covered if someone pickpockets me
    - does the plan pay out if I leave my cell in a taxi and never see it again
    - I'm clumsy and always dropping things, is there coverage for that
    - got my galaxy two weeks ago, can I still sign up for cover?
    - bought my handset 3 months back, too late to insure it?
    - what's the cutoff for getting device protection
    - what's the excess
    - how much comes out of my pocket when I file a claim
    - do I pay the 49 bucks every time or just once
    - what does Larkline Protect include
    - just got my teenager a pricey phone and I'm worried it'll get nicked
  made_from: 90d6dad2-ae69fc74
