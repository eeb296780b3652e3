title: Caja de regalo
tabs:
  lid: "Tapa: aquí va la cubierta"
  tray: "Base: aquí va el fondo"
hook: ¿Resolverás el caso?
any_story: Todos tienen una excusa, pero alguien miente. ¡Haz las preguntas adecuadas y resuelve el misterio antes que nadie!
contents:
  title: Contenido
  board: 1 tablero
  signs: {one: "{count} cartel de puerta", other: "{count} carteles de puerta"}
  cards: "{count} cartas"
  powers: {one: "{count} carta de poder", other: "{count} cartas de poder"}
  events: {one: "{count} carta de evento", other: "{count} cartas de evento"}
  tokens: "{count} fichas"
  dice: {one: "{count} dado", other: "{count} dados"}
  envelope: 1 sobre
  pad: hojas de detective
  rulebook: 1 reglamento
steps:
  make:
    heading: Monta la caja
    text: Une los cuatro lados de la tapa, con las pestañas por dentro, y pega la cubierta. Monta igual la base. O forra una caja de zapatos.
  pack-nine:
    heading: Llena la caja
    text: Marca el tablero en tercios, a lo largo y a lo ancho, y pliégalo en zigzag. Dobla por la mitad lo que no quepa.
  pack-four:
    heading: Llena la caja
    text: Pliega el tablero en cuatro por las uniones. Dobla por la mitad lo que no quepa. Las cartas y las fichas van encima.
  pack-whole:
    heading: Llena la caja
    text: Pide en la copistería que marquen el tablero para plegarlo al tamaño de la caja. Dobla por la mitad lo que no quepa.
  pack-sheets:
    heading: Llena la caja
    text: Dobla por la mitad las hojas que no quepan y ponlas en la base. Las cartas y las fichas van encima.
