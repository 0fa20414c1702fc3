priority-services.md > Who can register:
  questions:
    - psr eligibility
    - vulnerable list
    - im 78, can i go on your priority list
    - does it cost anything to be on the vulnerable list
    - my husband uses an oxygen machine at home
    - i do home dialysis and need the power on
    - i use a cpap at night, do i count
    - im in a wheelchair, do i qualify for extra help
    - i have ms, am i classed as vulnerable
    - expecting a baby in march, can i sign up for priority
    - weve got a toddler and a newborn
    - my youngest is 3, do we qualify
    - who counts as a priority customer
    - do oaps get put on a special list
  made_from: 3b1b3444-09c41997

priority-services.md > Support available:
  questions:
    - bigger font
    - braille bills
    - my eyesight is poor and i cant read the bill
    - im blind, can i get a spoken version of my bill
    - how do i know the man at the door is really from you
    - worried about bogus callers pretending to read the meter
    - can we set a secret word for home visits
    - can my daughter deal with my bills for me
    - i look after my dad who has dementia and need to handle his account
    - can my support worker speak to you for me
    - do you check boilers are safe for free
    - i own my house and get pension credit, can i get my gas appliances inspected
    - how often can i have the free gas check
    - what extra help do priority customers get
  made_from: dc4486d9-7ffff402
