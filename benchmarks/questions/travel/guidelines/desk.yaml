find-booking:
  title: Look up my booking
  when: The customer wants to see the details or status of their own booking
  examples:
  - show my booking
  - what is my booking reference
  - what time does my train leave
  - is my trip confirmed
  - which seat am I in
  - I want to check my itinerary
  reply: Open My Trips to see your reference, times and seats.
refund-status:
  title: Track my refund or claim
  when: The customer asks where a refund or compensation they already requested has got to
  examples:
  - where is my refund
  - I still haven't had my money back
  - check the status of my delay claim
  - has my refund been processed
  - any update on my compensation
  - was my claim approved
  counterexamples:
  - are Saver fares refundable
  reply: Open the booking in My Trips and select Refunds and claims to see its progress.
service-status:
  title: Check my service
  when: The customer asks whether their own coach or train is running on time now
  examples:
  - is my train on time
  - where is my coach
  - my coach hasn't arrived
  - has my service been cancelled
  - how late is the 14:10 running
  - when will my train get in
  reply: Enter your booking reference at wrenlark.example/live to see where your service is now.
voucher-balance:
  title: Check my voucher balance
  when: The customer asks how much is left on their voucher or when it expires
  examples:
  - what is my voucher balance
  - how much credit do I have
  - when does my voucher expire
  - is my voucher still valid
  - check my voucher code
  - have I used all of my travel credit
  counterexamples:
  - do you accept vouchers online
  reply: Your vouchers, with their balances and expiry dates, are under Wallet in your account.
book-assistance:
  title: Book assistance for my trip
  when: The customer wants assistance arranged for a particular journey
  examples:
  - book assistance for my trip
  - I need the ramp on Monday
  - please reserve the wheelchair space
  - arrange for someone to meet my mother at the station
  - add boarding help to my booking
  - I want to request passenger assistance
  counterexamples:
  - are your coaches wheelchair accessible
  reply: Send your booking reference and the help you need to assist@wrenlark.example at least 24 hours ahead, and we will confirm it.
complaint:
  title: Make a complaint
  when: The customer wants to complain about staff or a journey
  examples:
  - I want to complain
  - the driver was rude
  - the train was filthy
  - I'd like to raise a formal complaint
  - your service was appalling
  - put me through to a manager
  reply: We are sorry. Send your reference and what happened to care@wrenlark.example and we will investigate.
emergency:
  title: Emergency on board
  when: Someone is ill or unsafe on a service or at a station now
  examples:
  - a passenger has collapsed
  - I feel unsafe on this train
  - there is a fight on the coach
  - someone is threatening me
  - there's smoke in the carriage
  - we need medical help on board
  reply: Call 999 and tell the driver or conductor at once. On a train, use the alarm by the doors.
