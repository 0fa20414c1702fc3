title: Book an appointment
when: The patient wants a new appointment
examples:
  - I'd like to book an appointment
  - can I see a doctor this week
  - I need a check-up
  - book me a blood test on Monday morning
  - have you got a slot for a vaccination
  - can you fit me in tomorrow at 3
  - book a check-up for Friday
  - could I come in next week
  - I want to see the nurse
  - make me an appointment on the 12th at 11am
steps:
  - step: service
    ask: Ask what the appointment is for
    collect: service
    reply: What is it for?

  - step: day
    ask: Ask for the day
    collect: day
    reply: Which day suits you?

  - step: time
    ask: Ask for the time
    collect: at
    reply: What time would you like?

  - step: book
    run: book_appointment
    outcomes: {no_times: other-day, taken: other-time}

  - step: done
    finish: Say when to arrive
    reply: Please arrive five minutes early.

  - step: other-day
    say: Explain why that day will not do
    reply: "{{ refusal }}"
    next: day

  - step: other-time
    say: Offer the free times
    reply: "{{ refusal }}"
    next: time
