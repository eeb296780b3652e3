title: Carteles y hojas de equipo
here: ¿Ocurrió aquí?
face_down: ¿Solo sois dos equipos? Aquí hay una carta boca abajo. ¡Miradla en secreto!
team: Equipo
members: Detectives
answer: ¿Quién enseñó qué?
accusation: Nuestra acusación
