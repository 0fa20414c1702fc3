my-appointments:
  examples:
    - my appointments
    - appointment time
    - when am I due in?
    - what time is my appointment tomorrow
    - I forgot which day I'm seeing the doctor
    - do I have anything booked next week
    - can you list my upcoming visits
    - lost the card with my appointment date on it
    - is my checkup on Tuesday or Wednesday?
    - remind me when my next visit is please
  counterexamples:
    - when are you open
    - I've put my appointment in my diary already
    - how long do appointments usually last
  made_from: 17772d3c-4f8fd1d3

move:
  examples:
    - reschedule appointment
    - change time
    - can I move my appointment to Friday
    - Tuesday doesn't work any more, could we do another day?
    - need to push my visit back a week
    - any chance I could come in earlier than my booked slot
    - I've got a meeting that clashes with my checkup so I need a different time
    - swap my morning slot for an afternoon one please
    - can you bring my appointment forward
    - I booked the wrong day, meant Thursday
  counterexamples:
    - thanks for moving my appointment last week
    - no need to change anything, the time is fine
    - has the clinic moved to a new building?
  made_from: 8b760dc4-53052b46

cancel:
  examples:
    - cancel appointment
    - cancel booking
    - please cancel my visit on Monday
    - I feel better now so don't need to see the doctor any more
    - can you take me off tomorrow's list
    - I won't be coming, give my slot to someone else
    - how do I call off my checkup
    - scrap my 3pm please
    - I booked by mistake and don't want it
    - I've left the area so won't need my appointment
  counterexamples:
    - don't cancel it, I'm still coming
    - my train was cancelled last time I came
    - is there a fee for cancellations in general?
  made_from: 8744b3c2-7fa02f05

emergency:
  examples:
    - chest pain
    - can't breathe
    - my husband has collapsed and won't wake up
    - I cut my hand and the bleeding won't stop
    - mum's face is drooping and her speech is slurred
    - my son ate peanuts and his throat is swelling, what do I do
    - I think I'm having a heart attack
    - my daughter is having a seizure help
    - I've taken too many pills
    - my baby's gone floppy and her lips are blue
  counterexamples:
    - it's not an emergency, just a quick question
    - I was in A&E last year but I'm fine now
    - I need to update my emergency contact
  made_from: 41beb227-60d65f88

booking:
  examples:
    - book appointment
    - new booking
    - can I see a doctor this week
    - any slots free tomorrow morning?
    - I'd like to book a checkup
    - I've had a cough for two weeks and want someone to look at it
    - could you fit me in on Thursday
    - the doctor told me to come back in a month and I haven't booked yet
    - need to see the GP about my knee
    - what's your earliest available appointment
  counterexamples:
    - my appointment went well, thanks
    - I don't need to book anything right now
    - do I need to bring anything to my appointment
  made_from: 0ba14fe1-d7287459
