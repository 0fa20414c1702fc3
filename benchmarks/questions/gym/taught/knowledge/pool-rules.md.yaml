pool-rules.md > Size and temperature:
  questions:
    - pool length
    - water temp
    - is the pool heated
    - is it Olympic size
    - can I stand up in the shallow end
    - how deep does it get
    - is someone watching the swimmers early in the morning
    - I get cold easily, how warm is the water
    - how far is one lap
    - I'm a weak swimmer, is it supervised
    - I'm 5 foot 2, will I be out of my depth
    - is it a 25m or 50m
  made_from: 136d05e9-f203b8a2

pool-rules.md > What to wear:
  questions:
    - swimwear rules
    - bathing cap
    - I have a long ponytail, do I need to cover it
    - can I swim in a t-shirt
    - is modest full body swimwear ok
    - do I need a hat if I have a buzz cut
    - can I wear a long sleeve surf top
    - do I have to rinse off first
    - I wear hijab, what can I swim in
    - my hair is waist length
    - can my son go in wearing his regular tee
    - is a UV swim shirt allowed
  made_from: 47e15018-cc53420a

pool-rules.md > Lanes:
  questions:
    - lap swimming
    - borrow floats
    - do I have to reserve a lane
    - can I just turn up and do lengths
    - I'm a really slow swimmer, will I be in the way
    - is there a section for quick swimmers
    - do you lend out training aids for the pool
    - can I dive in
    - want to practice racing starts on my own
    - do I pay to use a kick board
    - how are swimmers split by speed
    - lifeguard told me off for going in head first
  made_from: 7f17cda8-e88c2d5f
