track-order:
  examples:
    - track order
    - delivery status
    - where's my bike?
    - ordered a Metro ten days ago and haven't heard a thing
    - has my Haul shipped yet
    - tracking hasn't moved since Tuesday
    - any ETA on order 48213
    - it was supposed to come yesterday and nobody showed
    - can you send me the tracking number for my basket
    - will the Tuck I bought get here before Friday
  counterexamples:
    - how long does shipping usually take if I order
    - my bike arrived this morning, looks great
    - do you deliver to Hawaii
  made_from: 2d4e891a-588d6312

change-delivery-address:
  examples:
    - redirect delivery
    - wrong address
    - can you send my order to my office instead
    - I typed the wrong house number at checkout
    - we're moving before the bike gets here, can it go to the new place
    - just noticed my order is headed to my old apartment
    - need to change where my Metro gets delivered
    - PayPal filled in my parents' address on the order by mistake
    - I won't be home so please ship it to my sister's
    - forgot the unit number on the order I placed today
  counterexamples:
    - can you ship to a PO box
    - double checked the address on my order and it's right
    - what's the address of your Denver studio
  made_from: 9458d1e7-2abb4ef9

financing-balance:
  examples:
    - remaining balance
    - next installment
    - how much do I still owe on my bike
    - when's my next Spoke Pay payment coming out
    - how many payments have I got left
    - what's my payoff amount as of today
    - lost track of which day my monthly bill is due
    - am I close to having the Haul paid off
    - not sure if I have anything due this month on my plan
    - can you check what's outstanding on my financing
  counterexamples:
    - do you offer monthly payment plans
    - made my final payment today, feels good
    - what's the interest rate on the 24 month option
  made_from: 152c23ca-e995e0ff

get-invoice:
  examples:
    - invoice copy
    - need receipt
    - can you email me proof of purchase for my Metro
    - my insurer wants a document showing what I paid for the bike
    - never got a receipt after ordering
    - the rebate program is asking for an itemized invoice
    - where do I download the bill for order 51877
    - I deleted the email with my sales receipt
    - need something showing the date and price of my Tuck for expenses
    - could you resend my invoice as a pdf
  counterexamples:
    - does a second owner need proof of purchase for the warranty
    - got the invoice, thank you
    - do your prices include sales tax
  made_from: b33020e8-fa77cbdf

repair-status:
  examples:
    - claim status
    - repair update
    - any news on my warranty claim?
    - my bike's been at the partner shop for two weeks and I've heard nothing
    - has my battery replacement been approved yet
    - sent photos of the cracked frame last Monday, still waiting
    - when will my Metro be fixed, dropped it off on the 3rd
    - following up on case 7742 about the motor
    - did the part for my repair come in
    - is my bike ready to collect from service
  counterexamples:
    - how do I start a warranty claim
    - got my bike back from repair and it runs great
    - is the motor covered under warranty
  made_from: 8306a68a-0c762bb6

credit-balance:
  examples:
    - credit balance
    - my referrals
    - how much Fern Credit do I have?
    - did I get the $75 for referring my brother yet
    - my coworker bought with my link two months ago and I see nothing
    - can you check if there's any store credit on my account
    - have I got enough credit saved up for a basket
    - referred three friends and only one reward is showing
    - has my referral bonus posted
    - spent some of my credit last month, what's left
  counterexamples:
    - how does the referral program work
    - my $75 reward showed up, thanks
    - does Fern Credit ever expire
  made_from: bed2cb31-d811582a

transfer-ownership:
  examples:
    - transfer ownership
    - reassign bike
    - I sold my Metro, can you move it to the buyer's account
    - gave my Tuck to my daughter and it's still registered to me
    - how do I put my bike in my husband's name
    - the guy who bought my Haul can't add it in the app because it's tied to me
    - please switch my bike's registration over to my roommate
    - bought it as a gift but it's under my login, needs to be on hers
    - handing my ebike to its new owner tomorrow and he needs it on his profile
    - take the bike off my account and link it to my dad's
  counterexamples:
    - does the warranty carry over to a second owner
    - might sell my Metro one day, they seem to hold their value
    - the transfer worked, buyer can see the bike now
  made_from: 7509de81-cfd5e8b3

cancel-order:
  examples:
    - cancel order
    - cancel preorder
    - I ordered a Tuck this morning and changed my mind
    - please stop my order before it ships
    - accidentally checked out twice, kill one of them
    - tired of waiting for the Haul, I want out and my deposit back
    - can you call off order 50392
    - don't send the bike, I can't afford it after all
    - found something else locally so I no longer want the Metro that's on its way
    - is it too late to cancel the basket I bought yesterday
  counterexamples:
    - if I preorder, is the deposit refundable
    - don't cancel anything, I'm happy to wait
    - cancelled my gym membership now that I ride every day
  made_from: 4c1653c4-0f6a5c92

report-stolen:
  examples:
    - stolen bike
    - report theft
    - someone took my Metro from outside work
    - came out of the store and my lock was cut and the bike gone
    - my Haul got nicked last night, what do I do
    - garage was broken into and they got my ebike
    - Beacon shows my bike moving across town and it's not me riding
    - I need to tell you my Tuck's been stolen
    - a guy just rode off on my Fernwheel
    - my bike vanished from the rack at the station, already called the police
  counterexamples:
    - what happens if my bike ever gets stolen
    - thought my bike was stolen but my son had borrowed it
    - lots of thefts around here, which lock should I use
  made_from: 0b59ed9e-57854662

start-return:
  examples:
    - return bike
    - start return
    - I'd like to send my Metro back
    - got the Tuck last week and it's just not for me
    - the Haul is way too heavy, please come collect it
    - how do I return the bike that arrived Monday
    - I'm on day 20 of the trial and I don't want to keep it
    - can you arrange a pickup and refund for my ebike
    - rode it twice and regret buying it, take it back
    - bought it for my wife and she hates it, we want to give it back
  counterexamples:
    - what's your return policy in case I don't like it
    - thought about returning it but I'm keeping the bike
    - can I return an unopened helmet
  made_from: 519d89e1-8074c295
