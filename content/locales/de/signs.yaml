title: Türschilder und Teambögen
here: Ist es hier passiert?
face_down: Nur zwei Teams? Hier liegt eine verdeckte Karte. Seht sie euch geheim an!
team: Team
members: Detektive
answer: Wer zeigte was?
accusation: Unsere Anklage
