resend-tickets:
  title: Resend my tickets
  when: The customer wants the tickets they already bought sent to them again
  examples:
    - can you send my tickets again
    - I paid last night but no email ever came
    - deleted the message with our QR codes by accident
    - we're at the gate and I can't find my tickets
    - resend booking confirmation please
    - where do I download the passes I bought
    - the ticket attachment won't open, I need another copy
  reply: Open My Zoo, choose Bookings and tap Resend tickets. Gate staff can also find them with your name and payment card.
membership-expiry:
  title: See when my membership ends
  when: The customer asks whether their own membership is still active or when it ends
  examples:
    - when does my membership run out
    - is my Wild Card still valid
    - check the expiry date on our family pass
    - I can't remember if we renewed this year
    - how many months have I got left as a member
    - will my annual pass still be active on June 10
    - what's my renewal date
  counterexamples:
    - how long does a membership last
    - what does a family membership cost
  reply: Your status and end date are shown in My Zoo under Wild Card.
update-contact-details:
  title: Update my contact details
  when: The customer wants to change the address, email or phone number on their account
  examples:
    - we've moved, please update our address
    - change the email on my account
    - I have a new cell number
    - you have my zip code wrong
    - send your mail to my new apartment from now on
    - need to swap my work email for my personal one
  reply: You can edit your address, email and phone number in My Zoo under Profile.
gift-card-balance:
  title: Check my gift card balance
  when: The customer asks how much is left on a gift card they hold
  examples:
    - how much is left on my gift card
    - gift card balance
    - my aunt gave me a zoo card and I don't know what's on it
    - can you check if I've used up my voucher
    - I spent some of my gift card in the shop, what remains
    - look up the amount on card 6034 1188
  counterexamples:
    - do gift cards expire
  reply: Enter the card number and PIN in My Zoo under Gift cards to see the balance.
get-receipt:
  title: Get my receipt
  when: The customer wants a receipt for a payment or donation they made
  examples:
    - I need a receipt for my booking
    - send me the tax letter for my donation
    - can I get an invoice for what we paid on Tuesday
    - my employer wants proof I paid for camp
    - where can I print my payment history
    - lost the receipt for my membership, need a copy
    - my accountant is asking for a statement of what I gave last year
  reply: Receipts and donation letters can be downloaded in My Zoo under Payments.
refund-status:
  title: Check on my refund
  when: The customer asks what has happened to a refund they are already owed
  examples:
    - where is my refund
    - you cancelled our penguin session and the money hasn't come back
    - has my refund been sent yet
    - still waiting on the $94 you promised
    - check the refund on booking Z48213
    - nothing on my bank statement since I cancelled last week
  counterexamples:
    - do you give refunds if it rains
  reply: Open the booking in My Zoo to see when the refund was issued and which card it went to.
camp-waitlist:
  title: Check my camp waitlist place
  when: The customer asks where their own child stands on a camp waitlist
  examples:
    - where is my daughter on the camp waitlist
    - has a spot opened up for my son yet
    - how many kids are ahead of us for the July week
    - did we get into zoo camp
    - check our waiting list position
    - I put the twins on standby for camp, any news
  reply: Your child's position is in My Zoo under Camps. We will email you as soon as a place is offered.
