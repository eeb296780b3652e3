premises:
  - thing: la nana de la nave
    title: La nave que no podía dormir
    opening: Una nave viva necesita dormir, y esta no cierra una escotilla sin su nana. Alguien se ha llevado la única grabación. Lleva tres días bostezando, y con cada bostezo se abren todas las puertas.
    ending: Suena la nana, bajan las luces, y un ronquido largo y feliz recorre los pasillos.
  - thing: la última caja de raciones
    title: Las últimas raciones
    opening: Quedaba una caja de raciones, de las verdes, las que casi saben a algo. Ahora no está. Ese rugido no viene de los motores.
    ending: La caja se reparte a partes iguales. Todos opinan que siguen igual de sosas, y repiten.
  - thing: el mapa de vuelta a casa
    title: El camino a casa
    opening: Costó un año de regateo conseguir el mapa de vuelta a casa. Alguien se lo ha llevado, y ya hemos pasado cuatro veces junto a la misma luna. Ha empezado a saludarnos.
    ending: Desenrollamos el mapa y lo ponemos del derecho. A casa se va por la izquierda.
  - thing: el gran rascador
    title: El picor
    opening: A la nave le pica justo detrás de la tercera cubierta, y alguien se ha llevado el gran rascador. Está intentando restregarse contra un asteroide. Agarraos.
    ending: Un poco más arriba, un poco a la izquierda... ahí. La nave entera ronronea.
  - thing: el cristal traductor
    title: No hay quien se entienda
    opening: Alguien ha quitado el cristal traductor, y ya no hay dos tripulantes que hablen el mismo idioma. Uno ha pedido la sal, y lo han retado a duelo.
    ending: El cristal vuelve a su sitio y todos se entienden. Por fin se puede discutir como es debido.
cleared-suspect:
  - "{who} estuvo rascándole el lomo a la nave, que no dejó de ronronear."
  - "{who} se pasó todo el rato convenciendo a una puerta dormilona de que se abriera."
  - "{who} recibió un abrillantado completo, de pies a cabeza, a manos de seis robots."
  - "{who} se pasó todo el rato regateando con un robot por una cuchara."
cleared-weapon:
  - La nave tenía una raicilla enroscada en {card}, y no la aflojó ni un momento.
  - Un robot de mantenimiento estuvo todo el rato revisando {card}, sin ningún motivo.
cleared-room-child:
  - La nave tiene tantas cosquillas {card} que se ríe con cualquier pisada. No se rio ni una vez.
  - El musgo que crece {card} se pone rosa si alguien lo pisa. Sigue todo verde.
witnesses:
  - name: Un robot de mantenimiento
    introduction: Un robot de mantenimiento agita las dos antenas. Es urgente.
  - name: La nave en persona
    introduction: La nave emite una nota larga y grave. Esta es la traducción.
  - name: Un mercader de paso
    introduction: Un mercader de paso os regala este dato. Es la primera vez que regala algo.
  - name: Un polizón
    introduction: Una voz en el conducto del aire quiere ayudar, aunque ella no está ahí.
motives:
  - motive: Estoy muy lejos de casa, y los días se hacen largos.
    confession: Fui yo. Echaba de menos mi casa, y allí hacemos estas cosas a todas horas.
  - motive: Creo que la nave merece divertirse.
    confession: Fui yo. La nave estaba tan mustia que quise hacerla reír. ¿Habéis notado cómo temblaba el suelo?
  - motive: Tenía un plan, y mis planes siempre acaban saliendo.
    confession: Fui yo. Era el primer paso de un plan genial. El segundo aún no lo había pensado.
ruses:
  - Puse {weapon} de cebo, y dos conejos gigantes subieron a bordo de un salto. Con tanto jaleo, nadie me miraba.
secrets:
  - sign: "{who} susurraba anoche por un conducto del aire."
    truth: Le cuento cuentos a la nave para que se duerma. Le gustan los de remolcadores.
  - sign: "{who} tiene un escondite detrás de un panel."
    truth: Ahí guardo las galletas buenas. Bueno, las guardaba.
costumes:
  - Un abrigo negro y largo, con mirada a juego.
  - Azul de pies a cabeza.
  - Un mono de piloto con una insignia casera.
  - Un manto real hecho con una cortina.
  - Un cinturón con demasiados cachivaches.
  - Dos antenas en una diadema.
