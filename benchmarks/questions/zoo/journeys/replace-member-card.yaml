title: Replace my membership card
when: The customer needs a replacement for their own membership card
examples:
  - I lost my membership card
  - my Wild Card snapped in half
  - send me a new member card
  - my wallet was stolen with the zoo pass in it
  - the barcode on my card has worn off
  - our annual passes went through the wash
steps:
  - step: check
    ask: Ask whether they still have the old card
    reply: Do you still have the old card?
    branches:
      - when: They still have it
        examples: ["yes", it's here but broken, I have the pieces]
        next: swap
      - when: It is gone
        examples: ["no", it was stolen, can't find it anywhere]
        next: block
  - step: swap
    finish: Offer a swap at Guest Services
    reply: Bring it to Guest Services and we will print a new one for free.
  - step: block
    finish: Tell them to block it and order another
    reply: Choose Report missing under Wild Card in My Zoo. That blocks the old card and orders a new one for $5.
