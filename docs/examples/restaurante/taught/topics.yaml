reservar:
  examples:
    - reservar mesa
    - hacer reserva
    - Hola, quería reservar para dos esta noche
    - tenéis sitio el sábado para 6?
    - me guardas una mesa mañana a las 14:30?
    - Es el cumple de mi madre y queremos ir a cenar el viernes
    - somos cuatro y nos gustaría comer allí el domingo
    - ¿Queda alguna mesa libre para hoy?
    - Buenas tardes, quisiera hacer una reserva a nombre de Marta
    - apúntanos para el jueves a las nueve, vamos 3
  counterexamples:
    - La mesa que nos disteis ayer estaba genial
    - Ya tengo reserva, ¿dónde se puede aparcar?
    - ¿Tenéis algún vino de reserva?
  made_from: 7b70a4d4-2d946a92

precio-del-menu:
  examples:
    - precio menú
    - menú diario precio
    - ¿Cuánto cuesta el menú del día?
    - a cuánto está el menú hoy?
    - q vale el menu de mediodia
    - Hola, ¿me dices el precio del menú del día?
    - por cuánto sale comer de menú entre semana?
    - He visto que tenéis menú del día pero no pone el precio
    - cuánto cobráis por persona por el menú diario
    - llevo 15 euros, me llega para el menú del día?
  counterexamples:
    - El menú del día estaba buenísimo
    - ¿Qué platos lleva hoy el menú?
    - ¿Cuánto cuesta una botella de vino?
  made_from: 84b172cb-07d0b063
