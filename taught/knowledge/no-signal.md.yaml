no-signal.md > If your phone has no signal:
  questions:
    - zero bars
    - SOS mode
    - my iPhone says emergency calls only
    - can't call or text anyone since this morning
    - phone's stuck on searching
    - rebooted and still not connecting, what next
    - how do I get my cell back on the network
    - could my SIM be dead, can a store check it
    - tried everything and still nothing
    - there's a cross where my signal should be
    - my Galaxy says not registered on network
    - should I reset network settings if I've got no connection
    - do I pay for a new SIM if mine won't pick up anything
  made_from: 037c78aa-f122d353

no-signal.md > Dropped calls and weak reception indoors:
  questions:
    - calls cutting
    - indoor reception
    - I only get one bar in my apartment
    - people can't hear me when I'm downstairs in the cellar
    - have to go outside to make a call
    - my calls keep disconnecting at the office
    - why is it fine in the street but awful in my house
    - I live in an old stone building and the signal's terrible
    - how can I improve reception at home
    - voice breaks up in my kitchen
    - do concrete walls affect my bars
    - keep getting cut off mid conversation
  made_from: 560ddd9e-9644b84d
