shops.html > When our stores open and close:
  questions:
    - store hours
    - closing time
    - are you open on weekends
    - what time do your branches shut on Saturday
    - can I pop in after work at 7 on a Tuesday
    - how early can I get into a store
    - is the shop open Sunday morning
    - I finish at 6:30, will I make it to a store on Friday
    - when do the doors open on weekdays
    - went at 11 on Sunday and it was locked
    - do your stores stay open late
    - can I come in at 9 on Saturday
  made_from: 0856d712-153e5a08

shops.html > Public holidays:
  questions:
    - holiday hours
    - xmas opening
    - are stores open December 25
    - can I come in on January 1st
    - what time do you shut on July 4th
    - are your branches open Labor Day
    - is the store open on turkey day
    - do you close early on Memorial Day
    - which days of the year are the shops shut
    - went at 6pm on Presidents Day and it was closed
    - are hours different on federal holidays
    - can I visit on Veterans Day evening
  made_from: 5b8c1e7c-29a1bd23

shops.html > Finding a store:
  questions:
    - store locator
    - wheelchair access
    - where's my closest branch
    - is there a Larkline in Austin
    - do you have a location near 10001
    - I can't do stairs, can I get into your stores
    - how do I look up a shop's address
    - can I get in with a mobility scooter
    - I'm new in town and need to find you
    - any stores near me
    - will I get a stroller through the entrance without steps
    - are all your locations disabled friendly
  made_from: 6ea7483b-d490f28c

shops.html > Visiting:
  questions:
    - walk ins
    - bring ID
    - do I have to book before coming in
    - can I just turn up at the store
    - what should I take with me to the shop
    - do I need my driver's license to make changes in person
    - how do I schedule a store visit
    - want to update my account at a branch, any documents needed
    - is a passport ok as identification in store
    - will I be seen without a reservation
    - they wouldn't alter my account because I had no ID
    - can I drop by on my lunch break unannounced
  made_from: fd3c9268-9e51e44c
