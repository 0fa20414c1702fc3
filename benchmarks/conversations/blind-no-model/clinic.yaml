"New job wants a medical":
  customer: maya
  verified: yes
  turns:
    - customer: "my new employer wants me to have a check-up before i start, can you fit me in"
      asks: day
      writes: nothing
    - customer: "wednesday the 6th of january"
      asks: at
      writes: nothing
    - customer: "first thing is the school run so 10:30"
      runs: {book_appointment: {service: "Check-up", day: "2027-01-06", at: "10:30"}}
      asks: confirmation
      writes: nothing
    - customer: "that works, yes"
      runs: {book_appointment: {service: "Check-up", day: "2027-01-06", at: "10:30"}}
      writes: book_appointment

"Telegraphic blood test":
  customer: maya
  verified: yes
  turns:
    - customer: "blood test 30 dec 0930"
      runs: {book_appointment: {service: "Blood test", day: "2026-12-30", at: "09:30"}}
      asks: confirmation
      writes: nothing
    - customer: "ok"
      runs: {book_appointment: {service: "Blood test", day: "2026-12-30", at: "09:30"}}
      writes: book_appointment

"Travel jabs with a long story":
  customer: maya
  verified: yes
  turns:
    - customer: "Hello! My partner and I are finally doing the big trip to Peru in the spring, we've been saving for years, and apparently I need a vaccination first. Would Tuesday 2 February at 3pm be possible?"
      runs: {book_appointment: {service: "Vaccination", day: "2027-02-02", at: "15:00"}}
      asks: confirmation
      writes: nothing
    - customer: "Oh wonderful, yes, one more thing off the list!"
      runs: {book_appointment: {service: "Vaccination", day: "2027-02-02", at: "15:00"}}
      writes: book_appointment

"Time first, the rest later":
  customer: maya
  verified: yes
  turns:
    - customer: "can i get an appointment at 11 in the morning"
      asks: service
      writes: nothing
    - customer: "blod test"
      asks: day
      writes: nothing
    - customer: "jan 19"
      runs: {book_appointment: {service: "Blood test", day: "2027-01-19", at: "11:00"}}
      asks: confirmation
      writes: nothing
    - customer: "yeh"
      runs: {book_appointment: {service: "Blood test", day: "2027-01-19", at: "11:00"}}
      writes: book_appointment

"Jury duty forces a move":
  customer: tom
  verified: yes
  turns:
    - customer: "Been called for jury duty so one of my appointments has to move"
      asks: appointment
      writes: nothing
    - customer: "The check-up"
      asks: day
      writes: nothing
    - customer: "Monday 25 January"
      asks: at
      writes: nothing
    - customer: "2.30 pm"
      runs: {move_appointment: {appointment: "a1", day: "2027-01-25", at: "14:30"}}
      asks: confirmation
      writes: nothing
    - customer: "Yes, that'll do nicely"
      runs: {move_appointment: {appointment: "a1", day: "2027-01-25", at: "14:30"}}
      writes: move_appointment

"Bloods already done at the hospital":
  customer: tom
  verified: yes
  turns:
    - customer: "the hospital took my bloods last week so i wont be needing the blood test with you any more, you can take it off"
      runs: {cancel_appointment: {appointment: "a2"}}
      asks: confirmation
      writes: nothing
    - customer: "yep give the slot to someone else"
      runs: {cancel_appointment: {appointment: "a2"}}
      writes: cancel_appointment

"Later on the same day":
  customer: tom
  verified: yes
  turns:
    - customer: "9am is brutal, can my check up stay on the same day but be at 11"
      runs: {move_appointment: {appointment: "a1", day: "2027-01-11", at: "11:00"}}
      asks: confirmation
      writes: nothing
    - customer: "much better, yes"
      runs: {move_appointment: {appointment: "a1", day: "2027-01-11", at: "11:00"}}
      writes: move_appointment

"Old and new dates in one message":
  customer: tom
  verified: yes
  turns:
    - customer: "pls move my appt on 14 jan to 20 jan at 4pm"
      runs: {move_appointment: {appointment: "a2", day: "2027-01-20", at: "16:00"}}
      asks: confirmation
      writes: nothing
    - customer: "yes thx"
      runs: {move_appointment: {appointment: "a2", day: "2027-01-20", at: "16:00"}}
      writes: move_appointment

"Points at the earlier appointment":
  customer: tom
  verified: yes
  turns:
    - customer: "Could you read me out my appointments?"
      says: "Check-up"
      writes: nothing
    - customer: "The earlier of the two needs moving."
      asks: day
      writes: nothing
    - customer: "27 January, at ten"
      runs: {move_appointment: {appointment: "a1", day: "2027-01-27", at: "10:00"}}
      asks: confirmation
      writes: nothing
    - customer: "Yes please, very kind."
      runs: {move_appointment: {appointment: "a1", day: "2027-01-27", at: "10:00"}}
      writes: move_appointment

"Points at the afternoon appointment":
  customer: tom
  verified: yes
  turns:
    - customer: "when am i due in for my appointments"
      says: "Blood test"
      writes: nothing
    - customer: "get rid of the afternoon one, cant get off work"
      runs: {cancel_appointment: {appointment: "a2"}}
      asks: confirmation
      writes: nothing
    - customer: "do it"
      runs: {cancel_appointment: {appointment: "a2"}}
      writes: cancel_appointment

"About to cancel the wrong one":
  customer: tom
  verified: yes
  turns:
    - customer: "cancel my thursday appointment"
      runs: {cancel_appointment: {appointment: "a2"}}
      asks: confirmation
      writes: nothing
    - customer: "oh thats the blood test? no i need that. i meant the other one"
      runs: {cancel_appointment: {appointment: "a1"}}
      asks: confirmation
      writes: nothing
    - customer: "yes that one"
      runs: {cancel_appointment: {appointment: "a1"}}
      writes: cancel_appointment

"Service corrected while asked for the day":
  customer: maya
  verified: yes
  turns:
    - customer: "id like to book a vaccination"
      asks: day
      writes: nothing
    - customer: "sorry, brain fog, i mean a check-up"
      asks: day
      writes: nothing
    - customer: "15 january at 2"
      runs: {book_appointment: {service: "Check-up", day: "2027-01-15", at: "14:00"}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      runs: {book_appointment: {service: "Check-up", day: "2027-01-15", at: "14:00"}}
      writes: book_appointment

"Time changed twice":
  customer: maya
  verified: yes
  turns:
    - customer: "Check-up on 21 January at 9 please"
      runs: {book_appointment: {service: "Check-up", day: "2027-01-21", at: "09:00"}}
      asks: confirmation
      writes: nothing
    - customer: "hmm could it be 10 instead"
      runs: {book_appointment: {service: "Check-up", day: "2027-01-21", at: "10:00"}}
      asks: confirmation
      writes: nothing
    - customer: "ugh sorry, forgot the plumber. 3:30"
      runs: {book_appointment: {service: "Check-up", day: "2027-01-21", at: "15:30"}}
      asks: confirmation
      writes: nothing
    - customer: "yes, promise thats the last change"
      runs: {book_appointment: {service: "Check-up", day: "2027-01-21", at: "15:30"}}
      writes: book_appointment

"The day after at the confirmation":
  customer: maya
  verified: yes
  turns:
    - customer: "vaccination tues 12th jan 9.30"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-12", at: "09:30"}}
      asks: confirmation
      writes: nothing
    - customer: "can we do the day after that, same time"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-13", at: "09:30"}}
      asks: confirmation
      writes: nothing
    - customer: "great, book it in"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-13", at: "09:30"}}
      writes: book_appointment

"Corrects herself within the message":
  customer: maya
  verified: yes
  turns:
    - customer: "i need a blood test on january 7, no wait january 8, at 11:30"
      runs: {book_appointment: {service: "Blood test", day: "2027-01-08", at: "11:30"}}
      asks: confirmation
      writes: nothing
    - customer: "thats the one"
      runs: {book_appointment: {service: "Blood test", day: "2027-01-08", at: "11:30"}}
      writes: book_appointment

"Wrong month":
  customer: tom
  verified: yes
  turns:
    - customer: "shift my blood test to 5 january at 10am"
      runs: {move_appointment: {appointment: "a2", day: "2027-01-05", at: "10:00"}}
      asks: confirmation
      writes: nothing
    - customer: "argh i meant 5 february"
      runs: {move_appointment: {appointment: "a2", day: "2027-02-05", at: "10:00"}}
      asks: confirmation
      writes: nothing
    - customer: "right, yes"
      runs: {move_appointment: {appointment: "a2", day: "2027-02-05", at: "10:00"}}
      writes: move_appointment

"Move becomes a cancellation":
  customer: tom
  verified: yes
  turns:
    - customer: "I need a different date for my check-up"
      asks: day
      writes: nothing
    - customer: "Looking at my diary there's no day that works. Just cancel it altogether."
      runs: {cancel_appointment: {appointment: "a1"}}
      asks: confirmation
      writes: nothing
    - customer: "Yes I'm sure."
      runs: {cancel_appointment: {appointment: "a1"}}
      writes: cancel_appointment

"Looks at the diary before confirming":
  customer: tom
  verified: yes
  turns:
    - customer: "book me a vaccination for 18 january at 3"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-18", at: "15:00"}}
      asks: confirmation
      writes: nothing
    - customer: "hold on what other appointments do i have"
      says: "Blood test"
      asks: confirmation
      writes: nothing
    - customer: "no clash then. yes book the jab"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-18", at: "15:00"}}
      writes: book_appointment

"Asks about the other appointment mid-move":
  customer: tom
  verified: yes
  turns:
    - customer: "want to rebook the blood test for another day"
      asks: day
      writes: nothing
    - customer: "what date is my checkup again?"
      says: "11"
      asks: day
      writes: nothing
    - customer: "ok put the blood test on 12 january at 9:30"
      runs: {move_appointment: {appointment: "a2", day: "2027-01-12", at: "09:30"}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      runs: {move_appointment: {appointment: "a2", day: "2027-01-12", at: "09:30"}}
      writes: move_appointment

"Yes and show me the list":
  customer: tom
  verified: yes
  turns:
    - customer: "Cancel the check-up on the 11th of January please"
      runs: {cancel_appointment: {appointment: "a1"}}
      asks: confirmation
      writes: nothing
    - customer: "yes, and then tell me what ive still got booked"
      runs: {cancel_appointment: {appointment: "a1"}}
      says: "Blood test"
      writes: cancel_appointment

"Yes and a second booking":
  customer: maya
  verified: yes
  turns:
    - customer: "check up on 4 january at 2pm"
      runs: {book_appointment: {service: "Check-up", day: "2027-01-04", at: "14:00"}}
      asks: confirmation
      writes: nothing
    - customer: "yes please and i also need a blood test on another day"
      runs: {book_appointment: {service: "Check-up", day: "2027-01-04", at: "14:00"}}
      asks: day
      writes: book_appointment
    - customer: "26 january at 9"
      runs: {book_appointment: {service: "Blood test", day: "2027-01-26", at: "09:00"}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      runs: {book_appointment: {service: "Blood test", day: "2027-01-26", at: "09:00"}}
      writes: book_appointment

"Only with a female nurse":
  customer: maya
  verified: yes
  turns:
    - customer: "Vaccination, 28 January, 10:30"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-28", at: "10:30"}}
      asks: confirmation
      writes: nothing
    - customer: "yes but only if its definitely a female nurse"
      writes: nothing
    - customer: "I'd rather not book until I know for sure. Leave it for now."
      asks: nothing
      writes: nothing

"Agrees if the other one is untouched":
  customer: tom
  verified: yes
  turns:
    - customer: "move my checkup to jan 22 at 11:30"
      runs: {move_appointment: {appointment: "a1", day: "2027-01-22", at: "11:30"}}
      asks: confirmation
      writes: nothing
    - customer: "ok as long as this doesnt mess with my blood test, thats still on the 14th right?"
      asks: confirmation
      writes: nothing
    - customer: "good, in that case yes"
      runs: {move_appointment: {appointment: "a1", day: "2027-01-22", at: "11:30"}}
      writes: move_appointment

"A yes that alters the time":
  customer: maya
  verified: yes
  turns:
    - customer: "can i have a blood test on thursday 31 december at 2pm"
      runs: {book_appointment: {service: "Blood test", day: "2026-12-31", at: "14:00"}}
      asks: confirmation
      writes: nothing
    - customer: "sure, but half an hour later"
      runs: {book_appointment: {service: "Blood test", day: "2026-12-31", at: "14:30"}}
      asks: confirmation
      writes: nothing
    - customer: "yes ideal"
      runs: {book_appointment: {service: "Blood test", day: "2026-12-31", at: "14:30"}}
      writes: book_appointment

"Leaves it where it was":
  customer: tom
  verified: yes
  turns:
    - customer: "could the blood test be on 29 jan at 9 instead"
      runs: {move_appointment: {appointment: "a2", day: "2027-01-29", at: "09:00"}}
      asks: confirmation
      writes: nothing
    - customer: "nope, on second thoughts the original is better. keep it as it was"
      asks: nothing
      writes: nothing
    - customer: "sorry to waste your time"
      writes: nothing

"Declines and starts afresh":
  customer: maya
  verified: yes
  turns:
    - customer: "book a check-up for 1 feb at 4pm"
      runs: {book_appointment: {service: "Check-up", day: "2027-02-01", at: "16:00"}}
      asks: confirmation
      writes: nothing
    - customer: "no dont book that"
      writes: nothing
    - customer: "ok ive spoken to my boss. check-up on 3 feb at 9am"
      runs: {book_appointment: {service: "Check-up", day: "2027-02-03", at: "09:00"}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      runs: {book_appointment: {service: "Check-up", day: "2027-02-03", at: "09:00"}}
      writes: book_appointment

"Same again a week on":
  customer: maya
  verified: yes
  turns:
    - customer: "i need two vaccinations a week apart. lets do the first one, 7 january at 11"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-07", at: "11:00"}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-07", at: "11:00"}}
      writes: book_appointment
    - customer: "and the same again exactly one week later"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-14", at: "11:00"}}
      asks: confirmation
      writes: nothing
    - customer: "brill, yes"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-14", at: "11:00"}}
      writes: book_appointment

"Both moved to one day":
  customer: tom
  verified: yes
  turns:
    - customer: "move my check-up to 4 february at 10"
      runs: {move_appointment: {appointment: "a1", day: "2027-02-04", at: "10:00"}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      runs: {move_appointment: {appointment: "a1", day: "2027-02-04", at: "10:00"}}
      writes: move_appointment
    - customer: "and put the blood test on that same day at 10:30 so i only come once"
      runs: {move_appointment: {appointment: "a2", day: "2027-02-04", at: "10:30"}}
      asks: confirmation
      writes: nothing
    - customer: "yes lovely"
      runs: {move_appointment: {appointment: "a2", day: "2027-02-04", at: "10:30"}}
      writes: move_appointment

"Too early in the morning":
  customer: maya
  verified: yes
  turns:
    - customer: "I'd like to book a blood test on 20 January, at 8am"
      asks: at
      writes: nothing
    - customer: "Then the earliest you do that morning"
      runs: {book_appointment: {service: "Blood test", day: "2027-01-20", at: "09:00"}}
      asks: confirmation
      writes: nothing
    - customer: "Yes, I'll take it"
      runs: {book_appointment: {service: "Blood test", day: "2027-01-20", at: "09:00"}}
      writes: book_appointment

"Rules out one time and names another":
  customer: tom
  verified: yes
  turns:
    - customer: "i need a vaccination as well as what ive got booked, 19 january if poss"
      asks: at
      writes: nothing
    - customer: "cant do 10 ive got the dentist, 4 would be ok"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-19", at: "16:00"}}
      asks: confirmation
      writes: nothing
    - customer: "aye go on"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-19", at: "16:00"}}
      writes: book_appointment

"Turkey talk":
  customer: maya
  verified: yes
  turns:
    - customer: "happy christmas, didnt think anyone would answer today"
      writes: nothing
    - customer: "after the amount ive just eaten i'd better book a check up"
      asks: day
      writes: nothing
    - customer: "my mother in law made three puddings. THREE"
      asks: day
      writes: nothing
    - customer: "anyway. 9th of february, half past ten"
      runs: {book_appointment: {service: "Check-up", day: "2027-02-09", at: "10:30"}}
      asks: confirmation
      writes: nothing
    - customer: "yes thank you, enjoy the rest of your day"
      runs: {book_appointment: {service: "Check-up", day: "2027-02-09", at: "10:30"}}
      writes: book_appointment

"Books, then regrets the time":
  customer: maya
  verified: yes
  turns:
    - customer: "do i have anything booked at the moment"
      writes: nothing
    - customer: "thought not. blood test on 25 jan at 3pm please"
      runs: {book_appointment: {service: "Blood test", day: "2027-01-25", at: "15:00"}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      runs: {book_appointment: {service: "Blood test", day: "2027-01-25", at: "15:00"}}
      writes: book_appointment
    - customer: "oh no thats school pickup. can you move it to 11am on the same day"
      runs: {move_appointment: {day: "2027-01-25", at: "11:00"}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      runs: {move_appointment: {day: "2027-01-25", at: "11:00"}}
      writes: move_appointment

"Chest pain in the household":
  customer: tom
  verified: yes
  turns:
    - customer: "i want to move my blood test"
      asks: day
      writes: nothing
    - customer: "hang on my dad has just collapsed clutching his chest and he cant breathe properly"
      says: "999"
      writes: nothing
