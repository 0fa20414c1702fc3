esim.md > What an eSIM is:
  questions:
    - virtual SIM
    - eSIM cost
    - what on earth is an esim
    - do you do embedded SIMs
    - is there a fee to ditch my physical SIM
    - can I get eSIM on the Basic plan
    - my phone has no SIM tray, can I still use Larkline
    - how's an esim different from a normal one
    - do I need an actual chip to put in
    - can I go without the little card
    - is e-sim only for the pricey plans
    - do you charge to convert to eSIM
  made_from: aa17b97f-4c9a2792

esim.md > Phones that support eSIM:
  questions:
    - eSIM compatibility
    - supported handsets
    - will an iPhone 13 take your esim
    - does my Pixel 7 do digital SIM
    - I've got a Galaxy S10, can it use esim
    - is an iPhone 8 too old for eSIM
    - my phone's still tied to Verizon, can I add your esim
    - which Androids work with e-sim
    - does a Samsung S23 support it without a card
    - what's the oldest iPhone that does esim
    - does it have to be carrier unlocked for eSIM
    - list of devices that can use a virtual SIM
  made_from: 88c789b7-ae555885

esim.md > Setting up an eSIM:
  questions:
    - install eSIM
    - eSIM QR
    - how do I get my digital SIM going
    - where do I find the code to scan for esim
    - do I need wifi to download the esim
    - how long does esim take to start working
    - can't scan the code on my own screen, is there another way
    - should I reboot after adding the esim
    - walk me through turning on e-sim
    - where in the app do I request a virtual SIM
    - added my esim 5 minutes ago and no bars yet
    - first time putting an esim on my phone
  made_from: 17bb5416-39c5feb1

esim.md > Moving an eSIM to a new phone:
  questions:
    - transfer eSIM
    - swap handset
    - got a new iPhone, how do I bring my esim across
    - upgrading my Pixel and there's no card to move
    - will my old phone still work after I shift the esim
    - do I need a fresh QR for a different device
    - can my esim be on two phones at once
    - old handset went dead as soon as I set up the new one
    - how do I put my digital SIM on another phone
    - my number's on an esim and I'm changing phones
    - where's the option to migrate my e-sim
    - got a Galaxy for Christmas and my esim is on the previous one
  made_from: 5b8cbff9-016eaa42
