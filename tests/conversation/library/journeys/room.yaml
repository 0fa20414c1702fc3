title: Book a room
when: The customer wants to book a study room
examples: [book a study room, I need a room for my group, reserve a meeting room]
steps:
  - step: day
    ask: Ask for the day
    collect: day
    reply: Which day?
  - step: people
    ask: Ask how many are coming
    collect: people
    reply: How many people?
  - step: purpose
    ask: Ask what it is for
    collect: purpose
    optional: yes
    reply: What is it for?
  - step: book
    run: book_room
    outcomes: {full: other-day}
  - step: more
    ask: Offer another booking
    reply: "Noted{% if purpose %}: {{ purpose }}{% endif %}. Another room?"
    branches:
      - when: Yes, another
        examples: [yes, one more]
        next: day
      - when: No more
        examples: [no, that is all]
        next: done
  - step: done
    finish: Say goodbye
    reply: Enjoy your study.
  - step: other-day
    ask: Ask for another day
    collect: day
    reply: "{{ refusal }} Which other day?"
    next: book
