title: Report a damaged instrument
when: The customer reports that their hired instrument is damaged or faulty
examples:
- our hired violin is broken
- I dropped the flute
- I need to report damage to my instrument
- a key is stuck on my clarinet
- book a repair for my hired cello
- the guitar has a crack in it
steps:
- step: check
  ask: Ask whether it can be played
  reply: Can the instrument still be played?
  branches:
  - when: It can be played
    examples:
    - 'yes'
    - it's only a dent
    next: playable
  - when: It cannot be played
    examples:
    - 'no'
    - not at all
    next: unplayable
- step: playable
  finish: Point to Stave
  reply: Report it with a photograph under Hire on Stave, and the Workshop will book it in.
- step: unplayable
  finish: Send them to the Workshop
  reply: Bring it to the Workshop as soon as you can, and please do not attempt a repair.
