title: Lío en Villacharcos
tagline: Aquí nunca pasa nada. Hasta hoy.
story: |
  Lo último que pasó en Villacharcos fue que se escapó una oca, y todavía se comenta. Hasta le pusieron una estatua dorada en lo alto de la fuente.

  Hoy son las fiestas de la Oca. Ya cuelgan los banderines, la banda se sabe el pasodoble y acaban de destapar la fuente. Debajo de la tela solo hay una paloma.

  ¿Quién se llevó la Oca de Oro? ¿Con qué? ¿Y dónde está? En este pueblo todo se sabe: basta con preguntar.
missing: la Oca de Oro
ending: La Oca de Oro ha vuelto a la fuente. ¡Que toque la banda, que esto dará que hablar cincuenta años!
credit: Juego casero no oficial. Prohibida su venta.
cards:
  mayor-ribbons:
    name: Doña Pregones
    blurb: La alcaldesa. Solo dirá unas palabras.
    alibi: Estaba recortando mi discurso a dos horas.
    secret: Doy el mismo discurso todos los años.
    costume: Un collar de monedas de chocolate
    traits: [en pie al amanecer, amable con las palomas]
    power: Y digo más
  mr-crumb:
    name: Don Migas
    blurb: El panadero. Deja huellas de harina.
    alibi: Estaba viendo subir la masa.
    secret: Mi receta secreta viene en el saco de harina.
    costume: Un gorro blanco y algo de harina
    traits: [de la banda municipal, nunca sin paraguas]
    power: Segunda hornada
  penny-stamp:
    name: Pepa Sellos
    blurb: La cartera. Conoce a cada perro por sus dientes.
    alibi: Estaba en un árbol, por culpa de un caniche.
    secret: Leo las postales.
    costume: Una gorra y una cartera
    traits: [amable con las palomas, siempre con prisa]
    power: Entrega urgente
  sergeant-whistle:
    name: Sargento Silbato
    blurb: Una vez multó a un pato.
    alibi: Dirigía el tráfico. Pasó un tractor.
    secret: Me he quedado encerrado dos veces en el calabozo.
    costume: Una camisa azul y una libreta
    traits: [nunca sin paraguas, al tanto de todo]
    power: ¡Documentación!
  poppy-bloom:
    name: Margarita Flores
    blurb: La florista. Sus geranios se lo cuentan todo.
    alibi: Le cantaba a un cactus enfadado.
    secret: Las flores de mi balcón son de plástico.
    costume: Un sombrero lleno de flores
    traits: [siempre con prisa, en pie al amanecer]
    power: Lo dicen los tulipanes
  mr-hush:
    name: Don Silencio
    blurb: El bibliotecario. Ya ha leído el final.
    alibi: Estaba leyendo un capítulo más.
    secret: Toco la batería.
    costume: Una rebeca y un libro gordo
    traits: [al tanto de todo, de la banda municipal]
    power: La última página
  baguette: {name: Barra de pan, phrase: con la barra de pan, blurb: De ayer. Sirve de palanca.}
  bicycle: {name: Bicicleta, phrase: con la bicicleta, blurb: Lo más rápido del pueblo.}
  shopping-trolley: {name: Carrito de la compra, phrase: con el carrito de la compra, blurb: Solo gira a la izquierda.}
  parcel: {name: Paquete, phrase: con el paquete, blurb: Este lado arriba. O quizá el otro.}
  bouquet: {name: Ramo de flores, phrase: con el ramo de flores, blurb: Da para esconderse detrás.}
  stop-sign: {name: Señal de stop, phrase: con la señal de stop, blurb: Todos pararon. Nadie vio nada.}
  bakery: {name: Panadería, phrase: en la panadería, blurb: Se llega por el olor.}
  post-office: {name: Correos, phrase: en Correos, blurb: La cola es más antigua que el edificio.}
  fire-station: {name: Parque de bomberos, phrase: en el parque de bomberos, blurb: "Gatos rescatados este año: siempre el mismo."}
  railway-station: {name: Estación de tren, phrase: en la estación de tren, blurb: El tren del martes está al llegar.}
  library: {name: Biblioteca, phrase: en la biblioteca, blurb: Hasta el reloj susurra.}
  school: {name: Colegio, phrase: en el colegio, blurb: "Yo no he sido, seño."}
  ice-cream-parlour: {name: Heladería, phrase: en la heladería, blurb: Treinta sabores. Todos piden vainilla.}
  bridge: {name: Puente, phrase: en el puente, blurb: Construido para dar sombra a los patos.}
  town-square: {name: Plaza mayor, phrase: en la plaza mayor, blurb: Aquí se sabe todo antes de que pase.}
