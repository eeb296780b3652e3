titre: Mystère à l'école Jules-Ferry
suspects: [La maîtresse, M. le directeur, Madame Lapin, Le cuisinier, Inès, Pierre]
armes: [une règle en fer, des ciseaux, la trousse d'Inès, un taille-crayon, le compas, un gros dictionnaire, la brosse du tableau, un cartable]
pièces: [la classe de CM2, la cantine, la cour de récré, le préau, la BCD, le gymnase, l'infirmerie, le bureau du directeur, la salle informatique]
