# Las páginas de una cena con misterio. Se habla de tú a cada persona y de vosotros a la mesa; nada concuerda con un personaje.
parts: {host: Para quien invita, guests: Libretos, evidence: Pruebas, solution: La solución, party: Material de fiesta}
clock:
  morning: "{hour}:{minute}"
  later: "{hour}:{minute}"
times-of-day:
  night: "\\b(?:a|media)?noche\\b"
  morning: "\\b(?:(?:esta|la) mañana|desayuno|amanecer)\\b"
inner-quotes: ["“", "”"]
elided: "(?!)"
hours-on-clock: "24"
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
  owner: "Pues sí, ¡fue {who}, la mismísima víctima!"
rules:
  alone: Ocurrió {scene}, entre las {start} y las {end}. Allí estaba el culpable, y no había allí ningún otro sospechoso.
  still: "Durante ese cuarto de hora, ningún sospechoso cambió de sitio; antes y después, todos iban y venían. Desde todas partes se ve {middle}, y de un sitio a otro se puede oír un ruido o entrever una silueta. Una cara, nunca."
  lies: "Lo hizo un solo sospechoso. Miente sobre dónde estaba, y puede decir una mentira más: a qué hora ocurrió algún incidente, para darse una coartada. Cualquier otro testimonio es cierto, incluso el suyo. Las pruebas, también."
  double: "También andaba por allí {double}, que es inocente. Pero cuidado: si un testigo vio u oyó a alguien, pudo ser {double} y no uno de vosotros."
  vouch: "Así que nadie se salva con su propia palabra: negarlo o bromear no prueba nada. ¿Te vieron justo cuando mugió una vaca? Otra persona, o una prueba, debe decir a qué hora mugió. Y atentos a los motivos: uno es el principio de la confesión de esta noche."
booklet:
  how: Tu personaje
  costume: Disfraz
  as-pictured: "Lo más parecido a tu retrato que encuentres."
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
    leads:
      crowd: "Primera pista: en cierto sitio se sirvieron bebidas, y se contaron. El recibo llega en la ronda 2. Apuntad dónde dice cada cual que estuvo."
      empty: "Primera pista: alguien estaba vigilando, y nos ha escrito. Su nota llega en la ronda 2. Apuntad dónde dice cada cual que estuvo."
      keys: "Primera pista: el paso al lugar de los hechos estaba cerrado. A cada sospechoso se le prestó una llave numerada, y solo algunas lo abren. En la ronda 2, apuntad quién tenía cuál."
      objects: "Primera pista: el culpable llevaba un objeto, que dejó rastro. Cada sospechoso tenía uno. En la ronda 2, apuntad quién tenía qué."
    number: El número del culpable
    digits: [cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve]
    stamp: Confidencial
  crowd:
    extras: [Galletas, Propina]
    text: Entre las {start} y las {end} hubo exactamente {count} sospechosos {room}. Una consumición por cabeza.
    foot: "Con tanto vapor solo se veían manos. Conté dos veces."
  empty:
    text: "De un amigo con prismáticos. ¡Alguien miente! Entre las {start} y las {end} vigilé estos sitios: {names}. ¡Y en uno, por lo menos, ni rastro de sospechosos!"
    foot: Y puedo decir en cuál. Era
  keys:
    title: Factura del cerrajero
    item: Llave n.º {number}
    choice: "{number}"
    text: "Revisada la cerradura del único paso al lugar de los hechos. El culpable la abrió, así que tenía la llave número {choices}."
    foot: De cada llave solo hay una. Ni copias ni devoluciones.
  objects:
    title: Informe del laboratorio
    text: Los rastros no dejan dudas. Quien lo hizo llegó con {choices}.
    foot: Perdón por la mermelada del informe. Meriendo trabajando.
  log:
    departure: "{double} se marcha del todo. Ya no se le ve ni se le oye."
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
    - {heading: "Imprime.", text: "Imprime kit.pdf una vez, a una cara, en papel normal, en color o no, al 100 %. Para otro tamaño de papel, genéralo de nuevo en el estudio, o con --paper=a4 o --paper=letter. No desordenes las hojas. Invitaciones, tarjetas, notas y premios van al final: corta de cruz a cruz."}
    - {heading: "Invita, una semana antes.", text: "{casting} Rellena las invitaciones y envíalas, o manda una foto. El disfraz es opcional. Piensa tres platos que puedan esperar, o tres rondas de tapas."}
    - {heading: "Monta los libretos sin leerlos.", text: "Cada uno son dos hojas, con el retrato en la primera. Córtalas por la línea de puntos, pon las dos mitades de arriba sobre las de abajo y grapa a la izquierda. Bajo la portada, abajo a la derecha, dobla la esquina marcada sobre su número, sin leerlo. Todos se parecen: verlo de reojo no estropea nada."}
    - {heading: "Sella las tres hojas de pruebas y la solución.", text: "Su texto va del revés. Tápalo con un papel, que se queda dentro, dobla el borde inferior hasta la línea y pégalo."}
    - {heading: "Pon la mesa.", text: "Sienta a la gente como quieras, con tarjeta doblada, libreto cerrado, notas y lápiz. {setting} Quédate las hojas selladas y los premios, y sigue el guion: dice cuándo servir, qué abrir y qué leer."}
  cast: El reparto
  unnamed: "Reparte los papeles y apúntalos abajo."
  named: "El reparto está abajo. Si tu nombre no figura, lee el guion y haz de detective."
  questions:
    - {heading: "¿Quién es el culpable?", text: "Nadie lo sabe hasta la ronda 1, cuando se lee un número. Las mentiras ya están en el libreto. Si eres tú, sigue dirigiendo."}
    - {heading: "¿Puedo dar un papel a otra persona?", text: "Sí, de cualquier edad o sexo: las pistas solo nombran personajes. Corrige el nombre del invitado en la portada, la invitación y la tarjeta."}
    - {heading: "¿Falta un sospechoso?", text: "No imprimas nada más. Otro invitado lee también ese libreto, sin abrir la esquina. Vale para varios, y para el culpable."}
    - {heading: "¿Viene alguien más?", text: "Mándale una de las invitaciones de detective que sobran. Le bastan papel y lápiz: interroga, acusa y nunca es culpable."}
    - {heading: "¿Falta un detective?", text: "Jugad sin sustituirlo. No se pierde ninguna pista."}
    - {heading: "¿Niños, o gente tímida?", text: "Basta con leer. Con menos de diez años se juega junto a un adulto."}
    - {heading: "¿Os atascáis, o es tarde?", text: "Al final del guion hay ayudas. Acorta la charla, pero no te saltes frases."}
    - {heading: "¿Quién gana?", text: "Quien acierte el culpable. Bastan los premios impresos."}
    - {heading: "¿Otra cena, o he visto la solución?", text: "Estas páginas las hizo el programa kitgen. Ábrelo, ve al paso Dinner y pulsa \"A new case\"; o repite tu orden kitgen dinner, con --seed={next}. Imprímelo todo de nuevo. Cada cual conserva su papel. Cambian las ideas de disfraz, pero valen las invitaciones ya enviadas."}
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
  draw: "Abre las pruebas de la ronda 1. Sáltate las reglas y lee la primera pista. Lee dos veces el número del culpable, por parejas, mientras cada sospechoso mira bajo su esquina. Deja diez segundos de caras de póquer y haz circular la hoja."
  tell: Dad la vuelta a la mesa. Cada cual lee lo que pone bajo "En tu turno".
  ask: "Preguntas de los libretos: empieza {who}. Quien responde pregunta después, hasta que todos hayan respondido. Luego preguntan los detectives, si los hay."
  evidence: Abre las pruebas de la ronda {number}, léelas y hazlas circular.
  stunts: "Anuncia el examen de inocencia. Por turnos, cada cual hace el de su libreto, y la mesa pone nota del uno al diez. No demuestra nada."
  twists:
    - Hasta aquí las coartadas. Todas son estupendas, y una es puro cuento. {question} Si dos responden el uno por el otro, tachadlos. Apretad a los demás, que todos se guardan algo, y no olvidéis vuestras misiones secretas.
    - ¡Esto lo cambia todo! Comparadlo con lo que habéis declarado, y solo unos pocos pudisteis hacerlo. Haced esa lista antes de acabar el plato, y repasad qué se ha dicho de cada cual. {question}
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
  checks: "Para quien quiera comprobarlo"
  confession: Lo lee el culpable o, si falta, quien invita
  crowd: "{people} dijeron haber estado {room}. Pero el recibo solo cuenta allí {count} sospechosos. La mentira está en ese grupo, así que los demás son inocentes."
  empty: "{people} dijeron haber estado en los sitios de la nota rota, y en uno de ellos no hubo ningún sospechoso. La mentira está en ese grupo, así que los demás son inocentes."
  keys: El culpable tenía una de las llaves que cita el cerrajero. {people} las tenían y no las prestaron, así que los demás son inocentes.
  objects: El culpable tenía una de las cosas que cita el laboratorio. {people} las tenían y no las prestaron, así que los demás son inocentes.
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
  acquittals:
    - "¿Fue {who}? No. A las {time}, {witness} notó que había alguien {room}, y solo podía ser {who}. Ya puede respirar."
    - "¿{who}, entonces? Es tentador. Pero {who} sí estaba {room} a las {time}: {witness} lo ha demostrado sin querer."
    - "¿Y {who}, que ya no dice nada? {room}, a las {time}. {witness} se merece las gracias."
    - "¿Quizá {who}? Qué ilusión me hacía. Pero {witness} nos ha revelado que {who} estaba {room} a las {time}."
  not-double: "¡Un momento! ¿Y si era {double}, y no {people}? Mirad la prueba E: {double} ya se había ido, a las {departure}."
  last: "Queda {who}, cuya coartada suena igual de bien."
  coda: "Y llevo tres platos sonriendo y pasando la sal. Es casi un alivio."
  fails:
    time: ¡Esa no es la hora! Esa coartada no vale nada.
    double: "La hora encaja, pero {double} no se fue hasta las {departure}. ¿Cuál de los dos era? Esa coartada no vale nada."
    own-word: ¡Pero mirad quién nos dio esa hora! Nadie puede ser su propio testigo.
  deed:
    murder: "Soltad los tenedores e imaginadlo. Son las {start}. Alguien espera {scene}, sin moverse. Se oyen pasos. Hay unas palabras, y después ninguna más. Ese alguien acaba de cenar con nosotros."
    theft: "Soltad los tenedores e imaginadlo. Son las {start}. Alguien anda de puntillas {scene}. Un vistazo a un lado, otro al otro, y el botín vuela. Ese alguien acaba de cenar con nosotros."
    deed: "Soltad los tenedores e imaginadlo. Son las {start}. Alguien anda de puntillas {scene}. Un vistazo a un lado, otro al otro, y gana la tentación. Ese alguien acaba de cenar con nosotros."
  slip:
    crowd: "¿Cómo iba a saber que cuentan las tazas?"
    empty: "¿Cómo iba a saber que aquí la gente tiene prismáticos?"
    keys: "Hasta volví a cerrar con llave. Para que luego digan de la buena educación."
    objects: "Hasta lo limpié todo. Bueno, casi todo."
  trick:
    time: "Mi coartada era una obra de arte. Me hice notar {room}, confiando en que nadie mirase el reloj."
    double: "Luego supe que {double} había estado {room}, y podía pasar por mí. ¡Una coartada libre! Me instalé en ella como un cuco."
    own-word: "Sí que estuve {room}, pero en otro momento. A mi coartada solo le faltaba una hora mejor, y se la puse."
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
