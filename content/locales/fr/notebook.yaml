repeated: La carte « {card} » figure plusieurs fois. Donnez un nom différent à chaque carte.
empty_kind: Une famille de cartes est vide. Il faut au moins une carte de chaque famille.
hand_sizes: Les nombres de cartes en main ({sizes}) ne correspondent pas au paquet. Donnez des nombres entiers dont la somme fait {dealt}, le nombre de cartes hors de l’enveloppe.
unknown_card: La carte « {card} » n’existe pas dans ce jeu, qui contient {cards}.
unknown_seat: La place {seat} n’existe pas. Les places sont numérotées de 0 à {last}.
contradiction: "Ces indices se contredisent : d’après ce qui est déjà noté, il est impossible que {fact}. Vérifiez cet indice et les précédents."
has: la place {seat} détienne {cards}
lacks: la place {seat} ne détienne pas {cards}
has_one_of: la place {seat} détienne une carte parmi {cards}
not_solution: l’accusation visant {cards} soit fausse
