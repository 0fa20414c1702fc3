title: Switch to another unit
when: The customer wants to transfer from their unit to a different one
examples:
- I need a bigger unit
- move me to a smaller unit
- transfer me to another facility
- I want to switch to climate control
- can I swap my unit
- downsize my storage
steps:
- step: check
  ask: Ask whether the account is current
  reply: Is your rent paid up to date?
  branches:
  - when: It is paid
    examples:
    - 'yes'
    - all paid
    next: current
  - when: It is overdue
    examples:
    - 'no'
    - I'm a bit behind
    next: overdue
- step: current
  finish: Point to the app
  reply: Choose Transfer in MesaKey to pick a unit. You will have 48 hours to use both.
- step: overdue
  finish: Ask them to pay first
  reply: Pay your balance under Billing first, then choose Transfer in MesaKey.
