unknown:
  cause: "{option} ne connaît pas « {value} »."
  cure: "{hint}"
number:
  cause: "{option} ne peut pas valoir « {value} »."
  cure: Indiquez un nombre de {least} à {most}.
whole-number:
  cause: "{option} ne peut pas valoir « {value} »."
  cure: Indiquez un nombre entier de {least} à {most}.
offset:
  cause: --back-offset attend deux nombres, et non « {value} ».
  cure: Indiquez les millimètres vers la droite, puis vers le bas, par exemple 1.5,-0.5. « kitgen calibrate » imprime une feuille où les lire.
kit-file:
  cause: "{option} remplacerait « {value} », qui est un fichier de kit."
  cure: Écrivez le nom d’un nouveau fichier après {option}, et celui du kit avant.
same-file:
  cause: --trace et --report désignent tous deux « {value} ».
  cure: Donnez à chacun son propre fichier.
card-size:
  cause: --card-size ne peut pas valoir « {value} ».
  cure: Indiquez un nom comme poker, ou des mesures comme 59x91mm ou 3.5x5in, de {least} à {most} mm, la hauteur ne dépassant pas le double de la largeur.
stale:
  cause: "Restes d’une fabrication précédente, peut-être pour un autre jeu ou un autre papier : {files}."
  cure: Ne les imprimez pas avec les nouveaux fichiers ; supprimez-les, ou refaites-les.
own-file:
  cause: Un fichier de ce nom était déjà là, et ne venait pas de kitgen. Il s’appelle maintenant {copy}.
  cure: La prochaine fois, donnez à --out un dossier à part.
deck-replaced:
  cause: Ce fichier a été remplacé et ne contient plus que les cartes nommées avec --cards.
  cure: Relancez sans --cards pour tout le paquet, ou donnez un autre dossier à --out pour garder les deux.
classroom-players:
  cause: "Avec --classroom {pupils}, aucune table ne compte {players} joueurs."
  cure: Retirez --players.
set-without-cards:
  cause: --for-set indique quel jeu a perdu des cartes, mais aucune carte n’est nommée.
  cure: Nommez-les avec --cards. Pour plusieurs jeux complets, utilisez --sets.
classroom-sets:
  cause: "--classroom prévoit un jeu par table, soit {count} ici."
  cure: Retirez --sets.
classroom-cards:
  cause: "La feuille d’un élève contient au plus {most} cartes par sorte."
  cure: Nommez moins de cartes, ou aucune, et kitgen les choisira.
classroom-left-out:
  cause: "Pour tenir en {minutes} minutes et sur peu de feuilles, le jeu de la classe laisse de côté {names}."
  cure: Choisissez vous-même les cartes avec --suspects, --weapons et --rooms, si cela compte.
classroom-too-long:
  cause: "Cette partie dure environ {minutes} minutes, plus que les {most} prévues pour la séance."
  cure: Nommez moins de cartes, ou aucune, et retirez --board-pages.
