title: Move my visit
when: The customer wants to move their booked tickets to another day or time
examples:
  - I need to move our tickets to Sunday
  - my kid is sick, can you rebook us for next week
  - I picked the wrong date at checkout
  - switch my arrival slot to the afternoon
  - reschedule my visit
  - we can't make Friday any more, put us on another day
steps:
  - step: check
    ask: Ask whether the visit is within 24 hours
    reply: Is your visit within the next 24 hours?
    branches:
      - when: It is within 24 hours
        examples: ["yes", it's today, first thing tomorrow]
        next: soon
      - when: It is later
        examples: ["no", it's next week, not for a few days]
        next: later
  - step: soon
    finish: Explain the late change
    reply: Choose Change date on your booking in My Zoo before closing on the day of your visit. It costs $3 a ticket.
  - step: later
    finish: Point to the free change
    reply: Choose Change date on your booking in My Zoo. Your first change is free.
