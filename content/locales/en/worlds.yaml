# What each world calls things, in place of words.yaml. A kit's own `words` come first.
# `counted` is the plural for sentences where the heading is a collective noun; `genders` are m, f or n.
pirates:
  tagline: There's a scoundrel aboard, and nowhere to run.
  words: {suspect: Crew member, suspects: Crew, room: Place, rooms: Places, envelope: Captain's Log}
  genders: {suspect: n, room: n, envelope: n}
  counted: {suspects: Crew members}
starship:
  tagline: Far from Earth, and somebody is up to something.
  words: {suspect: Crew member, suspects: Crew, room: Place, rooms: Places, envelope: Black Box}
  genders: {suspect: n, room: n, envelope: n}
  counted: {suspects: Crew members}
wizards:
  tagline: Somebody here has a trick up their sleeve.
  words: {suspect: Suspect, suspects: Suspects, room: Place, rooms: Places, envelope: Enchanted Letter}
  genders: {suspect: n, room: n, envelope: n}
halloween:
  tagline: The moon is full, and the culprit is in disguise.
  words: {suspect: Guest, suspects: Guests, room: Place, rooms: Places, envelope: Haunted Letter}
  genders: {suspect: n, room: n, envelope: n}
town:
  tagline: Everybody knows everybody. Nobody saw a thing.
  words: {suspect: Resident, suspects: Residents, room: Place, rooms: Places, envelope: Police File}
  genders: {suspect: n, room: n, envelope: n}
