# Wie die Bilder dieser Welt heißen: docs/pictures.md erklärt jeden Schlüssel.
signs: Stadt, Dorf, Bürgermeister, Postbote, Briefträger, Bäcker, Pfarrer
alone: "Brot, Rad, Laterne, Schild, Bank, Eis, Post, Wache, Platz, Bach, Turm, Oper"
rewrites:
  - '^(\w+(?:ei|laden|apotheke)|café|hotel|gasthaus|gasthof|friseur|apotheke) .+ -> \1'
rooms:
  bakery: {name: Bäckerei, phrase: in der Bäckerei, anywhere: "Bäckerei, Konditorei, Backstube", also: "Bäcker"}
  post-office: {name: Post, phrase: auf der Post, anywhere: "Postamt", also: "Postfiliale"}
  butchers: {name: Metzgerei, phrase: in der Metzgerei, anywhere: "Metzgerei, Fleischerei", also: "Metzger, Fleischer"}
  florists: {name: Blumenladen, phrase: im Blumenladen, anywhere: "Blumenladen, Blumengeschäft", also: "Gärtnerei"}
  hairdressers: {name: Friseur, phrase: beim Friseur, anywhere: "Friseur, Friseursalon, Frisör"}
  pharmacy: {name: Apotheke, phrase: in der Apotheke, anywhere: "Apotheke", also: "Drogerie"}
  ice-cream-parlour: {name: Eisdiele, phrase: in der Eisdiele, anywhere: "Eisdiele, Eiscafé"}
  bookshop: {name: Buchhandlung, phrase: in der Buchhandlung, anywhere: "Buchhandlung, Buchladen"}
  toy-shop: {name: Spielzeugladen, phrase: im Spielzeugladen, anywhere: "Spielzeugladen, Spielwarenladen, Spielwarengeschäft, Spielzeuggeschäft"}
  sweet-shop: {name: Süßwarenladen, phrase: im Süßwarenladen, anywhere: "Süßwarenladen, Süßigkeitenladen", also: "Bonbonladen"}
  pizzeria: {name: Pizzeria, phrase: in der Pizzeria, anywhere: "Pizzeria"}
  greengrocers: {name: Gemüseladen, phrase: im Gemüseladen, anywhere: "Gemüseladen, Obstladen", also: "Hofladen"}
  chip-shop: {name: Pommesbude, phrase: an der Pommesbude, anywhere: "Pommesbude, Frittenbude"}
  town-pool: {name: Stadtbad, phrase: im Stadtbad, anywhere: "Stadtbad"}
  fish-shop: {name: Fischladen, phrase: im Fischladen, anywhere: "Fischladen, Fischgeschäft", also: "Fischmarkt"}
  vets: {name: Tierarzt, phrase: beim Tierarzt, anywhere: "Tierarzt, Tierarztpraxis, Zoohandlung", also: "Tierheim, Tierhandlung"}
  pub: {name: Wirtshaus, phrase: im Wirtshaus, also: "Kneipe, Gasthaus, Gasthof, Biergarten, Brauerei"}
  fire-station: {name: Feuerwehr, phrase: bei der Feuerwehr, anywhere: "Feuerwehr, Feuerwache, Feuerwehrhaus"}
  police-station: {name: Polizeiwache, phrase: auf der Polizeiwache, anywhere: "Polizeiwache, Polizei, Polizeirevier, Polizeistation", also: "Wache, Revier"}
  train-station: {name: Bahnhof, phrase: am Bahnhof, anywhere: "Bahnhof, Hauptbahnhof"}
  hospital: {name: Krankenhaus, phrase: im Krankenhaus, also: "Klinik"}
  school-house: {name: Schule, phrase: in der Schule, also: "Gymnasium, Kindergarten, Kita"}
  bank: {name: Bank, phrase: in der Bank, anywhere: "Sparkasse", also: "Volksbank"}
  town-square: {name: Dorfplatz, phrase: auf dem Dorfplatz, anywhere: "Dorfplatz, Rathausplatz", also: "Brunnen, Platz, Altstadt, Kirchplatz"}
  petrol-station: {name: Tankstelle, phrase: an der Tankstelle, anywhere: "Tankstelle"}
  bus-stop: {name: Bushaltestelle, phrase: an der Bushaltestelle, anywhere: "Bushaltestelle, Busbahnhof", also: "Haltestelle"}
  river-bridge: {name: Brücke, phrase: auf der Brücke, also: "Fluss, Kanal, Bach"}
  hotel: {name: Hotel, phrase: im Hotel, also: "Pension"}
  zoo: {name: Zoo, phrase: im Zoo, anywhere: "Zoo, Tierpark, Tiergarten"}
  skate-park: {name: Skatepark, phrase: im Skatepark, anywhere: "Skatepark, Skaterplatz", also: "Halfpipe"}
  stadium: {name: Stadion, phrase: im Stadion}
  clock-tower: {name: Uhrturm, phrase: im Uhrturm, anywhere: "Uhrturm, Uhrenturm", also: "Turm, Stadtturm, Glockenturm"}
  windmill: {name: Windmühle, phrase: in der Windmühle, anywhere: "Windmühle", also: "Mühle"}
  lighthouse: {name: Leuchtturm, phrase: im Leuchtturm, anywhere: "Leuchtturm"}
  factory: {name: Fabrik, phrase: in der Fabrik, anywhere: "Fabrik"}
  funfair: {name: Jahrmarkt, phrase: auf dem Jahrmarkt, anywhere: "Jahrmarkt, Kirmes, Rummel, Riesenrad, Freizeitpark", also: "Rummelplatz, Festplatz"}
  town-library: {name: Bücherei, phrase: in der Bücherei, also: "Bibliothek"}
  theatre: {name: Theater, phrase: im Theater, also: "Oper"}
  dentists: {name: Zahnarzt, phrase: beim Zahnarzt, anywhere: "Zahnarzt, Zahnarztpraxis"}
  cheese-shop: {name: Käseladen, phrase: im Käseladen, anywhere: "Käseladen", also: "Käserei, Molkerei"}
  newsagents: {name: Kiosk, phrase: am Kiosk, also: "Zeitungsladen, Trafik"}
  recycling-centre: {name: Wertstoffhof, phrase: auf dem Wertstoffhof, anywhere: "Wertstoffhof, Recyclinghof", also: "Müllkippe"}
  car-wash: {name: Waschanlage, phrase: in der Waschanlage, anywhere: "Waschanlage, Waschstraße"}
  town-church: {name: Kirche, phrase: in der Kirche}
  mayors-hall: {name: Rathaus, phrase: im Rathaus}
  town-park: {name: Park, phrase: im Park}
  town-playground: {name: Spielplatz, phrase: auf dem Spielplatz}
  town-street: {name: Straße, phrase: auf der Straße}
  town-cafe: {name: Café, phrase: im Café}
  town-restaurant: {name: Restaurant, phrase: im Restaurant}
  town-museum: {name: Museum, phrase: im Museum}
  town-cinema: {name: Kino, phrase: im Kino}
  town-supermarket: {name: Laden, phrase: im Laden, also: "Baumarkt, Aldi, Edeka, Lidl, Rewe, Einkaufszentrum, Kaufhaus"}
  market-square: {name: Markt, phrase: auf dem Markt, also: "Marktplatz"}
objects:
  baguette: {name: Baguette, phrase: mit dem Baguette, also: "Brot"}
  croissant: {name: Croissant, phrase: mit dem Croissant, anywhere: "Croissant", also: "Hörnchen"}
  bicycle: {name: Fahrrad, phrase: mit dem Fahrrad, anywhere: "Fahrrad", also: "Rad"}
  shopping-trolley: {name: Einkaufswagen, phrase: mit dem Einkaufswagen, anywhere: "Einkaufswagen"}
  postbox: {name: Briefkasten, phrase: mit dem Briefkasten, anywhere: "Briefkasten"}
  parcel: {name: Paket, phrase: mit dem Paket, also: "Päckchen"}
  street-lamp: {name: Straßenlaterne, phrase: mit der Straßenlaterne, anywhere: "Straßenlaterne", also: "Laterne, Laternenpfahl"}
  road-sign: {name: Stoppschild, phrase: mit dem Stoppschild, anywhere: "Stoppschild, Verkehrsschild", also: "Straßenschild, Schild"}
  traffic-light: {name: Ampel, phrase: mit der Ampel, anywhere: "Ampel"}
  dustbin: {name: Mülltonne, phrase: mit der Mülltonne, anywhere: "Mülltonne, Mülleimer"}
  fire-hydrant: {name: Hydrant, phrase: mit dem Hydranten, anywhere: "Hydrant"}
  bouquet: {name: Blumenstrauß, phrase: mit dem Blumenstrauß, anywhere: "Blumenstrauß", also: "Strauß, Blumen"}
  scooter: {name: Tretroller, phrase: mit dem Tretroller, anywhere: "Tretroller, E-Roller", also: "Roller"}
  park-bench: {name: Parkbank, phrase: mit der Parkbank, anywhere: "Parkbank", also: "Sitzbank, Bank"}
  mayors-chain: {name: Amtskette, phrase: mit der Amtskette, anywhere: "Amtskette, Bürgermeisterkette"}
  ice-cream: {name: Eistüte, phrase: mit der Eistüte, also: "Eis, Eiswaffel"}
  bell: {name: Glocke, phrase: mit der Glocke, anywhere: "Kirchenglocke"}
  shopping-bag: {name: Einkaufstasche, phrase: mit der Einkaufstasche, anywhere: "Einkaufstasche, Einkaufstüte", also: "Einkaufsbeutel"}
  megaphone: {name: Megafon, phrase: mit dem Megafon, anywhere: "Megafon, Megaphon"}
  mail-bag: {name: Posttasche, phrase: mit der Posttasche, anywhere: "Posttasche", also: "Postsack"}
  truncheon: {name: Schlagstock, phrase: mit dem Schlagstock, anywhere: "Schlagstock", also: "Gummiknüppel"}
  parking-meter: {name: Parkuhr, phrase: mit der Parkuhr, anywhere: "Parkuhr"}
  town-umbrella: {name: Regenschirm, phrase: mit dem Regenschirm}
  farm-tractor: {name: Traktor, phrase: mit dem Traktor, also: "Trecker"}
  hand-saw: {name: Säge, phrase: mit der Säge, also: "Fuchsschwanz"}
  maypole: {name: Maibaum, phrase: mit dem Maibaum, anywhere: "Maibaum", also: "Kirmesbaum, Kerwebaum"}
others:
  hose: Feuerwehrschlauch
  swimming-pool: Freibad, Hallenbad
  nurses-room: Arztpraxis
  🥨: Brezel
