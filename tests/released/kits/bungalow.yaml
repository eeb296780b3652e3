title: Qui a pris le gâteau ?
theme: christmas
suspects: [Mamie, Léo, Zoé]
weapons: [Louche, Balai, Bougie]
rooms: [Jardin, Cabane, Cuisine, Entrée, Bureau, Garage, Porche]
story: Le gâteau a disparu.
  Alibi : personne n’en a.
  Victime : le gâteau.
layout:
  - [Jardin, Jardin, Cabane]
  - [Cuisine, Entrée, Bureau]
  - [Garage, "-", Porche]
