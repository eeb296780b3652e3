drawings:
  bakery: "Pas besoin de plan : suivez l'odeur."
  post-office: Six guichets, dont un ouvert.
  butchers: Tous les chiens connaissent l'adresse.
  florists: Les abeilles ont la carte de fidélité.
  hairdressers: Dix minutes de coupe, une heure de nouvelles.
  pharmacy: Ici, on déchiffre toutes les écritures.
  ice-cream-parlour: Quarante parfums. « Vanille, merci. »
  bookshop: On entre une minute, on ressort à la nuit.
  toy-shop: Les parents « regardent seulement ».
  sweet-shop: Des traces de nez sur toute la vitrine.
  pizzeria: Le débat sur l'ananas continue.
  greengrocers: Ne prenez jamais l'orange du dessous.
  chip-shop: Ici, tout le monde a la frite.
  town-pool: Le maître nageur ne se mouille pas.
  fish-shop: Les chats font la queue dès sept heures.
  vets: Ici, on fait la queue en la remuant.
  pub: On y refait le monde tous les soirs.
  fire-station: Personne ne descend par l'escalier.
  police-station: "Objets trouvés : onze gants gauches."
  train-station: Le train de 8 h 15 est attendu jeudi.
  hospital: Suivez la ligne bleue. Non, l'autre bleue.
  school-house: "Matière préférée : la récré."
  bank: Même le stylo est tenu en laisse.
  town-square: Ce sont les pigeons qui commandent.
  petrol-station: Le bouchon est toujours de l'autre côté.
  bus-stop: Rien pendant une heure, puis trois d'un coup.
  river-bridge: Priorité aux canards.
  hotel: On y trouve le plus petit savon du monde.
  zoo: Les animaux adorent regarder les gens.
  skate-park: « C'était fait exprès. »
  stadium: Un arbitre, et mille autres en tribune.
  clock-tower: L'heure exacte, deux fois par jour.
  windmill: Ici, tout tourne rond.
  lighthouse: La plus grande veilleuse du pays.
  factory: Clang, pschitt, ding. On y fabrique quoi ?
  funfair: Un dernier tour. Le neuvième.
  town-library: Ici, on éternue en chuchotant.
  theatre: C'est le souffleur qui parle le plus.
  dentists: Ouvrez grand. Alors, ces vacances ?
  cheese-shop: On sait qu'on approche.
  newsagents: On y sait tout avant les journaux.
  recycling-centre: On dépose une chaise, on repart avec deux.
  car-wash: Fermez les vitres. Trop tard.
  baguette: Le croûton n'arrive jamais à la maison.
  croissant: Une bouchée, mille miettes.
  bicycle: Ça monte à l'aller, et au retour aussi.
  shopping-trolley: Trois roues sont d'accord. Pas la quatrième.
  postbox: "Au menu : cartes postales."
  parcel: Le chat attend le carton.
  street-lamp: Le journal local des chiens.
  road-sign: Toujours le même sujet de conversation.
  traffic-light: Toujours au rouge quand on est en retard.
  dustbin: La meilleure table des chats du quartier.
  fire-hydrant: Une fontaine qui attend son heure.
  bouquet: Abeille comprise.
  scooter: C'est toujours la même jambe qui travaille.
  park-bench: Peinture fraîche. Ah, trop tard.
  mayors-chain: On entend le discours arriver de loin.
  ice-cream: Une course contre le soleil.
  bell: Une seule note, mais quelle note !
  shopping-bag: Tout, sauf ce qui était sur la liste.
  megaphone: Pour dire un petit mot à toute la rue.
  mail-bag: Deux cents fois « Il fait beau ».
  truncheon: Très utile pour étaler la pâte.
  parking-meter: Les minutes les plus courtes de la ville.
  town-hall: Pour avoir le formulaire, remplir le formulaire.
  church: Le dernier rang se remplit en premier.
  park: Pelouse interdite. Dites-le aux canards.
  market: Trois poireaux, deux heures de causette.

roles:
  mayor: Inaugure tout ce qui ne bouge pas.
  baker: Dit bonjour à la lune tous les matins.
  postman: Reconnaît chaque chien à sa voix.
  police-officer: Arrête la circulation pour les canetons.
  firefighter: A sauvé neuf fois le même chat.
  teacher: Entend un chewing-gum à trente mètres.
  doctor: A une écriture encore jamais déchiffrée.
  vicar: Dit quatre fois « pour conclure ».
  butcher: Est l'idole de tous les chiens.
  florist: Dit bonne nuit à chaque tulipe.
  hairdresser: Ne peut pas voir une haie sans l'égaliser.
  librarian: Classe ses épices par auteur.
  farmer: Réveille le coq tous les matins.
  grocer: Bâtit des pyramides dès l'aube.
  gran: Trouve que tu devrais mettre un pull.
  grandpa: A justement une histoire là-dessus.
  neighbour: Tond sa pelouse à la règle.

suspects:
  - Salue tout le monde. Ça prend la journée.
  - A fini deuxième au concours de confitures.
  - Joue du triangle dans la fanfare.
  - Tutoie tous les chats de la rue.
  - Connaît un raccourci. Il est plus long.
  - Sait toujours quel jour sortir le bac jaune.
  - A eu sa photo dans le journal. L'a encadrée.
  - Entraîne un tournesol de compétition.
  - Fait coucou aux trains.
  - Ne marche jamais sur les traits du trottoir.
  - Sent la pluie deux jours à l'avance.
  - A donné un prénom à chaque pigeon.

weapons:
  - Troisième lot de la tombola.
  - Toute la rue en parle.
  - Déjà six vide-greniers au compteur.
  - Le journal local en a parlé.
  - Les voisins n'ont pas mieux.
  - Le conseil a dit oui, après neuf réunions.
  - Un pigeon vérifie tous les matins.
  - Ça peut toujours servir.
  - Mention spéciale à la kermesse.
  - Le musée municipal est intéressé.

rooms:
  - Une gloire mondiale, dans le quartier.
  - On y croise toujours quelqu'un.
  - En photo sur l'unique carte postale.
  - Un chat s'y croit chez lui.
  - À cinq minutes de tout.
  - Le discours d'inauguration s'achève bientôt.
  - Un roi a failli s'y arrêter.
  - Les fanions de l'an dernier y sont encore.
  - Les pigeons recommandent.
  - Juste après les travaux.
  - Impossible à rater. Et pourtant.
  - Ici, dire au revoir prend une heure.
  - La fanfare y répète. Toutes nos excuses.
  - Étape deux de la visite guidée. Sur deux.
  - Même les escargots s'y arrêtent pour causer.
  - "Grand débat du jour : la météo."
