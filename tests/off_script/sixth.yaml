# Model-written conversations, written without sight of the guidelines or their examples.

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

The unwanted plan is named first:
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

A plan that does not exist:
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

A theft interrupts a plan change:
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

A phone too big for small hands:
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

Airplane mode does the trick:
  customer: c1001
  turns:
  - customer: no bars since i woke up, just says SOS
    says: airplane
    writes: nothing
  - customer: oh that worked, bars are back
    never_says: take the SIM
    asks: nothing
    writes: nothing

Nothing brings the signal back:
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

A honeymoon in Japan:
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

A suspicious text:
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

Settings for an imported phone:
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
