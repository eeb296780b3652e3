kicker: {one: Un misterio por resolver, other: "{count} misterios por resolver"}
blurb:
  one: Un gran caso, y nadie quiere confesar. Solo necesitas lápiz, goma y buen olfato.
  other: "{count} casos, y siempre las mismas caras de no haber roto un plato. Solo necesitas lápiz, goma y buen olfato."
set: Cuaderno n.º {number}. Cada número trae enigmas distintos.
owner: Este cuaderno de detective es de
contents: Índice
big-case: El gran caso
inspector: La inspectora
first-letter: Esto es todo lo que sabemos, detective, y necesito tu ayuda. El gran caso te espera al final de este libro. Hasta entonces, te iré contando las novedades.
cards: {kicker: De nuestros archivos, title: Quién es quién}
rules:
  kicker: Manual del detective
  title: Cómo resolver un caso
  clues:
    heading: Lee las pistas
    text: Las pistas son ciertas y nunca hace falta adivinar. Cada caso empieza de cero.
  grid:
    heading: Completa la cuadrícula
    text: Pon una cruz si dos dibujos no pueden ir juntos, y una marca si tienen que ir juntos. En cada bloque hay una sola marca por fila y por columna.
  traits:
    heading: Mira bajo los retratos
    text: Algunas pistas describen a alguien sin decir su nombre. La descripción puede valer para más de una persona.
  plan:
    heading: Estudia el plano
    text: Algunas pistas cuentan las puertas que hay entre dos personajes. Ve siempre por el camino más corto. El plano cambia de un caso a otro.
  last:
    heading: Haz tu acusación
    text: La última pista te da un dato sobre quien lo hizo. Tu cuadrícula te dirá su nombre.
  statements:
    heading: Ojo con las declaraciones
    text: En algunos casos para expertos, todos declaran. Solo miente quien lo hizo. Supón que miente una persona, y mira si todo encaja.
example:
  kicker: Un ejemplo resuelto
  steps: Así se resuelve
  start: Anota primero lo que las pistas dicen claramente. Tras cada marca, tacha el resto de su fila y de su columna en ese bloque.
chapter: Capítulo {number}
chapters:
  "1":
    news: Primeras pesquisas
    title: Tu primer día
    letter: A nadie le dan el gran caso el primer día. Por suerte, tengo la mesa llena de pequeños misterios, y en todos aparecen las mismas caras. Saca punta al lápiz y ve conociéndolas.
  "2":
    news: Hay novedades
    title: Tras la pista
    letter: ¡Buen trabajo! He colgado tus informes en la pared, donde tapan una grieta. Por desgracia, tu fama no ha asustado a nadie y las travesuras siguen. Aquí tienes el montón de esta mañana.
  "3":
    news: Última hora
    title: La cosa se complica
    letter: Ya he leído once veces el expediente del gran caso, una de ellas del revés. Todo el mundo se pone a silbar cuando pasas. Sigue así. Alguien empieza a ponerse nervioso.
  "4":
    news: El último informe
    title: Se estrecha el cerco
    letter: Ha llegado el momento. Resuelve lo que queda en mi mesa, y el gran caso es tuyo. He pedido a los últimos sospechosos que esperen y, por si acaso, les he escondido los abrigos.
cleared: Fuera de sospecha
rumours: Simples rumores
theories: Tus teorías
log: ¿Quién lo hizo?
last-case: "Por fin llega el gran caso. Ya solo quedan estos sospechosos. La inspectora cierra la puerta y todas las miradas se vuelven hacia ti."
unsolved: "Aún sin resolver: {title}"
see: "Ayuda: página {hints} · Solución: página {answer}"
stuck: Si te atascas
no-peeking: No vale mirar
finale: Por fin, la verdad
explaining: La inspectora pide silencio y repasa las pistas.
the-end: Fin
whereabouts: Dónde estaba cada cual
secrets: ¿Y aquellos rumores?
spare-grid: Una cuadrícula de repuesto
own-case:
  kicker: Ahora te toca a ti
  title: Inventa tu propio caso
  deed: ¿Qué ha pasado?
  who: ¿De quién se sospecha?
  clues: ¿Qué pistas hay?
  truth: ¿Quién fue, y por qué?
wanted: {kicker: Dibuja el retrato robot, title: Se busca, name: Nombre, reward: Recompensa}
certificate:
  title: Diploma de gran detective
  to: Se concede a
  for:
    one: por resolver el gran caso cuando nadie más podía.
    other: por resolver los {count} casos de este libro casi sin mirar las soluciones.
  date: Fecha
  witness: Firma de un testigo
