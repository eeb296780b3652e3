# What this world's drawings are called: docs/pictures.md explains each key.
signs: Halloween, vampire, witch, ghost, zombie, werewolf, Dracula, Frankenstein, skeleton, haunted, spooky
alone: "cat, teeth, sheet, hat, field, hand"
rewrites:
  - '^(.+) (?:chamber|room|hall|class|classroom|corner|area)$ -> \1'
  - '^(?:ghost|witch|vampire|zombie|monster|werewolf|bloody|foggy|misty|gloomy|eerie) ->'
rooms:
  graveyard: {name: Graveyard, phrase: in the Graveyard, anywhere: "Graveyard, cemetery", also: "churchyard, grave, burial ground, boneyard"}
  haunted-house: {name: Haunted House, phrase: in the Haunted House, anywhere: "Haunted House, haunted mansion, haunted manor", also: "mansion, manor, house, asylum, abandoned school, abandoned hospital, haunted hotel, haunted school"}
  crypt: {name: Crypt, phrase: in the Crypt, anywhere: "Crypt, mausoleum, catacombs", also: "tomb, vault, coffin room, morgue, vampire's lair"}
  pumpkin-patch: {name: Pumpkin Patch, phrase: in the Pumpkin Patch, anywhere: "Pumpkin Patch, pumpkin field", also: "pumpkin farm"}
  witchs-kitchen: {name: Witch's Kitchen, phrase: in the Witch's Kitchen, anywhere: "Witch's Kitchen", also: "cauldron room"}
  haunted-forest: {name: Haunted Forest, phrase: in the Haunted Forest, anywhere: "Haunted Forest, haunted wood, spooky forest, spooky wood", also: "forest, wood"}
  vampire-castle: {name: Vampire's Castle, phrase: in the Vampire's Castle, anywhere: "Vampire's Castle, Dracula's castle, haunted castle, vampire castle", also: "castle, tower, Transylvania"}
  mad-lab: {name: Mad Scientist's Lab, phrase: in the Mad Scientist's Lab, anywhere: "Mad Scientist's Lab, Frankenstein's lab", also: "lab, laboratory"}
  spooky-attic: {name: Haunted Attic, phrase: in the Haunted Attic, anywhere: "Haunted Attic", also: "attic, loft"}
  swamp: {name: Swamp, phrase: in the Swamp, anywhere: "Swamp, marsh", also: "bog, bayou"}
  bat-cave: {name: Bat Cave, phrase: in the Bat Cave, anywhere: "Bat Cave", also: "bat, cave, den, lair"}
  witchs-cottage: {name: Witch's Cottage, phrase: in the Witch's Cottage, anywhere: "Witch's Cottage, witch's hut, witch's house", also: "cottage, hut, cabin, shack, witch's lair, witch's den"}
  ghost-ballroom: {name: Haunted Ballroom, phrase: in the Haunted Ballroom, anywhere: "Haunted Ballroom", also: "ballroom, monster disco"}
  cornfield: {name: Cornfield, phrase: in the Cornfield, anywhere: "corn maze", also: "field, scarecrow, scarecrow field"}
  mummys-tomb: {name: Mummy's Tomb, phrase: in the Mummy's Tomb, anywhere: "Mummy's Tomb, sarcophagus", also: "pyramid"}
  bell-tower: {name: Bell Tower, phrase: in the Bell Tower, anywhere: "belfry", also: "chapel"}
  spooky-porch: {name: Porch, phrase: on the Porch, also: "doorstep, front door"}
  spooky-cellar: {name: Haunted Cellar, phrase: in the Haunted Cellar, anywhere: "Haunted Cellar", also: "cellar, basement"}
  haunted-bedroom: {name: Haunted Bedroom, phrase: in the Haunted Bedroom, anywhere: "Haunted Bedroom"}
  ghost-train: {name: Ghost Train, phrase: on the Ghost Train, anywhere: "Ghost Train", also: "funhouse, carnival, funfair"}
  old-well: {name: Old Well, phrase: at the Old Well, anywhere: "Old Well, wishing well", also: "well"}
  spooky-hall: {name: Haunted Hall, phrase: in the Haunted Hall, anywhere: "Haunted Hall", also: "portrait gallery"}
  spooky-stairs: {name: Haunted Staircase, phrase: on the Haunted Staircase}
  spooky-dining-room: {name: Haunted Dining Room, phrase: in the Haunted Dining Room, anywhere: "Haunted Dining Room"}
  spooky-parlour: {name: Haunted Parlour, phrase: in the Haunted Parlour, anywhere: "Haunted Parlour", also: "séance room"}
  spiders-lair: {name: Spider's Lair, phrase: in the Spider's Lair, anywhere: "Spider's Lair", also: "spider's nest, spider den, spider's den, spider cave, spider room, spider lair"}
  spooky-garden: {name: Haunted Garden, phrase: in the Haunted Garden, anywhere: "Haunted Garden"}
  spooky-gate: {name: Creaking Gate, phrase: at the Creaking Gate, also: "gate, garden gate"}
  haunted-bathroom: {name: Haunted Bathroom, phrase: in the Haunted Bathroom, anywhere: "Haunted Bathroom"}
  haunted-barn: {name: Haunted Barn, phrase: in the Haunted Barn, anywhere: "Haunted Barn"}
  ghost-town: {name: Ghost Town, phrase: in the Ghost Town, anywhere: "Ghost Town", also: "street, village, town, alley"}
objects:
  jack-o-lantern: {name: Jack-o'-Lantern, phrase: with the Jack-o'-Lantern, anywhere: "Jack-o'-Lantern, pumpkin lantern, carved pumpkin", also: "pumpkin"}
  skull: {name: Skull, phrase: with the Skull, anywhere: "Skull"}
  bone: {name: Bone, phrase: with the Bone, also: "femur, skeleton arm, skeleton leg"}
  spider: {name: Spider, phrase: with the Spider, anywhere: "tarantula", also: "black widow"}
  cobweb: {name: Cobweb, phrase: with the Cobweb, anywhere: "Cobweb, spider's web, spider web", also: "web"}
  vampire-bat: {name: Bat, phrase: with the Bat, anywhere: "vampire bat", also: "bat wing"}
  black-cat: {name: Black Cat, phrase: with the Black Cat, anywhere: "Black Cat", also: "cat"}
  fangs: {name: Fangs, phrase: with the Fangs, anywhere: "Fangs, vampire teeth, fang", also: "teeth"}
  coffin: {name: Coffin, phrase: with the Coffin, anywhere: "Coffin", also: "casket, coffin lid"}
  tombstone: {name: Tombstone, phrase: with the Tombstone, anywhere: "Tombstone, gravestone, headstone"}
  poison-apple: {name: Poisoned Apple, phrase: with the Poisoned Apple, anywhere: "Poisoned Apple, poison apple"}
  sweet-bucket: {name: Trick-or-Treat Bucket, phrase: with the Trick-or-Treat Bucket, anywhere: "Trick-or-Treat Bucket, trick-or-treat bag, pumpkin bucket", also: "candy bucket, sweet bucket, treat bag, candy bag, bucket of sweets, bucket of candy, treat bucket, candy bowl, candy basket"}
  sweets: {name: Sweets, phrase: with the Sweets, anywhere: "candy corn", also: "sweet, candy, lollipop, treats"}
  garlic: {name: Garlic, phrase: with the Garlic, anywhere: "Garlic, garlic bulb, clove of garlic, garlic clove", also: "garlic necklace, garlic string"}
  wooden-stake: {name: Wooden Stake, phrase: with the Wooden Stake, anywhere: "Wooden Stake", also: "stake"}
  scythe: {name: Scythe, phrase: with the Scythe, anywhere: "Scythe", also: "sickle"}
  chains: {name: Ball and Chain, phrase: with the Ball and Chain, anywhere: "Ball and Chain, shackles", also: "chain, manacles"}
  bandages: {name: Bandages, phrase: with the Bandages, anywhere: "mummy's bandages, mummy bandages, mummy wrap", also: "bandage, wrappings"}
  wrapped-mummy: {name: Mummy, phrase: with the Mummy}
  eyeball: {name: Eyeball, phrase: with the Eyeball, anywhere: "Eyeball, glass eye", also: "eye, eye of newt"}
  ghost: {name: Ghost, phrase: with the Ghost, also: "sheet, ghost sheet, bedsheet, ghost costume"}
  pitchfork: {name: Trident, phrase: with the Trident, anywhere: "Trident, devil's fork", also: "pitchfork"}
  candle: {name: Candle, phrase: with the Candle}
  poison: {name: Poison, phrase: with the Poison, anywhere: "poison bottle", also: "venom, poison vial, arsenic"}
  witch-hat: {name: Witch's Hat, phrase: with the Witch's Hat, anywhere: "Witch's Hat, witch hat", also: "hat, pointy hat"}
  axe: {name: Axe, phrase: with the Axe, anywhere: "Axe, ax, hatchet"}
  skeleton: {name: Skeleton, phrase: with the Skeleton, anywhere: "Skeleton"}
  monster-hand: {name: Zombie Hand, phrase: with the Zombie Hand, anywhere: "Zombie Hand, severed hand", also: "hand, skeleton hand, monster hand"}
  scary-mask: {name: Scary Mask, phrase: with the Scary Mask, also: "mask"}
  silver-bullet: {name: Silver Bullet, phrase: with the Silver Bullet, anywhere: "Silver Bullet"}
  spirit-board: {name: Spirit Board, phrase: with the Spirit Board, anywhere: "Spirit Board, ouija board, ouija"}
  blood: {name: Fake Blood, phrase: with the Fake Blood, also: "blood"}
  branched-candlestick: {name: Candlestick, phrase: with the Candlestick}
others:
  🍎: toffee apple, candy apple, caramel apple
  potion: holy water
  ✝️: cross, crucifix
  🧠: brain
  🐀: rat
