title: Qui a saboté le pot de départ de Martine ?
suspects: [Martine, Jean-Luc de la compta, Samira, Le stagiaire, La DRH, Kévin du support]
weapons: [La perforatrice, Le badge de Jean-Luc, La touillette, Le clavier sans fil, La plante verte en plastique, Le dossier urgent]
rooms: [L'accueil, L'open space, La salle de réunion du 2e, Le coin café, Le bureau de la direction, Le local photocopieuse, Les archives, Le parking souterrain, La terrasse fumeurs]
