card-balance:
  title: Check my card balance
  when: The customer asks what value or pass time is left on their own card
  examples:
  - what is my balance
  - how much is on my card
  - when does my pass run out
  - check my CalderGo balance
  - how many days are left on my pass
  - do I have enough for a ride
  counterexamples:
  - what is the maximum balance on a card
  reply: Sign in to your CalderGo account, or tap your card at a vending machine, to see your value and passes.
trip-history:
  title: See my trip history
  when: The customer wants a record of their own trips or taps
  examples:
  - show my trip history
  - list my recent rides
  - download my travel statement
  - where did I last tap
  - I need a record of my trips
  - what did I spend on fares last month
  reply: Choose your card in your CalderGo account and open Trip History to view or download it.
application-status:
  title: Track my application
  when: The customer asks about their reduced fare or AccessRide application
  examples:
  - has my application been approved
  - where is my Gold card
  - check my reduced fare application
  - any decision on my AccessRide eligibility
  - did you receive my FairWay paperwork
  - what is the status of my application
  counterexamples:
  - who qualifies for reduced fares
  reply: Open Applications in your CalderGo account to see the status and anything we still need.
wrong-charge:
  title: Dispute a fare charge
  when: The customer was charged wrongly and wants it corrected
  examples:
  - I was charged twice
  - the machine took my money
  - I was overcharged for a ride
  - refund this wrong fare
  - I was charged past the daily cap
  - there's a charge I didn't make
  counterexamples:
  - how does fare capping work
  reply: Select the charge in your account and choose Fare Adjustment, or file the form with the machine number. Revenue Services will review it.
where-is-my-ride:
  title: Find my AccessRide vehicle
  when: The customer is waiting for a booked AccessRide pickup and asks where it is
  examples:
  - where is my AccessRide
  - my paratransit pickup is late
  - the van hasn't come
  - how far away is my driver
  - check the ETA of my booked ride
  - I'm still waiting to be picked up
  reply: Open AccessRide, then Today's Trips, in the app to track your vehicle or call dispatch.
complaint:
  title: Make a complaint
  when: The customer wants to complain about an operator or service
  examples:
  - I want to file a complaint
  - the bus driver was rude
  - the bus drove past me
  - report an operator
  - the train was filthy
  - I want to speak to a supervisor
  reply: We are sorry. Send the route, time and vehicle number through Feedback in the app and a supervisor will follow up.
emergency:
  title: Emergency on transit
  when: Someone is hurt or in danger on a vehicle or at a station now
  examples:
  - someone is on the tracks
  - there's a fight on the bus
  - a rider has collapsed
  - I'm being threatened
  - I need the police
  - someone has a weapon
  reply: Call 911 now, and alert the operator or use the emergency intercom. Never enter the trackway.
