# See the English file.
first: "nombre de pila, primer nombre"
last: "apellido, apellidos, primer apellido, apellido paterno"
preferred: "nombre preferido, apodo"
whole: "nombre completo, nombre y apellidos, nombre y apellido, nombres y apellidos, apellidos y nombre, apellidos y
  nombres, apellido y nombre, apellidos nombre"
name: "nombre, nombres"
person: "alumno, alumna, alumnos, alumnas, alumnado, estudiante, estudiantes, niño, niña, niños, niñas, hijo, hija,
  peque, invitado, invitada, invitados, invitadas, asistente, asistentes, participantes, jugador, jugadores, persona,
  amigo, amigos, quién"
other_person: "padre, madre, padres, mamá, papá, tutora, apoderado, adulto, profesor, profesora, maestro, maestra,
  docente, emergencia, acompañante, comprador, segundo, materno, usuario"
filler: "el, los, las, del, y, o, para, tu, su, mi, mis, cuál, es, años, º, primaria, eso"
details: "correo, teléfono, móvil, celular, dirección, domicilio, calle, ciudad, localidad, país, fecha, marca
  temporal, hora, nacimiento, edad, sexo, género, dni, nie, nia, curp, número, nº, curso, clase, grado, unidad, colegio,
  centro, equipo, grupo, mesa, alergia, alergias, dieta, menú, notas, nota, comentarios, observaciones, regalo, asunto,
  enviado, lugar, cuándo, dónde, pd"
answer: "estado, respuesta, asistencia, asiste, asistirá, asistirás, viene, vienes, vendrá, confirmación, confirmado,
  confirma"
accepted: "sí, verdadero, quizás, quizá, tal vez, pendiente, confirmado, confirmada, aceptado, asiste, asistirá,
  viene, pagado"
refused: "falso, lo siento"
declined: "rechazado, rechazada, declinado, cancelado, cancelada, ausente, ausentes, baja, no asiste, no asisten, no
  asistirá, no asistiré, no viene, no vienen, no vendrá, no va, no puede, no pueden, no puedo, no podrá, no podemos"
unanswered: "sin respuesta, no ha respondido, no sabe, no sé, no contesta"
streets: "calle, avenida, plaza, paseo, camino"
private: "pescado, marisco, fresas, cerdo, alergia, alergias, alérgico, alérgica, intolerante, celíaco, celíaca,
  frutos secos, cacahuetes, huevo, leche, lactosa, vegetariano, vegetariana, vegano, asma, sin, ninguna, ninguno,
  hombre, mujer, años, tel"
titles: "aula, lista, listado, relación, invitados, invitadas, alumnos, alumnas, alumnado, estudiantes, niños, niñas,
  nombres, asistentes, confirmados, participantes, jugadores, sospechosos, personajes, clase, curso, equipo, grupo,
  mesa, chicos, chicas, adultos, amigos, página"
occasions: "cumpleaños, cumple, fiesta, boda, cena, colegio, ceip, ies, primaria, trimestre, impreso, lunes, martes,
  miércoles, jueves, viernes, sábado"
things: "lugares, sitios, habitaciones, escondites, salas, objetos, armas, lista"
place: "lugar, sitio, habitación, escondite, sala, dónde, objeto, arma"
chat: "hola, buenas, buenos días, gracias, besos, saludos, todos, nosotros, yo, somos, es, son, va, van, vienen,
  vendrá, vendrán, también, con, enviado"
names_too: "Son, Van"
weekdays: "mié, jue, vie, sáb"
greetings: "hola, buenas"
farewells: "saludos, un saludo, un cordial saludo, atentamente, un abrazo, besos, un beso, gracias, muchas gracias"
not_people: "media, promedio, nota media, puntos posibles, estudiante de prueba, desconocido, tú"
totals: "suma, totales"
joiners: "y, e"
particles: "de, del, la, los, las, y, i, da, di, dos"
suffixes: "hijo"
prepositions: "debajo, bajo, detrás, dentro, encima, sobre, junto, al lado, cerca, en, entre, tras"
recipients: "para, cco"
first_names: "Adrián Adriana Aitana Alba Alberto Alejandra Alejandro Álvaro Ana Andrea Andrés Ángel Antonio Beatriz
  Blanca Bruno Camila Candela Carla Carlos Carlota Carmen Claudia Cristina Daniela Diego Elena Fernando Francisco Gael
  Gonzalo Guillermo Héctor Iker Iñaki Irene Isabel Iván Izan Jaime Javi Javier Jesús Jimena Jorge José Juan Julia Leire
  Lucía Luis Manuel Marcos María Marina Mario Marta Martina Mateo Miguel Natalia Nerea Noa Nuria Pablo Paco Paula Pedro
  Pepe Pilar Rafael Raúl Rocío Rodrigo Rubén Santiago Sara Sebastián Sergio Sofía Teresa Valentina Valeria Vega Ximena"
