name: English
singular: [1]        # the counts that take the `one` form
decimal: "."
quotes: ["“", "”"]
space_before: ""     # punctuation that takes a no-break space before it
and: "{first} and {last}"
or: "{first} or {last}"
list_rewrites: []    # `regular expression -> replacement`, where "and" or "or" changes before a slot’s first sound
hyphenation: en_GB   # the name of pyphen's patterns
