app-and-security.md > The Fernwheel app:
  questions:
    - bluetooth pairing
    - software update
    - how do I connect my iPhone to the bike
    - does the app cost anything
    - will it work on my Samsung running Android 10
    - my iphone is stuck on iOS 15, is that a problem
    - can I log my trips somewhere
    - how do I get the latest firmware on my ebike
    - my cell died, can I still ride home
    - I don't own a smartphone, is the bike usable
    - which button do I press to sync it
    - my Pixel can't find the bike
    - what's the app actually for
    - is there an android version
  made_from: 41fbb3aa-0e0b09ce

app-and-security.md > Beacon tracking:
  questions:
    - find my bike
    - tracker subscription
    - which models have GPS built in
    - can I see where my Tuck is on a map
    - will my phone ping if someone messes with my Metro
    - does the Haul have a locator or should I buy an AirTag
    - is there an annual fee for tracking
    - had the bike almost 12 months, what does Beacon cost to keep
    - why was I charged $49
    - how long do you store data on where I've been
    - can't see where my bike was two months ago
    - is the locator included when I buy it
    - I want a warning if somebody wheels it out of my garage
    - privacy question, do you keep my whereabouts forever
  made_from: 54ae8430-117b1656

app-and-security.md > Fern Shield:
  questions:
    - theft insurance
    - bike stolen
    - someone swiped my ebike outside the station last night
    - how much is the anti theft plan per month
    - what do I pay out of pocket on a claim
    - how long does it have to be missing before you send a new one
    - am I covered if I used a cheap cable lock
    - it was taken from my yard and wasn't chained to anything
    - what kind of lock do I need for the coverage to count
    - got my bike 3 months ago, too late to sign up for Shield?
    - mine arrived last week, can I still add theft cover
    - do I have to tell the cops to make a claim
    - it got nicked four days ago and I haven't reported it yet
    - will you give me another one if a thief takes it
    - is there an excess on Fern Shield
  made_from: 3e03639f-84f144aa
