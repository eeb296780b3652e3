title: Wer hat die Torte?
tagline: Ein erster Fall für kleine Spürnasen.
story: |
  Heute hat die kleine Maus Geburtstag. Die Hütchen sitzen, die Wimpel hängen, und alle wollen singen. Aber wo ist die Torte? Eben stand sie noch auf dem Tisch, mit rosa Zuckerguss und einer Kirsche obendrauf. Jetzt liegen da nur noch Krümel!

  Einer der Gäste hat die Torte weggenommen und versteckt, nur so zum Spaß. Dabei war sie riesengroß!

  Die kleine Maus braucht Spürnasen, und das seid ihr! Wer hat die Torte genommen? Womit? Und wo ist sie versteckt? Findet es heraus, dann bekommen alle ein Stück.
missing: die Torte der kleinen Maus
ending: "Spaß hin oder her, die Torte ist wieder da! Die kleine Maus setzt die Kirsche obendrauf, pustet die Kerzen aus, und alle bekommen ein Stück."
credit: Ein inoffizielles, selbst gemachtes Spiel. Nicht zum Verkauf bestimmt.
words:
  weapon: Gegenstand
  weapons: Gegenstände
  envelope: Geheimer Umschlag
  suggestion: "Ich glaube, {suspect} hat die Torte {weapon} geholt und {room} versteckt."
cards:
  fox:
    name: Fiete Fuchs
    blurb: "Hat Krümel im Bart. Er sagt, das ist Sand."
    traits: [spielt gern Verstecken, liebt Honig]
    alibi: Ich habe meinen Schwanz gejagt. Fast hätte ich ihn gehabt!
    secret: Ich habe heimlich in die Geschenke geguckt.
    costume: Orange Papierohren und ein Schal als Schwanz.
    power: Schlauer Blick
  bear:
    name: Bruno Bär
    blurb: Seine Tatzen kleben. Aber das tun sie immer.
    traits: [liebt Honig, liebt Pfützen]
    alibi: Meine Tatze steckte im Honigtopf fest.
    secret: Ich habe heimlich den Teiglöffel abgeleckt.
    costume: Ein brauner Pulli und runde Ohren.
    power: Nachschlag
  frog:
    name: Frieda Frosch
    blurb: "Sie isst angeblich nur Fliegen. Auch am Geburtstag?"
    traits: [hüpft, liebt Pfützen]
    alibi: "Ich habe das Geburtstagslied geübt, ganz laut."
    secret: Eigentlich mag ich gar keine Fliegen.
    costume: "Ganz in Grün, mit zwei großen Papieraugen."
    power: Froschsprung
  rabbit:
    name: Hanna Hase
    blurb: "Hofft sehr, dass es eine Möhrentorte war."
    traits: [hüpft, spielt gern Verstecken]
    alibi: Meine Ohren hatten sich in den Wimpeln verheddert.
    secret: "Mein Geschenk war eine Möhre, und ich habe daran geknabbert."
    costume: Lange Ohren und ein Schwänzchen aus Watte.
    power: "Hopp, hopp!"
  wagon: {name: Bollerwagen, phrase: mit dem Bollerwagen, blurb: "Quietsch, quietsch, machen die Räder."}
  balloon: {name: Luftballon, phrase: mit dem Luftballon, blurb: "Hui, da fliegt die Torte davon!"}
  umbrella: {name: Regenschirm, phrase: mit dem Regenschirm, blurb: Dahinter sieht man keine Torte.}
  basket: {name: Korb, phrase: mit dem Korb, blurb: "Wer hat hier etwas von Picknick gesagt?"}
  hat: {name: Zylinder, phrase: mit dem Zylinder, blurb: "Simsalabim, weg ist die Torte!"}
  kitchen: {name: Küche, phrase: in der Küche, blurb: Hier duftet es noch nach warmem Kuchen.}
  garden: {name: Garten, phrase: im Garten, blurb: Die Schnecke hat alles gesehen. Sie ist schon unterwegs.}
  bedroom: {name: Schlafzimmer, phrase: im Schlafzimmer, blurb: "Wer hat unter das Kissen gekrümelt?"}
  bathroom: {name: Badezimmer, phrase: im Badezimmer, blurb: "Ist das Badeschaum oder Schlagsahne?"}
  playroom: {name: Spielzimmer, phrase: im Spielzimmer, blurb: Das Schaukelpferd sagt kein Wort.}
  treehouse: {name: Baumhaus, phrase: im Baumhaus, blurb: Für Erwachsene verboten. Torten sind willkommen.}
