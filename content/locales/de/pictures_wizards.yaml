# Wie die Bilder dieser Welt heißen: docs/pictures.md erklärt jeden Schlüssel.
signs: Zauberer, Zauberschule, Magie, Drache, Merlin, Kobold
alone: "Hut, Stab, Schlüssel, Halle, Laden, Hof, Zahn, Ring, Stall, Tor"
rewrites:
  - '^(\w{4,}?)s?(?:raum|kammer|saal|zimmer|klasse|modul)$ -> \1'
rooms:
  great-hall: {name: Festsaal, phrase: im Festsaal, also: "große Halle, großer Saal, Speisesaal, Rittersaal, Halle"}
  potions-room: {name: Zaubertranklabor, phrase: im Zaubertranklabor, anywhere: "Zaubertranklabor, Zaubertrankraum, Zaubertrankkeller, Zaubertrankküche", also: "Zaubertränke, Zaubertrank, Alchemie, Alchemielabor, Tränkekeller, Tränkeküche, Hexenküche, Zaubertrankzimmer, Zaubertrankklasse"}
  magic-library: {name: Bibliothek, phrase: in der Bibliothek, also: "verbotene Abteilung"}
  astronomy-tower: {name: Astronomieturm, phrase: auf dem Astronomieturm, anywhere: "Astronomieturm", also: "Sternwarte, Sternenturm, Observatorium"}
  dungeon: {name: Kerker, phrase: im Kerker, anywhere: "Kerker, Verlies, Folterkammer", also: "Gefängnis"}
  owlery: {name: Eulenturm, phrase: im Eulenturm, anywhere: "Eulenturm, Eulerei", also: "Eulenhaus"}
  enchanted-forest: {name: Zauberwald, phrase: im Zauberwald, anywhere: "Zauberwald, verbotener Wald", also: "Wald, Lichtung"}
  magic-greenhouse: {name: Gewächshaus, phrase: im Gewächshaus, also: "Kräutergarten, Kräuterbeet, Kräuterkunde"}
  tower-dormitory: {name: Schlafsaal, phrase: im Schlafsaal, also: "Schlafgemach"}
  common-room: {name: Gemeinschaftsraum, phrase: im Gemeinschaftsraum, also: "Kaminzimmer"}
  wizards-study: {name: Studierzimmer, phrase: im Studierzimmer, also: "Büro, Schulleiterbüro"}
  broom-pitch: {name: Besenflugplatz, phrase: auf dem Besenflugplatz, anywhere: "Besenflugplatz, Quidditchfeld", also: "Flugplatz, Flugfeld, Spielfeld"}
  spell-classroom: {name: Klassenzimmer, phrase: im Klassenzimmer, also: "Zauberklasse, Zauberkunst, Verwandlung, Klassenraum"}
  divination-room: {name: Wahrsagezimmer, phrase: im Wahrsagezimmer, anywhere: "Wahrsagezimmer, Wahrsageturm", also: "Wahrsagen, Wahrsageraum"}
  dragons-lair: {name: Drachenhöhle, phrase: in der Drachenhöhle, anywhere: "Drachenhöhle", also: "Drachenstall, Drachenhort, Drachengehege"}
  castle-stairs: {name: Treppe, phrase: auf der Treppe}
  secret-passage: {name: Geheimgang, phrase: im Geheimgang, anywhere: "Geheimgang, Geheimkammer", also: "Tunnel, Kammer des Schreckens, geheime Kammer, Raum der Wünsche"}
  magic-castle: {name: Zauberschloss, phrase: im Zauberschloss, anywhere: "Zauberschloss, Zauberschule", also: "Schloss, Burg"}
  wizards-tower: {name: Zauberturm, phrase: im Zauberturm, anywhere: "Zauberturm, Magierturm", also: "Turm, Turmzimmer"}
  misty-lake: {name: See, phrase: am See, also: "Burggraben, Bootshaus"}
  keepers-hut: {name: Wildhüterhütte, phrase: in der Wildhüterhütte, also: "Hütte"}
  castle-kitchen: {name: Schlossküche, phrase: in der Schlossküche, also: "Küche"}
  hospital-wing: {name: Krankenflügel, phrase: im Krankenflügel, also: "Krankenstation"}
  magic-shop: {name: Zauberladen, phrase: im Zauberladen, anywhere: "Zauberladen, Zauberstabladen", also: "Laden"}
  cloister: {name: Kreuzgang, phrase: im Kreuzgang, anywhere: "Kreuzgang", also: "Innenhof, Schlosshof, Burghof, Hof"}
  throne-room: {name: Thronsaal, phrase: im Thronsaal, anywhere: "Thronsaal"}
  hall-of-mirrors: {name: Spiegelsaal, phrase: im Spiegelsaal, anywhere: "Spiegelsaal", also: "Spiegelkabinett, Spiegelzimmer"}
  unicorn-stable: {name: Einhornstall, phrase: im Einhornstall, anywhere: "Einhornstall", also: "Stall"}
  crystal-cave: {name: Kristallhöhle, phrase: in der Kristallhöhle, anywhere: "Kristallhöhle", also: "Kristallgrotte"}
  trophy-room: {name: Pokalzimmer, phrase: im Pokalzimmer, also: "Trophäenraum, Trophäenzimmer"}
  portrait-gallery: {name: Ahnengalerie, phrase: in der Ahnengalerie, also: "Galerie, Korridor, Flur"}
  castle-gate: {name: Burgtor, phrase: am Burgtor, anywhere: "Burgtor, Zugbrücke, Schlosstor", also: "Tor, Brücke, Eingang"}
objects:
  wand: {name: Zauberstab, phrase: mit dem Zauberstab, anywhere: "Zauberstab"}
  cauldron: {name: Zauberkessel, phrase: mit dem Zauberkessel, anywhere: "Zauberkessel, Hexenkessel", also: "Kessel"}
  flying-broom: {name: Hexenbesen, phrase: mit dem Hexenbesen, anywhere: "Hexenbesen, Zauberbesen, Flugbesen", also: "Besen"}
  spell-book: {name: Zauberbuch, phrase: mit dem Zauberbuch, anywhere: "Zauberbuch, Hexenbuch", also: "Buch, Grimoire"}
  potion: {name: Zaubertrank, phrase: mit dem Zaubertrank, anywhere: "Zaubertrank, Elixier", also: "Trank, Phiole, Gebräu, Fläschchen"}
  crystal-ball: {name: Kristallkugel, phrase: mit der Kristallkugel, anywhere: "Kristallkugel, Zauberkugel, Wahrsagekugel", also: "Glaskugel"}
  wizard-hat: {name: Zauberhut, phrase: mit dem Zauberhut, anywhere: "Zauberhut, Zaubererhut", also: "Hut, Spitzhut"}
  cloak: {name: Umhang, phrase: mit dem Umhang, anywhere: "Umhang, Tarnumhang", also: "Mantel, Zaubermantel, Robe"}
  quill: {name: Schreibfeder, phrase: mit der Schreibfeder, anywhere: "Schreibfeder, Federkiel, Tintenfass", also: "Feder, Tinte"}
  scroll: {name: Schriftrolle, phrase: mit der Schriftrolle, anywhere: "Schriftrolle, Pergament", also: "Zauberspruch, Pergamentrolle"}
  magic-staff: {name: Magierstab, phrase: mit dem Magierstab, anywhere: "Magierstab", also: "Stab, Zepter"}
  dragon-egg: {name: Drachenei, phrase: mit dem Drachenei, anywhere: "Drachenei"}
  amulet: {name: Amulett, phrase: mit dem Amulett, anywhere: "Amulett, Talisman", also: "Medaillon, Halskette"}
  hourglass: {name: Sanduhr, phrase: mit der Sanduhr, anywhere: "Sanduhr, Stundenglas", also: "Zeitumkehrer"}
  owl: {name: Eule, phrase: mit der Eule, anywhere: "Eule, Uhu", also: "Kauz"}
  goblet: {name: Kelch, phrase: mit dem Kelch, anywhere: "Kelch"}
  magic-mirror: {name: Zauberspiegel, phrase: mit dem Zauberspiegel, anywhere: "Zauberspiegel", also: "Spiegel"}
  sword: {name: Schwert, phrase: mit dem Schwert, anywhere: "Schwert, Excalibur"}
  old-key: {name: Zauberschlüssel, phrase: mit dem Zauberschlüssel, also: "Schlüssel"}
  mandrake: {name: Alraune, phrase: mit der Alraune, anywhere: "Alraune, Alraunwurzel"}
  toad: {name: Kröte, phrase: mit der Kröte, anywhere: "Kröte", also: "Frosch"}
  toadstool: {name: Fliegenpilz, phrase: mit dem Fliegenpilz, anywhere: "Fliegenpilz, Giftpilz", also: "Pilz"}
  unicorn-horn: {name: Einhornhorn, phrase: mit dem Einhornhorn, anywhere: "Einhornhorn, Horn des Einhorns"}
  dragon-tooth: {name: Drachenzahn, phrase: mit dem Drachenzahn, anywhere: "Drachenzahn, Haizahn, Haifischzahn", also: "Zahn, Kralle"}
  rune-stone: {name: Runenstein, phrase: mit dem Runenstein, anywhere: "Runenstein, Rune"}
  magic-lamp: {name: Wunderlampe, phrase: mit der Wunderlampe, anywhere: "Wunderlampe", also: "Zauberlampe"}
  magic-carpet: {name: Zauberteppich, phrase: mit dem Zauberteppich, anywhere: "Zauberteppich", also: "Teppich"}
  magic-ring: {name: Zauberring, phrase: mit dem Zauberring, anywhere: "Zauberring", also: "Ring"}
  fairy-dust: {name: Feenstaub, phrase: mit dem Feenstaub, anywhere: "Feenstaub, Zauberstaub", also: "Zauberpulver, Sternenstaub"}
  gargoyle: {name: Wasserspeier, phrase: mit dem Wasserspeier, anywhere: "Wasserspeier", also: "Gargoyle"}
others:
  energy-crystal: Kristall
  🐉: Drache, Drachenschuppe
  💎: Edelstein, Stein der Weisen
