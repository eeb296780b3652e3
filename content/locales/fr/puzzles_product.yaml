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
