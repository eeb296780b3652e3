title: Wo ist die Schulglocke?
tagline: Ein Krimi in einfachen Worten.
story: |
  Es ist Montagmorgen. Es ist acht Uhr, aber die Schule ist ganz still. Die Glocke ist nicht da! Keine Glocke, kein Unterricht … und kein Mittagessen.

  Jemand hat die Glocke. Es ist nur ein Spaß, aber wir haben Hunger. Die Person ist in der Schule und hat etwas in der Hand.

  Ihr seid die Detektive. Wer ist es? Wo ist die Person? Und was hat sie? Fragt eure Freunde und findet die Glocke!
missing: die Schulglocke
ending: "Ding, dong! Die Glocke ist wieder da. Es ist zwölf Uhr, und das Essen ist fertig. Danke, Detektive!"
credit: Ein inoffizielles, selbst gemachtes Spiel. Nicht zum Verkauf bestimmt.
words:
  suspect: Person
  suspects: Personen
  room: Ort
  rooms: Orte
  envelope: Geheimer Umschlag
  suggestion: "Ich glaube, {suspect} ist {weapon} {room}."
# Jeder Name trägt seinen Artikel, denn „mit dem Buch“ verrät das Geschlecht nicht.
cards:
  teacher:
    name: die Lehrerin
    phrase: die Lehrerin
    blurb: Sie hat viele Bücher.
    traits: [hat eine Katze, singt gern]
    alibi: Ich bin immer bei meiner Klasse.
    secret: Ich mag keine Hausaufgaben.
    costume: Eine Brille und ein roter Stift.
  cook:
    name: der Koch
    phrase: der Koch
    blurb: Seine Suppe ist sehr gut.
    traits: [singt gern, mag Schokolade]
    alibi: Ich muss zweihundert Kartoffeln waschen.
    secret: Ich mag keine Suppe.
    costume: Eine weiße Mütze und ein großer Löffel.
  boy:
    name: der Junge
    phrase: der Junge
    blurb: Er kennt alle Planeten.
    traits: [hat ein Fahrrad, mag Schokolade]
    alibi: Ich bin im Bus. Er ist sehr langsam.
    secret: Ich liebe den Montag.
    costume: Eine Kappe und eine große Tasche.
  girl:
    name: das Mädchen
    phrase: das Mädchen
    blurb: Es läuft sehr schnell.
    traits: [hat ein Fahrrad, hat eine Katze]
    alibi: Ich laufe jeden Morgen mit meinen Freunden.
    secret: In meiner Tasche ist ein Frosch.
    costume: Turnschuhe und eine Medaille.
  doctor:
    name: die Ärztin
    phrase: die Ärztin
    blurb: Sie isst jeden Tag einen Apfel.
    traits: [hat eine Katze, mag Schokolade]
    alibi: Zehn Kinder warten auf mich.
    secret: Mein Apfel ist aus Schokolade.
    costume: Ein weißer Kittel und ein Apfel.
  gardener:
    name: der Gärtner
    phrase: der Gärtner
    blurb: Er spricht mit den Blumen.
    traits: [hat ein Fahrrad, singt gern]
    alibi: Ich habe die Hände voller Blumen.
    secret: Ich habe Angst vor Schnecken.
    costume: Grüne Stiefel und ein Strohhut.
  book: {name: das Buch, phrase: mit dem Buch, blurb: Es hat hundert Seiten.}
  pencil: {name: der Bleistift, phrase: mit dem Bleistift, blurb: Er schreibt und zeichnet.}
  ruler: {name: das Lineal, phrase: mit dem Lineal, blurb: Es ist lang und gerade.}
  schoolbag: {name: die Schultasche, phrase: mit der Schultasche, blurb: Sie ist heute sehr schwer.}
  scissors: {name: die Schere, phrase: mit der Schere, blurb: Sie schneidet Papier.}
  football: {name: der Ball, phrase: mit dem Ball, blurb: Er mag keine Fenster.}
  eraser: {name: der Radiergummi, phrase: mit dem Radiergummi, blurb: "Tschüs, Fehler!"}
  chair: {name: der Stuhl, phrase: mit dem Stuhl, blurb: "Er hat vier Beine, aber er läuft nicht."}
  classroom: {name: das Klassenzimmer, phrase: im Klassenzimmer, blurb: "Setzt euch, bitte!"}
  library: {name: die Bibliothek, phrase: in der Bibliothek, blurb: Hier lesen wir. Pst!}
  canteen: {name: die Mensa, phrase: in der Mensa, blurb: Hier essen wir um zwölf.}
  gym: {name: die Turnhalle, phrase: in der Turnhalle, blurb: "Eins, zwei, drei, hopp!"}
  playground: {name: der Schulhof, phrase: auf dem Schulhof, blurb: Hier spielen wir mit Freunden.}
  garden: {name: der Garten, phrase: im Garten, blurb: Hier gibt es Bäume und Blumen.}
  music-room: {name: der Musikraum, phrase: im Musikraum, blurb: "Hier singen wir. La, la, la!"}
  science-lab: {name: das Labor, phrase: im Labor, blurb: Bitte nichts anfassen!}
  swimming-pool: {name: das Schwimmbad, phrase: im Schwimmbad, blurb: Das Wasser ist kalt!}
