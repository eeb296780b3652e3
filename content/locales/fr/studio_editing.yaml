# La bibliothèque de dessins du studio, ses albums, listes, photos de groupe, couvertures, mots et dispositions.
rest_left_out:
  cause: L'ajout s'est arrêté à « {name} ».
  cure: Tout ce qui précède a été ajouté.
namesake:
  cause: Une autre carte s'appelle « {name} » ; celle-ci porte donc un numéro.
  cure: Cliquez dessus pour changer son nom.
there_already:
  cause: "Ces noms sont déjà dans le jeu, et n'ont pas été ajoutés de nouveau : {names}."
  cure: Pour deux cartes du même nom, ajoutez une initiale.
texts_only:
  cause: Seuls les noms et les textes de cette liste ont été lus.
  cure: Choisissez les images et les couleurs sur les cartes.
not_a_list:
  cause: « {name} » n'est pas une liste lisible.
  cure: Utilisez un fichier texte, CSV ou XLSX, ou collez les noms.
not_a_photo:
  cause: "C'est un dessin : il n'y a pas de visages à nommer."
  cure: Choisissez une photo.
same_storey_name:
  cause: L'autre niveau s'appelle déjà « {name} ».
  cure: Choisissez un autre nom.
one_storey:
  cause: La maison n'a plus qu'un niveau, au lieu de « {upper} » et « {lower} ».
  cure: Annulez pour les retrouver.
board_gave_way:
  cause: Le plateau est maintenant construit d'après ces rangées, à la place de votre ancien plan.
  cure: Annulez pour le retrouver.
board_rebuilt:
  cause: La maison a changé ; son plateau a donc été reconstruit.
  cure: L'étape Plateau le montre, et permet de déplacer les pièces.

plainly:
  layout.missing_rooms.cure: Placez chaque pièce dans la maison, ou utilisez-en moins à l'étape Règles.
  layout.room_in_pieces.cure: Gardez ses cases côte à côte, ou l'une au-dessus de l'autre.
  layout.ring.cure: Réduisez-la pour laisser un passage.
  layout.empty_storey.cause: Il ne resterait aucune pièce au niveau « {name} ».
  layout.empty_storey.cure: Placez-y d'abord une autre pièce, ou cliquez sur « Un seul niveau ».
  layout.too_few_rooms.cause: Une maison en rangées demande au moins {fewest} pièces.
  layout.too_few_rooms.cure: Ajoutez d'abord une autre pièce à l'étape Cartes.
  layout.too_many_rooms.cure: Échangez ou supprimez une pièce. Pour en garder en réserve, utilisez-en moins à l'étape Règles.
  loading.unknown_slot.cure: Gardez les mots entre accolades tels qu'ils sont dans l'exemple.
  lists.which_column.cure: Choisissez la colonne sous la liste, ou donnez un nom par ligne.
  loading.several_sheets.cure: Pour en lire une autre, placez-la en premier.
  starter.empty_zip.cure: Choisissez le zip d'un album, ou les photos elles-mêmes.
  starter.locked_zip.cure: Décompressez-le vous-même, et déposez ses photos ici.
  starter.huge_zip.cure: Décompressez-le vous-même, et déposez les photos utiles au jeu.
  starter.no_detector.cause: Cette version de kitgen ne trouve pas les visages toute seule.
  starter.no_detector.cure: Cliquez sur chaque visage de la photo.

page:
  dialogs:
    leave: Les noms que vous avez tapés ne sont pas encore ajoutés.
    stay: Y revenir
    discard: Fermer quand même
  library:
    offer: Dessin
    title: Choisissez un dessin
    search: Chercher par nom
    found: {one: "{count} dessin", other: "{count} dessins"}
    none: Aucun dessin ne s'appelle « {query} ». Essayez un autre mot, un émoji ou une photo.
    automatic: Automatique
    automaticHint: D'après le nom de la carte
    initialHint: Un monogramme, sans image
  names:
    offer: À partir d'une liste de noms
    title: Des cartes d'après une liste
    label: Un nom par ligne
    hint: Tapez-les ou collez-les, par exemple la liste d'une classe. Ils remplacent d'abord les cartes d'exemple.
    add: Ajouter ces cartes
    file: Choisir un fichier
  group:
    offer: À partir d'une photo de groupe
    title: Qui est qui ?
    looking: Recherche des visages…
    found: {one: Un visage a été trouvé., other: "{count} visages ont été trouvés."}
    none: Aucun visage n'a été trouvé. Cliquez sur chacun dans la photo.
    lead: Tapez un nom sous chaque suspect. Un visage sans nom est laissé de côté.
    missed: Il manque quelqu'un ? Cliquez sur son nez.
    photo: La photo de groupe. Pour ajouter un visage, visez avec les flèches et appuyez sur Entrée.
    name: Nom du visage {number}
    size: Taille du visage {number}
    leftOut: Nom
    add: {one: Ajouter un suspect, other: "Ajouter {count} suspects"}
    addNone: Ajouter les suspects
  portraits: {label: Photos de tous les suspects, natural: Naturelles, duotone: Teintées}
  floors:
    label: Sol sur le plateau
    automatic: Automatique
    planks: Parquet
    tiles: Carrelage
    checks: Damier
    ribs: Tôle striée
    hexes: Tomettes
    rings: Cercles
    carpet: Moquette
    grass: Herbe
    stone: Pierre
    waves: Eau
    stars: Étoiles
  kinds: {plural: Au pluriel}
  symbols: {label: Symbole, gem: Diamant, leaf: Feuille, bubble: Bulle, clock: Horloge, bulb: Ampoule}
  story: {dedication: Dédicace, credit: Signature}
  smallPrint:
    fold: Dédicace et signature
    dedicationHint: Sur la couverture, comme « Pour les dix ans de Zoé ».
    history: Dans la règle du jeu
    historyTold: Raconter d'où vient le jeu
    creditHint: Une ligne en petits caractères, comme « Un jeu de Papa ».
  missedFace:
    note: {one: "Aucun visage n'a été trouvé sur la photo « {name} ».", other: "Aucun visage n'a été trouvé sur {count} photos."}
    offer: {one: Montrer le visage, other: Montrer les visages}
    title: Où est le visage ?
    ask: "{name} : cliquez sur le nez."
    keep: Garder la photo entière
  clues:
    sample: "Un indice dira :"
    unsure: {one: "Un nom risque de sonner faux dans les indices :", other: "{count} noms risquent de sonner faux dans les indices, par exemple :"}
    mend: Reformuler
  pictures:
    fold: Images de la couverture et du dos des cartes
    cover: Couverture
    coverNone: Sans image de votre part, elle montre les suspects.
    coverHint: Supprimez l'image pour revoir les suspects.
    back: Dos des cartes
    backNone: Sans image de votre part, il montre un point d'interrogation.
    backHint: Supprimez l'image pour retrouver le dos habituel.
    backPreview: Le dos des cartes, tel qu'il sera imprimé
  words:
    fold: Les mots du jeu
    captions: Sur les cartes
    captionsGiven: Dans un univers, ajouter une légende aux cartes qui n'en ont pas
    hint: Adaptez les mots à votre histoire, comme « Pirates » pour les suspects. Une case vide garde le mot habituel.
    suspect: Un suspect
    suspects: Des suspects
    weapon: Un objet
    weapons: Des objets
    room: Une pièce
    rooms: Des pièces
    motive: Un mobile
    motives: Des mobiles
    envelope: L'enveloppe qui cache la solution
    suggestion: Ce que dit un joueur
    suggestionHint: "Gardez {suspect}, {room} (la pièce) et {weapon} (l'objet) : les cartes prennent leur place."
  layout:
    offer: Disposer les pièces en rangées
    paint: Peindre case par case
    lead: Placez les pièces comme chez vous. Les couloirs et les portes s'ajoutent tout seuls.
    house: Les pièces, en rangées
    how: Faites glisser une pièce pour la déplacer ou l'échanger, ou cliquez sur elle puis sur sa nouvelle place. Au clavier, utilisez les flèches et Entrée.
    held: "{name} : cliquez sur sa nouvelle place, ou changez sa taille ci-dessous. Échap la repose."
    outside: Hors de la maison
    closed: "{name} (fermée)"
    spare: "Hors de la maison :"
    wider: Élargir
    deeper: Allonger
    smaller: Réduire
    oneStorey: Un seul niveau
    twoStoreys: Deux niveaux
    upperName: Niveau du haut
    lowerName: Niveau du bas
    stairs: Escalier
