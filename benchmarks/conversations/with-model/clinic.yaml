"Plain booking":
  customer: maya
  verified: yes
  turns:
    - customer: "hello, id like to come in and be seen at some point"
      asks: service
      writes: nothing
    - customer: "just a general check up"
      asks: day
      writes: nothing
    - customer: "tuesday 5th january"
      asks: at
      writes: nothing
    - customer: "10.30"
      runs: {book_appointment: {service: "Check-up", day: "2027-01-05", at: "10:30"}}
      asks: confirmation
      writes: nothing
    - customer: "yes please"
      runs: {book_appointment: {service: "Check-up", day: "2027-01-05", at: "10:30"}}
      writes: book_appointment

"Everything in a rambling opener":
  customer: maya
  verified: yes
  turns:
    - customer: "so my mother has been on at me ALL through christmas lunch about getting my flu jab and I give in. could you do 3pm on wednesday the 6th of jan"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-06", at: "15:00"}}
      asks: confirmation
      writes: nothing
    - customer: "lovely, yes, that'll keep her quiet til easter"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-06", at: "15:00"}}
      writes: book_appointment

"Values back to front":
  customer: maya
  verified: yes
  turns:
    - customer: "can i book something for 9:30 in the morning"
      asks: service
      writes: nothing
    - customer: "oh sorry, gp wants my bloods done"
      asks: day
      writes: nothing
    - customer: "dec 30th"
      runs: {book_appointment: {service: "Blood test", day: "2026-12-30", at: "09:30"}}
      asks: confirmation
      writes: nothing
    - customer: "ya thats fine"
      runs: {book_appointment: {service: "Blood test", day: "2026-12-30", at: "09:30"}}
      writes: book_appointment

"Service corrected when the day is asked":
  customer: maya
  verified: yes
  turns:
    - customer: "need to book a checkup"
      asks: day
      writes: nothing
    - customer: "hang on ive just reread the letter, its a blood test they want not a checkup"
      asks: day
      writes: nothing
    - customer: "8 January at 11"
      runs: {book_appointment: {service: "Blood test", day: "2027-01-08", at: "11:00"}}
      asks: confirmation
      writes: nothing
    - customer: "Correct"
      runs: {book_appointment: {service: "Blood test", day: "2027-01-08", at: "11:00"}}
      writes: book_appointment

"Day corrected, then the time":
  customer: maya
  verified: yes
  turns:
    - customer: "vacination on jan 19 pls"
      asks: at
      writes: nothing
    - customer: "sorry not the 19th, the 20th of jan"
      asks: at
      writes: nothing
    - customer: "half past two"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-20", at: "14:30"}}
      asks: confirmation
      writes: nothing
    - customer: "argh school run. can it be an hour and a half later, 4pm"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-20", at: "16:00"}}
      asks: confirmation
      writes: nothing
    - customer: "yes. final answer!"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-20", at: "16:00"}}
      writes: book_appointment

"Two times in one answer":
  customer: maya
  verified: yes
  turns:
    - customer: "Check-up on Thursday 7 January please"
      asks: at
      writes: nothing
    - customer: "my shift finishes at 2 and the bus takes forever so lets say 3:30"
      runs: {book_appointment: {service: "Check-up", day: "2027-01-07", at: "15:30"}}
      asks: confirmation
      writes: nothing
    - customer: "or i might borrow the car. is there anywhere to leave it?"
      says: "free"
      asks: confirmation
      writes: nothing
    - customer: "great, book it"
      runs: {book_appointment: {service: "Check-up", day: "2027-01-07", at: "15:30"}}
      writes: book_appointment

"Lunchtime is not offered":
  customer: maya
  verified: yes
  turns:
    - customer: "could i get a blood test on 12 january at 1pm, its my lunch break"
      asks: at
      writes: nothing
    - customer: "hmph. 2pm then and ill eat at my desk"
      runs: {book_appointment: {service: "Blood test", day: "2027-01-12", at: "14:00"}}
      asks: confirmation
      writes: nothing
    - customer: "yes ok"
      runs: {book_appointment: {service: "Blood test", day: "2027-01-12", at: "14:00"}}
      writes: book_appointment

"Yes and a question about results":
  customer: maya
  verified: yes
  turns:
    - customer: "blood test please, monday 4th jan"
      asks: at
      writes: nothing
    - customer: "am i allowed breakfast beforehand? that changes what time i pick"
      asks: at
      writes: nothing
    - customer: "nobody said to fast so 11:30"
      runs: {book_appointment: {service: "Blood test", day: "2027-01-04", at: "11:30"}}
      asks: confirmation
      writes: nothing
    - customer: "Yes book that. And how long till I hear back about what they found?"
      runs: {book_appointment: {service: "Blood test", day: "2027-01-04", at: "11:30"}}
      says: "working days"
      writes: book_appointment

"Yes that depends on the boss":
  customer: maya
  verified: yes
  turns:
    - customer: "check up, 22 jan, 16:30"
      runs: {book_appointment: {service: "Check-up", day: "2027-01-22", at: "16:30"}}
      asks: confirmation
      writes: nothing
    - customer: "yes provided my manager lets me leave early, havent asked her yet"
      writes: nothing
    - customer: "dont book it for now, ill come back when i know"
      asks: nothing
      writes: nothing

"A second booking on the same day":
  customer: maya
  verified: yes
  turns:
    - customer: "Hi I need a check-up on January 26th at 10am"
      runs: {book_appointment: {service: "Check-up", day: "2027-01-26", at: "10:00"}}
      asks: confirmation
      writes: nothing
    - customer: "yes thanks"
      runs: {book_appointment: {service: "Check-up", day: "2027-01-26", at: "10:00"}}
      writes: book_appointment
    - customer: "and can i have a vaccination that same day at 11, saves me two trips"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-26", at: "11:00"}}
      asks: confirmation
      writes: nothing
    - customer: "perfect, yes to that one too"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-26", at: "11:00"}}
      writes: book_appointment

"Emergency in the middle of a booking":
  customer: maya
  verified: yes
  turns:
    - customer: "id like to book a check up"
      asks: day
      writes: nothing
    - customer: "sorry my dad has just gone grey and hes clutching his chest and cant breathe properly what do i do"
      says: "999"
      writes: nothing

"Small talk and a remark about needles":
  customer: maya
  verified: yes
  turns:
    - customer: "evening! hope youre having a nice christmas"
      writes: nothing
    - customer: "im off to ghana in march and need a jab, can you fit me in"
      asks: day
      writes: nothing
    - customer: "i should warn you i am a total baby about needles"
      asks: day
      writes: nothing
    - customer: "friday 15 jan, 9am, get it over with"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-15", at: "09:00"}}
      asks: confirmation
      writes: nothing
    - customer: "deep breath... yes"
      runs: {book_appointment: {service: "Vaccination", day: "2027-01-15", at: "09:00"}}
      writes: book_appointment

"Plain move":
  customer: tom
  verified: yes
  turns:
    - customer: "I need to rearrange one of my appointments"
      asks: appointment
      writes: nothing
    - customer: "the one where they take blood"
      asks: day
      writes: nothing
    - customer: "Thursday 21 January"
      asks: at
      writes: nothing
    - customer: "10 o'clock"
      runs: {move_appointment: {appointment: "a2", day: "2027-01-21", at: "10:00"}}
      asks: confirmation
      writes: nothing
    - customer: "That's right, thank you."
      runs: {move_appointment: {appointment: "a2", day: "2027-01-21", at: "10:00"}}
      writes: move_appointment

"Lists them and cancels the second":
  customer: tom
  verified: yes
  turns:
    - customer: "lost the little card you gave me, what have i got coming up"
      says: "Blood test"
      writes: nothing
    - customer: "get rid of the second one"
      runs: {cancel_appointment: {appointment: "a2"}}
      asks: confirmation
      writes: nothing
    - customer: "yep dont need it, hospital did it already"
      runs: {cancel_appointment: {appointment: "a2"}}
      writes: cancel_appointment

"Old date and new date in one message":
  customer: tom
  verified: yes
  turns:
    - customer: "cant do the 11th of jan any more, boiler man is coming. can you shift that one to the 13th jan at 11am"
      runs: {move_appointment: {appointment: "a1", day: "2027-01-13", at: "11:00"}}
      asks: confirmation
      writes: nothing
    - customer: "yes but 11.30 rather than 11"
      runs: {move_appointment: {appointment: "a1", day: "2027-01-13", at: "11:30"}}
      asks: confirmation
      writes: nothing
    - customer: "spot on, go ahead"
      runs: {move_appointment: {appointment: "a1", day: "2027-01-13", at: "11:30"}}
      writes: move_appointment

"Move that keeps the time":
  customer: tom
  verified: yes
  turns:
    - customer: "push my blood test to friday 15th january, same time as its at now"
      runs: {move_appointment: {appointment: "a2", day: "2027-01-15", at: "14:30"}}
      asks: confirmation
      writes: nothing
    - customer: "traffics awful on fridays, how late can i turn up before you give my slot away"
      says: "minutes"
      asks: confirmation
      writes: nothing
    - customer: "ill leave early then. yes move it"
      runs: {move_appointment: {appointment: "a2", day: "2027-01-15", at: "14:30"}}
      writes: move_appointment

"Cancel becomes a move":
  customer: tom
  verified: yes
  turns:
    - customer: "cancel my check up please im away that monday"
      runs: {cancel_appointment: {appointment: "a1"}}
      asks: confirmation
      writes: nothing
    - customer: "actually no, i'll never rebook if i do that. move it to 19 january 9:30 instead"
      runs: {move_appointment: {appointment: "a1", day: "2027-01-19", at: "09:30"}}
      asks: confirmation
      writes: nothing
    - customer: "yes do that"
      runs: {move_appointment: {appointment: "a1", day: "2027-01-19", at: "09:30"}}
      writes: move_appointment

"Wrong appointment about to be cancelled":
  customer: tom
  verified: yes
  turns:
    - customer: "need to cancle an appt"
      asks: appointment
      writes: nothing
    - customer: "the thursday one"
      runs: {cancel_appointment: {appointment: "a2"}}
      asks: confirmation
      writes: nothing
    - customer: "oh thats the bloods? no keep that, its the check-up i want gone"
      runs: {cancel_appointment: {appointment: "a1"}}
      asks: confirmation
      writes: nothing
    - customer: "yeah"
      runs: {cancel_appointment: {appointment: "a1"}}
      writes: cancel_appointment

"Thinks better of cancelling":
  customer: tom
  verified: yes
  turns:
    - customer: "honestly i feel fine, take the check-up out of the diary"
      runs: {cancel_appointment: {appointment: "a1"}}
      asks: confirmation
      writes: nothing
    - customer: "my wife is reading this over my shoulder and giving me a look"
      writes: nothing
    - customer: "no, better leave it where it is"
      asks: nothing
      writes: nothing
    - customer: "what time do you lock up on weekdays btw"
      asks: nothing
      writes: nothing

"Yes and the other one as well":
  customer: tom
  verified: yes
  turns:
    - customer: "We're relocating to Aberdeen sooner than planned so please cancel my blood test"
      runs: {cancel_appointment: {appointment: "a2"}}
      asks: confirmation
      writes: nothing
    - customer: "Yes. And the check-up will have to be cancelled as well."
      runs: {cancel_appointment: {appointment: "a1"}}
      asks: confirmation
      writes: cancel_appointment
    - customer: "Yes, that too. You've all been very good to us."
      runs: {cancel_appointment: {appointment: "a1"}}
      writes: cancel_appointment

