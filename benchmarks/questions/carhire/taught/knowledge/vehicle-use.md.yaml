vehicle-use.md > Conditions of use:
  questions:
    - pet friendly
    - smoking fine
    - can I bring my labrador
    - taking the cat to the vet in the hire car, ok?
    - can the dog sit loose on the back seat
    - ok to have a cig with the window down
    - are e-cigs allowed
    - my mate lit up in the back, what will it cost
    - why am I being billed £175 for a smell
    - can I pull a caravan
    - want to hitch a trailer for a tip run
    - can I do Uber in it
    - need a van for Amazon Flex deliveries
    - planning on doing Deliveroo shifts with the car
  made_from: e2780f3f-5dd45f5f

vehicle-use.md > Cleaning:
  questions:
    - cleaning fee
    - car wash
    - do I have to hose it down before drop off
    - it's a bit dusty outside, is that ok
    - my kid threw up on the back seat
    - spilled coffee all over the upholstery
    - half the beach is in the carpets
    - what do you charge if it comes back filthy
    - why is there £90 on my bill
    - how dirty is too dirty
    - red wine mark on the seat that won't come out
    - there's road grime and bird poo on it, will I get charged
  made_from: 71a05e20-72dc4f49

vehicle-use.md > Lost property:
  questions:
    - forgotten phone
    - lost and found
    - left my sunglasses in the glovebox
    - think my wallet's still in the car I dropped off
    - my daughter's teddy was on the back seat when we handed it in
    - how long do you hold on to stuff people leave
    - where do I go to get my coat back
    - can you mail my charger to Glasgow
    - how much to send my iPad back to me
    - forgot a bag in the boot three weeks ago, would you still have it
    - can you ship what I left to Spain
    - I live miles away and my house keys are in your car
  made_from: e51922d9-d1064c67
