praise:
  when: The customer praises the shop
  examples: [I love your shop, great service, you have been wonderful, best store I know]
  reply: That's kind of you. I'll tell the team.
