A visitor proves who they are:
  turns:
    - customer: When am I next due to come in?
      asks: phone
    - customer: 020 7946 0102
      asks: pin
    - customer: "1397"
      says: [2 appointments, Blood test]

Moving one of two:
  customer: tom
  verified: yes
  turns:
    - customer: Something's come up, can I rearrange my appointment?
      asks: appointment
    - customer: the blood test
      asks: day
    - customer: this coming Wednesday at 4pm
      says: [Blood test on Thursday, to Wednesday, "16:00"]
    - customer: yep
      says: It's moved

Moving from one day to another:
  customer: tom
  verified: yes
  turns:
    - customer: Can you move my Monday appointment to this coming Tuesday at 11am?
      says: [Check-up on Monday, to Tuesday, "11:00"]
      asks: confirmation

Cancelling, after picking the wrong one:
  customer: tom
  verified: yes
  turns:
    - customer: I want to cancel my check-up
      says: Cancel your Check-up
    - customer: no wait, the other one
      says: Cancel your Blood test
    - customer: yes, cancel it
      writes: cancel_appointment
      says: I've cancelled
    - customer: what's still in the diary for me?
      says: [1 appointment, Check-up]

Nothing to cancel:
  customer: maya
  verified: yes
  turns:
    - customer: Please cancel my appointment
      asks: nothing
      writes: []

Questions about the clinic:
  turns:
    - customer: is there anywhere to park?
      sources: visiting.md
      says: free parking
    - customer: Are you open on Saturdays?
      says: closed at weekends

The old day is not the new one:
  customer: tom
  turns:
    - customer: need to shift my thursday appointment
      asks: pin
    - customer: "1397"
      asks: day
    - customer: this coming Wednesday, half past 3
      says: [Blood test on Thursday, to Wednesday, "15:30"]
