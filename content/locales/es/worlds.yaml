# What each world calls things, in place of words.yaml. A kit's own `words` come first.
# `counted` is the plural for sentences where the heading is a collective noun; `genders` are m, f or n.
pirates:
  words: {suspect: Tripulante, suspects: Tripulación, room: Lugar, rooms: Lugares, envelope: Diario de a bordo}
  counted: {suspects: Tripulantes}
  genders: {suspect: m, room: m, envelope: m}
starship:
  words: {suspect: Tripulante, suspects: Tripulación, room: Lugar, rooms: Lugares, envelope: Caja negra}
  counted: {suspects: Tripulantes}
  genders: {suspect: m, room: m, envelope: f}
wizards:
  words: {suspect: Personaje, suspects: Personajes, room: Lugar, rooms: Lugares, envelope: Sobre encantado}
  genders: {suspect: m, room: m, envelope: m}
halloween:
  words: {suspect: Invitado, suspects: Invitados, room: Lugar, rooms: Lugares, envelope: Oscuro secreto}
  genders: {suspect: m, room: m, envelope: m}
town:
  words: {suspect: Habitante, suspects: Habitantes, room: Lugar, rooms: Lugares, envelope: Informe policial}
  genders: {suspect: m, room: m, envelope: m}
