warranty.md > How long the warranty lasts:
  questions:
    - guarantee length
    - warranty period
    - got my phone 10 months ago, is it still protected
    - how long are earbuds guaranteed
    - my charger's four months old, is it in warranty
    - does the router come with a guarantee
    - when does the coverage clock start
    - is it 12 or 24 months on a handset
    - bought my iPhone two years back, has the warranty run out
    - what's the guarantee on a phone case
    - do new devices include any warranty
    - how many months am I covered for
  made_from: 9ba80b96-7e0462a8

warranty.md > Replacement devices:
  questions:
    - refurb replacement
    - replacement guarantee
    - if you swap my faulty phone does the warranty start over
    - will I get a brand new one or a used one
    - the handset you gave me as a swap is acting up after 8 months, is it covered
    - how long is a swapped unit guaranteed
    - why did I get a reconditioned phone
    - does the replacement only get what's left of my original year
    - when does coverage begin on the router you sent as a substitute
    - are warranty swaps secondhand
    - my replacement doesn't look factory fresh
    - is a refurbished swap covered too
  made_from: efa20f62-320a7c04

warranty.md > What is covered:
  questions:
    - warranty exclusions
    - factory fault
    - my phone won't hold or take a charge, is that covered
    - dropped it in the toilet, does the guarantee apply
    - no sound comes out anymore and I never dropped it
    - is a smashed display under warranty
    - screen ignores my taps, would that count as a defect
    - does the warranty pay out if it's stolen
    - what kinds of problems does the guarantee include
    - spilled coffee on it, am I covered
    - I mislaid my phone, will warranty replace it
    - is accidental damage part of the warranty
  made_from: 066af2f8-dcdc3ce7

warranty.md > Making a warranty claim:
  questions:
    - warranty claim
    - defective phone
    - where do I take a handset that's failed under guarantee
    - what do I bring for a warranty repair
    - do I need proof of purchase to claim
    - how long does a warranty fix take
    - do I pay anything if it's a factory fault
    - my router died after 3 months, how do I get it sorted
    - can any branch handle a guarantee claim
    - will you fix it or give me another
    - how do I use my warranty
    - dropped off my faulty phone 4 days ago, when's it ready
  made_from: 2903df0f-1cfb0d66
