# How a kit's own `words` take the place of the usual nouns in our sentences. Patterns are regular expressions, in either case.
# `[masculine|feminine|neuter]` is settled by the gender of the kit's word.
#
# forms       finds the usual noun, which becomes a mark such as <one> or <many>
# kept        a kit's word that leaves the sentences as they are
# typed       what a typed word must be like: cards are hidden in a Treasure Chest, but not in a Top Secret
# stand_in    singular, plural and gender of the noun that serves when those of the kit's word are not known
# rewordings  plain text that is changed first, where a word far from the noun agrees with it
nouns:
  suspect:
    forms: {one: suspect, many: suspects}
    kept: ^suspect$
    stand_in: [character, characters, n]
  weapon:
    forms: {one: object|weapon, many: objects|weapons}
    kept: ^object$
  room:
    forms: {one: room, many: rooms}
    kept: ^room$
    stand_in: [place, places, n]
    rewordings:
      "each place that has its own": "anywhere that has its own"
      "If your room has one": "If the room you are in has one"
      "stay in your room": "stay where you are"
      "down in its room": "down in the room named"
      "down in their rooms": "down in the rooms named"
  envelope:
    forms: {one: envelope}
    kept: \benvelope$
    typed: (?:file|folder|dossier|box|chest|log|letter|bag|pouch|wallet|case|safe|vault|book|diary|report|parcel|packet|tin)$
# Where those words mean something else.
literal:
  - (?:real|living|dining|sitting|no such) rooms?
  - (?:make|leave|enough|more) room\b
  - (?:corner of|across) the room
  - (?:real|own|sealed|plain) envelopes?
  - \b(?:I|you|we|they|to|not|never|may) suspect\b
only_gender: n  # of every noun; empty in a language that has genders
fits: .+  # a word that these rules can put in a sentence
capitals: false  # whether nouns keep their capital
between: '(?:(?:a|an|the|any|one|each|this|that|these|those|its|their|your|same|other|different|nearest|neighbouring|of|two) ){0,4}'
# Each is `pattern -> replacement`. ~ stands for `between`; {at} and {to} are the noun's prepositions, from nouns.yaml.
agreements:
  - 'into(?= ~<) -> {to}'
  - 'in(?= ~<) -> {at}'
  - '(<one> you are) in -> \1 {at}'
  - 'an(?= <) -> a'
# Further rules, by how the kit's word begins.
joins:
  '(?!uni|eu|one|us[eu])[aeiou]|hour|heir': ['a(?= <) -> an']
# By mark and gender, the rules for a form other than the plain singular or plural.
inflections: {}
