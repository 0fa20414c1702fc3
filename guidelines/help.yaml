# A question that no guideline covers is looked up in the help articles anyway. These guidelines
# are for questions that sound like a request, so that asking about returns does not start one.

returns-policy:
  title: Returns and refunds policy
  when: The customer asks how returns, exchanges or refunds work in general
  then: Answer from the help articles
  examples:
    - what's your returns policy
    - how long do I have to send something back
    - is there a restocking fee
    - when will my refund arrive
    - do returns need the original box
    - can devices be exchanged for another color
    - who pays the postage on a return
    - how many days is the return window
    - are returns still accepted after a month or two
  use: [search_help]
  reply: "{{ search_help.answer }}"

warranty:
  title: Warranty and repairs
  when: The customer asks about the warranty, repairs or insurance
  then: Answer from the help articles
  examples:
    - how long is the warranty
    - is a replacement phone guaranteed too
    - does the warranty cover water damage
    - how do I make a warranty claim
    - my screen is cracked, can you repair it
    - my battery won't charge, is that covered
    - do you sell phone insurance
    - are refurbished devices under warranty
  use: [search_help]
  reply: "{{ search_help.answer }}"

invoices:
  title: Invoices and receipts
  when: The customer needs a tax invoice or a receipt
  then: Answer from the help articles
  examples:
    - I need a tax invoice for my business
    - can I have a VAT receipt
    - where do I download a receipt
    - my accountant needs an invoice for the phone
    - the company name on my invoice is wrong
    - send me proof of purchase
    - how do I add my tax ID to an invoice
    - invoice for my order please
  use: [search_help]
  reply: "{{ search_help.answer }}"

roaming:
  title: Roaming and calls abroad
  when: The customer asks about using their phone abroad, or about calling other countries
  then: Answer from the help articles
  examples:
    - what are your roaming prices
    - will my phone work in Japan
    - I'm going to Europe next week, what will I pay
    - how do I turn roaming on
    - is there a daily fee abroad
    - what does it cost to call India
    - can I use data on a cruise
    - how do I avoid charges when I travel
  use: [search_help]
  reply: "{{ search_help.answer }}"

payments:
  title: Ways to pay
  when: The customer asks how or when to pay, or how to top up their wallet
  then: Answer from the help articles
  examples:
    - how do I pay my bill
    - which cards do you accept
    - can I set up autopay
    - when are bills due
    - what happens if I pay late
    - I can't afford my bill this month
    - how do I add money to my wallet
    - I want to change my payment method
    - I'd like to make a payment
    - does wallet credit expire
    - can the bill be paid automatically each month
    - will you cut me off if I'm behind
  use: [search_help]
  reply: "{{ search_help.answer }}"

plan-rules:
  title: How plans work
  when: The customer asks about contracts, extra data or the rules for changing plans
  then: Answer from the help articles
  examples:
    - is there a fee for changing plans
    - am I tied into a contract
    - what does prorated mean
    - what do you charge per extra gigabyte
    - does unused data roll over
    - what happens when I go over my allowance
    - when does a plan change take effect
    - is hotspot use included
  use: [search_help]
  reply: "{{ search_help.answer }}"

switching-carrier:
  title: Moving my number or SIM
  when: The customer asks about moving a number between carriers, unlocking a phone or eSIM
  then: Answer from the help articles
  examples:
    - can I bring my number over from another carrier
    - how long does porting take
    - I want to transfer my number to you
    - how do I switch to an eSIM
    - move my eSIM to a new phone
    - how do I unlock my phone for another network
    - can I use my own phone with Larkline
    - where do I get a port-out code
  use: [search_help]
  reply: "{{ search_help.answer }}"

coverage:
  title: Coverage and data speed
  when: The customer asks about coverage, 5G, Wi-Fi calling or slow data
  then: Answer from the help articles
  examples:
    - do you have coverage where I live
    - is 5G included
    - where is your coverage map
    - my mobile data is really slow
    - how do I turn on Wi-Fi calling
    - how good is the network in rural areas
    - what are the APN settings
    - videos keep buffering on mobile data
  use: [search_help]
  reply: "{{ search_help.answer }}"

sim-help:
  title: Setting up or unlocking a SIM
  when: The customer asks how to activate a SIM, which size they need, or how to get a locked one working
  then: Answer from the help articles
  examples:
    - my new SIM arrived, how do I get it working
    - activate a SIM card
    - what size of SIM does my phone take
    - my SIM is locked
    - where do I find my PUK
    - I typed the wrong SIM PIN three times
    - I found my phone, can you unblock the SIM
    - is it a nano SIM
  use: [search_help]
  reply: "{{ search_help.answer }}"
