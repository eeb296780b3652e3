any_suspect: "*Se puede jugar con cualquier personaje:* basta con intercambiar dos peones antes de empezar."
shared_rooms: Dos fichas de personaje pueden empezar en el mismo sitio.
