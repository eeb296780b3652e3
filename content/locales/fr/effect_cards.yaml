powers:
  title: Cartes Pouvoir
  card: Carte Pouvoir
  unnamed: Pouvoir spécial
  once: Une fois par partie, puis retournez la carte.
  used: Pouvoir utilisé
  for_two: "*À deux ?* À la place, au début de votre tour, regardez une carte de l'adversaire, tirée au hasard."
  rules:
    peek: "*Au début de votre tour,* tirez une carte au hasard dans la main d'un autre joueur. Regardez-la en secret et rendez-la. Puis jouez votre tour."
    dash: "*Au lieu de lancer,* posez votre pion dans n'importe quelle autre pièce. Faites-y une suggestion, comme d'habitude."
    suggest-twice: "*Juste après votre suggestion,* qu'on vous ait montré une carte ou non, faites-en une seconde dans la même pièce."
    eavesdrop: "*Quand un joueur montre une carte à un autre* pour répondre à sa suggestion, regardez-la vous aussi, en secret."
    from-afar: "*Que vous bougiez ou non,* même dans un couloir, faites votre suggestion en citant la pièce de votre choix. Elle ne déplace ni pion ni jeton."
    interview: "*Au début de votre tour,* annoncez un type de carte : {kinds}. Vos deux voisins vous en montrent chacun une de leur choix en secret, ou disent n'en avoir aucune. Puis jouez."
    extra-turn: "*À la fin de votre tour,* rejouez aussitôt un tour complet."
    ask-on: "*Quand on vous montre une carte* après votre suggestion, interrogez aussi les joueurs suivants. Tous ceux qui ont une carte citée vous en montrent une en secret."
events:
  title: Cartes Événement
  card: Événement
  unnamed: Surprise !
  drawn: {die: "Un 1 au dé ?", dice: "Un double ?", round: "Nouveau tour de table ?"}
  discard: Lisez tout haut, puis défaussez.
  keep: À lire et garder un tour de table.
  then: {move: Avancez maintenant selon votre lancer., turn: Jouez maintenant votre tour.}
  rules:
    all-show: "*Chaque joueur* choisit une carte de sa main et la montre en secret à son voisin de gauche. Chacun garde sa carte."
    face-up: "*Votre voisin de gauche* choisit une de ses cartes cachées et la pose face visible jusqu'à la fin de la partie. Elle fait toujours partie de sa main."
    gather: "*Au lieu d'avancer,* choisissez une pièce où vous n'êtes pas : *tous les pions* y vont. Faites-y une suggestion. Les autres pourront y en faire une à leur prochain tour, sans lancer."
    passages-shut: "*Jusqu'à votre prochain tour,* personne ne peut prendre de passage secret, pas même vous."
    full-speed: "*Jusqu'à votre prochain tour,* personne ne lance : chacun avance comme s'il avait fait {steps}. À vous de commencer, tout de suite."
    any-room: "*Au lieu d'avancer,* posez votre pion dans n'importe quelle autre pièce. Faites-y une suggestion, comme d'habitude."
    open-answer: "*Dès maintenant et jusqu'à votre prochain tour,* toute carte montrée en réponse à une suggestion est montrée à tous."
    trade: "*Désignez un autre joueur.* Chacun de vous deux choisit une carte de sa propre main et la montre à l'autre en secret, sans la donner."
    roll-call: "*Citez une carte* à voix haute, n'importe laquelle. Celui qui l'a doit le dire, même si c'est vous."
rulebook:
  box:
    powers: {one: "*{count}* carte Pouvoir", other: "*{count}* cartes Pouvoir"}
    events: {one: "*{count}* carte Événement", other: "*{count}* cartes Événement"}
  setup:
    powers: "*Prenez la carte Pouvoir de votre suspect* et posez-la devant vous, face visible. Elle ne fait jamais partie de votre main."
    powers_no_board: "*Chacun choisit une carte Pouvoir* et la pose devant soi, face visible. Elle ne fait jamais partie de la main."
    events: "*Mélangez les cartes Événement* et faites-en une pioche à part, face cachée."
  powers:
    title: Les pouvoirs
    once: "*Votre pouvoir ne sert qu'une fois par partie,* au moment indiqué sur votre carte, et rien ne vous oblige à l'utiliser. Annoncez-le, suivez la consigne, puis retournez la carte."
    out: Après une fausse accusation, il est perdu.
    accuse: Aucun pouvoir ne change le moment où l'on peut accuser.
  events:
    title: Les événements
    die: "*Quand vous faites 1,* piochez une carte Événement, lisez-la tout haut et suivez sa consigne. Avancez ensuite selon votre lancer, sauf si la carte dit autre chose."
    dice: "*Quand vous faites un double,* piochez une carte Événement, lisez-la tout haut et suivez sa consigne. Avancez ensuite selon votre lancer, sauf si la carte dit autre chose."
    round: "*À partir du deuxième tour de table,* celui qui l'entame pioche d'abord une carte Événement, la lit tout haut et suit sa consigne."
    you: Sur une carte, « vous » désigne celui qui l'a piochée. Qui a accusé à tort continue de montrer ses cartes et de répondre.
    discard: Défaussez les cartes jouées. Quand la pioche est vide, mélangez la défausse.
    lasting: "Gardez devant vous une carte qui dure *jusqu'à votre prochain tour.* Elle vaut aussi pour le tour en cours, et cesse si vous accusez à tort."
  variants:
    dice: C'est alors un double qui fait piocher un événement.
    uses_board: Jouez sans pouvoirs ni événements.
    face_down: Jouez sans pouvoirs.
  summary:
    powers: Posez votre carte Pouvoir devant vous. Elle sert une fois par partie.
    events: Faites une pioche avec les cartes Événement.
reminder:
  die: Sur un 1, piochez d'abord un événement.
  dice: Sur un double, piochez d'abord un événement.
  round: Nouveau tour de table ? Piochez d'abord un événement.
to_write: Écrivez votre règle ici.
