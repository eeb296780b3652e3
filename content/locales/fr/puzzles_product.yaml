help:
  summary: Créer des énigmes logiques d’une page, avec leur solution.
  --level: [facile|moyen|difficile, "Selon la déduction la plus ardue. Par défaut : moyen."]
  --count: [NOMBRE, "Le nombre d’énigmes différentes, jusqu’à {most}. Par défaut : {default}."]
  --seed: [NOMBRE, Un autre nombre donne d’autres affaires.]
  --rooms: ["A,B,...", Seulement ces pièces.]
  examples:
    - [kitgen puzzle manor --level difficile, Une affaire pour un jour de pluie.]
    - [kitgen puzzle school --count 28 --ink mono, Une énigme différente par élève.]
done: "Gardez pour vous answers.pdf et puzzles.json : ils dévoilent les solutions."

page:
  name: Des énigmes
  hint: Des mystères à résoudre au crayon.
  step: Énigmes
  heading: Créez les énigmes
  lead: Chacune a une seule solution, que les indices donnent sans rien deviner.
  picture: La première page des énigmes
  download: Télécharger les énigmes
  scale: Les solutions sont dans un fichier à part.
  apart: "Rien que pour vous :"
  files: {answers: Solutions}
  options:
    level:
      label: Quelle difficulté ?
      values: {easy: Facile, medium: Moyen, hard: Difficile}
      hints: {easy: Pour débuter., medium: Des indices à recouper., hard: Pour les habitués.}
    count: {label: Nombre d'énigmes}
    seed: {another: D'autres énigmes, number: "Série n° {number}"}

plainly:
  puzzle_wishes.few-cards.cause: "Il manque des {kind} : une énigme en demande {least}, et ce jeu en a {count}."
  puzzle_wishes.few-cards.cure: Ajoutez-en à l'étape Cartes.
  puzzle_wishes.few-chosen.cause: "Il manque des {kind} en jeu : une énigme en demande {least}, et non {count}."
  puzzle_wishes.few-chosen.cure: Cochez-en davantage à l'étape Cartes.
  puzzle_wishes.kind-left-out.cure: Ajoutez-en à l'étape Cartes pour qu'elles y figurent.
  puzzle_wishes.page-each.cure: Pour une seule page, choisissez une seule langue, ou des énigmes faciles.
