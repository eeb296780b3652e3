# This world's part of the picture library: docs/pictures.md explains each key.
rooms:
  pirate-ship: {floor: waves, colour: "#1f9fd8"}
  main-deck: {floor: planks, colour: "#d9a066"}
  captains-cabin: {floor: planks, colour: "#7a4cb8"}
  ships-galley: {floor: planks, colour: "#f0882a"}
  crows-nest: {floor: planks, colour: "#a2c2d2"}
  ships-hold: {floor: planks, colour: "#2366ad"}
  gun-deck: {floor: planks, colour: "#c2583c"}
  brig: {floor: planks, colour: "#4c5468"}
  hammocks: {floor: planks, colour: "#1f9a94"}
  quarterdeck: {floor: planks, colour: "#1f9fd8"}
  the-plank: {floor: waves, colour: "#2478c8"}
  powder-store: {floor: planks, colour: "#a5505c"}
  chart-room: {floor: planks, colour: "#4caea9"}
  treasure-cave: {floor: stone, colour: "#43286e"}
  desert-island: {floor: waves, colour: "#ffb765"}
  pirate-beach: {floor: waves, colour: "#f7d98a"}
  skull-rock: {floor: stone, colour: "#9a94ac"}
  lagoon: {floor: waves, colour: "#5fdcec"}
  jungle: {floor: grass, colour: "#1f6b48"}
  tavern: {floor: planks, colour: "#a5622f"}
  shipwreck: {floor: waves, colour: "#1f9a94"}
  pirate-port: {floor: planks, colour: "#1f9fd8"}
  volcano: {floor: stone, colour: "#f2654b"}
  fort: {floor: stone, colour: "#d9a066"}
  surgeons-cabin: {floor: planks, colour: "#9fe0c0"}
  jungle-temple: {floor: stone, colour: "#468d47"}
  governors-mansion: {floor: checks, colour: "#f7d98a"}
  sea-cave: {floor: stone, colour: "#7d7896"}
replaces:
  ships-galley: [kitchen, range-kitchen, small-kitchen, canteen, dining-room]
  ships-hold: [cellar, storeroom, pantry]
  hammocks: [bedroom, double-bedroom, teen-bedroom]
  captains-cabin: [study, office, heads-office]
  pirate-beach: [beach]
  pirate-port: [harbour]
  jungle: [forest]
  tavern: [bar, restaurant]
  fort: [castle]
  surgeons-cabin: [nurses-room]
  sea-cave: [cavern]
  flintlock: [revolver, shotgun]
  pirate-chest: [chest]
  jewelled-dagger: [dagger]
  coiled-rope: [rope]
  branched-candlestick: [candlestick]
borrows: [skull, bone, skeleton, old-key, poison, candle, axe, goblet, hourglass, bell, lighthouse, swamp, tentacle, dragon-tooth, magic-ring]
other_rooms: [campsite, mountain, market]
