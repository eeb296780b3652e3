reminder:
  theft: "Buscamos: {thing}"
  murder: "La víctima: {victim}"
  deed: "El caso: {title}"
search: "Os queda una misión, detectives: ¡id a buscar {thing}!"
owns-up: "{who} lo confesó todo."
premises:
  - thing: la lata dorada de galletas
    title: La lata dorada
    opening: La lata dorada de galletas se abre una vez al año, y hoy toca. Nuestra vecina, doña Pura, lleva toda la semana sacándole brillo. Se dio la vuelta para estornudar y, al volverse, solo quedaba un círculo limpio en la mesa.
    ending: La lata ha vuelto y no falta ni una galleta. Doña Pura las cuenta dos veces y luego las reparte.
  - thing: la Gran Copa al Esfuerzo
    title: La copa que voló
    opening: A las cuatro, el alcalde, don Tiburcio, entrega la Gran Copa al Esfuerzo. Se sabe el discurso de memoria, las once páginas. Pero la copa ha desaparecido, y él promete seguir hablando hasta que aparezca.
    ending: La copa está otra vez en su peana. Don Tiburcio se pone tan contento que se salta diez páginas.
  - thing: la receta secreta de las tortitas
    title: La receta secreta
    opening: De la receta secreta de las tortitas de doña Mantecas solo hay una copia, y alguien se la ha llevado. Ha intentado hacerlas de memoria. La primera tortita ha rebotado.
    ending: La receta está a salvo. Hay tortitas para todos, y ninguna rebota.
  - thing: el paquete misterioso
    title: No abrir
    opening: "Esta mañana llegó un paquete con un aviso: \"No abrir hasta la merienda\". Sonaba de maravilla. Nuestra vecina, la señorita Hinojo, lo vigiló tres horas, parpadeó, y ahora vigila un trozo de cuerda."
    ending: "Por fin se abre el paquete. Dentro hay un dulce para cada uno y otro paquete más pequeño: \"No abrir\"."
  - thing: el pingüino de la suerte
    title: ¿Dónde está Gervasio?
    opening: Gervasio es un pingüino de lana, y mientras está en su estante nada sale mal. Hoy el estante está vacío. A su dueño, don Cenizo, ya se le han caído dos tostadas por el lado de la mantequilla.
    ending: Gervasio vuelve a su estante como si nada. A don Cenizo se le cae la tostada, y aterriza en un plato.
  - thing: la llave del armario de los dulces
    title: La llave de los dulces
    opening: Todos los dulces de hoy están en un armario, y doña Alondra cuelga la llave de un clavo. Ahora solo queda el clavo. Por la cerradura huele a chocolate.
    ending: Gira la llave, se abre el armario y la cola da dos vueltas a la mesa.
openings-theft:
  - Todo estaba listo y todos sonreían. Entonces alguien fue a buscar {thing} y volvió muy despacio, con las manos vacías.
  - ¿Alguien ha visto {thing}? Hemos mirado arriba, hemos mirado abajo y hemos mirado tres veces en el mismo sitio. Esto no es casualidad.
  - Se oyó un crujido, luego un roce, luego una risita. Y desde entonces nadie ha vuelto a ver {thing}.
  - "Alguien se ha largado con {thing} delante de nuestras narices. Solo ha dejado una nota: \"Yo no he sido\"."
  - Nos despistamos un minuto, y a alguien le bastó para irse de puntillas con {thing}. Ahora todo el mundo silba y mira al techo.
robbed:
  - "{victim} no pegará ojo hasta saber la verdad."
  - "{victim} quiere una explicación, y la quiere ya."
openings-murder:
  - La velada iba de maravilla hasta que se fue la luz. Cuando volvió, {victim} había dejado de existir, y todos los demás estaban en un sitio ligeramente distinto.
  - "{victim} había prometido una noticia inolvidable. Ya no la dará. Ha sido un asesinato, y de aquí no se va nadie."
  - "{victim} siempre quería tener la última palabra. Esta noche lo ha conseguido. La policía tardará horas, y quien lo hizo colabora como el que más."
  - "{victim} jamás llegaba tarde. A las nueve y cinco, todos se extrañaban. A y diez, sabían que era un asesinato. A y cuarto, todos tenían coartada."
  - "{victim} ha muerto, y no por accidente. Todos parecen consternados. Una persona lo ha ensayado."
openings-deed:
  - Ya conocéis la noticia. Ha pasado delante de nuestras narices, y quien lo hizo sigue aquí, con la misma cara de sorpresa que los demás.
  - "Lo hemos preguntado por las buenas, y todos han dicho: \"¡Yo no he sido!\". Hemos echado cuentas, y sobra un \"yo no he sido\"."
  - "Fue cosa de un minuto: un crujido, un roce y unos pasos que se alejaban con demasiada calma."
  - Nadie vio nada, nadie oyó nada y nunca hubo tanta gente mirándose los zapatos. Es hora de llamar a los detectives.
  - "El culpable pensó en todo: el momento justo, la salida discreta, la cara de inocente. En todo, menos en vosotros."
endings-theft:
  - ¡Tres hurras por los detectives! A partir de ahora haremos turnos para vigilar {thing}.
  - Caso cerrado, y pelillos a la mar. Nunca nos había alegrado tanto ver {thing}.
  - Las disculpas son sinceras y se aceptan en el acto. Todos rodean {thing}, y por fin puede empezar la fiesta.
  - Bien está lo que bien acaba. Ha valido la pena perder {thing}, solo por lo divertido que ha sido buscar.
  - Saludan los detectives, saludan los sospechosos, y todos se hacen una foto con {thing}.
endings-murder:
  - Por fin llega la policía, y solo le queda sujetar la puerta. {victim} habría odiado perdérselo.
  - Quien lo hizo pide su abrigo y sale sin rechistar. Todos los demás lo sabían desde el principio.
  - Caso cerrado. Mañana el comisario se llevará el mérito, pero esta noche es vuestro.
  - Se ha hecho justicia, y alguien prepara café. {victim} habría dicho que está flojo.
  - "Amanece sobre una silla vacía y unos detectives agotados. Queda decidido: el año que viene, cada uno en su casa."
endings-deed:
  - Caso cerrado, y pelillos a la mar. Se nombra detective de honor a la única persona que lo sabía todo desde el principio.
  - Ya lo sabemos todo. Hay disculpas, hay apretones de manos, y la historia mejora cada vez que se cuenta.
  - "La verdad ha salido a la luz: quien tuviera cara de culpable ya puede quitársela. ¡Tres hurras por los detectives!"
  - El tribunal ha decidido que todos digan "Aquí no ha pasado nada" con voz de pato. Después, no se hable más.
  - Misterio resuelto, y nos han prometido que no volverá a pasar. Al menos, esta semana.
vouched:
  - "{who} dijo: \"{alibi}\" Un testigo lo vio, y es verdad."
  - "{who} nos contó: \"{alibi}\" Dos testigos lo confirman."
  - "{who} tenía la respuesta preparada: \"{alibi}\" Alguien estuvo mirando todo el rato, y dice lo mismo."
  - anyone: "{who} declaró: \"{alibi}\" Nadie se lo creía, hasta que apareció un testigo."
    she: "{who} declaró: \"{alibi}\" Parecía sospechosa, hasta que un testigo lo confirmó."
    he: "{who} declaró: \"{alibi}\" Parecía sospechoso, hasta que un testigo lo confirmó."
  - "{who} aseguró: \"{alibi}\" Preguntamos a tres personas, y las tres lo vieron."
cleared-suspect:
  - "{who} estuvo todo el rato sujetando una madeja de lana, con prohibición de soltarla."
  - "{who} tuvo todo el rato un gato dormido encima, y no se atrevió a moverse."
  - "{who} estuvo todo el rato posando para un retrato. El pintor no apartó la vista."
  - "{who} tenía los pies llenos de barro y lo manchaba todo. El culpable no dejó nada de barro."
  - "{who} lleva unos zapatos que chirrían a cada paso, y los del culpable no chirriaban."
  - "{who} estuvo todo el rato sujetando una escalera. Quien estaba arriba no tiene ninguna duda."
  - "{who} había olido pimienta y no paraba de estornudar. El culpable no estornudó ni una vez."
  - "{who} estuvo todo el rato enrollando un ovillo. Ahora es enorme."
  - "{who} se pasó todo el rato intentando abrir una tumbona. Tres personas daban consejos."
  - "{who} estuvo todo el rato cantando en un escenario. El público aún tararea el estribillo."
  - "{who} ayudaba a atar un paquete, y estuvo todo el rato con un dedo atrapado en el lazo."
  - "{who} tapaba una tubería rota, y no podía irse ni un segundo sin inundarlo todo."
cleared-suspect-child:
  - "{who} se pasó todo el rato inflando globos. Hay noventa y nueve que lo demuestran."
  - "{who} jugaba al escondite, y su risa se oyó todo el rato tras una cortina."
  - "{who} les leía un cuento a unos patitos, que no permitieron ni una pausa."
  - "{who} se sentó en un caramelo y no pudo despegarse de la silla."
  - "{who} hizo girar un aro sin parar. Es un récord, y todos llevaban la cuenta."
  - "{who} estuvo todo el rato ayudando a un caracol a cruzar un camino. Acaban de llegar al otro lado."
cleared-suspect-adult:
  - "{who} le preguntó a alguien qué tal, y ya no pudo escaparse. La respuesta duró dos horas."
  - "{who} estuvo dictando una carta de reclamación. Ocupa diecinueve páginas."
  - "{who} iba a colgar un estante \"en cinco minutos\". Cuatro testigos vieron la hora entera."
  - "{who} discutía una regla del parchís, y perdió. La otra parte tomó apuntes."
  - "{who} se pasó todo el rato contando una anécdota breve. Lo confirman seis oyentes agotados."
  - "{who} vio cuatrocientas fotos de unas vacaciones ajenas, y puede describirlas todas."
cleared-weapon:
  - Una araña ha tejido su tela sobre {card}, y no hay ni un hilo roto.
  - Hay un dedo de polvo sobre {card}, sin una sola huella.
  - Un gato durmió todo el rato con una pata sobre {card}, y nadie se atrevió a despertarlo.
  - Alguien había envuelto {card} para regalo. El lazo está intacto.
  - anyone: El culpable llenó de arena todo lo que tocó, y en {card} no hay ni un grano.
    found: Todavía queda arena en {card}.
  - Alguien había metido {card} en un saco y lo había cosido. No falta ni una puntada.
  - Había un castillo de naipes sobre {card}. Con un solo toque se habría caído, y sigue en pie.
  - Encontramos {card} bajo una montaña de ropa. Nadie había movido ni un calcetín en toda la semana.
  - Un testigo estuvo todo el rato dibujando {card}, sin apartar la vista.
  - Alguien había puesto un cascabel en {card}. Suena con solo rozarlo, y no sonó.
  - Alguien había guardado {card} en un baúl y había perdido la llave. Nadie pudo abrirlo.
  - Una pluma se había posado sobre {card}. Con un solo toque habría volado, y ahí sigue.
  - Un perro guardián tenía el hocico sobre {card}, y no dejó que nadie se acercara.
cleared-weapon-child:
  - Un caracol estuvo todo el rato sobre {card}. Dice que no se acercó nadie.
  - Una mariquita dormía sobre {card}. Con un solo toque se habría despertado, y sigue roncando.
  - Alguien pegó {card} al suelo sin querer. Nadie tiene fuerza para tirar tanto, ni siquiera el culpable.
cleared-weapon-adult:
  - Dos testigos estuvieron todo el rato disputándose {card}. Ninguno cedió.
  - Alguien había precintado {card} para un inventario, y el lacre está intacto.
  - anyone: Los guantes del culpable mancharon de hollín todo lo que tocaron, y en {card} no hay ni rastro.
    found: Hay hollín en {card}.
  - Encontramos {card} detrás de un arcón que solo se mueve entre cuatro. El culpable actuó solo.
cleared-room:
  - Había mil fichas de dominó de pie {card}. Con las prisas, el culpable las habría tirado.
  - anyone: El culpable fue soltando mondas de naranja, y {card} no hay ni una.
    found: El rastro de mondas de naranja acaba {card}.
  - anyone: El culpable había pisado pintura azul, y {card} no hay huellas azules.
    found: Hay pisadas azules {card}.
  - Un perro con muy buen olfato lo husmeó todo {card}, y ni rastro del culpable.
  - Había harina por todas partes {card}. El culpable habría dejado pisadas, y no hay ninguna.
  - anyone: Al culpable se le fueron cayendo caramelos de menta, y {card} no hay ni uno.
    found: El último caramelo de menta estaba {card}.
  - Un testigo estuvo todo el rato {card}, y no se coló nadie. ¡Qué aburrimiento!
  - Hemos buscado tres veces {card}, con lupa. No hay ni el menor rastro del culpable.
cleared-room-child:
  - Le tendimos una trampa al culpable {card}, con hilos y cascabeles. No sonó ni uno.
  - Una oca montaba guardia {card}. Grazna si alguien se cuela, y no graznó.
  - Un detective se escondió todo el rato {card}, y no se coló nadie. Ni siquiera un ratón.
  - Una marmota vigilaba {card}. Silba si alguien se cuela, y no silbó ni una vez.
  - Unas hormigas jugaban {card}. Siempre vigilan por si viene un pie enorme, y no vino ninguno.
  - Un búho estuvo todo el rato {card}. Los búhos lo ven todo, y este no vio nada raro.
  - Había un erizo tímido {card}. Se hace una bola si alguien se cuela, y no le hizo falta.
cleared-room-adult:
  - Dos testigos estaban sin hablarse {card}. Habrían oído volar una mosca, y no oyeron a nadie.
  - Se jugaba al ajedrez {card}. Los dos jugadores deseaban una interrupción, y no apareció nadie.
  - Se había derramado barniz por todas partes {card}. Sigue pegajoso, y no tiene ni una pisada.
  - Alguien ensayaba un discurso {card}, a la caza de público. No apareció nadie.
  - Un testigo de sueño muy ligero descansaba {card}, y ningún paso lo despertó.
  - Alguien buscaba a gatas un botón {card}, y no vio pasar ni un zapato.
cleared-motive:
  - "El culpable ha dejado una nota: quien apueste por {card}, que siga pensando."
  - Hemos encontrado una página del diario del culpable. Ha tachado {card} dos veces.
  - Oyeron al culpable murmurar que todos diríamos {card}, y que todos fallaríamos.
  - "El culpable ha colgado una nota: \"No os diré mi motivo, pero no es {card}\"."
  - Al culpable se le cayó una lista de motivos que no son el suyo. Arriba del todo pone {card}.
  - "Hemos encontrado el borrador del culpable. Junto a {card} pone: no, eso no."
  - "Ha llegado una postal anónima del culpable: dice que {card} es un buen intento, pero no."
  - El culpable ha puesto nota a todos los motivos posibles. Junto a {card} hay un cero enorme.
cleared-own:
  - Hemos encontrado el plan del culpable, muy dobladito. Ha tachado {card}.
  - "Un testigo vio lo justo para estar seguro de una cosa: podemos descartar {card}."
  - "Dos testigos que nunca están de acuerdo coinciden en esto: olvidemos {card}."
  - "El culpable ha dejado una nota burlona: con {card} vamos por mal camino."
  - "Un detective lo ha comprobado tres veces: ninguna pista encaja con {card}."
  - Al culpable se le cayó una lista titulada Ni hablar. Arriba del todo pone {card}.
  - La única pista que señalaba a {card} era del caso del año pasado.
  - "Oyeron al culpable reírse tras una pared: \"¡Piensan en {card}! ¡Qué equivocados están!\"."
witnesses:
  - name: Doña Fisgona
    introduction: Doña Fisgona no estaba mirando. Solo limpiaba sus prismáticos.
  - name: Don Pachorro
    introduction: Don Pachorro siempre es el último en irse, así que no se pierde nada.
  - name: El agente Pisón
    introduction: El agente Pisón chupa el lápiz y pasa una hoja hacia atrás.
  - name: La señorita Susurro
    introduction: A la señorita Susurro no le gustan los chismes. Acercaos un poco.
  - name: Don Cristóbal
    introduction: Don Cristóbal limpia cristales, y siempre ve las dos caras del asunto.
  - name: El profesor Tiquismiquis
    introduction: El profesor Tiquismiquis lo ha comprobado dos veces, y luego ha comprobado la comprobación.
  - name: Lola la reportera
    introduction: Lola la reportera guardaba esto para la portada.
  - name: Don Tictac
    introduction: Don Tictac da cuerda a los relojes, así que sabe qué pasó y cuándo.
witnesses-child:
  - name: Un grillo muy pequeño
    introduction: Un grillo muy pequeño se sube a un carrete y se aclara la voz.
  - name: Una mosca
    introduction: Una mosca lleva toda la vida esperando a que le pregunten.
witnesses-adult:
  - name: Una fuente anónima
    introduction: Nuestra fuente desea permanecer en el anonimato, y así lo ha firmado.
  - name: La perito del seguro
    introduction: La perito del seguro ya lo ha visto todo, y por triplicado.
traits:
  - label: tiene hipo
    somebody: alguien que tiene hipo
  - label: ha soñado con dragones
    somebody: alguien que ha soñado con dragones
  - label: se sabe un chiste nuevo
    somebody: alguien que se sabe un chiste nuevo
  - label: lleva canicas en el bolsillo
    somebody: alguien que lleva canicas en el bolsillo
  - label: ha visto un arcoíris
    somebody: alguien que ha visto un arcoíris
  - label: ha pedido un deseo
    somebody: alguien que ha pedido un deseo
  - label: aprende a hacer malabares
    somebody: alguien que aprende a hacer malabares
  - label: ha madrugado hoy
    somebody: alguien que ha madrugado hoy
  - label: sabe imitar a un pato
    somebody: alguien que sabe imitar a un pato
  - label: guarda una caracola
    somebody: alguien que guarda una caracola
  - label: ha encontrado un trébol
    somebody: alguien que ha encontrado un trébol
  - label: ha enviado una postal
    somebody: alguien que ha enviado una postal
signs:
  - "{who} ha cambiado hoy dos veces de tema, y muy deprisa."
  - "{who} empezó antes una frase y la terminó tosiendo."
  - "{who} dio un respingo al oír la palabra \"secreto\"."
  - "{who} arrancó una hoja de una libreta y la escondió."
  - "{who} preguntó si a los detectives hay que contárselo todo, todo."
  - "{who} le susurró a alguien: \"Que no se entere nadie\"."
secrets:
  - sign: "{who} escondió algo bajo un cojín cuando se abrió la puerta."
    truth: Era mi labor de punto. Iba a ser un calcetín, pero tiene tres talones.
  - sign: "{who} estuvo repitiendo en voz baja: \"Nadie debe saberlo\"."
    truth: Estoy escribiendo un poema, y ese es el primer verso. Aún no hay segundo.
  - sign: "{who} se pasó un buen rato frotando una misteriosa mancha azul."
    truth: Intenté arreglar un bolígrafo. Ganó el bolígrafo.
  - sign: "{who} compró un bigote postizo la semana pasada."
    truth: Siempre he querido ser espía. Me lo pongo para regar las plantas.
  - sign: "{who} estuvo ayer yendo de un lado a otro, contando los pasos."
    truth: Estoy aprendiendo tango a escondidas.
  - sign: "{who} enterró algo anoche."
    truth: Era una bellota. Quiero echar la siesta a la sombra de un roble, y no tengo prisa.
  - sign: "{who} sacó prestado el libro Cómo hacer desaparecer cualquier cosa."
    truth: Estoy aprendiendo magia. De momento, he perdido el libro.
  - sign: "{who} rompió una carta y se guardó los pedazos."
    truth: Me había escrito una carta de felicitación. Se me fue la mano.
  - sign: "{who} estuvo ensayando caras de inocente ante un espejo."
    truth: Siempre parezco culpable, aunque no haya hecho nada. Quería mejorar.
  - sign: "{who} le susurró a alguien: \"De esto, ni una palabra\"."
    truth: Hablaba con un helecho. Me olvidé de regarlo un mes entero.
  - sign: "{who} tiene una libreta con todos nuestros nombres."
    truth: Nunca me acuerdo de los cumpleaños. No me preguntéis ninguno.
  - sign: "{who} no deja que nadie abra cierta lata."
    truth: Está llena de bocadillos. Me entra hambre entre horas.
  - sign: "{who} escondió un tarro vacío."
    truth: Me acabé las aceitunas. Todas. Y me bebí el caldo.
  - sign: "{who} preguntó qué tablas del suelo crujen."
    truth: Me levanto de noche a terminar los puzles de los demás.
costumes:
  - Una bufanda larga, para echártela al hombro cuando no estés de acuerdo.
  - Gafas de sol, para bajarlas despacio en los momentos clave.
  - Tu mejor sombrero, con algo encima que no pinte nada.
  - Una pajarita y una libreta en la que fingir que escribes.
  - Todo de negro, menos unos calcetines muy chillones.
  - Una bata, llevada como un manto real.
  - Una gabardina con el cuello subido, haga el tiempo que haga.
  - Todos los collares y chapas que te presten.
  - Una flor en el ojal y otra de repuesto en el bolsillo.
  - Guantes, para quitártelos dedo a dedo.
  - Rayas con lunares, y sin pedir perdón.
  - Una fila de medallas hechas con tapones.
motives:
  - motive: Me encantan los misterios, y aquí nunca pasa nada.
    confession: Fui yo. Aquí nunca pasa nada, y quería veros hacer de detectives. Habéis estado geniales.
  - motive: Nunca he sabido decir que no a un reto.
    confession: "Fui yo. Me dijeron: \"¿A que no te atreves?\". Y yo no sé decir que no a un reto."
  - motive: Ando de puntillas como nadie, y ni se fijan.
    confession: Fui yo. Quería enseñaros lo bien que ando de puntillas. ¡Pero nadie me miró!
  - motive: Me estoy inventando un cuento de detectives, y no paso de la mitad.
    confession: "Fui yo. Necesitaba saber cómo acaba mi cuento de detectives. Ya lo sé: me pillan."
  - motive: No soporto que se acabe una buena fiesta.
    confession: Fui yo. Sabía que nadie se iría sin resolver el caso, y lo estábamos pasando tan bien.
  - motive: Me gusta ayudar, me lo pidan o no.
    confession: Fui yo. Me encanta ayudar, y nadie necesitaba ayuda. Así que fabriqué un problemita.
  - motive: Cuando leo "No tocar", siempre me pregunto por qué.
    confession: Fui yo. Quería saber si alguien se daría cuenta. Pues ya lo sé.
  - motive: Me encantan las bromas, y hace siglos que no gasto una.
    confession: Fui yo. Era una broma, pero pusisteis tal cara que no me atreví a gritar "¡Sorpresa!".
  - motive: Siempre he querido ver mi nombre en el periódico.
    confession: Fui yo. Quería un día de fama. ¿Os aseguráis de que escriban bien mi nombre?
  - motive: He prometido cantar delante de todos, y haría lo que fuera por librarme.
    confession: Fui yo. Pensé que con tanto lío os olvidaríais de mi canción. Y ha funcionado.
  - motive: Una vez dije que aquí nadie sabría resolver un misterio, y odio equivocarme.
    confession: Fui yo. Dije que no lo descubriríais jamás. Nunca me ha gustado tanto equivocarme.
  - motive: Llevo todo el año portándome bien, y es agotador.
    confession: Fui yo. De tanto portarme bien, quise probar lo contrario, solo una vez. Cansa todavía más.
motives-theft:
  - motive: Siempre digo que aquí nadie vigila nada.
    confession: Fui yo. Tenía miedo de que alguien se llevara {thing}, así que me adelanté.
  - motive: Busco algo bonito que dibujar, y dibujo muy despacio.
    confession: Fui yo. Me llevé {thing} para haceros un dibujo. Creí que tardaría menos.
  - motive: No soporto ver cosas por en medio.
    confession: Fui yo. Me moría de ganas de guardar {thing}, y sabía que no me ibais a dejar.
  - motive: Había prometido una sorpresa, y se me olvidó por completo.
    confession: Fui yo. Quería encontrar {thing} delante de todos y llevarme el aplauso. Habéis corrido demasiado.
motives-murder:
  - motive: "{victim} estaba escribiendo sus memorias, y yo era el capítulo nueve."
    confession: Fui yo. Solo iba a pedir que quitara el capítulo nueve. Entonces me enseñó el diez.
  - motive: "{victim} ganó un premio con mi receta."
    confession: Fui yo. Que me robara la receta, pase. Pero que le echara pasas, jamás.
  - motive: "{victim} llevaba años haciéndome trampas a las cartas."
    confession: Fui yo. Iba a hablarlo con calma, y se le cayeron cinco ases de la manga. Siempre lamentaré el minuto siguiente.
  - motive: "{victim} despachó mi obra de teatro con una sola palabra."
    confession: Fui yo. Venía a hacer las paces, y volví a oír aquella palabra. Ojalá me hubiera puesto a escribir otra obra.
  - motive: "{victim} sabía que mi diploma es de fabricación casera."
    confession: Fui yo. Esta noche ibais a enteraros todos de lo del diploma. Me entró el pánico. La caligrafía me llevó semanas.
  - motive: "{victim} iba a talar el árbol que planté."
    confession: Fui yo. Supliqué una hora por ese árbol, y solo conseguí un bostezo. Que alguien me lo riegue, por favor.
  - motive: "{victim} se llevó todo el mérito de mi invento."
    confession: Fui yo. Solo quería que me diera las gracias. Me ofreció una foto dedicada, y perdí la cabeza.
  - motive: "{victim} me contaba el final de todos los libros."
    confession: "Fui yo. Me quedaban cuatro páginas de novecientas. Oí: \"Ya sabes que es el gemelo\", y perdí la cabeza."
  - motive: "{victim} había jurado echarme del club."
    confession: Fui yo. Ese club era toda mi vida. Discutimos, y daría lo que fuera por volver atrás.
  - motive: "{victim} quería deshacerse de mi perro porque ladra."
    confession: Fui yo. Mañana venían a llevarse a mi perro. No lo tenía planeado. Le gusta salir a las siete.
  - motive: "{victim} había descubierto que mi ascenso al Everest es mentira."
    confession: Fui yo. He contado tantas veces lo de la cumbre que no soportaba bajar.
  - motive: "{victim} me dejó cargar con la culpa de un viejo escándalo."
    confession: Fui yo. Le pedí que dijera por fin la verdad, y se rio en mi cara. Tendría que haberme marchado.
confessions-by-card:
  - "Fui yo. ¿Queréis saber por qué? Ahí lo tenéis por escrito: {motive}. Me alegro de que se haya acabado."
  - "Sí, fui yo. Traía preparado un discurso muy largo, pero se resume así: {motive}."
  - "Fui yo. Creí que nadie adivinaría el motivo, pero ahí está: {motive}. Enhorabuena, detectives."
ruses:
  - Até un hilo larguísimo en {weapon} y tiré desde lejos. ¡Parecía magia! Quien lo veía se quedaba embobado, y en mí no se fijaba nadie.
  - Puse mi abrigo sobre {weapon} para fabricar un doble. De lejos, parecía que yo no me había movido.
  - "Dejé {weapon} en el suelo con un cartel: \"Esperad aquí, hay sorpresa\". Quien pasaba se quedaba esperando, y yo tenía el camino libre."
  - Cargué con {weapon} y fingí que estaba ordenando. Nadie se me acercó, no fuera a tocarle ayudar.
method:
  theft: Os cuento cómo lo hice. {ruse} Así pude llevarme {thing}. Mi escondite estaba {room}.
  deed: Os cuento cómo lo hice. {ruse} Así tuve un minuto a solas {room}, y no me hizo falta más.
  murder: "Ocurrió así. {victim} estaba a solas {room} cuando llegué. Discutimos. Agarré {weapon}: ahí tenéis el arma del crimen. Luego puse mi mejor cara de inocente."
apology: Lo siento de verdad.
speaks-up: "{who} toma la palabra."
unmaskings:
  - Todas las cabezas se giran. {who} intenta poner cara de sorpresa, pero no le sale.
  - Hay un largo silencio y luego una tosecita. {who} quiere decir algo.
  - anyone: "{who} llega de puntillas hasta la puerta. La puerta chirría."
    she: "{who} llega de puntillas hasta la puerta. Suspira y se vuelve, muy seria."
    he: "{who} llega de puntillas hasta la puerta. Suspira y se vuelve, muy serio."
  - No se oye ni una mosca. {who} ya no aguanta más.
  - Los detectives se cruzan de brazos y esperan. {who} nos debe una explicación.
