suspect: Suspect
suspects: Suspects
weapon: Objet
weapons: Objets
room: Pièce
rooms: Pièces
envelope: Dossier secret
suggestion: "Je soupçonne {suspect}, {room}, {weapon}."
