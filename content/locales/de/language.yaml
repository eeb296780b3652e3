name: Deutsch
singular: [1]
decimal: ","
quotes: ["„", "“"]
space_before: ""
and: "{first} und {last}"
or: "{first} oder {last}"
list_rewrites: []
hyphenation: de_DE
