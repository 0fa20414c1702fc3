ticket-terms.md > Changes and refunds:
  questions:
    - reschedule visit
    - ticket refund
    - can I move our Saturday booking to next week
    - we can't come anymore, can I get my money back
    - kid woke up with a fever and we're booked for this morning
    - already switched days once, can I do it again
    - is there a fee to rebook
    - I picked the wrong day by mistake
    - how late can I swap dates without paying
    - we didn't make it yesterday, are the tickets still good
    - what happens if we just don't show up
    - our slot is in 12 hours and I need to push it back, what's that cost for four
    - found last month's tickets we never scanned
    - something came up, need to postpone the zoo trip
  made_from: 99bc3a79-babcf8e6

ticket-terms.md > Flexi Ticket cover:
  questions:
    - cancellation insurance
    - refundable tickets
    - our plans are iffy, is there a way to book and still back out
    - what's the extra 4 bucks at checkout for
    - how much is booking protection for a family of five
    - I have Flexi, can I bail the morning of
    - do I need a doctor's note or excuse to cancel with Flexi
    - it's 10am and we're due today, too late to use my cover?
    - cancelled my protected booking Monday, when will the money land
    - my Flexi refund was $4 short per person
    - do I get the protection fee back too
    - forgot to tick the flexible option, can you put it on now
    - already paid, can I still buy cancellation cover
    - what's the cutoff for calling off a Flexi booking
  made_from: 3303ecc6-fe079702

ticket-terms.md > Rain, heat and closures:
  questions:
    - weather policy
    - rain check
    - forecast says showers all day, will you be open
    - a few flurries this morning, is the zoo still on
    - they're predicting 55 mph gusts tomorrow
    - do you shut when it's icy underfoot
    - you closed at 10am for the storm, can I get my money back
    - we were sent home at 2pm because of wind, what do we get
    - how long is the bad weather voucher good for
    - can I have cash instead of a credit if you shut in the afternoon
    - what happens to my booking if the zoo closes for weather
    - freezing rain overnight and everything's like a skating rink, are you opening
    - you never opened today and we had tickets
    - what kind of conditions make you close
  made_from: a6b6e9ee-4db141fa

ticket-terms.md > Tickets from other sellers:
  questions:
    - CityExplorer refund
    - third party tickets
    - got our passes from the Marriott front desk, can you change the day
    - booked through CityExplorer and need to cancel
    - are tickets off eBay ok
    - someone's auctioning their zoo passes cheap, will they get me in
    - who do I contact about tickets that came with our hotel package
    - does your free date change apply if I didn't buy direct
    - our concierge sold us the tickets and we can't go now
    - got turned away with passes I won in an online auction
    - whose cancellation rules apply if I used a reseller
    - can you reimburse me for entry I purchased through the resort
    - need to fix the date on a CityExplorer booking
  made_from: 0b07d3ac-61a4834e
