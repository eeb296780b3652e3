# This world's part of the picture library: docs/pictures.md explains each key.
rooms:
  bakery: {floor: stone, colour: "#d9a066"}
  post-office: {floor: stone, colour: "#ffc93c"}
  butchers: {floor: stone, colour: "#de6659"}
  florists: {floor: grass, colour: "#f07aa8"}
  hairdressers: {floor: stone, colour: "#c3a6ee"}
  pharmacy: {floor: stone, colour: "#9fe0c0"}
  ice-cream-parlour: {floor: stone, colour: "#f395b9"}
  bookshop: {floor: stone, colour: "#1f9a94"}
  toy-shop: {floor: rings, colour: "#ffd463"}
  sweet-shop: {floor: stone, colour: "#f07aa8"}
  pizzeria: {floor: stone, colour: "#4fa84c"}
  greengrocers: {floor: grass, colour: "#a6e04a"}
  chip-shop: {floor: stone, colour: "#ffdd82"}
  town-pool: {floor: tiles, colour: "#bfe8f5"}
  fish-shop: {floor: stone, colour: "#a2c2d2"}
  vets: {floor: stone, colour: "#4caea9"}
  pub: {floor: stone, colour: "#a5622f"}
  fire-station: {floor: stone, colour: "#d6402f"}
  police-station: {floor: stone, colour: "#2478c8"}
  train-station: {floor: stone, colour: "#1f9a94"}
  hospital: {floor: stone, colour: "#bfe8f5"}
  school-house: {floor: stone, colour: "#c2583c"}
  bank: {floor: stone, colour: "#e8ac2e"}
  town-square: {floor: stone, colour: "#f7d98a"}
  petrol-station: {floor: stone, colour: "#de6659"}
  bus-stop: {floor: stone, colour: "#ffc93c"}
  river-bridge: {floor: waves, colour: "#1f9fd8"}
  hotel: {floor: stone, colour: "#8f2433"}
  zoo: {floor: grass, colour: "#4fa84c"}
  skate-park: {floor: stone, colour: "#8b97a6"}
  stadium: {floor: grass, colour: "#72b970"}
  clock-tower: {floor: stone, colour: "#e1b385"}
  windmill: {floor: grass, colour: "#f7d98a"}
  lighthouse: {floor: waves, colour: "#4a5980"}
  factory: {floor: stone, colour: "#8b97a6"}
  funfair: {floor: rings, colour: "#f07aa8"}
  town-library: {floor: stone, colour: "#b78159"}
  theatre: {floor: stone, colour: "#a5505c"}
  dentists: {floor: stone, colour: "#bfe8f5"}
  cheese-shop: {floor: stone, colour: "#ffc93c"}
  newsagents: {floor: stone, colour: "#5093d3"}
  recycling-centre: {floor: stone, colour: "#4fa84c"}
  car-wash: {floor: stone, colour: "#5fdcec"}
  town-church: {floor: stone, colour: "#c9bc9c"}
  mayors-hall: {floor: stone, colour: "#dcc48c"}
  town-park: {floor: grass, colour: "#8cc860"}
  town-playground: {floor: hexes, colour: "#f0a070"}
  town-street: {floor: stone, colour: "#8f9bb0"}
  town-cafe: {floor: checks, colour: "#b88858"}
  town-restaurant: {floor: checks, colour: "#c2483c"}
  town-museum: {floor: checks, colour: "#a04458"}
  town-cinema: {floor: carpet, colour: "#5a4890"}
  town-supermarket: {floor: tiles, colour: "#a8d8a0"}
  market-square: {floor: stone, colour: "#e8866a"}
replaces:
  town-pool: [swimming-pool]
  town-library: [library]
  town-church: [church]
  mayors-hall: [town-hall]
  town-park: [park]
  town-playground: [playground]
  town-street: [street]
  town-cafe: [cafe]
  town-restaurant: [restaurant]
  town-museum: [museum]
  town-cinema: [cinema]
  town-supermarket: [shop]
  market-square: [market]
  town-umbrella: [umbrella]
  jewelled-dagger: [dagger]
  coiled-rope: [rope]
  open-spanner: [spanner]
  branched-candlestick: [candlestick]
borrows: [old-key]
signs: [town-hall, church, park, market, museum, cinema, shop, street, cafe, restaurant]
