title: Report my bike stolen
when: The customer reports that their own bike has been stolen
examples:
  - my bike was stolen
  - someone cut my lock and took my Metro
  - came out of work and the bike is gone
  - mark my bike as stolen
  - our garage was broken into and the Haul is missing
  - I need to file a theft claim for my bike
steps:
  - step: check
    ask: Ask whether they have Fern Shield
    reply: I'm sorry to hear that. Do you have Fern Shield on this bike?
    branches:
      - when: They have Fern Shield
        examples: ["yes", I pay for it monthly, I'm covered]
        next: claim
      - when: They do not have it
        examples: ["no", never signed up, I cancelled it]
        next: flag
  - step: claim
    finish: Tell them how to open the claim
    reply: File a police report within 48 hours, then tap Report stolen in the app and enter the report number to open your claim.
  - step: flag
    finish: Tell them to flag the bike and go to the police
    reply: Tap Report stolen in the app to flag the bike, and give the police the frame number shown there. Please do not try to recover it yourself.
