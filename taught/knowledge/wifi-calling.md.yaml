wifi-calling.md > Wi-Fi calling:
  questions:
    - wifi calls
    - VoWiFi cost
    - can I make calls through my home broadband
    - what is wifi calling exactly
    - no bars at my cabin but there's internet, can I still text
    - do I pay extra to call over wifi
    - is wifi calling on the Basic plan
    - can I ring home for nothing on hotel wifi in France
    - does SMS work over wireless internet
    - do you support calling via my router
    - will I be charged phoning a US number over wifi from Mexico
    - my office has great wifi and awful reception
  made_from: ea7dcf83-19373958

wifi-calling.md > Turning on Wi-Fi calling:
  questions:
    - enable VoWiFi
    - E911 address
    - where's the wifi calling switch on my iPhone
    - how do I set up calls over wifi on a Samsung
    - why does wifi calling want my home address
    - can't find the wifi call option on my Pixel
    - which menu has calling over wireless
    - who sees the location I enter for wifi calls
    - how will an ambulance find me if I call over wifi
    - steps to activate wifi calling
    - it's asking for a street address before it'll switch on
    - walk me through enabling internet calls in settings
  made_from: 44ef2f05-f400bdc3
