warranty.md > How long products are guaranteed:
  questions:
    - warranty length
    - mattress warranty
    - how many years is my couch covered
    - my lamp died after 18 months, still in warranty?
    - bought a dining table 4 years ago, is it still covered
    - what's the coverage period on curtains
    - my sofa's frame cracked after 9 years
    - mattress is 7 years old, has the warranty run out
    - do you offer a lifetime warranty
    - how long is a dresser protected for
    - is a three year old rug still under warranty
    - what's the term on a desk
  made_from: 73c9065f-17954e86

warranty.md > What is excluded:
  questions:
    - warranty exclusions
    - secondhand warranty
    - my dog chewed the sofa arm, is that covered
    - does the warranty include wine spills
    - the fabric by the window has lost its color
    - bought your table off Craigslist, do I get the coverage
    - a joint came unglued by itself, does that count
    - are manufacturing defects covered
    - cushions look a bit worn after years of use, can I claim
    - if I sell my couch does the warranty go with it
    - cat shredded the upholstery
    - what does the warranty actually protect against
  made_from: a001c554-7b62a562

warranty.md > Making a claim:
  questions:
    - warranty claim
    - report defect
    - how do I file under the warranty
    - what do you need from me for a faulty chair I've had a year
    - where do I upload pictures of the defect
    - submitted my warranty request, when will I hear
    - it's been three days and nobody's answered my claim
    - who looks at warranty cases
    - my drawer runner failed after two years, how do I report it
    - do I need my purchase number to claim
    - is there a form for warranty repairs
    - what's the process for getting a defect looked at
  made_from: 1e894839-2cb799f4
