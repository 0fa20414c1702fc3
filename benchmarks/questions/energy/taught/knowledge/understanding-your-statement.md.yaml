understanding-your-statement.md > What you are charged for:
  questions:
    - standing charge
    - VAT rate
    - what does kWh mean
    - house was empty all month and I still got billed
    - why am I paying a fee every single day
    - what's the pence per unit thing on my bill
    - how much tax is on my home electric
    - is it 20% tax on gas?
    - what does the daily fee actually go towards
    - gas has been off all summer, why isn't it zero
    - can you explain the different bits that make up my bill
    - do I pay for upkeep of the pipes and wires
    - there's an extra 5% added at the bottom
  made_from: 0af4c927-ab915e35

understanding-your-statement.md > Your account balance:
  questions:
    - CR meaning
    - DR meaning
    - my bill says £84 CR
    - it shows 120 DR, is that bad?
    - how can I tell if I owe you or you owe me
    - what are the two letters after the amount
    - does CR mean I have to pay that
    - why does it say doctor next to my total
    - how do I tell from the bill if I'm in the red
    - it flipped from CR to DR this month
    - is DR money I'm due back
    - which abbreviation means I'm ahead
  made_from: efdcfb7f-2e21dbf1

understanding-your-statement.md > Statement formats:
  questions:
    - paper bills
    - old bills
    - how often do I get a bill
    - can you mail me a hard copy
    - do you charge for sending it through the letterbox
    - my accountant needs a bill from four years ago
    - how far back can I download bills
    - what file type do the bills come in
    - I've no printer and need a bill on paper
    - are bills quarterly?
    - where do I find last March's bill
    - can I still see a bill from eight years back
    - why was I charged £1.75
  made_from: df23252b-cf1f9f17

understanding-your-statement.md > Back-billing protection:
  questions:
    - back billing
    - catch-up bill
    - you messed up and now want money from two years ago
    - how far back can you chase me if it was your mistake
    - just got a massive bill going back 18 months
    - you billed me too little for three years, do I owe it all
    - is there a time limit on surprise charges
    - your system missed my gas for 8 months, can you still make me pay
    - I wouldn't let the meter reader in, does the one year limit still count
    - any exceptions to the 12 month rule
    - will old usage you forgot to bill be written off
    - kept turning your meter guy away and now I'm billed for years back
  made_from: c05d7b26-a9ccd02d
