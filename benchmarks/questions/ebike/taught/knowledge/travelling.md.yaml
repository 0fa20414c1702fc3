travelling.md > By car:
  questions:
    - car rack
    - Haul wheelbase
    - how do I transport my Metro on my SUV
    - can I put it on top of my Subaru
    - I've got a Saris that straps to the boot, will that do
    - what kind of Thule or Kuat should I buy
    - should the battery stay on the bike while I'm driving
    - where does the pack go on a road trip
    - will the cargo bike fit a normal hitch carrier
    - how long a tray do I need for the longtail
    - driving to the coast next week and want to bring the ebike
    - does my vehicle carrier need a certain weight rating
    - my sedan has no tow bar, just roof bars
    - is a tow ball platform carrier ok
  made_from: eb92394a-59475535

travelling.md > By air or rail:
  questions:
    - flying ebike
    - train rules
    - can I take my Tuck on a Delta flight
    - can the battery go in my carry on
    - what if I put the pack in my suitcase in the hold
    - why won't airlines take the battery
    - could I fly with just the bike and leave the pack at home
    - is your battery under the watt hour cap for planes
    - can I bring my Haul on Amtrak
    - is the cargo bike too heavy for the train
    - is there a weight cap for bikes on railways
    - heading to Miami by plane and want my Metro with me
    - will it get through at the airport
    - which model can't go on commuter rail
  made_from: 4d64efea-4bc25590

travelling.md > Going abroad:
  questions:
    - charger voltage
    - Europe legal?
    - will the charger work in France
    - do I need a transformer for 230V outlets
    - moving to Germany, can I ride it there as a normal ebike
    - is my Metro street legal in London
    - is it too fast for Dutch rules
    - what do I need to plug in when I'm in Australia
    - is the power brick dual voltage
    - I'm living in Spain now and need a part under guarantee
    - can you mail a warranty replacement to Canada
    - relocating overseas with my Tuck, anything I should know
    - would it charge on Japanese 100v sockets
    - if something breaks while I'm in Mexico will you ship the covered part down
  made_from: 9e89f876-ddeb6457
