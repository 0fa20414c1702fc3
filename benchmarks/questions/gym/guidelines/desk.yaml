next-payment:
  title: See my next payment
  when: The customer asks when or how much their own next payment is
  examples:
  - when is my next payment
  - how much will I be charged next month
  - show my upcoming bill
  - what do I owe at the moment
  - has this month's fee been taken yet
  - check the amount due on my account
  counterexamples:
  - can I pay by cash
  reply: Your next payment and anything you owe are shown under Wallet in the Tidewell app.
my-bookings:
  title: See my bookings
  when: The customer wants to see which classes or sessions they are booked on, or their waitlist place
  examples:
  - what classes am I booked on
  - show my bookings
  - did my yoga booking go through
  - where am I on the waitlist
  - what time is my class tomorrow
  - I want to check my schedule for this week
  reply: Open Bookings in the app to see your classes, sessions and waitlist places.
wrong-charge:
  title: Query a charge
  when: The customer believes that we charged them wrongly and wants it put right
  examples:
  - I was charged twice this month
  - there is a charge I don't recognize
  - please refund this no-show fee, I was there
  - you took the wrong amount
  - I want to dispute a payment
  - I was billed after my membership ended
  counterexamples:
  - how much is the no-show fee
  reply: Sorry about that. Choose the charge under Payment history and tap Query, and billing will reply within two days.
change-plan:
  title: Change my membership type
  when: The customer wants to move their own membership to another plan
  examples:
  - upgrade me to Complete
  - I want to downgrade my membership
  - switch me to Off-peak
  - can I change my plan from next month
  - move me from Swim to a plan with the gym
  - I'd like a cheaper plan than the one I have
  counterexamples:
  - what memberships do you offer
  reply: Choose Change plan under Membership in the app. The new plan starts on the 1st.
update-details:
  title: Update my details
  when: The customer wants to change the name, address or contact details on their account
  examples:
  - change my email address
  - I have a new phone number
  - update my home address
  - my name is wrong on my account
  - edit my emergency contact
  - I need to correct my personal details
  reply: You can edit your details under Profile in the app. For a name change, show ID at reception.
complaint:
  title: Make a complaint
  when: The customer wants to complain about a club, its staff or its service
  examples:
  - I want to make a complaint
  - the receptionist was rude to me
  - the changing rooms were filthy today
  - let me speak to a manager
  - I am unhappy with how I was treated
  - I'd like to complain about an instructor
  reply: We are sorry to hear that. Send the club, date and details through Contact us in the app, and the manager will reply within two days.
emergency:
  title: Emergency in a club
  when: Someone is hurt, ill or in danger in a club right now
  examples:
  - someone has collapsed
  - we need a first aider
  - a swimmer is in trouble
  - I've hurt myself and can't get up
  - call an ambulance
  - I have chest pains in the gym
  - there is a fire
  reply: Call 911 now and shout for staff or press the nearest red alarm button.
