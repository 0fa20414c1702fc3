resend-tickets:
  examples:
    - resend tickets
    - lost e-tickets
    - can you email me my tickets again?
    - I paid last night but nothing ever landed in my inbox
    - accidentally deleted the message with our QR codes
    - we're at the gate and I can't find my booking on my phone
    - any chance of another copy of our passes for Saturday
    - checked spam and still no tickets
    - the ticket pdf won't open, could you send it over one more time
    - got a new phone and the barcodes for tomorrow are gone
  counterexamples:
    - found my tickets in the spam folder, all good
    - if I buy online do the tickets come by email?
    - can I show my tickets on my phone or must I print them
  made_from: e20eb5bf-e6bfc5c9

membership-expiry:
  examples:
    - membership status
    - my pass expiry
    - is my Wild Card still valid?
    - when does our family membership run out
    - can't remember if I renewed this year, can you check
    - am I still a member
    - we joined sometime last spring and I'm not sure we're still covered
    - how many months have I got left on my annual pass
    - the gate scanner said my membership had lapsed but I thought it ran till June
    - can you look up my renewal date
  counterexamples:
    - how long does a membership last if I buy one
    - just renewed our pass for another year, kids are thrilled
    - what do members get discounts on
  made_from: a4d3ca9e-f9c5045e

update-contact-details:
  examples:
    - update address
    - change email
    - I've got a new cell number, can you put it on my account
    - we moved house last month and you still have the old place
    - my email is misspelled on my profile
    - how do I edit my contact details
    - please switch my account from my work email to my gmail
    - your mail keeps going to my previous apartment
    - the phone number you have for me is disconnected
    - need to fix the zip code on my account
  counterexamples:
    - what's the zoo's address
    - is there a phone number I can call you on
    - I already updated my email myself, worked fine
  made_from: 489b42c5-2c7c2200

gift-card-balance:
  examples:
    - giftcard balance
    - remaining voucher value
    - how much is left on my gift card?
    - can you check if there's any money on this zoo voucher
    - used my gift card at the cafe and no idea what remains
    - found an old gift card in a drawer, not sure if it's been spent
    - grandma gave us a zoo card and didn't say how much is on it
    - do I have enough on my gift card for two tickets
    - where can I see the funds on my gift certificate
    - I think my gift card still has about 20 bucks, can you confirm
  counterexamples:
    - what amounts do gift cards come in
    - do your gift cards expire
    - spent the last of my gift card on a plush penguin, love it
  made_from: fdade272-178d0c09

get-receipt:
  examples:
    - donation receipt
    - need invoice
    - can I get a receipt for the tickets I bought last week
    - my accountant wants proof of what I gave you in December
    - I donated $200 and never got anything for my taxes
    - need proof of payment for camp for my FSA claim
    - could you email an itemized bill for our party
    - work won't reimburse me without paperwork showing I paid
    - lost the receipt for my membership, can I have a copy
    - please send a tax acknowledgment letter for my contribution
  counterexamples:
    - are donations tax deductible
    - got the receipt, thanks
    - how do I make a donation
  made_from: 8187109b-b19867cb

refund-status:
  examples:
    - refund status
    - missing refund
    - where's my money? you said I'd get it back two weeks ago
    - cancelled with Flexi on the 4th and nothing's hit my card
    - has my refund been processed yet
    - still waiting to be paid back for the day you closed
    - got an email confirming a refund but my bank shows nothing
    - the keeper called off our session and the promised $140 never came
    - can you chase up the camp refund you approved
    - any idea when the money you owe me will land
  counterexamples:
    - are day tickets refundable
    - refund came through today, thanks
    - would I get my money back if you closed for a storm
  made_from: b40a048b-943763b3

camp-waitlist:
  examples:
    - waitlist position
    - camp waitlist
    - what number is my daughter on the list for July camp
    - has a spot opened up for my son yet
    - we got waitlisted for spring break camp and haven't heard anything
    - how many kids are ahead of Mia for week 3
    - any movement on the camp queue? I signed my twins up in April
    - is my kid still on the waiting list
    - need to sort childcare, how close is Leo to getting a camp place
    - can you check if we've moved up for zoo camp
  counterexamples:
    - does camp have a waitlist when it fills up
    - my son got off the waitlist, he's so excited
    - what ages is camp for
  made_from: 14085397-a435ebb3

cancel-encounter:
  examples:
    - cancel encounter
    - cancel penguins
    - please cancel our Giraffe Breakfast on the 12th
    - we can't make the red panda close-up anymore
    - I booked Meet the Penguins and need to call it off
    - how do I get out of the animal experience I reserved
    - trip fell through so we won't need our keeper session
    - take us off Saturday's giraffe thing please
    - my daughter's changed her mind about meeting the penguins, drop the booking
    - want to scrap my encounter reservation and get my money back
  counterexamples:
    - what's the cancellation policy on encounters, before I book
    - no need to cancel after all, we'll make the giraffe breakfast
    - do keepers ever call off the encounters
  made_from: e9ab725e-eaf7fcbb

move-visit:
  examples:
    - change date
    - reschedule tickets
    - can you move our Saturday tickets to Sunday
    - I booked the wrong day by accident
    - we've got the 10am slot but need to come at 1 instead
    - kid's sick, can we push tomorrow's visit to next week
    - please switch my booking to June 14
    - something came up on the day we booked and we'd like to come later in the month
    - it's going to pour on Friday, swap us to Monday?
    - need an earlier arrival time on the tickets I bought
  counterexamples:
    - if I buy tickets now could I change the date later
    - already moved our tickets online, see you Sunday
    - what time slots are on sale for next weekend
  made_from: beedc540-5c50c5ca

replace-member-card:
  examples:
    - replacement card
    - lost membercard
    - I can't find my Wild Card anywhere, can I get a new one
    - wallet got stolen with my zoo pass in it
    - my membership card snapped in half
    - the dog chewed up my annual pass
    - barcode on my member card is so worn it won't scan
    - how do I get my membership card reissued
    - my Wild Card went through the wash
    - could you print me another member card, mine's gone missing
  counterexamples:
    - found my membership card under the car seat, never mind
    - can I lend my Wild Card to a friend
    - do new members get a physical card
  made_from: fcb0b1df-f5101e30
