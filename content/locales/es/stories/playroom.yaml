premises:
  - thing: el lazo rojo de Osito
    title: El lazo de Osito
    opening: Hoy los juguetes se van de merienda, y Osito quiere ir guapo. ¡Pero su lazo rojo no está! Se ha metido debajo de una manta, y sin su lazo no sale.
    ending: Osito ya tiene su lazo. Sale, da una vuelta y abraza a todos dos veces.
  - thing: la llave del trenecito
    title: El tren que no andaba
    opening: Todos los juguetes se han subido al trenecito. ¡Chu, chu! Pero no se mueve. Alguien se ha llevado la llave de darle cuerda.
    ending: Cric, cric, cric, hace la llave, y el tren echa a andar. ¡Detectives, al tren!
  - thing: el lápiz amarillo
    title: ¿Quién tiene el sol?
    opening: Conejita está pintando un día de sol. ¡Pero el lápiz amarillo no está! Ha probado con un sol verde, y parece una lechuga.
    ending: Conejita pinta el sol más grande y más amarillo del mundo. Y debajo os pinta a vosotros.
  - thing: el cuento de buenas noches
    title: Hoy no hay cuento
    opening: Las muñecas están arropadas, esperando su cuento. ¡Pero el cuento ha desaparecido, justo cuando el dragón iba a estornudar! Así no hay quien duerma.
    ending: El cuento ha vuelto. El dragón estornuda, las muñecas se ríen y enseguida se duermen todas.
  - thing: el tarro de miel
    title: El tarro de miel
    opening: Osezno ha puesto la mesa para merendar, con un plato para cada uno. Pero ¿y el tarro de miel? Solo queda un cerco pegajoso, y una abeja que también quiere saberlo.
    ending: La miel ha vuelto, y hay una cucharada para cada uno. A la abeja le toca la tapa.
cleared-suspect:
  - "{who} galopaba en el caballito de madera. Corre mucho, pero nunca llega a ningún sitio."
  - "{who} estuvo sujetando una torre de bloques, y la torre sigue en pie."
  - "{who} jugaba a las comiditas con las muñecas. Repitieron once veces."
  - "{who} estuvo todo el rato pintando con las muñecas, sin levantarse de la mesa."
cleared-weapon:
  - Osito estuvo todo el rato sujetando {card}, y él nunca suelta.
  - El dinosaurio de juguete estuvo todo el rato vigilando {card}. Nadie se atrevió a acercarse.
cleared-room:
  - Los soldaditos de plomo hacían guardia {card}. Nunca parpadean, y no vieron a nadie.
cleared-room-child:
  - El muñeco de la caja sorpresa estaba {card}. Salta en cuanto llega alguien, y no saltó.
witnesses:
  - name: La muñeca de trapo
    introduction: La muñeca de trapo es muy blandita, y no se le escapa nada.
  - name: El robot de cuerda
    introduction: El robot de cuerda tiene algo que deciros. ¡Bip, bip!
  - name: El patito de goma
    introduction: El patito de goma lo vio todo, y está deseando decir cuac.
  - name: La marioneta
    introduction: La marioneta es muy charlatana. ¡Escuchad!
motives:
  - motive: Quería que alguien jugara conmigo.
    confession: Fui yo. Quería un juego para todos, ¡y habéis jugado todos! ¿Jugamos otra vez?
  - motive: Nunca me toca elegir el juego.
    confession: Fui yo. Nunca elijo el juego. Así que hoy elegí jugar a detectives, ¡y habéis jugado todos!
  - motive: No quería que llegara la hora de recoger.
    confession: Fui yo. Pensé que con un misterio no habría que recoger. Ahora hay todavía más lío.
ruses-theft:
  - Yo no podía con tanto peso. Así que lo puse todo sobre {weapon}, y tiré, y tiré, ¡y allá que nos fuimos!
  - Puse el botín sobre {weapon} y lo tapé todo con una manta. ¡Nadie veía lo que llevaba!
secrets:
  - sign: "{who} escondió algo debajo de una manta."
    truth: Era mi peluche. Es muy tímido.
  - sign: "{who} andaba anoche de puntillas con una linterna."
    truth: Miraba si había monstruos. No había.
costumes:
  - Orejas de papel en una diadema.
  - Una toalla como capa.
  - Pijama, y un peluche bajo el brazo.
  - Una corona de cartón con pegatinas.
  - Botas de agua y un tutú.
  - Una caja con agujeros para los brazos.
