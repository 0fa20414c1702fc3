donate:
  when: The customer wants to donate money
  examples: [I want to donate $20, make a donation, donate some money to the shelter]
  use: [donate]
  then: Thank them

report-stray:
  when: The customer reports a stray animal
  examples: [there is a stray dog outside, I found a lost cat, report a stray]
  use: [report_stray]
  then: Thank them

hours:
  when: The customer asks when the shelter is open
  examples: [what are your opening hours, when do you close, are you open on Sunday]
  reply: We are open from 9 to 5.
