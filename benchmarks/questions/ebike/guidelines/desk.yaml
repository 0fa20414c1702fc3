track-order:
  title: Track my order
  when: The customer asks where their own order is or when it will arrive
  examples:
    - where is my bike
    - has order FW20931 shipped
    - I need my tracking number
    - ordered a Metro ten days ago and heard nothing
    - what day is my delivery coming
    - any update on my preorder
    - the basket I bought still hasn't turned up
  counterexamples:
    - how long does shipping usually take
    - do you deliver to Hawaii
  reply: Open Orders in your Fernwheel account to see the tracking link and latest delivery date.
change-delivery-address:
  title: Change my delivery address
  when: The customer wants an order they have placed sent to a different address
  examples:
    - send my bike to my office instead
    - I typed the wrong house number on my order
    - change my shipping address
    - I'm moving before the bike arrives, can you redirect it
    - forgot to put my apartment number
    - my order is going to my old place
  reply: Choose Edit address under Orders in your account. If it has already shipped, use Redirect on the tracking page.
financing-balance:
  title: See my financing balance
  when: The customer asks what they still owe or when their own next installment is due
  examples:
    - how much do I still owe on my bike
    - when is my next installment
    - show my Spoke Pay balance
    - how many payments have I got left
    - did this month's payment go through
    - I want the payoff amount on my loan
  counterexamples:
    - can I buy a bike in monthly payments
  reply: Your balance, past payments and next due date are under Spoke Pay in your account.
get-invoice:
  title: Get my invoice
  when: The customer wants the invoice or proof of purchase for their own order
  examples:
    - send me my invoice
    - my insurer wants proof I bought the bike
    - I need a copy of the receipt for my rebate form
    - where do I download the bill for my Haul
    - can I have a PDF showing the tax I paid
    - lost my purchase paperwork
  reply: Open the order in your account and choose Download invoice.
repair-status:
  title: Check my repair or claim
  when: The customer asks about the progress of a repair or warranty claim they have already opened
  examples:
    - is my bike ready to pick up from the shop
    - has my warranty claim been approved
    - any news on case 7714
    - I sent photos of the motor last week, what's happening
    - you've had my bike for two weeks, how much longer
    - did the part for my repair come in
  counterexamples:
    - what does the warranty cover
  reply: Open Service in your account to see the status of your case and the mechanic's latest note.
credit-balance:
  title: See my Fern Credit
  when: The customer asks how much store credit they have or whether their own referral reward has arrived
  examples:
    - how much credit do I have
    - my brother used my link, did I get the reward
    - check my Fern Credit
    - how many of my referrals have paid out
    - is there any store credit left on my account
    - I don't see my $75 for referring a coworker
  reply: Your balance and any pending referrals are under Fern Credit in your account.
transfer-ownership:
  title: Transfer my bike to a new owner
  when: The customer wants their registered bike moved to another person's account
  examples:
    - I sold my bike, take it off my account
    - move my Metro to my daughter's login
    - transfer ownership
    - the buyer says the bike is still linked to me
    - I'm giving my Tuck to a friend and need it in his name
    - please deregister my bike so the new owner can add it
  reply: In the app, open My bike, choose Transfer and enter the new owner's email.
