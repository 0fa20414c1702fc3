fuel-policy.md > Full to Full:
  questions:
    - refuelling charge
    - petrol rules
    - do I have to top it up before I drop it off
    - how much petrol is in it when I get it
    - no time to stop at a garage, what will you bill me
    - bringing it back half empty
    - what's your price a litre for diesel
    - why's there £15 on top of the petrol
    - should I hang on to the slip from Shell
    - filled up 30 miles away, is that ok
    - how near to you do I need to fill up
    - how do I prove I brimmed it
    - needle's on three quarters and I'm nearly at the drop off
  made_from: 2fffcb69-9f5e1f69

fuel-policy.md > Fuel Purchase Option:
  questions:
    - prepaid petrol
    - return empty
    - can I pay for the diesel up front
    - early flight, any way to skip the petrol station
    - I bought the tank in advance, do I need to top up
    - can I bring it back on fumes if I pay first
    - paid ahead for petrol and only used half, money back?
    - when do I buy the upfront tank
    - do you refund what's left in a prepaid tank
    - what's the FPO they offered at the desk
    - I'd rather not faff about refilling at the end
    - can I settle the petrol when I pick up the keys
  made_from: 2f0790db-c7e224cd

fuel-policy.md > Misfuelling:
  questions:
    - wrong fuel
    - petrol or diesel
    - I've put unleaded in a diesel
    - how do I know what this car takes
    - at the pump and not sure if it's green or black nozzle
    - used the wrong pump, can I still drive it
    - only a few litres of the wrong stuff went in, ok to turn it on?
    - how much to get it pumped out
    - filled it with diesel by mistake, what do I do
    - where does it say what to fill it with
    - what's the bill for mixing up the fuel
    - does the keyring say if it's unleaded
  made_from: 7803d57f-93129c8a
