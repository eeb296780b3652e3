help:
  summary: Créer les PDF du plateau, des cartes et de la règle.
  more: KIT est un kit fourni (voir « kitgen list »), un dossier contenant un kit.yaml, ou un fichier YAML.
  --only: ["FICHIER,...", "Seulement ces fichiers : board, cards, tokens, extras, rulebook, pad, gift-box, kit, preview."]
  --cards: ["A,B,...", "Réimprimer des cartes perdues : cards.pdf ne contient que celles-là."]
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
