title: Spielplan
tagline: Wer war es? Wo? Und womit?
red: ROT
closed: GESPERRT
door: Tür
passage: Geheimgang
passage_to: "Geheimgang:"
passage_note: "Ein Geheimgang verbindet „{one}“ und „{other}“"
storeys_note: "Oberhalb der Treppe: {upper}. Unterhalb: {lower}"
face_down: Verdeckte Karte (zu zweit)
players: "{fewest}–{most} Spieler"
table: "{most} Spieler"
minutes: "{least}–{most} Minuten"
