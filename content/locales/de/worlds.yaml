# What each world calls things, in place of words.yaml. A kit's own `words` come first.
# `counted` is the plural for sentences where the heading is a collective noun; `genders` are m, f or n.
pirates:
  words: {suspect: Crewmitglied, suspects: Crew, room: Ort, rooms: Orte, envelope: Logbuch}
  counted: {suspects: Crewmitglieder}
  genders: {suspect: n, room: m, envelope: n}
starship:
  words: {suspect: Crewmitglied, suspects: Crew, room: Ort, rooms: Orte, envelope: Blackbox}
  counted: {suspects: Crewmitglieder}
  genders: {suspect: n, room: m, envelope: f}
wizards:
  words: {suspect: Person, suspects: Verdächtige, room: Ort, rooms: Orte, envelope: Zauberbrief}
  genders: {suspect: f, room: m, envelope: m}
halloween:
  words: {suspect: Gast, suspects: Gäste, room: Spukort, rooms: Spukorte, envelope: Gruselakte}
  genders: {suspect: m, room: m, envelope: f}
town:
  words: {suspect: Person, suspects: Nachbarn, room: Ort, rooms: Orte, envelope: Polizeiakte}
  genders: {suspect: f, room: m, envelope: f}
