# Las pistas de un enigma y su solución razonada. El archivo inglés explica cada clave.
# Ni «a» ni «de» ante {who}, {other} o un objeto: habría que contraer. Ningún adjetivo concuerda con ellos.
namesake: "{card} ({kind})"
person:
  weapon: ["la persona que tenía {x}", "la persona que llevaba {x}"]
  room: ["la persona que estaba {x}", "la persona que se encontraba {x}"]
  motive: ["la persona cuyo motivo era {x}", "la persona que tenía como motivo {x}"]
  own: ["la persona relacionada con {x}"]
next-person: {weapon: "la que tenía {x}", room: "la que estaba {x}", motive: "la que tenía como motivo {x}", own: "la relacionada con {x}"}

is:
  weapon: ["{who} tenía {x}.", "Una cosa es segura: {who} tenía {x}.", "No hay duda: {who} tenía {x}."]
  room: ["{who} estaba {x}.", "{who} se quedó todo el rato {x}.", "Las pisadas lo demuestran: {who} estaba {x}."]
  motive: ["{who} tenía como motivo {x}.", "Un diario lo demuestra: {who} tenía como motivo {x}."]
  own: ["{who} tenía relación con {x}.", "Para {who}, la respuesta a «{question}» era {x}."]
not:
  weapon: ["{who} no tenía {x}.", "{who} nunca tocó {x}.", "Está claro: {who} no tenía {x}."]
  room: ["{who} no estaba {x}.", "{who} no estuvo {x} en ningún momento.", "Lo sé de buena tinta: {who} no estaba {x}."]
  motive: ["{who} no tenía como motivo {x}.", "Está claro: {who} no tenía como motivo {x}."]
  own: ["{who} no tenía relación con {x}.", "Para {who}, la respuesta a «{question}» no era {x}."]
either:
  weapon: ["{who} tenía {x} o {y}, una de dos.", "{who} tenía una de estas dos cosas: {x} o {y}."]
  room: ["{who} estaba {x} o {y}, una de dos.", "{who} solo pudo estar {x} o {y}."]
  motive: ["{who} tenía como motivo o bien {x}, o bien {y}.", "{who} tenía uno de estos dos motivos: {x} o {y}."]
  own: ["{who} tenía relación o bien con {x}, o bien con {y}.", "Para {who}, la respuesta a «{question}» era {x} o {y}."]
neither:
  weapon: ["{who} no tenía ni {x} ni {y}.", "{who} no tocó ni {x} ni {y}."]
  room: ["{who} no estaba ni {x} ni {y}.", "{who} no estaba {x}, y tampoco {y}."]
  motive: ["{who} no tenía como motivo ni {x} ni {y}."]
  own: ["{who} no tenía relación ni con {x} ni con {y}."]
either-suspect:
  weapon: ["¿Quién tenía {x}? Una de dos: {who} o {other}.", "¿Quién llevaba {x}? O {who} o {other}."]
  room: ["¿Quién estaba {x}? Una de dos: {who} o {other}.", "¿Quién estaba {x}? O {who} o {other}."]
  motive: ["Quien tenía como motivo {x} era o bien {who}, o bien {other}."]
  own: ["Quien tenía relación con {x} era o bien {who}, o bien {other}."]
neither-suspect:
  weapon: ["Ni {who} ni {other} tenían {x}.", "{who} no tenía {x}, y {other} tampoco."]
  room: ["Ni {who} ni {other} estaban {x}.", "{who} no estaba {x}, y {other} tampoco."]
  motive: ["Ni {who} ni {other} tenían como motivo {x}."]
  own: ["Ni {who} ni {other} tenían relación con {x}."]
different:
  - "Hoy he tomado tres declaraciones: primero vino {who}; luego, {other}; y por último, {third}."
  - "He interrogado a tres sospechosos. Primero vino {who}; después, {other}; y al final, {third}."
  - "Por mi despacho han pasado tres sospechosos: primero, {who}; luego, {other}; y para terminar, {third}."
next:
  - "Solo había una puerta entre {who} y {other}."
  - "{who} y {other} se encontraban a una sola puerta de distancia."
  - "{who} y {other} estaban puerta con puerta."
  - "Había una puerta, nada más, entre {who} y {other}."
  - "{who} y {other} tenían una sola puerta de por medio."
apart:
  - "Había al menos dos puertas entre {who} y {other}."
  - "{who} y {other} estaban a más de una puerta de distancia."
  - "Había dos puertas o más entre {who} y {other}."
one:
  - "Una de estas frases es verdadera y la otra es falsa: a)\u00a0{first}; b)\u00a0{second}."
  - "O bien {first}, o bien {second}, pero no las dos cosas."
some:
  - "Al menos una de estas frases es verdadera, y quizá las dos: a)\u00a0{first}; b)\u00a0{second}."
  - "Tengo dos sospechas, y al menos una es cierta: a)\u00a0{first}; b)\u00a0{second}."
trait:
  - "{question} Un testigo lo tiene claro: {who}."
  - "{question} Sin duda, {who}."
  - "{question} Según las pruebas, {who}."
  - "{question} Solo sé que era {who}."
  - "{question} Tuvo que ser {who}."
own-trait:
  - "{question} De esa persona solo tengo un dato: {trait}."
  - "{question} Un testigo solo supo darme una seña: {trait}."
statement: "{who}: {words}"
as-one: "{name} no se separan nunca, y cuentan como un solo sospechoso."
quoted: {outer: '"{words}"', inner: "“{words}”"}
noted:
  - "Lo he comprobado dos veces. {note}"
  - "{note} Lo confirman dos testigos."
  - "He repasado las fotos. {note}"
  - "{note} Lo tengo por escrito."
  - "A mi lupa no se le escapa nada. {note}"
  - "{note} ¡Interesante!"
  - "He preguntado a todo el barrio. {note}"
  - "{note} Lo he subrayado en rojo."
  - "He hecho mis averiguaciones. {note}"
  - "{note} Pondría la mano en el fuego."
  - "He vuelto a mirar las pruebas. {note}"
  - "{note} Casi se me escapa."
  - "Acaban de llamar del laboratorio. {note}"
  - "{note} Vaya, vaya."
  - "He repasado mis apuntes de ayer. {note}"
  - "{note} Mi ayudante lo confirma."
  - "Lo sospechaba, y ya tengo pruebas. {note}"
  - "{note} Apúntalo bien."
  - "Vamos avanzando. {note}"
reveal:
  weapon:
    - "Una llamada lo aclara todo: quien lo hizo tenía {x}."
    - "Ha llegado el informe: lo hizo la persona que tenía {x}."
    - "Un testigo acaba de acordarse: quien lo hizo llevaba {x}."
    - "Una sombra en la pared nos da la clave: quien lo hizo tenía {x}."
    - "Basta una foto borrosa: quien lo hizo llevaba {x}."
  room:
    - "Unas pisadas lo aclaran todo: quien lo hizo estaba {x}."
    - "Ha llegado el informe: lo hizo la persona que estaba {x}."
    - "El perro rastreador no tiene dudas: quien lo hizo estaba {x}."
    - "Un rastro de migas nos da la clave: quien lo hizo estaba {x}."
    - "Un testigo acaba de acordarse: quien lo hizo estaba {x}."
  motive: ["Una carta rota lo aclara todo: quien lo hizo tenía como motivo {x}."]
  own: ["Ha llegado el informe: lo hizo la persona relacionada con {x}."]

fact:
  weapon: {ticked: "{who} tenía {x}", crossed: "{who} no tenía {x}", neither: "{who} no tenía ni {x} ni {y}", mine: "yo tenía {x}", ours: "teníamos {x}"}
  room: {ticked: "{who} estaba {x}", crossed: "{who} no estaba {x}", neither: "{who} no estaba ni {x} ni {y}", mine: "yo estaba {x}", ours: "estábamos {x}"}
  motive: {ticked: "{who} tenía como motivo {x}", crossed: "{who} no tenía como motivo {x}", neither: "{who} no tenía como motivo ni {x} ni {y}", mine: "mi motivo era {x}", ours: "nuestro motivo era {x}"}
  own: {ticked: "{who} tenía relación con {x}", crossed: "{who} no tenía relación con {x}", neither: "{who} no tenía relación ni con {x} ni con {y}", mine: "yo tenía relación con {x}", ours: "teníamos relación con {x}"}
nor: {card: "{x} ni {y}", weapon: "{fact}, y {other} tampoco", room: "{fact}, y {other} tampoco"}
sharing:
  weapon: "{who} y {other} se repartían {x} y {y}"
  room: "{who} y {other} estaban {x} y {y}, en un orden o en otro"
ask:
  weapon: {suspect: "¿Quién tenía {x}?", card: "¿Qué tenía {who}?"}
  room: {suspect: "¿Quién estaba {x}?", card: "¿Dónde estaba {who}?"}
  motive: {suspect: "¿Quién tenía como motivo {x}?", card: "¿Qué motivo tenía {who}?"}
  own: {suspect: "¿Quién tenía relación con {x}?", card: "¿Con qué tenía relación {who}?"}
step:
  read: "{clue:capital} nos dice que {facts}."
  last: "{question} {names:capital}. Por tanto, {facts}."
  link: "{known}. Por tanto, {facts}."
  reread: "Sabemos que {known}. Entonces, según {clue}, {facts}."
  no_overlap: "{name} solo puede ir con {names}, y {other_name}, solo con {other_names} ({sources}). No tienen nada en común, así que {facts}."
  shared: "{name} y {other_name} solo pueden ir con {names} ({sources}), de modo que se reparten esas dos opciones. Por tanto, {facts}."
  suppose: "Supongamos que {fact}. Entonces {known}, lo que contradice {clue}. Por tanto, {facts}."
  liar: "Supongamos que miente {who}. Entonces {known}, lo que contradice {clue}. Por tanto, {who} dice la verdad, y {facts}."
  lied: "Solo hay una declaración falsa, y ya sabemos que {fact}. ¡Así que lo hizo {who}!"
  culprit: "Lee ahora la última pista: ya sabemos que {fact}. ¡Así que lo hizo {who}!"
ruled-out: {weapon: "ni {x}", other: "ni {x}"}
cited: "{fact} ({sources})"
source: {clue: "pista\u00a0{number}", statement: "declaración\u00a0{number}", step: "paso\u00a0{number}"}
hint:
  tick:
    - "Fíjate bien en {sources}. {question}"
    - "{question} Te basta con {sources}."
    - "Vuelve a leer {sources}. {question}"
    - "{question} Prueba con {sources}."
  cross:
    - "Usa {sources} para demostrar que {fact}."
    - "Según {sources}, {fact}. ¿Ves por qué?"
    - "Hay una cruz escondida en {sources}: {fact}."
  liar: "Supón que miente {who}. ¿Qué es lo que no encaja con {sources}?"
  beware: "Ojo: una declaración puede ser mentira."
  trust: "Así que puedes fiarte de las demás."
key:
  first:
    - "Por {sources} sabemos que {fact}."
    - "Empieza por {sources}: {fact}."
    - "Todo arranca de {sources}: {fact}."
    - "Lee primero {sources}: {fact}."
    - "De {sources} se deduce que {fact}."
  also:
    - "Además, según {sources}, {fact}."
    - "Por otro lado, mira {sources}: {fact}."
    - "También sabemos, por {sources}, que {fact}."
  then:
    - "Mira ahora {sources} y verás que {fact}."
    - "Si a eso le sumas {sources}, resulta que {fact}."
    - "Entonces, según {sources}, {fact}."
    - "Pasa a {sources}: {fact}."
    - "Sigue con {sources}: {fact}."
    - "Gracias a {sources}, vemos que {fact}."
    - "Ahora toca usar {sources}: {fact}."
  last:
    - "{sources:capital} no dejan otra opción: {fact}."
    - "Combina {sources}: {fact}."
    - "Tacha lo que no encaja con {sources}: {fact}."
  only:
    - "{sources:capital} solo deja una respuesta: {fact}."
    - "{sources:capital} lo aclara: {fact}."
    - "{sources:capital} hace el resto: {fact}."
    - "{sources:capital} descarta lo demás, así que {fact}."
    - "Con {sources} ya no hay duda: {fact}."
  plan:
    - "Compara el plano con {sources}: {fact}."
    - "Cuenta las puertas: según {sources}, {fact}."
    - "Sigue en el plano {sources}: {fact}."
    - "Con el plano delante, relee {sources}: {fact}."
    - "Lleva al plano {sources} y verás que {fact}."
    - "Por el plano y por {sources}, {fact}."
  corners:
    - "En este plano, {sources} exige esquinas opuestas, así que {fact}."
    - "Con {sources} solo encajan esquinas opuestas: {fact}."
  left:
    - "Por descarte, {fact}."
    - "Solo queda una opción: {fact}."
    - "A la fuerza, {fact}."
    - "Queda una sola casilla libre: {fact}."
  so:
    - "Eso significa que {fact}."
    - "Por tanto, {fact}."
    - "De modo que {fact}."
  caught: "Entonces la declaración {statement} es mentira, así que fue {who}."
  liar: "Supón que miente {who}. Entonces {known}. Eso no encaja con {sources}. Por tanto, {fact}."
  one-lie: "Recuerda que solo hay una declaración falsa, la de quien lo hizo."
  clash: "Las declaraciones {statements} no pueden ser ciertas a la vez."
  clash-by: "Las declaraciones {statements} no pueden ser ciertas a la vez: mira {sources}."
  stranded:
    room: "Las declaraciones {statements} no pueden ser ciertas a la vez: según {sources}, {who} se quedaría sin sitio."
    weapon: "Las declaraciones {statements} no pueden ser ciertas a la vez: según {sources}, {who} se quedaría sin objeto."
  two-left: "Así que la cosa está entre {who} y {other}, y los demás dicen la verdad."
  clues: {one: "la pista\u00a0{clues}", other: "las pistas {clues}"}
  statements: {one: "la declaración\u00a0{clues}", other: "las declaraciones {clues}"}
  both: ["{clues} y {statements}", "{clues} junto con {statements}"]
  verdict:
    - "Eso encaja con la última pista, así que fue {who}."
    - "Mira la última pista: ¡lo hizo {who}!"
    - "Según la última pista, fue {who}."
    - "La última pista no deja dudas: lo hizo {who}."
    - "Añade la última pista, y caso resuelto: fue {who}."
  lie: "Eso encaja con lo que ya sabíamos, así que fue {who}, y la declaración {statement} es mentira."
row: "{who}: {cards}."
found: "La inspectora echa un vistazo {x} y vuelve triunfante con {thing}."
returned:
  owner: '.+ de ((?i:mamá|papá|la (?:abuela|yaya|tía)|doña|don)(?: [A-ZÁÉ]\w*)?)'
  to-owner: "¡Qué reencuentro! {who:capital} intenta poner cara seria y aguanta cuatro segundos."
  to-nobody: "¡Qué alivio! Intentamos poner cara seria, y aguantamos cuatro segundos."
  cheer: "Todo queda perdonado, y el mayor aplauso del día es para quien resolvió el caso: ¡tú!"
