usual:
  powers:
    peek: Adlerauge
    dash: Abkürzung
    suggest-twice: Noch eine Frage
    eavesdrop: Gespitzte Ohren
    from-afar: Sechster Sinn
    interview: Unter Nachbarn
    extra-turn: Langer Atem
    ask-on: Einmal reihum
  events:
    all-show: {name: Kaffeeklatsch, line: "Milch? Zucker? Schon gehört?"}
    face-up: {name: Durchzug, line: "Wer hat das Fenster offen gelassen?"}
    gather: {name: Zu Tisch!, line: Auch Täter haben Hunger.}
    passages-shut: {name: Schlüssel weg, line: Eben war er doch noch da.}
    full-speed: {name: Heiße Spur, line: Die Abdrücke sind noch nass!}
    any-room: {name: Stromausfall, line: "Das Licht geht an, und du bist woanders."}
    open-answer: {name: Dünne Wände, line: Man hört nebenan die Uhr ticken.}
    trade: {name: Unter uns, line: "Verrätst du mir was, verrat ich dir was."}
    roll-call: {name: Raus damit!, line: Vorher geht hier keiner.}
deco:
  powers:
    peek: Diskreter Blick
    dash: Hintertreppe
    suggest-twice: Kreuzverhör
    eavesdrop: Am Schlüsselloch
    from-afar: Telegramm
    interview: Tischgespräch
    extra-turn: Der Tee kann warten
    ask-on: Alle Zeugen
  events:
    all-show: {name: Cocktailstunde, line: Das zweite Glas löst jede Zunge.}
    face-up: {name: Ass im Ärmel, line: Wie überaus peinlich.}
    gather: {name: Der Inspektor bittet, line: "Sie fragen sich sicher, warum Sie hier sind."}
    passages-shut: {name: Der Butler schließt ab, line: "Man kann nie wissen, gnädige Frau."}
    full-speed: {name: Ein Schrei!, line: "Nur eine Maus, aber alle rennen."}
    any-room: {name: Kurzschluss, line: Du entwischst bei Kerzenschein.}
    open-answer: {name: Die Musik verstummt, line: Gerade als du lauter wurdest.}
    trade: {name: Ein Briefchen, line: "Um Mitternacht, hinter dem Farn."}
    roll-call: {name: Reine Routine, line: "Nur fürs Protokoll, versteht sich."}
playroom:
  powers:
    peek: Kuckuck!
    dash: Riesensprung
    suggest-twice: Noch mal!
    eavesdrop: Große Ohren
    from-afar: Ich sehe was
    interview: "Bitte, bitte!"
    extra-turn: Ich schon wieder!
    ask-on: "Wer noch?"
  events:
    all-show: {name: Guck mal!, line: "Schau, was ich habe!"}
    face-up: {name: Hoppla!, line: "Wer hat die Banane da hingelegt?"}
    gather: {name: Es gibt Kekse!, line: Der Letzte kriegt die Krümel.}
    passages-shut: {name: So ein Chaos!, line: Spielzeug bis unter die Decke.}
    full-speed: {name: Wettrennen!, line: "Auf die Plätze, fertig, los!"}
    any-room: {name: Boing!, line: Das war ein Riesenhüpfer.}
    open-answer: {name: Plappermaul, line: Der Papagei plappert alles nach.}
    trade: {name: Beste Freunde, line: Aber nicht weitersagen!}
    roll-call: {name: Finger hoch!, line: Und nicht flunkern.}
christmas:
  powers:
    peek: Geschenke-Spicker
    dash: Durch den Kamin
    suggest-twice: Nachschlag
    eavesdrop: Wichtelohren
    from-afar: Wunschzettel
    interview: "Warst du auch brav?"
    extra-turn: Weihnachtstrubel
    ask-on: Von Tür zu Tür
  events:
    all-show: {name: Knallbonbons, line: "Ein Hut, ein Witz und ein Geheimnis."}
    face-up: {name: Schlecht verpackt, line: Das Klebeband war alle.}
    gather: {name: Der Braten ist fertig!, line: Nur drei Stunden zu spät.}
    passages-shut: {name: Eingeschneit, line: Und die Schaufel steht draußen.}
    full-speed: {name: Schlittenfahrt, line: "Weiß jemand, wo die Bremse ist?"}
    any-room: {name: Per Rentier, line: Der Weihnachtsmann nimmt dich mit.}
    open-answer: {name: Weihnachtschor, line: Dagegen flüstert keiner an.}
    trade: {name: Wichteln, line: Das wär doch nicht nötig gewesen!}
    roll-call: {name: Das goldene Buch, line: Der Nikolaus weiß es sowieso.}
wedding:
  powers:
    peek: Unterm Schleier
    dash: Hochzeitskutsche
    suggest-twice: Noch ein Toast
    eavesdrop: Am Nebentisch
    from-afar: Grüße aus der Ferne
    interview: "Darf ich bitten?"
    extra-turn: Zugabe!
    ask-on: Von Tisch zu Tisch
  events:
    all-show: {name: Hoch die Gläser!, line: Sekt macht gesprächig.}
    face-up: {name: Bitte lächeln!, line: Der Kamera entgeht nichts.}
    gather: {name: Die Torte kommt, line: Plötzlich fehlt niemand mehr.}
    passages-shut: {name: Zu viele Geschenke, line: Elf Toaster versperren den Weg.}
    full-speed: {name: Polonaise!, line: Da kommt keiner drum herum.}
    any-room: {name: Der Brautstrauß!, line: Er fliegt und fliegt und fliegt.}
    open-answer: {name: "Ist das Mikro an?", line: Ja. Schon die ganze Zeit.}
    trade: {name: Das Jawort, line: In guten wie in schlechten Zeiten.}
    roll-call: {name: Jetzt sprechen!, line: Für immer schweigen gilt nicht.}
living-ship:
  powers:
    peek: Geliehenes Auge
    dash: Wartungsschacht
    suggest-twice: Noch ein Mikrot
    eavesdrop: Offener Kanal
    from-afar: Frag Pilot
    interview: Von Geist zu Geist
    extra-turn: Zwei Herzen
    ask-on: Deck für Deck
  events:
    all-show: {name: Seltsame Sporen, line: Alle werden merkwürdig gesprächig.}
    face-up: {name: Putzroboter, line: Er hat jemandem die Taschen geleert.}
    gather: {name: Die letzten Kekse, line: So etwas spricht sich herum.}
    passages-shut: {name: Schiffskrampf, line: Alle Schächte ziehen sich zusammen.}
    full-speed: {name: Sternensprung!, line: Haltet euch irgendwo fest.}
    any-room: {name: Wurmloch, line: "Ein kleines, gleich hinter der Tür."}
    open-answer: {name: Funk ist noch an, line: Das ganze Schiff hört mit.}
    trade: {name: Handelsplanet, line: Alles hat seinen Preis.}
    roll-call: {name: Pilot scannt, line: Vier Arme und keine Geduld mehr.}
pirates:
  powers:
    peek: Unter der Augenklappe
    dash: Am Tau geschwungen
    suggest-twice: Doppelte Breitseite
    eavesdrop: Ohr an Deck
    from-afar: Fernrohr
    interview: "Rede, oder Planke!"
    extra-turn: Wind in den Segeln
    ask-on: Alle durchsuchen
  events:
    all-show: {name: Schwere See, line: Die ganze Crew rutscht nach Backbord.}
    face-up: {name: Karte in Sicht!, line: Dem Ausguck entgeht nichts.}
    gather: {name: Alle Mann antreten!, line: Der Letzte schrubbt das Deck.}
    passages-shut: {name: Luken dicht!, line: Da zieht ein Sturm auf.}
    full-speed: {name: Volle Segel!, line: Haltet eure Hüte fest.}
    any-room: {name: Die Schatzkarte, line: Ausnahmsweise stimmt sie.}
    open-answer: {name: Der Papagei petzt, line: Lora sieht alles! Lora sagt alles!}
    trade: {name: Verhandlung!, line: "Säbel weg, wir reden."}
    roll-call: {name: Befehl vom Käpt'n, line: "Wer schweigt, geht baden."}
starship:
  powers:
    peek: Röntgenvisier
    dash: Teleport
    suggest-twice: Doppelscan
    eavesdrop: Abgefangenes Signal
    from-afar: Fernsonde
    interview: Lügendetektor
    extra-turn: Zeitschleife
    ask-on: Rundumscan
  events:
    all-show: {name: Schwerelos, line: Alles schwebt nach links.}
    face-up: {name: Bordarzt-Check, line: "Also, eine Niere ist das nicht."}
    gather: {name: Roter Alarm!, line: Dies ist keine Übung. Vermutlich.}
    passages-shut: {name: Schotten dicht, line: Dein Passwort ist abgelaufen.}
    full-speed: {name: Düsen an!, line: "Vorsicht, Decke."}
    any-room: {name: "Beamen, bitte", line: Du kommst fast vollständig an.}
    open-answer: {name: Offener Kanal, line: Die halbe Galaxis hört mit.}
    trade: {name: Erstkontakt, line: "Sie kommen in Frieden, mit Tratsch."}
    roll-call: {name: Inventur, line: Der Computer verzählt sich nie.}
wizards:
  powers:
    peek: Gedankenlesen
    dash: Rauchwolke
    suggest-twice: Echozauber
    eavesdrop: Tarnumhang
    from-afar: Kristallkugel
    interview: Wahrheitstrank
    extra-turn: Zaubersanduhr
    ask-on: Kettenzauber
  events:
    all-show: {name: Verwirrte Eulen, line: Jeder Brief landet beim Nachbarn.}
    face-up: {name: Trank verschüttet, line: "Huch, die Tasche wird durchsichtig!"}
    gather: {name: Rufzauber, line: Er galt eigentlich nur dem Salz.}
    passages-shut: {name: Sture Wasserspeier, line: "Nein, das ist nicht das Passwort."}
    full-speed: {name: Die Besen sind los, line: Im Flur wird nicht geflogen!}
    any-room: {name: Fliegender Teppich, line: Bitte Füße abtreten.}
    open-answer: {name: Neugierige Porträts, line: Sie können nichts für sich behalten.}
    trade: {name: Zaubererpakt, line: Geschworen auf eine Kröte.}
    roll-call: {name: Der Nebel weicht, line: Ich sehe ... jemanden erröten.}
halloween:
  powers:
    peek: Der böse Blick
    dash: Durch die Wand
    suggest-twice: Doppelter Spuk
    eavesdrop: Fledermausohren
    from-afar: Geisterstimme
    interview: Hypnoseblick
    extra-turn: Zurück aus der Gruft
    ask-on: Von Haus zu Haus
  events:
    all-show: {name: Süßes oder Saures!, line: Jeder muss etwas herausrücken.}
    face-up: {name: Buh!, line: Da fällt jemandem die Karte runter.}
    gather: {name: Mitternachtsball, line: "Tot oder lebendig: Alle kommen."}
    passages-shut: {name: Spinnweben!, line: Und die Besitzerin ist zu Hause.}
    full-speed: {name: Vollmond, line: "Hat da was geheult? Lauft!"}
    any-room: {name: Flatterflügel, line: Eine Minute lang bist du Fledermaus.}
    open-answer: {name: Wände mit Augen, line: Eins hat gerade gezwinkert.}
    trade: {name: Hexenhandel, line: Dein Bonbon gegen meine Warze.}
    roll-call: {name: Geisterstunde, line: Einmal klopfen heißt ja.}
town:
  powers:
    peek: Hinter der Gardine
    dash: Schleichweg
    suggest-twice: Wo ich schon da bin
    eavesdrop: Übern Gartenzaun
    from-afar: Ein kurzer Anruf
    interview: Eine Tasse Zucker
    extra-turn: Stoßzeit
    ask-on: Von Tür zu Tür
  events:
    all-show: {name: Beim Friseur, line: Von mir hast du das nicht.}
    face-up: {name: Auf der Titelseite, line: Sogar mit Foto.}
    gather: {name: Eis umsonst!, line: Im Nu sind die Straßen leer.}
    passages-shut: {name: Baustelle, line: "Einer gräbt, vier schauen zu."}
    full-speed: {name: Grüne Welle, line: Das gab es hier noch nie.}
    any-room: {name: Taxi!, line: Und bitte mit Tempo.}
    open-answer: {name: Bürgerversammlung, line: "Lauter, hinten hört man nichts."}
    trade: {name: Markttag, line: "Frische Gerüchte, ganz günstig!"}
    roll-call: {name: Fundbüro, line: Der Besitzer möge sich melden.}
