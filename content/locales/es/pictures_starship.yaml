# Los nombres de los dibujos de este mundo: docs/pictures.md explica cada clave.
signs: láser, lunar, alienígena, espacio, espacial, alien, astronauta, extraterrestre, galaxia, marciano
alone: "pila, traje, tarjeta, estación"
rewrites:
  - '^(?:sala|módulo|centro|bahía|zona|sector|cámara|cubierta|cuarto) (?:de la |de los |de las |del |de )?(.+)$ -> \1'
  - ' (?:espacial|lunar|láser|cósmic[oa]|galáctic[oa]|sónic[oa]|alienígena|extraterrestre)$ ->'
rooms:
  star-bridge: {name: Puente de mando, phrase: en el puente de mando, also: "puente, cabina de mando, sala de control, sala de mando, mando, control, cabina, navegación, cabina de pilotaje"}
  engine-room: {name: Sala de máquinas, phrase: en la sala de máquinas, also: "motor, oxígeno, soporte vital, ingeniería, máquinas, cuarto de máquinas"}
  airlock: {name: Esclusa, phrase: en la esclusa, anywhere: "esclusa de aire", also: "escotilla, descompresión, descontaminación"}
  medbay: {name: Enfermería, phrase: en la enfermería, anywhere: "bahía médica", also: "hospital, médica, médico, cuarentena"}
  cargo-bay: {name: Bodega de carga, phrase: en la bodega de carga, anywhere: "Bodega de carga, bahía de carga", also: "bodega, carga, almacén"}
  hangar: {name: Hangar, phrase: en el hangar, also: "muelle, plataforma de lanzamiento, lanzadera, acoplamiento, puerto espacial, atraque"}
  space-lab: {name: Laboratorio, phrase: en el laboratorio}
  hydroponics: {name: Huerto hidropónico, phrase: en el huerto hidropónico, anywhere: "Huerto hidropónico, jardín hidropónico", also: "invernadero, jardín, huerto, hidroponía"}
  sleep-pods: {name: Camarotes, phrase: en los camarotes, also: "camarote, literas, cápsula de sueño, dormitorio, cabinas, cabina de la tripulación, cabina del capitán"}
  cryo-bay: {name: Cámara criogénica, phrase: en la cámara criogénica, anywhere: "Cámara criogénica, sala de criogenia", also: "criogenia, criogénica, hibernación, criogenización, criosueño, cápsula criogénica"}
  mess-hall: {name: Comedor, phrase: en el comedor, also: "cantina, cafetería"}
  observation-deck: {name: Observatorio, phrase: en el observatorio, also: "observación, mirador, cúpula"}
  teleporter: {name: Teletransportador, phrase: en el teletransportador, anywhere: "Teletransportador, sala de teletransporte", also: "teletransporte, transportador, teletransportación"}
  reactor: {name: Reactor, phrase: en el reactor, anywhere: "Reactor", also: "generador, núcleo, energía"}
  comms-room: {name: Sala de comunicaciones, phrase: en la sala de comunicaciones, also: "comunicaciones, radio, radar, antena"}
  escape-pod: {name: Cápsula de escape, phrase: en la cápsula de escape, anywhere: "Cápsula de escape", also: "cápsula, cápsula de emergencia"}
  armoury: {name: Armería, phrase: en la armería, also: "arsenal, armas"}
  holodeck: {name: Sala de hologramas, phrase: en la sala de hologramas, anywhere: "holocubierta", also: "holograma, simulador, holográfica, simulación"}
  space-brig: {name: Calabozo, phrase: en el calabozo, also: "celda, prisión, cárcel"}
  moon-base: {name: Base lunar, phrase: en la base lunar, anywhere: "Base lunar", also: "luna, base, cráter, colonia"}
  alien-planet: {name: Planeta alienígena, phrase: en el planeta alienígena, anywhere: "Planeta alienígena", also: "planeta, Marte"}
  space-corridor: {name: Pasillo, phrase: en el pasillo, also: "corredor, túnel, conducto"}
  space-station: {name: Estación espacial, phrase: en la estación espacial, anywhere: "Estación espacial", also: "estación, nave, nave espacial, nave nodriza, órbita"}
  robot-workshop: {name: Taller de robots, phrase: en el taller de robots, anywhere: "Taller de robots", also: "robot, robótica, mantenimiento"}
  waste-bay: {name: Compactador de basura, phrase: en el compactador de basura, also: "basura, reciclaje, residuos"}
  shield-room: {name: Sala de escudos, phrase: en la sala de escudos, also: "escudo"}
  space-washroom: {name: Baño, phrase: en el baño, also: "aseo, retrete"}
  alien-nest: {name: Nido alienígena, phrase: en el nido alienígena, anywhere: "Nido alienígena", also: "nido"}
objects:
  ray-gun: {name: Pistola láser, phrase: con la pistola láser, anywhere: "Pistola láser, pistola de rayos, rayo láser, desintegrador", also: "láser, bláster, pistola, rifle, cañón, rayo, rifle láser, cañón láser, pistola de plasma, rifle de plasma, cañón de plasma"}
  space-helmet: {name: Casco espacial, phrase: con el casco espacial, anywhere: "Casco espacial, casco de astronauta", also: "casco, escafandra"}
  oxygen-tank: {name: Tanque de oxígeno, phrase: con el tanque de oxígeno, anywhere: "Tanque de oxígeno, bombona de oxígeno, botella de oxígeno", also: "oxígeno"}
  jetpack: {name: Mochila propulsora, phrase: con la mochila propulsora, anywhere: "Mochila propulsora, jetpack, mochila cohete", also: "propulsor"}
  moon-rock: {name: Roca lunar, phrase: con la roca lunar, anywhere: "Roca lunar, piedra lunar", also: "roca"}
  meteorite: {name: Meteorito, phrase: con el meteorito, anywhere: "Meteorito, asteroide", also: "cometa, meteoro"}
  energy-crystal: {name: Cristal de energía, phrase: con el cristal de energía, anywhere: "Cristal de energía", also: "cristal"}
  robot-arm: {name: Brazo robótico, phrase: con el brazo robótico, anywhere: "Brazo robótico, brazo mecánico, brazo de robot, brazo robot"}
  communicator: {name: Comunicador, phrase: con el comunicador, anywhere: "walkie-talkie", also: "radio, escáner, traductor, transmisor, intercomunicador"}
  alien-egg: {name: Huevo alienígena, phrase: con el huevo alienígena, anywhere: "Huevo alienígena, huevo extraterrestre, huevo de alien"}
  satellite: {name: Satélite, phrase: con el satélite, anywhere: "Satélite, sonda espacial", also: "sonda, panel solar"}
  space-rocket: {name: Cohete, phrase: con el cohete, anywhere: "Cohete, nave espacial", also: "misil, torpedo"}
  flying-saucer: {name: Platillo volante, phrase: con el platillo volante, anywhere: "Platillo volante, ovni, platillo volador"}
  power-cell: {name: Célula de energía, phrase: con la célula de energía, anywhere: "Célula de energía", also: "batería, antimateria, plutonio, pila, celda de energía"}
  spacesuit: {name: Traje espacial, phrase: con el traje espacial, anywhere: "Traje espacial, traje de astronauta", also: "traje"}
  moon-boot: {name: Bota lunar, phrase: con la bota lunar, anywhere: "Bota lunar, bota espacial", also: "bota"}
  drone: {name: Dron, phrase: con el dron, anywhere: "Dron"}
  key-card: {name: Tarjeta de acceso, phrase: con la tarjeta de acceso, also: "tarjeta, tarjeta llave"}
  tentacle: {name: Tentáculo, phrase: con el tentáculo, anywhere: "Tentáculo"}
  space-food: {name: Comida espacial, phrase: con la comida espacial, anywhere: "Comida espacial, comida de astronauta", also: "ración, comida liofilizada"}
  gas-canister: {name: Gas tóxico, phrase: con el gas tóxico, anywhere: "Gas tóxico, gas venenoso", also: "gas"}
  stun-baton: {name: Porra eléctrica, phrase: con la porra eléctrica, anywhere: "Porra eléctrica", also: "táser, porra"}
  plasma-torch: {name: Soplete, phrase: con el soplete, anywhere: "Soplete", also: "cortador láser, cortador de plasma"}
  specimen-jar: {name: Espécimen, phrase: con el espécimen, also: "virus, muestra, microbio, parásito"}
  hoverboard: {name: Aeropatín, phrase: con el aeropatín, also: "monopatín volador"}
  open-spanner: {name: Llave inglesa, phrase: con la llave inglesa}
others:
  light-sword: sable láser, espada láser, sable de luz, espada de luz
  📡: antena
  bomb: bomba, granada
  robot: droide, androide
  slime: baba, moco
  🪛: destornillador
  server-room: ordenador central, computadora central
