# What this world's drawings are called: docs/pictures.md explains each key.
signs: pirate, buccaneer, bosun, boatswain, quartermaster, first mate, cabin boy, Blackbeard, Redbeard, treasure
alone: "blade, pistol, gun, bottle, powder, flag, hat, gold, lamp, patch, wheel, boat, sea, grenade, Club, shell"
rewrites:
  - '^(.+) (?:chamber|room|hall|class|classroom|corner|area)$ -> \1'
  - '^(?:pirate|ship|sea|island|kraken) ->'
rooms:
  pirate-ship: {name: Pirate Ship, phrase: on the Pirate Ship, anywhere: "Pirate Ship, galleon", also: "ship, Black Pearl, Jolly Roger, bow, prow, figurehead, bowsprit, stern, frigate, schooner"}
  main-deck: {name: Main Deck, phrase: on the Main Deck, also: "deck, forecastle, fo'c'sle, foredeck, mast, mainmast, sails"}
  captains-cabin: {name: Captain's Cabin, phrase: in the Captain's Cabin, anywhere: "Captain's Cabin", also: "captain's quarters, great cabin, cabin, captain's room, wardroom, stateroom"}
  ships-galley: {name: Galley, phrase: in the Galley, also: "mess, mess deck, mess hall, cookhouse"}
  crows-nest: {name: Crow's Nest, phrase: in the Crow's Nest, anywhere: "Crow's Nest", also: "lookout, lookout post, lookout tower, rigging, masthead, topmast, watchtower"}
  ships-hold: {name: Hold, phrase: in the Hold, anywhere: "ship's hold", also: "cargo hold, cargo bay, bilge, stores, rum store, rum cellar, below deck, lower deck, orlop deck, orlop, sail locker, rum locker"}
  gun-deck: {name: Gun Deck, phrase: on the Gun Deck, anywhere: "Gun Deck, cannon deck", also: "cannon room, gun room, armoury, armory, weapons, cannons, battery"}
  brig: {name: Brig, phrase: in the Brig, also: "prison, jail, gaol, cell, dungeon"}
  hammocks: {name: Crew's Quarters, phrase: in the Crew's Quarters, also: "crew quarters, quarters, hammock, sleeping quarters, berth, bunks, crew cabin, crew's cabin, hammock room"}
  quarterdeck: {name: Helm, phrase: at the Helm, anywhere: "quarterdeck, quarter deck, poop deck", also: "wheel, ship's wheel, wheelhouse, bridge, aft deck"}
  the-plank: {name: Plank, phrase: on the Plank, also: "gangplank, gangway, shark bay, shark waters, shark reef, sea, ocean, open sea"}
  powder-store: {name: Powder Store, phrase: in the Powder Store, anywhere: "Powder Store, powder magazine, gunpowder store, gunpowder room", also: "powder room, gunpowder hold, gunpowder, powder, magazine"}
  chart-room: {name: Chart Room, phrase: in the Chart Room, anywhere: "Chart Room, map room", also: "navigation room, navigator's cabin"}
  treasure-cave: {name: Treasure Cave, phrase: in the Treasure Cave, anywhere: "Treasure Cave, smugglers' cave, treasure room", also: "treasure vault, treasury, vault, hideout, lair, den, treasure hold, treasure chamber"}
  desert-island: {name: Desert Island, phrase: on the Desert Island, anywhere: "Desert Island, treasure island", also: "island, isle, islet, atoll, palm tree, palm grove, coconut grove"}
  pirate-beach: {name: Beach, phrase: on the Beach, anywhere: "pirate cove, smugglers' cove", also: "cove, bay, shore, sands, sandbank"}
  skull-rock: {name: Skull Rock, phrase: on Skull Rock, anywhere: "Skull Rock, skull island, skull cave", also: "skull mountain, skull cove, rock, cliff, reef"}
  lagoon: {name: Lagoon, phrase: in the Lagoon, anywhere: "Lagoon, waterfall", also: "mermaid cove, mermaid bay"}
  jungle: {name: Jungle, phrase: in the Jungle, anywhere: "Jungle, rainforest"}
  tavern: {name: Tavern, phrase: in the Tavern, anywhere: "Tavern", also: "inn, pub, alehouse, grog shop"}
  shipwreck: {name: Shipwreck, phrase: in the Shipwreck, anywhere: "Shipwreck, sunken ship", also: "wreck, shipwreck bay, shipwreck cove, Davy Jones' locker, Davy Jones's locker, ghost ship"}
  pirate-port: {name: Port, phrase: in the Port, also: "dock, harbour, harbor, quay, jetty, pier, wharf, Port Royal, Tortuga"}
  volcano: {name: Volcano, phrase: on the Volcano, anywhere: "Volcano", also: "crater, volcano island"}
  fort: {name: Fort, phrase: in the Fort, also: "fortress, garrison, stockade"}
  surgeons-cabin: {name: Sick Bay, phrase: in the Sick Bay, also: "surgeon's cabin, infirmary, surgery, doctor's cabin"}
  jungle-temple: {name: Lost Temple, phrase: in the Lost Temple, also: "temple, ruins, pyramid"}
  governors-mansion: {name: Governor's Mansion, phrase: in the Governor's Mansion, anywhere: "Governor's Mansion", also: "mansion, governor's house, palace"}
  sea-cave: {name: Sea Cave, phrase: in the Sea Cave}
objects:
  cutlass: {name: Cutlass, phrase: with the Cutlass, anywhere: "Cutlass, sabre, saber, scimitar, pirate sword", also: "sword, rapier, machete, blade"}
  hook-hand: {name: Hook, phrase: with the Hook, anywhere: "pirate hook, hook hand", also: "grappling hook, boat hook"}
  cannon: {name: Cannon, phrase: with the Cannon, anywhere: "Cannon", also: "canon, swivel gun"}
  cannonballs: {name: Cannonball, phrase: with the Cannonball, anywhere: "Cannonball, cannon ball", also: "grapeshot"}
  flintlock: {name: Flintlock, phrase: with the Flintlock, anywhere: "Flintlock, blunderbuss, musket, flintlock pistol", also: "pistol, gun, duelling pistol, pirate pistol"}
  anchor: {name: Anchor, phrase: with the Anchor, anywhere: "Anchor", also: "anchor chain"}
  treasure-map: {name: Treasure Map, phrase: with the Treasure Map, anywhere: "Treasure Map, pirate map", also: "map, chart, sea chart"}
  spyglass: {name: Spyglass, phrase: with the Spyglass, anywhere: "Spyglass, spy glass", also: "telescope"}
  ships-compass: {name: Compass, phrase: with the Compass, anywhere: "ship's compass"}
  pirate-chest: {name: Treasure Chest, phrase: with the Treasure Chest, anywhere: "Treasure Chest, pirate chest", also: "chest, treasure, booty, loot, sea chest"}
  rum-bottle: {name: Bottle of Rum, phrase: with the Bottle of Rum, anywhere: "Bottle of Rum, rum, rum bottle, grog", also: "bottle"}
  barrel: {name: Barrel, phrase: with the Barrel, anywhere: "Barrel, cask, rum barrel, barrel of rum", also: "keg, keg of rum, cask of rum"}
  powder-keg: {name: Powder Keg, phrase: with the Powder Keg, anywhere: "Powder Keg, gunpowder, gunpowder barrel, barrel of gunpowder, keg of gunpowder, gunpowder keg", also: "powder, powder barrel"}
  peg-leg: {name: Wooden Leg, phrase: with the Wooden Leg, anywhere: "Wooden Leg, peg leg"}
  jolly-roger: {name: Pirate Flag, phrase: with the Pirate Flag, anywhere: "Pirate Flag, Jolly Roger, skull and crossbones", also: "flag, black flag"}
  pirate-hat: {name: Pirate Hat, phrase: with the Pirate Hat, anywhere: "Pirate Hat, tricorn, tricorne", also: "hat, tricorn hat"}
  parrot: {name: Parrot, phrase: with the Parrot, anywhere: "Parrot, macaw", also: "parrot perch"}
  doubloons: {name: Doubloons, phrase: with the Doubloons, anywhere: "Doubloons, doubloon, pieces of eight, piece of eight, gold coin", also: "coin, gold"}
  lantern: {name: Lantern, phrase: with the Lantern, anywhere: "Lantern, storm lantern", also: "lamp, oil lamp"}
  eyepatch: {name: Eyepatch, phrase: with the Eyepatch, anywhere: "Eyepatch, eye patch", also: "patch"}
  ships-wheel: {name: Ship's Wheel, phrase: with the Ship's Wheel, anywhere: "Ship's Wheel", also: "wheel, helm, steering wheel, rudder, tiller"}
  message-bottle: {name: Message in a Bottle, phrase: with the Message in a Bottle, anywhere: "Message in a Bottle"}
  harpoon: {name: Harpoon, phrase: with the Harpoon, anywhere: "Harpoon", also: "spear"}
  rowing-boat: {name: Rowing Boat, phrase: with the Rowing Boat, anywhere: "Rowing Boat, rowboat, dinghy, longboat", also: "boat, lifeboat, jolly boat"}
  flaming-torch: {name: Flaming Torch, phrase: with the Flaming Torch, anywhere: "Flaming Torch, burning torch", also: "torch"}
  wooden-plank: {name: Plank, phrase: with the Plank, also: "board, wooden plank, gangplank"}
  coconut: {name: Coconut, phrase: with the Coconut}
  bomb: {name: Bomb, phrase: with the Bomb, also: "grenade"}
  bandana: {name: Bandana, phrase: with the Bandana, anywhere: "Bandana, bandanna", also: "headscarf"}
  club: {name: Club, phrase: with the Club, anywhere: "cudgel, belaying pin", also: "marlinspike, troll club, wooden club"}
  sextant: {name: Sextant, phrase: with the Sextant, anywhere: "Sextant", also: "astrolabe"}
  conch: {name: Conch Shell, phrase: with the Conch Shell, anywhere: "Conch Shell, conch", also: "seashell, shell"}
  swordfish: {name: Swordfish, phrase: with the Swordfish, anywhere: "Swordfish"}
  jewelled-dagger: {name: Dagger, phrase: with the Dagger}
  coiled-rope: {name: Rope, phrase: with the Rope, also: "length of rope, coil of rope, rigging, cat o' nine tails"}
others:
  chains: ball and chain, shackles, chain
  ladder: rope ladder
  rum-bottle: grog jug
  🐙: kraken, octopus, squid
  🦈: shark
  🦀: crab
  🐒: monkey
  💎: jewel, gem, ruby, pearl
  paddle: oar
  mop: swab
