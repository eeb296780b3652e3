parts: {puzzles: Logikrätsel, answers: Lösungen, book: Buch}
case: Fall {number}
levels: {easy: Leicht, medium: Mittel, hard: Schwer, expert: Profi}
detective: Name
story: Etwas ist passiert, und niemand will es gewesen sein. Finde heraus, wer wo war und wer was hatte. Dann hilft keine Ausrede mehr.
set-up:
  usual: Jede Person war an einem anderen Ort und hatte genau einen Gegenstand. Geteilt wurde nichts.
  further: Jede Person war an einem anderen Ort, hatte einen Gegenstand und von jeder weiteren Sorte eine Karte. Geteilt wurde nichts.
rules: Alle Hinweise sind wahr.
aim: Fülle das Gitter mithilfe der Hinweise aus. Der letzte Hinweis verrät dir dann, wer es war.
notes: Notizen
clues: Hinweise
last-clue: Der letzte Hinweis
accuse: "Mein Verdacht:"
plan: "„Tür an Tür“ heißt: Auf diesem Plan verbindet eine Tür die beiden Orte."
places: Orte
legend: {crossed: nein, ticked: ja}
hints: Tipps
statements: Aussagen
one-lies: Der Täter lügt. Alle anderen sagen die Wahrheit.
known: Das wissen wir schon
set-number: Serie Nr. {number}
set: Serie Nr. {number}. Andere Rätsel macht kitgen mit einer anderen Nummer.
