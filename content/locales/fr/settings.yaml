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
small-squares:
  cause: Les cases du plateau mesurent {size} mm, alors qu’il en faut {usual} pour un bouton de manteau.
  cure: Prenez des pions plus petits, davantage de pages (--board-pages) ou un papier plus grand.
