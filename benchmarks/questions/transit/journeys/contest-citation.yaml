title: Contest my citation
when: The customer wants to challenge a fare citation they received
examples:
- I want to contest my citation
- appeal my fare ticket
- I was fined unfairly
- request a hearing
- the inspector cited me but I had paid
- dispute my fine
steps:
- step: check
  ask: Ask whether it was issued within 21 days
  reply: Was the citation issued within the last 21 days?
  branches:
  - when: It was within 21 days
    examples:
    - 'yes'
    - yesterday
    next: in-time
  - when: It was earlier
    examples:
    - 'no'
    - two months ago
    next: late
- step: in-time
  finish: Point to the hearing request
  reply: Request a hearing under Citations in your account, and attach any proof of payment.
- step: late
  finish: Send them to Union Plaza
  reply: The hearing deadline has passed. The Customer Service Center at Union Plaza can explain your options.
