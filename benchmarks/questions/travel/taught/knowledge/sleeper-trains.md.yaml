sleeper-trains.md > Accommodation:
  questions:
    - night train
    - couchette price
    - is there an overnight service to Port Averlin
    - does the sleeper run on Saturdays
    - what's the cheapest way to go overnight
    - how much for a bed on the train
    - I want my own room with an ensuite
    - how many people share a compartment
    - I'm a woman travelling alone and don't want to bunk with men
    - can I shower on the Nightjar
    - where does the sleeper go
    - can I just get a recliner instead of a berth
  made_from: cb9ff7b4-bb7a9341

sleeper-trains.md > What is included:
  questions:
    - sleeper breakfast
    - bed linen
    - do I need a sleeping bag on the night train
    - are pillows and blankets supplied
    - do I get fed in the morning if I'm in a bunk
    - should I pack a towel for the Nightjar
    - does the private room come with a morning meal
    - are there sheets in the shared berths
    - what comes with a cabin
    - is brekkie free with a recliner seat
    - do I have to bring a duvet
    - why didn't I get breakfast in my couchette
  made_from: c73691ec-1bfc29da

sleeper-trains.md > Arrival:
  questions:
    - wake-up call
    - sleeper checkout
    - I'm scared I'll sleep through my station
    - will someone knock before I have to get off
    - do I need to set an alarm on the night train
    - we get in at 6am, do I have to leave straight away
    - can I have a lie in at the end of the line
    - what time must I be out of my cabin
    - how much warning do I get before my stop on the Nightjar
    - I'm a heavy sleeper getting off midway
    - can I stay in bed till half seven at the last station
    - when do they kick you off the sleeper
  made_from: 6316444d-5e720c2d
