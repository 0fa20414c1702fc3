groups-and-parties.md > School trips:
  questions:
    - field trip
    - chaperone ratio
    - I teach 3rd grade and want to bring my class
    - what's the rate per student for an elementary outing
    - we have 30 kids, how many teachers get in at no cost
    - do parent helpers pay on a class visit
    - how much notice do you need for a school booking
    - can I bring my year 4s next week
    - do you offer lessons or educational sessions for students
    - how long is the workshop and what's it cost
    - does the school price apply on a Saturday
    - is the $9 rate good during summer break
    - want to add a taught session for two classes
    - planning a kindergarten excursion on a Tuesday in March
  made_from: 3dcf24f3-f8480596

groups-and-parties.md > Other groups:
  questions:
    - group discount
    - bulk tickets
    - there's 25 of us for a family reunion, any deal
    - how many people do we need to get a cheaper rate
    - we're 12 friends, is that enough for the group price
    - can everyone pay separately and still get the 20% off
    - organizing a company outing for 40 staff
    - when do you need our exact headcount
    - our church is chartering a bus, is there a charge to park it
    - does our coach driver need a ticket
    - not sure yet how many from our seniors club are coming, how late can I confirm
    - what percent off for a big crowd
    - bringing a tour bus full of people
    - does it all have to go on one card for the group rate
  made_from: 61538e56-4485e5dd

groups-and-parties.md > Birthday parties:
  questions:
    - birthday package
    - party cost
    - my daughter is turning 6 and wants to celebrate at the zoo with her friends
    - how many kids are included in the bday deal
    - do parents get in as part of the Jungle Party
    - is food provided at kids parties
    - how long do we get the room for
    - how much down to lock in a date for my son's bday
    - if we call off the party do I get the $100 back
    - can I bring cupcakes or a Costco sheet cake
    - can we decorate with a helium balloon arch
    - are confetti poppers ok
    - do you supply the cake or do I
    - do we get a space to ourselves for the celebration
  made_from: 433a9fc1-c19f09ef
