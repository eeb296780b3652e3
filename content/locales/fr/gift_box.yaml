title: Boîte cadeau
tabs:
  lid: "Couvercle : le dessus va sur cette languette"
  tray: "Fond : le dessous va sur cette languette"
hook: Saurez-vous résoudre l'affaire ?
any_story: Tout le monde a une excuse, mais quelqu'un ment. Posez les bonnes questions et percez le mystère avant les autres !
contents:
  title: Dans la boîte
  board: 1 plateau
  signs: {one: "{count} affiche", other: "{count} affiches"}
  cards: "{count} cartes"
  powers: {one: "{count} carte Pouvoir", other: "{count} cartes Pouvoir"}
  events: {one: "{count} carte Événement", other: "{count} cartes Événement"}
  tokens: "{count} jetons"
  dice: {one: "{count} dé", other: "{count} dés"}
  envelope: 1 enveloppe
  pad: feuilles de détective
  rulebook: 1 règle du jeu
steps:
  make:
    heading: Montez la boîte
    text: Collez quatre côtés en cadre, rabats en dedans, puis le dessus. De même pour le fond. Ou habillez une boîte à chaussures.
  pack-nine:
    heading: Rangez le jeu
    text: Pliez le plateau en accordéon, en tiers égaux dans les deux sens, et en deux tout ce qui dépasse.
  pack-four:
    heading: Rangez le jeu
    text: Pliez le plateau en quatre sur ses raccords, et en deux tout ce qui dépasse. Le reste va dessus.
  pack-whole:
    heading: Rangez le jeu
    text: Faites rainer le plateau pour le plier au format de la boîte. Pliez en deux tout ce qui dépasse.
  pack-sheets:
    heading: Rangez le jeu
    text: Pliez en deux les feuilles trop grandes et posez-les au fond. Cartes et pièces vont dessus.
