international-calls.md > International call and text rates:
  questions:
    - overseas rates
    - long distance
    - how much to ring my mum in London from here
    - is calling Toronto included
    - what's it cost to text someone in Germany
    - my parents live in Mumbai, what's the per minute price
    - how much is a call to Nigeria
    - do I pay if my cousin phones me from Brazil
    - I message family in Guadalajara every day, is that extra
    - price of an SMS to Beijing
    - I'm at home and need to phone a hotel in Paris
    - what do you charge for texting Australia
    - does it cost me to get texts from overseas
    - rate for calling the Philippines from the States
  made_from: 2e7f5a06-145e6dd4

international-calls.md > How to dial:
  questions:
    - exit code
    - dialing abroad
    - what do I put in front of a UK number
    - do I drop the first 0 when ringing England
    - my call to France says number not recognized
    - is it 00 or 011 from the States
    - how do I type in an overseas number
    - do I need the plus sign
    - what format for phoning Germany
    - my friend's number starts 07 and it won't connect from here
    - what prefix gets me out of the US
    - where does the 44 go when I dial London
  made_from: fe6140c5-df9989c8
