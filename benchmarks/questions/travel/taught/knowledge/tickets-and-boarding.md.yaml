tickets-and-boarding.md > Receiving your ticket:
  questions:
    - no confirmation
    - resend ticket
    - I paid but nothing's come through
    - how long till my ticket shows up
    - accidentally deleted the email with my ticket
    - booked an hour ago and my inbox is empty
    - could it have gone to spam
    - how do I get my ticket after buying
    - can you send my booking again
    - do tickets come by post or email
    - just checked out 2 mins ago, where's my ticket
    - can't find my ticket in Gmail
  made_from: 16b93762-928c7bc5

tickets-and-boarding.md > Showing your ticket:
  questions:
    - mobile ticket
    - dead phone
    - I don't have a printer
    - can I just show it on my iPhone
    - is a screen grab of the barcode ok
    - what if my mobile dies before the inspector comes
    - do I need a paper copy
    - no signal at the stop, will a saved picture of my ticket do
    - can the driver look me up by name
    - phone's out of charge but I've got my driving licence
    - how do they check tickets on board
    - can I use my tablet to show the code
  made_from: 3ff10ed6-0f285eb2

tickets-and-boarding.md > When to arrive:
  questions:
    - boarding time
    - doors close
    - how early should I get there
    - my bus is at 9, when should I turn up
    - can I jump on the train at the last second
    - is 5 minutes early enough for the coach
    - what's the cutoff for getting on the train
    - I was on the platform a minute before and the doors were locked
    - is there a check in time
    - how much time should I allow before the bus leaves
    - train's at 14:30, what's the latest I can board
    - do I need to be there half an hour ahead
  made_from: 8746900d-c6095048
