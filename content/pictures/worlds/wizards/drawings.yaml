# This world's part of the picture library: docs/pictures.md explains each key.
rooms:
  great-hall: {floor: stone, colour: "#e8ac2e"}
  potions-room: {floor: stone, colour: "#1f9a94"}
  magic-library: {floor: planks, colour: "#7a4cb8"}
  astronomy-tower: {floor: stars, colour: "#1d3060"}
  dungeon: {floor: stone, colour: "#4c5468"}
  owlery: {floor: planks, colour: "#b7875c"}
  enchanted-forest: {floor: grass, colour: "#1e8282"}
  magic-greenhouse: {floor: hexes, colour: "#4fa84c"}
  tower-dormitory: {floor: carpet, colour: "#9570c6"}
  common-room: {floor: carpet, colour: "#d6402f"}
  wizards-study: {floor: planks, colour: "#2366ad"}
  broom-pitch: {floor: grass, colour: "#72b970"}
  spell-classroom: {floor: planks, colour: "#1f6b48"}
  divination-room: {floor: rings, colour: "#ca6892"}
  dragons-lair: {floor: stone, colour: "#b5382f"}
  castle-stairs: {floor: stone, colour: "#9a94ac"}
  secret-passage: {floor: stone, colour: "#69538b"}
  magic-castle: {floor: stone, colour: "#7a4cb8"}
  wizards-tower: {floor: stone, colour: "#2478c8"}
  misty-lake: {floor: waves, colour: "#4a5980"}
  keepers-hut: {floor: grass, colour: "#468d47"}
  castle-kitchen: {floor: stone, colour: "#f0882a"}
  hospital-wing: {floor: tiles, colour: "#9fe0c0"}
  magic-shop: {floor: planks, colour: "#9570c6"}
  cloister: {floor: stone, colour: "#aea9bd"}
  throne-room: {floor: checks, colour: "#8f2433"}
  hall-of-mirrors: {floor: checks, colour: "#c3a6ee"}
  unicorn-stable: {floor: planks, colour: "#f395b9"}
  crystal-cave: {floor: stone, colour: "#5fdcec"}
  trophy-room: {floor: checks, colour: "#e8ac2e"}
  portrait-gallery: {floor: checks, colour: "#a5505c"}
  castle-gate: {floor: stone, colour: "#9a94ac"}
replaces:
  castle-kitchen: [kitchen, range-kitchen, small-kitchen]
  great-hall: [dining-room, canteen, school-hall]
  magic-library: [library, archive]
  tower-dormitory: [bedroom, double-bedroom, teen-bedroom]
  common-room: [lounge, living-room, staff-room]
  wizards-study: [study, office, heads-office]
  spell-classroom: [classroom]
  potions-room: [science-lab]
  hospital-wing: [nurses-room]
  magic-greenhouse: [greenhouse, conservatory]
  enchanted-forest: [forest]
  magic-castle: [castle]
  castle-stairs: [stairs]
  cloister: [courtyard, playground]
  portrait-gallery: [corridor, hallway]
  broom-pitch: [sports-field]
  misty-lake: [pond]
  keepers-hut: [cottage]
  unicorn-stable: [stable]
  flying-broom: [broom]
  spell-book: [book]
  jewelled-dagger: [dagger]
  coiled-rope: [rope]
  branched-candlestick: [candlestick]
borrows: [club, poison, black-cat, vampire-bat, spider, skull, candle, witch-hat, poison-apple, lantern, flaming-torch, treasure-map, spyglass, crypt, graveyard, swamp, witchs-cottage, treasure-cave, tavern, old-well]
other_rooms: [maze, cavern, attic, cellar, broom-cupboard, ballroom, garden, vegetable-patch, orchard, mountain, pantry, hall, music-room, bathroom, toilet, clock-tower, train-station]
