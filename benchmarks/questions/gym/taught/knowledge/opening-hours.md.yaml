opening-hours.md > Regular hours:
  questions:
    - closing time
    - pool times
    - when do you open in the morning
    - are you 24/7
    - can I lift at 6am on a Tuesday
    - how late can I swim on Sunday
    - what's the latest I can get through the door
    - I finish work at 10pm, can I still train
    - what time do you shut on weekends
    - can I do laps before work on Wednesday
    - got turned away 15 minutes before close
    - is the gym open at 7 on Saturday morning
  made_from: 4f32be57-ef4dbe25

opening-hours.md > Holidays:
  questions:
    - xmas hours
    - holiday schedule
    - are you open December 25
    - can I work out on turkey day
    - what are the times on July 4th
    - is the gym open Labor Day
    - do you shut early on Memorial Day
    - can I swim on New Year's Day
    - which days of the year are you shut
    - came on Thanksgiving and the doors were locked
    - are hours different on federal holidays
    - is MLK day a normal Monday schedule
  made_from: 606020e7-f388ffff

opening-hours.md > Busy times:
  questions:
    - peak times
    - crowd tracker
    - is it packed right now
    - when's rush hour at the gym
    - I hate crowds, when should I avoid
    - how full does it get after work
    - can I check occupancy before I leave home
    - is Monday at 6pm rammed
    - it was heaving yesterday at 5:30, is that normal
    - where do I see how many people are there
    - which branch is emptiest at the moment
    - when am I most likely to queue for machines
  made_from: 34c0c101-8041f4c6
