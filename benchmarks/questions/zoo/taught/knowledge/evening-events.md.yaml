evening-events.md > Lantern Trail:
  questions:
    - christmas lights
    - lantern prices
    - when do the holiday illuminations start
    - are the lights still up on January 3rd
    - anything on after dark in December
    - what time does the winter glow walk finish
    - how much for 2 grown ups and a kid to see the xmas lights
    - we have regular tickets that day, can we stay on for the lanterns
    - will we see the tigers during the light show
    - are the animals awake at the holiday night event
    - does the lantern thing run every night
    - in town Thanksgiving weekend and looking for something festive in the evening
    - can we turn up at 6 for the illuminations
    - what's the last night of the holiday display
  made_from: e50b8ad5-0d79b4c7

evening-events.md > Zoo Lates:
  questions:
    - adults only
    - 21+ night
    - is there an evening with no kids around
    - looking for a summer date night with drinks and a DJ
    - I'm 19, can I come to the Friday night party
    - how much is the grown ups night
    - what time does Zoo Lates wrap up
    - do they card at the July evening thing
    - do I need my driver's license for the after hours party
    - can I bring my newborn in a sling to the adult evening
    - no sitter for our 3 month old and we have Lates tickets
    - which dates are the boozy nights
    - want to come for cocktails after work on a Friday in July
    - when do doors open for the summer night party
  made_from: 858e80b8-504bb545

evening-events.md > Roar and Snore:
  questions:
    - zoo sleepover
    - overnight camping
    - can we spend the night there
    - how much is the glamping by the big cats
    - is my 5 year old allowed at the campout
    - do you run sleepovers in October
    - can we camp on a weeknight in June
    - do we get fed if we stay over
    - do I need another ticket for Sunday after sleeping there
    - what should I pack for Roar and Snore
    - are there beds or do we sleep on the ground
    - do we need our own bedding for the overnight
    - my son is 8 and dreams of waking up next to lions
    - what would the campout cost a family of four
    - where do you actually sleep on the overnight stay
  made_from: d7a6c978-39aac9ac
