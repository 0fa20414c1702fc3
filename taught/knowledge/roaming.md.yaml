roaming.md > What roaming costs:
  questions:
    - travel pass
    - roaming price
    - how much to use my phone in Spain
    - going to Italy for a week, what will it cost
    - do I get billed on days I leave my phone off overseas
    - is the daily fee per person or per account
    - can I use my normal gigs on vacation abroad
    - are texts included when I'm out of the country
    - why was I charged ten bucks a day in London
    - me and my wife are both going to Paris, do we each pay
    - what does the international day pass include
    - what's the damage for data in Cancun
  made_from: 53adda17-9eeadc2b

roaming.md > Where you can roam:
  questions:
    - roaming countries
    - cruise coverage
    - will my phone work in Tokyo
    - is Germany on your list
    - does the travel pass work on a Caribbean cruise
    - can I use the day pass in flight
    - heading to Sydney next month, will I have service
    - how many destinations do you support
    - driving up to Toronto, does my cell work there
    - is Scotland included
    - visiting family in Delhi, can I use my line
    - backpacking around Portugal and Greece, am I covered
  made_from: bd453aec-e34f20fe

roaming.md > Calls outside the day pass:
  questions:
    - ship calls
    - maritime rate
    - how much per minute to phone home from a cruise
    - rang my kids from the boat and got an extra charge
    - what's this separate roaming call on my statement
    - what do calls cost where the pass doesn't apply
    - price for calling from a plane
    - why was I billed 1.50 a minute
    - I had the travel pass but still paid for a call at sea
    - how do calls from a ferry show up on my bill
    - what would a ten minute call from the ocean run me
    - is it expensive to ring from a Carnival liner
  made_from: da88bec3-b897d840

roaming.md > Turning roaming on or off:
  questions:
    - enable roaming
    - disable roaming
    - flying out tomorrow, what do I need to switch on
    - how do I make sure I'm not charged overseas
    - just landed in Rome and have no data
    - where's the toggle for using my phone abroad
    - I only want to use hotel wifi on my trip
    - do I have to activate anything before I travel
    - how do I stop my kid's line racking up fees in Mexico
    - turned it on in the app but still no internet abroad
    - what phone setting do I need for overseas data
    - I don't want the day pass to kick in
  made_from: 8bea90fe-86cb2484
