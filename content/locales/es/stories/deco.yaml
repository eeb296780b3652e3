premises:
  - thing: la Estrella de Samarcanda
    title: La Estrella de Samarcanda
    opening: Arrancó la orquesta, bajaron las luces, y el famoso zafiro de la marquesa Otilia se fue de la fiesta sin ella. Se ha desmayado dos veces, la segunda para quienes se perdieron la primera.
    ending: El zafiro vuelve al cuello de la marquesa. Ella nos confía que el auténtico está en el banco desde 1921.
  - thing: el saxofón de plata
    title: El saxofón mudo
    opening: Dizzy Delacroix abrió el estuche para su solo de medianoche y encontró un puerro. Le ha sacado lo que ha podido, pero la pista pide el saxofón de plata.
    ending: El saxofón vuelve a cantar, y nadie se sienta hasta el alba. El puerro recibe una ovación.
  - thing: el último capítulo
    title: El último capítulo
    opening: "Hortensia Plumilla ha terminado su novela policíaca número cuarenta, y le han robado el último capítulo. Está fuera de sí: no se acuerda de quién era el asesino."
    ending: Aparece el capítulo. Hortensia Plumilla lo lee de un tirón, y se queda de piedra.
  - thing: el flamenco de jade
    title: El flamenco de jade
    opening: El flamenco de jade ha sobrevivido a dos naufragios y a una duquesa. Esta noche, el vizconde retiró el paño para lucirlo, y veinte invitados admiraron educadamente una peana.
    ending: El flamenco vuelve a estar sobre su pata. Ahora el vizconde mira bajo el paño antes de dar el discurso.
  - thing: los billetes del expreso
    title: El expreso de medianoche
    opening: La condesa sale a medianoche hacia Venecia con diecinueve baúles. Pero le han quitado los billetes, y dice que sin ellos tendrá que quedarse hasta la primavera.
    ending: Aparecen los billetes, y todos ayudan con los baúles. Nunca habían viajado tan deprisa.
cleared-suspect:
  - "{who} bailó el charlestón de principio a fin, y agotó a tres parejas."
  - "{who} no se levantó de la mesa de bridge. Tres jugadores siguen enfadados."
  - "{who} le daba a la manivela del gramófono, y la música no decayó ni una vez."
  - "{who} pasó todo ese rato representando una sola palabra con mímica. Nadie la ha adivinado aún."
cleared-weapon:
  - El mayordomo había guardado {card} bajo llave, y la llave no salió de su chaleco.
  - Un pequinés estuvo todo el rato custodiando {card}, y mordía a quien se acercaba.
cleared-room:
  - La mayor cotilla de los presentes acechaba {card}, y está furiosa porque no apareció nadie.
  - Un criado estuvo todo el rato sacando brillo a la plata {card}, y no vio a nadie más que a su reflejo.
witnesses:
  - name: Fermín, el ayuda de cámara
    introduction: Fermín, el ayuda de cámara, tose con discreción. Es su tos más fuerte.
  - name: La telefonista
    introduction: La telefonista nunca escucha, y recuerda cada palabra.
  - name: El pianista
    introduction: El pianista lleva horas tocando lo mismo, así que tiene los ojos libres.
  - name: El chófer de la marquesa
    introduction: El chófer de la marquesa ve muchas cosas por el retrovisor.
motives:
  - motive: La temporada pasada se olvidaron de invitarme.
    confession: Fui yo. Quería una fiesta de la que hablara todo el mundo, aunque no fuera la mía.
  - motive: Escribo los ecos de sociedad, y ha sido una semana muy floja.
    confession: Fui yo. Tenía que llenar una columna antes de medianoche, y os estabais portando todos tan bien...
  - motive: Me han dicho que se me daría muy bien lo del guante blanco.
    confession: Fui yo. Me habían dicho tantas veces que tenía talento que era una pena desperdiciarlo.
secrets:
  - sign: "{who} envió este telegrama: \"Esta noche. Ni una palabra\"."
    truth: Era para mi profesor de claqué. El público tendrá que esperar.
  - sign: "{who} tiene dos pasaportes con nombres distintos."
    truth: Uno es de mi caniche. Viaja mucho.
costumes:
  - Una pluma en la cinta del pelo y perlas hasta las rodillas.
  - Un fular de seda blanca y un monóculo que no para de caerse.
  - Gafas de aviador, como si acabaras de aterrizar en el césped.
  - Un sombrero de paja y una chaqueta de rayas.
  - Guantes largos y un abanico tras el que cuchichear.
  - Traje de campo y un bastón para señalar.
