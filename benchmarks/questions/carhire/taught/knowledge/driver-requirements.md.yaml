driver-requirements.md > Age:
  questions:
    - age limit
    - under 25
    - I'm 19, can I get a car
    - how old do you have to be
    - I'm 23, do I pay more?
    - can a 28 year old take out a Porsche
    - how old for the luxury motors
    - my dad's 82, is he too old to hire
    - do you have a cutoff for pensioners
    - what's this extra £27 a day
    - just turned 25, do I still get stung for being young
    - my daughter is 22 and needs a car for the weekend
    - can teenagers hire
  made_from: 0f13dbbe-22739958

driver-requirements.md > Licence:
  questions:
    - licence points
    - IDP needed
    - passed my test 8 months ago
    - can I hire on a provisional
    - how long do I need to have been driving
    - got 3 points for speeding, is that a problem
    - I've 9 points, will you turn me away
    - how many endorsements is too many
    - my licence is in Chinese
    - visiting from Tokyo with a Japanese licence, need anything else?
    - do you take a licence written in Arabic
    - does my French licence need an international permit
    - been qualified two years, is that enough
  made_from: 305c0934-6f718ab5

driver-requirements.md > Additional drivers:
  questions:
    - second driver
    - add spouse
    - can my wife share the driving
    - how much to put my mate on the hire
    - three of us want to take turns at the wheel
    - does my husband have to come to the desk too
    - can I add my brother if he's not there at pickup
    - what if my girlfriend drives and she's not on the paperwork
    - am I still insured if a friend has a go
    - let my son drive it without telling you
    - is adding another person per day or a one off
    - can I just bring a photo of my partner's licence to add them
  made_from: 53f57dfa-6a90ac5a
