measuring.md > Finding dimensions:
  questions:
    - box size
    - sofa measurements
    - where do I see how wide the dresser is
    - do the couch feet come off
    - my front door is 30 inches, how do I check it'll go through
    - how much wiggle room should I leave
    - I've got a narrow corridor and a tiny lift
    - what should I measure before ordering
    - how big is the carton it ships in
    - how much lower is the sofa with no legs
    - where are the height and depth specs
    - the couch is 3 inches too tall for my doorway, any trick
  made_from: 87a63b50-a88b3687

measuring.md > Seeing it in your room:
  questions:
    - AR preview
    - 3D view
    - can I see how the couch would look in my lounge
    - is there an augmented reality thing
    - I can't picture this table in my kitchen
    - can I try furniture virtually with my iPhone camera
    - do you have a visualizer
    - want to check if the armchair looks too bulky in my space
    - is the virtual model true to scale
    - something like IKEA Place?
    - can I preview a bed in my bedroom before buying
    - how do I drop a digital version into my apartment
  made_from: 89dd9891-b4346541

measuring.md > If it will not go in:
  questions:
    - too big
    - stuck doorway
    - what if the sofa can't get into my apartment
    - the guys couldn't get the couch through the entrance
    - do I get my money back if it won't go in
    - is shipping refunded if it's too wide for my door
    - wardrobe wouldn't squeeze in and went back on the truck
    - am I stuck with it if I measured wrong
    - will the drivers take it away if it can't get inside
    - why was my refund short after the bed didn't fit through
    - what do I lose if it's too large to bring in
    - delivery team is here and it won't clear the frame
  made_from: bdd276b6-d5b22c65
