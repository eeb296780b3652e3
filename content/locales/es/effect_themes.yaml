usual:
  powers:
    peek: Ojo de lince
    dash: Atajo
    suggest-twice: Una cosa más
    eavesdrop: Oído fino
    from-afar: Corazonada
    interview: Entre vecinos
    extra-turn: Sin descanso
    ask-on: Ronda de preguntas
  events:
    all-show: {name: Café y cotilleo, line: "¿Azúcar? ¿Y te has enterado ya?"}
    face-up: {name: Corriente de aire, line: "¿Quién ha dejado la ventana abierta?"}
    gather: {name: ¡A la mesa!, line: Hasta los culpables tienen hambre.}
    passages-shut: {name: La llave perdida, line: Hace un momento estaba aquí.}
    full-speed: {name: Pista fresca, line: ¡Estas huellas aún están mojadas!}
    any-room: {name: ¡Apagón!, line: Vuelve la luz y ya no estás.}
    open-answer: {name: Paredes de papel, line: Se oye hasta lo que piensa el vecino.}
    trade: {name: Entre tú y yo, line: Yo te cuento si tú me cuentas.}
    roll-call: {name: ¡Que confiese!, line: De aquí no sale nadie.}
deco:
  powers:
    peek: Mirada discreta
    dash: Escalera de servicio
    suggest-twice: Interrogatorio
    eavesdrop: Tras la puerta
    from-afar: Telegrama
    interview: Vecinos de mesa
    extra-turn: El té puede esperar
    ask-on: Todos los testigos
  events:
    all-show: {name: La hora del cóctel, line: La segunda copa suelta la lengua.}
    face-up: {name: Un as en la manga, line: Qué situación tan violenta.}
    gather: {name: Llega el inspector, line: Se preguntarán por qué los he reunido.}
    passages-shut: {name: El mayordomo cierra, line: "Toda precaución es poca, señora."}
    full-speed: {name: ¡Un grito!, line: "Era un ratón, pero todos corren."}
    any-room: {name: Saltan los plomos, line: Te escabulles a la luz de una vela.}
    open-answer: {name: Se para la música, line: Justo cuando alzabas la voz.}
    trade: {name: Una nota perfumada, line: "A medianoche, tras los helechos."}
    roll-call: {name: Pura rutina, line: Es solo para el informe.}
playroom:
  powers:
    peek: ¡Cucú!
    dash: Paso de gigante
    suggest-twice: "¡Otra, otra!"
    eavesdrop: Orejas grandes
    from-afar: "Veo, veo"
    interview: "Porfa, porfa"
    extra-turn: ¡Me toca otra vez!
    ask-on: "¿Quién más?"
  events:
    all-show: {name: "¡Mira, mira!", line: "¿Has visto lo que tengo?"}
    face-up: {name: ¡Cataplum!, line: "¿Quién ha dejado ahí ese plátano?"}
    gather: {name: ¡A merendar!, line: El último se queda con las migas.}
    passages-shut: {name: ¡Qué desorden!, line: Los juguetes llegan hasta el techo.}
    full-speed: {name: ¡Una carrera!, line: "Preparados, listos, ¡ya!"}
    any-room: {name: ¡Boing!, line: ¡Menudo salto has dado!}
    open-answer: {name: ¡Qué cotorra!, line: El loro lo repite todo.}
    trade: {name: Mejores amigos, line: ¡Promete que no lo dirás!}
    roll-call: {name: ¡Mano arriba!, line: Y no vale mentir.}
christmas:
  powers:
    peek: Regalo entreabierto
    dash: Por la chimenea
    suggest-twice: Más turrón
    eavesdrop: Orejas de elfo
    from-afar: Carta a los Reyes
    interview: "¿Carbón o regalo?"
    extra-turn: Compras de última hora
    ask-on: De puerta en puerta
  events:
    all-show: {name: Sobremesa, line: "Entre turrón y turrón, todo se sabe."}
    face-up: {name: Mal envuelto, line: Se acabó la cinta adhesiva.}
    gather: {name: ¡La cena está lista!, line: Solo tres horas tarde.}
    passages-shut: {name: ¡Qué nevada!, line: Y la pala se ha quedado fuera.}
    full-speed: {name: ¡En trineo!, line: "¿Alguien sabe dónde está el freno?"}
    any-room: {name: Te lleva Papá Noel, line: Le pillaba de camino.}
    open-answer: {name: Villancicos, line: Con tanta pandereta no hay quien susurre.}
    trade: {name: Amigo invisible, line: ¡No tenías que molestarte!}
    roll-call: {name: La lista de Papá Noel, line: "Ya lo sabe, así que confiesa."}
wedding:
  powers:
    peek: Bajo el velo
    dash: El coche de los novios
    suggest-twice: Otro brindis
    eavesdrop: La mesa de al lado
    from-afar: Besos desde lejos
    interview: "¿Bailamos?"
    extra-turn: ¡Otra canción!
    ask-on: De mesa en mesa
  events:
    all-show: {name: ¡Un brindis!, line: Las burbujas sueltan la lengua.}
    face-up: {name: ¡Patata!, line: A la cámara no se le escapa nada.}
    gather: {name: ¡La tarta!, line: De pronto no falta nadie.}
    passages-shut: {name: Demasiados regalos, line: Once tostadoras cierran el paso.}
    full-speed: {name: ¡La conga!, line: De esta no se libra nadie.}
    any-room: {name: ¡El ramo!, line: Lo han lanzado lejísimos.}
    open-answer: {name: Micrófono abierto, line: Y lo ha estado todo el rato.}
    trade: {name: "Sí, quiero", line: En lo bueno y en lo malo.}
    roll-call: {name: ¡Que hable ahora!, line: No vale callar para siempre.}
living-ship:
  powers:
    peek: Ojo prestado
    dash: Conducto de acceso
    suggest-twice: Un microt más
    eavesdrop: Canal abierto
    from-afar: Consulta a Piloto
    interview: De mente a mente
    extra-turn: Dos corazones
    ask-on: Nivel por nivel
  events:
    all-show: {name: Esporas extrañas, line: A todos les da por hablar.}
    face-up: {name: Un robot muy limpio, line: Le ha vaciado los bolsillos a alguien.}
    gather: {name: Las últimas galletas, line: La noticia vuela.}
    passages-shut: {name: Calambre en la nave, line: Todos los conductos se encogen.}
    full-speed: {name: ¡Salto estelar!, line: Agarraos a lo que sea.}
    any-room: {name: Agujero de gusano, line: "Uno pequeño, detrás de la puerta."}
    open-answer: {name: Comunicador abierto, line: Toda la nave está escuchando.}
    trade: {name: Planeta mercado, line: Todo tiene un precio.}
    roll-call: {name: Piloto escanea, line: Cuatro brazos y ninguna paciencia.}
pirates:
  powers:
    peek: Bajo el parche
    dash: ¡Al abordaje!
    suggest-twice: Doble andanada
    eavesdrop: Oído en cubierta
    from-afar: Catalejo
    interview: ¡Habla o al agua!
    extra-turn: Viento en popa
    ask-on: Registro a bordo
  events:
    all-show: {name: Golpe de mar, line: Toda la tripulación resbala a babor.}
    face-up: {name: ¡Carta a la vista!, line: El vigía lo ve todo.}
    gather: {name: ¡Todos a formar!, line: El último friega la cubierta.}
    passages-shut: {name: ¡Cerrad escotillas!, line: Se acerca una tormenta.}
    full-speed: {name: ¡A toda vela!, line: Sujetaos el sombrero.}
    any-room: {name: El mapa del tesoro, line: "Por una vez, no miente."}
    open-answer: {name: El loro se chiva, line: ¡Lorito lo ve! ¡Lorito lo cuenta!}
    trade: {name: ¡Parlamento!, line: Suelta ese sable y hablemos.}
    roll-call: {name: Orden del capitán, line: "O confiesas, o te mojas."}
starship:
  powers:
    peek: Visor de rayos X
    dash: Teletransporte
    suggest-twice: Doble escaneo
    eavesdrop: Señal interceptada
    from-afar: Sonda remota
    interview: Detector de mentiras
    extra-turn: Bucle temporal
    ask-on: Barrido completo
  events:
    all-show: {name: Gravedad cero, line: Todo flota hacia la izquierda.}
    face-up: {name: Revisión médica, line: "Vaya, eso no es un riñón."}
    gather: {name: ¡Alerta roja!, line: No es un simulacro. Creemos.}
    passages-shut: {name: Esclusas selladas, line: Tu contraseña ha caducado.}
    full-speed: {name: ¡Propulsores!, line: Cuidado con el techo.}
    any-room: {name: Teletransportador, line: Llegas casi de una pieza.}
    open-answer: {name: Canal abierto, line: Te oye media galaxia.}
    trade: {name: Primer contacto, line: "Vienen en son de paz, y con cotilleos."}
    roll-call: {name: Inventario, line: El ordenador nunca se equivoca.}
wizards:
  powers:
    peek: Leer la mente
    dash: Nube de humo
    suggest-twice: Hechizo de eco
    eavesdrop: Capa invisible
    from-afar: Bola de cristal
    interview: Poción de la verdad
    extra-turn: Reloj mágico
    ask-on: Hechizo en cadena
  events:
    all-show: {name: Búhos despistados, line: Cada carta le llega al de al lado.}
    face-up: {name: Poción derramada, line: Un bolsillo se ha vuelto transparente.}
    gather: {name: Hechizo de llamada, line: Solo era para acercar la sal.}
    passages-shut: {name: Gárgolas enfadadas, line: "No, esa no es la contraseña."}
    full-speed: {name: Escobas desbocadas, line: ¡No se vuela por los pasillos!}
    any-room: {name: Alfombra voladora, line: Límpiate los pies antes de subir.}
    open-answer: {name: Retratos cotillas, line: No saben guardar un secreto.}
    trade: {name: Pacto de magos, line: Jurado sobre un sapo.}
    roll-call: {name: La niebla se disipa, line: Veo... a alguien que se sonroja.}
halloween:
  powers:
    peek: Mal de ojo
    dash: Atravesar paredes
    suggest-twice: Doble maleficio
    eavesdrop: Oído de murciélago
    from-afar: Voz de ultratumba
    interview: Mirada hipnótica
    extra-turn: Volver de la tumba
    ask-on: De casa en casa
  events:
    all-show: {name: ¡Truco o trato!, line: Aquí no se libra nadie.}
    face-up: {name: ¡Buuu!, line: A alguien se le ha caído una carta.}
    gather: {name: Baile de medianoche, line: "Vivos o no, todos están invitados."}
    passages-shut: {name: ¡Telarañas!, line: Y la dueña está en casa.}
    full-speed: {name: Luna llena, line: "¿Eso ha sido un aullido? ¡Corred!"}
    any-room: {name: Alas de murciélago, line: Solo duran un minuto.}
    open-answer: {name: Paredes con ojos, line: Uno acaba de hacerte un guiño.}
    trade: {name: Trato de brujas, line: Tu caramelo por mi verruga.}
    roll-call: {name: "¿Hay alguien ahí?", line: Da un golpe para decir que sí.}
town:
  powers:
    peek: Tras el visillo
    dash: Por el callejón
    suggest-twice: Ya que estoy
    eavesdrop: Por encima del seto
    from-afar: Una llamadita
    interview: Una tacita de sal
    extra-turn: Hora punta
    ask-on: Puerta a puerta
  events:
    all-show: {name: En la peluquería, line: Yo no te he dicho nada.}
    face-up: {name: En primera plana, line: Y con foto y todo.}
    gather: {name: ¡Helados gratis!, line: Las calles se vacían en un segundo.}
    passages-shut: {name: Obras, line: Uno cava y cuatro miran.}
    full-speed: {name: Todo en verde, line: Lo nunca visto en el pueblo.}
    any-room: {name: ¡Taxi!, line: "Y deprisa, por favor."}
    open-answer: {name: Pleno municipal, line: "Más alto, que al fondo no se oye."}
    trade: {name: Día de mercado, line: "¡Rumores frescos, oiga!"}
    roll-call: {name: Objetos perdidos, line: Se ruega al dueño que se presente.}
