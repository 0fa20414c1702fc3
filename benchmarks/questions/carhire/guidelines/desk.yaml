find-reservation:
  title: Look up my reservation
  when: The customer wants the details or status of their own reservation
  examples:
  - show my reservation
  - what is my booking reference
  - is my booking confirmed
  - what time is my pickup
  - which car group did I book
  - I never got my confirmation
  reply: Sign in to Manage Reservation to see your details and resend your confirmation.
deposit-status:
  title: Track my deposit
  when: The customer asks whether their own deposit has been released
  examples:
  - where is my deposit
  - has my deposit been released
  - I haven't had my deposit back
  - the hold is still on my card
  - check the status of my pre-authorisation
  - please release my deposit
  counterexamples:
  - how much is the deposit for an SUV
  reply: Open the rental under Past Rentals to see the release date and a reference to give your bank.
points-balance:
  title: Check my points
  when: The customer asks about their own Larkspan Circle balance or status
  examples:
  - how many points do I have
  - check my Circle balance
  - am I Gold yet
  - when do my points expire
  - show my rewards
  - do I have enough points for a free day
  counterexamples:
  - how do I earn points
  reply: Your points, their expiry date and your status are under Circle in the app.
query-charge:
  title: Query a charge
  when: The customer wants a charge on their own rental explained or reversed
  examples:
  - what is this charge on my card
  - I've been overcharged
  - you charged me for fuel but the tank was full
  - I was billed twice
  - my final invoice is wrong
  - I want to dispute a fee
  reply: Open the invoice under Past Rentals and choose Query a charge. We will reply within three working days.
add-extra:
  title: Add something to my reservation
  when: The customer wants an extra or a driver added to an existing reservation
  examples:
  - add a child seat to my booking
  - I want to add a second driver
  - put a sat nav on my reservation
  - add Shield Plus to my rental next week
  - I forgot to select roof bars
  - can you add an extra to my booking
  counterexamples:
  - how much is a child seat
  reply: Choose Extras in Manage Reservation to add it before collection.
complaint:
  title: Make a complaint
  when: The customer wants to complain about a branch, staff or vehicle
  examples:
  - I want to complain
  - the counter staff were rude
  - the car was dirty when I got it
  - I need to speak to a manager
  - raise a formal complaint
  - the service at the branch was terrible
  reply: We are sorry. Send your agreement number and what happened through Feedback in the app, and a manager will reply.
broken-down:
  title: I have broken down
  when: The customer's hire vehicle has broken down and they need help now
  examples:
  - I've broken down
  - the car won't start
  - send roadside assistance
  - I'm stuck on the hard shoulder
  - I have a flat tyre and need help
  - the engine has cut out
  reply: Get to a safe place and call Larkspan Assist on 0808 157 0365. If you are in danger, call 999.
