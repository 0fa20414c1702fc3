stock.md > Sold-out items:
  questions:
    - restock alert
    - out of stock
    - the lamp I want is unavailable
    - can you tell me when the oak desk is back
    - will you be getting more of a discontinued chair
    - is there a waitlist for things that ran out
    - what does Discontinued mean on the listing
    - missed out on the green rug, how do I hear if there's more
    - can I get an email when it's available again
    - the table's all gone, what can I do
    - is an end of line product ever coming back
    - how do I sign up for back in stock messages
  made_from: 0f77e191-2f3af146

stock.md > Pre-orders:
  questions:
    - backorder date
    - preorder delay
    - can I buy it now before it's in
    - where do I see when an incoming item is due
    - my preorder has been pushed back a month
    - do I get anything if the ETA keeps moving
    - can I order ahead for a table that's coming soon
    - it was due in March and now says May
    - is there compensation for a late backorder
    - my advance order slipped by one week, any credit?
    - how late does it have to be for the thirty dollar voucher
    - can I get in line for the next shipment by paying now
  made_from: a02ef553-24a0c539

stock.md > Reserving:
  questions:
    - hold item
    - cart reservation
    - it was in my cart and now it's gone
    - if I add it to my bag is it safe
    - can someone else buy the last one while I decide
    - can I keep it in my cart till payday to hold it
    - at what point is the item definitely mine
    - only one left, how do I lock it in
    - sold out while I was entering my card details
    - how long does the cart hold things for
    - left a lamp in my basket overnight and it's unavailable
    - do I have to pay to secure it
  made_from: 0ee44be1-61523c77
