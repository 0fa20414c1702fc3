account.md > Signing in:
  questions:
    - forgot password
    - guest order
    - can I buy without registering
    - I can't log in
    - do I have to make a profile to purchase
    - my recovery link has expired
    - how long is the password email good for
    - site says my login is wrong
    - I don't want to sign up just to get one thing
    - locked out of my profile
    - clicked the reset email the next day and it didn't work
    - how do I get a new password
  made_from: c2260a75-adc0c1f2

account.md > Saved items:
  questions:
    - my favourites
    - share wishlist
    - how do I bookmark something for later
    - can I show my mum what I want for my birthday
    - what does the little heart do
    - I like this but can't buy until payday
    - can I make a gift ideas list
    - how do I send my saved stuff to my partner
    - is there a way to keep track of things I like
    - can a friend see my favourites
    - want to shortlist a few products
    - how do I add to my wants
  made_from: fbb41c93-2034f279

account.md > Emails and privacy:
  questions:
    - stop spam
    - close account
    - you send me way too many promos
    - how do I get off your mailing list
    - I want all my info wiped
    - GDPR removal request
    - how long until my details are gone
    - where's the opt out link
    - I don't want sale emails anymore
    - how do I get rid of my profile for good
    - asked to be deleted two weeks ago, is it done
    - my inbox is full of your offers
  made_from: ab540586-36be8e28
