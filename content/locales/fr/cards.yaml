title: Cartes
no_initial: [le, la, les, l, un, une, mon, ma, m, mme, mlle, dr, monsieur, madame, oncle, tonton, tante, tata, cousin, cousine]
