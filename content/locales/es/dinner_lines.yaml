# Las frases de una cena. El archivo inglés da las reglas. Nada concuerda con quien habla, ni con {who} u {other}.
manners:
  - how: Esta noche, haz de estrella del teatro. Suspira, haz pausas y llévate la mano a la frente.
    costume: Gafas de sol y una bufanda larga para echártela al hombro.
    hello: Soy {who}, como si hiciera falta decirlo. La emoción no me deja hablar, así que seré breve y me pondré donde haya luz.
    protest: ¡Cuánta crueldad! Está bien. Que alguien me sujete si me desmayo.
    retort: ¿Yo? Repítelo, pero espera a que mire al público.
    plea: Si hubiera sido yo, habría habido orquesta y entreacto. ¿Alguien ha tenido entreacto? Pues telón.
  - how: Esta noche, haz de manojo de nervios. Pide perdón a todo el mundo, y a los muebles.
    costume: Una chaqueta mal abrochada y un pañuelo que retorcer.
    hello: Soy {who}. Perdón. Es la primera vez que sospechan de mí, así que avisadme si lo hago mal.
    protest: Ay, no. Ay, madre. Sabía que esto iba a salir. Perdón.
    retort: ¿He sido yo? Ay, espero que no. Lo siento muchísimo.
    plea: Una vez anduve tres kilómetros para devolver un lápiz. No he podido ser yo. Habría dejado una nota pidiendo disculpas.
  - how: Esta noche, haz de sabelotodo. Levanta un dedo y corrige a los demás en los detalles.
    costume: Pajarita, y un boli rojo para los errores ajenos.
    hello: Soy {who}. He leído mucho sobre delitos, y debo decir que este tiene varias erratas.
    protest: En rigor, eso no es una pregunta, sino una insinuación. En fin.
    retort: Se dice "presuntamente". Continúa.
    plea: De haberlo hecho yo, estaría bien hecho, y todos sospecharíais del gato.
  - how: Esta noche, haz de alegría de la huerta. Sonríe de oreja a oreja, sobre todo si te acusan.
    costume: Tus colores más vivos y una flor de papel.
    hello: Soy {who}, ¡y qué bien lo estamos pasando! Una desgracia, claro. ¡Pero es que no nos vemos nunca!
    protest: ¡Uy! ¿Ya me toca el interrogatorio? ¡Qué ilusión!
    retort: ¿Yo? ¡Ay, gracias por acordarte de mí!
    plea: Vaya quien vaya a la cárcel, que sepa que lo he pasado de maravilla y que iré los martes con una tortilla.
  - how: Esta noche, haz de mandamás. Frases cortas y espalda recta.
    costume: Gorra, silbato y medallas de papel de aluminio.
    hello: ¡Firmes! Soy {who}. Daré el parte una sola vez. Y sin moverse.
    protest: Esa información era reservada. Atención.
    retort: ¡Insubordinación! Diez vueltas a la mesa.
    plea: No fui yo. No estaba en el horario. Yo no hago nada que no esté en el horario. Rompan filas.
  - how: Esta noche, haz de cotilla sin remedio. Acércate, mira por encima del hombro y susurra muy alto.
    costume: Un gran sombrero y un abanico para cuchichear detrás.
    hello: Soy {who}, pero yo no os he dicho nada. Nunca repito un chisme, así que atended a la primera.
    protest: ¿Quién te lo ha contado? No, en serio, ¿quién? Quiero sus fuentes.
    retort: ¡No! ¿Eso van diciendo? Cuéntamelo todo.
    plea: Pensadlo bien. Si hubiera sido yo, ¿habría aguantado tres platos sin contarlo?
  - how: Esta noche, haz de persona de alta cuna. Habla despacio y extráñate un poco de que haya más gente.
    costume: Todas las joyas de la casa y una cortina por capa.
    hello: Soy {who}. No se me suele interrogar. Se me suele dar las gracias.
    protest: Qué confianzas. En mi familia no tenemos secretos, tenemos tradiciones.
    retort: Mandaré que alguien se ofenda en mi nombre.
    plea: Jamás he abierto una puerta con mis propias manos. No iba a empezar a trabajar con un delito.
  - how: Esta noche, haz de vidente. Mira dentro de tu vaso y anuncia lo que ya ha pasado.
    costume: Un chal, muchas pulseras y una naranja por bola de cristal.
    hello: Soy {who}. Yo esto lo vi venir. Os habría avisado, pero también vi que no me haríais caso.
    protest: Presentía esa pregunta. Llevo todo el día con escalofríos.
    retort: Sabía que dirías eso. También sé lo que le espera a tu postre.
    plea: La niebla se abre. Veo una cara culpable en esta misma mesa. No es la mía. Vaya, vuelve la niebla.
  - how: Esta noche, haz de cascarrabias de campeonato. Crúzate de brazos y opina que antes todo era mejor.
    costume: Zapatillas, gorro de lana y una manta contra las corrientes.
    hello: Soy {who}. Se me enfría la sopa, mi silla cojea y ahora, encima, un misterio. Lo de siempre.
    protest: Antes existía la intimidad. Tampoco era para tanto.
    retort: Antes se acusaba como es debido, por carta.
    plea: Venga, acusadme, es lo que me faltaba. Por lo menos en la cárcel se cena a su hora.
  - how: Esta noche, haz de detective de pacotilla. Entorna los ojos y di mucho "Interesante".
    costume: El cuello subido y una lupa de juguete.
    hello: Soy {who}. No se me escapa nada. Tú, por ejemplo, te has sentado hace poco. Interesante.
    protest: Bien. Muy bien. Me preguntaba quién se daría cuenta.
    retort: Justo lo que diría el culpable. Interesante.
    plea: Me he investigado a fondo. Aguanté bien el interrogatorio y me he dejado en libertad.
  - how: Esta noche, haz de poeta. Mira a lo lejos y compáralo todo con la luna.
    costume: Boina, camisa holgada y una flor mustia.
    hello: Soy {who}. Esta noche mi corazón es un calcetín mojado. Que alguien lo apunte.
    protest: ¡Ay! Ya asoma mi secreto, cual caracol tras la lluvia.
    retort: Me partes el alma. Espera, ¿qué rima con "alma"?
    plea: La luna está en el cielo, la sopa se enfrió. Buscad por otro lado, que no he sido yo.
  - how: Esta noche, haz de as del deporte. Vive la investigación como una final, y date ánimos.
    costume: Chándal, toalla al cuello y una medalla casera.
    hello: Soy {who}. He entrenado mucho para este interrogatorio y vengo a por el oro en inocencia.
    protest: ¡Buen golpe! No lo he visto venir. Punto para ti.
    retort: ¡Falta! ¡Árbitro! Quiero verlo a cámara lenta.
    plea: Lo he dado todo. He ido pregunta a pregunta, con humildad. Ahora deciden los jueces.
alibi: Entre las {start} y las {end} estuve {room}.
pastimes:
  - "Ensayaba un discurso, con sus aplausos."
  - "Pensaba cosas profundas. Ya se me han ido."
  - "Intentaba recordar a qué había ido."
  - "Ganaba una discusión que perdí el año pasado."
  - "Batía mi récord a la pata coja."
  - "Buscaba una rima para \"árbol\"."
  - "No hacía nada, y casi había terminado."
  - "Aprendía a mover las orejas."
  - "Elegía título para mis memorias."
  - "Contaba mis virtudes. Me salían cuatro."
  - "Esperaba un estornudo. No llegó."
  - "Hacía amistad con una polilla."
unaware:
  - "Con mi despiste, ni noté quién más había."
  - "Puede que hubiera alguien más. No respondo por nadie."
  - "No sabría decir quién más había."
  - "No me fijé en si había alguien más."
  - "No me preguntéis quién andaba por allí."
  - "¿Quién más había? No podría jurarlo."
grumbles:
  - Dicho sea de paso, {other} no para de darme buenos consejos.
  - Y ayer {other} me contó un sueño, de principio a fin.
  - Por cierto, {other} se ha sentado en mi silla favorita.
  - Y por si fuera poco, {other} quiere apuntarme a un coro.
  - Y ya veo que {other} tiene el tenedor bueno.
  - Aprovecho para decir que {other} aún me debe una disculpa.
  - Además, {other} tararea en el desayuno. Que conste.
  - Y añado que {other} nunca se ríe de mis chistes.
together:
  - ["{other} estuvo conmigo todo el rato. Jugamos a las cartas. Perdí once partidas seguidas, y no voy a decir quién hacía trampas.", "{other} estuvo conmigo todo el rato. Jugamos a las cartas. Gané once partidas seguidas. Ordenarse las mangas no es hacer trampas."]
  - ["{other} estuvo conmigo todo el rato. Le conté mi vida, y debo decir que nunca me habían escuchado con tanta atención.", "{other} estuvo conmigo todo el rato, contándome su vida. Íbamos por el primer día de colegio. No logré alcanzar la salida."]
  - ["{other} estuvo conmigo todo el rato. Le di una clase de pasodoble, por pura bondad. Mis pies pueden atestiguarlo.", "{other} estuvo conmigo todo el rato. Bailamos un pasodoble. Por lo visto tengo un don: me han dicho que dejo huella."]
motive-questions:
  - Tú tenías un motivo, ¿verdad? Desembucha.
  - No se te ve muy triste. ¿Qué ganabas tú con esto?
  - Me sabe mal preguntarlo, pero lo estaba deseando. ¿Cuál es tu motivo?
  - Supongamos, es un suponer, que fuiste tú. ¿Por qué sería?
  - Dicen por ahí que tenías un motivo. Bueno, lo digo yo. ¿Cuál es?
  - ¿Hay algo que prefieras contarnos tú, antes de que se sepa?
denials:
  - Pero solo lo pensé. Con bastante detalle.
  - Eso no prueba nada. Yo nunca termino lo que empiezo.
  - Ya está. En voz alta suena mucho peor.
  - Pero si es por eso, que detengan a toda la mesa.
  - Que no conste en acta, si es que hay acta.
  - ¿Podría poner cara de culpable otra persona, por favor?
  - Ya veo que lo estáis apuntando.
  - Pero un motivo es como un segundo nombre. Se puede tener y no usar.
  - Me aconsejaron no mencionarlo. Ahora entiendo por qué.
  - Cosas peores he pensado haciendo cola.
  - No me miréis así, que se me quita el hambre.
  - Lo digo por voluntad propia, lo cual es muy inocente por mi parte.
reactions:
  - Al enterarme se me cayó un flan entero. Dos desgracias el mismo día.
  - Del disgusto no me entra nada. Repito solo para comprobarlo.
  - Siempre dije que pasaría algo así. Lo digo casi todos los días.
  - Me tomé la noticia con mucha calma. El grito fue por otra cosa.
  - He buscado pistas por todas partes. He encontrado un guante, y es mío.
  - Que conste que yo grité antes que nadie. Otros solo se sumaron.
  - Desde entonces no me fío de nadie. Se ahorra muchísimo tiempo.
  - Al saberlo tuve que tumbarme. Por suerte, ya estaba echando la siesta.
  - Ofrezco una recompensa. Es medio caramelo, pero la mitad buena.
  - He hecho una lista de sospechosos, y me duele verme en ella.
  - Quien lo hizo no tiene corazón ni vergüenza, pero qué bien se organiza.
  - No descansaré hasta que esto se aclare. O hasta que me entre sueño.
reactions-theft:
  - Ayer mismo estuve admirando {thing}. De lejos. Con las manos en los bolsillos.
  - Creo ver el botín por todas partes. Luego resulta ser un cojín.
  - He hecho un cartel para recuperar {thing}. Todos preguntan por qué he dibujado una patata.
  - Digan lo que digan, la vida no es igual desde el robo. Hasta la sopa lo nota.
reactions-murder:
  - Lo último que me dijo {victim} fue "Otra vez tú". Lo guardaré en el corazón.
  - "{victim} jamás acertó mi nombre. Ya nadie me llamará Trini."
  - "{victim} me regaló el mismo jarrón tres años seguidos. Yo se lo devolvía por Reyes."
  - "{victim} sabía alegrar una fiesta con solo marcharse."
  - "{victim} habría querido que siguiéramos cenando. No, es mentira. Pero sigamos."
  - "{victim} tenía mi pluma buena. Supongo que no es el momento."
secret-questions:
  - ¿Y bien? Somos todo oídos.
  - Seguro que tiene una explicación inocente. Qué ganas de oírla.
  - ¿Lo explicas tú o sigo yo?
  - Yo no saco conclusiones. Yo solo señalo.
  - Tómate tu tiempo. Tenemos hasta el postre.
  - ¿Qué tienes que decir a eso?
mark-questions:
  - Alguien tiene que decirlo. ¿A qué dedica {who} el día?
  - Te mueres por contar algo. ¿Qué ha hecho {who} esta vez?
  - ¿Qué hace {who} que sea inconfundible?
  - Tú que te fijas en todo, ¿qué hace {who} cuando nadie mira?
  - No paras de mirar de reojo. ¿Qué se trae {who} entre manos?
  - Con sinceridad, ¿hace {who} algo raro?
own-mark-question: "No paras de mirarme. Anda, cuéntaselo. ¿Qué he hecho yo?"
last-questions:
  - Llevas un rato sin abrir la boca. ¿Qué nos ocultas?
  - ¿No hubo nada que te llamara la atención aquel día?
  - Suelta ese tenedor y dinos lo que sabes.
  - Te estás callando algo. ¿Qué es?
  - Cierra los ojos y haz memoria. ¿Qué puedes contarnos?
  - Es tu última ocasión de ser útil. ¿Qué sabes?
owns-keys:
  - Y ya que confieso, yo tenía la llave número {thing}. No salió de mi bolsillo.
  - Más vale que lo sepáis. Llevé la llave número {thing} todo el tiempo, en un calcetín.
  - Una cosa más. Llevaba al cuello la llave número {thing}, y no se la dejé a nadie.
  - Ah, y yo tenía la llave número {thing}. Nadie más la tocó. Ni idea de qué abre.
owns-objects:
  - Y ya que confieso, fui a todas partes con {thing}. Y no presto nada a nadie.
  - Más vale que lo sepáis. Tuve {thing} todo el tiempo, y yo no presto nada.
  - Una cosa más. Tuve {thing} solo para mí. Me da tranquilidad.
  - Ah, y nadie más que yo anduvo con {thing}. Pensé que me hacía interesante.
sounds:
  - {heard: un canto tirolés, habit: "{who} canta a la tirolesa cuando nadie mira. Por desgracia, se oye igual."}
  - {heard: un zapateado, habit: "{who} zapatea para pensar. Una división larga puede acabar con un suelo."}
  - {heard: un matasuegras, habit: "{who} toca el matasuegras, y cree que es un don."}
  - {heard: una imitación de gaviota, habit: "{who} imita a las gaviotas. Hay quien ha tapado su bocadillo."}
  - {heard: a alguien cantar ópera, habit: "{who} canta ópera. Todos los papeles, incluido el caballo."}
  - {heard: a alguien contar en latín, habit: "{who} cuenta en latín para calmarse. A los demás no nos calma."}
  - {heard: una imitación de locomotora, habit: "{who} imita a una locomotora, y para en cada estación."}
  - {heard: unas castañuelas, habit: "{who} lleva castañuelas en la manga, y las toca en los momentos de duda."}
  - {heard: una imitación de búho, habit: "{who} imita al búho, con la esperanza de hacer amistad con uno."}
  - {heard: una armónica, habit: "{who} toca la armónica. Solo se sabe una canción, y todos la hemos sufrido."}
  - {heard: a alguien recitar trabalenguas, habit: "{who} recita trabalenguas, y vuelve a empezar con cada triste tigre."}
  - {heard: unas gárgaras, habit: "{who} hace gárgaras con melodía. Zarzuelas enteras."}
sound-only:
  - "Nadie más hace ese ruido, ni siquiera {double}, que lo ha intentado."
  - "Nadie más hace eso, ni siquiera {double}, y menos mal."
  - "Ese ruido no puede ser de nadie más. Hasta {double} se rindió."
  - "Por suerte, nadie más sabe hacerlo, ni siquiera {double}."
sound-double: "Pero cuidado: {double} lo hace igual de bien, y de oído no hay quien los distinga."
carried:
  - "{who} se paseó aquel día con {thing}, como quien presume de nieto."
  - "{who} llevaba {thing} aquel día, y no quiso decir para qué."
  - "{who} llevaba {thing} aquel día. Hacían muy buena pareja."
  - "{who} pasó aquel día con {thing}, y parecía disfrutar de la compañía."
carried-only:
  - "Nadie más anduvo con {thing}, y eso que {double} se lo suplicó."
  - "Nadie más llevó {thing}, aunque {double} insistió mucho."
  - "Nadie más tocó {thing}, ni siquiera {double}. Hubo gruñidos."
carried-double: "Pero {double} pidió y devolvió {thing} varias veces. Si se vio a alguien así, pudo ser uno u otro."
events:
  - {when: cuando se cayó la bandeja, log: Se cae la bandeja. Yo no he sido.}
  - {when: cuando sonó el portazo, log: Portazo. Qué modales.}
  - {when: cuando parpadearon las luces, log: Parpadean las luces. Les riño.}
  - {when: cuando se hundió el estante, log: Se hunde el estante. Lo comprendo.}
  - {when: cuando estalló el petardo, log: Estalla un petardo. No es nuestro.}
  - {when: cuando retumbaron las tuberías, log: Retumban las tuberías. Les contesto.}
  - {when: cuando baló la cabra, log: Bala la cabra. No tenemos cabra.}
  - {when: "cuando se pinchó el globo", log: "Se pincha un globo. Casi me da algo."}
  - {when: "cuando ladró el perro", log: "Ladra el perro. Opino igual."}
  - {when: "cuando se volcó el cubo", log: "Se vuelca el cubo. Ahí se queda."}
hearings:
  - "Justo {when}, oí {thing}. Era alguien que estaba {room}. No he vuelto a ser quien era."
  - "Oí claramente {thing}, {when}. Quien fuera estaba {room}. No pedí otra."
  - "Precisamente {when}, oí {thing}. Sonaba {room}. Tengo muy buen oído, por desgracia."
  - "{when}, oí {thing}. Sonaba {room}. No sé qué hora era. Me pudo la emoción."
glimpses:
  - "Justo {when}, vi a alguien {room}, con {thing}. No le vi la cara."
  - "{when}, alcancé a ver a alguien {room}, con {thing}. ¿Quién? Ojalá lo supiera."
  - "Precisamente {when}, vi una silueta {room}, con {thing}. Estaba de espaldas."
timings:
  - Eran exactamente las {time} {when}. Siempre miro el reloj cuando me asusto. Es más discreto que gritar.
  - Eran las {time} {when}. Lo sé porque acababa de darle cuerda al reloj y le estaba dando ánimos.
  - Os aseguro que eran las {time} {when}. Lo apunté en el acto, para quejarme luego como es debido.
  - Eran las {time} clavadas {when}. Mi reloj nunca se equivoca, y presume de ello. Nos parecemos mucho.
theories:
  - Tengo una teoría. Lleva gemelos, un túnel y una oca amaestrada. Reconozco que le falta un hervor.
  - Yo no noté nada de nada, y me parece muy sospechoso. ¿Quién lo organizó para que yo no notara nada?
  - Tenía una pista decisiva apuntada en la mano. Luego me lavé para cenar. De nada.
  - En las novelas siempre es quien menos te esperas. Llevo desde el aperitivo intentando que me esperéis.
  - He soñado la solución entera. Era una tetera gigante. Ahí lo dejo, por si sirve.
aims:
  - Consigue que alguien diga "disparate". Tú no puedes decirlo.
  - "{other} debe recibir tres piropos tuyos, cada uno más raro que el anterior."
  - Haz que toda la mesa brinde por algo diminuto.
  - Cada vez que hable {other}, asiente despacio y apunta algo.
  - Consigue que te pasen tres veces la misma cosa.
  - Invéntate un refrán, cítalo dos veces y logra que alguien te dé la razón.
  - Consigue que {other} te jure amistad eterna.
  - Asómbrate de algo muy normal y contagia a otra persona.
  - Consigue que alguien te diga "Me fío de ti". Emociónate.
  - Cuela tres animales en la conversación sin que te pillen.
  - Jura que {other} no hizo algo de lo que nadie le acusa.
  - Arranca un aplauso.
  - Pide a alguien que te enseñe las manos. Examínalas y di "Ajá".
  - Pon en venta tu silencio. No aceptes menos que un trozo de pan.
  - Haz que {other} repita algo, y di "Me lo temía".
  - Di dos veces "como le dije al juez", sin explicarlo jamás.
  - Logra que dos personas admitan que tú seguro que no fuiste.
  - Siéntate igual que {other} hasta que alguien lo note.
  - Pide prestado un lápiz y confíscalo como prueba.
  - Pide un momento de silencio, y consíguelo.
  - Intercambia con alguien algo que haya en la mesa, sin motivo.
  - Responde a tres preguntas seguidas con otra pregunta.
  - Consigue que {other} diga "De ninguna manera".
  - Olfatea tu plato con recelo y busca quien lo pruebe por ti.
detective:
  names: [Migaja, Probeta, Tictac, Merengue, Nabo, Neblina, Embrollo, Zarpazo,
    Hoyuelo, Dedal, Pepinillo, Tentetieso, Hurón, Fideo, Croqueta, Reojo]
  sorts:
    - how: "Esta noche, haz de viejo sabueso que lo ha visto todo. Habla con desgana y no te fíes de nadie."
      costume: "Una gabardina arrugada, sombrero y un café frío."
      job: "Lo tuyo son los lugares. Apunta dónde dice haber estado cada cual, y léeselo a quien dude."
      tells:
        - "Soy {name}. Me jubilo mañana, como todos los días. De aquí no se levanta nadie, salvo para traer pan."
        - "Alguien me ha mentido. Me duele, pero no me sorprende. Lo último que me sorprendió fue una paloma."
        - "El cerco se estrecha, cuidado con los codos. Ahora voy a pasear de un lado a otro. Imaginadlo."
      findings:
        - "Me he pateado toda la prueba A. Nadie admite haber estado {scene}. Así que una coartada es falsa, y solo una."
        - "He comparado la prueba C con lo que decís, y me he echado una siesta. Exactamente {count} de vosotros seguís en apuros."
        - "Cada uno de los que quedan parece tener un testigo. He dicho \"parece\". Una de esas historias tiene un agujero, y noto la corriente."
    - how: "Esta noche, haz de genio del laboratorio. Olfatea, toma muestras y grita \"¡Eureka!\" antes de tiempo."
      costume: "Bata blanca, gafas de piscina y guantes de fregar."
      job: "Lo tuyo son los rastros. Apunta de quién es cada ruido u objeto, y si alguien más lo comparte."
      tells:
        - "Soy {name}, del laboratorio. ¡No toquéis nada! El pan, sí. Con el pan ya he terminado."
        - "He estudiado cómo agarráis el tenedor. No me dice nada, pero la gráfica es preciosa."
        - "Mis aparatos dicen que estamos cerca. La última vez resultó ser un queso."
      findings:
        - "He espolvoreado, pesado y lamido todo el lugar de los hechos. Sabe a remordimiento. Seguid la primera pista de la prueba B."
        - "¡Eureka! La prueba C solo encaja con algunos. ¿Con quiénes? Comparadla con lo que habéis dicho, mientras lavo mis probetas."
        - "¡Eureka! He analizado la tinta de la prueba E. {double} se fue de verdad a las {departure}. Lo que se vio u oyó después fue cosa de otro."
    - how: "Esta noche, haz de reloj con piernas. Mira la hora y anuncia cuánto ha tardado cada cual."
      costume: "Todos los relojes que encuentres, y uno de arena."
      job: "Lo tuyo es la hora. Apunta qué ocurrió, a qué hora y quién lo dice."
      tells:
        - "Soy {name}. Esta investigación ha empezado cuarenta segundos tarde. Los recuperaremos al final."
        - "Ese plato ha durado más que el delito. No saco conclusiones, pero queda anotado."
        - "Sé la respuesta desde hace once minutos. Solo quiero ver cuánto tardáis."
      findings:
        - "He cronometrado el delito con un huevo. Solo cuenta lo que va de las {start} a las {end}. Dejarse ver a otra hora no es coartada."
        - "He leído la prueba C en nueve segundos. No señala a todos. Ahora cronometro cuánto tardáis en ver quién se libra."
        - "He contado las líneas de la prueba E que caen en nuestro cuarto de hora. Total: {timely}. Las demás no salvan a nadie."
    - how: "Esta noche, haz de terapeuta. Ladea la cabeza y pregunta a la gente cómo se siente."
      costume: "Una bufanda suave, gafas con cordón y pañuelos de papel."
      job: "Lo tuyo son los testigos. Apunta quién habla por quién, y pregunta su opinión a los más callados."
      tells:
        - "Soy {name}. Aquí podéis hablar con toda confianza. Se usará en vuestra contra."
        - "Percibo mucha culpa en esta sala. Una parte es por las croquetas."
        - "Esta noche todos hemos avanzado mucho. Alguien está a punto de retroceder."
      findings:
        - "He sondeado vuestros motivos. Todos son reales, y uno pesaba demasiado. ¿Quién ha contado solo media historia?"
        - "He escuchado vuestros secretos, y alguien se ha callado el final. Para saber quién, empezad por la prueba C."
        - "A la gente le encanta ser su propio testigo. En cada coartada, preguntad quién dio la hora. Solo vale si fue otro, o la prueba E."
  questions:
    - Dinos otra vez dónde estabas, y ahora mírame a los ojos.
    - ¿De quién te fías menos en esta mesa, y por qué?
    - Léeme otra vez tu última declaración, despacio.
    - Si hubieras sido tú, ¿cómo habrías escapado?
    - Descríbete en tres palabras. Lo comprobaré.
secret-openers:
  - "Escuchad todos."
  - "La mesa debería saber esto."
  - "Os pongo a todos por testigos."
held-back:
  - "Pues {other} tiene hecha una maletita. Por si acaso, dice."
  - "Hace un rato, {other} preguntaba si en la cárcel llevan el desayuno a la cama."
  - "Nada, solo que {other} limpia su vaso después de cada sorbo."
  - "Resulta que {other} ensaya un grito de sorpresa. Le falta mucho."
  - "Ya que insistes, {other} me ha preguntado qué quedamos en decir. No quedamos en nada."
  - "Me consta que {other} empieza las novelas de misterio por el final."
  - "Ya que preguntas, {other} ensaya su cara de inocente ante el espejo."
  - "Entre nosotros, {other} me preguntó cómo se escribe \"coartada\"."
  - "Está bien. {other} contó las salidas, y luego las volvió a contar."
  - "Yo no he dicho nada, pero {other} ya tiene escrito su discurso para el juez."
  - "Que sepas que {other} me ofreció una galleta por decir algo bonito."
  - "Pues {other} me ha guiñado un ojo. O sería la pimienta."
quarrels:
  - ["Juraste guardarme un secreto. Duró hasta la sopa.", "Es que la sopa tardó muchísimo."]
  - ["Contaste el final de mi historia favorita. Mientras yo la contaba.", "Había gente que perdía el tren."]
  - ["Me hiciste un regalo que llevaba el nombre de otra persona.", "Y me costó, porque me gustaba."]
  - ["El otro día me saludaste, y luego fingiste que te estirabas.", "Me estaba estirando. Se me fue de las manos."]
  - ["Ibas a guardarme el sitio. Estuve tres horas de pie.", "Y lo guardé. Me senté encima, por seguridad."]
  - ["Todavía tienes el libro que te presté.", "Lo uso a diario. Sin él, la mesa cojea."]
  - ["Dijiste que mi mejor idea era \"valiente\".", "Algo tenía que decir. Estabas delante."]
  - ["Te dejé ganar al tres en raya, y encargaste una copa.", "Una copa pequeñita. El desfile iba aparte."]
  - ["Viniste a ayudarme con la mudanza, y cargaste un cojín.", "¿Y llegó roto? No."]
  - ["Te dormiste durante mi discurso.", "No todo el rato. Me desperté dos veces, y seguías."]
  - ["Me dijiste \"Venga, ¿qué puede pasar?\". Y pasó.", "Y ahora lo sabemos. Eso se llama ciencia."]
  - ["Te pedí tu opinión sincera, y me la diste.", "Ya pedí perdón. No volverá a ocurrir."]
changes-of-subject:
  - "Dejémoslo."
  - "En fin."
  - "Lo tengo superado. A ver."
  - "Ya hablaremos."
  - "A lo que iba."
  - "Sin rencor, o casi."
stunts:
  - "Pon tu cara de inocente. Aguanta diez segundos mientras {other} intenta hacerte reír."
  - "Rodea tu silla de puntillas, tan mal que {other} vea que no sirves para el crimen."
  - "Jura tu inocencia con la mano sobre lo que {other} elija de la mesa."
  - "Di \"Yo no he sido\" con pena, con furia y como {other} te pida."
  - "Representa a cámara lenta cómo recibiste la noticia. {other} hace de noticia."
  - "Dibuja al culpable en diez segundos, con los ojos cerrados. {other} dice a quién se parece."
  - "Extiende la mano para que vean que no tiembla, mientras {other} te hace cumplidos inquietantes."
  - "Di cinco virtudes tuyas en diez segundos. {other} puede impugnar una."
  - "Contesta tres preguntas sin decir sí ni no. {other} las hace a toda prisa."
  - "Improvisa un pareado sobre tu inocencia. {other} elige la última palabra."
  - "Posa para tu cartel de \"Se busca\", de frente y de perfil. {other} fija la recompensa."
  - "Aguanta sin pestañear todo lo que puedas. {other} cuenta, y puede hacer trampa."
bequests:
  - "Si me llevan, {other} se queda con mi postre. Para cuidarlo, no para comérselo."
  - "Si esto acaba mal, {other} contará mi historia. Mejorándola, por favor."
  - "Si me detienen, {other} me hará un bizcocho con una lima dentro. Sin pasas."
  - "Pase lo que pase, {other} tiene toda mi amistad, y pronto le pediré un favor."
  - "Si voy a la cárcel, {other} hereda mi colección de piedras. Las dos."
  - "Que conste que {other} tiene mi perdón. No diré por qué."
  - "Si hacen la película, que {other} no haga de mí."
  - "Si me encierran, {other} regará mi cactus. Una vez. En junio."
  - "Si necesito abogado, {other} se ha ofrecido. Buscadme otro."
  - "Si tengo que huir, {other} sabe adónde mandarme el correo. Era un secreto. Vaya."
  - "Si me condenan, {other} se desmayará. Lo hemos ensayado."
  - "Y si hay recompensa, {other} se lleva la mitad. La pequeña."
secrets: []
