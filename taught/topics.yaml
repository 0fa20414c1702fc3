close-account:
  examples:
    - cancel service
    - close account
    - I'm done with Larkline, shut it all down
    - how do I quit you guys
    - I want to end my phone service
    - moving overseas for good so I won't need you anymore
    - found a better deal and I'm leaving
    - please terminate my account at the end of the month
    - can you disconnect me permanently
    - I don't want to be a customer any more
  counterexamples:
    - my brother left Larkline last year but I'm staying
    - I nearly cancelled once, glad I didn't
    - I had to cancel my dinner plans tonight
  made_from: ea2787f1-b0ea7903

account-fraud:
  examples:
    - account hacked
    - unauthorized login
    - I think somebody's been in my account
    - got an alert about a sign in that wasn't me
    - my password was changed and I didn't do it
    - there's an email on my profile that isn't mine
    - my ex has got into my Larkline login
    - I gave my details to a scammer and now they're in my account
    - has someone taken over my account? my settings are all different
    - a stranger is logged in as me, help
  counterexamples:
    - I logged in from my new laptop, so that alert was just me
    - my friend's Instagram got hacked last week
    - my wife uses my login with my permission
  made_from: 64d6d67e-0dff3714

explain-bill:
  examples:
    - explain bill
    - bill breakdown
    - why is my bill higher this month
    - what am I being charged for
    - can you walk me through my latest statement
    - my bill jumped by almost thirty bucks
    - it's usually 40 and this time it's more
    - what's on this month's bill
    - how come the total is different from last time
    - show me the charges on my statement
  counterexamples:
    - my bill looks fine this month
    - my electric bill has gone through the roof
    - I already read through my statement, all clear
  made_from: 4dca38d7-e9d8814c

balance:
  examples:
    - my balance
    - amount due
    - how much do I owe
    - what's outstanding on my account
    - am I all paid up
    - can you check my balance
    - not sure if I still owe you anything
    - what's the total I need to pay right now
    - how far behind am I
    - do I have anything left to pay
  counterexamples:
    - I paid off my balance yesterday, feels good
    - I owe you one, thanks
    - my bank balance is looking sad after Christmas
  made_from: 8d39a673-18dca211

wallet-balance:
  examples:
    - wallet balance
    - credit left
    - how much is in my wallet
    - what's my prepaid credit at
    - do I have any airtime left
    - can you check my stored credit
    - I've lost track of what's in my Larkline wallet
    - is there still money in my wallet
    - how much credit have I got to play with
    - topped up earlier, what does my wallet show now
  counterexamples:
    - I left my wallet at the restaurant
    - the wallet feature is really handy
    - my credit score went up this year
  made_from: 61d67c3f-d09246e9

send-credit:
  examples:
    - send credit
    - transfer airtime
    - can I give some of my credit to my sister
    - move $10 from my wallet to another number
    - my son's out of credit and I want to give him some of mine
    - I'd like to share my balance with a friend
    - pass twenty bucks to my mom's phone
    - how do I gift credit to someone
    - I owe my roommate, can I pay him from my Larkline wallet
    - shoot 5 dollars over to my wife's line
  counterexamples:
    - my dad sent me some credit yesterday, sweet of him
    - my friend got the credit I sent, thanks
    - I have to give you credit, that was quick
  made_from: a6859eaa-4be5fd27

dispute-charge:
  examples:
    - wrong charge
    - dispute fee
    - I've been overcharged
    - there's a roaming call on my bill I never made
    - I want that data charge refunded
    - you billed me twice for the same thing
    - can you take this charge off, it's not mine
    - I don't agree with the $20 on my statement
    - my bill has a mistake on it
    - I'd like to contest a charge
  counterexamples:
    - I thought that charge was wrong but it was me after all
    - my phone won't be charged until I get home
    - thanks for refunding that fee last month
  made_from: 025a122c-90d33b7b

lost-phone:
  examples:
    - stolen phone
    - block SIM
    - I've lost my phone
    - someone snatched my iPhone on the subway
    - can you bar my line right now
    - left my cell in a taxi and it's gone
    - my daughter's phone went missing at school
    - please stop anyone using my number, I got mugged
    - can't find my handset anywhere, freeze it
    - my bag was taken with my phone inside
  counterexamples:
    - thought I'd lost my phone but it was in my coat
    - my coworker on another network had her phone stolen
    - sorry, I lost my train of thought
  made_from: b97973df-234125e3

replacement-sim:
  examples:
    - new SIM
    - replacement SIM
    - my SIM card snapped
    - can I get another SIM with the same number
    - where do I pick up a fresh SIM
    - my SIM is damaged and needs swapping
    - the dog chewed my SIM card
    - could you send me a new SIM
    - my line's already blocked, now I need a new card for it
    - the chip on my SIM is all scratched up
  counterexamples:
    - my new SIM arrived and works great
    - I've had the same SIM for ten years
    - my kid plays The Sims all day
  made_from: a20cd9af-e0173b46

returns-policy:
  examples:
    - return policy
    - refund times
    - how many days do you give for returns
    - do you do exchanges
    - is there a restocking fee
    - how long do refunds usually take
    - if I buy a phone and don't like it can it go back
    - do returns need the original box
    - who pays postage on returns
    - would a refund go back to my card
  counterexamples:
    - my refund came through, thanks
    - I return from vacation on Monday
    - your returns process was painless last time
  made_from: d105f762-f7d7fd9d

warranty:
  examples:
    - screen repair
    - phone insurance
    - is my phone still under warranty
    - I dropped my phone and the screen shattered
    - how much for a new battery
    - does the guarantee cover water damage
    - my speaker died after six months
    - can I insure my new iPhone
    - where do I get my handset fixed
    - what's the deductible on a claim
  counterexamples:
    - the shop fixed my screen really fast, thanks
    - my car insurance went up again
    - I'm out repairing my fence today
  made_from: 11e849d9-dd204e34

invoices:
  examples:
    - tax invoice
    - receipt copy
    - I need proof of purchase for my phone
    - can I get an invoice in my company's name
    - my accountant wants paperwork for the router I bought
    - lost the receipt for my handset
    - the tax ID on my invoice is wrong
    - where do I download a receipt
    - I have to expense this purchase at work
    - can you send a VAT invoice for my order
  counterexamples:
    - got the receipt, thanks
    - I finally finished my taxes
    - no need for an invoice, it's a personal purchase
  made_from: 35ff629e-9fca4983

roaming:
  examples:
    - roaming cost
    - international calls
    - will my phone work in Italy
    - I'm flying to Mexico next week
    - how much is it to ring India
    - do I need to switch anything on before going overseas
    - are texts to the UK extra
    - can I use my data on a cruise
    - what's the daily fee for traveling abroad
    - how do I dial a number in Germany
  counterexamples:
    - just got back from Spain, had a lovely time
    - I never travel abroad
    - my cousin in Canada says hi
  made_from: 5b57abe4-69b5a37f

payments:
  examples:
    - pay bill
    - top up
    - where do I make a payment
    - when is my bill due
    - do you take PayPal
    - how do I add money to my wallet
    - can I set up autopay
    - can I pay cash in a store
    - my card expired and I need to pay with a new one
    - can I get a bit more time to pay
  counterexamples:
    - just paid my bill, all good
    - I topped up this morning without any trouble
    - it pays to shop around, I guess
  made_from: 66d244da-fae4ca05

plan-rules:
  examples:
    - minimum term
    - overage price
    - am I locked into a contract
    - what happens if I go over my data
    - is there a fee for switching plans
    - does unused data roll over
    - how much is an extra gig
    - if I upgraded mid month how would it be billed
    - are you allowed to downgrade whenever you like
    - when would a plan change take effect
  counterexamples:
    - I love not having a contract
    - my work contract ends in June
    - we had a change of plans for the weekend
  made_from: b9f1e1cb-a87df11f

switching-carrier:
  examples:
    - port number
    - eSIM setup
    - can I bring my Verizon number over
    - how do I unlock my phone for another network
    - where do I get a transfer PIN
    - does my iPhone 13 support eSIM with you
    - how long does a number transfer take
    - got a new phone and my esim is on the old one
    - is the handset I bought from you carrier locked
    - I'm with AT&T and don't want to lose my number
  counterexamples:
    - my number came over without a hitch, thanks
    - I unlock my phone with my face
    - we're moving house next week
  made_from: 0de19a5f-2178ab96

coverage:
  examples:
    - coverage map
    - slow internet
    - do you have 5G in my area
    - how do I turn on wifi calling
    - videos keep buffering on mobile data
    - is reception any good in rural Vermont
    - does 5G cost extra
    - what speeds should I expect
    - my data has been crawling all week
    - can I make calls over my home wifi
  counterexamples:
    - the 5G here is really fast, love it
    - it's been a slow day at work
    - I watched the news coverage last night
  made_from: 5e176747-1c7d7e6a

sim-help:
  examples:
    - activate SIM
    - PUK code
    - my SIM just arrived, how do I get it going
    - what size SIM does my iPhone take
    - typed the wrong PIN three times and now my SIM's locked
    - do I need nano or micro
    - where do I enter the number on my new SIM
    - my phone is asking for a PUK
    - the card you sent looks too big for the tray
    - how do I get past the SIM locked screen
  counterexamples:
    - activated my SIM earlier, all working
    - the SIM fit perfectly
    - I locked myself out of my house today
  made_from: c5f2f0cf-6941ebf6

current-plan:
  examples:
    - my plan
    - data usage
    - what plan am I on
    - how many gigs have I used
    - how much data do I have left
    - can't remember which package I signed up for
    - am I close to my limit this month
    - show me the usage on each of my lines
    - am I on Basic or Premium
    - I've been streaming a lot and wonder where my data's at
  counterexamples:
    - I'm happy with my plan
    - I hardly use any data these days
    - my plan for tonight is pizza
  made_from: b45a75ba-db332886

compare-plans:
  examples:
    - plan prices
    - available plans
    - what plans do you offer
    - how much is unlimited
    - what's your cheapest package
    - can I see a list of your tariffs
    - what do I get on Premium and what does it cost
    - just comparing monthly prices
    - do you have anything with 50 gigs
    - what's the difference between your plans
  counterexamples:
    - your prices seem fair to me
    - I have no plans this weekend
    - my friend likes her Larkline plan
  made_from: e39c59cd-5a6e95bc

add-line:
  examples:
    - add line
    - second number
    - can I put my daughter on my account
    - I need an extra line for work
    - my son's getting his first phone and needs a number
    - want to add my husband to my bill
    - how do I get one more line
    - we'd like a third phone on the account
    - can you set up another number for me
    - my mom is moving in and I want her on my account
  counterexamples:
    - one line is plenty for me
    - I added my son last year and it's been great
    - I'm waiting in another line at the grocery store
  made_from: ac70bb8a-51155074

no-signal:
  examples:
    - no signal
    - no service
    - my phone says SOS only
    - I've got zero bars
    - can't make or receive any calls
    - my phone won't connect to the network
    - it's been stuck on searching all morning
    - why does it say emergency calls only
    - lost all reception an hour ago
    - not registered on network, what do I do
  counterexamples:
    - my signal's back now, all good
    - I get full bars everywhere
    - the traffic signal on my street is out
  made_from: b0f38e3a-ea1d6714

plan-change:
  examples:
    - change plan
    - upgrade data
    - put me on unlimited
    - I want to switch to a cheaper plan
    - can you move me to Premium
    - I keep running out and need a bigger package
    - I'm paying for way more gigs than I use, drop me down
    - time for a different tariff
    - switch my son's line to Basic
    - 10 gigs just isn't enough for me anymore
  counterexamples:
    - I changed my plan last month and I'm happy with it
    - I don't want to switch plans
    - change of plan, we're staying home tonight
  made_from: 8e78f21d-a1450060

return-device:
  examples:
    - return phone
    - start return
    - I want to send my router back
    - bought a phone last week and don't want it
    - can I return the earbuds I got from you
    - this handset's too big, I'd like to give it back for a refund
    - need a return number for my order
    - changed my mind about the charger I bought
    - the case I ordered doesn't fit and I want it gone
    - please take back the iPhone I just got
  counterexamples:
    - I was going to return the phone but I've decided to keep it
    - the router I bought works great
    - I need to return my mom's call
  made_from: cbae62cf-6aed4230
