changes-and-cancellations.md > Amendments:
  questions:
    - change booking
    - name change
    - can i move my hire to the following week
    - need to pick up at 3pm instead of 10
    - can i swap to a bigger car
    - do you charge for editing a booking
    - will the price change if i shift my dates
    - can i put the booking in my wife's name instead
    - booked it under me but my mate is the one hiring now
    - where do i go to alter my rental
    - our holiday has moved by two days
    - why did it cost more after i changed the day
    - booked a hatchback but now need an suv
  made_from: 5e0d0d8f-3cc707a7

changes-and-cancellations.md > Cancellations:
  questions:
    - cancel booking
    - refund time
    - trip's off, do i get my money back
    - i paid upfront and pickup is next week, can i cancel for free
    - need to call off tomorrow's car, whats the charge
    - why did you keep 45 quid
    - whats the deadline for a full refund
    - havent paid yet, does it cost anything to cancel
    - chose pay at the desk and dont need the car today
    - how long til the money is back on my visa
    - can the refund go to a different card
    - cancelled on monday and still no money
    - prepaid hire starts in 3 days and we cant go
  made_from: 3a788594-534902fa

changes-and-cancellations.md > Failure to collect:
  questions:
    - no show
    - missed pickup
    - what if i just dont turn up
    - never went to get the car, can i have my money back
    - forgot all about my booking last weekend
    - i paid in advance but didnt use the hire
    - why did you keep all my money when i never had the car
    - do i get anything back if i dont show
    - was ill and didnt come or tell you
    - do i need to tell you if im not coming for a prepaid car
    - we took the train instead and forgot to cancel
    - do i lose the lot if i skip the pickup
  made_from: e871850d-6d25275e
