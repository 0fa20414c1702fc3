fines-and-tolls.md > Traffic and parking offences:
  questions:
    - speeding ticket
    - parking fine
    - think I got flashed on the A1
    - will you give my name to the cops if I was caught going too fast
    - jumped a red light camera in your car, who will I hear from
    - what happens if a PCN gets sent to you
    - overstayed in a Tesco car park with the hire car
    - you took money off my Visa for a ticket
    - what's this £38 charge
    - do you add admin on top of a fine
    - got two tickets, is that two lots of fees
    - the council cancelled my ticket, do I get your fee back
    - won my challenge against the PCN
  made_from: 60e24186-cf052824

fines-and-tolls.md > Tolls and charging zones:
  questions:
    - Dart Charge
    - ULEZ compliant
    - is the M6 Toll covered
    - can I use the automatic lane at the barrier
    - is there a transponder in the windscreen
    - went over the Dartford Crossing, do you sort that or me
    - who do I pay for the Mersey Gateway
    - driving into Westminster on Tuesday, is the daily charge included
    - do I pay TfL myself
    - is the C charge part of the hire price
    - will I get charged for Birmingham's CAZ
    - are your cars green enough for Bristol city centre
    - is the diesel van ok for London's pollution zone
  made_from: 10c90401-798aafb9
