title: Alarm auf Station Neun
tagline: Im All hat kein Laden offen.
story: |
  Von Station Neun sind es vier Jahre bis zum nächsten Laden. Als an Bord eine echte Erdbeere reif wurde, kam darum die ganze Besatzung zum Staunen. Am Sonntag sollte sie durch sechs geteilt werden.

  Samstagnacht flackerte das Licht, die Schwerkraft bekam Schluckauf, und die Erdbeere war weg. Der Computer sagt, er habe gerade woanders hingesehen.

  Wer hat die erste Erdbeere im All? Womit ist das gelungen? Und wo ist sie jetzt? Der Countdown läuft.
missing: die Weltraum-Erdbeere
ending: Die Erdbeere ist gerettet, und alle bekommen ein Sechstel. Mission erfüllt!
credit: Ein inoffizielles, selbst gemachtes Spiel. Nicht zum Verkauf bestimmt.
cards:
  commander-vega:
    name: Kommandantin Wega
    blurb: Bleibt im Meteorsturm ruhig. Vor dem Kaffee nicht.
    alibi: Ich habe mein Logbuch diktiert. Ausführlich.
    secret: Ich schlafe mit Nachtlicht.
    costume: Eine Jacke mit einem Stern aus Alufolie
    traits: [wild auf rote Knöpfe, immer am Rückwärtszählen]
    power: "Meldung, bitte"
  dash-comet:
    name: Kalle Komet
    blurb: Kann alles fliegen und nichts einparken.
    alibi: Ich habe einem Satelliten gewinkt.
    secret: Die Delle im Mond ist von mir.
    costume: Schwimmbrille und Schal
    traits: [oft kopfüber, gut im Schach]
    power: Bruchlandung
  doctor-nova:
    name: Doktor Nova
    blurb: Hat für jedes Tentakel ein Pflaster.
    alibi: Ich habe einen Tropfen Hustensaft gejagt.
    secret: Ich kann meine eigene Schrift nicht lesen.
    costume: Ein weißer Kittel und eine Taschenlampe
    traits: [immer am Rückwärtszählen, nie pünktlich]
    power: Kurz geröntgt
  chief-sprocket:
    name: Rudi Ritzel
    blurb: Hat immer eine Schraube übrig.
    alibi: Ich habe etwas aus- und wieder eingeschaltet.
    secret: Die halbe Station wird nur von Klebeband zusammengehalten.
    costume: Latzhose und Schraubenschlüssel
    traits: [gut im Schach, verrückt nach Kometen]
    power: Ersatzbatterie
  zib-from-zog:
    name: Zib vom Zog
    blurb: Wollte nur Zucker leihen. Vor einem Jahr.
    alibi: Ich habe die Familie angerufen. Alle neuntausend.
    secret: Ich weiß nicht mehr, wo mein Ufo steht.
    costume: Etwas Grünes und zwei Antennen
    traits: [nie pünktlich, wild auf rote Knöpfe]
    power: Antennen raus
  bleep-7:
    name: Piep-7
    blurb: Kann nicht lügen, aber das Thema wechseln.
    alibi: Ich habe Update 3 von 9000 geladen.
    secret: Ich rechne mit den Fingern.
    costume: Ein Karton mit Knöpfen
    traits: [verrückt nach Kometen, oft kopfüber]
    power: Neuberechnung
  ray-gun: {name: Laserpistole, phrase: mit der Laserpistole, blurb: "Drei Stufen: lähmen, kitzeln, toasten."}
  jetpack: {name: Raketenrucksack, phrase: mit dem Raketenrucksack, blurb: Bremsen kosten extra.}
  robot-arm: {name: Roboterarm, phrase: mit dem Roboterarm, blurb: Geht gern zur Hand.}
  space-helmet: {name: Astronautenhelm, phrase: mit dem Astronautenhelm, blurb: Bitte nicht niesen.}
  meteorite: {name: Meteorit, phrase: mit dem Meteoriten, blurb: Kam ohne anzuklopfen.}
  energy-crystal: {name: Energiekristall, phrase: mit dem Energiekristall, blurb: "Summt, wenn keiner hinsieht."}
  bridge: {name: Brücke, phrase: auf der Brücke, blurb: Vierhundert Knöpfe. Einer macht Kakao.}
  engine-room: {name: Maschinenraum, phrase: im Maschinenraum, blurb: Das Geräusch war schon immer da.}
  airlock: {name: Luftschleuse, phrase: in der Luftschleuse, blurb: "Tür zu, es zieht!"}
  medbay: {name: Krankenstation, phrase: auf der Krankenstation, blurb: Bitte mit jedem Mund „Aah“ sagen.}
  laboratory: {name: Labor, phrase: im Labor, blurb: Das Experiment hat eben gewinkt.}
  hydroponics-bay: {name: Gewächshaus, phrase: im Gewächshaus, blurb: Leider fast nur Salat.}
  mess-hall: {name: Kantine, phrase: in der Kantine, blurb: Die Suppe bitte selbst einfangen.}
  observation-deck: {name: Aussichtsdeck, phrase: auf dem Aussichtsdeck, blurb: Von hier sieht man euer Haus.}
  teleporter: {name: Teleporter, phrase: im Teleporter, blurb: Die Socken kommen später nach.}
