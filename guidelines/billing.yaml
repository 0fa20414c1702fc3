explain-bill:
  title: Explain my bill
  when: The customer asks what is on their bill, or why it has changed
  then: Explain each charge and compare the total with the last bill
  examples:
    - why is my bill so high
    - I was charged more than usual
    - can you break down my charges
    - what am I paying for this month
    - my bill went up and I don't know why
    - walk me through my latest bill
    - what are these extra fees on my statement
    - this costs way more than last month
    - show me my bill
    - I don't understand my bill
    - how come I owe more than my plan costs
    - explain the roaming charge on my bill
    - it's normally $40, so what is all the extra for
    - what am I being charged for
  counterexamples:
    - what does it cost to use my phone abroad
    - how can I pay my bill
  use: [explain_bill]
  reply: |
    Your bill is {{ explain_bill.total | money }},
    {%- if explain_bill.difference > 0 %} which is {{ explain_bill.difference | money }} more than last month's {{ explain_bill.last_bill | money }}:
    {%- elif explain_bill.difference < 0 %} which is {{ explain_bill.difference | abs | money }} less than last month's {{ explain_bill.last_bill | money }}:
    {%- else %} the same as last month:
    {%- endif %}
    {% for charge in explain_bill.charges %}
    - {{ charge.description }}: {{ charge.amount | money }}
    {%- endfor %}

balance:
  title: Check what I owe
  when: The customer asks for their balance, or how much they owe
  then: Give the amount due and the credit in the wallet
  examples:
    - how much do I owe
    - check my balance
    - what's the amount due on my account
    - do I have anything left to pay
    - account balance please
    - tell me my outstanding amount
    - am I all paid up
    - how much do I need to pay this month
    - what's my current balance
    - how much is my bill
  use: [account_balance]
  reply: >-
    {% if first_name %}{{ first_name }}, you{% else %}You{% endif %}
    {% if account_balance.amount_due > 0 %}owe {{ account_balance.amount_due | money }}{% else %}have nothing to pay{% endif %},
    and your wallet holds {{ account_balance.wallet | money }}.
  overrides: [wallet-balance]

wallet-balance:
  title: Check my wallet
  when: The customer asks how much credit their wallet holds
  then: Give the credit in the wallet
  examples:
    - how much credit do I have
    - what's left in my wallet
    - wallet balance
    - do I have any prepaid credit left
    - check my wallet
    - how much money does my wallet hold
    - is there enough in my wallet
    - show my remaining credit
  counterexamples:
    - how do I top up my wallet
    - how much data do I have left
  use: [account_balance]
  reply: Your wallet holds {{ account_balance.wallet | money }}.

send-credit:
  title: Send credit
  when: The customer wants to send credit from their wallet to another number
  then: Send the amount that they name to the number that they name
  note: No reply is needed. The workflow asks its own questions and gives a receipt.
  examples:
    - transfer credit to another number
    - send 20 dollars to my sister
    - I'd like to share some of my credit with a friend
    - can you move $5 to 202-555-0177
    - top up my son's phone from my wallet
    - give ten bucks of credit to my mom
    - send money to this number
    - I want to send credit
    - gift some credit to 2025550148
    - send $30 to (202) 555-0163
  counterexamples:
    - send me a copy of my bill
    - I want to transfer my number to Larkline
  use: [send_credit]

dispute-charge:
  title: Dispute a charge
  when: The customer says that a charge on their bill is wrong, or wants it refunded
  then: Open a dispute about the charge that they name, without promising a refund
  examples:
    - I want to dispute a charge
    - I never made that roaming call
    - this charge is wrong, please remove it
    - refund the data overage
    - you billed me for something I didn't use
    - I'd like to contest a fee on my bill
    - there's a mistake on my bill and I want my money back
    - take that $20 charge off my account
    - I was overcharged and I want it credited
    - I don't recognize this charge and I'm not paying it
    - I want to challenge something on my bill
    - dispute another charge as well
    - remove the roaming fee, I wasn't abroad
  counterexamples:
    - how long does a refund for a returned phone take
  use: [dispute_charge]

# These two have no examples: they apply whenever a result meets their condition.

overdue-reminder:
  when: The account turns out to be overdue
  only_if: account_balance.overdue
  then: Say that the bill is overdue, and where to get more time to pay
  reply: >-
    Your bill is overdue. You can pay it in the Larkline app, or ask for more time there under
    Payment help.
  exact: true

offer-dispute:
  when: The bill that was just explained is higher than the last one
  only_if: explain_bill.difference > 0
  requires: [explain-bill]
  then: Offer to look into any charge that seems wrong
  reply: If any of those looks wrong, tell me and I'll open a dispute.
  importance: low
