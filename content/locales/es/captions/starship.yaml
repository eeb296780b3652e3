drawings:
  star-bridge: Cuatrocientos botones. Uno es la bocina.
  engine-room: Mientras suene «clonc», todo va bien.
  airlock: "Cuidado con el escalón: es infinito."
  medbay: Saque la lengua. Ahora la otra.
  cargo-bay: «Este lado arriba» aquí no dice nada.
  hangar: A ver quién aparca un cohete marcha atrás.
  space-lab: El experimento de hoy acaba de saludar.
  hydroponics: Los tomates están otra vez en órbita.
  sleep-pods: Dieciséis amaneceres al día. ¡Que descanses!
  cryo-bay: Cinco siglitos más, por favor.
  mess-hall: Atrapa la comida antes de que salga flotando.
  observation-deck: Esta noche, estrellas. Otra vez.
  teleporter: Sus calcetines llegarán más tarde.
  reactor: Aquí también salen buenas tostadas.
  comms-room: "No cuelgue: todas las galaxias están ocupadas."
  escape-pod: Cuatro plazas, sin contar las rodillas.
  armoury: Aquí todo hace «piu, piu».
  holodeck: "No te apoyes: nada es de verdad."
  space-brig: El rincón de pensar, con láseres.
  moon-base: Buenas vistas, pero poco ambiente.
  alien-planet: Aquí el extraterrestre eres tú.
  space-corridor: Todo recto, a dos años luz.
  space-station: Damos vueltas, pero a propósito.
  robot-workshop: Siempre sobra un tornillo.
  waste-bay: Los agujeros negros, al cubo negro.
  shield-room: Aquí no pasa ni un cometa. El frío, sí.
  space-washroom: Abróchese el cinturón.
  alien-nest: ¡Chis! Acaban de salir del huevo.
  ray-gun: "Tres modos: zas, zum y descongelar."
  space-helmet: Rascarse la nariz antes de cerrar.
  oxygen-tank: Aire fresco para llevar.
  jetpack: Aterrizar se explica en la lección dos.
  moon-rock: No es de queso. Alguien lo ha probado.
  meteorite: Tanto viaje para acabar de pisapapeles.
  energy-crystal: Luz para un planeta, o para una discoteca.
  robot-arm: Para rascarse justo en mitad de la espalda.
  communicator: Dos pitidos, sí. Tres, quizá.
  alien-egg: Si oyes golpecitos, no contestes.
  satellite: Nueve mil canales y nada que ver.
  space-rocket: La punta, hacia el cielo.
  flying-saucer: La taza voladora viene de camino.
  power-cell: Mil años de energía, o una hora de consola.
  spacesuit: Una hora para vestirse. Ve antes al baño.
  moon-boot: Un pequeño paso, un gran rebote.
  drone: Como un mosquito, pero con manual.
  key-card: A la tercera va la vencida.
  tentacle: El apretón de manos va para largo.
  space-food: Pollo asado. O quizá pasta de dientes.
  gas-canister: Aroma de calcetín cósmico.
  stun-baton: Cosquillas de diez mil voltios.
  plasma-torch: Para soldar y para tostar el flan.
  specimen-jar: No dar de comer, ni aunque lo pida por favor.
  hoverboard: Sin ruedas. Y sin frenos.
  open-spanner: "Plan B: darle un golpe con esto."

roles:
  space-captain: Tiene derecho a la silla que gira.
  space-commander: Hace la cuenta atrás hasta para desayunar.
  space-officer: Saluda a cada cometa que pasa.
  space-pilot: Hace el ruido del motor con la boca.
  space-navigator: Conoce un atajo por detrás de Saturno.
  space-engineer: Apaga y vuelve a encender. Con maestría.
  space-doctor: Sabe tomarle los nueve pulsos a un marciano.
  space-cook: Lanzó una tortilla en mayo. Aún la espera.
  space-guard: Les pide a las estrellas fugaces que frenen.
  space-gardener: Saca las lechugas a pasear por la órbita.
  astronaut: Suelta la taza en el aire, hasta en casa.
  cadet: Sobresaliente en flotar.
  radio-operator: Acaba cada frase con «cambio». Cambio.
  robot: Se atasca en «No soy un robot».
  alien: Vino en son de paz. Se quedó por el postre.
  scientist: Dice «fascinante» cuando algo explota.

suspects:
  - Ha contado las estrellas. Quiere repasar.
  - Saluda a la Tierra en cada vuelta.
  - Duerme mejor en el techo.
  - Habla marciano con un poco de acento.
  - Sigue defendiendo a Plutón.
  - "Tiene el récord de voltereta: tres días."
  - Lleva paraguas para la lluvia de estrellas.
  - Grita «¡yupi!» en cada despegue.
  - Le enseña chistes a la computadora.
  - Siempre pide ventanilla.
  - Recibe postales de Neptuno.
  - Baila el hula-hula mejor que Saturno.

weapons:
  - "Es una prueba: que no se vaya flotando."
  - "Veredicto del escáner: «bip»."
  - El ordenador de a bordo no hace comentarios.
  - Mantener lejos de los agujeros negros.
  - Se están buscando huellas de tentáculo.
  - Avisamos a la Tierra. Responde en nueve años.
  - No teletransportar hasta cerrar el caso.
  - "Resultado del análisis: 100 % átomos."
  - Los marcianos dicen que no saben nada.
  - Prueba número 3, 2, 1…

rooms:
  - Registrar en las tres dimensiones.
  - "Coordenadas: más o menos aquí."
  - Si falla la gravedad, sigue buscando.
  - Avisa de cualquier pitido sospechoso.
  - En algún lugar del universo. Algo es algo.
  - Límpiate los pies. Los seis.
  - No se corre. Se flota con educación.
  - Un pequeño paso para un detective.
  - Escaneando pistas. No te muevas.
  - "Si encuentras un botón rojo: no."
  - Se admiten detectives terrícolas.
  - Cargando el plano del lugar.
  - "Vida inteligente detectada: tú, esperamos."
  - La base espera tu informe del lugar.
  - Los testigos, que levanten un tentáculo.
  - No registrar más rápido que la luz.
