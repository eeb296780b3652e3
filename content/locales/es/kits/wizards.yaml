title: Misterio en el colegio Ululia
tagline: Alguien hace magia a deshoras.
story: |
  Desde hace novecientos años, una estrellita vive en un tarro de mermelada en el colegio Ululia. Enciende las lámparas, calienta los baños y sujeta los techos. Anoche desapareció, con tarro y todo.

  Ahora los hechizos salen al revés. Las lentejas cantan y los de segundo son todos erizos.

  ¿Quién se llevó la estrella del colegio? ¿Con qué? ¿Y dónde está? Hay que encontrarla antes de medianoche, mientras aún tengamos solo dos piernas.
missing: la estrella del colegio
ending: La estrella ha vuelto a su estante, las lentejas se han callado y casi todos los erizos vuelven a ser niños.
credit: Juego casero no oficial. Prohibida su venta.
cards:
  master-moonwhistle:
    name: Maestro Silbaluna
    blurb: Sabe todos los hechizos, menos el final.
    alibi: Fui una tetera hasta el desayuno.
    secret: Los deberes los corrige mi búho.
    costume: Una bata con estrellas de papel
    traits: [inseparable de un sapo, en vela toda la noche]
    power: "¿Por dónde iba?"
  professor-nettle:
    name: Doña Ortiga
    blurb: Sus clases acaban con un ¡pum!
    alibi: Estaba removiendo. Si paro, se escapa.
    secret: Mi famoso elixir es sopa de puerros.
    costume: Gafas y un frasco de algo verde
    traits: [nunca sin un libro, con calcetines distintos]
    power: Poción de la verdad
  madam-morrow:
    name: Madame Mañana
    blurb: Sabía que sacarías esta carta.
    alibi: Estaba ocupada con el jueves que viene.
    secret: El tiempo lo miro en el periódico.
    costume: Un chal y muchas pulseras
    traits: [en vela toda la noche, veloz con la escoba]
    power: Veo una puerta
  wren-topmarks:
    name: Inés Sobresaliente
    blurb: Ya ha hecho los deberes del año que viene.
    alibi: Estaba corrigiendo el diccionario.
    secret: Lo de los erizos quizá fui yo.
    costume: Una capa y un montón de libros
    traits: [con calcetines distintos, entre nubes de purpurina]
    power: ¡Otra pregunta!
  old-grumbold:
    name: Don Gruñido
    blurb: Tiene llave de cada puerta, hasta de las tímidas.
    alibi: Estaba fregando las pisadas del techo.
    secret: En vacaciones echo de menos a los niños.
    costume: Orejas de punta y un manojo de llaves
    traits: [veloz con la escoba, inseparable de un sapo]
    power: Llave maestra
  cinders:
    name: Chispas
    blurb: La mascota del colegio. Ojo con su hipo.
    alibi: Tostaba pan para el sereno.
    secret: Tengo vértigo.
    costume: Alas de papel y una cola larga
    traits: [entre nubes de purpurina, nunca sin un libro]
    power: Olfato de dragón
  magic-wand: {name: Varita mágica, phrase: con la varita mágica, blurb: Agárrese por el lado bueno.}
  cauldron: {name: Caldero, phrase: con el caldero, blurb: "Se remueve solo, y presume de ello."}
  broomstick: {name: Escoba voladora, phrase: con la escoba voladora, blurb: No ha barrido en su vida.}
  spell-book: {name: Libro de hechizos, phrase: con el libro de hechizos, blurb: La página doce muerde.}
  crystal-ball: {name: Bola de cristal, phrase: con la bola de cristal, blurb: "Nuboso, con algunos claros."}
  potion: {name: Poción, phrase: con la poción, blurb: Agitar bien y salir corriendo.}
  great-hall: {name: Gran comedor, phrase: en el gran comedor, blurb: Cuidado con los flanes voladores.}
  potions-room: {name: Aula de pociones, phrase: en el aula de pociones, blurb: Antes el techo era blanco.}
  library: {name: Biblioteca, phrase: en la biblioteca, blurb: Los libros vuelven solos.}
  astronomy-tower: {name: Torre de astronomía, phrase: en la torre de astronomía, blurb: "Seiscientos escalones. Los lunes, más."}
  dungeon: {name: Mazmorra, phrase: en la mazmorra, blurb: Ahora guarda los objetos perdidos.}
  owlery: {name: Lechucería, phrase: en la lechucería, blurb: Se recomienda sombrero.}
  greenhouse: {name: Invernadero, phrase: en el invernadero, blurb: Cuéntate los dedos al salir.}
  enchanted-forest: {name: Bosque encantado, phrase: en el bosque encantado, blurb: De noche los árboles cambian de sitio.}
  dragons-lair: {name: Cueva del dragón, phrase: en la cueva del dragón, blurb: El rincón más calentito del colegio.}
