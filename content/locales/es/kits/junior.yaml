title: ¿Quién se llevó la tarta?
tagline: Un primer misterio para pequeños detectives.
story: |
  Hoy es el cumpleaños de Ratoncita. Los gorros están puestos, los banderines están colgados y todos están listos para cantar. Pero ¿dónde está la tarta? Hace un momento estaba en la mesa, con su nata rosa y su guinda. ¡Ahora solo quedan migas!

  Un amigo de Ratoncita se la ha llevado y la ha escondido para gastarle una broma. Era una tarta muy grande, así que ha usado algo para transportarla.

  Ratoncita necesita detectives, ¡y esos sois vosotros! ¿Quién se llevó la tarta? ¿Qué usó? ¿Y dónde la escondió? Descubridlo y habrá un trozo para cada uno.
missing: la tarta de Ratoncita
ending: "Con broma o sin ella, ¡aquí está la tarta! Ratoncita le pone la guinda, sopla las velas, y hay un trozo para cada uno."
credit: Juego casero no oficial. Prohibida su venta.
words: {weapon: Objeto, weapons: Objetos, envelope: Sobre secreto, suggestion: "Creo que {suspect} escondió la tarta {room}, {weapon}."}
cards:
  fox:
    name: Zorro Zas
    phrase: el zorro Zas
    blurb: Tiene migas en los bigotes. Dice que es arena.
    traits: [juega al escondite, adora la miel]
    alibi: Estaba persiguiéndome la cola. ¡Casi la pillo!
    secret: He mirado los regalos a escondidas.
    costume: Orejas de papel naranja y una bufanda como cola.
    power: Vistazo astuto
  bear:
    name: Oso Goloso
    phrase: el oso Goloso
    blurb: "Tiene las patas pringosas. Bueno, como siempre."
    traits: [adora la miel, adora los charcos]
    alibi: Tenía la pata atascada en el tarro de miel.
    secret: He lamido la cuchara de la nata.
    costume: Un jersey marrón y orejas redondas.
    power: ¡Yo repito!
  frog:
    name: Rana Juana
    phrase: la rana Juana
    blurb: "Dice que solo come moscas. ¿Hasta en los cumples?"
    traits: [salta, adora los charcos]
    alibi: "Estaba ensayando el Cumpleaños feliz, muy alto."
    secret: "En realidad, no me gustan las moscas."
    costume: "Todo de verde, con dos ojos grandes de papel."
    power: Salto de rana
  rabbit:
    name: Coneja Rubí
    phrase: la coneja Rubí
    blurb: Sueña con que la tarta sea de zanahoria.
    traits: [salta, juega al escondite]
    alibi: Tenía las orejas enredadas en los banderines.
    secret: "Mi regalo era una zanahoria, y la he mordisqueado."
    costume: Orejas largas y una cola de algodón.
    power: "¡Hop, hop!"
  wagon: {name: Carrito, phrase: con el carrito, blurb: "Ñic, ñic, ñic, hacían las ruedas."}
  balloon: {name: Globo, phrase: con el globo, blurb: "¡Sube, sube la tarta hasta las nubes!"}
  umbrella: {name: Paraguas, phrase: con el paraguas, blurb: Perfecto para esconder una tarta detrás.}
  basket: {name: Cesta, phrase: con la cesta, blurb: ¿Alguien ha dicho merienda en el campo?}
  hat: {name: Chistera, phrase: con la chistera, blurb: "Tarta por aquí... ¡y nada por allá!"}
  kitchen: {name: Cocina, phrase: en la cocina, blurb: Todavía huele a bizcocho recién hecho.}
  garden: {name: Jardín, phrase: en el jardín, blurb: El caracol lo vio todo. Ya viene a contarlo.}
  bedroom: {name: Dormitorio, phrase: en el dormitorio, blurb: ¿Quién ha dejado migas bajo la almohada?}
  bathroom: {name: Baño, phrase: en el baño, blurb: ¿Eso es espuma o nata montada?}
  playroom: {name: Cuarto de juegos, phrase: en el cuarto de juegos, blurb: El caballito de madera no dice ni pío.}
  treehouse: {name: Casa del árbol, phrase: en la casa del árbol, blurb: "Mayores, no. Tartas, sí."}
