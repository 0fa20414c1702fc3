meter-faults-and-visits.md > Accuracy testing:
  questions:
    - meter check
    - dodgy meter
    - I reckon my meter is running fast
    - the numbers keep going up with everything unplugged
    - how can I tell if it's counting more than I use
    - can someone impartial look at whether my meter's right
    - how much to get the meter checked
    - do I get the fee back if it turns out to be broken?
    - we were away two weeks and it still clocked up loads of units
    - is there a DIY way to see if the meter's wrong
    - no way a one bed flat uses this much, the meter must be off
    - if the meter turns out fine am I out of pocket?
    - the dial is spinning like mad
  made_from: cfd60186-d500775a

meter-faults-and-visits.md > Chargeable work:
  questions:
    - move meter
    - isolator price
    - new kitchen going in and the meter needs shifting 50cm
    - how much to put the meter a couple of feet higher
    - my sparky wants a cut-off put in before he changes the fuse board
    - what do you charge to add a mains on/off switch
    - we've gone all electric and want the gas meter gone
    - got a heat pump, what's the cost to take the old gas meter out
    - the door has come off the white cupboard outside where the meter is
    - who fixes a cracked meter housing
    - I rent, is the smashed meter cabinet down to my landlord?
    - is it free to have the meter nudged along the wall
    - price list for meter jobs
    - wind ripped the cover off my outside meter, will you replace it
  made_from: f0eb847d-36b8589f

meter-faults-and-visits.md > Appointments:
  questions:
    - visit slots
    - engineer no-show
    - can someone come on a Saturday?
    - I work till 6, do you do evening callouts
    - what's the earliest the technician could turn up
    - what hours is the afternoon window
    - waited in all morning and nobody came
    - do I get compo for being stood up by your fitter
    - need to move next week's visit, will it cost me?
    - how much notice to change the day the guy comes
    - something's come up and the fitter is due in three days
    - do I have to stay home all day for the meter man
    - can they come Tuesday morning
    - is it too late to rebook tomorrow's callout for free
  made_from: fb65f899-7cf511d3
