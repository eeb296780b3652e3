# Les affiches et les feuilles d'équipe qui remplacent le plateau avec la variante no-board.
title: Affiches et feuilles d'équipe
here: Et si c'était ici ?
face_down: À deux équipes, une carte est cachée ici. Regardez-la en secret !
team: Équipe
members: Détectives
answer: Qui a montré quoi ?
accusation: Notre accusation
