- id: graveyard
  name:
    en: Graveyard
    fr: Cimetière
  phrase:
    en: in the Graveyard
    fr: dans le cimetière
  picture: graveyard
  colour: "#9a94ac"
  floor: grass
  blurb:
    en: Such quiet neighbours.
    fr: Des voisins si tranquilles.

- id: crypt
  name:
    en: Crypt
    fr: Crypte
  phrase:
    en: in the Crypt
    fr: dans la crypte
  picture: crypt
  colour: "#1e6e73"
  floor: stone
  blurb:
    en: Do not disturb before sunset.
    fr: Ne pas déranger avant la nuit.

- id: pumpkin-patch
  name:
    en: Pumpkin Patch
    fr: Champ de citrouilles
  phrase:
    en: in the Pumpkin Patch
    fr: dans le champ de citrouilles
  picture: pumpkin-patch
  colour: "#f0882a"
  floor: grass
  blurb:
    en: You are being grinned at.
    fr: On vous sourit de partout.

- id: witchs-kitchen
  name:
    en: Witch's Kitchen
    fr: Cuisine de la sorcière
  phrase:
    en: in the Witch's Kitchen
    fr: dans la cuisine de la sorcière
  picture: witchs-kitchen
  colour: "#8dbb45"
  floor: stone
  blurb:
    en: Best not to ask what is for dinner.
    fr: Ne demandez pas le menu.

- id: haunted-attic
  name:
    en: Haunted Attic
    fr: Grenier hanté
  phrase:
    en: in the Haunted Attic
    fr: dans le grenier hanté
  picture: spooky-attic
  colour: "#8c542f"
  floor: planks
  blurb:
    en: Creaks on the hour, every hour.
    fr: Grince à heure fixe.

- id: mad-scientists-lab
  name:
    en: Mad Scientist's Lab
    fr: Laboratoire du savant fou
  phrase:
    en: in the Mad Scientist's Lab
    fr: dans le laboratoire du savant fou
  picture: mad-lab
  colour: "#a6e04a"
  floor: tiles
  blurb:
    en: The jar is thinking about it.
    fr: Le bocal y réfléchit.

- id: haunted-ballroom
  name:
    en: Haunted Ballroom
    fr: Salle de bal
  phrase:
    en: in the Haunted Ballroom
    fr: dans la salle de bal
  picture: ghost-ballroom
  colour: "#c3a6ee"
  floor: checks
  blurb:
    en: Nobody treads on anybody's toes.
    fr: Personne ne vous marche sur les pieds.

- id: haunted-forest
  name:
    en: Haunted Forest
    fr: Forêt hantée
  phrase:
    en: in the Haunted Forest
    fr: dans la forêt hantée
  picture: haunted-forest
  colour: "#43286e"
  floor: grass
  blurb:
    en: That tree was further away just now.
    fr: Cet arbre était plus loin, tout à l'heure.

- id: swamp
  name:
    en: Swamp
    fr: Marais
  phrase:
    en: in the Swamp
    fr: dans le marais
  picture: swamp
  colour: "#1f6b48"
  floor: waves
  blurb:
    en: Keeps one boot from every visitor.
    fr: Garde une botte de chaque visiteur.
