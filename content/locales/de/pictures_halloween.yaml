# Wie die Bilder dieser Welt heißen: docs/pictures.md erklärt jeden Schlüssel.
signs: Halloween, Vampir, Hexe, Gespenst, Zombie, Werwolf, Dracula, Mumie, Skelett, Spuk
alone: "Kater, Kette, Auge, Hut, Grab, Haus, Feld, Hand"
rewrites:
  - '^(\w{4,}?)s?(?:raum|kammer|saal|zimmer|klasse|modul)$ -> \1'
rooms:
  graveyard: {name: Friedhof, phrase: auf dem Friedhof, anywhere: "Friedhof", also: "Grab"}
  haunted-house: {name: Spukhaus, phrase: im Spukhaus, anywhere: "Spukhaus, Geisterhaus, Gruselhaus, Geistervilla", also: "Villa, Haus"}
  crypt: {name: Gruft, phrase: in der Gruft, anywhere: "Gruft, Krypta, Katakomben, Mausoleum", also: "Grabkammer"}
  pumpkin-patch: {name: Kürbisfeld, phrase: auf dem Kürbisfeld, anywhere: "Kürbisfeld, Kürbisbeet, Kürbisacker", also: "Kürbisgarten"}
  witchs-kitchen: {name: Hexenküche, phrase: in der Hexenküche, anywhere: "Hexenküche"}
  haunted-forest: {name: Geisterwald, phrase: im Geisterwald, anywhere: "Geisterwald, Gruselwald, Spukwald", also: "Wald"}
  vampire-castle: {name: Vampirschloss, phrase: im Vampirschloss, anywhere: "Vampirschloss, Spukschloss, Gruselschloss, Geisterschloss", also: "Schloss, Burg, Turm, Ruine"}
  mad-lab: {name: Grusellabor, phrase: im Grusellabor, anywhere: "Grusellabor", also: "Labor"}
  spooky-attic: {name: Dachboden, phrase: auf dem Dachboden}
  swamp: {name: Sumpf, phrase: im Sumpf, anywhere: "Sumpf, Moor"}
  bat-cave: {name: Fledermaushöhle, phrase: in der Fledermaushöhle, anywhere: "Fledermaushöhle", also: "Höhle"}
  witchs-cottage: {name: Hexenhaus, phrase: im Hexenhaus, anywhere: "Hexenhaus, Hexenhütte, Hexenhäuschen", also: "Hütte"}
  ghost-ballroom: {name: Ballsaal, phrase: im Ballsaal}
  cornfield: {name: Maisfeld, phrase: im Maisfeld, anywhere: "Maislabyrinth", also: "Feld"}
  mummys-tomb: {name: Mumiengrab, phrase: im Mumiengrab, anywhere: "Mumiengrab, Sarkophag", also: "Pyramide, Mumiengruft"}
  bell-tower: {name: Glockenturm, phrase: im Glockenturm, also: "Kapelle, Kirchturm"}
  spooky-porch: {name: Haustür, phrase: an der Haustür, also: "Veranda"}
  spooky-cellar: {name: Gruselkeller, phrase: im Gruselkeller, anywhere: "Gruselkeller", also: "Keller"}
  haunted-bedroom: {name: Spukzimmer, phrase: im Spukzimmer, anywhere: "Spukzimmer"}
  ghost-train: {name: Geisterbahn, phrase: in der Geisterbahn, anywhere: "Geisterbahn"}
  old-well: {name: Brunnen, phrase: am Brunnen, anywhere: "Ziehbrunnen"}
  spooky-hall: {name: Eingangshalle, phrase: in der Eingangshalle, also: "Ahnengalerie"}
  spooky-stairs: {name: Spuktreppe, phrase: auf der Spuktreppe}
  spooky-dining-room: {name: Speisesaal, phrase: im Speisesaal}
  spooky-parlour: {name: Salon, phrase: im Salon}
  spiders-lair: {name: Spinnennest, phrase: im Spinnennest, anywhere: "Spinnennest", also: "Spinnenhöhle, Spinnenkeller"}
  spooky-garden: {name: Gruselgarten, phrase: im Gruselgarten, anywhere: "Gruselgarten"}
  spooky-gate: {name: Gartentor, phrase: am Gartentor}
  haunted-bathroom: {name: Badezimmer, phrase: im Badezimmer}
  haunted-barn: {name: Scheune, phrase: in der Scheune}
  ghost-town: {name: Geisterstadt, phrase: in der Geisterstadt, anywhere: "Geisterstadt", also: "Dorf, Straße, Gasse"}
objects:
  jack-o-lantern: {name: Kürbis, phrase: mit dem Kürbis, anywhere: "Kürbislaterne, Halloweenkürbis", also: "Kürbiskopf"}
  skull: {name: Totenkopf, phrase: mit dem Totenkopf, anywhere: "Totenkopf, Schädel, Totenschädel"}
  bone: {name: Knochen, phrase: mit dem Knochen}
  spider: {name: Spinne, phrase: mit der Spinne, anywhere: "Spinne, Vogelspinne"}
  cobweb: {name: Spinnennetz, phrase: mit dem Spinnennetz, anywhere: "Spinnennetz, Spinnwebe"}
  vampire-bat: {name: Fledermaus, phrase: mit der Fledermaus, anywhere: "Fledermaus", also: "Fledermausflügel"}
  black-cat: {name: Katze, phrase: mit der Katze, anywhere: "schwarze Katze", also: "Kater"}
  fangs: {name: Vampirgebiss, phrase: mit dem Vampirgebiss, anywhere: "Vampirgebiss, Vampirzähne", also: "Vampirzahn, Reißzähne"}
  coffin: {name: Sarg, phrase: mit dem Sarg, anywhere: "Sarg", also: "Sargdeckel"}
  tombstone: {name: Grabstein, phrase: mit dem Grabstein, anywhere: "Grabstein"}
  poison-apple: {name: Giftapfel, phrase: mit dem Giftapfel, anywhere: "Giftapfel, vergifteter Apfel, vergiftete Apfel"}
  sweet-bucket: {name: Süßigkeiteneimer, phrase: mit dem Süßigkeiteneimer, also: "Süßigkeitentüte, Süßigkeitenkorb"}
  sweets: {name: Süßigkeiten, phrase: mit den Süßigkeiten, also: "Bonbon, Lutscher, Lolli, Süßes"}
  garlic: {name: Knoblauch, phrase: mit dem Knoblauch, anywhere: "Knoblauch, Knoblauchzehe, Knoblauchknolle", also: "Knoblauchkette, Knoblauchzopf"}
  wooden-stake: {name: Holzpflock, phrase: mit dem Holzpflock, anywhere: "Holzpflock, Holzpfahl", also: "Pflock, Pfahl"}
  scythe: {name: Sense, phrase: mit der Sense, anywhere: "Sense", also: "Sichel"}
  chains: {name: Kette, phrase: mit der Kette, also: "Rasselkette, Eisenkette, Fußfessel, Geisterkette"}
  bandages: {name: Mumienbinden, phrase: mit den Mumienbinden, anywhere: "Mumienbinden", also: "Mumienbinde, Bandage, Verband, Mullbinde"}
  wrapped-mummy: {name: Mumie, phrase: mit der Mumie}
  eyeball: {name: Augapfel, phrase: mit dem Augapfel, anywhere: "Augapfel, Glasauge", also: "Auge, Glubschauge"}
  ghost: {name: Gespenst, phrase: mit dem Gespenst, also: "Geist, Bettlaken, Laken"}
  pitchfork: {name: Dreizack, phrase: mit dem Dreizack, anywhere: "Dreizack", also: "Mistgabel, Teufelsgabel"}
  candle: {name: Kerze, phrase: mit der Kerze}
  poison: {name: Gift, phrase: mit dem Gift, anywhere: "Giftflasche", also: "Giftfläschchen, Gifttrank"}
  witch-hat: {name: Hexenhut, phrase: mit dem Hexenhut, anywhere: "Hexenhut", also: "Hut"}
  axe: {name: Axt, phrase: mit der Axt, anywhere: "Axt, Beil"}
  skeleton: {name: Skelett, phrase: mit dem Skelett, anywhere: "Skelett, Gerippe"}
  monster-hand: {name: Zombiehand, phrase: mit der Zombiehand, anywhere: "Zombiehand", also: "Hand, Monsterhand"}
  scary-mask: {name: Maske, phrase: mit der Maske, anywhere: "Gruselmaske"}
  silver-bullet: {name: Silberkugel, phrase: mit der Silberkugel, anywhere: "Silberkugel"}
  spirit-board: {name: Hexenbrett, phrase: mit dem Hexenbrett, anywhere: "Hexenbrett, Ouija-Brett, Ouija"}
  blood: {name: Kunstblut, phrase: mit dem Kunstblut, anywhere: "Kunstblut", also: "Blut"}
  branched-candlestick: {name: Leuchter, phrase: mit dem Leuchter}
others:
  potion: Weihwasser
  ✝️: Kreuz, Kruzifix
  🧠: Gehirn
