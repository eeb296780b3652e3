title: Tablero
tagline: ¿Quién lo hizo? ¿Dónde? ¿Y con qué?
red: ROJA
closed: CERRADO
door: Puerta
passage: Pasadizo secreto
passage_to: "Pasadizo:"
passage_note: "Pasadizo secreto entre {one} y {other}"
storeys_note: "Escalera arriba: {upper}. Escalera abajo: {lower}"
face_down: Carta boca abajo (2 jugadores)
players: "{fewest}–{most} jugadores"
table: "{most} jugadores"
minutes: "{least}–{most} minutos"
