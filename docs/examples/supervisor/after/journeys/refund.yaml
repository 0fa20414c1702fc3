title: Get a refund
when: The customer wants their money back for an order
examples: [I want a refund, refund order A1000, can I get my money back, please reimburse me]
steps:
  - step: order
    ask: Ask which order
    collect: order
    reply: What is the order number?

  - step: refund
    run: refund_order
