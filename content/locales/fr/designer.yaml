too_few_rooms:
  cause: Il faut au moins {fewest} pièces pour dessiner un plateau, et ce jeu en compte {rooms}.
  cure: Ajoutez des pièces, tracez votre propre plan sous « board » ou jouez sans plateau avec --house no-board.
too_many_rooms:
  cause: Un plateau dessiné automatiquement accueille {most} pièces au plus, et ce jeu en compte {rooms}.
  cure: Choisissez-en quelques-unes avec --rooms, tracez votre propre plan sous « board » ou jouez sans plateau avec --house no-board.
