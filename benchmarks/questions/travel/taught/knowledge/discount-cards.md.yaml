discount-cards.md > Available cards:
  questions:
    - student railcard
    - senior discount
    - I'm 19, can I get cheaper fares
    - anything for pensioners
    - I'm in the RAF, do I get money off
    - ex army, is there a deal for me
    - I'm 32 and at uni full time, do I qualify
    - how much is the young person's card per year
    - just turned 63, what can I save
    - what railcards do you sell
    - how much does Evergreen knock off
    - what does the military pass cost
  made_from: 6ce745c9-d559d5d1

discount-cards.md > Using your card:
  questions:
    - forgot railcard
    - plastic card
    - can I use my railcard the same day I buy it
    - do you post the discount card to me
    - I booked yesterday and got a Fledgling today, can you take the money off
    - forgot to add my discount when I paid
    - my phone died and I couldn't show my railcard to the guard
    - what happens if the inspector asks and I don't have my card
    - how long until my new Evergreen works
    - conductor made me pay extra for no proof of discount
    - can the saving be backdated to tickets I already have
    - is the railcard on my phone or physical
  made_from: 2a7bab81-71909501

discount-cards.md > Renewal:
  questions:
    - auto renew
    - railcard expiry
    - will you charge me again next year for my railcard
    - do I get a heads up before my card runs out
    - is the discount card a rolling subscription
    - my Fledgling lapsed and didn't roll over
    - do I need to cancel my railcard to avoid being billed
    - when do you tell me it's about to end
    - got an email saying my Evergreen ends next month
    - do I have to buy the card again myself each year
    - I'm worried I'll forget when my discount ends
    - does my Service card just carry on after 12 months
  made_from: b1392378-02651024
