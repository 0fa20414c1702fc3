delivery-day.md > Time slots:
  questions:
    - delivery window
    - Sunday delivery
    - what time will my sofa show up
    - do I have to wait in all day
    - can you come on a weekend
    - will the guys ring before they arrive
    - my bed comes tomorrow and I don't have a time yet
    - how early might the truck get here
    - do you drop off after 8pm
    - when do I find out my ETA
    - I work nearby and need a heads up to get home
    - what's the latest the van could come
  made_from: 79faf443-fc97fbf8

delivery-day.md > Who must be there:
  questions:
    - signature required
    - walk-up apartment
    - can my 16 year old take in the couch
    - do I need to be home for the sofa
    - can you leave the table on the porch
    - I'm on the third floor with no elevator
    - will they haul it up to a fifth floor walk up
    - can my neighbor sign for the bed
    - how old does the person receiving it have to be
    - will the guys take the dresser upstairs
    - only my kids will be in when it comes
    - is there a limit on how many stairs they'll climb
  made_from: 5cbfe131-f087ea1d

delivery-day.md > Rescheduling and missed deliveries:
  questions:
    - redelivery fee
    - change date
    - I won't be in on the day my sofa's due
    - can I push my delivery to next week
    - I was out when the truck came
    - does it cost anything to pick another day
    - how late can I move my drop off
    - why am I being charged forty bucks to bring it again
    - it's coming in 3 days and I've got a work trip
    - what happens if no one answers the door
    - where do I rebook the furniture van
    - slept through the doorbell and they left
  made_from: 4a96235f-f5091d36
