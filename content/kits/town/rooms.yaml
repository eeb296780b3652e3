- id: bakery
  name:
    en: Bakery
    fr: Boulangerie
  phrase:
    en: in the Bakery
    fr: à la boulangerie
  picture: bakery
  colour: "#d9a066"
  floor: checks
  blurb:
    en: Follow your nose.
    fr: Suivez votre nez.

- id: post-office
  name:
    en: Post Office
    fr: Poste
  phrase:
    en: in the Post Office
    fr: à la poste
  picture: post-office
  colour: "#ffc93c"
  floor: tiles
  blurb:
    en: The queue is older than the building.
    fr: La file d'attente est classée.

- id: fire-station
  name:
    en: Fire Station
    fr: Caserne des pompiers
  phrase:
    en: at the Fire Station
    fr: à la caserne des pompiers
  picture: fire-station
  colour: "#d6402f"
  floor: stone
  blurb:
    en: "Cats rescued this year: the same one."
    fr: "Chats sauvés cette année : toujours le même."

- id: railway-station
  name:
    en: Railway Station
    fr: Gare
  phrase:
    en: at the Railway Station
    fr: à la gare
  picture: train-station
  colour: "#1f9a94"
  floor: stone
  blurb:
    en: Tuesday's train is expected shortly.
    fr: Le train de mardi ne va plus tarder.

- id: library
  name:
    en: Library
    fr: Bibliothèque
  phrase:
    en: in the Library
    fr: à la bibliothèque
  picture: town-library
  colour: "#b78159"
  floor: planks
  blurb:
    en: Even the clock ticks in a whisper.
    fr: Même l'horloge chuchote.

- id: school
  name:
    en: School
    fr: École
  phrase:
    en: at the School
    fr: à l'école
  picture: school-house
  colour: "#c2583c"
  floor: planks
  blurb:
    en: Nobody did it, Miss.
    fr: C'est pas nous, maîtresse.

- id: ice-cream-parlour
  name:
    en: Ice Cream Parlour
    fr: Glacier
  phrase:
    en: in the Ice Cream Parlour
    fr: chez le glacier
  picture: ice-cream-parlour
  colour: "#f395b9"
  floor: checks
  blurb:
    en: Thirty flavours. Everybody has vanilla.
    fr: Trente parfums. Tout le monde prend vanille.

- id: bridge
  name:
    en: Bridge
    fr: Pont
  phrase:
    en: on the Bridge
    fr: sur le pont
  picture: river-bridge
  colour: "#1f9fd8"
  floor: waves
  blurb:
    en: Built for the ducks to go under.
    fr: Construit pour abriter les canards.

- id: town-square
  name:
    en: Town Square
    fr: Place du village
  phrase:
    en: in the Town Square
    fr: sur la place du village
  picture: town-square
  colour: "#f7d98a"
  floor: stone
  blurb:
    en: All the news, before it happens.
    fr: On y sait tout, même avant.
