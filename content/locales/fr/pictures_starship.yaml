# Les noms des dessins de cet univers : docs/pictures.md explique chaque clé.
signs: laser, lunaire, espace, spatial, alien, astronaute, extraterrestre, galaxie, cosmonaute, martien
alone: "pile, station"
rewrites:
  - '^(?:salle|module|centre|baie|zone|secteur|poste|chambre|pont) (?:de la |de l''|des |du |de |d'')?(.+)$ -> \1'
  - ' (?:spatiale?|lunaire|laser|cosmique|galactique|sonique|alien|extraterrestre|de l''espace)$ ->'
rooms:
  star-bridge: {name: Passerelle, phrase: sur la passerelle, anywhere: "pont de commandement", also: "poste de pilotage, cockpit, salle de contrôle, salle des commandes, salle de commande, poste de commandement, pont, commandement, contrôle, navigation, pilotage, poste de commande"}
  engine-room: {name: Salle des machines, phrase: dans la salle des machines, also: "moteur, oxygène, machinerie, machines, propulsion"}
  airlock: {name: Sas, phrase: dans le sas, anywhere: "sas de décompression", also: "écoutille, décontamination"}
  medbay: {name: Infirmerie, phrase: à l'infirmerie, anywhere: "baie médicale", also: "hôpital, médical, médicale, quarantaine"}
  cargo-bay: {name: Soute, phrase: dans la soute, anywhere: "Soute", also: "cargaison, cale, stockage, entrepôt, cargo, chargement"}
  hangar: {name: Hangar, phrase: dans le hangar, anywhere: "quai d'amarrage", also: "navette, amarrage, arrimage, atterrissage, rampe de lancement, pas de tir, spatioport, quai, baie d'amarrage, lancement"}
  space-lab: {name: Laboratoire, phrase: dans le laboratoire, also: "labo"}
  hydroponics: {name: Serre hydroponique, phrase: dans la serre hydroponique, anywhere: "Serre hydroponique, biodôme", also: "serre, jardin, hydroponie, potager"}
  sleep-pods: {name: Cabines, phrase: dans les cabines, also: "cabine, quartiers, vie, sommeil, couchette, capsule de sommeil, dortoir, habitation"}
  cryo-bay: {name: Salle de cryogénie, phrase: dans la salle de cryogénie, anywhere: "Salle de cryogénie, chambre cryogénique, caisson cryogénique", also: "cryogénie, cryo, cryogénisation, hibernation, stase, cryogénique, cryosommeil, capsule cryogénique"}
  mess-hall: {name: Réfectoire, phrase: au réfectoire, also: "cantine, mess, cafétéria, cambuse, cantina"}
  observation-deck: {name: Observatoire, phrase: dans l'observatoire, also: "observation, pont d'observation, coupole, dôme d'observation, baie d'observation, baie vitrée"}
  teleporter: {name: Téléporteur, phrase: dans le téléporteur, anywhere: "Téléporteur, salle de téléportation", also: "téléportation"}
  reactor: {name: Réacteur, phrase: dans le réacteur, anywhere: "Réacteur", also: "générateur, cœur du réacteur, énergie"}
  comms-room: {name: Salle radio, phrase: dans la salle radio, also: "communication, transmissions, radar, antenne, radio, télécommunications"}
  escape-pod: {name: Capsule de secours, phrase: dans la capsule de secours, anywhere: "Capsule de secours, capsule de sauvetage", also: "capsule, nacelle de secours, capsule d'évacuation, navette de secours"}
  armoury: {name: Armurerie, phrase: dans l'armurerie, also: "arsenal, armes, armement"}
  holodeck: {name: Salle des hologrammes, phrase: dans la salle des hologrammes, anywhere: "holodeck", also: "hologramme, simulateur, simulation, holographique"}
  space-brig: {name: Cellule, phrase: dans la cellule, also: "prison, détention"}
  moon-base: {name: Base lunaire, phrase: sur la base lunaire, anywhere: "Base lunaire", also: "lune, base, module lunaire, cratère, colonie"}
  alien-planet: {name: Planète inconnue, phrase: sur la planète inconnue, anywhere: "Planète inconnue", also: "planète, Mars"}
  space-corridor: {name: Coursive, phrase: dans la coursive, also: "couloir, tunnel, conduit, conduit d'aération"}
  space-station: {name: Station spatiale, phrase: dans la station spatiale, anywhere: "Station spatiale, station orbitale", also: "station, vaisseau, vaisseau spatial, vaisseau mère, orbite"}
  robot-workshop: {name: Atelier des robots, phrase: dans l'atelier des robots, anywhere: "Atelier des robots, atelier de robotique", also: "robot, robotique, maintenance, réparation"}
  waste-bay: {name: Local à déchets, phrase: dans le local à déchets, also: "déchets, compacteur, recyclage, vide-ordures, broyeur"}
  shield-room: {name: Salle des boucliers, phrase: dans la salle des boucliers, also: "bouclier"}
  space-washroom: {name: Toilettes, phrase: aux toilettes, also: "sanitaires, WC"}
  alien-nest: {name: Nid d'aliens, phrase: dans le nid d'aliens, anywhere: "Nid d'aliens", also: "nid, couveuse"}
objects:
  ray-gun: {name: Pistolet laser, phrase: avec le pistolet laser, anywhere: "Pistolet laser, fusil laser, rayon laser, désintégrateur, pistolaser", also: "laser, blaster, phaseur, pistolet, fusil, canon, rayon, canon laser, pistolet à plasma, pistolet à rayons, fusil à plasma, canon à plasma, pistolet paralysant"}
  space-helmet: {name: Casque spatial, phrase: avec le casque spatial, anywhere: "Casque spatial, casque d'astronaute, casque de cosmonaute", also: "casque"}
  oxygen-tank: {name: Bouteille d'oxygène, phrase: avec la bouteille d'oxygène, anywhere: "Bouteille d'oxygène, bonbonne d'oxygène, réservoir d'oxygène", also: "oxygène, bonbonne, masque à oxygène"}
  jetpack: {name: Réacteur dorsal, phrase: avec le réacteur dorsal, anywhere: "Réacteur dorsal, jetpack", also: "propulseur"}
  moon-rock: {name: Pierre de lune, phrase: avec la pierre de lune, anywhere: "Pierre de lune, roche lunaire", also: "pierre lunaire, roche, caillou"}
  meteorite: {name: Météorite, phrase: avec la météorite, anywhere: "Météorite, astéroïde, météore", also: "comète"}
  energy-crystal: {name: Cristal d'énergie, phrase: avec le cristal d'énergie, anywhere: "Cristal d'énergie", also: "cristal"}
  robot-arm: {name: Bras robotisé, phrase: avec le bras robotisé, anywhere: "Bras robotisé, bras robotique, bras mécanique, bras de robot, bras robot", also: "bras articulé, bras bionique"}
  communicator: {name: Communicateur, phrase: avec le communicateur, anywhere: "talkie-walkie", also: "radio, scanner, traducteur, émetteur"}
  alien-egg: {name: Œuf d'alien, phrase: avec l'œuf d'alien, anywhere: "Œuf d'alien, œuf extraterrestre, œuf alien, œuf d'extraterrestre"}
  satellite: {name: Satellite, phrase: avec le satellite, anywhere: "Satellite, sonde spatiale", also: "sonde, panneau solaire"}
  space-rocket: {name: Fusée, phrase: avec la fusée, anywhere: "Fusée, vaisseau spatial", also: "missile, torpille, navette"}
  flying-saucer: {name: Soucoupe volante, phrase: avec la soucoupe volante, anywhere: "Soucoupe volante, ovni"}
  power-cell: {name: Cellule d'énergie, phrase: avec la cellule d'énergie, anywhere: "Cellule d'énergie", also: "pile, antimatière, plutonium, batterie, pile atomique, pile à combustible"}
  spacesuit: {name: Combinaison spatiale, phrase: avec la combinaison spatiale, anywhere: "Combinaison spatiale, scaphandre", also: "combinaison"}
  moon-boot: {name: Botte lunaire, phrase: avec la botte lunaire, anywhere: "Botte lunaire, botte spatiale", also: "botte"}
  drone: {name: Drone, phrase: avec le drone, anywhere: "Drone"}
  key-card: {name: Carte d'accès, phrase: avec la carte d'accès, anywhere: "carte magnétique", also: "badge, passe"}
  tentacle: {name: Tentacule, phrase: avec le tentacule, anywhere: "Tentacule"}
  space-food: {name: Ration spatiale, phrase: avec la ration spatiale, anywhere: "Ration spatiale, nourriture spatiale", also: "ration, repas lyophilisé, tube de nourriture, nourriture lyophilisée"}
  gas-canister: {name: Gaz toxique, phrase: avec le gaz toxique, anywhere: "Gaz toxique", also: "gaz, déchets toxiques"}
  stun-baton: {name: Matraque électrique, phrase: avec la matraque électrique, anywhere: "Matraque électrique", also: "taser, matraque"}
  plasma-torch: {name: Chalumeau, phrase: avec le chalumeau, anywhere: "Chalumeau", also: "découpeur laser, découpeur plasma"}
  specimen-jar: {name: Spécimen, phrase: avec le spécimen, also: "virus, échantillon, microbe, parasite"}
  hoverboard: {name: Hoverboard, phrase: avec l'hoverboard, also: "skate volant"}
  open-spanner: {name: Clé anglaise, phrase: avec la clé anglaise, also: "clé à molette"}
others:
  light-sword: épée laser
  📡: antenne, parabole
  bomb: bombe, grenade
  robot: robot tueur, droïde, androïde
  slime: bave, gelée
  🪛: tournevis
  server-room: ordinateur central, ordinateur de bord, ordinateur
