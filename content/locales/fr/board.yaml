# Ce qui est imprimé sur le plateau. La place manque : restez bref.
title: Plateau
tagline: Qui a fait le coup ? Où ? Et avec quoi ?
red: ROUGE
closed: FERMÉ
door: Porte
passage: Passage secret
passage_to: "Passage secret :"
passage_note: "Passage secret : {one} – {other}"
storeys_note: "Au-dessus des escaliers : {upper}. En dessous : {lower}"
face_down: Carte cachée (à deux)
players: "{fewest}–{most} joueurs"
table: "{most} joueurs"
minutes: "{least}–{most} minutes"
