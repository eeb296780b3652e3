cardboard: carton
paper: papier
fold-first: Pliez, collez, puis découpez
tile: Feuille {tile} sur {tiles}
one-tile: Sur carton
glue: Collez ici la feuille {tile}
join: Découpez sur les pointillés en gardant les bandes grises. Collez-y les feuilles voisines, croix sur croix. La flèche indique le haut.
trim: Découpez sur les pointillés.

too-large:
  cause: "« {name} » mesure {width} × {height} mm : c’est trop pour du papier {paper} avec une marge de {margin} mm."
  cure: Réduisez --margin ou --card-size, ou prenez un format plus grand avec --paper.
too-large-to-fold:
  cause: "« {name} » mesure {width} × {height} mm : son dos ne tient pas à côté sur du papier {paper} avec une marge de {margin} mm."
  cure: Choisissez --backs manual, réduisez --margin ou prenez un format plus grand avec --paper.
small-print:
  cause: Dans {file}, « {text} » ne tient qu’en corps {size}, ce qui est difficile à lire.
  cure: Mettez-y des noms plus courts ou moins nombreux, ou prenez un papier plus grand.
backs-in-margin:
  cause: Avec ce --back-offset, des dos arrivent à {near} mm du bord de la feuille, où votre imprimante risque de laisser une bande blanche.
  cure: Faites un essai. Si c’est le cas, relancez avec --margin {margin}.
disk-full:
  cause: Le disque est plein ; rien n’a été modifié.
  cure: Libérez de la place ou choisissez un autre dossier, puis recommencez.
locked:
  cause: Ce fichier est ouvert dans un autre programme ; rien n’a été modifié.
  cure: Fermez-le dans votre visionneuse, puis recommencez.
forbidden:
  cause: Vous n’avez pas le droit d’écrire ici ; rien n’a été modifié.
  cure: Choisissez un dossier qui vous appartient.
in-the-way:
  cause: Un fichier occupe la place d’un dossier, ou l’inverse ; rien n’a été modifié.
  cure: Déplacez-le ou choisissez un autre dossier.
not-a-file:
  cause: C’est un tube ou un périphérique, pas un fichier ordinaire ; rien n’a été modifié.
  cure: Indiquez le nom d’un fichier.
unwritable:
  cause: "Impossible d’écrire ce fichier ({reason}) ; rien n’a été modifié."
  cure: Choisissez un autre dossier, puis recommencez.
