# «Personaje» vale para una mujer y para un hombre; «motivo» no se confunde con un teléfono, como «móvil».
suspect: Personaje
suspects: Personajes
weapon: Objeto
weapons: Objetos
room: Habitación
rooms: Habitaciones
motive: Motivo
motives: Motivos
suspect-question: ¿Quién?
weapon-question: "¿Con\u00a0qué?"
room-question: ¿Dónde?
motive-question: "¿Por\u00a0qué?"
own_question: "¿{name}?"
envelope: Expediente secreto
suggestion: "Creo que fue {suspect}, {room}, {weapon}."
