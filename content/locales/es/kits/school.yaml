title: ¿Dónde está la campana?
tagline: Un misterio con palabras fáciles.
story: |
  Es lunes por la mañana. Son las nueve, pero el colegio está en silencio. ¡La campana no está! Sin campana no hay clases... y no hay comida.

  Alguien tiene la campana. Solo es una broma, pero tenemos hambre. Esa persona está en el colegio, con una cosa en la mano.

  Vosotros sois los detectives. ¿Quién es? ¿Dónde está? ¿Y con qué? ¡Preguntad a vuestros amigos y encontrad la campana!
credit: Juego casero no oficial. Prohibida su venta.
words: {suspect: Persona, suspects: Personas, room: Lugar, rooms: Lugares, envelope: Sobre secreto, suggestion: "Creo que {suspect} está {room} {weapon}."}
cards:
  teacher: {name: Profesora, phrase: la profesora, blurb: Tiene muchos libros.}
  cook: {name: Cocinero, phrase: el cocinero, blurb: Su sopa está muy rica.}
  boy: {name: Chico, phrase: el chico, blurb: Siempre llega tarde.}
  girl: {name: Chica, phrase: la chica, blurb: Corre muy rápido.}
  doctor: {name: Médica, phrase: la médica, blurb: Come una manzana todos los días.}
  gardener: {name: Jardinero, phrase: el jardinero, blurb: Habla con las flores.}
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
