assembly.md > Our assembly service:
  questions:
    - build service
    - installation cost
    - can someone put my bed together for me
    - how much to have a closet built
    - I'm useless at flat pack
    - forgot to add setup when I ordered, can I still
    - will your guys build my IKEA dresser too
    - my desk comes tomorrow, too late to book a builder?
    - what do you charge to set up a nightstand
    - do you send a handyman
    - how do I add installation to my order
    - price to put a dining chair together
  made_from: 0cf270da-bfb3007a

assembly.md > Building it yourself:
  questions:
    - lost manual
    - tools needed
    - where can I find the build guide
    - there was no booklet in the box
    - does it come with an Allen wrench
    - do I need a screwdriver
    - is there an online copy of the directions
    - I don't own any tools, can I put it together
    - threw away the leaflet and need to rebuild my bed
    - what should I have on hand to set up the desk
    - flathead or crosshead?
    - need the step by step diagram for my shelf
  made_from: 0d874264-a4375dfe

assembly.md > Tip-over safety:
  questions:
    - wall anchor
    - anti tip
    - do I have to fix my chest of drawers to the wall
    - my toddler climbs everything, could the shelves fall
    - what's this strap in the box for
    - is a 5 foot bookshelf ok freestanding
    - I rent and can't drill, does the dresser need securing
    - do I need to buy a safety bracket separately
    - at what height does furniture need tethering
    - my drawers lean forward when I open them
    - how do I childproof a tall shelf unit
    - mine's only 24 inches high, does it need attaching
  made_from: 1c7c9321-83260942
