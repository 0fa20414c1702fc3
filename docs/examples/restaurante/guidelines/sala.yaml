reservar:
  title: Reservar mesa
  when: El cliente quiere reservar una mesa
  examples:
    - quiero reservar una mesa
    - me gustaría hacer una reserva
    - ¿tenéis mesa para dos esta noche?
    - ¿hay sitio para cenar el sábado?
    - resérvame una mesa para seis personas
    - queremos ir a comer mañana
  counterexamples: [quiero hablar con el restaurante]
  use: [reservar_mesa]
  reply: ¡Os esperamos!

precio-del-menu:
  title: El precio del menú
  when: El cliente pregunta cuánto cuesta el menú del día
  examples:
    - cuánto cuesta el menú
    - qué precio tiene el menú del día
    - ¿a cuánto sale comer ahí?
    - ¿es caro?
  reply: El menú del día cuesta {{ 14.5 | money }}, con postre y bebida.
