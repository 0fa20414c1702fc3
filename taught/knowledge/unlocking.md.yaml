unlocking.md > Unlocking a Larkline phone:
  questions:
    - carrier unlock
    - unlock fee
    - can I use the phone I got from you on Verizon
    - how long is my handset tied to Larkline
    - bought my iPhone 3 weeks ago and want a local SIM in Thailand
    - do I have to request an unlock or does it just happen
    - had my Galaxy from you for 4 months, is it SIM free now
    - does it cost anything to remove the network lock
    - another carrier's SIM says not supported in my new phone
    - can you lift the lock early for my vacation
    - want to sell the phone I bought from you, will it work elsewhere
    - when does the carrier restriction come off
  made_from: b67829d8-b87294b8

unlocking.md > Bringing your own phone:
  questions:
    - BYOD check
    - SIM only
    - can I use the iPhone I already have
    - do I have to buy a handset from you
    - will my OnePlus from Amazon work on your network
    - my phone's still locked to AT&T, can I join with it
    - I've got an old 3G flip phone, is that ok
    - how do I see if my device is supported
    - does my cell need VoLTE
    - bought my Xiaomi overseas, will it work with you
    - where's your compatibility checker
    - want to switch but keep my current Pixel
  made_from: eb2b11fa-85aea0ae

unlocking.md > Finding your IMEI:
  questions:
    - IMEI lookup
    - device ID
    - where do I see my IMEI
    - what's the code to dial to show the phone's identity number
    - the form wants a 15 digit number for my handset
    - where in settings is the IMEI on a Samsung
    - I don't have the box, how else do I get the imei
    - my insurer is asking for my IMEI
    - what's that star hash 06 thing
    - how do I get the hardware number of my iPhone
    - can I pull up the IMEI from the keypad
    - no idea where to find my phone's unique ID
  made_from: b7cf9761-bc2be472
