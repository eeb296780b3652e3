# What each world calls things, in place of words.yaml. A kit's own `words` come first.
# `counted` is the plural for sentences where the heading is a collective noun; `genders` are m, f or n.
pirates:
  tagline: Une fripouille est à bord, et nul ne débarquera.
  words: {suspect: Pirate, suspects: Équipage, room: Lieu, rooms: Lieux, envelope: Journal de bord}
  counted: {suspects: Pirates}
  genders: {suspect: m, room: m, envelope: m}
starship:
  tagline: Loin de la Terre, quelqu'un mijote quelque chose.
  words: {suspect: Astronaute, suspects: Équipage, room: Lieu, rooms: Lieux, envelope: Boîte noire}
  counted: {suspects: Astronautes}
  genders: {suspect: m, room: m, envelope: f}
wizards:
  tagline: Ici, quelqu'un a plus d'un tour dans sa manche.
  words: {suspect: Suspect, suspects: Suspects, room: Lieu, rooms: Lieux, envelope: Pli enchanté}
  genders: {suspect: m, room: m, envelope: m}
halloween:
  tagline: La lune est pleine, et le coupable est déguisé.
  words: {suspect: Créature, suspects: Créatures, room: Lieu, rooms: Lieux, envelope: Lettre hantée}
  genders: {suspect: f, room: m, envelope: f}
town:
  tagline: Tout le monde se connaît. Personne n'a rien vu.
  words: {suspect: Personnage, suspects: Personnages, room: Lieu, rooms: Lieux, envelope: Dossier de police}
  genders: {suspect: m, room: m, envelope: m}
