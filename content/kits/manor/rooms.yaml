# The ids are the ones that board.yaml uses.
# Floors: planks, tiles, checks, ribs, hexes, rings, carpet, grass, stone, waves or stars.

- id: kitchen
  name:
    en: Kitchen
    fr: Cuisine
  phrase:
    en: in the Kitchen
    fr: dans la cuisine
  picture: range-kitchen
  colour: "#e3b552"
  floor: checks
  blurb:
    en: Something is simmering, and it is not the soup.
    fr: L'endroit rêvé pour cuisiner un témoin.

- id: ballroom
  name:
    en: Ballroom
    fr: Salle de bal
  phrase:
    en: in the Ballroom
    fr: dans la salle de bal
  picture: ballroom
  colour: "#d98a80"
  floor: rings
  blurb:
    en: The band played on. Rather loudly, in fact.
    fr: Un seul faux pas, et tout le monde le saura.

- id: conservatory
  name:
    en: Conservatory
    fr: Véranda
  phrase:
    en: in the Conservatory
    fr: dans la véranda
  picture: conservatory
  colour: "#7dbfa5"
  floor: hexes
  blurb:
    en: Any evidence here may have been planted.
    fr: On finira bien par découvrir le pot aux roses.

- id: billiard-room
  name:
    en: Billiard Room
    fr: Salle de billard
  phrase:
    en: in the Billiard Room
    fr: dans la salle de billard
  picture: billiard-room
  colour: "#2f8a58"
  floor: carpet
  blurb:
    en: Somebody came in right on cue.
    fr: Quelqu'un a-t-il perdu la boule ?

- id: library
  name:
    en: Library
    fr: Bibliothèque
  phrase:
    en: in the Library
    fr: dans la bibliothèque
  picture: library
  colour: "#a5602f"
  floor: planks
  blurb:
    en: Every book is a mystery. Nobody has read them.
    fr: Ici, même les témoins ont une couverture.

- id: study
  name:
    en: Study
    fr: Bureau
  phrase:
    en: in the Study
    fr: dans le bureau
  picture: study
  colour: "#3f6796"
  floor: planks
  blurb:
    en: The new will lacks only a signature.
    fr: "Le secrétaire ne dira rien : il est en acajou."

- id: hall
  name:
    en: Hall
    fr: Hall
  phrase:
    en: in the Hall
    fr: dans le hall
  picture: hall
  colour: "#cdb98c"
  floor: tiles
  blurb:
    en: The clock saw it all, and hid behind its hands.
    fr: Les soupçons montent, les invités descendent.

- id: lounge
  name:
    en: Lounge
    fr: Salon
  phrase:
    en: in the Lounge
    fr: dans le salon
  picture: lounge
  colour: "#84578f"
  floor: carpet
  blurb:
    en: Deep armchairs, dry sherry, thin excuses.
    fr: Pas de fumée sans feu, dit-on près de la cheminée.

- id: dining-room
  name:
    en: Dining Room
    fr: Salle à manger
  phrase:
    en: in the Dining Room
    fr: dans la salle à manger
  picture: dining-room
  colour: "#a8323c"
  floor: planks
  blurb:
    en: Revenge was served cold, after the fish.
    fr: Le coupable finira bien par se mettre à table.
