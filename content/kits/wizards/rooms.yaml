- id: great-hall
  name:
    en: Great Hall
    fr: Grande salle
  phrase:
    en: in the Great Hall
    fr: dans la grande salle
  picture: great-hall
  colour: "#e8ac2e"
  floor: stone
  blurb:
    en: Mind the low-flying puddings.
    fr: Attention aux desserts volants.

- id: potions-room
  name:
    en: Potions Room
    fr: Salle des potions
  phrase:
    en: in the Potions Room
    fr: dans la salle des potions
  picture: potions-room
  colour: "#1f9a94"
  floor: stone
  blurb:
    en: The ceiling used to be white.
    fr: Avant, le plafond était blanc.

- id: library
  name:
    en: Library
    fr: Bibliothèque
  phrase:
    en: in the Library
    fr: dans la bibliothèque
  picture: magic-library
  colour: "#7a4cb8"
  floor: planks
  blurb:
    en: The books come back by themselves.
    fr: Les livres rentrent tout seuls.

- id: astronomy-tower
  name:
    en: Astronomy Tower
    fr: Tour d'astronomie
  phrase:
    en: in the Astronomy Tower
    fr: dans la tour d'astronomie
  picture: astronomy-tower
  colour: "#1d3060"
  floor: stars
  blurb:
    en: Six hundred steps. More on Mondays.
    fr: Six cents marches. Plus le lundi.

- id: dungeon
  name:
    en: Dungeon
    fr: Cachot
  phrase:
    en: in the Dungeon
    fr: dans le cachot
  picture: dungeon
  colour: "#4c5468"
  floor: stone
  blurb:
    en: Now used for lost property.
    fr: Sert aux objets trouvés.

- id: owlery
  name:
    en: Owlery
    fr: Volière
  phrase:
    en: in the Owlery
    fr: dans la volière
  picture: owlery
  colour: "#b7875c"
  floor: planks
  blurb:
    en: Wear a hat.
    fr: Chapeau conseillé.

- id: greenhouse
  name:
    en: Greenhouse
    fr: Serre
  phrase:
    en: in the Greenhouse
    fr: dans la serre
  picture: magic-greenhouse
  colour: "#4fa84c"
  floor: hexes
  blurb:
    en: Count your fingers as you leave.
    fr: Comptez vos doigts en sortant.

- id: enchanted-forest
  name:
    en: Enchanted Forest
    fr: Forêt enchantée
  phrase:
    en: in the Enchanted Forest
    fr: dans la forêt enchantée
  picture: enchanted-forest
  colour: "#1e8282"
  floor: grass
  blurb:
    en: The trees swap places at night.
    fr: La nuit, les arbres changent de place.

- id: dragons-lair
  name:
    en: Dragon's Lair
    fr: Antre du dragon
  phrase:
    en: in the Dragon's Lair
    fr: dans l'antre du dragon
  picture: dragons-lair
  colour: "#b5382f"
  floor: stone
  blurb:
    en: The warmest spot in the school.
    fr: Le coin le mieux chauffé de l'école.
