upper: Étage
lower: Rez-de-chaussée
