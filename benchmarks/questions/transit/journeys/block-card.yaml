title: Block my missing card
when: The customer's own card is lost or stolen and they want it blocked or replaced
examples:
- I lost my card
- my CalderGo was stolen
- block my card
- I can't find my fare card
- report my card missing
- freeze my card and send a new one
steps:
- step: check
  ask: Ask whether it is registered
  reply: Is the card registered to your account?
  branches:
  - when: It is registered
    examples:
    - 'yes'
    - it's in my account
    next: registered
  - when: It is not registered
    examples:
    - 'no'
    - I never registered it
    next: unregistered
- step: registered
  finish: Point to the account
  reply: Select the card in your account and choose Report Missing. Your balance is protected from that moment.
- step: unregistered
  finish: Explain the loss
  reply: Unfortunately we cannot recover the balance of an unregistered card. A new card costs $3.
