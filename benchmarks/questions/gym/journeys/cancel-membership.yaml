title: Cancel my membership
when: The customer wants their own membership ended now
examples:
- cancel my membership
- I want to quit the gym
- please close my account
- I'm leaving Tidewell
- end my contract
- I don't want to be a member any more
steps:
- step: check
  ask: Ask whether they joined in the last 14 days
  reply: Did you join within the last 14 days?
  branches:
  - when: They joined within 14 days
    examples:
    - 'yes'
    - I joined last week
    next: new
  - when: They joined earlier
    examples:
    - 'no'
    - about a year ago
    next: notice
- step: new
  finish: Explain the refund
  reply: Choose End membership in the app and we will refund everything you paid.
- step: notice
  finish: Explain the notice
  reply: Choose End membership in the app. Your 30 days' notice starts then.
