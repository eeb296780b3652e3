title: Tod im Herrenhaus
tagline: Der Gastgeber ist tot, die Straße überflutet, und alle lügen.
story: |
  Herbst 1934. Dr. Schwarz hat ein paar alte Freunde übers Wochenende auf seinen Landsitz eingeladen. Nach dem Abendessen will er etwas bekannt geben, doch dazu kommt es nicht mehr. Schlag Mitternacht findet man ihn am Fuß der Kellertreppe.

  Er ist nicht gestürzt, und er ist nicht dort gestorben: Jemand hat ihn dorthin geschafft. Der Fluss hat die Straße verschluckt, das Telefon ist tot, und die Polizei kann erst im Morgengrauen hier sein.

  Nun liegt es an euch. Durchsucht das Haus, befragt die anderen Gäste und traut niemandem, nicht einmal euch selbst. Wer hat Dr. Schwarz ermordet? Mit welcher Waffe? Und in welchem Raum?
victim: Dr. Schwarz
ending: "Und die Kellertreppe? Kurz vor Mitternacht wurde der Doktor auf dem Teewagen dorthin gefahren, unter einem Tischtuch: Es sollte wie ein Sturz aussehen. Im Morgengrauen sinkt der Fluss, und die Polizei findet den Fall gelöst und den Kaffee kalt. Die Ankündigung des Doktors steckt in seiner Tasche: Er wollte Dudelsack lernen."
credit: Ein inoffizielles Fanspiel. Nicht zum Verkauf bestimmt.
words:
  weapon: Tatwaffe
  weapons: Tatwaffen
  suggestion: "Ich vermute, es war {suspect} {weapon} {room}."
cards:
  scarlett:
    name: Fräulein Rubin
    phrase: Fräulein Rubin
    blurb: Dreimal verlobt. Alle drei Ringe behalten.
    traits: [weiße Handschuhe, nachts lange wach]
    alibi: Ich diktierte einen sehr langen Brief an meine Schneiderin.
    secret: Mein französischer Akzent stammt von einer Schallplatte.
    costume: Etwas Rotes und ein großer Auftritt.
    power: Über die Schulter
  mustard:
    name: Oberst Senf
    phrase: Oberst Senf
    blurb: Mit jedem Glas Portwein dauert sein Krieg länger.
    traits: [spielt Bridge, steht früh auf]
    alibi: "Ich erklärte eine Schlacht, mit den Salzstreuern."
    secret: Ich habe den ganzen Krieg über Wolldecken gezählt.
    costume: Eine senfgelbe Weste und zu viele Orden.
    power: Attacke!
  white:
    name: Frau Kreide
    phrase: Frau Kreide
    blurb: Poliert seit dreißig Jahren die Schlüssellöcher.
    traits: [weiße Handschuhe, steht früh auf]
    alibi: "Ich zählte die Löffel, wie immer, wenn wir Gäste haben."
    secret: Meine berühmte Marmelade ist gekauft.
    costume: Eine weiße Schürze und ein Schlüsselbund.
    power: Schlüsselloch putzen
  green:
    name: Pastor Moos
    phrase: Pastor Moos
    blurb: Kennt die Zehn Gebote. Vom Hörensagen.
    traits: [schreibt mit links, spielt Bridge]
    alibi: Ich probte die Sonntagspredigt. Mein Zuhörer hat herrlich geschlafen.
    secret: Ich halte seit elf Jahren dieselbe Predigt.
    costume: Eine grüne Strickjacke und ein Kragen aus weißem Papier.
    power: Beichte
  peacock:
    name: Frau von Pfau
    phrase: Frau von Pfau
    blurb: "So oft verwitwet, dass der Schleier stets bereitliegt."
    traits: [spielt Bridge, nachts lange wach]
    alibi: "Ich beschwerte mich über mein Kopfkissen, recht ausführlich."
    secret: "Ich schreibe Wildwestromane, unter dem Namen Buck Donner."
    costume: "Pfauenblau, mit Federn, wo immer sie halten."
    power: Besuchsrunde
  plum:
    name: Professor Pflaume
    phrase: Professor Pflaume
    blurb: "Verliert den Hut, die Zeit und den Faden."
    traits: [schreibt mit links, nachts lange wach]
    alibi: Ich suchte vor drei Leuten meine Brille. Ich hatte sie auf.
    secret: Ich habe mein eigenes Buch nie verstanden.
    costume: Eine lila Fliege und zwei Brillen.
    power: Graue Theorie
  revolver: {name: Revolver, phrase: mit dem Revolver, blurb: "Sechs Kammern, fünf Kugeln, eine heikle Frage."}
  dagger: {name: Dolch, phrase: mit dem Dolch, blurb: Dient nur als Brieföffner. Ehrenwort.}
  lead-piping: {name: Bleirohr, phrase: mit dem Bleirohr, blurb: Seltsam. Niemand hat den Klempner gerufen.}
  rope: {name: Seil, phrase: mit dem Seil, blurb: Da hat sich wohl jemand verstrickt.}
  spanner: {name: Schraubenschlüssel, phrase: mit dem Schraubenschlüssel, blurb: Bei irgendwem war eine Schraube locker.}
  candlestick: {name: Leuchter, phrase: mit dem Leuchter, blurb: Damit gehen schnell die Lichter aus.}
  kitchen: {name: Küche, phrase: in der Küche, blurb: "Hier brodelt etwas, und es ist nicht die Suppe."}
  ballroom: {name: Ballsaal, phrase: im Ballsaal, blurb: "Ein falscher Schritt, und alle wissen es."}
  conservatory: {name: Wintergarten, phrase: im Wintergarten, blurb: Hier wächst schnell Gras über eine Sache.}
  billiard-room: {name: Billardzimmer, phrase: im Billardzimmer, blurb: Hier schiebt keiner mehr eine ruhige Kugel.}
  library: {name: Bibliothek, phrase: in der Bibliothek, blurb: Lauter Bücher mit sieben Siegeln.}
  study: {name: Arbeitszimmer, phrase: im Arbeitszimmer, blurb: "Das Testament ist geändert, aber nicht unterschrieben."}
  hall: {name: Halle, phrase: in der Halle, blurb: "Die Uhr weiß, wem die Stunde schlug."}
  lounge: {name: Salon, phrase: im Salon, blurb: "Tiefe Sessel, trockener Sherry, dünne Ausreden."}
  dining-room: {name: Speisezimmer, phrase: im Speisezimmer, blurb: "Die Rache wurde kalt serviert, gleich nach dem Fisch."}
