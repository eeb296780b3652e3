title: Spurlos verschwunden auf Burg Kauzenfels
tagline: Hier zaubert jemand nach der Schlafenszeit.
story: |
  Seit neunhundert Jahren wohnt in der Zauberschule auf Burg Kauzenfels ein kleiner Stern in einem Marmeladenglas. Er macht Licht, wärmt das Badewasser und hält die Decken oben. Seit heute Nacht ist er weg, samt Glas.

  Jetzt geht jeder Zauber schief. Der Grießbrei singt, und die zweite Klasse besteht aus Igeln.

  Wer hat den Schulstern? Womit ist das gelungen? Und wo ist er versteckt? Findet ihn vor Mitternacht, solange ihr noch zwei Beine habt.
missing: der Schulstern
ending: Der Stern steht wieder im Regal, der Grießbrei schweigt, und fast alle Igel sind wieder Kinder.
credit: Ein inoffizielles, selbst gemachtes Spiel. Nicht zum Verkauf bestimmt.
cards:
  master-moonwhistle:
    name: Meister Mondpfiff
    blurb: Kennt jeden Spruch, nur nie das Ende.
    alibi: Ich war bis zum Frühstück eine Teekanne.
    secret: Meine Eule korrigiert die Hausaufgaben.
    costume: Ein Bademantel mit Papiersternen
    traits: [mit einer Kröte befreundet, nachts hellwach]
    power: "Wo war ich?"
  professor-nettle:
    name: Frau Nessel
    blurb: Ihre Stunden enden mit einem Knall.
    alibi: Ich habe gerührt. Sonst klettert es raus.
    secret: Mein berühmtes Elixier ist Lauchsuppe.
    costume: Schutzbrille und ein grünes Fläschchen
    traits: [nie ohne Buch, in zweierlei Socken]
    power: Wahrheitstrank
  madam-morrow:
    name: Madame Übermorgen
    blurb: Wusste, dass du diese Karte ziehst.
    alibi: Ich war mit nächstem Donnerstag beschäftigt.
    secret: Das Wetter lese ich in der Zeitung nach.
    costume: Ein Tuch und klimpernde Armreifen
    traits: [nachts hellwach, flink auf dem Besen]
    power: Ich sehe eine Tür
  wren-topmarks:
    name: Emma Einser
    blurb: Hat schon die Aufgaben fürs nächste Jahr.
    alibi: Ich habe das Wörterbuch verbessert.
    secret: Das mit den Igeln war vielleicht ich.
    costume: Ein Umhang und ein Stapel Bücher
    traits: [in zweierlei Socken, immer voller Glitzer]
    power: Noch eine Frage!
  old-grumbold:
    name: Herr Grummelbold
    blurb: Hat Schlüssel für jede Tür, auch die scheuen.
    alibi: Ich habe Fußspuren von der Decke gewischt.
    secret: In den Ferien fehlen mir die Kinder.
    costume: Spitze Ohren und ein Schlüsselbund
    traits: [flink auf dem Besen, mit einer Kröte befreundet]
    power: Generalschlüssel
  cinders:
    name: Fünkchen
    blurb: Das Schultier. Bei Schluckauf Abstand halten.
    alibi: Ich habe dem Nachtwächter Brot geröstet.
    secret: Ich habe Höhenangst.
    costume: Papierflügel und ein langer Schwanz
    traits: [immer voller Glitzer, nie ohne Buch]
    power: Drachennase
  magic-wand: {name: Zauberstab, phrase: mit dem Zauberstab, blurb: Am richtigen Ende anfassen.}
  cauldron: {name: Zauberkessel, phrase: mit dem Zauberkessel, blurb: Rührt sich selbst um und gibt damit an.}
  broomstick: {name: Hexenbesen, phrase: mit dem Hexenbesen, blurb: Hat noch nie gefegt.}
  spell-book: {name: Zauberbuch, phrase: mit dem Zauberbuch, blurb: Seite zwölf beißt.}
  crystal-ball: {name: Kristallkugel, phrase: mit der Kristallkugel, blurb: "Wolkig, später heiter."}
  potion: {name: Zaubertrank, phrase: mit dem Zaubertrank, blurb: "Gut schütteln, dann rennen."}
  great-hall: {name: Festsaal, phrase: im Festsaal, blurb: "Vorsicht, tieffliegender Pudding."}
  potions-room: {name: Zaubertranklabor, phrase: im Zaubertranklabor, blurb: Die Decke war mal weiß.}
  library: {name: Bibliothek, phrase: in der Bibliothek, blurb: Die Bücher kommen von allein zurück.}
  astronomy-tower: {name: Astronomieturm, phrase: auf dem Astronomieturm, blurb: Sechshundert Stufen. Montags mehr.}
  dungeon: {name: Kerker, phrase: im Kerker, blurb: Heute das Fundbüro.}
  owlery: {name: Eulenturm, phrase: im Eulenturm, blurb: Hut aufsetzen!}
  greenhouse: {name: Gewächshaus, phrase: im Gewächshaus, blurb: Beim Gehen die Finger nachzählen.}
  enchanted-forest: {name: Zauberwald, phrase: im Zauberwald, blurb: Nachts tauschen die Bäume die Plätze.}
  dragons-lair: {name: Drachenhöhle, phrase: in der Drachenhöhle, blurb: Der wärmste Platz der Schule.}
