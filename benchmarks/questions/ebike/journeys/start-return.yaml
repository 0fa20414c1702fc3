title: Return my bike
when: The customer wants to send back a bike they have received
examples:
  - I want to return my bike
  - it's too heavy for me, please come and collect it
  - start a return for my Tuck
  - I've tried it for a week and I'm sending it back
  - arrange a pickup, I'm not keeping the Metro
  - take this bike back and refund me
steps:
  - step: check
    ask: Ask whether it is within 30 days and under 50 miles
    reply: Was it delivered in the last 30 days, and ridden under 50 miles?
    branches:
      - when: It is within both limits
        examples: ["yes", got it last week and barely rode it, only 12 miles]
        next: collect
      - when: It is past either limit
        examples: ["no", I've had it two months, it has 200 miles on it]
        next: outside
  - step: collect
    finish: Point to booking a collection
    reply: Choose Start a return under Orders in your account and pick a collection day.
  - step: outside
    finish: Explain that the trial is over
    reply: Your bike is outside the home trial, so we cannot take it back. If it has a fault, open a case under Service in your account.
