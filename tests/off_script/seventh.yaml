# Model-written conversations, written without sight of the demo's examples or of the code.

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

Plan and line arrive in one answer:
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

Sticker shock at the quote:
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

Twins must be treated alike:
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
A phone rides off in a taxi:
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

Not lost, only cracked:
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

A router past its window:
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

A return and then a transfer:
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
A honeymoon in Japan:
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

A toddler locks the SIM:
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

Insurance for a clumsy teenager:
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
