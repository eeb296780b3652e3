# What each world calls things, in place of words.yaml. A kit's own `words` come first.
# `counted` is the plural for sentences where the heading is a collective noun; `genders` are m, f or n.
pirates:
  tagline: Ein Halunke ist an Bord, und keiner geht an Land.
  words: {suspect: Crewmitglied, suspects: Crew, room: Ort, rooms: Orte, envelope: Logbuch}
  counted: {suspects: Crewmitglieder}
  genders: {suspect: n, room: m, envelope: n}
starship:
  tagline: Fern der Erde führt jemand etwas im Schilde.
  words: {suspect: Crewmitglied, suspects: Crew, room: Ort, rooms: Orte, envelope: Blackbox}
  counted: {suspects: Crewmitglieder}
  genders: {suspect: n, room: m, envelope: f}
wizards:
  tagline: Hier geht etwas nicht mit rechten Dingen zu.
  words: {suspect: Person, suspects: Verdächtige, room: Ort, rooms: Orte, envelope: Zauberbrief}
  genders: {suspect: f, room: m, envelope: m}
halloween:
  tagline: Der Mond ist voll, und alle sind verkleidet.
  words: {suspect: Gast, suspects: Gäste, room: Spukort, rooms: Spukorte, envelope: Gruselakte}
  genders: {suspect: m, room: m, envelope: f}
town:
  tagline: Alle kennen sich. Niemand hat etwas gesehen.
  words: {suspect: Person, suspects: Personen, room: Ort, rooms: Orte, envelope: Polizeiakte}
  genders: {suspect: f, room: m, envelope: f}
