small-squares:
  cause: Les cases du plateau mesurent {size} mm, alors qu’il en faut {usual} pour un bouton de manteau.
  cure: Prenez des pions plus petits, davantage de pages (--board-pages) ou un papier plus grand.
long-blurb:
  cause: La légende de « {name} » est trop longue pour sa carte, et n’a pas été imprimée.
  cure: Raccourcissez-la, choisissez des cartes plus grandes ou imprimez en une seule langue.
