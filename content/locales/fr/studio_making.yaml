no_lost_card:
  cause: Aucune carte n'est cochée.
  cure: Cochez celles qu'il faut réimprimer.
not_a_web_address:
  cause: « {value} » n'est pas une adresse web.
  cure: Donnez-en une qui commence par https, ou laissez la case vide.
code_named:
  cause: Les personnes dont la photo n'avait pas de nom ont reçu un nom de code.
  cure: Gardez-le, ou cliquez sur la carte pour taper le vrai.
code_names: [Biscuit, Domino, Éclair, Flash, Jazz, Comète, Mistral, Nougat, Pixel, Radar, Tango, Zigzag, Alto, Gecko, Halo,
  Indigo, Kiwi, Laser, Origami, Quartz, Sonar, Ultra, Véga, Wasabi, Yoyo, Banjo, Cactus, Delta, Mambo, Turbo]

labels:
  --back-offset: La lecture de X ou de Y
  --bleed: Le fond perdu
  --cardboard-length: La longueur de la règle
  --classroom: Le nombre d'élèves
  --count: Le nombre d'énigmes
  --margin: La marge
  --minutes: Le nombre de minutes
  --teams: Le nombre d'équipes
  suspects: suspects
  weapons: objets
  rooms: pièces
  motives: mobiles

plainly:
  draw.blurry.cause: L'image « {file} » sera floue.
  hunt_wishes.age.cause: L'âge ne peut pas être « {value} ».
  hunt_wishes.age.cure: Choisissez-en un dans la liste.
  hunt_wishes.teams-minutes.cure: Prévoyez au moins {least} minutes.
  hunt_wishes.teams-stations.cure: Choisissez {stations} équipes au plus, ou prévoyez au moins {least} minutes.
  hunt_wishes.teams-cards.cure: Choisissez {stations} équipes au plus, ou ajoutez des cartes à l'étape Cartes.
  hunt_wishes.teams-places.cure: Choisissez moins d'équipes, ou nommez d'autres lieux.
  hunt_wishes.teams-guests.cure: Choisissez moins d'équipes, ou nommez d'autres invités.
  hunt_wishes.many-guests.cause: Il y a {guests} invités.
  hunt_wishes.lone-card.cure: À l'étape Cartes, ajoutez-en ou cochez-en une autre.
  hunt_wishes.many-cards.cure: À l'étape Cartes, cochez-en {most} au plus.
  hunt_wishes.too-short.cure: Prévoyez au moins {least} minutes, ou décochez des cartes à l'étape Cartes.
  hunt_wishes.too-long.cure: Prévoyez {most} minutes au plus.
  hunt_wishes.few-cards.cure: Prévoyez {most} minutes au plus, ou ajoutez des cartes à l'étape Cartes.
  hunt_wishes.left-out.cure: Prévoyez plus de temps, ou décochez à l'étape Cartes celles dont vous pouvez vous passer.
  hunt_wishes.kind-too-large.cure: Pour choisir lesquelles, décochez à l'étape Cartes celles dont vous pouvez vous passer.
  hunt_wishes.unused-places.cure: Prévoyez plus de temps pour utiliser tous les lieux.
  puzzle_wishes.few-cards.cause: "Il manque des {kind} : une énigme en demande {least}, et ce jeu en a {count}."
  puzzle_wishes.few-cards.cure: Ajoutez-en à l'étape Cartes.
  puzzle_wishes.few-chosen.cause: "Il manque des {kind} en jeu : une énigme en demande {least}, et non {count}."
  puzzle_wishes.few-chosen.cure: Cochez-en davantage à l'étape Cartes.
  puzzle_wishes.kind-left-out.cure: Ajoutez-en à l'étape Cartes pour qu'elles y figurent.
  puzzle_wishes.page-each.cure: Pour une seule page, choisissez une seule langue, ou des énigmes faciles.
  settings.offset.cause: « {value} » ne donne pas deux lectures.
  settings.offset.cure: Tapez un seul nombre dans chaque case.
  settings.card-size.cause: Les cartes ne peuvent pas mesurer « {value} ».
  settings.card-size.cure: Tapez des mesures comme 59x91mm, de {least} à {most} mm, au plus deux fois plus hautes que larges.
  settings.unknown.cause: « {value} » ne fait pas partie des choix possibles.
  settings.classroom-cards.cure: Décochez-en à l'étape Cartes.
  check.steps.new-room: Ajoutez une pièce nommée « {room} » à l'étape Cartes.
  check.steps.colour: À l'étape Cartes, donnez à « {card} » une autre couleur, par exemple {colour}.
  settings.classroom-left-out.cure: Pour les choisir vous-même, décochez des cartes à l'étape Cartes.
  settings.classroom-too-long.cure: Jouez sans plateau, ou décochez des cartes à l'étape Cartes.
  press.backs-in-margin.cause: Avec les réglages de votre imprimante, des dos arrivent à {near} mm du bord de la feuille, où elle risque de laisser une bande blanche.
  press.backs-in-margin.cure: Essayez sur une feuille. Si c'est le cas, mettez la marge à {margin} sous « Régler votre imprimante ».

page:
  making:
    ask: Que voulez-vous créer ?
    game: {name: Un jeu de plateau, hint: "Plateau, cartes et règle, à l'équité vérifiée."}
    hunt: {name: Un jeu de piste, hint: Des équipes enquêtent dans toute la maison.}
    puzzles: {name: Des énigmes, hint: Des mystères à résoudre au crayon.}
    class: {name: Un kit de classe, hint: Un jeu par table pour un cours de langue.}
    automatic: Automatique
    printing: Encre, papier et langue
  start:
    open: Ouvrir un fichier de jeu
    openHint: On vous a envoyé un jeu ? Ouvrez-le ici, ou déposez-le sur cette page.
    tooLarge: « {name} » dépasse {most} Mo, ce qui est trop pour un fichier de jeu.
  print:
    anyway: Imprimer quand même
    ownSize: Ou la taille de vos protège-cartes
    extras: {one_rulebook: "Une seule règle pour tous les jeux, s'il y en a plusieurs"}
    parts:
      gift-box: Boîte cadeau
      host: Pour vous
      stations: Étapes
      teams: Carnets des équipes
      party: Invitations et diplômes
      answers: Solutions
      teacher: Fiche du professeur
      vocabulary: Vocabulaire
      rules: Règle
  tools:
    working: Préparation du fichier…
    done: Il est dans vos téléchargements.
    again: Le télécharger à nouveau
    calibrate: Régler votre imprimante
    calibrateHint: Si les dos sont décalés ou les bords coupés, imprimez la feuille de test en recto verso sur votre carton, puis tapez ici ce que vous y lisez.
    sheet: Télécharger la feuille de test
    across: Lecture sur l'échelle X
    down: Lecture sur l'échelle Y
    margin: Marge, si ce n'est pas 6 mm
    length: Règle verticale, si ce n'est pas 100 mm
    kept: Enregistré pour tous les jeux de cet ordinateur.
    lost: Réimprimer des cartes perdues
    lostHint: Gardez l'encre, les dos et la taille de la première impression, pour que personne ne repère les nouvelles cartes.
    reprint: Télécharger ces cartes
    others: Rapport d'équité et exports
    report: Le rapport d'équité
    png: Chaque élément en image PNG
    bleed: Fond perdu pour un imprimeur, en mm
    tts: Pour Tabletop Simulator
    web: Pour jouer en ligne, l'adresse web où vous mettrez les images
    webHint: Sans adresse, le jeu prend ses images dans le dossier « output », à côté de vos jeux. Copiez le fichier .json du zip dans le dossier Saves de Tabletop Simulator.
    send: Envoyer ce jeu à quelqu'un
    sendHint: Un seul fichier contient tout le jeu, à ouvrir dans kitgen. Vos photos partent sans leur date, leur lieu ni leurs autres informations cachées.
    gameFile: Enregistrer en un fichier
  hunt:
    step: Jeu de piste
    heading: Préparez le jeu de piste
    lead: Les équipes vont de lieu en lieu, et chaque épreuve résolue écarte des cartes.
    age: Âge des joueurs
    years: "{age} ans"
    adults: Adultes
    teams: Équipes
    minutes: Minutes
    places: Lieux des étapes
    placesHint: Un par ligne. Laissez vide pour prendre les pièces du jeu.
    guests: Invités
    guestsHint: Un par ligne, pour des invitations et des diplômes à leur nom. Vous pouvez laisser vide.
    another: Une autre affaire
    case: Affaire n° {number}
    size:
      one: Une équipe · {stations} étapes · environ {minutes} minutes
      other: "{count} équipes · {stations} étapes · environ {minutes} minutes"
    chooseCulprit: Choisir vous-même le coupable
    culprit: Coupable
    surprise: Surprise !
    picture: Le carnet d'une équipe, les titres des étapes et la papeterie de la fête
    download: Télécharger le jeu de piste
    scale: "Gardez pour vous les premières pages : elles donnent la solution."
    apart: "Ou un seul élément :"
  puzzles:
    step: Énigmes
    heading: Créez les énigmes
    lead: Chacune a une seule solution, que les indices donnent sans rien deviner.
    level: Quelle difficulté ?
    easy: {name: Facile, hint: Pour débuter.}
    medium: {name: Moyen, hint: Des indices à recouper.}
    hard: {name: Difficile, hint: Pour les habitués.}
    count: Nombre d'énigmes
    another: D'autres énigmes
    case: Série n° {number}
    picture: La première page des énigmes
    download: Télécharger les énigmes
    scale: Les solutions sont dans un fichier à part.
    apart: "Rien que pour vous :"
  class:
    step: Classe
    heading: Préparez la séance
    lead: Un jeu par table, une fiche par élève, et un déroulé pour vous.
    pupils: Nombre d'élèves
    play: Langue du jeu
    help: Langue d'aide
    noHelp: Aucune
    board: Un plateau par table ?
    noBoard: Sans plateau
    picture: Le jeu d'une table, avec les fiches des élèves
    download: Télécharger le kit de classe
    scale: Imprimez à 100 %, sans « ajuster à la page ».
    apart: "Ou un seul élément :"
