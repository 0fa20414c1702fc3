opening-times.md > Summer and winter hours:
  questions:
    - zoo hours
    - holiday closures
    - what time do you open
    - when do you shut in July
    - can we come at 9:30 in January
    - are you open Christmas Day
    - is xmas eve a half day
    - thinking of coming on turkey day
    - open on Mondays?
    - when do the shorter winter days kick in
    - how late are you there on Halloween
    - do you run all year round
    - we're in town mid February, what's the schedule
    - can we visit on New Year's Day
    - which days of the year is the zoo shut
  made_from: 9f24117f-77c78d70

opening-times.md > Last admission:
  questions:
    - last entry
    - visit length
    - what's the latest we can turn up
    - stuck in traffic and will arrive 40 minutes before you shut, we already paid
    - if you close at 6 can I get in at 5:15
    - will they let me in near closing if I prebooked
    - when does the snake building close
    - is the dome open right up to the end of the day
    - do the inside exhibits shut earlier
    - how long does it take to see everything
    - is two hours enough with kids
    - should we plan a half day or a full day
    - we got turned away at 3:20 even with tickets
    - want to leave the lizards till last, is that ok
  made_from: 38fdb09f-0c86bb52

opening-times.md > Early Birds and quieter days:
  questions:
    - least crowded
    - early entry
    - when's the best time to dodge the crowds
    - can annual pass holders get in before everyone else
    - which entrance for the member morning hour
    - is there early access on a Sunday in June
    - do Wild Card holders get a head start in October or midweek
    - what time do the field trips clear out
    - I'd rather not be surrounded by classes of kids
    - will it be packed at 3 on a Wednesday
    - coming the opening Saturday of spring break, should I book ahead
    - which days tend to be fully booked
    - what's the Early Birds thing
    - I hate queues, when should I come
  made_from: 9875a790-850d32cf
