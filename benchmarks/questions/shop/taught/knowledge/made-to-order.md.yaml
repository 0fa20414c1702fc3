made-to-order.md > Lead times:
  questions:
    - custom wait
    - production time
    - how long for a bespoke couch
    - are your sofas American made
    - where's your factory
    - ordered a custom chair 6 weeks ago, is that normal
    - if I order a custom sofa now will it be built in a month
    - are the couches imported from China
    - what's the turnaround on a built to order loveseat
    - who builds your armchairs and where
    - why is my custom sectional taking two months
    - how far ahead should I order a custom couch
  made_from: 4170da56-05eb5b08

made-to-order.md > Choices:
  questions:
    - customize couch
    - own material
    - can you make the sofa 6 inches shorter
    - can I pick darker legs
    - I have some vintage linen, can you upholster with it
    - what can I personalize on a custom chair
    - do I get a say in what the cushions are stuffed with
    - need a couch built to fit my alcove exactly
    - do you accept COM
    - can I select a different upholstery
    - can I get a deeper seat
    - can I change the color of the feet
  made_from: d1492c00-4635e015

made-to-order.md > Swatches:
  questions:
    - fabric samples
    - pet friendly
    - can I feel the material before buying
    - my cat scratches everything, which upholstery is best
    - how many samples can I get
    - do you charge for cuttings
    - how long do samples take to come
    - I've got a muddy labrador and want a new couch
    - not sure the green will match my walls, can you mail a piece
    - what's the toughest cover for a house with a puppy
    - can I get ten color samples
    - does the velvet hold up to kittens
  made_from: b6d59385-96bfedef
