# What each world calls things, in place of words.yaml. A kit's own `words` come first.
# `counted` is the plural for sentences where the heading is a collective noun; `genders` are m, f or n.
pirates:
  tagline: Hay un granuja a bordo, y no tiene adónde huir.
  words: {suspect: Tripulante, suspects: Tripulación, room: Lugar, rooms: Lugares, envelope: Diario de a bordo}
  counted: {suspects: Tripulantes}
  genders: {suspect: m, room: m, envelope: m}
starship:
  tagline: Lejos de la Tierra, alguien trama algo.
  words: {suspect: Tripulante, suspects: Tripulación, room: Lugar, rooms: Lugares, envelope: Caja negra}
  counted: {suspects: Tripulantes}
  genders: {suspect: m, room: m, envelope: f}
wizards:
  tagline: Aquí alguien guarda un truco bajo la manga.
  words: {suspect: Personaje, suspects: Personajes, room: Lugar, rooms: Lugares, envelope: Sobre encantado}
  genders: {suspect: m, room: m, envelope: m}
halloween:
  tagline: Hay luna llena, y el culpable va disfrazado.
  words: {suspect: Criatura, suspects: Criaturas, room: Lugar, rooms: Lugares, envelope: Sobre embrujado}
  genders: {suspect: f, room: m, envelope: m}
town:
  tagline: Todos se conocen. Nadie ha visto nada.
  words: {suspect: Habitante, suspects: Habitantes, room: Lugar, rooms: Lugares, envelope: Informe policial}
  genders: {suspect: m, room: m, envelope: m}
