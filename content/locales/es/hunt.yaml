# Se habla de vosotros a los equipos, y de tú a quien organiza.
parts: {host: Para quien organiza, stations: Pruebas, teams: Cuadernillos de equipo, party: Material de fiesta}
station: "Prueba {letter}: {place}"
cross-out: {one: Tachad 1 carta, other: "Tachad {count} cartas"}
leave-it: Dejad aquí esta hoja y no escribáis en ella.
witness: Testigo {number}
team: Equipo {number}
detectives: Detectives
rules: Resolved una prueba y decid a quien organiza qué cartas descarta. Ganaréis un testimonio y el camino a la siguiente. Tachad esas cartas aquí abajo. ¡Las que queden al final son la solución!
pad: Lista de detective
notes: Notas
drawing: Cuando sepáis quién fue, ¡dibujad aquí al culpable!
accusation: Acusamos a…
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
  title: Todo listo en {minutes} minutos
  gather: Prepara tijeras y cinta adhesiva. Da lápiz y papel a cada equipo. Recorta los testimonios, al final de tus páginas. Haz un montón por equipo, en orden, y llévalos encima.
  hide: Elige un cuarto o un rincón seguro para cada lugar y cuelga su cartel (de party.pdf, o hecho a mano). Pon cerca la hoja de la prueba, a poca altura y nunca dentro de un mueble.
  start: Lee el discurso, reparte los cuadernillos y quédate en tu puesto, salvo que vengan a buscarte. Quien acierte las cartas recibe su testimonio. Si una prueba está ocupada, se espera.
  helpers: Lee el discurso y reparte los cuadernillos. Cada equipo necesita un adulto que lo acompañe y le lea. Quien acierte las cartas recibe su testimonio. Si una prueba está ocupada, se espera.
  places: Qué esconder y dónde
  spot: Escondite
  teams: Los equipos y sus rutas
  model: "Calcula unos {minutes} minutos: {opening} para el inicio, {walk} de camino y {task} para resolver cada una de las {stations} pruebas, y {finale} para el desenlace. Son tiempos estimados con un modelo, no probados con niños. Este es el caso n.º {seed}: con las mismas opciones y el mismo número se repite. Para tener otro, pide un caso nuevo en el estudio o cambia el número."
  loot: Mete el botín en una caja y guárdala hasta el desenlace. Si hay pruebas de acción, prepáralas con la página que sigue al desenlace. Que ningún jugador vea tus páginas.
  secret: Si hay pruebas de acción, prepáralas con la página que sigue al desenlace. Que ningún jugador vea tus páginas.
  active: Prueba de acción
  in-front: Delante, en el suelo
  at-sign: Dentro, junto a su cartel
host:
  secret: Solo para quien organiza
  opening: El discurso inicial
  answers: Ayudas y respuestas
  hints: El equipo te dice qué cartas descarta la prueba. Si son estas, entrégale su siguiente testimonio. Si no, di solo «Todavía no», dale la ayuda y que vuelva a intentarlo.
  young-hints: El equipo te señala qué cartas descarta la prueba. Si son estas, léele su siguiente testimonio y entrégaselo. Si no, dale la ayuda y probad otra vez juntos.
  hint: "Ayuda:"
  answer: "Respuesta:"
  cleared: "Hay que tachar:"
  cards: "{cards}."
  finale: El desenlace
  accessories: Para las pruebas de acción
  evidence: Los testimonios
welcome: ¡Acercaos, detectives! Tengo un caso para vosotros.
guide:
  host: {heading: Guarda el secreto, text: "Tus páginas van al principio, con la solución y los testimonios para recortar. Apártalas antes de que los jugadores vean el montón."}
  stations: {heading: Esconde las pruebas, text: "Cada prueba es una hoja entera, sin nada que cortar. Tu primera página dice dónde va."}
  teams: {heading: Grapa los cuadernillos, text: "Cada equipo tiene su expediente y su propia copia de todo lo que se hace a lápiz."}
  party: {heading: Recorta el material, text: "Corta de cruz a cruz. Envía pronto las invitaciones y pega cada insignia con un rollito de cinta."}
own-copy: Escribid en la copia de vuestro cuadernillo y dejad aquí esta hoja.
report: ¿Resuelto? ¡Decid las cartas a quien organiza y ganad el testimonio!
wait: También hace falta la hoja de la prueba.
motive: ¿Un motivo? «{words:unstopped}».
places: "Los lugares:"
case-number: Caso n.º {number}
token: "{letter}: ¡déjame aquí!"
round: Ronda {number}
say-yes: Sí
say-no: "No"
go: ¡Las respuestas, en voz baja! La primera parada está en vuestro cuadernillo. ¿Preparados? ¡Adelante!
bravo: ¡Enhorabuena, detectives! Acercaos a recoger vuestros diplomas.
slip:
  verdicts:
    suspect: {one: "Es inocente. He aquí por qué:", other: "Son inocentes. He aquí por qué:"}
    weapon: {one: "El culpable no usó esto:", other: "El culpable no usó nada de esto:"}
    room: {one: "El culpable no estuvo aquí:", other: "El culpable no estuvo en estos sitios:"}
    further: {one: "Pista falsa:", other: "Pistas falsas:"}
  number: Equipo {team} · Testimonio {step} de {steps}
  last: ¡Esta era la última prueba! ¿Qué cartas quedan? Es hora de acusar.
speech:
  cast: Presenta uno a uno a los sospechosos de abajo, poniendo voces.
  mission: "{questions} Eso es lo que hay que averiguar. A nuestro alrededor hay {count} pruebas, cada una con su testigo. Cada prueba descarta unas cartas, que no tuvieron nada que ver. Venid a decirme cuáles. Si acertáis, os daré el testimonio que explica por qué."
  hiding-place: Con «dónde» me refiero al escondite.
  pictures: En él hay una imagen del siguiente lugar.
  riddles: Termina con un acertijo que lleva a la siguiente parada. El lugar de una prueba no demuestra nada.
  signs: "Hoy cada lugar tiene su cartel: id siempre al cartel."
finale:
  own-ending: Si el final que escribiste nombra otro escondite, pon allí la caja y lee tu final antes de la búsqueda.
  stand-in: También vale un dibujo, con unas golosinas que todos puedan comer.
  gather: Reúne a todos. Deja que cada equipo haga su acusación y luego lee despacio.
  secrets: Antes de nada, hay sospechosos que quieren quitarse un peso de encima.
  secret: "{who} reconoce: «{secret:unstopped}»."
  reveal: Esto es lo que dicen los testimonios.
  account:
    theft: El culpable usó {weapon}, y su escondite estaba {room}.
    murder: El crimen se cometió {room}, con {weapon}.
    deed: Todo ocurrió {room}, y el culpable usó {weapon}.
  traces: ¡Y hay rastros que lo demuestran!
  no-alibi: Habéis descartado a todos los sospechosos menos a uno.
  motive: ¿Recordáis su motivo? «{motive:unstopped}».
  false-alibi: "{who} pone una excusa: «{alibi:unstopped}». Pero nadie puede confirmarlo."
  confession: Lee esto poniendo la voz del personaje.
  last-secret: "Y ya que es hora de confesar: «{secret:unstopped}»."
  start-here: ¡Buscad junto al cartel «{place}»!
  searching: Si se atascan, di «frío» o «caliente». Cuando lo encuentren, sigue leyendo. Si se come, ojo con alergias y atragantamientos.
  keep: Antes del juego, mete {thing} en una caja y tenla contigo.
  hide: Cuando todos los equipos hayan vuelto y preparen su acusación, ve (o manda a un adulto) a esconder la caja en el suelo, junto al cartel «{place}».
  hide-in-front: Cuando todos los equipos hayan vuelto y preparen su acusación, ve a esconder la caja en el suelo, junto al cartel «{place}». Que nadie tenga que entrar, subir ni bajar.
  hide-safely: Nada de armarios, y lejos del calor, las herramientas y los productos químicos. Acompáñalos a buscar.
  start-in-front: "¡Buscad junto al cartel «{place}», sin entrar, subir ni bajar!"
  moved: ¡Pero el escondite ha cambiado!
  hide-at-sign: Cuando todos los equipos hayan vuelto y preparen su acusación, ve a esconder la caja dentro de casa, en el suelo, junto al cartel «{place}».
  start-at-sign: ¡Sin salir de casa, buscad junto al cartel «{place}»!
adult:
  safety:
    rules: "No hay nada en alto ni dentro de los muebles: no hace falta trepar ni revolver."
  welcome: Un momento de atención, por favor. Me temo que de aquí no sale nadie.
  go: Mantened el equipo unido y las teorías en secreto. La primera pista está en el expediente. Queda abierta la investigación.
  bravo: La investigación queda cerrada. Recoged vuestros diplomas; ya podéis abandonar el lugar.
  pad: Papeles del sumario
  badge: Brigada criminal
  invitation:
    text: Ha surgido un asunto delicado. Se ruega tu presencia y se da por hecha tu discreción.
  diploma:
    title: Diploma al mérito
    text: por su tenacidad, su lógica y su sana desconfianza hacia todo el mundo en el caso «{title}»
safety:
  title: Lo primero, la seguridad
  host: "Haz el recorrido antes que los jugadores y léeles las normas del discurso. En todas partes: despeja el suelo, cierra las ventanas y guarda lo que queme, corte o sea tóxico."
  rules: "Antes, las normas. Id andando, siempre con vuestro equipo, y salid de casa solo con un adulto. No trepéis: todo está a mano. No abráis nada y tocad solo nuestros papeles."
  in-front: Buscad delante, sin entrar, subir ni bajar.
  stay-down: Quedaos aquí, sin subir ni bajar.
  hands-off: Aquí, tocad solo nuestros papeles.
  search: Id andando, sin trepar y sin abrir nada.
  at-sign: "No vayáis al sitio de verdad: buscad su cartel dentro de casa."
