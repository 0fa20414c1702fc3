my-balance:
  title: Check my account balance
  when: The customer asks what they owe on their own account
  examples:
  - how much do I owe
  - what is my balance
  - is there anything outstanding
  - show my latest invoice
  - did my payment go through
  - is my account paid up
  reply: Your balance and invoices are under Billing in MyHarrowmere.
prescription-status:
  title: Track my prescription
  when: The customer asks whether medication they ordered is ready or sent
  examples:
  - is my prescription ready
  - where is my dog's medication
  - has my repeat been approved
  - can I collect the tablets yet
  - my order hasn't arrived
  - check my medication order
  counterexamples:
  - how much is a written prescription
  reply: Open Prescriptions in MyHarrowmere to see whether your order is authorised, ready or posted.
test-results:
  title: Get my pet's results
  when: The customer asks for the results of their pet's tests
  examples:
  - are the blood results back
  - I'd like my cat's test results
  - any news on the biopsy
  - what did the x-ray show
  - has the lab reported yet
  - I'm waiting for my dog's results
  reply: Results appear under your pet's Records in MyHarrowmere once the vet has reviewed them. You can request a call there too.
vaccine-due:
  title: Check when my pet is due
  when: The customer asks about their own pet's vaccination record or due dates
  examples:
  - when is my dog's booster due
  - is my cat up to date with vaccinations
  - show my pet's vaccination record
  - when was her last jab
  - is he overdue for anything
  - check my rabbit's vaccine dates
  counterexamples:
  - how much is a booster
  reply: Choose your pet in MyHarrowmere and open Reminders to see past vaccinations and due dates.
inpatient-update:
  title: Ask how my pet is doing
  when: The customer wants news of a pet who is with us for surgery, treatment or boarding
  examples:
  - how is my dog doing
  - is my cat out of surgery
  - I'd like an update on my pet
  - how did the operation go
  - is she ready to come home
  - has he settled in at the kennels
  reply: Call the practice or Lodge caring for your pet and ask for the duty nurse, who will give you an update.
claim-status:
  title: Track my insurance claim
  when: The customer asks about the progress of a claim we are handling for them
  examples:
  - have you sent my insurance claim
  - where is my claim up to
  - has my insurer paid you
  - my insurer says they have no paperwork
  - check my claim status
  - any update on my direct claim
  counterexamples:
  - do you do direct claims
  reply: Open Billing, then Claims, in MyHarrowmere to see when we sent it and any reply.
emergency:
  title: My pet needs urgent help
  when: The customer's pet is seriously ill or injured now
  examples:
  - my dog has collapsed
  - my cat was hit by a car
  - he's eaten something poisonous
  - she can't breathe properly
  - my pet is having a seizure
  - the bleeding won't stop
  - I need a vet right now
  reply: Telephone your Home Practice now, day or night, and the duty team will tell you where to come.
