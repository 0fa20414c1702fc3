account-and-complaints.md > Signing in:
  questions:
    - forgot password
    - locked out
    - cant log in to the app
    - how do i reset my password
    - typed the wrong password too many times and now im blocked
    - how long til i can try logging in again
    - the reset link says it has expired
    - how long does the password reset email work for
    - how many goes do i get at my password
    - got the reset email half an hour ago and it wont open
    - website keeps rejecting my login
    - ive got it wrong 3 times, will it freeze me out
    - no idea what my password is, how do i get back in
    - where do i click to recover my login
  made_from: 75ee331a-1187ce97

account-and-complaints.md > Bereavement:
  questions:
    - customer deceased
    - report death
    - my mum passed away and the bills are in her name
    - my husband died last week, who do i ring
    - do you need proof that dad has died
    - whats the bereavement phone number
    - will you keep taking payments now that nan has passed
    - im the executor for my late uncle
    - can the bills be paused while we sort probate
    - how long do we get before you chase my late father's balance
    - we lost my wife recently and she dealt with the gas and electric
    - do i have to send paperwork from the registrar
    - my brother's funeral was on monday, what do i do about his energy
    - will the direct debit be put on hold after someone passes
  made_from: fef11a25-08a7ff02

account-and-complaints.md > Contacting us and making a complaint:
  questions:
    - phone number
    - opening hours
    - what time do your lines close
    - can i ring you at the weekend
    - anyone there on a sunday
    - is the call centre open at 7pm on tuesday
    - can i call saturday at 10 in the morning
    - how do i put in a complaint
    - whats the email for reporting bad service
    - i complained over two months ago and nothing is fixed
    - who can i escalate to if you dont sort this
    - does the ombudsman cost anything
    - how long must i wait before going to the watchdog
    - im really unhappy with how ive been treated and want it on record
    - how early can i phone on monday
    - want someone independent to look at my dispute
  made_from: daa8ee4b-6eb70a36
