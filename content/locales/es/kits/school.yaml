title: ¿Dónde está la campana?
tagline: Un misterio con palabras fáciles.
story: |
  Es lunes por la mañana. Son las nueve, pero el colegio está en silencio. ¡La campana no está! Sin campana no hay clases... y no hay comida.

  Alguien tiene la campana. Solo es una broma, pero tenemos hambre. Esa persona está en el colegio, con una cosa en la mano.

  Vosotros sois los detectives. ¿Quién es? ¿Dónde está? ¿Y con qué? ¡Preguntad a vuestros amigos y encontrad la campana!
missing: la campana del colegio
ending: "¡Tolón, tolón! La campana está aquí. Son las dos y la comida está lista. ¡Gracias, detectives!"
credit: Juego casero no oficial. Prohibida su venta.
words: {suspect: Persona, suspects: Personas, room: Lugar, rooms: Lugares, envelope: Sobre secreto, suggestion: "Creo que {suspect} está {room} {weapon}."}
cards:
  teacher:
    name: Profesora
    phrase: la profesora
    blurb: Tiene muchos libros.
    traits: [tiene un gato, canta mucho]
    alibi: Siempre estoy con mis alumnos.
    secret: No me gustan los deberes.
    costume: Gafas y un bolígrafo rojo.
  cook:
    name: Cocinero
    phrase: el cocinero
    blurb: Su sopa está muy rica.
    traits: [canta mucho, come chocolate]
    alibi: Tengo que lavar doscientas patatas.
    secret: No me gusta la sopa.
    costume: Un gorro blanco y una cuchara grande.
  boy:
    name: Chico
    phrase: el chico
    blurb: Se sabe todos los planetas.
    traits: [tiene una bici, come chocolate]
    alibi: Estoy en el autobús. Es muy lento.
    secret: Me encantan los lunes.
    costume: Una gorra y una mochila grande.
  girl:
    name: Chica
    phrase: la chica
    blurb: Corre muy rápido.
    traits: [tiene una bici, tiene un gato]
    alibi: Corro con mis amigos todas las mañanas.
    secret: Hay una rana en mi mochila.
    costume: Zapatillas de deporte y una medalla.
  doctor:
    name: Médica
    phrase: la médica
    blurb: Come una manzana todos los días.
    traits: [tiene un gato, come chocolate]
    alibi: Me esperan diez niños.
    secret: Mi manzana es de chocolate.
    costume: Una bata blanca y una manzana.
  gardener:
    name: Jardinero
    phrase: el jardinero
    blurb: Habla con las flores.
    traits: [tiene una bici, canta mucho]
    alibi: Tengo las manos llenas de flores.
    secret: Me dan miedo los caracoles.
    costume: Botas verdes y un sombrero de paja.
  book: {name: Libro, phrase: con el libro, blurb: Tiene cien páginas.}
  pencil: {name: Lápiz, phrase: con el lápiz, blurb: Escribe y dibuja.}
  ruler: {name: Regla, phrase: con la regla, blurb: Es larga y recta.}
  schoolbag: {name: Mochila, phrase: con la mochila, blurb: Hoy pesa mucho.}
  scissors: {name: Tijeras, phrase: con las tijeras, blurb: Cortan papel.}
  football: {name: Pelota, phrase: con la pelota, blurb: No le gustan las ventanas.}
  eraser: {name: Goma, phrase: con la goma, blurb: "¡Adiós, errores!"}
  chair: {name: Silla, phrase: con la silla, blurb: "Tiene cuatro patas, pero no anda."}
  classroom: {name: Clase, phrase: en la clase, blurb: "¡Sentaos, por favor!"}
  library: {name: Biblioteca, phrase: en la biblioteca, blurb: Aquí leemos. ¡Silencio!}
  canteen: {name: Comedor, phrase: en el comedor, blurb: Aquí comemos a las dos.}
  gym: {name: Gimnasio, phrase: en el gimnasio, blurb: "Uno, dos, tres, ¡salta!"}
  playground: {name: Patio, phrase: en el patio, blurb: Aquí jugamos con los amigos.}
  garden: {name: Jardín, phrase: en el jardín, blurb: Hay árboles y flores.}
  music-room: {name: Aula de música, phrase: en el aula de música, blurb: "Aquí cantamos. ¡La, la, la!"}
  science-lab: {name: Laboratorio, phrase: en el laboratorio, blurb: "¡No tocar, por favor!"}
  swimming-pool: {name: Piscina, phrase: en la piscina, blurb: ¡El agua está fría!}
