# What each world calls things, in place of words.yaml. A kit's own `words` come first.
# `counted` is the plural for sentences where the heading is a collective noun; `genders` are m, f or n.
pirates:
  words: {suspect: Pirate, suspects: Équipage, room: Lieu, rooms: Lieux, envelope: Journal de bord}
  counted: {suspects: Pirates}
  genders: {suspect: m, room: m, envelope: m}
starship:
  words: {suspect: Astronaute, suspects: Équipage, room: Lieu, rooms: Lieux, envelope: Boîte noire}
  counted: {suspects: Astronautes}
  genders: {suspect: m, room: m, envelope: f}
wizards:
  words: {suspect: Suspect, suspects: Suspects, room: Lieu, rooms: Lieux, envelope: Pli enchanté}
  genders: {suspect: m, room: m, envelope: m}
halloween:
  words: {suspect: Invité, suspects: Invités, room: Lieu, rooms: Lieux, envelope: Sombre secret}
  genders: {suspect: m, room: m, envelope: m}
town:
  words: {suspect: Habitant, suspects: Habitants, room: Lieu, rooms: Lieux, envelope: Dossier de police}
  genders: {suspect: m, room: m, envelope: m}
