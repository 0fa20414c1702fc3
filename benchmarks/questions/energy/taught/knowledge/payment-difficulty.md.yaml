payment-difficulty.md > Repayment arrangements:
  questions:
    - payment plan
    - fuel direct
    - can i pay off what i owe bit by bit
    - i owe 800 quid and cant pay it in one go
    - whats the longest i can take to clear my debt
    - could i pay it back over 18 months
    - can it come straight out of my universal credit
    - im on jobseekers and behind with the bills
    - do you check what i can afford before setting up a plan
    - fallen behind on my gas and need more time
    - can the dwp pay you directly from my money
    - can i have two years to catch up
  made_from: 4a5dd1a6-7f108b54

payment-difficulty.md > The Fernhollow Hearth Fund:
  questions:
    - hardship grant
    - charity help
    - is there any money i dont have to pay back
    - i earn 16k a year, can i get help with bills
    - whats the most i could get from your fund
    - whats the income limit for a grant
    - we make 25000 between us, do we qualify for the grant
    - what paperwork do i need for the hardship application
    - how many months of bank records do you want
    - do i need to see stepchange before applying
    - citizens advice did an income and spending form for me, is that needed
    - on a low wage and cant afford the heating
    - any free cash for poorer families
  made_from: 98ebdc33-85e55c69

payment-difficulty.md > If a statement remains unpaid:
  questions:
    - late fee
    - credit score
    - what happens if i dont pay my bill
    - why is there an extra 12 quid on my account
    - im a week late paying, will i be charged
    - how long before you fine me for not paying
    - will a missed bill show up on experian
    - im two months behind, will it hurt my mortgage application
    - are you going to send bailiffs if im on a plan
    - will debt collectors chase me while im paying it off as agreed
    - my bill was due three weeks ago and i havent paid
    - when does an unpaid bill go on my credit file
    - how much is the penalty for paying late
  made_from: 5df02a4f-4f51091d
