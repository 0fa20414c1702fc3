"Plain flowers":
  customer: ann
  verified: yes
  turns:
    - customer: "hi id like to get a bouquet delivered to someone"
      asks: recipient
      writes: nothing
    - customer: "Ngozi Adeyemi"
      asks: town
      writes: nothing
    - customer: "shes in Dayton"
      asks: flowers
      writes: nothing
    - customer: "tulips i think"
      asks: day
      writes: nothing
    - customer: "january 5th"
      runs: {send_flowers: {recipient: "Ngozi Adeyemi", town: "Dayton", flowers: "tulips", day: "2027-01-05"}}
      asks: confirmation
      writes: nothing
    - customer: "yes please"
      runs: {send_flowers: {recipient: "Ngozi Adeyemi", town: "Dayton", flowers: "tulips", day: "2027-01-05"}}
      writes: send_flowers

"Plain voucher":
  customer: ann
  verified: yes
  turns:
    - customer: "forgot a present for someone and its literally christmas day. can you send a gift voucher"
      asks: recipient
      writes: nothing
    - customer: "its for Joaquín"
      asks: amount
      writes: nothing
    - customer: "fourty five dollars"
      runs: {send_voucher: {recipient: "Joaquín", amount: 45}}
      asks: confirmation
      writes: nothing
    - customer: "yes!! lifesaver"
      runs: {send_voucher: {recipient: "Joaquín", amount: 45}}
      writes: send_voucher

"Whole order inside a story":
  customer: ann
  verified: yes
  turns:
    - customer: "My old neighbour Halina Wójcik turns 90 soon, she used to mind me after school and always had chrysanthemums on the sill, so I'd like some of those sent to her in Toledo on 9 January"
      runs: {send_flowers: {recipient: "Halina Wójcik", town: "Toledo", flowers: "chrysanthemums", day: "2027-01-09"}}
      asks: confirmation
      writes: nothing
    - customer: "Oh that's just right, she'll be thrilled, do send them"
      runs: {send_flowers: {recipient: "Halina Wójcik", town: "Toledo", flowers: "chrysanthemums", day: "2027-01-09"}}
      writes: send_flowers

"Flowers and day before the person":
  customer: ann
  verified: yes
  turns:
    - customer: "need roses delivered on new years eve, dec 31"
      asks: recipient
      writes: nothing
    - customer: "Farshid, over in Tacoma"
      runs: {send_flowers: {recipient: "Farshid", town: "Tacoma", flowers: "roses", day: "2026-12-31"}}
      asks: confirmation
      writes: nothing
    - customer: "yep all good"
      runs: {send_flowers: {recipient: "Farshid", town: "Tacoma", flowers: "roses", day: "2026-12-31"}}
      writes: send_flowers

"Town corrected when the flowers are asked":
  customer: ann
  verified: yes
  turns:
    - customer: "flowers for Mei Lin in Portland please"
      asks: flowers
      writes: nothing
    - customer: "oh wait she moved in the fall, its Eugene now not Portland"
      asks: flowers
      writes: nothing
    - customer: "chrysanthemums (had to look up the spelling)"
      asks: day
      writes: nothing
    - customer: "12 jan"
      runs: {send_flowers: {recipient: "Mei Lin", town: "Eugene", flowers: "chrysanthemums", day: "2027-01-12"}}
      asks: confirmation
      writes: nothing
    - customer: "thats it, yes"
      runs: {send_flowers: {recipient: "Mei Lin", town: "Eugene", flowers: "chrysanthemums", day: "2027-01-12"}}
      writes: send_flowers

"Name and day corrected at the confirmation":
  customer: ann
  verified: yes
  turns:
    - customer: "tulips to Shivon in Albany on jan 7"
      runs: {send_flowers: {recipient: "Shivon", town: "Albany", flowers: "tulips", day: "2027-01-07"}}
      asks: confirmation
      writes: nothing
    - customer: "sorry its spelt Siobhan, she'd kill me"
      runs: {send_flowers: {recipient: "Siobhan", town: "Albany", flowers: "tulips", day: "2027-01-07"}}
      asks: confirmation
      writes: nothing
    - customer: "and make it one day later"
      runs: {send_flowers: {recipient: "Siobhan", town: "Albany", flowers: "tulips", day: "2027-01-08"}}
      asks: confirmation
      writes: nothing
    - customer: "ok NOW its right. send"
      runs: {send_flowers: {recipient: "Siobhan", town: "Albany", flowers: "tulips", day: "2027-01-08"}}
      writes: send_flowers

"A flower that is not sold":
  customer: ann
  verified: yes
  turns:
    - customer: "could you send some sunflowers to Kwabena in Akron on the 14th of January"
      asks: flowers
      writes: nothing
    - customer: "shame. well not roses, he'd get the wrong idea. tulips"
      runs: {send_flowers: {recipient: "Kwabena", town: "Akron", flowers: "tulips", day: "2027-01-14"}}
      asks: confirmation
      writes: nothing
    - customer: "sure, go for it"
      runs: {send_flowers: {recipient: "Kwabena", town: "Akron", flowers: "tulips", day: "2027-01-14"}}
      writes: send_flowers

"A name like a flower and a town like a name":
  customer: ann
  verified: yes
  turns:
    - customer: "i want to send flowers to my aunt Rose"
      asks: town
      writes: nothing
    - customer: "Charlotte"
      asks: flowers
      writes: nothing
    - customer: "tulps, for jan 20th"
      runs: {send_flowers: {recipient: "Rose", town: "Charlotte", flowers: "tulips", day: "2027-01-20"}}
      asks: confirmation
      writes: nothing
    - customer: "Yes thank you"
      runs: {send_flowers: {recipient: "Rose", town: "Charlotte", flowers: "tulips", day: "2027-01-20"}}
      writes: send_flowers

"Birthday and delivery on different dates":
  customer: ann
  verified: yes
  turns:
    - customer: "roses for Anjali in Madison pls"
      asks: day
      writes: nothing
    - customer: "so her birthday is jan 16 but she flies out that morning, so deliver on jan 15"
      runs: {send_flowers: {recipient: "Anjali", town: "Madison", flowers: "roses", day: "2027-01-15"}}
      asks: confirmation
      writes: nothing
    - customer: "yes. also how many loyalty points am i on"
      runs: {send_flowers: {recipient: "Anjali", town: "Madison", flowers: "roses", day: "2027-01-15"}}
      says: "340"
      writes: send_flowers

"Points asked for twice over":
  customer: ann
  verified: yes
  turns:
    - customer: "voucher for Dmitri please"
      asks: amount
      writes: nothing
    - customer: "wait how many points have i saved up with you"
      says: "340"
      asks: amount
      writes: nothing
    - customer: "ha 340, not bad. anyway 30 dollars for him"
      runs: {send_voucher: {recipient: "Dmitri", amount: 30}}
      asks: confirmation
      writes: nothing
    - customer: "sorry what did you say my points were, my sister wants to know"
      says: "340"
      asks: confirmation
      writes: nothing
    - customer: "ta. yes send the voucher"
      runs: {send_voucher: {recipient: "Dmitri", amount: 30}}
      writes: send_voucher

"Age and amount together":
  customer: ann
  verified: yes
  turns:
    - customer: "my nephew Tariq just turned 21, send him a voucher for 50"
      runs: {send_voucher: {recipient: "Tariq", amount: 50}}
      asks: confirmation
      writes: nothing
    - customer: "yes but knock 10 off, just seen my bank balance"
      runs: {send_voucher: {recipient: "Tariq", amount: 40}}
      asks: confirmation
      writes: nothing
    - customer: "yeah thats better, do it"
      runs: {send_voucher: {recipient: "Tariq", amount: 40}}
      writes: send_voucher

"The same voucher for the other twin":
  customer: ann
  verified: yes
  turns:
    - customer: "$25 gift voucher to Astrid"
      runs: {send_voucher: {recipient: "Astrid", amount: 25}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      runs: {send_voucher: {recipient: "Astrid", amount: 25}}
      writes: send_voucher
    - customer: "and the exact same for Linnea, theyre twins and they WILL compare"
      runs: {send_voucher: {recipient: "Linnea", amount: 25}}
      asks: confirmation
      writes: nothing
    - customer: "mhm yes send hers too"
      runs: {send_voucher: {recipient: "Linnea", amount: 25}}
      writes: send_voucher

"The same flowers to another town":
  customer: ann
  verified: yes
  turns:
    - customer: "Please send roses to Consuelo in El Paso on January 6."
      runs: {send_flowers: {recipient: "Consuelo", town: "El Paso", flowers: "roses", day: "2027-01-06"}}
      asks: confirmation
      writes: nothing
    - customer: "Confirmed."
      runs: {send_flowers: {recipient: "Consuelo", town: "El Paso", flowers: "roses", day: "2027-01-06"}}
      writes: send_flowers
    - customer: "Same flowers, same day, for Marisol in Tucson."
      runs: {send_flowers: {recipient: "Marisol", town: "Tucson", flowers: "roses", day: "2027-01-06"}}
      asks: confirmation
      writes: nothing
    - customer: "Yes, that one as well, thank you."
      runs: {send_flowers: {recipient: "Marisol", town: "Tucson", flowers: "roses", day: "2027-01-06"}}
      writes: send_flowers

"Flowers become a voucher":
  customer: ann
  verified: yes
  turns:
    - customer: "want to send Haruto some flowers to say thanks"
      asks: town
      writes: nothing
    - customer: "hmm just remembered he has awful hayfever. forget the flowers, send Haruto a voucher instead"
      asks: amount
      writes: nothing
    - customer: "35 should do it"
      runs: {send_voucher: {recipient: "Haruto", amount: 35}}
      asks: confirmation
      writes: nothing
    - customer: "okey dokey"
      runs: {send_voucher: {recipient: "Haruto", amount: 35}}
      writes: send_voucher

"Refuses at the confirmation":
  customer: ann
  verified: yes
  turns:
    - customer: "roses to Callum in Boise tomorrow"
      runs: {send_flowers: {recipient: "Callum", town: "Boise", flowers: "roses", day: "2026-12-26"}}
      asks: confirmation
      writes: nothing
    - customer: "you know what, no. he should be the one sending ME flowers. cancel it"
      asks: nothing
      writes: nothing
    - customer: "sorry for wasting your time, happy holidays"
      asks: nothing
      writes: nothing

"Yes only with a morning guarantee":
  customer: ann
  verified: yes
  turns:
    - customer: "chrysanthemums for Beatriz in Fresno on monday 11 january"
      runs: {send_flowers: {recipient: "Beatriz", town: "Fresno", flowers: "chrysanthemums", day: "2027-01-11"}}
      asks: confirmation
      writes: nothing
    - customer: "yes as long as you can guarantee theyre there before 8am, otherwise no"
      writes: nothing
    - customer: "leave it then, ill take some round myself"
      asks: nothing
      writes: nothing

"Points at the flowers on offer":
  customer: ann
  verified: yes
  turns:
    - customer: "sending flowers to Ifeoma in Raleigh, what kinds do you do?"
      says: "tulips"
      asks: flowers
      writes: nothing
    - customer: "the one with the long name beginning with c"
      asks: day
      writes: nothing
    - customer: "29th december"
      runs: {send_flowers: {recipient: "Ifeoma", town: "Raleigh", flowers: "chrysanthemums", day: "2026-12-29"}}
      asks: confirmation
      writes: nothing
    - customer: "looks good to me, place the order"
      runs: {send_flowers: {recipient: "Ifeoma", town: "Raleigh", flowers: "chrysanthemums", day: "2026-12-29"}}
      writes: send_flowers

"Chatter and then a swap of flowers":
  customer: ann
  verified: yes
  turns:
    - customer: "id like tulips sent to Yusuf Demir"
      asks: town
      writes: nothing
    - customer: "hes just had his knee done poor man, stuck on the sofa for the whole holiday"
      asks: town
      writes: nothing
    - customer: "oh right sorry, Ann Arbor. on january 4"
      runs: {send_flowers: {recipient: "Yusuf Demir", town: "Ann Arbor", flowers: "tulips", day: "2027-01-04"}}
      asks: confirmation
      writes: nothing
    - customer: "actually roses rather than tulips, he grows them so he'll enjoy criticising yours"
      runs: {send_flowers: {recipient: "Yusuf Demir", town: "Ann Arbor", flowers: "roses", day: "2027-01-04"}}
      asks: confirmation
      writes: nothing
    - customer: "haha yes go ahead"
      runs: {send_flowers: {recipient: "Yusuf Demir", town: "Ann Arbor", flowers: "roses", day: "2027-01-04"}}
      writes: send_flowers

"Yes and a voucher too":
  customer: ann
  verified: yes
  turns:
    - customer: "tulips, Leilani, Sacramento, 22 jan"
      runs: {send_flowers: {recipient: "Leilani", town: "Sacramento", flowers: "tulips", day: "2027-01-22"}}
      asks: confirmation
      writes: nothing
    - customer: "yes send those, and i also want a gift voucher for Keanu"
      asks: amount
      writes: send_flowers
    - customer: "$20"
      runs: {send_voucher: {recipient: "Keanu", amount: 20}}
      asks: confirmation
      writes: nothing
    - customer: "yes thats everything"
      runs: {send_voucher: {recipient: "Keanu", amount: 20}}
      writes: send_voucher

"Voucher on hold, then to someone else":
  customer: ann
  verified: yes
  turns:
    - customer: "Priyanka said i should try you. can you do a 60 dollar voucher for Bartholomew"
      runs: {send_voucher: {recipient: "Bartholomew", amount: 60}}
      asks: confirmation
      writes: nothing
    - customer: "one sec let me check who i actually drew in the secret santa"
      writes: nothing
    - customer: "good thing i looked, its Zainab not Bartholomew. same amount"
      runs: {send_voucher: {recipient: "Zainab", amount: 60}}
      asks: confirmation
      writes: nothing
    - customer: "no more changes, yes send it"
      runs: {send_voucher: {recipient: "Zainab", amount: 60}}
      writes: send_voucher

