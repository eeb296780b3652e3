titre: Qui a mangé la bûche de Mamie ?
suspects: [Papa, Maman, Mamie Jo, Léo, Capucine, Pistache le chat]
armes: [Le rouleau à pâtisserie, La télécommande, Les pantoufles de Papi, Une vieille poêle, Le doudou de Léo, Pain rassis, Tire-bouchon]
pièces: [La cuisine, Le salon, La chambre des parents, Salle de bains, Cave, Grenier, Le potager, Les WC, La véranda]
