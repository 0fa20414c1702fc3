title: Order an engraving
when: The customer wants something engraved
examples:
  - I want an engraving
  - can you engrave a plaque for me
  - order an engraved sign
steps:
  - step: metal
    ask: Ask which metal
    reply: Brass or silver?
    collect: metal

  - step: words
    ask: Ask for the words
    reply: What should it say?
    collect: words

  - step: order
    run: engrave

  - step: done
    finish: Thank them
    reply: Thank you for your order.
