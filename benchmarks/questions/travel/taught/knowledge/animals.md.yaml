animals.md > Pets on trains:
  questions:
    - dog ticket
    - pet fare
    - can I take my rabbit on the train
    - how much for my spaniel to come by rail
    - I've got three cats to move by train
    - does my puppy need a leash in the carriage
    - can my kitten come out of her box during the train ride
    - can my dog sit on the chair next to me
    - taking my hamster home from uni by rail
    - what's the max number of pets per person
    - does my guinea pig need a cage on the train
    - is the railway dog friendly
  made_from: 70ed0e93-d8786e25

animals.md > Pets on coaches:
  questions:
    - dog bus
    - coach pets
    - can I take my cat on the bus
    - is a chihuahua in a bag ok on the coach
    - driver wouldn't let my puppy on
    - are your buses pet friendly
    - I've booked a coach and want to bring my rabbit
    - can my budgie ride the bus in a cage
    - can I pay extra to take my labrador on the coach
    - hamster on the overnight bus?
    - are animals banned on road services
    - moving house by coach with my kitten
  made_from: 868578d8-fceaea5d

animals.md > Assistance dogs:
  questions:
    - guide dog
    - ESA policy
    - I'm blind and travel with my labrador
    - does my service dog need a ticket
    - can my hearing dog come on the coach
    - I have a cat for my anxiety, does she ride free
    - does a comfort animal count as a service animal
    - my son has an autism support dog that's fully trained
    - is there a fee for a seizure alert dog
    - I have a therapist's letter for my emotional support puppy
    - are seeing eye dogs ok on both bus and rail
    - my diabetic alert dog goes everywhere with me
  made_from: a8e211b3-7eae3ea4

animals.md > Allergies:
  questions:
    - pet-free carriage
    - dog allergy
    - cats make me sneeze, where should I sit
    - is there a part of the train with no animals
    - my daughter is terrified of dogs
    - fur sets off my asthma
    - which car should I book to avoid pets
    - can I take my dog in carriage A
    - I don't want to sit near anyone's animal
    - I react badly to dander
    - is there always an animal free section
    - I get hives around dogs and have a long train trip
  made_from: 20d23214-2c3b410c
