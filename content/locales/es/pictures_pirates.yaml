# Los nombres de los dibujos de este mundo: docs/pictures.md explica cada clave.
signs: pirata, corsario, bucanero, grumete, contramaestre, Barbanegra, tesoro
alone: "pistola, botella, bandera, sombrero, oro, lámpara"
rewrites:
  - '^(?:sala|cámara|aula|clase|cuarto|rincón) (?:de la |de los |de las |del |de )(.+)$ -> \1'
  - ' (?:piratas?|del? (?:pirata|capitán|barco))$ ->'
rooms:
  pirate-ship: {name: Barco pirata, phrase: en el barco pirata, anywhere: "Barco pirata, galeón", also: "barco, navío, proa, popa, mascarón, nave"}
  main-deck: {name: Cubierta, phrase: en la cubierta, also: "mástil, palo mayor, castillo de proa"}
  captains-cabin: {name: Camarote del capitán, phrase: en el camarote del capitán, anywhere: "Camarote del capitán", also: "camarote, cabina"}
  ships-galley: {name: Cocina, phrase: en la cocina, also: "fogón"}
  crows-nest: {name: Cofa, phrase: en la cofa, anywhere: "Cofa, nido de cuervo, nido del cuervo", also: "puesto de vigía, torre del vigía, nido del vigía, torre de vigilancia, vigía, atalaya, jarcias"}
  ships-hold: {name: Bodega, phrase: en la bodega, also: "sentina, pañol"}
  gun-deck: {name: Cubierta de cañones, phrase: en la cubierta de cañones, anywhere: "Cubierta de cañones, sala de cañones", also: "batería, cañones, armas, armería, cubierta de artillería"}
  brig: {name: Calabozo, phrase: en el calabozo, also: "prisión, cárcel, celda, mazmorra"}
  hammocks: {name: Sollado, phrase: en el sollado, also: "hamaca, camarote de la tripulación, literas"}
  quarterdeck: {name: Timón, phrase: en el timón, anywhere: "castillo de popa", also: "puente de mando, puente, alcázar, toldilla"}
  the-plank: {name: Plancha, phrase: en la plancha, also: "tabla, tablón, pasarela, bahía de los tiburones, mar, océano"}
  powder-store: {name: Polvorín, phrase: en el polvorín, anywhere: "Polvorín, santabárbara"}
  chart-room: {name: Sala de mapas, phrase: en la sala de mapas, anywhere: "Sala de mapas", also: "cuarto de mapas, sala de navegación, cuarto de derrota"}
  treasure-cave: {name: Cueva del tesoro, phrase: en la cueva del tesoro, anywhere: "Cueva del tesoro, sala del tesoro, cuarto del tesoro, cámara del tesoro", also: "guarida, escondite"}
  desert-island: {name: Isla desierta, phrase: en la isla desierta, anywhere: "Isla desierta, isla del tesoro", also: "isla, islote, palmera, palmeral"}
  pirate-beach: {name: Playa, phrase: en la playa, also: "cala, bahía, ensenada, caleta"}
  skull-rock: {name: Roca de la calavera, phrase: en la roca de la calavera, anywhere: "Roca de la calavera, isla calavera, isla de la calavera, cueva de la calavera, roca calavera", also: "roca, arrecife, acantilado"}
  lagoon: {name: Laguna, phrase: en la laguna, anywhere: "Laguna, cascada, catarata"}
  jungle: {name: Selva, phrase: en la selva, anywhere: "Selva, jungla"}
  tavern: {name: Taberna, phrase: en la taberna, anywhere: "Taberna", also: "posada, cantina, mesón"}
  shipwreck: {name: Barco hundido, phrase: en el barco hundido, anywhere: "Barco hundido, naufragio, pecio", also: "barco fantasma"}
  pirate-port: {name: Puerto, phrase: en el puerto, also: "muelle, embarcadero"}
  volcano: {name: Volcán, phrase: en el volcán, anywhere: "Volcán", also: "cráter"}
  fort: {name: Fuerte, phrase: en el fuerte, also: "fortaleza, fortín"}
  surgeons-cabin: {name: Enfermería, phrase: en la enfermería, also: "camarote del médico"}
  jungle-temple: {name: Templo, phrase: en el templo, also: "ruinas, pirámide"}
  governors-mansion: {name: Palacio del gobernador, phrase: en el palacio del gobernador, anywhere: "Palacio del gobernador", also: "casa del gobernador, palacio, mansión"}
  sea-cave: {name: Cueva marina, phrase: en la cueva marina}
objects:
  cutlass: {name: Sable, phrase: con el sable, anywhere: "Sable, alfanje, cimitarra", also: "espada, machete, florete"}
  hook-hand: {name: Garfio, phrase: con el garfio, anywhere: "Garfio", also: "gancho"}
  cannon: {name: Cañón, phrase: con el cañón, anywhere: "Cañón"}
  cannonballs: {name: Bala de cañón, phrase: con la bala de cañón, anywhere: "Bala de cañón, bola de cañón", also: "bala"}
  flintlock: {name: Trabuco, phrase: con el trabuco, anywhere: "Trabuco, mosquete, arcabuz", also: "pistola, pistola de chispa"}
  anchor: {name: Ancla, phrase: con el ancla, anywhere: "Ancla"}
  treasure-map: {name: Mapa del tesoro, phrase: con el mapa del tesoro, anywhere: "Mapa del tesoro", also: "mapa, carta náutica"}
  spyglass: {name: Catalejo, phrase: con el catalejo, anywhere: "Catalejo", also: "telescopio"}
  ships-compass: {name: Brújula, phrase: con la brújula, anywhere: "Brújula", also: "compás"}
  pirate-chest: {name: Cofre del tesoro, phrase: con el cofre del tesoro, anywhere: "Cofre del tesoro", also: "cofre, tesoro, botín, baúl"}
  rum-bottle: {name: Botella de ron, phrase: con la botella de ron, anywhere: "Botella de ron, ron", also: "botella"}
  barrel: {name: Barril, phrase: con el barril, anywhere: "Barril, tonel, barrica, barril de ron"}
  powder-keg: {name: Barril de pólvora, phrase: con el barril de pólvora, anywhere: "Barril de pólvora, pólvora"}
  peg-leg: {name: Pata de palo, phrase: con la pata de palo, anywhere: "Pata de palo, pierna de palo, pata de madera"}
  jolly-roger: {name: Bandera pirata, phrase: con la bandera pirata, anywhere: "Bandera pirata", also: "bandera, bandera negra"}
  pirate-hat: {name: Sombrero pirata, phrase: con el sombrero pirata, anywhere: "Sombrero pirata, sombrero de pirata", also: "sombrero, tricornio"}
  parrot: {name: Loro, phrase: con el loro, anywhere: "Loro, papagayo, guacamayo", also: "cotorra, perico"}
  doubloons: {name: Doblones, phrase: con los doblones, anywhere: "Doblones, doblón, moneda de oro", also: "moneda, oro"}
  lantern: {name: Farol, phrase: con el farol, anywhere: "Farol, candil", also: "linterna, farolillo, lámpara, lámpara de aceite"}
  eyepatch: {name: Parche, phrase: con el parche, anywhere: "parche pirata, parche de pirata"}
  ships-wheel: {name: Timón, phrase: con el timón, anywhere: "Timón"}
  message-bottle: {name: Mensaje en una botella, phrase: con el mensaje en una botella, anywhere: "Mensaje en una botella, botella con mensaje"}
  harpoon: {name: Arpón, phrase: con el arpón, anywhere: "Arpón", also: "lanza"}
  rowing-boat: {name: Bote de remos, phrase: con el bote de remos, anywhere: "Bote de remos, chalupa", also: "bote, barca"}
  flaming-torch: {name: Antorcha, phrase: con la antorcha, anywhere: "Antorcha"}
  wooden-plank: {name: Tablón, phrase: con el tablón, also: "tabla, plancha"}
  coconut: {name: Coco, phrase: con el coco}
  bomb: {name: Bomba, phrase: con la bomba}
  bandana: {name: Pañuelo, phrase: con el pañuelo, anywhere: "bandana"}
  club: {name: Garrote, phrase: con el garrote, anywhere: "Garrote", also: "maza, porra"}
  sextant: {name: Sextante, phrase: con el sextante, anywhere: "Sextante", also: "astrolabio"}
  conch: {name: Caracola, phrase: con la caracola, anywhere: "Caracola", also: "concha"}
  swordfish: {name: Pez espada, phrase: con el pez espada, anywhere: "Pez espada"}
  jewelled-dagger: {name: Puñal, phrase: con el puñal}
  coiled-rope: {name: Cuerda, phrase: con la cuerda, also: "cabo, maroma"}
others:
  chains: cadena, grilletes
  🐙: kraken, pulpo
  💎: gema, joya, perla
