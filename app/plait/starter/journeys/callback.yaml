# A journey: a conversation of several steps. Plait handles corrections, detours and cancelling.
title: Ask for a call
when: The customer wants the shop to phone them
examples:
  - can you call me back
  - please give me a ring
  - I'd like a callback
  - could somebody phone me tomorrow
  - call me on 202-555-0199
  - I'd rather discuss this by phone
  - have the shop ring me on Monday
  - book a phone call
steps:
  - step: number
    ask: Ask for their phone number
    collect: number
    reply: Happy to. Which number shall we call?

  # The workflow asks for whatever else it needs, and for a confirmation.
  - step: book
    run: request_callback

  - step: done
    finish: Say when to expect the call
    reply: We make our calls between 10 AM and noon.
