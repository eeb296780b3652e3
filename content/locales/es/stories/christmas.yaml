premises:
  - thing: la estrella del árbol
    title: La estrella del árbol
    opening: Hicieron falta tres personas y una escalera para poner la estrella en el árbol. Esta mañana no está. La sustituye una mandarina, que hace lo que puede.
    ending: La estrella vuelve a lo alto, solo un poco torcida. A la mandarina le han dado su propia rama.
  - thing: la lista de Papá Noel
    title: La lista
    opening: Papá Noel hizo su lista y la repasó. Cuando fue a repasarla otra vez, ya no estaba. Si no aparece esta noche, habrá calcetines para todo el mundo.
    ending: Aparece la lista, y el trineo sale puntual. Vuestros nombres están subrayados, en la parte buena.
  - thing: los cascabeles del trineo
    title: Noche de paz
    opening: Los renos están listos y los sacos cargados, pero alguien se ha llevado los cascabeles del trineo. Sin ellos, los renos no despegan. Un elfo ha probado a gritar "Tilín".
    ending: Suenan los cascabeles y los renos alzan el vuelo. El elfo está afónico, pero dice adiós con la mano.
  - thing: la casita de jengibre
    title: La casa que se mudó
    opening: La casita de jengibre costó cuatro días de obras, chimenea incluida. Ahora ha desaparecido, y una familia entera de galleta se ha quedado en la bandeja.
    ending: La familia de galleta vuelve a casa. Está tan agradecida que os ofrece un trozo de tejado.
  - thing: la última chocolatina del calendario
    title: La ventana veinticuatro
    opening: Durante veintitrés días, todos han esperado su turno. Hoy el elfo más pequeño ha abierto la ventana más grande del calendario de Adviento, y detrás no había nada.
    ending: El elfo pequeño ya tiene su chocolatina. La parte en trocitos diminutos para que haya para todos.
cleared-suspect:
  - "{who} estuvo desenredando las luces del árbol, y aún tiene un pie dentro."
  - "{who} cantó villancicos todo el rato, y no nos perdonó ni una estrofa."
  - "{who} se pasó el rato buscando el principio de la cinta adhesiva, ante testigos."
  - "{who} estuvo pelando uvas de principio a fin. Hay trescientas que lo demuestran."
cleared-weapon:
  - Hay purpurina por todas partes en {card}. Se le habría pegado al culpable, y aquí nadie brilla.
  - Había nevado azúcar glas sobre {card}, y no hay ni una marca de dedos.
cleared-room:
  - anyone: El culpable iba soltando migas de polvorón, y {card} no hay ni una.
    found: Las migas de polvorón acaban {card}.
cleared-room-child:
  - Un duende vigilaba {card} por si había travesuras, y no vio pasar a nadie.
witnesses:
  - name: El elfo más pequeño
    introduction: El elfo más pequeño se sube a un paquete para que se le oiga.
  - name: El muñeco de nieve
    introduction: El muñeco de nieve no se ha movido en todo el día, y ha visto de todo.
  - name: El ángel del árbol
    introduction: El ángel del árbol tiene las mejores vistas de la casa.
  - name: El reno suplente
    introduction: El reno suplente no tiene nada mejor que hacer esta noche.
motives:
  - motive: No puedo esperar más a que sea Navidad.
    confession: Fui yo. Llevo esperando desde enero, y se me acabó la paciencia a falta de un día.
  - motive: Haría lo que fuera por no jugar a las películas.
    confession: Fui yo. Era esto o jugar a las películas, y creo que todos hemos salido ganando.
  - motive: No quiero que se acabe nunca la Navidad.
    confession: Fui yo. Pensé que, si la Navidad no empezaba, tampoco podría acabarse.
secrets:
  - sign: "{who} rondaba anoche con un saco enorme."
    truth: Estaba agitando los regalos. Creo que el mío es un puzle.
  - sign: "{who} despegó la etiqueta de un paquete."
    truth: Regalo lo que me regalaron el año pasado. Espero que no sea a la misma persona.
costumes:
  - El jersey navideño más chillón que encuentres.
  - Cuernos de reno y una nariz roja para emergencias.
  - Una bufanda de espumillón y una bola en cada oreja.
  - Una corona de roscón, llevada con mucha dignidad.
  - Gorro de elfo y calcetines de rayas.
  - Un gran lazo y una etiqueta de regalo con tu nombre.
