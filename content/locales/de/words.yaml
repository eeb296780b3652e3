suspect: Person
suspects: Verdächtige
weapon: Gegenstand
weapons: Gegenstände
room: Tatort
rooms: Tatorte
motive: Motiv
motives: Motive
suspect-question: Wer?
weapon-question: Womit?
room-question: Wo?
motive-question: Warum?
own_question: "{name}?"
envelope: Fallakte
suggestion: "Ich glaube, es war {suspect} {weapon} {room}."
