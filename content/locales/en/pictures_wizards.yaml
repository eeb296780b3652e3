# What this world's drawings are called: docs/pictures.md explains each key.
signs: wizard, magic, sorcerer, spell, dragon, Merlin, elf, goblin
alone: "pot, hat, spell, egg, cup, hall, school, shop, ring"
rewrites:
  - '^(.+) (?:chamber|room|hall|class|classroom|corner|area)$ -> \1'
  - '^(?:magical|wizard|wizarding|dragon|phoenix|unicorn|troll|goblin|fairy|castle) ->'
rooms:
  great-hall: {name: Great Hall, phrase: in the Great Hall, also: "hall, banquet hall, dining hall, feast hall, feasting hall"}
  potions-room: {name: Potions Room, phrase: in the Potions Room, anywhere: "Potions Room, potions classroom, potions lab, potion room, alchemy lab, potion lab", also: "potions, potion, potions class, potions dungeon, alchemy, workshop, apothecary, potions cupboard, potions cellar, potion class, potion classroom"}
  magic-library: {name: Library, phrase: in the Library, also: "restricted section, forbidden section, scriptorium"}
  astronomy-tower: {name: Astronomy Tower, phrase: in the Astronomy Tower, anywhere: "Astronomy Tower", also: "observatory, astronomy, star tower, battlements, ramparts"}
  dungeon: {name: Dungeon, phrase: in the Dungeon, anywhere: "Dungeon, torture chamber", also: "prison, cell, jail, oubliette"}
  owlery: {name: Owlery, phrase: in the Owlery, anywhere: "Owlery, owl tower", also: "aviary, owl, owl loft, owl post, owl house"}
  enchanted-forest: {name: Enchanted Forest, phrase: in the Enchanted Forest, anywhere: "Enchanted Forest, forbidden forest, magic forest", also: "forest, wood, glade, glen, grove, fairy ring"}
  magic-greenhouse: {name: Greenhouse, phrase: in the Greenhouse, anywhere: "herbology", also: "herb garden, herbology greenhouse, herbology classroom"}
  tower-dormitory: {name: Dormitory, phrase: in the Dormitory, also: "dorm, bedchamber"}
  common-room: {name: Common Room, phrase: in the Common Room}
  wizards-study: {name: Head's Study, phrase: in the Head's Study, anywhere: "wizard's study", also: "study, office"}
  broom-pitch: {name: Flying Field, phrase: on the Flying Field, anywhere: "broomstick pitch, Quidditch pitch", also: "pitch, flying pitch, Quidditch field, arena, stadium, broom field, training ground, flying lesson, broomstick field, flying grounds"}
  spell-classroom: {name: Spells Classroom, phrase: in the Spells Classroom, anywhere: "Spells Classroom, charms classroom, spell room", also: "classroom, charms, spells, spell, transfiguration, duelling hall, duelling room, duelling club, duelling, dueling, duel, defence against the dark arts, defense against the dark arts"}
  divination-room: {name: Divination Room, phrase: in the Divination Room, anywhere: "Divination Room, divination tower, divination classroom, fortune teller's tent", also: "divination, crystal room, fortune teller"}
  dragons-lair: {name: Dragon's Lair, phrase: in the Dragon's Lair, anywhere: "Dragon's Lair, dragon's cave, dragon cave, dragon's den, dragon lair", also: "dragon, dragon pen, dragon stable, dragon keep, lair, dragon pit, dragon's nest"}
  castle-stairs: {name: Staircase, phrase: on the Staircase, also: "stairs"}
  secret-passage: {name: Secret Passage, phrase: in the Secret Passage, anywhere: "Secret Passage, secret passageway, secret room, secret chamber, hidden passage", also: "chamber of secrets, tunnel, hidden room, hidden chamber, room of requirement"}
  magic-castle: {name: Castle, phrase: in the Castle, anywhere: "school of magic, magic school", also: "school, academy"}
  wizards-tower: {name: Wizard's Tower, phrase: in the Wizard's Tower, anywhere: "Wizard's Tower, wizard tower", also: "tower, turret"}
  misty-lake: {name: Lake, phrase: by the Lake, also: "loch, moat, boathouse"}
  keepers-hut: {name: Gamekeeper's Hut, phrase: in the Gamekeeper's Hut, also: "hut, cottage, cabin"}
  castle-kitchen: {name: Kitchens, phrase: in the Kitchens, also: "kitchen"}
  hospital-wing: {name: Hospital Wing, phrase: in the Hospital Wing, also: "infirmary, hospital, sickbay, sick bay"}
  magic-shop: {name: Magic Shop, phrase: in the Magic Shop, anywhere: "Magic Shop, wand shop", also: "shop, wand, potion shop, Diagon Alley"}
  cloister: {name: Cloister, phrase: in the Cloister, anywhere: "Cloister", also: "courtyard, quad, fountain"}
  throne-room: {name: Throne Room, phrase: in the Throne Room, anywhere: "Throne Room"}
  hall-of-mirrors: {name: Hall of Mirrors, phrase: in the Hall of Mirrors, anywhere: "Hall of Mirrors", also: "mirror room, mirror hall, room of mirrors"}
  unicorn-stable: {name: Unicorn Stable, phrase: in the Unicorn Stable, anywhere: "Unicorn Stable", also: "stable, unicorn paddock, unicorn, creature, paddock, menagerie"}
  crystal-cave: {name: Crystal Cave, phrase: in the Crystal Cave, anywhere: "Crystal Cave", also: "crystal cavern, crystal mine"}
  trophy-room: {name: Trophy Room, phrase: in the Trophy Room, also: "trophy hall"}
  portrait-gallery: {name: Portrait Gallery, phrase: in the Portrait Gallery, also: "gallery, portrait, portrait hall, hall of portraits, corridor, hallway"}
  castle-gate: {name: Castle Gate, phrase: at the Castle Gate, anywhere: "drawbridge", also: "gate, gatehouse, entrance, bridge"}
objects:
  wand: {name: Magic Wand, phrase: with the Magic Wand, anywhere: "Magic Wand, wand"}
  cauldron: {name: Cauldron, phrase: with the Cauldron, anywhere: "Cauldron", also: "pot, witch's brew"}
  flying-broom: {name: Broomstick, phrase: with the Broomstick, anywhere: "Broomstick, flying broom, witch's broom, magic broom", also: "broom"}
  spell-book: {name: Spell Book, phrase: with the Spell Book, anywhere: "Spell Book, grimoire, book of spells", also: "book, tome, diary"}
  potion: {name: Potion, phrase: with the Potion, anywhere: "Potion, elixir, potion bottle", also: "draught, vial, phial, flask, brew, antidote, serum"}
  crystal-ball: {name: Crystal Ball, phrase: with the Crystal Ball, anywhere: "Crystal Ball", also: "orb"}
  wizard-hat: {name: Wizard's Hat, phrase: with the Wizard's Hat, anywhere: "Wizard's Hat, wizard hat", also: "hat, sorting hat, pointy hat"}
  cloak: {name: Cloak, phrase: with the Cloak, anywhere: "Cloak, invisibility cloak", also: "cape, robe"}
  quill: {name: Quill, phrase: with the Quill, anywhere: "Quill, quill pen, inkwell", also: "feather, ink, ink pot"}
  scroll: {name: Scroll, phrase: with the Scroll, anywhere: "Scroll, parchment", also: "spell"}
  magic-staff: {name: Wizard's Staff, phrase: with the Wizard's Staff, anywhere: "Wizard's Staff, magic staff", also: "staff, sceptre, scepter"}
  dragon-egg: {name: Dragon's Egg, phrase: with the Dragon's Egg, anywhere: "Dragon's Egg, dragon egg", also: "egg, baby dragon"}
  amulet: {name: Amulet, phrase: with the Amulet, anywhere: "Amulet, talisman", also: "pendant, locket, medallion, necklace"}
  hourglass: {name: Hourglass, phrase: with the Hourglass, anywhere: "Hourglass, sand timer", also: "time turner"}
  owl: {name: Owl, phrase: with the Owl, anywhere: "Owl"}
  goblet: {name: Goblet, phrase: with the Goblet, anywhere: "Goblet, chalice", also: "cup"}
  magic-mirror: {name: Magic Mirror, phrase: with the Magic Mirror, anywhere: "Magic Mirror, hand mirror", also: "mirror"}
  sword: {name: Sword, phrase: with the Sword, anywhere: "Sword, Excalibur"}
  old-key: {name: Golden Key, phrase: with the Golden Key, anywhere: "skeleton key", also: "key"}
  mandrake: {name: Mandrake, phrase: with the Mandrake, anywhere: "Mandrake, mandrake root"}
  toad: {name: Toad, phrase: with the Toad, anywhere: "Toad", also: "frog"}
  toadstool: {name: Toadstool, phrase: with the Toadstool, anywhere: "Toadstool", also: "mushroom"}
  unicorn-horn: {name: Unicorn Horn, phrase: with the Unicorn Horn, anywhere: "Unicorn Horn, unicorn's horn"}
  dragon-tooth: {name: Dragon's Tooth, phrase: with the Dragon's Tooth, anywhere: "Dragon's Tooth, dragon tooth, shark tooth, shark's tooth", also: "fang, claw, tooth"}
  rune-stone: {name: Rune Stone, phrase: with the Rune Stone, anywhere: "Rune Stone, rune"}
  magic-lamp: {name: Magic Lamp, phrase: with the Magic Lamp, anywhere: "Magic Lamp, genie's lamp, genie lamp"}
  magic-carpet: {name: Flying Carpet, phrase: with the Flying Carpet, anywhere: "Flying Carpet", also: "magic carpet, carpet"}
  magic-ring: {name: Magic Ring, phrase: with the Magic Ring, also: "ring"}
  fairy-dust: {name: Fairy Dust, phrase: with the Fairy Dust, anywhere: "Fairy Dust, pixie dust, magic dust", also: "stardust, magic powder, floo powder, sleeping powder"}
  gargoyle: {name: Gargoyle, phrase: with the Gargoyle, anywhere: "Gargoyle"}
others:
  ♟️: chess, chess piece, chess set
  energy-crystal: crystal
  🐉: dragon, dragon scale
  💎: philosopher's stone, sorcerer's stone, gem
  broom-cupboard: broom shed, broomstick shed
