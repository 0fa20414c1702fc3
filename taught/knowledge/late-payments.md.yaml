late-payments.md > If you miss a payment:
  questions:
    - late fee
    - past due
    - forgot to pay last week, what happens
    - is there a penalty for paying a few days behind
    - will you cut me off if I don't pay
    - how long before my line gets shut off for nonpayment
    - why can't I switch plans while I owe you
    - I'm two weeks behind on my bill
    - can I downgrade with an unpaid balance
    - when does a bill count as late
    - my payment deadline was yesterday and I missed it
    - is there a grace period before disconnection
  made_from: 862eb599-e0580119

late-payments.md > Restoring suspended service:
  questions:
    - reconnection fee
    - restore service
    - I got cut off for not paying, how do I get back on
    - just cleared my debt, when will my phone work
    - do you charge to turn my line back on
    - paid 20 minutes ago and still can't call
    - how fast is reactivation after I pay up
    - my phone was shut off over an unpaid bill
    - if I settle tonight will I have service by morning
    - any extra cost to lift the suspension
    - what do I have to pay to get unsuspended
    - line's disconnected for nonpayment and I need it today
  made_from: 317ca047-928ffecd

late-payments.md > If you cannot afford your bill:
  questions:
    - payment extension
    - installment plan
    - I lost my job and can't cover this month
    - can I pay after payday next week
    - can I break my bill into smaller chunks
    - money's really tight right now
    - do you have a hardship program
    - how many extra days can you give me
    - where do I set up a payment arrangement
    - can't pay it all at once
    - could I have two more weeks
    - can I spread what I owe over a few months
  made_from: 95ee3341-ec852acb
