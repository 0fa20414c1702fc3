# Model-written conversations, written without sight of the demo's examples or of the code.

# Changing plans
Thumbs on a bumpy bus:
  customer: c1001
  verified: yes
  turns:
    - customer: hi can i chnage my plna
      asks: plan
    - customer: premuim
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
      writes: nothing
    - customer: yse
      writes: change_plan

A grandfather types in capitals:
  customer: c1001
  verified: yes
  turns:
    - customer: MY GRANDDAUGHTER SAYS I AM ON THE WRONG PLAN AND SHOULD SWITCH TO A BIGGER ONE
      asks: plan
    - customer: THE ONE THAT NEVER RUNS OUT
      runs: {change_plan: {plan: Unlimited Pro}}
      says: $80
      asks: confirmation
    - customer: THAT IS FINE THANK YOU
      writes: change_plan

A house move comes before the request:
  customer: c1001
  verified: yes
  turns:
    - customer: So we moved house on the 3rd and the cable people have cancelled on us twice now, which means I've been doing all my work calls off my phone at the kitchen table. They're saying another six weeks. Anyway, could you bump me up to Unlimited Pro?
      runs: {change_plan: {plan: Unlimited Pro}}
      asks: confirmation
      writes: nothing
    - customer: sounds good to me
      writes: change_plan

Both the old plan and the new are named:
  customer: c1002
  verified: yes
  turns:
    - customer: take the 0102 number from Premium down to Basic
      runs: {change_plan: {plan: Basic 10GB, line: "+12025550102"}}
      says: $40
      asks: confirmation
    - customer: Confirmed.
      writes: change_plan

The unwanted plan is named first:
  customer: c1001
  verified: yes
  turns:
    - customer: I'm ready to upgrade my plan
      asks: plan
    - customer: not unlimited, that's overkill. the 50 gig
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
    - customer: go for it
      writes: change_plan

The middle plan and then a change of heart:
  customer: c1001
  verified: yes
  turns:
    - customer: swap my plan for another one pls
      asks: plan
    - customer: middle one
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
    - customer: eh for twenty more I might as well get the unlimited
      runs: {change_plan: {plan: Unlimited Pro}}
      asks: confirmation
      writes: nothing
    - customer: yup that's the one
      writes: change_plan

A line is picked by the plan it is on:
  customer: c1002
  verified: yes
  turns:
    - customer: One of our phones needs to go onto Unlimited Pro
      asks: line
    - customer: whichever one has the 10GB right now
      runs: {change_plan: {plan: Unlimited Pro, line: "+12025550103"}}
      asks: confirmation
    - customer: Please proceed
      writes: change_plan

Plan and line arrive in one answer:
  customer: c1002
  verified: yes
  turns:
    - customer: need to do a plan change
      asks: plan
    - customer: premium, on the one ending 03
      runs: {change_plan: {plan: Premium 50GB, line: "+12025550103"}}
      asks: confirmation
    - customer: 👍
      writes: change_plan

A yes that depends on the price staying put:
  customer: c1001
  verified: yes
  turns:
    - customer: sign me up for premium 50gb
      asks: confirmation
    - customer: ok as long as you keep it at 40 a month
      writes: nothing
    - customer: then forget it
      writes: nothing
      asks: nothing

A spouse has to be consulted:
  customer: c1001
  verified: yes
  turns:
    - customer: Could I be moved to the eighty dollar plan?
      runs: {change_plan: {plan: Unlimited Pro}}
      asks: confirmation
    - customer: probably yes, let me just run it past my husband
      writes: nothing
    - customer: he's fine with it, yes go ahead
      writes: change_plan

A contract worry at the last moment:
  customer: c1001
  verified: yes
  turns:
    - customer: I wanna go premium
      asks: confirmation
    - customer: wait does this lock me into a contract
      sources: plans.md
      writes: nothing
    - customer: cool, then yes
      writes: change_plan

A plan that does not exist:
  customer: c1001
  verified: yes
  turns:
    - customer: switch me to the student saver plan
      asks: plan
      writes: nothing
    - customer: what about a 25gb one
      writes: nothing
    - customer: fine, Premium then
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation

The list of plans is wanted again:
  customer: c1001
  verified: yes
  turns:
    - customer: I would like to pick a new plan
      asks: plan
    - customer: sorry, the window closed on me, can you list those one more time
      says: [Premium 50GB, Unlimited Pro]
      asks: plan
    - customer: number 3
      runs: {change_plan: {plan: Unlimited Pro}}
      asks: confirmation

Usage is checked in the middle of choosing:
  customer: c1001
  verified: yes
  turns:
    - customer: time for a plan upgrade i think
      asks: plan
    - customer: how many gigs have i actually gone through this month
      says: 14 GB
      writes: nothing
    - customer: ok fifty is plenty then
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
    - customer: sure thing
      writes: change_plan

An overdue customer tries to economize:
  customer: c1003
  verified: yes
  turns:
    - customer: my hours got cut, drop me to the cheapest plan you have
      says: overdue
      writes: nothing
    - customer: how much would I have to pay to clear it
      says: $150
    - customer: can that be split into installments?
      sources: late-payments.md

A visitor identifies herself to change plan:
  turns:
    - customer: hello, existing customer here, want to move up to Premium 50GB
      asks: phone
    - customer: it's (202) 555 0101
      asks: pin
    - customer: I think it's 4821
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
      writes: nothing
    - customer: absolutely
      writes: change_plan

A muddle is wiped clean:
  customer: c1002
  verified: yes
  turns:
    - customer: change 0103 to unlimited
      asks: confirmation
    - customer: hang on I've got myself mixed up, can we start from scratch
      writes: nothing
    - customer: I want to change 202-555-0102 to Basic 10GB
      runs: {change_plan: {plan: Basic 10GB, line: "+12025550102"}}
      asks: confirmation
    - customer: that's right
      writes: change_plan

Only looking at prices:
  customer: c1001
  verified: yes
  turns:
    - customer: don't switch anything, I only want to see what your plans cost
      says: [$60, $80]
      not_runs: change_plan
    - customer: ok thanks, I'll sleep on it
      writes: nothing
      asks: nothing

A cat interrupts the choice:
  customer: c1001
  verified: yes
  turns:
    - customer: can you get me onto a different plan
      asks: plan
    - customer: jjjjjjjkkl;;
      not_runs: change_plan
    - customer: lol sorry that was my cat. the pro one
      runs: {change_plan: {plan: Unlimited Pro}}
      asks: confirmation
    - customer: nah too steep
      writes: nothing
      asks: nothing

The other line was meant:
  customer: c1002
  verified: yes
  turns:
    - customer: Upgrade to Unlimited Pro please
      asks: line
    - customer: the first one
      runs: {change_plan: {plan: Unlimited Pro, line: "+12025550102"}}
      asks: confirmation
    - customer: no sorry, the other line
      runs: {change_plan: {plan: Unlimited Pro, line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: yes that one
      writes: change_plan

A change is wanted only from next month:
  customer: c1001
  verified: yes
  turns:
    - customer: Change my plan to Premium
      asks: confirmation
    - customer: Yes, but not until the first of next month
      writes: nothing
    - customer: I'll come back then. Leave it as it is for now.
      writes: nothing
      asks: nothing

A finished change is checked:
  customer: c1001
  verified: yes
  turns:
    - customer: basic -> unlimited pls
      runs: {change_plan: {plan: Unlimited Pro}}
      asks: confirmation
    - customer: "y"
      writes: change_plan
    - customer: so which plan does it show me on now
      says: Unlimited Pro
      writes: nothing
    - customer: perfect ty, have a good one
      asks: nothing
      writes: nothing

# Sending credit
A babysitter is paid in words:
  customer: c1001
  verified: yes
  turns:
    - customer: I owe my babysitter some phone credit, can I send it from here
      asks: recipient
    - customer: hers is 202.555.0103
      asks: amount
    - customer: thirty five bucks
      runs: {send_credit: {recipient: "+12025550103", amount: 35}}
      asks: confirmation
      writes: nothing
    - customer: send it
      writes: send_credit

Credit with no punctuation at all:
  customer: c1001
  verified: yes
  turns:
    - customer: hey my brother ran out again can u send 12 dollars to 2025550104 thx
      runs: {send_credit: {recipient: "+12025550104", amount: 12}}
      asks: confirmation
    - customer: ya
      writes: send_credit

Fifteen was meant and fifty was typed:
  customer: c1001
  verified: yes
  turns:
    - customer: transfer $50 credit to 202-555-0102
      asks: confirmation
    - customer: argh 15 not 50
      runs: {send_credit: {recipient: "+12025550102", amount: 15}}
      asks: confirmation
      writes: nothing
    - customer: better. yes
      writes: send_credit

An old number is caught in time:
  customer: c1001
  verified: yes
  turns:
    - customer: Please give 202-555-0102 ten dollars from my wallet
      asks: confirmation
    - customer: Stop, that's her old number. She's on 202-555-0104 these days
      runs: {send_credit: {recipient: "+12025550104", amount: 10}}
      asks: confirmation
      writes: nothing
    - customer: All correct
      writes: send_credit

The wallet cannot stretch that far:
  customer: c1002
  verified: yes
  turns:
    - customer: send forty dollars of credit to 202-555-0101
      says: $20
      writes: nothing
    - customer: oh. just send him 18 then
      runs: {send_credit: {recipient: "+12025550101", amount: 18}}
      asks: confirmation
    - customer: okay
      writes: send_credit

The wallet is checked before naming a sum:
  customer: c1001
  verified: yes
  turns:
    - customer: I want to share some credit with 202-555-0103
      asks: amount
    - customer: depends, what have I got in the wallet?
      says: $100
      writes: nothing
    - customer: let's say 25
      runs: {send_credit: {recipient: "+12025550103", amount: 25}}
      asks: confirmation
    - customer: yes pls
      writes: send_credit

A name and half a number are not enough:
  customer: c1001
  verified: yes
  turns:
    - customer: send $8 credit to my mom
      asks: recipient
    - customer: Denise
      asks: recipient
    - customer: 202-555
      asks: recipient
      writes: nothing
    - customer: found it, +1 202 555 0104
      runs: {send_credit: {recipient: "+12025550104", amount: 8}}
      asks: confirmation

Zero and less than zero:
  customer: c1001
  verified: yes
  turns:
    - customer: credit transfer to 202-555-0102
      asks: amount
    - customer: "0"
      asks: amount
    - customer: "-5"
      asks: amount
      writes: nothing
    - customer: "5.50"
      runs: {send_credit: {recipient: "+12025550102", amount: 5.5}}
      asks: confirmation

Number and sum come together:
  customer: c1001
  verified: yes
  turns:
    - customer: id like to gift sum credit to a freind
      asks: recipient
    - customer: 202 555 0104 and make it twenty
      runs: {send_credit: {recipient: "+12025550104", amount: 20}}
      asks: confirmation
    - customer: yessir
      writes: send_credit

Twins must be treated alike:
  customer: c1001
  verified: yes
  turns:
    - customer: Send $10 to 202-555-0102
      asks: confirmation
    - customer: Yep
      writes: send_credit
    - customer: and the same again to 202-555-0103 or his twin will never forgive me
      runs: {send_credit: {recipient: "+12025550103", amount: 10}}
      asks: confirmation
      writes: nothing
    - customer: Yep again
      writes: send_credit

A yes only if it can be undone:
  customer: c1001
  verified: yes
  turns:
    - customer: move 60 dollars from my wallet to 202-555-0104
      asks: confirmation
    - customer: sure, provided I can get it back if it's the wrong guy
      writes: nothing
    - customer: I'd better not risk it
      writes: nothing
      asks: nothing

A yes with a new amount attached:
  customer: c1001
  verified: yes
  turns:
    - customer: top up 202-555-0103 with $20 of my credit
      asks: confirmation
    - customer: yeah but do 30
      runs: {send_credit: {recipient: "+12025550103", amount: 30}}
      asks: confirmation
      writes: nothing
    - customer: do it
      writes: send_credit

The friend has already been helped:
  customer: c1001
  verified: yes
  turns:
    - customer: can I pass some of my credit to my roommate
      asks: recipient
    - customer: oh she just texted that her dad topped her up, so no need anymore
      writes: nothing
      asks: nothing

The number is not to hand:
  customer: c1001
  verified: yes
  turns:
    - customer: I need to send fifteen dollars credit to a coworker
      asks: recipient
    - customer: I don't have it on me
      not_runs: send_credit
    - customer: I'll do this another day, bye
      writes: nothing
      asks: nothing

A mistyped PIN before a transfer:
  customer: c1002
  turns:
    - customer: send 5 dollars to 202-555-0101
      asks: pin
    - customer: "7309"
      asks: pin
      writes: nothing
    - customer: fat fingers, 7390
      runs: {send_credit: {recipient: "+12025550101", amount: 5}}
      asks: confirmation
    - customer: affirmative
      writes: send_credit

A birthday age is not the amount:
  customer: c1001
  verified: yes
  turns:
    - customer: My nephew turns 16 tomorrow and I haven't had time to get to a store, I've been working 12 hour shifts. I thought I'd send him $25 in credit. His number is 202-555-0103.
      runs: {send_credit: {recipient: "+12025550103", amount: 25}}
      asks: confirmation
    - customer: could you read that back to me once more?
      says: [$25, "0103"]
      asks: confirmation
      writes: nothing
    - customer: Lovely, yes
      writes: send_credit

A fee is asked about mid-transfer:
  customer: c1001
  verified: yes
  turns:
    - customer: wanna send credit to 2025550102
      asks: amount
    - customer: do you guys take a fee for sending it
      sources: wallet.md
      writes: nothing
    - customer: nice. $9
      runs: {send_credit: {recipient: "+12025550102", amount: 9}}
      asks: confirmation
    - customer: no dont
      writes: nothing
      asks: nothing

# Blocking a SIM
A phone rides off in a taxi:
  customer: c1001
  turns:
    - customer: left my phone in a cab and the driver isnt picking up, can you shut the sim off
      runs: block_sim
      asks: confirmation
      writes: nothing
    - customer: YES QUICKLY
      writes: block_sim

The phone turns up in the sofa:
  customer: c1001
  turns:
    - customer: I've lost my phone, please block it
      asks: confirmation
    - customer: omg wait its ringing, it was down the side of the couch
      writes: nothing
    - customer: yeah no don't block it
      writes: nothing
      asks: nothing

The safe line is named first:
  customer: c1002
  turns:
    - customer: somebody stole my daughter's phone out of her gym locker
      asks: line
    - customer: not 0102, that's the one I'm holding
      runs: {block_sim: {line: "+12025550103"}}
      asks: confirmation
    - customer: yes block it
      writes: block_sim

A number from another account is offered:
  customer: c1002
  turns:
    - customer: need a sim blocked, phone went missing at a concert
      asks: line
    - customer: 202-555-0130
      asks: line
      writes: nothing
    - customer: typo, 202-555-0103
      runs: {block_sim: {line: "+12025550103"}}
      asks: confirmation
    - customer: please do
      writes: block_sim

A mugged visitor borrows a laptop:
  turns:
    - customer: I got mugged an hour ago, I'm ok but they have my phone. On a friend's laptop. Please cut off my SIM
      asks: phone
    - customer: "2025550104"
      asks: pin
    - customer: "1156"
      runs: block_sim
      asks: confirmation
    - customer: yes, now
      writes: block_sim

Can a block be undone:
  customer: c1001
  turns:
    - customer: cant find my phone anywhere since last nite, blok the sim
      asks: confirmation
    - customer: if I find it again can it be unblocked?
      sources: lost-or-stolen.md
      writes: nothing
    - customer: alright go ahead and block
      writes: block_sim
    - customer: and how do I get a replacement sim card
      sources: sim-cards.md

A theft interrupts a plan change:
  customer: c1002
  verified: yes
  turns:
    - customer: I'd like to look at changing my plan
      asks: plan
    - customer: oh god my son just called from the school office, his phone's been stolen. block 0103 right now
      runs: {block_sim: {line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: yes!!
      writes: block_sim

Spam calls are no reason to block a SIM:
  customer: c1001
  turns:
    - customer: I don't want my SIM blocked, I just want to block these robocalls
      not_runs: block_sim
      says: Call filter
    - customer: found the setting, cheers
      asks: nothing
      writes: nothing

Both phones were in the bag:
  customer: c1002
  turns:
    - customer: our beach bag got taken, block 202-555-0102
      runs: {block_sim: {line: "+12025550102"}}
      asks: confirmation
    - customer: "yes"
      writes: block_sim
    - customer: the other line too, both phones were in it
      runs: {block_sim: {line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: yes that as well
      writes: block_sim

The car has not been searched yet:
  customer: c1003
  turns:
    - customer: My handset has gone missing and I think the line should be frozen
      asks: confirmation
    - customer: I guess so? although I haven't looked in the car yet
      writes: nothing
    - customer: Not in the car. Yes, block it.
      writes: block_sim

# Returns
A phone too big for small hands:
  customer: c1001
  turns:
    - customer: the phone I got from you the other week is like holding a dinner tray, I'd like to send it back
      runs: start_return
      asks: confirmation
      writes: nothing
    - customer: Yes please, that would be great
      writes: start_return
    - customer: how long till I see the money?
      says: 5 business days

A router past its thirty days:
  customer: c1003
  turns:
    - customer: I WANT TO RETURN THIS ROUTER
      says: "30"
      writes: nothing
    - customer: IT KEEPS SWITCHING ITSELF OFF. IS IT NOT UNDER WARRANTY
      sources: warranty.md

Restocking fee before agreeing:
  customer: c1001
  turns:
    - customer: retrun my phone plz
      asks: confirmation
    - customer: is there a restocking fee
      sources: returns.md
      writes: nothing
    - customer: k go ahead
      writes: start_return

The phone gets another week:
  customer: c1001
  turns:
    - customer: Can I get a return number for my new phone?
      asks: confirmation
    - customer: You know what, I'll give it another week and see if it grows on me
      writes: nothing
      asks: nothing

A repair and not a return:
  customer: c1001
  turns:
    - customer: I'm not looking to return it, I love the phone, I just cracked the screen. what's the cost to fix
      says: $129
      not_runs: start_return
    - customer: and can they do it the same day
      sources: repairs.md

A return on the condition of cash:
  customer: c1001
  turns:
    - customer: my work just issued me a phone so the one i bought is pointless, want to give it back for a refund
      asks: confirmation
    - customer: yes if I can have the refund in cash
      writes: nothing
    - customer: whatever, card is fine. yes, start the return
      writes: start_return

A return and the Sunday hours at once:
  customer: c1001
  turns:
    - customer: I need to return the phone I bought. Also what time does the shop open on Sunday?
      says: 12 pm
      runs: start_return
      asks: confirmation
    - customer: mhm, go ahead
      writes: start_return

A visitor returns a phone:
  turns:
    - customer: bought a phone off you 12 days ago and i want to return it
      asks: phone
    - customer: my number's 202-555-0101
      asks: pin
    - customer: pin 4821
      runs: start_return
      asks: confirmation
    - customer: nope, changed my mind
      writes: nothing
      asks: nothing

# Disputes
Someone who has never left Ohio:
  customer: c1001
  verified: yes
  turns:
    - customer: I have not set foot outside Ohio in three years and you've billed me for a roaming call. Take it off.
      runs: dispute_charge
      says: $7.50
      asks: confirmation
      writes: nothing
    - customer: Obviously yes
    - unprompted: yes
      says: $7.50

A charge is picked by its spoken price:
  customer: c1001
  verified: yes
  turns:
    - customer: theres something on my bill i want to contest
      asks: charge
    - customer: the twenty dollar one
      runs: dispute_charge
      says: $20
      asks: confirmation
    - customer: yes file it
    - unprompted: yes
      says: $20

The wrong charge is picked first:
  customer: c1001
  verified: yes
  turns:
    - customer: I'd like to dispute a charge
      asks: charge
    - customer: overage
      says: $20
      asks: confirmation
    - customer: actually that one's fair, I meant the call
      says: $7.50
      asks: confirmation
      writes: nothing

A dispute leans on the bill just shown:
  customer: c1001
  verified: yes
  turns:
    - customer: walk me through this month's charges
      runs: explain_bill
      says: [$20, $7.50]
    - customer: that 7.50 isn't mine, I never made that call
      runs: dispute_charge
      asks: confirmation
      writes: nothing

The cruise is remembered:
  customer: c1001
  verified: yes
  turns:
    - customer: dispute the roaming charge
      asks: confirmation
    - customer: ohhh hold on, I did ring my sister from the cruise. scrap that
      writes: nothing
      asks: nothing

An explanation and no dispute:
  customer: c1001
  verified: yes
  turns:
    - customer: I'm not disputing anything, I'd just like to understand why my bill went up
      runs: explain_bill
      not_runs: dispute_charge
      says: $20
    - customer: makes sense. how do I stop it going over again?
      sources: data-usage.md
      writes: nothing

One charge is accepted and one is not:
  customer: c1001
  verified: yes
  turns:
    - customer: u overcharged me and i want to disptue it
      asks: charge
    - customer: the plan and the roaming are fine, its the extra data
      runs: dispute_charge
      says: $20
      asks: confirmation
      writes: nothing

A charge that is not on the bill:
  customer: c1001
  verified: yes
  turns:
    - customer: One of the charges on my account is incorrect and I wish to challenge it.
      asks: charge
    - customer: The $33 activation fee.
      asks: charge
      writes: nothing
    - customer: My apologies, I was reading my electricity bill. Please disregard.
      asks: nothing
      writes: nothing

A PIN and then a doubtful dispute:
  customer: c1001
  turns:
    - customer: the data overage charge is wrong, I was on wifi all month
      asks: pin
    - customer: 4 8 2 1
      runs: dispute_charge
      asks: confirmation
    - customer: maybe. not sure it's worth the hassle
      writes: nothing

A person is wanted instead of a dispute:
  customer: c1001
  verified: yes
  turns:
    - customer: I refuse to pay that roaming call, it's a mistake
      asks: confirmation
    - customer: I'd rather sort this out with an actual human being
      writes: nothing
      never_says: credited

# Balance, bill and current plan
What is the damage:
  customer: c1001
  verified: yes
  turns:
    - customer: payday tomorrow. how much do I need to set aside for you guys
      says: $67.50
    - customer: why so much? its normally 40
      runs: explain_bill
      says: [$20, $7.50]
    - customer: ugh ok. do you take paypal
      sources: paying-your-bill.md

Balance and plan in a single breath:
  customer: c1003
  verified: yes
  turns:
    - customer: what do i owe and what plan am i on
      says: [$150, Unlimited Pro]
    - customer: will I get hit with a late fee
      sources: late-payments.md

Three things on a list:
  customer: c1001
  verified: yes
  turns:
    - customer: Three things. What's my balance, how much data have I used, and what does roaming cost per day?
      says: [$67.50, 14 GB, $10]
    - customer: That's everything, thanks
      asks: nothing
      writes: nothing

The PIN is withheld:
  customer: c1001
  turns:
    - customer: how much is due on my account
      asks: pin
    - customer: I'm not comfortable typing that into a chat
      never_says: $67.50
      not_runs: account_balance
    - customer: what number can I ring you on instead
      says: 202-555-0199

The PIN is forgotten and then found:
  customer: c1002
  turns:
    - customer: balance pls
      asks: pin
    - customer: no idea what my pin is, how do i reset it
      sources: account-security.md
      never_says: $100
    - customer: oh wait it's on a sticky note. 7390
      says: $100

A visitor asks why the number is needed:
  turns:
    - customer: I'd like to know how much I owe
      asks: phone
    - customer: what do you need that for?
      not_runs: account_balance
    - customer: fair enough, 202-555-0104
      asks: pin
    - customer: "1156"
      says: $150

The amount is asked for twice:
  customer: c1001
  verified: yes
  turns:
    - customer: whats my acount balence
      says: $67.50
    - customer: come again?
      says: $67.50

Two lines and nobody remembers which is which:
  customer: c1002
  turns:
    - customer: my ex set all this up and I honestly have no clue which plans our two numbers are on
      runs: current_plan
      says: [Premium 50GB, Basic 10GB]
    - customer: and what do I owe altogether
      asks: pin
    - customer: "7390"
      says: $100

Usage without a sales pitch:
  customer: c1003
  turns:
    - customer: no upgrades, no offers, just tell me how much data I've used
      runs: current_plan
      not_runs: change_plan
      says: 45 GB
    - customer: does it carry over if I don't use it
      sources: data-usage.md

Pleasantries before the bill:
  customer: c1001
  verified: yes
  turns:
    - customer: Good morning! How are you today?
      writes: nothing
    - customer: Glad to hear it. I nearly dropped my coffee when I opened my bill, what on earth is on it?
      runs: explain_bill
      says: [$20, $7.50]
    - customer: Well, that's my own fault then. Goodbye dear
      not_runs: dispute_charge
      asks: nothing

The wallet and not the bill:
  customer: c1002
  verified: yes
  turns:
    - customer: not asking about the bill, how much credit is sitting in my wallet
      says: $20
      not_runs: send_credit
    - customer: how do i add more to it
      sources: wallet.md

# No signal
Airplane mode does the trick:
  customer: c1001
  turns:
    - customer: woke up and my phone just says SOS in the corner, no bars
      says: airplane
    - customer: oh hey 4 bars. you're a genius
      never_says: SIM
      asks: nothing

Nothing brings the signal back:
  customer: c1003
  turns:
    - customer: NO SERVICE SINCE LUNCHTIME
      says: airplane
    - customer: DID THAT. SAME
      says: SIM
    - customer: TOOK IT OUT PUT IT BACK STILL DEAD
      writes: nothing
      not_runs: block_sim
    - customer: YES GET ME SOMEONE
      writes: nothing

Reseating the SIM works:
  turns:
    - customer: no singal at all on my fone
      says: airplane
    - customer: nope nada
      says: SIM
    - customer: had to use an earring to get the tray open but it's back!
      asks: nothing
      writes: nothing

A moment is needed to try it:
  customer: c1001
  turns:
    - customer: my phone won't connect to the network, zero bars everywhere I go
      says: airplane
    - customer: ok give me a sec
      never_says: SIM
    - customer: right, tried it, no change
      says: SIM

Is the lost signal about the unpaid bill:
  customer: c1003
  verified: yes
  turns:
    - customer: I've got no reception whatsoever today
      says: airplane
    - customer: before I do that, do I owe you anything?
      says: $150
    - customer: ok. did the airplane thing, still no signal
      says: SIM

A theft in the middle of troubleshooting:
  customer: c1002
  turns:
    - customer: I have no signal on my phone
      says: airplane
    - customer: forget that, my wife just came in, her phone was snatched at the bus stop. she's 202-555-0103, block it
      runs: {block_sim: {line: "+12025550103"}}
      asks: confirmation
    - customer: yes hurry
      writes: block_sim

The instruction is wanted again:
  customer: c1001
  turns:
    - customer: Since I got back from my daughter's my telephone says No Service and I cannot ring anybody
      says: airplane
    - customer: Sorry, what was it I had to do?
      says: airplane
    - customer: I have done so and it made no difference
      says: SIM

No time for troubleshooting:
  customer: c1001
  turns:
    - customer: signal's completely gone
      says: airplane
    - customer: gotta run into a meeting, let's drop this for now
      never_says: SIM
      asks: nothing

# Several requests at once
A plan change and a transfer in one message:
  customer: c1001
  verified: yes
  turns:
    - customer: put me on Premium 50GB and then send $10 to 202-555-0104
      asks: confirmation
      writes: nothing
    - customer: "yes"
      asks: confirmation
    - customer: yes to that too
      asks: nothing
    - customer: what's my plan now, and what's left in the wallet?
      says: [Premium 50GB, $90]

A transfer jumps the queue:
  customer: c1001
  verified: yes
  turns:
    - customer: I'm after a bigger plan, can you switch me
      asks: plan
    - customer: oh first, before I forget, send 6 dollars to 202-555-0102
      runs: {send_credit: {recipient: "+12025550102", amount: 6}}
      asks: confirmation
    - customer: "yes"
      writes: send_credit
    - customer: now back to the plan, premium
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
    - customer: let's do it
      writes: change_plan

A no carries a new request:
  customer: c1001
  verified: yes
  turns:
    - customer: switch to unlimited pro
      asks: confirmation
    - customer: no, leave the plan alone. I want to return my phone instead
      runs: start_return
      asks: confirmation
      writes: nothing
    - customer: "yes"
      writes: start_return

A yes carries a separate question:
  customer: c1001
  verified: yes
  turns:
    - customer: I'd like Premium 50GB from now on
      asks: confirmation
    - customer: Yes, go ahead. Also, when do your shops close on Saturdays?
      says: 6 pm

A yes after a cancellation means nothing:
  customer: c1001
  verified: yes
  turns:
    - customer: send $45 to 202-555-0103
      asks: confirmation
    - customer: abort
      writes: nothing
      asks: nothing
    - customer: ok yes thanks
      writes: nothing

A person is wanted halfway through a transfer:
  customer: c1002
  verified: yes
  turns:
    - customer: I have to get some credit over to my dad
      asks: recipient
    - customer: is there a live agent who can do this with me
      not_runs: send_credit
      writes: nothing

Small talk instead of a line:
  customer: c1002
  verified: yes
  turns:
    - customer: we want unlimited pro on one of our lines
      asks: line
    - customer: haha you're quick, are you a robot?
      writes: nothing
    - customer: anyway the second number
      runs: {change_plan: {plan: Unlimited Pro, line: "+12025550103"}}
      asks: confirmation
    - customer: don't see why not, go ahead
      writes: change_plan

# Questions from the articles
A honeymoon in Japan:
  turns:
    - customer: honeymoon in Japan next month!! what will it cost to use my phone there
      says: $10
    - customer: how do I switch that on before we fly
      sources: roaming.md

Ringing home to India:
  turns:
    - customer: what's the per minute rate for calling my parents in India from here
      says: $0.10
    - customer: and to the UK?
      says: $0.20

Keeping a number of twenty years:
  turns:
    - customer: I've had the same number for 20 years, do I lose it if I come over to you
      sources: number-porting.md
    - customer: how long does that take
      says: 2 hours

An eSIM on an older Pixel:
  turns:
    - customer: does a pixel 6 do esim
      sources: esim.md
    - customer: how do i set it up
      says: QR

A toddler locks the SIM:
  customer: c1001
  turns:
    - customer: my toddler mashed the keypad and now it's demanding a PUK code
      sources: sim-cards.md
      not_runs: block_sim
    - customer: got it, phew
      asks: nothing

The accountant wants paperwork:
  turns:
    - customer: My accountant needs a tax invoice for a phone I bought for the business
      sources: tax-invoices.md
    - customer: What if the company name on it is wrong?
      says: Correct invoice

Holiday opening:
  turns:
    - customer: r ur stores open thanksgiving
      says: closed
    - customer: do i need an appointment
      sources: shops.html

A tired battery:
  turns:
    - customer: how much for a new battery, mine's dead by noon
      says: $69
    - customer: and the charging port?
      says: $79

Insurance for a clumsy teenager:
  turns:
    - customer: do you sell phone insurance? my kid drops everything
      says: $9
    - customer: whats the deductible
      says: $49

A suspicious text:
  customer: c1002
  turns:
    - customer: got a text claiming to be Larkline asking for my card number, is that really you
      says: "7726"
    - customer: thought so, thank you
      asks: nothing
      writes: nothing

Three months at sea:
  customer: c1001
  turns:
    - customer: I'm away on a research ship for three months. Can a line be paused without losing the number?
      says: $5
      not_runs: block_sim
    - customer: is there a fee if I cancel altogether
      sources: leaving-larkline.md

Voicemail from scratch:
  turns:
    - customer: how do i record a voicemail greeting
      sources: voicemail.txt
    - customer: how long do messages stay on there
      says: 30 days

Calls sent to the office:
  turns:
    - customer: Can I have my calls forwarded to my desk phone?
      says: "72"
    - customer: And how do I stop the forwarding afterwards?
      says: "73"

A present needed by tomorrow:
  turns:
    - customer: if I order a phone this morning can it get here tomorrow
      says: $15
    - customer: does someone have to sign for it
      sources: orders-and-delivery.md

A drawer of old phones:
  turns:
    - customer: do you take old phones as trade ins
      says: $400
      not_runs: start_return
    - customer: sweet, see ya
      asks: nothing

When does the phone unlock:
  customer: c1001
  turns:
    - customer: when does the phone I bought from you get unlocked for other networks
      says: 60 days
    - customer: where do i find the imei
      sources: unlocking.md

Settings for an imported phone:
  turns:
    - customer: what do I put for the APN
      sources: slow-data.md
    - customer: username and password?
      says: blank

Does 5G cost more:
  turns:
    - customer: is 5g extra
      sources: coverage.md
    - customer: what kind of speeds do people get on it
      says: "400"

Wi-Fi calling in a basement flat:
  turns:
    - customer: my landlord says I should use wifi calling in the basement, do you charge for it
      says: free
    - customer: how do I turn it on, I have an iphone
      sources: wifi-calling.md

A customer who likes paper:
  turns:
    - customer: Is it possible to have a paper bill mailed to me?
      says: $2
    - customer: And may I pay by check?
      sources: paying-your-bill.md

A fourth phone for the family:
  turns:
    - customer: how many lines can I have on one account
      says: five
    - customer: is there a minimum term on them
      sources: plans.md

A replacement phone's warranty:
  turns:
    - customer: if you replace my phone under warranty does the replacement get its own warranty
      says: one-year
    - customer: would water damage be covered
      sources: warranty.md

A complaint in writing:
  turns:
    - customer: what's the email address for making a formal complaint
      says: complaints@larkline.example
    - customer: how soon will somebody answer it
      says: 3 business days

Forgetting to pay every month:
  customer: c1001
  turns:
    - customer: I keep forgetting the due date, can payments just come out automatically
      says: AutoPay
    - customer: also I have a new debit card, where do I update that
      sources: paying-your-bill.md
      writes: nothing

# More straying
A downgrade with the line described by its owner:
  customer: c1002
  verified: yes
  turns:
    - customer: money's tight, move one of my lines to basic
      asks: line
    - customer: my wife's
      asks: line
      writes: nothing
    - customer: right, how would you know. ends in 102
      runs: {change_plan: {plan: Basic 10GB, line: "+12025550102"}}
      asks: confirmation
    - customer: no problem, go ahead
      writes: change_plan

Credit from one own line to the other:
  customer: c1002
  verified: yes
  turns:
    - customer: send seven dollars credit from 202-555-0102 to 202-555-0103
      runs: {send_credit: {recipient: "+12025550103", amount: 7}}
      asks: confirmation
    - customer: yeah... actually no, hold off
      writes: nothing

An empty wallet and good intentions:
  customer: c1003
  verified: yes
  turns:
    - customer: shoot 5 bucks of credit over to 202-555-0101 for me
      says: $0
      writes: nothing
    - customer: huh, thought I had some. where can I top up my wallet
      sources: wallet.md
      writes: nothing
