accessibility.md > Getting around:
  questions:
    - wheelchair rental
    - electric scooter price
    - changing places toilet
    - how far is it to walk round the whole zoo?
    - my grandma is 88 and can't stay on her feet long, got anything she can ride in?
    - are there lots of stairs
    - is it hilly? my knees are shot
    - are the paths gravel or smooth? dad uses a rollator
    - do i have to put money down to borrow a wheelchair
    - how much for one of those motorized carts
    - my 19 year old son wears diapers and needs a lift, is there a bathroom that works for us
    - broke my ankle last week and I'm on crutches, worried about all the walking
    - can I get everywhere in a powerchair
    - will it be hard pushing my husband up to the snow leopards
    - does it cost anything to borrow a chair to push mom around in
    - where's the restroom with a full size changing bench
  made_from: ad69cc68-408c1dec

accessibility.md > Companions:
  questions:
    - carer ticket
    - caregiver discount
    - does my aide have to pay to get in
    - I'm blind and my sister comes along to guide me, is she charged?
    - i look after my disabled husband full time and we're coming saturday
    - do I need to reserve a pass for my PA ahead of time
    - can two carers get in for nothing with one client
    - I'm a support worker bringing a man with Down syndrome
    - couldn't find a caregiver option at checkout
    - who do we tell at the entrance that I'm her carer
    - my daughter has cerebral palsy and can't go anywhere without her nurse, one ticket or two?
    - if my helper goes free do I still pay for myself
    - we're a group home with 4 paying residents with disabilities, how many staff get in at no cost
    - bought my ticket but forgot to add my attendant
  made_from: fd89b048-bb7d3595

accessibility.md > Sensory support:
  questions:
    - quiet hours
    - ASL interpreter
    - autism friendly
    - my 6 year old is autistic and melts down with loud noise
    - can we borrow noise cancelling headphones
    - is there a calmer morning when the music and announcements are turned off
    - my kid is terrified of the blowers in the bathrooms
    - I'm Deaf, can someone sign the keeper talks for me
    - how far ahead do i have to ask for an ASL signer
    - do you charge for interpreting for deaf guests
    - where do I pick up a sensory kit
    - got any stim toys or spinners for a child with ADHD
    - we left my son's earmuffs at home and he's getting overwhelmed
    - what time does the low noise session end
    - coming in three weeks with my deaf mom, is that enough time to arrange a signer
    - which day is best for someone who gets overstimulated
  made_from: e337dd1f-c1a585fa

accessibility.md > Service animals:
  questions:
    - guide dog
    - pet policy
    - dogs allowed?
    - can I bring my puppy if he stays on a leash
    - I have an ESA letter for my cat, can she come in
    - can my beagle wait in the truck with the windows cracked
    - I'm blind and go everywhere with my seeing eye lab
    - any exhibits off limits to my assistance dog
    - can my seizure alert dog go in with the lemurs
    - is the bird enclosure ok with a hearing dog
    - we're on a road trip and have our chihuahua with us
    - my comfort rabbit helps with my anxiety, will you let him in
    - veteran here with a task trained PTSD dog, any problem?
    - ok to leave our pup in the parking lot while we look around
  made_from: d80be571-2ceb1995
