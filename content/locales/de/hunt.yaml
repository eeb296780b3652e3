parts: {host: Für die Spielleitung, stations: Stationen, teams: Teamhefte, party: Partyzubehör}
station: "Station {letter}: {place}"
cross-out: {one: Streicht 1 Karte, other: "Streicht {count} Karten"}
leave-it: Schreibt nichts auf dieses Blatt! Lasst es für das nächste Team hier.
witness: Zeuge {number}
team: Team {number}
detectives: Detektive
rules: Geht eure Route der Reihe nach ab. Sucht an jeder Station das Blatt mit dem passenden Zeichen, löst die Aufgabe und streicht auf eurem Bogen die Karten, die ausscheiden. Am Ende bleibt von jeder Sorte eine Karte übrig. Das ist die Lösung!
route: Eure Route
pad: Detektivbogen
notes: Notizen
accusation: Team {number} klagt an …
ring: Kreist in jeder Reihe ein Bild ein und gebt den Zettel ab.
fill-in: Tragt ein, was übrig bleibt, und gebt den Zettel ab.
badge: Spürnase
invitation:
  text: Ein rätselhafter Fall wartet, und wir brauchen dich! Komm in unser Detektivteam.
  when: Wann
  where: Wo
  reply: Zusage an
diploma:
  title: Detektivurkunde
  awarded: verliehen an
  text: für scharfe Augen, einen klaren Kopf und vorbildliche Teamarbeit im Fall „{title}“
  date: Datum
  signed: Die Ermittlungsleitung
set-up:
  title: Aufbau in 15 Minuten
  gather: Du brauchst Klebeband und für jedes Team einen Stift und Schmierpapier. Hefte die zwei Seiten jedes Teams zusammen. Die nächsten Seiten sind nur für dich.
  hide: Bring jedes Stationsblatt an seinen Ort, halb versteckt, aber erreichbar. Ein Blatt reicht für alle Teams. Fehlt dir ein Raum, klebe sein Schild aus dem Partyzubehör in irgendeine Ecke.
  start: Lies die Begrüßung vor, verteile die Hefte und schick alle Teams gleichzeitig los. Ist eine Station besetzt, wartet das Team an der Tür.
  helpers: Lies die Begrüßung vor und schick alle Teams gleichzeitig los, jedes mit einem Erwachsenen, der die Aufgaben erklärt. Ist eine Station besetzt, wartet das Team an der Tür.
  places: Was wohin kommt
  spot: Versteck
  teams: Die Teams und ihre Routen
  model: "Plane etwa {minutes} Minuten ein: {opening} für die Begrüßung, an jeder der {stations} Stationen {walk} für den Weg und {task} für die Aufgabe, {finale} für das Finale. Die Zeiten sind berechnet und nicht mit Kindern erprobt. Dies ist Fall Nr. {seed}: Mit derselben Auswahl und derselben Nummer (Seed) druckst du ihn noch einmal."
host:
  secret: Nur für die Spielleitung
  opening: Die Begrüßung
  welcome: Alle Spürnasen zu mir! Ich habe einen Fall für euch.
  story: Hier ist etwas sehr Merkwürdiges passiert. Niemand will etwas gesehen haben, aber eine der verdächtigen Personen weiß mehr, als sie zugibt.
  mission: "Das müssen wir herausfinden: {questions} Um uns herum sind {count} Stationen versteckt. An jeder wartet eine Aufgabe, und ihr Ergebnis verrät, welche Karten ausscheiden. Streicht sie auf eurem Bogen durch. Die Karten, die ganz am Ende übrig bleiben, sind die Lösung des Falls. Wo eine Station versteckt ist, hat nichts zu bedeuten."
  go: Jedes Team hat seine eigene Route und muss zu allen Stationen. Bleibt zusammen, flüstert eure Antworten und lasst jedes Blatt so, wie ihr es gefunden habt. Wenn ihr fertig seid, bringt mir eure Anklage. Bereit? Dann los!
  answers: Tipps und Lösungen
  hints: Gib den Tipp, wenn ein Team zwei Minuten lang nicht weiterkommt. Hat es am Ende zu viele oder zu wenige Karten, vergleiche seinen Bogen mit dieser Liste und schick es zur passenden Station zurück.
  young-hints: Gib den Tipp, sobald ein Team nicht weiterkommt. Hat es am Ende zu viele oder zu wenige Karten, vergleiche seinen Bogen mit dieser Liste und geh mit ihm zur passenden Station zurück.
  hint: "Tipp:"
  answer: "Lösung:"
  cleared: "Streichen:"
  cards: "{cards}."
  finale: Das Finale
  gather: Sammle die Anklagen ein und ruf alle zusammen. Lies jede Anklage vor und enthülle dann nach und nach die Lösung. Wer es war, verrätst du zuletzt.
  reveal: Liebe Spürnasen, ihr seid jeder Spur gefolgt, und nun kommt die Wahrheit ans Licht …
  bravo: Wir haben ein Geständnis, der Fall ist gelöst. Das habt ihr alle großartig gemacht! Tretet vor und holt euch eure Urkunden.
guide:
  host: {heading: Nichts verraten, text: "Die ersten Seiten sind für die Spielleitung und enthalten die Lösung. Leg diese Seiten weg, bevor jemand den Stapel sieht."}
  stations: {heading: Stationen verstecken, text: "Jede Station ist ein ganzes Blatt. Wohin es kommt, steht auf der ersten Seite für die Spielleitung."}
  teams: {heading: Teamseiten heften, text: "Jedes Team hat zwei Seiten: die Route mit dem Anklagezettel und den Detektivbogen."}
  party: {heading: Zubehör zuschneiden, text: "Schneide von Kreuz zu Kreuz. Verschicke die Einladungen früh. Klebe hinter jedes Abzeichen eine Sicherheitsnadel."}
