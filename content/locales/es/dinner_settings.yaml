# Las frases propias de un ambiente. El archivo inglés da las reglas.
home:
  manners:
    - how: "Esta noche, haz de estrella de las redes con once seguidores. Habla a una cámara que no existe."
      costume: "Gafas de sol en la cabeza, y tu lado bueno hacia la mesa."
      hello: "¡Hola, hola, soy {who}! Muchísimos me estáis preguntando por mi coartada."
      protest: "Guau. Vale. Esto lo guardaba para un vídeo muy emotivo."
      retort: "¿Puedes acusarme otra vez? Estaba a contraluz."
      plea: "Grabo mi desayuno. Grabo mis calcetines. Si hubiera sido yo, lo tendríais en tres partes y con música."
    - how: "Esta noche, haz de responsable de seguridad de la familia. Señala peligros, y aparta los vasos del borde."
      costume: "Casco de bici, chaleco reflectante y una carpeta."
      hello: "Soy {who}. Antes de nada, las salidas están aquí y aquí, y esa salsa es un accidente en potencia."
      protest: "Os aviso de que esta respuesta no está homologada. Apartaos."
      retort: "¡No se señala! Le vas a sacar un ojo a alguien."
      plea: "Yo jamás lo habría hecho. No había barandilla, y nadie había rellenado el formulario."
    - how: "Esta noche, haz de estrella de la abogacía formada con series. Agárrate las solapas y grita \"¡Protesto!\"."
      costume: "Una toalla negra por toga, y un fajo de papeles."
      hello: "Soy {who}, y me defiendo yo. Jamás he tenido un cliente más honrado."
      protest: "¡Protesto! ¿No? ¿Puedo al menos acercarme a las patatas?"
      retort: "Nos veremos en los tribunales. O en el desayuno, lo que llegue antes."
      plea: "Señores del jurado, miren esta cara. Y recuerden quién tiene las fotos del verano."
    - how: "Esta noche, haz del ojito derecho de la familia. Sonríe, siéntate bien y chívate."
      costume: "La raya perfecta, y una estrella dorada que te has dado tú."
      hello: "Soy {who}, el ejemplo a seguir. Me he lavado las manos, y tengo la lista de los que no."
      protest: "Justo iba a confesarlo, porque yo siempre digo la verdad."
      retort: "Me voy a chivar. Aún no sé a quién, pero me voy a chivar."
      plea: "Nunca he hecho nada malo. Una vez lo intenté, y resultó útil."
    - how: "Esta noche, haz de quien lo hace todo en esta casa. Suspira, y recoge los platos de quien aún come."
      costume: "Delantal, guantes de fregar y un trapo al hombro."
      hello: "Soy {who}. No, no os levantéis. ¿También me toca estar bajo sospecha? Claro, como todo lo demás."
      protest: "Anda, así que alguien se fija en lo que hago en esta casa."
      retort: "Muy bien, iré a la cárcel. Cocina otro, y dicen que te puedes tumbar."
      plea: "No he podido ser yo. El lugar del crimen estaría como los chorros del oro, y habría una lavadora puesta."
    - how: "Esta noche, narra un documental de animales. Susurra, y describe a los demás como especies raras."
      costume: "Un gorro de explorador, y prismáticos de tubos de cartón."
      hello: "Soy {who}. Al caer la tarde, la familia acude al comedero. Uno de los ejemplares ha hecho algo terrible. Fascinante."
      protest: "La manada me ha olido. Ahora, nada de movimientos bruscos."
      retort: "Observen cómo se hincha y señala. Tiene más miedo que yo."
      plea: "Yo observo y jamás intervengo. Es la ley del documental, y por eso nunca friego."
    - how: "Esta noche, haz de chef de la tele. Huele cada bocado, y puntúa hasta lo que no se come."
      costume: "Un gorro alto de papel, y la servilleta al cuello."
      hello: "Soy {who}. Lo que tenemos aquí es un crimen casero, poco hecho, sobre una cama de mentiras."
      protest: "¿Me vas a freír a preguntas? Bien. Dame la vuelta a media cocción."
      retort: "Esa acusación está cruda por dentro. Llévatela."
      plea: "Si hubiera sido yo, habría una ramita de perejil encima. ¿Había perejil? Gracias."
    - how: "Esta noche, haz de gurú del bienestar. Respira hondo, y da las gracias por compartir."
      costume: "Ropa ancha, pies descalzos y una infusión."
      hello: "Soy {who}. Inspiremos. Y no digamos \"crimen\". Digamos \"oportunidad de crecer\"."
      protest: "Gracias por compartir mi secreto. No entraba en mis planes."
      retort: "Escucho tu rabia, la subo a un barquito, y allá va."
      plea: "He mirado muy dentro de mí, y era precioso. No había ningún culpable."
    - how: "Esta noche, haz de adolescente que viene a la fuerza. Escúrrete en la silla, resopla y avergüénzate de todos."
      costume: "Capucha puesta, y unos cascos enchufados a nada."
      hello: "Soy {who}, en plan, o lo que sea. Yo no pedí estar en esto. A mí me dijeron que había croquetas."
      protest: "Qué vergüenza. Por esto no salgo nunca, literal."
      retort: "Es superinjusto. A los demás sus familias les dejan cometer crímenes."
      plea: "Pensad. Para hacerlo tendría que haberme levantado. ¿Me puedo ir ya?"
    - how: "Esta noche, haz de manitas. Da golpecitos a los muebles, y chasquea la lengua."
      costume: "Un lápiz en cada oreja, y un metro."
      hello: "Soy {who}. Uf. ¿Quién os ha hecho este crimen? Vaya chapuza. Esto hay que picarlo entero."
      protest: "Ah. Yo esperaba que no miraseis ahí detrás."
      retort: "Puedo confesar, pero no antes del jueves. Me falta una pieza."
      plea: "Todo se hizo en un cuarto de hora. ¿Cuándo he acabado yo algo en un cuarto de hora?"
    - how: "Esta noche, haz de alguien que sale de la siesta. Bosteza, y ve siempre un tema por detrás."
      costume: "Una bata, y una almohada para emergencias."
      hello: "Soy {who}, y no dormía. Descansaba la vista. ¿Ha pasado algo? ¿Es Navidad?"
      protest: "¿Eh? Sí. Con dos de azúcar. Ah, que es una acusación."
      retort: "Sí, gracias. Pero un trocito pequeño."
      plea: "Dicen que los culpables no pegan ojo. No tengo más que añadir. Despertadme para el veredicto."
    - how: "Esta noche, haz de comentarista deportivo. Narra lo que comen los demás, con mucha emoción."
      costume: "Una americana, y un cepillo por micrófono."
      hello: "Buenas noches, les habla {who}, desde una mesa llena hasta la bandera, en una noche ideal para echar culpas."
      protest: "¡Uy, uy, uy, nadie la vio venir! ¡Qué agujero en la defensa!"
      retort: "¡A las nubes! Ha caído donde el vecino, y alguien tendrá que ir a pedirla."
      plea: "Ha sido una cena de tres tiempos. Mis números: cero tiros, cero faltas, dos croquetas. Devolvemos la conexión."
  quarrels:
    - ["Guardaste la leche con una gota dentro. Una gota.", "Dejaba algo para los demás. Se llama educación."]
    - ["Viste el último capítulo sin mí, y luego fingiste sorpresa.", "La mejor actuación de mi vida, y fue por ti."]
    - ["Dijiste que la fuente necesitaba remojo. Eso fue en abril.", "Y progresa muy bien. Estas cosas llevan su tiempo."]
    - ["Dijiste que sabías un atajo. Vimos tres veces la misma vaca.", "Eran tres vacas distintas. Eran primas."]
    - ["Tienes mi cargador. Lleva mi nombre.", "Es que se llama así. Es un nombre muy común entre cargadores."]
    - ["En la última partida llevabas la banca, y ganaste por un millón.", "La banca tuvo muy buen año."]
    - ["Apilas cosas sobre la basura para no tener que bajarla.", "Esa torre es la obra de mi vida. Viene gente a verla."]
    - ["Dijiste \"Yo no quiero patatas\", y te comiste las mías.", "No quería patatas. Quería tus patatas."]
    - ["Devuelves los papeles vacíos a la caja de bombones.", "Quería que conservaras la ilusión."]
    - ["Dijiste \"Estoy a dos minutos\". Se oía la ducha.", "Estaba a dos minutos. De la ducha."]
    - ["Firmaste mi regalo, y dijiste que era de parte de los dos.", "El boli lo elegí yo."]
    - ["Escondiste la última pieza del puzle para ponerla tú.", "Novecientas noventa y nueve piezas, ¿y de quién se acuerda la gente?"]
    - ["En todas las vacaciones me sacaste una foto, y salgo estornudando.", "Saqué cuarenta. Esa es la buena."]
    - ["Recolocas el lavavajillas cuando ya lo he puesto yo. Te oigo.", "Pusiste un cuenco boca arriba. Aún sueño con él."]
    - ["Dijiste que mi receta era \"curiosa\", y luego se murió el ficus.", "Ese ficus llevaba tiempo triste."]
    - ["El domingo gritaste \"¡Ya voy!\". Sigo esperando.", "Y voy. Nunca dije que fuera esta semana."]
  stunts:
    - "Imita a alguien de la mesa. Si {other} adivina a quién, tu franqueza queda probada."
    - "Enseña cómo abres un paquete de galletas sin ruido. {other} escucha con los ojos cerrados."
    - "Abre un regalo imaginario y espantoso. {other} dice qué es, y a ti te tiene que encantar."
    - "Da tu mejor excusa para no fregar. {other} dice \"¿Y?\" tres veces, y tú sigues."
    - "Enseña cómo vas de noche a la nevera. {other} hace de suelo que cruje."
    - "Pide perdón de maravilla por algo que no has hecho. {other} elige qué."
    - "Finge que duermes diez segundos, mientras {other} enumera tareas pendientes."
    - "Vende lo que tengas más cerca en quince segundos. {other} hace de cliente difícil."
    - "Atiende una llamada de la policía con tu mejor voz de teléfono. {other} hace de policía."
    - "Haz con mímica una tarea de la casa, tan mal que no te la pidan más. {other} debe adivinarla."
    - "Recoge entre lágrimas el Goya a la inocencia. {other} lo entrega, y no lo suelta."
    - "Posa para la foto familiar como quien no oculta nada. {other} te coloca."
  bequests:
    - "Si me llevan, {other} se queda mi lado del sofá. Que se respete el hueco."
    - "Si voy a la cárcel, {other} hereda mi turno de fregar. Todos mis turnos."
    - "Si pasa lo peor, {other} se queda el cajón de los cables. Uno de ellos es importante."
    - "Si me detienen, {other} bajará la basura. El amarillo es el de los envases. O el otro."
    - "Si no vuelvo, {other} hereda mis calcetines sueltos. No dejéis de buscar."
    - "Si me encierran, {other} se queda mi bolsa de bolsas. Está dentro de la otra bolsa."
    - "Pase lo que pase, que {other} no use mi taza. Me enteraré."
    - "Si me condenan, {other} dirá a los vecinos que estoy opositando."
    - "Si esto es un adiós, {other} puede acabarse mis sobras. Las azules no siempre fueron azules."
    - "Si me encarcelan, {other} hereda mis dulces escondidos. Sé que sabéis dónde están."
    - "En mi ausencia, {other} vigila la calefacción. Como alguien la toque, me fugo."
    - "Si me caen diez años, {other} me grabará los concursos. Sin decirme quién gana."
  pastimes:
    - "Esquivaba las tareas. Tiene su ciencia."
    - "Intentaba recordar una contraseña."
    - "Buscaba cobertura con el brazo en alto."
    - "Me preguntaba adónde van los calcetines."
    - "Estaba en espera. Mi llamada era muy importante."
    - "Me tomaba cinco minutos, tres veces seguidas."
    - "Estaba a punto de empezar mi gimnasia."
    - "Me gastaba el Gordo, por si me toca."
  grumbles:
    - "Por cierto, {other} ha vuelto a gastar el agua caliente."
    - "Y {other} deja migas en la mantequilla. Ahí lo dejo."
    - "Y cuidado, que {other} trae las fotos del viaje."
    - "Y veo que {other} lleva mis calcetines."
    - "Ya que estamos todos, {other} nunca cierra un armario."
    - "Que conste que {other} tiene más ración que yo."
    - "Aviso: {other} ha comprado estantes y busca ayuda."
    - "Añado que {other} contesta \"ok\" a mis mensajes largos."
  together:
    - ["{other} estuvo conmigo todo el rato. Montábamos un taburete. Mis órdenes eran claras, y no me explico que sea un trineo.", "{other} estuvo conmigo todo el rato. Montábamos un taburete. Yo hice lo que me mandaron, y tengo once tornillos en el bolsillo."]
    - ["{other} estuvo conmigo todo el rato. Yo explicaba cómo se manda una foto. Es un botón. Tuve paciencia, y me comí una manga.", "{other} estuvo conmigo todo el rato. Le di una clase de móvil. Mandamos mi oreja a todos mis contactos."]
    - ["{other} estuvo conmigo todo el rato. Hablábamos con calma y madurez de a quién le toca la basura. A mí no me toca.", "{other} estuvo conmigo todo el rato. Discutíamos a gritos por la basura. Yo llevé un gráfico. A mí tampoco me toca."]
  motive-questions:
    - "No me enfado, solo quiero entenderlo. ¿Por qué lo habrías hecho?"
    - "Mírame. No, a los ojos. ¿Tenías algún motivo?"
    - "Conozco esa cara. Es tu cara de tener motivos. Habla."
    - "De esta mesa no se levanta nadie hasta que digas tu motivo."
    - "Voy a contar hasta tres, y quiero un motivo. Uno. Dos."
    - "Llevas todo el día ayudando, y nos preocupa. ¿Qué ganabas tú?"
    - "¿Hay algo que quieras compartir con toda la familia?"
    - "Dinos tu motivo, que no te va a pasar nada. Bueno, sí. Dilo."
  denials:
    - "Pero no lo hice. Esperaba a que me lo pidieran tres veces."
    - "¿Y por qué siempre yo? Solo fui yo las cuatro últimas veces."
    - "De esto, ni una palabra en Nochebuena."
    - "Pero estaba en mi lista, y yo nunca hago nada de mi lista."
    - "Yo creía que esto era una familia, no un juzgado."
    - "Y sé muchas cosas de todos vosotros, así que cuidadito."
    - "Bueno, ¿quién quiere más verdura? ¿Alguien? ¿Por favor?"
    - "Que no se enteren los vecinos."
  secret-questions:
    - "¿Tienes algo que decirle a la familia?"
    - "¡Y bajo este techo! ¿Y bien?"
    - "No cotilleaba, limpiaba el polvo. Explícate."
    - "No nos enfadamos. Queremos saberlo, y enfadarnos luego."
    - "No se lo he dicho a nadie, solo al grupo de la familia. ¿Y bien?"
    - "Cuando quieras. Se te enfría la cena."
    - "¿Qué dirán los vecinos? Ya se lo he preguntado, pero tú primero."
    - "Y no me digas que \"nada\"."
  secrets:
    - sign: "{who} ha enterrado algo al fondo del cubo del cartón."
      truth: "Es la caja de mi famosa empanada casera. La hace la misma casa desde hace años."
    - sign: "{who} susurraba al teléfono: \"No sospechan nada. Ven por detrás\"."
      truth: "Era una pizza. Había visto lo que tocaba de cena."
    - sign: "{who} ha recorrido tiendas de animales con una foto en la mano."
      truth: "Cuidaba el pez de los vecinos. Ahora es algo más grande, y es hembra."
    - sign: "{who} tiene una libreta con todos nuestros nombres, y números."
      truth: "Pongo nota a vuestros regalos. Alguno va a repetir curso."
    - sign: "{who} ha borrado sus huellas de una ruedecita."
      truth: "Soy yo quien sube la calefacción. Luego busco al culpable con vosotros."
    - sign: "{who} sale con ropa de correr, y vuelve sin una gota de sudor."
      truth: "Corro hasta el banco del parque. Hay un pato que cuenta conmigo."
    - sign: "{who} guarda bajo llave una lata que tintinea."
      truth: "Son todas las cucharillas. Cogí una, luego me dio apuro, y ya no puedo parar."
    - sign: "{who} palideció cuando alguien movió la planta grande."
      truth: "Es de plástico. Maté la de verdad hace dos años, y desde entonces os veo regarla."
    - sign: "{who} ha buscado en internet \"cómo poner cara de sorpresa\"."
      truth: "He encontrado todos mis regalos de cumpleaños. Uno ya lo he estrenado."
    - sign: "{who} tiró de un enchufe, con una sonrisa horrible."
      truth: "Cuando quiero compañía, apago el wifi. Salís todos, como los caracoles."
    - sign: "{who} ha embutido algo blando detrás de un radiador."
      truth: "Es el jersey que dije que me encantaba. Las mangas no miden lo mismo, y hay tres."
    - sign: "{who} se guardó en el bolsillo una servilleta muy bien doblada."
      truth: "Acelgas. No me he tragado una en la vida. Las devuelvo a la naturaleza."
  held-back:
    - "Pues {other} grita \"¿Quién ha dejado esta luz?\", y siempre es la misma persona. Adivina."
    - "Ya que preguntas, {other} chupa la tapa y la vuelve a poner."
    - "Solo sé que {other} se ha ofrecido a fregar. Sin que se lo pidan. Tú verás."
    - "Entre nosotros, {other} tiene otro paquete de galletas. De las buenas."
    - "Yo no he dicho nada, pero {other} tiene silenciado el grupo de la familia."
    - "Me consta que {other} ordena metiéndolo todo en un armario y apoyándose."
    - "Si te empeñas, {other} solo mueve los labios en el \"Cumpleaños feliz\"."
    - "Está bien. {other} cree en la regla de los cinco segundos, y cuenta muy despacio."
  aims:
    - "Consigue que te manden sentarte bien, o quitar los codos de la mesa."
    - "Consigue que {other} acepte hacer una de tus tareas."
    - "Abre un debate sobre si la tortilla lleva cebolla."
    - "Di dos veces \"Igualito que en vacaciones\", y niégate a explicarlo."
    - "Consigue que alguien diga \"Porque lo digo yo\"."
    - "Pasa algo de tu plato al de al lado sin que te vean."
    - "Averigua qué quiere {other} por su cumpleaños, sin preguntarlo."
    - "Haz que dos personas discutan en qué año pasó algo."
    - "Cuenta un chiste malísimo, y cosecha dos quejidos."
    - "Consigue que {other} te dé la razón. En lo que sea."
    - "Equivócate de nombre con tres personas, y corrígete cada vez."
    - "Haz que alguien cuente una historia familiar que todos se saben."
    - "Pregunta \"¿No tenéis frío?\" hasta que te ofrezcan una prenda."
    - "Consigue que {other} te dé un abrazo, o choque los cinco."
    - "Da las gracias tres veces a quien ha cocinado, cada vez con más emoción."
    - "Consigue que alguien diga que eres su ojito derecho."
    - "Propón una norma nueva para la casa, y haz que se vote."
    - "Cada vez que {other} levante el vaso, levanta el tuyo, hasta que se note."
    - "Haz que alguien compruebe si tienes algo entre los dientes."
    - "Échale la culpa de algo a una mascota, real o no, y que alguien asienta."
    - "Empieza tres frases con \"Cuando mande yo\"."
    - "Consigue que {other} te prometa el último trozo."
    - "Haz que todos se acerquen para oír un secreto, y olvida cuál era."
    - "Dobla tu servilleta en forma de algo, y haz que la admiren."
  theories:
    - "Yo culpo al gato. Ya sé lo que vais a decir, pero ¿os habéis fijado en que nunca está para declarar?"
    - "¿Habéis buscado bien? ¿A que voy yo y lo encuentro? ¿Y habéis probado a apagar y encender al culpable?"
    - "No noté nada. Tampoco noté que cambiamos las cortinas, y por lo visto las elegí yo."
  timings:
    - "Eran las {time} {when}. Lo sé porque el reloj acababa de decirme que me moviera más, y me sentó fatal."
    - "Eran exactamente las {time} {when}. Acababa de mirar el móvil, por primera vez en casi once segundos."
    - "Eran las {time} {when}. Lo apunté para la reunión familiar. Es el punto diecinueve, después de las toallas."
  sounds:
    - {heard: "un solo de beatbox", habit: "{who} hace beatbox. Durante años creímos que era la lavadora."}
    - {heard: "una flauta dulce", habit: "{who} aún toca la flauta dulce. Se la hemos escondido cuatro veces."}
    - {heard: "una imitación de gallina", habit: "{who} imita a una gallina cuando se agobia. Con huevo y todo."}
    - {heard: "la tabla del nueve", habit: "{who} recita la tabla del nueve para calmarse, y cada vez le sale distinta."}
    - {heard: "explotar plástico de burbujas", habit: "{who} explota plástico de burbujas, y solo pide paquetes por el envoltorio."}
    - {heard: "un ruido de coche de carreras", habit: "{who} hace ruido de coche de carreras en las esquinas, y reduce en la escalera."}
    - {heard: "cantar números de lotería", habit: "{who} canta números de lotería todo el año. Y ni la pedrea."}
    - {heard: "un aullido de lobo", habit: "{who} aúlla como un lobo al acabar cualquier recado."}
    - {heard: "un ukelele", habit: "{who} aprende ukelele. El segundo acorde se espera para primavera."}
    - {heard: "una risa malvada", habit: "{who} ensaya una risa malvada, por si sale plaza."}
    - {heard: "una nana", habit: "{who} canta nanas a las plantas. Dos no han vuelto a despertar."}
    - {heard: "una voz de pato", habit: "{who} pone voz de pato, y una vez lo hizo con el banco."}
  mark-questions:
    - "Tú lo ves de cerca. ¿A qué se dedica {who}?"
    - "Anda, chívate. ¿Qué ha hecho {who}?"
    - "Nadie se ha atrevido a preguntarlo. ¿Qué hace {who}, exactamente?"
    - "Conozco esa mirada. ¿Qué ha hecho {who} esta vez?"
    - "Si contratáramos a un espía, ¿qué haría {who} ante sus ojos?"
    - "Con cariño, pero no mucho: ¿en qué destaca {who}?"
  last-questions:
    - "A ti no se te escapa nada en esta familia. ¿Qué sabes?"
    - "Traga, y dinos qué notaste."
    - "Haz memoria. Más allá de las patatas. ¿Qué recuerdas?"
    - "Me estás dando patadas bajo la mesa. ¿Qué pasa?"
    - "¿Algo que añadir? Con la boca vacía, por favor."
    - "Di lo que sabes, y podrás repetir."
  owns-keys:
    - "Ya que estoy, yo tenía la llave número {thing}. No salió de mi zapatilla."
    - "Y yo tenía la llave número {thing}. No se la presté a nadie. Conozco a esta familia."
    - "Además, la llave número {thing} fue siempre conmigo, con su pompón."
    - "Y sí, la llave número {thing} la tenía solo yo. Para una vez que no la pierdo…"
  owns-objects:
    - "Ya que estoy, yo tenía {thing}, y nadie más. Me lo pedí primero."
    - "Y yo tuve {thing} todo el rato. No presto. Conozco a esta familia."
    - "Además, solo yo tenía {thing}. Aquí sueltas algo y te lo recogen."
    - "Y sí, yo tenía {thing}, solo para mí. Así parece que hago algo."
  sound-only:
    - "Nadie más hace eso, ni siquiera {double}, que tiene su dignidad."
    - "No puede ser nadie más. Hasta {double} se queda sin habla."
    - "Nadie más sabe hacerlo, ni siquiera {double}. Con eso se nace."
    - "Eso lo hace una sola persona, y {double} ni lo ha intentado."
  hearings:
    - "Justo {when}, oí {thing}. Era alguien que estaba {room}. Y luego dicen que no escucho."
    - "Oí claramente {thing}, {when}. Quien fuera estaba {room}. Otras familias tienen radio."
    - "Justo {when}, oí {thing}. Era alguien que estaba {room}. Pensé en mudarme."
    - "{when}, oí {thing}. Quien fuera estaba {room}. Espero que los vecinos hubieran salido."
  openings:
    - "Guardad los teléfonos. Y nadie da patadas a nadie. Hablaréis por turnos, cosa nunca vista en esta familia. Abrid por la ronda uno."
    - "Muy bien. Nadie ha levantado la vista del plato. En esta familia no hay secretos, así que solo nos llevará una hora. Pasad a la ronda dos."
    - "Aquí no hay postre hasta que esto se aclare. Y si alguien guarda una vieja queja, es el momento. Pasad a la ronda tres."
  greeting: "Qué alegría teneros a todos en la mesa, y qué pena que haya hecho falta un crimen. No me enfado. Solo voy a averiguar quién ha sido."
manor:
  quarrels:
    - ["Me fallaste el as al bridge, en 1926. Éramos pareja.", "Lo recuerdo a menudo. Siempre me anima."]
    - ["En septiembre abatiste mi sombrero.", "Salió de los brezos de un modo muy provocador."]
    - ["Me robaste la cocinera.", "Yo solo dejé la verja abierta. Ella echó a correr."]
    - ["Me negaste el saludo en el hipódromo.", "Cuánto lo siento. Pensaba hacerlo en San Sebastián."]
    - ["Le dijiste al obispo que mis muebles son comprados.", "Me preguntó qué era lo peor que sabía."]
    - ["Viniste a casa un fin de semana, y te fuiste en Cuaresma.", "Y jamás he dicho una palabra de los colchones."]
    - ["Moviste tu bola en el cróquet. Te vi el pie.", "Mi pie actúa por su cuenta. Apenas nos hablamos."]
    - ["En tus memorias me llamas \"una persona\".", "A mi editor ya le parecía excesivo."]
    - ["Metiste mi automóvil en el lago.", "Dijiste que le faltaba agua."]
    - ["En la boda de tu hija me sentaste detrás de un helecho.", "El helecho también se quejó."]
    - ["Mandaste una corona, y yo solo me había ido a Burgos.", "Oí que ya estabas en un sitio más frío, y até cabos."]
    - ["Dijiste que mi recital fue \"inolvidable\".", "Y mira que lo he intentado. Hasta he viajado."]
  stunts:
    - "Desmáyate con elegancia en tu silla. {other} te reanima, y tú preguntas en francés dónde estás."
    - "Descubre un cadáver sin molestar al servicio. {other} hace de cadáver."
    - "Dicta un telegrama de diez palabras que pruebe tu inocencia. {other} dice \"Stop\" donde más duela."
    - "Pronuncia un elogio fúnebre de tres frases. {other} impone una palabra."
    - "Invoca a los espíritus quince segundos. {other} da un golpe para el sí y dos para el no."
    - "Suelta un insulto mortal que parezca un cumplido. {other} tiene que dar las gracias."
    - "Baila el charlestón sin levantarte, con la conciencia tranquila. {other} hace de orquesta."
    - "Grita tres veces \"¡Cómo te atreves!\", con creciente grandeza. {other} pone las ofensas."
  bequests:
    - "Si me ahorcan, {other} hereda mis palas de pescado. Las peores, y es adrede."
    - "Si me detienen, {other} dirá que estoy tomando las aguas."
    - "Si hay juicio, que {other} no lleve ese sombrero."
    - "Si subo al cadalso, {other} hereda mis deudas. Las levanté de la nada."
    - "Si ocurre lo peor, {other} quemará mis diarios. Después de publicarlos."
    - "Si voy a presidio, {other} puede preguntar si hay celda con vistas."
    - "Lego mi lucio disecado a quien más se le parezca. {other} sabe por qué sonrío."
    - "Si me llevan, {other} se queda con mi tía. Hay que sacarla dos veces al día."
  pastimes:
    - "Me aburría. No hay que perder la práctica."
    - "Meditaba una carta al director."
    - "Posaba, por si pasaba un pintor."
    - "Decidía a quién no saludar esta temporada."
    - "Contaba a mis tías. Me falta una."
    - "Esperaba a que me trajeran algo."
    - "Desaprobaba varias cosas, por orden."
    - "Pensaba en el Perú. Alguien tiene que hacerlo."
  grumbles:
    - "Para colmo, {other} amenaza con jugar a las charadas."
    - "Añadiré que {other} corta la tortilla con cuchillo."
    - "Por cierto, {other} tiene el cuarto sin goteras."
    - "Y desde el lunes {other} solo habla de desagües."
    - "Observo que {other} volvió a acabarse el jamón."
    - "Y {other} da consejos en vez de propinas. Todo se sabe."
    - "No diré que {other} lee mis postales."
    - "A propósito, {other} dice \"que aproveche\". Adónde vamos."
  together:
    - ["{other} estuvo conmigo todo el rato. Le leí mi tragedia en verso. Jamás vi un público tan conmovido, ni tan quieto.", "{other} estuvo conmigo todo el rato, leyéndome una tragedia en verso. Mueren nueve en el primer acto. Los envidié a todos."]
    - ["{other} estuvo conmigo todo el rato. No nos hablábamos. No nos hablamos desde 1921, y nos gusta hacerlo en compañía.", "{other} estuvo conmigo todo el rato. Guardamos un silencio gélido, como cada año. Creo que nos quedó muy bien."]
  denials:
    - "Pero no se mata al anfitrión. No antes del domingo."
    - "Ahora bien, si matara a todo el que lo merece, ¿con quién cenaría?"
    - "Me enseñaron a guardar rencor, no a usarlo."
    - "Confío en que esto no salga de los periódicos."
    - "Pero un asesinato se parece tanto a trabajar…"
    - "Yo planeaba algo mucho más cruel: una carta muy seca."
    - "Haréis el favor de olvidarlo, por orden de rango."
    - "Sueño con vengarme, sí. Y también con un yate."
  reactions-murder:
    - "Al enterarme, llamé para que viniera alguien a gritar. Cómo está el servicio."
    - "{victim} iba a enseñarme mañana sus orquídeas. No hay mal que por bien no venga."
    - "No he traído nada negro, salvo el pijama. Estas cosas se avisan."
    - "{victim} no tenía ni un enemigo. Solo amigos, como nosotros."
    - "Es mi tercer fin de semana del año que acaba así. Empiezo a creer que es el aire del campo."
    - "{victim} tenía tal cara de paz que al principio pregunté quién era."
  held-back:
    - "Pues {other} anda preguntando por los barcos a Buenos Aires."
    - "Me fijé en que {other} ya traía el luto en la maleta."
    - "Ya que insistes, {other} ha tomado medidas para las cortinas."
    - "Dicen que {other} tuvo que dejar Montecarlo. A petición popular."
    - "Me consta que {other} compró sus antepasados en una subasta."
    - "Solo que {other} da la vuelta a los platos para ver la marca."
    - "Entre nosotros, {other} ya ha vendido la historia a dos periódicos."
    - "Figúrate: {other} moja el pan. Después de eso, ¿por qué no un asesinato?"
  aims:
    - "Propón un brindis por la víctima, cada vez menos amable."
    - "Trata a alguien de mayordomo hasta que te traiga algo."
    - "Insinúa dos veces que {other} te debe mucho desde El Cairo. Que lo confirme."
    - "Haz que te llamen por un título que acabas de inventar."
    - "Reta a alguien a duelo, y pactad un arma ridícula."
    - "Averigua, con tacto, qué espera {other} del testamento."
    - "Di \"Delante del servicio, no\" en tres momentos inoportunos."
    - "Haz que alguien asegure conocer a tu amiga Piluca, que no existe."
    - "Consigue que {other} te invite en Navidad."
    - "Chantajea a alguien con las palabras \"Sé lo del cisne\". Cobra."
    - "Oye algo fuera, y pon a toda la mesa a escuchar."
    - "Llora a la víctima más alto que nadie, y luego pregunta por el queso."
  theories:
    - "Siempre es el mayordomo. Si es inocente, me parece una falta de profesionalidad imperdonable."
    - "Sospecho de un forastero de paso. Para eso están, y se evita mucha tirantez en el desayuno."
    - "No observé nada. Me enseñaron que es una ordinariez fijarse en las cosas en casa ajena."
  sounds:
    - {heard: "un cuerno de caza", habit: "{who} toca el cuerno de caza bajo techo. Los zorros lo agradecen."}
    - {heard: "una gaita", habit: "{who} toca la gaita. Galicia ha presentado una queja."}
    - {heard: "unos versos del Tenorio", habit: "{who} declama el Tenorio a solas, y espera los aplausos."}
    - {heard: "una imitación de ruiseñor", habit: "{who} imita al ruiseñor. Los ruiseñores se han mudado."}
    - {heard: "un banjo", habit: "{who} tiene un banjo. En la familia no se habla de ello."}
    - {heard: "una lección de sueco", habit: "{who} estudia sueco en voz alta, y ya sabe pedir un arenque."}
    - {heard: "un serrucho musical", habit: "{who} toca el serrucho. Era más musical cuando serraba."}
    - {heard: "el grito de Tarzán", habit: "{who} lanza el grito de Tarzán, por consejo de un especialista."}
  manners:
    - how: "Esta noche, haz de ídolo del cine mudo. Abre mucho los ojos, y alarga cada pose un poco de más."
      costume: "Algo que brille, y mucho lápiz de ojos."
      hello: "Soy {who}. Sí, en persona. Este fin de semana tenía un leve catarro, y me han robado todo el protagonismo."
      protest: "¿Es preciso? Deja que ofrezca mi mejor perfil al escándalo."
      retort: "¡Qué emoción! ¿Habrá fotógrafos?"
      plea: "¿Matar a alguien sin público? Queridos. Qué desperdicio de escena."
    - how: "Esta noche, haz de alma tímida que nunca se metió en líos. Agarra tu taza, y sobresáltate al oír tu nombre."
      costume: "Una bufanda, y una bolsa de agua caliente que abrazar."
      hello: "Soy {who}, si no es molestia. Vine por no saber decir que no. Así conocí también el Perú."
      protest: "Cielos. ¿Puedo retirarme? ¿Cosa de un año?"
      retort: "Si sirve de algo, puedo decir que fui yo. ¿Sirve de algo?"
      plea: "Una vez pisé un caracol, y aún mando una lechuga a la familia por Navidad."
    - how: "Esta noche, haz de eminencia. Mira por encima de las gafas, y di el nombre de las cosas en latín."
      costume: "Una toga, o un abrigo negro que lo parezca."
      hello: "Soy {who}. Expondré tres puntos, el segundo de los cuales tiene nueve. Después habrá examen."
      protest: "El resultado es correcto, pero el método, lamentable. Un cinco raspado."
      retort: "Interesante tesis. ¿Quién te la ha dirigido?"
      plea: "Si yo hubiera cometido un asesinato, me habría llevado once años, y aún le faltaría el índice."
    - how: "Esta noche, haz de juventud dorada. Encuéntralo todo fetén."
      costume: "Ropa de fiesta, una serpentina y el confeti de ayer."
      hello: "¡Yuju! Soy {who}. ¡Un asesinato de verdad! En la última casa solo había ping-pong."
      protest: "¡Huy, qué puntería! Me dejas de una pieza."
      retort: "¿Yo? ¡Es para morirse! Huy. Perdón."
      plea: "Yo no habría sabido planearlo. Una vez me perdí dentro de un albornoz."
    - how: "Esta noche, haz de vieja gloria militar. Carraspea, y monta batallas con los cubiertos."
      costume: "Medallas, una banda y algo con que señalar mapas."
      hello: "Atención. Soy {who}. Vi algo igual en el noventa y ocho. Resultó ser un tigre. ¿Algún tigre aquí? Lástima."
      protest: "¡Una emboscada, rayos! Está bien. Salgo con las manos en alto."
      retort: "En mi regimiento estarías pelando patatas."
      plea: "En cuarenta años de servicio, jamás le di a lo que apuntaba. Preguntad en el ministerio."
    - how: "Esta noche, haz de correveidile de la comarca. Empieza con \"Yo no soy de hablar\", y habla."
      costume: "Gemelos de teatro, y una libretita para luego."
      hello: "Soy {who}, y yo no soy de hablar. Si estaba de rodillas ante esa cerradura, fue casualidad."
      protest: "¡Vaya! Adónde vamos a parar, si ya escuchan detrás de mi puerta."
      retort: "Sigue. Sí, sí. Quiero contarlo luego sin errores."
      plea: "¿Callar a quien sabía tanto de todos vosotros? Si apenas empezaba a tirarle de la lengua."
    - how: "Esta noche, haz de grande de España. Mira a los demás como si vinieran por la gotera."
      costume: "Perlas, guantes y una mirada."
      hello: "Soy {who}. Podéis seguir sentados. He estado en muchas casas, pero en ninguna se marchó primero el anfitrión."
      protest: "¿Se me hace una pregunta? ¿Eso se estila ahora?"
      retort: "No nos han presentado, y ya veo por qué."
      plea: "Cuando quiero acabar con alguien, dejo de invitarle. Es mucho más definitivo."
    - how: "Esta noche, haz de médium. Oye voces, y pídeles que esperen su turno."
      costume: "Velos, collares, y una ensaladera por bola de cristal."
      hello: "Soy {who}. Ya he hablado con la víctima. Dice que miraba para otro lado, y que allí hay mucha corriente."
      protest: "Sí, sí, los espíritus me avisaron de que lo sacarías. Son unos chivatos."
      retort: "Tienes detrás a tu tía abuela, y está avergonzada."
      plea: "¿Para qué iba yo a matar a nadie? No dejan de hablarme. Al contrario."
    - how: "Esta noche, haz de ave de mal agüero. Espera lo peor, y saboréalo cuando llegue."
      costume: "Luto de pies a cabeza, y cara a juego."
      hello: "Soy {who}. Ya dije que este fin de semana acabaría mal. Lo digo todos, y da gusto acertar."
      protest: "Ya está. Sabía que me salpicaría, y con estos zapatos."
      retort: "Eso, que me ahorquen. Seguro que llueve."
      plea: "Yo no me habría molestado. Allí vamos todos, y no me gusta que nadie se cuele."
    - how: "Esta noche, haz de célebre detective por afición. Junta las yemas de los dedos, y deduce mal."
      costume: "Gorra de cuadros, y una pipa de pompas."
      hello: "Soy {who}. Allí donde me alojo, asesinan a alguien. No me explico que me inviten tan poco."
      protest: "¡Magnífico! Dejé esa pista adrede, por ver si atendías."
      retort: "Ya sospeché de mí antes que tú. El caso me pareció flojo."
      plea: "Descartado lo imposible, queda uno de vosotros. Y yo soy imposible. Lo dice todo el mundo."
    - how: "Esta noche, haz de alma sensible que escribe versos. Languidece, y sufre con cada ruido."
      costume: "Una chalina, y un lirio que oler."
      hello: "Soy {who}. La muerte ha entrado en casa, cual polilla grande. Llevo seis estrofas, y os las daré tras el queso."
      protest: "Me has pisado el alma. No, no te muevas, sigues encima."
      retort: "¡Por fin, la incomprensión! Cuánto la he esperado."
      plea: "Vivió, cenó y se fue; qué desventura. No he sido yo: lo mío es la escritura."
    - how: "Esta noche, haz de as del deporte. Da palmadas en la mesa, y llama a todos \"campeón\"."
      costume: "Chaqueta de rayas, y una raqueta que no sueltas."
      hello: "Soy {who}. Mala suerte, lo de la víctima. En fin, jugó un buen partido, y queda libre la pista."
      protest: "¡Buen golpe! En toda la espinilla."
      retort: "¡Oye! Eso no es deportivo."
      plea: "¿Atacar a alguien bajo techo, y sin árbitro? No podría volver por el club."
  openings:
    - "El servicio se ha retirado a descansar, detrás de la puerta. Cada cual va a rendir cuentas. Abrid por la ronda uno."
    - "Confío en que a nadie le supiera a almendras. Toda buena casa tiene un esqueleto en el armario, y cada cual ha traído el suyo. Pasad a la ronda dos."
    - "Bajan las velas, y también el nivel. Es la hora de las viejas cuentas y las últimas palabras. Pasad a la ronda tres."
  greeting: "Buenas noches. Qué detalle que os hayáis arreglado. Ha habido un pequeño contratiempo, y debo rogaros que no os marchéis, ni contéis las cucharillas."
ship:
  quarrels:
    - ["Me dejaste en una isla desierta. De broma. Un año.", "Y no te reíste ni una vez."]
    - ["Le enseñaste a mi loro a decir \"Otra vez mal\".", "Yo lo dije una vez. Las ocasiones las encuentra él."]
    - ["Envolviste un bocadillo con mi mapa del tesoro.", "Y la equis caía en el chorizo. Un mapa exactísimo."]
    - ["Gritaste \"¡Tierra!\", y me bajé. Era una ballena.", "Tenía forma de tierra, y llevaba nuestro rumbo."]
  stunts:
    - "Lanza tu grito de abordaje más feroz, y luego el más inocente. {other} debe distinguirlos."
    - "Capea un temporal en tu silla. {other} canta las olas."
    - "Pasea dos dedos por la tabla, con sus últimas palabras. {other} hace de tiburón."
    - "Suelta una terrible maldición pirata, solo con verduras. {other} debe escandalizarse."
  bequests:
    - "Si me tiran por la borda, {other} hereda mi tesoro. Está bajo una palmera, no tiene pérdida."
    - "Si me ponen grilletes, {other} dará de comer a mi loro, sin creerse nada de lo que diga."
    - "Si acabo con los peces, {other} se queda mi hamaca. Es casi toda agujeros."
    - "Si me abandonan, {other} me escribirá. Vale cualquier botella."
  pastimes:
    - "Ensayaba mis andares de pirata."
    - "Repasaba babor y estribor."
    - "Me buscaba un apodo más temible."
  grumbles:
    - "Por cierto, {other} cambia la letra de todas las canciones."
    - "Y {other} llama a la proa \"lo de la punta\"."
    - "Y {other} ha vuelto a comerse mi ración de gorgojos."
    - "Añado que {other} pide permiso en los abordajes."
  aims:
    - "Organiza un motín por una tontería, y recluta a alguien."
    - "Consigue que {other} te conteste \"A la orden\"."
    - "Entierra algo bajo tu servilleta, y vende el mapa."
    - "Haz que toda la mesa se balancee como en alta mar."
  sounds:
    - {heard: "una giga", habit: "{who} baila la giga cuando se preocupa. Ya ha gastado dos cubiertas."}
    - {heard: "un acordeón", habit: "{who} toca el acordeón. Lo hemos tirado dos veces al mar, pero flota."}
    - {heard: "una imitación de morsa", habit: "{who} imita a la morsa, y dos morsas han pedido su mano."}
    - {heard: "una caracola", habit: "{who} sopla una caracola, y cree que el mar contesta."}
space:
  quarrels:
    - ["Me dejaste en una luna. Contaste cabezas, y despegaste.", "Alguien a bordo tenía dos. Le pasa a cualquiera."]
    - ["Pulsaste el botón de \"No pulsar jamás\".", "No ponía \"por favor\"."]
    - ["Me descongelaste ochenta años antes para preguntar dónde estaba la sal.", "Y encima no lo sabías."]
    - ["Les dijiste a los alienígenas que yo era la mascota.", "¿Y quién se llevó todas las galletas?"]
  stunts:
    - "Come un bocado sin gravedad. {other} hace de centro de control."
    - "Proclama tu inocencia en alienígena. {other} traduce."
    - "Demuestra que no eres un robot. {other} pone la prueba."
    - "Cuenta atrás desde cinco, y despega de tu silla. {other} anuncia una avería en el dos."
  bequests:
    - "Si me lanzan al espacio, {other} se queda mi litera. Es la del techo."
    - "Si me caen mil años, {other} me despertará para comer."
    - "Si me destierran, {other} hereda mi planeta. Hay que ventilarlo."
    - "Si me llevan, {other} cuidará de mi clon. Ni notaréis la diferencia."
  pastimes:
    - "Calculaba mi cumpleaños en Júpiter."
    - "Echaba de menos la lluvia."
    - "Decidía dónde queda arriba."
  grumbles:
    - "Por cierto, {other} gasta más oxígeno del que le toca."
    - "Y {other} pregunta \"¿Falta mucho?\" desde Neptuno."
    - "Y {other} se deja la gravedad encendida toda la noche."
    - "Añado que {other} ha vuelto a aparcar en un cometa."
  aims:
    - "Haz que te expliquen el tenedor, como turista en este planeta."
    - "Acaba tres frases con \"Cambio\", y consigue un \"Cambio\" de vuelta."
    - "Consigue que {other} te devuelva un saludo recién inventado."
    - "Escanea a alguien con un cubierto, y pon mala cara."
  sounds:
    - {heard: "un canto de ballena", habit: "{who} canta como una ballena, por si hay alguna ahí fuera."}
    - {heard: "un ruido de láser", habit: "{who} hace \"piu, piu\" al señalar las cosas."}
    - {heard: "una cuenta atrás", habit: "{who} hace la cuenta atrás para todo, hasta para sentarse."}
    - {heard: "un bolero marciano", habit: "{who} canta boleros marcianos. Hacen falta tres gargantas, pero da igual."}
magic:
  quarrels:
    - ["Me convertiste en tritón el día de mi cumpleaños.", "Decías que necesitabas un cambio."]
    - ["Te presté mi capa invisible, y ahora no la encuentras.", "Te la devolví. Demuestra lo contrario."]
    - ["Tu búho se comió mis deberes.", "Y desde entonces no acierta una."]
    - ["Me predijiste una semana maravillosa.", "Nunca dije cuál."]
  stunts:
    - "Lánzate un hechizo de la verdad, con rima. {other} dice qué ha salido mal."
    - "Conviértete despacio en un animal. {other} elige cuál, y cambia de idea a medias."
    - "Haz desaparecer algo de la mesa. {other} debe asombrarse, lo hagas como lo hagas."
    - "Lee el futuro en un plato. {other} pone el plato, y quiere buenas noticias."
  bequests:
    - "Si me convierten en estatua, {other} espantará a las palomas."
    - "Si me destierran, {other} se queda mi sapo. Puede ser un príncipe, así que llamad antes."
    - "Si acabo de rana, que {other} no pruebe lo del beso."
    - "Si voy a la mazmorra, {other} hereda mi grimorio. La página nueve muerde."
  pastimes:
    - "Levitaba. Un dedo, pero cuenta."
    - "Intentaba desencantar mi pie izquierdo."
    - "Amaestraba a mi sombra."
  grumbles:
    - "Por cierto, {other} aún me debe un par de cejas."
    - "Y {other} me lee la mente, y corrige las faltas."
    - "Y {other} nunca enjuaga un caldero. Que conste."
    - "Añado que {other} da de comer a mi gárgola entre horas."
  aims:
    - "Haz que alguien repita una palabra mágica de tu invención."
    - "Anuncia una desgracia diminuta que sufrirá {other}, y haz que se cumpla."
    - "Atrae algo por arte de magia, mirándolo hasta que te lo pasen."
    - "Actúa como si fueras invisible, hasta que alguien te siga el juego."
  sounds:
    - {heard: "un conjuro al revés", habit: "{who} dice los conjuros al revés, y una vez descoció un huevo."}
    - {heard: "una carcajada siniestra", habit: "{who} va a clases de carcajada, y ya está en segundo."}
    - {heard: "un arpa", habit: "{who} toca el arpa. El arpa ha pedido que pare."}
    - {heard: "hablar en serpiente", habit: "{who} habla serpiente, con un acento que a las culebras les da risa."}
haunt:
  quarrels:
    - ["En la fiesta pasaste a través de mí, y ni pediste perdón.", "Ya decía yo que había refrescado."]
    - ["Te presté mi ataúd, y lo dejaste lleno de migas.", "Me gusta desayunar en la cama."]
    - ["Me limpiaste las telarañas. ¡Tres siglos de trabajo!", "Estornudé. Ya me he disculpado con la araña."]
    - ["Vas diciendo que no doy miedo.", "Dije \"no mucho\". Te estaba defendiendo."]
  stunts:
    - "Lanza tu peor lamento, y luego el de las visitas. {other} hace de visita."
    - "Sal despacio de la tumba, un lunes. {other} hace de despertador."
    - "Cuenta una historia de terror en diez palabras. {other} debe chillar en el momento justo."
    - "Vuélvete monstruo con la luna llena. {other} hace de luna, y se esconde tras las nubes."
  bequests:
    - "Si me condenan, {other} recibirá mis apariciones. Lunes, y viernes alternos."
    - "Si me encierran, {other} se queda mi tumba. Está casi sin usar."
    - "Si me destierran, {other} alimentará a lo que hay bajo mi cama."
    - "Si me sacan al sol, {other} hereda mis arañas. Todas tienen nombre."
  pastimes:
    - "Acechaba. Tengo el título."
    - "Me daba sustos, para practicar."
    - "Criaba polvo. Es una afición."
  grumbles:
    - "Por cierto, {other} ha engrasado mi mejor puerta chirriante."
    - "Y {other} le sonrió a un gatito. Hay testigos."
    - "Y {other} no me deja dormir en todo el día. Que conste."
    - "Añado que {other} dice \"Bu\" sin ningún sentimiento."
  aims:
    - "Dale un susto a alguien, solo con un susurro."
    - "Consigue que {other} admita que de pronto hace frío."
    - "Saluda a alguien que no está, y haz que le dejen sitio."
    - "Admira el cuello de dos personas."
  sounds:
    - {heard: "un ruido de cadenas", habit: "{who} arrastra cadenas a ritmo de vals."}
    - {heard: "un aullido de lobo", habit: "{who} aúlla a la luna, o a cualquier lámpara redonda."}
    - {heard: "un xilófono", habit: "{who} toca el xilófono en unas costillas prestadas."}
    - {heard: "una risa de loco", habit: "{who} tiene una risa de loco, y la ensaya diez minutos al día."}
