drawings:
  pirate-ship: Holz, Teer und sehr viel Zuversicht.
  main-deck: Früh wird geschrubbt. Dann kommen die Möwen.
  captains-cabin: Bitte klopfen. Der Teddy muss erst weg.
  ships-galley: "Heute Fisch. Morgen Überraschung: Fisch."
  crows-nest: Links Wasser. Rechts zur Abwechslung Wasser.
  ships-hold: Was man braucht, liegt immer ganz unten.
  gun-deck: Wie bitte? Lauter, bitte!
  brig: Meerblick, längs gestreift.
  hammocks: Zwanzig schnarchen, keiner im Takt.
  quarterdeck: Hart Backbord! Nein, das andere Backbord!
  the-plank: Der Schwimmkurs beginnt sofort.
  powder-store: Geburtstagskerzen bitte draußen lassen.
  chart-room: Wir sind hier. Oder das ist ein Krümel.
  treasure-cave: Streng geheim. Einfach den Schildern nach.
  desert-island: "Einwohner: ein Krebs."
  pirate-beach: Sand in den Stiefeln bis Weihnachten.
  skull-rock: Selbst die Wellen kommen auf Zehenspitzen.
  lagoon: Vorsicht, hier wird man sauber!
  jungle: Die Liane da hat gerade gezischt.
  tavern: Ein einziges Lied, neunzig Strophen.
  shipwreck: Fließend Wasser in allen Räumen.
  pirate-port: Galeonen bitte nur mit Parkscheibe.
  volcano: Hier trocknen Socken in drei Sekunden.
  fort: Uneinnehmbar. Schlüssel unter der Matte.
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
  spyglass: Land in Sicht! Ach nein, mein Daumen.
  ships-compass: Norden, Süden, Osten, Mittagessen.
  pirate-chest: Drei Wochen gebuddelt, meistens daneben.
  rum-bottle: Fehlt nur noch das Buddelschiff.
  barrel: Hocker, Tisch und bei Sturm auch Boot.
  powder-keg: Das ist kein Pfeffer. Wirklich nicht.
  peg-leg: Von Spechten fernhalten.
  jolly-roger: Separat waschen. Das Grinsen nicht bügeln.
  pirate-hat: Drei Ecken, und in jeder eine Möwe.
  parrot: Wer hat das gesagt? Wer hat das gesagt?
  doubloons: Mit etwas Glück ist Schokolade drin.
  lantern: Treffpunkt aller Motten der sieben Meere.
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

roles:
  pirate-captain: Verfährt sich nie. Die Inseln wandern nur.
  pirate-mate: Wiederholt jeden Befehl, nur lauter.
  pirate: Fürchtet nichts, außer Kitzeln.
  redbeard: Brüllt jeden Orkan nieder.
  blackbeard: Schrecken der Meere. Schläft mit Nachtlicht.
  ship-cook: Hundert Rezepte, eine Kartoffel.
  cabin-boy: Wischt das Meer auf. Es kommt wieder.
  bosun: Spricht fließend Trillerpfeife.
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
  - Ein Geschenk der letzten Flut.
  - Drei Stürme, kaum ein Kratzer.
  - Spuren von Seetang nicht ausgeschlossen.
  - Niemals an Kraken verleihen.
  - Von Haien getestet.
  - Bei Sturm bitte festbinden.
  - Darüber spricht man auf sieben Meeren.
  - Vor Gebrauch den Sand abschütteln.
  - Ein Andenken aus dem Bauch eines Wals.
  - Das gehört in jeden Seesack.

rooms:
  - Vorsicht, bissiger Krebs.
  - Dienstags trocken, je nach Flut.
  - Die Möwen waren zuerst da.
  - Bitte nicht schon wieder buddeln.
  - Hier riecht es nach Abenteuer. Und Hering.
  - Stiefel bitte abtreten. Und ausleeren.
  - Um sechs probt hier der Shantychor.
  - Meutereien nur nach Anmeldung.
  - Fünf Seesterne im Piratenführer.
  - Sogar das Echo ruft „Ahoi“.
  - Landratten nur sonntags.
  - An der dritten Welle links.
  - Hier wird Seemannsgarn gesponnen.
  - Bei Seeungeheuern bitte Ruhe bewahren.
  - Von eins bis drei keine Gefechte.
  - Zuletzt hat hier ein Orkan aufgeräumt.
