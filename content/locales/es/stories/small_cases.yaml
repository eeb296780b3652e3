cases:
  - title: La galleta de la vergüenza
    opening: Quedaba una galleta en el plato, y todos la dejaban por educación. A alguien se le ha acabado la educación.
    ending: "{who} horneó más galletas. Ahora queda una en el plato."
    picture: 🍪
    joke: used-up
  - title: Un té muy salado
    opening: Doña Pura creía que le echaba azúcar al té, pero era sal. Se bebió la taza entera por no molestar. ¿Quién llenó el azucarero?
    ending: "{who} preparó otra tetera, y tuvo que dar el primer sorbo."
    picture: ☕
    joke: odd-meal
  - title: Los calcetines izquierdos
    opening: Tendimos siete pares de calcetines. Quedan siete calcetines, y no hay dos iguales.
    ending: "{who} devolvió los calcetines y se pasó la tarde emparejándolos."
    picture: 🧦
    joke: laundry
  - title: El bigote
    opening: A la señora del cuadro antiguo le salió anoche un bigote rizado. Lo peor es que le queda bien.
    ending: "{who} se ofreció a borrar el bigote. Por seis votos contra uno, se queda."
    picture: 🥸
    joke: improved-art
  - title: A comer a las once
    opening: Todos los relojes van dos horas adelantados, y no ha sido casualidad. Ya hemos comido, y nadie sabe qué hacer ahora.
    ending: "{who} puso los relojes en hora, así que volvimos a comer."
    picture: 🕙
  - title: Novecientas noventa y nueve
    opening: Después de tres semanas, el gran puzle está terminado, salvo por un trocito de cielo. Alguien tiene esa pieza.
    ending: "{who} entregó la pieza y tuvo que ver cómo la ponía otra persona."
    picture: 🧩
  - title: El cojín maleducado
    opening: Don Tiburcio se sentó para decir algo muy serio. Su cojín habló primero.
    ending: "{who} se disculpó. Don Tiburcio quiere que le presten el cojín."
    picture: 💨
    joke: interruption
  - title: Un mordisco a cada una
    opening: Hay veinte manzanas en el frutero. Todas tienen un mordisquito, muy bien colocado hacia atrás.
    ending: "{who} hizo compota de manzana, y nos hemos comido las pruebas."
    picture: 🍎
    joke: used-up
  - title: La palabra nueva del loro
    opening: Hasta ayer, el loro decía "Buenos días". Ahora dice "Calzoncillos", y se lo dice a las visitas.
    ending: "{who} le dio más clases al loro, que ahora dice: \"Calzoncillos, por favor\"."
    picture: 🦜
  - title: Marea de espuma
    opening: ¡Un bote entero de gel, gastado de golpe! La espuma ya sale por debajo de la puerta, y viene hacia aquí.
    ending: "{who} fregó durante tres horas. El suelo nunca había brillado tanto."
    picture: 🛁
    joke: spreading-mess
  - title: Adiós al misterio
    opening: La señorita Hinojo empieza una novela policíaca. En la primera página, alguien ha escrito al margen "Fue el mayordomo".
    ending: "{who} borró la nota. Ni siquiera había sido el mayordomo."
    picture: 📖
    joke: spoilt-reading
  - title: Huevos con ojos
    opening: Desde esta mañana, todos los huevos tienen ojitos. Ahora nadie tiene valor para hacer una tortilla.
    ending: "{who} hizo tostadas para todos. Los huevos ya tienen nombre."
    picture: 🥚
    joke: food-with-a-face
  - title: La tuba de medianoche
    opening: A medianoche, alguien tocó tres notas de tuba. Todos nos quedamos hasta el alba esperando la cuarta.
    ending: "{who} tocó la cuarta nota, y todos caímos rendidos."
    picture: 🎺
    joke: maddening-noise
  - title: El lío de los cordones
    opening: Los zapatos estaban todos en fila. Cuando don Cenizo levantó los suyos, los demás se fueron detrás. ¿Quién ha atado los cordones?
    ending: "{who} deshizo cuarenta nudos, y desde entonces va en zapatillas."
    picture: 🥾
  - title: Coles disfrazadas
    opening: "\"Bombones selectos\", decía la caja, y también los papeles dorados. Dentro de cada uno había una col de Bruselas."
    ending: "{who} sacó los bombones de verdad, y cenó coles."
    picture: 🍫
    joke: odd-meal
  - title: La colada rosa
    opening: ¿Quién ha colado un calcetín rojo entre la ropa blanca? Ahora vamos todos vestidos de batido de fresa.
    ending: "{who} acabó sacando el otro calcetín rojo. El rosa se está poniendo de moda."
    picture: 👚
    joke: laundry
  - title: El gnomo viajero
    opening: "Cada mañana, el gnomo de cerámica está un poco más cerca de las magdalenas. Los gnomos no andan: ¿quién le ayuda?"
    ending: "{who} devolvió a su sitio al gnomo, que hoy ha amanecido con migas en la barba."
    picture: 🍄
  - title: Las huellas del monstruo
    opening: Unas huellas enormes, como de pato, llegan hasta la nevera. El profesor Tiquismiquis habla de un monstruo marino. En todas pone "Talla 43".
    ending: "{who} guardó las aletas. El profesor sigue esperando con una red."
    picture: 👣
    joke: fake-monster
  - title: Siga la flecha
    opening: ¿Por dónde se sale? Han dado la vuelta a todas las flechas, y un visitante acaba de pasar por quinta vez, sin perder la sonrisa.
    ending: "{who} puso bien las flechas. El visitante ha decidido quedarse."
    picture: 🧭
  - title: La bufanda interminable
    opening: Doña Alondra lleva toda la semana tejiendo una bufanda por un lado. Alguien la desteje por el otro, a la misma velocidad.
    ending: "{who} ovilló toda la lana. La bufanda mide ya cuatro metros."
    picture: 🧣
  - title: El bizcocho hueco
    opening: Por fuera, el bizcocho estaba perfecto. Al primer corte, suspiró y se vino abajo. Alguien se había comido lo de dentro.
    ending: "{who} rellenó el hueco con fresas. Nunca habíamos probado un bizcocho tan rico."
    picture: 🍰
    joke: used-up
  - title: Tormenta de plumas
    opening: Se oyó un golpe, luego una risa, y ahora llueven plumas. Hay una almohada que parece una tortita.
    ending: "{who} recogió todas las plumas, estornudó y volvió a empezar."
    picture: 🪶
    joke: spreading-mess
  - title: Tongo en la carrera
    opening: Rayo, el caracol, ganaba por un dedo cuando alguien dejó una hoja de lechuga junto a la pista. Ha parado a comer.
    ending: "{who} le pidió perdón a Rayo y organizó la revancha. El resultado se espera para el jueves."
    picture: 🐌
    joke: slow-animal
  - title: El pato inoportuno
    opening: Cada vez que alguien dice algo importante, pita un pato de goma. Tenemos al pato, pero no a su cómplice.
    ending: "{who} prometió parar. El pato no ha prometido nada."
    picture: 🦆
    joke: interruption
  - title: Sopa de letras
    opening: Alguien ha pescado todas las letras de la sopa, menos las oes. La comida parece muy sorprendida.
    ending: "{who} devolvió las letras, empezando por P, E, R, D, O, N."
    picture: 🍲
    joke: food-with-a-face
  - title: La torre de palillos
    opening: Don Tictac tardó nueve días en levantar su torre de palillos. A alguien le bastó un estornudo para tirarla.
    ending: "{who} ayudó a reconstruir la torre, con una pinza en la nariz."
    picture: 🤧
  - title: Latas sin nombre
    opening: Hemos cenado melocotón con atún, y guisantes de postre. Es lo que pasa cuando alguien quita las etiquetas de todas las latas.
    ending: "{who} tuvo que agitar cada lata y adivinar. Mañana parece que hay sopa."
    picture: 🥫
    joke: odd-meal
  - title: El fantasma torpe
    opening: "Anoche se vio un fantasma que gemía de un modo espantoso. Luego tropezó con una silla y dijo: \"¡Ay!\"."
    ending: "{who} lavó la sábana y cosió los dos agujeros."
    picture: 👻
    joke: fake-monster
  - title: La petaca
    opening: Don Pachorro se metió en la cama y los pies se le quedaron a medio camino. Alguien había doblado la sábana. Durmió hecho un ovillo.
    ending: "{who} hizo todas las camas durante una semana, bajo vigilancia."
    picture: 🛏️
    joke: bedtime-trap
  - title: El crucigrama
    opening: El profesor Tiquismiquis se guarda el crucigrama para la noche. Hoy ya estaba hecho, y en todas partes ponía PATATA.
    ending: "{who} le consiguió otro crucigrama al profesor. La primera palabra era PATATA."
    picture: 🍌
    joke: spoilt-reading
  - title: Seis despertadores
    opening: A las tres de la madrugada sonó un despertador. En cuanto lo encontramos, empezó otro. Eran seis.
    ending: "{who} nos llevó a todos el desayuno a la cama, y avisó de que había un séptimo despertador."
    picture: ⏰
    joke: maddening-noise
  - title: La calabaza campeona
    opening: El jurado iba a ver la calabaza gigante a las doce. A las once apareció arropada, con gorrito y una sonrisa pintada.
    ending: "{who} se lo explicó todo al jurado. La calabaza ganó el premio al bebé más guapo."
    picture: 🏅
    joke: food-with-a-face
  - title: Purpurina
    opening: "Bien claro lo ponía en el bote de purpurina: \"No abrir jamás\". Ahora brillan hasta los bocadillos."
    ending: "{who} barrió toda la purpurina. Eso mismo creíamos la semana pasada."
    picture: ✨
    joke: spreading-mess
  - title: El cuadro del revés
    opening: El famoso cuadro está colgado boca abajo desde el martes. Tres expertos opinan que ha ganado mucho.
    ending: "{who} puso el cuadro derecho. Los expertos están decepcionados."
    picture: 🖼️
    joke: improved-art
  - title: Falta la guinda
    opening: Doce pasteles, doce copetes de nata, doce hoyitos. ¿Dónde están las doce guindas?
    ending: "{who} intentó negarlo, pero los rabitos de las guindas no mienten."
    picture: 🍒
    joke: used-up
  - title: La flota de papel
    opening: Con el discurso de don Tiburcio han hecho once barquitos. Según las últimas noticias, navegan bien.
    ending: "{who} solo rescató la última página. Don Tiburcio nunca ha dado mejor discurso."
    picture: ⛵
    joke: interruption
  - title: La moneda pegada
    opening: En el suelo brilla una moneda, y alguien la ha pegado. Nueve personas han fingido ya que se ataban un zapato.
    ending: "{who} despegó por fin la moneda, fingiendo que se ataba un zapato."
    picture: 🪙
  - title: Un asunto de narices
    opening: El muñeco de nieve lucía una magnífica nariz de zanahoria. Se ha oído un crujido, y adiós nariz.
    ending: "{who} cambió la zanahoria por un nabo, que le da al muñeco un aire pensativo."
    picture: ⛄
    joke: used-up
  - title: El puré azul
    opening: Hoy el puré era azul eléctrico. Dicen que sabe igual, pero nadie se atreve a probarlo.
    ending: "{who} se comió tres platos de puré para tranquilizarnos. El viernes será verde."
    picture: 🥣
    joke: odd-meal
  - title: Toc, toc
    opening: Han llamado cinco veces, y las cinco no había nadie. Doña Fisgona está harta de preguntar quién es.
    ending: "{who} llamó por sexta vez y se quedó esperando, con flores."
    picture: 🚪
  - title: Los dados trucados
    opening: La señorita Susurro ha sacado once seises seguidos y no sabe dónde meterse. Alguien ha pintado puntos de más en los dados.
    ending: "{who} limpió los dados. La señorita Susurro sacó un seis."
    picture: 🎲
  - title: El castillo de mantas
    opening: "Han desaparecido todas las mantas y ha aparecido un castillo grande y blandito. En el cartel pone: \"No lo ha hecho nadie\"."
    ending: "{who} nos dejó entrar en el castillo. La contraseña es \"por favor\"."
    picture: 🏰
  - title: La última gota
    opening: Queda una sola gota de leche. Alguien la ha guardado así para que nadie diga que se la ha acabado.
    ending: "{who} trajo más leche, y recibió la gota de recuerdo."
    picture: 🥛
    joke: used-up
  - title: La cancioncita
    opening: Alguien tarareó una canción en el desayuno, a propósito. Ahora la tarareamos todos, y no hay manera de parar.
    ending: "{who} nos quitó la canción de la cabeza con otra. La nueva es peor."
    picture: 🎵
    joke: maddening-noise
  - title: El doble del pez
    opening: Almirante, el pez, ha desaparecido, y en su lugar hay una monda de naranja. Le dimos de comer dos días.
    ending: "{who} había llevado a Almirante a una pecera más grande. El pez se niega a volver."
    picture: 🐠
  - title: Gelatina en las zapatillas
    opening: Don Cristóbal metió los pies en las zapatillas y se quedó muy quieto. Alguien se las había llenado de gelatina de frambuesa.
    ending: "{who} lavó las zapatillas. Don Cristóbal echa de menos el fresquito."
    picture: 🍮
    joke: bedtime-trap
  - title: Orden misterioso
    opening: Entre tanto papel revuelto, el profesor Tiquismiquis sabía dónde estaba todo. Alguien le ha ordenado la mesa, y ya no encuentra nada.
    ending: "{who} volvió a desordenar los papeles, uno por uno."
    picture: 🗂️
    joke: spoilt-reading
  - title: ¡Plop!
    opening: El paquete venía con un metro de plástico de burbujas, que íbamos a repartir. Alguien las ha explotado todas.
    ending: "{who} encontró una burbuja en una esquina y se la regaló a doña Pura."
    picture: 📦
    joke: used-up
  - title: Se suspende el lunes
    opening: Un cartel anuncia que se suspende el lunes. Parecería muy oficial si no estuviera escrito con ceras.
    ending: "{who} quitó el cartel. Hubo lunes, para disgusto de todos."
    picture: 📅
  - title: La gran evasión
    opening: El domingo, alguien dejó abierto el corral de la tortuga. Ha salido disparada, y ya nos saca casi un metro.
    ending: "{who} tuvo que ir a buscar a la tortuga, y le dio tiempo a merendar por el camino."
    picture: 🐢
    joke: slow-animal
