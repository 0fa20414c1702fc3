tax-invoices.md > Getting a tax invoice:
  questions:
    - VAT invoice
    - business invoice
    - bought a phone for work and my accountant needs paperwork
    - can I get a bill made out to my LLC
    - I need a document with our EIN on it
    - how long until the invoice PDF arrives
    - is there a fee for an official invoice
    - can I still get one for a router from last year
    - I want to write off my handset as a business expense
    - what details do you need to invoice my firm
    - purchase was three years ago, too late for a tax invoice?
    - where do I ask for a company invoice
  made_from: 3f79fe59-c8267138

tax-invoices.md > Correcting an invoice:
  questions:
    - fix invoice
    - invoice typo
    - our firm's name is misspelled on the invoice
    - I entered the wrong EIN
    - the invoice shows our old office
    - can you reissue it with the right details
    - finance rejected the invoice because the VAT number's off
    - what happens to the original if I amend an invoice
    - need to change the business name on a PDF you sent
    - where do I edit an invoice that's already issued
    - it says Inc and should say LLC
    - wrong zip code on my tax paperwork
  made_from: eeab1332-b70cdaa9

tax-invoices.md > Copies of receipts:
  questions:
    - lost receipt
    - purchase proof
    - deleted the email from when I bought my phone
    - can I get a duplicate receipt
    - my insurer wants evidence I bought the handset
    - do you send something to show I paid for the router
    - where can I print what I paid for my charger
    - can't find my sales slip
    - do I get a receipt automatically
    - need another copy of my purchase confirmation
    - where are my old receipts kept
    - bought a case in June and need the record of it
  made_from: ae7b58d1-d23a1b45
