suspect: Suspect
suspects: Suspects
weapon: Objet
weapons: Objets
room: Pièce
rooms: Pièces
motive: Mobile
motives: Mobiles
suspect-question: Qui ?
weapon-question: Avec quoi ?
room-question: Où ?
motive-question: Pourquoi ?
own_question: "{name} ?"
envelope: Dossier secret
suggestion: "Je soupçonne {suspect}, {room}, {weapon}."
