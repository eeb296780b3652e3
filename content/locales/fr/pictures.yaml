# Comment le nom d'une carte trouve son image : docs/pictures.md explique chaque clé. Des virgules séparent les mots.
monogram: monogramme
grammar:
  head: first
  compounds: false
  articles: le, la, les, l', un, une, des, du, de la, de l', mon, ma, mes, ton, ta, tes, son, sa, ses, notre, nos, votre, vos, leur, leurs, ce, cet, cette, ces, par, pour
  plurals: s ->, x ->, aux -> al
  links: du, des, de la, de l', de mon, de ma, de mes, de notre, au, aux, en, avec, sans, pour, sur, sous, dans, derrière, chez, qui, que
  rewrites:
    - '^(?:très )?(?:(?:vieux|vieil|vieille|petite?|grande?|gros|grosse|beau|bel|belle|jolie?|nouveau|nouvel|nouvelle|ancien|ancienne|fameux|fameuse|énorme|faux|fausse|bon|bonne|mauvaise?|premi[eè]re?|derni[eè]re?|deuxième|seconde?|pure?|simple|mini|super|deux|trois)[sx]? )+ ->'
    - '^[3-6] ?(?:e|[eè]me) ?[a-f1-9]$ -> salle de classe'
    - '^chambre (?:de|à) (?:papa|maman|papi|papy|mamie|mamy)\b.* -> chambre des parents'
    - '^(tasse|bol|assiette|verre|bouteille|sac|panier|plateau|carton)s? (?:de |d'' ?)(?:(?-i:[A-ZÀ-Ý])|papa|maman|papi|papy|mamie|mamy|tonton|tata|grand-|la |l''|mon |ma ).* -> \1'
    - '^(?:paire|boîte|paquet|sachet|pile|tas|part|tranche|morceau|bout|bol|assiette|pot|tube|rouleau|verre|tasse|bouteille|flacon|fiole|sac|carton|caisse|bocal|panier|lot|botte|magnum|carafe|pichet|canette|brique|plat|plateau|saladier|brin|branche|grappe|cubi|collection|barquette|bidon|pack|poignée|reste)s? (?:de |d'' ?) ->'
    - ' (?:de |d'' ?|à )(?:(?-i:[A-ZÀ-Ý])|papa|maman|papi|papy|mamie|mamy|tonton|tata|grand-).* ->'
    - '^(?:fond|bout|haut|bas|pied|milieu|bord) (?=du |de la |de l'') ->'
    - '^(?:coin|espace|zone|local|service|salle) (?:de |des |du |d'' ?|à |aux )?(?=[\w-]+$) ->'
    - ' (?:[b-e]|(?:n° ?)?\d\w*)$ ->'
  pet: '(?:^(?:le |la |l'' ?|notre |mon |ma )|\s(?-i:le |la |l'' ?|notre ))(.+)$|\((.+)\)$'
  adjectives: >-
    rouge, orange, jaune, vert, verte, bleu, bleue, violet, violette, rose, marron, noir, noire, blanc, blanche, gris,
    grise, perdu, perdue, pourri, pourrie, moisi, moisie, sale, froid, froide, chaud, chaude, vide, plein, pleine,
    lourd, lourde, pointu, pointue, géant, géante, magique, secret, secrète, électrique, ancien, ancienne, neuf,
    neuve, dur, dure, mûr, mûre, trop, très, maison, rassis, sec, sèche, frais, fraîche, cru, crue, cuit, cuite,
    tiède, vieux, vieille, petit, petite, grand, grande, gros, grosse, énorme, minuscule, long, longue, rond, ronde,
    plat, plate, mou, molle, doux, douce, tordu, tordue, fendu, fendue, poilu, poilue, maudit, maudite, favori,
    favorite, fétiche, fluo, multicolore, gonflable, pliable, portable, solaire, numérique, automatique, métallique,
    plastique, scolaire, municipal, municipale, principal, principale, central, centrale, couvert, couverte,
    intérieur, intérieure, extérieur, extérieure, arrière, nord, sud, est, ouest, sombre, humide, toxique, suspect,
    suspecte, mortel, mortelle, disparu, disparue, tout, toute, bien, et, moche, puant, collector, vintage, bio,
    préféré, porte-bonheur, jetable, rechargeable, étanche, cassable, fragile, flou, tout-terrain, professionnel,
    professionnelle, officiel, officielle, familial, familiale, artisanal, artisanale, breton, bretonne, basque,
    corse, italien, italienne, chinois, chinoise, japonais, japonaise, persan, antique, rustique, médical, musical,
    musicale, lisse, fin, fine, épais, épaisse, léger, légère, fort, forte, farci, farcie, frit, frite, rôti, fondu,
    fondue, garni, garnie, interdit, interdite, introuvable, inutile, Bluetooth, XXL, pliant, beige, mauve, turquoise,
    commun, commune
  adjective_endings: é, ée, ant, ante, eux, euse
  alone: >-
    paille, table, canne, fauteuil, mètre, pistolet, lampe, serviette, coupe, ballon, raquette, robot, chariot,
    portable, botte, chapeau, tondeuse, pelle, flûte, trousse, corde, colle, panier, cabane, cour, bassin, bois, parc,
    scène, stock, standard, direction, loge, billard, self, chocolat, tour, clé, clef, pomme, boîte, sac, carte,
    papier, verre, bouteille, balle, pierre, glace, lunettes, gant, lettre, souris, pain, arc, feuille, scie,
    tablette, pile, jeu, dé, plante, gomme, trombone, port, casque, chaîne, aiguille, café, thé, orange, fleur,
    marché, pari, secret, plateau, palmes, rame, bille, spray, console, masse, guide, cubes, revue, plat, sel, bol,
    brique, robe, collier, ruban, couronne, rose, billet, ticket, talons, cloche, enceinte, radio, copie, contrôle,
    montre, micro, chou, maison, école, suite, étude, allée, marches, pistes, sas, comptoir, distributeur, fontaine,
    tennis, cocktail, barbecue, canapé, jean, fluo, voiture, bûche, cocotte, tente, tuba, charlotte, punch, magnum,
    fournitures, informatique, champ, pré, riz, cartes, noix, disque, menu, pochette, plume, os, masque, lit, beurre,
    gilet, recette, moniteur, bordeaux, parfum, drapeau, écharpe, corbeille, bocal, arbre, matelas, téléphone,
    château, tapis, bonnet, pince, coffre, couche, ceinture, gelée, rue, quartier, village, placard, restes, duvet,
    brosse, bâton, tuyau, rouleau, fer, piste, étage, glacier, tampon, poids, tabac, tel, bob, étoile, mousse,
    branche, cape, pavé, platine, combiné, gland, pois
  unpictured: >-
    avocat, pièce, fil, crochet, crosse, garde, punaise, siège, galette, bourgeon, batterie, pêche, mémo, plus, moins,
    cabinet, chambre à air, chambre noire, chambre forte, scène de crime, marteau piqueur, chaise haute, bureau de
    vote, règle du jeu, sel de bain, hall de gare, poêle à bois, serviette en papier, règle de trois, baguettes,
    cocotte en papier, salle orange, balai d'essuie-glace, râpe à pieds, ardoise magique, oreiller péteur, chaise
    musicale, ballon d'eau chaude, écran total, écran solaire, écharpe du maire, écharpe de maire, écharpe de la
    maire, écharpe tricolore, écharpe de miss, arbre à chat, pot de bébé, haricots verts, vélo d'appartement, matelas
    gonflable, bonnet d'âne, bonnet de bain, tapis roulant, ceinture de sécurité, ceinture noire, coffre de la
    voiture, couche de peinture, pâté, pâte, poignée de porte, pipe à eau, guirlande en papier, poulet en plastique,
    maison hantée

rooms:
  kitchen: {name: Cuisine, phrase: dans la cuisine, also: "kitchenette, coin cuisine, cuisinette"}
  range-kitchen: {name: Vieille cuisine, phrase: dans la vieille cuisine, also: "cuisine, arrière-cuisine, souillarde"}
  small-kitchen: {name: Petite cuisine, phrase: dans la petite cuisine, also: "cuisine, kitchenette"}
  living-room: {name: Salon, phrase: dans le salon, also: "séjour, salle de séjour, living, salle télé, salle de télévision, pièce à vivre, pièce de vie, vivoir, salle TV, canapé, salle commune, pièce principale, coin télé, coin salon, coin TV"}
  lounge: {name: Petit salon, phrase: dans le petit salon, also: "salon, séjour, boudoir, fumoir, coin du feu, cheminée"}
  dining-room: {name: Salle à manger, phrase: dans la salle à manger, also: "salle de banquet, salle des banquets, coin repas, salle à dîner, table d'honneur, table des mariés, salle du repas, salle du petit déjeuner, salle de réception, table des enfants"}
  entrance: {name: Entrée, phrase: dans l'entrée, also: "vestibule, porte d'entrée, sas, sas d'entrée, porte-manteaux, porche"}
  hall: {name: Hall, phrase: dans le hall, also: "hall d'entrée, vestibule"}
  hallway: {name: Couloir, phrase: dans le couloir, also: "corridor, palier, étage, dégagement"}
  bedroom: {name: Chambre, phrase: dans la chambre, also: "chambre à coucher, chambre d'enfant, chambre des enfants, dortoir, salle de sieste, chambre d'amis, coin sieste, lits superposés, internat"}
  teen-bedroom: {name: Chambre d'ado, phrase: dans la chambre d'ado, also: "chambre, chambre des enfants, piaule"}
  double-bedroom: {name: Chambre des parents, phrase: dans la chambre des parents, also: "chambre, chambre parentale, suite parentale, chambre d'amis, chambre d'hôtel, chambre d'hôtes, suite nuptiale, chambre des maîtres, suite, suite des mariés, chambre des mariés, chambre nuptiale"}
  nursery: {name: Chambre de bébé, phrase: dans la chambre de bébé, also: "chambre du bébé, nurserie, nursery, crèche, pouponnière"}
  playroom: {name: Salle de jeux, phrase: dans la salle de jeux, also: "salle de jeu, ludothèque, garderie, coin jeux, périscolaire, centre de loisirs, maternelle, espace enfants, coin enfants, coin des enfants, accueil périscolaire, club enfants, mini-club, salle d'activités, salle de garderie"}
  games-room: {name: Salle de baby-foot, phrase: dans la salle de baby-foot, also: "baby-foot, salle de jeux, foyer, salle d'arcade, salle de jeux vidéo, foyer des élèves"}
  bathroom: {name: Salle de bains, phrase: dans la salle de bains, also: "salle de bain, sdb, baignoire"}
  shower-room: {name: Salle d'eau, phrase: dans la salle d'eau, also: "douche, salle de douche, salle de bains, salle de bain"}
  toilet: {name: Toilettes, phrase: dans les toilettes, also: "toilette, WC, cabinets, petit coin, sanitaires, chiottes, waters, petits coins, water, latrines, lavabos, bloc sanitaire"}
  laundry: {name: Buanderie, phrase: dans la buanderie, also: "lingerie, laverie, salle de lavage, séchoir, lavoir"}
  pantry: {name: Cellier, phrase: dans le cellier, also: "garde-manger, arrière-cuisine, chambre froide, placard à provisions, placard à gâteaux"}
  dressing-room: {name: Dressing, phrase: dans le dressing, also: "penderie, garde-robe, loge"}
  office: {name: Bureau, phrase: dans le bureau, also: "secrétariat, direction, salle de travail, vie scolaire, RH, DRH, ressources humaines, compta, comptabilité, administration, intendance, service comptable, service juridique, local syndical, local du CE, local du CSE, service achats, service paie, bureau du directeur, bureau de la directrice"}
  study: {name: Cabinet de travail, phrase: dans le cabinet de travail, also: "bureau"}
  library: {name: Bibliothèque, phrase: dans la bibliothèque, also: "CDI, BCD, médiathèque, salle de lecture, coin lecture, bibli, biblio, centre de documentation, coin livres"}
  stairs: {name: Escalier, phrase: dans l'escalier, also: "cage d'escalier, sous l'escalier, palier, mezzanine, marches, placard sous l'escalier"}
  attic: {name: Grenier, phrase: dans le grenier, also: "combles, mansarde, soupente"}
  cellar: {name: Cave, phrase: dans la cave, also: "sous-sol, cave à vin, chai, caveau, vide sanitaire"}
  garage: {name: Garage, phrase: dans le garage, also: "abri voiture"}
  workshop: {name: Atelier, phrase: dans l'atelier, also: "établi, salle de techno, salle de technologie, fablab, menuiserie, coin bricolage, fabrique de jouets"}
  balcony: {name: Balcon, phrase: sur le balcon, also: "loggia"}
  conservatory: {name: Véranda, phrase: dans la véranda, also: "jardin d'hiver, orangerie, verrière"}
  ballroom: {name: Salle de bal, phrase: dans la salle de bal, also: "piste de danse, salle de danse, salle des fêtes, salle de réception, dancefloor, salle polyvalente, parquet de danse, piste, coin DJ"}
  billiard-room: {name: Salle de billard, phrase: dans la salle de billard, also: "billard"}
  garden: {name: Jardin, phrase: dans le jardin, also: "pelouse, jardinet, roseraie, massif de fleurs, gazon, espaces verts, parterre"}
  terrace: {name: Terrasse, phrase: sur la terrasse, also: "patio, coin barbecue, pergola, toit-terrasse, rooftop, barbecue, solarium, aire de pique-nique, salon de jardin, cuisine d'été, cuisine extérieure, coin plancha"}
  treehouse: {name: Cabane, phrase: dans la cabane, also: "cabane dans les arbres, cabane perchée"}
  shed: {name: Abri de jardin, phrase: dans l'abri de jardin, also: "cabane de jardin, cabane du jardin, cabane au fond du jardin, cabane à outils, cabanon, remise, appentis, bûcher, abri à bois, local à outils, chalet de jardin"}
  greenhouse: {name: Serre, phrase: dans la serre, also: ""}
  vegetable-patch: {name: Potager, phrase: dans le potager, also: "jardin potager, compost, jardin pédagogique, carré potager"}
  swimming-pool: {name: Piscine, phrase: au bord de la piscine, also: "pataugeoire, pool house, bord de la piscine, grand bain, parc aquatique, espace aquatique, toboggan aquatique"}
  pond: {name: Mare, phrase: au bord de la mare, also: "étang, lac, bassin"}
  barn: {name: Grange, phrase: dans la grange, also: "ferme, cour de la ferme, cour de ferme, étable, porcherie, bergerie, hangar, fenil"}
  stable: {name: Écurie, phrase: dans l'écurie, also: "centre équestre, paddock, haras, poney-club, sellerie"}
  henhouse: {name: Poulailler, phrase: dans le poulailler, also: "basse-cour, maison des poules"}
  orchard: {name: Verger, phrase: dans le verger, also: ""}
  classroom: {name: Salle de classe, phrase: dans la salle de classe, also: "classe, salle de cours, salle d'étude, permanence, salle de permanence, salle de maths, salle d'anglais, salle de français, salle d'histoire, étude, perm, salle de perm, salle de colle, salle d'espagnol, salle d'allemand, salle de langues, salle de géo, salle d'histoire-géo, salle de philo, salle d'examen, CP, CE1, CE2, CM1, CM2, grande section, moyenne section, petite section, salle de latin, salle d'italien, salle de SES, salle de soutien, ULIS, préfabriqué"}
  canteen: {name: Cantine, phrase: à la cantine, also: "réfectoire, self, cafétéria, restaurant scolaire, restaurant d'entreprise, resto U, cantoche, RIE, salle de déjeuner, salle de restauration"}
  gym: {name: Gymnase, phrase: dans le gymnase, also: "salle de gym, salle de motricité, terrain de basket, salle d'EPS, dojo, terrain de hand, halle des sports, terrain de volley, salle d'évolution, terrain de handball, mur d'escalade, salle omnisports"}
  fitness-room: {name: Salle de sport, phrase: dans la salle de sport, also: "salle de musculation, salle de fitness, salle de muscu, salle de yoga"}
  playground: {name: Cour de récréation, phrase: dans la cour de récréation, also: "cour de récré, aire de jeux, parc à jeux, parc de jeux, terrain de jeux, récré, bac à sable, balançoire, toboggan, portique, cour d'école, cour de l'école, cour du collège, cour du lycée, cour des petits, cour des grands, cour de la maternelle, cour, cour de l'école primaire, cour du bas, cour du haut"}
  covered-yard: {name: Préau, phrase: sous le préau, also: "cour couverte"}
  science-lab: {name: Laboratoire, phrase: dans le laboratoire, also: "labo, salle de sciences, salle de chimie, salle de physique, salle de SVT, salle de TP, salle de physique-chimie, salle de biologie"}
  art-room: {name: Salle d'arts plastiques, phrase: dans la salle d'arts plastiques, also: "salle de dessin, salle d'art, atelier de peinture, atelier d'artiste, salle d'arts visuels, coin peinture, salle de peinture"}
  music-room: {name: Salle de musique, phrase: dans la salle de musique, also: "salon de musique, salle de répétition, conservatoire, studio d'enregistrement, salle de chorale, salle de chant"}
  computer-room: {name: Salle informatique, phrase: dans la salle informatique, also: "salle d'informatique, salle info, salle multimédia, salle des ordinateurs, service informatique, informatique, DSI"}
  changing-room: {name: Vestiaire, phrase: dans le vestiaire, also: ""}
  corridor: {name: Couloir de l'école, phrase: dans le couloir de l'école, also: "casiers, couloir"}
  heads-office: {name: Bureau du principal, phrase: dans le bureau du principal, also: "bureau du directeur, bureau de la directrice, bureau de la principale, bureau du proviseur, bureau de la proviseure, bureau du CPE, bureau de la CPE, bureau du chef d'établissement"}
  nurses-room: {name: Infirmerie, phrase: à l'infirmerie, also: "cabinet médical, chambre d'hôpital, hôpital, médecine du travail, bureau de l'infirmière, bloc opératoire, salle de soins, urgences"}
  stage: {name: Scène, phrase: sur la scène, also: "théâtre, salle de spectacle, auditorium, salle de théâtre, amphi, amphithéâtre, coulisses, estrade, salle de concert"}
  school-hall: {name: Salle de rassemblement, phrase: dans la salle de rassemblement, also: "salle d'assemblée"}
  sports-field: {name: Terrain de sport, phrase: sur le terrain de sport, also: "terrain de foot, terrain de football, stade, city stade, terrain de rugby, plateau sportif, plateau d'EPS"}
  open-plan: {name: Open space, phrase: dans l'open space, also: "bureau paysager, espace de coworking, centre d'appels, plateau, service client, service commercial, marketing, espace de travail"}
  meeting-room: {name: Salle de réunion, phrase: dans la salle de réunion, also: "salle de conférence, salle du conseil, salle de formation, salle de visio, salle de réu, salle de séminaire, salle du comité, salle de créativité, salle de brainstorming, salle de visioconférence, salle de projet"}
  reception: {name: Accueil, phrase: à l'accueil, also: "réception, hall d'accueil, standard, loge du gardien, loge de la gardienne, conciergerie, PC sécurité, poste de sécurité"}
  break-room: {name: Salle de pause, phrase: dans la salle de pause, also: "salle de repos, coin café, machine à café, cafét, cafète, espace détente, tisanerie, salle de détente, espace café, distributeur, fontaine à eau, salle du personnel, coin détente"}
  staff-room: {name: Salle des professeurs, phrase: dans la salle des professeurs, also: "salle des profs, salle des maîtres, salle des maîtresses, salle des enseignants"}
  copy-room: {name: Reprographie, phrase: à la reprographie, also: "photocopieuse, photocopieur, salle des photocopies, local photocopieuse, local imprimante, coin photocopieuse, repro, imprimante, salle de reprographie, salle de la photocopieuse"}
  server-room: {name: Salle des serveurs, phrase: dans la salle des serveurs, also: "salle serveur, local informatique, data center, local serveur, baie de brassage, local technique"}
  storeroom: {name: Réserve, phrase: dans la réserve, also: "débarras, cagibi, entrepôt, stock, local de stockage, local à fournitures, placard à fournitures, fournitures, local matériel, local de sport, salle de stockage, quai de livraison, objets trouvés, économat, placard, local à skis, local de rangement, rangement, placard à chaussures"}
  archive: {name: Salle des archives, phrase: dans la salle des archives, also: "archives, salle d'archives, local d'archives"}
  mail-room: {name: Salle du courrier, phrase: dans la salle du courrier, also: "local courrier, service courrier"}
  lift: {name: Ascenseur, phrase: dans l'ascenseur, also: "monte-charge"}
  car-park: {name: Parking, phrase: sur le parking, also: "stationnement, parc de stationnement"}
  beach: {name: Plage, phrase: sur la plage, also: "bord de mer, crique, dune, calanque, cabine de plage"}
  campsite: {name: Camping, phrase: au camping, also: "campement, tente, feu de camp, bivouac, yourte, brasero"}
  forest: {name: Forêt, phrase: dans la forêt, also: "bois, sous-bois, clairière, pinède, bosquet, sentier"}
  mountain: {name: Montagne, phrase: à la montagne, also: "piste de ski, station de ski, télésiège, pistes, alpage, téléphérique"}
  park: {name: Parc, phrase: dans le parc, also: "square, jardin public"}
  restaurant: {name: Restaurant, phrase: au restaurant, also: "resto, bistrot, brasserie, crêperie, auberge, guinguette"}
  bar: {name: Bar, phrase: au bar, also: "pub, buvette, open bar, comptoir, paillote"}
  church: {name: Église, phrase: dans l'église, also: "chapelle, cathédrale, abbaye, autel, sacristie, parvis"}
  cinema: {name: Cinéma, phrase: au cinéma, also: "salle de cinéma, ciné, home cinéma"}
  cafe: {name: Café, phrase: au café, also: "salon de thé, glacier, snack, troquet"}
  shop: {name: Magasin, phrase: dans le magasin, also: "supermarché, épicerie, supérette, boutique, centre commercial, hypermarché, showroom, tabac, bureau de tabac"}
  harbour: {name: Port, phrase: sur le port, also: "marina, ponton, embarcadère, jetée, hangar à bateaux"}
  castle: {name: Château, phrase: au château, also: "donjon, palais, forteresse, tourelle, salle du trône, cour d'honneur, douves, remparts, pont-levis, tour du château, château fort"}
  museum: {name: Musée, phrase: au musée, also: "galerie d'art, salle d'exposition"}
  hot-tub: {name: Jacuzzi, phrase: dans le jacuzzi, also: "spa, bain à remous, bain nordique"}
  waiting-room: {name: Salle d'attente, phrase: dans la salle d'attente, also: ""}
  marquee: {name: Barnum, phrase: sous le barnum, also: "tente de réception, tonnelle, chapiteau"}
  photo-booth: {name: Cabine photo, phrase: dans la cabine photo, also: "photobooth, photomaton, borne photo, coin photo, borne à selfies"}
  boules-court: {name: Terrain de pétanque, phrase: sur le terrain de pétanque, also: "boulodrome, terrain de boules, piste de pétanque"}
  tennis-court: {name: Court de tennis, phrase: sur le court de tennis, also: "terrain de tennis, tennis, terrain de padel"}
  driveway: {name: Allée du garage, phrase: dans l'allée du garage, also: "allée, entrée de garage, portail"}
  town-hall: {name: Mairie, phrase: à la mairie, also: "hôtel de ville, salle des mariages"}
  porch: {name: Porche, phrase: sous le porche, also: "perron, auvent"}
  buffet: {name: Buffet, phrase: au buffet, also: "vin d'honneur, cocktail, table des desserts, bar à bonbons, candy bar, apéritif"}
  broom-cupboard: {name: Placard à balais, phrase: dans le placard à balais, also: "local ménage, local de ménage, local d'entretien, placard à ménage"}
  caravan: {name: Caravane, phrase: dans la caravane, also: "camping-car, mobil-home, mobile home, roulotte"}
  trampoline: {name: Trampoline, phrase: sur le trampoline, also: ""}
  courtyard: {name: Cour, phrase: dans la cour, also: "cour intérieure, courette, arrière-cour, cour arrière, cour de derrière, cour de devant"}
  street: {name: Rue, phrase: dans la rue, also: "trottoir, ruelle, impasse, quartier, lotissement, village"}
  bike-shed: {name: Local à vélos, phrase: dans le local à vélos, also: "garage à vélos, abri à vélos, parc à vélos, local vélo, abri vélo, parking à vélos"}
  cottage: {name: Maisonnette, phrase: dans la maisonnette, also: "maison, gîte, chalet, dépendance, annexe, bungalow, villa, maison de campagne, maison de vacances, maison d'amis, refuge, chez Mamie, chez Papi, chez le voisin, chez les voisins, chez la voisine"}
  bouncy-castle: {name: Château gonflable, phrase: dans le château gonflable, also: "structure gonflable"}
  maze: {name: Labyrinthe, phrase: dans le labyrinthe, also: ""}
  market: {name: Marché, phrase: au marché, also: "place du marché, halles"}
  santas-grotto: {name: Maison du père Noël, phrase: dans la maison du père Noël, also: "chalet du père Noël, grotte du père Noël"}
  cavern: {name: Grotte, phrase: dans la grotte, also: "caverne"}

objects:
  air-fryer: {name: Friteuse, phrase: avec la friteuse, also: "friteuse à air, airfryer"}
  apron: {name: Tablier, phrase: avec le tablier, also: ""}
  armchair: {name: Fauteuil, phrase: avec le fauteuil, also: ""}
  baking-tray: {name: Plaque de four, phrase: avec la plaque de four, also: "plaque de cuisson, plaque à pâtisserie, plaque du four"}
  ball: {name: Ballon, phrase: avec le ballon, also: "balle, ballon de plage, ballon de hand, ballon de handball, ballon en mousse, balle rebondissante, balle anti-stress, ballon de gym, baballe"}
  balloon: {name: Ballon de baudruche, phrase: avec le ballon de baudruche, also: "ballon gonflable, baudruche, ballon d'anniversaire, ballon à l'hélium"}
  barbecue: {name: Barbecue, phrase: avec le barbecue, also: "barbec, gril"}
  baseball-bat: {name: Batte de baseball, phrase: avec la batte de baseball, also: "batte"}
  baseball-glove: {name: Gant de baseball, phrase: avec le gant de baseball, also: ""}
  basket: {name: Panier, phrase: avec le panier, also: "panier de pique-nique, panier à pique-nique, panier en osier, panier garni, corbeille de fruits, corbeille à fruits, corbeille à pain, panier de fruits"}
  bauble: {name: Boule de Noël, phrase: avec la boule de Noël, also: ""}
  beanbag: {name: Pouf, phrase: avec le pouf, also: "pouf poire"}
  belt: {name: Ceinture, phrase: avec la ceinture, also: "ceinturon"}
  binoculars: {name: Jumelles, phrase: avec les jumelles, also: ""}
  blackboard: {name: Tableau noir, phrase: avec le tableau noir, also: ""}
  blanket: {name: Couverture, phrase: avec la couverture, also: "plaid, couette, édredon"}
  blender: {name: Mixeur, phrase: avec le mixeur, also: "blender, mixer, robot de cuisine, robot ménager, Thermomix, Magimix, robot cuiseur"}
  board-rubber: {name: Brosse à tableau, phrase: avec la brosse à tableau, also: "brosse du tableau, effaceur de tableau, tampon du tableau, éponge du tableau"}
  book: {name: Livre, phrase: avec le livre, also: "manuel, roman, dictionnaire, dico, encyclopédie, bouquin, atlas, BD, bande dessinée, manga, Bescherelle, Larousse, bible, annuaire, album photo, guide, livre d'or"}
  boules: {name: Boule de pétanque, phrase: avec la boule de pétanque, also: "cochonnet"}
  bow-tie: {name: Nœud papillon, phrase: avec le nœud papillon, also: "nœud pap"}
  briefcase: {name: Mallette, phrase: avec la mallette, also: "porte-documents, attaché-case, sacoche, cartable"}
  broom: {name: Balai, phrase: avec le balai, also: "balai-brosse, manche à balai"}
  bucket: {name: Seau, phrase: avec le seau, also: "seau de plage"}
  building-bricks: {name: Briques de construction, phrase: avec les briques de construction, also: "Lego, brique de Lego, Duplo, jeu de construction, Kapla, cubes, pièce de Lego"}
  bunsen-burner: {name: Bec Bunsen, phrase: avec le bec Bunsen, also: ""}
  bust: {name: Buste, phrase: avec le buste, also: "statue, statuette, sculpture"}
  cable: {name: Câble, phrase: avec le câble, also: "câble HDMI, câble réseau, câble Ethernet, cordon HDMI"}
  cake-slice: {name: Pelle à tarte, phrase: avec la pelle à tarte, also: "pelle à gâteau"}
  cake-tin: {name: Moule à gâteau, phrase: avec le moule à gâteau, also: "moule à tarte, moule à manqué, moule à cake"}
  calculator: {name: Calculatrice, phrase: avec la calculatrice, also: "calculette"}
  candlestick: {name: Chandelier, phrase: avec le chandelier, also: "bougeoir, chandelle, candélabre"}
  candy-cane: {name: Sucre d'orge, phrase: avec le sucre d'orge, also: "canne en sucre"}
  carrot: {name: Carotte, phrase: avec la carotte, also: ""}
  chainsaw: {name: Tronçonneuse, phrase: avec la tronçonneuse, also: ""}
  chair: {name: Chaise, phrase: avec la chaise, also: "fauteuil à bascule, rocking-chair, chaise de camping"}
  chalk: {name: Craie, phrase: avec la craie, also: ""}
  charger: {name: Chargeur, phrase: avec le chargeur, also: "câble USB, câble de recharge, batterie externe"}
  chest: {name: Coffre au trésor, phrase: avec le coffre au trésor, also: "coffre, malle, coffre à jouets, coffre de pirate"}
  chocolate: {name: Chocolat, phrase: avec le chocolat, also: "tablette de chocolat, barre chocolatée"}
  chopping-board: {name: Planche à découper, phrase: avec la planche à découper, also: "planche à pain"}
  christmas-cracker: {name: Papillote, phrase: avec la papillote, also: "cracker de Noël"}
  clipboard: {name: Porte-bloc, phrase: avec le porte-bloc, also: "planchette à pince, liste d'appel, feuille d'émargement, plan de table, liste des invités, liste de courses, emploi du temps, feuille de présence, ordre du jour"}
  clothes-peg: {name: Pince à linge, phrase: avec la pince à linge, also: "épingle à linge"}
  coat-hanger: {name: Cintre, phrase: avec le cintre, also: ""}
  coffee-machine: {name: Cafetière, phrase: avec la cafetière, also: "machine à café, Nespresso, percolateur, machine Nespresso, machine à expresso"}
  coffee-stirrer: {name: Touillette, phrase: avec la touillette, also: "touillette à café, agitateur à café"}
  colander: {name: Passoire, phrase: avec la passoire, also: "égouttoir, tamis"}
  comb: {name: Peigne, phrase: avec le peigne, also: ""}
  computer-mouse: {name: Souris d'ordinateur, phrase: avec la souris d'ordinateur, also: "souris sans fil, souris d'ordi, souris ergonomique"}
  cone: {name: Plot, phrase: avec le plot, also: "cône de chantier, cône de signalisation"}
  cool-box: {name: Glacière, phrase: avec la glacière, also: ""}
  corkscrew: {name: Tire-bouchon, phrase: avec le tire-bouchon, also: "décapsuleur, ouvre-bouteille"}
  crackers: {name: Biscuits, phrase: avec les biscuits, also: "biscuit, crackers, petit-beurre, biscotte, petit LU"}
  crayons: {name: Crayons de couleur, phrase: avec les crayons de couleur, also: "crayon de couleur, crayon de cire, pastel, craie grasse"}
  crisps: {name: Chips, phrase: avec les chips, also: "Pringles, Curly, Doritos"}
  crossword: {name: Mots croisés, phrase: avec les mots croisés, also: "mots fléchés, grille de mots croisés"}
  crowbar: {name: Pied-de-biche, phrase: avec le pied-de-biche, also: ""}
  crystal-chandelier: {name: Lustre, phrase: avec le lustre, also: ""}
  curling-iron: {name: Fer à friser, phrase: avec le fer à friser, also: "boucleur, fer à boucler, Babyliss"}
  cushion: {name: Coussin, phrase: avec le coussin, also: ""}
  dagger: {name: Poignard, phrase: avec le poignard, also: "dague"}
  deckchair: {name: Transat, phrase: avec le transat, also: "chaise longue, chilienne, bain de soleil"}
  desk: {name: Bureau, phrase: avec le bureau, also: "pupitre"}
  dog-bowl: {name: Gamelle du chien, phrase: avec la gamelle du chien, also: "gamelle, croquettes, écuelle, pâtée"}
  dog-lead: {name: Laisse, phrase: avec la laisse, also: "collier du chien, collier de chien"}
  doll: {name: Poupée, phrase: avec la poupée, also: "poupon, Barbie"}
  drawing-compass: {name: Compas, phrase: avec le compas, also: ""}
  drill: {name: Perceuse, phrase: avec la perceuse, also: "visseuse"}
  drinking-straw: {name: Paille, phrase: avec la paille, also: "paille à boire"}
  dumbbell: {name: Haltère, phrase: avec l'haltère, also: "kettlebell, poids"}
  dummy: {name: Tétine, phrase: avec la tétine, also: ""}
  dustpan: {name: Pelle à poussière, phrase: avec la pelle à poussière, also: "balayette, pelle et balayette"}
  eraser: {name: Gomme, phrase: avec la gomme, also: "efface"}
  fairy-lights: {name: Guirlande lumineuse, phrase: avec la guirlande lumineuse, also: "guirlande électrique, guirlande clignotante, guirlande guinguette"}
  false-teeth: {name: Dentier, phrase: avec le dentier, also: ""}
  fan: {name: Ventilateur, phrase: avec le ventilateur, also: "ventilo"}
  feather-duster: {name: Plumeau, phrase: avec le plumeau, also: ""}
  fire-extinguisher: {name: Extincteur, phrase: avec l'extincteur, also: ""}
  flippers: {name: Palmes, phrase: avec les palmes, also: "palme de plongée"}
  flour: {name: Farine, phrase: avec la farine, also: ""}
  fly-swatter: {name: Tapette à mouches, phrase: avec la tapette à mouches, also: "tue-mouches"}
  food-tub: {name: Boîte hermétique, phrase: avec la boîte hermétique, also: "Tupperware, boîte Tupperware, restes, restes de midi"}
  football: {name: Ballon de foot, phrase: avec le ballon de foot, also: "ballon de football, balle de foot"}
  fork: {name: Fourchette, phrase: avec la fourchette, also: "fourchette à fondue"}
  fridge: {name: Réfrigérateur, phrase: avec le réfrigérateur, also: "frigo, frigidaire, congélateur"}
  frying-pan: {name: Poêle, phrase: avec la poêle, also: "poêle à frire, poêlon, wok, crêpière, sauteuse"}
  game-controller: {name: Manette, phrase: avec la manette, also: "console de jeux, Xbox, PlayStation, console, Switch, Nintendo, PS5, PS4, jeu vidéo"}
  garden-fork: {name: Fourche, phrase: avec la fourche, also: ""}
  garden-gnome: {name: Nain de jardin, phrase: avec le nain de jardin, also: ""}
  globe: {name: Globe, phrase: avec le globe, also: "mappemonde"}
  glue-gun: {name: Pistolet à colle, phrase: avec le pistolet à colle, also: ""}
  glue-stick: {name: Bâton de colle, phrase: avec le bâton de colle, also: "colle, tube de colle"}
  golf-club: {name: Club de golf, phrase: avec le club de golf, also: ""}
  grater: {name: Râpe, phrase: avec la râpe, also: "râpe à fromage"}
  guitar: {name: Guitare, phrase: avec la guitare, also: "ukulélé"}
  hair-dryer: {name: Sèche-cheveux, phrase: avec le sèche-cheveux, also: "séchoir à cheveux"}
  hair-straighteners: {name: Lisseur, phrase: avec le lisseur, also: "fer à lisser"}
  hairbrush: {name: Brosse à cheveux, phrase: avec la brosse à cheveux, also: "brosse"}
  hammer: {name: Marteau, phrase: avec le marteau, also: "maillet, masse"}
  handcuffs: {name: Menottes, phrase: avec les menottes, also: ""}
  heater: {name: Radiateur d'appoint, phrase: avec le radiateur d'appoint, also: "chauffage d'appoint, radiateur électrique, radiateur soufflant"}
  helmet: {name: Casque de vélo, phrase: avec le casque de vélo, also: "casque de ski, casque de skate, casque de trottinette"}
  hole-punch: {name: Perforatrice, phrase: avec la perforatrice, also: "perforeuse, perforateur, trouilloteuse"}
  hoop: {name: Cerceau, phrase: avec le cerceau, also: "hula hoop"}
  hose: {name: Tuyau d'arrosage, phrase: avec le tuyau d'arrosage, also: "boyau d'arrosage, tuyau"}
  hot-water-bottle: {name: Bouillotte, phrase: avec la bouillotte, also: ""}
  ink-cartridge: {name: Cartouche d'encre, phrase: avec la cartouche d'encre, also: "toner, cartouche de toner, cartouche d'imprimante"}
  iron: {name: Fer à repasser, phrase: avec le fer à repasser, also: "fer, centrale vapeur"}
  ironing-board: {name: Planche à repasser, phrase: avec la planche à repasser, also: "table à repasser"}
  jelly: {name: Gelée, phrase: avec la gelée, also: ""}
  jug: {name: Verre doseur, phrase: avec le verre doseur, also: "pichet, carafe, broc, verre mesureur, carafe d'eau"}
  jumper: {name: Pull, phrase: avec le pull, also: "pull-over, chandail, sweat, sweat-shirt, polaire"}
  kettle: {name: Bouilloire, phrase: avec la bouilloire, also: ""}
  keyboard: {name: Clavier, phrase: avec le clavier, also: ""}
  kitchen-knife: {name: Couteau de cuisine, phrase: avec le couteau de cuisine, also: "couteau, Opinel, hachoir, couperet"}
  knitting: {name: Aiguilles à tricoter, phrase: avec les aiguilles à tricoter, also: "aiguille à tricoter, tricot, pelote de laine, pelote"}
  ladder: {name: Échelle, phrase: avec l'échelle, also: "escabeau"}
  ladle: {name: Louche, phrase: avec la louche, also: ""}
  laminator: {name: Plastifieuse, phrase: avec la plastifieuse, also: "machine à plastifier"}
  lamp: {name: Lampe, phrase: avec la lampe, also: "lampe de chevet, lampe de bureau, abat-jour, lampadaire, veilleuse, lampe de salon, lampe de lecture"}
  lanyard: {name: Badge, phrase: avec le badge, also: "tour de cou, carte d'accès, carte de cantine, carte de self, passe Navigo"}
  laptop: {name: Ordinateur portable, phrase: avec l'ordinateur portable, also: "ordinateur, ordi, PC, MacBook"}
  laser-pointer: {name: Pointeur laser, phrase: avec le pointeur laser, also: "stylo laser"}
  lawnmower: {name: Tondeuse, phrase: avec la tondeuse, also: "tondeuse à gazon, robot tondeuse, tracteur tondeuse"}
  lead-piping: {name: Tuyau de plomb, phrase: avec le tuyau de plomb, also: ""}
  leaf-blower: {name: Souffleur de feuilles, phrase: avec le souffleur de feuilles, also: "souffleur"}
  letter-opener: {name: Coupe-papier, phrase: avec le coupe-papier, also: "ouvre-lettres"}
  light-sword: {name: Sabre laser, phrase: avec le sabre laser, also: "épée laser"}
  lighter: {name: Briquet, phrase: avec le briquet, also: ""}
  lunchbox: {name: Boîte à goûter, phrase: avec la boîte à goûter, also: "boîte à lunch, boîte à tartines, lunch box"}
  marbles: {name: Billes, phrase: avec les billes, also: "bille, calot"}
  marker: {name: Feutre, phrase: avec le feutre, also: "marqueur, surligneur, Stabilo, Velleda, fluo, Posca"}
  mat: {name: Tapis de yoga, phrase: avec le tapis de yoga, also: "tapis de gym, tapis de sol"}
  matches: {name: Allumettes, phrase: avec les allumettes, also: "allumette"}
  microwave: {name: Micro-ondes, phrase: avec le micro-ondes, also: "four à micro-ondes, four micro-ondes"}
  mobile-phone: {name: Téléphone portable, phrase: avec le téléphone portable, also: "portable, smartphone, iPhone, téléphone, cellulaire, GSM, téléphone pro, tel"}
  mop: {name: Serpillière, phrase: avec la serpillière, also: "balai à franges, balai-serpillière, vadrouille"}
  mug: {name: Mug, phrase: avec le mug, also: "tasse"}
  nappy: {name: Couche, phrase: avec la couche, also: "couche-culotte, couche de bébé"}
  net: {name: Épuisette, phrase: avec l'épuisette, also: "filet à papillons, filet à crevettes, filet de pêche"}
  newspaper: {name: Journal, phrase: avec le journal, also: "gazette, magazine, revue"}
  notebook: {name: Cahier, phrase: avec le cahier, also: "carnet, bloc-notes, calepin, agenda, journal intime"}
  nutcracker: {name: Casse-noisette, phrase: avec le casse-noisette, also: "soldat de plomb, petit soldat"}
  office-chair: {name: Chaise de bureau, phrase: avec la chaise de bureau, also: "fauteuil de bureau, chaise à roulettes, fauteuil ergonomique, siège de bureau, fauteuil à roulettes"}
  oven-glove: {name: Gant de cuisine, phrase: avec le gant de cuisine, also: "manique"}
  paddle: {name: Pagaie, phrase: avec la pagaie, also: "rame, aviron"}
  paint-roller: {name: Rouleau à peinture, phrase: avec le rouleau à peinture, also: "rouleau de peinture, rouleau à peindre"}
  paintbrush: {name: Pinceau, phrase: avec le pinceau, also: ""}
  paper-cutter: {name: Massicot, phrase: avec le massicot, also: "rogneuse"}
  paperclip: {name: Trombone, phrase: avec le trombone, also: ""}
  parasol: {name: Parasol, phrase: avec le parasol, also: "ombrelle"}
  party-hat: {name: Chapeau de fête, phrase: avec le chapeau de fête, also: "chapeau pointu, chapeau d'anniversaire"}
  peeler: {name: Économe, phrase: avec l'économe, also: "épluche-légumes, éplucheur"}
  pen: {name: Stylo, phrase: avec le stylo, also: "bic, stylo-bille, effaceur, quatre couleurs"}
  pencil: {name: Crayon, phrase: avec le crayon, also: "crayon à papier, critérium, porte-mine"}
  pencil-case: {name: Trousse, phrase: avec la trousse, also: "étui à crayons, plumier, pot à crayons"}
  penknife: {name: Couteau suisse, phrase: avec le couteau suisse, also: "canif, couteau de poche"}
  pepper-mill: {name: Moulin à poivre, phrase: avec le moulin à poivre, also: "poivrier, moulin à sel"}
  pillow: {name: Oreiller, phrase: avec l'oreiller, also: "polochon, traversin"}
  pizza-cutter: {name: Roulette à pizza, phrase: avec la roulette à pizza, also: "coupe-pizza"}
  pliers: {name: Pince, phrase: avec la pince, also: "tenaille, pince coupante, pince multiprise, pince plate"}
  poker: {name: Tisonnier, phrase: avec le tisonnier, also: "pique-feu"}
  pool-noodle: {name: Frite de piscine, phrase: avec la frite de piscine, also: "frite en mousse"}
  pot-plant: {name: Plante verte, phrase: avec la plante verte, also: "plante, pot de fleurs, ficus, orchidée, géranium, fougère, plante grasse, jardinière"}
  potato-masher: {name: Presse-purée, phrase: avec le presse-purée, also: "écrase-patates"}
  power-strip: {name: Multiprise, phrase: avec la multiprise, also: "rallonge, rallonge électrique"}
  pram: {name: Poussette, phrase: avec la poussette, also: "landau"}
  printer: {name: Imprimante, phrase: avec l'imprimante, also: "photocopieuse, photocopieur, scanner, fax"}
  projector: {name: Vidéoprojecteur, phrase: avec le vidéoprojecteur, also: "projecteur, rétroprojecteur"}
  protractor: {name: Rapporteur, phrase: avec le rapporteur, also: ""}
  puzzle-cube: {name: Casse-tête, phrase: avec le casse-tête, also: "Rubik's cube"}
  raclette: {name: Appareil à raclette, phrase: avec l'appareil à raclette, also: "machine à raclette, poêlon à raclette, service à raclette"}
  rake: {name: Râteau, phrase: avec le râteau, also: ""}
  recorder: {name: Flûte à bec, phrase: avec la flûte à bec, also: "flûte, pipeau"}
  remote-control: {name: Télécommande, phrase: avec la télécommande, also: "zapette"}
  revolver: {name: Revolver, phrase: avec le revolver, also: "pistolet, flingue"}
  ring-binder: {name: Classeur, phrase: avec le classeur, also: "trieur, parapheur, porte-vues"}
  robot: {name: Robot, phrase: avec le robot, also: ""}
  rolling-pin: {name: Rouleau à pâtisserie, phrase: avec le rouleau à pâtisserie, also: "rouleau à pâte, rouleau"}
  rope: {name: Corde, phrase: avec la corde, also: "ficelle, corde à linge, lasso, cordelette"}
  rubber-duck: {name: Canard en plastique, phrase: avec le canard en plastique, also: "canard de bain, canard en caoutchouc"}
  rubber-stamp: {name: Tampon encreur, phrase: avec le tampon encreur, also: "tampon dateur, tampon"}
  rug: {name: Tapis, phrase: avec le tapis, also: "carpette, paillasson, tapis de bain, tapis persan, tapis de salon"}
  ruler: {name: Règle, phrase: avec la règle, also: "double décimètre"}
  safe: {name: Coffre-fort, phrase: avec le coffre-fort, also: ""}
  salad-spinner: {name: Essoreuse à salade, phrase: avec l'essoreuse à salade, also: "panier à salade"}
  salami: {name: Saucisson, phrase: avec le saucisson, also: "salami, chorizo, sauciflard, saucisse sèche, andouille"}
  sauce-bottle: {name: Ketchup, phrase: avec le ketchup, also: "sauce tomate, sauce piquante"}
  saucepan: {name: Casserole, phrase: avec la casserole, also: "marmite, faitout, cocotte, cocotte-minute, autocuiseur, caquelon"}
  scales: {name: Balance de cuisine, phrase: avec la balance de cuisine, also: "balance"}
  schoolbag: {name: Cartable, phrase: avec le cartable, also: "sac à dos, sac d'école, sac de cours, sac de classe, sac de randonnée, sac de rando"}
  scissors: {name: Ciseaux, phrase: avec les ciseaux, also: ""}
  secateurs: {name: Sécateur, phrase: avec le sécateur, also: ""}
  set-square: {name: Équerre, phrase: avec l'équerre, also: ""}
  sewing-machine: {name: Machine à coudre, phrase: avec la machine à coudre, also: ""}
  sharpener: {name: Taille-crayon, phrase: avec le taille-crayon, also: "aiguisoir"}
  shears: {name: Cisaille, phrase: avec la cisaille, also: "taille-haie"}
  shotgun: {name: Fusil, phrase: avec le fusil, also: "carabine"}
  shredder: {name: Déchiqueteuse, phrase: avec la déchiqueteuse, also: "destructeur de documents, broyeuse"}
  skateboard: {name: Skateboard, phrase: avec le skateboard, also: "skate, planche à roulettes"}
  skewer: {name: Brochette, phrase: avec la brochette, also: "pique à brochette, pic à brochette"}
  skipping-rope: {name: Corde à sauter, phrase: avec la corde à sauter, also: ""}
  slate: {name: Ardoise, phrase: avec l'ardoise, also: "ardoise d'écolier"}
  sleeping-bag: {name: Sac de couchage, phrase: avec le sac de couchage, also: "duvet"}
  slide-trombone: {name: Trombone à coulisse, phrase: avec le trombone à coulisse, also: ""}
  slime: {name: Slime, phrase: avec le slime, also: "pâte gluante"}
  slingshot: {name: Lance-pierre, phrase: avec le lance-pierre, also: "fronde"}
  slipper: {name: Pantoufle, phrase: avec la pantoufle, also: "chausson, charentaise, savate"}
  snow-globe: {name: Boule à neige, phrase: avec la boule à neige, also: ""}
  sock: {name: Chaussette, phrase: avec la chaussette, also: ""}
  spade: {name: Pelle, phrase: avec la pelle, also: "bêche, pelle à neige, pelle de plage, pelle de jardin, pelle à sable"}
  spanner: {name: Clé anglaise, phrase: avec la clé anglaise, also: "clé à molette, clef anglaise, clef à molette, clé plate, clé à pipe, clé de 12, clé de douze, clé à cliquet"}
  spatula: {name: Spatule, phrase: avec la spatule, also: ""}
  spinning-top: {name: Toupie, phrase: avec la toupie, also: "Beyblade"}
  spoon: {name: Cuillère, phrase: avec la cuillère, also: "cuiller"}
  sports-bag: {name: Sac de sport, phrase: avec le sac de sport, also: "sac de piscine, sac de foot, sac de gym, sac de voyage"}
  spray-bottle: {name: Vaporisateur, phrase: avec le vaporisateur, also: "pulvérisateur, pschitt, produit à vitres, désherbant, produit ménager"}
  spray-can: {name: Aérosol, phrase: avec l'aérosol, also: "spray, laque, déodorant, déo, désodorisant, anti-moustiques, insecticide, bombe de peinture, bombe à chantilly, bombe de chantilly, bombe de laque, bombe anti-moustiques, mousse à raser, chantilly, WD-40, brumisateur"}
  stand-mixer: {name: Robot pâtissier, phrase: avec le robot pâtissier, also: "KitchenAid, pétrin"}
  stapler: {name: Agrafeuse, phrase: avec l'agrafeuse, also: "brocheuse, agrafes"}
  sticky-notes: {name: Pense-bête, phrase: avec le pense-bête, also: "Post-it"}
  sticky-tape: {name: Ruban adhésif, phrase: avec le ruban adhésif, also: "scotch, dévidoir, chatterton"}
  stocking: {name: Chaussette de Noël, phrase: avec la chaussette de Noël, also: "botte de Noël"}
  stool: {name: Tabouret, phrase: avec le tabouret, also: ""}
  table: {name: Table, phrase: avec la table, also: "table de cuisine, table basse, table de chevet, table de nuit, table de jardin, table de pique-nique"}
  tambourine: {name: Tambourin, phrase: avec le tambourin, also: ""}
  tape-measure: {name: Mètre ruban, phrase: avec le mètre ruban, also: "mètre, mètre de couturière"}
  tea-towel: {name: Torchon, phrase: avec le torchon, also: "essuie-mains, nappe, serviette de table"}
  teapot: {name: Théière, phrase: avec la théière, also: "service à thé"}
  teddy-bear: {name: Nounours, phrase: avec le nounours, also: "ours en peluche, peluche, doudou, ourson"}
  television: {name: Télévision, phrase: avec la télévision, also: "télé, téléviseur, TV"}
  tennis-racket: {name: Raquette de tennis, phrase: avec la raquette de tennis, also: "raquette, raquette de squash"}
  tinsel: {name: Guirlande de Noël, phrase: avec la guirlande de Noël, also: "guirlande, guirlande du sapin"}
  toaster: {name: Grille-pain, phrase: avec le grille-pain, also: "toasteur"}
  tobacco-pipe: {name: Pipe, phrase: avec la pipe, also: ""}
  toilet-brush: {name: Brosse des toilettes, phrase: avec la brosse des toilettes, also: "brosse à WC, brosse WC, balai à chiottes, balayette des WC"}
  tongs: {name: Pince à barbecue, phrase: avec la pince à barbecue, also: "pince de cuisine, pince du barbecue, pince à saucisses, pince à salade"}
  toothbrush: {name: Brosse à dents, phrase: avec la brosse à dents, also: ""}
  toothpaste: {name: Dentifrice, phrase: avec le dentifrice, also: ""}
  top-hat: {name: Haut-de-forme, phrase: avec le haut-de-forme, also: "chapeau, chapeau de magicien, chapeau haut-de-forme"}
  torch: {name: Lampe de poche, phrase: avec la lampe de poche, also: "lampe torche, torche, lampe frontale, frontale"}
  towel: {name: Serviette de bain, phrase: avec la serviette de bain, also: "serviette, serviette de plage, serviette de toilette, drap de bain, serviette de piscine, gant de toilette"}
  tray: {name: Plateau, phrase: avec le plateau, also: "plateau-repas, plateau de cantine"}
  trophy: {name: Trophée, phrase: avec le trophée, also: "coupe"}
  trowel: {name: Transplantoir, phrase: avec le transplantoir, also: "truelle, plantoir"}
  tyre: {name: Pneu, phrase: avec le pneu, also: "roue de secours"}
  umbrella: {name: Parapluie, phrase: avec le parapluie, also: ""}
  usb-stick: {name: Clé USB, phrase: avec la clé USB, also: "clef USB"}
  vacuum-cleaner: {name: Aspirateur, phrase: avec l'aspirateur, also: "aspi, robot aspirateur, Dyson, Roomba"}
  vase: {name: Vase, phrase: avec le vase, also: "centre de table, composition florale"}
  wagon: {name: Chariot, phrase: avec le chariot, also: ""}
  walking-stick: {name: Canne, phrase: avec la canne, also: "bâton de marche, bâton de randonnée"}
  washing-machine: {name: Machine à laver, phrase: avec la machine à laver, also: "lave-linge, sèche-linge"}
  water-balloon: {name: Bombe à eau, phrase: avec la bombe à eau, also: "ballon d'eau"}
  water-bottle: {name: Gourde, phrase: avec la gourde, also: "bouteille d'eau, thermos"}
  water-cooler: {name: Fontaine à eau, phrase: avec la fontaine à eau, also: ""}
  water-pistol: {name: Pistolet à eau, phrase: avec le pistolet à eau, also: "fusil à eau"}
  watering-can: {name: Arrosoir, phrase: avec l'arrosoir, also: ""}
  wellington: {name: Bottes de pluie, phrase: avec les bottes de pluie, also: "botte de pluie, botte en caoutchouc, botte"}
  wheelbarrow: {name: Brouette, phrase: avec la brouette, also: ""}
  whisk: {name: Fouet, phrase: avec le fouet, also: "batteur"}
  whistle: {name: Sifflet, phrase: avec le sifflet, also: ""}
  whiteboard: {name: Tableau blanc, phrase: avec le tableau blanc, also: "paperboard, tableau Velleda, TBI, TNI, tableau interactif"}
  whoopee-cushion: {name: Coussin péteur, phrase: avec le coussin péteur, also: ""}
  wig: {name: Perruque, phrase: avec la perruque, also: "moumoute, postiche"}
  wooden-spoon: {name: Cuillère en bois, phrase: avec la cuillère en bois, also: "cuiller en bois, mouvette"}
  woolly-hat: {name: Bonnet, phrase: avec le bonnet, also: "bonnet de laine, bonnet à pompon, bonnet de ski, tuque"}
  wreath: {name: Couronne de Noël, phrase: avec la couronne de Noël, also: "couronne de houx, couronne de l'Avent"}
  xylophone: {name: Xylophone, phrase: avec le xylophone, also: "métallophone"}

# Les emoji que l'on appelle autrement que par leur nom Unicode, qui est connu sans figurer ici.
emoji:
  things:
    - 🎂 gâteau d'anniversaire, gâteau, pièce montée, gâteau de mariage, wedding cake, bûche de Noël
    - 🍰 gâteau, fraisier, cake, flan, tiramisu, charlotte, éclair au chocolat, millefeuille, brownie, quatre-quarts, bûche glacée, bûche au chocolat, pain d'épices, fondant au chocolat, moelleux au chocolat, baba au rhum, Paris-Brest
    - 🧁 muffin, madeleine, cupcake
    - 🥧 tarte, quiche, galette des rois, tourte, clafoutis, crumble
    - 🍬 bonbon, dragée, carambar, chamallow, guimauve, caramel, chewing-gum, fraise Tagada, Haribo, Dragibus, Malabar, nougat, réglisse
    - 🍦 glace, cornet de glace, esquimau, sorbet
    - 🥪 sandwich, jambon-beurre, croque-monsieur, panini
    - 🍕 pizza
    - 🍔 burger
    - 🍟 frites
    - 🌭 saucisse, merguez, chipolata
    - 🥖 baguette, baguette de pain, pain
    - 🍞 pain de mie, brioche, pain, tartine, toast
    - 🧀 fromage, camembert, comté, gruyère, emmental, reblochon, roquefort, munster, maroilles, brie, raclette, plateau de fromages
    - 🍎 pomme
    - 🍊 orange, clémentine
    - 🍒 cerise
    - 🍌 banane, peau de banane
    - 🌶️ piment
    - 🎃 potiron, citrouille
    - 🥔 patate, pomme de terre
    - 🥗 salade
    - 🍲 soupe, ragoût, cassoulet, ratatouille, pot-au-feu, choucroute, couscous, blanquette, bœuf bourguignon, tajine, potage
    - 🍝 pâtes, spaghettis, lasagnes
    - 🥞 crêpe
    - 🍗 cuisse de poulet, poulet rôti, dinde, dinde de Noël, nuggets, chapon, poulet
    - 🍖 gigot, jambon, rôti
    - 🥩 steak, côte de bœuf, entrecôte
    - 🍯 miel
    - 🥫 boîte de conserve, conserve, boîte de sardines, boîte de thon, boîte de raviolis
    - ☕ café, thé, chocolat chaud, tisane, tasse, expresso, cappuccino, capsule de café, dosette, sachet de thé
    - 🥛 lait
    - 🍫 chocolat, mousse au chocolat, Kinder, Kinder Bueno, Ferrero
    - 🥐 viennoiserie, croissant, pain au chocolat, chocolatine, pain aux raisins, chausson aux pommes, chouquette
    - 🃏 jeu de cartes, carte à jouer, jeu de tarot, Uno, carte Pokémon, cartes, cartes de belote, jeu de belote, cartes de tarot, paquet de cartes
    - 🥂 coupe de champagne, flûte de champagne, flûte à champagne, coupe à champagne
    - 🚂 petit train, train électrique
    - 🧃 jus
    - 🥤 soda, coca, limonade, smoothie, canette, gobelet, sirop, grenadine, Orangina, Ice Tea
    - 🍷 vin, verre à vin, vin rouge, vin chaud, verre de rosé, vin rosé, vin blanc, sangria, verre de trop
    - 🍾 champagne, bouteille de vin, bouteille, magnum, crémant, mousseux, cidre, bouteille de rosé, bouchon de champagne, gnôle, eau-de-vie, calva, bordeaux, cubi
    - 🍺 bière
    - 🥃 whisky, verre, pastis, rhum, cognac, Ricard, vodka, digestif, tequila
    - 🍸 cocktail, mojito, punch, spritz, apéro
    - 🔪 couteau
    - 🍴 couverts
    - 🍽️ assiette, plat, vaisselle
    - 🧂 salière, sel, poivrière
    - ☠️ poison, arsenic, cyanure, mort-aux-rats
    - 🧪 potion, éprouvette, tube à essai, bécher, acide, erlenmeyer, fiole, pipette
    - ⚔️ épée, sabre, katana, fleuret, glaive
    - 🏹 arc, flèche, arbalète
    - 🪚 scie
    - 🪄 baguette magique
    - 🧨 dynamite, pétard
    - ⛓️ chaîne
    - 🔑 clé, clef, clé de voiture, trousseau de clés, porte-clés, trousseau, passe-partout
    - 🔒 cadenas, antivol
    - 🔍 loupe
    - 👓 lunettes
    - 👟 basket, chaussure, crampons
    - 👠 talon aiguille, escarpin, chaussure à talon, talons, talons hauts
    - 🩴 tong, claquette, sandale, espadrille, Crocs
    - 👒 chapeau de paille, capeline, chapeau de Mamie, chapeau de la mariée, chapeau de soleil, canotier, chapeau de plage
    - 🧢 casquette
    - 👔 cravate, chemise
    - 🧣 écharpe, foulard, châle, écharpe de foot
    - 🧤 gant, moufle, gant de jardinage, gant de ski, gant de ménage, gant de vaisselle, gant Mapa, gant de gardien, gant de laine
    - 🧥 veste, blouson, manteau, doudoune, imperméable, K-way, gilet, anorak
    - 👜 sac, sac à main
    - 👛 portefeuille, porte-monnaie
    - 🧳 valise
    - 💍 alliance, bague
    - 💎 diamant, bijou, boîte à bijoux, coffret à bijoux, rubis, émeraude, saphir
    - 💐 fleurs, bouquet
    - 🎁 cadeau, paquet cadeau, papier cadeau, hotte du père Noël
    - 🎄 sapin
    - 🌳 arbre
    - ⏰ réveil, réveille-matin, horloge, pendule, minuteur
    - 💡 ampoule
    - 🔌 prise électrique
    - 🎧 écouteurs, casque audio, casque, AirPods, casque de gamer, casque gaming, casque sans fil, casque antibruit
    - 🖥️ écran, ordinateur, écran d'ordinateur, double écran, moniteur
    - 📱 tablette, iPad, liseuse
    - ☎️ téléphone fixe, téléphone, téléphone du standard, téléphone de l'accueil, téléphone du bureau, téléphone de bureau, téléphone de la maison, téléphone du secrétariat, téléphone à cadran, standard téléphonique, combiné
    - 📧 mail, courriel
    - ✉️ lettre, enveloppe, faire-part, invitation, carte postale, lettre de démission, lettre anonyme, lettre au père Noël, lettre de motivation, carte de vœux, carte d'anniversaire
    - 💌 lettre d'amour
    - 📄 feuille, feuille de papier, papier, document, rapport, contrat, devoirs, copie, bulletin, dictée, contrôle, interro, CV, discours, fiche de paie, compte rendu, testament, recette, menu, devis, ordonnance, polycopié, note de service, mot d'excuse, punition, rédaction, évaluation, exposé
    - 📊 tableur, tableau Excel, graphique, présentation, PowerPoint, budget, bilan, reporting
    - 📁 dossier, pochette, chemise cartonnée
    - 🧾 facture, note de frais, ticket de caisse
    - 📕 livre, dictionnaire, manuel, roman
    - 🖋️ stylo plume
    - 🎨 peinture, palette, gouache
    - 🖼️ cadre photo, portrait
    - 🗺️ carte au trésor, carte du monde, carte de France, carte routière, carte IGN, planisphère, carte de géographie, carte Michelin
    - 💳 carte bleue, carte de crédit
    - 📦 carton, colis
    - 🗑️ poubelle, corbeille, sac poubelle, corbeille à papier
    - 🧻 papier toilette, PQ, essuie-tout, sopalin, mouchoir
    - 🧺 panier à linge
    - 🧴 shampoing, shampooing, crème solaire, gel douche, gel hydroalcoolique, liquide vaisselle, lessive, huile solaire, parfum, eau de Javel, après-rasage, trousse de toilette, bain moussant, gel coiffant, crème hydratante, eau de Cologne, monoï, Javel
    - 🪡 aiguille
    - 🛋️ canapé, sofa, divan
    - 🚲 vélo, bicyclette, VTT, tricycle, draisienne
    - 🛴 trottinette
    - 🛼 roller
    - ⛵ bateau
    - 🎾 balle de tennis
    - 🏀 ballon de basket
    - 🏉 ballon de rugby
    - 🏓 raquette de ping-pong, balle de ping-pong, raquette de plage, table de ping-pong
    - 🏸 raquette de badminton, volant de badminton
    - 🎳 boule de bowling, quille, Mölkky
    - 🎱 boule de billard, queue de billard
    - 🥏 frisbee
    - 🎣 canne à pêche, hameçon
    - 🎯 fléchette
    - 🎲 dé, jeu de société, Monopoly, plateau de jeu, Scrabble, Cluedo, Trivial Pursuit, yams
    - 🧩 puzzle, pièce de puzzle
    - 🥁 tambour, baguettes de batterie, djembé
    - 🎹 piano, synthé, synthétiseur
    - 🏅 médaille
    - 🪨 pierre, caillou, galet, charbon, rocher, pavé
    - 🍪 cookie, sablé, macaron, boîte à gâteaux, boîte à biscuits, Oreo, spéculoos, Pépito
    - 🍩 donut, beignet
    - 🍭 sucette
    - 🥒 concombre, courgette, cornichon
    - 🍅 tomate
    - 🍉 pastèque
    - 🍈 melon
    - 🍍 ananas
    - 🍓 fraise
    - 🥥 noix de coco
    - 🍋 citron
    - 🥚 œuf, œuf de Pâques, Kinder Surprise
    - 🥦 brocoli
    - 🥬 chou, laitue, chou de Bruxelles, épinards, endive, blette
    - 🍄 champignon
    - 🦪 huître
    - 🦞 homard
    - 🥣 bol, saladier, céréales, compote, yaourt
    - 🫙 bocal, confiture, Nutella, pâte à tartiner, moutarde, mayonnaise, mayo, terrine, rillettes
    - 🏺 cruche
    - 🔬 microscope
    - 🔭 télescope, longue-vue
    - 🧲 aimant
    - 💀 crâne, squelette
    - 💊 médicament, pilule, somnifère, sirop pour la toux
    - 🩹 pansement, trousse de secours, trousse à pharmacie
    - 🌡️ thermomètre
    - 🪛 tournevis
    - 🧰 boîte à outils, caisse à outils
    - 🪓 hache, hachette
    - ⛏️ pioche
    - 🧱 brique, parpaing
    - 🪠 ventouse, déboucheur
    - 🧽 éponge
    - 🧼 savon, savonnette
    - 🪒 rasoir, tondeuse à barbe, tondeuse à cheveux
    - 🪞 miroir
    - 💄 rouge à lèvres, maquillage, trousse de maquillage, crayon à lèvres, mascara, gloss, fond de teint
    - 💅 vernis
    - 🧷 épingle à nourrice
    - 🕶️ lunettes de soleil
    - 🥽 lunettes de piscine, lunettes de protection, lunettes de plongée, masque de ski
    - 🤿 tuba, masque de plongée, masque et tuba
    - 👞 mocassin, soulier
    - 🥾 chaussure de randonnée, chaussure de rando, chaussure de marche
    - 🩰 chausson de danse, ballerine
    - 🥊 gant de boxe, sac de frappe, punching-ball
    - 🥼 blouse
    - 👕 tee-shirt, T-shirt, maillot de foot
    - 👗 robe
    - 👖 jean, pantalon
    - 🩲 slip, culotte, caleçon
    - 🩱 maillot de bain
    - 👰 voile de la mariée, voile de mariée, robe de mariée, robe de la mariée
    - 👑 couronne, diadème
    - 📿 collier, bracelet, collier de perles, chapelet, collier de nouilles
    - 🎀 ruban
    - 🦺 gilet de sauvetage, gilet jaune
    - 🛍️ sac de courses, cabas
    - 🎫 ticket, billet, ticket resto, ticket restaurant, ticket de loto, ticket de métro, billet de train, billet d'avion, ticket à gratter
    - 🌹 rose, boutonnière
    - 🎉 confettis, cotillons, serpentin, canon à confettis
    - 🎆 feu d'artifice
    - 🪅 piñata
    - 🪩 boule à facettes
    - 🔮 boule de cristal
    - ⏱️ chronomètre, chrono
    - ⌚ montre
    - 🔔 cloche, clochette, sonnette
    - 📣 mégaphone, porte-voix
    - 🔊 enceinte, haut-parleur, sono, chaîne hi-fi
    - 📻 radio, transistor, poste de radio
    - 📷 appareil photo, Polaroid, webcam
    - 🔋 pile
    - 🎤 micro
    - 💿 CD, DVD, vinyle, disque, tourne-disque, platine
    - 📅 calendrier, planning
    - 🧵 bobine de fil, boîte à couture, nécessaire de couture
    - 🏮 lampion
    - 🧭 boussole
    - ⚓ ancre
    - 🛟 bouée
    - 🛶 canoë, kayak
    - 🏄 planche de surf, paddle, bodyboard, planche à voile
    - 🏂 snowboard
    - 🎿 ski, bâton de ski, chaussure de ski
    - 🛷 luge, traîneau
    - ⛸️ patin à glace
    - 🐚 coquillage
    - 🪁 cerf-volant
    - ⛺ tente, piquet de tente
    - 🪵 bûche, rondin, bâton, branche, planche de bois, bout de bois
    - 🌵 cactus
    - 🧊 glaçon, stalactite, pain de glace
    - 🚗 voiture, petite voiture
    - 🚜 tracteur
    - 🛒 caddie
    - 🏐 ballon de volley
    - ⛳ balle de golf
    - ♟️ échiquier, jeu d'échecs
    - 🪀 yoyo
    - 🎺 trompette, clairon
    - 🎷 saxophone, saxo
    - 🎻 violon, violoncelle
    - 🪗 accordéon
    - 🪈 flûte traversière
    - 🪇 maracas
    - 🕯️ bougie
    - 🔫 pistolet Nerf, Nerf, fusil Nerf
    - 🎅 bonnet du père Noël, bonnet de Noël
    - 🍚 riz
    - 🗳️ urne
    - 🛁 baignoire
    - 🛝 toboggan
    - 🧇 gaufre, gaufrier
    - 🧈 beurre
    - 🧅 oignon
    - 🧄 ail
    - 🍐 poire
    - 🍇 raisin, grappe de raisin
    - 🥜 cacahuète, noix
    - 🌰 châtaigne, marron glacé, marrons, gland
    - 🍣 sushi
    - 🛜 box internet, routeur, wifi
    - 💽 disque dur
    - 🕹️ joystick
    - 📹 caméra, caméscope, GoPro
    - 📼 cassette vidéo
    - 🏷️ étiquette
    - 💶 billet de banque
    - 🪙 pièce de monnaie
    - 🐷 tirelire
    - 🧮 boulier
    - 📜 diplôme, parchemin
    - 🚩 drapeau, fanion
    - 🪶 plume
    - 🕷️ araignée
    - 🦴 os
    - 🎭 masque, déguisement
    - 🎠 cheval à bascule
    - 🚁 hélicoptère
    - 🚀 fusée
    - 🚒 camion de pompiers
    - 🚚 camion
    - ✈️ avion
    - 🪃 boomerang
    - 🛡️ bouclier
    - 🔩 boulon
    - 🪤 piège à souris
    - 🩼 béquille
    - 🩺 stéthoscope
    - 💉 seringue
    - 🛏️ lit, matelas
    - 🕰️ comtoise, coucou suisse
    - ⏳ sablier
    - 🌻 tournesol
    - 🌷 tulipe
    - 🥅 cage de foot
    - 🏑 crosse de hockey
    - 🐠 bocal du poisson rouge, bocal à poisson, aquarium
    - 👘 peignoir, robe de chambre, kimono
    - 🫕 fondue, appareil à fondue, service à fondue
    - 🫛 petits pois, pois
    - 🥘 paella, tartiflette, gratin
    - 🫒 huile d'olive
    - 🐟 sardine, thon, saumon, truite, maquereau, hareng
    - ⛽ bidon d'essence, jerrican
    - 🤳 perche à selfie
    - 🦸 figurine de super-héros, cape, déguisement de super-héros
    - 📌 boîte de punaises
    - ⭐ gommette, bon point, autocollant, étoile
    - 📇 carte de visite
    - 🌿 gui, houx, basilic, persil
    - 🧝 lutin, lutin farceur, elfe
    - 👼 ange
    - 🤵 costume du marié, smoking, costard
    - 🚬 cigare, cigarette, cendrier, clope
    - 💩 crotte, caca, bouse, sac à crottes
    - 🦒 Sophie la girafe
    - 🚿 pommeau de douche
    - 🚽 lunette des toilettes, lunette des WC
    - 🦻 appareil auditif, sonotone
    - 🧙 chapeau de sorcière
    - 💣 boulet de canon
    - 🫧 bulles de savon
    - 🦩 flamant rose, flamant
  places:
    - 🥖 boulangerie
    - 💇 salon de coiffure
    - 🏤 bureau de poste, poste
    - ✈️ aéroport
    - 🦁 zoo
    - 🎡 fête foraine, parc d'attractions
    - 🎪 cirque
    - 🏝️ île
    - 🌊 mer, océan
    - ⛳ golf, mini-golf
    - ⛸️ patinoire
    - 🧖 sauna, hammam
    - 🚲 piste cyclable
    - 🗑️ local poubelles, local à poubelles
    - 🐕 niche, chenil
    - 🪦 cimetière
    - 🪩 discothèque, boîte de nuit
    - 🔭 observatoire
    - 🏨 hôtel
    - 🏫 école, collège, lycée, portail de l'école, grille de l'école
    - 🚌 bus, car scolaire
    - 🚏 arrêt de bus, abribus
    - 🚉 gare
    - 🏃 piste d'athlétisme
    - 🏞️ rivière, ruisseau, cascade
    - ⛲ fontaine
    - 🍇 vignes, vignoble
    - 🔥 chaufferie
    - 🚬 coin fumeurs, espace fumeurs, zone fumeurs
    - 🐠 aquarium
    - 🎳 bowling
    - 🧵 salle de couture
    - 🌾 champ, pré, prairie
    - 📷 studio photo, labo photo
    - 🐰 clapier
    - 🐝 rucher, ruche
    - 💊 pharmacie
    - 📞 cabine téléphonique
    - ❄️ pôle Nord
    - 🎄 sous le sapin, pied du sapin
    - 💒 cérémonie, salle de cérémonie, cérémonie laïque
    - ⚔️ salle d'armes, armurerie
    - ⚙️ salle des machines
    - 🕊️ pigeonnier
  ideas:
    - 😋 faim, gourmandise, fringale, appétit, petit creux
    - 😈 vengeance, revanche, se venger, méchanceté, malice
    - 😒 jalousie, envie, rivalité
    - 😤 rancune, orgueil, fierté, frustration
    - 😠 colère, rage, haine, caprice
    - 🎲 pari, défi, gage
    - 🤑 cupidité, avarice, avidité, appât du gain
    - 💰 argent, héritage, fortune, trésor, prime, augmentation
    - 💸 dette, pot-de-vin
    - ❤️ amour, passion
    - 💔 chagrin d'amour, trahison, cœur brisé
    - 🥱 ennui, fatigue, paresse, flemme
    - 😱 peur, panique
    - 🤫 secret, chantage
    - 🤔 curiosité
    - 😜 blague, farce, plaisanterie, rire, s'amuser
    - 💥 accident, maladresse
    - 😳 erreur, honte, malentendu
    - 👑 pouvoir, ambition
    - 📈 promotion
    - 🌟 gloire, célébrité
    - 🤪 folie
    - 😴 somnambulisme, sommeil, sieste
    - 🤕 douleur
    - ⚖️ justice
    - 🤝 amitié, loyauté
    - 🌅 aube, aurore, matin
    - ☀️ midi, après-midi
    - 🌇 crépuscule, soir, soirée
    - 🌙 nuit, minuit
    - 🥣 petit déjeuner
    - 🍽️ déjeuner, dîner, souper
    - 🍪 goûter
  animals:
    - 🐶 chien, chienne, chiot, toutou, labrador
    - 🐱 chat, chatte, chaton, matou
    - 🐰 lapin, lapine
    - 🐹 hamster
    - 🐭 souris
    - 🐀 rat
    - 🐠 poisson, poisson rouge
    - 🐢 tortue
    - 🦜 perroquet, perruche
    - 🐦 oiseau
    - 🐔 poule
    - 🦆 canard
    - 🐴 cheval, poney, jument
    - 🐷 cochon
    - 🐮 vache
    - 🐑 mouton, agneau
    - 🐐 chèvre
    - 🐍 serpent
    - 🦎 lézard
    - 🐸 grenouille
    - 🦊 renard
    - 🐺 loup
    - 🐻 ours
    - 🦁 lion
    - 🐯 tigre
    - 🐵 singe
    - 🐼 panda
    - 🐘 éléphant
    - 🐧 pingouin, manchot
    - 🦉 hibou, chouette
    - 🦔 hérisson
    - 🐿️ écureuil
    - 🦌 renne
    - 🦄 licorne
    - 🐲 dragon
    - 🦖 dinosaure
    - 👻 fantôme
    - 🤖 robot
    - ⛄ bonhomme de neige
