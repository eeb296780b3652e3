pets: drawn
roles:
  captain: pirate-captain
  mate: pirate-mate
  cook: ship-cook
  doctor: ship-doctor
  dr: ship-doctor
  carpenter: ship-carpenter
  sailor: deckhand
  pilot: helmsman
  police-officer: commander
  guard: commander
  burglar: pirate
  apprentice: cabin-boy
  cadet: cabin-boy
  child: cabin-boy
  lady: pirate
  gentleman: pirate
  keeper: quartermaster
  tailor: ship-carpenter
# Words that mean something else here.
words: {coq: cook, chef: cook, cookie: cook, segundo: mate, segunda: mate, hook: pirate, crochet: pirate, garfio: pirate}
disguises:
  - {headwear: tricorn, glasses: eyepatch, clothes: pirate-vest, prop: cutlass}
  - {headwear: bandana, clothes: striped-top, prop: map}
  - {headwear: pirate-hat, clothes: pirate-coat, prop: parrot}
  - {headwear: sailor-cap, glasses: eyepatch, clothes: sailor-top, prop: anchor}
  - {headwear: bicorne, clothes: naval-coat, prop: spyglass}
  - {headwear: beanie, glasses: eyepatch, clothes: pirate-vest, prop: ships-wheel}
  - {headwear: crown, glasses: eyepatch, clothes: pirate-coat, prop: coins}
  - {headwear: rain-hat, clothes: striped-top, prop: fish}
  - {headwear: captain-cap, clothes: naval-coat, prop: lantern}
  - {headwear: straw-hat, glasses: eyepatch, clothes: rags, prop: spade}
  - {head: parrot, headwear: tricorn, glasses: none, clothes: feathers}
  - {head: skeleton, headwear: bandana, glasses: none, clothes: pirate-vest, prop: hook}
