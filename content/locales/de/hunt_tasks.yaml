titles:
  maze: Das Labyrinth
  torn: Die zerrissenen Bilder
  shadows: Die Schatten
  counting: Wie viele?
  pairs: Ganz allein
  trail: Die Pfeile
  cipher: Die Geheimschrift
  word-search: Der Buchstabensalat
  witness: Wer hat was gesehen?
  sums: Das Rechenrätsel
  lock: Das Codeschloss
  liars: Die Lügner
  search: Die Spurensuche
  relay: Die Staffel
  mime: Die Pantomime
  interview: Das Verhör
maze:
  instruction: Findet den Weg vom Pfeil zur Fahne. Sackgassen zählen nicht. Nur die Karten, über die euer Strich läuft, scheiden aus.
  hint: Sucht auch von der Fahne aus und trefft euch in der Mitte.
  answer: ""
maze-numbered:
  instruction: "Findet den Weg vom Pfeil zur Fahne. Sackgassen zählen nicht. Nur die Zahlen, über die euer Strich läuft, zählen: Ihre Karten scheiden aus."
  hint: Sucht auch von der Fahne aus und trefft euch in der Mitte.
  answer: Der Weg führt über {answers}.
torn:
  instruction:
    one: Dieser graue Schnipsel wurde unten von einem Bild abgerissen. Zu welchem passt er? Diese Karte scheidet aus.
    other: Diese grauen Schnipsel wurden unten von den Bildern abgerissen. Zu welchen Bildern passen sie? Diese Karten scheiden aus.
  hint: Fahrt die Risskante mit dem Finger nach und sagt dabei „rauf“ und „runter“. Die Kante des Bildes verläuft genauso.
  answer: ""
torn-turned:
  instruction:
    one: Dieser graue Schnipsel wurde unten von einem Bild abgerissen und halb herumgedreht (nicht gewendet). Zu welchem passt er? Diese Karte scheidet aus.
    other: Diese grauen Schnipsel wurden unten von den Bildern abgerissen und halb herumgedreht (nicht gewendet). Zu welchen Bildern passen sie? Diese Karten scheiden aus.
  hint: Zeichnet einen Schnipsel ab und dreht die Zeichnung, bis die gerade Kante unten ist.
  answer: ""
shadows:
  instruction:
    one: Welche Dinge werfen diesen Schatten? Achtet auf die Reihenfolge. Die Karte mit diesen Dingen scheidet aus.
    other: Sucht zu jedem Schatten die Dinge, die ihn werfen. Achtet auf die Reihenfolge. Die Karten mit diesen Dingen scheiden aus.
  hint: Nennt die Dinge im Schatten laut, von links nach rechts.
  answer: ""
counting:
  instruction:
    one: Zählt, wie oft dieses Bild im großen Rahmen vorkommt. Die Karte mit genauso vielen Punkten scheidet aus.
    other: Zählt, wie oft jedes dieser Bilder im großen Rahmen vorkommt. Die Karte mit genauso vielen Punkten scheidet jeweils aus.
  hint: Tippt beim Zählen auf jedes Bild. Zählt die Punkte dann genauso.
  answer: "{answers}."
pairs:
  instruction:
    one: Im großen Bild haben alle Dinge einen Zwilling, nur eines nicht. Findet das Ding, das ganz allein ist. Seine Karte scheidet aus.
    other: Im großen Bild haben die meisten Dinge einen Zwilling. Findet die {count} Dinge, die ganz allein sind. Ihre Karten scheiden aus.
  hint: Sucht das Ding von einer Karte im großen Bild. Ist es einmal da oder zweimal?
  answer: ""
trail:
  instruction:
    one: Legt einen Finger auf die Hand und geht für jeden Pfeil ein Feld weiter. Die Karte, auf der ihr am Ende steht, scheidet aus.
    other: Beginnt für jede Pfeilreihe bei der Hand und geht für jeden Pfeil ein Feld weiter. Die Karte, auf der ihr am Ende steht, scheidet aus.
  hint: Ein Kind zeigt nacheinander auf die Pfeile, ein anderes zieht mit dem Finger. Nur das letzte Feld zählt.
  answer: ""
cipher:
  instruction:
    one: Ersetzt jede Zahl durch ihren Buchstaben. Die Botschaft nennt eines der kleinen Bilder. Die Karte daneben scheidet aus.
    other: Ersetzt jede Zahl durch ihren Buchstaben. Jede Botschaft nennt eines der kleinen Bilder. Die Karte daneben scheidet aus.
  hint: Schreibt die Buchstaben in euer Heft. Das erste Wort heißt {word}.
  answer: "{answers}."
cipher-shifted:
  instruction: Geht von jedem Buchstaben {shift} Stellen im Alphabet zurück; vor A kommt wieder Z. Jede Botschaft nennt eines der kleinen Bilder. Die Karte daneben scheidet aus.
  hint: "{sign} steht für {letter}, und das erste Wort heißt {word}."
  answer: "{answers}."
cipher-unknown:
  instruction: Alle Buchstaben wurden im Alphabet gleich weit verschoben und dann in Fünfergruppen notiert. Knackt den Code! Jede Botschaft nennt eines der kleinen Bilder. Die Karte daneben scheidet aus.
  hint: "Probiert jede Verschiebung an den ersten fünf Buchstaben aus. Wenn das nicht hilft: {sign} steht für {letter}."
  answer: "{answers}."
word-search-2:
  instruction: Nur einige Wörter der Liste stehen im Gitter, von links nach rechts oder von oben nach unten. Vorsicht, von manchen gibt es nur den Anfang! Steht ein Wort ganz da, scheidet seine Karte aus.
  hint: &row Ein Wort beginnt in Zeile {row}, von oben gezählt.
  answer: "{answers}."
word-search-4:
  instruction: "Nur einige Wörter der Liste stehen im Gitter: nach rechts, nach unten oder schräg nach rechts. Vorsicht, von manchen gibt es nur den Anfang! Steht ein Wort ganz da, scheidet seine Karte aus."
  hint: *row
  answer: "{answers}."
word-search-8:
  instruction: Nur einige Wörter der Liste stehen im Gitter; alle acht Richtungen sind möglich. Vorsicht vor Fälschungen mit einem falschen Buchstaben! Steht ein Wort fehlerfrei da, scheidet seine Karte aus.
  hint: *row
  answer: "{answers}."
word-at: "{word} (Zeile {row}, Spalte {column})"
witness:
  instruction:
    one: Der Zeuge hat die drei Dinge einer Karte gesehen und sagt die Wahrheit. Welche Karte passt zu allen drei Sätzen? Sie scheidet aus.
    other: Jeder Zeuge hat die drei Dinge einer Karte gesehen und sagt die Wahrheit. Welche Karte passt jeweils zu allen drei Sätzen? Sie scheidet aus.
  hint: Geht Satz für Satz vor und deckt die Karten ab, die nicht dazu passen.
  answer: ""
remarks:
  saw: Ich sah {one}.
  missed: Ich sah {one} nicht.
  neither: Ich sah weder {one} noch {other}.
  either: Ich sah {one} oder {other}, aber nicht beide.
  same: Ich sah {one} und {other} – oder keins davon.
sums:
  instruction:
    one: Jedes Bild steht für eine ganze Zahl, immer für dieselbe. Findet die Zahlen und löst die Aufgabe mit dem Fragezeichen. Die Karte mit dem Ergebnis scheidet aus.
    other: Jedes Bild steht für eine ganze Zahl, immer für dieselbe. Findet die Zahlen und löst die Aufgaben mit Fragezeichen. Die Karten mit den Ergebnissen scheiden aus.
  hint: "{first}."
  answer: "{worths}. Das ergibt {answers}."
lock:
  instruction:
    one: Ermittelt aus diesen Fehlversuchen den Code. Kein Buchstabe kommt darin doppelt vor. Sein erster Buchstabe verrät, welche Karte ausscheidet.
    other: Ermittelt aus diesen Fehlversuchen den Code. Kein Buchstabe kommt darin doppelt vor. Seine ersten {count} Buchstaben verraten, welche Karten ausscheiden.
  hint: &lock-hint Vergleicht Versuche mit gemeinsamen Buchstaben. Der Code endet auf {last}.
  answer: &lock-answer Der Code lautet {code}. Das ergibt {answers}.
lock-whole:
  instruction: Ermittelt aus diesen Fehlversuchen den Code. Kein Buchstabe kommt darin doppelt vor. Seine Buchstaben verraten, welche Karten ausscheiden.
  hint: *lock-hint
  answer: *lock-answer
placed: {one: richtig und am richtigen Platz, other: richtig und am richtigen Platz}
elsewhere: {one: "richtig, aber am falschen Platz", other: "richtig, aber am falschen Platz"}
lock-letters: "Die Buchstaben am Schloss: {letters}"
liars:
  instruction: Jeder dieser Zeugen sagt entweder die Wahrheit oder lügt. Findet heraus, wer ehrlich ist. Jede Karte mit dem Buchstaben eines ehrlichen Zeugen scheidet aus.
  hint: Nehmt an, ein Zeuge sei ehrlich, und denkt weiter, bis sich etwas widerspricht. {liar} lügt.
  answer: "Ehrliche Zeugen, zu denen eine Karte gehört: {answers}."
claims:
  both-honest: „{one} und {other} sind beide ehrlich.“
  both-lie: „{one} und {other} lügen beide.“
  alike: „{one} und {other} sind beide ehrlich oder lügen beide.“
  unlike: „Von {one} und {other} lügt genau einer.“
  some-lie: „Von {one} und {other} lügt mindestens einer.“
  some-honest: „Von {one} und {other} ist mindestens einer ehrlich.“
hooks:
  maze: Die Aussage macht viele Umwege und steckt voller Sackgassen.
  torn: Jemand hat die Beweisfotos zerrissen.
  shadows: Zu sehen waren nur Schatten an der Wand.
  counting: Die Beweisstücke sind über das ganze Blatt gekullert.
  pairs: Die Beweisstücke sind zwischen die Fundsachen geraten.
  trail: Die Aussage ist ein Plan mit lauter Pfeilen.
  cipher: Die Wände haben Ohren, darum ist die Aussage verschlüsselt.
  word-search: Die Aussage ist heruntergefallen, und die Buchstaben sind durcheinander.
  witness: Die Erinnerung kommt nur stückchenweise zurück.
  sums: Die Notizen bestehen aus lauter Zahlen und Kritzeleien.
  lock: Die Aussage ist eingeschlossen, und keiner weiß mehr den Code.
  liars: Nun reden alle mit, und manche lügen.
  search: Ein Windstoß hat die Beweise überall verteilt.
  relay: Der Beweis hängt ganz in der Nähe, und ihr müsst ihn euch merken.
  mime: Vielleicht lauscht jemand, darum geht es nur mit Händen und Füßen.
  interview: Ihr müsst schon die richtigen Fragen stellen.
search:
  instruction: Hier sind {tokens} Zettel versteckt. Ihr müsst nichts öffnen und nicht klettern. Findet alle und lasst sie, wo sie sind. Zeigt ein Zettel das kleine Bild unter einer Karte, scheidet sie aus. Manche Zettel passen zu keiner.
  part: Schneide diese {tokens} Zettel aus. Klebe sie rund um die Station, niedrig und so, dass eine Ecke hervorschaut. Meide Steckdosen, Schnüre, kippelige Möbel, Heißes, Scharfes und Zerbrechliches.
  hint: Geh mit und ruf „wärmer“ oder „kälter“.
  answer: ""
relay:
  instruction:
    one: Ein paar Schritte weiter hängt eine Bilderreihe. Geht einzeln hin, in Tippelschritten, Ferse an Spitze, merkt euch ein Bild und sagt es den anderen. Die Karte mit denselben Bildern in derselben Reihenfolge scheidet aus.
    other: Ein paar Schritte weiter hängen {count} nummerierte Bilderreihen. Geht einzeln hin, in Tippelschritten, Ferse an Spitze, merkt euch ein Bild und sagt es den anderen. Die Karten mit denselben Bildern in derselben Reihenfolge scheiden aus.
  part: &relay-part Schneide diesen Streifen aus. Häng ihn drei, vier Schritte vom Stationsblatt entfernt so auf, dass man ihn von dort nicht sieht. Nimm einen freien, ebenen Weg, nie eine Treppe.
  hint: &relay-hint Nehmt euch eine Reihe nach der anderen vor, von links nach rechts.
  answer: ""
relay-glance:
  instruction:
    one: Ein paar Schritte weiter hängt eine Bilderreihe. Geht einzeln hinüber, schaut drei Sekunden und erstattet dann Bericht. Die Karte mit denselben Bildern in derselben Reihenfolge scheidet aus.
    other: Ein paar Schritte weiter hängen {count} nummerierte Bilderreihen. Geht einzeln hinüber, schaut drei Sekunden und erstattet dann Bericht. Die Karten mit denselben Bildern in derselben Reihenfolge scheiden aus.
  part: *relay-part
  hint: *relay-hint
  answer: ""
mime:
  instruction:
    one: Holt alle zusammen die Spielleitung. Einer hält sich die Ohren zu, den anderen flüstert sie etwas zu. Spielt es auf der Stelle stehend stumm vor! Wer nichts gehört hat, sucht es unten. Diese Karte scheidet aus.
    other: Holt alle zusammen die Spielleitung. Sie flüstert einem von euch etwas zu. Der bleibt stehen und spielt es stumm vor! Die anderen suchen es hier unten, und diese Karte scheidet aus. Es gibt {count} Pantomimen, also wechselt euch ab.
  part:
    one: Das bleibt bei dir. Holt dich ein Team, geh mit und flüstere den Spielenden zu, was sie darstellen sollen. Lass Platz für die Arme, fern von Stufen und Zerbrechlichem.
    other: Das bleibt bei dir. Holt dich ein Team, geh mit und flüstere jeden Begriff einer anderen Person zu. Lass Platz für die Arme, fern von Stufen und Zerbrechlichem.
  hint: Spiel es selbst vor, so schlecht du magst.
  answer: ""
interview:
  instruction:
    one: Holt alle zusammen den Erwachsenen, der den Zeugen spielt. Fragt reihum „Haben Sie … gesehen?“ nach den sechs Dingen unten. Die Karte mit den drei Dingen, die er gesehen hat, scheidet aus.
    other: Holt alle zusammen den Erwachsenen, der den Zeugen spielt. Fragt reihum „Haben Sie … gesehen?“ nach den sechs Dingen unten. Die Karte mit den drei Dingen, die er gesehen hat, scheidet aus. Es gibt {count} Runden, eine für jede Karte.
  part: &interview-part
    one: "Gib das einem Erwachsenen oder spiel es selbst. Deine Rolle: {witness}. Verstell die Stimme: „Ich habe alles gesehen! Aber ich sage nur Ja oder Nein, und nur, wenn ihr Bitte sagt.“ Antworte nach der Tabelle."
    other: "Gib das einem Erwachsenen oder spiel es selbst. Deine Rolle: {witness}. Verstell die Stimme: „Ich habe alles gesehen! Aber ich sage nur Ja oder Nein, und nur, wenn ihr Bitte sagt.“ Antworte nach der Tabelle, Runde für Runde."
  hint: &interview-hint Deckt nach jeder Antwort die Karten ab, die nicht mehr passen.
  answer: ""
interview-two:
  instruction:
    one: Holt alle zusammen den Erwachsenen, der den Zeugen spielt. Fragt reihum „Haben Sie … gesehen?“ nach den sechs Dingen unten. Die Karte mit den zwei Dingen, die er gesehen hat, scheidet aus.
    other: Holt alle zusammen den Erwachsenen, der den Zeugen spielt. Fragt reihum „Haben Sie … gesehen?“ nach den sechs Dingen unten. Die Karte mit den zwei Dingen, die er gesehen hat, scheidet aus. Es gibt {count} Runden, eine für jede Karte.
  part: *interview-part
  hint: *interview-hint
  answer: ""
interview-lying:
  instruction:
    one: Holt alle zusammen den Zeugen und fragt „Haben Sie … gesehen?“ nach den sechs Dingen unten. Er lügt immer, Ja heißt also Nein und Nein heißt Ja. Die Karte mit den drei Dingen, die er wirklich gesehen hat, scheidet aus.
    other: Holt alle zusammen den Zeugen und fragt „Haben Sie … gesehen?“ nach den sechs Dingen unten. Er lügt immer, Ja heißt also Nein und Nein heißt Ja. Die Karte mit den drei Dingen, die er wirklich gesehen hat, scheidet aus. Es gibt {count} Runden, eine für jede Karte.
  part:
    one: "Gib das jemandem, der hilft, oder spiel es selbst. Deine Rolle: {witness}. Schau verschlagen: „Ich habe noch nie im Leben gelogen. Fragt nur.“ Antworte nach der Tabelle: Die Lügen stehen schon drin."
    other: "Gib das jemandem, der hilft, oder spiel es selbst. Deine Rolle: {witness}. Schau verschlagen: „Ich habe noch nie im Leben gelogen. Fragt nur.“ Antworte nach der Tabelle, Runde für Runde: Die Lügen stehen schon drin."
  hint: Ein „Nein“ heißt, dass der Zeuge es gesehen hat.
  answer: ""
