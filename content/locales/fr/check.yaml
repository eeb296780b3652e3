# Les constats de `kitgen check`, par code. Chacun a sa cause et son remède.

# Erreurs
card-without-room:
  cause: "La pièce « {room} » a une carte, mais ne figure pas sur le plan."
  cure: "Dessinez-la et attribuez sa lettre à {id} dans les pièces du plateau, ou retirez la carte."
room-without-card:
  cause: "La pièce « {room} » figure sur le plan, mais n’a pas de carte."
  cure: "Ajoutez-la à la liste des pièces, ou effacez-la du plan."
doorless-room:
  cause: "La pièce « {room} » n’a pas de porte."
  cure: "Placez ^, v, < ou > sur une case de couloir voisine, la pointe vers la pièce."
unreachable-room:
  cause: "La pièce « {room} » est inaccessible : ses portes sont coupées du reste du plateau."
  cure: "Reliez l’une d’elles aux autres couloirs par des cases « . »."
walled-in-start:
  cause: "La case de départ {start} est emmurée : son pion ne peut pas entrer en jeu."
  cure: "Reliez-la aux autres couloirs par des cases « . », ou déplacez-la."
too-few-suspects:
  cause: "À {players} joueurs, il faut un suspect par personne ; or la partie compte {these}."
  cure: "Prenez au moins {players} suspects."
suspects-capped:
  cause: "À {players} joueurs, il faut un suspect par personne ; or une partie compte un suspect par pièce : celle-ci n’en prend que {rooms} sur {listed}."
  cure: "Jouez avec au moins {players} pièces."
too-few-starts:
  cause:
    one: "À {players} joueurs, il faut autant de cases de départ ; or le plan en compte {count}."
    other: "À {players} joueurs, il faut autant de cases de départ ; or le plan n’en compte que {count}."
  cure: "Numérotez {players} cases de couloir à partir de 1, dans le sens des aiguilles d’une montre."
wrong-player-count:
  cause: "Ces règles sont prévues pour {fewest} à {most} joueurs, et non pour {players}."
  cure: "Choisissez un nombre de {fewest} à {most}."
too-many-tokens:
  cause: "La partie compte {these} pour {those}, alors que chaque jeton doit commencer dans une pièce différente."
  cure: "Gardez-en {rooms} au plus, avec --{key} ou la clé play du kit, ou ouvrez d’autres pièces."
too-few-rooms:
  cause: "Ces règles cachent une carte dans {needed} pièces différentes ; or la partie n’en compte que {rooms}."
  cure: "Ouvrez d’autres pièces, ou renoncez à cette variante."
empty-hand:
  cause:
    one: "Avec {count} carte à distribuer à {players} joueurs, quelqu’un reste les mains vides."
    other: "Avec {count} cartes à distribuer à {players} joueurs, quelqu’un reste les mains vides."
  cure: "Jouez avec plus de suspects, d’objets ou de pièces."
known-solution:
  cause: "La partie compte {these} : tout le monde connaît d’avance cet élément de la solution."
  cure: "Jouez avec au moins deux cartes de chaque sorte."
endless-games:
  cause: "À {players} joueurs, les parties n’en finissent pas : {count} sur {games} sans issue après {hours} heures de jeu."
  cure: "Raccourcissez ou élargissez les couloirs, ou ajoutez des portes ou des passages secrets."

# Avertissements
uneven-hands:
  cause: "Les mains sont inégales ({deals}), et une carte de plus, c’est un indice de plus."
  cure: &even "Posez les cartes en trop face visible : --house even-hands."
uneven-hands-measured:
  cause: "Les mains sont inégales ({deals}), et la meilleure place gagne plus de parties que la moins bonne : {effects}."
  cure: *even
deal: "{hands} à {players} joueurs"
effect_of_hands: "{best} % contre {worst} % à {players} joueurs"
unfair-seat:
  cause: "À {players} joueurs, le joueur {seat} gagne {rate} % des parties (entre {low} % et {high} %), alors que sa juste part est de {share} %."
  cure: "Changez de place à chaque partie."
seldom-visited-room:
  cause: "La pièce « {room} » est délaissée : elle reçoit {rate} % des visites, contre {share} % en moyenne."
  cure: "Ouvrez-lui une porte plus proche des autres pièces, ou un passage secret."
passage-only-room:
  cause: "La pièce « {room} » n’est accessible que par un passage secret."
  cure: "Si ce n’est pas voulu, ouvrez-lui une porte sur les autres couloirs."
blockable-door:
  cause: "Un seul pion, ligne {row}, colonne {column} du plan, suffit à barrer cet accès à tout le monde : {rooms}."
  cure: "Ajoutez une seconde entrée : une autre porte, un couloir plus large ou un passage secret."
pawns-without-starts:
  cause: "Avec ces règles, chacun des {suspects} suspects occupe une case de départ ; or le plan n’en compte que {starts}."
  cure: "Jouez avec {starts} suspects, ou laissez les autres à côté du plateau."
too-short:
  cause: "À {players} joueurs, une partie type ne dure que {minutes} min ; ces règles visent au moins {limit} min."
  cure: "Jouez avec plus de suspects, d’objets ou de pièces."
too-long:
  cause: &long "À {players} joueurs, une partie type dure {minutes} min ; ces règles visent au plus {limit} min."
  cure: "Jouez avec moins de suspects, d’objets ou de pièces."
too-long-walks:
  cause: *long
  cure: "Raccourcissez les couloirs, ou ajoutez des portes ou des passages secrets."
seats-lack-suspects:
  cause: "Le kit demande {players} joueurs, mais il faut un suspect à chacun et la partie en compte {seats}."
  cure: "Ajoutez des suspects, ou écrivez `joueurs: {seats}`."
seats-lack-cards:
  cause: "Le kit demande {players} joueurs, mais il n’y a que {seats} cartes à distribuer."
  cure: "Ajoutez des objets ou des pièces, ou écrivez `joueurs: {seats}`."
seats-lack-starts:
  cause: "Le kit demande {players} joueurs, mais le plan a {seats} cases de départ."
  cure: "Numérotez {players} cases de couloir à partir de 1, dans le sens des aiguilles d’une montre."
similar-names:
  cause: "Ces noms se confondent facilement : {names}."
  cure: "Changez-en un, ou ajoutez un mot qui les distingue."
similar-colours:
  cause: "{names} ont presque la même couleur ({colours}) : leurs pions se ressemblent."
  cure: "Changez l’une des deux couleurs."
unfair-power:
  cause: "À {players} joueurs, le pouvoir `{power}` ({names}) fait gagner {rate} % de {games} parties, pour une juste part de {share} %."
  cure: "Tirez les cartes Pouvoir au sort, ou changez de suspect à chaque partie."
no-power:
  cause: "À {players} joueurs, qui n’a pas de pouvoir ({names}) gagne {rate} % de {games} parties, pour une juste part de {share} %."
  cure: "Donnez un pouvoir à chaque suspect."

# Remarques
own-powers:
  cause: "Ces suspects ont un pouvoir de votre invention, impossible à simuler : {names}. Ils ont joué sans pouvoir."
  cure: "Essayez-le à votre table, ou ajoutez `effet` pour lui donner un effet habituel."
own-events:
  cause: "Ces événements ont une règle de votre invention, impossible à simuler : {names}. Les parties se sont jouées sans eux."
  cure: "Ils sont imprimés quand même. Ajoutez `effet` pour leur donner un effet habituel."
powers-are-off:
  cause: "Le kit donne un `pouvoir` à un suspect, mais on joue sans les pouvoirs."
  cure: "Pour avoir les cartes Pouvoir, ajoutez `pouvoirs` aux `variantes` du kit, ou utilisez --house powers."
events-are-off:
  cause: "Le kit a une liste d’`événements`, mais on joue sans eux."
  cure: "Pour avoir leur pioche, ajoutez `événements` aux `variantes` du kit, ou utilisez --house events."
powers-without-board:
  cause: "Le pouvoir `{effect}` demande un plateau : son suspect en reçoit un autre."
  cure: "Pour le choisir vous-même, indiquez un autre effet."
events-without-board:
  cause: "L’événement `{effect}` demande un plateau : sa carte est écartée."
  cure: &other-effect "Pour la garder, donnez-lui un autre effet."
events-without-passages:
  cause: "L’événement `{effect}` demande un passage secret : sa carte est écartée."
  cure: *other-effect
more-people:
  cause: "Le kit compte {people} suspects, et le jeu a {seats} places. On peut jouer n’importe lequel."
  cure: "Pour jouer à {players}, écrivez `joueurs: {players}` dans le kit."
teams-for-more:
  cause: "Le kit compte {people} suspects, et le jeu a {seats} places, le maximum de `joueurs`. On peut jouer n’importe lequel."
  cure: "Si vous êtes plus nombreux, mettez-vous à deux sur une place."
starts-placed:
  cause: "Le plan a {starts} cases de départ : pour `joueurs: {players}`, {players} nouvelles les remplacent."
  cure: "Pour les choisir vous-même, numérotez {players} cases de couloir à partir de 1, dans le sens des aiguilles d’une montre."
equal-subsets:
  cause: "Une partie utilise {counts}. D’un choix à l’autre, seuls les noms changent : un seul a donc été simulé."
  cure: "Le résultat vaut pour tous."
some_of: "{cards} sur {printed}"
lucky-seat:
  cause: "À {players} joueurs, le joueur {seat} a gagné {rate} % des {games} premières parties, mais {later} % sur {more}. C’était le hasard."
  cure: "Il n’y a rien à changer."
house-rule:
  cause: "À {players} joueurs, la variante {house} réduit le plus grand écart entre une place et sa juste part : en points, il passe de {before} à {after}."
  cure: "Pour l’adopter, ajoutez --house {house}."

counted:
  suspect: {one: "{count} suspect", other: "{count} suspects"}
  weapon: {one: "{count} objet", other: "{count} objets"}
  room: {one: "{count} pièce", other: "{count} pièces"}
  motive: {one: "{count} mobile", other: "{count} mobiles"}
  own: {one: "{count} carte « {name} »", other: "{count} cartes « {name} »"}

# Les étapes d’un remède
steps:
  and: "{first} {second}"
  or: "{first} Autre solution : {second}"
  for-example: "{first} Par exemple : {second}"
  add: "Ajoutez {cards} au kit."
  play: "Écrivez `play: {play}` dans le kit."
  name: "Nommez {count} cartes après {option}."
  without-kind: "Retirez {keys} du kit."
  new-room: "Ajoutez « {room} » à la liste des pièces."
  colour: "Écrivez `couleur: \"{colour}\"` pour « {card} »."
  power: "Écrivez `pouvoir: {power}` pour {cards}."
  rules: "Jouez avec --rules {rules}."
  house: "Jouez avec --house {house}."
  without-house: "Renoncez à la variante {house}."
  players: "Jouez avec --players {players}."
  seats: "Écrivez `joueurs: {players}` dans le kit."
  teams: "Formez {players} équipes, qui jouent chacune comme un seul joueur : --players {players}."
  own-copy: "Créez votre propre copie avec `kitgen new mon-jeu --from {kit}`."
  paste-board: "Collez dans le kit ce qu’affiche `kitgen board`, à la place de son éventuelle `disposition`."
  mark: "Écrivez « {mark} » à la ligne {row}, colonne {column} du plan."
  rub-out: "Remplacez le départ {old} par un point."
  passage: "Ajoutez un passage secret entre « {one} » et « {other} »."
