# Wie der Name einer Karte sein Bild findet: docs/pictures.md erklärt jeden Schlüssel.
monogram: Monogramm
grammar:
  head: last
  compounds: true
  articles: der, die, das, ein, eine, mein, meine, unser, unsere, sein, seine, ihr, ihre, aus, im, in der, auf dem, auf der
  plurals: n ->, e ->, en ->, er ->, s ->
  links: von, vom, mit, ohne, im, auf, unter, hinter, neben, vor, bei, beim, für, zum, zur, aus, voller, der
  # Der Reihe nach: Zimmer von jemandem, Nummern, Zusätze, Besitzer und Adjektive, zuletzt das Grundwort einer Zusammensetzung.
  rewrites:
    - '^(?:(?:mama|papa|mami|papi|mutti|vati|oma|opa|omi|opi)s?(?: und | & )?)+ zimmer$|^zimmer (?:von (?:mama|papa|oma|opa)|der (?:groß)?eltern)\b.* -> Schlafzimmer'
    - '^\d+\.? ?[a-f]$ -> Klassenzimmer'
    - ' (?:oben|unten|draußen|eins|zwei|drei|(?:nr\.? ?)?\d\w*)$ ->'
    - ' (?:von|vom|mit|ohne|im|in|am|auf|unter|hinter|neben|vor|bei|beim|für|zum|zur|aus|voller|der|des) .* ->'
    - '^.*\w(?:s|[sßxz]'') (?=\S) ->'
    - '^(?:(?:\w+(?:e|er|en|em)|rosa|lila|paar|stück|glas|sack|tafel|schachtel|packung) )+(?=\S+$) ->'
    - '^\S\S\S+?-?(schlafzimmer|wohnzimmer|kinderzimmer|badezimmer|waschküche|küche|keller|garten|garage|büro|werkstatt|schuppen|treppe|flur|toilette|klo|terrasse|balkon|teich|wald|strand|laden|kirche|bibliothek|bücherei|labor|museum|bühne)$ -> \1'
    - '^\S\S\S+?-?(pfanne|hammer|schere|tasse|buch|heft|besen|eimer|korb|kissen|lampe|pinsel|puppe|socken?|stuhl|sessel|seil|vase|zeitung|schürze|torte|kuchen|keks|suppe|salat|wurst|brot|käse|saft|schlüssel|handschuh|stiefel|schuh|mütze|hut|jacke|brille|koffer|löffel|gabel|teller|schwert|kerze|glocke|pokal)(?:e|n)?$ -> \1'
  pet: '(?:^|\s)(?:der|die|das|unser|unsere|mein|meine) (.+)$|\((.+)\)$|^(hund|hündin|dackel|kater|katze|hamster|kaninchen|pony|papagei) \S+$'
  adjectives: >-
    alt, neu, groß, klein, riesig, winzig, lang, kurz, schwer, geheim, rot, gelb, grün, blau, lila, rosa, braun, schwarz,
    weiß, grau, bunt, golden, silbern, kaputt, gestohlen, verloren, vergiftet, gefroren, nass, kalt, heiß, scharf, leer
  adjective_endings: ig, lich, isch
  alone: Tisch, Tafel, Stock, Leiter, Fliege, Ball, Bar, Park, Gang, Hof, See, Lager, Zimmer, Glas, Karte, Ring, Stein, Eis
  unpictured: >-
    Nadelkissen, Stempelkissen, Hochstuhl, Dachstuhl, Notenschlüssel, Fingerhut, Tiergarten, Gerüchteküche,
    Fensterladen, Bank, Mutter, Rat, Art, Last, Not, Tag

rooms:
  kitchen: {name: Küche, phrase: in der Küche, also: "Wohnküche, Einbauküche, Kombüse, Lehrküche, Schulküche, Küchenzeile"}
  range-kitchen: {name: Landhausküche, phrase: in der Landhausküche, also: "Küche, alte Küche, Bauernküche, Spülküche, Schlossküche"}
  small-kitchen: {name: Kochnische, phrase: in der Kochnische, also: "Küche, kleine Küche, Miniküche, Kochecke"}
  living-room: {name: Wohnzimmer, phrase: im Wohnzimmer, also: "Stube, Wohnstube, gute Stube, Fernsehzimmer, Wohnraum, Gemeinschaftsraum, Sofa, Couch, Sofaecke"}
  lounge: {name: Salon, phrase: im Salon, also: "Wohnzimmer, Kaminzimmer, Herrenzimmer, Lounge, Kamin, Raucherzimmer"}
  dining-room: {name: Esszimmer, phrase: im Esszimmer, also: "Speisezimmer, Essecke, Esstisch, Frühstücksraum, Festtafel, Rittersaal"}
  entrance: {name: Eingang, phrase: am Eingang, also: "Haustür, Windfang, Garderobe, Diele, Eingangsbereich, Hintertür, Vorraum, Vorzimmer"}
  hall: {name: Eingangshalle, phrase: in der Eingangshalle, also: "Halle, Foyer, Empfangshalle"}
  hallway: {name: Flur, phrase: im Flur, also: "Gang, Korridor, Hausflur, Diele"}
  bedroom: {name: Kinderzimmer, phrase: im Kinderzimmer, also: "Schlafzimmer, Gästezimmer, Schlafsaal, Schlafraum, Hochbett, Zimmer"}
  teen-bedroom: {name: Jugendzimmer, phrase: im Jugendzimmer, also: "Kinderzimmer, Schlafzimmer, Studentenbude, WG-Zimmer, Zimmer"}
  double-bedroom: {name: Schlafzimmer, phrase: im Schlafzimmer, also: "Elternschlafzimmer, Elternzimmer, Gästezimmer, Hotelzimmer, Doppelzimmer, Suite, Hochzeitssuite"}
  nursery: {name: Babyzimmer, phrase: im Babyzimmer, also: "Wickelraum, Krippe, Kinderkrippe"}
  playroom: {name: Spielzimmer, phrase: im Spielzimmer, also: "Spielecke, Kindergarten, Kita, Hort, Bällebad, Bauecke"}
  games-room: {name: Hobbyraum, phrase: im Hobbyraum, also: "Hobbykeller, Partykeller, Kickerraum, Kicker, Spielhalle, Jugendraum"}
  bathroom: {name: Badezimmer, phrase: im Badezimmer, also: "Bad, Badewanne, Gästebad, Wanne"}
  shower-room: {name: Dusche, phrase: in der Dusche, also: "Duschbad, Duschraum, Waschraum, Bad, Badezimmer"}
  toilet: {name: Toilette, phrase: auf der Toilette, also: "Klo, WC, Gäste-WC, Gästeklo, Klosett, stilles Örtchen, Plumpsklo, Jungenklo, Mädchenklo"}
  laundry: {name: Waschküche, phrase: in der Waschküche, also: "Waschkeller, Hauswirtschaftsraum, Wäschekammer, Trockenraum, Waschsalon, Wäscherei, Bügelzimmer"}
  pantry: {name: Speisekammer, phrase: in der Speisekammer, also: "Vorratskammer, Vorratsraum, Vorratskeller, Kühlraum"}
  dressing-room: {name: Ankleidezimmer, phrase: im Ankleidezimmer, also: "Ankleide, Kleiderschrank, begehbarer Kleiderschrank, Kostümfundus"}
  office: {name: Büro, phrase: im Büro, also: "Arbeitszimmer, Homeoffice, Sekretariat, Buchhaltung, Personalabteilung, Chefbüro, Verwaltung"}
  study: {name: Arbeitszimmer, phrase: im Arbeitszimmer, also: "Büro, Studierzimmer, Schreibstube"}
  library: {name: Bibliothek, phrase: in der Bibliothek, also: "Bücherei, Leseecke, Lesesaal, Lesezimmer, Mediathek"}
  stairs: {name: Treppe, phrase: auf der Treppe, also: "Treppenhaus, Stiege, Stiegenhaus, Feuertreppe, Treppenabsatz"}
  attic: {name: Dachboden, phrase: auf dem Dachboden, also: "Speicher, Dachkammer, Mansarde, Dachgeschoss, Spitzboden"}
  cellar: {name: Keller, phrase: im Keller, also: "Weinkeller, Gewölbe, Untergeschoss"}
  garage: {name: Garage, phrase: in der Garage, also: "Carport"}
  workshop: {name: Werkstatt, phrase: in der Werkstatt, also: "Werkraum, Werkbank, Bastelkeller, Schreinerei, Tischlerei, Spielzeugfabrik"}
  balcony: {name: Balkon, phrase: auf dem Balkon, also: "Loggia"}
  conservatory: {name: Wintergarten, phrase: im Wintergarten, also: "Orangerie, Gartenzimmer"}
  ballroom: {name: Ballsaal, phrase: im Ballsaal, also: "Festsaal, Tanzsaal, Tanzfläche, Saal, Partyraum, Gemeindesaal, Tanzschule"}
  billiard-room: {name: Billardzimmer, phrase: im Billardzimmer, also: "Billardraum, Billardsalon"}
  garden: {name: Garten, phrase: im Garten, also: "Vorgarten, Rasen, Wiese, Blumenbeet, Beet"}
  terrace: {name: Terrasse, phrase: auf der Terrasse, also: "Dachterrasse, Innenhof, Hof, Grillplatz, Grillecke, Biergarten, Pergola"}
  treehouse: {name: Baumhaus, phrase: im Baumhaus, also: "Spielhaus, Stelzenhaus"}
  shed: {name: Schuppen, phrase: im Schuppen, also: "Gartenhaus, Gartenhäuschen, Gartenhütte, Laube, Gartenlaube, Geräteschuppen"}
  greenhouse: {name: Gewächshaus, phrase: im Gewächshaus, also: "Treibhaus, Glashaus, Gärtnerei"}
  vegetable-patch: {name: Gemüsegarten, phrase: im Gemüsegarten, also: "Gemüsebeet, Hochbeet, Kräutergarten, Schrebergarten, Kleingarten, Schulgarten"}
  swimming-pool: {name: Schwimmbad, phrase: im Schwimmbad, also: "Pool, Swimmingpool, Schwimmbecken, Freibad, Hallenbad, Schwimmhalle, Planschbecken, Wasserrutsche"}
  pond: {name: Teich, phrase: am Teich, also: "See, Weiher, Tümpel, Badesee, Baggersee"}
  barn: {name: Scheune, phrase: in der Scheune, also: "Bauernhof, Heuboden, Kuhstall, Schweinestall, Stadel"}
  stable: {name: Stall, phrase: im Stall, also: "Pferdestall, Reitstall, Reiterhof, Reithalle, Koppel, Sattelkammer"}
  henhouse: {name: Hühnerstall, phrase: im Hühnerstall, also: "Hühnerhaus, Hühnerhof"}
  orchard: {name: Obstgarten, phrase: im Obstgarten, also: "Obstwiese, Streuobstwiese"}
  classroom: {name: Klassenzimmer, phrase: im Klassenzimmer, also: "Klasse, Klassenraum, Schulzimmer, Unterrichtsraum, Kursraum, Hörsaal"}
  canteen: {name: Kantine, phrase: in der Kantine, also: "Mensa, Speisesaal, Cafeteria, Essensausgabe"}
  gym: {name: Turnhalle, phrase: in der Turnhalle, also: "Sporthalle, Turnsaal, Turnraum, Mehrzweckhalle"}
  fitness-room: {name: Fitnessraum, phrase: im Fitnessraum, also: "Fitnessstudio, Kraftraum, Trainingsraum, Muckibude"}
  playground: {name: Spielplatz, phrase: auf dem Spielplatz, also: "Schulhof, Pausenhof, Sandkasten, Klettergerüst, Schaukel, Rutsche"}
  covered-yard: {name: Pausenhalle, phrase: in der Pausenhalle, also: "überdachter Pausenhof"}
  science-lab: {name: Labor, phrase: im Labor, also: "Chemieraum, Chemiesaal, Physikraum, Physiksaal, Biologieraum, Bioraum"}
  art-room: {name: Kunstraum, phrase: im Kunstraum, also: "Atelier, Zeichensaal, Bastelzimmer, Bastelraum, Malzimmer"}
  music-room: {name: Musikraum, phrase: im Musikraum, also: "Musikzimmer, Musiksaal, Proberaum, Probenraum, Tonstudio"}
  computer-room: {name: Computerraum, phrase: im Computerraum, also: "Informatikraum, PC-Raum, EDV-Raum, IT-Abteilung, EDV, Medienraum"}
  changing-room: {name: Umkleide, phrase: in der Umkleide, also: "Umkleideraum, Umkleidekabine, Kabine"}
  corridor: {name: Schulflur, phrase: im Schulflur, also: "Spinde, Schließfächer, Flur, Gang"}
  heads-office: {name: Rektorat, phrase: im Rektorat, also: "Direktorat, Schulleitung, Schulleiterbüro, Rektorzimmer, Büro der Schulleitung"}
  nurses-room: {name: Krankenzimmer, phrase: im Krankenzimmer, also: "Sanitätsraum, Krankenstation, Krankenhaus, Arztpraxis, Praxis, Arztzimmer, Klinik"}
  stage: {name: Bühne, phrase: auf der Bühne, also: "Theater, Theatersaal, Konzertsaal"}
  school-hall: {name: Aula, phrase: in der Aula, also: "Schulaula"}
  sports-field: {name: Sportplatz, phrase: auf dem Sportplatz, also: "Fußballplatz, Bolzplatz, Fußballfeld, Spielfeld, Stadion"}
  open-plan: {name: Großraumbüro, phrase: im Großraumbüro, also: "Callcenter, Vertrieb, Marketing, Redaktion, Kundendienst"}
  meeting-room: {name: Besprechungsraum, phrase: im Besprechungsraum, also: "Konferenzraum, Sitzungssaal, Besprechungszimmer, Seminarraum, Meetingraum, Schulungsraum"}
  reception: {name: Empfang, phrase: am Empfang, also: "Rezeption, Pforte, Anmeldung, Lobby"}
  break-room: {name: Pausenraum, phrase: im Pausenraum, also: "Teeküche, Kaffeeküche, Kaffeeecke, Aufenthaltsraum, Personalraum"}
  staff-room: {name: Lehrerzimmer, phrase: im Lehrerzimmer, also: "Lehrerraum"}
  copy-room: {name: Kopierraum, phrase: im Kopierraum, also: "Druckerraum, Kopierer, Drucker"}
  server-room: {name: Serverraum, phrase: im Serverraum, also: "Rechenzentrum, Technikraum"}
  storeroom: {name: Lager, phrase: im Lager, also: "Lagerraum, Lagerhalle, Abstellraum, Abstellkammer, Rumpelkammer, Geräteraum, Materialraum, Fundbüro"}
  archive: {name: Archiv, phrase: im Archiv, also: "Aktenraum, Aktenlager, Registratur"}
  mail-room: {name: Poststelle, phrase: in der Poststelle, also: "Postraum"}
  lift: {name: Aufzug, phrase: im Aufzug, also: "Fahrstuhl, Lift"}
  car-park: {name: Parkplatz, phrase: auf dem Parkplatz, also: "Parkhaus, Tiefgarage"}
  beach: {name: Strand, phrase: am Strand, also: "Düne, Küste, Bucht, Strandkorb"}
  campsite: {name: Campingplatz, phrase: auf dem Campingplatz, also: "Zeltplatz, Zeltlager, Zelt, Lagerfeuer, Feuerstelle, Ferienlager"}
  forest: {name: Wald, phrase: im Wald, also: "Wäldchen, Waldweg, Lichtung, Wanderweg"}
  mountain: {name: Berg, phrase: auf dem Berg, also: "Gebirge, Gipfel, Alm, Piste, Skipiste, Skilift"}
  park: {name: Park, phrase: im Park, also: "Stadtpark, Grünanlage"}
  restaurant: {name: Restaurant, phrase: im Restaurant, also: "Gasthaus, Gasthof, Gaststätte, Wirtshaus, Lokal"}
  bar: {name: Bar, phrase: in der Bar, also: "Kneipe, Theke, Tresen, Cocktailbar, Hotelbar, Hausbar, Strandbar"}
  church: {name: Kirche, phrase: in der Kirche, also: "Kapelle, Dom, Kloster, Altar, Sakristei"}
  cinema: {name: Kino, phrase: im Kino, also: "Heimkino, Kinosaal"}
  cafe: {name: Café, phrase: im Café, also: "Kaffeehaus, Teestube"}
  shop: {name: Laden, phrase: im Laden, also: "Geschäft, Supermarkt, Kiosk, Kaufhaus, Einkaufszentrum"}
  harbour: {name: Hafen, phrase: am Hafen, also: "Steg, Bootssteg, Anleger, Bootshaus, Kai"}
  castle: {name: Burg, phrase: in der Burg, also: "Schloss, Turm, Palast, Festung, Thronsaal"}
  museum: {name: Museum, phrase: im Museum, also: "Galerie, Ausstellung"}
  hot-tub: {name: Whirlpool, phrase: im Whirlpool, also: "Jacuzzi, Wellnessbereich, Badefass"}
  waiting-room: {name: Wartezimmer, phrase: im Wartezimmer, also: "Warteraum, Wartebereich, Wartesaal"}
  marquee: {name: Festzelt, phrase: im Festzelt, also: "Partyzelt, Bierzelt, Pavillon"}
  photo-booth: {name: Fotobox, phrase: in der Fotobox, also: "Fotoecke, Fotoautomat"}
  boules-court: {name: Bouleplatz, phrase: auf dem Bouleplatz, also: "Boulebahn, Bocciabahn"}
  tennis-court: {name: Tennisplatz, phrase: auf dem Tennisplatz, also: "Tennishalle, Tennisclub"}
  driveway: {name: Einfahrt, phrase: in der Einfahrt, also: "Auffahrt, Zufahrt"}
  town-hall: {name: Rathaus, phrase: im Rathaus, also: "Standesamt, Gemeindeamt"}
  porch: {name: Veranda, phrase: auf der Veranda, also: "Vordach"}
  buffet: {name: Büfett, phrase: am Büfett, also: "Buffet, Kuchenbüfett, Kuchenbuffet, Sektempfang, Kaffeetafel"}
  broom-cupboard: {name: Besenkammer, phrase: in der Besenkammer, also: "Besenschrank, Putzraum, Putzkammer, Putzschrank"}
  caravan: {name: Wohnwagen, phrase: im Wohnwagen, also: "Wohnmobil, Camper, Campingbus, Bauwagen"}
  trampoline: {name: Trampolin, phrase: auf dem Trampolin, also: "Trampolinhalle"}
  courtyard: {name: Innenhof, phrase: im Innenhof, also: "Hinterhof"}
  street: {name: Straße, phrase: auf der Straße, also: "Gehweg, Bürgersteig, Dorf"}
  bike-shed: {name: Fahrradschuppen, phrase: im Fahrradschuppen, also: "Fahrradkeller, Fahrradständer, Fahrradraum"}
  cottage: {name: Häuschen, phrase: im Häuschen, also: "Ferienhaus, Gästehaus"}
  bouncy-castle: {name: Hüpfburg, phrase: auf der Hüpfburg, also: ""}
  maze: {name: Irrgarten, phrase: im Irrgarten, also: "Labyrinth"}
  market: {name: Markt, phrase: auf dem Markt, also: "Marktplatz, Wochenmarkt, Marktstand"}
  santas-grotto: {name: Weihnachtsstube, phrase: in der Weihnachtsstube, also: "Haus des Weihnachtsmanns"}
  cavern: {name: Höhle, phrase: in der Höhle, also: "Grotte"}

objects:
  air-fryer: {name: Fritteuse, phrase: mit der Fritteuse, also: "Heißluftfritteuse, Friteuse, Airfryer"}
  apron: {name: Schürze, phrase: mit der Schürze, also: "Kittelschürze"}
  armchair: {name: Sessel, phrase: mit dem Sessel, also: "Lehnstuhl"}
  baking-tray: {name: Backblech, phrase: mit dem Backblech, also: "Kuchenblech"}
  ball: {name: Ball, phrase: mit dem Ball, also: "Wasserball, Flummi, Handball, Medizinball, Gymnastikball"}
  balloon: {name: Luftballon, phrase: mit dem Luftballon, also: "Ballon"}
  barbecue: {name: Grill, phrase: mit dem Grill, also: "Gasgrill, Holzkohlegrill"}
  baseball-bat: {name: Baseballschläger, phrase: mit dem Baseballschläger, also: "Baseballkeule"}
  baseball-glove: {name: Baseballhandschuh, phrase: mit dem Baseballhandschuh, also: ""}
  basket: {name: Korb, phrase: mit dem Korb, also: "Picknickkorb, Einkaufskorb, Körbchen"}
  bauble: {name: Christbaumkugel, phrase: mit der Christbaumkugel, also: "Weihnachtskugel, Baumschmuck, Christbaumschmuck"}
  beanbag: {name: Sitzsack, phrase: mit dem Sitzsack, also: ""}
  belt: {name: Gürtel, phrase: mit dem Gürtel, also: ""}
  binoculars: {name: Fernglas, phrase: mit dem Fernglas, also: "Feldstecher"}
  blackboard: {name: Tafel, phrase: mit der Tafel, also: "Schultafel, Kreidetafel"}
  blanket: {name: Decke, phrase: mit der Decke, also: "Wolldecke, Bettdecke, Kuscheldecke, Picknickdecke"}
  blender: {name: Mixer, phrase: mit dem Mixer, also: "Standmixer, Küchenmaschine, Thermomix"}
  board-rubber: {name: Tafelwischer, phrase: mit dem Tafelwischer, also: "Tafelschwamm"}
  book: {name: Buch, phrase: mit dem Buch, also: "Roman, Lexikon, Atlas, Bibel, Duden, Fotoalbum, Krimi, Comic"}
  boules: {name: Boulekugeln, phrase: mit den Boulekugeln, also: "Boulekugel, Bocciakugel"}
  bow-tie: {name: Fliege, phrase: mit der Fliege, also: "Mascherl"}
  briefcase: {name: Aktentasche, phrase: mit der Aktentasche, also: "Aktenkoffer"}
  broom: {name: Besen, phrase: mit dem Besen, also: "Besenstiel, Schrubber"}
  bucket: {name: Eimer, phrase: mit dem Eimer, also: "Kübel"}
  building-bricks: {name: Bausteine, phrase: mit den Bausteinen, also: "Baustein, Lego, Legostein, Duplo, Bauklotz"}
  bunsen-burner: {name: Bunsenbrenner, phrase: mit dem Bunsenbrenner, also: "Gasbrenner"}
  bust: {name: Büste, phrase: mit der Büste, also: "Statue, Skulptur, Marmorbüste"}
  cable: {name: Kabel, phrase: mit dem Kabel, also: "HDMI-Kabel, Stromkabel, Starkstromkabel, Netzwerkkabel, LAN-Kabel"}
  cake-slice: {name: Tortenheber, phrase: mit dem Tortenheber, also: "Kuchenheber, Tortenschaufel"}
  cake-tin: {name: Kuchenform, phrase: mit der Kuchenform, also: "Backform, Springform"}
  calculator: {name: Taschenrechner, phrase: mit dem Taschenrechner, also: ""}
  candlestick: {name: Leuchter, phrase: mit dem Leuchter, also: "Kerzenleuchter, Kerzenständer, Kerzenhalter"}
  candy-cane: {name: Zuckerstange, phrase: mit der Zuckerstange, also: ""}
  carrot: {name: Möhre, phrase: mit der Möhre, also: "Karotte, Mohrrübe, Rüebli"}
  chainsaw: {name: Kettensäge, phrase: mit der Kettensäge, also: "Motorsäge"}
  chair: {name: Stuhl, phrase: mit dem Stuhl, also: "Schaukelstuhl"}
  chalk: {name: Kreide, phrase: mit der Kreide, also: "Straßenkreide, Tafelkreide"}
  charger: {name: Ladekabel, phrase: mit dem Ladekabel, also: "Ladegerät, USB-Kabel, Netzteil, Powerbank"}
  chest: {name: Schatztruhe, phrase: mit der Schatztruhe, also: "Truhe, Schatzkiste, Spielzeugkiste"}
  chocolate: {name: Schokolade, phrase: mit der Schokolade, also: "Schokoriegel, Schoki, Praline, Schokoladentafel"}
  chopping-board: {name: Schneidebrett, phrase: mit dem Schneidebrett, also: "Küchenbrett, Frühstücksbrettchen"}
  christmas-cracker: {name: Knallbonbon, phrase: mit dem Knallbonbon, also: ""}
  clipboard: {name: Klemmbrett, phrase: mit dem Klemmbrett, also: "Checkliste, Gästeliste, Sitzplan"}
  clothes-peg: {name: Wäscheklammer, phrase: mit der Wäscheklammer, also: ""}
  coat-hanger: {name: Kleiderbügel, phrase: mit dem Kleiderbügel, also: "Bügel"}
  coffee-machine: {name: Kaffeemaschine, phrase: mit der Kaffeemaschine, also: "Espressomaschine, Kaffeeautomat, Kaffeevollautomat"}
  coffee-stirrer: {name: Rührstäbchen, phrase: mit dem Rührstäbchen, also: "Kaffeerührer"}
  colander: {name: Sieb, phrase: mit dem Sieb, also: "Nudelsieb, Durchschlag"}
  comb: {name: Kamm, phrase: mit dem Kamm, also: ""}
  computer-mouse: {name: Computermaus, phrase: mit der Computermaus, also: "Funkmaus"}
  cone: {name: Leitkegel, phrase: mit dem Leitkegel, also: "Pylone, Verkehrshütchen, Hütchen"}
  cool-box: {name: Kühlbox, phrase: mit der Kühlbox, also: "Kühltasche"}
  corkscrew: {name: Korkenzieher, phrase: mit dem Korkenzieher, also: "Flaschenöffner"}
  crackers: {name: Cracker, phrase: mit den Crackern, also: "Kräcker, Butterkeks, Zwieback"}
  crayons: {name: Buntstifte, phrase: mit den Buntstiften, also: "Buntstift, Wachsmalstift, Malstift, Farbstift, Wachsmaler"}
  crisps: {name: Chipstüte, phrase: mit der Chipstüte, also: "Chips, Kartoffelchips"}
  crossword: {name: Kreuzworträtsel, phrase: mit dem Kreuzworträtsel, also: "Rätselheft"}
  crowbar: {name: Brecheisen, phrase: mit dem Brecheisen, also: "Brechstange"}
  crystal-chandelier: {name: Kronleuchter, phrase: mit dem Kronleuchter, also: "Lüster"}
  curling-iron: {name: Lockenstab, phrase: mit dem Lockenstab, also: ""}
  cushion: {name: Kissen, phrase: mit dem Kissen, also: "Sofakissen"}
  dagger: {name: Dolch, phrase: mit dem Dolch, also: ""}
  deckchair: {name: Liegestuhl, phrase: mit dem Liegestuhl, also: "Sonnenliege"}
  desk: {name: Schreibtisch, phrase: mit dem Schreibtisch, also: "Pult, Lehrerpult, Schulbank"}
  dog-bowl: {name: Hundenapf, phrase: mit dem Hundenapf, also: "Napf, Futternapf, Fressnapf, Hundefutter, Katzenfutter"}
  dog-lead: {name: Hundeleine, phrase: mit der Hundeleine, also: "Leine, Halsband"}
  doll: {name: Puppe, phrase: mit der Puppe, also: "Barbie, Püppchen"}
  drawing-compass: {name: Zirkel, phrase: mit dem Zirkel, also: ""}
  drill: {name: Bohrmaschine, phrase: mit der Bohrmaschine, also: "Bohrer, Akkuschrauber, Akkubohrer"}
  drinking-straw: {name: Strohhalm, phrase: mit dem Strohhalm, also: "Trinkhalm"}
  dumbbell: {name: Hantel, phrase: mit der Hantel, also: "Kettlebell"}
  dummy: {name: Schnuller, phrase: mit dem Schnuller, also: "Nuckel, Nuggi"}
  dustpan: {name: Kehrblech, phrase: mit dem Kehrblech, also: "Kehrschaufel, Handfeger"}
  eraser: {name: Radiergummi, phrase: mit dem Radiergummi, also: "Radierer, Ratzefummel"}
  fairy-lights: {name: Lichterkette, phrase: mit der Lichterkette, also: ""}
  false-teeth: {name: Gebiss, phrase: mit dem Gebiss, also: "dritte Zähne, Zahnprothese"}
  fan: {name: Ventilator, phrase: mit dem Ventilator, also: ""}
  feather-duster: {name: Staubwedel, phrase: mit dem Staubwedel, also: ""}
  fire-extinguisher: {name: Feuerlöscher, phrase: mit dem Feuerlöscher, also: ""}
  flippers: {name: Schwimmflossen, phrase: mit den Schwimmflossen, also: "Flosse, Schwimmflosse, Taucherflosse"}
  flour: {name: Mehl, phrase: mit dem Mehl, also: "Mehltüte, Mehlsack"}
  fly-swatter: {name: Fliegenklatsche, phrase: mit der Fliegenklatsche, also: ""}
  food-tub: {name: Frischhaltedose, phrase: mit der Frischhaltedose, also: "Tupperdose, Tupperware"}
  football: {name: Fußball, phrase: mit dem Fußball, also: ""}
  fork: {name: Gabel, phrase: mit der Gabel, also: ""}
  fridge: {name: Kühlschrank, phrase: mit dem Kühlschrank, also: "Gefrierschrank, Gefriertruhe"}
  frying-pan: {name: Bratpfanne, phrase: mit der Bratpfanne, also: "Pfanne, Wok"}
  game-controller: {name: Controller, phrase: mit dem Controller, also: "Gamepad, Spielkonsole, Spielekonsole, Konsole, PlayStation, Xbox, Nintendo"}
  garden-fork: {name: Mistgabel, phrase: mit der Mistgabel, also: "Heugabel, Grabegabel, Forke"}
  garden-gnome: {name: Gartenzwerg, phrase: mit dem Gartenzwerg, also: "Zwerg"}
  globe: {name: Globus, phrase: mit dem Globus, also: "Weltkugel"}
  glue-gun: {name: Heißklebepistole, phrase: mit der Heißklebepistole, also: "Klebepistole"}
  glue-stick: {name: Klebestift, phrase: mit dem Klebestift, also: "Kleber, Klebstoff, Leim, Sekundenkleber"}
  golf-club: {name: Golfschläger, phrase: mit dem Golfschläger, also: "Minigolfschläger"}
  grater: {name: Reibe, phrase: mit der Reibe, also: "Käsereibe, Raspel"}
  guitar: {name: Gitarre, phrase: mit der Gitarre, also: "Ukulele, E-Gitarre"}
  hair-dryer: {name: Föhn, phrase: mit dem Föhn, also: "Fön, Haartrockner"}
  hair-straighteners: {name: Glätteisen, phrase: mit dem Glätteisen, also: "Haarglätter"}
  hairbrush: {name: Haarbürste, phrase: mit der Haarbürste, also: "Bürste"}
  hammer: {name: Hammer, phrase: mit dem Hammer, also: ""}
  handcuffs: {name: Handschellen, phrase: mit den Handschellen, also: ""}
  heater: {name: Heizstrahler, phrase: mit dem Heizstrahler, also: "Heizlüfter, Heizgerät"}
  helmet: {name: Helm, phrase: mit dem Helm, also: "Fahrradhelm, Skihelm"}
  hole-punch: {name: Locher, phrase: mit dem Locher, also: ""}
  hoop: {name: Hula-Hoop-Reifen, phrase: mit dem Hula-Hoop-Reifen, also: "Hula-Hoop, Turnreifen, Gymnastikreifen"}
  hose: {name: Gartenschlauch, phrase: mit dem Gartenschlauch, also: "Schlauch, Wasserschlauch"}
  hot-water-bottle: {name: Wärmflasche, phrase: mit der Wärmflasche, also: "Wärmeflasche, Bettflasche"}
  ink-cartridge: {name: Druckerpatrone, phrase: mit der Druckerpatrone, also: "Toner, Tonerkartusche"}
  iron: {name: Bügeleisen, phrase: mit dem Bügeleisen, also: ""}
  ironing-board: {name: Bügelbrett, phrase: mit dem Bügelbrett, also: ""}
  jelly: {name: Wackelpudding, phrase: mit dem Wackelpudding, also: "Götterspeise"}
  jug: {name: Messbecher, phrase: mit dem Messbecher, also: "Krug, Karaffe"}
  jumper: {name: Pullover, phrase: mit dem Pullover, also: "Pulli, Weihnachtspullover, Weihnachtspulli, Strickpullover"}
  kettle: {name: Wasserkocher, phrase: mit dem Wasserkocher, also: "Wasserkessel, Teekessel, Kessel"}
  keyboard: {name: Tastatur, phrase: mit der Tastatur, also: ""}
  kitchen-knife: {name: Küchenmesser, phrase: mit dem Küchenmesser, also: "Messer, Brotmesser, Fleischmesser, Kochmesser, Steakmesser, Kuchenmesser, Tortenmesser"}
  knitting: {name: Stricknadeln, phrase: mit den Stricknadeln, also: "Stricknadel, Strickzeug, Wolle, Wollknäuel"}
  ladder: {name: Leiter, phrase: mit der Leiter, also: "Trittleiter, Stehleiter, Klappleiter"}
  ladle: {name: Suppenkelle, phrase: mit der Suppenkelle, also: "Kelle, Schöpfkelle, Schöpflöffel"}
  laminator: {name: Laminiergerät, phrase: mit dem Laminiergerät, also: "Laminator"}
  lamp: {name: Lampe, phrase: mit der Lampe, also: "Stehlampe, Nachtlicht"}
  lanyard: {name: Schlüsselband, phrase: mit dem Schlüsselband, also: "Namensschild, Ausweis, Dienstausweis, Besucherausweis, Schlüsselkarte"}
  laptop: {name: Laptop, phrase: mit dem Laptop, also: "Notebook, Computer, MacBook"}
  laser-pointer: {name: Laserpointer, phrase: mit dem Laserpointer, also: ""}
  lawnmower: {name: Rasenmäher, phrase: mit dem Rasenmäher, also: "Mäher"}
  lead-piping: {name: Bleirohr, phrase: mit dem Bleirohr, also: "Rohr, Heizungsrohr, Eisenrohr"}
  leaf-blower: {name: Laubbläser, phrase: mit dem Laubbläser, also: ""}
  letter-opener: {name: Brieföffner, phrase: mit dem Brieföffner, also: ""}
  light-sword: {name: Lichtschwert, phrase: mit dem Lichtschwert, also: "Laserschwert"}
  lighter: {name: Feuerzeug, phrase: mit dem Feuerzeug, also: ""}
  lunchbox: {name: Brotdose, phrase: mit der Brotdose, also: "Brotbox, Pausenbrot, Vesperdose, Lunchbox"}
  marbles: {name: Murmeln, phrase: mit den Murmeln, also: "Murmel"}
  marker: {name: Filzstift, phrase: mit dem Filzstift, also: "Textmarker, Marker, Edding, Filzer, Leuchtstift"}
  mat: {name: Yogamatte, phrase: mit der Yogamatte, also: "Turnmatte, Isomatte, Gymnastikmatte, Matte"}
  matches: {name: Streichhölzer, phrase: mit den Streichhölzern, also: "Streichholz, Zündholz, Streichholzschachtel"}
  microwave: {name: Mikrowelle, phrase: mit der Mikrowelle, also: ""}
  mobile-phone: {name: Handy, phrase: mit dem Handy, also: "Smartphone, Mobiltelefon, iPhone"}
  mop: {name: Wischmopp, phrase: mit dem Wischmopp, also: "Mopp, Bodenwischer"}
  mug: {name: Tasse, phrase: mit der Tasse, also: "Kaffeebecher, Becher"}
  nappy: {name: Windel, phrase: mit der Windel, also: ""}
  net: {name: Kescher, phrase: mit dem Kescher, also: "Fischernetz, Schmetterlingsnetz"}
  newspaper: {name: Zeitung, phrase: mit der Zeitung, also: "Zeitschrift, Illustrierte"}
  notebook: {name: Heft, phrase: mit dem Heft, also: "Notizbuch, Notizblock, Tagebuch, Klassenbuch, Schreibblock, Zeichenblock"}
  nutcracker: {name: Nussknacker, phrase: mit dem Nussknacker, also: "Zinnsoldat"}
  office-chair: {name: Bürostuhl, phrase: mit dem Bürostuhl, also: "Drehstuhl, Schreibtischstuhl, Chefsessel"}
  oven-glove: {name: Ofenhandschuh, phrase: mit dem Ofenhandschuh, also: "Topflappen, Topfhandschuh, Backhandschuh"}
  paddle: {name: Paddel, phrase: mit dem Paddel, also: "Ruder"}
  paint-roller: {name: Farbrolle, phrase: mit der Farbrolle, also: "Malerrolle"}
  paintbrush: {name: Pinsel, phrase: mit dem Pinsel, also: ""}
  paper-cutter: {name: Papierschneider, phrase: mit dem Papierschneider, also: "Papierschneidemaschine, Hebelschneider"}
  paperclip: {name: Büroklammer, phrase: mit der Büroklammer, also: ""}
  parasol: {name: Sonnenschirm, phrase: mit dem Sonnenschirm, also: ""}
  party-hat: {name: Partyhut, phrase: mit dem Partyhut, also: "Partyhütchen"}
  peeler: {name: Sparschäler, phrase: mit dem Sparschäler, also: "Kartoffelschäler, Gemüseschäler"}
  pen: {name: Kugelschreiber, phrase: mit dem Kugelschreiber, also: "Kuli, Stift, Rotstift"}
  pencil: {name: Bleistift, phrase: mit dem Bleistift, also: ""}
  pencil-case: {name: Federmäppchen, phrase: mit dem Federmäppchen, also: "Mäppchen, Federmappe, Federtasche, Etui"}
  penknife: {name: Taschenmesser, phrase: mit dem Taschenmesser, also: "Schweizer Messer"}
  pepper-mill: {name: Pfeffermühle, phrase: mit der Pfeffermühle, also: "Salzmühle"}
  pillow: {name: Kopfkissen, phrase: mit dem Kopfkissen, also: ""}
  pizza-cutter: {name: Pizzaschneider, phrase: mit dem Pizzaschneider, also: "Pizzaroller"}
  pliers: {name: Zange, phrase: mit der Zange, also: "Kneifzange, Kombizange, Rohrzange"}
  poker: {name: Schürhaken, phrase: mit dem Schürhaken, also: "Feuerhaken"}
  pool-noodle: {name: Schwimmnudel, phrase: mit der Schwimmnudel, also: "Poolnudel"}
  pot-plant: {name: Topfpflanze, phrase: mit der Topfpflanze, also: "Pflanze, Zimmerpflanze, Blumentopf, Gummibaum, Orchidee"}
  potato-masher: {name: Kartoffelstampfer, phrase: mit dem Kartoffelstampfer, also: ""}
  power-strip: {name: Steckdosenleiste, phrase: mit der Steckdosenleiste, also: "Mehrfachsteckdose, Mehrfachstecker, Verlängerungskabel"}
  pram: {name: Kinderwagen, phrase: mit dem Kinderwagen, also: "Buggy, Puppenwagen"}
  printer: {name: Drucker, phrase: mit dem Drucker, also: "Kopierer, Scanner, Faxgerät"}
  projector: {name: Beamer, phrase: mit dem Beamer, also: "Projektor"}
  protractor: {name: Winkelmesser, phrase: mit dem Winkelmesser, also: ""}
  puzzle-cube: {name: Zauberwürfel, phrase: mit dem Zauberwürfel, also: ""}
  raclette: {name: Raclettegrill, phrase: mit dem Raclettegrill, also: "Raclette, Raclettegerät"}
  rake: {name: Harke, phrase: mit der Harke, also: "Rechen"}
  recorder: {name: Blockflöte, phrase: mit der Blockflöte, also: "Flöte"}
  remote-control: {name: Fernbedienung, phrase: mit der Fernbedienung, also: "Fernsteuerung"}
  revolver: {name: Revolver, phrase: mit dem Revolver, also: "Pistole, Colt"}
  ring-binder: {name: Ordner, phrase: mit dem Ordner, also: "Aktenordner, Ringbuch"}
  robot: {name: Roboter, phrase: mit dem Roboter, also: ""}
  rolling-pin: {name: Nudelholz, phrase: mit dem Nudelholz, also: "Teigrolle, Wellholz, Nudelwalker"}
  rope: {name: Seil, phrase: mit dem Seil, also: "Strick, Wäscheleine, Schnur, Lasso"}
  rubber-duck: {name: Badeente, phrase: mit der Badeente, also: "Quietscheente, Quietscheentchen, Gummiente"}
  rubber-stamp: {name: Stempel, phrase: mit dem Stempel, also: ""}
  rug: {name: Teppich, phrase: mit dem Teppich, also: "Fußmatte, Perserteppich, Badematte"}
  ruler: {name: Lineal, phrase: mit dem Lineal, also: ""}
  safe: {name: Tresor, phrase: mit dem Tresor, also: "Safe, Geldschrank"}
  salad-spinner: {name: Salatschleuder, phrase: mit der Salatschleuder, also: ""}
  salami: {name: Salami, phrase: mit der Salami, also: "Dauerwurst"}
  sauce-bottle: {name: Ketchup, phrase: mit dem Ketchup, also: "Ketchupflasche, Grillsoße"}
  saucepan: {name: Kochtopf, phrase: mit dem Kochtopf, also: "Topf, Suppentopf, Schnellkochtopf, Bräter"}
  scales: {name: Küchenwaage, phrase: mit der Küchenwaage, also: "Waage"}
  schoolbag: {name: Schultasche, phrase: mit der Schultasche, also: "Schulranzen, Ranzen, Rucksack, Tornister"}
  scissors: {name: Schere, phrase: mit der Schere, also: ""}
  secateurs: {name: Rosenschere, phrase: mit der Rosenschere, also: "Rebschere"}
  set-square: {name: Geodreieck, phrase: mit dem Geodreieck, also: "Zeichendreieck"}
  sewing-machine: {name: Nähmaschine, phrase: mit der Nähmaschine, also: ""}
  sharpener: {name: Spitzer, phrase: mit dem Spitzer, also: "Anspitzer, Bleistiftspitzer"}
  shears: {name: Gartenschere, phrase: mit der Gartenschere, also: "Heckenschere, Astschere"}
  shotgun: {name: Gewehr, phrase: mit dem Gewehr, also: "Flinte, Schrotflinte, Jagdgewehr"}
  shredder: {name: Aktenvernichter, phrase: mit dem Aktenvernichter, also: "Schredder, Reißwolf"}
  skateboard: {name: Skateboard, phrase: mit dem Skateboard, also: ""}
  skewer: {name: Grillspieß, phrase: mit dem Grillspieß, also: "Spieß, Schaschlik, Schaschlikspieß"}
  skipping-rope: {name: Springseil, phrase: mit dem Springseil, also: "Hüpfseil, Sprungseil"}
  slate: {name: Schiefertafel, phrase: mit der Schiefertafel, also: "Schreibtafel"}
  sleeping-bag: {name: Schlafsack, phrase: mit dem Schlafsack, also: ""}
  slide-trombone: {name: Posaune, phrase: mit der Posaune, also: ""}
  slime: {name: Schleim, phrase: mit dem Schleim, also: "Slime, Glibber"}
  slingshot: {name: Steinschleuder, phrase: mit der Steinschleuder, also: "Zwille, Schleuder"}
  slipper: {name: Pantoffel, phrase: mit dem Pantoffel, also: "Hausschuh, Schlappen, Puschen"}
  snow-globe: {name: Schneekugel, phrase: mit der Schneekugel, also: ""}
  sock: {name: Socke, phrase: mit der Socke, also: "Strumpf"}
  spade: {name: Spaten, phrase: mit dem Spaten, also: "Schaufel, Schippe"}
  spanner: {name: Schraubenschlüssel, phrase: mit dem Schraubenschlüssel, also: "Rohrzange, Maulschlüssel, Drehmomentschlüssel, Ringschlüssel, Inbusschlüssel, Steckschlüssel, Sechskantschlüssel, Radschlüssel"}
  spatula: {name: Pfannenwender, phrase: mit dem Pfannenwender, also: "Bratenwender"}
  spinning-top: {name: Kreisel, phrase: mit dem Kreisel, also: "Brummkreisel"}
  spoon: {name: Löffel, phrase: mit dem Löffel, also: ""}
  sports-bag: {name: Sporttasche, phrase: mit der Sporttasche, also: "Turnbeutel, Reisetasche, Badetasche"}
  spray-bottle: {name: Sprühflasche, phrase: mit der Sprühflasche, also: "Glasreiniger"}
  spray-can: {name: Sprühdose, phrase: mit der Sprühdose, also: "Spraydose, Spray, Deo, Haarspray, Rasierschaum, Mückenspray"}
  stand-mixer: {name: Rührmaschine, phrase: mit der Rührmaschine, also: "KitchenAid"}
  stapler: {name: Tacker, phrase: mit dem Tacker, also: "Hefter, Heftgerät"}
  sticky-notes: {name: Haftnotizen, phrase: mit den Haftnotizen, also: "Haftnotiz, Klebezettel, Post-it, Notizzettel"}
  sticky-tape: {name: Klebeband, phrase: mit dem Klebeband, also: "Tesafilm, Tesa, Klebefilm, Paketband, Panzerband"}
  stocking: {name: Nikolausstiefel, phrase: mit dem Nikolausstiefel, also: "Weihnachtsstrumpf, Nikolaussocke"}
  stool: {name: Hocker, phrase: mit dem Hocker, also: "Schemel"}
  table: {name: Tisch, phrase: mit dem Tisch, also: "Küchentisch, Esstisch, Couchtisch"}
  tambourine: {name: Tamburin, phrase: mit dem Tamburin, also: ""}
  tape-measure: {name: Maßband, phrase: mit dem Maßband, also: "Bandmaß"}
  tea-towel: {name: Geschirrtuch, phrase: mit dem Geschirrtuch, also: "Küchentuch, Spültuch, Putzlappen, Tischdecke, Serviette"}
  teapot: {name: Teekanne, phrase: mit der Teekanne, also: "Kanne, Kaffeekanne, Teeservice"}
  teddy-bear: {name: Teddy, phrase: mit dem Teddy, also: "Teddybär, Kuscheltier, Stofftier, Plüschtier"}
  television: {name: Fernseher, phrase: mit dem Fernseher, also: "Glotze, TV, Fernsehgerät"}
  tennis-racket: {name: Tennisschläger, phrase: mit dem Tennisschläger, also: "Schläger, Squashschläger"}
  tinsel: {name: Lametta, phrase: mit dem Lametta, also: ""}
  toaster: {name: Toaster, phrase: mit dem Toaster, also: ""}
  tobacco-pipe: {name: Tabakpfeife, phrase: mit der Tabakpfeife, also: ""}
  toilet-brush: {name: Klobürste, phrase: mit der Klobürste, also: "Toilettenbürste, WC-Bürste"}
  tongs: {name: Grillzange, phrase: mit der Grillzange, also: "Küchenzange, Salatzange"}
  toothbrush: {name: Zahnbürste, phrase: mit der Zahnbürste, also: ""}
  toothpaste: {name: Zahnpasta, phrase: mit der Zahnpasta, also: "Zahnpastatube, Zahncreme"}
  top-hat: {name: Zylinder, phrase: mit dem Zylinder, also: "Zauberhut"}
  torch: {name: Taschenlampe, phrase: mit der Taschenlampe, also: "Stirnlampe"}
  towel: {name: Handtuch, phrase: mit dem Handtuch, also: "Badetuch, Strandtuch, Waschlappen"}
  tray: {name: Tablett, phrase: mit dem Tablett, also: ""}
  trophy: {name: Pokal, phrase: mit dem Pokal, also: "Trophäe"}
  trowel: {name: Pflanzkelle, phrase: mit der Pflanzkelle, also: "Blumenkelle, Handschaufel"}
  tyre: {name: Autoreifen, phrase: mit dem Autoreifen, also: "Ersatzreifen, Ersatzrad, Winterreifen"}
  umbrella: {name: Regenschirm, phrase: mit dem Regenschirm, also: "Schirm"}
  usb-stick: {name: USB-Stick, phrase: mit dem USB-Stick, also: "Speicherstick"}
  vacuum-cleaner: {name: Staubsauger, phrase: mit dem Staubsauger, also: "Saugroboter"}
  vase: {name: Vase, phrase: mit der Vase, also: ""}
  wagon: {name: Bollerwagen, phrase: mit dem Bollerwagen, also: "Handwagen, Leiterwagen"}
  walking-stick: {name: Spazierstock, phrase: mit dem Spazierstock, also: "Gehstock, Krückstock, Wanderstock, Stock"}
  washing-machine: {name: Waschmaschine, phrase: mit der Waschmaschine, also: "Wäschetrockner"}
  water-balloon: {name: Wasserbombe, phrase: mit der Wasserbombe, also: "Wasserballon"}
  water-bottle: {name: Trinkflasche, phrase: mit der Trinkflasche, also: "Wasserflasche, Thermoskanne, Thermosflasche"}
  water-cooler: {name: Wasserspender, phrase: mit dem Wasserspender, also: ""}
  water-pistol: {name: Wasserpistole, phrase: mit der Wasserpistole, also: "Spritzpistole"}
  watering-can: {name: Gießkanne, phrase: mit der Gießkanne, also: ""}
  wellington: {name: Gummistiefel, phrase: mit den Gummistiefeln, also: "Regenstiefel"}
  wheelbarrow: {name: Schubkarre, phrase: mit der Schubkarre, also: "Schubkarren"}
  whisk: {name: Schneebesen, phrase: mit dem Schneebesen, also: "Quirl, Handmixer, Rührgerät"}
  whistle: {name: Trillerpfeife, phrase: mit der Trillerpfeife, also: "Schiedsrichterpfeife"}
  whiteboard: {name: Whiteboard, phrase: mit dem Whiteboard, also: "Flipchart, Smartboard"}
  whoopee-cushion: {name: Pupskissen, phrase: mit dem Pupskissen, also: "Furzkissen"}
  wig: {name: Perücke, phrase: mit der Perücke, also: "Toupet"}
  wooden-spoon: {name: Kochlöffel, phrase: mit dem Kochlöffel, also: "Holzlöffel, Rührlöffel"}
  woolly-hat: {name: Pudelmütze, phrase: mit der Pudelmütze, also: "Wollmütze, Bommelmütze, Strickmütze"}
  wreath: {name: Türkranz, phrase: mit dem Türkranz, also: "Kranz, Weihnachtskranz, Adventskranz"}
  xylophone: {name: Xylofon, phrase: mit dem Xylofon, also: "Xylophon, Glockenspiel"}

emoji:
  things:
    - 🎂 Geburtstagstorte, Torte, Geburtstagskuchen, Hochzeitstorte, Kuchen
    - 🍰 Kuchen, Käsekuchen, Tortenstück
    - 🧁 Muffin, Törtchen
    - 🥧 Apfelkuchen, Quiche
    - 🍪 Keks, Plätzchen, Lebkuchen
    - 🍩 Donut, Krapfen
    - 🍬 Bonbon, Süßigkeit, Gummibärchen
    - 🍭 Lutscher, Lolli
    - 🍦 Eis, Eistüte, Eiscreme
    - 🥪 Butterbrot, Stulle, Sandwich
    - 🥨 Brezel, Breze
    - 🍕 Pizza
    - 🍔 Burger
    - 🍟 Pommes
    - 🌭 Wurst, Würstchen, Bratwurst, Hotdog
    - 🍞 Brot, Toast, Brötchen, Semmel
    - 🧀 Käse
    - 🍎 Apfel
    - 🍊 Orange, Apfelsine, Mandarine
    - 🍒 Kirsche
    - 🍇 Traube, Weintraube
    - 🍌 Banane, Bananenschale
    - 🍓 Erdbeere
    - 🎃 Kürbis
    - 🥒 Gurke, Zucchini
    - 🥔 Kartoffel
    - 🥬 Kohl, Kopfsalat
    - 🥗 Salat
    - 🍲 Suppe, Eintopf
    - 🍝 Nudel, Spaghetti
    - 🥞 Pfannkuchen
    - 🍗 Hähnchenkeule, Gänsebraten, Weihnachtsgans
    - 🍖 Schinken, Braten, Haxe
    - 🍯 Honig
    - 🥫 Dose, Konserve, Konservendose
    - 🫙 Marmelade, Marmeladenglas, Einmachglas, Nutella, Senf, Mayonnaise
    - ☕ Kaffee, Tee, Kakao, heiße Schokolade
    - 🥛 Milch
    - 🥚 Ei, Osterei
    - 🧃 Saft, Trinkpäckchen
    - 🥤 Limo, Limonade, Cola
    - 🍷 Wein, Weinglas, Rotwein, Glühwein
    - 🍾 Sekt, Champagner, Sektflasche, Weinflasche, Flasche
    - 🥂 Sektglas
    - 🍺 Bier, Bierkrug, Maßkrug, Bierflasche
    - 🥃 Whisky, Schnaps, Glas, Wodka
    - 🍴 Besteck
    - 🍽️ Teller, Geschirr
    - 🥣 Schüssel, Müsli
    - 🧂 Salz, Pfefferstreuer
    - ☠️ Gift, Arsen, Zyankali, Giftflasche
    - 🧪 Reagenzglas, Zaubertrank, Säure
    - ⚔️ Schwert, Säbel, Degen
    - 🏹 Pfeil und Bogen, Pfeil, Armbrust
    - 🪓 Axt, Beil
    - 🪚 Säge
    - 🪛 Schraubenzieher, Schraubendreher
    - 🧰 Werkzeugkasten, Werkzeugkoffer
    - 🪄 Zauberstab
    - 🧨 Dynamit, Böller
    - 🔑 Schlüssel, Schlüsselbund
    - 🔒 Schloss, Vorhängeschloss, Fahrradschloss
    - 🔍 Lupe
    - 👓 Brille
    - 🕶️ Sonnenbrille
    - 🥽 Schwimmbrille, Schutzbrille
    - 🤿 Taucherbrille, Schnorchel
    - 👟 Turnschuh, Schuh, Sneaker
    - 👠 Stöckelschuh, Pumps
    - 🥾 Stiefel, Wanderschuh
    - 🩴 Flipflop, Badelatschen, Sandale
    - 👒 Hut
    - 🧢 Mütze, Kappe
    - 👔 Krawatte, Schlips, Hemd
    - 🧤 Handschuh
    - 🧣 Schal
    - 🧥 Jacke, Mantel
    - 👖 Hose, Jeans
    - 🩲 Unterhose
    - 🩳 Badehose
    - 👗 Kleid
    - 👰 Schleier, Brautkleid
    - 👜 Handtasche, Tasche
    - 👛 Geldbeutel, Portemonnaie, Geldbörse, Brieftasche
    - 🧳 Koffer
    - 💍 Ring, Ehering, Verlobungsring
    - 📿 Halskette, Perlenkette
    - 💎 Diamant, Juwel, Edelstein, Schmuckkästchen
    - 👑 Krone, Diadem
    - 💐 Blumenstrauß, Brautstrauß, Blume
    - 🎁 Geschenk, Geschenkpapier
    - 🎄 Weihnachtsbaum, Christbaum, Tannenbaum
    - 🌳 Baum
    - 🕯️ Kerze, Adventskranz
    - ⏰ Wecker, Uhr
    - ⌚ Armbanduhr
    - 🔔 Glocke, Klingel
    - 💡 Glühbirne
    - 🔌 Stecker
    - 🎧 Kopfhörer
    - 🎤 Mikrofon, Mikro
    - 🔊 Lautsprecher
    - 📷 Kamera, Fotoapparat
    - 🖥️ Bildschirm, Monitor, PC, Computer
    - 📱 Tablet, iPad
    - ☎️ Telefon, Bürotelefon
    - ✉️ Brief, Umschlag, Einladung
    - 💌 Liebesbrief
    - 📄 Papier, Hausaufgabe, Arbeitsblatt, Zeugnis, Vertrag, Testament, Klassenarbeit, Spickzettel
    - 🧾 Rechnung, Quittung, Kassenbon
    - 📁 Mappe, Akte, Schnellhefter
    - 📌 Reißzwecke, Reißnagel
    - 🖋️ Füller, Füllfederhalter
    - 🎨 Farbkasten, Malkasten, Tuschkasten, Wasserfarbe
    - 🖼️ Gemälde, Bilderrahmen, Bild, Foto
    - 🗺️ Landkarte, Schatzkarte
    - 📦 Paket, Karton, Kiste
    - 🗑️ Mülleimer, Mülltonne, Papierkorb, Müllbeutel, Müllsack
    - 🧻 Klopapier, Toilettenpapier, Küchenrolle
    - 🧺 Wäschekorb
    - 🧴 Shampoo, Sonnencreme, Duschgel, Spülmittel
    - 🧽 Schwamm
    - 🧼 Seife
    - 🪠 Pömpel
    - 🪒 Rasierer
    - 🪞 Spiegel
    - 💄 Lippenstift, Schminke
    - 💊 Tablette, Pille, Medizin
    - 🩹 Pflaster, Verbandskasten
    - 🪡 Nadel
    - 🍼 Fläschchen, Babyflasche
    - 🚗 Auto, Spielzeugauto, Bobbycar
    - 🚲 Fahrrad, Rad, Laufrad, Dreirad
    - 🛴 Roller, Tretroller
    - 🛼 Rollschuh, Inliner
    - 🚂 Eisenbahn, Modelleisenbahn, Zug
    - 🚜 Traktor, Trecker
    - ⛵ Boot, Segelboot
    - 🛷 Schlitten
    - 🎿 Ski, Skistock
    - 🎾 Tennisball
    - 🏓 Tischtennisschläger
    - 🏸 Federball, Badmintonschläger
    - 🏑 Hockeyschläger
    - 🎳 Kegel, Bowlingkugel
    - 🎱 Billardkugel, Queue
    - 🎣 Angel, Angelrute
    - 🎯 Dartpfeil, Dartscheibe
    - 🎲 Würfel, Brettspiel
    - 🃏 Spielkarte, Kartenspiel
    - 🧩 Puzzle
    - ♟️ Schachbrett, Schachfigur
    - 🪁 Drachen
    - 🥁 Trommel, Schlagzeug
    - 🎹 Klavier, Keyboard
    - 🎺 Trompete
    - 🎻 Geige, Violine, Cello
    - 🏅 Medaille
    - 🪨 Stein
    - 🧱 Ziegelstein, Backstein
    - 🪵 Holzscheit, Brennholz
    - 🎉 Konfetti, Luftschlange
    - 🏮 Laterne, Lampion
    - 🐚 Muschel
    - 👘 Bademantel, Morgenmantel
    - 🫕 Fondue, Fonduetopf
    - 🧇 Waffeleisen
    - 🌿 Mistelzweig
    - 💩 Hundehaufen
    - 🚬 Zigarre, Aschenbecher
    - 🐟 Thunfisch, Hering, Lachs
    - 🤳 Selfiestick
    - 🦻 Hörgerät
    - 🧝 Wichtel
    - 💿 Plattenspieler
  places:
    - 🏠 Haus, Zuhause, Ferienhaus, Hütte, Ferienwohnung
    - 🥖 Bäckerei, Backstube
    - 🍦 Eisdiele
    - 🏤 Post
    - 🚉 Bahnhof
    - ✈️ Flughafen
    - 🦁 Zoo, Tierpark
    - 🎡 Jahrmarkt, Kirmes, Rummel, Freizeitpark
    - 🎄 Weihnachtsmarkt
    - 🎪 Zirkus
    - 🏝️ Insel
    - 🌊 Meer, Nordsee, Ostsee
    - ⛳ Golfplatz, Minigolfplatz
    - 🎳 Kegelbahn, Bowlingbahn
    - ⛸️ Eisbahn, Eishalle
    - 🧖 Sauna
    - 🚲 Fahrradkeller, Fahrradständer, Fahrradschuppen
    - 🚏 Bushaltestelle, Haltestelle
    - 🚒 Feuerwache, Feuerwehr
    - 🚓 Polizeiwache, Polizei
    - 🐕 Hundehütte
    - 🐰 Hasenstall, Kaninchenstall
    - 🪦 Friedhof
    - 🪩 Disco, Disko
    - 🔭 Sternwarte
    - 🏨 Hotel, Jugendherberge
    - 🏫 Schule
    - 🚌 Bus, Schulbus
    - 🏞️ Fluss, Bach, Wasserfall
    - ⛲ Brunnen
    - 🍇 Weinberg
    - 🔥 Heizungskeller, Heizraum
    - 🚬 Raucherecke
    - 🧵 Nähzimmer
  ideas:
    - 😋 Hunger, Heißhunger, Appetit, Naschsucht
    - 😈 Rache, Bosheit, Schadenfreude
    - 😒 Eifersucht, Neid, Missgunst
    - 😤 Stolz, Trotz, Groll, Frust
    - 😠 Wut, Zorn, Hass, Ärger
    - 🎲 Wette, Mutprobe
    - 🤑 Gier, Habgier, Geldgier, Geiz
    - 💰 Geld, Erbe, Erbschaft, Schatz, Taschengeld
    - 💸 Schulden, Bestechung
    - ❤️ Liebe, Leidenschaft
    - 💔 Liebeskummer, Verrat
    - 🥱 Langeweile, Müdigkeit, Faulheit
    - 😱 Angst, Panik
    - 🤫 Geheimnis, Erpressung
    - 🤔 Neugier, Neugierde
    - 😜 Spaß, Streich, Scherz, Übermut
    - 💥 Unfall, Missgeschick
    - 😳 Versehen, Irrtum, Missverständnis, Scham
    - 👑 Macht, Ehrgeiz
    - 📈 Karriere, Beförderung
    - 🌟 Ruhm, Aufmerksamkeit
    - 🤪 Wahnsinn
    - 😴 Schlafwandeln
    - ⚖️ Gerechtigkeit
    - 🤝 Freundschaft, Treue
    - 🌅 Morgen, Morgengrauen
    - ☀️ Mittag, Nachmittag
    - 🌇 Abend, Dämmerung
    - 🌙 Nacht, Mitternacht
    - 🥣 Frühstück
    - 🍽️ Mittagessen, Abendessen, Abendbrot
  animals:
    - 🐶 Hund, Hündin, Welpe, Dackel, Pudel, Mops, Schäferhund, Labrador
    - 🐱 Katze, Kater, Kätzchen, Mieze
    - 🐰 Hase, Kaninchen, Häschen, Osterhase
    - 🐹 Hamster, Meerschweinchen
    - 🐭 Maus
    - 🐀 Ratte
    - 🐠 Fisch, Goldfisch
    - 🐢 Schildkröte
    - 🦜 Papagei, Wellensittich
    - 🐦 Vogel
    - 🐔 Huhn, Henne
    - 🦆 Ente
    - 🐴 Pferd, Pony
    - 🐷 Schwein, Ferkel
    - 🐮 Kuh
    - 🐑 Schaf, Lamm
    - 🐐 Ziege
    - 🐍 Schlange
    - 🦎 Eidechse
    - 🐸 Frosch
    - 🦊 Fuchs
    - 🐺 Wolf
    - 🐻 Bär
    - 🦁 Löwe
    - 🐯 Tiger
    - 🐵 Affe
    - 🐼 Panda
    - 🐘 Elefant
    - 🐧 Pinguin
    - 🦉 Eule
    - 🦔 Igel
    - 🐿️ Eichhörnchen
    - 🦌 Rentier, Hirsch, Reh
    - 🦄 Einhorn
    - 🐲 Drache
    - 🦖 Dino, Dinosaurier
    - 👻 Gespenst, Geist
    - 🤖 Roboter
    - ⛄ Schneemann
