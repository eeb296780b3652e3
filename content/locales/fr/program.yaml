open: |-
  kitgen s’ouvre dans votre navigateur. Sinon, allez à l’adresse {address}
  Vos jeux sont rangés dans {folder}

  Laissez cette fenêtre ouverte pendant que vous travaillez. Pour quitter kitgen, fermez-la ou appuyez sur Ctrl-C.
already-open: kitgen est déjà ouvert, à l’adresse {address}
stuck:
  cause: Un autre kitgen est en train de démarrer, et ne répond pas.
  cure: Fermez sa fenêtre, puis relancez kitgen.
press-a-key: Appuyez sur une touche pour fermer cette fenêtre.
