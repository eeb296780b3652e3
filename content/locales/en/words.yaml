# What things are called in a kit that has no `words` of its own. They must suit any story.
suspect: Suspect
suspects: Suspects
weapon: Object
weapons: Objects
room: Room
rooms: Rooms
envelope: Case File
suggestion: "I think it was {suspect}, {room}, {weapon}."
