parts: {puzzles: Énigmes, answers: Solutions}
case: Affaire {number}
levels: {easy: Facile, medium: Moyen, hard: Difficile}
detective: Détective
story: Il s'est passé quelque chose, et personne n'avoue. Trouvez qui était où, et avec quoi, pour savoir qui a fait le coup.
rules: Chaque suspect va avec une seule carte de chaque autre sorte, et deux suspects n'ont jamais la même. Tous les indices sont vrais.
clues: Indices
last-clue: Le dernier indice
accuse: J'accuse
plan: Deux pièces sont voisines si une porte les relie.
legend: {crossed: non, ticked: oui}
hints: Coups de pouce
solutions: Solutions
