my-balance:
  title: Check my balance
  when: The customer asks what they owe or when their own rent is due
  examples:
  - what is my balance
  - how much do I owe
  - when is my rent due
  - am I behind on payments
  - did my payment post
  - show my next bill
  counterexamples:
  - what payment methods do you accept
  reply: Your balance and next due date are under Billing in MesaKey.
gate-code:
  title: Get my gate code
  when: The customer has forgotten their gate code or wants a new one
  examples:
  - I forgot my gate code
  - what is my access code
  - reset my gate PIN
  - send me my code
  - I want a new gate code
  - remind me of the number for the keypad
  counterexamples:
  - what hours is the gate open
  reply: Open Access in MesaKey to view or reset your gate code.
claim-status:
  title: Track my claim
  when: The customer asks about a SafeKeep claim they already filed
  examples:
  - what is the status of my claim
  - has my claim been approved
  - the adjuster hasn't called me
  - when will my claim be paid
  - did you get my Proof of Loss
  - any update on my SafeKeep claim
  counterexamples:
  - how do I file a claim
  reply: Open SafeKeep, then Claims, in MesaKey to see its progress and your adjuster's number.
update-details:
  title: Update my details
  when: The customer wants to change the contact details on their account
  examples:
  - change my mailing address
  - I have a new phone number
  - update my email
  - change my alternate contact
  - my name is misspelled on the account
  - edit my contact information
  reply: You can change your details and alternate contact under Profile in MesaKey.
report-fault:
  title: Report a maintenance problem
  when: The customer reports something broken at their unit or facility
  examples:
  - my unit door is jammed
  - the hallway light is out
  - the elevator is broken
  - I need a repair at my unit
  - the air conditioning isn't working
  - report a maintenance problem
  reply: Choose Maintenance in MesaKey and add a photograph. The facility manager will respond within one business day.
parcel-status:
  title: Check for my delivery
  when: The customer asks whether a shipment for them has arrived
  examples:
  - has my package arrived
  - did you sign for a delivery for me
  - are there any parcels waiting for me
  - was my shipment put in my unit
  - check for my FedEx delivery
  - where is my parcel
  reply: Every parcel that we sign for is listed under Deliveries in MesaKey, with its location.
complaint:
  title: Make a complaint
  when: The customer wants to complain about staff or service
  examples:
  - I want to file a complaint
  - the manager was rude
  - I'm unhappy with this facility
  - let me talk to a supervisor
  - your customer service is terrible
  - I want to escalate this
  reply: We are sorry. Send the details through Contact Us in MesaKey and the district manager will call you.
