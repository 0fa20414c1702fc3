lost-or-stolen.md > What to do first:
  questions:
    - phone stolen
    - remote wipe
    - I got pickpocketed, what should I do
    - left my iPhone in a cab and it's gone
    - how do I stop a thief getting at my photos
    - should I call the cops about my snatched phone
    - what are the steps when your cell goes missing
    - can I erase my Android from a distance
    - where can I freeze my SIM after a mugging
    - can't find my Pixel anywhere since last night
    - my bag was taken with my handset in it
    - how do I lock a phone I don't have anymore
  made_from: 19c4ac63-788854a4

lost-or-stolen.md > Charges after a theft:
  questions:
    - thief charges
    - fraudulent usage
    - will I pay for calls the thief makes
    - am I on the hook once the SIM's been barred
    - worried whoever took it will run up my bill
    - does blocking stop me being billed for their data
    - someone might be ringing abroad on my stolen cell, who pays
    - I froze my line, can they still cost me money
    - from when am I no longer liable for usage
    - do texts sent after I reported it count against me
    - what if the mugger streams videos on my plan
    - will usage after the block show on my bill
  made_from: 4aff8cc4-72517ef9

lost-or-stolen.md > If you find the phone again:
  questions:
    - unblock SIM
    - found phone
    - it turned up in the car, how do I get my line back
    - can a block be undone
    - someone handed my cell in after I barred it
    - how long until it works again after unblocking
    - what do I bring to the store to lift the block
    - can I reactivate my SIM over the phone
    - reported it missing but it was under the couch
    - police recovered my iPhone and it has no service
    - is freezing my SIM permanent
    - got my handset back and want to use the same SIM
  made_from: e9560d01-2ff0031d
