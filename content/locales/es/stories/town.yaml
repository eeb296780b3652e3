premises:
  - thing: el collar de la alcaldesa
    picture: 🏅
    title: El collar de la alcaldesa
    opening: El desfile sale a las tres, y la alcaldesa no puede abrirlo sin su collar de gala. Desapareció mientras ensayaba el saludo. Se ha puesto una ristra de chorizos, y los perros lo han notado.
    ending: La alcaldesa abre el desfile con su collar. Los perros la siguen igual, por si acaso.
  - thing: la llave del reloj de la plaza
    picture: 🗝️
    title: El pueblo sin hora
    opening: Alguien se ha llevado la llave que da cuerda al reloj de la plaza, y el reloj se ha parado. Las tiendas no saben cuándo abrir, el autobús no sabe cuándo retrasarse y el recreo dura desde el martes.
    ending: Tres vueltas de llave y el reloj da la hora. Resulta que es justo la de merendar.
  - thing: las tijeras gigantes
    title: La inauguración
    opening: Los columpios nuevos están listos, con una cinta roja en la entrada. Pero las tijeras gigantes no aparecen, y nadie entra hasta que se corte. Doscientos niños miran el tobogán.
    ending: ¡Chas! Cae la cinta, y la primera en tirarse por el tobogán es la alcaldesa.
  - thing: la caja de música del heladero
    picture: 🎶
    title: El camión mudo
    opening: Alguien se ha llevado la caja de música del camión de los helados. Don Gelato lleva toda la mañana cantando por la ventanilla, y la gente cierra las ventanas.
    ending: La musiquilla baja por la calle y se abren todas las puertas. ¡Dos bolas para los detectives!
  - thing: la saca de felicitaciones
    picture: 💌
    title: Hoy no hay correo
    opening: Una saca entera de felicitaciones de cumpleaños ha desaparecido en pleno reparto. Siete personas creen que nadie se ha acordado de ellas, y disimulan muy bien.
    ending: Llegan las felicitaciones, y los siete cumpleaños se celebran juntos en mitad de la calle.
openings-theft:
  - En el pueblo no pasaba nada desde que una cabra se subió al autobús. ¡Y ahora alguien se ha llevado {thing}! Se movieron todos los visillos, pero nadie vio nada.
  - ¡Extra, extra! Han robado {thing} la misma mañana de las fiestas. La banda está lista, los banderines están colgados y el pregón ya no tiene sentido.
  - Venía gente de dos pueblos más allá para admirar {thing}. Esta mañana solo hay un cono de tráfico en su lugar, y uno de los vecinos va silbando.
  - A las ocho, alguien había robado {thing}. A y cinco, lo sabía todo el mercado. A y diez, el autobús se fue vacío. Así que el ladrón es de aquí.
openings-deed:
  - La noticia dio la vuelta al mercado en cuatro minutos, todo un récord. El autobús se fue vacío, así que ha sido un vecino.
  - El periódico ha cambiado su portada, y el calabacín gigante tendrá que esperar. Todos dan los buenos días, pero alguien los da demasiado deprisa.
cleared-suspect:
  - "{who} estuvo haciendo cola en Correos, y adelantó dos puestos."
  - "{who} quiso rescatar a un gatito, y pasó todo el rato sin poder bajar del árbol. El gatito fue a pedir ayuda."
  - "{who} se durmió en el autobús y dio tres vueltas al pueblo."
  - "{who} estuvo parando el tráfico para que cruzara una familia de patos."
cleared-weapon:
  - Alguien había dejado {card} en Objetos Perdidos, que estuvo cerrado todo el rato.
  - Una paloma estuvo todo el rato sobre {card}, picando cualquier mano que se acercara.
cleared-room:
  - El barrendero estuvo todo el rato barriendo {card}, y no vio a nadie.
  - Un guardia estuvo todo el rato {card}, y no pasó nadie. Ni una bicicleta.
witnesses:
  - name: La guardia del paso de cebra
    introduction: La guardia del paso de cebra siempre mira a los dos lados.
  - name: El repartidor de periódicos
    introduction: El repartidor de periódicos sabe las noticias antes de que se impriman.
  - name: Don Gelato
    introduction: Don Gelato ve todo el pueblo desde su camión de helados.
  - name: Una paloma
    introduction: Una paloma sigue el caso desde lo alto de una estatua.
motives:
  - motive: Quiero que nuestro pueblo salga por una vez en las noticias.
    confession: Fui yo. El pueblo de al lado tiene un nabo gigante, y nosotros no teníamos nada. ¡Ahora tenemos un misterio!
  - motive: Ojalá los vecinos hablaran más entre ellos.
    confession: Fui yo. Lleváis todo el día de casa en casa. ¿A que ha estado bien?
  - motive: He pedido once veces que arreglen el banco que cojea.
    confession: Fui yo. Pensé que por fin me escucharía alguien. Bueno, pues lo del banco que cojea...
secrets:
  - sign: "{who} sale antes del amanecer con una bolsa y una linterna."
    truth: Soy quien planta las flores de la rotonda.
  - sign: "{who} va mucho al pueblo de al lado, con gafas de sol."
    truth: Compro allí el pan. No se lo digáis a nuestro panadero.
costumes:
  - Un chaleco reflectante y un silbato.
  - Un delantal, y harina en la nariz.
  - Un collar de alcalde hecho con clips.
  - Una gorra y una cartera llena de cartas.
  - Un chándal, para trotar sin moverte del sitio.
  - Un sombrero de paja y un puerro bajo el brazo.
