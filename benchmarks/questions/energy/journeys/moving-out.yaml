title: Tell us I am moving
when: The customer wants to notify us that they are leaving their address
examples:
- I'm moving house
- close my account at this address
- I move out next week
- I want to tell you about my move
- we've sold our home
- my tenancy is ending
steps:
- step: check
  ask: Ask whether they have left
  reply: Have you already handed over the keys?
  branches:
  - when: They have left
    examples:
    - 'yes'
    - we left on Friday
    next: left
  - when: They have not left
    examples:
    - 'no'
    - not until next month
    next: planned
- step: left
  finish: Tell them to call
  reply: Call 0808 157 0100 with your closing readings and forwarding address.
- step: planned
  finish: Point to the app
  reply: Enter your date and new address under Account, then Moving Home, and take readings on the day.
