name: Français
singular: [0, 1]
decimal: ","
quotes: ["«\u00a0", "\u00a0»"]
space_before: ":;!?"
and: "{first} et {last}"
or: "{first} ou {last}"
list_rewrites: []
hyphenation: fr
