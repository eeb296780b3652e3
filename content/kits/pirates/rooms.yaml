- id: captains-cabin
  name:
    en: Captain's Cabin
    fr: Cabine du capitaine
  phrase:
    en: in the Captain's Cabin
    fr: dans la cabine du capitaine
  picture: captains-cabin
  colour: "#7a4cb8"
  floor: planks
  blurb:
    en: Knock, salute and wipe your boots.
    fr: On frappe, on salue, on s'essuie les bottes.

- id: galley
  name:
    en: Galley
    fr: Cambuse
  phrase:
    en: in the Galley
    fr: dans la cambuse
  picture: ships-galley
  colour: "#f0882a"
  floor: planks
  blurb:
    en: Today's stew is yesterday's stew.
    fr: Le ragoût du jour est celui d'hier.

- id: crows-nest
  name:
    en: Crow's Nest
    fr: Nid-de-pie
  phrase:
    en: in the Crow's Nest
    fr: dans le nid-de-pie
  picture: crows-nest
  colour: "#a2c2d2"
  floor: planks
  blurb:
    en: Sea view. No lift.
    fr: Vue sur mer, sans ascenseur.

- id: gun-deck
  name:
    en: Gun Deck
    fr: Pont des canons
  phrase:
    en: on the Gun Deck
    fr: sur le pont des canons
  picture: gun-deck
  colour: "#c2583c"
  floor: planks
  blurb:
    en: What? Speak up!
    fr: Comment ? Parlez plus fort !

- id: hold
  name:
    en: Hold
    fr: Cale
  phrase:
    en: in the Hold
    fr: dans la cale
  picture: ships-hold
  colour: "#2366ad"
  floor: planks
  blurb:
    en: The rats would like a word about the cheese.
    fr: Les rats se plaignent du fromage.

- id: plank
  name:
    en: Plank
    fr: Planche
  phrase:
    en: on the Plank
    fr: sur la planche
  picture: the-plank
  colour: "#2478c8"
  floor: waves
  blurb:
    en: A short walk with a big finish.
    fr: Petite promenade, grand plongeon.

- id: desert-island
  name:
    en: Desert Island
    fr: Île déserte
  phrase:
    en: on the Desert Island
    fr: sur l'île déserte
  picture: desert-island
  colour: "#f7d98a"
  floor: waves
  blurb:
    en: "Population: one crab."
    fr: "Population : un crabe."

- id: skull-rock
  name:
    en: Skull Rock
    fr: Rocher du crâne
  phrase:
    en: on Skull Rock
    fr: sur le rocher du crâne
  picture: skull-rock
  colour: "#9a94ac"
  floor: stone
  blurb:
    en: Friendlier than it looks.
    fr: Plus accueillant qu'il n'en a l'air.

- id: treasure-cave
  name:
    en: Treasure Cave
    fr: Grotte au trésor
  phrase:
    en: in the Treasure Cave
    fr: dans la grotte au trésor
  picture: treasure-cave
  colour: "#43286e"
  floor: stone
  blurb:
    en: Top secret. Just follow the signs.
    fr: Top secret. Suivez les flèches.
