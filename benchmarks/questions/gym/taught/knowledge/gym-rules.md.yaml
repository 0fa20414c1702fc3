gym-rules.md > Clothing:
  questions:
    - dress code
    - gym footwear
    - can I lift barefoot
    - are flip flops ok on the weights floor
    - can I train shirtless
    - forgot my shorts, can I work out in denim
    - what should I wear to exercise
    - do I need sneakers
    - can I deadlift in socks
    - I only have my Birkenstocks with me
    - got told off for taking my t-shirt off
    - are Levi's ok on the machines
  made_from: 3fc1f131-ecb17898

gym-rules.md > Equipment:
  questions:
    - treadmill limit
    - lifting chalk
    - someone's been hogging the elliptical for an hour
    - how long can I stay on the bike when it's busy
    - can I use a chalk block for deadlifts
    - is Liquid Grip ok
    - the rower isn't working, who do I tell
    - cable snapped on the lat pulldown
    - do I have to clean the bench when I'm done
    - am I supposed to put dumbbells back
    - people leave plates on the bar, is that allowed
    - how do I flag a faulty machine
  made_from: 585b0733-fab215ec

gym-rules.md > Filming and behavior:
  questions:
    - photo policy
    - report harassment
    - can I record my squats for TikTok
    - a guy keeps staring and following me around
    - are selfies allowed in the locker room
    - can I take pictures of my kid swimming
    - is it ok if people are in the background of my video
    - can I use a GoPro in the water
    - another member made creepy comments
    - someone was videoing me without asking
    - I feel unsafe around one of the regulars, who do I talk to
    - can I shoot a form check for my coach
  made_from: 71e20895-306c050c
