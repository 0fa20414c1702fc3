children.md > Fares:
  questions:
    - kids prices
    - infant ticket
    - does my baby need a ticket
    - how much for a 9 year old
    - my toddler will sit on my knee, do I pay
    - is there a discount for children
    - my son just turned four, is he still free
    - what age do kids start paying full price
    - is my 15 year old charged as an adult
    - taking my 2 year old to see grandma, what's the cost for her
    - do schoolkids get 50% off
    - travelling with a newborn, do I book for him
  made_from: 3c6979b1-8a7e3237

children.md > Travelling alone:
  questions:
    - unaccompanied minor
    - permission slip
    - can my 12 year old take the train by herself
    - how old do you have to be to ride without a grown-up
    - my son is 15 and going to his dad's on his own
    - where do I download the parental form
    - can my 14 year old get the 10pm coach solo
    - does my teen need a letter from me
    - is there a curfew for teenagers on their own
    - I'm 14, can I go without my mum
    - who has to sign for a kid travelling solo
    - can I put my 10 year old on the bus and have gran meet him
  made_from: fb5a217d-4cdb830e

children.md > Pushchairs and car seats:
  questions:
    - pram policy
    - booster seat
    - can I bring a stroller
    - do I pay extra for a buggy
    - do I have to collapse the pram to get on
    - do your buses have baby seats
    - can I strap my Maxi-Cosi in on the coach
    - does my baby need her own ticket if she's in her car seat
    - can I wheel my sleeping toddler on in the buggy
    - can I borrow a booster from you
    - we've got a double Bugaboo
    - should I bring our own infant carrier seat for the bus
  made_from: df1b47b3-4c2e3cb8
