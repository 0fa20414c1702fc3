# Model-written conversations, written without sight of the demo's examples or of the code.

# Plans

A parent tells a story and then picks a plan by price:
  customer: c1001
  verified: yes
  turns:
    - customer: "Hi there. I started a new job last month and it's an hour on the train each way, so I'm watching a lot of shows and the 10 gigs just isn't cutting it. I think I need to move up to something bigger."
      asks: plan
    - customer: "the sixty dollar one should do"
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
      writes: nothing
    - customer: "Yep, go for it"
      writes: change_plan

A terse upgrade needs the PIN:
  customer: c1001
  turns:
    - customer: "put me on unlimted"
      asks: pin
      writes: nothing
    - customer: "its 4821"
      runs: {change_plan: {plan: Unlimited Pro}}
      says: $80
      asks: confirmation
    - customer: "y"
      writes: change_plan

A plan is picked by position and then revised:
  customer: c1001
  verified: yes
  turns:
    - customer: "can i get a different plan"
      asks: plan
    - customer: "last one"
      runs: {change_plan: {plan: Unlimited Pro}}
      asks: confirmation
    - customer: "oof thats more than i thought. make it premium instead"
      runs: {change_plan: {plan: Premium 50GB}}
      says: $60
      asks: confirmation
      writes: nothing
    - customer: "ok do it"
      writes: change_plan

A downgrade names both plans and the line:
  customer: c1002
  verified: yes
  turns:
    - customer: "Please drop 202-555-0102 from Premium down to Basic, I hardly use it now that I work from home."
      runs: {change_plan: {plan: Basic 10GB, line: "+12025550102"}}
      asks: confirmation
      writes: nothing
    - customer: "That's correct, thank you."
      writes: change_plan

The wrong line is corrected at the summary:
  customer: c1002
  verified: yes
  turns:
    - customer: "I'd like to upgrade one of our phones to Unlimited Pro"
      asks: line
    - customer: "0102"
      runs: {change_plan: {plan: Unlimited Pro, line: "+12025550102"}}
      asks: confirmation
    - customer: "hang on that's mine, I meant the other number"
      runs: {change_plan: {plan: Unlimited Pro, line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      writes: change_plan

A yes with a condition does not change the plan:
  customer: c1001
  verified: yes
  turns:
    - customer: "bump me up to the 50 gig plan"
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
    - customer: "sure, provided you wipe this month's overage"
      writes: nothing
    - customer: "nah forget it then"
      writes: nothing
    - customer: "so which plan do i have now"
      says: Basic 10GB
      writes: nothing

A question about contracts interrupts a confirmation:
  customer: c1001
  verified: yes
  turns:
    - customer: "I've decided to go with Unlimited Pro"
      asks: confirmation
    - customer: "Before I say yes, does this lock me into a contract?"
      says: no contract
      asks: confirmation
      writes: nothing
    - customer: "Yes let's continue"
      runs: {change_plan: {plan: Unlimited Pro}}
      writes: change_plan

A hotspot question comes before the choice of plan:
  customer: c1001
  verified: yes
  turns:
    - customer: "looking to upgrade my data package"
      asks: plan
    - customer: "can i tether my laptop on these"
      says: hotspot
      asks: plan
    - customer: "cool the middle one then"
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
    - customer: "actually let me talk to my wife first, dont change anything"
      writes: nothing
      asks: nothing

An overdue customer wants a cheaper plan and then more time:
  customer: c1003
  verified: yes
  turns:
    - customer: "80 a month is killing me, move me to the basic plan"
      outcome: {change_plan: overdue}
      writes: nothing
    - customer: "well I can't pay all that until I get paid, can I split it up or something"
      says: Payment help
      writes: nothing

A visitor shops around:
  turns:
    - customer: "hey, thinking about leaving verizon. what do you guys charge per month?"
      says: [$40, $60, $80]
    - customer: "would i get to keep the number i have now"
      sources: number-porting.md
    - customer: "and how long does that take?"
      says: 2 hours

A customer only wants to see usage:
  customer: c1001
  turns:
    - customer: "Not looking to switch plans or anything, just wondering how many gigs I've burned through so far"
      runs: current_plan
      not_runs: change_plan
      says: 14 GB
      asks: nothing
    - customer: "yikes. what do you charge for going over?"
      says: $5

Both lines are shown and rollover is explained:
  customer: c1002
  turns:
    - customer: "remind me what plans our two phones are on"
      runs: current_plan
      says: [Premium 50GB, Basic 10GB]
    - customer: "if we dont use it all does the leftover carry into next month"
      says: roll over

Small talk is not taken as a plan:
  customer: c1001
  verified: yes
  turns:
    - customer: "Good morning! I would like to change to another plan please."
      asks: plan
    - customer: "And how is your day going, dear?"
      not_runs: change_plan
      asks: plan
    - customer: "My grandson says I should get the one with no limit."
      runs: {change_plan: {plan: Unlimited Pro}}
      asks: confirmation
      writes: nothing

# Bills, balances and disputes

A cross customer asks about the bill and disputes the call:
  customer: c1001
  verified: yes
  turns:
    - customer: "67 DOLLARS?? I SIGNED UP FOR 40. WHAT IS ALL THIS"
      runs: explain_bill
      says: [$20, $7.50]
    - customer: "I never made any roaming call, I haven't left Ohio all year. Take it off."
      runs: dispute_charge
      says: $7.50
      asks: confirmation
    - customer: "yes obviously"
    - unprompted: yes
      writes: dispute_charge
      says: $7.50

A charge is picked by its amount in words:
  customer: c1001
  verified: yes
  turns:
    - customer: "id like to contest something on my statement"
      asks: charge
    - customer: "the twenty bucks"
      runs: dispute_charge
      says: $20
      asks: confirmation
    - customer: "please do"
    - unprompted: yes
      writes: dispute_charge
      says: $20

A dispute is moved to another charge and then dropped:
  customer: c1001
  verified: yes
  turns:
    - customer: "The data overage fee is a mistake and I want to challenge it"
      runs: dispute_charge
      says: $20
      asks: confirmation
    - customer: "sorry no, not the overage, it's the roaming one I meant"
      says: $7.50
      asks: confirmation
      writes: nothing
    - customer: "oh wait I did ring my sister from the cruise. leave it"
      writes: nothing
      asks: nothing

A breakdown is wanted without a dispute:
  customer: c1001
  turns:
    - customer: "I'm not disputing anything, I'd just like to see what the charges on this month's bill are for."
      asks: pin
      never_says: $67.50
    - customer: "Sure, my PIN is 4821."
      runs: explain_bill
      not_runs: dispute_charge
      says: [$67.50, $20, $7.50]
    - customer: "That makes sense now, thanks a lot"
      not_runs: dispute_charge
      asks: nothing

A visitor gives a number in a sentence:
  turns:
    - customer: "hi need to know how much is outstanding on my acct"
      asks: phone
    - customer: "my cell is (202) 555 0104"
      asks: pin
      never_says: $150
    - customer: "1156"
      runs: account_balance
      says: [$150, overdue]
    - customer: "do u take paypal"
      says: PayPal

A mistyped PIN is corrected:
  customer: c1002
  turns:
    - customer: "amount due?"
      asks: pin
    - customer: "7309"
      not_runs: account_balance
      never_says: $100
      asks: pin
    - customer: "oops fat fingers, 7390"
      runs: account_balance
      says: $100

A forgotten PIN gets help and no balance:
  customer: c1001
  turns:
    - customer: "Could you tell me what I have to pay this month?"
      asks: pin
    - customer: "Oh dear, I've forgotten my PIN. How do I get a new one?"
      says: Security
      not_runs: account_balance
      never_says: $67.50

A customer asks why the PIN is needed:
  customer: c1002
  turns:
    - customer: "how much credit is sitting in my wallet"
      asks: pin
    - customer: "why do you need my pin, im already logged in"
      not_runs: account_balance
      asks: pin
    - customer: "fine. 7390"
      runs: account_balance
      says: $20

Balance and opening hours come in one message:
  customer: c1003
  verified: yes
  turns:
    - customer: "whats my total owed and what time do your stores shut on saturday, gonna come pay cash"
      runs: account_balance
      says: [$150, 6 pm]

Late payment worries lead to AutoPay:
  customer: c1001
  turns:
    - customer: "My paycheck lands a few days after the due date. Will I get hit with a penalty if I pay late?"
      says: late fee
      sources: late-payments.md
    - customer: "Phew. Is there a way to have it come out automatically in future?"
      says: AutoPay

# Sending credit

Credit is sent with an amount in words:
  customer: c1001
  verified: yes
  turns:
    - customer: "can you shoot twenty five dollars over to my brother, his number is 202 555 0104"
      runs: {send_credit: {amount: 25, recipient: "+12025550104"}}
      asks: confirmation
      writes: nothing
    - customer: "yeah send it"
      writes: send_credit
    - customer: "whats left in my wallet after that"
      says: $75

The amount is corrected at the confirmation:
  customer: c1001
  verified: yes
  turns:
    - customer: "transfer 30 to 2025550103"
      runs: {send_credit: {amount: 30, recipient: "+12025550103"}}
      asks: confirmation
    - customer: "yes but 13 not 30"
      runs: {send_credit: {amount: 13, recipient: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: "correct"
      writes: send_credit

A recipient is first given by name and then mistyped:
  customer: c1001
  verified: yes
  turns:
    - customer: "I want to give my daughter $10 of my credit"
      asks: recipient
    - customer: "Her name is Priya"
      asks: recipient
      writes: nothing
    - customer: "202.555.0102"
      runs: {send_credit: {amount: 10, recipient: "+12025550102"}}
      asks: confirmation
    - customer: "Sorry, wrong number! It should be 202.555.0103"
      runs: {send_credit: {amount: 10, recipient: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: "Yes that's her"
      writes: send_credit

The wallet is checked before an amount is chosen:
  customer: c1002
  verified: yes
  turns:
    - customer: "need to share some of my credit with 202-555-0101"
      asks: amount
    - customer: "how much have i got in there?"
      says: $20
      asks: amount
    - customer: "ok just do twelve fifty"
      runs: {send_credit: {amount: 12.50, recipient: "+12025550101"}}
      asks: confirmation
      writes: nothing

Too much is refused and a smaller sum goes through:
  customer: c1002
  turns:
    - customer: "send 40 bucks to 202-555-0104 pls"
      asks: pin
    - customer: "7390"
      says: $20
      writes: nothing
    - customer: "ah ok send 15 to 202-555-0104 then"
      runs: {send_credit: {amount: 15, recipient: "+12025550104"}}
      asks: confirmation
    - customer: "yup"
      writes: send_credit

A hesitant yes sends nothing until it is firm:
  customer: c1001
  verified: yes
  turns:
    - customer: "Please move $50 from my wallet to +1 202 555 0102"
      runs: {send_credit: {amount: 50, recipient: "+12025550102"}}
      asks: confirmation
    - customer: "umm I guess so? not 100% sure"
      writes: nothing
      asks: confirmation
    - customer: "Yes, go ahead."
      writes: send_credit

A question about the wallet starts no transfer:
  customer: c1001
  verified: yes
  turns:
    - customer: "does the money in my wallet run out if i dont spend it"
      says: never expires
      not_runs: send_credit
    - customer: "how do i put more in"
      says: Add credit
      not_runs: send_credit

# Lost and stolen phones

A phone left in a taxi is blocked:
  customer: c1001
  turns:
    - customer: "omg i left my phone in an uber last night and the driver says its not there, im on my laptop, can you make sure nobody can use it"
      runs: block_sim
      asks: confirmation
      writes: nothing
    - customer: "YES PLEASE"
      writes: block_sim
    - customer: "if it turns up how do i get it unblocked"
      says: photo ID
      sources: lost-or-stolen.md

A child's line is picked by position:
  customer: c1002
  turns:
    - customer: "My son's phone got swiped from his gym locker today"
      asks: line
    - customer: "his is the second one"
      runs: {block_sim: {line: "+12025550103"}}
      asks: confirmation
    - customer: "Yes, block it"
      writes: block_sim

The phone turns up before the block:
  customer: c1003
  turns:
    - customer: "cant find my phone anywhere think i lost it at the mall"
      runs: block_sim
      asks: confirmation
    - customer: "lol nvm it was under the car seat"
      writes: nothing
      asks: nothing

A robbed visitor identifies and blocks the line:
  turns:
    - customer: "I got pickpocketed and they took my phone. Writing from a friend's. Need the SIM shut off asap"
      asks: phone
    - customer: "2025550101"
      asks: pin
    - customer: "4821"
      runs: block_sim
      asks: confirmation
    - customer: "do it"
      writes: block_sim

A theft interrupts a plan change:
  customer: c1002
  verified: yes
  turns:
    - customer: "What would it take to get us onto a bigger plan? I want to upgrade"
      asks: plan
    - customer: "wait my husband just called, his phone's been stolen. it's the number ending in 0103"
      runs: {block_sim: {line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      writes: block_sim
      says: plan

A broken phone is not a lost phone:
  customer: c1001
  turns:
    - customer: "dropped my phone on the driveway and the screen is shattered. how much to get it fixed"
      says: $129
      not_runs: [block_sim, start_return]
    - customer: "and a new battery?"
      says: $69

# Returns

A phone that is too big goes back:
  customer: c1001
  turns:
    - customer: "So I got a phone from you a week or two ago and honestly it's just too big for my hands. Nothing wrong with it. I'd like to send it back and get my money back."
      runs: start_return
      asks: confirmation
      writes: nothing
    - customer: "Sounds good"
      writes: start_return
    - customer: "How soon will I see the money?"
      says: 5 business days

A question about fees interrupts a return:
  customer: c1001
  turns:
    - customer: "start a retrun for my phone"
      runs: start_return
      asks: confirmation
    - customer: "ok but is there a restocking fee?"
      says: no restocking fee
      writes: nothing
      asks: confirmation
    - customer: "yeah"
      writes: start_return

A late router return turns to the warranty and a person:
  customer: c1003
  turns:
    - customer: "this router you sold me is junk, keeps rebooting. I want a refund on it"
      outcome: {start_return: too_late}
      writes: nothing
    - customer: "so how long is it under warranty for"
      says: one-year
    - customer: "not good enough, get me a supervisor"
      says: person

A return is turned down at the confirmation:
  customer: c1001
  turns:
    - customer: "I don't want the phone I bought anymore, can you set up the return"
      asks: confirmation
    - customer: "You know what, I'll give it another week. No thanks."
      writes: nothing
      asks: nothing

A visitor asks about returns before buying:
  turns:
    - customer: "If I order a phone as a birthday gift and she doesn't like it, how long would we have to bring it back?"
      says: 30 days
      not_runs: start_return
      asks: nothing
    - customer: "Great. Her birthday is in two days, do you do overnight shipping?"
      says: $15

# Signal

Signal comes back at the second step:
  customer: c1001
  turns:
    - customer: "my phone has said SOS in the corner since this morning cant call anyone"
      says: airplane mode
    - customer: "did that, still zero bars"
      says: SIM
      asks: branch
    - customer: "oh there we go 4 bars now"
      says: glad
      asks: nothing

Signal help fails and staff are brought in:
  customer: c1002
  turns:
    - customer: "Getting no reception at all today."
      says: airplane mode
    - customer: "Give me a sec"
      never_says: [glad, take the SIM out]
    - customer: "Nope."
      says: take the SIM out
    - customer: "Same as before I'm afraid"
      says: team
    - customer: "I'd appreciate that, yes"
      says: person

An outage question interrupts signal help:
  turns:
    - customer: "no servise on my phone"
      says: airplane mode
    - customer: "is there an outage in my area or something"
      says: Network status
      never_says: glad
    - customer: "ok the airplane thing fixed it thx"
      says: glad

# Help articles

A traveller asks about roaming:
  customer: c1001
  turns:
    - customer: "We're off to Tokyo for our anniversary in a couple of weeks (first time in Japan!) and I'm nervous about coming home to a giant bill. What will it cost to use my phone over there?"
      says: $10
      not_runs: [explain_bill, dispute_charge]
    - customer: "How do I switch it on?"
      says: app
      sources: roaming.md

Calls abroad are told apart from roaming:
  turns:
    - customer: "how much per minute to ring my mum in india from here in the US"
      says: $0.10
      sources: international-calls.md
    - customer: "what about the uk"
      says: $0.20

Two unrelated questions are both answered:
  turns:
    - customer: "2 quick things - will a pixel 7 work with esim, and are you open sundays"
      says: [Pixel 4, 12 pm]

A business customer needs paperwork:
  customer: c1001
  turns:
    - customer: "Our accountant is chasing me for an invoice with the company's tax ID on it for the handset I purchased. Where might I obtain one?"
      says: Request tax invoice
      not_runs: [start_return, explain_bill]
    - customer: "Much obliged. Have a good evening."
      asks: nothing
      never_says: could not find

A locked SIM needs a PUK code:
  customer: c1003
  turns:
    - customer: "toddler was mashing buttons and now my phone wants a puk code??? help"
      says: [PUK, app]
      not_runs: block_sim

# People, leaving, and things that it cannot know

A customer asks whether it is a bot and wants a human:
  customer: c1002
  turns:
    - customer: "hello? am I talking to an actual human being"
      says: automated
    - customer: "no offence but I'd rather deal with someone real"
      says: [person, team]

A person is asked for at a confirmation:
  customer: c1001
  verified: yes
  turns:
    - customer: "change my plan to premium"
      asks: confirmation
    - customer: "I don't get these numbers at all, can one of your staff talk me through it"
      says: [person, team]
      writes: nothing

Questions with no answer lead to the offer of a person:
  turns:
    - customer: "do you have a discount for teachers"
      says: could not find
    - customer: "ok is netflix bundled in with anything"
      says: could not find
      asks: person
    - customer: "no its fine"
      asks: nothing
      never_says: our team

An unrelated question is declined and the next is answered:
  customer: c1003
  turns:
    - customer: "who won the game last night"
      never_says: $
      not_runs: [current_plan, find_plans, account_balance, block_sim]
    - customer: "haha worth a try. how much data am i at this month"
      runs: current_plan
      says: 45 GB

A customer who is moving abroad asks about leaving and pausing:
  customer: c1001
  turns:
    - customer: "I'm relocating to Germany for work so I need to end my service with you. Any charge for that?"
      says: [fee, shop]
      not_runs: [change_plan, block_sim]
    - customer: "Hmm, it might only be for a couple of months. Could I just put the line on hold instead?"
      says: $5
      not_runs: [change_plan, block_sim]

A scam call is reported:
  customer: c1002
  turns:
    - customer: "Some guy phoned saying he was from Larkline and I stupidly read him my code, and now I'm getting emails about changes I never made. I think he's in my account"
      matches: account-fraud
      says: password
      writes: nothing

A parent wants a line for a teenager:
  customer: c1002
  turns:
    - customer: "hiya"
      never_says: could not find
    - customer: "our youngest turns 13 next week and we promised her a phone, can she go on our account with her own number"
      says: Add a line
      not_runs: [change_plan, send_credit]
