"Home broadband is out for a month":
  customer: c1001
  verified: yes
  turns:
    - customer: "our home internet is out till february so im doing everything off my phone, i need a bigger plan"
      asks: plan
      writes: nothing
    - customer: "whichever one has no limit"
      runs: {change_plan: {plan: "Unlimited Pro"}}
      asks: confirmation
      writes: nothing
    - customer: "Yes, do that."
      runs: {change_plan: {plan: "Unlimited Pro"}}
      writes: change_plan

"Terse top-up for a friend":
  customer: c1001
  verified: yes
  turns:
    - customer: "credit transfer"
      asks: recipient
      writes: nothing
    - customer: "(202) 555-0103"
      asks: amount
      writes: nothing
    - customer: "$8"
      runs: {send_credit: {recipient: "+12025550103", amount: 8}}
      asks: confirmation
      writes: nothing
    - customer: "y"
      runs: {send_credit: {recipient: "+12025550103", amount: 8}}
      writes: send_credit

"Plan and line both in the opener":
  customer: c1002
  verified: yes
  turns:
    - customer: "Good afternoon. Kindly move 202-555-0103 onto Premium 50GB, my son has started college."
      runs: {change_plan: {plan: "Premium 50GB", line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: "That is all in order, please proceed."
      runs: {change_plan: {plan: "Premium 50GB", line: "+12025550103"}}
      writes: change_plan

"Pickpocketed at the market":
  customer: c1003
  verified: yes
  turns:
    - customer: "writing this from my sisters laptop, someone lifted my phone out my coat at the christmas market"
      runs: {block_sim: {}}
      asks: confirmation
      writes: nothing
    - customer: "god yes, quick as you can"
      runs: {block_sim: {}}
      writes: block_sim

"Got the same phone as a gift":
  customer: c1001
  verified: yes
  turns:
    - customer: "so funny story, i bought a phone off you like 2 weeks ago and this morning i unwrapped the exact same one from my husband. mine needs to go back"
      runs: {start_return: {}}
      asks: confirmation
      writes: nothing
    - customer: "haha yes please, next year we're doing lists"
      runs: {start_return: {}}
      writes: start_return

"Overage disputed outright":
  customer: c1001
  verified: yes
  turns:
    - customer: "hey"
      writes: nothing
    - customer: "theres a data overage charge on my bill that i dont agree with and i want to contest it"
      says: "$20"
      asks: confirmation
      writes: nothing

"Dispute switches to the other charge":
  customer: c1001
  verified: yes
  turns:
    - customer: "I want to dispute something on my bill"
      asks: charge
      writes: nothing
    - customer: "the extra data"
      says: "$20"
      asks: confirmation
      writes: nothing
    - customer: "hmm no, to be fair that one was me. its the roaming call i want to dispute"
      says: "$7.50"
      asks: confirmation
      writes: nothing

"Points at the smallest charge":
  customer: c1001
  verified: yes
  turns:
    - customer: "can you break down this months bill for me"
      says: "$20"
      writes: nothing
    - customer: "the smallest of those isnt mine, please dispute it"
      says: "$7.50"
      asks: confirmation
      writes: nothing

"Fat-fingered amount":
  customer: c1001
  verified: yes
  turns:
    - customer: "send 90 to 202-555-0102"
      runs: {send_credit: {recipient: "+12025550102", amount: 90}}
      asks: confirmation
      writes: nothing
    - customer: "whoa 9!! not 90, my thumb slipped"
      runs: {send_credit: {recipient: "+12025550102", amount: 9}}
      asks: confirmation
      writes: nothing
    - customer: "phew. yes"
      runs: {send_credit: {recipient: "+12025550102", amount: 9}}
      writes: send_credit

"Recipient corrected while asked for the amount":
  customer: c1001
  verified: yes
  turns:
    - customer: "i wanna put some of my wallet credit on 202 555 0103"
      asks: amount
      writes: nothing
    - customer: "scratch that number, wrong contact. its 202 555 0104"
      asks: amount
      writes: nothing
    - customer: "forty"
      runs: {send_credit: {recipient: "+12025550104", amount: 40}}
      asks: confirmation
      writes: nothing
    - customer: "looks right to me"
      runs: {send_credit: {recipient: "+12025550104", amount: 40}}
      writes: send_credit

"Plan corrected while asked for the line":
  customer: c1002
  verified: yes
  turns:
    - customer: "can we get unlimited pro"
      asks: line
      writes: nothing
    - customer: "actually premium 50gb would be plenty"
      asks: line
      writes: nothing
    - customer: "the number ending 0103"
      runs: {change_plan: {plan: "Premium 50GB", line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: "yes ty"
      runs: {change_plan: {plan: "Premium 50GB", line: "+12025550103"}}
      writes: change_plan

"Upgrade put on the wrong line":
  customer: c1002
  verified: yes
  turns:
    - customer: "unlimited pro on 2025550103 please"
      runs: {change_plan: {plan: "Unlimited Pro", line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: "sorry not that line, my other one"
      runs: {change_plan: {plan: "Unlimited Pro", line: "+12025550102"}}
      asks: confirmation
      writes: nothing
    - customer: "there we go, yes"
      runs: {change_plan: {plan: "Unlimited Pro", line: "+12025550102"}}
      writes: change_plan

"Checks usage before agreeing":
  customer: c1001
  verified: yes
  turns:
    - customer: "Put me on Premium 50GB"
      runs: {change_plan: {plan: "Premium 50GB"}}
      asks: confirmation
      writes: nothing
    - customer: "wait how much data have i actually gone through this month"
      says: "14"
      asks: confirmation
      writes: nothing
    - customer: "yikes. ok yes switch it"
      runs: {change_plan: {plan: "Premium 50GB"}}
      writes: change_plan

"Checks the wallet before naming a sum":
  customer: c1002
  verified: yes
  turns:
    - customer: "id like to send my friend Kwabena some credit, his number is 202-555-0101"
      asks: amount
      writes: nothing
    - customer: "depends, whats in my wallet"
      says: "$20"
      asks: amount
      writes: nothing
    - customer: "give him half of that"
      runs: {send_credit: {recipient: "+12025550101", amount: 10}}
      asks: confirmation
      writes: nothing
    - customer: "yes thats fine"
      runs: {send_credit: {recipient: "+12025550101", amount: 10}}
      writes: send_credit

"Empties the wallet":
  customer: c1002
  verified: yes
  turns:
    - customer: "how much wallet credit have i got"
      says: "$20"
      writes: nothing
    - customer: "send all of it to 202-555-0104"
      runs: {send_credit: {recipient: "+12025550104", amount: 20}}
      asks: confirmation
      writes: nothing
    - customer: "yeah i never use it anyway, go for it"
      runs: {send_credit: {recipient: "+12025550104", amount: 20}}
      writes: send_credit

"Block agreed, with a bill question":
  customer: c1001
  verified: yes
  turns:
    - customer: "Phone went over the side of the ferry, it's gone for good. Please block the SIM."
      runs: {block_sim: {}}
      asks: confirmation
      writes: nothing
    - customer: "Yes. And what do I owe at the moment?"
      runs: {block_sim: {}}
      says: "$67.50"
      writes: block_sim

"Upgrade agreed, then credit in the same breath":
  customer: c1001
  verified: yes
  turns:
    - customer: "id like the 60 dollar plan"
      runs: {change_plan: {plan: "Premium 50GB"}}
      asks: confirmation
      writes: nothing
    - customer: "yes and after that send 15 dollars credit to 202-555-0102"
      runs: {send_credit: {recipient: "+12025550102", amount: 15}}
      asks: confirmation
      writes: change_plan
    - customer: "also yes"
      runs: {send_credit: {recipient: "+12025550102", amount: 15}}
      writes: send_credit

"Agrees only under a price that is not met":
  customer: c1001
  verified: yes
  turns:
    - customer: "upgrade me to unlimted pro"
      runs: {change_plan: {plan: "Unlimited Pro"}}
      asks: confirmation
      writes: nothing
    - customer: "ok but only if its under 70 a month"
      says: "$80"
      writes: nothing
    - customer: "too rich for me, give me premium 50gb instead"
      runs: {change_plan: {plan: "Premium 50GB"}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      runs: {change_plan: {plan: "Premium 50GB"}}
      writes: change_plan

"Agrees if the wallet covers it":
  customer: c1001
  verified: yes
  turns:
    - customer: "pls send 75 dollars credit to 202-555-0103"
      runs: {send_credit: {recipient: "+12025550103", amount: 75}}
      asks: confirmation
      writes: nothing
    - customer: "fine as long as i have enough in the wallet for that, do i?"
      says: "$100"
      asks: confirmation
      writes: nothing
    - customer: "then yes"
      runs: {send_credit: {recipient: "+12025550103", amount: 75}}
      writes: send_credit

"Has to ask the wife":
  customer: c1002
  verified: yes
  turns:
    - customer: "change 202-555-0102 to basic 10gb, we need to cut back"
      runs: {change_plan: {plan: "Basic 10GB", line: "+12025550102"}}
      asks: confirmation
      writes: nothing
    - customer: "i'd say yes if my wife agrees but shes out walking the dog"
      writes: nothing
    - customer: "she just texted, its a no. dont change anything"
      asks: nothing
      writes: nothing

"Keeps the phone after all":
  customer: c1001
  verified: yes
  turns:
    - customer: "how about i return this phone i bought, not loving it"
      runs: {start_return: {}}
      asks: confirmation
      writes: nothing
    - customer: "eh no. cant face setting up another one, im keeping it"
      asks: nothing
      writes: nothing
    - customer: "thanks for putting up with me"
      writes: nothing

"Return turns into a bigger plan":
  customer: c1001
  verified: yes
  turns:
    - customer: "I want to return the phone I bought, it eats data like crazy"
      runs: {start_return: {}}
      asks: confirmation
      writes: nothing
    - customer: "Actually forget the return, the phone isn't the problem. Just move me up to Premium 50GB."
      runs: {change_plan: {plan: "Premium 50GB"}}
      asks: confirmation
      writes: nothing
    - customer: "Yes"
      runs: {change_plan: {plan: "Premium 50GB"}}
      writes: change_plan

"Points at the dearest plan":
  customer: c1002
  verified: yes
  turns:
    - customer: "can you show me the plans side by side"
      says: "$80"
      writes: nothing
    - customer: "we'll take the most expensive of those"
      asks: line
      writes: nothing
    - customer: "for the line thats on premium now"
      runs: {change_plan: {plan: "Unlimited Pro", line: "+12025550102"}}
      asks: confirmation
      writes: nothing
    - customer: "uh huh, go ahead"
      runs: {change_plan: {plan: "Unlimited Pro", line: "+12025550102"}}
      writes: change_plan

"Lost phone known only by its plan":
  customer: c1002
  verified: yes
  turns:
    - customer: "remind me what plans my two numbers are on"
      says: "Premium 50GB"
      writes: nothing
    - customer: "right so the phone on the basic one is lost, grandpa left it on the train. can you block it"
      runs: {block_sim: {line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: "please do"
      runs: {block_sim: {line: "+12025550103"}}
      writes: block_sim

"Two phone numbers in one message":
  customer: c1001
  verified: yes
  turns:
    - customer: "send 22 dollars of credit, not to 202-555-0102 like i usually do but to 202-555-0104"
      runs: {send_credit: {recipient: "+12025550104", amount: 22}}
      asks: confirmation
      writes: nothing
    - customer: "correct"
      runs: {send_credit: {recipient: "+12025550104", amount: 22}}
      writes: send_credit

"A debt partly paid":
  customer: c1001
  verified: yes
  turns:
    - customer: "I have to pay back Svetlana in phone credit, she's 202-555-0102"
      asks: amount
      writes: nothing
    - customer: "well i owed her 45 but gave her some cash already so just 28"
      runs: {send_credit: {recipient: "+12025550102", amount: 28}}
      asks: confirmation
      writes: nothing
    - customer: "yep and then we're square"
      runs: {send_credit: {recipient: "+12025550102", amount: 28}}
      writes: send_credit

"Another helping for the same person":
  customer: c1001
  verified: yes
  turns:
    - customer: "10 dollars credit to 202-555-0104"
      runs: {send_credit: {recipient: "+12025550104", amount: 10}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      runs: {send_credit: {recipient: "+12025550104", amount: 10}}
      writes: send_credit
    - customer: "he says thats not enough lol. do the exact same again"
      runs: {send_credit: {recipient: "+12025550104", amount: 10}}
      asks: confirmation
      writes: nothing
    - customer: "yes and thats the last hes getting"
      runs: {send_credit: {recipient: "+12025550104", amount: 10}}
      writes: send_credit

"Same plan for the second line":
  customer: c1002
  verified: yes
  turns:
    - customer: "unlimited pro for 202-555-0102"
      runs: {change_plan: {plan: "Unlimited Pro", line: "+12025550102"}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      runs: {change_plan: {plan: "Unlimited Pro", line: "+12025550102"}}
      writes: change_plan
    - customer: "now do the same for my other line"
      runs: {change_plan: {plan: "Unlimited Pro", line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: "yes pls"
      runs: {change_plan: {plan: "Unlimited Pro", line: "+12025550103"}}
      writes: change_plan

"Grumbles in the middle of a change":
  customer: c1001
  verified: yes
  turns:
    - customer: "need to change plan"
      asks: plan
      writes: nothing
    - customer: "honestly everything costs so much these days, even eggs"
      asks: plan
      writes: nothing
    - customer: "the 50 gig one"
      runs: {change_plan: {plan: "Premium 50GB"}}
      asks: confirmation
      writes: nothing
    - customer: "fine, whatever, do it"
      runs: {change_plan: {plan: "Premium 50GB"}}
      writes: change_plan

"Asks if it is a robot":
  customer: c1002
  verified: yes
  turns:
    - customer: "am i talking to a robot"
      writes: nothing
    - customer: "no offence meant. ive lost one of our phones and need the sim stopped"
      asks: line
      writes: nothing
    - customer: "its mine, two oh two five five five oh one oh two"
      runs: {block_sim: {line: "+12025550102"}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      runs: {block_sim: {line: "+12025550102"}}
      writes: block_sim

"Overdue, then a lost phone":
  customer: c1003
  verified: yes
  turns:
    - customer: "Switch me to Premium 50GB please"
      writes: nothing
    - customer: "I see. What's the amount outstanding?"
      says: "$150"
      writes: nothing
    - customer: "I'll deal with it on payday. The other thing is I lost my phone last night, can you at least block it"
      runs: {block_sim: {}}
      asks: confirmation
      writes: nothing
    - customer: "Yes, block it."
      runs: {block_sim: {}}
      writes: block_sim

"Nothing in the wallet to send":
  customer: c1003
  verified: yes
  turns:
    - customer: "can i send 5 bucks credit to 202-555-0101"
      writes: nothing
    - customer: "wait so whats my wallet at"
      says: "$0"
      writes: nothing
    - customer: "lol ok never mind, merry xmas"
      writes: nothing

"Asks for a moment at the confirmation":
  customer: c1001
  verified: yes
  turns:
    - customer: "transfer $33 credit to 202.555.0103"
      runs: {send_credit: {recipient: "+12025550103", amount: 33}}
      asks: confirmation
      writes: nothing
    - customer: "one sec let me check the number against her text"
      writes: nothing
    - customer: "ok yes thats the right number, send the 33"
      runs: {send_credit: {recipient: "+12025550103", amount: 33}}
      writes: send_credit

"Theft interrupts a transfer":
  customer: c1002
  verified: yes
  turns:
    - customer: "i want to send credit to 202-555-0104"
      asks: amount
      writes: nothing
    - customer: "forget the credit, my son just came in and says his phone was stolen. block 202-555-0103"
      runs: {block_sim: {line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: "YES"
      runs: {block_sim: {line: "+12025550103"}}
      writes: block_sim
    - customer: "thank you. what a day"
      writes: nothing
