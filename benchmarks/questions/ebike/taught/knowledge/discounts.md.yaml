discounts.md > Everyday discounts:
  questions:
    - student discount
    - military pricing
    - I'm a firefighter, do I get anything off a bike
    - any deal for educators? I teach high school
    - paramedic here, is there a special price
    - my wife and I each want a Metro, cheaper if we get both at once?
    - can I stack the college deal with the two bike offer
    - do I have to prove I'm in the Army to get the $100 off
    - already used my teacher discount in March, can I use it again
    - how much do cops save on an ebike
    - can I use two promos on one purchase
    - is there a bundle price for a pair
    - I'm at university and money's tight, any break on a Tuck
    - how often can I claim the first responder offer
  made_from: 714cc581-8184d851

discounts.md > Local rebates:
  questions:
    - ebike voucher
    - government incentive
    - do you take the Denver e-bike rebate
    - my city gave me a certificate toward an electric bike, where do I redeem it
    - can I use my council voucher in your store
    - bought last week and my voucher just came through, can you refund the difference
    - should I wait for my city subsidy to be approved before ordering
    - my utility pays money back after purchase, do you file that for me
    - do I pay the whole price up front with a mail in rebate
    - who sends in the rebate paperwork
    - can you apply a city incentive retroactively
    - I won the municipal ebike lottery, what now
    - forgot to hand over my voucher when I paid
    - will you knock my state's send-away rebate off at checkout
  made_from: 522ba941-f452a11e

discounts.md > Refer a rider:
  questions:
    - referral bonus
    - invite friends
    - what do I get if my coworker buys one because of me
    - how much does my brother save with my link
    - my buddy ordered with my code and I haven't got my reward
    - when does the 75 bucks show up
    - is there a cap on how many people I can recommend
    - I've already referred 10 people this year, will the next one count
    - can I cash out my Fern Credit
    - does my referral balance run out
    - earned credit three years ago, still good?
    - can you send my reward to PayPal
    - my neighbor sent me her link and I've never bought from you, what's it worth
    - my friend already owns a Fernwheel, does my link work on his second
  made_from: b0f52cea-c134cd3e
