title: Mitternacht in der Villa Knarz
tagline: Nur Saures, nichts Süßes.
story: |
  Einmal im Jahr stauben die Monster der Villa Knarz ihre Spinnweben ab, putzen die Reißzähne und füllen eine riesige Schüssel mit Süßigkeiten für die Dorfkinder.

  Heute schlug die Uhr dreizehn, die Kerzen gingen aus, und jemand kicherte. Als es wieder hell wurde, war die Schüssel weg. Und auf dem Weg trippeln schon kleine Schritte.

  Wer hat die Süßigkeiten? Womit ist das gelungen? Und wo sind sie versteckt? Schnell! Nichts fürchten Monster so sehr wie ein Kind mit leerem Eimer.
missing: die Bonbonschüssel
ending: Ding dong! Die Süßigkeiten sind gerade noch rechtzeitig zurück. Alle schön gruselig gucken, und Tür auf!
credit: Ein inoffizielles, selbst gemachtes Spiel. Nicht zum Verkauf bestimmt.
cards:
  count-nibble:
    name: Graf Knabber
    blurb: Hat einen süßen Zahn. Genauer gesagt zwei.
    alibi: Ich habe mich gekämmt. Ohne Spiegelbild dauert das.
    secret: Ich liebe Knoblauchbrot.
    costume: Ein schwarzer Umhang und zwei Zähne
    traits: [ängstlich im Dunkeln, gut im Walzer]
    power: Schau mir in die Augen
  hattie-hex:
    name: Trude Krötenfuß
    blurb: Verhext Leute zu Fröschen, aber nur kurz.
    alibi: Ich wollte die Katze aus meinem Hut holen.
    secret: Ich bin mit dem Bus gekommen.
    costume: Ein spitzer Hut und Ringelsocken
    traits: [wild auf Lakritz, mit Spinnen befreundet]
    power: Blick in den Kessel
  lady-boo:
    name: Fräulein Huhu
    blurb: Leicht zu durchschauen.
    alibi: Ich war in der Wäsche, bei den anderen Laken.
    secret: Wenn keiner guckt, nehme ich die Tür.
    costume: Ein weißes Laken und Perlen
    traits: [gut im Walzer, tagsüber im Bett]
    power: Durch die Wand
  howling-harry:
    name: Wolfi Heuler
    blurb: Sehr höflich, an 29 Nächten im Monat.
    alibi: Jemand hat ein Stöckchen geworfen. Ich musste.
    secret: Ich nehme Heulunterricht.
    costume: Fellohren und ein Karohemd
    traits: [mit Spinnen befreundet, immer am Kichern]
    power: Große Ohren
  mr-rattles:
    name: Herr Klapper
    blurb: Hat sich noch nie anschleichen können.
    alibi: Ich habe meinen linken Fuß gesucht.
    secret: Ich bin furchtbar kitzlig.
    costume: Schwarze Sachen mit Papierknochen
    traits: [tagsüber im Bett, ängstlich im Dunkeln]
    power: Knochenfinger
  queen-tanglefoot:
    name: Nofre-Wickel
    blurb: Ist in vieles verwickelt.
    alibi: Ich hing an einem Nagel und musste mich neu aufrollen.
    secret: Ein Teil davon ist Klopapier.
    costume: Jede Menge Binden
    traits: [immer am Kichern, wild auf Lakritz]
    power: Ein zweites Leben
  jack-o-lantern: {name: Kürbis, phrase: mit dem Kürbis, blurb: "Grinst, als wüsste er etwas."}
  broomstick: {name: Hexenbesen, phrase: mit dem Hexenbesen, blurb: "Zwei Plätze: Hexe und Katze."}
  cobweb: {name: Spinnennetz, phrase: mit dem Spinnennetz, blurb: "Handgestrickt, mit acht Händen."}
  bone: {name: Knochen, phrase: mit dem Knochen, blurb: Den vermisst bestimmt jemand.}
  poisoned-apple: {name: Giftapfel, phrase: mit dem Giftapfel, blurb: Zählt trotzdem als Obst.}
  candle: {name: Kerze, phrase: mit der Kerze, blurb: Geht immer im falschen Moment aus.}
  graveyard: {name: Friedhof, phrase: auf dem Friedhof, blurb: So ruhige Nachbarn.}
  crypt: {name: Gruft, phrase: in der Gruft, blurb: Vor Sonnenuntergang nicht stören.}
  pumpkin-patch: {name: Kürbisfeld, phrase: auf dem Kürbisfeld, blurb: Hier grinsen alle.}
  witchs-kitchen: {name: Hexenküche, phrase: in der Hexenküche, blurb: "Frag lieber nicht, was es gibt."}
  haunted-attic: {name: Dachboden, phrase: auf dem Dachboden, blurb: Knarzt zu jeder vollen Stunde.}
  mad-scientists-lab: {name: Grusellabor, phrase: im Grusellabor, blurb: Das Glas denkt noch nach.}
  haunted-ballroom: {name: Ballsaal, phrase: im Ballsaal, blurb: Hier tritt dir keiner auf den Fuß.}
  haunted-forest: {name: Geisterwald, phrase: im Geisterwald, blurb: Der Baum stand eben noch weiter weg.}
  swamp: {name: Sumpf, phrase: im Sumpf, blurb: Behält von jedem Gast einen Stiefel.}
