sauna.md > Where and who:
  questions:
    - jacuzzi locations
    - spa price
    - which branches have a sauna
    - is there a whirlpool at Downtown
    - I'm on off peak, is the steam room extra
    - can my 16 year old go in the jacuzzi
    - does Complete cover the spa area
    - age limit for the sauna
    - does Northgate have somewhere to soak after a workout
    - why was I charged five bucks for the steam
    - are kids allowed in the hot tub
    - I have the swim plan and fancy a sauna
  made_from: b4380da0-585bc8fc

sauna.md > Using them safely:
  questions:
    - sauna duration
    - jacuzzi pregnancy
    - how long can I sit in the steam
    - I'm 20 weeks along, is the hot tub ok
    - I have a pacemaker, can I use the sauna
    - is half an hour in the heat too much
    - should I hydrate when using the sauna
    - I've got angina and love the steam room
    - my OB said the whirlpool is fine, can I go in
    - who should avoid the spa
    - had a bypass last year, is the jacuzzi safe
    - any safety tips for a first sauna
  made_from: d396b991-ae4bc501

sauna.md > Etiquette:
  questions:
    - nude sauna
    - essential oils
    - is the spa co-ed
    - can I go in the steam room naked
    - are men and women together in the jacuzzi
    - can I put eucalyptus on the rocks
    - is just a towel enough in the sauna
    - do I need trunks for the steam
    - is there a ladies only sauna
    - I brought lavender drops for the coals
    - do I keep my bikini on in the spa
    - can my husband and I use the hot tub together
  made_from: 47053436-c4fe54e5
