admission-prices.md > Day tickets:
  questions:
    - entry fee
    - ticket cost
    - how much is it to get in
    - what's the total for 2 grown ups and a 7 year old
    - do I pay for my 18 month old
    - I'm 70, is there a pensioner rate
    - does my 14 year old count as a kid
    - is it cheaper on the website than at the door
    - can we just show up and buy there or might you be sold out
    - booked the 10:30 slot, do we have to be there on the dot
    - is there a time limit once we're inside
    - my daughter just turned three, does she need a ticket now
    - are babies free
    - what do walk-ups pay
    - if I pick a morning time can we hang around all day
    - taking my retired parents, they're 67 and 72, what will it run me
  made_from: 75ad02c6-32c0a9ed

admission-prices.md > Concessions:
  questions:
    - student discount
    - military rate
    - food stamps
    - I'm in college, do I get anything off
    - my husband is active duty Navy
    - I used to be in the Marines, any deal for vets?
    - what proof do I show for the army discount
    - we get SNAP, how much would it be for me and 3 kids
    - anything for low income families on benefits
    - can I get the EBT price on the website
    - there's six of us and one EBT card, does it cover everyone
    - can I stack a coupon on top of my university discount
    - what is Zoo for All
    - promo code won't work along with my veteran price
    - will my campus card knock a few bucks off
  made_from: 333daf37-f7955fa9

admission-prices.md > Ways to pay:
  questions:
    - Apple Pay
    - payment methods
    - do you take cash
    - is amex ok
    - I only have dollar bills on me
    - can I tap with Google Pay
    - which credit cards work there
    - my son's bringing a twenty for spending money, can he use it
    - where's the machine that turns cash into a card
    - does the reverse ATM charge anything
    - I've got $12 left on the card from your machine, will it work at Walmart
    - i don't have a bank account, how do I buy stuff there
    - should I hit the ATM before we come
    - what happens to leftover money on the prepaid card when I go home
  made_from: c80eabfa-517bf5e4

admission-prices.md > Leaving and coming back:
  questions:
    - re-entry policy
    - in and out privileges
    - can we pop out for lunch and get back in
    - left the diaper bag in the car and we're already inside
    - my toddler needs a nap at the hotel, do we pay again this afternoon
    - do I need a wristband or something to get back inside
    - how late can we come back if we step out
    - can I run to my car during the night event and be let in again
    - where do I get my hand stamped
    - we want to do the morning, go to McDonald's, then see the rest
    - once you walk out is that it for the day?
    - are there pass outs at the after dark lights show
    - we stepped out and final entry time has passed, can we still get back in
  made_from: 685c2b1a-d4467102
