help:
  summary: Créer les PDF du plateau, des cartes et de la règle.
  more: KIT est un kit fourni (voir « kitgen list »), un dossier contenant un kit.yaml, ou un fichier YAML.
  --only: ["FICHIER,...", "Seulement ces fichiers : board, cards, powers, events, tokens, extras, rulebook, pad, gift-box, kit, preview."]
  --cards: ["A,B,...", "Réimprimer des cartes perdues : cards.pdf ne contient que celles-là."]
  --for-set: [NUMÉRO, "Avec --cards, le numéro du jeu qui les a perdues."]
  --travel: Un jeu de voyage qui tient dans sa boîte à plier.
  --one-rulebook: Avec --sets, un seul livret de règles pour tous.
  --sets: [NOMBRE, "Plusieurs jeux pour une classe, chacun avec sa marque."]
  --copy-shop: Le plateau sur une seule grande page, avec fond perdu.
  --booklet: La règle du jeu en livret plié.
  --large-print: La règle et le livret de détective en gros caractères.
  --tuck-box: Ajouter un étui pour les cartes.
  --gift-box: Ajouter une boîte cadeau pour tout le jeu.
  examples:
    - [kitgen build --lang en+fr, "Le jeu fourni, en version bilingue."]
    - [kitgen build fete --ink saver, "Votre jeu, avec peu d’encre."]
board-apart: "Le plateau n’est pas dans kit.pdf : portez board.pdf chez l’imprimeur."
two-sided-booklet: Le livret s’imprime en recto verso. Si votre imprimante ne le fait pas, ajoutez --backs manual.
no-deck:
  cause: "Il n’y a pas de fichier {name}.pdf sans la variante {name}."
  cure: "Ajoutez --house {name}."
empty-deck:
  cause: "Il n’y a pas de fichier {name}.pdf : aucune de ces cartes ne peut servir dans ce jeu."
  cure: "Choisissez d’autres effets, ou retirez {name} de --only."
long-line:
  cause: Le `texte` de « {name} » est trop long pour tenir au-dessus de sa règle, et n’a pas été imprimé.
  cure: Raccourcissez-le, choisissez des cartes plus grandes ou imprimez en une seule langue.

page:
  name: Un jeu de plateau
  hint: Plateau, cartes et règle, à l'équité vérifiée.
  step: Impression
  heading: À l'imprimante !
  lead: Parlez-nous de votre imprimante. Le PDF commence par un guide de découpe et de collage.
  picture: Le jeu complet, étalé sur une table
  files: {rulebook: Règle, powers: Cartes Pouvoir, events: Cartes Événement}
  options:
    booklet: {label: La règle en livret plié}
    large_print: {label: De gros caractères}
    gift_box: {label: Une boîte cadeau pour tout le jeu}
    travel: {label: Une version de voyage}
    copy_shop: {label: "Le plateau sur une seule grande page, pour un imprimeur"}
    one_rulebook: {label: "Une seule règle pour tous les jeux, s'il y en a plusieurs"}
    sets: {label: "Nombre de jeux, pour une classe"}

plainly:
  board_game_product.long-line.cause: Votre phrase sur « {name} » est trop longue pour tenir au-dessus de sa règle, et n’a pas été imprimée.
  board_game_product.board-apart: Le plateau n'est pas dans ce PDF. Téléchargez « Plateau » ci-dessous, et portez-le chez l'imprimeur.
  board_game_product.two-sided-booklet: Contrairement au reste, le livret s'imprime en recto verso, et il est compté ainsi. Si votre imprimante ne le fait pas, choisissez « Je retournerai les feuilles moi-même ».
