parts:
  teacher: Guía docente
  vocabulary: Vocabulario
  rules: Reglas para cada mesa
say:
  suggest: Sospechar
  refute: {title: Responder, sentence: "No, tengo esta carta. ¡Mira!"}
  pass: {title: Pasar, sentence: "Lo siento, no tengo esas cartas."}
  accuse: {title: Acusar, sentence: "¡Ya sé la respuesta!"}
pad:
  name: "Nombre:"
  table: "Mesa:"
vocabulary:
  sentences: Frases para jugar
rules:
  title: Cómo se juega
  before: Antes de empezar
  turn: En tu turno
  hide: Separad las cartas por tipos y mezclad cada montón boca abajo. Poned una de cada tipo debajo de esta hoja. ¡Sin mirar!
  deal: Mezclad las otras cartas y repartidlas. Cada uno marca sus cartas en su hoja.
  hands: "Con {players} jugadores: {count} cartas para cada uno."
  face_up: Si sobran cartas, ponedlas boca arriba. Todos las marcan.
  first: Sortead quién empieza.
  first_red: Empieza el jugador de la casilla ROJA.
  there_and_back: El turno pasa a la izquierda. El último juega dos veces y se cambia de sentido. Luego el primero juega dos veces, etc.
  suggest: Elige una carta de cada lista de tu hoja y di la frase.
  refute: El jugador de tu izquierda responde. Si tiene una de esas cartas, te la enseña solo a ti. Márcala. Tu turno termina.
  pass: Si no tiene ninguna, lo dice y responde el siguiente jugador.
  accuse: ¿Lo sabes? Una vez por partida, en tu turno, di la respuesta y mira en secreto las cartas escondidas.
  accuse_after: ¿Todos pasan? Una vez por partida, repite las mismas cartas y mira en secreto las escondidas.
  end: ¿Es correcto? Enseña las cartas. ¡Ganas! ¿No? Déjalas en su sitio. Ya no tienes más turnos, pero sigues respondiendo.
teacher:
  aim: Los alumnos descubren las cartas escondidas preguntándose unos a otros. Cada turno es una frase completa en voz alta, y cada respuesta, otra; así repiten la misma estructura con palabras nuevas hasta que les sale sola.
  facts:
    pupils: Alumnos
    tables: Mesas
    cards: Cartas por mesa
    minutes: Minutos por partida
  seating:
    title: Las mesas
    group: {one: "{count} mesa de {players} alumnos", other: "{count} mesas de {players} alumnos"}
    text: "Forma {groups}. Da a cada mesa media hoja de reglas y las cartas con su número, y a cada alumno, una hoja de detective y un lápiz."
    alone: Da a la mesa sus cartas y su media hoja de reglas, y a cada alumno, una hoja de detective y un lápiz.
    absent: Si falta o se incorpora alguien, dos alumnos pueden compartir cartas.
  lesson:
    title: La sesión
    minutes: "{minutes} min"
    words: {title: Presenta las palabras, text: "Muestra o fotocopia la hoja de vocabulario. Di cada expresión y pide a la clase que la repita. Luego señala un dibujo para que lo nombren."}
    model: {title: Juega un turno, text: "Lee la historia. Con dos alumnos, muestra a la clase cómo se sospecha, se pasa y se responde."}
    play: {title: A jugar, text: "Pasea entre las mesas y escucha. Solo se responde a las frases completas. La mesa que acabe pronto vuelve a repartir, y empieza otro jugador."}
    close: {title: Puesta en común, text: "Cada mesa dice su solución a la clase. Todos la escriben en forma de frase."}
  story: La historia, para leer en voz alta
  levels:
    title: Más fácil o más difícil
    easier: "Más fácil: dos alumnos comparten cartas y dicen la frase juntos."
    harder: "Más difícil: los alumnos tapan las frases o describen una carta sin nombrarla."
  timing: La duración es la mediana de muchas partidas simuladas por ordenador. Los principiantes pueden tardar más; si se acaba el tiempo, todos acusan a la vez.
guide:
  teacher: {heading: Lee tu página, text: "En ella tienes los grupos, el guion de la sesión y la historia. Muestra a la clase la hoja de vocabulario o fotocópiala."}
  rules: {heading: Corta las reglas, text: Corta por la línea de puntos. Cada mesa recibe media hoja.}
