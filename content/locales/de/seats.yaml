any_suspect: "*Ihr könnt jede Person spielen:* Tauscht vor dem Start einfach zwei Figuren."
shared_rooms: Zwei Personenmarker dürfen am selben Ort beginnen.
