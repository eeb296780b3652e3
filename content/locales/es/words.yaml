suspect: Sospechoso
suspects: Sospechosos
weapon: Objeto
weapons: Objetos
room: Habitación
rooms: Habitaciones
motive: Móvil
motives: Móviles
suspect-question: ¿Quién?
weapon-question: "¿Con\u00a0qué?"
room-question: ¿Dónde?
motive-question: "¿Por\u00a0qué?"
own_question: "¿{name}?"
envelope: Expediente secreto
suggestion: "Creo que fue {suspect}, {room}, {weapon}."
