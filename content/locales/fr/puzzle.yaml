parts: {puzzles: Énigmes, answers: Solutions, book: Livre}
case: Affaire {number}
levels: {easy: Facile, medium: Moyen, hard: Difficile, expert: Expert}
detective: Détective
story: Il s'est passé quelque chose, et personne n'avoue. Trouvez qui était où, et avec quoi, pour savoir qui a fait le coup.
set-up:
  usual: Chaque suspect était dans un lieu différent, avec un objet que personne d'autre n'avait.
  further: Chaque suspect était dans un lieu différent, avec un objet et une carte de chaque autre sorte. Personne ne partageait rien.
rules: Tous les indices sont vrais.
aim: Remplissez la grille, puis le dernier indice vous dira qui a fait le coup.
notes: Notes
clues: Indices
last-clue: Le dernier indice
accuse: J'accuse
plan: Pour compter les portes entre deux lieux, prenez le plus court chemin.
places: Lieux
legend: {crossed: non, ticked: oui}
hints: Coups de pouce
statements: Déclarations
one-lies: Notre coupable ment. Les autres disent vrai.
known: Ce que l'on sait déjà
set-number: Série n° {number}
set: Série n° {number}. Pour d'autres énigmes, demandez un autre numéro à kitgen.
