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
accusation: Team {number} klagt an …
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
  hide: Bring jedes Stationsblatt gut erreichbar an seinen Ort. Fehlt dir ein Raum, klebe sein Schild aus dem Partyzubehör in eine Ecke. Meide Stufen, Hitze und Wasser.
  start: Lies die Begrüßung vor, verteile die Hefte und bleib an deinem Platz. Wer dir die richtigen Karten nennt, bekommt die nächste Aussage. An besetzten Stationen wird gewartet.
  helpers: Lies die Begrüßung vor. Mit jedem Team geht ein Erwachsener und liest vor. Wer die richtigen Karten zeigt, bekommt die nächste Aussage. An besetzten Stationen wird gewartet.
  places: Was wohin kommt
  spot: Versteck
  teams: Die Teams und ihre Routen
  model: "Plane etwa {minutes} Minuten ein: {opening} für die Begrüßung, an jeder der {stations} Stationen {walk} für den Weg und {task} für die Aufgabe, {finale} für das Finale. Die Zeiten sind berechnet und nicht mit Kindern erprobt. Dies ist Fall Nr. {seed}: Mit derselben Auswahl und Nummer druckst du ihn noch einmal. Einen neuen Fall bekommst du im Studio oder mit einer anderen Nummer (Seed)."
  loot: Versteck die Beute so, wie es beim Finale steht. Für Stationen „in Bewegung“ brauchst du die Seite danach. Zeig diese Seiten niemandem, der mitspielt.
  secret: Für Stationen „in Bewegung“ brauchst du die Seite nach dem Finale. Zeig diese Seiten niemandem, der mitspielt.
  active: In Bewegung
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
  accessories: Für die Stationen in Bewegung
  evidence: Die Zeugenaussagen
welcome: Alle Spürnasen zu mir! Ich habe einen Fall für euch.
guide:
  host: {heading: Nichts verraten, text: "Die ersten Seiten enthalten die Lösung und die Aussagen zum Ausschneiden. Leg sie weg, bevor jemand den Stapel sieht."}
  stations: {heading: Stationen verstecken, text: "Jede Station ist ein ganzes Blatt. Wohin es kommt, steht auf der ersten Seite für die Spielleitung."}
  teams: {heading: Teamseiten heften, text: "Jedes Team hat seine Fallakte und eine eigene Kopie von allem, wofür man einen Stift braucht."}
  party: {heading: Zubehör zuschneiden, text: "Schneide von Kreuz zu Kreuz. Verschicke die Einladungen früh. Klebe hinter jedes Abzeichen eine Sicherheitsnadel."}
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
go: Bleibt zusammen, rennt nicht und flüstert eure Antworten. Euer erstes Ziel steht im Heft. Bereit? Dann los!
bravo: Großartig, Spürnasen! Tretet vor und holt euch eure Urkunden.
slip:
  number: Team {team} · Aussage {step} von {steps}
  last: Das war eure letzte Station! Welche Karten sind übrig? Zeit für die Anklage.
speech:
  cast: Stell die Verdächtigen unten einzeln vor, am besten mit verstellter Stimme.
  mission: "{questions} Das müssen wir herausfinden. Um uns herum gibt es {count} Stationen, und an jeder weiß jemand etwas. Bei jeder Aufgabe scheiden Karten aus: Sie haben mit der Tat nichts zu tun. Sagt mir, welche es sind. Wenn es stimmt, bekommt ihr die Zeugenaussage mit dem Grund."
  pictures: Ein Bild darauf zeigt euch, wohin es weitergeht.
  riddles: Sie endet mit einem Rätsel, das zum nächsten Ziel führt. Wo eine Station liegt, beweist nichts.
finale:
  hide: "Vor dem Spiel gut verstecken: {thing}. Der Ort, wenn er sich eignet: {place}."
  own-ending: Nennen die letzten Zeilen unten einen Ort, nimm diesen und lies sie vor der Suche vor.
  stand-in: Eine beschriftete Tüte mit Süßigkeiten genügt.
  gather: Ruf alle zusammen. Jedes Team trägt seine Anklage vor. Lies dann langsam.
  secrets: Zuerst möchten ein paar Verdächtige etwas loswerden.
  secret: "{who} gibt zu: „{secret}“"
  reveal: So war es wirklich.
  account:
    theft: "Jemand wartete {room}, bis keiner mehr hinsah, und ging dann klopfenden Herzens mit {weapon} ans Werk. Die Beute: {thing}."
    murder: Jemand wartete {room}, mit {weapon} in Reichweite. Eine Minute später war alles vorbei, und dieser Jemand schlenderte zu den anderen zurück.
    deed: Jemand wartete {room}, bis keiner mehr hinsah, ging mit {weapon} ans Werk und spazierte pfeifend davon.
  no-alibi: Ihr habt alle Verdächtigen entlastet, bis auf eine Person.
  false-alibi: "Uns wurde erzählt: „{alibi}“ Aber das konnte niemand bestätigen."
  confession: Wer es war, liest das selbst vor. Oder du verstellst die Stimme.
  last-secret: "Und wo wir schon beim Gestehen sind: „{secret}“"
  start-here: "Man flüstert mir zu, wo ihr suchen müsst: {place}."
  searching: Lass sie suchen und ruf „wärmer“ oder „kälter“. Lies weiter, sobald sie fündig sind.
adult:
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
