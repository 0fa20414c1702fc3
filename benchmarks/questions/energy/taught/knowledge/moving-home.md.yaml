moving-home.md > Vacating a property:
  questions:
    - moving out
    - last bill
    - my lease ends in three weeks
    - we've sold the house, what do you need from us
    - how far ahead should I tell you I'm off
    - not going for another two months, too early to let you know?
    - I'm out of the flat in 3 days, is that enough warning
    - do I jot down the meter numbers when I go
    - which day should I read the meter if we complete on Friday
    - do you need to know where to send my post after I've gone
    - left a month ago and still no closing bill
    - how long till I find out what I owe on the old place
    - giving the flat back to the letting agent next week
  made_from: b2bbc740-72c041bf

moving-home.md > Transferring your tariff:
  questions:
    - port tariff
    - keep Anchor
    - can I take my deal with me when I move
    - I'm on Anchor and we're buying a new house
    - any fee to carry my plan over to the new flat
    - don't want to lose my rate when I relocate
    - moving to Leeds, does my Anchor plan come too?
    - is Anchor tied to the house or to me
    - what if you don't serve the new place, can I still keep my deal
    - do I have to start a fresh plan after moving
    - still 8 months left on my fix and I'm changing house
    - is it free to shift Anchor to another home
  made_from: babfa13d-441b953a

moving-home.md > Moving into a property we supply:
  questions:
    - new tenant
    - old tenant's debt
    - just got the keys and apparently you do the energy here
    - I never signed anything, why am I your customer
    - what plan am I on if I've just bought the house
    - do I pay from when my lease started or when I actually moved in
    - getting demands for money the last people owed
    - the seller left £400 unpaid, is that on me?
    - what proof do you need that I only just got here
    - my bill includes months before I lived here
    - my rental is empty for two months, who pays
    - I let out a flat and got billed after the renters left
    - can you split my account from the guy who was here before
    - will a copy of my lease get the old debt off my name
  made_from: bedab40e-fd07e40c
