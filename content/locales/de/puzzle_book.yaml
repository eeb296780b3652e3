kicker: {one: Ein Fall zum Knobeln, other: "{count} Fälle zum Knobeln"}
blurb:
  one: Ein großer Fall, und niemand will es gewesen sein. Du brauchst nur Bleistift, Radiergummi und eine gute Spürnase.
  other: "{count} Fälle, und jedes Mal dieselben Unschuldsmienen. Du brauchst nur Bleistift, Radiergummi und eine gute Spürnase."
set: Fallakte Nr. {number}. Jede Nummer hat andere Rätsel.
owner: In diesem Buch ermittelt
contents: Inhalt
big-case: Der große Fall
inspector: Die Kommissarin
first-letter: Mehr wissen wir bisher nicht, und ich brauche deine Hilfe. Der große Fall wartet am Ende dieses Buches auf dich. Bis dahin halte ich dich auf dem Laufenden.
cards: {kicker: Aus den Akten, title: Wer ist wer?}
rules:
  kicker: Handbuch für Spürnasen
  title: So löst du einen Fall
  clues:
    heading: Lies die Hinweise
    text: Die Hinweise sind wahr, raten musst du nie. Jeder Fall beginnt von vorn.
  grid:
    heading: Fülle das Gitter aus
    text: Mach ein Kreuz, wenn zwei Bilder nicht zusammengehören können, und einen Haken, wenn sie zusammengehören müssen. In jedem Block bekommt jede Zeile und jede Spalte genau einen Haken.
  traits:
    heading: Schau unter die Porträts
    text: Manche Hinweise beschreiben jemanden, statt den Namen zu nennen. Die Beschreibung kann auf mehrere Personen passen.
  plan:
    heading: Sieh dir den Plan an
    text: Zwei Orte liegen nur dann Tür an Tür, wenn auf dem Plan eine Tür sie verbindet. Der Plan ändert sich von Fall zu Fall.
  last:
    heading: Überführe den Täter
    text: Der letzte Hinweis verrät etwas über die gesuchte Person. Dein Gitter sagt dir, wer das ist.
  statements:
    heading: Vorsicht bei Aussagen
    text: In manchen Profifällen machen alle eine Aussage. Nur der Täter lügt. Nimm an, dass eine Person lügt, und prüfe, ob dann alles passt.
example:
  kicker: Ein gelöstes Beispiel
  steps: So geht es
  start: Trage zuerst ein, was die Hinweise direkt sagen. Nach jedem Haken füllst du im selben Block den Rest der Zeile und der Spalte mit Kreuzen.
chapter: Kapitel {number}
chapters:
  "1":
    news: Erste Ergebnisse
    title: Dein erster Tag
    letter: Den großen Fall bekommt niemand gleich am ersten Tag. Zum Glück stapeln sich auf meinem Tisch kleinere Fälle, und immer tauchen dieselben Gesichter auf. Spitz deinen Bleistift und lerne sie kennen.
  "2":
    news: Neuigkeiten
    title: Auf der Spur
    letter: Gute Arbeit! Deine Berichte hängen jetzt an meiner Wand und verdecken dort einen Riss. Leider hat dein Ruf niemanden abgeschreckt, und der Unfug geht weiter. Hier ist der Stapel von heute früh.
  "3":
    news: Eilmeldung
    title: Es wird knifflig
    letter: Ich habe die Akte zum großen Fall nun elfmal gelesen, einmal davon verkehrt herum. Alle fangen an zu pfeifen, sobald du vorbeigehst. Bleib dran. Da wird jemand nervös.
  "4":
    news: Der letzte Bericht
    title: Die Falle schnappt zu
    letter: Du bist so weit. Erledige, was noch auf meinem Tisch liegt, dann gehört der große Fall dir. Ich habe die letzten Verdächtigen gebeten zu warten und vorsichtshalber ihre Mäntel versteckt.
cleared: Ausgeschlossen
rumours: Nur Gerüchte
theories: Deine Vermutungen
log: Wer war es?
last-case: "Jetzt ist er da: der große Fall. Nur diese Verdächtigen kommen noch infrage. Die Kommissarin schließt die Tür, und alle Blicke richten sich auf dich."
unsolved: "Noch ungelöst: {title}"
see: "Tipp: Seite {hints} · Lösung: Seite {answer}"
stuck: Wenn du feststeckst
no-peeking: Nicht spicken
finale: Endlich die Wahrheit
explaining: Die Kommissarin bittet um Ruhe und geht die Hinweise durch.
the-end: Ende
whereabouts: Wer war wo?
secrets: Und die Gerüchte?
spare-grid: Ein Gitter in Reserve
own-case:
  kicker: Jetzt bist du dran
  title: Dein eigener Fall
  deed: Was ist passiert?
  who: Wer ist verdächtig?
  clues: Welche Hinweise gibt es?
  truth: Wer war es, und warum?
wanted: {kicker: Zeichne das Phantombild, title: Gesucht, name: Name, reward: Belohnung}
certificate:
  title: Urkunde für Meisterspürnasen
  to: "Hiermit wird bestätigt:"
  for:
    one: hat den großen Fall gelöst, als niemand sonst weiterwusste.
    other: hat alle {count} Fälle in diesem Buch gelöst und dabei fast nie gespickt.
  date: Datum
  witness: Bezeugt von
