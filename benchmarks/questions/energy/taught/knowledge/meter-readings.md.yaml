meter-readings.md > When to submit a reading:
  questions:
    - estimated bill
    - reading due
    - how often do you need my meter numbers
    - whats the best day to send a reading
    - ive got an old style meter, when should i read it
    - my bill comes on the 20th, when do i give you the numbers
    - forgot to send my reading this month
    - what happens if i never read the meter
    - whats the E next to the number on my bill
    - why have you guessed my usage
    - how do you come up with an estimate
    - how can i tell if my bill is actual or a guess
    - do i have to read it every week
    - i was on holiday and missed the reading
  made_from: c3491a5d-5759bc7c

meter-readings.md > Reading your meter:
  questions:
    - red numbers
    - dial meter
    - which numbers do i write down
    - do i include the bit after the dot
    - how many digits do you need off the leccy meter
    - my gas meter has black and red figures
    - the needle is between 4 and 5
    - my meter has little clock faces on it
    - electric display shows 12345.6, what do i send
    - how do i read my gas meter
    - do i round up when the hand is halfway
    - no idea what im looking at on this meter
    - gas meter says m3, which figures count
    - how do i read an electric meter with a screen
  made_from: 76c239c6-6066536c

meter-readings.md > Sending and correcting readings:
  questions:
    - send reading
    - wrong reading
    - where do i put my meter numbers in the app
    - can i phone in my reading
    - whats the number for giving meter readings
    - made a typo in the reading i sent yesterday
    - put the gas figure in the electric box this morning
    - how long have i got to fix a reading
    - sent the wrong numbers last week
    - can i edit the reading i just entered
    - why do you want a picture of my meter
    - no smartphone, how do i give you my reading
    - added an extra digit by mistake two days ago
    - its been more than 3 days, can my reading still be corrected
  made_from: e15806e8-571e5375
