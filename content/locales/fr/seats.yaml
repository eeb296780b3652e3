any_suspect: "*On peut jouer n'importe quel suspect :* il suffit d'échanger deux pions avant de commencer."
shared_rooms: Deux jetons de suspect peuvent commencer au même endroit.
too-many:
  cause: "On joue à {most} au plus, et non à {players}."
  cure: "Écrivez `joueurs: {most}`, et mettez-vous à deux sur une place."
too-few:
  cause: "`joueurs` est le nombre de places, et ces règles en demandent au moins {fewest}, et non {players}."
  cure: "Écrivez {fewest} ou plus. Pour jouer à deux, ajoutez `variantes: deux joueurs`."
