title: Meurtre à l'agence
suspects: [Bérénice, Mathieu le commercial, L'alternante, Farid, Mme Lopez, Le grand patron]
weapons: [Le massicot, La capsule de café, Le mug de Farid, L'ordi portable de Bérénice, La multiprise, Le ticket resto périmé]
rooms: [Le hall d'accueil, La grande salle de réu, La cafét', Le bureau du patron, Le studio photo, La salle serveur, L'ascenseur en panne, Le rooftop, Les toilettes du 1er]
