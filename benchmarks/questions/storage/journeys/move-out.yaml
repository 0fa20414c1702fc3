title: Give notice to move out
when: The customer wants to end their rental
examples:
- I want to move out
- cancel my unit
- this is my notice to vacate
- I don't need my storage any more
- end my rental
- close my account at the end of the month
steps:
- step: check
  ask: Ask whether the unit is empty
  reply: Is the unit already empty?
  branches:
  - when: It is empty
    examples:
    - 'yes'
    - I cleared it today
    next: empty
  - when: It is not empty
    examples:
    - 'no'
    - not yet
    next: occupied
- step: empty
  finish: Explain the last steps
  reply: Take off your lock, then submit notice in MesaKey with a photograph of the empty unit.
- step: occupied
  finish: Explain notice
  reply: Submit notice in MesaKey at least ten days before your next Anniversary Date.
