drawings:
  bakery: "Pas besoin de plan : suivez l'odeur."
  post-office: Six guichets, dont un ouvert.
  butchers: Il y en a un peu plus, je vous le mets ?
  florists: Même le trottoir sent bon.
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
  fish-shop: On trouve l'adresse les yeux fermés.
  vets: Ici, on fait la queue en la remuant.
  pub: On y refait le monde tous les soirs.
  fire-station: Personne ne descend par l'escalier.
  police-station: "Objets trouvés : onze gants gauches."
  train-station: Le train de 8 h 15 est attendu jeudi.
  hospital: Suivez la ligne bleue. Non, l'autre bleue.
  school-house: "Matière préférée : la récré."
  bank: Même le stylo est tenu en laisse.
  town-square: Toutes les rues y mènent. Les potins aussi.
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
  cheese-shop: L'odeur vaut toutes les enseignes.
  newsagents: On y sait tout avant les journaux.
  recycling-centre: On dépose une chaise, on repart avec deux.
  car-wash: Fermez les vitres. Trop tard.
  baguette: Le croûton n'arrive jamais à la maison.
  croissant: Une bouchée, mille miettes.
  bicycle: Ça monte à l'aller, et au retour aussi.
  shopping-trolley: Trois roues sont d'accord. Pas la quatrième.
  postbox: "Au menu : cartes postales."
  parcel: Arrive toujours quand on est sorti.
  street-lamp: Travaille de nuit, et debout.
  road-sign: Toujours le même sujet de conversation.
  traffic-light: Toujours au rouge quand on est en retard.
  dustbin: Sort un soir par semaine.
  fire-hydrant: Une fontaine qui attend son heure.
  bouquet: Le nez donne dix sur dix.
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
  mayors-hall: Pour avoir le formulaire, remplir le formulaire.
  town-church: Le dernier rang se remplit en premier.
  town-park: Pelouse interdite. Sauf s'il fait beau.
  town-playground: Les parents lorgnent le toboggan.
  town-street: À ton passage, les rideaux bougent.
  town-cafe: Les potins sont servis avec le café.
  town-restaurant: Le serveur entend tout.
  town-museum: Le doyen de la ville habite ici.
  town-cinema: Il y a toujours un grand devant.
  town-supermarket: Ils ont encore déplacé les œufs.
  market-square: Qui crie le plus fort vend le plus.
  town-umbrella: Oublié trois fois dans le bus.
  farm-tractor: Pour prendre la fuite, prévoir la journée.
  hand-saw: Elle fait tout à moitié.
  maypole: Difficile à cacher sous un manteau.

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
  - "Pièce à conviction : on n'emprunte pas."
  - Toute la rue a sa théorie là-dessus.
  - Figure au procès-verbal, en trois exemplaires.
  - Le journal local réclame une photo.
  - Les voisins n'ont rien vu, mais en détail.
  - Le conseil municipal en débattra mardi.
  - Examen prévu juste après le déjeuner.
  - Le propriétaire est attendu au commissariat.
  - "Pas pour la tombola : l'enquête est en cours."
  - Le brigadier en a fait un croquis. À peu près.

rooms:
  - De renommée mondiale, dans le quartier.
  - Rien à voir ici. Tout le monde est venu voir.
  - Sur le plan du brigadier, c'est le rond rouge.
  - Fouille prévue dès que le papier sera signé.
  - "Demandez le chemin : trois avis différents."
  - Les témoins, un par un, s'il vous plaît.
  - Le reporter du coin est en route.
  - Les détectives sont priés de dire bonjour.
  - Il a manqué un mètre de ruban de police.
  - La rumeur y arrive avant vous.
  - On ne peut pas se tromper. Et pourtant.
  - Merci de laisser les indices à leur place.
  - Même les détectives viennent à pied.
  - Prochaine étape de la tournée d'enquête.
  - Fouiner est permis de neuf à cinq.
  - Vaut le détour, d'après les commères.
