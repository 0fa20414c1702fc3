# Model-written conversations, written without sight of the demo's examples or of the code.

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

A visitor shops around:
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

A theft interrupts a plan change:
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
