forms:
  plain: "Geht zum Schild:"
  written: "Wohin jetzt?"
  backwards: "Wohin jetzt? Lest rückwärts:"
  vowels: "Wohin jetzt? Setzt die Selbstlaute ein:"
  consonants: "Wohin jetzt? Die Vokale wurden gestohlen:"
  jumbled: "Wohin jetzt? Ordnet die Buchstaben:"
passed-over: '^[Dd](?:er|ie|as) |^[A-ZÄÖÜ]\w*[^e]s '
riddles:
  kitchen:
    names: Küche, Kombüse
    riddle: "Bei mir klappern die Töpfe, und mittags rieche ich am besten."
  garden:
    names: Garten, Rasen, Wiese
    riddle: "Mein Teppich ist grün und muss jede Woche zum Friseur."
  bedroom:
    names: Schlafzimmer, Schlafsaal
    riddle: "Du besuchst mich jeden Abend und schläfst jedes Mal ein."
  bathroom:
    names: Badezimmer, Bad, Dusche, Badewanne
    riddle: "Du kommst schmutzig zu mir und gehst mit nassen Haaren."
  lounge:
    names: Wohnzimmer, Salon, Stube
    riddle: "Bei mir sitzt die ganze Familie, und meine Kissen verstecken die Fernbedienung."
  dining-room:
    names: Esszimmer, Speisezimmer, Kantine
    riddle: "Meine Stühle stehen um den Tisch und warten auf die Suppe."
  hall:
    names: Eingang, Halle, Diele, Haustür, Garderobe
    riddle: "Ich begrüße dich zuerst und passe auf deine Jacke auf."
  stairs:
    names: Treppe, Treppenhaus
    riddle: "Ich gehe rauf und runter und rühre mich doch nie."
  garage:
    names: Garage
    riddle: "Ich bin das Schlafzimmer für jemanden mit vier Rädern."
  shed:
    names: Schuppen, Gartenhaus
    riddle: "Ich bin das Häuschen von Harke und Spaten."
  attic:
    names: Dachboden, Speicher
    riddle: "Ich wohne ganz oben, bei den Spinnen und den alten Kisten."
  cellar:
    names: Keller
    riddle: "Ich bin kühl und dunkel, und das ganze Haus steht auf meinem Kopf."
  study:
    names: Arbeitszimmer, Büro
    riddle: "Ich habe einen Schreibtisch, viel Papier und nie Zeit zum Spielen."
  library:
    names: Bibliothek, Bücherei, Bücherregal
    riddle: "Ich kenne tausend Geschichten und sage kein Wort."
  playroom:
    names: Spielzimmer, Kinderzimmer
    riddle: "Bei mir wohnt der Teddy, und überall liegen Bauklötze."
  treehouse:
    names: Baumhaus
    riddle: "Ich bin aus Brettern, und meine Nachbarn sind die Vögel."
  toilet:
    names: Toilette, Klo, WC
    riddle: "Ich bin der kleinste Raum und habe doch einen Thron."
  laundry:
    names: Waschküche
    riddle: "Bei mir fahren Socken Karussell und steigen nass wieder aus."
  terrace:
    names: Terrasse, Balkon
    riddle: "Ich habe einen Boden, aber keine Decke, und Kuchen gibt es in der Sonne."
  landing:
    names: Flur, Gang
    riddle: "Ich habe Tür an Tür, und alle gehen nur durch."
  conservatory:
    names: Wintergarten, Gewächshaus
    riddle: "Meine Wände sind Fenster, und meine Pflanzen glauben, es sei Sommer."
  ballroom:
    names: Ballsaal
    riddle: "Zu mir kommt man zu zweit und dreht sich zur Musik."
  billiards:
    names: Billardzimmer
    riddle: "Mein Tisch hat sechs Löcher, und niemand flickt sie."
  classroom:
    names: Klassenzimmer, Klasse, Schule
    riddle: "Ich stecke voller Fragen, und den ganzen Tag gehen Finger hoch."
  playground:
    names: Schulhof, Pausenhof
    riddle: "Ich bin still, bis es klingelt. Dann schreien alle."
  gym:
    names: Turnhalle, Sporthalle
    riddle: "Bei mir rennt man eine Stunde und kommt nirgends an."
  pool:
    names: Pool, Schwimmbad
    riddle: "Ich habe ein tiefes Ende, und niemand bleibt trocken."
  fridge:
    names: Kühlschrank
    riddle: "In mir ist immer Winter, und wenn du öffnest, mache ich Licht."
  sofa:
    names: Sofa, Couch
    riddle: "Ich habe Füße, laufe nie und biete Platz für drei."
  letterbox:
    names: Briefkasten, Post
    riddle: "Ich schlucke den ganzen Tag Umschläge und kann nicht lesen."
  car:
    names: Auto
    riddle: "Ich habe vier Räder und trinke an der Zapfsäule."
  bakery:
    names: Bäckerei
    riddle: "Ich stehe vor der Sonne auf und dufte nach Brötchen."
  laboratory:
    names: Labor, Grusellabor
    riddle: "Meine Gläschen blubbern, und manchmal macht es peng."
  forest:
    names: Wald, Zauberwald, Geisterwald
    riddle: "Ich habe tausend Blätter und bin doch kein Buch."
  cabin:
    names: Kapitänskajüte
    riddle: "Ich habe das einzige richtige Bett an Bord. Klopf lieber an!"
  crows-nest:
    names: Krähennest
    riddle: "Kein Vogel hat mich gebaut, und von mir ruft man „Land in Sicht!“"
  gun-deck:
    names: Kanonendeck
    riddle: "Meine Eisenrohre stehen in einer Reihe und machen alle BUMM."
  hold:
    names: Laderaum, Frachtraum
    riddle: "Ich bin der Bauch des Schiffes und habe alle Kisten verschluckt."
  plank:
    names: Planke
    riddle: "Ich bin der kürzeste Spaziergang an Bord und ende mit Platsch."
  island:
    names: Schatzinsel, Insel
    riddle: "Ich habe eine Palme, ringsum Meer und keine Nachbarn."
  skull-rock:
    names: Totenkopffelsen
    riddle: "Ich habe zwei Augen aus Stein und grinse Tag und Nacht."
  treasure-cave:
    names: Schatzhöhle
    riddle: "Ich bin ein dunkles Loch im Berg, und mein Boden glitzert."
  engine-room:
    names: Maschinenraum
    riddle: "Ich brumme und rattere, und ohne mich geht es nicht voran."
  airlock:
    names: Luftschleuse
    riddle: "Ich habe zwei Türen. Bitte öffne nie beide zugleich."
  medbay:
    names: Krankenstation, Apotheke
    riddle: "Bring mir eine Beule, und du bekommst ein Pflaster."
  hydroponics:
    names: Gemüsegarten
    riddle: "Bei mir stehen Salat und Möhren in Reih und Glied."
  observatory:
    names: Aussichtsdeck, Astronomieturm, Sternwarte
    riddle: "Zu mir kommt man, um Sterne zu zählen."
  teleporter:
    names: Teleporter
    riddle: "Stell dich auf mich, und schwupp, bist du woanders."
  potions:
    names: Zaubertranklabor
    riddle: "Von meinen Suppen wirst du zum Frosch."
  dungeon:
    names: Kerker, Zellen
    riddle: "Meine Gäste gehen nie, und meine Gardinen sind aus Eisen."
  owlery:
    names: Eulenturm
    riddle: "Meine Mieter schlafen am Tag und rufen nachts „Schuhu“."
  dragon:
    names: Drachenhöhle
    riddle: "Wer in mir wohnt, röstet sein Brot mit einem Nieser."
  graveyard:
    names: Friedhof
    riddle: "Meine Steine stehen in Reihen, und meine Bewohner sind sehr leise."
  crypt:
    names: Gruft
    riddle: "Ich liege tief unten, wo der Vampir Mittagsschlaf hält."
  pumpkins:
    names: Kürbisfeld
    riddle: "Auf mir wachsen dicke orange Köpfe."
  swamp:
    names: Sumpf
    riddle: "Ich schmatze und würde gern deine Stiefel behalten."
  fire-station:
    names: Feuerwehr
    riddle: "Meine Autos sind rot und rufen Tatütata."
  railway:
    names: Bahnhof
    riddle: "Alle warten an meinen Gleisen und verlassen mich dann."
  ice-cream:
    names: Eisdiele
    riddle: "Alles bei mir ist kalt und muss schnell geschleckt werden."
  square:
    names: Marktplatz
    riddle: "Ich liege mitten in der Stadt, und alle Straßen besuchen mich."
hazards:
  cellar:
    names: "*keller, Kellertreppe"
    caution: "Niemand geht hinunter: steile Stufen, wenig Licht, Wein und Chemikalien. Schließ ab und leg das Blatt ins Helle, weg von den Stufen."
  traffic:
    names: "*garage, Carport, Einfahrt, Parkplatz, Auto, Straße, Briefkasten"
    caution: "Hier können Autos fahren, also nimm nicht den echten Ort. Schild und Blatt kommen in ein sicheres Zimmer."
  stairs:
    names: "*treppe, Treppenhaus"
    caution: "Das Blatt kommt auf den Boden, abseits der Stufen. Dort wird nicht gespielt; wer hinauf oder hinunter muss, geht am Geländer."
  high:
    names: "Baumhaus, Baum, Apfelbaum, Kirschbaum, Krähennest, Planke, Dachboden, Speicher, Dach, Balkon, Leiter, Hochbett, Klettergerüst, Trampolin"
    caution: "Niemand steigt hinauf. Das Blatt kommt davor auf den Boden; räum Leitern weg."
  barred:
    names: "*pool, Schwimmbad, *teich, Bach, Fluss, See, Kühlschrank, Gefriertruhe, *ofen, Kamin, Grill, Waschmaschine"
    caution: "Absperren, und das Blatt kommt mit Abstand davor. Am Wasser bleibt ein zweiter Erwachsener bei den Kindern."
  kitchen:
    names: "Küche, Wohnküche, Kombüse, Speisekammer, Vorratskammer"
    caution: "Herd, Ofen und Wasserkocher aus und kalt. Messer und Putzmittel außer Reichweite."
  bathroom:
    names: "Badezimmer, Bad, Gästebad, Dusche, Badewanne, *toilette, *klo, WC, Krankenstation"
    caution: "Medikamente, Rasierer und Putzmittel wegschließen. Wanne leer, Boden trocken."
  workshop:
    names: "*schuppen, Gartenhaus, Werkstatt, Scheune, Waschküche, Abstellraum, Gewächshaus, *labor"
    caution: "Werkzeug und Chemikalien wegschließen, Maschinen aus. Kinder brauchen dort einen zweiten Erwachsenen; sonst häng das Schild in ein sicheres Zimmer."
  outdoors:
    names: "Garten, Vorgarten, Rasen, Wiese, *hof, Terrasse, Park, Spielplatz"
    caution: "Tor zu, Geräte weg, Abstand zu Autos und Wasser. Ein zweiter Erwachsener bleibt dort bei den Kindern; sonst häng das Schild drinnen auf."
