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
  loot: "Behalte die Beute bei dir: Versteckt wird sie erst im Finale. Für Stationen „in Bewegung“ brauchst du die Seite danach. Zeig diese Seiten niemandem, der mitspielt."
  secret: Für Stationen „in Bewegung“ brauchst du die Seite nach dem Finale. Zeig diese Seiten niemandem, der mitspielt.
  active: In Bewegung
  at-the-foot: Unten, am Boden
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
  hiding-place: Mit „wo“ meine ich das Versteck.
  pictures: Ein Bild darauf zeigt euch, wohin es weitergeht.
  riddles: Sie endet mit einem Rätsel, das zum nächsten Ziel führt. Wo eine Station liegt, beweist nichts.
finale:
  own-ending: Nennt dein eigener Schluss ein anderes Versteck, bring die Schachtel dorthin und lies ihn vor der Suche vor.
  stand-in: Hast du so etwas nicht, genügen eine Zeichnung und ein paar Süßigkeiten.
  gather: Ruf alle zusammen. Jedes Team trägt seine Anklage vor. Lies dann langsam.
  secrets: Zuerst möchten ein paar Verdächtige etwas loswerden.
  secret: "{who} gibt zu: „{secret}“"
  reveal: So war es wirklich.
  account:
    theft: "Als keiner hinsah, kam jemand mit {weapon} vorbei, und gleich darauf fehlte etwas: {thing}. Versteckt wurde die Beute {room}. Doch mit vollen Händen schleicht es sich schlecht, und guten Detektiven entgeht nichts."
    murder: Es geschah {room}. Jemand stand dort, mit {weapon} in Reichweite. Eine Minute später war alles vorbei, und dieser Jemand ging zu den anderen zurück.
    deed: Es geschah {room}, als keiner hinsah. Jemand kam mit {weapon} vorbei, eins führte zum anderen, und dieser Jemand machte sich davon.
  no-alibi: Ihr habt alle Verdächtigen entlastet, bis auf eine Person.
  false-alibi: "{who} behauptet noch schnell: „{alibi}“ Aber das kann niemand bestätigen."
  confession: Wer es war, liest das selbst vor. Oder du verstellst die Stimme.
  last-secret: "Und wo wir schon beim Gestehen sind: „{secret}“"
  start-here: Seht mal {place} nach!
  searching: Lass sie suchen und ruf „wärmer“ oder „kälter“. Lies weiter, sobald sie fündig sind.
  keep: "Das packst du vor dem Spiel in eine Schachtel, die bei dir bleibt: {thing}."
  hide: Wenn alle Teams zurück sind und ihre Anklage beraten, versteckst du (oder ein Helfer) die Schachtel heimlich {place}, in Bodennähe.
  hide-at-the-foot: "Wenn alle Teams zurück sind und ihre Anklage beraten, versteckst du (oder ein Helfer) die Schachtel heimlich hier, aber unten am Boden und niemals oben: {place}."
  hide-safely: Halte sie fern von Werkzeug, Herd und Chemikalien.
  start-at-the-foot: "Euer Ziel: {place}. Die Beute liegt inzwischen ganz unten, am Boden!"
  moved: Doch inzwischen gibt es ein neues Versteck!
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

no-climbing: "Klettert nirgends hinauf: Die Füße bleiben am Boden."