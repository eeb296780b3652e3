examples_replaced:
  cause: {one: "L'exemple {names} a laissé sa place.", other: "Ces exemples ont laissé leur place : {names}."}
  cure: Le bouton Annuler remet tout comme avant.
example_renamed:
  cause: L'exemple qui s'appelait « {old} » s'appelle maintenant « {new} ».
  cure: Donnez-lui le nom de votre choix.
group_in_album:
  cause: « {name} » montre plusieurs personnes, et n'a donné qu'une carte.
  cure: Pour une carte par personne, choisissez cette photo avec « À partir d'une photo de groupe ».
culprit_gone:
  cause: Vous aviez désigné {name} comme coupable. Ce peut maintenant être n'importe quel suspect.
  cure: Désignez quelqu'un d'autre à la dernière étape, ou annulez.
culprit_renamed:
  cause: "{new} est maintenant coupable, sur la carte qui s'appelait « {old} »."
  cure: Désignez quelqu'un d'autre à la dernière étape, ou annulez.
ticked_again:
  cause: "« {name} » est de nouveau en jeu : aucune autre carte de ce type ne l'était."
  cure: Décochez celles dont vous ne voulez pas.
place_empty:
  cause: Sur le plateau, la place de « {old} » est maintenant vide.
  cure: À l'étape Plateau, recouvrez-la ou demandez un autre plan. Une nouvelle pièce viendrait l'occuper.
storeys_translated:
  cause: Les niveaux s'appellent maintenant « {upper} » et « {lower} ».
  cure: Vous pouvez les renommer à l'étape Plateau.
undo:
  cause: "Annulé : {changes}."
  cure: Le bouton Rétablir le refait.
redo:
  cause: "Rétabli : {changes}."
  cure: Le bouton Annuler le défait.
elsewhere:
  cause: &elsewhere "Le jeu a été modifié dans une autre fenêtre ou un autre programme : {changes}."
  cure: Le bouton Annuler remet tout comme avant.
elsewhere_for_good:
  cause: *elsewhere
  cure: Cette page est à jour.

doing:
  name: « {name} »
  others: "{count} autres"
  more: "{count} autres changements"
  unseen: un changement qui ne se voit pas dans le jeu
  added: l'ajout de {names}
  removed: le retrait de {names}
  renamed: le remplacement de {old} par {new}
  kept: le choix de garder {names}
  order: le changement de l'ordre des cartes
  ticked: la mise en jeu de {names}
  unticked: la mise à l'écart de {names}
  culprit: le changement de coupable
  product: le changement de ce que vous créez
  language: le changement de la langue du jeu
  answers: le changement d'une réponse à la dernière étape
  of_card:
    picture: le changement d'image de {names}
    framing: le recadrage de {names}
    colour: le changement de couleur de {names}
    floor: le changement de sol de {names}
    blurb: le changement de la légende de {names}
    phrase: le changement de la formule de {names}
    appearance: le changement d'apparence de {names}
    persona: le changement du rôle de {names} dans l'histoire
    power: le changement du pouvoir de {names}
    other: le changement de la carte de {names}
  of_kit:
    title: le changement du titre
    tagline: le changement du sous-titre
    story: le changement de l'histoire
    missing: le changement de ce qui a disparu
    victim: le changement de victime
    ending: le changement du dénouement
    dedication: le changement de la dédicace
    credit: le changement des crédits
    words: le changement des mots du jeu
    further: le changement d'une famille de cartes
    rules: le changement des règles
    players: le changement du nombre de joueurs
    events: le changement des cartes Événement
    play: le changement du nombre de cartes en jeu
    theme: le changement de style
    cover: le changement de l'image de couverture
    back: le changement du dos des cartes
    portraits: le changement de la teinte des photos
    history: l'ajout ou le retrait de l'historique du jeu
    captions: l'ajout ou le retrait des légendes automatiques
    board: le changement du plateau
    layout: le changement des rangées de pièces
    other: le changement d'un réglage du jeu

plainly:
  check.counted.weapon: {one: un objet, other: "{count} objets"}
  check.empty-hand.cure: &more Jouez avec plus de suspects, d'objets ou de pièces.
  check.too-short.cure: *more
  check.too-long.cure: Jouez avec moins de suspects, d'objets ou de pièces.
  loading.too_many_kinds.cause: « {name} » dépasse la limite de {most} familles de cartes, suspects, objets et pièces compris.

page:
  examples:
    mark: Exemple
    here: {one: "Une de ces cartes est encore un exemple.", other: "{count} de ces cartes sont encore des exemples."}
    left: {one: "Un exemple sera imprimé : {names}.", other: "{count} exemples seront imprimés : {names}."}
    keep: {one: Le garder, other: Les garder}
    remove: {one: Le retirer, other: Les retirer}
    others: "{count} autres"
    show: Voir les cartes
    removed: "Cartes retirées : {names}. Le bouton Annuler les remet."
  drops:
    notAPhoto: « {name} » n'est pas une photo. La carte n'a pas changé.
    notAPhotoCure: Pour créer des cartes avec une liste, utilisez « À partir d'une liste de noms ».
    unknown: « {name} » n'est ni une photo, ni une liste de noms, ni un fichier de jeu.
    unknownCure: Déposez des photos JPEG, PNG ou HEIC, leur dossier ou leur zip, une liste en texte, CSV ou XLSX, ou un fichier .kitgen.
    noPhotos: Le dossier « {name} » ne contient aucune photo.
    hugeFolder: Le dossier « {name} » contient plus de {most} fichiers. Ne déposez que les photos utiles au jeu.
    leftOut: {one: "Laissé de côté, car ce n'est pas une photo : {names}.", other: "Laissés de côté, car ce ne sont pas des photos : {names}."}
  group:
    whole: Garder la photo pour une seule carte
