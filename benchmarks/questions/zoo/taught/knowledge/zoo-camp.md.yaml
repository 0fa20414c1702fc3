zoo-camp.md > Ages and prices:
  questions:
    - summer camp
    - holiday club price
    - need somewhere for my 8 year old while school's out
    - is my 5 year old too young for the day program
    - can a 14 year old be a camper
    - what time is drop off and pickup
    - how much for a week of zoo camp
    - signing up two brothers, any discount
    - I work till 5, can she stay later
    - what does extended day cost
    - do you run anything for kids over Easter vacation
    - is there camp over the Christmas holidays
    - does the kids program go on weekends too
    - what's the total for one child with late pickup
  made_from: 251d2d5a-fc116eb3

zoo-camp.md > What campers need:
  questions:
    - camp packing list
    - medical form deadline
    - what should go in my kid's backpack for camp
    - do I send food or do you feed the campers
    - can he bring a PB&J to camp
    - should I send sunblock and a cap
    - when does the camp paperwork have to be in
    - camp begins in two weeks and I haven't done the health questionnaire
    - my daughter takes Ritalin at noon, who gives it to her
    - can my son keep his inhaler in his bag at camp
    - ok to send her pills in a ziploc
    - is there a nurse to look after campers' meds
    - does my camper need her own drink
    - first day of camp is Monday, what do we bring
  made_from: e7e2c2a1-e3fe98d8

zoo-camp.md > Withdrawals and scholarships:
  questions:
    - cancel camp
    - financial aid
    - camp's a month away and our plans changed, can I get my money back
    - is there an admin fee for pulling my kid out
    - what's the cutoff to drop a camp week
    - need to unenroll my son and it starts next Monday
    - she broke her arm right before camp, can we be reimbursed
    - do you need a letter from the pediatrician to refund us
    - he stayed home Wednesday, do we get that day back
    - we'll skip Friday of camp for a trip, can you prorate
    - we can't afford camp, is there any help
    - when's the deadline to apply for a funded spot
    - how many no-cost camper spots do you give out
    - it's April, too late to ask for a camp bursary?
    - why was my camp refund 40 dollars short
  made_from: 0128239b-65bd0125
