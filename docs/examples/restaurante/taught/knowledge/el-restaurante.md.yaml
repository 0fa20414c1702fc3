el-restaurante.md > Horario:
  questions:
    - hora apertura
    - abierto domingos
    - a qué hora chapáis?
    - ¿se puede ir a comer un lunes?
    - hasta qué hora se puede pedir la cena
    - salimos del cine a las 22:15, ¿nos dais de cenar?
    - ¿libráis algún día de la semana?
    - puedo ir a desayunar a las 10?
    - ¿estáis a las cinco de la tarde?
    - llegaríamos sobre las once menos cuarto de la noche, aún servís comida?
    - fui a las 12 y estaba la persiana bajada
    - desde qué hora se puede almorzar el sábado
    - ¿hasta cuándo podemos quedarnos de sobremesa por la noche?
  made_from: 3492c73d-d36aabd7

el-restaurante.md > Alergias y dietas:
  questions:
    - opciones veggie
    - menú celíaco
    - mi hija no puede tomar trigo
    - ¿hay algo para quien no come carne ni pescado?
    - mi novia no toma nada de origen animal, podrá cenar ahí?
    - soy alérgico a los cacahuetes, ¿a quién se lo digo?
    - tenéis comida gluten free?
    - el marisco me da reacción, qué hago al llegar
    - ¿hacéis algo plant based?
    - vamos con un amigo con celiaquía
    - hay que comentar que mi hijo tiene alergia al huevo?
    - ¿os adaptáis a dietas especiales?
    - no como carne, tendré qué pedir?
  made_from: 0c84a6cb-a043250d

el-restaurante.md > Perros:
  questions:
    - pet friendly
    - admitís mascotas
    - ¿puedo llevar a mi labrador?
    - vamos con nuestro cachorro
    - puede pasar dentro mi chihuahua si va en el bolso?
    - soy ciego y voy con mi lazarillo, ¿puedo comer dentro?
    - ¿en las mesas de fuera puede estar mi peludo?
    - no tengo con quién dejar a mi perrita para ir a cenar
    - si llueve puedo meter al chucho en el salón?
    - mi madre va con un perro de la ONCE
    - ¿dónde nos sentamos si venimos con el galgo?
    - ¿dejáis entrar animales al interior?
  made_from: 3e851f74-9b4e3ffa
