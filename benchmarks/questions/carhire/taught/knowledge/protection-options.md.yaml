protection-options.md > Standard cover:
  questions:
    - basic insurance
    - excess amount
    - is insurance included in the price
    - whats the most id pay if i crash it
    - am i covered if the car gets nicked
    - what if i hit someone else's car
    - does cdw come as standard
    - how much am i on the hook for without extras
    - if i have two separate prangs do i pay twice
    - whats the deductible
    - do i need to sort my own cover to drive it
    - why does my agreement say 1250
  made_from: 15b011b7-47bf0130

protection-options.md > Optional products:
  questions:
    - zero excess
    - tyre cover
    - can i pay more so i owe nothing if i crash
    - how much is the full insurance per day
    - what does shield plus do
    - is there an add on for stone chips in the windscreen
    - what would cover me for a flat
    - whats the 6 quid a day thing
    - already drove off, can i still buy the extra cover
    - can i upgrade my insurance halfway through the hire
    - what extra protection do you sell
    - said no to the extra cover at the desk yesterday and regret it
  made_from: 8a20db69-c6fc8858

protection-options.md > Exclusions:
  questions:
    - off roading
    - stolen luggage
    - my laptop was taken from the boot, am i covered
    - does the insurance include my suitcases
    - someone broke in and took my handbag
    - am i insured on a dirt road
    - can i drive on the sand
    - scraped the underside on a farm lane
    - i bought excess insurance from another company, how does that work
    - will you bill my own insurer directly
    - ive got icarhire cover, do i still pay you for damage
    - what isnt covered by the insurance
  made_from: 0e53d8b2-bfae0b5b
