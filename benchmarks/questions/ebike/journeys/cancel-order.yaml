title: Cancel my order
when: The customer wants to cancel an order that has not been delivered
examples:
  - cancel my order
  - I ordered two by mistake, please stop one
  - changed my mind, don't send the bike
  - I'm tired of waiting and want out of my preorder
  - please void the purchase I made this morning
  - I no longer want the Haul I have on order
steps:
  - step: check
    ask: Ask whether the order has shipped
    reply: Have you had an email saying your order has shipped?
    branches:
      - when: It has shipped
        examples: ["yes", I have a tracking number, it's on its way]
        next: shipped
      - when: It has not shipped
        examples: ["no", not yet, it still says processing]
        next: waiting
  - step: shipped
    finish: Tell them to refuse delivery
    reply: Refuse the delivery and we will refund you when it gets back to us, less $125 return freight for a bike.
  - step: waiting
    finish: Point to the cancel button
    reply: Choose Cancel under Orders in your account for a full refund.
