missed-and-cancelled-services.md > If you miss your departure:
  questions:
    - missed train
    - overslept bus
    - got to the platform just as it pulled out
    - my coach left 20 minutes ago without me
    - can I hop on the next one if I'm late
    - stuck in traffic and didn't make my train
    - how much to get on a later bus after missing mine
    - my train went three hours ago, is my ticket any good
    - do I have to buy again if I turn up late
    - alarm didn't go off and it's gone
    - how long do I have to sort it after missing the coach
    - what's the tenner charge for latecomers
  made_from: 5b40f0ef-bce3e33a

missed-and-cancelled-services.md > Missed connections:
  questions:
    - missed transfer
    - stranded overnight
    - first train is late and I won't make my change
    - do I pay again if your delay makes me miss the second leg
    - your coach ran late and the last train has gone
    - will you put me up for the night
    - can you get me a cab, there's nothing else running after my late arrival
    - only 5 mins to change and we're 20 behind
    - my onward bus left before we got in
    - is my through ticket valid on the following train
    - stuck at the interchange at midnight because you were late
    - what happens if I don't make my changeover due to a hold up
  made_from: 0fa06350-5044aefc

missed-and-cancelled-services.md > If we cancel:
  questions:
    - strike day
    - train axed
    - my coach isn't running, what are my options
    - drivers are walking out on the day I travel
    - you scrapped my train, I want my money back
    - can I switch days for nothing if you pull the service
    - how will I know if my trip is called off
    - got an SMS saying my bus won't run
    - do I get all my money back for industrial action
    - board says my 9:15 is cancelled
    - will you message me if it's not going ahead
    - is there a fee to rebook when it's your cancellation
  made_from: 9dc19b6c-ce3354ff

missed-and-cancelled-services.md > Live updates:
  questions:
    - track bus
    - live map
    - where's my train right now
    - is my coach on time
    - I'm picking up my daughter, how far away is her bus
    - been waiting at the stop 15 minutes and no sign
    - is there a real time tracker
    - can I see the vehicle's GPS location
    - has the 10:40 left yet
    - link to check running status
    - how do I see how close the coach is
    - want to watch my mum's train progress
  made_from: 1e4588ee-521392c3
