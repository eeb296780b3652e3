# Cómo encuentra su dibujo el nombre de una carta: docs/pictures.md explica cada clave. Las palabras van entre comas.
# Los nombres son los de España; los de América están entre los sinónimos.
monogram: monograma
grammar:
  head: first
  compounds: false
  articles: el, la, los, las, un, una, unos, unas, mi, mis, tu, tus, su, sus, nuestro, nuestra, nuestros, nuestras, este, esta, ese, esa, por, para
  plurals: s ->, es ->, ces -> z
  links: del, de la, de los, de las, de mi, de mis, de nuestro, de nuestra, con, sin, en, bajo, junto, tras, que
  rewrites:
    - '^(?:(?:viej|pequeñ|nuev|antigu|famos|fals|últim|segund|pur|misterios|únic)[oa]s? |(?:gran|enormes?|buena?|mala?|primera?|simple|mini|dos|tres) )+ ->'
    - '^(?:dormitorio|habitaci[oó]n|cuarto|rec[aá]mara|pieza) de (?:pap[aá]|mam[aá]|(?:los|mis) (?:pap[aá]s|padres|abuelos))\b.* -> dormitorio principal'
    - '^(taza|plato|vaso|copa|botella|bolsa|cesta|bandeja|caja)s? (?:del |de (?:(?-i:[A-ZÁÉÍÓÚÑ])|pap[aá]\b|mam[aá]|l[ao]s? |mis? )).* -> \1'
    - '^(?:par|caja|paquete|bolsa|pila|mont[oó]n|trozo|pedazo|porci[oó]n|loncha|rebanada|cuenco|bol|plato|bote|tarro|tubo|rollo|vaso|copa|taza|botella|frasco|saco|cesta|jarra|lata|bandeja|racimo|barra|pastilla)(?:e?s)? de\s ->'
    - ' de (?:(?-i:[A-ZÁÉÍÓÚÑ])|pap[aá]\b|mam[aá]\b|papi|mami|abuel|yay[ao]|t[ií][ao]\b|tit[ao]\b|do[nñ]a?\b|arriba|abajo|atr[aá]s).* ->'
    - ' de (?:madera|pl[aá]stico|metal|hierro|acero|oro|plata|bronce|cristal|porcelana|cuero|lana|juguete|colores|rayas|lunares)$ ->'
    - '^(?:rinc[oó]n|zona|[aá]rea|espacio|departamento|sala) (?:de la |de los |de las |del |de )(?=[\w-]+$) ->'
    - '^sala (?:\d|[a-e]$).* ->'
    - ' (?:[a-e]|(?:n\.?[º°] ?)?\d\S*)$ ->'
  pet: '(?:^(?:el|la|mi|nuestr[oa]) |\s(?-i:el|la|mi|nuestr[oa]) )(.+)$|\((.+)\)$'
  adjectives: >-
    rojo, roja, naranja, amarillo, amarilla, verde, azul, violeta, rosa, marrón, negro, negra, blanco, blanca, gris,
    viejo, vieja, nuevo, nueva, antiguo, antigua, grande, pequeño, pequeña, chico, chica, enorme, gigante, largo, larga,
    corto, corta, roto, rota, sucio, sucia, frío, fría, caliente, vacío, vacía, lleno, llena, duro, dura, blando, blanda,
    seco, seca, maduro, madura, fresco, fresca, crudo, cruda, picante, casero, casera, mágico, mágica, secreto, secreta,
    eléctrico, eléctrica, inalámbrico, inalámbrica, digital, plegable, hinchable, inflable, portátil, falso, falsa,
    favorito, favorita, maldito, maldita, mortal, brillante, peludo, peluda, escolar, municipal, principal, central,
    cubierto, cubierta, interior, exterior, trasero, trasera, norte, sur, oscuro, oscura, muy, y
  adjective_endings: ado, ada, ido, ida, oso, osa
  alone: >-
    mesa, silla, pistola, lámpara, planta, cesta, robot, móvil, mando, pinza, cepillo, plancha, goma, cubo, pala, red,
    metro, media, sello, cono, aro, globo, pelota, balón, casco, correa, cuerda, regla, estuche, rodillo, escalera,
    diario, manual, cable, carrito, pincho, taza, cuarto, habitación, pieza, sala, salón, clase, estudio, taller,
    parque, barra, patio, entrada, servicio, dirección, galería, tienda, cancha, sierra, torre, depósito, armario,
    pabellón, casa, llave, caja, bolsa, carta, papel, vaso, copa, botella, plato, piedra, pila, café, té, pan, gafas,
    guante, cadena, aguja, arco, fuente, estación, bomba, disco, cinta, tarjeta, máquina, reloj, cuadro, banco, pasta,
    batería, lata, bola, ratón, pantalla, cama, puerta, rosa, naranja, agua, leche, sal, árbol, coche, carro, tabla,
    pluma, nota, lana, flauta, calle, pipa, molde, gorro, cinturón, castillo
  unpictured: >-
    cuarto de calderas, silla de montar, cubo de hielo, cuarto oscuro, papa, pie, red social, goma del pelo, pata,
    tuna, pastel de carne, sierra de mesa

rooms:
  kitchen: {name: Cocina, phrase: en la cocina, also: "cocina americana, cocina comedor, aula de cocina"}
  range-kitchen: {name: Cocina antigua, phrase: en la cocina antigua, also: "cocina, cocina vieja, cocina de leña, fogones, trascocina"}
  small-kitchen: {name: Cocina pequeña, phrase: en la cocina pequeña, also: "cocina, cocinita, cocineta"}
  living-room: {name: Salón, phrase: en el salón, also: "sala de estar, cuarto de estar, sala, living, salita, salón comedor, sala de la tele, cuarto de la tele, sala de televisión, sofá"}
  lounge: {name: Sala de estar, phrase: en la sala de estar, also: "salón, sala, salita, saloncito, living, chimenea, sala de visitas"}
  dining-room: {name: Comedor, phrase: en el comedor, also: "antecomedor, salón de banquetes, mesa presidencial, mesa de los novios, banquete"}
  entrance: {name: Entrada, phrase: en la entrada, also: "recibidor, zaguán, portal, puerta principal, guardarropa, vestíbulo"}
  hall: {name: Vestíbulo, phrase: en el vestíbulo, also: "hall, recibidor"}
  hallway: {name: Pasillo, phrase: en el pasillo, also: "corredor, distribuidor, rellano"}
  bedroom: {name: Dormitorio, phrase: en el dormitorio, also: "habitación, cuarto, recámara, pieza, alcoba, cuarto de los niños, habitación de los niños, cuarto de invitados, habitación de invitados, cuarto de huéspedes, literas"}
  teen-bedroom: {name: Dormitorio juvenil, phrase: en el dormitorio juvenil, also: "dormitorio, habitación juvenil, habitación, cuarto, recámara, pieza"}
  double-bedroom: {name: Dormitorio principal, phrase: en el dormitorio principal, also: "dormitorio, habitación, cuarto, recámara, alcoba, dormitorio de matrimonio, habitación de matrimonio, recámara principal, habitación principal, cuarto de invitados, habitación de invitados, suite, suite nupcial, habitación de hotel"}
  nursery: {name: Cuarto del bebé, phrase: en el cuarto del bebé, also: "habitación del bebé, dormitorio del bebé, guardería"}
  playroom: {name: Cuarto de juegos, phrase: en el cuarto de juegos, also: "cuarto de los juguetes, habitación de juegos, ludoteca, parque de bolas, aula de infantil, kínder, jardín de infancia, jardín de infantes"}
  games-room: {name: Sala de juegos, phrase: en la sala de juegos, also: "salón de juegos, recreativos, futbolín, metegol, futbolito"}
  bathroom: {name: Baño, phrase: en el baño, also: "cuarto de baño, bañera, tina"}
  shower-room: {name: Ducha, phrase: en la ducha, also: "baño, cuarto de baño, cuarto de ducha"}
  toilet: {name: Aseo, phrase: en el aseo, also: "servicio, váter, retrete, lavabo, WC, inodoro, sanitario, excusado, medio baño, baño"}
  laundry: {name: Lavadero, phrase: en el lavadero, also: "lavandería, cuarto de lavado, cuarto de la lavadora, cuarto de la plancha, tendedero"}
  pantry: {name: Despensa, phrase: en la despensa, also: "alacena, fresquera"}
  dressing-room: {name: Vestidor, phrase: en el vestidor, also: "armario, ropero, clóset, placar, camerino, probador"}
  office: {name: Oficina, phrase: en la oficina, also: "despacho, secretaría, dirección, administración, contabilidad, recursos humanos, despacho del director, despacho de la directora"}
  study: {name: Despacho, phrase: en el despacho, also: "estudio, oficina, gabinete, cuarto de estudio"}
  library: {name: Biblioteca, phrase: en la biblioteca, also: "sala de lectura, rincón de lectura, sala de estudio"}
  stairs: {name: Escalera, phrase: en la escalera, also: "escalinata, descansillo, escalera de incendios, hueco de la escalera"}
  attic: {name: Desván, phrase: en el desván, also: "buhardilla, ático, altillo, sobrado, tapanco"}
  cellar: {name: Sótano, phrase: en el sótano, also: "bodega, cava"}
  garage: {name: Garaje, phrase: en el garaje, also: "cochera, garage"}
  workshop: {name: Taller, phrase: en el taller, also: "aula de tecnología, carpintería, cuarto de herramientas, fábrica de juguetes"}
  balcony: {name: Balcón, phrase: en el balcón, also: ""}
  conservatory: {name: Galería acristalada, phrase: en la galería acristalada, also: "jardín de invierno, galería, mirador, solárium, invernadero"}
  ballroom: {name: Salón de baile, phrase: en el salón de baile, also: "pista de baile, sala de baile, salón de fiestas, sala de fiestas"}
  billiard-room: {name: Sala de billar, phrase: en la sala de billar, also: "billar, salón de billar, sala de juegos"}
  garden: {name: Jardín, phrase: en el jardín, also: "césped, jardín trasero, antejardín, rosaleda"}
  terrace: {name: Terraza, phrase: en la terraza, also: "azotea, patio, patio interior, patio trasero, barbacoa, quincho, asador, pérgola, merendero, terrado"}
  treehouse: {name: Casa del árbol, phrase: en la casa del árbol, also: "casita del árbol, cabaña del árbol, casa en el árbol"}
  shed: {name: Cobertizo, phrase: en el cobertizo, also: "caseta, caseta del jardín, leñera, galpón, casita del jardín"}
  greenhouse: {name: Invernadero, phrase: en el invernadero, also: "vivero"}
  vegetable-patch: {name: Huerto, phrase: en el huerto, also: "huerta"}
  swimming-pool: {name: Piscina, phrase: en la piscina, also: "alberca, pileta, tobogán acuático"}
  pond: {name: Estanque, phrase: junto al estanque, also: "charca, lago, laguna"}
  barn: {name: Granero, phrase: en el granero, also: "granja, pajar, pocilga, rancho"}
  stable: {name: Establo, phrase: en el establo, also: "cuadra, caballeriza, picadero"}
  henhouse: {name: Gallinero, phrase: en el gallinero, also: "corral"}
  orchard: {name: Huerto de frutales, phrase: en el huerto de frutales, also: "frutales, manzanal, naranjal, vergel"}
  classroom: {name: Aula, phrase: en el aula, also: "clase, salón de clase, sala de clase, aula de idiomas"}
  canteen: {name: Comedor escolar, phrase: en el comedor escolar, also: "cantina, comedor del colegio, comedor del cole, comedor de empresa, refectorio, comedor, cafetería"}
  gym: {name: Gimnasio, phrase: en el gimnasio, also: "polideportivo, pabellón, pabellón de deportes, cancha de baloncesto, pista de baloncesto, cancha de básquet"}
  fitness-room: {name: Sala de musculación, phrase: en la sala de musculación, also: "sala de pesas, sala de fitness, gimnasio, gym"}
  playground: {name: Patio de recreo, phrase: en el patio de recreo, also: "recreo, patio del colegio, patio del cole, patio de la escuela, parque infantil, columpio, tobogán, arenero, patio"}
  covered-yard: {name: Patio cubierto, phrase: en el patio cubierto, also: "patio techado"}
  science-lab: {name: Laboratorio, phrase: en el laboratorio, also: "aula de ciencias, aula de química, aula de física, salón de ciencias"}
  art-room: {name: Aula de plástica, phrase: en el aula de plástica, also: "aula de dibujo, aula de arte, salón de arte, sala de arte, taller de pintura, estudio de pintura, taller de manualidades"}
  music-room: {name: Aula de música, phrase: en el aula de música, also: "sala de música, salón de música, sala de ensayo, local de ensayo, conservatorio, estudio de grabación"}
  computer-room: {name: Aula de informática, phrase: en el aula de informática, also: "sala de informática, sala de ordenadores, sala de computación, sala de cómputo, sala de computadoras, informática"}
  changing-room: {name: Vestuario, phrase: en el vestuario, also: "camarín"}
  corridor: {name: Pasillo del colegio, phrase: en el pasillo del colegio, also: "taquillas, casilleros, pasillo de la escuela, pasillo del cole, pasillo"}
  heads-office: {name: Dirección del colegio, phrase: en la dirección del colegio, also: "dirección, despacho del director, despacho de la directora, jefatura de estudios, rectoría"}
  nurses-room: {name: Enfermería, phrase: en la enfermería, also: "hospital, clínica, consulta, consultorio, ambulatorio, centro de salud"}
  stage: {name: Escenario, phrase: en el escenario, also: "teatro, auditorio, aula magna, sala de conciertos"}
  school-hall: {name: Salón de actos, phrase: en el salón de actos, also: "sala de actos"}
  sports-field: {name: Campo de deportes, phrase: en el campo de deportes, also: "campo de fútbol, cancha, cancha de fútbol, estadio, pista deportiva, pista de fútbol"}
  open-plan: {name: Oficina abierta, phrase: en la oficina abierta, also: "oficina diáfana, open space, cubículo, coworking, redacción, ventas, marketing, atención al cliente"}
  meeting-room: {name: Sala de reuniones, phrase: en la sala de reuniones, also: "sala de juntas, sala de conferencias, sala de formación"}
  reception: {name: Recepción, phrase: en la recepción, also: "conserjería, portería, mostrador, lobby"}
  break-room: {name: Sala de descanso, phrase: en la sala de descanso, also: "office, máquina de café, sala del café, rincón del café, zona de descanso"}
  staff-room: {name: Sala de profesores, phrase: en la sala de profesores, also: "sala de maestros, sala de profes, salón de maestros"}
  copy-room: {name: Sala de fotocopias, phrase: en la sala de fotocopias, also: "fotocopiadora, reprografía, copistería, cuarto de la fotocopiadora, impresora"}
  server-room: {name: Sala de servidores, phrase: en la sala de servidores, also: "centro de datos, cuarto de servidores, servidor"}
  storeroom: {name: Trastero, phrase: en el trastero, also: "almacén, depósito, cuarto de los trastos, cuarto del material, objetos perdidos, baulera, bodega"}
  archive: {name: Archivo, phrase: en el archivo, also: "sala de archivos"}
  mail-room: {name: Sala de correo, phrase: en la sala de correo, also: "cuarto del correo"}
  lift: {name: Ascensor, phrase: en el ascensor, also: "elevador, montacargas"}
  car-park: {name: Aparcamiento, phrase: en el aparcamiento, also: "parking, estacionamiento, parqueadero, parqueo, playa de estacionamiento"}
  beach: {name: Playa, phrase: en la playa, also: "cala, orilla, dunas"}
  campsite: {name: Campamento, phrase: en el campamento, also: "camping, tienda de campaña, hoguera, fogata, acampada"}
  forest: {name: Bosque, phrase: en el bosque, also: "pinar, arboleda, sendero"}
  mountain: {name: Montaña, phrase: en la montaña, also: "monte, sierra, cerro, pista de esquí, estación de esquí"}
  park: {name: Parque, phrase: en el parque, also: ""}
  restaurant: {name: Restaurante, phrase: en el restaurante, also: "mesón, taquería, fonda, restorán"}
  bar: {name: Bar, phrase: en el bar, also: "pub, barra, barra libre, chiringuito, tasca, cervecería"}
  church: {name: Iglesia, phrase: en la iglesia, also: "capilla, catedral, ermita, parroquia, altar, sacristía"}
  cinema: {name: Cine, phrase: en el cine, also: "sala de cine, sala de proyección"}
  cafe: {name: Cafetería, phrase: en la cafetería, also: "café, salón de té, churrería"}
  shop: {name: Tienda, phrase: en la tienda, also: "supermercado, súper, mercado, quiosco, kiosco, centro comercial, tienda de abarrotes"}
  harbour: {name: Puerto, phrase: en el puerto, also: "muelle, embarcadero, malecón"}
  castle: {name: Castillo, phrase: en el castillo, also: "torre, torreón, palacio, fortaleza, alcázar, sala del trono"}
  museum: {name: Museo, phrase: en el museo, also: "galería de arte, sala de exposiciones"}
  hot-tub: {name: Jacuzzi, phrase: en el jacuzzi, also: "yacusi, spa, hidromasaje, bañera de hidromasaje"}
  waiting-room: {name: Sala de espera, phrase: en la sala de espera, also: ""}
  marquee: {name: Carpa, phrase: en la carpa, also: "cenador"}
  photo-booth: {name: Fotomatón, phrase: en el fotomatón, also: "photocall, cabina de fotos"}
  boules-court: {name: Pista de petanca, phrase: en la pista de petanca, also: "petanca, cancha de bochas"}
  tennis-court: {name: Pista de tenis, phrase: en la pista de tenis, also: "cancha de tenis, pista de pádel, cancha de pádel"}
  driveway: {name: Camino de entrada, phrase: en el camino de entrada, also: "entrada de coches, entrada del garaje"}
  town-hall: {name: Ayuntamiento, phrase: en el ayuntamiento, also: "alcaldía, municipalidad, juzgado, registro civil"}
  porch: {name: Porche, phrase: en el porche, also: "veranda, pórtico"}
  buffet: {name: Bufé, phrase: en el bufé, also: "bufet, buffet, mesa dulce, mesa de postres, cóctel"}
  broom-cupboard: {name: Cuarto de la limpieza, phrase: en el cuarto de la limpieza, also: "cuarto de limpieza, escobero, cuarto de las escobas, armario de la limpieza"}
  caravan: {name: Caravana, phrase: en la caravana, also: "autocaravana, casa rodante, cámper"}
  trampoline: {name: Cama elástica, phrase: en la cama elástica, also: "brincolín, trampolín"}
  courtyard: {name: Patio interior, phrase: en el patio interior, also: "patio andaluz, patio de vecinos"}
  street: {name: Calle, phrase: en la calle, also: "acera, barrio, pueblo"}
  bike-shed: {name: Aparcabicis, phrase: en el aparcabicis, also: "cuarto de bicis, cuarto de las bicis, bicicletero"}
  cottage: {name: Casita, phrase: en la casita, also: "casa de campo, casa rural, casa de invitados"}
  bouncy-castle: {name: Castillo hinchable, phrase: en el castillo hinchable, also: "castillo inflable, brincolín"}
  maze: {name: Laberinto, phrase: en el laberinto, also: ""}
  market: {name: Mercadillo, phrase: en el mercadillo, also: "puesto del mercado"}
  santas-grotto: {name: Casa de Papá Noel, phrase: en la casa de Papá Noel, also: "casa de Santa Claus"}
  cavern: {name: Cueva, phrase: en la cueva, also: "gruta, caverna"}

objects:
  air-fryer: {name: Freidora, phrase: con la freidora, also: "freidora de aire, airfryer"}
  apron: {name: Delantal, phrase: con el delantal, also: "mandil"}
  armchair: {name: Sillón, phrase: con el sillón, also: "butaca"}
  baking-tray: {name: Bandeja de horno, phrase: con la bandeja de horno, also: "bandeja del horno, asadera, charola de horno"}
  ball: {name: Pelota, phrase: con la pelota, also: "balón, pelota de playa, pelota de goma, pelota antiestrés"}
  balloon: {name: Globo, phrase: con el globo, also: "globo de helio"}
  barbecue: {name: Barbacoa, phrase: con la barbacoa, also: "parrilla, asador"}
  baseball-bat: {name: Bate de béisbol, phrase: con el bate de béisbol, also: "bate"}
  baseball-glove: {name: Guante de béisbol, phrase: con el guante de béisbol, also: ""}
  basket: {name: Cesta, phrase: con la cesta, also: "cesto, canasta, canasto, cesta de pícnic"}
  bauble: {name: Bola de Navidad, phrase: con la bola de Navidad, also: "bola del árbol, adorno de Navidad, adorno navideño, esfera navideña"}
  beanbag: {name: Puf, phrase: con el puf, also: "puff"}
  belt: {name: Cinturón, phrase: con el cinturón, also: ""}
  binoculars: {name: Prismáticos, phrase: con los prismáticos, also: "binoculares, largavistas"}
  blackboard: {name: Pizarra, phrase: con la pizarra, also: "pizarrón, encerado"}
  blanket: {name: Manta, phrase: con la manta, also: "cobija, frazada, edredón, colcha, mantita"}
  blender: {name: Batidora, phrase: con la batidora, also: "licuadora, robot de cocina, Thermomix"}
  board-rubber: {name: Borrador, phrase: con el borrador, also: "borrador de pizarra"}
  book: {name: Libro, phrase: con el libro, also: "libro de texto, novela, diccionario, enciclopedia, cuento, atlas, manual, recetario, álbum, Biblia, cómic, tebeo"}
  boules: {name: Bolas de petanca, phrase: con las bolas de petanca, also: "petanca, bocha"}
  bow-tie: {name: Pajarita, phrase: con la pajarita, also: "corbatín, corbata de moño, humita"}
  briefcase: {name: Maletín, phrase: con el maletín, also: "portafolio"}
  broom: {name: Escoba, phrase: con la escoba, also: "escobón, palo de escoba"}
  bucket: {name: Cubo, phrase: con el cubo, also: "balde, cubeta"}
  building-bricks: {name: Bloques de construcción, phrase: con los bloques de construcción, also: "Lego, pieza de Lego, bloques, Duplo"}
  bunsen-burner: {name: Mechero Bunsen, phrase: con el mechero Bunsen, also: "mechero de Bunsen"}
  bust: {name: Busto, phrase: con el busto, also: "estatua, estatuilla, escultura"}
  cable: {name: Cable, phrase: con el cable, also: "cable HDMI, cable de red"}
  cake-slice: {name: Pala para tartas, phrase: con la pala para tartas, also: "pala de tarta, pala para pastel"}
  cake-tin: {name: Molde para tartas, phrase: con el molde para tartas, also: "molde, molde de bizcocho"}
  calculator: {name: Calculadora, phrase: con la calculadora, also: ""}
  candlestick: {name: Candelabro, phrase: con el candelabro, also: "candelero, palmatoria"}
  candy-cane: {name: Bastón de caramelo, phrase: con el bastón de caramelo, also: ""}
  carrot: {name: Zanahoria, phrase: con la zanahoria, also: ""}
  chainsaw: {name: Motosierra, phrase: con la motosierra, also: "sierra mecánica"}
  chair: {name: Silla, phrase: con la silla, also: "mecedora"}
  chalk: {name: Tiza, phrase: con la tiza, also: "gis"}
  charger: {name: Cargador, phrase: con el cargador, also: "cable USB, batería externa"}
  chest: {name: Cofre del tesoro, phrase: con el cofre del tesoro, also: "cofre, baúl"}
  chocolate: {name: Chocolate, phrase: con el chocolate, also: "tableta de chocolate, chocolatina, bombón, barra de chocolate"}
  chopping-board: {name: Tabla de cortar, phrase: con la tabla de cortar, also: "tabla de picar, tabla de cocina"}
  christmas-cracker: {name: Petardo sorpresa, phrase: con el petardo sorpresa, also: "cracker navideño"}
  clipboard: {name: Portapapeles, phrase: con el portapapeles, also: "lista de clase, lista de invitados, lista de tareas"}
  clothes-peg: {name: Pinza de la ropa, phrase: con la pinza de la ropa, also: "pinza, pinza de tender, broche de ropa"}
  coat-hanger: {name: Percha, phrase: con la percha, also: "gancho de ropa"}
  coffee-machine: {name: Cafetera, phrase: con la cafetera, also: "máquina de café, Nespresso"}
  coffee-stirrer: {name: Paletina, phrase: con la paletina, also: "removedor de café, agitador de café, palito del café"}
  colander: {name: Escurridor, phrase: con el escurridor, also: "colador, coladera"}
  comb: {name: Peine, phrase: con el peine, also: "peinilla"}
  computer-mouse: {name: Ratón de ordenador, phrase: con el ratón de ordenador, also: "ratón del ordenador, ratón inalámbrico, ratón de computadora, mouse"}
  cone: {name: Cono de tráfico, phrase: con el cono de tráfico, also: "cono, cono de tránsito"}
  cool-box: {name: Nevera portátil, phrase: con la nevera portátil, also: "nevera de playa, hielera, conservadora"}
  corkscrew: {name: Sacacorchos, phrase: con el sacacorchos, also: "abrebotellas, abridor, destapador, descorchador"}
  crackers: {name: Galletas saladas, phrase: con las galletas saladas, also: "galletitas saladas, galleta de soda"}
  crayons: {name: Ceras, phrase: con las ceras, also: "crayón, crayola, lápices de colores, ceras de colores"}
  crisps: {name: Patatas de bolsa, phrase: con las patatas de bolsa, also: "bolsa de patatas, bolsa de patatas fritas, papitas, Doritos"}
  crossword: {name: Crucigrama, phrase: con el crucigrama, also: "autodefinido"}
  crowbar: {name: Palanca, phrase: con la palanca, also: "pata de cabra, barreta"}
  crystal-chandelier: {name: Lámpara de araña, phrase: con la lámpara de araña, also: ""}
  curling-iron: {name: Rizador, phrase: con el rizador, also: "tenacillas"}
  cushion: {name: Cojín, phrase: con el cojín, also: "almohadón"}
  dagger: {name: Puñal, phrase: con el puñal, also: "daga"}
  deckchair: {name: Tumbona, phrase: con la tumbona, also: "reposera, silla de playa"}
  desk: {name: Escritorio, phrase: con el escritorio, also: "pupitre, mesa de despacho, mesa del profesor"}
  dog-bowl: {name: Comedero, phrase: con el comedero, also: "cuenco del perro, plato del perro, pienso, comida del perro, comida del gato"}
  dog-lead: {name: Correa, phrase: con la correa, also: "correa del perro, collar del perro"}
  doll: {name: Muñeca, phrase: con la muñeca, also: "muñeco, Barbie"}
  drawing-compass: {name: Compás, phrase: con el compás, also: ""}
  drill: {name: Taladro, phrase: con el taladro, also: "taladradora"}
  drinking-straw: {name: Pajita, phrase: con la pajita, also: "popote"}
  dumbbell: {name: Mancuerna, phrase: con la mancuerna, also: "pesa, pesa rusa"}
  dummy: {name: Chupete, phrase: con el chupete, also: "chupón"}
  dustpan: {name: Recogedor, phrase: con el recogedor, also: "pala de basura"}
  eraser: {name: Goma de borrar, phrase: con la goma de borrar, also: "goma, borrador"}
  fairy-lights: {name: Luces de Navidad, phrase: con las luces de Navidad, also: "guirnalda de luces, luces navideñas, luces del árbol"}
  false-teeth: {name: Dentadura postiza, phrase: con la dentadura postiza, also: "dentadura, dientes postizos"}
  fan: {name: Ventilador, phrase: con el ventilador, also: ""}
  feather-duster: {name: Plumero, phrase: con el plumero, also: ""}
  fire-extinguisher: {name: Extintor, phrase: con el extintor, also: "extinguidor, matafuego"}
  flippers: {name: Aletas, phrase: con las aletas, also: "aletas de buceo, patas de rana"}
  flour: {name: Harina, phrase: con la harina, also: ""}
  fly-swatter: {name: Matamoscas, phrase: con el matamoscas, also: ""}
  food-tub: {name: Táper, phrase: con el táper, also: "tupper, tupperware"}
  football: {name: Balón de fútbol, phrase: con el balón de fútbol, also: "balón, pelota de fútbol"}
  fork: {name: Tenedor, phrase: con el tenedor, also: ""}
  fridge: {name: Nevera, phrase: con la nevera, also: "frigorífico, frigo, refrigerador, refri, heladera, congelador"}
  frying-pan: {name: Sartén, phrase: con la sartén, also: "paellera, wok, comal"}
  game-controller: {name: Mando de la consola, phrase: con el mando de la consola, also: "mando de consola, mando de la Play, consola, videoconsola, videojuego, Play, PlayStation, Xbox, Nintendo, Switch, control de la consola"}
  garden-fork: {name: Horca, phrase: con la horca, also: "bieldo"}
  garden-gnome: {name: Enano de jardín, phrase: con el enano de jardín, also: "gnomo, enanito de jardín"}
  globe: {name: Globo terráqueo, phrase: con el globo terráqueo, also: "bola del mundo"}
  glue-gun: {name: Pistola de silicona, phrase: con la pistola de silicona, also: "pistola de pegamento"}
  glue-stick: {name: Pegamento, phrase: con el pegamento, also: "barra de pegamento, cola blanca, goma de pegar, pegante"}
  golf-club: {name: Palo de golf, phrase: con el palo de golf, also: ""}
  grater: {name: Rallador, phrase: con el rallador, also: ""}
  guitar: {name: Guitarra, phrase: con la guitarra, also: "ukelele"}
  hair-dryer: {name: Secador, phrase: con el secador, also: "secador de pelo, secadora de pelo"}
  hair-straighteners: {name: Plancha del pelo, phrase: con la plancha del pelo, also: "plancha de pelo, planchita, alisador"}
  hairbrush: {name: Cepillo del pelo, phrase: con el cepillo del pelo, also: "cepillo de pelo, cepillo"}
  hammer: {name: Martillo, phrase: con el martillo, also: "mazo, maza"}
  handcuffs: {name: Esposas, phrase: con las esposas, also: ""}
  heater: {name: Calefactor, phrase: con el calefactor, also: "estufa eléctrica, calefactor eléctrico"}
  helmet: {name: Casco, phrase: con el casco, also: "casco de bici, casco de la bici, casco de moto"}
  hole-punch: {name: Perforadora, phrase: con la perforadora, also: "taladradora de papel"}
  hoop: {name: Aro, phrase: con el aro, also: "hula hoop, hula hula"}
  hose: {name: Manguera, phrase: con la manguera, also: "manga de riego"}
  hot-water-bottle: {name: Bolsa de agua caliente, phrase: con la bolsa de agua caliente, also: "guatero"}
  ink-cartridge: {name: Cartucho de tinta, phrase: con el cartucho de tinta, also: "tóner, cartucho de tóner, cartucho de impresora"}
  iron: {name: Plancha, phrase: con la plancha, also: "plancha de vapor"}
  ironing-board: {name: Tabla de planchar, phrase: con la tabla de planchar, also: "burro de planchar"}
  jelly: {name: Gelatina, phrase: con la gelatina, also: ""}
  jug: {name: Jarra, phrase: con la jarra, also: "vaso medidor"}
  jumper: {name: Jersey, phrase: con el jersey, also: "suéter, sudadera"}
  kettle: {name: Hervidor, phrase: con el hervidor, also: "pava eléctrica"}
  keyboard: {name: Teclado, phrase: con el teclado, also: ""}
  kitchen-knife: {name: Cuchillo de cocina, phrase: con el cuchillo de cocina, also: "cuchillo, cuchillo jamonero"}
  knitting: {name: Agujas de punto, phrase: con las agujas de punto, also: "agujas de tejer, ovillo, lana, madeja, estambre"}
  ladder: {name: Escalera de mano, phrase: con la escalera de mano, also: "escalera"}
  ladle: {name: Cucharón, phrase: con el cucharón, also: ""}
  laminator: {name: Plastificadora, phrase: con la plastificadora, also: "enmicadora"}
  lamp: {name: Lámpara, phrase: con la lámpara, also: "lamparita, flexo, lámpara de mesa, lámpara de pie"}
  lanyard: {name: Acreditación, phrase: con la acreditación, also: "tarjeta de acceso, tarjeta identificativa, credencial, gafete, carné"}
  laptop: {name: Portátil, phrase: con el portátil, also: "ordenador portátil, computadora portátil, laptop, ordenador, computadora, computador"}
  laser-pointer: {name: Puntero láser, phrase: con el puntero láser, also: ""}
  lawnmower: {name: Cortacésped, phrase: con el cortacésped, also: "cortadora de césped, cortadora de pasto, podadora"}
  lead-piping: {name: Tubería de plomo, phrase: con la tubería de plomo, also: "tubería, tubo de plomo, cañería, caño"}
  leaf-blower: {name: Soplador de hojas, phrase: con el soplador de hojas, also: "soplador, sopladora"}
  letter-opener: {name: Abrecartas, phrase: con el abrecartas, also: ""}
  light-sword: {name: Espada láser, phrase: con la espada láser, also: "sable láser, sable de luz"}
  lighter: {name: Mechero, phrase: con el mechero, also: "encendedor"}
  lunchbox: {name: Fiambrera, phrase: con la fiambrera, also: "táper, tupper, tartera, lonchera"}
  marbles: {name: Canicas, phrase: con las canicas, also: "canica, bolitas"}
  marker: {name: Rotulador, phrase: con el rotulador, also: "marcador, plumón, subrayador, resaltador, fibrón"}
  mat: {name: Esterilla, phrase: con la esterilla, also: "colchoneta, tapete de yoga"}
  matches: {name: Cerillas, phrase: con las cerillas, also: "cerilla, fósforo, cerillo"}
  microwave: {name: Microondas, phrase: con el microondas, also: "horno microondas"}
  mobile-phone: {name: Teléfono móvil, phrase: con el teléfono móvil, also: "móvil, celular, teléfono, teléfono celular, smartphone, iPhone"}
  mop: {name: Fregona, phrase: con la fregona, also: "mopa, trapeador, trapero"}
  mug: {name: Taza, phrase: con la taza, also: "tazón"}
  nappy: {name: Pañal, phrase: con el pañal, also: ""}
  net: {name: Red de pesca, phrase: con la red de pesca, also: "red, salabre, cazamariposas, recogehojas"}
  newspaper: {name: Periódico, phrase: con el periódico, also: "revista, diario"}
  notebook: {name: Cuaderno, phrase: con el cuaderno, also: "libreta, bloc, agenda, diario secreto, diario íntimo, diario"}
  nutcracker: {name: Cascanueces, phrase: con el cascanueces, also: "soldadito de plomo"}
  office-chair: {name: Silla de oficina, phrase: con la silla de oficina, also: "silla giratoria, silla de escritorio"}
  oven-glove: {name: Manopla de horno, phrase: con la manopla de horno, also: "manopla, guante de horno, guante de cocina, agarradera"}
  paddle: {name: Remo, phrase: con el remo, also: ""}
  paint-roller: {name: Rodillo de pintura, phrase: con el rodillo de pintura, also: "rodillo de pintar"}
  paintbrush: {name: Pincel, phrase: con el pincel, also: "brocha"}
  paper-cutter: {name: Guillotina de papel, phrase: con la guillotina de papel, also: "cizalla de papel"}
  paperclip: {name: Clip, phrase: con el clip, also: "sujetapapeles"}
  parasol: {name: Sombrilla, phrase: con la sombrilla, also: "parasol, quitasol"}
  party-hat: {name: Gorro de fiesta, phrase: con el gorro de fiesta, also: "gorrito de fiesta, gorro de cumpleaños"}
  peeler: {name: Pelador, phrase: con el pelador, also: "pelapatatas, pelapapas"}
  pen: {name: Bolígrafo, phrase: con el bolígrafo, also: "boli, birome, lapicera, esfero, lapicero"}
  pencil: {name: Lápiz, phrase: con el lápiz, also: "lapicero"}
  pencil-case: {name: Estuche, phrase: con el estuche, also: "plumier, cartuchera"}
  penknife: {name: Navaja suiza, phrase: con la navaja suiza, also: "navaja multiusos"}
  pepper-mill: {name: Molinillo de pimienta, phrase: con el molinillo de pimienta, also: "pimentero"}
  pillow: {name: Almohada, phrase: con la almohada, also: ""}
  pizza-cutter: {name: Cortapizzas, phrase: con el cortapizzas, also: "cortador de pizza"}
  pliers: {name: Alicates, phrase: con los alicates, also: "tenazas"}
  poker: {name: Atizador, phrase: con el atizador, also: ""}
  pool-noodle: {name: Churro de piscina, phrase: con el churro de piscina, also: "churro de la piscina, flotaflota"}
  pot-plant: {name: Maceta, phrase: con la maceta, also: "planta, tiesto, macetero, geranio, ficus, helecho, orquídea"}
  potato-masher: {name: Machacador de patatas, phrase: con el machacador de patatas, also: "pisapapas, prensapatatas"}
  power-strip: {name: Regleta, phrase: con la regleta, also: "alargador, alargadera, multicontacto"}
  pram: {name: Cochecito de bebé, phrase: con el cochecito de bebé, also: "carrito de bebé, carriola"}
  printer: {name: Impresora, phrase: con la impresora, also: "fotocopiadora, escáner"}
  projector: {name: Proyector, phrase: con el proyector, also: ""}
  protractor: {name: Transportador, phrase: con el transportador, also: "transportador de ángulos"}
  puzzle-cube: {name: Cubo mágico, phrase: con el cubo mágico, also: "cubo de Rubik, cubo Rubik"}
  raclette: {name: Raclette, phrase: con la raclette, also: ""}
  rake: {name: Rastrillo, phrase: con el rastrillo, also: ""}
  recorder: {name: Flauta dulce, phrase: con la flauta dulce, also: "flauta"}
  remote-control: {name: Mando a distancia, phrase: con el mando a distancia, also: "mando, mando de la tele, control remoto, control de la tele"}
  revolver: {name: Revólver, phrase: con el revólver, also: "pistola"}
  ring-binder: {name: Archivador, phrase: con el archivador, also: "carpeta de anillas, carpesano, bibliorato"}
  robot: {name: Robot, phrase: con el robot, also: ""}
  rolling-pin: {name: Rodillo, phrase: con el rodillo, also: "rodillo de cocina, palo de amasar, uslero"}
  rope: {name: Cuerda, phrase: con la cuerda, also: "soga, cordel, mecate"}
  rubber-duck: {name: Patito de goma, phrase: con el patito de goma, also: "pato de goma, patito de hule, pato de hule"}
  rubber-stamp: {name: Sello de caucho, phrase: con el sello de caucho, also: "sello, sello de goma"}
  rug: {name: Alfombra, phrase: con la alfombra, also: "felpudo, tapete"}
  ruler: {name: Regla, phrase: con la regla, also: ""}
  safe: {name: Caja fuerte, phrase: con la caja fuerte, also: ""}
  salad-spinner: {name: Centrifugadora de ensalada, phrase: con la centrifugadora de ensalada, also: "centrifugadora de lechuga, escurridor de lechuga"}
  salami: {name: Salchichón, phrase: con el salchichón, also: "chorizo, salami, salame, fuet, longaniza"}
  sauce-bottle: {name: Kétchup, phrase: con el kétchup, also: "cátsup, salsa de tomate, salsa picante"}
  saucepan: {name: Cazo, phrase: con el cazo, also: "cacerola, olla, cazuela, puchero, olla exprés, olla a presión"}
  scales: {name: Báscula de cocina, phrase: con la báscula de cocina, also: "báscula, balanza"}
  schoolbag: {name: Mochila, phrase: con la mochila, also: "morral, cartera del colegio"}
  scissors: {name: Tijeras, phrase: con las tijeras, also: "tijera"}
  secateurs: {name: Podadera, phrase: con la podadera, also: "tijeras de poda"}
  set-square: {name: Escuadra, phrase: con la escuadra, also: "cartabón"}
  sewing-machine: {name: Máquina de coser, phrase: con la máquina de coser, also: ""}
  sharpener: {name: Sacapuntas, phrase: con el sacapuntas, also: "afilalápices, tajador"}
  shears: {name: Tijeras de podar, phrase: con las tijeras de podar, also: "tijeras de jardín, cortasetos"}
  shotgun: {name: Escopeta, phrase: con la escopeta, also: "rifle, fusil"}
  shredder: {name: Trituradora de papel, phrase: con la trituradora de papel, also: "trituradora, destructora de papel"}
  skateboard: {name: Monopatín, phrase: con el monopatín, also: "patineta, skate"}
  skewer: {name: Brocheta, phrase: con la brocheta, also: "pincho moruno, pincho, anticucho"}
  skipping-rope: {name: Comba, phrase: con la comba, also: "cuerda de saltar, soga de saltar, saltador"}
  slate: {name: Pizarrita, phrase: con la pizarrita, also: "pizarra de mano"}
  sleeping-bag: {name: Saco de dormir, phrase: con el saco de dormir, also: "bolsa de dormir"}
  slide-trombone: {name: Trombón, phrase: con el trombón, also: ""}
  slime: {name: Slime, phrase: con el slime, also: "moco de gorila, blandiblú"}
  slingshot: {name: Tirachinas, phrase: con el tirachinas, also: "resortera, honda"}
  slipper: {name: Zapatilla, phrase: con la zapatilla, also: "pantufla, zapatilla de casa, babucha"}
  snow-globe: {name: Bola de nieve de cristal, phrase: con la bola de nieve de cristal, also: "globo de nieve"}
  sock: {name: Calcetín, phrase: con el calcetín, also: "media, calceta"}
  spade: {name: Pala, phrase: con la pala, also: ""}
  spanner: {name: Llave inglesa, phrase: con la llave inglesa, also: "llave fija, llave de tuercas"}
  spatula: {name: Espátula, phrase: con la espátula, also: "espumadera, paleta de cocina"}
  spinning-top: {name: Peonza, phrase: con la peonza, also: "trompo"}
  spoon: {name: Cuchara, phrase: con la cuchara, also: "cucharilla, cucharita"}
  sports-bag: {name: Bolsa de deporte, phrase: con la bolsa de deporte, also: "bolsa del gimnasio, bolso deportivo"}
  spray-bottle: {name: Pulverizador, phrase: con el pulverizador, also: "limpiacristales, atomizador"}
  spray-can: {name: Aerosol, phrase: con el aerosol, also: "espray, spray, laca, desodorante, ambientador, insecticida, repelente, espuma de afeitar"}
  stand-mixer: {name: Amasadora, phrase: con la amasadora, also: "batidora de pie"}
  stapler: {name: Grapadora, phrase: con la grapadora, also: "engrapadora, abrochadora, corchetera, cosedora"}
  sticky-notes: {name: Notas adhesivas, phrase: con las notas adhesivas, also: "nota adhesiva, pósit, Post-it"}
  sticky-tape: {name: Cinta adhesiva, phrase: con la cinta adhesiva, also: "celo, cinta aislante, cinta americana, cinta de embalar, diúrex"}
  stocking: {name: Calcetín de Navidad, phrase: con el calcetín de Navidad, also: "bota navideña, calcetín navideño"}
  stool: {name: Taburete, phrase: con el taburete, also: "banqueta, banquito"}
  table: {name: Mesa, phrase: con la mesa, also: "mesita, mesilla, mesita de noche, mesa de la cocina, mesa del comedor"}
  tambourine: {name: Pandereta, phrase: con la pandereta, also: "pandero"}
  tape-measure: {name: Cinta métrica, phrase: con la cinta métrica, also: "metro, flexómetro, huincha"}
  tea-towel: {name: Paño de cocina, phrase: con el paño de cocina, also: "trapo, trapo de cocina, bayeta, repasador, mantel, servilleta"}
  teapot: {name: Tetera, phrase: con la tetera, also: "juego de té"}
  teddy-bear: {name: Osito de peluche, phrase: con el osito de peluche, also: "oso de peluche, peluche, osito"}
  television: {name: Televisor, phrase: con el televisor, also: "televisión, tele, TV"}
  tennis-racket: {name: Raqueta de tenis, phrase: con la raqueta de tenis, also: "raqueta"}
  tinsel: {name: Espumillón, phrase: con el espumillón, also: ""}
  toaster: {name: Tostadora, phrase: con la tostadora, also: "tostador"}
  tobacco-pipe: {name: Pipa de fumar, phrase: con la pipa de fumar, also: "pipa"}
  toilet-brush: {name: Escobilla, phrase: con la escobilla, also: "escobilla del váter, cepillo de baño"}
  tongs: {name: Pinzas de cocina, phrase: con las pinzas de cocina, also: "pinzas de la barbacoa, pinzas de barbacoa, tenazas"}
  toothbrush: {name: Cepillo de dientes, phrase: con el cepillo de dientes, also: "cepillo dental"}
  toothpaste: {name: Pasta de dientes, phrase: con la pasta de dientes, also: "dentífrico, pasta dental"}
  top-hat: {name: Chistera, phrase: con la chistera, also: "sombrero de copa, sombrero de mago, galera"}
  torch: {name: Linterna, phrase: con la linterna, also: ""}
  towel: {name: Toalla, phrase: con la toalla, also: "toalla de playa, toalla de baño, toallón"}
  tray: {name: Bandeja, phrase: con la bandeja, also: "charola"}
  trophy: {name: Trofeo, phrase: con el trofeo, also: "premio"}
  trowel: {name: Pala de jardinería, phrase: con la pala de jardinería, also: "palita, trasplantador"}
  tyre: {name: Neumático, phrase: con el neumático, also: "llanta, rueda de repuesto"}
  umbrella: {name: Paraguas, phrase: con el paraguas, also: ""}
  usb-stick: {name: Memoria USB, phrase: con la memoria USB, also: "USB, pendrive, pincho USB, lápiz de memoria"}
  vacuum-cleaner: {name: Aspiradora, phrase: con la aspiradora, also: "aspirador, Roomba, robot aspirador"}
  vase: {name: Jarrón, phrase: con el jarrón, also: "florero, centro de mesa"}
  wagon: {name: Carrito, phrase: con el carrito, also: "carretón"}
  walking-stick: {name: Bastón, phrase: con el bastón, also: "garrota, cayado, cachava"}
  washing-machine: {name: Lavadora, phrase: con la lavadora, also: "lavarropas, secadora de ropa"}
  water-balloon: {name: Globo de agua, phrase: con el globo de agua, also: "bombita de agua"}
  water-bottle: {name: Botella de agua, phrase: con la botella de agua, also: "cantimplora, termo, botellín de agua"}
  water-cooler: {name: Dispensador de agua, phrase: con el dispensador de agua, also: "fuente de agua, garrafón"}
  water-pistol: {name: Pistola de agua, phrase: con la pistola de agua, also: ""}
  watering-can: {name: Regadera, phrase: con la regadera, also: ""}
  wellington: {name: Botas de agua, phrase: con las botas de agua, also: "bota de agua, bota de goma, bota de lluvia, bota de hule, katiuska"}
  wheelbarrow: {name: Carretilla, phrase: con la carretilla, also: ""}
  whisk: {name: Batidor, phrase: con el batidor, also: "varillas, batidor de varillas"}
  whistle: {name: Silbato, phrase: con el silbato, also: "pito"}
  whiteboard: {name: Pizarra blanca, phrase: con la pizarra blanca, also: "pizarra digital, pizarrón blanco, pintarrón, rotafolio"}
  whoopee-cushion: {name: Cojín de pedos, phrase: con el cojín de pedos, also: "cojín tirapedos"}
  wig: {name: Peluca, phrase: con la peluca, also: "peluquín"}
  wooden-spoon: {name: Cuchara de madera, phrase: con la cuchara de madera, also: "cuchara de palo"}
  woolly-hat: {name: Gorro de lana, phrase: con el gorro de lana, also: "gorro"}
  wreath: {name: Corona de Navidad, phrase: con la corona de Navidad, also: "corona navideña, corona de Adviento"}
  xylophone: {name: Xilófono, phrase: con el xilófono, also: ""}

emoji:
  things:
    - 🎂 tarta, pastel, torta, tarta de cumpleaños, pastel de cumpleaños, torta de cumpleaños, tarta nupcial
    - 🍰 bizcocho, tarta de queso, queque, tarta, pastel
    - 🧁 magdalena, muffin, cupcake
    - 🥧 empanada, quiche, tarta de manzana
    - 🍪 galleta, galletita, polvorón, alfajor
    - 🍩 dónut, rosquilla, dona, roscón, roscón de Reyes, rosca de Reyes
    - 🍬 caramelo, chuche, chuchería, golosina, gominola, chicle, dulce
    - 🍦 helado, cucurucho
    - 🥪 sándwich, bocadillo, bocata, emparedado
    - 🍕 pizza
    - 🍔 hamburguesa
    - 🍟 patatas fritas, papas fritas
    - 🌭 salchicha, perrito caliente, pancho
    - 🥖 barra de pan, baguette, pan
    - 🍞 pan de molde, tostada, hogaza
    - 🧀 queso
    - 🍎 manzana
    - 🍊 naranja, mandarina
    - 🍒 cereza, guinda
    - 🍇 uva
    - 🍌 plátano, banana, banano, piel de plátano, cáscara de plátano
    - 🌶️ guindilla, chile, ají
    - 🌽 maíz, mazorca, elote, choclo
    - 🎃 calabaza, zapallo
    - 🥬 lechuga, col, repollo, espinaca
    - 🥗 ensalada
    - 🍲 sopa, cocido, guiso, lentejas
    - 🥘 paella
    - 🍝 pasta, espagueti, macarrones, tallarines
    - 🥞 tortita, panqueque
    - 🥜 cacahuete, cacahuate, maní
    - 🍗 muslo de pollo, pollo asado
    - 🍖 jamón, pata de jamón, pierna de cordero
    - 🥩 filete, chuleta, chuletón, bife
    - 🍯 miel
    - 🥫 lata, lata de conservas
    - ☕ café, té, chocolate caliente, café con leche, cacao
    - 🧉 mate, yerba mate
    - 🥛 leche
    - 🥚 huevo
    - 🃏 baraja, naipe, baraja de cartas
    - 🦽 silla de ruedas
    - 🚂 tren, trenecito
    - 🚨 alarma, alarma de incendios
    - 🧃 zumo, jugo
    - 🥤 refresco, gaseosa, batido, limonada, horchata, Coca-Cola
    - 🍷 vino, vino tinto, copa, sangría, jerez
    - 🍾 champán, cava, sidra, botella, botella de vino
    - 🍺 cerveza
    - 🥃 whisky, ron, coñac, tequila, vaso, vodka
    - 🍸 cóctel, gin-tonic, mojito
    - 🔪 cuchillo, navaja
    - 🍴 cubiertos
    - 🍽️ plato, vajilla
    - 🧂 salero, sal
    - ☠️ veneno, arsénico, cianuro, matarratas
    - 🧪 poción, tubo de ensayo, probeta
    - ⚔️ espada, sable
    - 🏹 arco, flecha, ballesta
    - 🪓 hacha
    - 🪚 sierra, serrucho
    - 🪄 varita
    - 🧨 dinamita, petardo
    - ⛓️ cadena
    - 🔑 llave, llavero, llave maestra, llaves del coche, llaves de casa
    - 🔒 candado
    - 🔍 lupa
    - 👓 gafas, lentes, anteojos, espejuelos, gafas de leer
    - 👟 zapatilla de deporte, deportivas, playeras, bota de fútbol, tenis
    - 👠 tacón, zapato de tacón
    - 👞 zapato, mocasín
    - 🥾 bota, bota de montaña
    - 🩴 chancla, chancleta, sandalia, ojota
    - 👒 sombrero, pamela, sombrero de paja
    - 🧢 gorra
    - 👔 corbata, camisa
    - 🧤 guante, guantes de goma, guantes de fregar
    - 🧥 abrigo, chaqueta, gabardina, chamarra, campera
    - 🩲 calzoncillo
    - 👜 bolso
    - 👛 monedero, cartera, billetera
    - 🧳 maleta, valija
    - 💍 anillo, alianza, sortija, anillo de boda, anillo de compromiso
    - 💎 diamante, joya, joyero
    - 💐 ramo, ramo de flores, ramo de novia, flores
    - 🎁 regalo, papel de regalo
    - 🎄 árbol de Navidad
    - 🌳 árbol
    - ⏰ despertador, reloj, reloj de pared
    - ⌚ reloj de pulsera
    - ⏳ reloj de arena
    - 💡 bombilla, foco, ampolleta, bombillo
    - 🔌 enchufe
    - 🎧 auriculares, audífonos
    - 🎤 micrófono, micro, karaoke
    - 🖥️ monitor, pantalla, ordenador, computadora
    - 📱 tableta, tablet, iPad, móvil, celular
    - ☎️ teléfono, teléfono fijo, teléfono de la oficina, teléfono de recepción, centralita
    - ✉️ carta, sobre, invitación
    - 💌 carta de amor
    - 📄 papel, documento, informe, contrato, deberes, tarea, examen, testamento, receta, discurso, lista de la compra
    - 📊 hoja de cálculo, gráfico, presentación, Excel, PowerPoint
    - 📁 carpeta, expediente
    - 🧾 factura, recibo
    - 📌 chincheta, tachuela
    - 📕 libro, diccionario, novela
    - 🖋️ pluma estilográfica, estilográfica, pluma fuente
    - 🎨 pintura, acuarela, témpera
    - 🖼️ cuadro, retrato, foto, marco de fotos
    - 🗺️ mapa, mapa del tesoro
    - 📦 caja, caja de cartón, paquete
    - 🗑️ papelera, basura, cubo de la basura, cubo de basura, bote de basura, bolsa de basura
    - 🧻 papel higiénico, papel de cocina
    - 🧺 cesto de la ropa
    - 🧴 champú, crema solar, protector solar, bronceador, gel, colonia, perfume, lejía, detergente
    - 🪡 aguja
    - 🍼 biberón, mamadera
    - 🛋️ sofá
    - 🚗 coche, auto, carro, cochecito
    - 🚲 bicicleta, bici, triciclo
    - 🛴 patinete
    - 🛼 patín
    - 🎿 esquí
    - 🛷 trineo
    - ⛵ barco, velero
    - ✈️ avión, avión de papel
    - ⚽ balón
    - 🎾 pelota de tenis, pelota de pádel
    - 🏓 pala de pimpón, pala de ping-pong, pala de pádel, raqueta de ping-pong
    - 🎳 bolo, bola de bolos
    - 🎱 bola de billar, taco de billar
    - 🏀 balón de baloncesto, pelota de baloncesto, pelota de básquet
    - 🎣 caña de pescar
    - 🎯 dardo, diana
    - 🎲 dado, juego de mesa, parchís
    - 🧩 puzle, puzzle, rompecabezas
    - 🥁 tambor
    - 🎹 piano
    - 🎺 trompeta, corneta
    - 🎷 saxofón, saxo
    - 🎻 violín, violonchelo
    - 🪇 maraca
    - 🏅 medalla
    - 🪨 piedra, roca
    - 🪵 leña, tronco, leño
    - 🧊 hielo, cubito de hielo
    - 🍭 piruleta, chupachús, chupetín
    - 🍮 flan, natillas
    - 🥐 cruasán, croissant, medialuna
    - 🥔 patata
    - 🥦 brócoli
    - 🥒 pepino, calabacín, pepinillo
    - 🍅 tomate, jitomate
    - 🍉 sandía
    - 🍍 piña, ananá
    - 🍓 fresa, frutilla
    - 🍑 melocotón, durazno
    - 🥑 aguacate, palta
    - 🍋 limón
    - 🍄 seta, champiñón, hongo
    - 🍿 palomitas, pochoclo, cabritas
    - 🥣 cuenco, bol, cereales, yogur
    - 🫙 tarro, frasco, mermelada, mayonesa, mostaza
    - 🔬 microscopio
    - 🔭 telescopio
    - 🧲 imán
    - 💀 calavera, esqueleto
    - 💊 pastilla, medicina, píldora
    - 🩹 tirita, curita, botiquín
    - 🪛 destornillador, desarmador
    - 🧰 caja de herramientas
    - 🧱 ladrillo
    - 🪠 desatascador, sopapa
    - 🧽 esponja, estropajo
    - 🧼 jabón
    - 🪒 maquinilla de afeitar, cuchilla de afeitar
    - 🪞 espejo
    - 💄 pintalabios, labial, barra de labios, maquillaje
    - 🕶️ gafas de sol, lentes de sol, anteojos de sol
    - 🤿 gafas de bucear, gafas de buceo, esnórquel
    - 🧣 bufanda
    - 🥊 guante de boxeo
    - 👕 camiseta, remera, polera
    - 👗 vestido
    - 👖 pantalón, vaqueros
    - 🩱 bañador, traje de baño
    - 👰 velo, vestido de novia
    - 👑 corona, tiara
    - 📿 collar, collar de perlas, rosario
    - 🪭 abanico
    - 🛍️ bolsa, bolsa de la compra
    - 💳 tarjeta de crédito
    - 🌹 rosa
    - 🎉 confeti, serpentina
    - 🎆 fuegos artificiales
    - 🪅 piñata
    - 🔮 bola de cristal
    - 🔔 campana, campanilla, timbre
    - 📣 megáfono
    - 🔊 altavoz, parlante
    - 📻 radio
    - 📷 cámara, cámara de fotos
    - 🔋 pila
    - 💿 disco, CD, DVD, tocadiscos
    - 🧭 brújula
    - ⚓ ancla
    - 🛟 flotador, salvavidas
    - 🛶 canoa, piragua, kayak
    - 🏄 tabla de surf
    - 🐚 concha, caracola
    - 🪁 cometa, papalote, barrilete, volantín
    - ⛺ tienda de campaña
    - 🌵 cactus
    - 🛒 carrito de la compra, carro de la compra
    - ♟️ ajedrez, tablero de ajedrez
    - 🕯️ vela
    - 🐷 hucha, alcancía
    - 🪙 moneda
    - 🪶 pluma
    - 🦴 hueso
    - 🎭 máscara, careta, antifaz
    - 💣 bomba
    - 🩼 muleta
    - 💉 jeringuilla, jeringa
    - 🛏️ cama, colchón
    - 👘 albornoz, bata de baño
    - 🫕 fondue
    - 🧇 gofrera
    - 🌿 muérdago, acebo
    - 💩 caca
    - 🚬 puro, cigarro, cenicero
    - 🐟 atún, sardina, salmón
    - 🤳 palo de selfi
    - 🦻 audífono
    - 🧝 elfo, duende
  places:
    - 🏠 casa, casita, cabaña, chalé, casa rural, casa de campo
    - 🥖 panadería
    - 🏤 correos, oficina de correos
    - 🚉 estación, estación de tren
    - ✈️ aeropuerto
    - 🦁 zoo, zoológico
    - 🎡 feria, parque de atracciones, parque de diversiones
    - 🎪 circo
    - 🏝️ isla
    - 🌊 mar, océano
    - ⛳ campo de golf, minigolf
    - 🎳 bolera
    - ⛸️ pista de hielo, pista de patinaje
    - 🧖 sauna
    - 🚏 parada de autobús, parada del autobús
    - 🚒 parque de bomberos
    - 🚓 comisaría
    - 🐕 caseta del perro, perrera
    - 🪦 cementerio
    - 🪩 discoteca
    - 🔭 observatorio
    - 🏨 hotel
    - 🏫 colegio, cole, escuela, instituto
    - 🚌 autobús, guagua, colectivo
    - 🏃 pista de atletismo
    - 🏞️ río, arroyo, cascada
    - ⛲ fuente, plaza
    - 🍇 viña, viñedo
    - 🔥 sala de calderas
    - 🐠 acuario
    - 💇 peluquería, salón de belleza
    - 🧵 cuarto de costura, cuarto de la costura
  ideas:
    - 😋 hambre, gula, antojo, glotonería
    - 😈 venganza, revancha, maldad, travesura
    - 😒 celos, envidia, rivalidad
    - 😤 rencor, orgullo, despecho
    - 😠 ira, rabia, enfado, enojo, odio, rabieta, berrinche
    - 🎲 apuesta, reto, desafío
    - 🤑 codicia, avaricia
    - 💰 dinero, herencia, fortuna, tesoro
    - 💸 deuda, soborno
    - ❤️ amor, pasión
    - 💔 desamor, traición, corazón roto
    - 🥱 aburrimiento, pereza, cansancio
    - 😱 miedo, pánico
    - 🤫 secreto, chantaje
    - 🤔 curiosidad
    - 😜 broma, diversión, inocentada
    - 💥 accidente, torpeza
    - 😳 error, despiste, vergüenza, malentendido
    - 👑 poder, ambición
    - 📈 ascenso
    - 🌟 fama, gloria
    - 🤪 locura
    - 😴 sueño, sonambulismo, siesta
    - ⚖️ justicia
    - 🤝 amistad, lealtad
    - 🌅 amanecer, alba, mañana
    - ☀️ mediodía, tarde
    - 🌇 atardecer, anochecer
    - 🌙 noche, medianoche, madrugada
    - 🥣 desayuno
    - 🍽️ comida, almuerzo, cena
    - 🥪 merienda
  animals:
    - 🐶 perro, perra, perrito, perrita, cachorro
    - 🐱 gato, gata, gatito, gatita
    - 🐰 conejo, coneja, conejito
    - 🐹 hámster
    - 🐭 ratón, ratoncito, ratoncita
    - 🐀 rata
    - 🐠 pez
    - 🐢 tortuga
    - 🦜 loro, periquito, cotorra
    - 🐦 pájaro, canario
    - 🐔 gallina, pollo
    - 🦆 pato
    - 🐴 caballo, yegua, poni
    - 🐷 cerdo, cerdito, chancho
    - 🐮 vaca
    - 🐑 oveja, cordero
    - 🐐 cabra
    - 🐍 serpiente
    - 🦎 lagarto, lagartija
    - 🐸 rana, sapo
    - 🦊 zorro
    - 🐺 lobo
    - 🐻 oso, osa
    - 🦁 león
    - 🐯 tigre
    - 🐵 mono
    - 🐼 panda, oso panda
    - 🐘 elefante
    - 🐧 pingüino
    - 🦉 búho, lechuza
    - 🦔 erizo
    - 🐿️ ardilla
    - 🦌 reno
    - 🦄 unicornio
    - 🐲 dragón
    - 🦖 dinosaurio
    - 👻 fantasma
    - 🤖 robot
    - ⛄ muñeco de nieve
