# Wie die Bilder dieser Welt heißen: docs/pictures.md erklärt jeden Schlüssel.
signs: Pirat, Seeräuber, Smutje, Schiffsjunge, Käpt'n, Steuermann, Schatz
alone: "Kugel, Pistole, Karte, Flasche, Pulver, Flagge, Fahne, Hut, Gold, Lampe, Steuer, Boot, Bug, Heck, Messe, Ruder, Kai, Fort, Brett, Keule"
rewrites:
  - '^(\w{4,}?)s?(?:raum|kammer|saal|zimmer|klasse|modul)$ -> \1'
rooms:
  pirate-ship: {name: Piratenschiff, phrase: auf dem Piratenschiff, anywhere: "Piratenschiff, Galeone", also: "Schiff, Bug, Heck, Galionsfigur"}
  main-deck: {name: Deck, phrase: auf dem Deck, also: "Oberdeck, Hauptdeck, Vorderdeck, Mast, Reling"}
  captains-cabin: {name: Kapitänskajüte, phrase: in der Kapitänskajüte, anywhere: "Kapitänskajüte", also: "Kajüte, Kabine"}
  ships-galley: {name: Kombüse, phrase: in der Kombüse, anywhere: "Kombüse", also: "Messe"}
  crows-nest: {name: Krähennest, phrase: im Krähennest, anywhere: "Krähennest, Mastkorb", also: "Ausguck, Takelage"}
  ships-hold: {name: Laderaum, phrase: im Laderaum, also: "Frachtraum, Segelkammer, Bilge, Unterdeck, Rumlager, Rumkeller"}
  gun-deck: {name: Kanonendeck, phrase: auf dem Kanonendeck, anywhere: "Kanonendeck", also: "Waffenkammer, Kanonen, Geschützdeck, Batteriedeck"}
  brig: {name: Arrestzelle, phrase: in der Arrestzelle, also: "Kerker, Gefängnis, Zelle, Verlies, Brig"}
  hammocks: {name: Mannschaftsquartier, phrase: im Mannschaftsquartier, also: "Hängematte, Koje, Quartier, Mannschaftsraum, Mannschaftskajüte, Logis"}
  quarterdeck: {name: Steuerrad, phrase: am Steuerrad, anywhere: "Achterdeck", also: "Steuer, Ruder, Brücke, Steuerstand"}
  the-plank: {name: Planke, phrase: auf der Planke, also: "Haifischbucht, Haibucht, Meer, Ozean"}
  powder-store: {name: Pulverkammer, phrase: in der Pulverkammer, anywhere: "Pulverkammer", also: "Pulverlager, Munitionslager"}
  chart-room: {name: Kartenraum, phrase: im Kartenraum, anywhere: "Kartenraum", also: "Kartenzimmer, Navigationsraum"}
  treasure-cave: {name: Schatzhöhle, phrase: in der Schatzhöhle, anywhere: "Schatzhöhle, Schatzkammer", also: "Versteck, Piratennest, Schmugglerhöhle"}
  desert-island: {name: Schatzinsel, phrase: auf der Schatzinsel, anywhere: "Schatzinsel, einsame Insel", also: "Insel, Palme, Palmenhain"}
  pirate-beach: {name: Strand, phrase: am Strand, anywhere: "Piratenbucht, Schmugglerbucht", also: "Bucht, Sandbank"}
  skull-rock: {name: Totenkopffelsen, phrase: auf dem Totenkopffelsen, anywhere: "Totenkopffelsen, Totenkopfinsel, Totenkopfhöhle, Schädelinsel", also: "Felsen, Riff, Klippe"}
  lagoon: {name: Lagune, phrase: in der Lagune, anywhere: "Lagune, Wasserfall", also: "Meerjungfrauenbucht"}
  jungle: {name: Dschungel, phrase: im Dschungel, anywhere: "Dschungel, Urwald, Regenwald"}
  tavern: {name: Taverne, phrase: in der Taverne, anywhere: "Taverne, Spelunke", also: "Kneipe, Schenke, Wirtshaus"}
  shipwreck: {name: Schiffswrack, phrase: im Schiffswrack, anywhere: "Schiffswrack", also: "Wrack, Geisterschiff"}
  pirate-port: {name: Hafen, phrase: im Hafen, also: "Steg, Kai, Anleger"}
  volcano: {name: Vulkan, phrase: auf dem Vulkan, anywhere: "Vulkan", also: "Krater, Vulkaninsel"}
  fort: {name: Festung, phrase: in der Festung, also: "Fort"}
  surgeons-cabin: {name: Lazarett, phrase: im Lazarett, also: "Krankenstation"}
  jungle-temple: {name: Tempel, phrase: im Tempel, also: "Ruine, Pyramide"}
  governors-mansion: {name: Gouverneurspalast, phrase: im Gouverneurspalast, anywhere: "Gouverneurspalast", also: "Palast, Villa"}
  sea-cave: {name: Meeresgrotte, phrase: in der Meeresgrotte}
objects:
  cutlass: {name: Säbel, phrase: mit dem Säbel, anywhere: "Säbel, Entermesser, Krummsäbel", also: "Schwert, Degen, Machete"}
  hook-hand: {name: Hakenhand, phrase: mit der Hakenhand, anywhere: "Hakenhand, Enterhaken, Piratenhaken", also: "Haken"}
  cannon: {name: Kanone, phrase: mit der Kanone, anywhere: "Kanone", also: "Geschütz"}
  cannonballs: {name: Kanonenkugel, phrase: mit der Kanonenkugel, anywhere: "Kanonenkugel", also: "Kugel"}
  flintlock: {name: Donnerbüchse, phrase: mit der Donnerbüchse, anywhere: "Donnerbüchse, Muskete, Steinschlosspistole", also: "Pistole, Piratenpistole"}
  anchor: {name: Anker, phrase: mit dem Anker, anywhere: "Anker", also: "Ankerkette"}
  treasure-map: {name: Schatzkarte, phrase: mit der Schatzkarte, anywhere: "Schatzkarte", also: "Karte, Seekarte, Landkarte"}
  spyglass: {name: Fernrohr, phrase: mit dem Fernrohr, anywhere: "Fernrohr", also: "Teleskop"}
  ships-compass: {name: Kompass, phrase: mit dem Kompass, anywhere: "Kompass"}
  pirate-chest: {name: Schatztruhe, phrase: mit der Schatztruhe, anywhere: "Schatztruhe, Schatzkiste", also: "Truhe, Schatz, Beute, Seemannskiste"}
  rum-bottle: {name: Rumflasche, phrase: mit der Rumflasche, anywhere: "Rumflasche, Rum, Flasche Rum, Buddel Rum", also: "Flasche, Buddel, Grog"}
  barrel: {name: Fass, phrase: mit dem Fass, anywhere: "Fass, Rumfass", also: "Tonne, Fass Rum"}
  powder-keg: {name: Pulverfass, phrase: mit dem Pulverfass, anywhere: "Pulverfass, Schießpulver, Schwarzpulver", also: "Pulver"}
  peg-leg: {name: Holzbein, phrase: mit dem Holzbein, anywhere: "Holzbein"}
  jolly-roger: {name: Piratenflagge, phrase: mit der Piratenflagge, anywhere: "Piratenflagge, Totenkopfflagge, Piratenfahne", also: "Flagge, Fahne"}
  pirate-hat: {name: Piratenhut, phrase: mit dem Piratenhut, anywhere: "Piratenhut, Dreispitz", also: "Hut, Kapitänshut"}
  parrot: {name: Papagei, phrase: mit dem Papagei, anywhere: "Papagei"}
  doubloons: {name: Dublonen, phrase: mit den Dublonen, anywhere: "Dublonen, Dublone, Goldmünze, Goldtaler, Goldstück", also: "Münze, Gold, Taler, Dukaten, Goldsack"}
  lantern: {name: Laterne, phrase: mit der Laterne, anywhere: "Laterne, Sturmlaterne", also: "Lampe, Öllampe"}
  eyepatch: {name: Augenklappe, phrase: mit der Augenklappe, anywhere: "Augenklappe"}
  ships-wheel: {name: Steuerrad, phrase: mit dem Steuerrad, anywhere: "Steuerrad", also: "Steuer"}
  message-bottle: {name: Flaschenpost, phrase: mit der Flaschenpost, anywhere: "Flaschenpost"}
  harpoon: {name: Harpune, phrase: mit der Harpune, anywhere: "Harpune", also: "Speer"}
  rowing-boat: {name: Ruderboot, phrase: mit dem Ruderboot, anywhere: "Ruderboot, Beiboot", also: "Boot, Rettungsboot"}
  flaming-torch: {name: Fackel, phrase: mit der Fackel, anywhere: "Fackel"}
  wooden-plank: {name: Planke, phrase: mit der Planke, also: "Brett"}
  coconut: {name: Kokosnuss, phrase: mit der Kokosnuss}
  bomb: {name: Bombe, phrase: mit der Bombe}
  bandana: {name: Kopftuch, phrase: mit dem Kopftuch, anywhere: "Piratentuch"}
  club: {name: Keule, phrase: mit der Keule, anywhere: "Keule, Knüppel", also: "Belegnagel, Holzkeule, Trollkeule"}
  sextant: {name: Sextant, phrase: mit dem Sextanten, anywhere: "Sextant"}
  conch: {name: Muschel, phrase: mit der Muschel, also: "Muschelhorn"}
  swordfish: {name: Schwertfisch, phrase: mit dem Schwertfisch, anywhere: "Schwertfisch"}
  jewelled-dagger: {name: Dolch, phrase: mit dem Dolch}
  coiled-rope: {name: Seil, phrase: mit dem Seil, also: "Tau, Tauwerk"}
others:
  amulet: Goldkette, Halskette
  🐙: Krake
  💎: Edelstein, Juwel, Perle
  ladder: Strickleiter
