slow-data.md > If mobile data is slow:
  questions:
    - laggy internet
    - constant buffering
    - pages take forever to load on my phone
    - YouTube keeps stalling when I'm off wifi
    - data crawls at the stadium
    - could NordVPN be dragging my speed down
    - why is it so sluggish at rush hour
    - how do I speed up my connection
    - Instagram barely loads at the mall
    - my data's like dial up today
    - which settings should I check for poor speeds
    - everything's fine in the morning but crawls at 6pm
  made_from: 926a8eb9-84e0ad27

slow-data.md > If mobile data does not work at all:
  questions:
    - no internet
    - data dead
    - I can ring people but nothing loads
    - full bars but Safari says I'm offline
    - apps only work on wifi
    - calls are fine but WhatsApp won't connect when I'm out
    - my cellular data has stopped completely
    - can't browse at all on my new Android though calling works
    - what should I check if I've got signal but no web
    - Google Maps says no connection but I can phone
    - zero data since I put your SIM in, voice is ok
    - why can I talk but not get on the net
  made_from: df1404b4-f09f4f12

slow-data.md > APN settings:
  questions:
    - APN name
    - MMS settings
    - what do I type for access point
    - my phone wants a username and password for cellular data
    - what values go in the mobile network setup
    - setting up an unlocked Android, what's your APN
    - is there a separate access point for photo texts
    - need the config for sending pics by text
    - do I leave the APN login empty
    - what are your manual internet settings
    - I deleted my access point by accident
    - what should the APN field say
  made_from: 9d40b3f6-148bd682
