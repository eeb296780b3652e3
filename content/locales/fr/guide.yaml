title: Guide d’impression
scale: Imprimez à 100 %, sans « ajuster à la page ».
check: Imprimez d’abord cette page, au format {paper}, et mesurez la règle. Si elle ne fait pas {length} mm, choisissez « Taille réelle ».
papers: {a4: A4, a3: A3, letter: Letter, legal: Legal}
columns: {part: Élément, pages: Pages, stock: Support, sides: Faces, sheets: Feuilles, ink: Encrage}
stock: {cardboard: Carton, paper: Papier, shop: Imprimeur}
sides:
  one: Recto seul
  blank: Recto seul (verso blanc)
  long: Recto verso, bord long
  short: Recto verso, bord court
  by-hand: Retournez, puis {pages}
  folded: Recto seul, à plier
percent: "{number} %"
total: "En tout : {cardboard} et {paper}, celle-ci comprise"
sheets:
  cardboard: {one: "{count} feuille de carton", other: "{count} feuilles de carton"}
  paper: {one: "{count} de papier", other: "{count} de papier"}
steps:
  none:
    heading: Et les dos ?
    text: Un carton épais suffit à cacher les cartes. Pour des dos imprimés, refaites le jeu en demandant des dos.
  duplex:
    heading: Imprimez recto verso
    text: Choisissez le recto verso sur le bord long pour toutes les pages. Si les dos sont décalés, réglez l’imprimante avec la feuille de test de kitgen.
  duplex-short:
    heading: Imprimez recto verso
    text: Choisissez le recto verso sur le bord court pour toutes les pages. Si les dos sont décalés, réglez l’imprimante avec la feuille de test de kitgen.
  manual:
    heading: Retournez la pile
    text: "Imprimez les rectos. Rechargez-les pour imprimer la face vierge : même ordre, même bord en tête. Faites un essai."
  fold:
    heading: Pliez, puis découpez
    text: Pliez sur les tirets du milieu, l’encre à l’extérieur. Collez, laissez sécher à plat, puis coupez les deux épaisseurs.
  tiles:
    heading: Assemblez le plateau
    text: Découpez sur les pointillés en gardant les bandes grises. Collez-y les feuilles dans l’ordre, croix sur croix.
  one-page:
    heading: Découpez le plateau
    text: Il tient sur une feuille. Suivez les pointillés, d’une croix à l’autre.
  travel:
    heading: Découpez le plateau
    text: Suivez les pointillés. Pliez ensuite le plateau et le livret pour qu’ils entrent dans la boîte.
  travel-tiles:
    heading: Assemblez le plateau
    text: Découpez en gardant les bandes grises. Collez-y les feuilles, croix sur croix, puis pliez le plateau pour la boîte.
  shop:
    heading: Faites tirer le plateau
    text: Portez board.pdf chez un imprimeur. Demandez la taille réelle, sur carton rigide, coupé aux repères.
  signs:
    heading: Posez les affiches
    text: Chacune va sur une porte ou dans un coin de la salle. Les équipes circulent de l’une à l’autre.
  shared-signs:
    heading: Posez les affiches
    text: Chacune va sur une porte ou dans un coin de la salle. Les mêmes servent à tous les jeux.
  cards:
    heading: Découpez les cartes
    text: "Coupez d’une croix à l’autre, dans la longueur d’abord. Les cartes se touchent : une coupe en sépare deux."
  folding:
    heading: Pliez le reste
    text: Coupez les pointillés et les traits pleins. Marquez les tirets avec un stylo vide, pliez, collez les languettes.
  envelope:
    heading: Pliez l’enveloppe
    text: Coupez les pointillés et les traits pleins, pliez sur les tirets, collez. Faites de même pour les jetons.
  rulebook:
    heading: Agrafez la règle du jeu
    text: Classez les pages, couverture dessus, et agrafez le coin en haut à gauche.
  booklet:
    heading: Pliez le livret
    text: Imprimez recto verso. Empilez dans l’ordre, pliez en deux, couverture dehors, et agrafez le pli.
  pad:
    heading: Découpez les feuilles
    text:
      one: Il faut une feuille de détective et un crayon par joueur. Au besoin, réimprimez pad.pdf.
      other: Il faut un crayon et {count} feuilles par joueur, une de chaque sorte. Au besoin, réimprimez pad.pdf.
  sets:
    heading: Triez les jeux
    text: Il y a {sets} jeux. Chaque carte porte au recto le numéro du sien, et tous les dos sont pareils.
