small-squares:
  cause: Les cases du plateau mesurent {size} mm, alors qu’il en faut {usual} pour un bouton de manteau.
  cure: Prenez des pions plus petits, davantage de pages (--board-pages) ou un papier plus grand.
long-blurb:
  cause: La légende de « {name} » est trop longue pour sa carte, et n’a pas été imprimée.
  cure: Raccourcissez-la, choisissez des cartes plus grandes ou imprimez en une seule langue.
part-of-emoji:
  cause: L’émoji {emoji} est plus récent que ceux de kitgen, et a été remplacé par {part}.
  cure: Choisissez un émoji plus ancien, ou prenez une photo.
unknown-emoji:
  cause: L’émoji {emoji} est plus récent que ceux de kitgen, et a été remplacé par une image simple.
  cure: Choisissez un émoji plus ancien, ou prenez une photo.
emoji-left-out:
  cause: L’émoji {character} est plus récent que ceux de kitgen, et n’a pas été imprimé dans « {text} ».
  cure: Choisissez un émoji plus ancien.
