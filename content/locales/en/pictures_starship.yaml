# What this world's drawings are called: docs/pictures.md explains each key.
signs: laser, plasma, lunar, space, alien, astronaut, galaxy, starship, spaceship, android, orbit, Martian
alone: "tank, egg, suit, space, dome, pod, station"
rewrites:
  - '^(.+) (?:bay|deck|room|module|chamber|centre|center|station|sector|hub|ward|unit|area|zone)$ -> \1'
  - '^(?:space|moon|alien|laser|plasma|cosmic|lunar|galactic|sonic|gravity|anti-gravity|zero-g|ion|photon|quantum|radioactive) ->'
rooms:
  star-bridge: {name: Bridge, phrase: on the Bridge, anywhere: "command bridge, command deck", also: "cockpit, flight deck, control room, command, control, mission control, navigation, helm, main deck, command module, ops, admin, operations"}
  engine-room: {name: Engine Room, phrase: in the Engine Room, also: "engineering, engine, machine room, life support, thrusters, fuel, fuel store, boiler room, hyperdrive, warp drive, electrical, oxygen, O2"}
  airlock: {name: Airlock, phrase: in the Airlock, anywhere: "Airlock, air lock", also: "decompression, hatch, decontamination, spacewalk, gravity, zero-g, zero gravity, outer space, space"}
  medbay: {name: Medbay, phrase: in the Medbay, anywhere: "Medbay, med bay, medical bay", also: "sickbay, sick bay, medical, infirmary, hospital, med, med lab, clinic, quarantine"}
  cargo-bay: {name: Cargo Bay, phrase: in the Cargo Bay, anywhere: "Cargo Bay", also: "cargo, store, cargo hold, hold, storage, loading bay, stores, supply"}
  hangar: {name: Hangar, phrase: in the Hangar, anywhere: "shuttle bay, docking bay", also: "dock, docking, shuttle, launch, launch pad, landing pad, landing bay, spaceport, docking port, docking station"}
  space-lab: {name: Laboratory, phrase: in the Laboratory, anywhere: "alien lab, space lab", also: "lab, science, research, specimen lab"}
  hydroponics: {name: Hydroponics Bay, phrase: in the Hydroponics Bay, anywhere: "Hydroponics Bay, hydroponics, biodome, space garden", also: "garden, greenhouse, farm, arboretum, botany, biosphere, dome"}
  sleep-pods: {name: Crew Quarters, phrase: in the Crew Quarters, anywhere: "sleep pod, sleeping pod", also: "quarters, cabin, bunks, sleep, sleeping, living, barracks, crew, habitat, habitation"}
  cryo-bay: {name: Cryo Bay, phrase: in the Cryo Bay, anywhere: "Cryo Bay, cryo chamber, cryo pod, cryogenics, stasis chamber", also: "cryo, stasis, cryosleep, hibernation, cryogenic, stasis pod, cryo lab, cryogenics lab, hypersleep"}
  mess-hall: {name: Mess Hall, phrase: in the Mess Hall, also: "mess, galley, cantina, canteen, cafeteria, dining"}
  observation-deck: {name: Observation Deck, phrase: on the Observation Deck, also: "observatory, observation, star, viewing, cupola, observation lounge, viewing gallery, observation dome, stargazing"}
  teleporter: {name: Teleporter, phrase: in the Teleporter, anywhere: "Teleporter, transporter room, teleport", also: "transporter, teleportation, teleport pad, teleporter pad, portal"}
  reactor: {name: Reactor, phrase: in the Reactor, anywhere: "Reactor, reactor core, warp core", also: "core, power core, energy core, power, generator, power plant, power station"}
  comms-room: {name: Comms Room, phrase: in the Comms Room, also: "comms, communications, communication, radio, radar, antenna, satellite dish, comms array, comms tower"}
  escape-pod: {name: Escape Pod, phrase: in the Escape Pod, anywhere: "Escape Pod", also: "escape capsule, capsule, lifeboat, pod, escape shuttle"}
  armoury: {name: Armoury, phrase: in the Armoury, also: "armory, weapons, arsenal, weapons locker, security"}
  holodeck: {name: Hologram Room, phrase: in the Hologram Room, anywhere: "holodeck", also: "hologram, simulator, simulation, holo, VR, rec room, recreation, holosuite"}
  space-brig: {name: Brig, phrase: in the Brig, also: "prison, cell, jail, detention, containment, holding cell, alien zoo"}
  moon-base: {name: Moon Base, phrase: at the Moon Base, anywhere: "Moon Base, lunar base", also: "moon, base, crater, colony, moon surface, lunar surface"}
  alien-planet: {name: Alien Planet, phrase: on the Alien Planet, anywhere: "Alien Planet", also: "planet, asteroid field, asteroid belt, asteroid, Mars, planet surface, Planet X"}
  space-corridor: {name: Corridor, phrase: in the Corridor, also: "tunnel, air vent, vent, air duct, maintenance shaft, walkway, ventilation shaft, turbolift"}
  space-station: {name: Space Station, phrase: on the Space Station, anywhere: "Space Station", also: "station, mothership, solar array, solar panels, orbit"}
  robot-workshop: {name: Robot Workshop, phrase: in the Robot Workshop, anywhere: "Robot Workshop, robotics lab, robot lab", also: "robot, robotics, droid, repair, maintenance, robot factory, repair shop"}
  waste-bay: {name: Waste Bay, phrase: in the Waste Bay, also: "trash compactor, garbage, trash, waste, recycling, waste disposal, garbage chute, garbage disposal"}
  shield-room: {name: Shield Room, phrase: in the Shield Room, also: "shield, shield generator, force field"}
  space-washroom: {name: Washroom, phrase: in the Washroom, also: "toilet, bathroom, loo, restroom"}
  alien-nest: {name: Alien Nest, phrase: in the Alien Nest, anywhere: "Alien Nest", also: "nest, hive, hatchery, alien lair"}
objects:
  ray-gun: {name: Ray Gun, phrase: with the Ray Gun, anywhere: "Ray Gun, laser gun, laser pistol, phaser, laser blaster, plasma rifle, freeze ray, shrink ray", also: "blaster, laser, gun, pistol, rifle, cannon, beam, ray, stun gun, plasma gun, laser rifle, laser cannon, plasma cannon, plasma pistol, disintegrator, zapper, gravity gun, disruptor, tractor beam, laser beam"}
  space-helmet: {name: Space Helmet, phrase: with the Space Helmet, anywhere: "Space Helmet, astronaut helmet", also: "helmet"}
  oxygen-tank: {name: Oxygen Tank, phrase: with the Oxygen Tank, anywhere: "Oxygen Tank, oxygen cylinder, oxygen bottle, air tank, oxygen canister", also: "oxygen, tank, canister, O2 tank, oxygen mask, oxygen hose"}
  jetpack: {name: Jetpack, phrase: with the Jetpack, anywhere: "Jetpack, jet pack, rocket pack"}
  moon-rock: {name: Moon Rock, phrase: with the Moon Rock, anywhere: "Moon Rock, space rock", also: "rock, moon stone, Mars rock"}
  meteorite: {name: Meteorite, phrase: with the Meteorite, anywhere: "Meteorite, meteor, asteroid", also: "comet"}
  energy-crystal: {name: Energy Crystal, phrase: with the Energy Crystal, anywhere: "Energy Crystal, power crystal", also: "crystal"}
  robot-arm: {name: Robot Arm, phrase: with the Robot Arm, anywhere: "Robot Arm, robotic arm, mechanical arm", also: "robot claw, bionic arm, robot hand"}
  communicator: {name: Communicator, phrase: with the Communicator, anywhere: "walkie-talkie", also: "radio, scanner, tricorder, translator, transmitter, comlink"}
  alien-egg: {name: Alien Egg, phrase: with the Alien Egg, anywhere: "Alien Egg", also: "egg, space egg"}
  satellite: {name: Satellite, phrase: with the Satellite, anywhere: "Satellite, space probe", also: "probe, solar panel"}
  space-rocket: {name: Rocket, phrase: with the Rocket, anywhere: "space rocket, spaceship", also: "missile, torpedo, shuttle"}
  flying-saucer: {name: Flying Saucer, phrase: with the Flying Saucer, anywhere: "Flying Saucer, UFO"}
  power-cell: {name: Power Cell, phrase: with the Power Cell, anywhere: "Power Cell, fuel cell, energy cell", also: "battery, antimatter, dark matter, plutonium, uranium, fuel, fuel rod, plasma cell, power core, energy core, battery pack, fuel canister"}
  spacesuit: {name: Spacesuit, phrase: with the Spacesuit, anywhere: "Spacesuit, space suit, astronaut suit", also: "suit"}
  moon-boot: {name: Moon Boot, phrase: with the Moon Boot, anywhere: "Moon Boot, space boot, gravity boot", also: "boot, anti-gravity boot"}
  drone: {name: Drone, phrase: with the Drone, anywhere: "Drone"}
  key-card: {name: Key Card, phrase: with the Key Card, anywhere: "access card", also: "ID card, pass, security pass, key, badge, ID badge"}
  tentacle: {name: Tentacle, phrase: with the Tentacle, anywhere: "Tentacle"}
  space-food: {name: Space Food, phrase: with the Space Food, anywhere: "Space Food, astronaut food", also: "food tube, ration, ration pack, food pouch, freeze-dried food"}
  gas-canister: {name: Poison Gas, phrase: with the Poison Gas, anywhere: "Poison Gas, toxic gas", also: "gas, gas canister, sleeping gas, toxic waste"}
  stun-baton: {name: Stun Baton, phrase: with the Stun Baton, anywhere: "Stun Baton", also: "taser, shock stick, baton, electric prod"}
  plasma-torch: {name: Blowtorch, phrase: with the Blowtorch, anywhere: "Blowtorch", also: "plasma torch, plasma cutter, laser cutter, welder, welding torch"}
  specimen-jar: {name: Alien Specimen, phrase: with the Alien Specimen, also: "specimen, virus, sample, microbe, germ, parasite, specimen jar, spores"}
  hoverboard: {name: Hoverboard, phrase: with the Hoverboard}
  open-spanner: {name: Spanner, phrase: with the Spanner, also: "wrench"}
others:
  light-sword: laser sword, plasma sword, energy sword, light sabre, plasma blade
  slime: goo, ooze
  📡: antenna, radar dish, satellite dish
  robot: droid, android, robot dog
  remote-control: remote
  bomb: bomb, grenade, detonator
  🪛: screwdriver
  🔭: telescope
  🕳️: black hole
  server-room: computer core, mainframe, computer, data core, AI core
  fitness-room: gym, zero-g gym, zero gravity gym, training
