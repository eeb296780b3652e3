# What each world calls things, in place of words.yaml. A kit's own `words` come first.
# `counted` is the plural for sentences where the heading is a collective noun; `genders` are m, f or n.
pirates:
  words: {suspect: Crew member, suspects: Crew, room: Place, rooms: Places, envelope: Captain's Log}
  genders: {suspect: n, room: n, envelope: n}
  counted: {suspects: Crew members}
starship:
  words: {suspect: Crew member, suspects: Crew, room: Place, rooms: Places, envelope: Black Box}
  genders: {suspect: n, room: n, envelope: n}
  counted: {suspects: Crew members}
wizards:
  words: {suspect: Suspect, suspects: Suspects, room: Place, rooms: Places, envelope: Enchanted Letter}
  genders: {suspect: n, room: n, envelope: n}
halloween:
  words: {suspect: Guest, suspects: Guests, room: Place, rooms: Places, envelope: Dark Secret}
  genders: {suspect: n, room: n, envelope: n}
town:
  words: {suspect: Neighbour, suspects: Neighbours, room: Place, rooms: Places, envelope: Police File}
  genders: {suspect: n, room: n, envelope: n}
