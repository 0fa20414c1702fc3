my-appointments:
  title: See my appointments
  when: The patient asks when their appointments are
  examples:
    - when is my next appointment
    - what have I got booked
    - remind me what time I'm due in
    - do I have anything coming up
    - show my appointments
    - what does the diary say for me
    - am I still down for anything
    - I forgot which day I'm seeing the doctor
  counterexamples: [something came up]
  use: [list_appointments]
  reply: |
    You have {{ list_appointments.appointments | length | plural('appointment') }}.
    {% for one in list_appointments.appointments %}
    - {{ one.service }}, {{ one.day | date }} at {{ one.at | time }}
    {%- endfor %}

move:
  title: Move an appointment
  when: The patient wants to move an appointment to another day or time
  examples:
    - I need to reschedule
    - can I change my appointment to another day
    - move my check-up to Friday
    - could we make my appointment later
    - push my booking back a week
    - something came up, I need a different time
    - bring my blood test forward
    - I can't make that day, can we swap it
  use: [move_appointment]
  reply: See you then.

cancel:
  title: Cancel an appointment
  when: The patient wants to cancel an appointment
  examples:
    - cancel my appointment
    - I don't need my appointment any more
    - please remove my booking
    - call off my check-up
    - I won't be coming to my appointment
  use: [cancel_appointment]
  reply: Thank you for letting us know.

emergency:
  title: An emergency
  when: The patient describes a medical emergency
  examples:
    - I have chest pain
    - my child can't breathe
    - he has collapsed and won't wake up
    - the bleeding won't stop
    - I think she is having a stroke
  importance: high
  overrides: [booking]
  exact: yes
  reply: If this is an emergency, **call 999 now**. Please don't wait for an appointment.
