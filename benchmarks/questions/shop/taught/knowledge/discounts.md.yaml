discounts.md > Using a code:
  questions:
    - apply coupon
    - stack discounts
    - where do I type my voucher
    - can I use two coupons together
    - my code won't work on an outlet lamp
    - can't find the discount field
    - does a coupon work on final sale stuff
    - it removed my first code when I added another
    - how do I redeem a promo in my cart
    - are any products excluded from coupons
    - I've got SAVE20, what do I do with it
    - how many vouchers per purchase
  made_from: 2489db1f-187da501

discounts.md > Welcome offer:
  questions:
    - signup discount
    - new customer
    - any deal for first time buyers
    - what do I get for joining the mailing list
    - when does my intro coupon run out
    - subscribed six weeks ago and the code's dead
    - never shopped here before, can I get money off
    - how do I get the ten percent
    - can I use the signup offer on my second purchase
    - is it worth giving you my email
    - how long do I have to use the new subscriber voucher
    - how big is the introductory saving
  made_from: e2d6fde4-84a5b2e5

discounts.md > If the price drops:
  questions:
    - price match
    - price protection
    - the sofa I bought last week is now on sale
    - Wayfair has it cheaper, will you beat that
    - can I get the difference back if it's reduced
    - ordered just before Black Friday and now it's $100 less
    - how long after buying can I claim a markdown
    - my table got cheaper a month after I got it
    - do you automatically credit me if it goes on sale
    - saw the same lamp for less on Amazon
    - paid full price 5 days ago and now it's discounted
    - will you honor a competitor's price
  made_from: 326ca34c-c151bf2f
