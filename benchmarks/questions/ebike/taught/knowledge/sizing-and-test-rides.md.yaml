sizing-and-test-rides.md > Frame sizes:
  questions:
    - size chart
    - height range
    - I'm 5'10, which Metro do I order
    - what frame for a 5 foot 3 woman
    - I'm exactly 5'7, small or large?
    - right on the border of two sizes, go up or down?
    - I'm only five feet tall, will any of your bikes fit
    - 6'3 here, is the Tuck too little for me
    - does the Haul come in different sizes
    - my wife is 5'2 and I'm 6'1, can we share a Haul
    - anything for really tall people
    - is there a medium Metro
    - I'm 160 cm, what should I get
    - what's the shortest rider your bikes work for
  made_from: 14a7e7b3-4fd9154b

sizing-and-test-rides.md > Step-through frames:
  questions:
    - low step
    - standover height
    - I can't swing my leg over a crossbar anymore
    - had a hip replacement, which bike is easy to get on
    - do you make one without the high top tube
    - is the step thru Metro more expensive
    - can I get the low frame in a Large
    - does the small also come in the open frame style
    - with my toddler on the back I can't mount without kicking him
    - how high do I have to lift my foot to get on
    - I'm 74 with arthritis and not very bendy
    - do you have a Dutch or ladies style frame
    - want something I can hop on in a skirt
    - any upcharge for the easy entry version
  made_from: 923f8ad4-100d9db6

sizing-and-test-rides.md > Trying a bike:
  questions:
    - demo ride
    - showroom locations
    - can I try one before I buy
    - got a store in Texas?
    - I'm in Colorado and want to see the bikes in person
    - anywhere in Oregon I can take a Metro for a spin
    - does it cost anything to demo
    - how long can I take it out for
    - can I come try a bike on Sunday or Monday
    - do I need my driver's license for a test spin
    - I don't own a helmet, can I still try one
    - can I buy at the shop and ride it home that day
    - do your stores have bikes to walk out with
    - what should I bring to a demo
    - which days can I test the Haul
  made_from: 622f9212-b2317183
