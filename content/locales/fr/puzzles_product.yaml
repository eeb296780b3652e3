help:
  summary: Créer des énigmes logiques d’une page, avec leur solution.
  --level: [facile|moyen|difficile|expert, "Selon la déduction la plus ardue. Par défaut : moyen ; croissant dans un livre."]
  --count: [NOMBRE, "Le nombre d’énigmes différentes, jusqu’à {most}. Par défaut : 1, ou 24 dans un livre."]
  --book: Créer aussi un livre à offrir, avec couverture, histoire et solutions.
  --paper: [a4|letter|a3|legal|a5, "Le papier à plier pour un livre ; a5 donne ses pages une à une."]
  --seed: [NOMBRE, Un autre nombre donne d’autres affaires.]
  --rooms: ["A,B,...", Seulement ces pièces.]
  examples:
    - [kitgen puzzle manor --level difficile, Une affaire pour un jour de pluie.]
    - [kitgen puzzle school --count 28 --ink mono, Une énigme différente par élève.]
    - [kitgen puzzle junior --book, Un livret de 24 enquêtes.]
done: "Gardez pour vous answers.pdf et puzzles.json : ils dévoilent les solutions."

page:
  name: Des énigmes
  hint: Des mystères à résoudre au crayon.
  step: Énigmes
  heading: Créez les énigmes
  lead: Chacune a une seule solution, que les indices donnent sans rien deviner.
  picture: La première page des énigmes
  download: Télécharger les énigmes
  scale: Les solutions commentées sont dans un fichier à part.
  apart: "Et aussi :"
  files: {puzzles: Feuilles volantes, answers: Solutions}
  folds: {printing: "Livre à offrir, encre, papier et langue"}
  switches: C'est pour offrir ?
  options:
    level:
      label: Quelle difficulté ?
      unset: Habituelle
      values: {easy: Facile, medium: Moyen, hard: Difficile, expert: Expert}
    book:
      label: En faire un livre
      hint: Avec couverture, histoire et solutions. Sa difficulté habituelle va de facile à expert. Essayez 24 énigmes.
    paper: {values: {a5: "A5, pour un imprimeur"}}
    count: {label: Nombre d'énigmes}
    seed: {another: D'autres énigmes, number: "Série n° {number}"}

plainly:
  puzzle_wishes.few-cards.cause: "Il manque des {kind} : une énigme en demande {least}, et ce jeu en a {count}."
  puzzle_wishes.few-cards.cure: Ajoutez-en à l'étape Cartes.
  puzzle_wishes.few-chosen.cause: "Il manque des {kind} en jeu : une énigme en demande {least}, et non {count}."
  puzzle_wishes.few-chosen.cure: Cochez-en davantage à l'étape Cartes.
  puzzle_wishes.kind-left-out.cure: Ajoutez-en à l'étape Cartes pour qu'elles y figurent.
  puzzle_wishes.page-each.cure: Pour une seule page, choisissez une seule langue, ou des énigmes faciles.
  puzzle_wishes.one-language.cure: Pour un livre dans l'autre, choisissez-la seule.
  puzzle_wishes.thick.cure: Demandez moins d’énigmes ; ou choisissez le papier A5, et faites relier les pages chez un imprimeur.
  puzzle_wishes.fold: Imprimez en recto verso sur le bord long. Pliez la pile en deux, et agrafez le pli.
  puzzle_wishes.bind: Imprimez en recto verso, et faites relier les pages à gauche.
