# Pourquoi une `disposition` ne peut pas être construite.
and_board:
  cause: "Ce kit a une disposition, et aussi un plateau dans {file}."
  cure: "Gardez l’un des deux : retirez `disposition` pour jouer sur ce plan, ou `plateau` pour en obtenir un à partir de ces rangées."
unknown_room:
  cause: "La disposition contient « {name} », qui n’est pas une pièce du kit."
  cure: "{hint}"
ambiguous_room:
  cause: "Plusieurs pièces s’appellent « {name} »."
  cure: "Écrivez l’identifiant de celle que vous voulez : {ids}."
missing_rooms:
  cause:
    one: "Il manque une pièce dans la disposition : {rooms}."
    other: "Il manque des pièces dans la disposition : {rooms}."
  cure: "Écrivez chaque pièce dans une rangée, ou retirez-la de la liste des pièces."
room_in_pieces:
  cause: "« {room} » figure à deux endroits séparés de la disposition."
  cure: "Écrivez ce nom une seule fois, ou dans des cases côte à côte ou l’une au-dessus de l’autre."
on_two_storeys:
  cause: "« {room} » figure aux deux étages."
  cure: "Gardez cette pièce à un seul. S’il y en a deux, mettez-les toutes deux dans la liste, sous des noms différents."
ring:
  cause: "« {room} » fait tout le tour d’autres cases : aucun couloir ne peut y mener."
  cure: "Laissez une ouverture : écrivez - dans l’une de ses cases."
too_many_rows:
  cause: "La rangée de « {name} » est de trop : une disposition en a {most} au plus, tous étages compris."
  cure: "Mettez plus de pièces par rangée. Quatre rangées de trois ou quatre font le meilleur plateau."
long_row:
  cause: "Il n’y a plus de place pour « {name} » : une rangée a {most} cases au plus."
  cure: "Commencez une autre rangée. Quatre rangées de trois ou quatre font le meilleur plateau."
too_many_storeys:
  cause: "« {name} » est un troisième étage, et un plateau n’en contient que deux."
  cure: "Déplacez ses pièces à l’un des deux autres."
empty_storey:
  cause: "L’étage « {name} » n’a aucune pièce."
  cure: "Donnez-lui une rangée, comme `- [Chambre, Salle de bains]`, ou retirez-le."
storey_name:
  cause: "« {name} » ne peut pas être imprimé comme nom d’étage."
  cure: "Donnez à l’étage un nom de 1 à {most} caractères."
two_storeys:
  cause: "Il faut deux noms dans `étages`."
  cure: "Nommez ce qui est au-dessus des escaliers sur le plan, puis ce qui est en dessous : `étages: [Étage, Rez-de-chaussée]`."
too_many_rooms:
  cause: "Il n’y a plus de place pour « {room} » : une disposition contient {most} pièces au plus."
  cure: "Retirez des pièces de la disposition et de la liste des pièces."
too_few_rooms:
  cause: "Il faut au moins {fewest} pièces dans une disposition."
  cure: "Ajoutez des pièces, à la liste et à la disposition."
no_seed:
  cause: "Le plateau de ce kit est construit d’après sa disposition : une graine ne peut pas le changer."
  cure: "Retirez `--seed`. Pour un autre plateau, déplacez une pièce dans `disposition`."
