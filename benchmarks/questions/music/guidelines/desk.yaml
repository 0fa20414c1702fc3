my-balance:
  title: Check my balance
  when: The customer asks what they owe on their own account
  examples:
  - how much do I owe
  - what is my balance
  - have I paid this term's invoice
  - show my latest invoice
  - did you receive my payment
  - is anything outstanding on our account
  counterexamples:
  - how much are lessons
  reply: Your balance, invoices and payments are under Billing on Stave.
my-timetable:
  title: See my next lesson
  when: The customer asks when, where or with whom their own lesson is
  examples:
  - when is my next lesson
  - what time is my daughter's piano
  - which room are we in
  - show my timetable
  - who is teaching my son this week
  - do I have a lesson today
  counterexamples:
  - when does term start
  reply: Open Timetable on Stave to see the time, room and tutor for each lesson.
my-result:
  title: Get my exam result
  when: The customer asks for their own or their child's examination result
  examples:
  - is my result out
  - did my son pass
  - what mark did I get
  - show my exam result
  - I'd like my daughter's Grade 3 marks
  - check whether our results are in
  counterexamples:
  - what mark is needed for a distinction
  reply: Choose the pupil on Stave and open Examinations. The mark appears there as soon as we receive it.
waiting-list:
  title: Check my waiting list place
  when: The customer asks about their own position on a waiting list
  examples:
  - where am I on the waiting list
  - has a slot come up for us
  - how much longer will we be waiting
  - is my son still on the list
  - any news on our application
  - check my place in the queue
  reply: Your position and any offer are under Applications on Stave.
change-tutor:
  title: Ask for a different tutor
  when: The customer wants to change to another tutor
  examples:
  - I want to change tutor
  - can my child have a different teacher
  - please reassign us to someone else
  - my teacher isn't a good fit
  - request a new tutor
  - we'd like to switch violin teachers
  reply: Send a Tutor Change request on Stave. The Registry will treat it in confidence and offer an alternative.
move-slot:
  title: Change my weekly slot
  when: The customer wants their regular lesson moved to another day or time
  examples:
  - change my regular lesson time
  - we need a different day each week
  - move my Reserved Slot
  - can we have a later slot from now on
  - Tuesdays no longer work for us
  - switch my weekly lesson to Saturday
  reply: Choose Request new slot under Timetable on Stave, and the Registry will offer what is free.
complaint:
  title: Make a complaint
  when: The customer wants to complain about the School's service
  examples:
  - I want to make a complaint
  - reception was rude to me
  - I am unhappy with the school
  - I'd like to speak to the Principal about poor service
  - raise a formal complaint
  - nobody answers my messages and it's unacceptable
  reply: We are sorry. Write to the Principal through Messages on Stave and you will have a reply within five working days.
