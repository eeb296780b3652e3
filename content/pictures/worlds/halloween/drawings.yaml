# This world's part of the picture library: docs/pictures.md explains each key.
rooms:
  graveyard: {floor: grass, colour: "#9a94ac"}
  haunted-house: {floor: planks, colour: "#7a4cb8"}
  crypt: {floor: stone, colour: "#1e6e73"}
  pumpkin-patch: {floor: grass, colour: "#f0882a"}
  witchs-kitchen: {floor: stone, colour: "#8dbb45"}
  haunted-forest: {floor: grass, colour: "#43286e"}
  vampire-castle: {floor: stone, colour: "#8f2433"}
  mad-lab: {floor: tiles, colour: "#a6e04a"}
  spooky-attic: {floor: planks, colour: "#8c542f"}
  swamp: {floor: waves, colour: "#1f6b48"}
  bat-cave: {floor: stone, colour: "#43286e"}
  witchs-cottage: {floor: planks, colour: "#9570c6"}
  ghost-ballroom: {floor: checks, colour: "#c3a6ee"}
  cornfield: {floor: grass, colour: "#e8ac2e"}
  mummys-tomb: {floor: stone, colour: "#d0b67a"}
  bell-tower: {floor: stone, colour: "#707686"}
  spooky-porch: {floor: planks, colour: "#f0882a"}
  spooky-cellar: {floor: stone, colour: "#4c5468"}
  haunted-bedroom: {floor: carpet, colour: "#6942a0"}
  ghost-train: {floor: planks, colour: "#ca6892"}
  old-well: {floor: stone, colour: "#1e8282"}
  spooky-hall: {floor: checks, colour: "#7a2132"}
  spooky-stairs: {floor: planks, colour: "#8a2942"}
  spooky-dining-room: {floor: planks, colour: "#8f2433"}
  spooky-parlour: {floor: carpet, colour: "#7a4cb8"}
  spiders-lair: {floor: stone, colour: "#69538b"}
  spooky-garden: {floor: grass, colour: "#1f6b48"}
  spooky-gate: {floor: stone, colour: "#56348e"}
  haunted-bathroom: {floor: tiles, colour: "#1e8282"}
  haunted-barn: {floor: planks, colour: "#8f2433"}
  ghost-town: {floor: stone, colour: "#43286e"}
replaces:
  witchs-kitchen: [kitchen]
  spooky-attic: [attic]
  spooky-cellar: [cellar]
  haunted-bedroom: [bedroom]
  spooky-hall: [hall, hallway]
  spooky-stairs: [stairs]
  spooky-garden: [garden]
  haunted-bathroom: [bathroom]
  haunted-barn: [barn]
  spooky-dining-room: [dining-room]
  spooky-parlour: [lounge, living-room]
  spooky-porch: [porch, entrance]
  ghost-ballroom: [ballroom]
  mad-lab: [science-lab]
  haunted-forest: [forest]
  vampire-castle: [castle]
  bat-cave: [cavern]
  pumpkin-patch: [vegetable-patch]
  bell-tower: [church]
  magic-library: [library]
  flying-broom: [broom]
  branched-candlestick: [candlestick]
  jewelled-dagger: [dagger]
  coiled-rope: [rope]
borrows: [cauldron, flying-broom, wand, potion, spell-book, crystal-ball, cloak, toad, owl, toadstool, old-key, amulet, magic-mirror, goblet, lantern, dungeon, secret-passage, magic-library, potions-room, misty-lake, divination-room, hall-of-mirrors, shipwreck, gargoyle]
