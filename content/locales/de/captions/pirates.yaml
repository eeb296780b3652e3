drawings:
  pirate-ship: Holz, Teer und sehr viel Zuversicht.
  main-deck: Morgens wird geschrubbt, dann kommt die Welle.
  captains-cabin: Erst anklopfen, auch beim Sinken.
  ships-galley: "Heute Fisch. Morgen Überraschung: Fisch."
  crows-nest: Links Wasser. Rechts zur Abwechslung Wasser.
  ships-hold: Was man braucht, liegt immer ganz unten.
  gun-deck: Wie bitte? Lauter, bitte!
  brig: Das einzige ruhige Plätzchen an Bord.
  hammocks: Zwanzig schnarchen, keiner im Takt.
  quarterdeck: Hart Backbord! Nein, das andere Backbord!
  the-plank: Der Schwimmkurs beginnt sofort.
  powder-store: Geburtstagskerzen bitte draußen lassen.
  chart-room: Wir sind hier. Oder das ist ein Krümel.
  treasure-cave: Streng geheim. Den Weg kennt jeder.
  desert-island: Keine Nachbarn, aber auch kein Bäcker.
  pirate-beach: Sand in den Stiefeln bis Weihnachten.
  skull-rock: Selbst die Wellen kommen auf Zehenspitzen.
  lagoon: Vorsicht, hier wird man sauber!
  jungle: Die Liane da hat gerade gezischt.
  tavern: Ein einziges Lied, neunzig Strophen.
  shipwreck: Fließend Wasser in allen Räumen.
  pirate-port: Galeonen bitte nur mit Parkscheibe.
  volcano: Hier trocknen Socken in drei Sekunden.
  fort: Hier kommt keiner rein. Außer, er klopft.
  surgeons-cabin: Mund auf und „Ahoi“ sagen.
  jungle-temple: Fallen nach Gebrauch bitte neu spannen.
  governors-mansion: Nicht am Kronleuchter schaukeln!
  cutlass: Vor allem gut zum Broteschmieren.
  hook-hand: Der Schrecken aller Luftballons.
  cannon: So sagt man hier Guten Morgen.
  cannonballs: Nichts für Kopfbälle. Wir haben's probiert.
  flintlock: Zehn Minuten laden, dann macht es „pfft“.
  anchor: Erst festbinden. Dann werfen.
  treasure-map: Das Kreuz ist das Ziel. Oder Marmelade.
  spyglass: Ich sehe was … ach nein, mein Daumen.
  ships-compass: Norden, Süden, Osten, Mittagessen.
  pirate-chest: Drei Wochen gebuddelt, meistens daneben.
  rum-bottle: Johoho, und dann kommt der Schluckauf.
  barrel: Hocker, Tisch und bei Sturm auch Boot.
  powder-keg: Das ist kein Pfeffer. Wirklich nicht.
  peg-leg: Von Spechten fernhalten.
  jolly-roger: Separat waschen. Das Grinsen nicht bügeln.
  pirate-hat: Macht aus jedem Kopf einen Käpt'n.
  parrot: Wer hat das gesagt? Wer hat das gesagt?
  doubloons: Mit etwas Glück ist Schokolade drin.
  lantern: Ein bisschen Tag zum Mitnehmen.
  eyepatch: Für das halbe Nickerchen zwischendurch.
  ships-wheel: Schön. Und wo ist die Bremse?
  message-bottle: „Wetter schön. Schickt Socken.“
  harpoon: "Bisheriger Fang: ein Stiefel."
  rowing-boat: Einer rudert, drei schöpfen.
  flaming-torch: Hat jemand Stockbrot dabei?
  wooden-plank: Für sehr kurze Spaziergänge.
  coconut: Der Nachtisch kommt von oben.
  bomb: Hört ihr das auch zischen?
  bandana: Mütze, Serviette und Ersatzsegel.
  club: Anleitung nicht nötig.
  sextant: Damit verirrt man sich ganz genau.
  conch: Hallo? Hier spricht das Meer.
  swordfish: Goldmedaille im Unterwasserfechten.
  jewelled-dagger: Schält meistens nur Äpfel.
  coiled-rope: Am Ende fehlt immer ein Meter.
  sea-cave: Das Echo plaudert alles aus.

roles:
  pirate-captain: Verfährt sich nie. Die Inseln wandern nur.
  pirate-mate: Wiederholt jeden Befehl, nur lauter.
  pirate: Fürchtet nichts, außer Kitzeln.
  redbeard: Brüllt jeden Orkan nieder.
  blackbeard: Schrecken der Meere. Schläft mit Nachtlicht.
  ship-cook: Hundert Rezepte, eine Kartoffel.
  cabin-boy: Wischt das Meer auf. Es kommt wieder.
  bosun: Ist noch drei Schiffe weiter zu hören.
  quartermaster: Zählt den Zwieback. Dann die Krümel.
  navigator: Hat dieselbe Insel viermal entdeckt.
  helmsman: Blinkt vor jeder Welle.
  lookout: Ruft „Land in Sicht!“, nur zur Übung.
  gunner: Hat das Meer noch nie verfehlt.
  mermaid: Singt den ganzen Tag beim Baden.
  parrot: Hat immer das letzte Wort. Letzte Wort.
  deckhand: Kann vierzig Knoten. Kriegt drei wieder auf.
  ship-doctor: Verschreibt allen frische Seeluft.
  monkey: Hört nur auf Bananen.

suspects:
  - Übt „Arrr!“ vor dem Spiegel.
  - Kennt sechs Meere. Das siebte kommt noch.
  - Kennt jedes Seemannslied, bis auf den Text.
  - Hat schon einen Hai zum Blinzeln gebracht.
  - Sagt beim Entern „Darf ich?“.
  - Ist mit jeder Möwe per Du.
  - Verschläft jeden Sturm.
  - Bindet Schuhe nur mit Seemannsknoten.
  - Winkt jedem Wal.
  - Bringt einem Krebs das Geradeausgehen bei.
  - "Fragt bei jeder Welle: „Sind wir bald da?“"
  - Sticht nie ohne Quietscheente in See.

weapons:
  - Der Papagei will nichts gesehen haben.
  - Steht im Logbuch, unter einem Klecks.
  - "Beweisstück: Haken weg!"
  - Niemals an Kraken verleihen.
  - Erst nach der Ermittlung vergraben.
  - Gilt bis auf Weiteres als Beute.
  - Genau prüfen, mit dem guten Auge.
  - "Die Mannschaft sagt dazu nur: „Arrr.“"
  - Bitte nicht über Bord werfen.
  - Nein, wer's findet, darf's nicht behalten.

rooms:
  - Auf der Karte genau unter dem Daumen.
  - Von Backbord bis Steuerbord absuchen.
  - Die Möwen wollen hier nichts gesehen haben.
  - Bitte nicht graben. Nicht schon wieder.
  - Gefundene Schätze bitte abgeben.
  - Stiefel abtreten. Dann ausleeren.
  - Keine Shantys während der Durchsuchung.
  - Meutereien nur nach Vereinbarung.
  - Augenklappe hoch und noch mal hinsehen.
  - Vor dem Schnüffeln „Ahoi“ rufen.
  - Hier dürfen auch Landratten ermitteln.
  - Der Steuermann fand im dritten Anlauf her.
  - Jeder Matrose erzählt anderes davon.
  - Bei Krakenbesuch Ruhe bewahren.
  - Fechten erst nach der Ermittlung.
  - Alle Mann auf Spurensuche!
