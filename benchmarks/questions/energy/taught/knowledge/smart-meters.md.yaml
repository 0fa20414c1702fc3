smart-meters.md > Booking an installation:
  questions:
    - smart meter cost
    - refuse smart meter
    - do I pay anything to get the new meters put in
    - how long will the fitter be here swapping gas and electric
    - I work from home, will the wifi go off during the meter swap
    - got a fish tank, how long is the power down when you fit it
    - can my 16 year old let the installer in
    - can I nip to the shops while they put the smart meter in
    - does anyone need to be home for the upgrade
    - do I have to have one of those digital meters
    - I'm happy with my old meter and don't want it changed
    - is it the law to go smart
    - my son's 19, can he stay in for the fitting instead of me
  made_from: a3130d5d-318ceab4

smart-meters.md > Your In-Home Display:
  questions:
    - monitor dead
    - Awaiting Data
    - the little gadget in the kitchen has gone black
    - what does the small screen that came with the meter tell me
    - can I see what I'm spending in actual money
    - how do I reboot the energy monitor
    - how close does the monitor need to be to the meter
    - took the monitor upstairs and it stopped updating
    - dropped my two year old monitor, how much is another
    - my IHD isn't showing any numbers
    - can I buy a new usage screen, had mine since 2022
    - the countertop thing just says it's waiting
  made_from: 0f511f89-3323d665

smart-meters.md > Your data:
  questions:
    - meter privacy
    - reading frequency
    - how often does my meter report to you
    - I don't like you seeing my usage every 30 mins
    - can it send just once a month
    - switch my meter to one read a day
    - feels like the smart meter is spying on me
    - where's the setting to share less
    - what's the standard interval if I've not changed anything
    - are you tracking my electric all day long
    - can I limit what the meter uploads
    - why do you have 48 readings a day from me
  made_from: c28eb59c-227d3504
