field: « {label} »

page:
  whichProduct: Que voulez-vous créer ?
  ticks: {count: "{ticked} sur {all} en jeu", only: "Tout décocher sauf {name}", all: Tout cocher}
  lastStep:
    result: Votre jeu
    building: Mise en page en cours…
    cardboard: {one: feuille de carton, other: feuilles de carton}
    sheets: {one: feuille de papier, other: feuilles de papier}
    download: Télécharger le PDF
    scale: Imprimez à 100 %, sans « ajuster à la page ».
    apart: "Ou un seul élément :"
    picture: La première page
    refused: Pas encore prêt à imprimer
    again: Réessayer
    anyway: Imprimer quand même
    automatic: Automatique
    switches: Autre chose ?
    folds: {more: Autres options, printing: "Encre, papier et langue", culprit: Choisir vous-même le coupable}
    files:
      board: Plateau
      cards: Cartes
      tokens: Jetons
      extras: Accessoires
      pad: Livret de détective
      gift-box: Boîte cadeau
    options:
      ink:
        label: Combien d'encre ?
        values: {colour: Couleur, saver: Économique, mono: Noir et blanc}
        hints: {colour: Comme à l'écran., saver: "En couleur, sur fond blanc.", mono: Pour une imprimante laser.}
      backs:
        label: Un dos pour les cartes ?
        values:
          none: Pas de dos, une face suffit
          duplex: Mon imprimante fait le recto verso
          duplex-short: Elle fait le recto verso, sur le bord court
          manual: Je retournerai les feuilles moi-même
          fold: Une seule face, que je plierai et collerai
      paper: {label: Format du papier, values: {a4: A4, letter: Lettre US, a3: A3, legal: Legal US}}
      card_size:
        label: Taille des cartes
        values: {poker: Poker, bridge: Bridge, mini: Mini, tarot: Tarot}
        own: Ou la taille de vos protège-cartes
      board_pages: {label: Taille du plateau, values: {"1": 1 page, "4": 4 pages, "9": 9 pages}}
      tuck_box: {label: Un étui pour les cartes}
      guests:
        label: Invités
        hint: Un par ligne, pour des invitations et des diplômes à leur nom. Vous pouvez laisser vide.
      seed: {another: Une autre affaire, number: "Affaire n° {number}"}
      culprit: {label: Coupable, unset: Surprise !}
