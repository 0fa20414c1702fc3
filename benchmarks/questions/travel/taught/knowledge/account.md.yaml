account.md > Booking without an account:
  questions:
    - guest checkout
    - link booking
    - do I have to register to buy a ticket
    - I don't want to make a login
    - bought a ticket before signing up and it's not in my trips
    - how do I attach an old order to my profile
    - can I purchase without creating a password
    - I wasn't logged in when I paid
    - where do I type my confirmation code to get the trip on my account
    - is sign up compulsory
    - just made a profile, can I pull in last week's ticket
    - one-off trip, can I skip registration
  made_from: 515bfc96-edeca382

account.md > Signing in:
  questions:
    - reset password
    - locked out
    - can't log in
    - I don't remember my login
    - the recovery email link says expired
    - how long until I can try logging in again
    - typed the wrong password too many times
    - how many tries do I get before it blocks me
    - how long does the reset email work for
    - it says my account is temporarily blocked
    - opened the password link an hour later and it's dead
    - site keeps rejecting my password
  made_from: 9ae74027-a4a06585

account.md > Your details:
  questions:
    - unsubscribe newsletter
    - change email
    - I've got a new phone number
    - stop spamming me with deals
    - how do I opt out of marketing
    - I moved from Hotmail to Gmail
    - where do I edit my contact info
    - too many sale texts from you
    - you have my old cell on file
    - there's a typo in the email on my profile
    - I don't want adverts in my inbox
    - how do I switch off promos
  made_from: 5cdfd555-2897af81

account.md > Closing your account:
  questions:
    - delete account
    - GDPR erasure
    - I want you to wipe everything you have on me
    - how do I get rid of my profile
    - how long do you keep my info after I leave
    - right to be forgotten request
    - I won't be using you again, remove me from your system
    - where's the option to deactivate
    - shut my account last week, is my data gone yet
    - can I permanently remove my login
    - how do I deregister
    - what happens to my details if I delete my profile
  made_from: 697c11d3-bf27f46b
