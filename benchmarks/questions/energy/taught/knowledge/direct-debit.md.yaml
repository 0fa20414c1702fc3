direct-debit.md > How your instalment is set:
  questions:
    - lower dd
    - monthly amount
    - how do you work out what i pay each month
    - why is it the same in summer as in winter
    - when do you review my monthly payment
    - my direct debit went up in october
    - will you warn me before putting my payment up
    - how much heads up do i get if the amount changes
    - can i knock 10% off my monthly payment
    - can i drop from 100 to 90 a month without ringing
    - whats the most i can cut my dd by myself
    - my monthly payment feels too high
    - how often does the dd amount change
    - is the year spread over 12 payments
  made_from: cf7eff7b-869beb52

direct-debit.md > Changing your collection date or bank:
  questions:
    - payment day
    - new bank
    - can you take the money on the 25th instead
    - i want my dd to go out after payday
    - can i pay on the 31st
    - which days of the month can i pick
    - ive switched to monzo
    - how do i update my bank details
    - want the bills to come out of our joint account
    - where do i put in my new sort code
    - my old barclays account is closing
    - do i need my mobile to verify new bank details
    - the dd comes out before my wages land
    - can it go out on the first of each month
  made_from: 94d04379-d3ad74ac

direct-debit.md > Returned payments:
  questions:
    - dd bounced
    - failed payment
    - not enough money in my account when the direct debit was due
    - will you try taking it again
    - when do you retry a bounced payment
    - natwest rejected this month's payment
    - what happens if it bounces twice in a row
    - why has my direct debit been stopped after two missed ones
    - why have i been put on pay on receipt
    - will my prices go up if my dd keeps failing
    - how much dearer is it if i lose the direct debit
    - i was overdrawn and the payment didnt go through
    - does one failed payment end my dd
    - second month running my bank has refused it
  made_from: 53066b63-cd812ffa
