# Se habla de vosotros a los equipos, y de tú a quien organiza.
parts: {host: Para quien organiza, stations: Pruebas, teams: Cuadernillos de equipo, party: Material de fiesta}
station: "Prueba {letter}: {place}"
cross-out: {one: Tachad 1 carta, other: "Tachad {count} cartas"}
leave-it: No escribáis en esta hoja y dejadla aquí para el siguiente equipo.
witness: Testigo {number}
team: Equipo {number}
detectives: Detectives
rules: Seguid vuestra ruta en orden. En cada parada, buscad la hoja que lleva el mismo símbolo, resolved la prueba y tachad en vuestra lista las cartas que descarta. Al final quedará una carta de cada tipo. ¡Esa es la solución!
route: Vuestra ruta
pad: Lista de detective
notes: Notas
accusation: El equipo {number} acusa…
ring: Rodead un dibujo de cada fila y entregad esta hoja.
fill-in: Escribid las cartas que quedan y entregad esta hoja.
badge: Detective
invitation:
  text: ¡Hay un misterio por resolver y te necesitamos! Ven y únete a nuestro equipo de detectives.
  when: Cuándo
  where: Dónde
  reply: Responde a
diploma:
  title: Diploma de detective
  awarded: otorgado a
  text: por su vista de lince, su ingenio y su gran trabajo en equipo en el caso «{title}»
  date: Fecha
  signed: El inspector jefe
set-up:
  title: Todo listo en 15 minutos
  gather: Prepara cinta adhesiva y, para cada equipo, un lápiz, papel y sus dos páginas grapadas. No enseñes a nadie las páginas siguientes.
  hide: Pon la hoja de cada prueba en su lugar, medio escondida pero a mano. Todos los equipos usan la misma. Si te falta alguna habitación, pega su cartel (está en el material de fiesta) en cualquier rincón.
  start: Lee el discurso inicial, reparte los cuadernillos y da la salida a todos los equipos a la vez. Si una prueba está ocupada, hay que esperar en la puerta.
  helpers: Lee el discurso y da la salida a todos los equipos a la vez, cada uno con un adulto que lo guíe. Si una prueba está ocupada, hay que esperar en la puerta.
  places: Qué esconder y dónde
  spot: Escondite
  teams: Los equipos y sus rutas
  model: "Calcula unos {minutes} minutos: {opening} para el inicio, {walk} para llegar a cada una de las {stations} pruebas, {task} para resolverla y {finale} para el desenlace. Son tiempos estimados con un modelo, no probados con niños. Este es el caso n.º {seed}: para volver a imprimirlo, usa las mismas opciones y el mismo número (la semilla o «seed»)."
host:
  secret: Solo para quien organiza
  opening: El discurso inicial
  welcome: ¡Acercaos, detectives! Tengo un caso para vosotros.
  story: Aquí ha pasado algo muy raro. Todos dicen que no han visto nada, pero uno de los sospechosos sabe más de lo que cuenta.
  mission: "Tenemos que responder a estas preguntas: {questions} Hay {count} pruebas escondidas a nuestro alrededor. La respuesta de cada una descarta algunas cartas: tachadlas en vuestra lista. Las que queden al final son la solución. El lugar donde se esconde una prueba no es ninguna pista."
  go: Cada equipo tiene su propia ruta y debe pasar por todas las pruebas. No os separéis, hablad en voz baja y dejad cada hoja como estaba. Cuando terminéis, traedme vuestra acusación. ¿Preparados? ¡Adelante!
  answers: Ayudas y respuestas
  hints: Da la ayuda al equipo que lleve dos minutos atascado. Si a un equipo le sobran o le faltan cartas al final, compara su lista con esta y mándalo de vuelta a la prueba que haya fallado.
  young-hints: Da la ayuda en cuanto un equipo se atasque. Si a un equipo le sobran o le faltan cartas al final, compara su lista con esta y acompáñalo a la prueba que haya fallado.
  hint: "Ayuda:"
  answer: "Respuesta:"
  cleared: "Hay que tachar:"
  cards: "{cards}."
  finale: El desenlace
  gather: Reúne a todos y recoge las acusaciones. Léelas en voz alta y desvela la solución poco a poco, dejando al culpable para el final.
  reveal: Detectives, habéis seguido todas las pistas y por fin la verdad sale a la luz…
  bravo: Ya tenemos la confesión y el caso queda cerrado. ¡Enhorabuena a todos! Acercaos a recoger vuestros diplomas.
guide:
  host: {heading: Guarda el secreto, text: "Tus páginas van al principio y contienen la solución. Apártalas antes de que los jugadores vean el montón."}
  stations: {heading: Esconde las pruebas, text: "Cada prueba es una hoja entera, sin nada que cortar. Tu primera página dice dónde va."}
  teams: {heading: Grapa los cuadernillos, text: "Cada equipo tiene dos páginas: su ruta, con la hoja de acusación, y su lista."}
  party: {heading: Recorta el material, text: "Corta de cruz a cruz. Envía pronto las invitaciones y sujeta con cinta un imperdible detrás de cada insignia."}
