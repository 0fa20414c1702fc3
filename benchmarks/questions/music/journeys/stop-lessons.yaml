title: Stop my lessons
when: The customer wants to withdraw a pupil from tuition
examples:
- I want to stop lessons
- withdraw my daughter
- we are leaving the school
- please take this as our notice
- my son is giving up piano
- cancel my tuition for good
steps:
- step: check
  ask: Ask whether they signed within 14 days
  reply: Did you sign the Tuition Agreement within the last 14 days?
  branches:
  - when: They signed within 14 days
    examples:
    - 'yes'
    - last week
    next: cooling-off
  - when: They signed earlier
    examples:
    - 'no'
    - two years ago
    next: notice
- step: cooling-off
  finish: Explain the refund
  reply: Cancel on Stave and we will refund everything except lessons already taken.
- step: notice
  finish: Explain notice
  reply: Submit a Notice to Discontinue on Stave by 5pm on the Friday before half-term to avoid fees in lieu.
