blood-tests.md > Eating and drinking before a blood test:
  questions:
    - fasting rules
    - breakfast before bloods
    - can I have toast before my blood draw
    - is coffee ok the morning of my labs if I was told to fast
    - do I need an empty stomach for bloodwork?
    - GP said to fast, how long for
    - my bloods are at 9am and I have to fast, when do I stop eating
    - am I allowed water while fasting
    - nobody mentioned fasting, can I have lunch before giving my sample
    - I had a sandwich an hour ago and I'm due to have blood taken
    - does orange juice count as breaking the fast
    - doc told me no food before my cholesterol check and I'm really thirsty
    - should I skip dinner the night before my labs
  made_from: 855c9a07-f2287489

blood-tests.md > Getting your results:
  questions:
    - lab turnaround
    - results wait
    - how long till my bloods come back
    - had blood taken on Monday, when will I hear
    - will you ring me or message me about my bloodwork
    - gave a sample yesterday and haven't heard anything
    - how will I know when my labs are in
    - do I get an SMS once the lab is done?
    - do weekends count in the wait for my bloods
    - can I find out my iron levels the same day
    - do I have to keep phoning to see if my cholesterol numbers are back
    - it's been two days since my blood draw and still no news
    - will my bloodwork be back within a week
  made_from: afa3367d-51d5125a
