# Las frases de una cena. El archivo inglés da las reglas. Nada concuerda con quien habla, ni con {who} u {other}.
manners:
  - how: Eres una estrella del teatro. Suspira, haz pausas y llévate la mano a la frente.
    hello: Soy {who}, como si hiciera falta decirlo. La emoción no me deja hablar, así que seré breve y me pondré donde haya luz.
    protest: ¡Cuánta crueldad! Está bien. Que alguien me sujete si me desmayo.
    retort: ¿Yo? Repítelo, pero espera a que mire al público.
    plea: Si hubiera sido yo, habría habido orquesta y entreacto. ¿Alguien ha tenido entreacto? Pues telón.
  - how: Eres un manojo de nervios. Pide perdón a todo el mundo, y a los muebles.
    hello: Soy {who}. Perdón. Es la primera vez que sospechan de mí, así que avisadme si lo hago mal.
    protest: Ay, no. Ay, madre. Sabía que esto iba a salir. Perdón.
    retort: ¿He sido yo? Ay, espero que no. Lo siento muchísimo.
    plea: Una vez anduve tres kilómetros para devolver un lápiz. No he podido ser yo. Habría dejado una nota pidiendo disculpas.
  - how: Lo sabes todo. Levanta un dedo y corrige a los demás en los detalles.
    hello: Soy {who}. He leído mucho sobre delitos, y debo decir que este tiene varias erratas.
    protest: En rigor, eso no es una pregunta, sino una insinuación. En fin.
    retort: Se dice "presuntamente". Continúa.
    plea: De haberlo hecho yo, estaría bien hecho, y todos sospecharíais del gato.
  - how: Todo te encanta. Sonríe de oreja a oreja, sobre todo si te acusan.
    hello: Soy {who}, ¡y qué bien lo estamos pasando! Una desgracia, claro. ¡Pero es que no nos vemos nunca!
    protest: ¡Uy! ¿Ya me toca el interrogatorio? ¡Qué ilusión!
    retort: ¿Yo? ¡Ay, gracias por acordarte de mí!
    plea: Vaya quien vaya a la cárcel, que sepa que lo he pasado de maravilla y que iré los martes con una tortilla.
  - how: Lo llevas todo como un cuartel. Frases cortas y espalda recta.
    hello: ¡Firmes! Soy {who}. Daré el parte una sola vez. Y sin moverse.
    protest: Esa información era reservada. Atención.
    retort: ¡Insubordinación! Diez vueltas a la mesa.
    plea: No fui yo. No estaba en el horario. Yo no hago nada que no esté en el horario. Rompan filas.
  - how: Vives para el cotilleo. Acércate, mira por encima del hombro y susurra muy alto.
    hello: Soy {who}, pero yo no os he dicho nada. Nunca repito un chisme, así que atended a la primera.
    protest: ¿Quién te lo ha contado? No, en serio, ¿quién? Quiero sus fuentes.
    retort: ¡No! ¿Eso van diciendo? Cuéntamelo todo.
    plea: Pensadlo bien. Si hubiera sido yo, ¿habría aguantado tres platos sin contarlo?
  - how: Eres de alta cuna. Habla despacio y extráñate un poco de que haya más gente.
    hello: Soy {who}. No se me suele interrogar. Se me suele dar las gracias por venir.
    protest: Qué confianzas. En mi familia no tenemos secretos, tenemos tradiciones.
    retort: Mandaré que alguien se ofenda en mi nombre.
    plea: Jamás he abierto una puerta con mis propias manos. No iba a empezar a trabajar con un delito.
  - how: Tienes visiones. Mira dentro de tu vaso y anuncia lo que ya ha pasado.
    hello: Soy {who}. Yo esto lo vi venir. Os habría avisado, pero también vi que no me haríais caso.
    protest: Presentía esa pregunta. Lleva todo el día dándome corriente.
    retort: Sabía que dirías eso. También sé lo que le espera a tu postre.
    plea: La niebla se abre. Veo una cara culpable en esta misma mesa. No es la mía. Vaya, vuelve la niebla.
  - how: Refunfuñas. Crúzate de brazos y opina que antes todo era mejor.
    hello: Soy {who}. No quería venir, mi silla cojea y ahora, encima, un misterio. Lo de siempre.
    protest: Antes existía la intimidad. Tampoco era para tanto.
    retort: Antes se acusaba como es debido, por carta.
    plea: Venga, acusadme, es lo que me faltaba. Por lo menos en la cárcel se cena a su hora.
  - how: Te crees que llevas el caso. Entorna los ojos y di mucho "Interesante".
    hello: Soy {who}. No se me escapa nada. Tú, por ejemplo, te has sentado hace poco. Interesante.
    protest: Bien. Muy bien. Me preguntaba quién se daría cuenta.
    retort: Justo lo que diría el culpable. Interesante.
    plea: Me he investigado a fondo. Aguanté bien el interrogatorio y me he dejado en libertad.
  - how: Eres poeta. Mira a lo lejos y compáralo todo con la luna.
    hello: Soy {who}. Esta noche mi corazón es un paraguas mojado. Que alguien lo apunte.
    protest: ¡Ay! Ya asoma mi secreto, cual caracol tras la lluvia.
    retort: Me partes el alma. Espera, ¿qué rima con "alma"?
    plea: La luna está en el cielo, la sopa se enfrió. Buscad por otro lado, que no he sido yo.
  - how: Naciste para competir. Vive la investigación como una final, y date ánimos.
    hello: Soy {who}. He entrenado mucho para este interrogatorio y vengo a por el oro en inocencia.
    protest: ¡Buen golpe! No lo he visto venir. Punto para ti.
    retort: ¡Falta! ¡Árbitro! Quiero verlo a cámara lenta.
    plea: Lo he dado todo. He ido pregunta a pregunta, con humildad. Ahora deciden los jueces.
alibi: Entre las {start} y las {end} estuve {room}.
pastimes:
  - Ensayaba un discurso de cara a la pared.
  - Pensaba cosas profundas detrás de una cortina.
  - Tenía la cabeza atascada en un jersey.
  - "Buscaba un botón debajo de una alfombra."
  - "Contaba para el escondite, sin mirar."
  - "Doblaba un mapa, y me quedé dentro."
  - "Tenía rodajas de pepino en los ojos."
  - "El sombrero se me había calado hasta la barbilla."
  - "Picaba cebolla, y no veía de tanto llorar."
  - "Me probé un cubo, y no salía."
  - "Buscaba las esquinas dentro de una funda nórdica."
  - "Miraba fijamente a una polilla. Parpadeó ella."
unaware:
  - Si tenía compañía, no la vi.
  - Puede que hubiera alguien más. Yo estaba a lo mío.
  - No sabría decir quién más había.
  - Si había alguien más, ni me enteré.
  - No me preguntéis quién andaba por allí.
  - No me fijé en si había más gente.
grumbles:
  - Necesitaba paz, porque {other} me había estado dando consejos.
  - Peor fue ayer, cuando {other} me contó un sueño entero.
  - Por cierto, {other} se ha sentado en mi silla favorita.
  - Me escondía un poco, porque {other} quiere apuntarme a un coro.
  - Y ya veo que {other} tiene el tenedor bueno.
  - Aprovecho para decir que {other} aún tiene mi paraguas.
  - Además, {other} tararea en el desayuno. Que conste.
  - Y añado que {other} nunca me devolvió la fiambrera.
together:
  - ["{other} estuvo conmigo todo el rato, sin irse de allí. Jugamos a las cartas. Perdí once partidas seguidas, y no voy a decir quién hacía trampas.", "{other} estuvo conmigo todo el rato, sin irse de allí. Jugamos a las cartas. Gané once partidas seguidas. Ordenarse las mangas no es hacer trampas."]
  - ["{other} estuvo conmigo todo el rato, sin irse de allí. Le conté mi vida, y debo decir que nunca me habían escuchado con tanta atención.", "{other} estuvo conmigo todo el rato, sin irse de allí, contándome su vida. Íbamos por el primer día de colegio. No logré alcanzar la salida."]
  - ["{other} estuvo conmigo todo el rato, sin irse de allí. Le di una clase de pasodoble, por pura bondad. Mis pies pueden atestiguarlo.", "{other} estuvo conmigo todo el rato, sin irse de allí. Bailamos un pasodoble. Por lo visto tengo un don: me han dicho que dejo huella."]
motive-questions:
  - Tú tenías un motivo, ¿verdad? Desembucha.
  - No se te ve muy triste. ¿Qué ganabas tú con esto?
  - Me sabe mal preguntarlo, pero lo estaba deseando. ¿Cuál es tu móvil?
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
  - Pero un motivo es como una bici estática. Se puede tener y no usar.
  - Me aconsejaron no mencionarlo. Ahora entiendo por qué.
  - A ver, ¿a quién no le ha pasado?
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
  - Creo ver {thing} por todas partes. Luego resulta ser un cojín.
  - He hecho un cartel para recuperar {thing}. Todos preguntan por qué he dibujado una patata.
  - Digan lo que digan, la vida no es igual sin {thing}. Hasta la sopa lo nota.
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
  - ¿En qué se nota que {who} anda cerca?
  - Tú que te fijas en todo, ¿qué hace {who} cuando nadie mira?
  - No paras de mirar de reojo. ¿Qué se trae {who} entre manos?
  - Con sinceridad, ¿hace {who} algo raro?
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
  - Y ya que confieso, fui a todas partes con {thing}. Nadie más tuvo su turno.
  - Más vale que lo sepáis. Tuve {thing} todo el tiempo, y yo no presto nada.
  - Una cosa más. Tuve {thing} solo para mí. Me da tranquilidad.
  - Ah, y nadie más que yo anduvo con {thing}. Pensé que me hacía interesante.
sounds:
  - {heard: un canto tirolés, habit: "{who} canta a la tirolesa cuando nadie mira. Por desgracia, se oye igual."}
  - {heard: un zapateado, habit: "{who} zapatea para pensar. Una división larga puede acabar con un suelo."}
  - {heard: un matasuegras, habit: "{who} toca el matasuegras, y cree que es un don."}
  - {heard: una imitación de gaviota, habit: "{who} imita a las gaviotas. Hay quien ha tapado su bocadillo."}
  - {heard: cantar ópera, habit: "{who} canta ópera. Todos los papeles, incluido el caballo."}
  - {heard: contar en latín, habit: "{who} cuenta en latín para calmarse. A los demás no nos calma."}
  - {heard: una risa de foca, habit: "{who} tiene, en la intimidad, risa de foca. Lo digo con cariño."}
  - {heard: unas castañuelas, habit: "{who} lleva castañuelas en la manga, y las toca en los momentos de duda."}
  - {heard: una imitación de búho, habit: "{who} imita al búho, con la esperanza de hacer amistad con uno."}
  - {heard: una armónica, habit: "{who} toca la armónica. Solo se sabe una canción, y todos la hemos sufrido."}
  - {heard: recitar trabalenguas, habit: "{who} recita trabalenguas, y vuelve a empezar con cada triste tigre."}
  - {heard: unas gárgaras, habit: "{who} hace gárgaras con melodía. Zarzuelas enteras."}
sound-only:
  - "Nadie más hace ese ruido, ni siquiera {double}, que lo ha intentado."
  - "Nadie más hace eso, ni siquiera {double}, y menos mal."
  - "Ese ruido no puede ser de nadie más. Hasta {double} se rindió."
  - "Por suerte, nadie más sabe hacerlo, ni siquiera {double}."
sound-double: "Solo {double}, que no es sospechoso, sabe hacerlo igual de bien."
carried:
  - "{who} se paseó aquel día con {thing}, como quien presume de nieto."
  - "{who} llevaba {thing} aquel día, y no quiso decir para qué."
  - "{who} llevaba {thing} aquel día. Hasta oí un apodo cariñoso."
  - "{who} pasó aquel día con {thing}, y parecía disfrutar de la compañía."
carried-only:
  - "No le prestó nada a nadie, y eso que {double} se lo suplicó."
  - "No hubo préstamo para nadie, aunque {double} insistió mucho."
  - "Nadie más pudo ni acercarse, ni siquiera {double}. Hubo gruñidos."
carried-double: "Solo {double}, que no es sospechoso, consiguió algún préstamo."
events:
  - {when: cuando se cayó la bandeja, log: Se cae la bandeja. Yo no he sido.}
  - {when: cuando sonó el portazo, log: Portazo. Qué modales.}
  - {when: cuando parpadearon las luces, log: Parpadean las luces. Les riño.}
  - {when: cuando se hundió el estante, log: Se hunde el estante. Lo comprendo.}
  - {when: cuando estalló el petardo, log: Estalla un petardo. No es nuestro.}
  - {when: cuando retumbaron las tuberías, log: Retumban las tuberías. Les contesto.}
  - {when: cuando baló la cabra, log: Bala la cabra. No tenemos cabra.}
hearings:
  - Justo {when}, oí {thing}. Era alguien que estaba {room}. No he vuelto a ser quien era.
  - Oí claramente {thing}, {when}. Quien fuera estaba {room}. Preferí no ir a mirar.
  - Precisamente {when}, oí {thing}. Venía de alguien {room}. Aquí se oye todo, por desgracia.
  - "{when}, oí {thing}. Sonaba {room}. No sé qué hora era. Me pudo la emoción."
glimpses:
  - Justo {when}, levanté la vista y pillé un reflejo. Era alguien {room}, con {thing}. No le vi la cara.
  - "{when}, me asomé un segundo y vi la sombra de alguien {room}, con {thing}."
  - Precisamente {when}, di un respingo y vi a lo lejos una silueta {room}, con {thing}. Estaba de espaldas.
timings:
  - Eran exactamente las {time} {when}. Siempre miro el reloj cuando me asusto. Es más discreto que gritar.
  - Eran las {time} {when}. Lo sé porque acababa de darle cuerda al reloj y le estaba dando unos ánimos.
  - Os aseguro que eran las {time} {when}. Lo apunté en el acto, para quejarme luego como es debido.
  - Eran las {time} clavadas {when}. Mi reloj nunca se equivoca, y presume de ello. Nos parecemos mucho.
theories:
  - Tengo una teoría. Lleva gemelos, un túnel y una oca amaestrada. Reconozco que le falta un hervor.
  - Yo no noté nada de nada, y me parece muy sospechoso. ¿Quién lo organizó para que yo no notara nada?
  - Tenía una pista decisiva apuntada en la mano. Luego me lavé para cenar. De nada.
  - En las novelas siempre es quien menos te esperas. Llevo desde el aperitivo intentando que me esperéis.
  - Anoche soñé la solución entera. Era una tetera gigante. Ahí lo dejo, por si sirve.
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
  how: Estás libre de toda sospecha, y lo disfrutas. Toma notas y haz que la mesa se ciña a los hechos.
  costume: Gabardina, sombrero y libreta. Y lupa, si te atreves.
  tells:
    - [De aquí no se levanta nadie. Salvo para traer más pan., He resuelto casos más difíciles. No siempre bien., Haced como si yo no estuviera. Dicen que se me da de maravilla.]
    - [Alguien me ha mentido. Me duele pero no me sorprende., He observado cómo agarráis el tenedor. No me dice nada., Mi olfato me dice que estamos cerca. O puede que sea el horno.]
    - [El cerco se estrecha. Cuidado con los codos., Hace rato que sé la respuesta. Solo quiero ver si vosotros también., Ahora voy a pasear de un lado a otro. Imaginadlo.]
  jobs:
    - Apunta dónde dice haber estado cada sospechoso y lee tu lista a la mesa.
    - Vuelve a leer en voz alta la prueba C. Pregunta a la mesa quiénes siguen bajo sospecha.
    - "De cada sospechoso que quede, pregunta: ¿qué se notó, a qué hora fue y quién lo dice?"
  questions:
    - Dinos otra vez dónde estabas, y ahora mírame a los ojos.
    - ¿De quién te fías menos en esta mesa, y por qué?
    - Léeme otra vez tu última declaración, despacio.
    - Si hubieras sido tú, ¿cómo habrías escapado?
    - Descríbete en tres palabras. Lo comprobaré.
hearings-near:
  - "Justo {when}, oí {thing}, allí mismo, {room}. Yo no estaba en condiciones de mirar."
  - "{when}, oí {thing}, {room}, a un palmo de mi oreja. Todavía me pita."
glimpses-near:
  - "Justo {when}, logré abrir un ojo y vi a alguien allí mismo, {room}, con {thing}. No le vi la cara."
