# A monsters' party. The cards are in suspects.yaml, weapons.yaml and rooms.yaml.
format: 1
title:
  en: Midnight at Creaky Manor
  fr: Minuit au manoir Quigrince
tagline:
  en: All trick, and no treats.
  fr: Des sorts, mais plus un bonbon.
story:
  en: |
    Once a year the monsters of Creaky Manor dust their cobwebs, polish their fangs and fill an enormous bowl with sweets for the village children.

    Tonight the clock struck thirteen, the candles blew out and somebody giggled. When the light came back, the bowl had gone. And small footsteps are already coming up the path.

    Who took the sweets? What did they use? And where are they hidden? Be quick. Nothing frightens a monster like a child with an empty bucket.
  fr: |
    Une fois l'an, les monstres du manoir Quigrince époussettent leurs toiles, astiquent leurs crocs et remplissent un énorme saladier de bonbons pour les enfants du village.

    Ce soir, l'horloge a sonné treize coups, les bougies se sont éteintes et quelqu'un a gloussé. Quand on a rallumé, plus de saladier. Et de petits pas montent déjà l'allée.

    Qui a pris les bonbons ? Avec quoi ? Et où sont-ils cachés ? Vite ! Rien n'effraie un monstre comme un enfant au seau vide.
missing:
  en: the bowl of sweets
  fr: le saladier de bonbons
ending:
  en: Ding dong! The sweets are back just in time. Everybody look frightening, and open the door.
  fr: Ding dong ! Les bonbons sont revenus juste à temps. Prenez l'air effrayant, et ouvrez la porte.
credit:
  en: An unofficial home-made game, not for sale.
  fr: Jeu non officiel, fait maison, interdit à la vente.
theme: halloween
house: [even-hands]
