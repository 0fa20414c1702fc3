voicemail.txt > Setting up voicemail:
  questions:
    - voicemail setup
    - record greeting
    - how do I get my answering machine going
    - callers hear that my mailbox isn't set up
    - do I pay extra for voicemail
    - does Basic come with an answerphone
    - just joined and people can't leave me messages
    - how do I make my outgoing message
    - where do I pick a mailbox PIN for the first time
    - want folks to be able to leave a message when I miss a call
    - how do I activate my voice mailbox
    - is VM included
  made_from: 383d7d1a-6aef2428

voicemail.txt > Listening to messages:
  questions:
    - check voicemail
    - voicemail number
    - someone left me a message, how do I hear it
    - what do I dial for my mailbox
    - how long before voice messages get deleted
    - a message from two months ago has disappeared
    - there's a little tape icon on my screen
    - how do I play back my answerphone
    - is there a shortcut to get my messages
    - my doctor left a voicemail last week, is it still there
    - missed a call and they said they left a recording
    - do saved voicemails expire
  made_from: 10ed29ec-53631395

voicemail.txt > Forgotten voicemail passcode:
  questions:
    - voicemail PIN
    - mailbox locked
    - can't remember the code for my messages
    - my answerphone wants a password I don't know
    - how do I get a new voicemail password
    - mailbox keeps saying incorrect passcode
    - where in the app do I redo my VM code
    - I'm shut out of my voice messages
    - set my mailbox PIN years ago and forgot it
    - can I reset the answering service code myself
    - typed the wrong voicemail code and can't get in
    - my mom forgot her mailbox password
  made_from: 79085f89-8ea51941

voicemail.txt > Call forwarding:
  questions:
    - divert calls
    - stop forwarding
    - can my calls ring on my landline instead
    - how do I send calls to my work cell
    - all my calls are going to my wife's phone and I want them back
    - what's the star code to redirect
    - my battery's dying, can calls go to another number
    - how do I cancel a divert
    - going away and want my assistant to get my calls
    - what does *72 do
    - can I reroute incoming calls to my office
    - turned on a redirect and can't undo it
  made_from: 88ea2465-fa0fec26

voicemail.txt > Hiding your number:
  questions:
    - private call
    - withhold number
    - how do I ring someone anonymously
    - I don't want a Craigslist seller to see my number
    - can I show up as unknown
    - what's the prefix to block my ID
    - need to call a client from my personal cell without revealing it
    - how do I come up as No Caller ID
    - does star 67 work on Larkline
    - can I mask my number just once
    - want to phone someone without them getting my digits
    - how to make a restricted call
  made_from: 8c34db6e-eac352e8
