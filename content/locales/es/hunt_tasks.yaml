titles:
  maze: El laberinto
  torn: Las imágenes rotas
  shadows: Las sombras
  counting: ¿Cuántos hay?
  pairs: Sin pareja
  trail: Las flechas
  cipher: El código secreto
  word-search: La sopa de letras
  witness: ¿Quién vio qué?
  sums: Las cuentas
  lock: El candado
  liars: Los mentirosos
  search: El registro
  relay: Los relevos
  mime: La mímica
  interview: El interrogatorio
maze:
  instruction: Trazad el camino de la flecha a la bandera. Los callejones sin salida no cuentan. Solo quedan descartadas las cartas que pisa ese camino.
  hint: Empezad también por la bandera, hasta que los dos recorridos se junten.
  answer: ""
maze-numbered:
  instruction: "Trazad el camino de la flecha a la bandera. Los callejones sin salida no cuentan. Solo cuentan los números que pisa ese camino: sus cartas quedan descartadas."
  hint: Empezad también por la bandera, hasta que los dos recorridos se junten.
  answer: El camino pasa por {answers}.
torn:
  instruction:
    one: Este trozo gris se arrancó de la parte de abajo de una imagen. ¿En cuál encaja? Esa carta queda descartada.
    other: Estos trozos grises se arrancaron de la parte de abajo de las imágenes. ¿En cuál encaja cada uno? Esas cartas quedan descartadas.
  hint: Seguid con el dedo el borde roto del trozo, diciendo «sube» y «baja». El borde de la imagen hace lo mismo.
  answer: ""
torn-turned:
  instruction:
    one: Este trozo gris se arrancó de la parte de abajo de una imagen y ha girado media vuelta, sin cambiar de cara. ¿En cuál encaja? Esa carta queda descartada.
    other: Estos trozos grises se arrancaron de la parte de abajo de las imágenes y han girado media vuelta, sin cambiar de cara. ¿En cuál encaja cada uno? Esas cartas quedan descartadas.
  hint: Copiad un trozo en vuestras notas y girad la copia hasta que el borde recto quede abajo.
  answer: ""
shadows:
  instruction:
    one: Buscad la fila de objetos que proyecta esta sombra, en el mismo orden. Su carta queda descartada.
    other: Para cada sombra, buscad la fila de objetos que la proyecta, en el mismo orden. Esas cartas quedan descartadas.
  hint: Nombrad en voz alta los objetos de la sombra, de izquierda a derecha.
  answer: ""
counting:
  instruction:
    one: Contad cuántas veces sale esta imagen en el recuadro grande. La carta con ese número de puntos queda descartada.
    other: Contad cuántas veces sale cada una de estas imágenes en el recuadro grande. Por cada una, queda descartada la carta con ese número de puntos.
  hint: Tocad cada imagen al contarla y luego contad los puntos de la misma manera.
  answer: "{answers}."
pairs:
  instruction:
    one: En el dibujo grande, todos los objetos tienen pareja menos uno. Buscad el que está solo. Su carta queda descartada.
    other: En el dibujo grande, casi todos los objetos tienen pareja. Buscad los {count} que están solos. Sus cartas quedan descartadas.
  hint: Elegid el objeto de una carta y buscadlo en el dibujo grande. ¿Sale una vez o dos?
  answer: ""
trail:
  instruction:
    one: Poned un dedo en la mano y avanzad una casilla por cada flecha. La carta en la que os paréis queda descartada.
    other: Para cada fila de flechas, empezad en la mano y avanzad una casilla por flecha. La carta en la que os paréis queda descartada.
  hint: Uno señala las flechas, de una en una, mientras otro mueve el dedo. Solo cuenta la última casilla.
  answer: ""
cipher:
  instruction:
    one: Cambiad cada número por su letra. El mensaje nombra uno de los dibujos pequeños; la carta de ese dibujo queda descartada.
    other: Cambiad cada número por su letra. Cada mensaje nombra uno de los dibujos pequeños; la carta de ese dibujo queda descartada.
  hint: Escribid las letras en vuestro cuadernillo. La primera palabra es {word}.
  answer: "{answers}."
cipher-shifted:
  instruction: Cambiad cada letra por la que está {shift} posiciones antes en el abecedario (con Ñ); antes de la A va la Z. Cada mensaje nombra uno de los dibujos pequeños; la carta de ese dibujo queda descartada.
  hint: "La {sign} equivale a la {letter}, y la primera palabra es {word}."
  answer: "{answers}."
cipher-unknown:
  instruction: Todas las letras se han desplazado el mismo número de posiciones en el abecedario (con Ñ) y se han agrupado de cinco en cinco. Descifrad el código. Cada mensaje nombra uno de los dibujos pequeños; la carta de ese dibujo queda descartada.
  hint: "Probad cada desplazamiento con las cinco primeras letras. Si no basta, sabed que la {sign} equivale a la {letter}."
  answer: "{answers}."
word-search-2:
  instruction: Solo algunas palabras de la lista están en la sopa, de izquierda a derecha o de arriba abajo. ¡Ojo con las que se quedan a medias! Cada palabra que aparezca entera descarta su carta.
  hint: &fila Una palabra empieza en la fila {row}, contando desde arriba.
  answer: "{answers}."
word-search-4:
  instruction: Solo algunas palabras de la lista están en la sopa, de izquierda a derecha, de arriba abajo o en diagonal hacia la derecha. ¡Ojo con las que se quedan a medias! Cada palabra que aparezca entera descarta su carta.
  hint: *fila
  answer: "{answers}."
word-search-8:
  instruction: Solo algunas palabras de la lista están en la sopa, en cualquiera de las ocho direcciones. ¡Ojo con las falsas, que tienen una letra cambiada! Cada palabra que aparezca sin errores descarta su carta.
  hint: *fila
  answer: "{answers}."
word-at: "{word} (fila {row}, columna {column})"
witness:
  instruction:
    one: "El testigo vio los tres objetos de una carta y dice la verdad. Buscad la carta que encaja con sus tres frases: queda descartada."
    other: "Cada testigo vio los tres objetos de una carta y dice la verdad. Para cada testigo, buscad la carta que encaja con sus tres frases: queda descartada."
  hint: Leed las frases de una en una y tapad las cartas que no encajen.
  answer: ""
remarks:
  saw: Vi {one}.
  missed: No vi {one}.
  neither: No vi ni {one} ni {other}.
  either: Vi {one} o {other}, pero no ambos.
  same: Vi {one} y {other}, o no vi ninguno.
sums:
  instruction:
    one: Cada imagen vale un número entero, siempre el mismo. Averiguad cuánto vale cada una y resolved la cuenta que lleva una interrogación. El resultado descarta la carta con ese número.
    other: Cada imagen vale un número entero, siempre el mismo. Averiguad cuánto vale cada una y resolved las cuentas que llevan una interrogación. Cada resultado descarta la carta con ese número.
  hint: "{first}."
  answer: "{worths}. Hay que buscar {answers}."
lock:
  instruction:
    one: Deducid la combinación a partir de estos intentos fallidos. No tiene letras repetidas. Su primera letra descarta la carta que la lleva.
    other: Deducid la combinación a partir de estos intentos fallidos. No tiene letras repetidas. Sus {count} primeras letras descartan las cartas que las llevan.
  hint: &lock-hint Comparad los intentos que tengan letras en común. La combinación termina en {last}.
  answer: &lock-answer La combinación es {code}. Hay que buscar {answers}.
lock-whole:
  instruction: Deducid la combinación a partir de estos intentos fallidos. No tiene letras repetidas. Sus letras descartan las cartas que las llevan.
  hint: *lock-hint
  answer: *lock-answer
placed: {one: letra correcta y en su sitio, other: letras correctas y en su sitio}
elsewhere: {one: letra correcta fuera de su sitio, other: letras correctas fuera de su sitio}
lock-letters: "Letras del candado: {letters}"
liars:
  instruction: Cada uno de estos testigos es sincero (su frase es verdadera) o mentiroso (su frase es falsa). Averiguad quiénes son sinceros. Las cartas que lleven la letra de un testigo sincero quedan descartadas.
  hint: Suponed que un testigo es sincero y seguid el hilo hasta que algo no cuadre. {liar} miente.
  answer: "Testigos sinceros que tienen carta: {answers}."
claims:
  both-honest: «Tanto {one} como {other} son sinceros».
  both-lie: «Tanto {one} como {other} mienten».
  alike: «{one} y {other} son ambos sinceros o ambos mentirosos».
  unlike: «Miente {one} o miente {other}, pero no los dos».
  some-lie: «Miente {one}, miente {other} o mienten los dos».
  some-honest: «{one} es sincero, {other} es sincero o lo son los dos».
hooks:
  maze: Su declaración da mil rodeos y está llena de callejones sin salida.
  torn: Alguien ha roto las fotos que lo demuestran.
  shadows: Solo se veían unas sombras en la pared.
  counting: Los indicios se han desparramado por esta hoja.
  pairs: Los indicios se han mezclado con los objetos perdidos.
  trail: Su declaración es un plano, y solo trae flechas.
  cipher: Las paredes oyen, y su declaración está en clave.
  word-search: Su declaración se ha caído y las letras han salido rodando.
  witness: Los recuerdos solo vuelven a trocitos.
  sums: Sus notas están llenas de cuentas y garabatos.
  lock: Su declaración está bajo candado y nadie recuerda la combinación.
  liars: Todos quieren opinar, y algunos mienten.
  search: Una corriente de aire ha desperdigado los indicios.
  relay: El indicio está colgado aquí cerca, y hay que traerlo de memoria.
  mime: El culpable podría estar escuchando, así que irá por señas.
  interview: Habrá que hacerle las preguntas adecuadas.
search:
  instruction: Aquí hay {tokens} fichas de papel escondidas. No hace falta abrir nada ni trepar. Encontradlas todas y dejadlas en su sitio. Cada ficha descarta la carta que tenga debajo su mismo dibujo. Algunas no van con ninguna.
  part: Recorta estas {tokens} fichas. Pégalas cerca de la prueba, a poca altura y con una esquina a la vista. Evita enchufes, cordones, muebles que puedan volcar y lo que queme, corte o se rompa.
  hint: Ve con ellos y di «frío» o «caliente».
  answer: ""
relay:
  instruction:
    one: A unos pasos cuelga una fila de dibujos. De uno en uno, mientras los demás esperan, id a pasitos de hormiga, memorizad un dibujo y volved a contarlo. Queda descartada la carta con la misma fila, en el mismo orden.
    other: A unos pasos cuelgan {count} filas numeradas de dibujos. De uno en uno, mientras los demás esperan, id a pasitos de hormiga, memorizad un dibujo y volved a contarlo. Quedan descartadas las cartas con las mismas filas, en el mismo orden.
  part: &relay-part Recorta esta tira. Pégala a tres o cuatro pasos de la hoja de la prueba, mirando hacia otro lado. Elige un suelo llano y despejado, nunca una escalera.
  hint: &relay-hint Id fila por fila, de izquierda a derecha.
  answer: ""
relay-glance:
  instruction:
    one: A unos pasos cuelga una fila de dibujos. De uno en uno, mientras los demás esperan, id a mirar tres segundos y volved a informar. Queda descartada la carta con la misma fila, en el mismo orden.
    other: A unos pasos cuelgan {count} filas numeradas de dibujos. De uno en uno, mientras los demás esperan, id a mirar tres segundos y volved a informar. Quedan descartadas las cartas con las mismas filas, en el mismo orden.
  part: *relay-part
  hint: *relay-hint
  answer: ""
mime:
  instruction:
    one: Id todos juntos a buscar a quien organiza. Os susurrará una acción, mientras un detective se tapa los oídos. Representadla sin moveros del sitio ni hacer ruido. Quien no la ha oído la busca aquí abajo. Su carta queda descartada.
    other: Id todos juntos a buscar a quien organiza. Le susurrará una acción a un detective, que la representa sin moverse del sitio ni hacer ruido. Los demás la buscan aquí abajo, y su carta queda descartada. Hay {count} acciones, así que turnaos.
  part:
    one: Guárdate esto. Acompaña al equipo que venga a buscarte, y susurra o enseña la acción. Deja sitio para mover los brazos, lejos de escalones y de lo que se rompa.
    other: Guárdate esto. Acompaña al equipo que venga a buscarte, y susurra o enseña cada acción a un jugador distinto. Deja sitio para mover los brazos, lejos de escalones y de lo que se rompa.
  hint: Ve y represéntala tú, todo lo mal que quieras.
  answer: ""
interview:
  instruction:
    one: Id todos juntos a buscar al adulto que hace de testigo. Preguntadle «¿Vio usted…?» por las seis cosas de abajo. Tachad la carta con las tres cosas que vio.
    other: Id todos juntos a buscar al adulto que hace de testigo. Preguntadle «¿Vio usted…?» por las seis cosas de abajo. Tachad la carta con las tres cosas que vio. Hay {count} rondas, una por carta.
  part: &interview-part
    one: "Dale esto a un adulto o hazlo tú. Tu papel: {witness}. Pon una voz graciosa y di: «¡Lo vi todo! Pero solo contesto sí o no, y solo si me lo piden por favor». Sigue la tabla."
    other: "Dale esto a un adulto o hazlo tú. Tu papel: {witness}. Pon una voz graciosa y di: «¡Lo vi todo! Pero solo contesto sí o no, y solo si me lo piden por favor». Sigue la tabla, ronda por ronda."
  hint: &interview-hint Tras cada respuesta, tapad las cartas que ya no encajen.
  answer: ""
interview-two:
  instruction:
    one: Id todos juntos a buscar al adulto que hace de testigo. Preguntadle «¿Vio usted…?» por las seis cosas de abajo. Tachad la carta con las dos cosas que vio.
    other: Id todos juntos a buscar al adulto que hace de testigo. Preguntadle «¿Vio usted…?» por las seis cosas de abajo. Tachad la carta con las dos cosas que vio. Hay {count} rondas, una por carta.
  part: *interview-part
  hint: *interview-hint
  answer: ""
interview-lying:
  instruction:
    one: Id todos juntos a buscar a quien hace de testigo y preguntadle «¿Vio usted…?» por las seis cosas de abajo. Miente siempre, así que un sí es un no y un no es un sí. Tachad la carta con las tres cosas que vio de verdad.
    other: Id todos juntos a buscar a quien hace de testigo y preguntadle «¿Vio usted…?» por las seis cosas de abajo. Miente siempre, así que un sí es un no y un no es un sí. Tachad la carta con las tres cosas que vio de verdad. Hay {count} rondas, una por carta.
  part:
    one: "Dale esto a un cómplice o hazlo tú. Tu papel: {witness}. Mira de reojo y di: «Yo no he mentido en mi vida. Pregunten, pregunten». Sigue la tabla: ya incluye las mentiras."
    other: "Dale esto a un cómplice o hazlo tú. Tu papel: {witness}. Mira de reojo y di: «Yo no he mentido en mi vida. Pregunten, pregunten». Sigue la tabla, ronda por ronda: ya incluye las mentiras."
  hint: Si dice que no, es que sí lo vio.
  answer: ""
