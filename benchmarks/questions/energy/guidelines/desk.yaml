my-balance:
  title: Check my balance
  when: The customer asks what their own account balance is
  examples:
  - what is my balance
  - how much do I owe
  - am I in credit
  - show my account balance
  - is my account in debt
  - tell me what is outstanding
  counterexamples:
  - what does CR mean on a statement
  reply: Your current balance is on the Home screen of the Fernhollow app.
next-payment:
  title: See my next payment
  when: The customer asks when or how much their own next payment is
  examples:
  - when is my next payment
  - how much is my next Direct Debit
  - what date will you collect from me
  - show my upcoming payment
  - what am I paying this month
  - when is my bill due
  reply: Open Payments in the app to see the date and amount of your next payment.
my-tariff:
  title: See my tariff
  when: The customer asks which tariff they are on, their own rates or their end date
  examples:
  - which tariff am I on
  - when does my fix end
  - what is my unit rate
  - show my contract details
  - what standing charge am I paying
  - am I on a variable tariff
  counterexamples:
  - what tariffs do you offer
  reply: Your tariff, rates and end date are under Account, then My Tariff, in the app.
refund-status:
  title: Track my refund
  when: The customer asks about a refund they have already requested
  examples:
  - where is my refund
  - my refund hasn't arrived
  - has my refund been approved
  - check my refund request
  - I'm still waiting for my credit to be paid
  - any update on my money back
  counterexamples:
  - how do credit refunds work
  reply: Open Payments, then Refunds, to see whether it has been approved and sent.
dispute-bill:
  title: Dispute my bill
  when: The customer thinks their own bill is wrong and wants it reviewed
  examples:
  - my bill is wrong
  - I've been overcharged
  - please review my latest statement
  - I want to dispute this bill
  - you've billed me twice
  - my bill is far too high this month
  reply: Open the statement in the app and choose Query, adding a photograph of your meter. Our billing team will review it.
complaint:
  title: Make a complaint
  when: The customer wants to raise a complaint about our service
  examples:
  - I want to make a complaint
  - your adviser was rude
  - escalate this to a manager
  - I am very unhappy with your service
  - log a formal complaint
  - nobody has called me back and I've had enough
  reply: We are sorry. Email resolutions@fernhollow.example with your account number and we will open a case.
gas-emergency:
  title: Gas emergency now
  when: The customer has a suspected gas leak or carbon monoxide at home now
  examples:
  - I can smell gas
  - I think there's a gas leak
  - my carbon monoxide alarm is going off
  - the gas meter is hissing
  - we've hit a gas pipe
  - gas is escaping in my kitchen
  reply: Go outside and call 0800 111 999 now. Do not use switches or flames.
