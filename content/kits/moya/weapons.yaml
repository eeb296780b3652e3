# The Irresistible Weapons are lures: nobody gets hurt.
# `phrase` is how the card is named in a suggestion.

- id: pool
  name:
    en: Pool
    fr: Piscine
  phrase:
    en: with the Pool
    fr: avec la piscine
  picture: art/pool.svg
  colour: "#2aa9c9"
  blurb:
    en: "Nobody can resist the hop end."
    fr: "Idéale pour piquer une tête, oreilles comprises."

- id: doll
  name:
    en: Doll
    fr: Poupée
  phrase:
    en: with the Doll
    fr: avec la poupée
  picture: doll
  colour: "#d9527a"
  blurb:
    en: "She saw everything, and she just smiles."
    fr: "Elle a tout vu, mais motus et bouche cousue."

- id: crackers
  name:
    en: Crackers
    fr: Biscuits
  phrase:
    en: with the Crackers
    fr: avec les biscuits
  picture: crackers
  colour: "#d9963a"
  blurb:
    en: "A trail of crumbs three light years long."
    fr: "Trois années-lumière de miettes à suivre."

- id: robot
  name:
    en: Repair Robot
    fr: Robot bricoleur
  phrase:
    en: with the Repair Robot
    fr: avec le robot bricoleur
  picture: robot
  colour: "#3f9c96"
  blurb:
    en: "Wind it up and it makes friends."
    fr: "Il répare tout, même le moral des lapins."

- id: chocolate
  name:
    en: Chocolate
    fr: Chocolat
  phrase:
    en: with the Chocolate
    fr: avec le chocolat
  picture: chocolate
  colour: "#6e3b25"
  blurb:
    en: "The best reason yet to visit Earth."
    fr: "Pour une fois, le lapin n'est pas en chocolat."

- id: television
  name:
    en: Television
    fr: Télévision
  phrase:
    en: with the Television
    fr: avec la télévision
  picture: television
  colour: "#7657a8"
  blurb:
    en: "It already had the ears."
    fr: "Rien de tel pour rester planté comme un radis."

- id: guitar
  name:
    en: Guitar
    fr: Guitare
  phrase:
    en: with the Guitar
    fr: avec la guitare
  picture: guitar
  colour: "#cf3f32"
  blurb:
    en: "Plays nothing but hip hop."
    fr: "Trois accords, et les oreilles se dressent."

- id: carrot
  name:
    en: Space Carrot
    fr: Carotte cosmique
  phrase:
    en: with the Space Carrot
    fr: avec la carotte cosmique
  picture: art/carrot.svg
  colour: "#ee7d2b"
  blurb:
    en: "The oldest trick in the galaxy."
    fr: "Bien plus efficace que le bâton cosmique."
