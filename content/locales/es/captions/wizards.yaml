drawings:
  great-hall: Aquí los platos se rellenan solos.
  potions-room: Si se pone morado, agáchate.
  magic-library: "Silencio: los libros duermen."
  astronomy-tower: Novecientos escalones, y está nublado.
  dungeon: "Fresquito y silencio: nadie se marcha."
  owlery: Se recomienda entrar con sombrero.
  enchanted-forest: Los árboles cambian de sitio si parpadeas.
  magic-greenhouse: "Háblales a las plantas: te contestan."
  tower-dormitory: Las almohadas empiezan la guerra solas.
  common-room: El mejor sillón ronronea.
  wizards-study: La puerta dice «pase» antes de que llames.
  broom-pitch: Tocar el suelo es falta.
  spell-classroom: Ayer ese pupitre era una cabra.
  divination-room: Mañana cerramos por causas previstas.
  dragons-lair: Aquí la calefacción ronca.
  castle-stairs: Los lunes se sube. Los jueves, depende.
  secret-passage: Tanto secreto, y siempre hay cola.
  magic-castle: Las torres crecen cuando llueve.
  wizards-tower: Cada mañana hay un piso más.
  misty-lake: Si tiras una piedra, te la devuelven.
  keepers-hut: Poco sitio, pero siempre hay merienda.
  castle-kitchen: La olla se remueve sola, refunfuñando.
  hospital-wing: Se desencantan ranas sin cita previa.
  magic-shop: Se ruega no hacer desaparecer el mostrador.
  cloister: Hasta la fuente susurra hechizos.
  throne-room: Aquí el juego de las sillas dura poco.
  hall-of-mirrors: Su reflejo le atenderá enseguida.
  unicorn-stable: Aquí se barre sobre todo purpurina.
  crystal-cave: Un estornudo y todo tintinea una hora.
  trophy-room: Las copas presumen toda la noche.
  portrait-gallery: Los cuadros cuchichean a tus espaldas.
  castle-gate: La palabra mágica es «por favor».
  wand: Las chispas, mejor hacia delante.
  cauldron: El lunes, hechizos. El martes, lentejas.
  flying-broom: ¿Barrer? ¡Qué ofensa!
  spell-book: No leer en voz alta con la boca llena.
  potion: Agitar bien y salir corriendo.
  crystal-ball: "Pronóstico para mañana: niebla."
  wizard-hat: Sacar el conejo antes de usar.
  cloak: Para doblar las esquinas con estilo.
  quill: Hasta los borrones salen con buena letra.
  scroll: Dos metros de letra pequeña.
  magic-staff: Para rayos y estantes altos.
  dragon-egg: Mantener lejos de las cortinas.
  amulet: Eficaz contra troles, no contra lunes.
  hourglass: Si miras, la arena cae más lenta.
  owl: Solo reparto nocturno.
  goblet: Ahí hasta el agua sabe importante.
  magic-mirror: Opiniones sobre todo, sin pedirlas.
  sword: Roca no incluida.
  old-key: Ya solo falta la cerradura.
  mandrake: Taparse los oídos al trasplantar.
  toad: No, no es un príncipe. No insistan.
  toadstool: "Llama antes: ahí vive un gnomo."
  unicorn-horn: Ideal para llevar rosquillas.
  dragon-tooth: El ratoncito Pérez ha pedido refuerzos.
  rune-stone: "Traducción: «Falta leche»."
  magic-lamp: El genio ha salido. Frote más tarde.
  magic-carpet: Descálcese antes del despegue.
  magic-ring: Una vuelta, un deseo. Dos, una tostada.
  fairy-dust: Pase lo que pase, no estornudes.
  gargoyle: Imbatible jugando a las estatuas.

roles:
  wizard: Mueve montañas y luego no las encuentra.
  witch: Tiene permiso para volar boca abajo.
  apprentice: Ya casi le sale lo del conejo.
  magic-head: Da discursos que paran los relojes.
  magic-teacher: Ya no se cree lo del dragón y los deberes.
  magic-librarian: Manda callar hasta a los truenos.
  magic-caretaker: Ha fregado cosas peores. En el techo.
  magic-nurse: Tiene remedio para cada hechizo fallido.
  magic-coach: A eso lo llama «aterrizaje entusiasta».
  alchemist: Convierte el plomo en plomo templado.
  fortune-teller: Ya se ríe de los chistes de mañana.
  ghost: Atraviesa paredes, pero llama antes.
  fairy: Le pone purpurina hasta a la sopa.
  elf: Oye crecer las margaritas.
  wood-elf: Llama a cada árbol por su nombre.
  goblin: Contesta a un acertijo con otro.
  dragon: Nunca ha logrado apagar una vela.
  owl: Nunca falta a las clases nocturnas.

suspects:
  - Una vez convirtió un martes en tetera.
  - Sabe levitar. Bajar toca el curso que viene.
  - Estornuda mariposas.
  - Dice «abracadabra» a las puertas automáticas.
  - Aún busca el hechizo que hace la cama.
  - Habla erizo con soltura.
  - Tiene una sombra que se levanta tarde.
  - Convierte las acelgas en chocolate. Casi.
  - Saca a pasear a una nubecita.
  - Le ganó a un trol a la rayuela.
  - Todo lo rima, y eso le anima.
  - Hace nevar bajo techo, por encargo.

weapons:
  - "Es una prueba: no convertir en rana."
  - Se están buscando restos de magia.
  - La bola de cristal no hace comentarios.
  - El resto está escrito con tinta invisible.
  - Mantener fuera del alcance de los dragones.
  - No hacer desaparecer hasta cerrar el caso.
  - "Opinión de Merlín al respecto: «Mmm»."
  - No es un príncipe encantado. En principio.
  - Una lechuza ha ido a buscar al perito.
  - Se mira, pero varitas quietas.

rooms:
  - Sale en el mapa, cuando el mapa quiere.
  - Primero se registra, luego se hechiza.
  - Los testigos invisibles, que tosan.
  - Prohibido volar durante el registro.
  - "Cuidado: a alguien se le cayó un hechizo."
  - Cualquier rana puede ser un testigo.
  - Los dragones, con correa.
  - Cuidado con el escalón invisible.
  - Abre bien los ojos. El tercero también.
  - "El hechizo buscador dice: «por ahí»."
  - Recupera tu forma antes de salir.
  - Se ruega no hechizar las pistas.
  - Los detectives no necesitan contraseña.
  - No encoger el lugar hasta cerrar el caso.
  - Merlín ya buscó aquí. Sus gafas, sobre todo.
  - A dos minutos en escoba.
