personal-training.md > Free induction:
  questions:
    - gym orientation
    - beginner walkthrough
    - I've never set foot in a gym before
    - can someone show me the ropes
    - no idea how the leg press works
    - just signed up, do I get an intro session
    - does the welcome session cost anything
    - how long does the orientation take
    - I'm a newbie and the equipment scares me
    - is there an equipment demo for first timers
    - who teaches me to set up the rower when I join
    - what happens in the starter session
  made_from: 56578966-d5c40546

personal-training.md > Training prices:
  questions:
    - PT cost
    - session bundle
    - how much is one on one coaching
    - is it cheaper if I buy 10
    - do my prepaid PT hours run out
    - can my wife and I train with a coach together
    - what's the hourly rate for a trainer
    - bought a block in January, is it still good in September
    - is there a buddy rate for PT
    - how long is a private workout
    - how long do I have to use up my ten sessions
    - me and a friend want to split a trainer
  made_from: 0987fa21-f24697b7

personal-training.md > Your trainer:
  questions:
    - change PT
    - reschedule trainer
    - I don't click with my coach
    - can I pick who trains me
    - can't make my PT tonight, do I still pay
    - how early do I need to rebook a one on one
    - can I bring my own personal trainer
    - I'm a freelance coach, can I train clients at your gym
    - got billed for a PT slot I moved that morning
    - I'd prefer a different instructor for my private workouts
    - where do I select a PT
    - need to push next week's training appointment back
  made_from: f7c8ab76-9de966cd
