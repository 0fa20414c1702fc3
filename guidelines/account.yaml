close-account:
  title: Close my account
  when: The customer wants to cancel their service and leave Larkline
  then: Say that there is no fee and how to cancel. Do not argue or make offers
  examples:
    - I want to close my account
    - cancel my service
    - I'm leaving Larkline
    - how do I end my subscription with you
    - terminate my contract
    - I'm moving to another provider, shut my account down
    - is there a fee if I leave
    - I don't want to be a customer any more
  counterexamples:
    - cancel the transfer
  reply: >-
    I'd be sorry to see you go. There's no fee to cancel: call us on {{ support_number }} or visit
    a shop, and your service runs to the end of the billing cycle.
  exact: true

account-fraud:
  title: Report fraud on my account
  when: The customer thinks that someone else has got into their account
  then: Take it seriously, tell them never to share their PIN with a caller, and bring in staff
  importance: high
  examples:
    - I think my account has been hacked
    - someone changed my password without asking me
    - somebody is pretending to be me
    - I gave my PIN to a scammer
    - there's a SIM swap I never asked for
    - a stranger has access to my account
    - I want to report fraud
    - someone opened a line in my name
  counterexamples:
    - I forgot my PIN
    - how do I change my password
  reply: >-
    Thank you for telling me. Please change your password now, and don't give your PIN to anyone
    who calls or texts you.
  handover: true
