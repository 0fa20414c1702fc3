accessibility.md > Getting around:
  questions:
    - wheelchair access
    - disabled locker room
    - is there a lift to the upper floors?
    - I can't manage stairs, can I still get in?
    - can I bring my guide dog to the gym
    - my dad uses a mobility scooter, will he get through the entrance
    - I can't climb the ladder into the pool
    - do you have something to lower a disabled swimmer into the water
    - who works the pool lift, do I just ask someone?
    - is my assistance dog allowed to swim with me
    - I'm on crutches after knee surgery and worried about getting upstairs
    - where can a wheelchair user get changed
    - are all your locations handicap friendly
    - I'm blind and go everywhere with my labrador
  made_from: db10bf86-9c6ac5b9

accessibility.md > Carers:
  questions:
    - caregiver fee
    - companion pass
    - does my helper have to pay to get in?
    - I need my aide with me when I work out
    - can my personal care assistant come in at no charge
    - I look after a disabled man who's a member, do I need a ticket to go with him
    - my nurse comes along to help me change, what does that cost
    - my wife cares for me full time and has to help me at the gym
    - do I need a guest pass for my attendant
    - my son has Down syndrome and comes with his key worker
    - how much is admission for someone who's only there to help me
    - does my home health aide need their own membership
  made_from: 8363345d-c3fdba95

accessibility.md > Special sessions:
  questions:
    - ladies swim
    - sensory friendly
    - I'm autistic and the gym is too loud for me
    - is there a time when you turn the speakers off?
    - bright lighting gives me migraines, when should I come
    - when can I use the pool with no men around
    - I'm Muslim and can't swim in mixed company
    - are the lifeguards women on ladies night
    - what time does the low stimulation session start
    - why was it so dark and silent on Tuesday at 2
    - can my husband swim Thursday at 8pm
    - what day is the girls only pool session
    - I get overwhelmed by noise, any calmer times to train?
    - when does the female swim finish
  made_from: f08af6a5-0e959c54
