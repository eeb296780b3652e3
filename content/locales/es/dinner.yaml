# Las páginas de una cena con misterio. Se habla de tú a cada persona y de vosotros a la mesa; nada concuerda con un personaje.
parts: {host: Para quien invita, guests: Libretos, evidence: Pruebas, solution: La solución, party: Material de fiesta}
clock: "{hour}:{minute}"
inner-quotes: ["“", "”"]
hours-on-clock: "12"
case: Caso n.º {number}
round: Ronda {number}
rounds: [Coartadas, Secretos, La última palabra]
detective: "Detective {name}"
played-by: "En el papel: {guest}"
question:
  title: '¿?qui[eé]n ([^?!:]+?)\s?[?!]*'
  titled: "¿Quién {deed}?"
  theft: "¿Quién se llevó {thing}?"
  murder: "{victim} ha muerto. ¿Quién lo hizo?"
  deed: "{title} · ¿Quién lo hizo?"
answer:
  titled: "Pues sí, ¡{who} {deed}!"
  plain: "Pues sí, ¡fue {who}!"
rules:
  alone: Ocurrió {scene}, entre las {start} y las {end}. Allí estaba el culpable, y no había allí ningún otro sospechoso.
  still: Durante ese cuarto de hora, ningún sospechoso cambió de sitio, aunque cualquiera pudo asomarse un instante u oír algo de lejos. Antes y después, todos iban y venían.
  lies: "Lo hizo un solo sospechoso, sin cómplices. Solo el culpable miente: sobre dónde estaba, y quizá sobre la hora de algo que le sirve de coartada. Los demás testimonios son ciertos, y las pruebas también."
  double: "También andaba por allí {double}, que es inocente. Pero ojo con ese nombre: quizá fuera {double}, y no uno de vosotros, lo que vio u oyó un testigo."
  vouch: "Así que vuestra palabra no os salva, ni para un sitio ni para una hora. La de los demás, sí. Motivos y secretos dirán por qué; solo las coartadas dirán quién."
booklet:
  how: Tu personaje
  costume: Disfraz
  rules: Pasa una página por ronda, cuando te lo digan. Lee todo lo que va entre comillas, o dilo a tu manera sin cambiar lo que está en negrita. Inventa los disparates que quieras, pero no lugares, horas ni pistas.
  tell: En tu turno, cuenta
  plead: En tu turno, defiéndete
  ask: "Interroga: {name}"
  admit: Cuando {who} te pregunte, confiesa
  score: "Ajusta cuentas: {name}"
  then-ask: "Espera la réplica. Luego pregunta:"
  reply: "Cuando {who} se queje, replica"
  then-admit: "Espera la pregunta. Luego confiesa:"
  aim: Tu misión secreta
  job: Tu tarea
  held: "Luego, si te insisten, suelta"
  stunt: "Tu examen de inocencia, cuando toque"
  finding: "Cuando te pidan tus conclusiones, anuncia"
  retort: Si alguien te acusa
  check: Antes de acusar
  checks: De cada sospechoso que quede, pregúntate qué se vio o se oyó, a qué hora fue y quién lo dice.
  stop: No pases la página hasta que te lo digan.
  last: Culpable o no, niégalo todo hasta que se lea la solución.
  draw: ¿Has sido tú?
  drawn: "Cuando se lea el número del culpable, mira bajo esta esquina. Si es el tuyo, fuiste tú: tu coartada es falsa, y quizá también una hora que des. Dilo todo tal como está escrito. Si no, tu testimonio es cierto. ¿Lees por alguien que falta? No mires."
  fold: doblar
  cut: cortar aquí
exhibits:
  sealed: Pruebas de la ronda {number}
  fold: "Tapa el resto con un papel. Dobla el borde inferior hasta esta línea y pégalo."
  label: Prueba {letter}
  plan: {title: Plano del lugar, here: "Ocurrió aquí: {name}"}
  report:
    found: "Alguien pasó por la escena con {thing} y se fue sin recoger. Pudo ser cualquiera."
    number: El número del culpable
    digits: [cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve]
    stamp: Confidencial
  crowd:
    extras: [Galletas, Propina]
    text: Entre las {start} y las {end} hubo exactamente {count} sospechosos {room}. Una consumición por cabeza.
    foot: "Con tanto vapor solo se veían manos. Conté dos veces."
  empty:
    text: "Estuve vigilando entre las {start} y las {end}. Al menos en uno de estos sitios no hubo NINGÚN SOSPECHOSO: {names}."
    foot: Y puedo decir en cuál. Era
  keys:
    title: Factura del cerrajero
    item: Llave n.º {number}
    choice: "{number}"
    text: "El lugar estaba cerrado con llave, así que el culpable tenía una de las llaves que sirven: la número {choices}."
    foot: De cada llave solo hay una. Ni copias ni devoluciones.
  objects:
    title: Informe del laboratorio
    text: Los rastros no dejan dudas. Quien lo hizo llegó con {choices}.
    foot: La mancha de la muestra dos resultó ser mi bocadillo.
  log:
    departure: "{double} se va y no vuelve."
    foot: No lo apunté todo. Pero nada ocurrió dos veces, y mi reloj va en hora.
  letter: "Una coartada hace agua. ¿A quién vieron u oyeron de verdad? ¿Cuándo? ¿Y quién lo dice?"
cuttings:
  - headline: Los sospechosos, pillados cenando
    text: Giro dramático en el caso. "Uno de ellos miente", declaró {sleuth}, "y otro se ha comido mi pan".
  - headline: Todos inocentes, según todos
    text: Nuestro reportero preguntó quién había sido, y le pasaron la sal. "La detención está al caer", dijo {sleuth}. "El postre, también".
  - headline: ¿Ha visto usted estas caras?
    text: Si es así, seguramente tiene una al lado. "No se acerquen a ellos", advirtió {sleuth}, "salvo que tengan las croquetas".
  - headline: Aparece una pista y se vuelve a perder
    text: La pista fue vista por última vez bajo una servilleta. "No descartamos nada", aseguró {sleuth}, "y menos aún repetir".
host:
  title: Antes de la cena
  lead: "Un juego para {seats}, sin levantarse de la mesa, de unos {minutes} minutos. Puedes ser uno de los {seats}: lee antes solo esta página, el guion y las invitaciones. Necesitas media hora, tijeras, grapadora, cinta adhesiva, papel usado y lápices."
  steps:
    - {heading: "Imprime.", text: "Imprime kit.pdf una vez, a tamaño real, a una cara, en color o no. Todo va en papel normal, sin cartulina. No desordenes las hojas. Invitaciones, tarjetas, notas y premios van al final: corta de cruz a cruz."}
    - {heading: "Invita, una semana antes.", text: "{casting} Rellena las invitaciones y envíalas, o manda una foto. El disfraz es opcional. Piensa tres platos que puedan esperar, o tres rondas de tapas."}
    - {heading: "Monta los libretos sin leerlos.", text: "Cada uno son dos hojas, con el retrato en la primera. Córtalas por la línea de puntos, pon las dos mitades de arriba sobre las de abajo y grapa a la izquierda. Bajo la portada, abajo a la derecha, dobla la esquina marcada sobre su número. Si lo ves, no importa."}
    - {heading: "Sella las tres hojas de pruebas y la solución.", text: "Su texto va del revés. Tápalo con un papel, que se queda dentro, dobla el borde inferior hasta la línea y pégalo."}
    - {heading: "Pon la mesa.", text: "Sienta a la gente como quieras, con tarjeta doblada, libreto cerrado, notas y lápiz. {setting} Quédate las hojas selladas y los premios, y sigue el guion: dice cuándo servir, qué abrir y qué leer."}
  cast: El reparto
  unnamed: "Reparte los papeles y apúntalos abajo."
  named: "El reparto está abajo. Si tu nombre no figura, solo lees el guion."
  questions:
    - {heading: "¿Quién es el culpable?", text: "Nadie lo sabe hasta la ronda 1, cuando se lee un número. Las mentiras ya están en el libreto. Si eres tú, sigue dirigiendo."}
    - {heading: "¿Puedo dar un papel a otra persona?", text: "Sí, de cualquier edad o sexo: las pistas solo nombran personajes. Corrige el nombre del invitado en la portada, la invitación y la tarjeta."}
    - {heading: "¿Falta un sospechoso?", text: "No imprimas nada más. Otro invitado lee también ese libreto, sin abrir la esquina. Vale para varios, y para el culpable."}
    - {heading: "¿Viene alguien más?", text: "Mándale una de las invitaciones de detective que sobran. Le bastan papel y lápiz: interroga, acusa y nunca es culpable."}
    - {heading: "¿Falta un detective?", text: "Jugad sin sustituirlo. No se pierde ninguna pista."}
    - {heading: "¿Niños, o gente tímida?", text: "Basta con leer. Con menos de diez años se juega junto a un adulto."}
    - {heading: "¿Os atascáis, o es tarde?", text: "Al final del guion hay ayudas. Acorta la charla, pero no te saltes frases."}
    - {heading: "¿Quién gana?", text: "Quien acierte el culpable. Bastan los premios impresos."}
    - {heading: "¿Otra cena, o he visto la solución?", text: "Estas páginas las hizo el programa kitgen. Ábrelo, ve al paso Dinner y pulsa \"A new case\"; o repite tu orden kitgen dinner, con --seed={next}. Luego imprímelo todo de nuevo."}
script:
  title: El guion
  lead: Lee en voz alta lo que va entre comillas. El tiempo cuenta desde que os sentáis, en horas y minutos.
  at: "{hours}:{minutes}"
  welcome: Bienvenida
  greeting: Buenas noches a todos. Mirad bien a quien tenéis al lado. Puede que en el postre ya no lo veáis con los mismos ojos.
  findings: "Pide sus conclusiones a los detectives. Si falta alguno, no pasa nada."
  question: "Nos reúne una sola pregunta. {question}"
  rules: Esto es lo que {sleuth} sabe con certeza.
  begin: "¡Ni el culpable lo sabe todavía! Vuestro libreto esconde un número bajo una esquina doblada. Pronto leeré el del culpable: si es el vuestro, ya sabéis. Leed la portada y meteos en el papel. Tomad notas y pedid que se repita lo que haga falta."
  courses: [antes del primer plato, antes del segundo, antes del postre]
  openings:
    - Aquí todo el mundo tiene coartada y todo el mundo tiene un motivo. Eso es educación. Abrid el libreto por la ronda uno.
    - Espero que os haya gustado. Alguien se lo ha comido con mala conciencia. Es hora de saber qué estáis escondiendo. Pasad a la ronda dos.
    - La lista se acorta, y la paciencia también. Pero algunos sabéis más de lo que habéis dicho. Pasad a la ronda tres.
  draw: "Abre las pruebas de la ronda 1. Sáltate las reglas y lee lo que se halló. Lee dos veces el número del culpable, mientras cada sospechoso mira bajo su esquina. Deja diez segundos de caras de póquer y haz circular la hoja."
  tell: Dad la vuelta a la mesa. Cada cual lee lo que pone bajo "En tu turno".
  ask: "Preguntas de los libretos: empieza {who}. Quien responde pregunta después, hasta que todos hayan respondido. Luego preguntan los detectives, si los hay."
  evidence: Abre las pruebas de la ronda {number}, léelas y hazlas circular.
  stunts: "Anuncia el examen de inocencia. Por turnos, cada cual hace el de su libreto, y la mesa pone nota del uno al diez. No demuestra nada."
  twists:
    - Hasta aquí las coartadas. Todas son estupendas, y una es puro cuento. {question} Interrogaos, que todos os guardáis algo, y no olvidéis vuestras misiones secretas.
    - ¡Esto lo cambia todo! Comparadlo con lo que habéis declarado, y solo unos pocos pudisteis hacerlo. {question}
    - Ya tenéis todo lo necesario. De los que quedaban, a todos menos a uno los salvan los demás. Repasadlos uno por uno. {question}
  serve: Sirve el plato. Charla libre durante unos {minutes} minutos.
  finale: Las acusaciones
  accuse: "Por última vez: {question} Escribid un nombre en la papeleta, y por qué. Al culpable le conviene acusar a otro. ¡A la de tres, todos a señalar!"
  reveal: Que cada cual lea su papeleta. Abre entonces la solución y léela despacio. El premio al mejor olfato es para el acierto mejor razonado. Pregunta quién cumplió sus misiones y votad los demás premios.
  stuck: "Si la mesa se atasca, lee una ayuda cada vez. Desvelan el método"
  hints:
    - Empezad por la prueba C. Comparadla con lo que declaró cada cual y quedarán pocos nombres. Olvidaos del resto.
    - Cada uno de ellos tiene una manía o un objeto en que alguien se fijó. Pedid que se repitan esas frases.
    - "Una coartada vale si la hora cae entre las {start} y las {end}, si a esa hora no pudo ser nadie más y si nada depende de la palabra del propio sospechoso."
solution:
  sealed: Abrir solo tras las acusaciones.
  story: Lo que pasó de verdad
  confession: Lo lee el culpable o, si falta, quien invita
  crowd: "{people} dijeron haber estado {room}. Pero el recibo solo cuenta allí {count} sospechosos. La mentira está en ese grupo, así que los demás son inocentes."
  empty: "{people} dijeron haber estado en los sitios de la nota rota, y en uno de ellos no hubo ningún sospechoso. La mentira está en ese grupo, así que los demás son inocentes."
  keys: El culpable tenía una de las llaves que cita el cerrajero. {people} las tenían y no las prestaron, así que los demás son inocentes.
  objects: El culpable tenía una de las cosas que cita el laboratorio. {people} las tenían y no las prestaron, así que los demás son inocentes.
  method: "Veamos a quién salvan los demás."
  footnote: "¿Por qué creer a un testigo que también es sospechoso? Si es inocente, dice la verdad. Y si es culpable, el otro es inocente de todos modos."
  noticed:
    sound: "{witness} oyó {thing} {room}, {when}."
    carried: "{witness} vio a alguien {room} con {thing}, {when}."
  known:
    sound: "{teller} nos contó que solo {who} hace ese ruido."
    carried: "{teller} nos contó que solo podía ser {who}."
  shared:
    sound: "{teller} nos contó que {who} hace ese ruido, pero {double} también."
    carried: "{teller} nos contó que podía ser {who}, o bien {double}."
  timed: "{timekeeper} asegura que eran las {time}."
  logged: Según la prueba E, eran las {time}.
  gone: "Pero {double} se había ido a las {departure}."
  holds: Luego {who} es inocente.
  coda: "No estuve {room}, con lo bien que me quedaba al decirlo. Llevo tres platos sonriendo y pasando la sal. Es casi un alivio."
  brought: "{who} había ido con {thing}, por si acaso."
  fails:
    time: ¡Esa no es la hora! Esa coartada no vale nada, y solo queda un sospechoso.
    double: "La hora encaja, pero {double} no se fue hasta las {departure}. ¿Cuál de los dos era? Esa coartada no vale nada, y solo queda un sospechoso."
    own-word: ¡Pero mirad quién nos dio esa hora! Nadie puede ser su propio testigo, y solo queda un sospechoso.
  deed:
    murder: A las {start}, mientras los demás hacíais cosas de tanto provecho, {who} esperaba {scene}. Se oyeron pasos. Hubo unas palabras, y después ninguna más.
    theft: A las {start}, mientras los demás hacíais cosas de tanto provecho, {who} andaba de puntillas {scene}. Un vistazo a un lado, otro al otro, y el botín voló.
    deed: A las {start}, mientras los demás hacíais cosas de tanto provecho, {who} andaba de puntillas {scene}. Un vistazo a un lado, otro al otro, y ganó la tentación.
  slip:
    crowd: Nombrar un sitio concurrido parecía seguro. ¿Quién iba a contar las consumiciones?
    empty: Nombrar un sitio tranquilo parecía seguro. ¿Quién iba a estar vigilando?
    keys: "Volver a cerrar con llave fue de buena educación, y un grave error."
    objects: Lo limpió todo, o casi. Al laboratorio le encantan los "casi".
  trick:
    time: La coartada era puro teatro. {who} se dejó notar {room} a una hora muy distinta, confiando en que nadie apuntara la hora.
    double: "Todo era prestado. Quien estaba {room} era {double}, por pura casualidad. {who} se enteró y se apropió de la coartada."
    own-word: La coartada era casera. {who} sí estuvo {room}, pero en otro momento, y nos dijo la hora que le convenía.
party:
  invited: Te invitamos a cenar, y sospechamos de ti.
  invited-detective: Te invitamos a cenar, y a investigar.
  guest: Para {guest}
  part: Serás
  ready: No hay que estudiar. Tu papel te esperará en el plato.
  ready-spare: "No hay que estudiar, ni tienes texto. Interrogas a quien quieras."
  fields: [Cuándo, Dónde, Confirma a]
  notes: Notas
  columns: ["¿Dónde? ¿Con quién?", "Manía, objeto o llave", "¿Qué se vio u oyó allí, y en qué momento?", "¿A qué hora? ¿Quién lo dice?"]
  slip: Acusación
  slip-fields: [Acuso a, Porque, Firma]
  awarded: Otorgado a
  awards:
    - {title: Premio al mejor olfato, text: Por razonar con claridad y con la boca llena.}
    - {title: Mejor interpretación, text: Por actuar mucho más de lo que pedía el menú.}
    - {title: Mejor disfraz, text: Por haber salido así a la calle.}
    - {title: Mejor cara de culpable, text: Por levantar sospechas sin ayuda de nadie.}
    - {title: "Lengua más afilada", text: "Por decir la última palabra, y luego otra."}
    - {title: "Mejor metedura de pata", text: "Por una acusación impecable contra un inocente."}
guide:
  host: {heading: Empieza por «Antes de la cena», text: "Ahí está todo lo que hay que hacer. Ni esa página ni el guion desvelan nada, así que puedes jugar."}
  guests: {heading: Monta los libretos sin leerlos, text: "Dos hojas por persona: un corte, una grapa y una esquina doblada."}
  evidence: {heading: Sella las pruebas y la solución, text: "Mira solo los títulos. Dobla cada hoja hasta su línea y pégala."}
  party: {heading: Recorta el material de fiesta, text: "Corta de cruz a cruz. Envía pronto las invitaciones y dobla las tarjetas de mesa."}
