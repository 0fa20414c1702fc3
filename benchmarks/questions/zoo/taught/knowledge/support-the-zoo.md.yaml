support-the-zoo.md > Adopt an animal:
  questions:
    - sponsor animal
    - adoption price
    - I'd like to sponsor a penguin for my niece
    - how much to adopt a red panda
    - does the sponsorship come with a stuffed animal
    - is there an email only option for adopting
    - what's the difference between the $50 and $90 one
    - ordered an adoption kit last week and it's not here
    - her birthday's in 3 weeks, will the cuddly toy and pack make it
    - do I get to meet the giraffe I sponsor
    - do adopters get in free
    - how long does sponsoring a lion last
    - do I get something to print saying I adopted
    - can my son pet the lemur we adopted
  made_from: 635357d0-70759e1e

support-the-zoo.md > Gift cards and donations:
  questions:
    - gift voucher
    - tax write-off
    - can I get a $75 zoo certificate for my sister
    - what's the most I can put on a gift card
    - found a zoo voucher from 4 years ago, still good?
    - can I spend my gift card at the cafe
    - the soda machine won't take my gift card
    - can I claim what I gave you on my IRS return
    - where does the money go if I donate
    - do you support conservation in South America or the Himalayas
    - my iguana got too big, will you take him
    - need to rehome my parrot
    - I've got loads of apples from my tree, would the animals like them
    - can I drop off veggies from my garden
    - what's the smallest voucher you sell
  made_from: f7922bcc-c5d31a4e

support-the-zoo.md > Volunteering:
  questions:
    - volunteer opportunities
    - teen program
    - I'm retired and would love to lend a hand at the zoo
    - how much time do I have to commit as a helper
    - can I volunteer for just a couple of months
    - do you run a criminal record check on volunteers
    - my 15 year old wants to help out over summer vacation
    - is 13 too young to volunteer
    - when's the deadline to apply for the high schooler program
    - it's March, can my daughter still sign up for Teen Crew
    - would I get to feed or hold the animals if I help out
    - what do unpaid helpers actually do
    - want to be a docent, what's required
    - my son's a sophomore and needs community service hours in July
  made_from: d85a5028-94edfb94
