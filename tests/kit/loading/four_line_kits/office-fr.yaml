titre: Le pot de départ de Gérard
suspects: [Gérard, Sophie de la compta, Le stagiaire, Jean-Mi, Rose, La DRH]
armes: [Agrafeuse, Café brûlant, Clavier sans fil, Extincteur, Trombones rouillés, Le badge de Sophie, Coupe-papier, Note de frais]
pièces: [Accueil, Open space, Salle de réunion, Machine à café, Parking souterrain, Local photocopieuse, Archives, Terrasse, Toilettes du 2e]
