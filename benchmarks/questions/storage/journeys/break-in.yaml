title: Report a break-in
when: The customer has found their unit broken into or sees a theft under way
examples:
- my unit has been broken into
- someone cut my lock
- things have been stolen from my unit
- I want to report a burglary
- somebody is forcing a door
- I've been robbed
steps:
- step: check
  ask: Ask whether the intruder may be there
  reply: Could the intruder still be on the property?
  branches:
  - when: They may be there
    examples:
    - 'yes'
    - I can see them
    next: danger
  - when: They have gone
    examples:
    - 'no'
    - nobody is here
    next: safe
- step: danger
  finish: Send them to 911
  reply: Get somewhere safe and call 911 now.
- step: safe
  finish: Explain reporting
  reply: Photograph everything before touching it, call the police and get an Incident Report number from the office.
