title: Book an AccessRide trip
when: The customer wants to reserve a paratransit trip
examples:
- book an AccessRide trip
- I need a paratransit ride on Tuesday
- schedule a pickup for me
- reserve the van for my appointment
- set up a ride to the clinic
- I want to make an AccessRide reservation
steps:
- step: check
  ask: Ask whether they are certified
  reply: Are you already certified for AccessRide?
  branches:
  - when: They are certified
    examples:
    - 'yes'
    - I have my ID
    next: certified
  - when: They are not certified
    examples:
    - 'no'
    - not yet
    next: uncertified
- step: certified
  finish: Point to the app
  reply: Choose AccessRide, then New Trip, in the app, one to seven days before you travel.
- step: uncertified
  finish: Point to the application
  reply: You need to be certified first. Start under Applications in your account.
