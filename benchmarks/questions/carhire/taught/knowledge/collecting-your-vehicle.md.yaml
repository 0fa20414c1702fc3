collecting-your-vehicle.md > What to bring:
  questions:
    - documents needed
    - pickup id
    - what do i need to show at the desk
    - is a pic of my licence on my phone ok
    - left my licence at home but have a photocopy
    - do i need my passport to get the car
    - will my french id card do
    - do i have to take a utility bill
    - my council tax letter is 6 months old, is that ok
    - how recent does the bank statement need to be
    - do you need something showing where i live
    - is my licence alone enough to pick up
  made_from: 763ae91d-e3a6a976

collecting-your-vehicle.md > Delayed arrival:
  questions:
    - running late
    - flight delayed
    - stuck in traffic, will you keep my car
    - how long do you hold a booking
    - booked for 10 but cant get there til 11.30
    - my train is an hour behind, will i lose the car
    - what if im three hours late for pickup
    - easyjet has pushed us back 4 hours
    - do you monitor my plane's arrival
    - how long after touchdown do i have to get to the desk
    - just landed and the passport queue is huge
    - why do you want my flight number
  made_from: f7b40b30-32695ab8

collecting-your-vehicle.md > Vehicle allocation:
  questions:
    - exact model
    - free upgrade
    - will i definitely get the golf in the picture
    - can i ask for a bmw specifically
    - what does or similar mean
    - booked a corsa and got a fiesta
    - what if youve run out of the size i booked
    - do i pay more if you only have a bigger car left
    - just drove off and spotted a scratch thats not on the sheet
    - theres a dent that was already there, how do i tell you
    - how long do i have to flag existing damage
    - dont want to be blamed for a scuff the paperwork missed
    - picked up 10 mins ago and the bumper is scraped
  made_from: 7d272ba5-43dfef7b
