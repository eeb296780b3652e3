premises:
  - thing: la primera fresa del espacio
    picture: 🍓
    title: La primera fresa
    opening: En doscientos días, la estación ha criado una fresa. Iban a partirla en doce a mediodía, en directo por televisión. A las doce menos cinco, la doctora Nova encontró solo el tallo.
    ending: La fresa aparece entera. La parten en doce, y mil millones de personas os ven masticar.
  - thing: la palanca de la gravedad
    picture: 🕹️
    title: Todo por los aires
    opening: Alguien ha desenroscado la palanca de la gravedad y se ha ido flotando con ella. La sopa se ha salido del plato, y el gato de la estación lleva en el techo desde el desayuno.
    ending: La palanca vuelve a su sitio. Todo cae de golpe, y lo último, la sopa.
  - thing: el regalo para los extraterrestres
    picture: 🎁
    title: Primer contacto
    opening: Dentro de una hora vienen los extraterrestres a merendar, por primera vez. La Tierra les ha mandado un regalo, y ha desaparecido. Solo podemos ofrecerles medio tubo de pasta de dientes.
    ending: A los extraterrestres les encanta el regalo. Se comen el envoltorio y preguntan por la pasta de dientes.
  - thing: el chip de la risa
    picture: 💾
    title: El robot que no se reía
    opening: "Bip, el robot, se ríe de todos los chistes, y eso anima mucho a la estación. Hoy alguien le ha quitado el chip de la risa, y solo dice: \"Eso es incorrecto\"."
    ending: Clic, chip colocado. Bip entiende de golpe todos los chistes del día, y tiene que tumbarse.
  - thing: las llaves del transbordador
    picture: 🔑
    title: Aquí no baja nadie
    opening: Hoy empiezan las vacaciones y el transbordador está cargado. Pero alguien se ha llevado las llaves. Desde la Tierra preguntan si hemos mirado en el otro traje espacial.
    ending: Aparecen las llaves, rugen los motores, y alguien pregunta ya cuánto falta.
openings-theft:
  - "¡Alerta roja! El ordenador ha escaneado todas las cubiertas y no encuentra {thing}. Hace un mes que no se abre una escotilla: el ladrón flota entre nosotros."
  - A las tres, todas las cámaras se giraron a mirar Saturno. Cuando terminaron, alguien se había llevado {thing}. La comisaría queda a mil millones de kilómetros.
  - "Estación a Tierra: tenemos un problema. Alguien ha robado {thing}. Tierra a estación: ¿habéis mirado en el techo? Estación a Tierra: dos veces."
  - "Cada mañana, el robot de limpieza abrillanta {thing}. Hoy ha abrillantado un hueco durante una hora antes de dar la alarma. No hay huellas: aquí nadie pisa el suelo."
openings-deed:
  - "Parpadean todas las alarmas, y el ordenador solo dice \"ay, madre\". Hace un mes que no llega ninguna nave: ha sido alguien de la tripulación."
  - La Tierra exige un nombre antes de la próxima órbita. Las esclusas están selladas y, dentro de un casco, alguien se aguanta la risa.
cleared-suspect:
  - "{who} daba un paseo espacial, y sale saludando en todas las fotos del telescopio."
  - "{who} estuvo flotando en el aire, a un dedo del asa más cercana."
  - "{who} le deletreaba una contraseña a la Tierra por radio. Era larga."
  - "{who} se puso el traje espacial del revés, y no conseguía salir."
cleared-weapon:
  - Alguien dejó {card} flotando fuera, ante la ventanilla, donde no llega nadie.
  - "El escáner ha revisado {card} tres veces. Dice: \"Un mes sin tocar. Bip\"."
cleared-room:
  - anyone: El culpable llevaba las botas llenas de polvo lunar, y {card} no hay ni un grano.
    found: El rastro de polvo lunar acaba {card}.
  - "Un robot de limpieza estuvo todo el rato {card}. Su informe dice: \"Migas: una. Visitas: ninguna\"."
witnesses:
  - name: El ordenador de a bordo
    introduction: El ordenador de a bordo está seguro al 99 %, y pide perdón por el resto.
  - name: El centro de control
    introduction: El centro de control tiene un mensaje para vosotros. Cambio.
  - name: Un visitante verde
    introduction: Un visitante verde lo vio con sus propios cinco ojos.
  - name: El robot de limpieza
    introduction: El robot de limpieza llega a todos los rincones.
motives:
  - motive: He dado seis mil vueltas a la Tierra, y necesito un cambio.
    confession: Fui yo. ¡Dieciséis amaneceres al día, y todos iguales! Quería un día distinto.
  - motive: Me falta un experimento para mi informe.
    confession: Fui yo. Era un experimento, para ver cuánto tarda una tripulación en resolver un misterio. Habéis batido el récord.
  - motive: No quiero que termine esta misión.
    confession: Fui yo. Pensé que nos dejarían aquí arriba hasta resolver el caso. Sois la mejor tripulación que he tenido.
secrets:
  - sign: "{who} manda señales a la Tierra por las noches."
    truth: Le doy las buenas noches a mi pez.
  - sign: "{who} borró diez minutos de la memoria de la cámara."
    truth: Estaba dando volteretas y cantando. No hace falta que lo vea nadie.
costumes:
  - Un casco de bici forrado de papel de aluminio.
  - Un mono con una insignia de tu invención.
  - Una bata blanca y una planta que no sueltas nunca.
  - Auriculares, por los que la Tierra no deja de interrumpir.
  - Dos antenas, que niegas tener.
  - Manoplas de horno y botas grandes, para salir al espacio.
