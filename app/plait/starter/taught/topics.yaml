opening-hours:
  examples:
    - opening hours
    - closing time
    - when are you open?
    - are you open on Sundays
    - what time do you shut today
    - can I pop in after 6pm
    - how early can I come by tomorrow
    - came round and the door was locked, when are you back
    - is the shop open right now
    - what are your weekend hours
  counterexamples:
    - I opened the box already
    - glad you were open yesterday, thanks
    - where is the shop?
  made_from: 39bc93f1-59f06b82

callback:
  examples:
    - call me
    - callback please
    - can someone give me a ring
    - I'd rather talk on the phone, could you call me
    - please phone me this afternoon
    - can I leave my number for you to get back to me
    - I'd like to request a call back
    - I missed your call, can you try me again
    - have the owner ring my mobile
    - couldn't get through on the phone so please call when you're free
  counterexamples:
    - what's your phone number
    - thanks for calling me earlier
    - no need to ring me, chat is fine
  made_from: a9ce0b24-3fafe7f2
