forms:
  plain: "Id al cartel:"
  written: "¿Adónde vais?"
  backwards: "¿Adónde vais? Leedlo al revés:"
  vowels: "¿Adónde vais? Poned las vocales:"
  consonants: "¿Adónde vais? Han robado las vocales:"
  jumbled: "¿Adónde vais? Ordenad las letras:"
passed-over: '^(?:[Ee]l|[Ll]as?|[Ll]os) | de [A-ZÁÉÍÓÚ]\w+$'
riddles:
  kitchen:
    names: cocina
    riddle: "Tengo una batería que no hace música, y huelo de maravilla a mediodía."
  garden:
    names: jardín, césped
    riddle: "Mi alfombra es verde y le cortan el pelo cada semana."
  bedroom:
    names: dormitorio, habitación, cuarto
    riddle: "Vienes a verme cada noche y siempre te quedas dormido."
  bathroom:
    names: baño, cuarto de baño, ducha, bañera
    riddle: "Entras con churretes y sales con el pelo mojado."
  lounge:
    names: salón, sala de estar, cuarto de estar
    riddle: "Toda la familia se sienta conmigo, y mis cojines esconden el mando."
  dining-room:
    names: comedor, gran comedor
    riddle: "Mis sillas hacen corro a la mesa, esperando la sopa."
  hall:
    names: entrada, vestíbulo, recibidor, porche
    riddle: "Saludo antes que nadie y te guardo el abrigo."
  stairs:
    names: escalera, escaleras
    riddle: "Subo y bajo todo el día sin moverme de mi sitio."
  garage:
    names: garaje, cochera
    riddle: "Soy el dormitorio de alguien con cuatro ruedas."
  shed:
    names: cobertizo, caseta
    riddle: "Soy la casita del rastrillo y la carretilla."
  attic:
    names: desván, buhardilla, desván encantado
    riddle: "Vivo bajo el tejado, con las arañas y los baúles."
  cellar:
    names: sótano
    riddle: "Soy fresco y oscuro, y llevo toda la casa en la cabeza."
  study:
    names: despacho, estudio, oficina
    riddle: "Tengo escritorio y montañas de papeles, y conmigo nadie juega."
  library:
    names: biblioteca, estantería
    riddle: "Me sé mil historias y no digo ni una palabra."
  playroom:
    names: cuarto de juegos, sala de juegos
    riddle: "Aquí vive el osito, y mi suelo está lleno de piezas."
  treehouse:
    names: casa del árbol, cabaña
    riddle: "Soy una casa de tablas y mis vecinos son los pájaros."
  toilet:
    names: aseo, váter, servicio
    riddle: "Soy el cuarto más pequeño, pero tengo trono."
  laundry:
    names: lavadero
    riddle: "Aquí los calcetines montan en la noria y salen mojados."
  terrace:
    names: terraza, patio, balcón
    riddle: "Tengo suelo y no tengo techo, y conmigo se merienda al sol."
  landing:
    names: pasillo, rellano
    riddle: "Tengo puertas y más puertas, y todos están de paso."
  conservatory:
    names: invernadero
    riddle: "Mis paredes son ventanas y mis plantas creen que es verano."
  ballroom:
    names: salón de baile
    riddle: "Vienen de dos en dos a dar vueltas con la música."
  billiards:
    names: sala de billar
    riddle: "Mi mesa tiene seis agujeros y nadie los arregla."
  classroom:
    names: clase, aula, colegio
    riddle: "Tengo mil preguntas, y todo el día se levantan manos."
  playground:
    names: recreo, patio del colegio
    riddle: "Todo es calma hasta que suena el timbre. Luego todos gritan."
  gym:
    names: gimnasio
    riddle: "Aquí corren una hora y no llegan a ninguna parte."
  pool:
    names: piscina
    riddle: "Tengo una parte que cubre, y de aquí nadie sale seco."
  fridge:
    names: nevera, frigorífico
    riddle: "Dentro de mí siempre es invierno, y me enciendo cuando abres."
  sofa:
    names: sofá
    riddle: "Tengo brazos, no tengo manos, y conmigo caben tres."
  letterbox:
    names: buzón, correos
    riddle: "Trago cartas todo el día y no sé leer ninguna."
  car:
    names: coche
    riddle: "Tengo cuatro ruedas y bebo de una manguera."
  bakery:
    names: panadería
    riddle: "Madrugo más que el sol y huelo a barra recién hecha."
  laboratory:
    names: laboratorio
    riddle: "Mis probetas hacen burbujas, y a veces hacen pum."
  forest:
    names: bosque, bosque encantado, bosque tenebroso
    riddle: "Tengo miles de hojas y no soy un libro."
  cabin:
    names: camarote del capitán
    riddle: "Tengo la única cama de verdad a bordo, y más vale llamar."
  crows-nest:
    names: cofa
    riddle: "Vivo en lo alto del mástil, y desde mí se grita «¡Tierra!»."
  gun-deck:
    names: cubierta de cañones
    riddle: "Mis tubos de hierro están en fila, y todos hacen BUM."
  hold:
    names: bodega
    riddle: "Soy la barriga de la nave y me he tragado todas las cajas."
  plank:
    names: plancha
    riddle: "Soy el paseo más corto del barco, y termino en chof."
  island:
    names: isla desierta, isla
    riddle: "Tengo una palmera, mar por todos lados y ningún vecino."
  skull-rock:
    names: roca de la calavera
    riddle: "Tengo dos ojos de piedra y nunca dejo de sonreír."
  treasure-cave:
    names: cueva del tesoro
    riddle: "Soy un agujero oscuro en el monte, y mi suelo brilla."
  engine-room:
    names: sala de máquinas
    riddle: "Zumbo, traqueteo y sin mí no vamos a ninguna parte."
  airlock:
    names: esclusa
    riddle: "Tengo dos puertas. Por favor, no abras las dos a la vez."
  medbay:
    names: enfermería, botica
    riddle: "Tráeme un chichón y te daré una tirita."
  hydroponics:
    names: huerto hidropónico
    riddle: "Mis lechugas nunca han visto tierra ni lluvia."
  observatory:
    names: observatorio, torre de astronomía
    riddle: "Todos vienen a mí para mirar las estrellas."
  teleporter:
    names: teletransportador
    riddle: "Súbete a mí y, zas, ya estás en otra parte."
  potions:
    names: aula de pociones
    riddle: "Mis sopas te convierten en rana."
  dungeon:
    names: mazmorra, celdas
    riddle: "Mis invitados nunca se van, y mis cortinas son barrotes."
  owlery:
    names: lechucería
    riddle: "Mis inquilinas duermen de día y ululan de noche."
  dragon:
    names: cueva del dragón
    riddle: "Quien vive en mí tuesta el pan de un estornudo."
  graveyard:
    names: cementerio
    riddle: "Tengo piedras en fila y vecinos muy callados."
  crypt:
    names: cripta
    riddle: "Estoy escaleras abajo, donde el vampiro duerme la siesta."
  pumpkins:
    names: huerto de calabazas
    riddle: "En mí crecen cabezas gordas de color naranja."
  swamp:
    names: pantano
    riddle: "Hago chof, chof, y me encantaría quedarme tus botas."
  fire-station:
    names: parque de bomberos
    riddle: "Mis camiones son rojos y hacen ninoninó."
  railway:
    names: estación de tren
    riddle: "Todos esperan en mi andén y luego me abandonan."
  ice-cream:
    names: heladería
    riddle: "Todo lo que vendo está frío y hay que lamerlo deprisa."
  square:
    names: plaza mayor
    riddle: "Estoy en medio del pueblo y todas las calles vienen a verme."
hazards:
  cellar:
    names: "sótano, bodega"
    caution: "No baja nadie: hay escalones, poca luz, vino y productos tóxicos. Cierra con llave y pon la hoja donde haya luz, lejos de los escalones."
  traffic:
    names: "garaje, cochera, aparcamiento, coche, calle, carretera, buzón"
    caution: "Pueden pasar coches: no uses el sitio de verdad. Pon su cartel y su hoja dentro de casa, en un cuarto seguro."
  stairs:
    names: "escalera, escaleras"
    caution: "La hoja va en el suelo, apartada de los escalones. Ahí no se juega; para cambiar de piso, despacio y por la barandilla."
  high:
    names: "casa del árbol, cabaña, árbol, cofa, plancha, desván, buhardilla, altillo, tejado, azotea, balcón, litera, tobogán, cama elástica"
    caution: "No sube nadie. La hoja va delante, en el suelo; retira las escaleras de mano."
  barred:
    names: "piscina, alberca, estanque, río, lago, nevera, frigorífico, congelador, horno, chimenea, barbacoa, caldera, lavadora"
    caution: "Acceso cerrado, y la hoja delante, a buena distancia. Cerca del agua, otro adulto se queda con los niños."
  kitchen:
    names: "cocina, despensa"
    caution: "Fuegos y horno apagados y fríos. Cuchillos y productos de limpieza fuera de su alcance."
  bathroom:
    names: "baño, ducha, bañera, aseo, váter, servicio, enfermería"
    caution: "Medicinas, cuchillas y productos de limpieza bajo llave. Bañera vacía y suelo seco."
  workshop:
    names: "cobertizo, caseta, taller, granero, trastero, lavadero, invernadero, laboratorio"
    caution: "Herramientas y productos bajo llave; máquinas apagadas. Con niños hace falta otro adulto allí; si no, pon su cartel en un cuarto seguro."
  outdoors:
    names: "jardín, césped, patio, terraza, parque, huerto"
    caution: "Verja cerrada, sin herramientas, lejos de coches y agua. Con niños hace falta otro adulto allí todo el rato; si no, pon su cartel dentro de casa."
