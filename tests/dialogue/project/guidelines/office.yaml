stamps:
  title: Buy stamps
  when: The customer wants stamps
  examples: [buy stamps]
  use: [buy_stamps]
  then: Thank them

hours:
  when: The customer asks when the office is open
  examples: [when are you open]
  reply: We are open from 9 to 5.
