drawings:
  pirate-ship: Madera, brea y mucho optimismo.
  main-deck: Se friega al alba. Luego llegan las gaviotas.
  captains-cabin: "Llama antes: hay que esconder el osito."
  ships-galley: "Hoy, pescado. Mañana, sorpresa: pescado."
  crows-nest: A un lado, mar. Al otro, más mar.
  ships-hold: Lo que buscas está debajo de todo.
  gun-deck: ¿Cómo dices? ¡Habla más alto!
  brig: Vistas al mar, pero a rayas.
  hammocks: Veinte ronquidos y ninguno afinado.
  quarterdeck: ¡A babor! ¡No, al otro babor!
  the-plank: "Clases de natación: empiezan ya."
  powder-store: Aquí no se soplan velas de cumpleaños.
  chart-room: Estamos aquí. Salvo que eso sea una miga.
  treasure-cave: Alto secreto. Siga las flechas.
  desert-island: "Población: un cangrejo."
  pirate-beach: Arena en las botas hasta Navidad.
  skull-rock: Hasta las olas llegan de puntillas.
  lagoon: "Cuidado: aquí uno acaba bañándose."
  jungle: Esa liana acaba de decir «sssss».
  tavern: Una sola canción, noventa estrofas.
  shipwreck: Agua corriente en todos los rincones.
  pirate-port: Prohibido aparcar galeones en doble fila.
  volcano: Aquí los calcetines se secan en un segundo.
  fort: ¡Aquí no entra nadie! Llave bajo el felpudo.
  surgeons-cabin: Abra la boca y diga «¡al abordaje!».
  jungle-temple: Deje las trampas como las encontró.
  governors-mansion: Prohibido columpiarse en las lámparas.
  cutlass: Ideal para untar mantequilla.
  hook-hand: El terror de los globos.
  cannon: Para dar los buenos días desde lejos.
  cannonballs: Para el fútbol, no. Ya lo probamos.
  flintlock: Diez minutos de carga y luego, «pff».
  anchor: Primero se ata. Luego se lanza.
  treasure-map: La X marca el lugar. O es mermelada.
  spyglass: ¡Tierra a la vista! Ah, no, es mi dedo.
  ships-compass: Norte, sur, este y merienda.
  pirate-chest: Tres semanas cavando, casi siempre al lado.
  rum-bottle: Solo falta meter un barquito dentro.
  barrel: Silla, mesa y, si hay tormenta, barca.
  powder-keg: "No es pimienta. Repetimos: no es pimienta."
  peg-leg: Mantener lejos de los castores.
  jolly-roger: Lavar aparte. No planchar la sonrisa.
  pirate-hat: Tres picos y una gaviota en cada uno.
  parrot: ¿Quién ha dicho eso? ¿Quién ha dicho eso?
  doubloons: Con suerte, hay chocolate dentro.
  lantern: El club favorito de las polillas.
  eyepatch: Para echarse media siesta.
  ships-wheel: Muy bien. ¿Y el freno?
  message-bottle: «Buen tiempo. Manden calcetines».
  harpoon: "Pesca del año: una bota."
  rowing-boat: Uno rema y tres achican.
  flaming-torch: ¿Alguien ha traído malvaviscos?
  wooden-plank: Para paseos muy cortos.
  coconut: El postre que cae del cielo.
  bomb: ¿Nadie más oye un «fsss»?
  bandana: Gorro, servilleta y vela de repuesto.
  club: No hacen falta instrucciones.
  sextant: Para perderse con toda precisión.
  conch: ¿Diga? Aquí el mar.
  swordfish: Medalla de oro en esgrima submarina.

roles:
  pirate-captain: Nunca se pierde. Son las islas, que se mueven.
  pirate-mate: Repite cada orden, pero más alto.
  pirate: No le teme a nada, salvo a las cosquillas.
  redbeard: Ruge más fuerte que un huracán.
  blackbeard: Terror de los mares. Duerme con lucecita.
  ship-cook: Cien recetas y una sola patata.
  cabin-boy: Friega el mar. El mar vuelve.
  bosun: Habla silbato con fluidez.
  quartermaster: Cuenta las galletas. Y luego las migas.
  navigator: Ha descubierto cuatro veces la misma isla.
  helmsman: Esquiva las olas una por una.
  lookout: Grita «¡tierra!» para no perder práctica.
  gunner: Siempre le acierta al mar.
  mermaid: Canta en el baño todo el día.
  parrot: Siempre dice la última palabra. Palabra.
  deckhand: Sabe hacer cuarenta nudos. Y deshacer tres.
  ship-doctor: A todos les receta aire de mar.
  monkey: Solo obedece a los plátanos.

suspects:
  - Ensaya «¡al abordaje!» ante el espejo.
  - Lleva seis mares. El séptimo, en verano.
  - Se sabe todas las canciones, menos la letra.
  - Le sostuvo la mirada a un tiburón.
  - Pide permiso antes del abordaje.
  - Conoce a cada gaviota por su nombre.
  - Duerme la siesta en plena tormenta.
  - Se ata las botas con nudo marinero.
  - Saluda a todas las ballenas.
  - Le enseña a un cangrejo a andar derecho.
  - Pregunta «¿falta mucho?» en cada ola.
  - No zarpa sin su patito de goma.

weapons:
  - Un regalo de la marea.
  - Tres tormentas y ni un rasguño.
  - Con posibles trazas de algas.
  - No prestar nunca a un pulpo.
  - Nueve de cada diez tiburones repiten.
  - En caso de tormenta, atar bien.
  - La envidia de los siete mares.
  - Sacudir la arena antes de usar.
  - Recuerdo de un viaje en ballena.
  - Lo primero en toda maleta pirata.

rooms:
  - Cuidado con el cangrejo.
  - Aquí no hay charcos. Casi ningún martes.
  - Las gaviotas llegaron primero.
  - Prohibido cavar. Otra vez no.
  - Huele a aventura. Y a sardina.
  - Límpiese las botas. Y luego vacíelas.
  - Ensayo del coro pirata a las seis.
  - Motines, solo con cita previa.
  - Cinco estrellas de mar en la guía pirata.
  - Hasta el eco dice «¡al abordaje!».
  - Marineros de agua dulce, solo los domingos.
  - En la tercera ola, a la izquierda.
  - Aquí cada sardina se cuenta como ballena.
  - En caso de kraken, mantenga la calma.
  - Nada de duelos a la hora de la siesta.
  - La última limpieza la hizo un huracán.
