premises:
  - thing: el mapa del tesoro
    title: El mapa del tesoro
    opening: Tras siete años en el mar, la isla del tesoro está a la vista. El almirante Percebe buscó el mapa en su sombrero y sacó la lista de la colada. La tripulación ya ha cavado dos playas buscando "tres camisetas".
    ending: Vuelve el mapa, y la equis está donde debe. ¡A las palas, grumetes, y a partes iguales!
  - thing: la campana de la cena
    picture: 🔔
    title: Sin campana no hay cena
    opening: Alguien se ha llevado la campana de la cena, y la ley pirata prohíbe comer hasta que suene. Las tripas rugen tanto que ya se han rendido dos barcos.
    ending: Suena la campana y toda la tripulación corre a la mesa. Otra vez hay pescado, y nadie protesta.
  - thing: la llave del cofre
    title: El cofre cabezota
    opening: Por fin está el tesoro a bordo, y se reparte al ponerse el sol. Pero la llave ha desaparecido. El marinero Salmuera ha probado con una palanca, con un cañón y pidiéndolo por favor.
    ending: Gira la llave y cruje la tapa. Todo es oro, y debajo del oro todo es chocolate.
  - thing: la brújula de oro
    title: Vueltas y más vueltas
    opening: Alguien se ha largado con la brújula de oro, y el barco navega en círculos desde el martes. Siempre nos cruzamos con la misma gaviota.
    ending: La aguja marca el norte y el barco va por fin derecho. La gaviota se apunta.
  - thing: el cancionero marinero
    picture: 📖
    title: ¿Y cómo seguía?
    opening: Ningún pirata tira de un cabo sin cantar, y han robado el cancionero. La tripulación llega hasta "Al abor..." y se queda en blanco. El ancla está a medio subir.
    ending: Abren el cancionero, y resulta que seguía "daje". ¡Arriba el ancla!
openings-theft:
  - ¡Todos a cubierta! Alguna rata de bodega se ha llevado {thing}, y no hay tierra en cien millas. Robar está muy bien, pero no entre camaradas.
  - El vigía jura que vigiló {thing} toda la noche con su ojo bueno. Al alba resultó que llevaba el parche en el lado que no era. ¡Rayos y centellas, nos han robado!
  - Cruzamos tres tormentas y esquivamos un pulpo furioso para conseguir {thing}. Ahora solo queda una huella mojada, y el gato de a bordo se niega a hablar.
  - "Cuaderno de bitácora, martes. Viento: bueno. Galletas: duras. Un bribón ha birlado {thing}. Nadie desembarca hasta que confiese, y la tabla está recién encerada."
openings-deed:
  - Ningún bote ha dejado el barco, así que el bribón sigue a bordo. Todos los piratas juran ser honrados, lo cual ya es sospechoso.
  - El ancla está echada, y así seguirá hasta que alguien confiese. Hasta los tiburones han venido a escuchar.
cleared-suspect:
  - "{who} se lio en una hamaca y estuvo dando vueltas como una croqueta."
  - "{who} practicaba nudos, e hicieron falta tres marineros para deshacerlos."
  - "{who} achicó agua del bote sin parar, y el bote sigue a flote."
  - "{who} cantó las noventa estrofas de una canción marinera. Las contó toda la tripulación."
cleared-weapon:
  - Un cangrejo estuvo todo el rato agarrando {card}, y pellizcaba a quien se acercara.
  - Un pulpo estuvo todo el rato abrazando {card} con sus ocho brazos. Nadie pudo acercarse.
cleared-room:
  - Había brea pegajosa por todas partes {card}. El culpable habría dejado pisadas, y no hay ninguna.
cleared-room-child:
  - Una gaviota se había posado {card}. Chilla en cuanto llega alguien, y no abrió el pico.
witnesses:
  - name: El marinero Salmuera
    introduction: El marinero Salmuera lo jura por su segundo mejor sombrero.
  - name: La rata de la bodega
    introduction: La rata de la bodega hablará a cambio de un trozo de queso.
  - name: Una sirena de paso
    introduction: Una sirena de paso se apoya en la borda y se escurre el pelo.
  - name: El mascarón de proa
    introduction: El mascarón de proa lleva cuarenta años sin pegar ojo.
motives:
  - motive: Llevo años siendo pirata, y aún no he hecho ninguna piratería.
    confession: Fui yo. Todos tenéis historias terribles que contar, y yo quería una mía.
  - motive: Llevamos una semana sin una sola aventura.
    confession: Fui yo. Ni tormentas, ni naufragios, ni un triste monstruo marino. Algo tenía que pasar.
  - motive: No quiero que termine este viaje.
    confession: Fui yo. En el puerto cada uno se irá por su lado, y os echaría de menos, hatajo de bribones.
secrets:
  - sign: "{who} tiró al mar a medianoche una botella con un mensaje."
    truth: Escribo a mi madre todas las semanas.
  - sign: "{who} guarda una cajita con llave bajo la manta."
    truth: Es jabón. Me gusta lavarme. Que no se entere la tripulación.
costumes:
  - Un pañuelo de lunares y un pendiente enorme.
  - Un parche que cambia de ojo durante la noche.
  - Camiseta de rayas y un loro de calcetín en el hombro.
  - Un sombrero de tres picos hecho de periódico.
  - Camisa con chorreras y una faja ancha.
  - Un catalejo de cartón, para mirar a quien tienes al lado.
