title: Muerte en la mansión Tudor
tagline: El anfitrión ha muerto, el camino está inundado y todos mienten.
story: |
  Otoño de 1934. El doctor Negrete ha invitado a unos viejos amigos a pasar el fin de semana en la mansión Tudor y les ha prometido una noticia para después de la cena. No llega a darla. Al sonar la medianoche, aparece muerto al pie de la escalera del sótano.

  Ni se cayó ni murió allí: alguien movió el cuerpo. El río se ha tragado el camino, el teléfono no da señal y la policía no llegará antes del alba.

  Todo depende de vosotros. Registrad la casa, interrogad a los invitados y no os fiéis ni de vuestra sombra. ¿Quién mató al doctor Negrete? ¿Con qué arma? ¿Y en qué habitación?
victim: el doctor Negrete
ending: "¿Y la escalera del sótano? Poco antes de medianoche, el doctor viajó hasta allí en el carrito del té, bajo un mantel, para que pareciera una caída. Al alba baja el río y llega la policía: el caso está resuelto y el café, frío. La noticia del doctor aparece en su bolsillo. Iba a aprender a tocar la gaita."
credit: Juego no oficial hecho por aficionados. Prohibida su venta.
words: {weapon: Arma, weapons: Armas, suggestion: "Sospecho que lo hizo {suspect}, {room}, {weapon}."}
cards:
  scarlett:
    name: Señorita Carmín
    phrase: la señorita Carmín
    blurb: Tres veces prometida. Conserva los tres anillos.
    traits: [guantes blancos, trasnocha]
    alibi: Estaba dictando una carta larguísima para mi modista.
    secret: Mi acento francés lo saqué de un disco.
    costume: "Algo rojo, y una buena entrada."
    power: Por encima del hombro
  mustard:
    name: Coronel Azafrán
    phrase: el coronel Azafrán
    blurb: Su guerra se alarga con cada copa de oporto.
    traits: [juega al bridge, madruga]
    alibi: Estaba explicando una batalla con los saleros.
    secret: Me pasé toda la guerra contando mantas.
    costume: Un chaleco amarillo y demasiadas medallas.
    power: ¡A la carga!
  white:
    name: Señora Nieves
    phrase: la señora Nieves
    blurb: Treinta años sacando brillo a las cerraduras.
    traits: [guantes blancos, madruga]
    alibi: "Estaba contando las cucharas, como siempre que hay invitados."
    secret: Mi famosa mermelada es de la tienda.
    costume: Un delantal blanco y un manojo de llaves.
    power: Limpiando la cerradura
  green:
    name: Reverendo Olivo
    phrase: el reverendo Olivo
    blurb: Conoce los diez mandamientos. De oídas.
    traits: [escribe con la izquierda, juega al bridge]
    alibi: Ensayaba el sermón del domingo. Mi oyente durmió de maravilla.
    secret: Llevo once años dando el mismo sermón.
    costume: Una chaqueta verde y un alzacuellos de papel.
    power: Confesión
  peacock:
    name: Señora Añil
    phrase: la señora Añil
    blurb: Enviuda tanto que siempre tiene el velo planchado.
    traits: [juega al bridge, trasnocha]
    alibi: "Me estaba quejando de mi almohada, largo y tendido."
    secret: Escribo novelas del Oeste con el nombre de Buck Trueno.
    costume: "Azul añil, con plumas donde se sujeten."
    power: Ronda de visitas
  plum:
    name: Profesor Ciruelo
    phrase: el profesor Ciruelo
    blurb: "Pierde el sombrero, el tren y hasta el hilo."
    traits: [escribe con la izquierda, trasnocha]
    alibi: Buscaba mis gafas delante de tres personas. Las llevaba puestas.
    secret: Nunca he entendido mi propio libro.
    costume: Una pajarita morada y dos pares de gafas.
    power: Pura teoría
  revolver: {name: Revólver, phrase: con el revólver, blurb: "Seis recámaras, cinco balas y una pregunta incómoda."}
  dagger: {name: Puñal, phrase: con el puñal, blurb: Solo se usa para abrir cartas. Palabra.}
  lead-piping: {name: Tubería de plomo, phrase: con la tubería de plomo, blurb: Qué raro. Nadie ha llamado al fontanero.}
  rope: {name: Cuerda, phrase: con la cuerda, blurb: Alguien ha dejado un cabo suelto.}
  spanner: {name: Llave inglesa, phrase: con la llave inglesa, blurb: Ideal para apretarle a alguien las tuercas.}
  candlestick: {name: Candelabro, phrase: con el candelabro, blurb: ¿Quién le dio vela en este entierro?}
  kitchen: {name: Cocina, phrase: en la cocina, blurb: "Aquí se cuece algo, y no es la sopa."}
  ballroom: {name: Salón de baile, phrase: en el salón de baile, blurb: "Un paso en falso, y se entera todo el mundo."}
  conservatory: {name: Invernadero, phrase: en el invernadero, blurb: Alguien ha echado tierra sobre el asunto.}
  billiard-room: {name: Sala de billar, phrase: en la sala de billar, blurb: Aquí nada ocurre de carambola.}
  library: {name: Biblioteca, phrase: en la biblioteca, blurb: "Todos los libros son un misterio: nadie los ha leído."}
  study: {name: Despacho, phrase: en el despacho, blurb: Al testamento nuevo solo le falta la firma.}
  hall: {name: Vestíbulo, phrase: en el vestíbulo, blurb: "El reloj lo vio todo, pero no da ni la hora."}
  lounge: {name: Sala de estar, phrase: en la sala de estar, blurb: "Sillones hondos, jerez seco y excusas flojas."}
  dining-room: {name: Comedor, phrase: en el comedor, blurb: "La venganza se sirvió fría, después del pescado."}
