title: Send a parcel
when: The customer wants to send a parcel
examples: [send a parcel]
steps:
  - step: who
    ask: Ask who it is for
    collect: recipient
    why: It goes on the label.
    reply: Who is it for?
  - step: gift
    ask: Ask whether it is a gift
    reply: Is it a gift?
    branches:
      - {when: It is a gift, examples: [yes], next: card}
      - {when: It is not, examples: [no], next: speed}
  - step: card
    ask: Ask for the card's words
    collect: card
    optional: yes
    reply: What should the card say?
  - step: speed
    ask: Ask how fast
    reply: Express or standard?
    branches:
      - {when: Express, examples: [express], next: check}
      - {when: Standard, examples: [standard], next: check}
  - step: check
    ask: Check that they are at home
    reply: Will {{ recipient }} be at home?
    branches:
      - {when: At home, examples: [yes], next: send}
      - {when: Away, examples: [no], next: send}
  - step: send
    run: send_parcel
  - step: done
    finish: Thank them
    reply: Thank you.
