lost-property.md > Reporting an item:
  questions:
    - lost phone
    - missing bag
    - I left my laptop on the train
    - forgot my coat on the bus yesterday
    - who do I tell about something I left on board
    - has anyone handed in some AirPods
    - what details do you need to look for my umbrella
    - filled in the lost form, when will I hear
    - my kid's teddy is still on the coach
    - is there a form for stuff left behind
    - got off without my rucksack
    - how fast do you answer about missing belongings
  made_from: 762a14ca-95196597

lost-property.md > Getting it back:
  questions:
    - collect belongings
    - postage cost
    - you found my bag, where do I pick it up
    - can you mail my phone back to me
    - is the lost and found desk open Saturday
    - can my brother fetch my laptop for me
    - I live miles from Osselby and you've got my coat
    - how much to ship my found keys
    - what time does the lost property office shut
    - does my friend need a note to pick up my things
    - got an email that my glasses turned up, what now
    - can I come for my suitcase at 6pm
  made_from: 38899eab-c4b9b5ef

lost-property.md > How long we keep things:
  questions:
    - unclaimed items
    - lost passport
    - left my jacket a month ago, would you still have it
    - how long before you get rid of found stuff
    - I dropped my Visa card on the train, do you keep it
    - my passport was left on the coach ten days ago, where is it now
    - what happens to things nobody picks up
    - do you cut up debit cards you find
    - lost a scarf three months back, too late?
    - I'm abroad for six weeks, will you hold my bag
    - do you donate left behind belongings
    - can I get my credit card back from lost and found
  made_from: 6a989370-38d9aece
