groups.md > Group discount:
  questions:
    - bulk tickets
    - group rate
    - there's 14 of us going on a hen do, any deal
    - how many people do you need for a group price
    - who do I email for a price for our rugby team
    - we're 8 friends, do we get money off
    - can some of our party take a later train
    - how far ahead do I need to sort a big booking
    - our choir of 25 travels next month
    - is five days notice enough for a party of 12
    - how much do large parties save
    - office outing for 30, is it cheaper together
  made_from: a29f8de1-3ec90a20

groups.md > Paying:
  questions:
    - group deposit
    - balance deadline
    - how much up front to hold seats for our party
    - do we have to pay for the whole group now
    - when's the rest of the money due for our team trip
    - I don't have everyone's names yet
    - when do you need to know who's coming
    - can I reserve for 20 and collect the cash from them later
    - what's the down payment on a big booking
    - we go on the 20th, when must I settle up
    - can a group pay in two parts
    - paid the deposit, what's next
  made_from: 3e70757b-1d93581d

groups.md > School trips:
  questions:
    - teachers free
    - class outing
    - taking 30 year 6 kids to the museum, do staff pay
    - how many chaperones go free
    - any deal for a field trip
    - I'm a teacher organising an excursion
    - what's the ratio of free grown-ups to students
    - do parent helpers need to pay on a school visit
    - we have 50 pupils and 6 staff
    - do primary schools get complimentary seats
    - does our teaching assistant ride for nothing with the class
    - sixth form trip with 20 students, any free places
  made_from: 07100f45-4b25d438

groups.md > Private hire:
  questions:
    - rent bus
    - wedding coach
    - can we have a bus all to ourselves
    - how much to hire a coach for the day
    - does the rental come with someone to drive
    - how many people fit on a hired bus
    - need our own transport for 45 guests
    - want a private bus for an away match
    - what's the starting price for a charter
    - can I book out an entire vehicle for a company day out
    - our church wants its own coach to the seaside
    - do you do exclusive bus rentals
  made_from: bc239f95-33df1816
