young-children.md > Strollers and baby care:
  questions:
    - buggy hire
    - breastfeeding room
    - forgot our pushchair, can we get one there
    - how much for a two seater for my twins
    - where do I pick up a rental pram
    - where can I change a dirty diaper
    - does the men's room have a baby changing station
    - is it ok to breastfeed out in the open
    - somewhere comfy to sit and feed my newborn?
    - can I heat up formula anywhere
    - my 2 year old won't walk all day and we have no wheels for him
    - first outing with a 6 week old, what facilities do you have
    - what's the Nest
    - need to warm some milk for the baby
  made_from: d3356dba-ab1bf086

young-children.md > Rides and play:
  questions:
    - splash pad
    - train fare
    - how much is the merry go round
    - are there any rides for little ones
    - my son is 3 feet tall, can he go on the train alone
    - do I pay if I'm just going on to hold my toddler
    - is there a height rule for the carousel
    - anywhere the kids can get wet and cool off in July
    - does the water play area cost extra
    - will the sprinklers still be on in October
    - when does the spray park open for the season
    - can my 2 year old go in the water in regular Pampers
    - do I need to pack Little Swimmers
    - my kid's obsessed with choo choos, do you have one
  made_from: bc7d70e6-c35a55b6

young-children.md > If you are separated from your child:
  questions:
    - lost child
    - ID wristband
    - I can't find my daughter
    - my 4 year old wandered off near the lions, help
    - turned around and my son was gone
    - who do I go to if my kid goes missing
    - how do I recognize your employees if I lose my little one
    - my boy's a runner, got something he can wear with my cell on it
    - do the contact bracelets cost anything
    - how fast can you warn the exits about a missing kid
    - scared someone could walk out with my toddler if we get split up
    - should I go looking for her myself or wait with the worker
    - what info will you need to find my grandson
    - where do I get a band to write my number on
  made_from: 2f38d865-443c284d
