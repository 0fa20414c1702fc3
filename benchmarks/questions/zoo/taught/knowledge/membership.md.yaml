membership.md > Levels:
  questions:
    - annual pass
    - season ticket price
    - how much for a year for me, my wife and our 3 kids
    - is there a yearly option for just one person
    - what would a couple's membership run
    - we come all the time, is there a pass for that
    - if I join in June when does it run out
    - is there a cap on how often pass holders can visit
    - do members need to bring a driver's license
    - what's the difference between Herd and Guardian
    - which tier lets me bring friends along
    - how many kids fit on the family plan
    - is it by calendar year or from when I buy
    - what membership options have you got
  made_from: 51f83f19-4b340ff3

membership.md > Benefits:
  questions:
    - member perks
    - reciprocal zoos
    - do I pay for parking with an annual pass
    - do pass holders get money off lunch
    - any gift store discount with my Wild Card
    - is summer camp cheaper if we join
    - will my pass work at other zoos when we travel
    - the zoo 30 miles from you wouldn't give me half off
    - are the christmas lights included in my membership
    - do members still need to buy tickets for Zoo Lates
    - what do I get besides entry if I sign up
    - how many other places honor your card
    - we're members, is the lot still 12 bucks for us
    - going out of state, does being a member get me 50% off anywhere
  made_from: a545d7a0-14930c0a

membership.md > Nannies and grandparents:
  questions:
    - add babysitter
    - nanny pass
    - can grandma take the kids on our membership
    - our au pair brings the children while we're at work
    - how much extra to put a sitter on the family pass
    - we use different sitters, do I have to give one name
    - can my sister borrow my Wild Card
    - can I add a caregiver to a Pair plan
    - can grandma and grandpa both get in on the add-on at once
    - which tiers allow a childminder
    - I'm away this month, ok if my buddy uses my annual pass
    - their uncle wants to bring our kids, we have Herd
    - can the nanny use the add-on to visit without the kids
    - is the caregiver fee per year
  made_from: 60429d70-2c48961b

membership.md > Turning a ticket into a membership:
  questions:
    - upgrade ticket
    - membership refund
    - we came yesterday and loved it, can what we paid go toward an annual pass
    - how long after visiting can I convert to a membership
    - visited three weeks ago, too late to get credit on a Wild Card?
    - I paid for my friend too, does her ticket count toward my Solo
    - we went twice last week, can both days come off the yearly price
    - bought a season pass 5 days ago and changed my mind
    - can I get my money back on the membership if we've already been once
    - we're moving away and never used the pass we got last week
    - is there a cooling off period after joining
    - wish I'd bought the year pass instead of day tickets this morning
    - got a Wild Card two months ago and haven't gone, can I return it
    - will you deduct today's admission if I sign up
  made_from: 3187403a-1c3ee6f6
