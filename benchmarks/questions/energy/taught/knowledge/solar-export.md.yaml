solar-export.md > Export rates:
  questions:
    - seg rate
    - sunshare price
    - how much do you pay for my spare solar
    - what do i get per unit i send to the grid
    - im with octopus for electric, can i still sell to you
    - do your own customers get a better price for solar
    - does power from my tesla powerwall count
    - can i sell back what ive stored
    - is the rate lower if it comes from a battery
    - my panels make more than we use, whats it worth
    - why am i only getting 4.5p
    - do i have to buy my leccy from you to sell you mine
  made_from: f3d700d5-7b188407

solar-export.md > Applying:
  questions:
    - solar signup
    - mcs certificate
    - what paperwork do i need to start selling my solar
    - just had panels fitted and want to get set up for selling
    - do you need the dno letter
    - is there a size limit on the system
    - ive got a 6kw array, is that allowed
    - our barn roof has 50kw of panels, can we join
    - how long does it take to get on sunshare
    - sent my solar forms two weeks ago and heard nothing
    - which documents should i get from my installer
    - will my solar application be done within a month
  made_from: 98a0bc0c-bf0d5716

solar-export.md > Receiving payments:
  questions:
    - solar payout
    - backdated export
    - when do i get my solar money
    - do you pay monthly for what my panels send back
    - does the solar cash go into my bank or off my bill
    - how often do sunshare payments come
    - panels have been running since may but i only just signed up, do i get that money
    - will i be paid for what i send to the grid while my application is pending
    - can you backdate to the day the panels were fitted
    - been two months and no solar payment yet
    - do you send a cheque for my generation
    - why was the power i fed in before joining not paid
  made_from: 1604cf26-3b40ad19
