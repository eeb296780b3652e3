# Comment le nom d'une carte trouve son image : docs/pictures.md explique chaque clé. Des virgules séparent les mots.
monogram: monogramme
grammar:
  head: first
  articles: le, la, les, l', un, une, des, du, de la, de l', mon, ma, mes, ton, ta, tes, son, sa, ses, notre, nos, votre, vos, leur, leurs, ce, cet, cette, ces, par, pour
  plurals: s ->, x ->, aux -> al
  links: du, des, de la, de l', de mon, de ma, de mes, de notre, au, aux, en, avec, sans, pour, sur, sous, dans, derrière, chez, qui, que
  rewrites:
    - '^(?:très )?(?:(?:vieux|vieil|vieille|petite?|grande?|gros|grosse|beau|bel|belle|jolie?|nouveau|nouvel|nouvelle|ancien|ancienne|fameux|fameuse|énorme|faux|fausse|bon|bonne|mauvaise?|premi[eè]re?|derni[eè]re?|deuxième|seconde?|pure?|simple|mini|super|deux|trois)[sx]? )+ ->'
    - '^chambre (?:de|à) (?:papa|maman|papi|papy|mamie|mamy)\b.* -> chambre des parents'
    - '^(?:paire|boîte|paquet|sachet|pile|tas|part|tranche|morceau|bout|bol|assiette|pot|tube|rouleau|verre|tasse|bouteille|flacon|fiole)s? (?:de |d'' ?) ->'
    - ' (?:de |d'' ?|à )(?:(?-i:[A-ZÀ-Ý])|papa|maman|papi|papy|mamie|mamy|tonton|tata|grand-).* ->'
    - ' (?:[b-e]|(?:n° ?)?\d\w*)$ ->'
  pet: '(?:^(?:le |la |l'' ?|notre |mon |ma )|\s(?-i:le |la |l'' ?|notre ))(.+)$|\((.+)\)$'
  adjectives: >-
    rouge, orange, jaune, vert, verte, bleu, bleue, violet, violette, rose, marron, noir, noire, blanc, blanche, gris,
    grise, perdu, perdue, pourri, pourrie, moisi, moisie, sale, froid, froide, chaud, chaude, vide, plein, pleine,
    lourd, lourde, pointu, pointue, géant, géante, magique, secret, secrète, électrique, ancien, ancienne, neuf,
    neuve, dur, dure, mûr, mûre, trop, très, maison, rassis, sec, sèche, frais, fraîche, cru, crue, cuit, cuite, tiède
  adjective_endings: é, ée, ant, ante, eux, euse
  alone: >-
    table, canne, fauteuil, mètre, pistolet, lampe, serviette, coupe, ballon, raquette, robot, chariot, portable,
    botte, chapeau, tondeuse, pelle, flûte, trousse, corde, colle, panier, cabane, cour, bassin, bois, parc, scène,
    stock, standard, direction, loge, billard, self, chocolat, tour, clé, clef, pomme, boîte, sac, carte, papier,
    verre, bouteille, balle, pierre, glace, lunettes, gant, lettre, souris, pain, arc, feuille, scie, tablette, écran,
    pile, jeu, dé, plante, gomme, trombone, port, casque, chaîne, aiguille, café, thé, orange, fleur, marché, pari,
    secret
  unpictured: >-
    couteau suisse, avocat, pièce, fil, crochet, crosse, garde, punaise, siège, galette, bourgeon, batterie, pêche,
    mémo, plus, moins, cabinet, chambre à air, chambre noire, chambre forte, salle d'attente, salon de jardin, scène
    de crime, livre d'or, marteau piqueur, chaise longue, chaise haute, chausson aux pommes, coussin péteur, bureau de
    vote, bureau de tabac, règle du jeu, sel de bain, hall de gare, pistolet à colle, poêle à bois, pain au chocolat,
    pain aux raisins, serviette en papier, règle de trois, baguettes, trombone à coulisse

rooms:
  kitchen: {name: Cuisine, phrase: dans la cuisine, also: "kitchenette, coin cuisine, cuisinette"}
  range-kitchen: {name: Vieille cuisine, phrase: dans la vieille cuisine, also: "cuisine, arrière-cuisine, souillarde"}
  small-kitchen: {name: Petite cuisine, phrase: dans la petite cuisine, also: "cuisine, kitchenette"}
  living-room: {name: Salon, phrase: dans le salon, also: "séjour, salle de séjour, living, salle télé, salle de télévision, pièce à vivre, pièce de vie, vivoir"}
  lounge: {name: Petit salon, phrase: dans le petit salon, also: "salon, séjour, boudoir, fumoir, coin du feu, cheminée"}
  dining-room: {name: Salle à manger, phrase: dans la salle à manger, also: "salle de banquet, salle des banquets, coin repas, salle à dîner"}
  entrance: {name: Entrée, phrase: dans l'entrée, also: "vestibule, porche, perron, porte d'entrée"}
  hall: {name: Hall, phrase: dans le hall, also: "hall d'entrée, vestibule"}
  hallway: {name: Couloir, phrase: dans le couloir, also: "corridor, palier"}
  bedroom: {name: Chambre, phrase: dans la chambre, also: "chambre à coucher, chambre d'enfant, chambre des enfants, dortoir, salle de sieste, chambre d'amis"}
  teen-bedroom: {name: Chambre d'ado, phrase: dans la chambre d'ado, also: "chambre, chambre des enfants, piaule"}
  double-bedroom: {name: Chambre des parents, phrase: dans la chambre des parents, also: "chambre, chambre parentale, suite parentale, chambre d'amis, chambre d'hôtel, chambre d'hôtes, suite nuptiale, chambre des maîtres"}
  nursery: {name: Chambre de bébé, phrase: dans la chambre de bébé, also: "chambre du bébé, nurserie, nursery, crèche, pouponnière"}
  playroom: {name: Salle de jeux, phrase: dans la salle de jeux, also: "salle de jeu, ludothèque, garderie, coin jeux"}
  games-room: {name: Salle de baby-foot, phrase: dans la salle de baby-foot, also: "baby-foot, salle de jeux, foyer"}
  bathroom: {name: Salle de bains, phrase: dans la salle de bains, also: "salle de bain, sdb"}
  shower-room: {name: Salle d'eau, phrase: dans la salle d'eau, also: "douche, salle de douche, salle de bains, salle de bain"}
  toilet: {name: Toilettes, phrase: dans les toilettes, also: "toilette, WC, cabinets, petit coin, sanitaires, chiottes, waters"}
  laundry: {name: Buanderie, phrase: dans la buanderie, also: "lingerie, laverie, salle de lavage"}
  pantry: {name: Cellier, phrase: dans le cellier, also: "garde-manger, arrière-cuisine, chambre froide"}
  dressing-room: {name: Dressing, phrase: dans le dressing, also: "penderie, garde-robe, loge"}
  office: {name: Bureau, phrase: dans le bureau, also: "secrétariat, direction, salle de travail"}
  study: {name: Cabinet de travail, phrase: dans le cabinet de travail, also: "bureau"}
  library: {name: Bibliothèque, phrase: dans la bibliothèque, also: "CDI, BCD, médiathèque, salle de lecture, coin lecture, librairie, bibli, biblio"}
  stairs: {name: Escalier, phrase: dans l'escalier, also: "cage d'escalier, sous l'escalier, palier"}
  attic: {name: Grenier, phrase: dans le grenier, also: "combles, mansarde, soupente"}
  cellar: {name: Cave, phrase: dans la cave, also: "sous-sol, cave à vin, chai"}
  garage: {name: Garage, phrase: dans le garage, also: "abri voiture"}
  workshop: {name: Atelier, phrase: dans l'atelier, also: "établi, salle de techno, salle de technologie"}
  balcony: {name: Balcon, phrase: sur le balcon, also: "loggia"}
  conservatory: {name: Véranda, phrase: dans la véranda, also: "jardin d'hiver, orangerie, verrière"}
  ballroom: {name: Salle de bal, phrase: dans la salle de bal, also: "piste de danse, salle de danse, salle des fêtes, salle de réception"}
  billiard-room: {name: Salle de billard, phrase: dans la salle de billard, also: "billard"}
  garden: {name: Jardin, phrase: dans le jardin, also: "pelouse, jardinet, roseraie, cour arrière"}
  terrace: {name: Terrasse, phrase: sur la terrasse, also: "patio, coin barbecue, pergola, toit-terrasse"}
  treehouse: {name: Cabane, phrase: dans la cabane, also: "cabane dans les arbres, cabane perchée"}
  shed: {name: Abri de jardin, phrase: dans l'abri de jardin, also: "cabane de jardin, cabane du jardin, cabane au fond du jardin, cabane à outils, cabanon, remise, appentis"}
  greenhouse: {name: Serre, phrase: dans la serre, also: ""}
  vegetable-patch: {name: Potager, phrase: dans le potager, also: "jardin potager"}
  swimming-pool: {name: Piscine, phrase: au bord de la piscine, also: "pataugeoire"}
  pond: {name: Mare, phrase: au bord de la mare, also: "étang, lac, bassin"}
  barn: {name: Grange, phrase: dans la grange, also: "ferme, cour de la ferme, cour de ferme, étable"}
  stable: {name: Écurie, phrase: dans l'écurie, also: "centre équestre"}
  henhouse: {name: Poulailler, phrase: dans le poulailler, also: "basse-cour"}
  orchard: {name: Verger, phrase: dans le verger, also: ""}
  classroom: {name: Salle de classe, phrase: dans la salle de classe, also: "classe, salle de cours, salle d'étude, permanence, salle de permanence, salle de maths, salle d'anglais, salle de français, salle d'histoire"}
  canteen: {name: Cantine, phrase: à la cantine, also: "réfectoire, self, cafétéria, restaurant scolaire, restaurant d'entreprise"}
  gym: {name: Gymnase, phrase: dans le gymnase, also: "salle de gym, salle de motricité, terrain de basket"}
  fitness-room: {name: Salle de sport, phrase: dans la salle de sport, also: "salle de musculation, salle de fitness"}
  playground: {name: Cour de récréation, phrase: dans la cour de récréation, also: "cour, cour de récré, préau, aire de jeux, parc à jeux, parc de jeux, terrain de jeux, récré"}
  science-lab: {name: Laboratoire, phrase: dans le laboratoire, also: "labo, salle de sciences, salle de chimie, salle de physique, salle de SVT"}
  art-room: {name: Salle d'arts plastiques, phrase: dans la salle d'arts plastiques, also: "salle de dessin, salle d'art, atelier de peinture, atelier d'artiste"}
  music-room: {name: Salle de musique, phrase: dans la salle de musique, also: "salon de musique, salle de répétition, conservatoire"}
  computer-room: {name: Salle informatique, phrase: dans la salle informatique, also: "salle d'informatique, salle info, salle multimédia, salle des ordinateurs, service informatique"}
  changing-room: {name: Vestiaire, phrase: dans le vestiaire, also: ""}
  corridor: {name: Couloir de l'école, phrase: dans le couloir de l'école, also: "casiers, couloir"}
  nurses-room: {name: Infirmerie, phrase: à l'infirmerie, also: "cabinet médical, chambre d'hôpital"}
  stage: {name: Scène, phrase: sur la scène, also: "théâtre, salle de spectacle, auditorium, salle de théâtre"}
  sports-field: {name: Terrain de sport, phrase: sur le terrain de sport, also: "terrain de foot, terrain de football, stade"}
  open-plan: {name: Open space, phrase: dans l'open space, also: "bureau paysager, espace de coworking, centre d'appels"}
  meeting-room: {name: Salle de réunion, phrase: dans la salle de réunion, also: "salle de conférence, salle du conseil, salle de formation"}
  reception: {name: Accueil, phrase: à l'accueil, also: "réception, hall d'accueil, standard"}
  break-room: {name: Salle de pause, phrase: dans la salle de pause, also: "salle de repos, salle des profs, salle des professeurs, salle des maîtres, coin café, machine à café, cafét, cafète, espace détente, tisanerie"}
  copy-room: {name: Reprographie, phrase: à la reprographie, also: "photocopieuse, photocopieur, salle des photocopies, local photocopieuse, local imprimante, coin photocopieuse, repro"}
  server-room: {name: Salle des serveurs, phrase: dans la salle des serveurs, also: "salle serveur, local informatique, data center"}
  storeroom: {name: Réserve, phrase: dans la réserve, also: "débarras, cagibi, entrepôt, stock, archives, salle des archives, local de stockage"}
  lift: {name: Ascenseur, phrase: dans l'ascenseur, also: "monte-charge"}
  car-park: {name: Parking, phrase: sur le parking, also: "stationnement, parc de stationnement"}
  beach: {name: Plage, phrase: sur la plage, also: "bord de mer"}
  campsite: {name: Camping, phrase: au camping, also: "campement, tente, feu de camp"}
  forest: {name: Forêt, phrase: dans la forêt, also: "bois, sous-bois, clairière"}
  mountain: {name: Montagne, phrase: à la montagne, also: "piste de ski, station de ski"}
  park: {name: Parc, phrase: dans le parc, also: "square, jardin public"}
  restaurant: {name: Restaurant, phrase: au restaurant, also: "resto, bistrot, brasserie, pizzeria"}
  bar: {name: Bar, phrase: au bar, also: "pub, buvette, taverne"}
  church: {name: Église, phrase: dans l'église, also: "chapelle"}
  cinema: {name: Cinéma, phrase: au cinéma, also: "salle de cinéma, ciné, home cinéma"}
  cafe: {name: Café, phrase: au café, also: "salon de thé"}
  shop: {name: Magasin, phrase: dans le magasin, also: "supermarché, épicerie, supérette"}
  harbour: {name: Port, phrase: sur le port, also: "phare, marina"}
  castle: {name: Château, phrase: au château, also: "donjon, palais, forteresse"}
  museum: {name: Musée, phrase: au musée, also: ""}

objects:
  armchair: {name: Fauteuil, phrase: avec le fauteuil, also: ""}
  balloon: {name: Ballon de baudruche, phrase: avec le ballon de baudruche, also: "ballon gonflable, baudruche"}
  baseball-bat: {name: Batte de baseball, phrase: avec la batte de baseball, also: "batte"}
  basket: {name: Panier, phrase: avec le panier, also: ""}
  bauble: {name: Boule de Noël, phrase: avec la boule de Noël, also: ""}
  blackboard: {name: Tableau noir, phrase: avec le tableau noir, also: "ardoise"}
  board-rubber: {name: Brosse à tableau, phrase: avec la brosse à tableau, also: "brosse du tableau"}
  book: {name: Livre, phrase: avec le livre, also: "manuel, roman, dictionnaire, dico, encyclopédie, bouquin, grimoire, atlas"}
  boules: {name: Boule de pétanque, phrase: avec la boule de pétanque, also: ""}
  briefcase: {name: Mallette, phrase: avec la mallette, also: "porte-documents, attaché-case, sacoche, cartable"}
  broom: {name: Balai, phrase: avec le balai, also: ""}
  bucket: {name: Seau, phrase: avec le seau, also: ""}
  building-bricks: {name: Briques de construction, phrase: avec les briques de construction, also: "Lego, brique de Lego, Duplo, jeu de construction"}
  calculator: {name: Calculatrice, phrase: avec la calculatrice, also: "calculette"}
  candlestick: {name: Chandelier, phrase: avec le chandelier, also: "bougeoir, bougie, chandelle, candélabre"}
  carrot: {name: Carotte, phrase: avec la carotte, also: ""}
  chainsaw: {name: Tronçonneuse, phrase: avec la tronçonneuse, also: ""}
  chair: {name: Chaise, phrase: avec la chaise, also: ""}
  chalk: {name: Craie, phrase: avec la craie, also: ""}
  charger: {name: Chargeur, phrase: avec le chargeur, also: "câble USB, câble de recharge"}
  chocolate: {name: Chocolat, phrase: avec le chocolat, also: "tablette de chocolat, barre chocolatée"}
  chopping-board: {name: Planche à découper, phrase: avec la planche à découper, also: ""}
  clipboard: {name: Porte-bloc, phrase: avec le porte-bloc, also: "planchette à pince"}
  clothes-peg: {name: Pince à linge, phrase: avec la pince à linge, also: "épingle à linge"}
  coat-hanger: {name: Cintre, phrase: avec le cintre, also: ""}
  coffee-machine: {name: Cafetière, phrase: avec la cafetière, also: "machine à café"}
  colander: {name: Passoire, phrase: avec la passoire, also: ""}
  computer-mouse: {name: Souris d'ordinateur, phrase: avec la souris d'ordinateur, also: "souris sans fil"}
  corkscrew: {name: Tire-bouchon, phrase: avec le tire-bouchon, also: ""}
  crackers: {name: Biscuits, phrase: avec les biscuits, also: "biscuit, crackers, petit-beurre"}
  crayons: {name: Crayons de couleur, phrase: avec les crayons de couleur, also: "crayon de couleur, crayon de cire, pastel, craie grasse"}
  crowbar: {name: Pied-de-biche, phrase: avec le pied-de-biche, also: ""}
  cushion: {name: Coussin, phrase: avec le coussin, also: ""}
  dagger: {name: Poignard, phrase: avec le poignard, also: "dague"}
  desk: {name: Bureau, phrase: avec le bureau, also: "pupitre"}
  dog-bowl: {name: Gamelle du chien, phrase: avec la gamelle du chien, also: "gamelle, croquettes"}
  doll: {name: Poupée, phrase: avec la poupée, also: "poupon"}
  drawing-compass: {name: Compas, phrase: avec le compas, also: ""}
  drill: {name: Perceuse, phrase: avec la perceuse, also: "visseuse"}
  dumbbell: {name: Haltère, phrase: avec l'haltère, also: ""}
  dummy: {name: Tétine, phrase: avec la tétine, also: ""}
  dustpan: {name: Pelle à poussière, phrase: avec la pelle à poussière, also: "balayette, pelle et balayette"}
  eraser: {name: Gomme, phrase: avec la gomme, also: "efface"}
  fairy-lights: {name: Guirlande lumineuse, phrase: avec la guirlande lumineuse, also: "guirlande"}
  false-teeth: {name: Dentier, phrase: avec le dentier, also: ""}
  feather-duster: {name: Plumeau, phrase: avec le plumeau, also: ""}
  fire-extinguisher: {name: Extincteur, phrase: avec l'extincteur, also: ""}
  fly-swatter: {name: Tapette à mouches, phrase: avec la tapette à mouches, also: "tue-mouches"}
  football: {name: Ballon de foot, phrase: avec le ballon de foot, also: "ballon de football, ballon"}
  fridge: {name: Réfrigérateur, phrase: avec le réfrigérateur, also: "frigo, frigidaire, congélateur"}
  frying-pan: {name: Poêle, phrase: avec la poêle, also: "poêle à frire, poêlon"}
  game-controller: {name: Manette, phrase: avec la manette, also: "console de jeux, Xbox, PlayStation"}
  garden-fork: {name: Fourche, phrase: avec la fourche, also: ""}
  garden-gnome: {name: Nain de jardin, phrase: avec le nain de jardin, also: ""}
  globe: {name: Globe, phrase: avec le globe, also: "mappemonde"}
  glue-stick: {name: Bâton de colle, phrase: avec le bâton de colle, also: "colle, tube de colle"}
  golf-club: {name: Club de golf, phrase: avec le club de golf, also: ""}
  grater: {name: Râpe, phrase: avec la râpe, also: "râpe à fromage"}
  guitar: {name: Guitare, phrase: avec la guitare, also: "ukulélé"}
  hair-dryer: {name: Sèche-cheveux, phrase: avec le sèche-cheveux, also: "séchoir à cheveux"}
  hairbrush: {name: Brosse à cheveux, phrase: avec la brosse à cheveux, also: ""}
  hammer: {name: Marteau, phrase: avec le marteau, also: ""}
  hole-punch: {name: Perforatrice, phrase: avec la perforatrice, also: "perforeuse, perforateur, trouilloteuse"}
  hose: {name: Tuyau d'arrosage, phrase: avec le tuyau d'arrosage, also: "boyau d'arrosage"}
  iron: {name: Fer à repasser, phrase: avec le fer à repasser, also: ""}
  ironing-board: {name: Planche à repasser, phrase: avec la planche à repasser, also: "table à repasser"}
  kettle: {name: Bouilloire, phrase: avec la bouilloire, also: ""}
  keyboard: {name: Clavier, phrase: avec le clavier, also: ""}
  kitchen-knife: {name: Couteau de cuisine, phrase: avec le couteau de cuisine, also: "couteau"}
  knitting: {name: Aiguilles à tricoter, phrase: avec les aiguilles à tricoter, also: "aiguille à tricoter, tricot, pelote de laine, pelote"}
  ladder: {name: Échelle, phrase: avec l'échelle, also: "escabeau"}
  ladle: {name: Louche, phrase: avec la louche, also: ""}
  lamp: {name: Lampe, phrase: avec la lampe, also: "lampe de chevet, lampe de bureau, abat-jour"}
  lanyard: {name: Badge, phrase: avec le badge, also: "tour de cou, carte d'accès"}
  laptop: {name: Ordinateur portable, phrase: avec l'ordinateur portable, also: "ordinateur, ordi, PC, MacBook"}
  lawnmower: {name: Tondeuse, phrase: avec la tondeuse, also: "tondeuse à gazon"}
  lead-piping: {name: Tuyau de plomb, phrase: avec le tuyau de plomb, also: ""}
  lunchbox: {name: Boîte à goûter, phrase: avec la boîte à goûter, also: "boîte à lunch, boîte à tartines, lunch box"}
  marker: {name: Feutre, phrase: avec le feutre, also: "marqueur, surligneur, Stabilo"}
  matches: {name: Allumettes, phrase: avec les allumettes, also: "allumette"}
  microwave: {name: Micro-ondes, phrase: avec le micro-ondes, also: "four à micro-ondes, four micro-ondes"}
  mobile-phone: {name: Téléphone portable, phrase: avec le téléphone portable, also: "portable, smartphone, iPhone, téléphone, cellulaire, GSM"}
  mop: {name: Serpillière, phrase: avec la serpillière, also: "balai à franges, balai-serpillière, vadrouille"}
  mug: {name: Mug, phrase: avec le mug, also: "tasse"}
  newspaper: {name: Journal, phrase: avec le journal, also: "gazette"}
  notebook: {name: Cahier, phrase: avec le cahier, also: "carnet, bloc-notes, calepin, agenda, journal intime"}
  office-chair: {name: Chaise de bureau, phrase: avec la chaise de bureau, also: "fauteuil de bureau, chaise à roulettes"}
  oven-glove: {name: Gant de cuisine, phrase: avec le gant de cuisine, also: "manique"}
  paintbrush: {name: Pinceau, phrase: avec le pinceau, also: ""}
  paperclip: {name: Trombone, phrase: avec le trombone, also: ""}
  pen: {name: Stylo, phrase: avec le stylo, also: "bic, stylo-bille"}
  pencil: {name: Crayon, phrase: avec le crayon, also: "crayon à papier"}
  pencil-case: {name: Trousse, phrase: avec la trousse, also: "étui à crayons, plumier"}
  pillow: {name: Oreiller, phrase: avec l'oreiller, also: "polochon"}
  pot-plant: {name: Plante verte, phrase: avec la plante verte, also: "plante, pot de fleurs, ficus"}
  printer: {name: Imprimante, phrase: avec l'imprimante, also: "photocopieuse, photocopieur"}
  protractor: {name: Rapporteur, phrase: avec le rapporteur, also: ""}
  rake: {name: Râteau, phrase: avec le râteau, also: ""}
  recorder: {name: Flûte à bec, phrase: avec la flûte à bec, also: "flûte, pipeau"}
  remote-control: {name: Télécommande, phrase: avec la télécommande, also: "zapette"}
  revolver: {name: Revolver, phrase: avec le revolver, also: "pistolet, flingue"}
  ring-binder: {name: Classeur, phrase: avec le classeur, also: ""}
  robot: {name: Robot, phrase: avec le robot, also: ""}
  rolling-pin: {name: Rouleau à pâtisserie, phrase: avec le rouleau à pâtisserie, also: "rouleau à pâte"}
  rope: {name: Corde, phrase: avec la corde, also: ""}
  rubber-duck: {name: Canard en plastique, phrase: avec le canard en plastique, also: "canard de bain, canard en caoutchouc"}
  rubber-stamp: {name: Tampon encreur, phrase: avec le tampon encreur, also: "tampon dateur"}
  ruler: {name: Règle, phrase: avec la règle, also: "double décimètre"}
  salami: {name: Saucisson, phrase: avec le saucisson, also: "salami, chorizo"}
  saucepan: {name: Casserole, phrase: avec la casserole, also: "marmite, faitout"}
  schoolbag: {name: Cartable, phrase: avec le cartable, also: "sac à dos, sac d'école"}
  scissors: {name: Ciseaux, phrase: avec les ciseaux, also: ""}
  set-square: {name: Équerre, phrase: avec l'équerre, also: ""}
  sharpener: {name: Taille-crayon, phrase: avec le taille-crayon, also: "aiguisoir"}
  shredder: {name: Déchiqueteuse, phrase: avec la déchiqueteuse, also: "destructeur de documents, broyeuse"}
  skateboard: {name: Skateboard, phrase: avec le skateboard, also: "skate, planche à roulettes"}
  skipping-rope: {name: Corde à sauter, phrase: avec la corde à sauter, also: ""}
  slipper: {name: Pantoufle, phrase: avec la pantoufle, also: "chausson, charentaise, savate"}
  sock: {name: Chaussette, phrase: avec la chaussette, also: ""}
  spade: {name: Pelle, phrase: avec la pelle, also: "bêche"}
  spanner: {name: Clé anglaise, phrase: avec la clé anglaise, also: "clé à molette, clef anglaise, clef à molette"}
  spatula: {name: Spatule, phrase: avec la spatule, also: ""}
  stapler: {name: Agrafeuse, phrase: avec l'agrafeuse, also: "brocheuse"}
  sticky-notes: {name: Pense-bête, phrase: avec le pense-bête, also: "Post-it"}
  sticky-tape: {name: Ruban adhésif, phrase: avec le ruban adhésif, also: "scotch, dévidoir"}
  stool: {name: Tabouret, phrase: avec le tabouret, also: ""}
  table: {name: Table, phrase: avec la table, also: "table de cuisine, table basse"}
  tape-measure: {name: Mètre ruban, phrase: avec le mètre ruban, also: ""}
  tea-towel: {name: Torchon, phrase: avec le torchon, also: ""}
  teapot: {name: Théière, phrase: avec la théière, also: ""}
  teddy-bear: {name: Nounours, phrase: avec le nounours, also: "ours en peluche, peluche, doudou"}
  television: {name: Télévision, phrase: avec la télévision, also: "télé, téléviseur, TV"}
  tennis-racket: {name: Raquette de tennis, phrase: avec la raquette de tennis, also: "raquette"}
  toaster: {name: Grille-pain, phrase: avec le grille-pain, also: "toasteur"}
  toilet-brush: {name: Brosse des toilettes, phrase: avec la brosse des toilettes, also: "brosse à WC, brosse WC, balai à chiottes, balayette des WC"}
  toothbrush: {name: Brosse à dents, phrase: avec la brosse à dents, also: ""}
  top-hat: {name: Haut-de-forme, phrase: avec le haut-de-forme, also: "chapeau, chapeau de magicien, chapeau haut-de-forme"}
  torch: {name: Lampe de poche, phrase: avec la lampe de poche, also: "lampe torche, torche"}
  towel: {name: Serviette de bain, phrase: avec la serviette de bain, also: "serviette, serviette de plage, serviette de toilette, drap de bain"}
  trophy: {name: Trophée, phrase: avec le trophée, also: "coupe"}
  umbrella: {name: Parapluie, phrase: avec le parapluie, also: ""}
  usb-stick: {name: Clé USB, phrase: avec la clé USB, also: "clef USB"}
  vacuum-cleaner: {name: Aspirateur, phrase: avec l'aspirateur, also: "aspi"}
  vase: {name: Vase, phrase: avec le vase, also: ""}
  wagon: {name: Chariot, phrase: avec le chariot, also: ""}
  walking-stick: {name: Canne, phrase: avec la canne, also: ""}
  washing-machine: {name: Machine à laver, phrase: avec la machine à laver, also: "lave-linge"}
  water-bottle: {name: Gourde, phrase: avec la gourde, also: "bouteille d'eau"}
  water-cooler: {name: Fontaine à eau, phrase: avec la fontaine à eau, also: ""}
  water-pistol: {name: Pistolet à eau, phrase: avec le pistolet à eau, also: ""}
  watering-can: {name: Arrosoir, phrase: avec l'arrosoir, also: ""}
  wellington: {name: Bottes de pluie, phrase: avec les bottes de pluie, also: "botte de pluie, botte en caoutchouc, botte"}
  wheelbarrow: {name: Brouette, phrase: avec la brouette, also: ""}
  whisk: {name: Fouet, phrase: avec le fouet, also: ""}
  whistle: {name: Sifflet, phrase: avec le sifflet, also: ""}
  wooden-spoon: {name: Cuillère en bois, phrase: avec la cuillère en bois, also: "cuiller en bois"}

# Les emoji que l'on appelle autrement que par leur nom Unicode, qui est connu sans figurer ici.
emoji:
  things:
    - 🎂 gâteau d'anniversaire, gâteau, pièce montée
    - 🍰 gâteau, fraisier
    - 🧁 muffin
    - 🥧 tarte, quiche, galette des rois
    - 🍬 bonbon, dragée
    - 🍦 glace, cornet de glace
    - 🥪 sandwich
    - 🍕 pizza
    - 🍔 burger
    - 🍟 frites
    - 🌭 saucisse
    - 🥖 baguette, baguette de pain, pain
    - 🍞 pain de mie, brioche, pain
    - 🧀 fromage, camembert, comté, gruyère, emmental
    - 🍎 pomme
    - 🍊 orange, clémentine
    - 🍒 cerise
    - 🍌 banane, peau de banane
    - 🌶️ piment
    - 🎃 potiron
    - 🥔 patate
    - 🥗 salade
    - 🍲 soupe, ragoût
    - 🍝 pâtes
    - 🥞 crêpe
    - 🍗 cuisse de poulet, poulet rôti
    - 🍖 gigot, jambon
    - 🥩 steak
    - 🍯 miel
    - 🥫 boîte de conserve, conserve
    - ☕ café, thé, chocolat chaud, tisane, tasse
    - 🥛 lait
    - 🍫 chocolat
    - 🥐 viennoiserie
    - 🃏 jeu de cartes, carte à jouer
    - 🥂 coupe de champagne, flûte de champagne
    - 🚂 petit train, train électrique
    - 🧃 jus
    - 🥤 soda
    - 🍷 vin, verre à vin
    - 🍾 champagne, bouteille de vin, bouteille
    - 🍺 bière
    - 🥃 whisky
    - 🍸 cocktail
    - 🔪 couteau
    - 🍴 fourchette, couverts
    - 🥄 cuillère, cuiller
    - 🍽️ assiette
    - 🧂 salière
    - ☠️ poison, arsenic, cyanure, mort-aux-rats
    - 🧪 potion, éprouvette
    - ⚔️ épée, sabre
    - 🏹 arc, flèche, arbalète
    - 🪚 scie
    - 🪄 baguette magique
    - 🧨 dynamite
    - ⛓️ chaîne
    - 🔑 clé, clef, clé de voiture, trousseau de clés
    - 🔒 cadenas
    - 🔍 loupe
    - 👓 lunettes
    - 👟 basket, chaussure
    - 👠 talon aiguille, escarpin, chaussure à talon
    - 🩴 tong, claquette
    - 👒 chapeau de paille
    - 🧢 casquette
    - 👔 cravate, chemise
    - 🧣 écharpe
    - 🧤 gant
    - 🧥 veste, blouson
    - 👜 sac
    - 👛 portefeuille
    - 🧳 valise
    - 💍 alliance, bague
    - 💎 diamant, bijou
    - 💐 fleurs, bouquet
    - 🎁 cadeau, paquet cadeau
    - 🎄 sapin
    - 🌳 arbre
    - ⏰ réveil, réveille-matin, horloge, pendule
    - 💡 ampoule
    - 🔌 rallonge, multiprise
    - 🎧 écouteurs, casque audio
    - 🖥️ écran, ordinateur
    - 📱 tablette, iPad
    - ☎️ téléphone fixe, téléphone
    - 📧 mail, courriel
    - ✉️ lettre
    - 💌 lettre d'amour
    - 📄 feuille, feuille de papier, papier, document, rapport, contrat, devoirs
    - 📊 tableur, tableau Excel, graphique, présentation, PowerPoint
    - 📁 dossier
    - 🧾 facture, note de frais, ticket de caisse
    - 📕 livre, dictionnaire, manuel, roman
    - 🖋️ stylo plume
    - 🎨 peinture, palette, gouache
    - 🖼️ cadre photo, portrait
    - 🗺️ carte au trésor, carte du monde
    - 💳 carte bleue, carte de crédit
    - 📦 carton
    - 🗑️ poubelle, corbeille
    - 🧻 papier toilette, PQ, essuie-tout, sopalin
    - 🧺 panier à linge
    - 🧴 shampoing, shampooing, crème solaire
    - 🪡 aiguille
    - 🛋️ canapé, sofa, divan
    - 🚲 vélo, bicyclette, VTT
    - 🛴 trottinette
    - 🛼 roller
    - ⛵ bateau
    - 🎾 balle, balle de tennis
    - 🏀 ballon de basket
    - 🏉 ballon de rugby
    - 🏓 raquette de ping-pong
    - 🏸 raquette de badminton
    - 🎳 boule de bowling, quille
    - 🎱 boule de billard
    - 🥏 frisbee
    - 🎣 canne à pêche
    - 🎯 fléchette
    - 🎲 dé
    - 🧩 puzzle
    - 🥁 tambour
    - 🎹 piano
    - 🏅 médaille
    - 🪨 pierre, caillou
  places:
    - 🥖 boulangerie
    - 💇 salon de coiffure
    - 🏤 bureau de poste, poste
    - ✈️ aéroport
    - 🏛️ mairie, hôtel de ville
    - 🦁 zoo
    - 🎡 fête foraine, parc d'attractions
    - 🎪 cirque, chapiteau
    - 🏝️ île
    - 🌊 mer, océan
    - 🎾 court de tennis, terrain de tennis
    - ⛳ golf
    - ⛸️ patinoire
    - 🧖 sauna, spa, hammam
    - 🚲 local à vélos, garage à vélos, abri à vélos
    - 🗑️ local poubelles, local à poubelles
    - 🧹 placard à balais
    - 🐕 niche, chenil
    - 🪦 cimetière
    - 🪩 discothèque, boîte de nuit
    - 🛝 toboggan
    - 🔭 observatoire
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
