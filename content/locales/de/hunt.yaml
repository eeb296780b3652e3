parts: {host: Für die Spielleitung, stations: Stationen, teams: Teamhefte, party: Partyzubehör}
station: "Station {letter}: {place}"
cross-out: {one: Streicht 1 Karte, other: "Streicht {count} Karten"}
leave-it: Lasst dieses Blatt hier und schreibt nichts darauf.
witness: Zeuge {number}
team: Team {number}
detectives: Detektive
rules: Löst eine Station und sagt der Spielleitung, welche Karten ausscheiden. Dafür gibt es eine Zeugenaussage und den Weg zur nächsten. Streicht die Karten unten durch. Was am Ende übrig bleibt, ist die Lösung!
pad: Detektivbogen
notes: Notizen
drawing: Wer war es? Wenn ihr es wisst, malt hier ein Fahndungsbild!
accusation: Unsere Anklage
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
  title: Aufbau in {minutes} Minuten
  gather: Du brauchst Schere, Klebeband und pro Team Stift und Schmierpapier. Schneide die Aussagen am Ende deiner Seiten aus. Jedes Team hat seinen Stapel, der Reihe nach. Steck sie ein.
  hide: Wähle für jeden Ort ein sicheres Zimmer oder eine Ecke und häng sein Schild auf (aus party.pdf oder selbst gemalt). Das Stationsblatt kommt in die Nähe, niedrig und nie in einen Schrank.
  start: Lies die Begrüßung vor, verteile die Hefte und bleib an deinem Platz, bis dich ein Team holt. Für die richtigen Karten gibt es die nächste Aussage. An besetzten Stationen wird gewartet.
  helpers: Lies die Begrüßung vor und verteile die Hefte. Jedes Team braucht einen Erwachsenen, der mitgeht und vorliest. Für die richtigen Karten gibt es die nächste Aussage. An besetzten Stationen wird gewartet.
  places: Was wohin kommt
  spot: Versteck
  teams: Die Teams und ihre Routen
  model: "Plane etwa {minutes} Minuten ein: {opening} für die Begrüßung, an jeder der {stations} Stationen {walk} für den Weg und {task} für die Aufgabe, {finale} für das Finale. Die Zeiten sind berechnet und nicht mit Kindern erprobt. Dies ist Fall Nr. {seed}: Mit derselben Auswahl und Nummer druckst du ihn noch einmal. Einen neuen Fall bekommst du im Studio oder mit einer anderen Nummer."
  loot: Pack die Beute in eine Schachtel und behalte sie bis zum Finale. Für Bewegungsstationen brauchst du die Seite nach dem Finale. Zeig deine Seiten niemandem, der mitspielt.
  secret: Für Bewegungsstationen brauchst du die Seite nach dem Finale. Zeig deine Seiten niemandem, der mitspielt.
  active: Bewegungsstation
  in-front: Davor, am Boden
  at-sign: Drinnen, beim Schild
host:
  secret: Nur für die Spielleitung
  opening: Die Begrüßung
  answers: Tipps und Lösungen
  hints: Das Team sagt dir, welche Karten ausscheiden. Sind es diese hier, bekommt es seine nächste Aussage. Wenn nicht, sag nur „Noch nicht“, gib den Tipp und schick es zurück.
  young-hints: Das Team zeigt dir, welche Karten ausscheiden. Sind es diese hier, lies ihm seine nächste Aussage vor und gib sie mit. Wenn nicht, gib den Tipp und versucht es zusammen.
  hint: "Tipp:"
  answer: "Lösung:"
  cleared: "Streichen:"
  cards: "{cards}."
  finale: Das Finale
  accessories: Für die Bewegungsstationen
  evidence: Die Zeugenaussagen
welcome: Alle Spürnasen zu mir! Ich habe einen Fall für euch.
guide:
  host: {heading: Nichts verraten, text: "Die ersten Seiten enthalten die Lösung und die Aussagen zum Ausschneiden. Leg sie weg, bevor jemand den Stapel sieht."}
  stations: {heading: Stationen verstecken, text: "Jede Station ist ein ganzes Blatt. Wohin es kommt, steht auf der ersten Seite für die Spielleitung."}
  teams: {heading: Teamseiten heften, text: "Jedes Team hat seine Fallakte und eine eigene Kopie von allem, wofür man einen Stift braucht."}
  party: {heading: Zubehör zuschneiden, text: "Schneide von Kreuz zu Kreuz. Verschicke die Einladungen früh. Die Abzeichen halten mit einem Röllchen Klebeband."}
own-copy: Schreibt in euer Heft, dort ist eine Kopie. Dieses Blatt bleibt hier.
report: Gelöst? Nennt der Spielleitung die Karten und holt euch die Aussage!
wait: Ihr braucht auch das Stationsblatt.
motive: "Ein Motiv? „{words}“"
places: "Die Orte:"
case-number: Fall Nr. {number}
token: "{letter}: Lasst mich hier!"
round: Runde {number}
say-yes: Ja
say-no: Nein
go: Flüstert eure Antworten! Euer erstes Ziel steht im Heft. Bereit? Dann los!
bravo: Großartig, Spürnasen! Tretet vor und holt euch eure Urkunden.
slip:
  verdicts:
    suspect: "Unschuldig, und das ist der Grund:"
    weapon: "Das hat der Täter nicht benutzt:"
    room: "Hier war der Täter nicht:"
    further: {one: "Falsche Fährte:", other: "Falsche Fährten:"}
  number: Team {team} · Aussage {step} von {steps}
  last: Das war eure letzte Station! Welche Karten sind übrig? Zeit für die Anklage.
speech:
  cast: Stell die Verdächtigen unten einzeln vor, am besten mit verstellter Stimme.
  mission: "{questions} Das müssen wir herausfinden. Um uns herum gibt es {count} Stationen, und an jeder weiß jemand etwas. Bei jeder Aufgabe scheiden Karten aus: Sie haben mit der Tat nichts zu tun. Sagt mir, welche es sind. Wenn es stimmt, bekommt ihr die Zeugenaussage mit dem Grund."
  hiding-place: Mit „wo“ meine ich das Versteck.
  pictures: Ein Bild darauf zeigt euch, wohin es weitergeht.
  riddles: Sie endet mit einem Rätsel, das zum nächsten Ziel führt. Wo eine Station liegt, beweist nichts.
  signs: Jeder Ort hat heute ein Schild. Geht immer zum Schild!
finale:
  own-ending: Nennt dein eigener Schluss ein anderes Versteck, bring die Schachtel dorthin und lies ihn vor der Suche vor.
  stand-in: Es genügt auch eine Zeichnung, dazu Süßigkeiten, die alle Gäste vertragen.
  gather: Ruf alle zusammen. Jedes Team trägt seine Anklage vor. Lies dann langsam.
  secrets: Zuerst möchten ein paar Verdächtige etwas loswerden.
  secret: "{who} gibt zu: „{secret}“"
  reveal: Das verraten uns die Beweise.
  account:
    theft: Der Diebstahl gelang mit {weapon}, und das Versteck war {room}.
    murder: Der Mord geschah {room}, mit {weapon}.
    deed: Es geschah {room}, mit {weapon}.
  traces: Und es gibt Spuren!
  no-alibi: Ihr habt alle Verdächtigen entlastet, bis auf eine Person.
  motive: Erinnert ihr euch an das Motiv? „{motive}“
  false-alibi: "{who} behauptet noch schnell: „{alibi}“ Aber das kann niemand bestätigen."
  confession: Lies das Geständnis mit verstellter Stimme vor.
  last-secret: "Und wo wir schon beim Gestehen sind: „{secret}“"
  start-here: Sucht beim Schild „{place}“!
  searching: Hilf notfalls mit „wärmer“ oder „kälter“. Lies nach dem Fund weiter. Achte bei Essbarem auf Allergien und verschluckbare Teile.
  keep: "Das packst du vor dem Spiel in eine Schachtel, die bei dir bleibt: {thing}."
  hide: Wenn alle Teams zurück sind und ihre Anklage beraten, versteckst du (oder ein anderer Erwachsener) die Schachtel am Boden, beim Schild „{place}“.
  hide-in-front: Wenn alle Teams zurück sind und ihre Anklage beraten, versteckst du die Schachtel am Boden, beim Schild „{place}“. Niemand soll hinein, hinauf oder hinunter müssen.
  hide-safely: Nicht in Schränke, und weit weg von Hitze, Werkzeug und Chemikalien. Geh bei der Suche mit.
  start-in-front: "Sucht beim Schild „{place}“. Geht nicht hinein, hinauf oder hinunter!"
  moved: Doch inzwischen gibt es ein neues Versteck!
  hide-at-sign: Wenn alle Teams zurück sind und ihre Anklage beraten, versteckst du die Schachtel drinnen am Boden, beim Schild „{place}“.
  start-at-sign: Bleibt drinnen und sucht beim Schild „{place}“!
adult:
  safety:
    rules: Nichts ist oben oder in Möbeln versteckt. Ihr müsst also weder klettern noch wühlen.
  welcome: Darf ich um Ruhe bitten? Ich fürchte, niemand verlässt dieses Haus.
  go: Haltet euer Team zusammen und eure Theorien geheim. Die erste Spur steht in der Akte. Die Ermittlungen sind eröffnet.
  bravo: Die Ermittlungen sind abgeschlossen. Eure Belobigungen liegen bereit, und ihr dürft den Tatort verlassen.
  pad: Ermittlungsakte
  badge: Kriminalpolizei
  invitation:
    text: Es gibt da eine heikle Angelegenheit. Dein Erscheinen wird erbeten, deine Diskretion vorausgesetzt.
  diploma:
    title: Belobigung
    text: für Ausdauer, Scharfsinn und ein gesundes Misstrauen gegen jedermann im Fall „{title}“
safety:
  title: Sicherheit zuerst
  host: "Geh die Route vorher ab und lies die Regeln in der Begrüßung vor. Überall gilt: Boden frei, Fenster zu, und alles Heiße, Scharfe und Giftige wegräumen."
  rules: "Zuerst die Regeln. Nicht rennen, immer beim Team bleiben, und nach draußen nur mit Erwachsenen. Klettern ist unnötig und verboten. Nichts öffnen, und nur unsere Zettel anfassen."
  in-front: Sucht davor. Nicht rein, rauf oder runter!
  stay-down: Bleibt hier. Nicht hinauf, nicht hinunter!
  hands-off: Fasst hier nur unsere Zettel an.
  search: Nicht rennen, nicht klettern, nichts öffnen.
  at-sign: "Geht nicht zum echten Ort: Sucht drinnen sein Schild."
