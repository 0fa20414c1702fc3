classes.md > Booking:
  questions:
    - spin class
    - class prices
    - what group workouts do you offer
    - how do I reserve a spot in yoga
    - can I sign up for a session two weeks from now
    - do I pay extra for Pilates
    - I'm on Complete, is spinning free for me
    - do you do water fitness
    - how early do reservations open
    - what's the drop in rate for circuit training
    - I'm on the basic plan and want to try a bike session
    - is there anything like bootcamp
  made_from: 69dfce84-76a53994

classes.md > Full classes:
  questions:
    - waiting list
    - class sold out
    - no spots left in spin tonight
    - yoga is fully booked, what can I do
    - will you let me know if someone drops out
    - can I go on standby for Pilates
    - how do I find out if a space frees up
    - the session I want is always packed and I can't reserve
    - is there a queue for booked up sessions
    - do I get an SMS when I'm off the wait list
    - all the bikes are taken for the 6pm
    - app says zero spaces for aqua
  made_from: f674b0b3-1a69878a

classes.md > Canceling and arriving late:
  questions:
    - missed class
    - running late
    - I can't make yoga tonight, will I be charged
    - why was I billed five bucks for skipping spin
    - what's the cutoff to drop a booking
    - stuck in traffic, will be 10 minutes late for Pilates
    - the instructor wouldn't let me in after it started
    - is there a grace period for latecomers
    - my session's in an hour and I need to pull out
    - I overslept and didn't turn up to circuits
    - can I still join if I'm 3 mins behind
    - is there a penalty for not showing up
  made_from: ba2b55f5-13d0aff1

classes.md > Equipment:
  questions:
    - yoga mat
    - class gear
    - do I need to bring my own mat
    - are dumbbells supplied for circuits
    - I don't own any yoga stuff
    - forgot my mat at home
    - do you have props to borrow
    - should I buy equipment before my first Pilates session
    - are there yoga bricks in the studio
    - do I have to bring hand weights
    - is kit supplied for group workouts
    - do you lend out something to lie on for floor exercises
  made_from: 80742f64-2177d91e
