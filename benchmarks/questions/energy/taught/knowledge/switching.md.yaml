switching.md > How the switch works:
  questions:
    - switch time
    - joining process
    - how long does it take to come over to you
    - signed up Monday, when do I go live?
    - do I need to tell British Gas I'm leaving
    - will you sort things with Octopus for me
    - will my lights go off on changeover day
    - does anyone need to dig up the drive if I join
    - do I need new wiring to be with you
    - worried I'll have no heating between companies
    - could I be with you by next week
    - I haven't rung my old provider to say I'm going
    - what happens after I sign up
  made_from: f1110600-a557903e

switching.md > Cooling-off period:
  questions:
    - cooling off
    - undo signup
    - joined yesterday and I've changed my mind
    - can I back out after a week
    - is there a fee if I pull out 10 days in
    - how long do I have to rethink after joining
    - who do I ring to call off my application
    - found a cheaper deal right after I signed with you
    - phone number for the new joiners team
    - my husband signed us up on Tuesday and we regret it
    - am I locked in as soon as I join
    - been three weeks since I joined, too late to walk away free?
  made_from: 3a87dce9-2b4f5b98

switching.md > Eligibility:
  questions:
    - renters switching
    - switch blocked
    - I rent my flat, can I still join you
    - my landlord says I have to stay with EDF but I pay the bills
    - energy's included in my rent, can I change company
    - student house with the bills in our names, can we pick who we use
    - I owe British Gas from two months ago, can I still move over
    - can my old provider stop me leaving
    - why has E.ON refused to let me go
    - only a week late on my last bill, will that hold up joining
    - can I come to you if I'm in arrears elsewhere
    - do I need to own the house to sign up
  made_from: 2e301cdb-f570c8b8

switching.md > Erroneous transfers:
  questions:
    - wrongly switched
    - unauthorised switch
    - got a welcome letter from you but I never signed up
    - I was with Octopus and suddenly I'm with you
    - think my neighbour gave you my address by mistake and you took my electric
    - put me back with my old company, I never agreed to this
    - how long to reverse a switch I didn't ask for
    - do I owe you for the weeks you had my gas by accident
    - EDF says sorry you're leaving but I didn't leave
    - a doorstep salesman moved me to you without permission
    - you've nicked my supply
    - will I be charged by you if the changeover was a mix-up
  made_from: 092a5c84-1745efbe
