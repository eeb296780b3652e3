# How a suspect's name tells a role: docs/characters.md explains each key. Words are for anybody | a man | a woman.
grammar:
  head: last
  owner: '\b(?:des) (\w+)'
  articles: das, ein, unser, mein | der | die, eine, unsere, meine
  adjectives: >-
    alte, alter, junge, junger, kleine, kleiner, große, großer, böse, böser, gute, guter, erste, erster, schwarze,
    schwarzer, weise, weiser
  surnames: >-
    Bäcker, Koch, Fischer, Metzger, Fleischer, Bauer, Schäfer, Gärtner, Schneider, Schuster, Schmied, Schreiner,
    Zimmermann, Maurer, Richter, König, Kaiser, Graf, Herzog, Ritter, Prinz, Kaufmann, Krämer, Förster, Wächter,
    Kellner, Wirt, Mann, Kind, Sohn, Engel, Frosch, Maler, Sänger, Jäger, Rabe, Maus, Riese
  first_names: Moses, Nikolaus, KI, Elf
  unpictured: ""
  compound_endings: >-
    jäger, jägerin, hüter, hüterin, tourist, touristin, kadett, kadettin, physiker, physikerin, biologe, biologin,
    kapitänin, bibliothekar, bibliothekarin, fee, ratte, spinne, lehrling, professor, professorin, doktor, hexe,
    zauberer, magier, koch, köchin, arzt, ärztin, lehrer, lehrerin, kapitän, pirat, piratin, pilot, pilotin,
    ingenieur, ingenieurin, techniker, technikerin, mechaniker, mechanikerin, roboter, computer, gespenst, geist,
    fahrer, fahrerin, verkäufer, verkäuferin, händler, händlerin, polizist, polizistin, wächter, katze, kater, hund,
    papagei, drache, monster, prinzessin, königin, könig, offizier, offizierin, forscher, forscherin, schüler,
    schülerin, direktor, direktorin, kommandant, kommandantin, vampir, kobold, eule, zimmermann, gärtner, gärtnerin,
    bäcker, bäckerin
looks:
  one-eyed: einäugig, einäugige, einäugiger, Einauge, Augenklappe
  peg-leg: Holzbein, Stelzfuß, einbeinige, einbeiniger
  hook: Hakenhand, Haken, Hook
  spectacled: Brillenschlange, mit Brille, mit der Brille
  red-beard: Rotbart, Barbarossa
  black-beard: Schwarzbart
  grey-beard: Graubart, Silberbart
  white-beard: Weißbart
  blue-beard: Blaubart
  bearded: bärtige, bärtiger, Rauschebart
  moustached: Schnurrbart, Schnauzbart
  bald: Glatze, Glatzkopf, kahle, kahler
  curly: Lockenkopf, Locke
  red-haired: Rotschopf, rothaarige, rothaariger
  fair-haired: blonde, blonder, Blondschopf
words:
  lady: "| | Frau, Fräulein, Dame, Witwe"
  gentleman: "| Herr, Mann"
  mum: "| | Mama, Mutter, Mutti, Mami, Stiefmutter, Ehefrau"
  dad: "| Papa, Vater, Vati, Papi, Stiefvater, Ehemann"
  gran: "| | Oma, Omi, Großmutter, Großmama, Uroma, alte Dame"
  grandpa: "| Opa, Opi, Großvater, Großpapa, Uropa, alter Mann"
  aunt: "| | Tante, Patentante, Patin"
  uncle: "| Onkel, Patenonkel"
  child: Kind, Zwilling | Junge, Bruder, Sohn, Neffe, Enkel, Bub | Mädchen, Schwester, Tochter, Nichte, Enkelin
  cousin: Teenager | Cousin, Vetter | Cousine, Kusine
  baby: Baby
  neighbour: "| Nachbar | Nachbarin"
  bride: "| | Braut"
  groom: "| Bräutigam"
  babysitter: Babysitter | Erzieher | Babysitterin, Tagesmutter, Erzieherin, Kindermädchen, Kindergärtnerin
  baker: "| Bäcker, Bäckermeister | Bäckerin"
  pastry-cook: "| Konditor, Zuckerbäcker | Konditorin"
  cook: Smutje | Koch, Küchenchef | Köchin
  butcher: "| Metzger, Fleischer, Schlachter | Metzgerin, Fleischerin"
  grocer: "| Verkäufer, Händler, Kaufmann, Kassierer, Krämer | Verkäuferin, Händlerin, Marktfrau, Kassiererin"
  fishmonger: "| Fischer, Angler, Fischhändler | Fischerin"
  ice-cream-seller: "| Eisverkäufer, Eismann, Eisdielenbesitzer | Eisverkäuferin"
  florist: "| Florist, Blumenhändler | Floristin, Blumenhändlerin, Blumenfrau"
  gardener: "| Gärtner, Botaniker, Wildhüter | Gärtnerin, Botanikerin"
  farmer: "| Bauer, Landwirt, Schäfer, Imker, Winzer | Bäuerin, Landwirtin, Imkerin"
  postman: "| Briefträger, Postbote, Paketbote | Briefträgerin, Postbotin, Postfrau"
  police-officer: Wachtmeister, Polizeimeister, Polizeichef | Polizist | Polizistin, Wachtmeisterin, Politesse
  guard: "| Wächter, Wachmann, Sicherheitschef, Sicherheitsoffizier | Wächterin, Sicherheitschefin"
  detective: "| Detektiv, Kommissar, Inspektor | Detektivin, Kommissarin"
  firefighter: "| Feuerwehrmann | Feuerwehrfrau"
  doctor: Doktor | Arzt, Sanitäter, Chirurg | Ärztin, Doktorin, Sanitäterin
  dr: Dr
  nurse: "| Krankenpfleger, Pfleger, Heiler | Krankenschwester, Pflegerin, Hebamme, Heilerin"
  dentist: "| Zahnarzt | Zahnärztin"
  vet: "| Tierarzt | Tierärztin"
  chemist: "| Apotheker | Apothekerin"
  scientist: >-
    | Wissenschaftler, Forscher, Erfinder, Biologe, Chemiker, Wissenschaftsoffizier, Physiker, Geologe |
    Wissenschaftlerin, Forscherin, Erfinderin, Biologin, Chemikerin, Physikerin, Geologin
  mad-scientist: "| verrückter Professor, verrückte Professor, verrückter Wissenschaftler, verrückte Wissenschaftler"
  teacher: "| Lehrer | Lehrerin"
  professor: Professor, Prof | | Professorin
  head-teacher: "| Direktor, Schulleiter, Rektor | Direktorin, Schulleiterin, Rektorin"
  pupil: "| Schüler, Student | Schülerin, Studentin"
  trainee: Azubi | Praktikant | Praktikantin
  librarian: "| Bibliothekar, Buchhändler | Bibliothekarin, Buchhändlerin"
  caretaker: "| Hausmeister, Pförtner | Hausmeisterin"
  cleaner: Putzkraft | Müllmann, Müllwerker, Straßenkehrer, Schornsteinfeger | Putzfrau
  mayor: "| Bürgermeister | Bürgermeisterin"
  builder: "| Bauarbeiter, Maurer, Baumeister, Architekt | Bauarbeiterin, Architektin"
  carpenter: "| Zimmermann, Tischler, Schreiner, Schmied, Schuster, Handwerker | Tischlerin, Schreinerin"
  mechanic: >-
    | Mechaniker, Klempner, Elektriker, Ingenieur, Techniker, Maschinist | Mechanikerin, Klempnerin, Elektrikerin,
    Ingenieurin, Technikerin
  driver: "| Fahrer, Chauffeur | Fahrerin"
  station-master: "| Schaffner, Lokführer | Schaffnerin"
  crossing-guard: "| Schülerlotse | Schülerlotsin"
  pilot: "| Pilot | Pilotin"
  hairdresser: "| Friseur, Frisör | Friseurin, Friseuse, Frisörin"
  tailor: "| Schneider, Segelmacher | Schneiderin"
  waiter: "| Kellner, Wirt, Gastwirt | Kellnerin, Wirtin"
  butler: "| Butler, Diener"
  maid: "| | Haushälterin, Dienstmädchen, Zimmermädchen, Magd"
  artist: "| Künstler, Maler | Künstlerin, Malerin"
  musician: "| Musiker, Musikant | Musikerin"
  singer: "| Sänger, Schauspieler | Sängerin, Schauspielerin"
  reporter: "| Reporter, Journalist, Fotograf | Reporterin, Journalistin, Fotografin"
  newsagent: "| Zeitungsjunge, Kioskbesitzer | Kioskbesitzerin"
  writer: "| Schriftsteller, Dichter, Sekretär | Schriftstellerin, Dichterin, Sekretärin"
  banker: Bankier | Anwalt, Botschafter, Präsident, Bankdirektor | Anwältin, Botschafterin, Präsidentin
  judge: "| Richter | Richterin"
  vicar: "| Pfarrer, Pastor, Priester | Pfarrerin, Pastorin"
  coach: "| Trainer, Sportlehrer, Schiedsrichter, Bademeister | Trainerin, Sportlehrerin"
  footballer: "| Fußballer, Sportler, Jogger | Fußballerin, Sportlerin, Joggerin"
  explorer: >-
    | Entdecker, Abenteurer, Tourist, Tierpfleger, Schatzsucher, Förster | Entdeckerin, Touristin, Försterin
  spy: "| Spion, Geheimagent | Spionin, Geheimagentin"
  burglar: "| Dieb, Einbrecher, Räuber, Schmuggler | Diebin, Räuberin, Schmugglerin"
  clown: Clown
  magician: "| Zauberkünstler | Zauberkünstlerin"
  cowboy: Sheriff | Cowboy | Cowgirl
  superhero: "| Superheld | Superheldin"
  milkman: "| Milchmann | Milchfrau"
  cheesemonger: "| Käser, Käsehändler | Käserin"
  jeweller: "| Juwelier, Goldschmied | Juwelierin, Goldschmiedin"
  optician: "| Optiker, Uhrmacher | Optikerin, Uhrmacherin"
  dancer: "| Tänzer | Tänzerin, Ballerina"
  assistant: "| Assistent, Gehilfe | Assistentin"
  hunter: "| Jäger | Jägerin"
  keeper: "| Hüter, Dompteur, Zähmer | Hüterin"
  king: "| König, Kaiser"
  queen: "| | Königin, Kaiserin"
  prince: "| Prinz"
  princess: "| | Prinzessin"
  noble: Gouverneur | Graf, Baron, Herzog, Lord | Gräfin, Baronin, Herzogin, Lady, Gouverneurstochter
  knight: "| Ritter | Ritterin"
  jester: Hofnarr, Narr
  viking: "| Wikinger | Wikingerin"
  fairy: "| | Fee"
  elf: Elf, Wichtel, Zwerg, Gnom, Hauself | | Elfe
  angel: Engel
  santa: "| Weihnachtsmann, Nikolaus"
  snowman: Schneemann
  captain: Kapitän, Käpt'n, Käpten, Captain | | Kapitänin
  admiral: Admiral, General | | Admiralin
  commander: Commander, Kommandant, Oberst, Major, Soldat | | Kommandantin
  mate: Maat, Leutnant, Offizier | | Offizierin
  sailor: "| Matrose, Seemann | Matrosin"
  pirate: >-
    Holzbein, Einauge, Piraten, Seebär, Korsar | Pirat, Seeräuber, Freibeuter, Einäugiger | Piratin, Seeräuberin,
    Piratenbraut, Einäugige, Piratenprinzessin
  pirate-captain: Piratenkapitän | Piratenkönig, Blaubart, Graubart | Piratenkönigin, Piratenkapitänin
  redbeard: "| Rotbart"
  blackbeard: "| Schwarzbart"
  bosun: "| Bootsmann | Bootsfrau"
  quartermaster: "| Quartiermeister, Zahlmeister, Schatzmeister | Quartiermeisterin"
  navigator: "| Navigator, Kartograf | Navigatorin"
  helmsman: "| Steuermann | Steuerfrau"
  lookout: Ausguck | Späher | Späherin
  gunner: "| Kanonier | Kanonierin"
  cabin-boy: Moses | Schiffsjunge, Piratenjunge | Schiffsmädchen, Piratenmädchen, Kapitänstochter
  stowaway: "| blinder Passagier, blinde Passagier, Schiffbrüchiger, Gefangener | blinde Passagierin"
  mermaid: "| | Meerjungfrau, Nixe"
  astronaut: "| Astronaut, Kosmonaut, Raumfahrer | Astronautin, Raumfahrerin"
  cadet: "| Kadett | Kadettin"
  radio-operator: "| Funker, Programmierer | Funkerin, Programmiererin"
  astronomer: "| Astronom, Sterndeuter | Astronomin"
  robot: Roboter, Android, Androide, Robo, Computer, KI, Hologramm
  alien: Alien, Außerirdischer, Außerirdische, Marsmensch, Marsmännchen, Marsianer
  wizard: "| Zauberer, Magier, Hexer, Hexenmeister, Druide, Merlin, Zaubermeister | Zauberin, Magierin"
  witch: "| | Hexe"
  apprentice: Zauberlehrling, Lehrling | Zauberschüler | Zauberschülerin, Junghexe
  alchemist: "| Alchemist, Zaubertranklehrer, Tränkemeister | Alchemistin, Zaubertranklehrerin"
  fortune-teller: "| Wahrsager, Seher | Wahrsagerin, Seherin"
  magic-coach: "| Fluglehrer | Fluglehrerin"
  vampire: "| Vampir, Dracula | Vampirin"
  ghost: Gespenst, Geist, Poltergeist, Phantom, Klabautermann, Spuk
  skeleton: Skelett, Gerippe, Knochenmann
  werewolf: Werwolf, Werwölfin
  mummy: Mumie
  pumpkin: Kürbis, Kürbiskopf, Kürbiskönig, Kürbismann
  zombie: Zombie, Untoter
  monster: Monster, Frankenstein, Ungeheuer
  goblin: Kobold, Troll, Oger, Goblin, Riese
  devil: "| Teufel, Dämon, Teufelchen | Teufelin"
  reaper: Sensenmann
  scarecrow: Vogelscheuche
  gravedigger: Totengräber
  trick-or-treater: Süßigkeitensammler
  headless-rider: kopfloser Reiter, kopflose Reiter
  invisible-man: Unsichtbare, Unsichtbarer
  raven: Rabe, Krähe
  unicorn: Einhorn
  spider: Spinne
  octopus: Krake, Kraken, Oktopus, Tintenfisch, Seeungeheuer
  rat: Ratte, Maus
  cat: Katze, Kater, Kätzchen, schwarze Katze
  dog: Hund, Hündin, Welpe
  parrot: Papagei
  monkey: Affe, Äffchen, Bordaffe, Schiffsaffe
  owl: Eule, Uhu, Kauz
  dragon: Drache, Drachen
  frog: Frosch, Kröte
  bat: Fledermaus
