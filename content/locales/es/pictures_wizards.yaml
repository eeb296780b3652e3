# Los nombres de los dibujos de este mundo: docs/pictures.md explica cada clave.
signs: mago, magia, hechicero, dragón, Merlín, elfo
alone: "sombrero, bastón, huevo, copa, llave, campo, escuela, tienda"
rewrites:
  - '^(?:sala|cámara|aula|clase|cuarto|rincón) (?:de la |de los |de las |del |de )(.+)$ -> \1'
  - ' (?:mágic[oa]s?|de (?:mago|magia|dragón|fénix|unicornio))$ ->'
rooms:
  great-hall: {name: Gran comedor, phrase: en el gran comedor, also: "gran salón, sala de banquetes, salón de banquetes"}
  potions-room: {name: Aula de pociones, phrase: en el aula de pociones, anywhere: "Aula de pociones, sala de pociones, laboratorio de pociones, clase de pociones", also: "pociones, poción, alquimia, botica"}
  magic-library: {name: Biblioteca, phrase: en la biblioteca, also: "sección prohibida"}
  astronomy-tower: {name: Torre de astronomía, phrase: en la torre de astronomía, anywhere: "Torre de astronomía", also: "observatorio, almenas"}
  dungeon: {name: Mazmorra, phrase: en la mazmorra, anywhere: "Mazmorra", also: "calabozo, prisión, celda"}
  owlery: {name: Lechucería, phrase: en la lechucería, anywhere: "Lechucería, torre de los búhos, torre de las lechuzas", also: "pajarera"}
  enchanted-forest: {name: Bosque encantado, phrase: en el bosque encantado, anywhere: "Bosque encantado, bosque prohibido, bosque mágico", also: "bosque"}
  magic-greenhouse: {name: Invernadero, phrase: en el invernadero, also: "herbología"}
  tower-dormitory: {name: Dormitorio, phrase: en el dormitorio}
  common-room: {name: Sala común, phrase: en la sala común}
  wizards-study: {name: Despacho del director, phrase: en el despacho del director, also: "despacho"}
  broom-pitch: {name: Campo de vuelo, phrase: en el campo de vuelo, anywhere: "campo de quidditch", also: "campo, estadio"}
  spell-classroom: {name: Aula de hechizos, phrase: en el aula de hechizos, anywhere: "Aula de hechizos, aula de encantamientos", also: "aula, hechizos, duelo, magia, encantamientos"}
  divination-room: {name: Aula de adivinación, phrase: en el aula de adivinación, anywhere: "Aula de adivinación, sala de adivinación, torre de adivinación", also: "adivinación"}
  dragons-lair: {name: Cueva del dragón, phrase: en la cueva del dragón, anywhere: "Cueva del dragón, guarida del dragón", also: "guarida, establo de dragones"}
  castle-stairs: {name: Escalera, phrase: en la escalera}
  secret-passage: {name: Pasadizo secreto, phrase: en el pasadizo secreto, anywhere: "Pasadizo secreto, cámara secreta, pasaje secreto", also: "pasadizo, túnel, sala secreta, sala de los menesteres"}
  magic-castle: {name: Castillo, phrase: en el castillo, anywhere: "escuela de magia", also: "escuela"}
  wizards-tower: {name: Torre del mago, phrase: en la torre del mago, anywhere: "Torre del mago", also: "torre, torreón"}
  misty-lake: {name: Lago, phrase: en el lago, also: "foso"}
  keepers-hut: {name: Cabaña del guardabosques, phrase: en la cabaña del guardabosques, also: "cabaña, choza"}
  castle-kitchen: {name: Cocinas, phrase: en las cocinas, also: "cocina"}
  hospital-wing: {name: Enfermería, phrase: en la enfermería}
  magic-shop: {name: Tienda de magia, phrase: en la tienda de magia, anywhere: "Tienda de magia, tienda de varitas", also: "tienda"}
  cloister: {name: Claustro, phrase: en el claustro, anywhere: "Claustro", also: "patio, fuente"}
  throne-room: {name: Sala del trono, phrase: en la sala del trono, anywhere: "Sala del trono", also: "salón del trono"}
  hall-of-mirrors: {name: Sala de los espejos, phrase: en la sala de los espejos, anywhere: "Sala de los espejos", also: "salón de los espejos"}
  unicorn-stable: {name: Establo de los unicornios, phrase: en el establo de los unicornios, anywhere: "Establo de los unicornios", also: "establo"}
  crystal-cave: {name: Cueva de cristal, phrase: en la cueva de cristal, anywhere: "Cueva de cristal", also: "cueva de los cristales"}
  trophy-room: {name: Sala de trofeos, phrase: en la sala de trofeos, also: "sala de los trofeos"}
  portrait-gallery: {name: Galería de retratos, phrase: en la galería de retratos, also: "galería, pasillo"}
  castle-gate: {name: Puente levadizo, phrase: en el puente levadizo, anywhere: "Puente levadizo", also: "puerta, entrada, puente"}
objects:
  wand: {name: Varita mágica, phrase: con la varita mágica, anywhere: "Varita mágica, varita"}
  cauldron: {name: Caldero, phrase: con el caldero, anywhere: "Caldero", also: "caldera, marmita"}
  flying-broom: {name: Escoba voladora, phrase: con la escoba voladora, anywhere: "Escoba voladora, escoba mágica, escoba de bruja", also: "escoba"}
  spell-book: {name: Libro de hechizos, phrase: con el libro de hechizos, anywhere: "Libro de hechizos, grimorio, libro de magia, libro de conjuros", also: "libro"}
  potion: {name: Poción, phrase: con la poción, anywhere: "Poción, pócima, elixir", also: "frasco, brebaje, antídoto"}
  crystal-ball: {name: Bola de cristal, phrase: con la bola de cristal, anywhere: "Bola de cristal", also: "bola mágica, orbe"}
  wizard-hat: {name: Sombrero de mago, phrase: con el sombrero de mago, anywhere: "Sombrero de mago, gorro de mago", also: "sombrero, sombrero seleccionador, sombrero puntiagudo"}
  cloak: {name: Capa, phrase: con la capa, anywhere: "capa de invisibilidad, capa invisible", also: "túnica"}
  quill: {name: Pluma, phrase: con la pluma, anywhere: "tintero", also: "tinta"}
  scroll: {name: Pergamino, phrase: con el pergamino, anywhere: "Pergamino", also: "hechizo"}
  magic-staff: {name: Báculo, phrase: con el báculo, anywhere: "Báculo, bastón mágico, bastón de mago", also: "bastón, cetro, vara"}
  dragon-egg: {name: Huevo de dragón, phrase: con el huevo de dragón, anywhere: "Huevo de dragón", also: "huevo"}
  amulet: {name: Amuleto, phrase: con el amuleto, anywhere: "Amuleto, talismán", also: "medallón, colgante, collar"}
  hourglass: {name: Reloj de arena, phrase: con el reloj de arena, anywhere: "Reloj de arena", also: "giratiempo"}
  owl: {name: Búho, phrase: con el búho, anywhere: "Búho, lechuza"}
  goblet: {name: Cáliz, phrase: con el cáliz, anywhere: "Cáliz", also: "copa, grial"}
  magic-mirror: {name: Espejo mágico, phrase: con el espejo mágico, anywhere: "Espejo mágico", also: "espejo"}
  sword: {name: Espada, phrase: con la espada, anywhere: "Espada, Excalibur"}
  old-key: {name: Llave dorada, phrase: con la llave dorada, also: "llave, llave de oro"}
  mandrake: {name: Mandrágora, phrase: con la mandrágora, anywhere: "Mandrágora, raíz de mandrágora"}
  toad: {name: Sapo, phrase: con el sapo, anywhere: "Sapo", also: "rana"}
  toadstool: {name: Seta, phrase: con la seta, also: "hongo"}
  unicorn-horn: {name: Cuerno de unicornio, phrase: con el cuerno de unicornio, anywhere: "Cuerno de unicornio"}
  dragon-tooth: {name: Diente de dragón, phrase: con el diente de dragón, anywhere: "Diente de dragón, diente de tiburón", also: "colmillo, garra"}
  rune-stone: {name: Piedra rúnica, phrase: con la piedra rúnica, anywhere: "Piedra rúnica, runa"}
  magic-lamp: {name: Lámpara mágica, phrase: con la lámpara mágica, anywhere: "Lámpara mágica, lámpara maravillosa"}
  magic-carpet: {name: Alfombra voladora, phrase: con la alfombra voladora, anywhere: "Alfombra voladora", also: "alfombra mágica"}
  magic-ring: {name: Anillo mágico, phrase: con el anillo mágico, also: "anillo, sortija"}
  fairy-dust: {name: Polvo de hadas, phrase: con el polvo de hadas, anywhere: "Polvo de hadas, polvos mágicos", also: "polvo de estrellas"}
  gargoyle: {name: Gárgola, phrase: con la gárgola, anywhere: "Gárgola"}
others:
  energy-crystal: cristal
  🐉: dragón, escama de dragón
  💎: gema, joya, piedra filosofal
