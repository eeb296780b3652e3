name: Español
singular: [1]
decimal: ","
quotes: ["«", "»"]
space_before: ""
and: "{first} y {last}"
or: "{first} o {last}"
# «e» ante el sonido i (Ana e Inés, pero agua y hielo); «u» ante el sonido o (Ana u Óscar, 7 u 8).
list_rewrites:
  - ' y (?=\W*[Hh]?[IiÍí](?![aeoáéó])) ->  e '
  - ' o (?=\W*(?:[Hh]?[OoÓó]|8|11\b)) ->  u '
hyphenation: es
