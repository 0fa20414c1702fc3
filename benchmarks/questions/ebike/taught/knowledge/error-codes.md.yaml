error-codes.md > Codes on the display:
  questions:
    - E10 error
    - fault codes
    - screen says E21, what's that
    - got E34 halfway up a long hill
    - is it safe to keep going with E50 showing
    - a letter and number popped up and the boost cut out
    - rode through a downpour and now there's a battery connection warning
    - how do I fix a speed sensor error
    - the little magnet on my wheel got knocked out of place
    - motor overheated, how long do I let it cool
    - my dash is flagging a controller problem
    - will the power come back once the warning goes away
    - how do I clear e10
    - what do the E numbers on the screen mean
    - why does pedal assist stop when an error shows
  made_from: eab4caa8-3e817011

error-codes.md > The bike will not turn on:
  questions:
    - no power
    - blank screen
    - bike won't start
    - came back from a 3 week vacation and it's dead
    - how do I wake up the battery
    - pressing the on button does nothing
    - plugged it in for ten minutes and the screen is still black
    - does the pack hibernate if you don't ride for a while
    - is there a cable that could be loose? nothing lights up
    - how long do I press the battery button to revive it
    - haven't ridden in 20 days and my Metro won't boot
    - which connector should I check when the display is out
    - ebike totally unresponsive this morning
    - what's the green connector below the handlebars got to do with it not starting
  made_from: b22bb0f8-bf553512

error-codes.md > Squealing brakes:
  questions:
    - squeaky brakes
    - brake noise
    - bike screeches whenever I slow down
    - it howls when I stop in the rain, is that a problem
    - brakes shriek even on dry days
    - what should I clean the discs with
    - can I use rubbing alcohol on the rotors
    - brake handle goes right to the bar when I squeeze
    - lever feels floppy and bottoms out, ok to ride to work?
    - how do I get rid of the high pitched sound when stopping
    - went through puddles and now it squeaks at every red light
    - my left brake has no resistance and touches the handlebar
    - is it normal for discs to be loud when damp
  made_from: 6a445273-0a1c8f23
