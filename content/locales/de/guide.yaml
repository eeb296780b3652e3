title: Druckanleitung
scale: Mit 100 % drucken, nicht „An Seite anpassen“.
check: Drucke zuerst diese Seite im Format {paper} und miss das Lineal nach. Ist es nicht {length} mm lang, wähle im Druckdialog „Tatsächliche Größe“.
papers: {a4: A4, a3: A3, letter: Letter, legal: Legal}
columns: {part: Teil, pages: Seiten, stock: Material, sides: Druck, sheets: Blatt, ink: Tinte}
stock: {cardboard: Karton, paper: Papier, shop: Copyshop}
sides:
  one: Einseitig
  blank: Einseitig (hinten leer)
  long: Beidseitig, lange Kante
  short: Beidseitig, kurze Kante
  by-hand: Wenden, dann {pages}
  folded: Einseitig, zum Falten
percent: "{number} %"
total: "Insgesamt: {cardboard} und {paper} (mit dieser Seite)"
sheets:
  cardboard: {one: "{count} Bogen Karton", other: "{count} Bogen Karton"}
  paper: {one: "{count} Blatt Papier", other: "{count} Blatt Papier"}
steps:
  none:
    heading: Mit Rückseiten?
    text: Dicker Karton ist blickdicht genug. Willst du Rückseiten, erstelle das Spiel neu und wähle sie dabei aus.
  duplex:
    heading: Beidseitig drucken
    text: Drucke alle Seiten beidseitig, über die lange Kante gewendet. Sind die Rückseiten versetzt, hilft der Druckertest von kitgen.
  duplex-short:
    heading: Beidseitig drucken
    text: Drucke alle Seiten beidseitig, über die kurze Kante gewendet. Sind die Rückseiten versetzt, hilft der Druckertest von kitgen.
  manual:
    heading: Stapel wenden
    text: "Drucke die Vorderseiten. Leg sie neu ein: erstes Blatt zuerst, leere Seite zum Druckkopf, gleiche Kante voran. Mach eine Probe."
  fold:
    heading: Erst falten, dann schneiden
    text: Falte an der gestrichelten Mittellinie, Druck nach außen. Verklebe die Hälften, lass sie flach trocknen und schneide dann.
  tiles:
    heading: Spielplan kleben
    text: Schneide an der Punktlinie, lass die grauen Streifen stehen. Klebe die Teile der Reihe nach darauf, Kreuz auf Kreuz.
  one-page:
    heading: Spielplan zuschneiden
    text: Er passt auf ein Blatt. Schneide an der Punktlinie, von Kreuz zu Kreuz.
  travel:
    heading: Spielplan zuschneiden
    text: Schneide an der Punktlinie, von Kreuz zu Kreuz. Falte Plan und Heft, bis sie in die Schachtel passen.
  travel-tiles:
    heading: Spielplan kleben
    text: Schneide an der Punktlinie, lass die grauen Streifen stehen. Klebe Kreuz auf Kreuz. Falte den Plan passend zur Schachtel.
  shop:
    heading: Spielplan bestellen
    text: Lass board.pdf im Copyshop in Originalgröße auf feste Pappe drucken und an den Marken beschneiden.
  signs:
    heading: Schilder aufhängen
    text: Jedes Schild kommt an eine Tür oder in eine Zimmerecke. Die Teams gehen von einem zum nächsten.
  shared-signs:
    heading: Schilder aufhängen
    text: Jedes Schild kommt an eine Tür oder in eine Zimmerecke. Es gibt jedes nur einmal, für alle Kartensätze.
  cards:
    heading: Karten zuschneiden
    text: Schneide von Kreuz zu Kreuz, die langen Schnitte zuerst. Die Karten liegen Kante an Kante, ein Schnitt reicht für zwei.
  folding:
    heading: Den Rest falten
    text: Schneide an gepunkteten und durchgezogenen Linien. Zieh gestrichelte mit leerem Kuli nach, falte und klebe.
  envelope:
    heading: Umschlag falten
    text: Schneide an gepunkteten und durchgezogenen Linien, falte an gestrichelten, klebe die Laschen an. Ebenso die Marker.
  rulebook:
    heading: Anleitung heften
    text: Ordne die Seiten, das Titelblatt zuoberst, und hefte sie oben links zusammen.
  booklet:
    heading: Heft falten
    text: Drucke beidseitig. Staple die Blätter der Reihe nach, falte sie mit dem Titel nach außen und hefte sie im Falz.
  pad:
    heading: Block zuschneiden
    text:
      one: Alle brauchen einen Bogen und einen Stift. Gehen die Bögen aus, drucke pad.pdf nach.
      other: Alle brauchen einen Stift und {count} Bögen, einen je Sorte. Gehen die Bögen aus, drucke pad.pdf nach.
  sets:
    heading: Kartensätze sortieren
    text: Es gibt {sets} Kartensätze. Jede Karte trägt vorn die Nummer ihres Satzes, die Rückseiten sind alle gleich.
