contact-us.md > Calling customer support:
  questions:
    - helpline number
    - call hours
    - how do I ring you
    - is the call center open on Sunday
    - what do I dial from my cell to reach you
    - can I phone you at 9 at night
    - is your hotline 24/7
    - what time do the phones open in the morning
    - I need a number to call from a landline
    - is there a short code for customer care
    - rang at 11pm and nobody picked up
    - what time zone are your phone hours in
  made_from: 1cd280b9-f7a38641

contact-us.md > Email:
  questions:
    - support email
    - write in
    - what address do I send a message to
    - I'd rather put it in writing than call
    - how fast do you answer emails
    - sent you a mail this morning, when will I hear
    - do you have a help inbox
    - can I reach you by e-mail
    - wrote to you on Friday night and no answer yet
    - I hate phone calls, can I mail my question
    - what's the turnaround on written queries
    - where can I email a question about my service
  made_from: 85b69d61-e9d14cdc

contact-us.md > Complaints:
  questions:
    - formal complaint
    - file grievance
    - I want to report terrible service
    - how do I escalate this in writing
    - one of your store staff was really rude to me
    - where do I send an official gripe
    - what should I include when I complain
    - how long until a supervisor gets back to me
    - I complained two days ago and heard nothing
    - who do I write to about how badly I was treated
    - what's your complaints procedure
    - I want management to hear about my experience
  made_from: 1362ab23-7409a140
