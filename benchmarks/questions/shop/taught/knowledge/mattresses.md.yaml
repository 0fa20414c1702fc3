mattresses.md > The sleep trial:
  questions:
    - mattress return
    - trial period
    - my new mattress is too firm
    - how long can I test the mattress at home
    - had it two months and my back hurts every morning
    - can I send the mattress back after one week
    - do I pay for pickup if I don't like the mattress
    - will I get all my money back if it's uncomfortable
    - what if I buy it and hate sleeping on it
    - is there a break in period before returning
    - it's been 90 days and it's too soft for me
    - is there a comfort guarantee
  made_from: da2079b7-00991430

mattresses.md > Unpacking:
  questions:
    - chemical smell
    - expansion time
    - can I use my mattress the night it arrives
    - just unboxed it and it looks thin
    - how long does it take to puff up
    - is the off-gassing toxic
    - my new mattress stinks
    - when will the plasticky whiff go
    - unrolled it at noon, ok to go to bed on it at 10
    - it's not as thick as advertised after one day
    - should I open a window for the new bed smell
    - how long to wait after cutting the vacuum wrap
  made_from: 1fafb946-4d0d6c25

mattresses.md > Care and bases:
  questions:
    - box spring
    - flip mattress
    - should I turn my mattress over
    - how often do I spin it around
    - will it work on a platform bed
    - my slats have 4 inch gaps, is that ok
    - do I need to buy a foundation
    - is the mattress double sided
    - what kind of frame does it need
    - how do I keep my mattress wearing evenly
    - can it go on my IKEA slatted frame
    - is a flat plywood base fine
  made_from: 44fbf959-692dfe57
