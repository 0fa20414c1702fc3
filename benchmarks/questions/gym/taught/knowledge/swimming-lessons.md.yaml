swimming-lessons.md > Courses:
  questions:
    - toddler swim
    - lesson prices
    - I'm 40 and never learned to swim
    - how much to teach my 7 year old to swim
    - can my 6 month old start water classes
    - do you do mommy and me in the pool
    - how long is each swim class
    - how many kids are in a group
    - can non members sign their kids up for swim school
    - what's the youngest you teach
    - my teen can't swim, is there a class for a 14 year old
    - what's the instructor to child ratio
    - cost of learn to swim for grown ups
  made_from: e3a956d8-3e6f1984

swimming-lessons.md > Finding the right level:
  questions:
    - swim evaluation
    - placement test
    - which group should my daughter be in
    - not sure if I count as a beginner swimmer
    - my son can doggy paddle, what stage is that
    - can an instructor watch my kid swim and tell us where to start
    - does the skills check cost anything
    - we're moving from another swim school, which class fits
    - how do you decide what stage a child goes in
    - I can float but not do strokes, which class do I pick
    - how do I get my swimming ability graded
    - don't want to put him in a swim group that's too hard
  made_from: 53230cf5-03d5f5b0

swimming-lessons.md > Missed lessons:
  questions:
    - catch-up lesson
    - lesson refund
    - my kid was sick and skipped swim class
    - do I get money back for a swim lesson we didn't attend
    - we're on vacation next week and will miss swimming
    - can we do another day to replace the one we lost
    - how many catch up swims do we get
    - my daughter missed three swim classes this term
    - forgot about Saturday's swim lesson, is it just lost
    - can I be reimbursed for swim school absences
    - son has an ear infection and can't go to his lesson
    - is there a limit on replacement swim classes
  made_from: cc95383d-6a455a5e
