parts: {puzzles: Logikrätsel, answers: Lösungen, book: Buch}
case: Fall {number}
levels: {easy: Leicht, medium: Mittel, hard: Schwer, expert: Profi}
detective: Name
story: Etwas ist passiert, und niemand will es gewesen sein. Finde heraus, wer wo und womit unterwegs war. Dann hilft keine Ausrede mehr.
rules: Jede Person war allein in einem Raum und hatte aus jeder anderen Bildergruppe genau eine Sache, die sonst niemand hatte. Alle Hinweise sind wahr.
aim: Fülle das Gitter mithilfe der Hinweise aus. Der letzte Hinweis verrät dir dann, wer es war.
notes: Notizen
clues: Hinweise
last-clue: Der letzte Hinweis
accuse: "Ich klage an:"
plan: Zwei Räume sind nur benachbart, wenn eine Tür sie verbindet.
legend: {crossed: nein, ticked: ja}
hints: Tipps
statements: Aussagen
one-lies: Wer es war, lügt. Alle anderen sagen die Wahrheit.
known: Das wissen wir schon
set-number: Serie Nr. {number}
set: Serie Nr. {number}. Andere Rätsel macht kitgen mit einer anderen Nummer.
