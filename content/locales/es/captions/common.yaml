drawings:
  archive: Aquí está todo. A saber dónde.
  art-room: Se entra de blanco y se sale de colores.
  attic: El reino del «por si acaso».
  balcony: Ideal para saludar a las multitudes.
  ballroom: Un, dos, tres, perdón. Un, dos, tres.
  bar: Aquí las historias crecen con las horas.
  barn: Saldrás con paja hasta en los calcetines.
  bathroom: Aquí todo el mundo canta bien.
  beach: Arena en todos los bocadillos.
  bedroom: Todo en orden, si no miras bajo la cama.
  bike-shed: Cae una bici y caen todas.
  billiard-room: Aquí toda carambola estaba calculada.
  boules-court: Aquí la amistad se mide en centímetros.
  bouncy-castle: Fuera zapatos y fuera vergüenza.
  break-room: Aquí cinco minutos duran media hora.
  broom-cupboard: Abre despacio, que se cae todo.
  buffet: Platos pequeños, muchos viajes.
  cafe: Una taza da para toda la tarde.
  campsite: Siempre sobra una piqueta.
  canteen: "Plato del día: adivina."
  car-park: ¿Dónde lo habíamos dejado?
  caravan: Se llega a la cocina desde la cama.
  castle: Una maravilla, salvo por la calefacción.
  cavern: ¿Hola? ¿Ola? ¿La?
  cellar: ¿A qué había bajado yo?
  changing-room: ¿De quién es este calcetín?
  church: Hasta la tos suena solemne.
  cinema: Las palomitas no llegan a la película.
  classroom: Aquí el reloj va más despacio.
  computer-room: ¿Has probado a apagar y encender?
  conservatory: Como estar fuera, pero sin mojarse.
  copy-room: Aquí todo se repite. Se repite.
  corridor: No se corre. Se anda muy deprisa.
  cottage: Límpiate los pies y quédate a merendar.
  courtyard: Un salón al que se le olvidó el techo.
  covered-yard: Aquí hay recreo aunque llueva.
  dining-room: No hay postre hasta que termines.
  double-bedroom: Aquí nadie ronca. O eso dicen.
  dressing-room: No cabe más, y nada que ponerse.
  driveway: Dale, dale, dale… ¡Para!
  entrance: Aquí las despedidas duran media hora.
  fitness-room: Kilómetros y kilómetros sin moverse.
  forest: ¿No hemos pasado ya por ese árbol?
  games-room: Al mejor de tres. Bueno, de cinco.
  garage: Cabe de todo. A veces, hasta el coche.
  garden: Las malas hierbas están preciosas.
  greenhouse: El Caribe de los tomates.
  gym: Aquí chirrían todas las zapatillas.
  hall: Aquí se causa la primera impresión.
  hallway: Ideal para patinar en calcetines.
  harbour: Aquí vienen los barcos a dormir.
  heads-office: Hasta los mayores llaman flojito.
  henhouse: Cada huevo se anuncia a gritos.
  hot-tub: Para saber qué siente un garbanzo.
  kitchen: Todas las fiestas acaban aquí.
  laundry: Aquí se separan los calcetines.
  library: Mil aventuras en voz baja.
  lift: Tiene sus altibajos.
  living-room: El sofá ha vuelto a tragarse el mando.
  lounge: "Nadie duerme: solo se descansa la vista."
  mail-room: Aquí todo está de paso.
  market: Tres puerros y dos horas de charla.
  marquee: Que llueva, que aquí se baila igual.
  maze: Izquierda, derecha… Anda, otra vez aquí.
  meeting-room: Aquí se decide la próxima reunión.
  mountain: La cima está tras la próxima curva.
  museum: Se mira, pero no se toca.
  music-room: Todas las notas llegan, tarde o temprano.
  nursery: Aquí manda el más pequeño.
  nurses-room: Una tirita lo cura casi todo.
  office: El papeleo crece por las noches.
  open-plan: Un estornudo, treinta «¡Jesús!».
  orchard: La mejor fruta siempre está más arriba.
  pantry: Las galletas están arriba del todo.
  park: El mejor banco siempre está ocupado.
  photo-booth: El flash espera a que parpadees.
  playground: «¡Cinco minutos más!», por novena vez.
  playroom: Debajo de todo eso hay un suelo.
  pond: Siempre cubre un poco más que las botas.
  porch: Ni dentro ni fuera.
  range-kitchen: "La receta dice: «a ojo»."
  reception: Enseguida le atendemos.
  restaurant: La mesa de al lado ha pedido mejor.
  santas-grotto: Aquí todos se han portado muy bien.
  school-hall: ¿Se me oye al fondo?
  science-lab: Ese humo estaba previsto. Casi seguro.
  server-room: Pase lo que pase, no desenchufes nada.
  shed: Once botes de tornillos, por si acaso.
  shop: Entras por una cosa y sales con doce.
  shower-room: Fría, fría, fría… ¡que quema!
  small-kitchen: Caben dos, si nadie respira.
  sports-field: El barro es parte del uniforme.
  stable: "Cama y desayuno: todo es heno."
  staff-room: Conque aquí se meten en el recreo.
  stage: Se abre el telón y se olvida el texto.
  stairs: Hay más peldaños al subir que al bajar.
  storeroom: Lo que buscas está al fondo del todo.
  street: Mira a un lado, mira al otro y saluda.
  study: Aquí pensar suena a veces a ronquido.
  swimming-pool: Está buenísima, una vez dentro.
  teen-bedroom: Llama, espera y vuelve a mediodía.
  tennis-court: ¡Dentro! ¡Fuera! Bueno, se repite.
  terrace: Pones la mesa y llegan las nubes.
  toilet: Aquí hasta el rey viene solo.
  town-hall: Un sello para entrar y dos para salir.
  trampoline: ¡Hola! ¡Adiós! ¡Hola! ¡Adiós!
  treehouse: Mayores, solo con invitación.
  vegetable-patch: ¿Alguien quiere cuarenta calabacines?
  waiting-room: Las revistas son más viejas que tú.
  workshop: Aquí todo está casi arreglado.
  air-fryer: Aquí todo acaba crujiente.
  apron: Lleva puesto el menú de la semana.
  armchair: Sentarse es fácil. Levantarse, no tanto.
  baking-tray: Entran doce galletas. A la mesa llegan nueve.
  ball: Siempre bota hacia el otro lado.
  balloon: No quiere ni oír hablar de alfileres.
  barbecue: Te pongas donde te pongas, el humo te sigue.
  baseball-bat: Al aire. Al aire. ¡Casi!
  baseball-glove: «¡Mía! ¡Mía! Pues no.»
  basket: Lo mejor está siempre al fondo.
  bauble: "Mírate de cerca: ¡menuda nariz!"
  beanbag: Calcula diez minutos para levantarte.
  belt: Un agujero más después del postre.
  binoculars: ¿Todo diminuto? Prueba por el otro lado.
  blackboard: Con las uñas no, por favor.
  blanket: O los pies o los hombros. Elige.
  blender: Primero la tapa. Luego el botón.
  board-rubber: Una hora de clase, fuera en tres segundos.
  book: Una página más y apago.
  boules: Un tiro y diez minutos midiendo.
  bow-tie: Elegancia al noveno intento.
  briefcase: Papeles importantísimos y un bocadillo.
  broom: Saca el polvo de paseo.
  bucket: También sirve de tambor y de sombrero.
  building-bricks: Para encontrar una pieza, descálzate.
  bunsen-burner: Cuidado con las cejas.
  bust: No se ríe ni con cosquillas.
  cable: Siempre faltan diez centímetros.
  cake-slice: «Un trocito. No tan pequeño.»
  cake-tin: Siempre se queda con algo de bizcocho.
  calculator: Se sabe todas las tablas, y presume.
  candlestick: Hasta la sopa parece de gala.
  candy-cane: Por más que chupes, las rayas siguen.
  carrot: Sueña con ser nariz de muñeco de nieve.
  chainsaw: No usar para cortar la tarta.
  chair: Siéntate, que para eso está.
  chalk: Mitad en la pizarra, mitad en las mangas.
  charger: Con un 1 %, no hay mejor amistad.
  chest: La tapa chirría, como debe ser.
  chocolate: Solo un trocito. Y otro para igualar.
  chopping-board: Todo acaba sabiendo un poco a cebolla.
  christmas-cracker: Un estallido y un chiste malísimo.
  clipboard: Con esto, cualquiera parece el jefe.
  clothes-peg: No suelta prenda.
  coat-hanger: Mucho hombro y poca cabeza.
  coffee-machine: Nada de preguntas antes de la primera taza.
  coffee-stirrer: Le da mil vueltas a todo.
  colander: Para la sopa, fatal.
  comb: Tantos dientes y ni un dentista.
  computer-mouse: Hace kilómetros sin salir de la mesa.
  cone: No es un gorro, aunque tiente.
  cool-box: Siempre mantiene la sangre fría.
  corkscrew: Lo primero que se olvida en un pícnic.
  crackers: Cómete tres y prueba a silbar.
  crayons: Salirse de la raya también es arte.
  crisps: Imposible comer sin hacer ruido.
  crossword: Siete letras, empieza por «eh…».
  crowbar: Para tarros de mermelada muy tercos.
  crystal-chandelier: Tres días para quitarle el polvo.
  curling-iron: Una hora de rizos, un minuto de llovizna.
  cushion: Aterrizaje suave garantizado.
  dagger: Siempre va de punta en blanco.
  deckchair: Una hora para abrir, un segundo para cerrar.
  desk: "No es desorden: es un sistema."
  dog-bowl: "Duración de la cena: once segundos."
  dog-lead: ¿Quién pasea a quién?
  doll: No se pierde una merienda.
  drawing-compass: Todo le sale redondo.
  drill: Canta los domingos por la mañana.
  drinking-straw: La última gota es la que más suena.
  dumbbell: El lunes empiezo, de verdad.
  dummy: El botón de silencio de los bebés.
  dustpan: Siempre queda una rayita de polvo.
  eraser: Perdona todas las faltas.
  fairy-lights: Guardas con cuidado y sacas un nudo.
  false-teeth: Una sonrisa para llevar.
  fan: Se da muchos aires.
  feather-duster: Hace cosquillas a los muebles.
  fire-extinguisher: Para tartas de cien velas.
  flippers: Delfín en el agua, pato en tierra.
  flour: Un estornudo y llega el invierno.
  fly-swatter: Moscas, 12. Nosotros, 0.
  food-tub: Ninguna otra tapa encaja.
  football: Siente debilidad por las ventanas.
  fork: Los guisantes siempre se le escapan.
  fridge: ¿De verdad se apaga la luz?
  frying-pan: Lo difícil es darle la vuelta a la tortilla.
  game-controller: Si pierdes, la culpa es suya.
  garden-fork: Encuentra cada patata, justo por el medio.
  garden-gnome: Jamás ha arrancado una mala hierba.
  globe: La vuelta al mundo en dos segundos.
  glue-gun: Lo pega todo, sobre todo los dedos.
  glue-stick: Enseguida te toma apego.
  golf-club: El césped vuela más que la bola.
  grater: Parar antes de llegar a los dedos.
  guitar: Tres acordes, cuatrocientas canciones.
  hair-dryer: Un vendaval con mango.
  hair-straighteners: No deja rizo con cabeza.
  hairbrush: También sirve de micrófono.
  hammer: Apunta al clavo, no al dedo.
  handcuffs: Busca la llave antes de probar.
  heater: En enero le sobran amigos.
  helmet: Salva la cabeza, no el peinado.
  hole-punch: Una fábrica de confeti, pero lenta.
  hoop: Tres vueltas y a los tobillos.
  hose: ¿No sale agua? No mires dentro.
  hot-water-bottle: Un abrazo que hace gluglú.
  ink-cartridge: Se acaba en la penúltima página.
  iron: Le quita años a cualquier camisa.
  ironing-board: Soñaba con hacer surf.
  jelly: Tiembla, pero no de miedo.
  jug: Casi todo cae dentro del vaso.
  jumper: Se pone cuando mamá tiene frío.
  kettle: Si miras, no hierve.
  keyboard: Todo el abecedario, pero revuelto.
  kitchen-knife: Las cebollas se vengarán.
  knitting: Iba para gorro y ya es bufanda.
  ladder: Siempre falta un peldaño.
  ladle: ¿Quién quiere repetir?
  laminator: Conserva tus erratas para siempre.
  lamp: Una idea brillante cada noche.
  lanyard: Siempre cuelga del revés.
  laptop: Se actualiza justo cuando hay prisa.
  laser-pointer: Siempre da en el punto.
  lawnmower: Solo sabe hacer un corte de pelo.
  lead-piping: El fontanero viene el jueves, seguro.
  leaf-blower: "Listo: ahora las hojas son del vecino."
  letter-opener: Se entera de todo antes que tú.
  light-sword: Corta y tuesta el pan a la vez.
  lighter: Chas. Chas. Chas. ¡Por fin!
  lunchbox: La manzana siempre vuelve a casa.
  marbles: Todo acaba rodando bajo el armario.
  marker: ¿Esto se quita con agua? Pues no.
  mat: "Ejercicio favorito: tumbarse."
  matches: Una sola ocasión para brillar.
  microwave: Lava por fuera, hielo por dentro.
  mobile-phone: Dicen que también sirve para llamar.
  mop: ¡No pises lo fregado!
  mug: Aquí dentro todo sabe mejor.
  nappy: Esta vez te toca a ti.
  net: Un montón de agujeros bien atados.
  newspaper: Hoy, noticias. Mañana, gorro de papel.
  notebook: Buena letra, solo en la primera página.
  nutcracker: Mucho ruido y muchas nueces.
  office-chair: Girar solo cuando nadie mire.
  oven-glove: Te acuerdas justo después del «¡ay!».
  paddle: Por un solo lado, irás en círculos.
  paint-roller: Pinta la pared, el suelo y el flequillo.
  paintbrush: No enjuagar en la taza del café.
  paper-cutter: Un milímetro más. Vaya, demasiado.
  paperclip: Mantiene unidos los papeles.
  parasol: La sombra siempre cae al lado.
  party-hat: Así no hay quien se ponga serio.
  peeler: Les quita el abrigo a las patatas.
  pen: Escribe de maravilla hasta que hace falta.
  pencil: Una punta escribe, la otra se muerde.
  pencil-case: En septiembre hay de todo. En mayo, nada.
  penknife: Lo abre todo, si consigues que se abra.
  pepper-mill: Tú dirás cuánto. ¡Achís!
  pillow: El otro lado está más fresquito.
  pizza-cutter: Ocho trozos iguales, y uno más grande.
  pliers: Para dar pellizcos de profesional.
  poker: No deja que el fuego se duerma.
  pool-noodle: Flota muy bien, pero no se come.
  pot-plant: ¿A quién le tocaba regar?
  potato-masher: El terror de las patatas.
  power-strip: Siempre falta un enchufe.
  pram: Con chófer y siesta incluida.
  printer: Huele las prisas y se atasca.
  projector: Ideal para hacer sombras chinescas.
  protractor: Lo mira todo desde cada ángulo.
  puzzle-cube: Ya hay una cara hecha. ¡No toques!
  raclette: Olerá a queso hasta el jueves.
  rake: Si pisas, se levanta a saludar.
  recorder: Los vecinos ya se saben la canción.
  remote-control: ¿No funciona? Aprieta más fuerte.
  revolver: "Con suerte, solo sale un cartel: «¡Pum!»."
  ring-binder: Muerde los dedos al cerrarse.
  robot: Bip. Eso significa hola.
  rolling-pin: Con la masa siempre gana.
  rope: Se hace nudos en cuanto no miras.
  rubber-duck: Almirante de la bañera.
  rubber-stamp: ¡Pum! Ya es oficial.
  rug: Se deja pisar sin rechistar.
  ruler: Hace «boing» en el borde de la mesa.
  safe: "La clave está bien guardada: dentro."
  salad-spinner: El tiovivo de las lechugas.
  salami: Mengua cada vez que miras.
  sauce-bottle: Nada, nada, nada y todo de golpe.
  saucepan: Rebosa en cuanto te das la vuelta.
  scales: Lo sopesa todo antes de opinar.
  schoolbag: Al fondo hay un bocadillo del año pasado.
  scissors: Victoria ante el papel, derrota ante la piedra.
  secateurs: La peluquería de los rosales.
  set-square: La rectitud, en ángulo.
  sewing-machine: No da puntada sin hilo.
  sharpener: Se come los lápices poquito a poco.
  shears: El seto iba a ser un pavo real.
  shotgun: Solo ha asustado a unas latas.
  shredder: Convierte el papeleo en tallarines.
  skateboard: Suele llegar antes que su dueño.
  skewer: Pone la cena en fila india.
  skipping-rope: Noventa y ocho, noventa y nueve… ¡uy!
  slate: Borrón y cuenta nueva.
  sleeping-bag: Para dormir como una oruga.
  slide-trombone: Los de delante, que se agachen.
  slime: ¡En la alfombra no! Tarde.
  slingshot: Comprueba el sentido antes de soltar.
  slipper: "Velocidad máxima: pasito a pasito."
  snow-globe: "Previsión: nieve, si se agita."
  sock: La merienda favorita de la lavadora.
  spade: Le gusta llegar al fondo del asunto.
  spanner: Vale para todas las tuercas menos esa.
  spatula: Sabe darle la vuelta a todo.
  spinning-top: Nunca se marea.
  spoon: Si te miras, sales del revés.
  sports-bag: Aguanta la respiración antes de abrir.
  spray-bottle: Llovizna a voluntad.
  spray-can: Solo sabe decir «psss».
  stand-mixer: A tope, decora el techo.
  stapler: Une las hojas para toda la vida.
  sticky-notes: Acuérdate de acordarte.
  sticky-tape: El principio tiene que estar por aquí.
  stocking: Solo trabaja una noche al año.
  stool: No busques el respaldo.
  table: Los codos fuera, por favor.
  tambourine: Imposible de llevar con disimulo.
  tape-measure: Siempre toma medidas.
  tea-towel: Tú friegas y yo seco.
  teapot: Siempre queda para otra taza.
  teddy-bear: De guardia todas las noches.
  television: Un capítulo más y ya.
  tennis-racket: ¿Has fallado? Culpa de las cuerdas.
  tinsel: En junio aún aparecen trocitos.
  toaster: "Dos niveles: pálido y carbón."
  tobacco-pipe: Para poner cara de estar pensando.
  toilet-brush: Alguien tiene que hacerlo.
  tongs: Hacer «clac, clac» antes de usar.
  toothbrush: Los dos minutos más largos del día.
  toothpaste: Si aprietas, siempre queda algo.
  top-hat: Veinte centímetros más, al instante.
  torch: Para leer bajo las sábanas.
  towel: Cuanto más seca, más se moja.
  tray: Despacio… ¡Cuidado con el escalón!
  trophy: Primer premio en acumular polvo.
  trowel: Para grandes obras muy pequeñas.
  tyre: Trabaja bien bajo presión.
  umbrella: Basta con salir con esto para que no llueva.
  usb-stick: Así no. Así tampoco. Ah, era así.
  vacuum-cleaner: Ese «clin» seguro que era importante.
  vase: Nada de balones a menos de diez pasos.
  wagon: Todos quieren subir. Tirar, nadie.
  walking-stick: También sirve para señalar.
  washing-machine: Entran dos calcetines, sale uno.
  water-balloon: ¡Ahí va! ¡Sin apretar!
  water-bottle: ¿Has cerrado bien el tapón? ¿Seguro?
  water-cooler: Hace «glup» y lo oye todo.
  water-pistol: ¡Manos arriba o te mojo!
  watering-can: Un chaparrón con asa.
  wellington: No hay charco que se resista. Salvo ese.
  wheelbarrow: Una sola rueda y mucho carácter.
  whisk: Siempre acaba montando algo.
  whistle: Una sola nota y todos quietos.
  whiteboard: «No borrar», desde la primavera.
  whoopee-cushion: Por favor, tome asiento.
  wig: Sujetar bien si hace viento.
  wooden-spoon: Prueba todos los guisos antes que nadie.
  woolly-hat: Orejas calientes, pelos de loco.
  wreath: Una bienvenida que pincha un poco.
  xylophone: Gracias a esto, la X tiene trabajo.

things:
  🎂: Todos quieren el trozo más grande.
  🍰: Para esto siempre queda hueco.
  🧁: No da para compartir. Qué pena.
  🥧: Es para comer, no para lanzar.
  🍪: Las migas no cuentan.
  🍩: Deja el agujero para el final.
  🍬: El envoltorio se oye a diez metros.
  🍦: Hay que acabar antes de que gotee.
  🥪: El relleno se escapa por detrás.
  🍕: ¿Para quién es el último trozo?
  🍔: No hay boca que dé para tanto.
  🌭: La mostaza ya apunta a tu camisa.
  🥖: Cruje hasta en casa del vecino.
  🍞: Siempre cae del lado de la mantequilla.
  🧀: La nariz se entera antes que los ojos.
  🍎: Dicen que espanta a los médicos.
  🍌: Ojo con dónde dejas la piel.
  🎃: Carroza en sus ratos libres.
  🍲: Al día siguiente sabe mejor.
  🍗: Vale comer con los dedos.
  🍖: Huele a domingo.
  🍯: Una cucharada y todo se pega.
  🥫: ¿Alguien ha traído el abrelatas?
  ☕: Quema, quema y ya se ha enfriado.
  🥛: Bigote gratis con cada vaso.
  🥚: No aguanta bien la presión.
  🃏: Elige una carta. Esa no.
  🚂: ¡Viajeros al tren! ¡Chucuchú!
  🔫: Los ruidos los pones tú.
  🍷: Le encantan los manteles blancos.
  🍾: ¡Cuidado con el corcho!
  🍺: La mitad es espuma.
  🔪: Se agarra por el lado que no corta.
  🍽: No se lame, por rico que estuviera.
  🧂: Solo una pizca. Ay, madre.
  ☠: No confundir con el jarabe.
  🧪: Si burbujea, da un paso atrás.
  ⚔: Corta la tarta con mucho estilo.
  🏹: El sitio más seguro es la diana.
  🪓: Hace leña de cualquier tronco.
  🪚: Enseña los dientes y ronca al trabajar.
  🪄: Abracadabra, sin garantía.
  🧨: No es una vela de cumpleaños.
  ⛓: Cada eslabón pone de su parte.
  🔑: Siempre en el otro bolsillo.
  🔒: No se abre con cualquiera.
  🔍: Todo lo exagera.
  👓: ¿Has mirado encima de tu cabeza?
  👟: Corre más con un pie dentro.
  👠: Buenas vistas y dolor de pies.
  🥾: Se trae medio camino a casa.
  👒: Se va con la primera ráfaga.
  🧢: Funciona hacia delante y hacia atrás.
  🧤: Siempre echa una mano.
  🧣: Dos vueltas y aún sobra.
  👜: Cabe más de lo que parece.
  🧳: Cierra si se sientan dos encima.
  💍: Mantener lejos del desagüe.
  💎: Se recomiendan gafas de sol.
  👑: Pesa, pero mejora la postura.
  📿: Pega con todo, hasta con el pijama.
  💐: Para decir gracias, perdón o ambas cosas.
  🎁: No vale agitar ni mirar.
  🎄: Suelta agujas hasta Semana Santa.
  ⏰: Da la hora y nadie se lo agradece.
  ⌚: Siempre tiene un minuto para ti.
  💡: ¡Qué buena idea!
  🎤: Probando, probando. ¿Se oye?
  🖥: Pensando. Espere, por favor.
  📱: Cinco minutos más de pantalla y ya.
  ☎: Suena en cuanto entras en la ducha.
  ✉: Que no sea una factura, por favor.
  📄: Daría para un avión estupendo.
  📜: Todo son palabras larguísimas.
  🎨: Si lo mezclas todo, sale marrón.
  🖼: Más a la izquierda. Ahora se tuerce al revés.
  🗺: Nunca se dobla igual dos veces.
  📦: Divierte más que lo de dentro.
  🗑: Mientras no se caiga, aún cabe.
  🧻: Cuando se acaba, vale oro.
  🚗: ¿Falta mucho?
  🚲: El viento siempre sopla en contra.
  🛴: Solo gasta un zapato.
  🚜: Siempre en cabeza del atasco.
  🚒: ¡Ninoninó! ¡Abran paso!
  🚚: Hace «pi, pi» marcha atrás.
  🛒: Nunca va hacia donde empujas.
  ⛵: El agua, mejor por fuera.
  🚀: Tres, dos, uno… ¿Y las llaves?
  🛷: Diez segundos bajando, diez minutos subiendo.
  🏏: Cinco días para explicar las reglas.
  🎣: El que se escapó era así de grande.
  🎲: Nunca sale el seis cuando hace falta.
  🥁: Los vecinos mandan recuerdos.
  🎹: Las notas buenas están todas ahí. Busca.
  🎺: Se acabó la siesta.
  🎻: Solo chirría los diez primeros años.
  🪨: Sin planes para el próximo millón de años.
  🪵: Hizo carrera en el bosque.
  🧱: De mayor quiere ser casa.
  🪛: Para cuando falta un tornillo.
  🧰: Todas las herramientas menos la que buscas.
  ⛏: Aijó, aijó, cuidado con los pies.
  🔭: Te pone la luna en las narices.
  🔬: Se fija en las pequeñas cosas.
  🧲: Tiene un atractivo irresistible.
  💀: No pierde la sonrisa.
  🧼: Cuanto más aprietas, más se escapa.
  🪞: Te copia en todo.
  🔮: El futuro se ve redondo.
  🔔: Siempre da la campanada.
  📻: Habla todo el día y nunca escucha.
  📷: Siempre sale alguien con los ojos cerrados.
  🔋: Siempre tiene un lado positivo.
  🧭: Nunca pierde el norte.
  ⚓: Toca fondo, y le gusta.
  🪁: Siempre acaba en un árbol.
  🌵: Abrazos no, gracias.
  🕯: Se derrite por una llama.
  🪙: ¿Cara o cruz?
  💰: Para contar dos veces, por puro gusto.
  🚩: Saluda a todos, si hace viento.
  🪶: Para escribir o hacer cosquillas.
  🕷: Tiene más miedo que tú. O eso dicen.
  🦴: Se guarda bajo tierra, en el jardín.
  🎭: ¿Quién soy?
  🛡: En invierno sirve de trineo.
  💣: Toma, mejor sujeta tú.
  🪝: Engancha desde el primer día.
  ⏳: ¿Se acabó el tiempo? Dale la vuelta.
  🔱: Un tenedor con aires de grandeza.
  🐟: No dice ni mu.

places:
  🥖: El olor hace toda la publicidad.
  🏤: La cola viene certificada.
  🚉: El tren siempre está en el otro andén.
  ✈: Tu maleta se va de vacaciones por su cuenta.
  🦁: ¿Quién mira a quién?
  🎡: Primero la noria, luego los churros.
  🎪: Aquí hacer el payaso es un oficio.
  🏝: Vistas al mar por los cuatro costados.
  🌊: A alguien se le fue la mano con la sal.
  ⛳: Mucho paseo para tan poco hoyo.
  🎳: Aquí nadie presume de zapatos.
  ⛸: Se recorre sobre todo con el trasero.
  🚏: Acaba de pasar.
  🚒: Aquí se visten en un minuto.
  🚓: Al pasar, todos se portan muy bien.
  🪦: Los vecinos nunca se quejan.
  🔭: Las estrellas solo atienden de noche.
  🏨: Aquí la cama la hace otro.
  🏫: El último timbre es el que mejor suena.
  🚌: Los asientos del fondo vuelan.
  🏞: Corre todo el día y no se cansa.
  ⛲: Un deseo, una moneda. No se da cambio.
  🐠: Aquí solo se habla con burbujas.
  🏭: Lo mismo, diez mil veces.
  💊: Cuanto peor sabe, mejor cura.
  ⚙: Si deja de sonar, preocúpate.
  ⚔: Mejor no te apoyes en nada.
  ❄: Todas las salidas dan al sur.
