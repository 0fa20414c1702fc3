gift-cards.md > Buying a gift card:
  questions:
    - gift certificate
    - e-voucher amounts
    - can I get my sister a $50 voucher
    - what's the smallest gift card you do
    - can it land in her inbox on her birthday
    - do you mail a plastic gift card
    - want to give newlyweds $500 to spend with you
    - can I load two thousand on one
    - need a last minute housewarming present they can choose themselves
    - can I schedule a voucher for Christmas morning
    - can I pick a custom value like $135
    - how does the recipient get the certificate
  made_from: 852cc6ea-9a4bd3fd

gift-cards.md > Spending a gift card:
  questions:
    - redeem voucher
    - card balance
    - got a gift certificate, how do I use it
    - found a gift card from 3 years ago, still good?
    - how much is left on my voucher
    - do I lose the rest if I only spend half
    - where do I put the long number at checkout
    - is there a use by date on gift cards
    - I have a $100 card and the lamp is $60
    - can I use my certificate over several orders
    - can't remember if I used up my gift card
    - my aunt sent me an e-gift and I want to pay with it
  made_from: e9590e48-1914ea0a

gift-cards.md > Gift wrapping:
  questions:
    - gift wrap
    - hide price
    - can you wrap a vase as a present
    - can I include a birthday note
    - sending straight to my mom and don't want her to see the cost
    - how much for fancy packaging
    - can you gift wrap an armchair
    - will there be a receipt with amounts in the present
    - is wrapping charged per thing or per order
    - I'd like these candles to arrive looking festive
    - can I add a card saying congrats
    - do you do present wrapping for Christmas
  made_from: b9161ff2-863c8919
