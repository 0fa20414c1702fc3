changing-a-ticket.md > Date and time:
  questions:
    - reschedule trip
    - change fee
    - I booked the wrong day
    - can I switch to a later train
    - how much to move my Saver to Friday
    - my coach leaves in 20 minutes, can I still swap it
    - is it free to rebook on Flex
    - moved to a cheaper departure, do I get the extra back
    - there's four of us on Standard, what does it cost to go earlier
    - meeting's overrunning and I need the evening service
    - how late can I alter my travel time
    - do I pay more if the new train is pricier
  made_from: b02679bb-add80ff3

changing-a-ticket.md > Passenger names:
  questions:
    - name typo
    - transfer ticket
    - I put Jhon instead of John
    - can my sister use my ticket
    - my surname is misspelt on the booking
    - does it cost anything to fix a letter in my name
    - I can't go, can I give my seat to a mate
    - can I sell my ticket on
    - autocorrect mangled my wife's name
    - want to swap the traveller to my colleague
    - can I put the booking in someone else's name
    - missed an l in Phillips when I booked
  made_from: 7572a76d-23502c92

changing-a-ticket.md > Route:
  questions:
    - wrong station
    - change destination
    - I booked to Leeds but need York
    - can I switch where I leave from
    - bought my ticket the wrong way round
    - want to go to a different city now
    - can I edit the ticket to start in Bristol instead
    - picked the wrong arrival stop
    - can I extend my booking on to Glasgow
    - the meeting moved from Manchester to Liverpool
    - why won't it let me alter the from and to
    - do I have to rebook to travel somewhere else
  made_from: dfde20b0-5f524843
