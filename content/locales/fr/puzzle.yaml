parts: {puzzles: Énigmes, answers: Solutions}
case: Affaire {number}
levels: {easy: Facile, medium: Moyen, hard: Difficile}
detective: Détective
story: Il s'est passé quelque chose, et personne n'avoue. Trouvez qui était où, et avec quoi, pour savoir qui a fait le coup.
rules: Chaque suspect va avec une seule image de chaque autre groupe, et deux suspects n'ont jamais la même. Tous les indices sont vrais.
aim: Servez-vous-en pour remplir la grille, et le dernier vous dira qui a fait le coup.
notes: Notes
clues: Indices
last-clue: Le dernier indice
accuse: J'accuse
plan: Deux pièces ne sont voisines que si une porte les relie.
legend: {crossed: non, ticked: oui}
hints: Coups de pouce
