# Model-written conversations, written without sight of the demo's examples or of the code.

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
