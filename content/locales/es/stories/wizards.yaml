premises:
  - thing: el Gran Libro de Hechizos
    title: El Gran Libro de Hechizos
    opening: El Gran Libro de Hechizos ha desaparecido, y no por arte de magia. El archimago Cardo ha querido trabajar de memoria. Dice que está cómodo, pero que preferiría no seguir siendo una tetera.
    ending: El libro se abre por la página justa, y el archimago vuelve a ser él. Todavía silba cuando se enfada.
  - thing: el huevo de la dragona
    title: El huevo de la dragona
    opening: El huevo de la dragona se abre esta noche, y alguien lo ha sacado del nido. La madre se lo ha tomado con calma. Solo ha derretido dos puertas.
    ending: El huevo vuelve justo a tiempo. Se abre, estornuda una chispa y os mira como si fuerais de la familia.
  - thing: la bola de cristal
    title: Nadie lo vio venir
    opening: A madame Zenobia le han robado la bola de cristal, y le da mucho apuro no haberlo visto venir. Se apaña con una pecera. Ahora, pregunte quien pregunte, solo ve peces.
    ending: Madame Zenobia mira su bola y ve una fiesta en un futuro muy cercano.
  - thing: el frasco de luz de luna
    picture: 🌙
    title: El frasco de luz de luna
    opening: Hacen falta cien noches para llenar un frasco de luz de luna, y sin él no se ilumina el Banquete de Medianoche. Ahora no está, y los búhos van chocando con todo.
    ending: Se destapa el frasco y todo se vuelve de plata. ¡Que empiece el banquete!
  - thing: el sombrero de los deseos
    picture: 🎩
    title: El sombrero de los deseos
    opening: El sombrero de los deseos concede uno al año, y hoy toca. Pero su percha está vacía. Por suerte, quien lo tiene no sabe las palabras mágicas, que son "por favor".
    ending: "Vuelve el sombrero y se pide el deseo: dulces para todos. Como cada año."
openings-theft:
  - Siete conjuros y una gárgola gruñona custodiaban {thing}. Esta mañana los conjuros están hechos un nudo, la gárgola es una tetera y no queda nada que custodiar.
  - A medianoche, todas las velas de la escuela se volvieron verdes y alguien hizo desaparecer {thing}. Los retratos lo vieron todo, pero fingen ser cuadros.
  - Hemos lanzado tres hechizos para encontrar {thing}. Han aparecido un calcetín, un sapo y los deberes del año pasado. Alguien del castillo sabe más magia que nosotros.
  - A hacer desaparecer cosas se aprende los jueves. A devolverlas, el curso que viene. Así que quien haya escamoteado {thing} se ha metido en un buen lío.
openings-deed:
  - El aire aún huele a conjuro, y las puertas del castillo se han cerrado solas. El espejo mágico sabe quién fue, pero se ha empañado.
  - Se suspenden las clases, y todos deben dejar la varita sobre la mesa. Una todavía está caliente.
cleared-suspect:
  - "{who} se convirtió en rana por error, y pasó todo el rato en un tarro."
  - "{who} se equivocó con un hechizo de flotar, y pasó todo el rato en el techo."
  - "{who} removía una poción que explota si paras. No explotó nada."
  - "{who} le hizo una pregunta corta a un retrato parlante, que aún no ha terminado de contestar."
cleared-weapon:
  - "Hay un hechizo sobre {card}: quien toca se vuelve morado. Y no hay nadie morado."
  - Un dragoncito durmió todo el rato sobre {card}, y nadie se atreve a despertar a un dragón.
cleared-room:
  - Había un espejo mágico {card}. No sabe mentir, y dice que no vino nadie.
cleared-room-child:
  - Un farol mágico ardía {card}. Se apaga en cuanto llega alguien, y sigue encendido.
witnesses:
  - name: Una gárgola
    introduction: Una gárgola se quedó de piedra al enterarse.
  - name: La lechuza del correo
    introduction: La lechuza del correo gira la cabeza del todo, por si alguien escucha.
  - name: Una armadura
    introduction: Una armadura se levanta la visera. Dentro no hay nadie, pero está segurísima.
  - name: Un sapo que habla
    introduction: Un sapo que habla quiere dejar claro que antes era príncipe.
motives:
  - motive: Tengo que enseñar mi nuevo hechizo, y aún no me sale.
    confession: Fui yo. Esperaba que os olvidarais de mi nuevo hechizo. De momento solo hace sopa.
  - motive: Aquí nunca consigo asombrar a nadie.
    confession: Fui yo. Por una vez, quería oíros decir "¡Oh!". Y dijisteis "¡Oh, no!".
  - motive: Las estrellas anunciaron que yo haría una travesura.
    confession: Fui yo. Estaba escrito en las estrellas, y no quise llevarles la contraria.
secrets:
  - sign: "{who} llevaba a medianoche un bulto que echaba humo."
    truth: Estoy criando un dragón muy pequeño. Se llama Churro.
  - sign: "{who} arrancó una hoja de un libro de pociones."
    truth: Es la receta del chocolate caliente. La única poción que me sale.
costumes:
  - Un sombrero de pico con estrellas de papel.
  - Una bata, y una cuchara de palo como varita.
  - Una capa, para hacerla ondear cada vez que salgas.
  - Una bufanda larga y un búho de peluche.
  - Gafas protectoras y un delantal chamuscado en clase de pociones.
  - Chales, pulseras y una naranja en la que ves el futuro.
