too_long:
  cause: "« {text} » compte {letters} caractères, et la carte n'en contient que {most}."
  cure: Raccourcissez ce texte.
no_rule:
  cause: "Une carte de votre invention a besoin d'une règle : elle a gardé la précédente."
  cure: Écrivez-en une autre, ou choisissez un effet dans la liste.
text_removed:
  cause: Le texte « {text} » allait avec l'ancien effet, et a été retiré de la carte.
  cure: Annulez pour le retrouver.
last_event:
  cause: Il faut au moins une carte dans la pioche.
  cure: Pour jouer sans, décochez « Événements ».
deck_changed:
  cause: La pioche vient de changer, et ceci n'a pas été enregistré. {text}
  cure: Choisissez la carte, puis recommencez.

plainly:
  check.more-people.cause: Le jeu compte {people} suspects, pour {seats} joueurs au plus. On peut jouer n'importe lequel.
  check.more-people.cure: Il peut accueillir {players} joueurs, chacun avec sa case de départ, son pion et sa colonne dans le livret de détective.
  check.teams-for-more.cause: Le jeu compte {people} suspects, pour {seats} joueurs, ce qui est le maximum. On peut jouer n'importe lequel.
  check.seats-lack-suspects.cause: Vous demandez {players} joueurs, mais il faut un suspect à chacun, et le jeu en a {seats}.
  check.seats-lack-suspects.cure: Ajoutez ou cochez des suspects à l'étape Cartes, ou choisissez {seats} joueurs à l'étape Règles.
  check.seats-lack-cards.cause: Vous demandez {players} joueurs, mais il n'y a que {seats} cartes à distribuer.
  check.seats-lack-cards.cure: Ajoutez des objets ou des pièces, ou choisissez {seats} joueurs à l'étape Règles.
  check.seats-lack-starts.cause: Vous demandez {players} joueurs, mais le plateau a {seats} cases de départ.
  check.seats-lack-starts.cure: À l'étape Plateau, placez-en {players} avec l'outil Départ.
  check.starts-placed.cause: "Le plateau avait {starts} cases de départ : {players} ont été placées à neuf."
  check.starts-placed.cure: Vous pouvez les déplacer avec l'outil Départ, à l'étape Plateau.
  check.steps.seats: Choisissez {players} joueurs à l'étape Règles.
  check.steps.power: À l'étape Règles, donnez à {cards} le pouvoir « {power} ».
  check.unfair-power.cause: À {players} joueurs, qui a le pouvoir « {power} » ({names}) gagne {rate} % des {games} parties, au lieu de {share} %.
  check.own-powers.cure: Essayez-le à votre table, ou choisissez son effet à l'étape Règles.
  check.own-events.cure: Ils sont imprimés quand même.
  check.powers-are-off.cause: Vous avez choisi le pouvoir d'un suspect, mais on joue sans pouvoirs.
  check.powers-are-off.cure: Pour imprimer leurs cartes, cochez « Pouvoirs » à l'étape Règles.
  check.events-are-off.cause: Vous avez modifié les cartes Événement, mais on joue sans événements.
  check.events-are-off.cure: Pour les imprimer, cochez « Événements » à l'étape Règles.
  check.powers-without-board.cause: "Le pouvoir « {effect} » demande un plateau : son suspect en reçoit un autre."
  check.powers-without-board.cure: Vous pouvez choisir lequel à l'étape Règles.
  check.events-without-board.cause: "L'événement « {effect} » demande un plateau : sa carte n'est pas imprimée."
  check.events-without-passages.cause: "L'événement « {effect} » demande un passage secret : sa carte n'est pas imprimée."

page:
  seats:
    label: Nombre maximal de joueurs
    usual: "{most}, comme d'habitude"
    adopt: Passer à {count} joueurs
  effects:
    powers: Le pouvoir de chaque suspect
    powersHint: Chacun a déjà le sien. Choisissez un suspect pour en changer, ou pour lui donner un nom.
    events: Les cartes Événement
    eventsHint: La pioche est prête, et assortie à votre thème. Choisissez une carte pour la modifier.
    effect: Effet
    automatic: Choisi pour moi
    given: "Choisi pour moi : {effect}"
    name: Nom sur la carte
    text: Votre texte
    lineHint: Il est imprimé au-dessus de la règle, déjà rédigée.
    ownHint: C'est toute la règle. Elle est imprimée telle quelle, mais les parties simulées ne peuvent pas l'essayer.
    noneHint: Ce suspect n'a pas de carte Pouvoir, et gagnera moins souvent.
    picture: Image
    usualPicture: L'image du thème
    add: Ajouter un événement
    remove: Retirer cet événement
    reset: Revenir à la pioche habituelle
    wins: Quel pouvoir gagne le plus ?
    winsHint: À {count} joueurs. Plus les barres sont proches, plus les pouvoirs se valent.
    figures:
      one: Environ {count} événement par partie. Sans la pioche, elle dure {minutes} min.
      other: Environ {count} événements par partie. Sans eux, elle dure {minutes} min.
    does:
      own: Une règle de mon invention
      none: Aucun pouvoir
      peek: Regarder une carte
      dash: Aller dans n'importe quelle pièce
      suggest-twice: Suggérer deux fois
      eavesdrop: Voir la carte montrée à un autre
      from-afar: Suggérer à distance
      interview: Interroger ses deux voisins
      extra-turn: Rejouer un tour
      ask-on: Obtenir la réponse de tous
      all-show: Chacun montre une carte
      face-up: Une carte est posée face visible
      gather: Tous les pions dans une pièce
      passages-shut: Les passages sont fermés
      full-speed: Tout le monde avance au maximum
      any-room: Sauter dans n'importe quelle pièce
      open-answer: Les réponses sont montrées à tous
      trade: Deux joueurs se montrent une carte
      roll-call: Qui a une carte le dit
