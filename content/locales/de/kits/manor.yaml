title: Tod im Herrenhaus
tagline: Der Gastgeber ist tot, die Straße überflutet, und alle lügen.
story: |
  Herbst 1934. Dr. Schwarz hat ein paar alte Freunde übers Wochenende auf seinen Landsitz eingeladen. Nach dem Abendessen will er etwas bekannt geben, doch dazu kommt es nicht mehr. Schlag Mitternacht findet man ihn am Fuß der Kellertreppe.

  Er ist nicht gestürzt, und er ist nicht dort gestorben: Jemand hat ihn dorthin geschafft. Der Fluss hat die Straße verschluckt, das Telefon ist tot, und die Polizei kann erst im Morgengrauen hier sein.

  Nun liegt es an euch. Durchsucht das Haus, befragt die anderen Gäste und traut niemandem, nicht einmal euch selbst. Wer hat Dr. Schwarz ermordet? Mit welcher Waffe? Und in welchem Raum?
credit: Ein inoffizielles Fanspiel. Nicht zum Verkauf bestimmt.
words:
  weapon: Tatwaffe
  weapons: Tatwaffen
  suggestion: "Ich vermute, es war {suspect} {weapon} {room}."
cards:
  scarlett: {name: Fräulein Rubin, phrase: Fräulein Rubin, blurb: Dreimal verlobt. Alle drei Ringe behalten.}
  mustard: {name: Oberst Senf, phrase: Oberst Senf, blurb: Mit jedem Glas Portwein dauert sein Krieg länger.}
  white: {name: Frau Kreide, phrase: Frau Kreide, blurb: Poliert seit dreißig Jahren die Schlüssellöcher.}
  green: {name: Pastor Moos, phrase: Pastor Moos, blurb: Kennt die Zehn Gebote. Vom Hörensagen.}
  peacock: {name: Frau von Pfau, phrase: Frau von Pfau, blurb: "So oft verwitwet, dass der Schleier stets bereitliegt."}
  plum: {name: Professor Pflaume, phrase: Professor Pflaume, blurb: "Vergisst den Hut, den Zug und nun sein Alibi."}
  revolver: {name: Revolver, phrase: mit dem Revolver, blurb: "Sechs Kammern, fünf Kugeln, eine heikle Frage."}
  dagger: {name: Dolch, phrase: mit dem Dolch, blurb: Dient nur als Brieföffner. Ehrenwort.}
  lead-piping: {name: Bleirohr, phrase: mit dem Bleirohr, blurb: Seltsam. Niemand hat den Klempner gerufen.}
  rope: {name: Seil, phrase: mit dem Seil, blurb: Da hat sich wohl jemand verstrickt.}
  spanner: {name: Schraubenschlüssel, phrase: mit dem Schraubenschlüssel, blurb: Bei irgendwem war eine Schraube locker.}
  candlestick: {name: Leuchter, phrase: mit dem Leuchter, blurb: Damit gehen schnell die Lichter aus.}
  kitchen: {name: Küche, phrase: in der Küche, blurb: "Hier brodelt etwas, und es ist nicht die Suppe."}
  ballroom: {name: Ballsaal, phrase: im Ballsaal, blurb: Die Kapelle spielte weiter. Auffallend laut.}
  conservatory: {name: Wintergarten, phrase: im Wintergarten, blurb: Hier wächst schnell Gras über eine Sache.}
  billiard-room: {name: Billardzimmer, phrase: im Billardzimmer, blurb: Hier schiebt keiner mehr eine ruhige Kugel.}
  library: {name: Bibliothek, phrase: in der Bibliothek, blurb: Lauter Bücher mit sieben Siegeln.}
  study: {name: Arbeitszimmer, phrase: im Arbeitszimmer, blurb: "Das Testament ist geändert, aber nicht unterschrieben."}
  hall: {name: Halle, phrase: in der Halle, blurb: "Die Uhr weiß, wem die Stunde schlug."}
  lounge: {name: Salon, phrase: im Salon, blurb: "Tiefe Sessel, trockener Sherry, dünne Ausreden."}
  dining-room: {name: Speisezimmer, phrase: im Speisezimmer, blurb: "Die Rache wurde kalt serviert, gleich nach dem Fisch."}
