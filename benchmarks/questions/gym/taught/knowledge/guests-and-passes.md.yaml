guests-and-passes.md > Visiting without a membership:
  questions:
    - drop in
    - one-off swim
    - I'm in town for a day and want a workout
    - how much just to do some laps once
    - can non members use the pool
    - do you do pay as you go
    - can I buy a ticket on the website
    - can I just walk in and pay at the desk
    - what's a single visit cost
    - I don't want to join, just lift today
    - does the daily ticket cover swimming too
    - staying at a hotel nearby and need somewhere to train tomorrow
  made_from: 63f9ab4c-14b40aa5

guests-and-passes.md > Free trial:
  questions:
    - free taster
    - test drive
    - can I check the place out before I commit
    - I live locally and want to see if I like it
    - how long does the tryout last
    - do I have to give my Visa to try it
    - I had a freebie last year, can I get another
    - can I spread my 3 free days over a month
    - I'm from out of town, do I qualify for the tryout
    - will I get auto billed after trying it
    - any way to sample the gym for nothing
    - do the complimentary days have to be back to back
  made_from: af17d34e-896d63fe

guests-and-passes.md > Bringing a guest:
  questions:
    - plus one
    - buddy pass
    - can I bring a friend along
    - my sister is visiting and wants to train with me
    - how many people can I invite a month
    - can my pal use my invite if I'm not there
    - does my visitor have to fill in any forms
    - I didn't use last month's invites, do they roll over
    - which plan lets me take someone with me
    - my boyfriend will show up an hour after me, is that ok
    - can I save up friend passes for the holidays
    - I'm on Complete, can my mom come with me
  made_from: 752b2c3f-96e16307
