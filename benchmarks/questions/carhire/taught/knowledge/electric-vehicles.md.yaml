electric-vehicles.md > Range and equipment:
  questions:
    - ev range
    - charging lead
    - how far will the electric car go
    - can i do 200 miles without stopping to plug in
    - will it get from london to manchester on one charge
    - does the ev come with a cable
    - cant find the lead in the car
    - what kind of connector comes with it
    - can i plug it into a normal wall socket at the cottage
    - do you supply a granny charger
    - can i use my own home plug lead
    - staying at my mum's and she has no wallbox
  made_from: 839aab5e-a6406b90

electric-vehicles.md > Public charging:
  questions:
    - charge card
    - charging cost
    - how do i pay to plug in at the services
    - whats this card in the glove compartment for
    - do i need to download apps to top up the ev
    - will your pass work at most roadside chargers
    - how much per unit when i charge out and about
    - is electricity included in the hire
    - who pays when i use a street charger
    - theres a charging amount on my visa after my ev rental
    - where is the rfid fob kept
    - battery is low on the motorway, how do i start a charger
  made_from: 39fc5b1b-cc8e419d

electric-vehicles.md > Battery level on return:
  questions:
    - recharge fee
    - return charge
    - do i have to bring the ev back full
    - how much juice should be left at drop off
    - is 80 percent enough to hand it back
    - im on 40% and no time to plug in before returning
    - what do you charge if the battery is low when i drop it
    - why was i billed 32 quid after my electric hire
    - does the fee go up if its nearly flat
    - gave it back at 65 percent
    - whats the minimum battery for handback
    - can i return the tesla half charged
  made_from: e65ece33-8918affc
