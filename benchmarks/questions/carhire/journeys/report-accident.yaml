title: Report an accident
when: The customer has had a collision or damaged the vehicle and is reporting it
examples:
- I've had an accident
- someone hit the hire car
- I need to report damage
- I crashed the car
- I scraped the door
- I've been in a collision
steps:
- step: check
  ask: Ask whether anyone is hurt
  reply: Is anyone hurt?
  branches:
  - when: Someone is hurt
    examples:
    - 'yes'
    - my passenger is bleeding
    next: injured
  - when: Nobody is hurt
    examples:
    - 'no'
    - we're all fine
    next: unhurt
- step: injured
  finish: Send them to 999
  reply: Call 999 now. Once everyone is safe, call us on 0808 157 0365.
- step: unhurt
  finish: Point to the form
  reply: Take photographs and any other driver's details, then submit the Incident Report Form within 24 hours.
