# Wie die Bilder dieser Welt heißen: docs/pictures.md erklärt jeden Schlüssel.
signs: Laserschwert, Mondstein, Weltraum, Raumschiff, Raumstation, Alien, Astronaut, Galaxie, Außerirdische
alone: "Messe, Gang, Gas, Probe, Nest"
rewrites:
  - '^(\w{4,}?)s?(?:raum|kammer|saal|zimmer|klasse|modul)$ -> \1'
rooms:
  star-bridge: {name: Brücke, phrase: auf der Brücke, anywhere: "Kommandobrücke", also: "Cockpit, Kontrollraum, Zentrale, Steuerraum, Navigation, Kommandoraum"}
  engine-room: {name: Maschinenraum, phrase: im Maschinenraum, also: "Antrieb, Triebwerk, Maschinendeck, Antriebsraum, Technikraum"}
  airlock: {name: Luftschleuse, phrase: in der Luftschleuse, anywhere: "Luftschleuse", also: "Schleuse, Luke, Druckkammer"}
  medbay: {name: Krankenstation, phrase: auf der Krankenstation, also: "Medizinstation, Lazarett, Quarantäne, Quarantänestation"}
  cargo-bay: {name: Frachtraum, phrase: im Frachtraum, anywhere: "Frachtraum", also: "Laderaum, Lagerraum, Frachtdeck, Frachtmodul, Ladebucht"}
  hangar: {name: Hangar, phrase: im Hangar, anywhere: "Shuttle-Rampe", also: "Andockstation, Startrampe, Landeplatz, Dock, Raumhafen, Landebucht"}
  space-lab: {name: Labor, phrase: im Labor, also: "Forschungsstation, Laboratorium"}
  hydroponics: {name: Gewächshaus, phrase: im Gewächshaus, anywhere: "Hydroponik", also: "Garten, Biosphäre, Biokuppel"}
  sleep-pods: {name: Quartier, phrase: im Quartier, anywhere: "Schlafkapsel", also: "Kabine, Koje, Schlafraum, Wohnmodul, Schlafmodul"}
  cryo-bay: {name: Kryokammer, phrase: in der Kryokammer, anywhere: "Kryokammer, Kälteschlafkammer", also: "Kältekammer, Stasiskammer, Kryoraum, Kryokapsel, Tiefschlafkammer"}
  mess-hall: {name: Kantine, phrase: in der Kantine, also: "Messe, Bordküche, Kombüse"}
  observation-deck: {name: Aussichtsdeck, phrase: auf dem Aussichtsdeck, also: "Observatorium, Sternwarte, Kuppel, Beobachtungsdeck, Aussichtsplattform"}
  teleporter: {name: Teleporter, phrase: im Teleporter, anywhere: "Teleporter, Transporterraum", also: "Beamraum, Teleporterraum, Teleportraum"}
  reactor: {name: Reaktor, phrase: im Reaktor, anywhere: "Reaktor", also: "Reaktorraum, Reaktorkern, Generator, Generatorraum, Warpkern, Reaktorkammer"}
  comms-room: {name: Funkraum, phrase: im Funkraum, also: "Funkstation, Kommunikationsraum, Funkzentrale, Radar, Kommunikationszentrale, Radarstation"}
  escape-pod: {name: Rettungskapsel, phrase: in der Rettungskapsel, anywhere: "Rettungskapsel, Fluchtkapsel", also: "Kapsel, Raumkapsel"}
  armoury: {name: Waffenkammer, phrase: in der Waffenkammer, also: "Arsenal, Waffenlager"}
  holodeck: {name: Hologrammraum, phrase: im Hologrammraum, anywhere: "Holodeck", also: "Simulator, Simulationsraum"}
  space-brig: {name: Arrestzelle, phrase: in der Arrestzelle, also: "Zelle, Gefängnis"}
  moon-base: {name: Mondbasis, phrase: in der Mondbasis, anywhere: "Mondbasis, Mondstation", also: "Mond, Basis, Krater"}
  alien-planet: {name: Alienplanet, phrase: auf dem Alienplaneten, anywhere: "Alienplanet", also: "Planet, Mars"}
  space-corridor: {name: Korridor, phrase: im Korridor, also: "Gang, Tunnel, Schacht"}
  space-station: {name: Raumstation, phrase: auf der Raumstation, anywhere: "Raumstation, Weltraumstation", also: "Mutterschiff, Orbit"}
  robot-workshop: {name: Roboterwerkstatt, phrase: in der Roboterwerkstatt, anywhere: "Roboterwerkstatt", also: "Roboterraum, Roboterlabor"}
  waste-bay: {name: Müllpresse, phrase: in der Müllpresse, also: "Müllraum, Recyclinganlage, Müllschlucker"}
  shield-room: {name: Schildraum, phrase: im Schildraum, also: "Schutzschild, Schildgenerator"}
  space-washroom: {name: Toilette, phrase: auf der Toilette, also: "Klo, WC"}
  alien-nest: {name: Aliennest, phrase: im Aliennest, anywhere: "Aliennest", also: "Nest, Brutkammer"}
objects:
  ray-gun: {name: Laserpistole, phrase: mit der Laserpistole, anywhere: "Laserpistole, Strahlenpistole, Laserkanone, Phaser, Strahlenkanone", also: "Laser, Blaster, Pistole, Kanone, Gewehr, Strahler, Lasergewehr, Plasmakanone, Plasmagewehr, Schrumpfstrahl, Laserstrahl"}
  space-helmet: {name: Astronautenhelm, phrase: mit dem Astronautenhelm, anywhere: "Astronautenhelm, Raumhelm, Weltraumhelm", also: "Helm"}
  oxygen-tank: {name: Sauerstoffflasche, phrase: mit der Sauerstoffflasche, anywhere: "Sauerstoffflasche, Sauerstofftank", also: "Sauerstoff, Sauerstoffmaske"}
  jetpack: {name: Raketenrucksack, phrase: mit dem Raketenrucksack, anywhere: "Raketenrucksack, Jetpack, Düsenrucksack"}
  moon-rock: {name: Mondstein, phrase: mit dem Mondstein, anywhere: "Mondstein, Mondgestein"}
  meteorite: {name: Meteorit, phrase: mit dem Meteoriten, anywhere: "Meteorit, Meteor, Asteroid", also: "Komet, Meteoritenprobe"}
  energy-crystal: {name: Energiekristall, phrase: mit dem Energiekristall, anywhere: "Energiekristall", also: "Kristall"}
  robot-arm: {name: Roboterarm, phrase: mit dem Roboterarm, anywhere: "Roboterarm, Greifarm"}
  communicator: {name: Funkgerät, phrase: mit dem Funkgerät, anywhere: "Funkgerät, Walkie-Talkie", also: "Kommunikator, Scanner, Übersetzer"}
  alien-egg: {name: Alien-Ei, phrase: mit dem Alien-Ei, anywhere: "Alien-Ei"}
  satellite: {name: Satellit, phrase: mit dem Satelliten, anywhere: "Satellit, Raumsonde", also: "Sonde, Solarmodul"}
  space-rocket: {name: Rakete, phrase: mit der Rakete, anywhere: "Rakete, Raumschiff", also: "Torpedo"}
  flying-saucer: {name: Ufo, phrase: mit dem Ufo, anywhere: "Ufo, fliegende Untertasse", also: "Untertasse"}
  power-cell: {name: Energiezelle, phrase: mit der Energiezelle, anywhere: "Energiezelle, Brennstoffzelle", also: "Batterie, Antimaterie, Akku, Brennstab"}
  spacesuit: {name: Raumanzug, phrase: mit dem Raumanzug, anywhere: "Raumanzug, Astronautenanzug"}
  moon-boot: {name: Mondstiefel, phrase: mit dem Mondstiefel, anywhere: "Mondstiefel, Moonboot", also: "Stiefel"}
  drone: {name: Drohne, phrase: mit der Drohne, anywhere: "Drohne"}
  key-card: {name: Schlüsselkarte, phrase: mit der Schlüsselkarte, anywhere: "Zugangskarte", also: "Chipkarte, Ausweis, Codekarte"}
  tentacle: {name: Tentakel, phrase: mit dem Tentakel, anywhere: "Tentakel", also: "Fangarm"}
  space-food: {name: Astronautennahrung, phrase: mit der Astronautennahrung, anywhere: "Astronautennahrung, Weltraumnahrung", also: "Ration, Tubennahrung"}
  gas-canister: {name: Giftgas, phrase: mit dem Giftgas, anywhere: "Giftgas", also: "Gas, Gasflasche"}
  stun-baton: {name: Elektroschocker, phrase: mit dem Elektroschocker, anywhere: "Elektroschocker", also: "Schockstab, Taser"}
  plasma-torch: {name: Schweißbrenner, phrase: mit dem Schweißbrenner, anywhere: "Schweißbrenner", also: "Plasmabrenner, Plasmaschneider, Laserschneider, Schweißgerät"}
  specimen-jar: {name: Alienprobe, phrase: mit der Alienprobe, also: "Virus, Probe, Mikrobe, Parasit"}
  hoverboard: {name: Hoverboard, phrase: mit dem Hoverboard, also: "Schwebebrett"}
  open-spanner: {name: Schraubenschlüssel, phrase: mit dem Schraubenschlüssel}
others:
  light-sword: Laserschwert, Lichtschwert
  📡: Antenne
  bomb: Bombe, Granate
  robot: Droide, Android
  slime: Schleim
  server-room: Bordcomputer, Computerkern
