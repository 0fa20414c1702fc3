food-and-picnics.md > Where to eat:
  questions:
    - restaurant hours
    - kids meal
    - where can we grab lunch
    - what time does the kitchen start serving
    - how late can I get something warm to eat
    - is the food pricey
    - how much is a lunchbox for my 5 year old
    - can I get a latte at the coffee stand on a Wednesday in January
    - is the pizza place open weekdays in December
    - we're starving, what's on site
    - what should I budget per adult for a meal
    - came on a Monday in February and the snack stands were shuttered
    - is there a sit down place for a bite
    - what's in the way of food options there
  made_from: a76770c0-6e682537

food-and-picnics.md > Bringing your own:
  questions:
    - outside food
    - drinking fountains
    - can we pack our own sandwiches
    - where can we sit and eat a packed lunch
    - is there somewhere under a roof to eat our stuff if it rains
    - ok to wheel in my Yeti ice chest
    - can we have a bbq
    - is it BYOB
    - planning to bring a bottle of prosecco and some beers
    - where can I top up my Hydro Flask
    - do I have to pay for water
    - any grassy spot to spread a blanket for lunch
    - my kids are picky so I'd rather bring snacks from home
    - thinking of cooking hot dogs on a little Weber
  made_from: 181888ee-e1a68b74

food-and-picnics.md > Dietary needs:
  questions:
    - peanut allergy
    - plant based
    - I'm celiac, is there anything I can eat
    - we're Muslim, is any of the meat ok for us
    - my daughter doesn't eat any animal products
    - son carries an EpiPen for cashews, is your food safe
    - can you guarantee no cross contamination with nuts
    - I react to tahini, should I be worried
    - where can I see which dishes contain egg or soy
    - do the kiosks do anything without wheat
    - got halal options?
    - anything with no meat or dairy at the pizza stand
    - who do I ask for allergy info when ordering
    - GF menu
  made_from: f37bf231-6732ccd1
