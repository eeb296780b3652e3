drawings:
  pirate-ship: Madera, brea y mucho optimismo.
  main-deck: Se friega al alba. Luego repasan las olas.
  captains-cabin: Se llama antes de entrar, aun naufragando.
  ships-galley: "Hoy, pescado. Mañana, sorpresa: pescado."
  crows-nest: A un lado, mar. Al otro, más mar.
  ships-hold: Lo que buscas está debajo de todo.
  gun-deck: ¿Cómo dices? ¡Habla más alto!
  brig: El único rincón tranquilo a bordo.
  hammocks: Veinte ronquidos y ninguno afinado.
  quarterdeck: ¡A babor! ¡No, al otro babor!
  the-plank: "Clases de natación: empiezan ya."
  powder-store: Aquí no se soplan velas de cumpleaños.
  chart-room: Estamos aquí. Salvo que eso sea una miga.
  treasure-cave: Alto secreto. Cualquiera te indica el camino.
  desert-island: Sin vecinos y sin panadería.
  pirate-beach: Arena en las botas hasta Navidad.
  skull-rock: Hasta las olas llegan de puntillas.
  lagoon: "Cuidado: aquí uno acaba bañándose."
  jungle: Esa liana acaba de decir «sssss».
  tavern: Una sola canción, noventa estrofas.
  shipwreck: Agua corriente en todos los rincones.
  pirate-port: Prohibido aparcar galeones en doble fila.
  volcano: Aquí los calcetines se secan en un segundo.
  fort: Aquí no entra nadie. Salvo que llame.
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
  spyglass: Veo, veo… Ah, no, es mi dedo.
  ships-compass: Norte, sur, este y merienda.
  pirate-chest: Tres semanas cavando, casi siempre al lado.
  rum-bottle: Jo, jo, jo, y cuidado con el hipo.
  barrel: Silla, mesa y, si hay tormenta, barca.
  powder-keg: "No es pimienta. Repetimos: no es pimienta."
  peg-leg: Mantener lejos de los castores.
  jolly-roger: Lavar aparte. No planchar la sonrisa.
  pirate-hat: Le da aire de mando a cualquier cabeza.
  parrot: ¿Quién ha dicho eso? ¿Quién ha dicho eso?
  doubloons: Con suerte, hay chocolate dentro.
  lantern: Un poquito de día, con asa.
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
  jewelled-dagger: Sirve sobre todo para pelar manzanas.
  coiled-rope: Siempre le falta un metro.
  sea-cave: El eco no sabe guardar un secreto.

roles:
  pirate-captain: Nunca se pierde. Son las islas, que se mueven.
  pirate-mate: Repite cada orden, pero más alto.
  pirate: No le teme a nada, salvo a las cosquillas.
  redbeard: Ruge más fuerte que un huracán.
  blackbeard: Terror de los mares. Duerme con lucecita.
  ship-cook: Cien recetas y una sola patata.
  cabin-boy: Friega el mar. El mar vuelve.
  bosun: Se le oye a tres barcos de distancia.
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
  - El loro jura que no ha visto nada.
  - Consta en la bitácora, bajo un borrón.
  - "Es una prueba: ¡fuera esos garfios!"
  - No prestar nunca a un pulpo.
  - No enterrar hasta cerrar el caso.
  - Cuenta como botín hasta nueva orden.
  - Examinar de cerca, con el ojo bueno.
  - "La tripulación declara al respecto: «Arrr»."
  - Se ruega no tirar por la borda.
  - No, el que lo encuentra no se lo queda.

rooms:
  - En el mapa, justo debajo del pulgar.
  - Registrar de babor a estribor.
  - Las gaviotas dicen que aquí no vieron nada.
  - Prohibido cavar. Otra vez no.
  - Todo tesoro hallado aquí debe declararse.
  - Límpiate las botas. Luego vacíalas.
  - Nada de cantar durante el registro.
  - Motines, solo con cita previa.
  - Levántate el parche y mira otra vez.
  - Grita «¡Ah del barco!» antes de husmear.
  - Se admiten detectives de agua dulce.
  - El navegante llegó al tercer intento.
  - Cada marinero lo cuenta a su manera.
  - En caso de kraken, mantén la calma.
  - Nada de duelos hasta cerrar el caso.
  - ¡Toda la tripulación, a buscar pistas!
