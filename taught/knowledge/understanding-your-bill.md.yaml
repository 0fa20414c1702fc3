understanding-your-bill.md > Billing cycle and due date:
  questions:
    - due date
    - billing period
    - how long do I get to pay once the statement comes
    - does my month start on the 1st
    - I signed up on the 12th, when does my cycle begin
    - got my bill today, what's the deadline
    - how often do you bill me
    - is it by calendar month
    - why does my bill date shift around
    - do I have two weeks to settle up
    - when does a new billing month kick off
    - how many days does one statement cover
  made_from: 2bf9f898-a63dff69

understanding-your-bill.md > What is on a bill:
  questions:
    - hidden fees
    - tax included
    - is sales tax added on top of the $40
    - what shows up on my statement
    - is the advertised price what I really pay
    - are there surcharges I should know about
    - does the bill break it down per number
    - where would overseas calls appear
    - how do I read my statement
    - do you tack on regulatory fees
    - will extra gigs be itemized
    - what sections does a bill have
  made_from: e76211bb-cf59ea0b

understanding-your-bill.md > Prorated charges:
  questions:
    - pro rata
    - partial charge
    - what does prorated mean
    - I upgraded mid month and there's an odd amount on my bill
    - do I pay for both plans if I switch halfway
    - how do you work out the cost when I change package
    - why are there two plan prices on one statement
    - switched with 10 days left, what do I pay
    - what's this part month line
    - do I get charged the full new rate straight away
    - downgraded on day 20, how's that billed
    - explain the adjustment after my plan swap
  made_from: 565ca95d-5383406e

understanding-your-bill.md > Past bills and paper bills:
  questions:
    - old statements
    - paper billing
    - I need my bill from last March
    - can you post my bill to my house
    - how far back can I see my statements
    - is there a fee for a printed bill
    - need a year of phone bills for my taxes
    - where can I save a PDF of my statement
    - what's this two dollar mailing charge
    - my landlord wants my last three bills
    - can I get one from three years ago
    - my gran wants hard copies every month
  made_from: a86ac24e-8c16950d

understanding-your-bill.md > Disputing a charge:
  questions:
    - billing error
    - contest charge
    - I've been billed for something I didn't use
    - how do I challenge an item on my statement
    - there's a $10 fee I don't recognize, how fast can it be reversed
    - what happens if I query an $80 charge
    - can I fight an overcharge here or do I have to call
    - who looks at big billing mistakes
    - do small disputes get refunded right away
    - you've overcharged me
    - what's the limit for an instant credit
    - how does disputing work
  made_from: 3d1588e6-6334056e
