wallet.md > What the wallet is:
  questions:
    - credit expiry
    - cash out
    - what's this wallet thing in my account
    - does my prepaid balance run out if I don't use it
    - can I move my airtime to my bank
    - is my stored money the same as what I owe
    - loaded $50 two years ago, is it still there
    - can a store give me my balance in dollars
    - why do I have two different balances
    - is there a use by date on airtime
    - I want to take my wallet money back out
    - is the wallet separate from my monthly statement
  made_from: 29beb3f2-ed9ae5ca

wallet.md > Topping up:
  questions:
    - add funds
    - recharge wallet
    - how do I put money on my prepaid balance
    - I'm out of airtime
    - can I reload in a store
    - where in the app do I buy credit
    - want to load twenty bucks
    - my wallet's at zero
    - how do I refill
    - can I top up in person
    - need more stored credit before I send some
    - ways to add airtime
  made_from: 512cd3c3-9ba6e14d

wallet.md > Sending credit to someone:
  questions:
    - gift airtime
    - transfer fee
    - can I give my daughter some of my balance
    - is there a charge to share credit
    - what's the most I can send a friend
    - sent money to the wrong number, can you undo it
    - how fast does my mom get the credit
    - can I send airtime to someone on Verizon
    - is there a cap on transfers
    - how does passing credit to another customer work
    - can I get a transfer back if I change my mind
    - can I give away my whole balance
  made_from: 761940cd-56ac2c7a
