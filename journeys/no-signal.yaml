title: Fix my signal
when: The customer's phone has no signal or cannot connect to the network
examples:
  - I have no signal
  - my phone says No Service
  - zero bars since this morning
  - it only shows SOS
  - I can't make or receive calls
  - my phone won't connect to the network
  - reception has completely gone
  - I keep losing signal
  - emergency calls only, what's going on
  - is the network down, nothing is getting through
steps:
  - step: airplane-mode
    ask: Have them turn airplane mode on and off, and ask whether the signal is back
    reply: >-
      Let's get you connected. Turn airplane mode on, wait 10 seconds, and turn it off again.
      Is the signal back?
    branches:
      - when: It works now
        examples: [yes, that fixed it, the bars are back, I have signal again]
        next: fixed
      - when: Still no signal
        examples: [no, nothing changed, that didn't help, I already tried that]
        next: reseat-sim

  - step: reseat-sim
    ask: Have them restart the phone with the SIM taken out and put back, and ask again
    reply: >-
      Next, switch the phone off, take the SIM out and put it back in, then switch it on. With an
      eSIM, just restart. Do you have signal now?
    branches:
      - when: It works now
        examples: [yes, that fixed it, the bars are back, I have signal again]
        next: fixed
      - when: Still no signal
        examples: [no, nothing changed, that didn't help, I already tried that]
        next: offer-staff

  - step: offer-staff
    ask: Say that it may be an outage or a faulty SIM, and offer a person
    reply: >-
      Thanks for trying. It could be an outage or a faulty SIM.
      {% if line_count > 1 %}If another of your lines works in the same spot, it's probably the SIM.{% endif %}
      Shall I ask our team to look into it?
    branches:
      - when: Yes, ask the team
        examples: [yes, please do, go ahead]
        next: staff
      - when: No, thanks
        examples: [no, I'll go to a shop, I'll wait and see]
        next: shop

  - step: staff
    finish: Say that staff can see what has been tried
    reply: They'll see what we've tried, so you won't need to repeat it.
    handover: true

  - step: shop
    finish: Point to the network status page and the shops
    reply: >-
      Okay. Network status in the Larkline app shows outages near you, and any shop will test your
      SIM and replace it free.

  - step: fixed
    finish: Be glad that it works
    reply: Great, I'm glad you're connected again.
