title: Report an absence
when: The customer is telling us that a pupil will miss a lesson
examples:
- my son can't come to his lesson
- I need to report an absence
- I'll miss this week's lesson
- my daughter is ill today
- cancel Thursday's lesson
- mark me absent next week
steps:
- step: check
  ask: Ask whether it is within 48 hours
  reply: Is the lesson within the next 48 hours?
  branches:
  - when: It is within 48 hours
    examples:
    - 'yes'
    - it's today
    next: soon
  - when: It is later
    examples:
    - 'no'
    - next week
    next: later
- step: soon
  finish: Explain there is no credit
  reply: Please record it on Stave so that the tutor knows. It is too late for an Encore Credit.
- step: later
  finish: Explain the credit
  reply: Record it on Stave now, and you will receive an Encore Credit if you have not had one this term.
