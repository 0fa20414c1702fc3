"Thank-you for a piano teacher":
  customer: ann
  verified: yes
  turns:
    - customer: "I would like to have a bouquet delivered as a thank you to my piano teacher"
      asks: recipient
      writes: nothing
    - customer: "Zofia Kaminska"
      asks: town
      writes: nothing
    - customer: "She lives in Evanston"
      asks: flowers
      writes: nothing
    - customer: "Chrysanthemums, please"
      asks: day
      writes: nothing
    - customer: "The 11th of January"
      runs: {send_flowers: {recipient: "Zofia Kaminska", town: "Evanston", flowers: "chrysanthemums", day: "2027-01-11"}}
      asks: confirmation
      writes: nothing
    - customer: "Yes, that's all correct"
      runs: {send_flowers: {recipient: "Zofia Kaminska", town: "Evanston", flowers: "chrysanthemums", day: "2027-01-11"}}
      writes: send_flowers

"In the doghouse":
  customer: ann
  verified: yes
  turns:
    - customer: "ok so i messed up big time and need roses at Desmond's door in Akron tomorrow"
      runs: {send_flowers: {recipient: "Desmond", town: "Akron", flowers: "roses", day: "2026-12-26"}}
      asks: confirmation
      writes: nothing
    - customer: "yes and wish me luck"
      runs: {send_flowers: {recipient: "Desmond", town: "Akron", flowers: "roses", day: "2026-12-26"}}
      writes: send_flowers

"Bare voucher request":
  customer: ann
  verified: yes
  turns:
    - customer: "voucher"
      asks: recipient
      writes: nothing
    - customer: "Tariq"
      asks: amount
      writes: nothing
    - customer: "70"
      runs: {send_voucher: {recipient: "Tariq", amount: 70}}
      asks: confirmation
      writes: nothing
    - customer: "k send"
      runs: {send_voucher: {recipient: "Tariq", amount: 70}}
      writes: send_voucher

"Amount in words before the name":
  customer: ann
  verified: yes
  turns:
    - customer: "Could I buy a gift voucher for sixty-five dollars?"
      asks: recipient
      writes: nothing
    - customer: "It's for my godson, Emeka Obi"
      runs: {send_voucher: {recipient: "Emeka Obi", amount: 65}}
      asks: confirmation
      writes: nothing
    - customer: "By all means, go ahead"
      runs: {send_voucher: {recipient: "Emeka Obi", amount: 65}}
      writes: send_voucher

"New Year's Eve tulips":
  customer: ann
  verified: yes
  turns:
    - customer: "tulps to Annika in Duluth on new years eve pls"
      runs: {send_flowers: {recipient: "Annika", town: "Duluth", flowers: "tulips", day: "2026-12-31"}}
      asks: confirmation
      writes: nothing
    - customer: "perfecto"
      runs: {send_flowers: {recipient: "Annika", town: "Duluth", flowers: "tulips", day: "2026-12-31"}}
      writes: send_flowers

"Rambling retirement story":
  customer: ann
  verified: yes
  turns:
    - customer: "so my old boss Rajesh is finally retiring after 31 years, we all thought he'd never go, and he's moved out to Asheville to be near the grandkids, and i thought flowers would be nice"
      asks: flowers
      writes: nothing
    - customer: "he used to grow chrysanthemums so those"
      asks: day
      writes: nothing
    - customer: "party is jan 16 but send them for jan 15"
      runs: {send_flowers: {recipient: "Rajesh", town: "Asheville", flowers: "chrysanthemums", day: "2027-01-15"}}
      asks: confirmation
      writes: nothing
    - customer: "yes he'll be chuffed to bits"
      runs: {send_flowers: {recipient: "Rajesh", town: "Asheville", flowers: "chrysanthemums", day: "2027-01-15"}}
      writes: send_flowers

"Wrong sister":
  customer: ann
  verified: yes
  turns:
    - customer: "flowers for Leilani please"
      asks: town
      writes: nothing
    - customer: "oh wait its her sister's birthday not hers. send them to Malia"
      asks: town
      writes: nothing
    - customer: "Hilo"
      asks: flowers
      writes: nothing
    - customer: "roses on 20 january"
      runs: {send_flowers: {recipient: "Malia", town: "Hilo", flowers: "roses", day: "2027-01-20"}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      runs: {send_flowers: {recipient: "Malia", town: "Hilo", flowers: "roses", day: "2027-01-20"}}
      writes: send_flowers

"Flowers changed while asked for the day":
  customer: ann
  verified: yes
  turns:
    - customer: "roses for Bogdan in Erie"
      asks: day
      writes: nothing
    - customer: "hm roses might give the wrong idea. tulips"
      asks: day
      writes: nothing
    - customer: "jan 7th"
      runs: {send_flowers: {recipient: "Bogdan", town: "Erie", flowers: "tulips", day: "2027-01-07"}}
      asks: confirmation
      writes: nothing
    - customer: "yep much safer"
      runs: {send_flowers: {recipient: "Bogdan", town: "Erie", flowers: "tulips", day: "2027-01-07"}}
      writes: send_flowers

"Autocorrected town":
  customer: ann
  verified: yes
  turns:
    - customer: "send chrysanthemums to Imelda in Austin on 13 January"
      runs: {send_flowers: {recipient: "Imelda", town: "Austin", flowers: "chrysanthemums", day: "2027-01-13"}}
      asks: confirmation
      writes: nothing
    - customer: "Boston!! stupid autocorrect"
      runs: {send_flowers: {recipient: "Imelda", town: "Boston", flowers: "chrysanthemums", day: "2027-01-13"}}
      asks: confirmation
      writes: nothing
    - customer: "now its right, go ahead"
      runs: {send_flowers: {recipient: "Imelda", town: "Boston", flowers: "chrysanthemums", day: "2027-01-13"}}
      writes: send_flowers

"An extra zero":
  customer: ann
  verified: yes
  turns:
    - customer: "gift voucher for Nkechi 150"
      runs: {send_voucher: {recipient: "Nkechi", amount: 150}}
      asks: confirmation
      writes: nothing
    - customer: "omg no 15, ignore the zero"
      runs: {send_voucher: {recipient: "Nkechi", amount: 15}}
      asks: confirmation
      writes: nothing
    - customer: "yes lol"
      runs: {send_voucher: {recipient: "Nkechi", amount: 15}}
      writes: send_voucher

"Ten more on top":
  customer: ann
  verified: yes
  turns:
    - customer: "A $30 voucher for Anselm, please."
      runs: {send_voucher: {recipient: "Anselm", amount: 30}}
      asks: confirmation
      writes: nothing
    - customer: "Add another ten to that, he did shovel our drive."
      runs: {send_voucher: {recipient: "Anselm", amount: 40}}
      asks: confirmation
      writes: nothing
    - customer: "Very good, send it."
      runs: {send_voucher: {recipient: "Anselm", amount: 40}}
      writes: send_voucher

"A day sooner":
  customer: ann
  verified: yes
  turns:
    - customer: "tulips, Rosalind, Spokane, 22 jan"
      runs: {send_flowers: {recipient: "Rosalind", town: "Spokane", flowers: "tulips", day: "2027-01-22"}}
      asks: confirmation
      writes: nothing
    - customer: "can they come one day earlier"
      runs: {send_flowers: {recipient: "Rosalind", town: "Spokane", flowers: "tulips", day: "2027-01-21"}}
      asks: confirmation
      writes: nothing
    - customer: "yes thats better"
      runs: {send_flowers: {recipient: "Rosalind", town: "Spokane", flowers: "tulips", day: "2027-01-21"}}
      writes: send_flowers

"Changes course within the sentence":
  customer: ann
  verified: yes
  turns:
    - customer: "voucher for Mehmet for 20, no 25, dollars"
      runs: {send_voucher: {recipient: "Mehmet", amount: 25}}
      asks: confirmation
      writes: nothing
    - customer: "mhm yes"
      runs: {send_voucher: {recipient: "Mehmet", amount: 25}}
      writes: send_voucher

"Voucher feels impersonal":
  customer: ann
  verified: yes
  turns:
    - customer: "do a 40 dollar voucher for Giulia"
      runs: {send_voucher: {recipient: "Giulia", amount: 40}}
      asks: confirmation
      writes: nothing
    - customer: "actually a voucher feels a bit cold. send her flowers instead"
      asks: town
      writes: nothing
    - customer: "Trenton, and make it roses"
      asks: day
      writes: nothing
    - customer: "9 january"
      runs: {send_flowers: {recipient: "Giulia", town: "Trenton", flowers: "roses", day: "2027-01-09"}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      runs: {send_flowers: {recipient: "Giulia", town: "Trenton", flowers: "roses", day: "2027-01-09"}}
      writes: send_flowers

"Brother got there first":
  customer: ann
  verified: yes
  turns:
    - customer: "i want tulips sent to Philippa"
      asks: town
      writes: nothing
    - customer: "oh never mind, my brother just said he already ordered some. cancel all that"
      asks: nothing
      writes: nothing
    - customer: "have a good christmas"
      writes: nothing

"No thank you at the last step":
  customer: ann
  verified: yes
  turns:
    - customer: "Chrysanthemums for Osvaldo in Laredo on 27 January"
      runs: {send_flowers: {recipient: "Osvaldo", town: "Laredo", flowers: "chrysanthemums", day: "2027-01-27"}}
      asks: confirmation
      writes: nothing
    - customer: "No thank you, I think I'll take something round in person."
      asks: nothing
      writes: nothing

"No, then back again":
  customer: ann
  verified: yes
  turns:
    - customer: "25 dollar voucher to Bronwyn"
      runs: {send_voucher: {recipient: "Bronwyn", amount: 25}}
      asks: confirmation
      writes: nothing
    - customer: "no forget it"
      asks: nothing
      writes: nothing
    - customer: "ugh she just gave me a present. ok i do want the 25 dollar voucher for Bronwyn"
      runs: {send_voucher: {recipient: "Bronwyn", amount: 25}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      runs: {send_voucher: {recipient: "Bronwyn", amount: 25}}
      writes: send_voucher

"Points while asked for the town":
  customer: ann
  verified: yes
  turns:
    - customer: "need flowers sent to Kenji"
      asks: town
      writes: nothing
    - customer: "quick q, do i have any loyalty points saved up"
      says: "340"
      asks: town
      writes: nothing
    - customer: "cool. hes in Tacoma. tulips for jan 5"
      runs: {send_flowers: {recipient: "Kenji", town: "Tacoma", flowers: "tulips", day: "2027-01-05"}}
      asks: confirmation
      writes: nothing
    - customer: "sounds good"
      runs: {send_flowers: {recipient: "Kenji", town: "Tacoma", flowers: "tulips", day: "2027-01-05"}}
      writes: send_flowers

"Points before the final yes":
  customer: ann
  verified: yes
  turns:
    - customer: "roses to Esperanza in Yuma on february 14"
      runs: {send_flowers: {recipient: "Esperanza", town: "Yuma", flowers: "roses", day: "2027-02-14"}}
      asks: confirmation
      writes: nothing
    - customer: "before i say yes whats my loyalty balance"
      says: "340"
      asks: confirmation
      writes: nothing
    - customer: "more than i thought! alright place the order"
      runs: {send_flowers: {recipient: "Esperanza", town: "Yuma", flowers: "roses", day: "2027-02-14"}}
      writes: send_flowers

"Asks what there is and points":
  customer: ann
  verified: yes
  turns:
    - customer: "Flowers for Cormac in Scranton on 18 January"
      asks: flowers
      writes: nothing
    - customer: "what kinds do you have?"
      says: "tulips"
      asks: flowers
      writes: nothing
    - customer: "the ones with the long name i cant spell"
      runs: {send_flowers: {recipient: "Cormac", town: "Scranton", flowers: "chrysanthemums", day: "2027-01-18"}}
      asks: confirmation
      writes: nothing
    - customer: "those yes"
      runs: {send_flowers: {recipient: "Cormac", town: "Scranton", flowers: "chrysanthemums", day: "2027-01-18"}}
      writes: send_flowers

"Rules out two kinds":
  customer: ann
  verified: yes
  turns:
    - customer: "can you deliver something to Fatoumata in Newark on jan 26, flowers i mean"
      asks: flowers
      writes: nothing
    - customer: "not roses, and she thinks chrysanthemums are for funerals, so the other one"
      runs: {send_flowers: {recipient: "Fatoumata", town: "Newark", flowers: "tulips", day: "2027-01-26"}}
      asks: confirmation
      writes: nothing
    - customer: "exactly, thanks"
      runs: {send_flowers: {recipient: "Fatoumata", town: "Newark", flowers: "tulips", day: "2027-01-26"}}
      writes: send_flowers

"An age and an amount":
  customer: ann
  verified: yes
  turns:
    - customer: "my nephew Santiago turns 21 and i want to send him a voucher for 75"
      runs: {send_voucher: {recipient: "Santiago", amount: 75}}
      asks: confirmation
      writes: nothing
    - customer: "yes, cant believe hes 21 already"
      runs: {send_voucher: {recipient: "Santiago", amount: 75}}
      writes: send_voucher

"Two of us chipping in":
  customer: ann
  verified: yes
  turns:
    - customer: "we want to get Ludmila a voucher"
      asks: amount
      writes: nothing
    - customer: "theres 3 of us chipping in so 90 altogether"
      runs: {send_voucher: {recipient: "Ludmila", amount: 90}}
      asks: confirmation
      writes: nothing
    - customer: "thats right"
      runs: {send_voucher: {recipient: "Ludmila", amount: 90}}
      writes: send_voucher

"Two towns in one answer":
  customer: ann
  verified: yes
  turns:
    - customer: "tulips for Anh on 12 january"
      asks: town
      writes: nothing
    - customer: "she lives in Oakland but send them to Berkeley, thats where she works"
      runs: {send_flowers: {recipient: "Anh", town: "Berkeley", flowers: "tulips", day: "2027-01-12"}}
      asks: confirmation
      writes: nothing
    - customer: "yes pls"
      runs: {send_flowers: {recipient: "Anh", town: "Berkeley", flowers: "tulips", day: "2027-01-12"}}
      writes: send_flowers

"Vouchers for the carers":
  customer: ann
  verified: yes
  turns:
    - customer: "Please send a voucher for $35 to Precious"
      runs: {send_voucher: {recipient: "Precious", amount: 35}}
      asks: confirmation
      writes: nothing
    - customer: "Yes"
      runs: {send_voucher: {recipient: "Precious", amount: 35}}
      writes: send_voucher
    - customer: "And one just like it for Jolanta"
      runs: {send_voucher: {recipient: "Jolanta", amount: 35}}
      asks: confirmation
      writes: nothing
    - customer: "Oh, she does the nights, make hers 45"
      runs: {send_voucher: {recipient: "Jolanta", amount: 45}}
      asks: confirmation
      writes: nothing
    - customer: "Yes, thank you dear"
      runs: {send_voucher: {recipient: "Jolanta", amount: 45}}
      writes: send_voucher

"The same order a month on":
  customer: ann
  verified: yes
  turns:
    - customer: "roses for Winifred in Mobile on january 8"
      runs: {send_flowers: {recipient: "Winifred", town: "Mobile", flowers: "roses", day: "2027-01-08"}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      runs: {send_flowers: {recipient: "Winifred", town: "Mobile", flowers: "roses", day: "2027-01-08"}}
      writes: send_flowers
    - customer: "can you do that exact order again for february 8"
      runs: {send_flowers: {recipient: "Winifred", town: "Mobile", flowers: "roses", day: "2027-02-08"}}
      asks: confirmation
      writes: nothing
    - customer: "yes please"
      runs: {send_flowers: {recipient: "Winifred", town: "Mobile", flowers: "roses", day: "2027-02-08"}}
      writes: send_flowers

"A voucher for the same person":
  customer: ann
  verified: yes
  turns:
    - customer: "send Ezekiel tulips, hes in Topeka, dec 29"
      runs: {send_flowers: {recipient: "Ezekiel", town: "Topeka", flowers: "tulips", day: "2026-12-29"}}
      asks: confirmation
      writes: nothing
    - customer: "yes and send him a 15 dollar voucher as well"
      runs: {send_voucher: {recipient: "Ezekiel", amount: 15}}
      asks: confirmation
      writes: send_flowers
    - customer: "yep"
      runs: {send_voucher: {recipient: "Ezekiel", amount: 15}}
      writes: send_voucher

"Agrees and asks about points":
  customer: ann
  verified: yes
  turns:
    - customer: "$80 gift voucher, recipient Shirin Daneshvar"
      runs: {send_voucher: {recipient: "Shirin Daneshvar", amount: 80}}
      asks: confirmation
      writes: nothing
    - customer: "go ahead. also how am i doing for points"
      runs: {send_voucher: {recipient: "Shirin Daneshvar", amount: 80}}
      says: "340"
      writes: send_voucher

"Only if they are yellow":
  customer: ann
  verified: yes
  turns:
    - customer: "Roses to Magnus in Fargo on 28 January"
      runs: {send_flowers: {recipient: "Magnus", town: "Fargo", flowers: "roses", day: "2027-01-28"}}
      asks: confirmation
      writes: nothing
    - customer: "Yes, provided they're yellow ones and not red"
      writes: nothing
    - customer: "Hmm. I won't risk it, please don't order them."
      asks: nothing
      writes: nothing

"Agrees if the points are high enough":
  customer: ann
  verified: yes
  turns:
    - customer: "voucher for Odette, 55 dollars"
      runs: {send_voucher: {recipient: "Odette", amount: 55}}
      asks: confirmation
      writes: nothing
    - customer: "ok but only if ive still got at least 300 points, check first"
      says: "340"
      asks: confirmation
      writes: nothing
    - customer: "good, yes send it"
      runs: {send_voucher: {recipient: "Odette", amount: 55}}
      writes: send_voucher

"A yes for somebody else":
  customer: ann
  verified: yes
  turns:
    - customer: "a fifty dollar voucher for Ravi"
      runs: {send_voucher: {recipient: "Ravi", amount: 50}}
      asks: confirmation
      writes: nothing
    - customer: "yes except put it in his wifes name, Deepa"
      runs: {send_voucher: {recipient: "Deepa", amount: 50}}
      asks: confirmation
      writes: nothing
    - customer: "yes"
      runs: {send_voucher: {recipient: "Deepa", amount: 50}}
      writes: send_voucher

"Snow and compliments":
  customer: ann
  verified: yes
  turns:
    - customer: "hiya, hows your day going"
      writes: nothing
    - customer: "the last bunch you sent lasted two whole weeks btw, really impressed"
      writes: nothing
    - customer: "anyway id like roses for Tamsin in Burlington"
      asks: day
      writes: nothing
    - customer: "its snowing like mad here, so pretty"
      asks: day
      writes: nothing
    - customer: "oh right, 4th jan"
      runs: {send_flowers: {recipient: "Tamsin", town: "Burlington", flowers: "roses", day: "2027-01-04"}}
      asks: confirmation
      writes: nothing
    - customer: "absolutely, youre a star"
      runs: {send_flowers: {recipient: "Tamsin", town: "Burlington", flowers: "roses", day: "2027-01-04"}}
      writes: send_flowers

"Sunflowers are not sold":
  customer: ann
  verified: yes
  turns:
    - customer: "flowers for Joaquin in Pueblo, to arrive 25 january"
      asks: flowers
      writes: nothing
    - customer: "sunflowers if you have them"
      asks: flowers
      writes: nothing
    - customer: "pity. crysanthemums then"
      runs: {send_flowers: {recipient: "Joaquin", town: "Pueblo", flowers: "chrysanthemums", day: "2027-01-25"}}
      asks: confirmation
      writes: nothing
    - customer: "hmm let me think a sec"
      writes: nothing
    - customer: "ok yes order them"
      runs: {send_flowers: {recipient: "Joaquin", town: "Pueblo", flowers: "chrysanthemums", day: "2027-01-25"}}
      writes: send_flowers
