# This world's part of the picture library: docs/pictures.md explains each key.
rooms:
  star-bridge: {floor: hexes, colour: "#1d3060"}
  engine-room: {floor: ribs, colour: "#f0882a"}
  airlock: {floor: hexes, colour: "#ffc93c"}
  medbay: {floor: tiles, colour: "#9fe0c0"}
  cargo-bay: {floor: hexes, colour: "#e8ac2e"}
  hangar: {floor: hexes, colour: "#8b97a6"}
  space-lab: {floor: tiles, colour: "#7a4cb8"}
  hydroponics: {floor: grass, colour: "#4fa84c"}
  sleep-pods: {floor: carpet, colour: "#2478c8"}
  cryo-bay: {floor: tiles, colour: "#bfe8f5"}
  mess-hall: {floor: checks, colour: "#f2654b"}
  observation-deck: {floor: stars, colour: "#43286e"}
  teleporter: {floor: rings, colour: "#5fdcec"}
  reactor: {floor: rings, colour: "#a6e04a"}
  comms-room: {floor: hexes, colour: "#1f9a94"}
  escape-pod: {floor: hexes, colour: "#d6402f"}
  armoury: {floor: hexes, colour: "#a5505c"}
  holodeck: {floor: checks, colour: "#9570c6"}
  space-brig: {floor: hexes, colour: "#f07aa8"}
  moon-base: {floor: stone, colour: "#b2b7c2"}
  alien-planet: {floor: stone, colour: "#ca6892"}
  space-corridor: {floor: hexes, colour: "#b2b7c2"}
  space-station: {floor: stars, colour: "#2478c8"}
  robot-workshop: {floor: hexes, colour: "#f3a055"}
  waste-bay: {floor: hexes, colour: "#8dbb45"}
  shield-room: {floor: rings, colour: "#5fdcec"}
  space-washroom: {floor: tiles, colour: "#bfe8f5"}
  alien-nest: {floor: hexes, colour: "#9570c6"}
replaces:
  mess-hall: [kitchen, range-kitchen, small-kitchen, canteen, dining-room, restaurant, cafe, bar, break-room]
  cargo-bay: [storeroom, cellar, pantry]
  sleep-pods: [bedroom, double-bedroom, teen-bedroom]
  space-lab: [science-lab]
  medbay: [nurses-room]
  hydroponics: [garden, greenhouse, vegetable-patch, conservatory]
  space-corridor: [corridor, hallway]
  hangar: [garage, car-park, harbour]
  robot-workshop: [workshop]
  observation-deck: [lounge, living-room]
  holodeck: [games-room]
  server-room: [computer-room]
  fitness-room: [gym]
  space-washroom: [bathroom, toilet]
  ray-gun: [revolver]
  space-helmet: [helmet]
  open-spanner: [spanner]
  jewelled-dagger: [dagger]
  coiled-rope: [rope]
other_rooms: [server-room, fitness-room, shower-room, lift, meeting-room]
