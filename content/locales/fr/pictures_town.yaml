# Les noms des dessins de cet univers : docs/pictures.md explique chaque clé.
signs: ville, village, maire, facteur, boulanger, boulangère, boucher, curé, pompier
alone: "chariot, paquet, panneau"
rewrites:
  - ' (?:du village|de la ville)$ ->'
rooms:
  bakery: {name: Boulangerie, phrase: à la boulangerie, anywhere: "Boulangerie, pâtisserie, boulangerie-pâtisserie", also: "boulanger, fournil"}
  post-office: {name: Poste, phrase: à la poste, anywhere: "bureau de poste"}
  butchers: {name: Boucherie, phrase: à la boucherie, anywhere: "Boucherie, charcuterie", also: "boucher"}
  florists: {name: Fleuriste, phrase: chez le fleuriste, anywhere: "Fleuriste", also: "jardinerie"}
  hairdressers: {name: Coiffeur, phrase: chez le coiffeur, anywhere: "Coiffeur, salon de coiffure", also: "barbier, coiffeuse"}
  pharmacy: {name: Pharmacie, phrase: à la pharmacie, anywhere: "Pharmacie"}
  ice-cream-parlour: {name: Glacier, phrase: chez le glacier, anywhere: "marchand de glaces"}
  bookshop: {name: Librairie, phrase: à la librairie, anywhere: "Librairie"}
  toy-shop: {name: Magasin de jouets, phrase: au magasin de jouets, anywhere: "Magasin de jouets, boutique de jouets"}
  sweet-shop: {name: Confiserie, phrase: à la confiserie, anywhere: "Confiserie, magasin de bonbons", also: "chocolaterie"}
  pizzeria: {name: Pizzeria, phrase: à la pizzeria, anywhere: "Pizzeria"}
  greengrocers: {name: Primeur, phrase: chez le primeur, anywhere: "Primeur", also: "épicerie"}
  chip-shop: {name: Friterie, phrase: à la friterie, anywhere: "Friterie, baraque à frites"}
  town-pool: {name: Piscine municipale, phrase: à la piscine municipale, anywhere: "Piscine municipale"}
  fish-shop: {name: Poissonnerie, phrase: à la poissonnerie, anywhere: "Poissonnerie", also: "poissonnier"}
  vets: {name: Vétérinaire, phrase: chez le vétérinaire, anywhere: "Vétérinaire, animalerie, clinique vétérinaire", also: "cabinet vétérinaire"}
  pub: {name: Pub, phrase: au pub, also: "auberge, taverne"}
  fire-station: {name: Caserne des pompiers, phrase: à la caserne des pompiers, anywhere: "Caserne des pompiers, caserne de pompiers", also: "caserne, pompiers"}
  police-station: {name: Commissariat, phrase: au commissariat, anywhere: "Commissariat, gendarmerie, poste de police", also: "police"}
  train-station: {name: Gare, phrase: à la gare, anywhere: "Gare"}
  hospital: {name: Hôpital, phrase: à l'hôpital, also: "clinique, urgences"}
  school-house: {name: École, phrase: à l'école, also: "collège, lycée, maternelle"}
  bank: {name: Banque, phrase: à la banque, anywhere: "Banque"}
  town-square: {name: Place du village, phrase: sur la place du village, anywhere: "Place du village", also: "place, fontaine, monument aux morts, grand-place, centre-ville"}
  petrol-station: {name: Station-service, phrase: à la station-service, anywhere: "Station-service, station essence"}
  bus-stop: {name: Arrêt de bus, phrase: à l'arrêt de bus, anywhere: "Arrêt de bus, gare routière, abribus"}
  river-bridge: {name: Pont, phrase: sur le pont, also: "rivière, canal, fleuve"}
  hotel: {name: Hôtel, phrase: à l'hôtel}
  zoo: {name: Zoo, phrase: au zoo, anywhere: "Zoo, parc animalier"}
  skate-park: {name: Skatepark, phrase: au skatepark, anywhere: "Skatepark"}
  stadium: {name: Stade, phrase: au stade}
  clock-tower: {name: Tour de l'horloge, phrase: dans la tour de l'horloge, anywhere: "Tour de l'horloge", also: "beffroi, clocher"}
  windmill: {name: Moulin, phrase: au moulin, anywhere: "Moulin, moulin à vent"}
  lighthouse: {name: Phare, phrase: dans le phare, anywhere: "Phare"}
  factory: {name: Usine, phrase: à l'usine, anywhere: "Usine", also: "fabrique"}
  funfair: {name: Fête foraine, phrase: à la fête foraine, anywhere: "Fête foraine, parc d'attractions, grande roue", also: "foire"}
  town-library: {name: Bibliothèque, phrase: à la bibliothèque, also: "médiathèque"}
  theatre: {name: Théâtre, phrase: au théâtre, also: "opéra"}
  dentists: {name: Dentiste, phrase: chez le dentiste, anywhere: "Dentiste", also: "cabinet dentaire"}
  cheese-shop: {name: Fromagerie, phrase: à la fromagerie, anywhere: "Fromagerie", also: "crémerie"}
  newsagents: {name: Maison de la presse, phrase: à la maison de la presse, anywhere: "Maison de la presse", also: "kiosque à journaux, bureau de tabac, tabac, tabac-presse"}
  recycling-centre: {name: Déchetterie, phrase: à la déchetterie, anywhere: "Déchetterie, déchèterie", also: "décharge"}
  car-wash: {name: Station de lavage, phrase: à la station de lavage, anywhere: "Station de lavage"}
  town-church: {name: Église, phrase: dans l'église}
  mayors-hall: {name: Mairie, phrase: à la mairie, also: "hôtel de ville"}
  town-park: {name: Parc, phrase: dans le parc}
  town-playground: {name: Cour de récréation, phrase: dans la cour de récréation}
  town-street: {name: Rue, phrase: dans la rue}
  town-cafe: {name: Café, phrase: au café}
  town-restaurant: {name: Restaurant, phrase: au restaurant}
  town-museum: {name: Musée, phrase: au musée}
  town-cinema: {name: Cinéma, phrase: au cinéma}
  town-supermarket: {name: Magasin, phrase: dans le magasin, also: "supérette, quincaillerie, droguerie, centre commercial"}
  market-square: {name: Marché, phrase: au marché, also: "place du marché"}
objects:
  baguette: {name: Baguette, phrase: avec la baguette, anywhere: "baguette de pain", also: "pain"}
  croissant: {name: Croissant, phrase: avec le croissant, anywhere: "Croissant"}
  bicycle: {name: Vélo, phrase: avec le vélo, anywhere: "Vélo, bicyclette"}
  shopping-trolley: {name: Caddie, phrase: avec le caddie, anywhere: "Caddie, chariot de supermarché, chariot de courses", also: "chariot, caddy"}
  postbox: {name: Boîte aux lettres, phrase: avec la boîte aux lettres, anywhere: "Boîte aux lettres, boîte à lettres"}
  parcel: {name: Colis, phrase: avec le colis, anywhere: "Colis", also: "paquet"}
  street-lamp: {name: Réverbère, phrase: avec le réverbère, anywhere: "Réverbère", also: "lampadaire"}
  road-sign: {name: Panneau stop, phrase: avec le panneau stop, anywhere: "Panneau stop, panneau de signalisation", also: "panneau"}
  traffic-light: {name: Feu tricolore, phrase: avec le feu tricolore, anywhere: "Feu tricolore, feu rouge"}
  dustbin: {name: Poubelle, phrase: avec la poubelle, anywhere: "Poubelle"}
  fire-hydrant: {name: Bouche d'incendie, phrase: avec la bouche d'incendie, anywhere: "Bouche d'incendie, borne d'incendie, borne incendie"}
  bouquet: {name: Bouquet, phrase: avec le bouquet, anywhere: "Bouquet, bouquet de fleurs", also: "fleurs"}
  scooter: {name: Trottinette, phrase: avec la trottinette, anywhere: "Trottinette"}
  park-bench: {name: Banc public, phrase: avec le banc public, anywhere: "Banc public", also: "banc"}
  mayors-chain: {name: Collier du maire, phrase: avec le collier du maire, anywhere: "Collier du maire", also: "médaille du maire"}
  ice-cream: {name: Glace, phrase: avec la glace, also: "cornet de glace"}
  bell: {name: Cloche, phrase: avec la cloche}
  shopping-bag: {name: Sac de courses, phrase: avec le sac de courses, anywhere: "Sac de courses, cabas", also: "sac à provisions"}
  megaphone: {name: Mégaphone, phrase: avec le mégaphone, anywhere: "Mégaphone, porte-voix"}
  mail-bag: {name: Sacoche du facteur, phrase: avec la sacoche du facteur, anywhere: "Sacoche du facteur", also: "sacoche, sac postal, sac du facteur"}
  truncheon: {name: Matraque, phrase: avec la matraque, anywhere: "Matraque"}
  parking-meter: {name: Parcmètre, phrase: avec le parcmètre, anywhere: "Parcmètre, horodateur"}
  town-umbrella: {name: Parapluie, phrase: avec le parapluie}
  farm-tractor: {name: Tracteur, phrase: avec le tracteur}
  hand-saw: {name: Scie, phrase: avec la scie, also: "égoïne"}
  maypole: {name: Arbre de mai, phrase: avec l'arbre de mai, anywhere: "Arbre de mai", also: "mât de cocagne"}
others:
  hose: lance à incendie
  nurses-room: cabinet médical
