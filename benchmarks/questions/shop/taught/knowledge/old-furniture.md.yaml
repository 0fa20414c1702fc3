old-furniture.md > Take-away service:
  questions:
    - haul away
    - mattress disposal
    - can you get rid of my current couch when the new one comes
    - how much to cart off my old bed
    - do I need to take the frame apart first
    - my old mattress is infested, will you still collect it
    - the old sofa's been out in the rain
    - how do I book removal of my existing couch
    - I've nowhere to put my worn out settee
    - will the guys disassemble my previous bed
    - what's the fee for junking the old one
    - anything you refuse to haul off?
  made_from: 6675821f-cc90a65b

old-furniture.md > What happens to it:
  questions:
    - furniture donation
    - sofa recycling
    - where does my old couch end up
    - does the stuff you haul off go to landfill
    - my old bed's still decent, will someone get to use it
    - do you give collected pieces to Goodwill or similar
    - is your disposal eco friendly
    - what do you do with worn out mattresses you pick up
    - I'd hate for my sofa to just be dumped
    - do you resell what you take away
    - will my used furniture go to a good cause
    - what if the old one is too tatty to give away
  made_from: 834d0919-7ae36ff3

old-furniture.md > Packaging:
  questions:
    - box removal
    - packaging disposal
    - will the delivery guys take the boxes
    - I don't want to be left with a pile of plastic
    - is there a fee to clear the packing materials
    - my recycling bin is too small for a sofa carton
    - who deals with the trash after delivery
    - which delivery option includes taking the rubbish
    - do they haul off the bubble wrap
    - I paid for room of choice, do I have to get rid of the cartons
    - do I get stuck with all the cardboard
    - can the crew clear up the wrapping when they leave
  made_from: d42afed8-29782da6
