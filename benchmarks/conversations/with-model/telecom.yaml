"Plain credit, one value at a time":
  customer: c1001
  verified: yes
  turns:
    - customer: "hiya, can i pass some of my wallet money on to somebody else"
      asks: recipient
      writes: nothing
    - customer: "its (202) 555-0103"
      asks: amount
      writes: nothing
    - customer: "thirty five dollars"
      runs: {send_credit: {recipient: "+12025550103", amount: 35}}
      asks: confirmation
      writes: nothing
    - customer: "yes thats correct"
      runs: {send_credit: {recipient: "+12025550103", amount: 35}}
      writes: send_credit

"Compares plans and points at the middle one":
  customer: c1001
  verified: yes
  turns:
    - customer: "new commute, 2 hrs on a train every day and im chewing thru data. what plans have you got and what do they cost"
      says: "$60"
      writes: nothing
    - customer: "ok put me on the middle one"
      runs: {change_plan: {plan: "Premium 50GB"}}
      asks: confirmation
      writes: nothing
    - customer: "go on then, beats staring out the window"
      runs: {change_plan: {plan: "Premium 50GB"}}
      writes: change_plan

"Owed and sent are different sums":
  customer: c1001
  verified: yes
  turns:
    - customer: "i owe my cousin Thandiwe 60 for the turkey but im only sending her 25 from my wallet today, shes on 202 555 0104"
      runs: {send_credit: {recipient: "+12025550104", amount: 25}}
      asks: confirmation
      writes: nothing
    - customer: "yep, she can wait for the rest lol"
      runs: {send_credit: {recipient: "+12025550104", amount: 25}}
      writes: send_credit

"Recipient corrected when the amount is asked":
  customer: c1001
  verified: yes
  turns:
    - customer: "send credit to 2025550102 pls"
      asks: amount
      writes: nothing
    - customer: "hang on thats his dads phone. his one is 2025550103"
      asks: amount
      writes: nothing
    - customer: "15"
      runs: {send_credit: {recipient: "+12025550103", amount: 15}}
      asks: confirmation
      writes: nothing
    - customer: "oh its christmas, make it 20 not 15"
      runs: {send_credit: {recipient: "+12025550103", amount: 20}}
      asks: confirmation
      writes: nothing
    - customer: "Yes"
      runs: {send_credit: {recipient: "+12025550103", amount: 20}}
      writes: send_credit

"More than the wallet holds":
  customer: c1002
  verified: yes
  turns:
    - customer: "Please transfer $45 of credit to 202-555-0101."
      writes: nothing
    - customer: "Oh, I thought I had more in there. Send that number 18 instead."
      runs: {send_credit: {recipient: "+12025550101", amount: 18}}
      asks: confirmation
      writes: nothing
    - customer: "Yes please, and thank you for your patience."
      runs: {send_credit: {recipient: "+12025550101", amount: 18}}
      writes: send_credit

"The same sum to a second person":
  customer: c1001
  verified: yes
  turns:
    - customer: "$12 credit to 202-555-0102 please, stocking filler"
      runs: {send_credit: {recipient: "+12025550102", amount: 12}}
      asks: confirmation
      writes: nothing
    - customer: "yup"
      runs: {send_credit: {recipient: "+12025550102", amount: 12}}
      writes: send_credit
    - customer: "now same again for 202-555-0104 or ill never hear the end of it"
      runs: {send_credit: {recipient: "+12025550104", amount: 12}}
      asks: confirmation
      writes: nothing
    - customer: "thats the one, fire away"
      runs: {send_credit: {recipient: "+12025550104", amount: 12}}
      writes: send_credit

"Fee question and wallet check mid transfer":
  customer: c1001
  verified: yes
  turns:
    - customer: "wanna send my roommate some credit, 202.555.0104"
      asks: amount
      writes: nothing
    - customer: "depends, how much is sitting in my wallet rn"
      says: "$100"
      asks: amount
      writes: nothing
    - customer: "ok 40 of that"
      runs: {send_credit: {recipient: "+12025550104", amount: 40}}
      asks: confirmation
      writes: nothing
    - customer: "do u guys take a cut"
      asks: confirmation
      writes: nothing
    - customer: "sweet ok yes send it"
      runs: {send_credit: {recipient: "+12025550104", amount: 40}}
      writes: send_credit

"Yes only if the credit can be taken back":
  customer: c1001
  verified: yes
  turns:
    - customer: "send 50 bucks credit to 202-555-0103"
      runs: {send_credit: {recipient: "+12025550103", amount: 50}}
      asks: confirmation
      writes: nothing
    - customer: "yes but only if i can pull it back later if he doesnt need it"
      writes: nothing
    - customer: "hm no. dont send anything, ill ask him first"
      asks: nothing
      writes: nothing

"Line picked by its plan":
  customer: c1002
  verified: yes
  turns:
    - customer: "my daughter keeps running out of data so one of our phones needs a diffrent plan"
      asks: plan
      writes: nothing
    - customer: "the unlimted one"
      asks: line
      writes: nothing
    - customer: "hers is the one thats on basic at the moment"
      runs: {change_plan: {plan: "Unlimited Pro", line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: "Yes go ahead, anything for a quiet life"
      runs: {change_plan: {plan: "Unlimited Pro", line: "+12025550103"}}
      writes: change_plan

"Two lines named, one to change":
  customer: c1002
  verified: yes
  turns:
    - customer: "Leave 202-555-0103 exactly as it is, but drop 202-555-0102 down to Basic, I'm on wifi all day now"
      runs: {change_plan: {plan: "Basic 10GB", line: "+12025550102"}}
      asks: confirmation
      writes: nothing
    - customer: "before I agree, what do you charge per gig if I do go over?"
      says: "$5"
      asks: confirmation
      writes: nothing
    - customer: "I can live with that. Confirm."
      runs: {change_plan: {plan: "Basic 10GB", line: "+12025550102"}}
      writes: change_plan

"Yes that swaps the plan":
  customer: c1001
  verified: yes
  turns:
    - customer: "upgrade me to unlimited pro"
      runs: {change_plan: {plan: "Unlimited Pro"}}
      asks: confirmation
      writes: nothing
    - customer: "yeah ok but make it the 50 gig one, 80 a month is a bit steep now i see it written down"
      runs: {change_plan: {plan: "Premium 50GB"}}
      asks: confirmation
      writes: nothing
    - customer: "yes. and what does it cost per day to use my phone in japan?"
      runs: {change_plan: {plan: "Premium 50GB"}}
      says: "$10"
      writes: change_plan

"Overdue customer wants a cheaper plan":
  customer: c1003
  verified: yes
  turns:
    - customer: "hours got cut at work, i need to go down to the 40 dollar plan"
      says: "overdue"
      writes: nothing
    - customer: "ugh. how much am i behind"
      says: "$150"
      writes: nothing
    - customer: "theres no way i can find all that this week, can you give me longer or something"
      says: "14"
      writes: nothing

"Stolen phone, wrong line first":
  customer: c1002
  verified: yes
  turns:
    - customer: "someone swiped my husbands phone out of his coat at the station, can you cut it off before they run up a bill"
      asks: line
      writes: nothing
    - customer: "ends in 0102"
      runs: {block_sim: {line: "+12025550102"}}
      asks: confirmation
      writes: nothing
    - customer: "NO wait sorry thats mine im all over the place. the other one"
      runs: {block_sim: {line: "+12025550103"}}
      asks: confirmation
      writes: nothing
    - customer: "yes quickly please"
      runs: {block_sim: {line: "+12025550103"}}
      writes: block_sim

"Lost phone turns up":
  customer: c1001
  verified: yes
  turns:
    - customer: "cant find my phone anywhere think i left it in the uber last nite, block the sim"
      runs: {block_sim: {}}
      asks: confirmation
      writes: nothing
    - customer: "omg stop, dont. it was in the fridge?? dont ask"
      asks: nothing
      writes: nothing
    - customer: "screen is all cracked tho, whats the damage to get that fixed"
      says: "$129"
      writes: nothing

"Block, with a question about finding it again":
  customer: c1003
  verified: yes
  turns:
    - customer: "Good morning. I regret to say my telephone went missing at midnight mass and I should like the SIM stopped."
      runs: {block_sim: {}}
      asks: confirmation
      writes: nothing
    - customer: "Supposing the verger finds it, can this be undone?"
      asks: confirmation
      writes: nothing
    - customer: "That is a relief. Yes, kindly proceed."
      runs: {block_sim: {}}
      writes: block_sim

"Return with a refund question":
  customer: c1001
  verified: yes
  turns:
    - customer: "so i bought myself a phone off you couple weeks back and guess what my wife put under the tree. same phone. id like to send mine back"
      runs: {start_return: {}}
      asks: confirmation
      writes: nothing
    - customer: "how long til i see the money"
      says: "5 business days"
      asks: confirmation
      writes: nothing
    - customer: "fair enough, yes lets do it"
      runs: {start_return: {}}
      writes: start_return

"Bill explained, then a call disputed":
  customer: c1001
  verified: yes
  turns:
    - customer: "why is my bill 67.50 when im meant to be paying 40"
      says: "$20"
      writes: nothing
    - customer: "the data ok thats on me. but that call abroad i never made, havent left ohio all year. i want to contest it"
      says: "$7.50"
      asks: confirmation
      writes: nothing

"Drops a plan change to send credit":
  customer: c1002
  verified: yes
  turns:
    - customer: "i want to switch plans"
      asks: plan
      writes: nothing
    - customer: "actually scrap that, ill think about it in january. can you send 10 dollars of credit to someone for me"
      asks: recipient
      writes: nothing
    - customer: "Oluwaseun, 202-555-0104"
      runs: {send_credit: {recipient: "+12025550104", amount: 10}}
      asks: confirmation
      writes: nothing
    - customer: "correct 👍"
      runs: {send_credit: {recipient: "+12025550104", amount: 10}}
      writes: send_credit

"Help questions in everyday words":
  customer: c1003
  verified: yes
  turns:
    - customer: "merry christmas! bit rough they've got you working today"
      writes: nothing
    - customer: "got a dodgy text saying its from you and wanting my card number. is there somewhere i should send it"
      says: "7726"
      writes: nothing
    - customer: "done. also how do i ring someone without my number popping up on their screen"
      says: "*67"
      writes: nothing
    - customer: "ur a star, bye"
      asks: nothing
      writes: nothing

"A remark is not a yes":
  customer: c1001
  verified: yes
  turns:
    - customer: "how many gigs have i got through this month"
      says: "14"
      writes: nothing
    - customer: "yikes. move me to premuim then"
      runs: {change_plan: {plan: "Premium 50GB"}}
      asks: confirmation
      writes: nothing
    - customer: "my brother in law pays way less than that with his lot, just saying"
      writes: nothing
    - customer: "anyway yes, i confirm, switch it"
      runs: {change_plan: {plan: "Premium 50GB"}}
      writes: change_plan

