# L'atelier : ses refus, le nom des dossiers qu'il crée et, sous `page`, tous les mots de l'écran.
port_busy:
  cause: Le port {port} est déjà pris, peut-être par un atelier resté ouvert.
  cure: Fermez-le, ou ajoutez --port 0 pour prendre un port libre.
port_refused:
  cause: Cet ordinateur ne laisse pas kitgen utiliser le port {port}.
  cure: Ajoutez --port 0 pour en prendre un autre.
conflict:
  cause: Votre dernière modification n'a pas été enregistrée, car le jeu venait de changer dans une autre fenêtre ou un autre programme.
  cure: La page affiche maintenant cette version. Refaites votre modification.
cannot_patch:
  cause: L'atelier ne peut pas modifier sans risque ce passage du fichier, tel qu'il est écrit.
  cure: Rien n'a changé. Passez par un éditeur de texte, et recopiez en entier les valeurs partagées avec & et *.
cannot_save:
  cause: La modification n'a pas pu être enregistrée ({reason}).
  cure: Vérifiez que le disque n'est pas plein et que le dossier du jeu est modifiable.
read_only:
  cause: Le fichier du jeu est en lecture seule.
  cure: Autorisez sa modification dans ses propriétés, ou travaillez sur une copie.
outside:
  cause: « {name} » est un chemin, ou mène hors du dossier du jeu.
  cure: L'atelier n'utilise que les fichiers de ce dossier. Pour ajouter une image, déposez-la sur la page.
foreign_host:
  cause: L'atelier ne répond pas au nom « {host} ».
  cure: Ouvrez l'adresse que kitgen a affichée au démarrage.
foreign_origin:
  cause: L'atelier n'obéit pas à un autre site ({origin}).
  cure: Ouvrez l'adresse que kitgen a affichée au démarrage.
too_large:
  cause: Cet envoi dépasse la limite de {most} Mo.
  cure: Utilisez une copie plus légère.
not_a_picture:
  cause: « {name} » n'est pas une image imprimable.
  cure: Choisissez un fichier JPEG, PNG, WebP, HEIC, AVIF, TIFF ou SVG.
bad_request:
  cause: L'atelier n'a pas compris cette demande.
  cure: Rechargez la page et réessayez.
failed:
  cause: kitgen a rencontré une erreur. Ce qui était enregistré est intact.
  cure: Rechargez la page. La fenêtre d'où l'atelier a été lancé donne les détails utiles pour la signaler.
no_kit:
  cause: Aucun jeu n'est ouvert.
  cure: Rechargez la page pour en choisir un.
not_offered:
  cause: « {name} » ne fait pas partie des jeux proposés ici.
  cure: Choisissez-en un sur l'écran d'accueil.
last_card:
  cause: C'est la dernière carte de sa famille.
  cure: Ajoutez-en une autre avant de la supprimer.
nameless:
  cause: Ce champ ne peut pas rester vide.
  cure: Saisissez un nom.
no_room:
  cause: Le plateau n'est pas enregistré, car il n'a plus aucune pièce.
  cure: Peignez-en une, ou annulez.
room_in_pieces:
  cause: Le plateau n'est pas enregistré, car la pièce « {room} » est en plusieurs morceaux.
  cure: Reliez-les, ou recouvrez les cases isolées.
last_tick:
  cause: Il faut garder en jeu une carte de chaque famille.
  cure: Cochez-en une autre avant de décocher celle-ci.
passage_to_itself:
  cause: Un passage secret relie deux pièces différentes.
  cure: Choisissez une autre pièce pour l'entrée ou la sortie.
damaged_choices:
  cause: La langue, les cartes cochées et les options d'impression gardées dans ce fichier sont illisibles.
  cure: Choisissez-les de nouveau, et le fichier sera réécrit.
translation_removed:
  cause: "Sa version dans une autre langue est supprimée aussi, car elle aurait été imprimée à la place : « {text} »."
  cure: Annulez pour la retrouver.
translation_kept:
  cause: Dans une autre langue, on lit toujours « {text} ».
  cure: Pour modifier aussi ce texte, choisissez cette langue à l'étape Histoire.
phrase_removed:
  cause: La formule « {text} » est supprimée, car elle allait avec l'ancien nom.
  cure: Écrivez-en une autre sous « Dans une phrase », ou annulez.
phrase_corrected:
  cause: La formule « {text} » devient « {now} ».
  cure: Vous pouvez la modifier sous « Dans une phrase ».
place_taken:
  cause: Sur le plateau, la pièce « {new} » prend la place de « {old} ».
  cure: L'étape Plateau permet de l'échanger avec une autre.
board_replaced:
  cause: Ce plan remplace votre plateau précédent.
  cure: Annulez pour le retrouver.
end_of_history:
  cause: Il n'y a plus rien à annuler ni à rétablir.
  cure: On ne remonte pas au-delà du lancement de l'atelier.
board_follows_theme:
  cause: "Ce thème a un autre plan : le plateau a donc changé."
  cure: Si le vôtre est déjà imprimé, annulez pour le retrouver.
layout_replaced:
  cause: Le jeu garde désormais ce plan case par case, à la place de sa disposition des pièces.
  cure: Annulez pour retrouver la disposition.
kind_exists:
  cause: Le jeu a déjà une famille « {name} ».
  cure: Choisissez un autre nom.
too_many_kinds:
  cause: Un jeu compte au plus {most} familles de cartes.
  cure: Supprimez-en d'abord une.
kind_removed:
  cause: "La famille est supprimée, avec ses cartes : {cards}."
  cure: Annulez pour les retrouver.
long_name:
  cause: Le nom « {name} » compte {letters} lettres, et sera imprimé tout petit.
  cure: Raccourcissez-le, et mettez le reste dans la légende.
fewer_starts_than_seats:
  cause: Le plateau a {starts} départs, donc {starts} joueurs au plus, alors que ces règles en permettent {seats}.
  cure: À l'étape Plateau, ajoutez des départs ou demandez un autre plan.
closed_rooms:
  cause: "Hors jeu, et donc fermé sur le plateau : {rooms}."
  cure: Pour ouvrir une pièce, cochez sa carte et prévoyez assez de pièces à l'étape Règles.

copy_folder: mon-{name}
blank_folder: mon-jeu

# Ces phrases remplacent celles des autres rubriques qui parlent de fichiers, de clés et d'options.
plainly:
  check.card-without-room.cause: La pièce « {room} » a une carte, mais ne figure pas sur le plateau.
  check.card-without-room.cure: À l'étape Plateau, peignez-la ou demandez un autre plan.
  check.room-without-card.cause: Une pièce du plateau n'a pas de carte.
  check.room-without-card.cure: Ajoutez une carte pour l'occuper ou, à l'étape Plateau, recouvrez-la ou demandez un autre plan.
  check.doorless-room.cure: Avec l'outil Porte, cliquez sur une case de couloir qui la touche.
  check.unreachable-room.cure: Peignez un couloir entre l'une de ses portes et le reste du plateau.
  check.walled-in-start.cure: Reliez-la aux autres couloirs, ou déplacez-la.
  check.too-few-starts.cure: Ajoutez-en avec l'outil Départ, à l'étape Plateau.
  check.too-many-tokens.cure: Décochez des cartes, limitez-les à {rooms} à l'étape Règles, ou ajoutez des pièces.
  check.uneven-hands.cure: Avec la variante « Mains égales », les cartes en trop restent face visible.
  check.uneven-hands-measured.cure: Avec la variante « Mains égales », les cartes en trop restent face visible.
  check.too-long-walks.cure: Jouez avec moins de cartes, raccourcissez les couloirs, ou cochez « Deux dés » à l'étape Règles.
  check.steps.add: Ajoutez {cards} à l'étape Cartes.
  check.steps.play: À l'étape Règles, choisissez {cards}.
  check.steps.name: À l'étape Cartes, cochez {cards}.
  check.steps.without-kind: À l'étape Cartes, supprimez une famille sous « Autres familles de cartes ».
  check.steps.rules: Choisissez « {rules} » à l'étape Règles.
  check.steps.house: Cochez « {house} » à l'étape Règles.
  check.steps.without-house: Décochez « {house} » à l'étape Règles.
  check.steps.paste-board: Allez à l'étape Plateau.
  check.house-rule.cause: À {players} joueurs, la variante « {house} » rapproche les chances de chacun, l'écart à la moyenne passant de {before} points à {after}.
  check.house-rule.cure: " "
  designer.too_few_rooms.cure: Ajoutez ou cochez des pièces, ou choisissez « Sans plateau » à l'étape Règles.
  designer.too_many_rooms.cure: Décochez des pièces, ou choisissez « Sans plateau » à l'étape Règles.
  loading.repeated_card.cause: Une autre carte s'appelle déjà « {name} ».
  loading.repeated_card.cure: Ajoutez un mot ou une initiale pour les distinguer.
  loading.too_many_cards.cause: Un jeu compte au plus {most} cartes par famille.
  loading.too_many_cards.cure: Supprimez-en d'abord.
  loading.too_many_rooms.cause: Un jeu compte au plus {most} pièces.
  loading.missing_language.cure: Remplissez les champs vides de cette langue aux étapes Cartes et Histoire.
  draw.no-glyph.cure: Écrivez-le autrement, ou ajoutez une police qui le contient, comme l'explique le manuel.
  preflight.small-squares.cure: Prenez des pions plus petits, un papier plus grand, ou un plateau de plus de pages dans « Autres options ».
  press.too-large.cure: Choisissez des cartes plus petites ou un papier plus grand.
  press.too-large-to-fold.cure: Imprimez les dos autrement, ou choisissez un papier plus grand.

page:
  steps: Étapes
  next: "Suite : {step}"
  undo: Annuler
  redo: Rétablir
  close: Fermer
  saved: Enregistré
  saving: Enregistrement…
  typing: Saisie…
  unsaved: Non enregistré
  pageLanguage: Langue de cette page
  otherGames: Créer ou ouvrir un autre jeu
  offline: L'atelier ne répond plus. Relancez-le sur ce jeu, et la page reprendra où elle en était.
  changedElsewhere: Le jeu a été modifié dans une autre fenêtre ou un autre programme. La page est à jour.
  gone: "On n'y trouve plus : {texts}."
  quoted: « {text} »
  notKept: « {text} » n'a pas été enregistré.
  oldStands: L'ancien texte est conservé.
  cardGone: Sa carte a été supprimée ou renommée entre-temps.
  otherGame: Un autre jeu a été ouvert avant que votre modification soit enregistrée.
  replaced: Votre saisie remplace « {text} », qui avait été écrit entre-temps.
  replacedCure: Annulez pour retrouver ce texte.
  copied: Le jeu d'origine reste intact. Vos modifications vont dans une copie, le dossier « {name} ».
  fileWarnings: {one: "Une remarque sur les fichiers du jeu", other: "{count} remarques sur les fichiers du jeu"}
  players: "De {fewest} à {most} joueurs"
  level: {error: Problème, warning: Avertissement, note: Remarque, good: Tout va bien}
  start:
    heading: Le coupable ? À vous de voir.
    lead: Créez un jeu d'enquête avec vos proches et vos lieux, et imprimez-le aujourd'hui.
    blank: Créez le vôtre
    blankHint: Donnez un titre, puis déposez vos photos. Le reste se fait tout seul.
    title: Comment s'appelle-t-il ?
    example: Qui a mangé le gâteau ?
    begin: Commencer
    found: Reprenez l'un de vos jeux
    stock: Ou partez d'un jeu tout prêt
    copy: Choisir ce jeu
    where: "Vos jeux restent sur cet ordinateur, dans :"
  broken:
    heading: Les fichiers du jeu sont à corriger
    lead: Corrigez ces points dans votre éditeur de texte et enregistrez. La page reviendra d'elle-même.
  cards:
    step: Cartes
    heading: Qui, avec quoi, où ?
    lead: Cliquez sur une carte pour la modifier. Elle s'imprimera telle quelle.
    drop: Déposez des photos ou un zip
    dropReplaces: Chacune remplace une carte d'exemple et prend le nom de son fichier.
    dropAdds: Chacune devient une carte. Déposée sur une carte, elle en change l'image.
    browse: Choisir des photos
    add: Ajouter une carte
    tooLarge: « {name} » dépasse {most} Mo. Utilisez une copie plus légère.
    fromSheet: Ces cartes viennent de {file}. À la première modification, elles sont recopiées dans le jeu, qui cesse de suivre ce fichier.
    inPlay: En jeu
    inPlayNamed: "En jeu : {name}"
    spare: En réserve
    spareNamed: "En réserve : {name}"
    spareRooms:
      one: L'étape Règles demande une seule pièce. Celles en réserve ne sont pas imprimées, sauf si vous la décochez.
      other: L'étape Règles demande {count} pièces. Celles en réserve ne sont pas imprimées, sauf si vous en décochez une autre.
    picked: La carte choisie
    preview: La carte « {name} », telle qu'elle sera imprimée
    name: Nom
    blurb: Légende
    phrase: Dans une phrase
    phraseHint: Comme « le capitaine », « avec la louche » ou « au grenier ».
    picture: Image
    photo: Photo
    emoji: Émoji
    initial: Initiale
    pickEmoji: Choisissez un émoji
    otherEmoji: Ou tapez ou collez-en un autre
    use: Valider
    frame: La partie de la photo qui sera imprimée. Déplacez-la avec les flèches du clavier.
    frameHint: Faites glisser le cadre sur le sujet.
    zoom: Zoom
    whole: Photo entière
    colour: Couleur
    earlier: Avancer d'un rang
    later: Reculer d'un rang
    rank: Déplacer
    remove: Supprimer
    removed: La carte « {name} » est supprimée. Annulez pour la retrouver.
  kinds:
    more: Autres familles de cartes
    hint: L'enquête peut aussi porter sur le mobile, ou sur l'heure. Chaque famille en plus allonge la partie.
    addMotives: Ajouter des mobiles
    newName: Une famille à vous
    newQuestion: La question qu'elle pose
    nameExample: Heure
    questionExample: Quand ?
    addOwn: Ajouter cette famille
    name: Nom de la famille
    question: Sa question
    remove: Supprimer cette famille
  colours:
    red: Rouge
    orange: Orange
    yellow: Jaune
    green: Vert
    teal: Bleu canard
    blue: Bleu
    purple: Violet
    pink: Rose
    brown: Marron
    black: Anthracite
    any: Autre couleur
  story:
    step: Histoire
    heading: Plantez le décor
    lead: Donnez à l'enquête un titre, une histoire à lire à voix haute et un style.
    language: Langue du jeu
    title: Titre
    otherPair: Un autre duo…
    tagline: Sous-titre
    story: Histoire
    storyHint: Que s'est-il passé ? Sans texte, le jeu reçoit une histoire assortie à son titre et à son style.
    theme: Style
    cover: La couverture de la règle du jeu
  suggestion:
    offer: "Vos cartes iraient bien avec le style « {theme} », qui a sa couverture, son plateau et ses dessins."
    accept: Prendre ce style
    decline: Non merci
  themes:
    christmas: Noël
    deco: Art déco
    halloween: Halloween
    living-ship: Vaisseau vivant
    parlour: Salon
    pirates: Bateau pirate
    playroom: Récré
    starship: Station spatiale
    town: Ville
    wedding: Mariage
    wizards: École de magie
  rules:
    step: Règles
    heading: Choisissez comment jouer
    lead: La règle du jeu s'adapte à vos choix.
    set: Règles
    house: Variantes
    counts: Cartes utilisées dans une partie
    countsHint: Les suspects et les objets en plus sont imprimés aussi, pour varier d'une partie à l'autre. Si vous décochez des cartes, on joue avec toutes celles qui restent.
    fit: Autant que possible
    all: Toutes
    ticked: {one: La carte cochée, other: "Les {count} cochées"}
  sets:
    moya: {name: Famille, hint: "Chacun prend le suspect de son choix et peut accuser de n'importe où."}
    classic: {name: Classique, hint: "Tous les suspects sont sur le plateau, et l'on accuse sur les lieux du crime."}
    junior: {name: Junior, hint: "Des parties courtes, et un livret de détective illustré pour ceux qui ne lisent pas encore."}
  house:
    two-dice: {name: Deux dés, hint: "Moins de marche, plus de questions."}
    even-hands: {name: Mains égales, hint: "Les cartes en trop restent face visible : personne n'a plus d'indices."}
    two-players: {name: À deux, hint: "Quelques cartes se cachent dans les pièces, pour jouer en duel."}
    no-board: {name: Sans plateau, hint: "On joue dans de vraies pièces, avec une affiche sur chaque porte."}
    powers: {name: Pouvoirs, hint: "Chaque suspect a un pouvoir, à jouer une fois par partie."}
    events: {name: Événements, hint: "Un 1 au dé retourne une carte surprise."}
  board:
    step: Plateau
    heading: Dessinez le plateau
    lead: Gardez celui-ci, demandez-en un autre, ou prenez un outil et peignez sur le plan.
    design: Proposer un autre plan
    designing: Le plateau se dessine…
    none: Ce jeu se joue sans plateau. À la place, une affiche est imprimée pour la porte de chaque pièce.
    map: Plan du plateau. Les flèches déplacent le curseur, Espace peint, et Maj avec une flèche peint en avançant.
    keys: Cliquez ou glissez pour peindre. Au clavier, utilisez les flèches et Espace.
    square: "Ligne {row}, colonne {column} : {what}"
    tools: Outils
    corridor: Couloir
    nothing: Gomme
    empty: Vide
    door: Porte
    start: Départ
    first: Départ rouge
    startNumber: Départ {number}
    doorOf: Porte ({room})
    doorHint: Une porte se place sur une case de couloir qui touche une pièce.
    startHint: Un départ se place sur une case de couloir, et il y en a neuf au plus.
    leave: Le plan ne peut pas être enregistré tel quel. Si vous partez, tout ce que vous avez peint depuis la première case entourée sera perdu.
    stay: Rester et corriger
    discard: Partir quand même
    overtaken: Votre plan inachevé est abandonné, car le plateau a été modifié entre-temps.
    samePassage: Un passage secret relie deux pièces différentes.
    swapping: Échanger deux pièces
    swapOne: Pièce à échanger
    swapOther: Pièce dont elle prend la place
    swap: Les échanger
    vacant: Sans carte
    passages: Passages secrets
    from: Entrée du nouveau passage
    to: Sortie du nouveau passage
    addPassage: Ajouter ce passage
    removePassage: Supprimer le passage {name}
    size: Taille du plan
    width: Cases en largeur
    height: Cases en hauteur
    sound: Toutes les pièces sont accessibles.
    soundHint: L'étape suivante vous dira si le plateau est équitable.
    printed: Le résultat imprimé
  fairness:
    step: Équité
    heading: Chacun a-t-il sa chance ?
    lead: L'ordinateur joue des milliers de parties, pour que votre première soirée ne serve pas d'essai.
    playing: On lance les dés, on interroge les suspects…
    good: Équitable, et prêt à imprimer
    warning: Jouable, mais perfectible
    error: Pas encore jouable
    players: joueurs
    minutes: minutes
    solutions: solutions
    games: parties jouées
    adopt: Adopter « {name} »
    wins: Qui gagne, et en combien de temps ?
    winsHint: Une barre par joueur, dans l'ordre du tour. Les pointillés marquent une part égale, le trait la marge du hasard ; en orange, on gagne trop souvent.
    table: À {count} joueurs
    seat: "n° {seat}"
    seatWins: Le joueur {seat} gagne {rate} des parties.
    length: Une partie dure environ {median} min, et neuf fois sur dix moins de {p90} min.
    visits: Quelles pièces visite-t-on ?
