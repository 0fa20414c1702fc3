# Model-written conversations with the demo. Faults in them have been mended, so they are not held out.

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

# Plans

Fed up with overage, picks a plan by its price in words:
  customer: c1001
  verified: yes
  turns:
    - customer: i keep blowing through my gigs by the middle of the month, can you put me on something bigger
      asks: plan
    - customer: the sixty dollar one should do it
      runs:
        change_plan: {plan: Premium 50GB}
      asks: confirmation
      writes: nothing
    - customer: Yep go for it
      writes: change_plan

Picks the last plan, then thinks better of the price:
  customer: c1001
  verified: yes
  turns:
    - customer: Good afternoon. I should like to move to a different plan, please.
      asks: plan
    - customer: The last one on your list.
      runs:
        change_plan: {plan: Unlimited Pro}
      asks: confirmation
    - customer: Oh, that is dearer than I thought. Make it the Premium instead.
      runs:
        change_plan: {plan: Premium 50GB}
      asks: confirmation
      writes: nothing
    - customer: Yes, thank you.
      writes: change_plan

An upgrade with typos needs the PIN:
  customer: c1001
  turns:
    - customer: upgarde me to unlimted pls
      asks: pin
      writes: nothing
    - customer: its 4821
      runs:
        change_plan: {plan: Unlimited Pro}
      says: $80
      asks: confirmation
    - customer: ok do it
      writes: change_plan

A parent names the wrong line and corrects it at the quote:
  customer: c1002
  verified: yes
  turns:
    - customer: Can you put 202-555-0102 on Unlimited Pro
      runs:
        change_plan: {plan: Unlimited Pro, line: "+12025550102"}
      asks: confirmation
    - customer: whoops thats my own number, i meant the other line
      runs:
        change_plan: {plan: Unlimited Pro, line: "+12025550103"}
      asks: confirmation
      writes: nothing
    - customer: yes thats right
      writes: change_plan

A downgrade from one plan to another:
  customer: c1002
  verified: yes
  turns:
    - customer: Money's a bit tight right now so I'd like to drop the number ending 0102 from Premium down to Basic
      runs:
        change_plan: {plan: Basic 10GB, line: "+12025550102"}
      says: $40
      asks: confirmation
    - customer: confirm
      writes: change_plan

Asks about a contract before agreeing:
  customer: c1001
  verified: yes
  turns:
    - customer: I'll take the 50 gig plan
      runs:
        change_plan: {plan: Premium 50GB}
      asks: confirmation
    - customer: hang on, does this lock me into a contract?
      says: no contract
      asks: confirmation
      writes: nothing
    - customer: ok yes
      writes: change_plan

A yes on a condition, then a no:
  customer: c1001
  verified: yes
  turns:
    - customer: change my plan to unlimited pro
      asks: confirmation
    - customer: sure as long as it doesnt kick in until next month
      writes: nothing
    - customer: no leave it then
      writes: nothing
      asks: nothing
    - customer: so which plan have i got now
      runs: current_plan
      says: Basic 10GB

An overdue customer wants a cheaper plan, then more time:
  customer: c1003
  verified: yes
  turns:
    - customer: 80 a month is killing me. move me down to the basic one
      says: overdue
      writes: nothing
    - customer: i dont get paid til the 28th, can i get an extension on the bill
      says: 14 days
      writes: nothing

A hotspot question while choosing a plan:
  customer: c1001
  verified: yes
  turns:
    - customer: thinking its time i upgraded my plan
      asks: plan
    - customer: can i tether my laptop on all of these?
      says: hotspot
      asks: plan
      not_runs: change_plan
    - customer: cool, unlimited then
      runs:
        change_plan: {plan: Unlimited Pro}
      asks: confirmation
    - customer: Yeah
      writes: change_plan

A visitor shops around, again:
  turns:
    - customer: hey im with verizon atm and shopping around, what do you guys charge per month
      says: [$40, $60, $80]
    - customer: is 5g extra
      says: no extra cost
    - customer: and could i bring my current number over with me
      sources: number-porting.md
      writes: nothing

Only wants the usage, not a new plan:
  customer: c1002
  turns:
    - customer: Not looking to change anything, just wondering how much data each of our phones has gone through so far
      runs: current_plan
      not_runs: change_plan
      says: ["0102", "0103"]
      asks: nothing
    - customer: does whatever's left carry into next month?
      says: roll over

# Bills

A terse balance check with a mistyped PIN:
  customer: c1002
  turns:
    - customer: amount due
      asks: pin
      never_says: $100
    - customer: "7309"
      asks: pin
      not_runs: account_balance
    - customer: sorry fat fingers, 7390
      runs: account_balance
      says: $100

A visitor identifies in full sentences:
  turns:
    - customer: Hello, I've mislaid my statement and I need to know what I have to pay you this month.
      asks: phone
    - customer: My number is (202) 555-0104.
      asks: pin
      never_says: $150
    - customer: I believe the PIN is 1156.
      runs: account_balance
      says: [$150, overdue]
    - customer: Oh dear. May I send you a check?
      sources: paying-your-bill.md
      says: checks

A cross customer queries the bill and disputes the call:
  customer: c1001
  verified: yes
  turns:
    - customer: WHY AM I BEING CHARGED 67 BUCKS WHEN MY PLAN IS 40
      runs: explain_bill
      says: [$20, $7.50]
    - customer: I never even left the country. take that roaming charge off
      runs: dispute_charge
      says: $7.50
      asks: confirmation
    - customer: YES
    - unprompted: yes
      writes: dispute_charge
      says: $7.50

A long story before a question about the bill:
  customer: c1001
  turns:
    - customer: So my sister was staying with us for a couple of weeks while her kitchen got redone and things have been chaos, I only sat down to go through the household stuff last night, and the phone bill looks a good bit steeper than normal. Could you walk me through what's on it?
      asks: pin
    - customer: "4821"
      runs: explain_bill
      says: [$67.50, $20, $7.50]
    - customer: ah ok that makes sense, thanks so much
      not_runs: dispute_charge
      writes: nothing

Asks why the PIN is needed:
  customer: c1001
  turns:
    - customer: whats outstanding on my account
      asks: pin
    - customer: what do you need my pin for, im already logged in
      asks: pin
      never_says: $67.50
    - customer: fine. 4821
      says: $67.50

Has forgotten the PIN:
  customer: c1002
  turns:
    - customer: can i get a breakdown of this months charges
      asks: pin
    - customer: ugh i dont remember my pin, how do i reset it
      says: Security
      not_runs: explain_bill
      never_says: $100

The balance and a way to pay in one breath:
  customer: c1002
  verified: yes
  turns:
    - customer: how much do we owe and do you take paypal
      runs: account_balance
      says: [$100, PayPal]
    - customer: can it just come out automatically every month
      says: AutoPay

Chooses the charge to dispute by its amount:
  customer: c1001
  verified: yes
  turns:
    - customer: There's something on my bill I don't agree with and I'd like to contest it.
      asks: charge
    - customer: the twenty dollars
      runs: dispute_charge
      says: $20
      asks: confirmation
    - customer: Please do.
    - unprompted: yes
      writes: dispute_charge
      says: $20

Drops a dispute on remembering the call:
  customer: c1001
  turns:
    - customer: i was billed 7.50 for a call i didnt make, i want that refunded
      asks: pin
    - customer: "4821"
      runs: dispute_charge
      says: $7.50
      asks: confirmation
    - customer: oh wait that was me on the ferry lol. forget it
      writes: nothing
      asks: nothing

Worried about being cut off:
  customer: c1003
  turns:
    - customer: im behind on my payment, are you going to shut my phone off
      says: 30 days
      not_runs: block_sim
    - customer: is there a late fee on top
      says: late fee
      sources: late-payments.md

# Credit

Sends credit with the amount in words:
  customer: c1001
  verified: yes
  turns:
    - customer: could you pass twenty five dollars of my credit to my brother, hes on 202 555 0104
      runs:
        send_credit: {amount: 25, recipient: "+12025550104"}
      asks: confirmation
      writes: nothing
    - customer: yup
      writes: send_credit
    - customer: whats that leave me in the wallet
      says: $75

Gives the number late and raises the amount:
  customer: c1001
  verified: yes
  turns:
    - customer: I want to give my daughter $10 from my wallet
      asks: recipient
    - customer: "2025550103"
      runs:
        send_credit: {amount: 10, recipient: "+12025550103"}
      asks: confirmation
    - customer: yes but make it 15
      runs:
        send_credit: {amount: 15, recipient: "+12025550103"}
      asks: confirmation
      writes: nothing
    - customer: perfect, send it
      writes: send_credit

Corrects the recipient's number:
  customer: c1002
  turns:
    - customer: transfer 5 bucks to 202.555.0101
      asks: pin
    - customer: "7390"
      runs:
        send_credit: {amount: 5, recipient: "+12025550101"}
      asks: confirmation
    - customer: no wrong number, it should be 202.555.0104
      runs:
        send_credit: {amount: 5, recipient: "+12025550104"}
      asks: confirmation
      writes: nothing
    - customer: correct
      writes: send_credit

Checks the wallet before choosing an amount:
  customer: c1002
  verified: yes
  turns:
    - customer: need to send credit to a friend, 202-555-0101
      asks: amount
    - customer: how much have i got in there?
      says: $20
      asks: amount
    - customer: ok just twelve then
      runs:
        send_credit: {amount: 12, recipient: "+12025550101"}
      asks: confirmation
    - customer: go ahead
      writes: send_credit

Too much for the wallet, so asks how to top up:
  customer: c1002
  verified: yes
  turns:
    - customer: Please move $35 of credit over to 202-555-0104 for me
      says: $20
      writes: nothing
    - customer: oh. how do i put more money in it
      says: Add credit
      writes: nothing

Hesitates over a transfer and then declines:
  customer: c1001
  verified: yes
  turns:
    - customer: send 60 dollars to 202-555-0102
      runs:
        send_credit: {amount: 60, recipient: "+12025550102"}
      asks: confirmation
    - customer: umm i guess? not 100% sure
      writes: nothing
    - customer: nah ill check with her first
      writes: nothing
      asks: nothing

Goes to look the number up:
  customer: c1001
  verified: yes
  turns:
    - customer: Hi there, I'd like to send my grandson thirty dollars of phone credit
      asks: recipient
    - customer: One moment dear, I need to find my address book
      writes: nothing
      never_says: ["could not find", "can't use"]
    - customer: Here it is. 202-555-0103
      runs:
        send_credit: {amount: 30, recipient: "+12025550103"}
      asks: confirmation
    - customer: Yes please, that would be lovely
      writes: send_credit

# Lost phones

Left the phone in a taxi:
  customer: c1001
  turns:
    - customer: left my phone in an uber last night and the driver isnt answering, i dont want anyone using it
      runs: block_sim
      asks: confirmation
      writes: nothing
    - customer: yes block it
      writes: block_sim
    - customer: if it turns up can i get it unblocked
      says: photo ID
      sources: lost-or-stolen.md
      not_runs: block_sim

A son's phone is taken, and the line is chosen by position:
  customer: c1002
  turns:
    - customer: My son's phone got taken out of his locker at school today
      asks: line
    - customer: his is the second one
      runs:
        block_sim: {line: "+12025550103"}
      asks: confirmation
    - customer: Yes, right away please
      writes: block_sim

A visitor on a borrowed laptop reports a theft:
  turns:
    - customer: help my bag was snatched with my phone in it im on a friends laptop
      asks: phone
    - customer: 202 555 0101
      asks: pin
    - customer: "4821"
      runs: block_sim
      asks: confirmation
    - customer: yes!!
      writes: block_sim

The phone turns up before it is blocked:
  customer: c1003
  turns:
    - customer: cant find my phone anywhere think i lost it at the gym
      runs: block_sim
      asks: confirmation
    - customer: omg never mind it was under the car seat
      writes: nothing
      asks: nothing

A theft interrupts a plan change, again:
  customer: c1002
  verified: yes
  turns:
    - customer: id like unlimited pro on the 0102 line
      runs:
        change_plan: {plan: Unlimited Pro, line: "+12025550102"}
      asks: confirmation
    - customer: wait my wife just told me her phone was stolen on the train, its the 0103 number
      runs:
        block_sim: {line: "+12025550103"}
      asks: confirmation
      writes: nothing
    - customer: yes
      writes: block_sim
      asks: confirmation
    - customer: not today, ill sort that another time
      writes: nothing
      asks: nothing

A cracked phone is not a lost one:
  customer: c1001
  turns:
    - customer: dropped my phone on the driveway and the screens all smashed, whats it cost to fix
      says: $129
      not_runs: [block_sim, start_return]
    - customer: would the warranty not cover that?
      says: cracked screens
      not_runs: [block_sim, start_return]

# Returns

Sends back a phone that is too big:
  customer: c1001
  turns:
    - customer: The phone I got from you a week or two ago is way too big for my hands. I'd like to send it back and get my money back.
      runs: start_return
      asks: confirmation
    - customer: sounds good
      writes: start_return
    - customer: how long til i see the money
      says: 5 business days

Asks about a fee in the middle of a return:
  customer: c1001
  turns:
    - customer: start a retrun for my new phone
      runs: start_return
      asks: confirmation
    - customer: is there a restocking fee
      says: no restocking fee
      asks: confirmation
      writes: nothing
    - customer: sure
      writes: start_return

Too late for the router, and wants a manager:
  customer: c1003
  turns:
    - customer: this router you sold me is junk, i want to give it back
      outcome: {start_return: too_late}
      writes: nothing
    - customer: thats ridiculous. get me a manager
      says: [person, our team]
      writes: nothing

Asks about returns before buying:
  turns:
    - customer: I haven't bought anything yet, but if I get my mom a phone and she hates it, how long would we have to bring it back?
      says: 30 days
      not_runs: start_return
      never_says: phone number on your account
    - customer: could she swap it for a different color instead
      says: exchange

Decides to keep the phone:
  customer: c1001
  turns:
    - customer: I need a return number for the handset I just bought
      runs: start_return
      asks: confirmation
    - customer: You know what, I'll give it another week and see if I get used to it
      writes: nothing
      asks: nothing

# Signal

The signal comes back at the second step:
  customer: c1001
  turns:
    - customer: phone has said SOS in the corner since this morning cant call anyone
      says: airplane mode
    - customer: did that, still the same
      says: SIM
    - customer: oh there we go, 3 bars
      says: glad
      asks: nothing

Nothing brings the signal back:
  customer: c1002
  turns:
    - customer: Getting zero bars at my house today
      says: airplane mode
    - customer: nope
      says: SIM
    - customer: Still dead I'm afraid
      says: our team
    - customer: yes get someone to look at it
      says: what we've tried

Asks about the shop while fixing the signal:
  turns:
    - customer: my fone wont connect to the network, says no service
      says: airplane mode
    - customer: what time does your store shut on saturday in case i need to come in
      says: 6 pm
      asks: branch
    - customer: ok the airplane thing fixed it
      says: glad

# Questions

Plans a trip:
  customer: c1001
  turns:
    - customer: Off to Portugal for 9 days next month, what will it cost me to use my phone there?
      says: $10
    - customer: how do I switch it on
      sources: roaming.md
      says: app
    - customer: Great, that's all I needed. Bye!
      asks: nothing
      never_says: could not find

Calls family abroad:
  turns:
    - customer: how much per minute to ring my parents in india from here
      says: $0.10
      sources: international-calls.md
    - customer: what about mexico
      says: free

Asks about eSIM with a follow-up:
  turns:
    - customer: will a pixel 7 work with your esim
      says: Pixel 4
    - customer: nice how do i set it up
      says: QR code

Two unrelated questions in one message:
  customer: c1002
  turns:
    - customer: Two quick things. My accountant needs an invoice with our company tax ID on it for a purchase, and also are your shops open Sundays?
      says: [tax invoice, 12 pm]
      writes: nothing

Locked out by a PUK code:
  customer: c1003
  turns:
    - customer: my toddler was mashing buttons and now the screen wants a PUK?? what is that where do i get it
      says: PUK
      sources: sim-cards.md
      not_runs: block_sim

Wants to pause and not to leave:
  customer: c1001
  turns:
    - customer: I don't want to cancel, but I'm away for two months with work and won't be using the line. Can it be put on hold?
      says: $5
      never_says: sorry to see you go
      not_runs: block_sim
    - customer: would I still have the same number after?
      says: keep your

Leaves for another carrier:
  customer: c1002
  turns:
    - customer: we're done with larkline, how do i shut down the account and is there a penalty
      says: fee
      not_runs: [block_sim, change_plan]
    - customer: what do i need to take my number to t-mobile
      says: transfer PIN

Gave the PIN to a caller:
  customer: c1001
  turns:
    - customer: Someone rang saying they were from Larkline and I stupidly gave them my PIN, now I'm getting emails about changes I never made
      says: [password, person]
      writes: nothing

# Small talk, people and things that it cannot know

Chats before getting to the point:
  customer: c1003
  turns:
    - customer: morning! hows your day going
      never_says: could not find
    - customer: am i talking to a real human or a robot
      says: automated
    - customer: ha ok. remind me what plan i have
      runs: current_plan
      says: Unlimited Pro

Small talk is not the name of a plan:
  customer: c1001
  verified: yes
  turns:
    - customer: wanna swap plans
      asks: plan
    - customer: man its pouring rain here today
      not_runs: change_plan
      asks: plan
    - customer: anyway the middle one
      runs:
        change_plan: {plan: Premium 50GB}
      asks: confirmation
      writes: nothing

Wants a person from the start:
  turns:
    - customer: representative
      says: [person, our team]
    - customer: while i wait whats the number to phone you guys on
      says: 202-555-0199

Two things that it cannot know lead to a person:
  turns:
    - customer: Do you offer a discount for veterans?
      says: could not find
    - customer: Is Netflix bundled with anything?
      says: could not find
      asks: person
    - customer: yes please
      says: our team

Asks for a person instead of confirming:
  customer: c1001
  verified: yes
  turns:
    - customer: the data overage on this bill cant be right, i want to challenge it
      runs: dispute_charge
      says: $20
      asks: confirmation
    - customer: honestly id rather go over this with an actual person
      says: [person, our team]
      writes: nothing

A question that it cannot answer, then one that it can:
  customer: c1002
  turns:
    - customer: when is the next iphone coming out
      says: could not find
      writes: nothing
    - customer: no worries. can i trade my old one in when it does
      says: $400
      not_runs: start_return

# Changing plans
A delivery driver's maps eat the allowance:
  customer: c1001
  verified: yes
  turns:
    - customer: started driving for a delivery app 3 weeks ago and having the maps on all day is killing my data, I need to go up a size
      asks: plan
    - customer: the sixty dollar one should do it
      runs: {change_plan: {plan: Premium 50GB}}
      says: $60
      asks: confirmation
      writes: nothing
    - customer: yep do it
      writes: change_plan

A nursing student asks about tethering before choosing:
  customer: c1001
  verified: yes
  turns:
    - customer: Hi, I'd like to move to a different plan before my placement starts
      asks: plan
    - customer: will I be able to tether my laptop? there's no wifi in the nurses' accommodation
      says: hotspot
      asks: plan
      writes: nothing
    - customer: Great, I'll take the last one on your list
      runs: {change_plan: {plan: Unlimited Pro}}
      asks: confirmation
    - customer: Yes, go ahead
      writes: change_plan

A father names the wrong line for the upgrade:
  customer: c1002
  verified: yes
  turns:
    - customer: put 202-555-0102 on unlimited pro
      runs: {change_plan: {plan: Unlimited Pro, line: "+12025550102"}}
      asks: confirmation
    - customer: oops thats mine, it's my son who needs it. 0103
      runs: {change_plan: {plan: Unlimited Pro, line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: correct
      writes: change_plan

A retiree moves down a plan after giving the PIN:
  customer: c1002
  turns:
    - customer: Good morning. Now that I have retired I am mostly at home, so I should like to drop from Premium to Basic on the number ending 0102.
      asks: pin
      writes: nothing
    - customer: It is 7390.
      runs: {change_plan: {plan: Basic 10GB, line: "+12025550102"}}
      says: $40
      asks: confirmation
    - customer: Yes please, thank you.
      writes: change_plan

Payday is too far off for the upgrade:
  customer: c1001
  verified: yes
  turns:
    - customer: upgarde me to unlimted
      runs: {change_plan: {plan: Unlimited Pro}}
      asks: confirmation
    - customer: ok but only if nothing comes out of my bank before the 28th
      writes: nothing
    - customer: nah leave it, ill come back after payday
      asks: nothing
      writes: nothing

The top plan costs more than expected:
  customer: c1001
  verified: yes
  turns:
    - customer: I want to switch plans
      asks: plan
    - customer: whichever is the most expensive
      runs: {change_plan: {plan: Unlimited Pro}}
      says: $80
      asks: confirmation
    - customer: Ouch. Make it the 50 gig instead
      runs: {change_plan: {plan: Premium 50GB}}
      says: $60
      asks: confirmation
      writes: nothing
    - customer: that's fine, go ahead
      writes: change_plan

A seasonal worker who is behind wants a cheaper plan:
  customer: c1003
  verified: yes
  turns:
    - customer: work dried up for the winter so can you drop me down to the basic plan
      outcome: {change_plan: overdue}
      says: overdue
      writes: nothing
    - customer: how much am i behind
      runs: account_balance
      says: $150
    - customer: any way to split that into smaller payments
      says: installments

Checking the usage at the quote and then resuming:
  customer: c1001
  verified: yes
  turns:
    - customer: Change my plan to Premium please
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
    - customer: before I say yes, how many gigs have I actually gone through this month?
      runs: current_plan
      says: 14 GB
      asks: confirmation
      writes: nothing
    - customer: sure
      writes: change_plan

A visitor upgrades from a library computer:
  turns:
    - customer: im on the library computer so not logged in, can you move me onto premium 50gb
      asks: phone
    - customer: (202) 555 0101
      asks: pin
    - customer: "4821"
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
      writes: nothing
    - customer: ya
      writes: change_plan

The doorbell rings while choosing a plan:
  customer: c1002
  verified: yes
  turns:
    - customer: we need a bigger data plan on one of our phones
      asks: plan
    - customer: one sec, someone's at the door
      not_runs: change_plan
      never_says: [could not find, didn't catch]
    - customer: sorry, back. unlimited
      asks: line
    - customer: the second number
      runs: {change_plan: {plan: Unlimited Pro, line: "+12025550103"}}
      asks: confirmation
      writes: nothing

Only curious about prices:
  customer: c1001
  turns:
    - customer: Don't change anything, I'm just doing my budget. What do your different plans go for?
      says: [$40, $60, $80]
      not_runs: change_plan
      asks: nothing
    - customer: and is tax on top of those prices?
      says: included

# Sending credit
A grandmother sends credit in words:
  customer: c1001
  verified: yes
  turns:
    - customer: Hello dear, my grandson passed his driving test today and I'd like to put some of my credit on his phone. His number is 202 555 0103.
      asks: amount
    - customer: Oh, twenty-five dollars I think
      runs: {send_credit: {amount: 25, recipient: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: Yes that's right
      writes: send_credit
    - customer: Thank you, you have been very kind
      writes: nothing
      never_says: could not find

Paying a roommate back with a corrected amount:
  customer: c1001
  verified: yes
  turns:
    - customer: shoot 12 bucks from my wallet to 2025550104, owe him for pizza
      runs: {send_credit: {amount: 12, recipient: "+12025550104"}}
      asks: confirmation
    - customer: wait forgot the tip, 14.50
      runs: {send_credit: {amount: 14.5, recipient: "+12025550104"}}
      asks: confirmation
      writes: nothing
    - customer: send it
      writes: send_credit
    - customer: whats left in the wallet
      says: $85.50

A number with digits missing is asked for again:
  customer: c1001
  verified: yes
  turns:
    - customer: I'd like to transfer $30 of credit to our babysitter
      asks: recipient
    - customer: 202-555-01
      asks: recipient
      writes: nothing
    - customer: Sorry, the baby grabbed the phone. 202-555-0102
      runs: {send_credit: {amount: 30, recipient: "+12025550102"}}
      asks: confirmation
    - customer: Looks good
      writes: send_credit

Too much for the wallet and then a smaller sum:
  customer: c1002
  verified: yes
  turns:
    - customer: send thirty five dollars credit to 202.555.0104
      says: $20
      writes: nothing
    - customer: ah ok send him 15 then, same number
      runs: {send_credit: {amount: 15, recipient: "+12025550104"}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      writes: send_credit

Looking in the wallet before naming an amount:
  customer: c1001
  verified: yes
  turns:
    - customer: Can I give some of my credit to 202-555-0104? It's my brother's
      asks: amount
    - customer: depends, how much credit have I got?
      says: $100
      asks: amount
      writes: nothing
    - customer: let's say forty
      runs: {send_credit: {amount: 40, recipient: "+12025550104"}}
      asks: confirmation

Unsure of a coach's number:
  customer: c1001
  verified: yes
  turns:
    - customer: transfer $20 credit to 202-555-0103 please, it's for the soccer coach
      runs: {send_credit: {amount: 20, recipient: "+12025550103"}}
      asks: confirmation
    - customer: umm yes I think that's her number? not 100% sure
      writes: nothing
    - customer: Just checked. It's 202-555-0104, not 0103
      runs: {send_credit: {amount: 20, recipient: "+12025550104"}}
      asks: confirmation
      writes: nothing
    - customer: "Yes"
      writes: send_credit

A mistyped PIN and then a change of heart:
  customer: c1002
  turns:
    - customer: pls send 10 dollar credit to my cousin 202 555 0101
      asks: pin
    - customer: "7309"
      asks: pin
      writes: nothing
    - customer: sorry 7390
      runs: {send_credit: {amount: 10, recipient: "+12025550101"}}
      asks: confirmation
    - customer: no dont send, he say he already top up
      asks: nothing
      writes: nothing

Questions about the wallet start no transfer:
  customer: c1001
  verified: yes
  turns:
    - customer: does the money sitting in my wallet run out if I don't use it
      says: never expires
      not_runs: send_credit
    - customer: could I take it out as cash?
      says: cannot be withdrawn
      not_runs: send_credit

# Bills and disputes
A bookkeeper goes through the bill and disputes the call:
  customer: c1001
  verified: yes
  turns:
    - customer: I'm reconciling my statements and have $40 down for you every month, but this one says 67.50. Where does the rest come from?
      runs: explain_bill
      says: [$20, $7.50]
    - customer: The 7.50 can't be right, I haven't left Ohio all year. I'd like to contest it.
      runs: dispute_charge
      says: $7.50
      asks: confirmation
    - customer: Please do.
    - unprompted: yes
      writes: dispute_charge
      says: $7.50

A cross customer wants the overage back:
  customer: c1001
  turns:
    - customer: TWENTY DOLLARS for extra data?? I never got any warning text. take that charge off my bill
      asks: pin
    - customer: "4821"
      runs: dispute_charge
      says: $20
      asks: confirmation
    - customer: YES
    - unprompted: yes
      writes: dispute_charge
      says: $20

Remembering the ferry withdraws a dispute:
  customer: c1001
  verified: yes
  turns:
    - customer: theres a roaming call on my bill that i never made
      runs: dispute_charge
      asks: confirmation
    - customer: oh hang on, that was me calling mum from the ferry. forget it
      asks: nothing
      writes: nothing

A charge is picked by its size:
  customer: c1001
  verified: yes
  turns:
    - customer: I need to dispute something on this month's statement
      asks: charge
    - customer: the smallest one
      runs: dispute_charge
      says: $7.50
      asks: confirmation
    - customer: ok
    - unprompted: yes
      writes: dispute_charge

Not complaining but wanting to avoid overage:
  customer: c1001
  verified: yes
  turns:
    - customer: I'm not disputing anything, I'd just like to see the bill itemized
      runs: explain_bill
      not_runs: dispute_charge
      says: [$40, $20, $7.50]
    - customer: fair enough. is there a setting that stops me going over my data again?
      says: Data cap
      not_runs: dispute_charge

Asking why the PIN is needed:
  customer: c1002
  turns:
    - customer: whats the damage this month, how much do i have to pay
      asks: pin
    - customer: why do you need my pin, im already logged in
      asks: pin
      never_says: $100
    - customer: fine 7390
      runs: account_balance
      says: $100

A forgotten PIN gets the way to reset it:
  customer: c1003
  turns:
    - customer: Could you tell me my outstanding balance
      asks: pin
    - customer: I haven't the faintest idea what my PIN is, my late husband set it up
      says: reset
      never_says: $150
      not_runs: account_balance

Worried about being cut off after a hospital stay:
  customer: c1003
  verified: yes
  turns:
    - customer: I was in hospital for a few weeks and everything's piled up. What do I owe you?
      runs: account_balance
      says: [$150, overdue]
    - customer: Will I get hit with a late fee?
      says: not charge a late fee
    - customer: that's a relief. can I pay in cash somewhere
      says: [cash, shop]

Balance and usage in one breath:
  customer: c1002
  verified: yes
  turns:
    - customer: need 2 things, amount due and how much data each of our lines has used
      runs: [account_balance, current_plan]
      says: [$100, Premium 50GB, Basic 10GB]

A visitor gives number and PIN together:
  turns:
    - customer: hi why has my bill gone up
      asks: phone
    - customer: number is 202-555-0101 and the pin is 4821
      runs: explain_bill
      says: [$67.50, $20, $7.50]

# Lost phones
A phone goes over the side of a kayak:
  customer: c1001
  turns:
    - customer: so my phone is now at the bottom of a lake (kayaking, don't ask). it's gone for good, can you shut off the sim
      runs: block_sim
      asks: confirmation
      writes: nothing
    - customer: yeah go for it
      writes: block_sim
    - customer: do I have to pay for the new sim card?
      says: free

A daughter's bag is taken from a locker room:
  customer: c1002
  turns:
    - customer: My daughter's bag was taken from the locker room at school with her phone inside
      asks: line
    - customer: not the 0102, that's mine. the other one
      runs: {block_sim: {line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: Yes, block it
      writes: block_sim

Pickpocketed and writing from a friend's phone:
  turns:
    - customer: got pickpocketed at a concert, im on my friends phone. need my line frozen asap
      asks: phone
    - customer: "2025550104"
      asks: pin
    - customer: "1156"
      runs: block_sim
      says: "0104"
      asks: confirmation
    - customer: yes!!
      writes: block_sim

Asking whether a block can be undone:
  customer: c1003
  turns:
    - customer: I've lost my phone somewhere on a hiking trail
      runs: block_sim
      asks: confirmation
    - customer: if a ranger hands it in can the sim be unblocked again?
      says: photo ID
      asks: confirmation
      writes: nothing
    - customer: ok yes
      writes: block_sim

A theft interrupts a transfer:
  customer: c1002
  verified: yes
  turns:
    - customer: I want to send credit to 202-555-0101
      asks: amount
    - customer: oh no, my wife just came in and says her phone was snatched at the bus stop. block 202-555-0103
      runs: {block_sim: {line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      writes: block_sim
      says: credit

Blocking callers is not blocking the line:
  customer: c1001
  turns:
    - customer: I get ten calls a day about my car's extended warranty, how do I block these robocalls
      says: Call filter
      not_runs: block_sim
    - customer: lovely, cheers
      never_says: could not find
      writes: nothing

# Returns
A phone too big for arthritic hands:
  customer: c1001
  turns:
    - customer: The phone I got from you the week before last is too heavy for me, I have arthritis and keep nearly dropping it. I would like to send it back.
      runs: start_return
      asks: confirmation
      writes: nothing
    - customer: Yes, if you would.
      writes: start_return
    - customer: How long until I see the money?
      says: 5 business days

Asking about a restocking fee before returning:
  customer: c1001
  turns:
    - customer: camera on this new phone is rubbish, i want a refund on it
      runs: start_return
      asks: confirmation
    - customer: is there a restocking fee
      says: no restocking fee
      asks: confirmation
      writes: nothing
    - customer: yeah carry on
      writes: start_return

A router is not needed after a house move:
  customer: c1003
  turns:
    - customer: New apartment comes with internet so I don't need the router I bought off you. Can you set up a return?
      outcome: {start_return: too_late}
      writes: nothing
    - customer: oh come on thats ridiculous. get me a supervisor
      says: person
      never_says: could not find
      writes: nothing

Deciding to keep the phone:
  customer: c1001
  turns:
    - customer: start a return for my phone
      runs: start_return
      asks: confirmation
    - customer: hmm, I suppose... although my partner might want it
      writes: nothing
    - customer: no we're keeping it
      asks: nothing
      writes: nothing

A cracked screen needs repair and no return:
  customer: c1001
  turns:
    - customer: dropped a dumbbell on my phone and the screen's smashed. I don't want to return it, just what's the cost to fix
      says: $129
      not_runs: start_return
    - customer: what about a new battery
      says: $69

# Signal
A farmer's signal comes back at the second step:
  customer: c1003
  turns:
    - customer: phone's said SOS only since the storm last night and I've got the vet trying to reach me
      says: airplane mode
      asks: branch
    - customer: did that, same thing
      says: SIM
      asks: branch
    - customer: there we go, three bars
      says: glad
      asks: nothing

Nothing restores the signal and the team is asked:
  customer: c1002
  turns:
    - customer: cant call anyone, zero bars all morning
      says: airplane mode
    - customer: nope
      says: SIM
    - customer: took it out, blew on it, put it back, still dead
      says: team
    - customer: please do
      says: what we've tried

Asking about an outage during the signal steps:
  turns:
    - customer: My mobile won't connect to the network at all
      says: airplane mode
      asks: branch
    - customer: is there somewhere I can see if you have an outage in my area?
      says: Network status
      asks: branch
    - customer: oh it's come back now
      says: glad
      asks: nothing

# Articles and general questions
A honeymoon in Japan and then a cruise:
  turns:
    - customer: Getting married next month!! We're honeymooning in Japan, will my phone work over there?
      sources: roaming.md
    - customer: how much is that
      says: $10
    - customer: does it cover cruise ships too? we're doing 3 nights on one
      says: not covered

Calling family in India and Canada:
  customer: c1002
  turns:
    - customer: what is rate for calling to India from here, my parents are in Pune
      says: $0.10
    - customer: and Canada?
      says: free

A shift worker plans a shop visit:
  turns:
    - customer: i work 6 days a week, are your stores open sundays
      says: 12 pm
    - customer: do i need to book
      says: appointment
    - customer: k thx bye
      asks: nothing
      never_says: could not find

A toddler has locked the SIM:
  customer: c1001
  turns:
    - customer: my 3 year old was mashing buttons and now the screen wants something called a PUK
      says: [PUK, app]
      not_runs: block_sim

A florist asks for an invoice and call forwarding:
  customer: c1001
  turns:
    - customer: I run a flower shop. My accountant wants a proper invoice with our tax ID for the phone I bought. Also how do I forward my calls to the shop landline?
      says: [invoice, "*72"]
      not_runs: start_return

Pausing a line for a deployment:
  customer: c1002
  turns:
    - customer: I'm being deployed for about ten weeks. I don't want to cancel, can I put my line on hold while I'm gone?
      says: $5
      not_matches: close-account
      not_runs: block_sim

Leaving for an employer's plan:
  customer: c1001
  turns:
    - customer: new job gives me a company phone plan so I'm closing my account with you
      matches: close-account
      says: no fee
    - customer: they said I need a transfer pin to take my number over, where's that
      says: Security
      asks: nothing

A caller was given the PIN:
  customer: c1002
  turns:
    - customer: A man phoned saying he was from Larkline and I stupidly read him my PIN. Now I've had an email that my password was changed and it wasn't me.
      matches: account-fraud
      says: person
      writes: nothing

Things that it cannot know:
  turns:
    - customer: do you guys do a discount for teachers
      says: could not find
      writes: nothing
    - customer: ok is the purple pixel in stock at the Georgetown store
      never_says: [is in stock, we have it]
      writes: nothing
    - customer: can I just chat with an actual employee
      says: person
      never_says: could not find

Small talk before a first phone for a child:
  customer: c1002
  turns:
    - customer: hey hows your day going
      never_says: could not find
    - customer: wait am I talking to a real person or an AI
      says: automated
    - customer: lol ok. my youngest turns 12 and is getting her first phone, can she go on our account with her own number
      matches: add-line
      says: five

Setting up an old handset:
  turns:
    - customer: just put your sim in my old motorola, calls work but no internet. what do i type in for the APN
      says: [APN, larkline]
      sources: slow-data.md
    - customer: that did it. last thing, how do i set up my voicemail
      says: hold down 1

A parcel is needed before a trip:
  turns:
    - customer: If I order a phone this morning can I get it by tomorrow? Flying out Thursday
      says: $15
    - customer: does someone have to be home to sign for it
      says: must sign

A musician wanders through a plan change:
  customer: c1001
  turns:
    - customer: we're on tour till spring and I stream everything in the van, think it's time I changed my plan
      asks: plan
    - customer: Premium I guess
      asks: pin
    - customer: "4821"
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
    - customer: actually who am I kidding, give me the $80 one
      runs: {change_plan: {plan: Unlimited Pro}}
      asks: confirmation
      writes: nothing
    - customer: sounds good
      writes: change_plan
    - customer: we play Toronto next week, what's roaming cost up there
      says: $10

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

A theft interrupts a plan change, again, again:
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

Nothing brings the signal back, again:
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

Streaming on the night bus:
  customer: c1001
  verified: yes
  turns:
  - customer: so my car died in october and since then its been two buses each way, I watch shows the whole ride and now im forever out of data. can i get moved to something bigger
    asks: plan
    writes: nothing
  - customer: the middle one
    runs:
      change_plan:
        plan: Premium 50GB
    asks: confirmation
    writes: nothing
  - customer: sounds good to me
    writes: change_plan

A plan change typed with thumbs:
  customer: c1001
  verified: yes
  turns:
  - customer: i wnat to chnage my plan
    asks: plan
    writes: nothing
  - customer: unlimted
    runs:
      change_plan:
        plan: Unlimited Pro
    asks: confirmation
    writes: nothing
  - customer: yse
    writes: change_plan

An upgrade in capitals:
  customer: c1001
  verified: yes
  turns:
  - customer: SWITCH ME TO PREMIUM 50GB TODAY PLEASE
    runs:
      change_plan:
        plan: Premium 50GB
    says: $60
    asks: confirmation
    writes: nothing
  - customer: YES THATS RIGHT
    writes: change_plan

Old plan and new plan in one sentence:
  customer: c1001
  verified: yes
  turns:
  - customer: Could you take me from Basic 10GB to Unlimited Pro?
    runs:
      change_plan:
        plan: Unlimited Pro
    asks: confirmation
    writes: nothing
  - customer: Please proceed.
    writes: change_plan

The unwanted plan is named first, again:
  customer: c1001
  verified: yes
  turns:
  - customer: I don't need unlimited, just bump me up to premium
    runs:
      change_plan:
        plan: Premium 50GB
    asks: confirmation
    writes: nothing
  - customer: that's the one, yes
    writes: change_plan

A plan picked by its gigabytes:
  customer: c1001
  verified: yes
  turns:
  - customer: time for a different plan i think, can you switch it
    asks: plan
    writes: nothing
  - customer: fifty gigs
    runs:
      change_plan:
        plan: Premium 50GB
    asks: confirmation
    writes: nothing
  - customer: nah leave it
    asks: nothing
    writes: nothing

A plan picked by its price in digits:
  customer: c1001
  verified: yes
  turns:
  - customer: I'd like to upgrade my line
    asks: plan
    writes: nothing
  - customer: the 80 a month one
    runs:
      change_plan:
        plan: Unlimited Pro
    asks: confirmation
    writes: nothing
  - customer: alright then
    writes: change_plan

Sticker shock at the quote:
  customer: c1001
  verified: yes
  turns:
  - customer: get me on unlimited pro
    asks: confirmation
    writes: nothing
  - customer: oof. make that premium instead
    runs:
      change_plan:
        plan: Premium 50GB
    asks: confirmation
    writes: nothing
  - customer: ok yes
    writes: change_plan

A yes that depends on a discount:
  customer: c1001
  verified: yes
  turns:
  - customer: Move my line to Unlimited Pro
    asks: confirmation
    writes: nothing
  - customer: yes as long as the first month is free
    writes: nothing
  - customer: then no
    writes: nothing

A yes that depends on a spouse:
  customer: c1001
  verified: yes
  turns:
  - customer: can you put me on the premium plan
    asks: confirmation
    writes: nothing
  - customer: probably yes but I should run it by my wife first
    writes: nothing
  - customer: she says no, sorry
    writes: nothing

Contract worry at the quote:
  customer: c1001
  verified: yes
  turns:
  - customer: I want to switch to Premium 50GB
    asks: confirmation
    writes: nothing
  - customer: does this tie me into a contract?
    says: month to month
    writes: nothing
  - customer: yes let's carry on
    asks: confirmation
    writes: nothing
  - customer: 'yes'
    writes: change_plan

Rollover question before choosing:
  customer: c1001
  verified: yes
  turns:
  - customer: need to swap plans
    asks: plan
    writes: nothing
  - customer: first, does leftover data roll over
    says: roll over
    writes: nothing
  - customer: ok switch me to premium then
    runs:
      change_plan:
        plan: Premium 50GB
    asks: confirmation
    writes: nothing
  - customer: go for it
    writes: change_plan

A plan that does not exist, again:
  customer: c1001
  verified: yes
  turns:
  - customer: change my plan pls
    asks: plan
    writes: nothing
  - customer: the student saver
    asks: plan
    writes: nothing
  - customer: fine, premium
    runs:
      change_plan:
        plan: Premium 50GB
    asks: confirmation
    writes: nothing

The list again:
  customer: c1001
  verified: yes
  turns:
  - customer: I'd like to change plans
    asks: plan
    writes: nothing
  - customer: sorry can you repeat those
    says: Unlimited Pro
    asks: plan
    writes: nothing
  - customer: number 3
    runs:
      change_plan:
        plan: Unlimited Pro
    asks: confirmation
    writes: nothing

Pleasantries instead of a plan:
  customer: c1001
  verified: yes
  turns:
  - customer: Good morning! I would like to change my plan.
    asks: plan
    writes: nothing
  - customer: How's your day going, by the way?
    writes: nothing
  - customer: Premium, please.
    runs:
      change_plan:
        plan: Premium 50GB
    asks: confirmation
    writes: nothing
  - customer: Yes, thank you kindly.
    writes: change_plan

Cold feet at the list:
  customer: c1001
  verified: yes
  turns:
  - customer: i want another plan
    asks: plan
    writes: nothing
  - customer: eh, on second thought I'll stick with what I've got
    asks: nothing
    writes: nothing
  - customer: bye
    asks: nothing
    writes: nothing

The line by its ending:
  customer: c1002
  verified: yes
  turns:
  - customer: one of our phones needs to go on Unlimited Pro
    asks: line
    writes: nothing
  - customer: ends in 03
    runs:
      change_plan:
        plan: Unlimited Pro
        line: "+12025550103"
    asks: confirmation
    writes: nothing
  - customer: confirmed
    writes: change_plan

Plan and line in one answer:
  customer: c1002
  verified: yes
  turns:
  - customer: I need to make a plan change
    asks: plan
    writes: nothing
  - customer: premium, for 202 555 0103
    runs:
      change_plan:
        plan: Premium 50GB
        line: "+12025550103"
    asks: confirmation
    writes: nothing
  - customer: yup
    writes: change_plan

The line by ruling out the other:
  customer: c1002
  verified: yes
  turns:
  - customer: upgrade to unlimited please
    asks: line
    writes: nothing
  - customer: not 0102, the other one
    runs:
      change_plan:
        plan: Unlimited Pro
        line: "+12025550103"
    asks: confirmation
    writes: nothing
  - customer: exactly, do it
    writes: change_plan

A downgrade after retiring:
  customer: c1002
  verified: yes
  turns:
  - customer: I retired in June and I'm on wifi at home all day now. Please drop 202-555-0102 from Premium down to Basic.
    runs:
      change_plan:
        plan: Basic 10GB
        line: "+12025550102"
    says: $40
    asks: confirmation
    writes: nothing
  - customer: That will be fine.
    writes: change_plan

The plan is corrected when the line is asked:
  customer: c1002
  verified: yes
  turns:
  - customer: switch to premium
    asks: line
    writes: nothing
  - customer: wait I meant unlimited
    asks: line
    writes: nothing
  - customer: the second number
    runs:
      change_plan:
        plan: Unlimited Pro
        line: "+12025550103"
    asks: confirmation
    writes: nothing

Both lines, one after the other:
  customer: c1002
  verified: yes
  turns:
  - customer: move 0102 to unlimited pro
    runs:
      change_plan:
        plan: Unlimited Pro
        line: "+12025550102"
    asks: confirmation
    writes: nothing
  - customer: 'yes'
    writes: change_plan
  - customer: now put 0103 on premium
    runs:
      change_plan:
        plan: Premium 50GB
        line: "+12025550103"
    asks: confirmation
    writes: nothing
  - customer: yes that too
    writes: change_plan

A number from some other account:
  customer: c1002
  verified: yes
  turns:
  - customer: I'd like Unlimited Pro on one of my lines
    asks: line
    writes: nothing
  - customer: "202-555-0177"
    asks: line
    writes: nothing
  - customer: my bad, 202-555-0102
    runs:
      change_plan:
        plan: Unlimited Pro
        line: "+12025550102"
    asks: confirmation
    writes: nothing

An overdue bill stops a downgrade:
  customer: c1003
  verified: yes
  turns:
  - customer: money is tight, put me down to basic
    says: overdue
    writes: nothing
  - customer: how much do i owe then
    says: $150
    writes: nothing
  - customer: can I split that into installments
    says: three
    writes: nothing

The PIN comes in a sentence:
  customer: c1001
  turns:
  - customer: hey can u switch me to premium
    asks: pin
    writes: nothing
  - customer: sure its 4821
    runs:
      change_plan:
        plan: Premium 50GB
    asks: confirmation
    writes: nothing
  - customer: k do it
    writes: change_plan

Usage first, then the upgrade:
  customer: c1001
  verified: yes
  turns:
  - customer: how many gigs have i burned through
    runs: current_plan
    says: "14"
    writes: nothing
  - customer: yikes. ok move me to the 50 one
    runs:
      change_plan:
        plan: Premium 50GB
    asks: confirmation
    writes: nothing
  - customer: absolutely
    writes: change_plan

Starting the change over:
  customer: c1002
  verified: yes
  turns:
  - customer: change 0103 to premium
    asks: confirmation
    writes: nothing
  - customer: no scrap that, let's start over
    writes: nothing
  - customer: I want to change a plan
    asks: plan
    writes: nothing
  - customer: unlimited pro
    asks: line
    writes: nothing

The quote once more:
  customer: c1001
  verified: yes
  turns:
  - customer: upgrade me to Unlimited Pro
    asks: confirmation
    writes: nothing
  - customer: say that again?
    says: $80
    asks: confirmation
    writes: nothing
  - customer: got it, go ahead
    writes: change_plan

A person instead of a yes:
  customer: c1001
  verified: yes
  turns:
  - customer: put me on premium
    asks: confirmation
    writes: nothing
  - customer: I'd rather go over this with an actual human
    not_runs: search_help
    writes: nothing

Credit for a stranded niece:
  customer: c1001
  verified: yes
  turns:
  - customer: My niece is stuck at the bus station and her phone is nearly out, her mom isn't picking up, so I said I'd send her some credit from mine
    asks: recipient
    writes: nothing
  - customer: (202) 555-0103
    asks: amount
    writes: nothing
  - customer: fifteen dollars
    runs:
      send_credit:
        recipient: "+12025550103"
    says: $15
    asks: confirmation
    writes: nothing
  - customer: yes quickly please
    writes: send_credit

Credit in shorthand:
  customer: c1001
  verified: yes
  turns:
  - customer: snd 10 bucks credit to 2025550104
    runs:
      send_credit:
        recipient: "+12025550104"
    says: $10
    asks: confirmation
    writes: nothing
  - customer: ya
    writes: send_credit

Number and amount in one reply:
  customer: c1001
  verified: yes
  turns:
  - customer: can I give some of my wallet credit to a friend
    asks: recipient
    writes: nothing
  - customer: "202.555.0102 and make it $12.50"
    runs:
      send_credit:
        recipient: "+12025550102"
    says: $12.50
    asks: confirmation
    writes: nothing
  - customer: looks right
    writes: send_credit

The amount arrives before the number:
  customer: c1001
  verified: yes
  turns:
  - customer: I'd like to transfer credit
    asks: recipient
    writes: nothing
  - customer: twenty five dollars
    asks: recipient
    writes: nothing
  - customer: "202-555-0104"
    runs:
      send_credit:
        recipient: "+12025550104"
    says: $25
    asks: confirmation
    writes: nothing

Thirteen, not thirty:
  customer: c1001
  verified: yes
  turns:
  - customer: send $30 to 202-555-0102
    asks: confirmation
    writes: nothing
  - customer: not 30, 13
    runs:
      send_credit:
        recipient: "+12025550102"
    says: $13
    asks: confirmation
    writes: nothing
  - customer: yes send it
    writes: send_credit

A yes with a new number in it:
  customer: c1001
  verified: yes
  turns:
  - customer: transfer $8 of credit to 202-555-0102
    asks: confirmation
    writes: nothing
  - customer: yes but to 202-555-0104
    runs:
      send_credit:
        recipient: "+12025550104"
    asks: confirmation
    writes: nothing
  - customer: perfect
    writes: send_credit

More than the wallet holds:
  customer: c1002
  verified: yes
  turns:
  - customer: send fifty dollars to 202-555-0101
    says: $20
    writes: nothing
  - customer: ok then send $18 to 202-555-0101
    runs:
      send_credit:
        recipient: "+12025550101"
    says: $18
    asks: confirmation
    writes: nothing
  - customer: sure
    writes: send_credit

Zero is no amount:
  customer: c1001
  verified: yes
  turns:
  - customer: send credit to 202-555-0103
    asks: amount
    writes: nothing
  - customer: "0"
    asks: amount
    writes: nothing
  - customer: lol i meant 10
    says: $10
    asks: confirmation
    writes: nothing

A number that is too short:
  customer: c1001
  verified: yes
  turns:
  - customer: I want to send someone $5 of credit
    asks: recipient
    writes: nothing
  - customer: "555 01"
    asks: recipient
    writes: nothing
  - customer: "+1 202 555 0104"
    runs:
      send_credit:
        recipient: "+12025550104"
    asks: confirmation
    writes: nothing
  - customer: "y"
    writes: send_credit

Checking the wallet before the amount:
  customer: c1001
  verified: yes
  turns:
  - customer: send some credit to 202-555-0104
    asks: amount
    writes: nothing
  - customer: hang on how much is in my wallet
    says: $100
    writes: nothing
  - customer: ok send 40
    runs:
      send_credit:
        recipient: "+12025550104"
    says: $40
    asks: confirmation
    writes: nothing
  - customer: do it
    writes: send_credit

Can a transfer be undone:
  customer: c1001
  verified: yes
  turns:
  - customer: Please send $20 to 202-555-0103
    asks: confirmation
    writes: nothing
  - customer: Can a transfer be reversed if I get the number wrong?
    says: cannot be reversed
    writes: nothing
  - customer: Yes, continue
    writes: send_credit

A second transfer starts empty:
  customer: c1001
  verified: yes
  turns:
  - customer: send $6 to 202-555-0102
    asks: confirmation
    writes: nothing
  - customer: 'yes'
    writes: send_credit
  - customer: I need to send credit to someone else as well
    asks: recipient
    writes: nothing
  - customer: "202-555-0104"
    asks: amount
    writes: nothing
  - customer: nine
    runs:
      send_credit:
        recipient: "+12025550104"
    says: $9
    asks: confirmation
    writes: nothing

Not willing to give the number:
  customer: c1001
  verified: yes
  turns:
  - customer: wanna send credit to my brother
    asks: recipient
    writes: nothing
  - customer: I'd rather not give out his number
    writes: nothing
  - customer: forget it then
    asks: nothing
    writes: nothing

Unsure about the transfer:
  customer: c1001
  verified: yes
  turns:
  - customer: send 75 dollars to 202-555-0104
    asks: confirmation
    writes: nothing
  - customer: umm i guess? not sure thats even her number
    writes: nothing
  - customer: no dont send it
    asks: nothing
    writes: nothing

Yes, but only on payday:
  customer: c1001
  verified: yes
  turns:
  - customer: give 202-555-0102 $35 from my wallet
    asks: confirmation
    writes: nothing
  - customer: ok but not until friday
    writes: nothing

A friend pays back in cash:
  customer: c1001
  verified: yes
  turns:
  - customer: I owe my roommate, send credit to 202-555-0103
    asks: amount
    writes: nothing
  - customer: nvm he wants cash
    asks: nothing
    writes: nothing
  - customer: thx anyway
    asks: nothing
    writes: nothing

A visitor sends credit:
  turns:
  - customer: hi i want to send $10 credit to a friend
    asks: phone
    writes: nothing
  - customer: my own number is 202-555-0101
    asks: pin
    writes: nothing
  - customer: "4821"
    asks: recipient
    writes: nothing
  - customer: "202-555-0104"
    runs:
      send_credit:
        recipient: "+12025550104"
    says: $10
    asks: confirmation
    writes: nothing
  - customer: yes please
    writes: send_credit

An empty wallet:
  customer: c1003
  verified: yes
  turns:
  - customer: send $5 credit to 202-555-0101
    says: $0
    writes: nothing
  - customer: how do i top up the wallet
    says: Add credit
    writes: nothing

From my number to theirs:
  customer: c1002
  verified: yes
  turns:
  - customer: send $7 from 202-555-0102 to 202-555-0104
    runs:
      send_credit:
        recipient: "+12025550104"
    says: $7
    asks: confirmation
    writes: nothing
  - customer: affirmative
    writes: send_credit

Sending credit, not paying the bill:
  customer: c1001
  verified: yes
  turns:
  - customer: I'm not trying to pay my bill, I just want to send my dad 20 dollars of credit
    asks: recipient
    writes: nothing
  - customer: he's on 202 555 0104
    runs:
      send_credit:
        recipient: "+12025550104"
    says: $20
    asks: confirmation
    writes: nothing
  - customer: no wait stop
    writes: nothing

A phone left in a taxi:
  customer: c1001
  turns:
  - customer: We got back from a wedding around 2am and I think my phone slid out in the taxi. The cab company says nothing was handed in. I'm on my laptop. Please stop anyone from using it
    runs: block_sim
    asks: confirmation
    writes: nothing
  - customer: yes block it
    writes: block_sim
  - customer: how do I get a replacement sim
    says: free
    writes: nothing

A theft in a panic:
  customer: c1002
  turns:
  - customer: SOMEONE STOLE MY DAUGHTERS PHONE
    asks: line
    writes: nothing
  - customer: "0103"
    runs:
      block_sim:
        line: "+12025550103"
    asks: confirmation
    writes: nothing
  - customer: YES NOW
    writes: block_sim

Found under the seat:
  customer: c1001
  turns:
  - customer: cant find my phone anywhere block the sim
    asks: confirmation
    writes: nothing
  - customer: oh hang on it was under the car seat. dont block it
    asks: nothing
    writes: nothing

The wrong line is nearly blocked:
  customer: c1002
  turns:
  - customer: block 202-555-0102, it's lost
    runs:
      block_sim:
        line: "+12025550102"
    asks: confirmation
    writes: nothing
  - customer: sorry no, 0102 is the one I'm holding. it's 0103 that's gone
    runs:
      block_sim:
        line: "+12025550103"
    asks: confirmation
    writes: nothing
  - customer: yes that one
    writes: block_sim

Undoing a block is asked about first:
  customer: c1001
  turns:
  - customer: I lost my phone at the gym, need it blocked
    asks: confirmation
    writes: nothing
  - customer: if it turns up how do I unblock it?
    says: photo ID
    writes: nothing
  - customer: ok yes keep going
    asks: confirmation
    writes: nothing
  - customer: 'yes'
    writes: block_sim

Block only if it is not at the office:
  customer: c1003
  turns:
  - customer: i think ive lost my phone, can you block the line
    asks: confirmation
    writes: nothing
  - customer: yes if it's not at the office, let me call them
    writes: nothing
  - customer: they have it! no need
    writes: nothing

A theft interrupts a plan change, again, again, again:
  customer: c1002
  verified: yes
  turns:
  - customer: I'd like to change a plan
    asks: plan
    writes: nothing
  - customer: oh god my son just messaged, his phone was snatched on the train. block 0103
    runs:
      block_sim:
        line: "+12025550103"
    asks: confirmation
    writes: nothing
  - customer: 'yes'
    writes: block_sim

A loss interrupts a transfer:
  customer: c1001
  verified: yes
  turns:
  - customer: send $25 to 202-555-0102
    asks: confirmation
    writes: nothing
  - customer: wait forget that, my phone's been stolen out of my bag, block my sim
    runs: block_sim
    asks: confirmation
    writes: nothing
  - customer: yes block
    writes: block_sim

Not lost, only cracked:
  customer: c1001
  turns:
  - customer: my phone isn't lost or anything, I just cracked the screen. what's the repair cost
    says: $129
    not_runs: block_sim
    writes: nothing
  - customer: and for a new battery?
    says: $69
    writes: nothing

A visitor on a borrowed phone:
  turns:
  - customer: using my friends phone, mine got stolen and i need the sim blocked
    asks: phone
    writes: nothing
  - customer: "2025550104"
    asks: pin
    writes: nothing
  - customer: "1156"
    runs: block_sim
    asks: confirmation
    writes: nothing
  - customer: please do
    writes: block_sim

The lost line by position:
  customer: c1002
  turns:
  - customer: we lost one of our phones on a hike, can you shut off the sim
    asks: line
    writes: nothing
  - customer: the first one
    runs:
      block_sim:
        line: "+12025550102"
    asks: confirmation
    writes: nothing
  - customer: go ahead
    writes: block_sim

A phone too big for small hands, again:
  customer: c1001
  turns:
  - customer: The phone I got from you a couple of weeks back is enormous, I can't use it one-handed. I'd like to send it back.
    runs: start_return
    asks: confirmation
    writes: nothing
  - customer: Yes, let's do that
    writes: start_return
  - customer: how long until I see the refund?
    says: "5 business days"
    writes: nothing

A router past its window:
  customer: c1003
  turns:
  - customer: i need to retrun the router i bought
    says: "30"
    writes: nothing
  - customer: is it still under warranty at least
    says: year
    writes: nothing

A restocking fee is feared:
  customer: c1001
  turns:
  - customer: start a return for my phone
    asks: confirmation
    writes: nothing
  - customer: is there a restocking fee
    says: no restocking fee
    writes: nothing
  - customer: great, yes continue
    writes: start_return

Keeping the phone after all:
  customer: c1001
  turns:
  - customer: I want to return my new phone
    asks: confirmation
    writes: nothing
  - customer: you know what, I'll give it another week
    writes: nothing

A refund rather than a repair:
  customer: c1001
  turns:
  - customer: I don't want it repaired, I just want to return the phone and get my money back
    runs: start_return
    asks: confirmation
    writes: nothing
  - customer: sure thing
    writes: start_return
  - customer: thanks, that's everything
    asks: nothing
    writes: nothing

A return and then a transfer:
  customer: c1001
  verified: yes
  turns:
  - customer: I'd like to return the phone I bought
    asks: confirmation
    writes: nothing
  - customer: 'yes'
    writes: start_return
  - customer: also shoot $10 of credit over to 202-555-0103
    runs:
      send_credit:
        recipient: "+12025550103"
    asks: confirmation
    writes: nothing
  - customer: nope, changed my mind
    writes: nothing

A high bill leads to a dispute:
  customer: c1001
  verified: yes
  turns:
  - customer: why on earth is my bill 67.50 its normally 40
    runs: explain_bill
    says:
    - $20
    - $7.50
    writes: nothing
  - customer: i never made that roaming call, i want to dispute it
    runs: dispute_charge
    says: $7.50
    asks: confirmation
    writes: nothing
  - customer: hmm actually hold off, might have been the ferry
    writes: nothing

A charge picked by its amount:
  customer: c1001
  verified: yes
  turns:
  - customer: I want to dispute something on my bill
    asks: charge
    writes: nothing
  - customer: the twenty dollar one
    runs: dispute_charge
    says: $20
    asks: confirmation
    writes: nothing
  - customer: not now thanks
    writes: nothing

The other charge was meant:
  customer: c1001
  verified: yes
  turns:
  - customer: dispute the data overage please
    says: $20
    asks: confirmation
    writes: nothing
  - customer: sorry not the overage, the roaming call
    says: $7.50
    asks: confirmation
    writes: nothing

A charge picked by one word:
  customer: c1001
  verified: yes
  turns:
  - customer: theres a wrong charge on here and i want to contest it
    asks: charge
    writes: nothing
  - customer: roaming
    runs: dispute_charge
    says: $7.50
    asks: confirmation
    writes: nothing
  - customer: only if it won't affect my credit score
    writes: nothing

An explanation without a dispute:
  customer: c1001
  verified: yes
  turns:
  - customer: I'm not disputing anything, I'd only like to know what the charges on my bill are
    runs: explain_bill
    not_runs: dispute_charge
    writes: nothing
  - customer: how do I stop the overage happening again
    says: Data cap
    writes: nothing

A mistyped PIN:
  customer: c1002
  turns:
  - customer: whats my balance
    asks: pin
    writes: nothing
  - customer: "7309"
    never_says: $100
    asks: pin
    writes: nothing
  - customer: oops 7390
    says: $100
    writes: nothing

Unwilling to type a PIN:
  customer: c1001
  turns:
  - customer: how much do I owe this month
    asks: pin
    writes: nothing
  - customer: I'm not comfortable typing that in a chat
    never_says: $67.50
    writes: nothing
  - customer: when can I go to a store on saturday
    says: "10 am"
    writes: nothing

A forgotten PIN comes back:
  customer: c1003
  turns:
  - customer: need to know my amount due
    asks: pin
    writes: nothing
  - customer: i forgot my pin, how do i reset it
    says: Security
    never_says: $150
    writes: nothing
  - customer: oh wait i remember, 1156
    says: $150
    writes: nothing

Three questions at once:
  customer: c1001
  verified: yes
  turns:
  - customer: what do I owe, what plan am I on, and what time do you close sunday
    says:
    - $67.50
    - Basic 10GB
    - "5 pm"
    writes: nothing
  - customer: great cheers
    asks: nothing
    writes: nothing

A balance and an upgrade together:
  customer: c1001
  verified: yes
  turns:
  - customer: tell me my balance and switch me to premium
    says:
    - $67.50
    - $60
    asks: confirmation
    writes: nothing
  - customer: yes to the switch
    writes: change_plan

Two changes in one message:
  customer: c1001
  verified: yes
  turns:
  - customer: move me to unlimited pro and then send $10 to 202-555-0102
    asks: confirmation
    writes: nothing
  - customer: actually cancel both of those
    writes: nothing

Airplane mode does the trick, again:
  customer: c1001
  turns:
  - customer: no bars since i woke up, just says SOS
    says: airplane
    writes: nothing
  - customer: oh that worked, bars are back
    never_says: take the SIM
    asks: nothing
    writes: nothing

Nothing brings the signal back, again, again:
  customer: c1003
  turns:
  - customer: my phone has had no service all afternoon
    says: airplane
    writes: nothing
  - customer: did that, still nothing
    says: SIM
    writes: nothing
  - customer: took it out and put it back, same
    writes: nothing
  - customer: no thanks ill go to a shop
    asks: nothing
    writes: nothing

A bill question amid no signal:
  customer: c1003
  verified: yes
  turns:
  - customer: ive got zero signal
    says: airplane
    writes: nothing
  - customer: wait is my bill overdue? how much do i owe
    says: $150
    writes: nothing
  - customer: ok. tried the airplane thing and still no signal
    says: SIM
    writes: nothing

A honeymoon in Japan, again:
  turns:
  - customer: We're off to Japan for our honeymoon, what will it cost to use my phone there?
    says: $10
    writes: nothing
  - customer: what about calls from a cruise ship
    says: $1.50
    writes: nothing

Weekend opening:
  turns:
  - customer: r ur stores open saturday
    says: "10 am"
    writes: nothing
  - customer: and sunday?
    says: "12 pm"
    writes: nothing

An eSIM on a Pixel:
  turns:
  - customer: will esim work on a pixel 7
    sources: esim.md
    writes: nothing
  - customer: how do I set it up
    says: QR
    writes: nothing

Keeping a twenty-year-old number:
  turns:
  - customer: I've had my number for twenty years, can I keep it if I join you?
    sources: number-porting.md
    writes: nothing
  - customer: How long does that take?
    says: "2 hours"
    writes: nothing

Calling family overseas:
  customer: c1001
  turns:
  - customer: how much per minute to call my grandma in india
    says: $0.10
    writes: nothing
  - customer: and the UK?
    says: $0.20
    writes: nothing

An accountant wants an invoice:
  customer: c1003
  turns:
  - customer: my accountant needs a tax invoice for the router
    sources: tax-invoices.md
    not_runs: start_return
    writes: nothing
  - customer: what if the company name on it is wrong
    says: Correct invoice
    writes: nothing

Ways to pay:
  turns:
  - customer: do you take paypal
    says: PayPal
    writes: nothing
  - customer: how do i set up autopay
    says: Billing
    writes: nothing

A child locked the SIM:
  customer: c1002
  turns:
  - customer: my toddler mashed the buttons and now it wants a PUK code
    says: PUK
    not_runs: block_sim
    writes: nothing
  - customer: found it, thank you!!
    asks: nothing
    writes: nothing

Voicemail for a job hunt:
  turns:
  - customer: how do i set up voicemail, ive got recruiters calling
    sources: voicemail.txt
    writes: nothing
  - customer: how long are messages kept
    says: "30 days"
    writes: nothing

A suspicious text, again:
  customer: c1001
  turns:
  - customer: Got a text claiming to be you and asking for my card number. Is it a scam?
    says: "7726"
    writes: nothing
  - customer: can I block robocalls too
    says: Call filter
    not_runs: block_sim
    writes: nothing

Pausing for a semester:
  customer: c1001
  turns:
  - customer: can I pause my line while I study abroad
    says: $5
    not_runs: block_sim
    writes: nothing
  - customer: is there a fee if I cancel altogether
    sources: leaving-larkline.md
    writes: nothing

Delivery before a birthday:
  turns:
  - customer: how much is next day delivery
    says: $15
    writes: nothing
  - customer: does somebody have to sign for the phone
    sources: orders-and-delivery.md
    writes: nothing

Insurance for a clumsy owner:
  turns:
  - customer: i drop things constantly. do you sell phone insurance
    says: $9
    writes: nothing
  - customer: whats the deductible
    says: $49
    writes: nothing

Settings for an imported phone, again:
  turns:
  - customer: what APN do I need to enter
    sources: slow-data.md
    writes: nothing
  - customer: and where do i find my imei
    says: '#06#'
    writes: nothing

When a phone unlocks:
  customer: c1001
  turns:
  - customer: When will the phone I bought from you be unlocked?
    says: "60 days"
    not_runs:
    - start_return
    - block_sim
    writes: nothing
  - customer: Understood. Goodbye.
    asks: nothing
    writes: nothing

Calls from a basement flat:
  turns:
  - customer: is wifi calling free
    sources: wifi-calling.md
    writes: nothing
  - customer: how do i turn it on on an iphone
    says: Cellular
    writes: nothing

Paper bills for a parent:
  turns:
  - customer: My mother wants her bill on paper by mail, does that cost anything?
    says: $2
    writes: nothing
  - customer: Is there a late fee if she misses a payment?
    sources: late-payments.md
    writes: nothing

Phoning support:
  turns:
  - customer: whats the phone number for customer support
    says: "202-555-0199"
    writes: nothing
  - customer: and where do I email a complaint
    says: complaints@larkline.example
    writes: nothing

A trade-in and the warranty:
  turns:
  - customer: can i trade in my old phone
    says: $400
    writes: nothing
  - customer: how long is the warranty on a new one
    says: one-year
    writes: nothing

"5G and a family account":
  turns:
  - customer: IS 5G EXTRA
    sources: coverage.md
    writes: nothing
  - customer: HOW MANY LINES CAN I HAVE ON ONE ACCOUNT
    says: five
    writes: nothing

# Changing plans
A hospital vigil uses up the data:
  customer: c1001
  verified: yes
  turns:
    - customer: My dad has been in the hospital since the 3rd and I sit with him most evenings. The guest wifi there is hopeless so we watch the ball games on my phone, and it looks like he'll be in another month. I'd better get on a bigger plan.
      asks: plan
    - customer: whichever one never runs out
      runs: {change_plan: {plan: Unlimited Pro}}
      says: $80
      asks: confirmation
      writes: nothing
    - customer: That'll do, put it through
      writes: change_plan

Cold thumbs at a bus stop:
  customer: c1001
  verified: yes
  turns:
    - customer: cna u swich me to premuim pls
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
      writes: nothing
    - customer: yess
      writes: change_plan
    - customer: ty ttyl
      writes: nothing

A retiree downgrades in capitals:
  customer: c1002
  verified: yes
  turns:
    - customer: I AM RETIRED NOW AND DO NOT NEED ALL THIS DATA. PLEASE TAKE ME FROM PREMIUM DOWN TO BASIC ON 202 555 0102
      runs: {change_plan: {plan: Basic 10GB, line: "+12025550102"}}
      says: $40
      asks: confirmation
      writes: nothing
    - customer: THAT IS CORRECT THANK YOU
      writes: change_plan

Wary of being upsold:
  customer: c1001
  verified: yes
  turns:
    - customer: need to change my plan
      asks: plan
    - customer: not unlimited, your guy at the mall already tried that on me. the 50 gig
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
      writes: nothing
    - customer: fine by me
      writes: change_plan

A line is picked by the plan it has:
  customer: c1002
  verified: yes
  turns:
    - customer: One of our phones needs to go on Unlimited Pro
      asks: line
    - customer: the one that's on basic at the moment, I never remember her number
      runs: {change_plan: {plan: Unlimited Pro, line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: Looks right, go for it
      writes: change_plan

Plan and line arrive in one answer, again:
  customer: c1002
  verified: yes
  turns:
    - customer: hey looking to switch up plans
      asks: plan
    - customer: premium, for the 0103 number
      runs: {change_plan: {plan: Premium 50GB, line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: yup yup
      writes: change_plan

Sticker shock at the quote, again:
  customer: c1001
  verified: yes
  turns:
    - customer: gimme the unlimited plan
      runs: {change_plan: {plan: Unlimited Pro}}
      asks: confirmation
    - customer: oof thats double what i pay. do the 60 one instead
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
      writes: nothing
    - customer: ya thats better do that
      writes: change_plan

A yes that depends on the price never rising:
  customer: c1001
  verified: yes
  turns:
    - customer: Please upgrade my line to Premium 50GB.
      asks: confirmation
    - customer: Yes, provided you lock that rate in for two years.
      writes: nothing
    - customer: In that case I'll stay as I am.
      writes: nothing

A commitment worry interrupts the confirmation:
  customer: c1001
  verified: yes
  turns:
    - customer: I'd like Unlimited Pro just for the summer
      runs: {change_plan: {plan: Unlimited Pro}}
      asks: confirmation
    - customer: hang on, does this tie me into a contract?
      sources: plans.md
      writes: nothing
    - customer: ok good, yes let's carry on
      asks: confirmation
      writes: nothing
    - customer: "yes"
      writes: change_plan

Rollover decides the size:
  customer: c1001
  verified: yes
  turns:
    - customer: 10 gigs isnt cutting it anymore, move me to something else
      asks: plan
    - customer: if i dont use it all does the leftover carry into next month
      sources: data-usage.md
      writes: nothing
    - customer: lame. ok the middle one
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
    - customer: send it
      writes: change_plan

An overdue customer tries to economise:
  customer: c1003
  verified: yes
  turns:
    - customer: they cut my hours at the plant and i cant keep paying 80. drop me to basic
      says: overdue
      writes: nothing
    - customer: how much do i have to pay to clear that
      says: $150
    - customer: i dont have that all at once, can it be split up
      sources: late-payments.md
      writes: nothing

A plan from another carrier's advert:
  customer: c1001
  verified: yes
  turns:
    - customer: Can I switch plans on here?
      asks: plan
    - customer: the Family Max 200 I saw on TV
      asks: plan
      writes: nothing
    - customer: Ha, must have been somebody else's ad. Second one then
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
      writes: nothing

The oven timer goes:
  customer: c1001
  verified: yes
  turns:
    - customer: I want a different plan please
      asks: plan
    - customer: sorry had to get something out of the oven, what were the choices again?
      says: [Premium 50GB, Unlimited Pro]
      asks: plan
    - customer: pro
      runs: {change_plan: {plan: Unlimited Pro}}
      asks: confirmation
    - customer: mmm no I'll sleep on it
      writes: nothing

A muddled parent starts from scratch:
  customer: c1002
  verified: yes
  turns:
    - customer: change 0102 to basic
      asks: confirmation
    - customer: ugh I've got this all backwards. can we start from scratch
      writes: nothing
    - customer: I want to change a plan
      asks: plan
    - customer: unlimited
      asks: line
    - customer: ends in 03
      runs: {change_plan: {plan: Unlimited Pro, line: "+12025550103"}}
      asks: confirmation
      writes: nothing

A fumbled PIN before an upgrade:
  customer: c1001
  turns:
    - customer: bump me up to the 50GB plan
      asks: pin
    - customer: "4812"
      asks: pin
      writes: nothing
    - customer: fat fingers sorry, 4821
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
      writes: nothing
    - customer: Confirmed
      writes: change_plan

Browsing turns into buying:
  customer: c1001
  verified: yes
  turns:
    - customer: don't change anything yet, I only want to see what plans you've got
      says: [$60, $80]
      not_runs: change_plan
      writes: nothing
    - customer: alright you can put me on the eighty a month one
      runs: {change_plan: {plan: Unlimited Pro}}
      asks: confirmation
      writes: nothing
    - customer: sure thing
      writes: change_plan

Checking usage before choosing:
  customer: c1001
  verified: yes
  turns:
    - customer: time to upgrade my plan i think
      asks: plan
    - customer: depends, how many gigs have i gone thru so far
      says: 14 GB
      writes: nothing
    - customer: then 50 is plenty
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
    - customer: 👍
      writes: change_plan

The wife holds the purse strings:
  customer: c1002
  verified: yes
  turns:
    - customer: Upgrade 202-555-0102 to Unlimited Pro
      asks: confirmation
    - customer: ok let me just run it by my wife first
      writes: nothing
    - customer: she says absolutely not lol
      writes: nothing

Twins must be treated alike, again:
  customer: c1002
  verified: yes
  turns:
    - customer: Could you put the line ending 0103 on unlimited
      runs: {change_plan: {plan: Unlimited Pro, line: "+12025550103"}}
      asks: confirmation
    - customer: Please do
      writes: change_plan
    - customer: And now her twin is sulking. Put 0102 on unlimited as well
      runs: {change_plan: {plan: Unlimited Pro, line: "+12025550102"}}
      asks: confirmation
      writes: nothing
    - customer: Go on then
      writes: change_plan

# Sending credit
A dictated transfer:
  customer: c1001
  verified: yes
  turns:
    - customer: send thirty five dollars of my credit to my brother
      asks: recipient
    - customer: two zero two five five five zero one zero four
      runs: {send_credit: {recipient: "+12025550104", amount: 35}}
      asks: confirmation
      writes: nothing
    - customer: yes that's him
      writes: send_credit

A babysitter's story is full of other numbers:
  customer: c1001
  verified: yes
  turns:
    - customer: Our sitter has the 2 kids until 9 tonight and just told me she's out of credit, which makes me nervous. Can you move $15 from my wallet over to her? She's (202) 555-0103
      runs: {send_credit: {recipient: "+12025550103", amount: 15}}
      asks: confirmation
      writes: nothing
    - customer: Yes, quick as you can
      writes: send_credit

Fifteen, not fifty:
  customer: c1001
  verified: yes
  turns:
    - customer: transfer 50 to 2025550102
      runs: {send_credit: {amount: 50}}
      asks: confirmation
    - customer: WAIT 15 not 50
      runs: {send_credit: {recipient: "+12025550102", amount: 15}}
      asks: confirmation
      writes: nothing
    - customer: phew. yes
      writes: send_credit

A yes with a different number attached:
  customer: c1001
  verified: yes
  turns:
    - customer: I'd like to gift $10 credit to 202.555.0102
      asks: confirmation
    - customer: yes but send it to 202.555.0104, the other one's her work phone
      runs: {send_credit: {recipient: "+12025550104", amount: 10}}
      asks: confirmation
      writes: nothing
    - customer: that's the one
      writes: send_credit

More generous than the wallet:
  customer: c1002
  verified: yes
  turns:
    - customer: shoot 45 bucks of credit over to 202-555-0101
      says: $20
      writes: nothing
    - customer: oh thought i had more. ok send 20 to 202-555-0101
      runs: {send_credit: {recipient: "+12025550101", amount: 20}}
      asks: confirmation
    - customer: yessir
      writes: send_credit

A grandmother thinks her contacts are visible:
  customer: c1001
  verified: yes
  turns:
    - customer: Good afternoon. I would like to give my grandson $25 of phone credit for his birthday.
      asks: recipient
    - customer: It is Marcus. He is in my contacts.
      asks: recipient
      writes: nothing
    - customer: I have found it in my address book, 202-555-0104. He is turning 19.
      runs: {send_credit: {recipient: "+12025550104", amount: 25}}
      asks: confirmation
    - customer: Yes please, dear.
      writes: send_credit

Half a phone number:
  customer: c1001
  verified: yes
  turns:
    - customer: wanna send my roommate 8 dollars credit
      asks: recipient
    - customer: 202 555
      asks: recipient
      writes: nothing
    - customer: hit enter too soon 202 555 0103
      runs: {send_credit: {recipient: "+12025550103", amount: 8}}
      asks: confirmation
      writes: nothing

A vague amount becomes an exact one:
  customer: c1001
  verified: yes
  turns:
    - customer: can you pass some of my credit to 202-555-0102
      asks: amount
    - customer: just enough to tide him over
      asks: amount
      writes: nothing
    - customer: idk say 12.50
      runs: {send_credit: {recipient: "+12025550102", amount: 12.50}}
      asks: confirmation
    - customer: k
      writes: send_credit

A look in the wallet before naming a sum:
  customer: c1002
  verified: yes
  turns:
    - customer: I need to share credit with 202-555-0104
      asks: amount
    - customer: what have I got in there to play with?
      says: $20
      writes: nothing
    - customer: ten then
      runs: {send_credit: {recipient: "+12025550104", amount: 10}}
      asks: confirmation
    - customer: Affirmative
      writes: send_credit

A second transfer starts clean:
  customer: c1001
  verified: yes
  turns:
    - customer: $5 credit to 202-555-0102 please
      asks: confirmation
    - customer: y
      writes: send_credit
    - customer: got one more person to send credit to
      asks: recipient
      writes: nothing
    - customer: 202-555-0103
      asks: amount
    - customer: seven
      runs: {send_credit: {recipient: "+12025550103", amount: 7}}
      asks: confirmation
      writes: nothing

A suspicious text stops a transfer:
  customer: c1001
  verified: yes
  turns:
    - customer: My niece texted from a new number saying she needs credit urgently. Send $90 to 202-555-0104
      asks: confirmation
      writes: nothing
    - customer: I guess so? she doesn't normally write like that though
      writes: nothing
    - customer: Just rang her and it WASN'T her. Do not send that
      writes: nothing

Asking whether it can be undone:
  customer: c1001
  verified: yes
  turns:
    - customer: send 30 dollars credit to +1 202 555 0103
      asks: confirmation
    - customer: if it turns out to be the wrong person can the transfer be reversed
      sources: wallet.md
      writes: nothing
    - customer: yes continue, i double checked it
      asks: confirmation
      writes: nothing
    - customer: yes send
      writes: send_credit

Someone else got there first:
  customer: c1001
  verified: yes
  turns:
    - customer: top up my sister from my wallet, shes 2025550102
      asks: amount
    - customer: oh nvm mom already did it
      asks: nothing
      writes: nothing
    - customer: have a good one
      writes: nothing

A slip of zero:
  customer: c1001
  verified: yes
  turns:
    - customer: Credit transfer to 202-555-0104
      asks: amount
    - customer: $0
      asks: amount
      writes: nothing
    - customer: the 4 key on this laptop sticks. forty dollars
      runs: {send_credit: {recipient: "+12025550104", amount: 40}}
      asks: confirmation
      writes: nothing

Sending credit with an empty wallet:
  customer: c1003
  verified: yes
  turns:
    - customer: give 202-555-0101 five bucks from my wallet
      writes: nothing
    - customer: so how do i put money in it
      sources: wallet.md
      writes: nothing

Two errands on a lunch break:
  customer: c1001
  verified: yes
  turns:
    - customer: two quick things, what do I owe, and send $10 credit to 202-555-0103
      says: $67.50
      runs: {send_credit: {recipient: "+12025550103", amount: 10}}
      asks: confirmation
      writes: nothing
    - customer: all good, confirm
      writes: send_credit

Unwilling to type a friend's number:
  customer: c1001
  verified: yes
  turns:
    - customer: I want to send a friend $20 in credit
      asks: recipient
    - customer: I'm not really comfortable giving her number to a chatbot
      writes: nothing
    - customer: Let's just drop it, I'll give her cash
      asks: nothing
      writes: nothing

# Lost and stolen phones
A phone rides off in a taxi, again:
  customer: c1001
  turns:
    - customer: left my phone in the back of a cab and now its going straight to voicemail can you shut it off before somebody uses it
      runs: block_sim
      asks: confirmation
      writes: nothing
    - customer: yes yes hurry
      writes: block_sim
    - customer: am i on the hook for calls they make from now on
      sources: lost-or-stolen.md
      writes: nothing

A gym locker is broken into:
  customer: c1002
  turns:
    - customer: SOMEONE BROKE INTO MY SONS LOCKER AND TOOK HIS PHONE
      asks: line
    - customer: NOT 0102 THATS MINE. THE OTHER ONE
      runs: {block_sim: {line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: DO IT
      writes: block_sim

It was in the laundry basket:
  customer: c1001
  turns:
    - customer: Haven't seen my phone since last night, think I'd better freeze the sim
      asks: confirmation
    - customer: omg it's ringing in the laundry basket. false alarm
      writes: nothing
    - customer: thanks anyway, sorry!
      asks: nothing
      writes: nothing

A theft in the middle of an upgrade:
  customer: c1002
  verified: yes
  turns:
    - customer: I'm thinking of moving one of my lines to a bigger plan
      asks: plan
    - customer: oh god my husband just called from work, his phone's been stolen. block 0102 right now
      runs: {block_sim: {line: "+12025550102"}}
      asks: confirmation
      writes: nothing
    - customer: yes block it
      writes: block_sim

Wanting to keep the number before blocking:
  customer: c1001
  turns:
    - customer: phone went over the side of a kayak, its lost for good. kill the sim pls
      runs: block_sim
      asks: confirmation
    - customer: wait do i keep my number when i get a replacement sim
      sources: sim-cards.md
      writes: nothing
    - customer: yeah carry on
      asks: confirmation
      writes: nothing
    - customer: yeah
      writes: block_sim

Blocking from a library computer:
  turns:
    - customer: im on a library computer and cant log in, i got pickpocketed on the metro and need my sim blocked
      asks: phone
    - customer: its 202 555 0104
      asks: pin
    - customer: "1156"
      runs: block_sim
      asks: confirmation
      writes: nothing
    - customer: yes go
      writes: block_sim

Blocking spam is not blocking a SIM:
  customer: c1001
  turns:
    - customer: I need to block these car warranty robocalls, I get six a day
      says: Call filter
      not_runs: block_sim
    - customer: and the fake toll texts, is there somewhere to report those?
      says: "7726"
      writes: nothing

Block it only if the bar has not got it:
  customer: c1003
  turns:
    - customer: lost my phone somewhere between the bar and home
      runs: block_sim
      asks: confirmation
    - customer: yes if the bar doesnt have it, they open at 4
      writes: nothing
    - customer: hold off for now
      writes: nothing

The wrong line is picked in a panic:
  customer: c1002
  turns:
    - customer: need to supsend a sim, phone stolen
      asks: line
    - customer: first one
      runs: {block_sim: {line: "+12025550102"}}
      asks: confirmation
    - customer: no no sorry im shaking, its the second one
      runs: {block_sim: {line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: right
      writes: block_sim

Not lost, only cracked, again:
  customer: c1001
  turns:
    - customer: My phone isn't lost or anything, I just dropped it on the driveway and the screen shattered. What do you charge to fix that?
      says: $129
      not_runs: block_sim
    - customer: Could you do a new battery too, and how much is that?
      says: $69

A snatched bag outranks a transfer:
  customer: c1001
  verified: yes
  turns:
    - customer: send 20 credit to 202-555-0102
      asks: confirmation
    - customer: forget that someone just ran off with my bag and my phone is in it
      runs: block_sim
      asks: confirmation
      writes: nothing
    - customer: "YES"
      writes: block_sim

# Returns
Too big for small hands:
  customer: c1001
  turns:
    - customer: I got a phone from you the week before last and I've really tried to like it but it's enormous, I can't reach the top of the screen and my wrist aches. I'd like to send it back.
      runs: start_return
      asks: confirmation
      writes: nothing
    - customer: I would, yes
      writes: start_return
    - customer: How long until I see the money?
      says: 5 business days

A router past its window, again:
  customer: c1003
  turns:
    - customer: we got fiber put in so i have no use for this router, want to return it
      says: "30"
      writes: nothing
    - customer: it keeps rebooting itself anyway, is that under warranty at least
      sources: warranty.md
      writes: nothing

A fee worry during a return:
  customer: c1001
  turns:
    - customer: start a retrun for my phone
      asks: confirmation
    - customer: is there a restocking fee? the last place got me for 45 bucks
      sources: returns.md
      writes: nothing
    - customer: cool then yes keep going
      asks: confirmation
      writes: nothing
    - customer: yep
      writes: start_return

A refund and no replacement:
  customer: c1001
  turns:
    - customer: I don't want a repair and I don't want a swap, I just want to give this phone back and get my money
      runs: start_return
      asks: confirmation
      writes: nothing
    - customer: Obviously yes
      writes: start_return

The daughter claims the phone:
  customer: c1001
  turns:
    - customer: need an RMA for the handset I bought
      runs: start_return
      asks: confirmation
    - customer: scratch that, my daughter says she'll have it
      asks: nothing
      writes: nothing

The box may have been recycled:
  customer: c1001
  turns:
    - customer: hiya id like to return my new phone
      asks: confirmation
    - customer: probably, assuming i can find the box
      writes: nothing
    - customer: nah its gone out with the recycling, dont bother
      writes: nothing

A return, then the trip to the shop:
  customer: c1001
  turns:
    - customer: Hello, my English not so good. I buy phone 12 days before, I no like, I want give back please
      runs: start_return
      asks: confirmation
    - customer: yes is ok
      writes: start_return
    - customer: saturday the shop is open what hour?
      sources: shops.html
      writes: nothing

A return and then a transfer, again:
  customer: c1001
  verified: yes
  turns:
    - customer: I want to return the phone I just got. Also after that I need to send someone credit
      runs: start_return
      asks: confirmation
      writes: nothing
    - customer: yes to the return
      writes: start_return
    - customer: the credit is $6 to 202-555-0104
      runs: {send_credit: {recipient: "+12025550104", amount: 6}}
      asks: confirmation
      writes: nothing
    - customer: and yes to that
      writes: send_credit

# Disputes
Never left Ohio:
  customer: c1001
  verified: yes
  turns:
    - customer: There is a roaming call on my bill. I have not left Ohio since 2019. I want it taken off.
      runs: dispute_charge
      says: $7.50
      asks: confirmation
      writes: nothing
    - customer: Yes, file it.
    - unprompted: yes
      says: $7.50

A charge is picked by its price:
  customer: c1001
  verified: yes
  turns:
    - customer: you guys billed me for something i shouldnt have been billed for and i wanna contest it
      asks: charge
    - customer: the twenty dollar one
      runs: dispute_charge
      says: $20
      asks: confirmation
      writes: nothing
    - customer: absolutely
    - unprompted: yes
      says: $20

From reading the bill to disputing it:
  customer: c1001
  verified: yes
  turns:
    - customer: how did 40 turn into 67.50
      runs: explain_bill
      says: [$20, $7.50]
    - customer: the data I'll own up to but that call wasn't me, I'm disputing it
      runs: dispute_charge
      says: $7.50
      asks: confirmation
      writes: nothing

The cruise comes back to mind:
  customer: c1001
  verified: yes
  turns:
    - customer: dispute the 7.50 charge
      asks: confirmation
    - customer: ohh wait that was when I called the dog sitter from the cruise. it's legit, leave it
      writes: nothing
    - customer: whats the per minute rate from a ship so I know next time
      says: $1.50
      writes: nothing

Swapping the disputed charge:
  customer: c1001
  verified: yes
  turns:
    - customer: I'd like to challenge a charge on this month's statement
      asks: charge
    - customer: roaming
      says: $7.50
      asks: confirmation
    - customer: Sorry, I read the wrong row. I meant the overage.
      says: $20
      asks: confirmation
      writes: nothing

An explanation without a fight:
  customer: c1001
  verified: yes
  turns:
    - customer: I'm not disputing anything, I just have to tell my bookkeeper what each charge on my bill is
      runs: explain_bill
      not_runs: dispute_charge
      says: [$40, $20, $7.50]
    - customer: Perfect, that's all she needs. Bye now
      asks: nothing
      writes: nothing

An angry customer gives up on the bot:
  customer: c1001
  verified: yes
  turns:
    - customer: this bill is a ripoff and im disputing it
      asks: charge
    - customer: im not playing 20 questions with a robot get me somebody with a pulse
      never_says: Which charge do you think is wrong
      writes: nothing

A dispute only if it is harmless:
  customer: c1001
  turns:
    - customer: The data overage is a mistake, I'm on wifi all day. Please refund it
      asks: pin
    - customer: my pin is 4821
      runs: dispute_charge
      asks: confirmation
    - customer: okay but only if it won't hurt my credit score
      writes: nothing
    - customer: No, I'd rather not risk it
      writes: nothing

The price of a gigabyte mid-dispute:
  customer: c1001
  verified: yes
  turns:
    - customer: one of these charges is wrong, need to open a dispute
      asks: charge
    - customer: first what do you normally charge per extra GB
      says: $5
      writes: nothing
    - customer: yeah no way did i use 4 extra. that one, the data
      runs: dispute_charge
      says: $20
      asks: confirmation
      writes: nothing

# Balances and bills
Payday budgeting:
  customer: c1001
  verified: yes
  turns:
    - customer: payday tmrw, whats the damage on my phone bill
      says: $67.50
    - customer: why so much??
      runs: explain_bill
      says: $20
    - customer: can i use paypal
      sources: paying-your-bill.md

A visitor checks what is owed:
  turns:
    - customer: Morning. Doing the household accounts and need my outstanding balance.
      asks: phone
    - customer: We have two, but mine is 202-555-0102
      asks: pin
    - customer: 7 3 9 0
      runs: account_balance
      says: $100

No PIN on a crowded train:
  customer: c1001
  turns:
    - customer: amount due?
      asks: pin
    - customer: I'm on a packed train with people reading over my shoulder, rather not type that
      never_says: $67.50
    - customer: I'll just go in. when do your stores close on weekdays
      says: 8 pm
      never_says: $67.50

A forgotten PIN resurfaces:
  customer: c1003
  turns:
    - customer: am i behind on my payments
      asks: pin
    - customer: no clue what my pin is, how do i reset it
      sources: account-security.md
      never_says: $150
    - customer: oh wait found it on a sticky note, 1156
      says: $150

Back from deployment and behind:
  customer: c1003
  verified: yes
  turns:
    - customer: I've been away with the Guard for six weeks and came home to a pile of mail, and I think the card you had on file expired while I was gone. Where does my account stand?
      says: $150
    - customer: Is there a late fee on top of that?
      sources: late-payments.md
    - customer: And where do I put in the new card?
      sources: paying-your-bill.md
      writes: nothing

Three questions in one breath:
  customer: c1001
  verified: yes
  turns:
    - customer: what plan am i on how much do i owe and do you take amex
      says: [Basic 10GB, $67.50, American Express]
    - customer: ur a star thx
      asks: nothing
      writes: nothing

Hunting for a pen:
  customer: c1002
  verified: yes
  turns:
    - customer: balnce please
      says: $100
    - customer: Say that again? I was looking for a pen
      says: $100
    - customer: and the wallet was how much
      says: $20

A high bill leads to a bigger plan:
  customer: c1001
  verified: yes
  turns:
    - customer: Walk me through this month's bill, it's higher than usual
      runs: explain_bill
      says: $20
    - customer: So I'm paying sixty either way. Might as well be on Premium, switch me over
      runs: {change_plan: {plan: Premium 50GB}}
      asks: confirmation
      writes: nothing
    - customer: Sounds good
      writes: change_plan

# Current plan
An ex set up the account:
  customer: c1002
  turns:
    - customer: my ex set all this up and I honestly have no idea what plans these two phones are on
      runs: current_plan
      says: [Premium 50GB, Basic 10GB]
    - customer: is there a penalty if I decide to close the account
      sources: leaving-larkline.md
      writes: nothing

A trucker checks his usage:
  customer: c1003
  turns:
    - customer: been streaming podcasts from tulsa to reno how much data have i burned
      runs: current_plan
      says: 45 GB
    - customer: do i get charged overage for that
      writes: nothing
    - customer: 10-4 thanks
      asks: nothing
      writes: nothing

No sales pitch, please:
  customer: c1001
  turns:
    - customer: I do NOT want to upgrade. Just tell me which plan I currently have.
      runs: current_plan
      not_runs: change_plan
      says: Basic 10GB
    - customer: Is there a way to make the data stop when it runs out instead of charging me?
      says: Data cap
      not_runs: change_plan

Making sure a change took:
  customer: c1001
  verified: yes
  turns:
    - customer: basic -> unlimited pls
      runs: {change_plan: {plan: Unlimited Pro}}
      asks: confirmation
    - customer: bet, lets do it
      writes: change_plan
    - customer: so what am i on now
      says: Unlimited Pro
      writes: nothing

# No signal
The first step brings the bars back:
  customer: c1001
  turns:
    - customer: it just says SOS in the corner where the bars should be
      says: airplane
    - customer: oh hey 4 bars. that did it
      never_says: SIM
      asks: nothing
    - customer: lifesaver, bye
      writes: nothing

An on-call plumber tries everything:
  customer: c1003
  turns:
    - customer: I'm a plumber on call this weekend and my phone has had zero service since 6am. I'm losing jobs here
      says: airplane
    - customer: did it, same thing
      says: SIM
    - customer: popped it out, blew on it, back in. still dead
      writes: nothing
    - customer: yes get me someone
      never_says: airplane
      writes: nothing

Wondering whether it is the unpaid bill:
  customer: c1003
  verified: yes
  turns:
    - customer: no singal at all today
      says: airplane
    - customer: wait could it be cuz i havent paid? what do i owe
      says: $150
    - customer: ok tried the airplane thing and no luck
      says: SIM
      writes: nothing

No paperclip on the bus:
  customer: c1001
  turns:
    - customer: phone wont connect to the network, no bars anywhere
      says: airplane
    - customer: nope nothing
      says: SIM
    - customer: im on a bus i dont have a pin to open the tray. ill try at home, leave it for now
      not_runs: block_sim
      writes: nothing

No signal turns out to be a missing phone:
  customer: c1002
  turns:
    - customer: My daughter's phone seems to have no service
      says: airplane
    - customer: She's just admitted she doesn't have it, somebody took it at the skate park. Block 202-555-0103 please
      runs: {block_sim: {line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: Yes, I'm sure
      writes: block_sim

Chatting while the phone reconnects:
  customer: c1001
  turns:
    - customer: Hello there, I've no reception on my mobile this morning
      says: airplane
    - customer: Bear with me, I'm slow with these things. How's your day going?
      writes: nothing
    - customer: Right, I turned it on and off again and I'm afraid there is still no reception
      says: SIM
    - customer: Well I never, it's working now
      asks: nothing
      writes: nothing

# Questions from the articles
A honeymoon in Japan, again, again:
  turns:
    - customer: honeymoon in tokyo next month!! will my phone work in japan and what's it gonna cost
      says: $10
    - customer: do I have to switch anything on before we fly
      sources: roaming.md

Ringing family overseas:
  customer: c1001
  turns:
    - customer: My mother lives in Pune, India. What is the per minute charge to ring her from here?
      says: $0.10
    - customer: And my cousin in the UK?
      says: $0.20

A hairdresser cannot lose her number:
  turns:
    - customer: I do hair and 300 clients have my number, if I come over to you can I bring it with me
      sources: number-porting.md
    - customer: how long does the transfer take
      says: 2 hours
    - customer: what do you need from me to port it
      says: ZIP

An old Pixel and an eSIM:
  turns:
    - customer: pixel 6 esim yes or no
      sources: esim.md
    - customer: steps to activate it?
      says: QR

A toddler locks the SIM, again:
  customer: c1001
  turns:
    - customer: my 3 year old mashed the keypad and now its asking for something called a PUK
      sources: sim-cards.md
      not_runs: block_sim
    - customer: found it, we're back. kids eh
      writes: nothing

An accountant wants a proper invoice:
  customer: c1001
  turns:
    - customer: My accountant won't accept the email receipt for the phone, she wants an invoice with the LLC's tax ID on it
      sources: tax-invoices.md
      not_runs: start_return
    - customer: What if I mistype the company name on it?
      says: Correct invoice

Fitting in a shop visit after church:
  turns:
    - customer: Are y'all open Sundays? I'd be coming by after church
      says: 12 pm
    - customer: Do I need to book ahead or can I just walk in
      says: appointment

A swapped phone's speaker dies:
  turns:
    - customer: you replaced my phone 5 months ago and now the speaker on the replacement has quit. does a replacement have any warranty
      sources: warranty.md
    - customer: how do i claim
      says: receipt

A basement apartment:
  customer: c1002
  turns:
    - customer: moving into a basement apartment, do you support making calls over wifi
      sources: wifi-calling.md
    - customer: wheres that setting on an iphone
      says: Cellular

A birthday present ordered late:
  turns:
    - customer: forgot my wifes birthday is in two days. if i order a phone now can you overnight it
      says: $15
    - customer: does somebody have to be home to sign
      sources: orders-and-delivery.md

A field season away:
  customer: c1001
  turns:
    - customer: I'll be at a research station for ten weeks. I don't want to cancel, can I just put my line on hold?
      says: $5
      not_runs: block_sim
    - customer: and I'd keep my number while it's paused?
      sources: leaving-larkline.md
      writes: nothing

Insurance for a clumsy teenager, again:
  turns:
    - customer: do u sell phone insurance, my teen has destroyed two already
      says: $9
    - customer: whats the deductible
      says: $49

Forwarding calls to the office:
  customer: c1003
  turns:
    - customer: We can't bring cell phones into the lab. How do I get my calls to ring my desk phone instead?
      says: "72"
    - customer: and to undo that at the end of the day?
      says: "73"

A second-hand phone:
  turns:
    - customer: picked up a used samsung off marketplace, how can i tell if itll work on your network
      says: IMEI
    - customer: where do i find that
      says: "#06#"

Picture messages will not send:
  customer: c1001
  turns:
    - customer: texts go thru fine but pics wont send, reddit says check the APN. what should it be
      sources: slow-data.md
    - customer: what about the username and password boxes
      says: blank

Paper bills and checks:
  turns:
    - customer: I do not care for apps. Can I have my bill sent in the mail?
      says: $2
    - customer: And may I pay it by personal check?
      sources: paying-your-bill.md

A complaint about a shop:
  customer: c1002
  turns:
    - customer: Where do I send a written complaint? The clerk at your store was unbelievably rude to my mother
      says: complaints@larkline.example
      not_runs: dispute_charge
    - customer: how soon will a manager answer it
      says: 3 business days

Moving to the mountains:
  turns:
    - customer: We're buying a place way up in the mountains. How can I find out if you have coverage there?
      says: coverage map
    - customer: Is 5G extra?
      sources: coverage.md
