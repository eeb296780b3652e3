title: Wer hat den Schatz geklaut?
tagline: Sechs Piraten, und keinem ist zu trauen.
story: |
  Sieben Jahre lang hat die Mannschaft der „Salzhering“ nach der Goldenen Ananas gesucht. Gestern Abend wurde sie ausgegraben, mit elf Liedern gefeiert und in eine Truhe gelegt. Nun hat sie jemand gegen eine Rübe getauscht.

  Kein Boot hat angelegt, keins ist fort. Der Papagei hat alles gesehen, sagt aber nur „Zwieback“.

  Wer hat die Goldene Ananas? Womit ist der Streich gelungen? Und wo ist sie versteckt? Findet es heraus, bevor die Flut kommt, sonst gibt es Rübensuppe bis zum Heimathafen.
missing: die Goldene Ananas
ending: Die Goldene Ananas liegt wieder in der Truhe. Segel setzen, und die Rübe geht über die Planke!
credit: Ein inoffizielles, selbst gemachtes Spiel. Nicht zum Verkauf bestimmt.
cards:
  captain-coral:
    name: Käpt'n Koralle
    blurb: Verfährt sich nie. Die Inseln wandern.
    alibi: Ich habe vor einem Löffel finster gucken geübt.
    secret: Ich verwechsle immer noch Backbord und Steuerbord.
    costume: Ein großer Hut und ein roter Mantel
    traits: [immer barfuß, pfeift bei Sturm]
    power: "Rede, oder Planke!"
  barnacle-bill:
    name: Sönke Seepocke
    blurb: Man hört ihn drei Inseln weit. Wenn er flüstert.
    alibi: Ich habe versucht, meinen eigenen Knoten zu lösen.
    secret: Ich stricke für den Papagei.
    costume: Ein Ringelpulli und eine Pfeife
    traits: [auf Kriegsfuß mit Krabben, vor der Sonne wach]
    power: "Ahoi, ihr alle!"
  long-tom-ladle:
    name: Smutje Kelle
    blurb: Kennt vierzig Rezepte. Alle sind Eintopf.
    alibi: Ich habe meine Schürze geflickt. Fragt die Schürze.
    secret: Meinen Eintopf esse ich nie.
    costume: Eine Schürze und eine Kelle
    traits: [pfeift bei Sturm, gut im Knoten]
    power: "Noch Eintopf?"
  meg-northstar:
    name: Nele Nordstern
    blurb: Malt überall ein X hin. Man weiß ja nie.
    alibi: Ich habe Sterne gezählt und mich verzählt.
    secret: Eine Insel auf meiner Karte ist ein Teefleck.
    costume: Eine Weste und eine gerollte Karte
    traits: [vor der Sonne wach, immer am Summen]
    power: Kreuz auf der Karte
  bonnie-boom:
    name: Berta Bumm
    blurb: Sagt mit der Kanone Guten Morgen.
    alibi: Ich habe geschlafen, mit Socken in den Ohren.
    secret: Ich horte Bonbons in der Kanone.
    costume: Ein Kopftuch und etwas Ruß
    traits: [gut im Knoten, immer barfuß]
    power: Lebende Kanonenkugel
  little-pip:
    name: Piet Sprotte
    blurb: Hört alles. Will bis Freitag Käpt'n sein.
    alibi: Ich habe einer Möwe das Grüßen beigebracht.
    secret: Nachts probiere ich den Kapitänshut an.
    costume: Hochgekrempelte Hosen und ein Schrubber
    traits: [immer am Summen, auf Kriegsfuß mit Krabben]
    power: Ich wisch hier nur
  cutlass: {name: Säbel, phrase: mit dem Säbel, blurb: Schmiert vor allem Butterbrote.}
  hook: {name: Hakenhand, phrase: mit der Hakenhand, blurb: Öffnet jedes Schloss und jeden Luftballon.}
  cannonball: {name: Kanonenkugel, phrase: mit der Kanonenkugel, blurb: "Rollt weg, sobald man sie braucht."}
  spyglass: {name: Fernrohr, phrase: mit dem Fernrohr, blurb: Holt fremde Geheimnisse näher heran.}
  anchor: {name: Anker, phrase: mit dem Anker, blurb: Passt schlecht unter einen Hut.}
  treasure-map: {name: Schatzkarte, phrase: mit der Schatzkarte, blurb: Richtig herum hilft sie mehr.}
  captains-cabin: {name: Kapitänskajüte, phrase: in der Kapitänskajüte, blurb: "Anklopfen, grüßen, Stiefel abputzen."}
  galley: {name: Kombüse, phrase: in der Kombüse, blurb: Heute gibt es den Eintopf von gestern.}
  crows-nest: {name: Krähennest, phrase: im Krähennest, blurb: "Meerblick, aber kein Aufzug."}
  gun-deck: {name: Kanonendeck, phrase: auf dem Kanonendeck, blurb: "Was? Lauter, bitte!"}
  hold: {name: Laderaum, phrase: im Laderaum, blurb: Die Ratten beschweren sich über den Käse.}
  plank: {name: Planke, phrase: auf der Planke, blurb: "Kurzer Weg, großer Platsch."}
  desert-island: {name: Schatzinsel, phrase: auf der Schatzinsel, blurb: "Einwohner: eine Krabbe."}
  skull-rock: {name: Totenkopffelsen, phrase: auf dem Totenkopffelsen, blurb: "Netter, als er aussieht."}
  treasure-cave: {name: Schatzhöhle, phrase: in der Schatzhöhle, blurb: Streng geheim. Einfach den Schildern nach.}
