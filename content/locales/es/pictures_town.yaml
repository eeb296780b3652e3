# Los nombres de los dibujos de este mundo: docs/pictures.md explica cada clave.
signs: pueblo, ciudad, barrio, alcalde, alcaldesa, cartero, panadero, panadera, bombero
alone: "pan, carrito, señal, estación"
rewrites:
  - ' (?:del pueblo|del barrio|de la ciudad)$ ->'
rooms:
  bakery: {name: Panadería, phrase: en la panadería, anywhere: "Panadería, pastelería", also: "tahona, horno, confitería"}
  post-office: {name: Correos, phrase: en Correos, anywhere: "Correos, oficina de correos", also: "correo"}
  butchers: {name: Carnicería, phrase: en la carnicería, anywhere: "Carnicería, charcutería"}
  florists: {name: Floristería, phrase: en la floristería, anywhere: "Floristería, florería"}
  hairdressers: {name: Peluquería, phrase: en la peluquería, anywhere: "Peluquería, barbería", also: "salón de belleza"}
  pharmacy: {name: Farmacia, phrase: en la farmacia, anywhere: "Farmacia", also: "botica"}
  ice-cream-parlour: {name: Heladería, phrase: en la heladería, anywhere: "Heladería"}
  bookshop: {name: Librería, phrase: en la librería, anywhere: "Librería", also: "papelería"}
  toy-shop: {name: Juguetería, phrase: en la juguetería, anywhere: "Juguetería, tienda de juguetes"}
  sweet-shop: {name: Tienda de chuches, phrase: en la tienda de chuches, anywhere: "Tienda de chuches, dulcería, tienda de golosinas", also: "bombonería"}
  pizzeria: {name: Pizzería, phrase: en la pizzería, anywhere: "Pizzería"}
  greengrocers: {name: Frutería, phrase: en la frutería, anywhere: "Frutería, verdulería"}
  chip-shop: {name: Freiduría, phrase: en la freiduría, anywhere: "Freiduría"}
  town-pool: {name: Piscina municipal, phrase: en la piscina municipal, anywhere: "Piscina municipal"}
  fish-shop: {name: Pescadería, phrase: en la pescadería, anywhere: "Pescadería"}
  vets: {name: Clínica veterinaria, phrase: en la clínica veterinaria, anywhere: "Clínica veterinaria, veterinario, tienda de mascotas", also: "veterinaria, tienda de animales"}
  pub: {name: Taberna, phrase: en la taberna, also: "pub, mesón, cervecería"}
  fire-station: {name: Parque de bomberos, phrase: en el parque de bomberos, anywhere: "Parque de bomberos, estación de bomberos, cuartel de bomberos", also: "bomberos"}
  police-station: {name: Comisaría, phrase: en la comisaría, anywhere: "Comisaría, estación de policía", also: "policía, cuartel, cuartelillo"}
  train-station: {name: Estación de tren, phrase: en la estación de tren, anywhere: "Estación de tren, estación de trenes", also: "estación"}
  hospital: {name: Hospital, phrase: en el hospital, also: "clínica, centro de salud, ambulatorio"}
  school-house: {name: Colegio, phrase: en el colegio, also: "escuela, instituto, cole"}
  bank: {name: Banco, phrase: en el banco, also: "caja de ahorros"}
  town-square: {name: Plaza mayor, phrase: en la plaza mayor, anywhere: "Plaza mayor, plaza del pueblo", also: "plaza, fuente, zócalo"}
  petrol-station: {name: Gasolinera, phrase: en la gasolinera, anywhere: "Gasolinera, estación de servicio"}
  bus-stop: {name: Parada de autobús, phrase: en la parada de autobús, anywhere: "Parada de autobús, parada del autobús, estación de autobuses", also: "parada"}
  river-bridge: {name: Puente, phrase: en el puente, also: "río, canal"}
  hotel: {name: Hotel, phrase: en el hotel, also: "hostal"}
  zoo: {name: Zoo, phrase: en el zoo, anywhere: "Zoo, zoológico"}
  skate-park: {name: Pista de skate, phrase: en la pista de skate, anywhere: "Pista de skate, skatepark"}
  stadium: {name: Estadio, phrase: en el estadio}
  clock-tower: {name: Torre del reloj, phrase: en la torre del reloj, anywhere: "Torre del reloj", also: "campanario"}
  windmill: {name: Molino, phrase: en el molino, anywhere: "Molino, molino de viento"}
  lighthouse: {name: Faro, phrase: en el faro, anywhere: "Faro"}
  factory: {name: Fábrica, phrase: en la fábrica, anywhere: "Fábrica"}
  funfair: {name: Feria, phrase: en la feria, anywhere: "parque de atracciones, noria"}
  town-library: {name: Biblioteca, phrase: en la biblioteca}
  theatre: {name: Teatro, phrase: en el teatro, also: "ópera"}
  dentists: {name: Dentista, phrase: en el dentista, anywhere: "Dentista", also: "clínica dental"}
  cheese-shop: {name: Quesería, phrase: en la quesería, anywhere: "Quesería"}
  newsagents: {name: Quiosco, phrase: en el quiosco, also: "kiosco, estanco"}
  recycling-centre: {name: Punto limpio, phrase: en el punto limpio, anywhere: "Punto limpio", also: "vertedero"}
  car-wash: {name: Lavadero de coches, phrase: en el lavadero de coches, anywhere: "Lavadero de coches, autolavado"}
  town-church: {name: Iglesia, phrase: en la iglesia}
  mayors-hall: {name: Ayuntamiento, phrase: en el ayuntamiento}
  town-park: {name: Parque, phrase: en el parque}
  town-playground: {name: Patio de recreo, phrase: en el patio de recreo}
  town-street: {name: Calle, phrase: en la calle}
  town-cafe: {name: Cafetería, phrase: en la cafetería}
  town-restaurant: {name: Restaurante, phrase: en el restaurante}
  town-museum: {name: Museo, phrase: en el museo}
  town-cinema: {name: Cine, phrase: en el cine}
  town-supermarket: {name: Tienda, phrase: en la tienda, also: "ferretería, zapatería, centro comercial, Mercadona"}
  market-square: {name: Mercadillo, phrase: en el mercadillo, also: "mercado, plaza del mercado"}
objects:
  baguette: {name: Barra de pan, phrase: con la barra de pan, anywhere: "baguete", also: "pan, baguette"}
  croissant: {name: Cruasán, phrase: con el cruasán, anywhere: "Cruasán, croissant", also: "medialuna"}
  bicycle: {name: Bicicleta, phrase: con la bicicleta, anywhere: "Bicicleta, bici"}
  shopping-trolley: {name: Carrito de la compra, phrase: con el carrito de la compra, anywhere: "Carrito de la compra, carro de la compra, carrito del súper, carrito del supermercado", also: "carrito"}
  postbox: {name: Buzón, phrase: con el buzón, anywhere: "Buzón"}
  parcel: {name: Paquete, phrase: con el paquete}
  street-lamp: {name: Farola, phrase: con la farola, anywhere: "Farola", also: "farol"}
  road-sign: {name: Señal de stop, phrase: con la señal de stop, anywhere: "Señal de stop, señal de tráfico", also: "señal"}
  traffic-light: {name: Semáforo, phrase: con el semáforo, anywhere: "Semáforo"}
  dustbin: {name: Cubo de basura, phrase: con el cubo de basura, anywhere: "Cubo de basura, cubo de la basura, bote de basura", also: "papelera, contenedor"}
  fire-hydrant: {name: Boca de incendios, phrase: con la boca de incendios, anywhere: "Boca de incendios, hidrante"}
  bouquet: {name: Ramo de flores, phrase: con el ramo de flores, anywhere: "Ramo de flores", also: "ramo, flores"}
  scooter: {name: Patinete, phrase: con el patinete, anywhere: "Patinete", also: "patín del diablo"}
  park-bench: {name: Banco del parque, phrase: con el banco del parque, anywhere: "Banco del parque", also: "banco"}
  mayors-chain: {name: Collar del alcalde, phrase: con el collar del alcalde, anywhere: "Collar del alcalde", also: "medalla del alcalde"}
  ice-cream: {name: Helado, phrase: con el helado, also: "cucurucho"}
  bell: {name: Campana, phrase: con la campana}
  shopping-bag: {name: Bolsa de la compra, phrase: con la bolsa de la compra, anywhere: "Bolsa de la compra"}
  megaphone: {name: Megáfono, phrase: con el megáfono, anywhere: "Megáfono"}
  mail-bag: {name: Bolsa del cartero, phrase: con la bolsa del cartero, anywhere: "Bolsa del cartero", also: "saca de correos, cartera del cartero"}
  truncheon: {name: Porra, phrase: con la porra, anywhere: "Porra"}
  parking-meter: {name: Parquímetro, phrase: con el parquímetro, anywhere: "Parquímetro"}
  town-umbrella: {name: Paraguas, phrase: con el paraguas}
  farm-tractor: {name: Tractor, phrase: con el tractor}
  hand-saw: {name: Serrucho, phrase: con el serrucho, also: "sierra"}
  maypole: {name: Palo de mayo, phrase: con el palo de mayo, anywhere: "Palo de mayo", also: "árbol de mayo, cucaña"}
others:
  hose: manguera de bomberos
  gym: polideportivo
