title: Geschenkschachtel
tabs:
  lid: "Deckel: Oberseite auf diese Lasche"
  tray: "Unterteil: Boden auf diese Lasche"
hook: Wer knackt den Fall?
any_story: Alle haben eine Ausrede, aber irgendjemand schwindelt. Stell die richtigen Fragen und löse den Fall vor allen anderen!
contents:
  title: Inhalt
  board: 1 Spielplan
  signs: {one: "{count} Türschild", other: "{count} Türschilder"}
  cards: "{count} Karten"
  powers: {one: "{count} Charakterkarte", other: "{count} Charakterkarten"}
  events: {one: "{count} Ereigniskarte", other: "{count} Ereigniskarten"}
  tokens: "{count} Marker"
  dice: {one: "{count} Würfel", other: "{count} Würfel"}
  envelope: 1 Umschlag
  pad: Detektivbögen
  rulebook: 1 Spielanleitung
steps:
  make:
    heading: Schachtel bauen
    text: Klebe vier Wände zu einem Rahmen, Ränder nach innen, Oberseite darauf. Unterteil ebenso. Oder beklebe einen Schuhkarton.
  pack-nine:
    heading: Schachtel packen
    text: Falze den Plan längs und quer in Drittel und falte ihn im Zickzack. Falte andere große Teile in der Mitte.
  pack-four:
    heading: Schachtel packen
    text: Falte den Plan an den Klebekanten, andere große Teile in der Mitte. Karten und Figuren kommen obenauf.
  pack-whole:
    heading: Schachtel packen
    text: Lass den Plan im Copyshop auf Schachtelgröße falzen. Falte andere große Teile in der Mitte.
  pack-sheets:
    heading: Schachtel packen
    text: Falte zu große Blätter in der Mitte und leg sie ins Unterteil. Karten und Figuren kommen obenauf.
