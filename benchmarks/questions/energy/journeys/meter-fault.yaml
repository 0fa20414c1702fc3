title: Report a meter fault
when: The customer wants to report that their meter is broken
examples:
- my meter is broken
- report a faulty meter
- the meter has stopped counting
- my meter shows an error
- please send someone to fix my meter
- the screen on my electricity meter is dead
steps:
- step: check
  ask: Ask whether they have a supply
  reply: Do you still have gas and electricity?
  branches:
  - when: They have a supply
    examples:
    - 'yes'
    - everything is on
    next: supplied
  - when: They have no supply
    examples:
    - 'no'
    - it's all off
    next: no-supply
- step: supplied
  finish: Book a visit
  reply: Book a meter check under Appointments in the app.
- step: no-supply
  finish: Tell them to call
  reply: Call 0808 157 0100 now for an urgent engineer, or 105 if your neighbours are off too.
