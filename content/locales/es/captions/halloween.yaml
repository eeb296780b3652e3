drawings:
  graveyard: Vecinos muy tranquilos, hasta las doce.
  haunted-house: Todos los crujidos son originales.
  crypt: No molestar hasta que anochezca.
  pumpkin-patch: Aquí todo el mundo sonríe.
  witchs-kitchen: La sopa te está mirando.
  haunted-forest: Hasta los árboles tiemblan como hojas.
  vampire-castle: Cien habitaciones y ni un espejo.
  mad-lab: Solo abrimos si hay tormenta.
  spooky-attic: Aquí las sábanas aprenden a volar.
  swamp: Entras con dos botas y sales con una.
  bat-cave: Los mejores asientos están en el techo.
  witchs-cottage: Se ruega no mordisquear las paredes.
  ghost-ballroom: "Aquí nadie te pisa: todos flotan."
  cornfield: Los cuervos vienen aquí a reírse.
  mummys-tomb: Despertador puesto para dentro de mil años.
  bell-tower: Aquí la medianoche da trece campanadas.
  spooky-porch: El timbre grita. Llama igual.
  spooky-cellar: Baja tú primero. No, tú.
  haunted-bedroom: Debajo de la cama ya está ocupado.
  ghost-train: No pierda la cabeza durante el viaje.
  old-well: Dices «hola» y te responden «buenas noches».
  spooky-hall: Los retratos te guiñan el ojo.
  spooky-stairs: Trece escalones, catorce crujidos.
  spooky-dining-room: La sal se pasa sola.
  spooky-parlour: El piano toca solo, y desafina.
  spiders-lair: Un sitio que engancha.
  spooky-garden: Los rosales muerden los tobillos.
  spooky-gate: "No engrasar: el chirrido es histórico."
  haunted-bathroom: Las tuberías te hacen los coros.
  haunted-barn: Aquí las vacas dicen «buuu».
  ghost-town: Hora punta, y no se ve un alma.
  jack-o-lantern: Hoy, sonrisa. Mañana, puré.
  skull: Siempre con una sonrisa.
  bone: Alguien echará esto de menos.
  spider: Ocho patas, y todas hacen cosquillas.
  cobweb: Labor hecha a mano. A ocho manos.
  vampire-bat: Guardar boca abajo.
  black-cat: Siete vidas, siete siestas.
  fangs: Cepillar dos veces cada noche.
  coffin: Una plaza, sin desayuno.
  tombstone: «Vuelvo en cinco minutos».
  poison-apple: Mejor cómete una pera.
  sweet-bucket: El fruto de cuarenta timbres.
  sweets: El mejor motivo para llamar a un timbre.
  garlic: Adiós, vampiros. Y adiós a todos los demás.
  wooden-stake: También va bien para las tomateras.
  scythe: El césped está temblando.
  chains: Agitar a las tres de la madrugada.
  bandages: No tires de la punta suelta.
  wrapped-mummy: No hace falta papel de regalo.
  eyeball: A ver quién parpadea primero.
  ghost: Lavar, tender y gritar «¡bu!».
  pitchfork: Para espaguetis gigantes.
  candle: La luz justa para tener más miedo.
  poison: No, no es limonada.
  witch-hat: Cuidado con las puertas bajas.
  axe: Para el turrón del duro.
  skeleton: 206 piezas, sin instrucciones.
  monster-hand: ¿Te echo una mano?
  scary-mask: Quitar antes de tomar sopa.
  silver-bullet: Sacar brillo antes de la luna llena.
  spirit-board: Los espíritus escriben con faltas.
  blood: Calma, que es kétchup.

roles:
  vampire: No es de madrugar.
  witch: Tiene un máster en carcajadas.
  ghost: Atraviesa paredes, pero llama antes.
  skeleton: Baila con castañuelas de serie.
  werewolf: Aúlla a la luna. Y trae el palo.
  mummy: Se enrolla muchísimo.
  zombie: Ya viene. Será una horita.
  monster: Mira si hay niños debajo de la cama.
  pumpkin: Ilumina cualquier fiesta.
  devil: Opina que aquí hace fresquito.
  reaper: Hoy libra y piensa bailar.
  scarecrow: Se lleva de maravilla con los cuervos.
  mad-scientist: Sueña con tormentas en cada pícnic.
  gravedigger: Hace los castillos de arena hacia abajo.
  trick-or-treater: Conoce todos los timbres del barrio.
  wizard: Quería un dragón y le salió un melón.
  cat: Se te cruza solo por diversión.

suspects:
  - Dice «¡bu!» y luego pide perdón.
  - Prepara el disfraz desde marzo.
  - No tiene miedo. Solo prefiere la luz.
  - Les lee cuentos a los monstruos.
  - Imita de maravilla una puerta que chirría.
  - Aúlla sin desafinar.
  - Ganó tres veces el concurso de gritos.
  - Baila hasta que se acuestan los búhos.
  - Se ríe en las partes de miedo.
  - Teje bufandas para las corrientes de aire.
  - Dice «qué buen día» cuando truena.
  - Colecciona escalofríos.

weapons:
  - Con un fantasmita de regalo.
  - Usar preferentemente antes de medianoche.
  - Polvo original incluido.
  - Si oyes susurros, es normal.
  - Nueve de cada diez monstruos repiten.
  - Guardar en un lugar oscuro y siniestro.
  - Con la luz apagada, la cosa cambia.
  - Recuerdo de Transilvania.
  - La maldición sale con agua y jabón.
  - Limpiar las babas antes de usar.

rooms:
  - Es solo el viento. Seguramente.
  - Polvo fresco cada mañana.
  - Apariciones de lunes a viernes.
  - Se ruega gritar en voz baja.
  - Aquí hasta las sombras van de dos en dos.
  - Piel de gallina garantizada.
  - Aquí siempre son las doce menos cinco.
  - La niebla viene todos los días.
  - Límpiese las garras, por favor.
  - Cinco sustos en la guía de los monstruos.
  - El eco contesta «¡bu!».
  - Todo luce más con relámpagos.
  - Por cierto, ¿a quién le das la mano?
  - Clase de aullidos a las nueve.
  - No dar de comer a la oscuridad.
  - Ideal si te gustan las corrientes heladas.
