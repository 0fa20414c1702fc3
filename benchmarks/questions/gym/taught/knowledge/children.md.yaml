children.md > Age limits:
  questions:
    - minimum age
    - swim nappies
    - can my 15 year old lift weights with me
    - I'm 17, can I work out without my parents
    - my son is 12 and wants to use the treadmill
    - can my 6 year old swim while I watch from the side
    - I've got three little ones, can I take them swimming on my own
    - what does my infant need to wear in the pool
    - how old do you have to be to train by yourself
    - how many kids per grown-up in the pool
    - does my 9 month old need Little Swimmers
    - my daughter's in high school and wants to come on her own
  made_from: 0ac6026b-070a6397

children.md > Childcare:
  questions:
    - daycare hours
    - babysitting price
    - can someone watch my toddler while I work out
    - is there a creche
    - can I leave my 3 year old and run to the store
    - is the kids room open Saturdays
    - my baby is 4 months, will you take her
    - how much to drop off my son during yoga
    - I have no sitter on Tuesday mornings
    - is 9 too old for the nursery
    - do you mind kids in the evening
    - what time do I have to pick up my preschooler by
  made_from: 8d0ef216-5ea8ff17

children.md > Parties:
  questions:
    - birthday booking
    - party price
    - my daughter turns 8 and wants to celebrate with a swim
    - can I hire the pool for 15 kids
    - how many friends can my son invite to his birthday
    - can we bring pizza and cupcakes
    - how long does a birthday slot last
    - what do you charge for a kids celebration
    - is outside catering ok at a birthday
    - we want an end of season splash for the little league team
    - can I host 25 kids for a swim birthday
    - do I have to buy the birthday snacks from you
  made_from: 6fc94d8d-27228793
