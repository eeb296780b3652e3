# The ids are the ones that board.yaml uses.
# Floors: planks, tiles, checks, ribs, hexes, rings, carpet, grass, stone, waves or stars.

- id: kitchen
  name:
    en: Kitchen
    fr: Cuisine
  phrase:
    en: in the Kitchen
    fr: dans la cuisine
  picture: small-kitchen
  colour: "#ffc93c"
  floor: checks
  blurb:
    en: It still smells of warm cake in here.
    fr: Mmm ! Ça sent encore le gâteau tout chaud.

- id: garden
  name:
    en: Garden
    fr: Jardin
  phrase:
    en: in the Garden
    fr: dans le jardin
  picture: garden
  colour: "#6cc05a"
  floor: grass
  blurb:
    en: The snail saw it all. He is on his way to tell.
    fr: L'escargot a tout vu. Il arrive... demain.

- id: bedroom
  name:
    en: Bedroom
    fr: Chambre
  phrase:
    en: in the Bedroom
    fr: dans la chambre
  picture: bedroom
  colour: "#6a58b8"
  floor: stars
  blurb:
    en: Who left crumbs under the pillow?
    fr: Qui a mis des miettes sous l'oreiller ?

- id: bathroom
  name:
    en: Bathroom
    fr: Salle de bains
  phrase:
    en: in the Bathroom
    fr: dans la salle de bains
  picture: bathroom
  colour: "#4fc3dc"
  floor: waves
  blurb:
    en: Is that bubble bath, or whipped cream?
    fr: C'est de la mousse ou de la chantilly ?

- id: playroom
  name:
    en: Playroom
    fr: Salle de jeux
  phrase:
    en: in the Playroom
    fr: dans la salle de jeux
  picture: playroom
  colour: "#f58fa8"
  floor: rings
  blurb:
    en: The rocking horse is not saying a word.
    fr: Le cheval à bascule ne balance personne.

- id: treehouse
  name:
    en: Treehouse
    fr: Cabane
  phrase:
    en: in the Treehouse
    fr: dans la cabane
  picture: treehouse
  colour: "#d98336"
  floor: planks
  blurb:
    en: No grown-ups allowed. Cakes are welcome.
    fr: Interdit aux grands, mais pas aux gâteaux.
