number-porting.md > Bringing your number to Larkline:
  questions:
    - keep number
    - port in
    - I'm with Verizon, can my number come with me
    - is there a fee to bring my digits over
    - should I quit AT&T before joining you
    - had the same number for 15 years and don't want to lose it
    - do I have to get a new number if I sign up
    - already closed my T-Mobile line, can you still get the number
    - does my old line need to be live to move it
    - thinking of joining but everyone knows my current cell
    - can I carry my number over from Mint
    - when do I cancel my previous provider
  made_from: 4805baa0-1fe082c2

number-porting.md > What you need to port a number:
  questions:
    - porting requirements
    - port details
    - what info do you need from Verizon to move my number
    - do I need a code from my current provider
    - why are you asking for my old zip
    - what should I get from AT&T before I switch
    - is my T-Mobile account number required
    - checklist for bringing my number over
    - which postcode do I give for the number move
    - do I need a port out PIN from Cricket
    - what do I have to have ready to move my cell number to you
    - I only have my old account number, is that enough
  made_from: 9c8ba3a0-444925ee

number-porting.md > How long porting takes:
  questions:
    - porting time
    - landline transfer
    - how soon will my old number work on Larkline
    - started moving my number an hour ago and nothing yet
    - how many days to bring over my home phone number
    - will the switch be done today
    - what's the longest a cell port can take
    - my house number's been pending for 3 days, is that normal
    - is the number move instant
    - when does my Verizon number come across
    - still waiting on my number since this morning
    - how quick is the changeover
  made_from: 9bc40092-05ba3787

number-porting.md > Taking your number to another carrier:
  questions:
    - port out
    - transfer PIN
    - I'm going to Verizon and want to keep my number
    - T-Mobile is asking for a code from you
    - where do I generate the PIN to leave
    - how long does the port out code last
    - my code from two weeks ago was rejected by AT&T
    - what does my new provider need from Larkline
    - can I take my digits with me when I leave you
    - how do I release my number to Mint
    - switching away, how do I not lose my number
    - where in the app is the number release code
  made_from: 49c6005f-5bf0ad56
