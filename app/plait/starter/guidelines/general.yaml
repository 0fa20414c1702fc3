# A guideline: when this comes up, say that. Eight to fifteen varied examples work best.
opening-hours:
  title: Opening hours
  when: The customer asks when the shop is open
  examples:
    - what are your opening hours
    - when do you close
    - are you open on Sunday
    - what time do you open tomorrow
    - is the shop open right now
    - how late can I come by
    - which days are you closed
    - do you open at weekends
  reply: We're open Monday to Saturday, from 9 AM to 6 PM.
