# Se habla de tú a cada jugador, y de vosotros a la mesa. Ningún artículo toca las palabras propias de un juego:
# se escribe «carta de {weapon:lower}», que vale para cualquier género.
title: Reglamento
cover:
  starts: "{title}, página {page}"
  players: {one: "{range} jugador", other: "{range} jugadores"}
  minutes: "{range} minutos"
  range: "De {least} a {most}"
story:
  title: La historia
  mission: "Este es un caso para detectives. Registrad las habitaciones una a una, preguntad con astucia y tomad nota de todo. {questions} ¡A ver quién lo descubre primero!"
  questions: ¿Quién lo hizo? ¿Con qué? ¿Y dónde?
aim:
  title: Objetivo del juego
  hidden: "En el sobre hay {Number:lower} cartas escondidas."
  tell: "Revelan *quién* lo hizo, *con qué* y *dónde*."
  answer: "Cada una responde a una pregunta. *{questions}*"
  win: "Haz preguntas para averiguar dónde están todas las demás. ¡Gana el primero que acierte las {number} cartas escondidas!"
  rooms: "En estas reglas llamamos habitación a todo sitio que tenga su propia carta de {room:lower}."
box:
  title: Contenido
  board: "*1* tablero"
  signs: {one: "*{count}* cartel de puerta y hojas de equipo", other: "*{count}* carteles de puerta y hojas de equipo"}
  shared_signs: "Hojas de equipo (los carteles son comunes a todos los juegos)"
  cards: {one: "*{count}* carta de {kind:lower}", other: "*{count}* cartas de {kind:lower}"}
  tokens: "*{count}* fichas"
  pad: Hojas de detective y cartas de ayuda
  envelope: "*1* sobre"
  dice: {one: "Peones y *{count}* dado", other: "Peones y *{count}* dados"}
  dice_alone: {one: "*{count}* dado", other: "*{count}* dados"}
  bring: "También necesitaréis un lápiz cada uno."
  stand_ins: "Un dado corriente sirve igual que uno de papel."
  buttons: "Unos botones pueden hacer de peones."
setup:
  title: Preparación
  cards: {one: "{count} carta de {kind:lower}", other: "{count} cartas de {kind:lower}"}
  choose: "*Elegid {cards}* para jugar. Guardad las demás y tachadlas en todas las hojas de detective."
  choose_tokens: Guardad también sus fichas.
  pawns: "*Cada jugador elige un personaje* y pone su peón en una de las casillas de salida indicadas para vuestro número de jugadores. Echad a suertes quién ocupa la ROJA."
  suspect_pawns: "*Las fichas de personaje hacen de peones.* Ponedlas en las casillas de salida 1, 2, 3, etc., en el orden de la hoja de detective. Cada uno elige una de las que ocupan las casillas indicadas para vuestro número de jugadores. Las demás se quedan en el tablero."
  spare_suspects: Los personajes sin casilla de salida esperan junto al tablero.
  counters: En este tablero reducido, usad las fichas pequeñas en vez de esas.
  suspect_tokens: "*Cada uno pone la ficha de su personaje* en la habitación más cercana a su asiento; las de los personajes libres van en otras. Una ficha no es un peón: no avanza con el dado."
  weapons_apart: "*Poned cada ficha de {weapon:lower}* en una habitación distinta."
  weapons_anywhere: "*Poned las fichas de {weapon:lower}* en las habitaciones que queráis."
  signs: "*Colgad los carteles en las puertas* o dejadlos sobre la mesa. Jugad individualmente o por equipos: cada equipo cuenta como un jugador y anota sus sospechas en una hoja de equipo. Tened las fichas a mano."
  shared_signs: Los carteles son comunes a todos los juegos, así que fijaos en el número de vuestras cartas y fichas.
  envelope: "*Preparad el sobre.* Barajad boca abajo cada tipo de carta por separado. Sin que nadie mire, meted {one_of_each}."
  one_card: una carta de {kind:lower}
  envelope_on_board: Dejad el sobre en el centro del tablero.
  envelope_beside_board: Dejad el sobre junto al tablero.
  shuffle: "*Barajad juntas todas las demás cartas.*"
  face_down:
    one: "*Si solo sois dos,* poned {count} carta boca abajo en esta habitación: {places}."
    other: "*Si solo sois dos,* poned {count} cartas boca abajo, una en cada una de estas habitaciones: {places}."
  deal_all: Repartid todo lo que quede del mazo, boca abajo y en el sentido de las agujas del reloj, empezando por el primer jugador.
  uneven: "*Con {players} jugadores,* algunos reciben una carta más y juegan con ventaja. Para evitarlo, repartid a partes iguales y dejad boca arriba las que sobren, para que todos las marquen."
  deal_even: "Repartid boca abajo, en el sentido de las agujas del reloj, el mismo número de cartas a cada uno. Dejad boca arriba las que sobren: todos las marcan."
  pad: "*Cada uno toma una hoja de detective* y marca en secreto sus cartas: no pueden estar en el sobre. Escribid las iniciales de los demás encima de las columnas y doblad la hoja para que nadie la vea."
  long_pad: La lista ocupa {sheets} hojas, así que tomad una de cada.
  red_first: "*Empieza quien esté en la casilla de salida ROJA.* El turno pasa hacia la izquierda."
  any_first: "*Decidid quién empieza.* El turno pasa hacia la izquierda."
  key:
    first: Salida ROJA
    starts: Otras salidas
    envelope: Sobre
    face_down: Carta boca abajo (dos jugadores)
  table:
    players: Jugadores
    starts: Salidas
    hand: Cartas por jugador
    face_up: Boca arriba
turn:
  title: Tu turno, de un vistazo
move:
  title: Cómo moverse
  roll:
    one: "*Tira el dado* y avanza con tu peón por los pasillos tantas casillas como indique. No puedes saltarte el turno."
    other: "*Tira {count} dados* y avanza con tu peón por los pasillos tantas casillas como sumen. No puedes saltarte el turno."
  straight: "Puedes ir recto o girar, pero *nunca en diagonal,* y no puedes pisar dos veces la misma casilla en un turno."
  blocked: "No puedes caer en la casilla de otro peón ni saltarlo. En cambio, en una habitación caben todos los peones."
  doors: "Entra en las habitaciones y sal de ellas *por las puertas.* Cruzar una puerta cuenta como un paso. Al entrar en una habitación termina tu movimiento, aunque te sobren pasos."
  no_return: No puedes salir de una habitación y volver a ella en el mismo turno.
  passage: "*Pasadizos secretos.* Si tu habitación tiene uno (busca la escalera), puedes usarlo en vez de tirar. Anúncialo y pasa a la habitación del otro extremo: allí puedes plantear una sospecha."
  passage_after_roll: "*Pasadizos secretos.* Si tu habitación tiene uno (busca la escalera), puedes usarlo en vez de avanzar, incluso después de ver tu tirada. Anúncialo y pasa a la habitación del otro extremo: allí puedes plantear una sospecha."
  stay: "*Quedarse.* En vez de tirar, puedes quedarte en la habitación en la que estás. En ese caso, debes plantear una sospecha."
  caption: "Sacas un 5. Rodea el otro peón: con el quinto paso cruzas la puerta."
storeys:
  stairs: "*La escalera* une las dos plantas. Sus casillas son como las del pasillo: cada una cuenta como un paso, al subir o al bajar, y puedes pararte en ellas."
  passage: "*Pasadizos secretos.* Si tu habitación tiene uno (busca la cerradura), puedes usarlo en vez de tirar. Anúncialo y pasa a la habitación del otro extremo: allí puedes plantear una sospecha."
  passage_after_roll: "*Pasadizos secretos.* Si tu habitación tiene uno (busca la cerradura), puedes usarlo en vez de avanzar, incluso después de ver tu tirada. Anúncialo y pasa a la habitación del otro extremo: allí puedes plantear una sospecha."
choose:
  title: Elegir habitación
  text: "No hay dado ni peones. En tu turno, *elige la habitación que quieras,* aunque sea la misma que la última vez. Si los carteles están en puertas de verdad, ¡id todos allí!"
suggest:
  title: Las sospechas
  when: "En los pasillos no se plantean sospechas. *Al entrar en una habitación,* puedes plantear una: es una hipótesis a la que los demás deben responder. Nombra en voz alta {named} y *la habitación en la que estás.*"
  when_no_board: "Ahora plantea una sospecha: es una hipótesis a la que los demás deben responder. Nombra en voz alta {named} y *la habitación que has elegido.*"
  one_card: una carta de {kind:lower}
  no_tokens: "Las cartas de {further:lower} no tienen ficha."
  peek: "*Con dos jugadores:* si hay una carta boca abajo en la habitación, mírala antes en secreto y déjala en su sitio. Esa carta no sirve para refutar."
  any_card: Puedes nombrar a cualquier personaje de la partida, e incluso cartas de tu propia mano.
  show_tokens: "*Pon las dos fichas* que has nombrado junto al cartel de esa habitación, a la vista de todos."
  tokens: "*Lleva a la habitación las dos fichas* que has nombrado. Si alguien juega con ese personaje, lleva también su peón. Después, todo se queda allí."
  suspect_pawns: "*Lleva a la habitación el peón de ese personaje,* aunque nadie juegue con él, y la ficha de {weapon:lower} que has nombrado. Después, todo se queda allí."
  once: Para plantear otra sospecha en la misma habitación, tienes que salir y volver a entrar en otro turno.
refute:
  title: Cómo refutar
  ask: "Refutar una sospecha es demostrar que es falsa. Responde primero *el jugador de tu izquierda.* Si tiene alguna de las {number} cartas, debe *enseñarte una en secreto.* Si tiene varias, te enseña la que quiera."
  next: Si no tiene ninguna, lo dice y responde el siguiente. En cuanto veas una carta, márcala en tu hoja. Tu turno ha terminado.
  nobody: "*¿Nadie puede refutar?* Entonces, cada carta que has nombrado está en el sobre o en tu propia mano. Acusa o termina tu turno."
  nobody_laid: "*¿Nadie puede refutar?* Entonces, cada carta que has nombrado está en el sobre, en tu propia mano o en la mesa. Acusa o termina tu turno."
  you: Tú
  first: A
  second: B
  asks: ¿Tenéis alguna?
  passes: Yo no.
  shows: Mira esta.
accuse:
  title: Acusar y ganar
  anywhere: "¿Ya sabes cuáles son las {number} cartas? *Puedes hacer una sola acusación por partida.* Hazla en tu turno, estés donde estés: al principio, después de moverte o tras una sospecha que nadie haya refutado. Puedes nombrar cualquier habitación."
  no_board: "¿Ya sabes cuáles son las {number} cartas? *Puedes hacer una sola acusación por partida,* en tu turno: antes de tu sospecha, o después, si nadie la ha refutado."
  in_room: "¿Ya sabes cuáles son las {number} cartas? *Puedes hacer una sola acusación por partida.* Debes estar en la habitación que nombras y haber planteado justo antes una sospecha con esas mismas {number} cartas, sin que nadie la haya refutado."
  same_cards: "¿Ya sabes cuáles son las {number} cartas? *Puedes hacer una sola acusación por partida,* justo después de plantear una sospecha con esas mismas {number} cartas, si nadie la ha refutado."
  look: Di «Yo acuso», nombra las {number} cartas y mira en el sobre sin que nadie más lo vea.
  right: "*¿Has acertado las {number}?* Enséñalas: ¡has ganado!"
  wrong: "*¿Has fallado?* Devuelve las cartas al sobre y guarda el secreto. Ya no juegas más turnos, pero conservas tu mano y sigues refutando las sospechas de los demás."
  retire: Lleva tu peón a la habitación más cercana para que no bloquee ninguna puerta.
  stay: Tu peón se queda en la habitación.
example:
  title: Un turno de ejemplo
  enter: "Tienes la carta «{place}», así que te diriges a esa habitación. Sacas un 5, entras y dices:"
  pick: "Tienes la carta «{place}», así que eliges esa habitación y dices:"
  quote: «{sentence:unstopped}».
  passes: "*El jugador A,* a tu izquierda, dice que no tiene ninguna de las {number} cartas. Pones {number} cruces en su columna."
  shows: "*El jugador B* te enseña en secreto la carta «{thing}». La marcas en su columna: no está en el sobre."
  learnt:
    one: "¿Y «{who}»? Aún no lo sabes, porque B solo tiene que enseñar una carta. ¡Vuelve a probar con ese nombre en otro turno!"
    other: "¿Y las otras cartas que has nombrado? Aún no lo sabes, porque B solo tiene que enseñar una. ¡Vuelve a probar con ellas en otro turno!"
  held: tiene la carta
  lacked: no la tiene
faq:
  title: Preguntas frecuentes
  pulled:
    ask: Han llevado mi peón a una habitación. ¿Y ahora?
    answer: Es como si hubieras entrado. En tu próximo turno puedes plantear allí una sospecha sin tirar, o salir como siempre.
    already: Esto no vale si ya estabas en esa habitación.
  pulled_peek:
    ask: Me han llevado a una habitación con una carta boca abajo. ¿Puedo mirarla?
    answer: Sí, en ese mismo momento.
  stuck:
    ask: ¿Y si no puedo avanzar todo lo que he sacado?
    answer: Avanza hasta donde puedas. Si otros peones te cierran el paso, quédate donde estás.
    accuse: Aun así, puedes acusar.
  nearest:
    ask: Hay dos habitaciones igual de cerca. ¿Cuál cuenta?
    answer: La que tú elijas.
  own:
    ask: ¿Puede ser culpable mi propio personaje?
    answer: Sí, ¡y tú sin saberlo! Si lo acusas y aciertas, ganas igualmente.
  too_late:
    ask: Acaban de enseñarme una carta. ¿Puedo acusar ya?
    answer: Todavía no, porque tu turno ha terminado.
  cheat:
    ask: ¿Puedo callarme que tengo una carta?
    answer: Nunca. Quien oculte una carta que debía enseñar queda eliminado.
  out:
    ask: He fallado mi acusación. ¿Pueden seguir moviendo mi peón?
    answer: Sí, como cualquier otro.
  last:
    ask: ¿Y si todos los demás han fallado su acusación?
    answer: El último jugador sigue en solitario. Si también falla, no gana nadie.
tips:
  title: Consejos para detectives
  notes: "*Presta atención en todos los turnos.* Si un jugador no puede refutar, es que no tiene ninguna de esas {number} cartas. ¡Apúntalo!"
  own_room: "*Plantea sospechas en una habitación cuya carta tengas.* Así, la carta que te enseñen será una de las otras {others}."
  bluff: "*Tírate un farol.* Nombra de vez en cuando una de tus cartas y verás cómo los demás siguen una pista falsa."
  same_card: "*No regales pistas.* Si puedes, enseña a cada jugador una carta que ya le hayas enseñado."
  patience: "*No te precipites.* Solo tienes una acusación: espera a que en tu hoja quede una sola carta de cada tipo."
  pull: "*¿Un rival está a punto de ganar?* Nombra a su personaje y aleja su peón del lugar al que iba."
variants:
  title: Otras formas de jugar
  dice:
    name: Partida rápida
    text: "Tirad {count} dados y sumadlos. Pasaréis menos tiempo en los pasillos."
  even_hands:
    name: A partes iguales
    text: Repartid a todos el mismo número de cartas. Dejad boca arriba las que sobren, a la vista de todos.
  face_down:
    name: Mano a mano
    text: "Si sois dos, poned {count} cartas boca abajo justo antes de repartir, una en cada una de estas habitaciones: {places}. Quien entre puede mirar la carta en secreto; luego la deja en su sitio. Esa carta no sirve para refutar."
    starts: "Usad las casillas de salida {starts}."
  uses_board:
    name: Sin tablero
    text: Guardad el tablero, el dado, los peones y las fichas. En su turno, cada uno plantea una sospecha en la habitación que quiera. ¡Ideal para equipos o para una fiesta en habitaciones de verdad!
history:
  title: El origen del juego
  text: "Corría 1944 cuando Anthony Pratt, empleado en un despacho de abogados, inventó con su mujer un juego de detectives. La idea gustó a Waddington's, una empresa de Leeds, pero en la posguerra escaseaban tanto los materiales que el juego no llegó a las tiendas hasta 1949. Hoy se vende en más de 40 países, con historias de todo tipo."
summary:
  title: Resumen de las reglas
  before:
    title: Antes de empezar
  turn:
    title: En tu turno
  end:
    title: Final de la partida
  choose: "Jugad con {cards}."
  places: Poned los peones en sus casillas de salida y las fichas en las habitaciones.
  envelope: Esconded en el sobre una carta de cada tipo.
  face_down: {one: "¿Sois dos? Poned {count} carta boca abajo en su habitación.", other: "¿Sois dos? Poned {count} cartas boca abajo en sus habitaciones."}
  deal: Repartid el resto. Cada uno marca sus cartas en su hoja.
  deal_even: Repartid a partes iguales y dejad boca arriba las que sobren. Marcad las que veáis.
  first: Empieza quien esté en la casilla ROJA; el turno pasa hacia la izquierda.
  move: No vayas en diagonal ni saltes peones. Detente al entrar en una habitación.
  pull_tokens: Lleva allí las dos fichas y el peón de ese personaje.
  pull_pawn: Lleva allí el peón de ese personaje y la ficha de {weapon:lower}.
  refute: Márcala en tu hoja.
  right: "*Acusación correcta:* enseña las {number} cartas. ¡Has ganado!"
  wrong: "*Acusación errónea:* no juegas más turnos, pero sigues refutando."
