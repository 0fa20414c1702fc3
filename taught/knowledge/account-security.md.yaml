account-security.md > Your account PIN:
  questions:
    - forgot passcode
    - account PIN
    - the rep asked for a 4 digit number and I don't know it
    - what's the security code for
    - can't remember my verification number
    - how do I set a new account passcode
    - can a store reset my code if I bring my license
    - why do you need a code before talking about my bill
    - how many digits is the account code
    - I failed verification when I called in
    - where in the app do I redo my PIN
    - how do you check it's really me
  made_from: 1d666b3a-f7c9a638

account-security.md > Resetting your password:
  questions:
    - forgot login
    - password reset
    - can't get into my online account
    - the website keeps saying wrong password
    - my recovery link expired
    - how long is the reset email good for
    - I'm locked out of the app
    - how do I get a new password
    - clicked the email from yesterday and it doesn't work
    - don't remember what I use to log on
    - where's the recover login option
    - got a new laptop and my saved password is gone
  made_from: c68a23a3-2b5f52ce

account-security.md > Changing your details:
  questions:
    - update address
    - new email
    - I just moved house
    - got married and have a different surname
    - you're sending letters to my old apartment
    - switching from Yahoo to Gmail, where do I tell you
    - my name is spelled wrong on the account
    - how do I edit my personal info
    - my zip code on file is out of date
    - I no longer use the work email you have
    - where do I fix my contact details
    - went back to my maiden name
  made_from: 0e5f4389-3651800d

account-security.md > Scam texts and spam calls:
  questions:
    - report phishing
    - stop robocalls
    - got a weird text saying it's from you with a link
    - someone rang claiming to be Larkline and wanted my PIN
    - would you ever ask for my Visa number by SMS
    - telemarketers won't leave me alone
    - where do I send fake messages
    - is this text about my account being suspended legit
    - I keep getting car warranty calls
    - does the spam blocker cost anything
    - should I click the link in a sketchy message
    - a caller asked for my login, was that you
  made_from: a350f51d-04670378
