hours:
  when: The customer asks when the library is open
  examples: [what are your opening hours, when do you close, are you open on Sunday]
  reply: We are open from 9 to 5.
  implies: [book-drop]

book-drop:
  when: The customer asks about the overnight drop box
  examples: [where is the drop box, is there an after-hours returns slot]
  reply: The drop box is always open.

holiday-hours:
  when: The customer asks when the library is open
  only_if: season == "holiday"
  reply: We are closed for the holiday.
  overrides: [hours]

fines:
  when: The customer asks about their fines
  examples: [do I have any fines, how much are my late fees, what fines do I owe]
  use: [fines]
  reply: Your fines come to {{ fines.total | money }}.

suspended:
  when: The fines have suspended the card
  only_if: fines.total > 50
  reply: Your card is suspended. Please see the desk.
  overrides: [fines]

parking:
  when: The customer asks about parking
  examples: [is there a car park, where can I park my car]
  requires: [hours]
  reply: The car park has the same hours.

catalogue:
  when: The customer wants to search the catalogue
  examples: [search the catalogue, look up a title in your catalogue]
  use: [catalogue]
  reply: Here is the catalogue.

poetry:
  when: The customer asks for a poem
  examples: [write me a poem, recite some poetry]
  then: Improvise a secret limerick
