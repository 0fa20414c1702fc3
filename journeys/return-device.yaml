title: Return a device
when: The customer wants to return a phone, router or accessory that they bought
examples:
  - I want to send my phone back
  - start a return
  - can you arrange a return for me
  - I'd like to return the router I bought
  - I changed my mind about the new phone and want a refund
  - can I give this device back
  - give me a return number
  - this handset isn't for me, take it back
  - I have to return my order
  - help me return a phone
  - I bought the wrong model and want to return it
  - I don't like the phone, can I get my money back
steps:
  - step: policy
    say: Give the returns policy in one sentence
    reply: We give a full refund on anything returned undamaged and in its box within 30 days.

  - step: start
    run: start_return
    outcomes: {too_late: too-late, declined: kept}

  - step: done
    finish: Explain how to send it back and when the refund arrives
    reply: >-
      Write that number on the box, then post it with the free label we email you or hand it in at
      any shop. Your refund follows within 5 business days of it reaching us.

  - step: too-late
    finish: Explain that the time has passed, and point to the warranty
    reply: "{{ refusal }} If it's faulty, a shop can still repair or replace it under the warranty."

  - step: kept
    finish: Confirm that no return was started
    reply: No problem, I haven't started a return.
