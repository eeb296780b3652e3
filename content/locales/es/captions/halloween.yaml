drawings:
  graveyard: Vecinos muy tranquilos, hasta las doce.
  haunted-house: Todos los crujidos son originales.
  crypt: No molestar hasta que anochezca.
  pumpkin-patch: Anoche no había tantas.
  witchs-kitchen: Mejor no preguntes qué lleva la sopa.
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
  spooky-parlour: Siéntese. Ahí no, que hay alguien.
  spiders-lair: Un sitio que engancha.
  spooky-garden: Las flores muerden los tobillos.
  spooky-gate: "No engrasar: el chirrido es histórico."
  haunted-bathroom: Las tuberías te hacen los coros.
  haunted-barn: Ahí dentro algo dice «mu». O «bu».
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
  tombstone: Una biografía muy corta.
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
  axe: Un argumento muy tajante.
  skeleton: 206 piezas, sin instrucciones.
  monster-hand: ¿Te echo una mano?
  scary-mask: Quitar antes de tomar sopa.
  silver-bullet: Sacar brillo antes de la luna llena.
  spirit-board: Los espíritus escriben con faltas.
  blood: Calma, que es kétchup.
  branched-candlestick: Se apaga en el peor momento.

roles:
  vampire: No es de madrugar.
  witch: Tiene un máster en carcajadas.
  ghost: Atraviesa paredes, pero llama antes.
  skeleton: Siempre tiene el frío metido en los huesos.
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
  - Los murciélagos no hacen declaraciones.
  - Se examinará con luna llena.
  - Prueba número 13, como todas.
  - Se están buscando huellas de garra.
  - Sin fantasma dentro, que se sepa.
  - El detective mira, pero de lejos.
  - Etiqueta escrita con mano temblorosa.
  - Se puede reclamar hasta medianoche.
  - "Es una prueba: ¡quita esas garras!"
  - "Opinión del búho al respecto: «Uh»."

rooms:
  - Solo es el viento. Seguramente.
  - Se registrará cuando alguien se atreva.
  - Aquí se investiga de la mano.
  - Se ruega gritar bajito.
  - El detective prefiere esperar lejos.
  - Trae tu propia piel de gallina.
  - Mejor inspeccionar antes de medianoche.
  - Se ruega a los fantasmas que se presenten.
  - Límpiense las garras, por favor.
  - En nuestro plano, aquí tiembla el trazo.
  - Si algo dice «bu», tómale declaración.
  - Mira atrás de vez en cuando.
  - ¿De quién es la mano que agarras?
  - Prohibido aullar durante la investigación.
  - Contad cuántos sois al llegar y al salir.
  - Registrar de puntillas.
