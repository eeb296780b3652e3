# What things are called in a kit that has no `words` of its own. They must suit any story.
suspect: Suspect
suspects: Suspects
weapon: Object
weapons: Objects
room: Room
rooms: Rooms
motive: Motive
motives: Motives
suspect-question: Who?
weapon-question: With what?
room-question: Where?
motive-question: Why?
own_question: "{name}?"
envelope: Case File
suggestion: "I think it was {suspect}, {room}, {weapon}."
