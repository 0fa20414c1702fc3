prepayment.md > Topping up:
  questions:
    - buy electric
    - missing top-up
    - how do I put money on my prepay meter
    - can I get gas at the corner shop?
    - only got 3 quid, can I put that on
    - can I load £200 in one go
    - what's the most I can stick on at once
    - what's the smallest amount of leccy I can buy
    - paid on my phone but the meter still shows the old amount
    - £20 left my bank and nothing's gone on
    - what's the really long number on my confirmation for
    - can I punch the payment in by hand
    - can I add credit without leaving the house
  made_from: d5d9cf66-c65c73e7

prepayment.md > If your balance runs out:
  questions:
    - emergency credit
    - friendly hours
    - down to 80p on the meter and skint till Friday
    - can I borrow a bit to keep the lights on
    - do gas and electric each get their own overdraft
    - I've got £4 left and it won't let me use the backup
    - put £20 on and only a fiver showed after I used the reserve
    - do I have to pay the borrowed bit back all at once
    - will I get cut off overnight?
    - it's 10pm and the leccy is about to hit zero
    - does the power stay on Christmas Day if I've no money on it
    - nearly out on a Sunday, will it go off
    - what time in the morning does it cut out if I'm on nothing
  made_from: 329b4942-d4fa59ca

prepayment.md > Lost keys and cards:
  questions:
    - lost key
    - new gas card
    - can't find the stick for my electric meter
    - my purse got nicked with the gas card in it
    - where do I pick up another top-up fob
    - do I pay for a new meter key
    - second time I've misplaced my key, how much now?
    - the shop says I need a code from you to get a new card
    - dog ran off with my leccy key
    - can I just walk into the newsagent for a new key or do I ring you first
    - never lost my card before, is there a fee
    - left my prepay key on the bus
  made_from: f81c4aae-cd24cded
