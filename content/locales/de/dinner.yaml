# Die Seiten eines Krimidinners. Einzelne werden geduzt, der Tisch ist „ihr“. Figuren stehen immer im Nominativ.
parts: {host: Für die Gastgeber, guests: Rollenhefte, evidence: Beweise, solution: Die Auflösung, party: Partyzubehör}
clock:
  morning: "{hour}.{minute} Uhr"
  later: "{hour}.{minute} Uhr"
times-of-day:
  night: "nachts?\\b|gestern abend"
  morning: "\\b(?:heute (?:morgen|früh)|frühstück|morgens)\\b"
inner-quotes: ["‚", "‘"]
elided: "(?!)"
hours-on-clock: "24"
case: Fall Nr. {number}
round: Runde {number}
rounds: [Alibis, Geheimnisse, Das letzte Wort]
detective: "Spürnase {name}"
played-by: Gespielt von {guest}
question:
  title: 'wer ([^?!:]+?)\s?[?!]*'
  titled: "Wer {deed}?"
  theft: "Verschwunden: {thing}. Wer war es?"
  murder: "{victim} ist tot. Wer war es?"
  deed: "{title} · Wer war es?"
answer:
  titled: "Jawohl, {who} {deed}!"
  plain: "Jawohl, es war {who}!"
  owner: "Jawohl, es war {who}, das Opfer höchstpersönlich!"
rules:
  alone: Es geschah {scene}, zwischen {start} und {end}. Der Täter war dort, und sonst kein Verdächtiger.
  still: "In dieser Viertelstunde hat kein Verdächtiger den Ort gewechselt; davor und danach liefen alle umher. Von überall blickt man auf {middle}, und so hört man von jedem Ort zum anderen Geräusche oder sieht eine Gestalt. Aber nie ein Gesicht."
  lies: "Es war genau ein Verdächtiger. Er lügt, wenn er sagt, wo er war. Und vielleicht noch einmal: bei der Uhrzeit eines Zwischenfalls, um sich ein Alibi zu verschaffen. Jede andere Aussage stimmt, auch seine. Die Beweise ebenso."
  double: "Auch {double} war in der Nähe und ist unschuldig. Aber Vorsicht: Hat ein Zeuge jemanden gesehen oder gehört, kann das auch {double} gewesen sein."
  vouch: "Niemand kann sich also selbst entlasten: Leugnen und Scherze beweisen nichts. Man sah dich, als eine Kuh muhte? Dann muss jemand anderes oder ein Beweis sagen, wann sie muhte. Und merkt euch die Motive: Mit einem beginnt das Geständnis dieses Abends."
booklet:
  how: So spielst du die Rolle
  costume: Kostüm
  as-pictured: "Was du findest und deinem Porträt am nächsten kommt."
  rules: Blättere pro Runde eine Seite um, wenn es angesagt wird. Lies alles vor, was in Anführungszeichen steht, oder spiel es frei und behalte das Fettgedruckte bei. Erfinde jeden Unsinn, nur keine Orte, Zeiten oder Hinweise.
  tell: Wenn du dran bist, erzähle
  plead: Wenn du dran bist, verteidige dich
  ask: "Befrage: {name}"
  admit: Wenn {who} fragt, gib zu
  score: "Rechne ab mit: {name}"
  then-ask: "Warte die Antwort ab. Dann frag:"
  reply: "Wenn {who} sich beschwert, kontere"
  then-admit: "Warte die Frage ab. Dann gib zu:"
  aim: Dein Geheimauftrag
  job: Deine Aufgabe
  held: "Später, auf Nachfrage, verrate"
  stunt: "Deine Unschuldsprobe, auf Ansage"
  finding: "Wenn dein Befund gefragt ist, verkünde"
  retort: Wenn dich jemand beschuldigt
  check: Vor der Anklage
  checks: Frag dich bei allen, die übrig sind, was bemerkt wurde, wann das war und wer es sagt.
  stop: Erst umblättern, wenn es angesagt wird.
  last: Schuldig oder nicht, streite bis zur Auflösung alles ab.
  draw: Warst du es?
  drawn: "Wenn die Täternummer verlesen wird, schau unter diese Ecke. Ist es deine, warst du es: Dein Alibi ist gelogen, vielleicht auch eine Uhrzeit, die du nennst. Sag alles wie gedruckt. Sonst stimmen deine Aussagen. Du liest für jemanden mit? Nicht nachsehen."
  fold: umknicken
  cut: hier schneiden
exhibits:
  sealed: Beweise für Runde {number}
  fold: "Den Rest mit Schmierpapier abdecken. Die Unterkante bis hierher falten und festkleben."
  label: Beweis {letter}
  plan: {title: Lageplan, here: "Hier ist es passiert: {name}"}
  report:
    leads:
      crowd: "Die erste Spur: An einem Ort wurden Getränke serviert und gezählt. Der Kassenzettel kommt in Runde 2. Notiert, wer wo gewesen sein will."
      empty: "Die erste Spur: Jemand hat Ausschau gehalten und uns geschrieben. Der Zettel kommt in Runde 2. Notiert, wer wo gewesen sein will."
      keys: "Die erste Spur: Der Weg zum Tatort war verschlossen. Alle Verdächtigen hatten je einen nummerierten Schlüssel bekommen, und nur wenige passen. Notiert in Runde 2, wer welchen hatte."
      objects: "Die erste Spur: Der Täter hatte etwas dabei, das Spuren hinterließ. Alle Verdächtigen hatten je einen Gegenstand. Notiert in Runde 2, wer was hatte."
    number: Die Täternummer
    digits: ["null", eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun]
    stamp: Vertraulich
  crowd:
    extras: [Kekse, Trinkgeld]
    text: Von {start} bis {end} waren genau {count} Verdächtige {room}. Ein Getränk pro Nase.
    foot: "Vor lauter Dampf sah man nur Hände. Ich habe zweimal gezählt."
  empty:
    text: "Von einem Freund mit Fernglas. Da schwindelt jemand! Von {start} bis {end} hatte ich diese Orte im Blick: {names}. An mindestens einem ließ sich kein Verdächtiger blicken!"
    foot: Ich weiß sogar, an welchem. Es war
  keys:
    title: Schlosserrechnung
    item: Schlüssel Nr. {number}
    choice: "{number}"
    text: "Geprüft: das Schloss am einzigen Weg zum Tatort. Der Täter hat es geöffnet, also hatte er Schlüssel Nummer {choices}."
    foot: Jeden Schlüssel gibt es nur einmal. Umtausch ausgeschlossen.
  objects:
    title: Laborbericht
    text: Die Spuren sind eindeutig. Der Täter kam mit {choices}.
    foot: Die Marmelade auf diesem Bericht bitte ich zu entschuldigen.
  log:
    departure: "{double} geht endgültig, außer Sicht- und Hörweite."
    foot: Ich habe nicht alles notiert. Aber nichts geschah zweimal, und meine Uhr geht richtig.
  letter: "Ein Alibi ist faul. Wen hat man wirklich gesehen oder gehört? Wann? Und wer sagt das?"
cuttings:
  - headline: Verdächtige beim Essen ertappt
    text: Dramatische Wende in dem Fall. "Einer von ihnen lügt", erklärte {sleuth}, "und ein anderer hat mein Brötchen."
  - headline: Alle unschuldig, sagen alle
    text: Unser Reporter fragte, wer es war, und bekam das Salz gereicht. "Die Festnahme steht kurz bevor", sagte {sleuth}. "Der Nachtisch auch."
  - headline: Wer kennt diese Gesichter?
    text: Vermutlich sitzt eines neben dir. "Haltet Abstand", warnt {sleuth}, "außer die Person hat die Kartoffeln."
  - headline: Spur gefunden und wieder verlegt
    text: Zuletzt wurde die Spur unter einer Serviette gesehen. "Wir schließen nichts aus", so {sleuth}, "schon gar nicht einen Nachschlag."
host:
  title: Vor dem Abend
  lead: "Ein Spiel für {seats}, ganz am Tisch, etwa {minutes} Minuten. Du kannst zu den {seats} gehören: Lies vorher nur diese Seite, den Ablauf und die Einladungen. Du brauchst eine halbe Stunde, Schere, Tacker, Klebeband, Schmierpapier und Stifte."
  steps:
    - {heading: "Drucken.", text: "Drucke kit.pdf einmal, einseitig, auf normales Papier, farbig oder nicht, mit 100 %. Für ein anderes Format erstelle es neu: im Studio oder mit --paper=a4 oder --paper=letter. Lass die Blätter in ihrer Reihenfolge. Einladungen, Tischkarten, Notizen und Urkunden liegen hinten: Schneide von Kreuz zu Kreuz."}
    - {heading: "Eine Woche vorher einladen.", text: "{casting} Füll die Einladungen aus und verschick sie, gern als Foto. Kostüme sind freiwillig. Plane drei Gänge, die warten können, oder drei Runden Häppchen."}
    - {heading: "Die Hefte ungelesen heften.", text: "Jedes hat zwei Blätter, das Porträt ist auf dem ersten. Schneide beide an der Strichlinie durch, leg die oberen Hälften auf die unteren und tackere links. Knick unter dem Deckblatt unten rechts die markierte Ecke über ihre Nummer, ohne sie zu lesen. Alle ähneln sich, ein flüchtiger Blick verrät nichts."}
    - {heading: "Die drei Beweisblätter und die Auflösung versiegeln.", text: "Ihr Text steht kopf. Leg Schmierpapier darauf, das drin bleibt, falte die Unterkante bis zur Linie und kleb sie fest."}
    - {heading: "Den Tisch decken.", text: "Die Sitzordnung ist frei. An jeden Platz gehören gefaltete Tischkarte, geschlossenes Heft, Notizblatt und Stift. {setting} Versiegeltes und Urkunden bleiben bei dir. Der Ablauf sagt, wann du aufträgst, was du öffnest und vorliest."}
  cast: Die Besetzung
  unnamed: "Verteile die Rollen und trag sie unten ein."
  named: "Die Rollen stehen unten. Fehlt dein Name, liest du den Ablauf vor und rätst als Spürnase mit."
  questions:
    - {heading: "Wer ist der Täter?", text: "Das weiß niemand, bis in Runde 1 eine Nummer verlesen wird. Die Lügen stehen schon im Heft. Bist du es, leite einfach weiter durch den Abend."}
    - {heading: "Eine Rolle anders besetzen?", text: "Ja, Alter und Geschlecht sind egal: Hinweise nennen nur Rollen. Ändere den Namen des Gastes auf Deckblatt, Einladung und Tischkarte."}
    - {heading: "Ein Verdächtiger sagt ab?", text: "Drucke nichts neu. Ein anderer Gast liest das Heft mit und lässt die Ecke zu. Das geht bei mehreren, und beim Täter."}
    - {heading: "Jemand kommt dazu?", text: "Schick eine der übrigen Einladungen für Spürnasen. Papier und Stift genügen: Sie fragen, klagen an und sind nie schuldig."}
    - {heading: "Eine Spürnase sagt ab?", text: "Spielt ohne Ersatz. Kein Hinweis geht verloren."}
    - {heading: "Kinder, Schüchterne?", text: "Vorlesen genügt. Unter zehn spielt man mit einem Erwachsenen."}
    - {heading: "Ratlos, oder spät dran?", text: "Am Ende des Ablaufs stehen Tipps. Kürze das Gespräch, aber keine Zeile."}
    - {heading: "Wer gewinnt?", text: "Wer den Täter nennt. Als Preise genügen die Urkunden."}
    - {heading: "Noch einmal, oder die Lösung gesehen?", text: "Diese Seiten stammen vom Programm kitgen. Öffne es, geh zum Schritt Dinner und klick auf \"A new case\", oder wiederhole deinen Befehl kitgen dinner mit --seed={next}. Drucke alles neu. Alle behalten ihre Rolle. Die Kostümideen wechseln, aber verschickte Einladungen gelten weiter."}
script:
  title: Der Ablauf
  lead: Lies vor, was in Anführungszeichen steht. Die Zeit zählt ab dem Hinsetzen, in Stunden und Minuten.
  at: "{hours}:{minutes}"
  welcome: Begrüßung
  greeting: Guten Abend und herzlich willkommen. Seht euch eure Tischnachbarn gut an. Beim Nachtisch denkt ihr vielleicht anders über sie.
  findings: "Frag die Spürnasen nach ihrem Befund. Fehlt eine, geht es auch ohne."
  question: "Uns beschäftigt heute nur eines. {question}"
  rules: So viel weiß {sleuth} mit Sicherheit.
  begin: "Noch weiß es nicht einmal der Täter! Euer Heft verbirgt unter einer Ecke eine Nummer. Gleich verlese ich die Täternummer: Wer sie hat, war es. Lest das Deckblatt und schlüpft in die Rolle. Macht Notizen, und lasst euch jede Zeile gern noch einmal vorlesen."
  courses: [vor der Vorspeise, vor dem Hauptgang, vor dem Nachtisch]
  openings:
    - Alle hier haben ein Alibi, und alle haben ein Motiv. Das nenne ich gute Kinderstube. Schlagt Runde eins auf.
    - Ich hoffe, es hat geschmeckt. Jemand hat mit schlechtem Gewissen gegessen. Zeit zu erfahren, was ihr alle verbergt. Blättert zu Runde zwei.
    - Die Liste wird kürzer, die Geduld auch. Aber einige wissen mehr, als sie gesagt haben. Blättert zu Runde drei.
  draw: "Öffne die Beweise für Runde 1. Überspring die Regeln und lies die erste Spur vor. Lies die Täternummer zweimal vor, Paar für Paar, während alle heimlich unter ihre Ecke schauen. Gönn ihnen zehn Sekunden Unschuldsmiene und reich das Blatt herum."
  tell: Es geht reihum. Alle lesen vor, was unter "Wenn du dran bist" steht.
  ask: "Die Fragen aus den Heften: {who} beginnt. Wer antwortet, fragt weiter, bis alle geantwortet haben. Dann fragen die Spürnasen, falls es welche gibt."
  evidence: Öffne die Beweise für Runde {number}, lies sie vor und reich sie herum.
  stunts: "Ruf die Unschuldsprobe aus. Reihum führen alle die aus ihrem Heft vor, und der Tisch vergibt bis zu zehn Punkte. Sie beweist gar nichts."
  twists:
    - So viel zu den Alibis. Alle sind ausgezeichnet, und eines ist ein Märchen. {question} Bürgen zwei füreinander, streicht beide. Fühlt den anderen auf den Zahn, denn alle verschweigen etwas. Und denkt an eure Geheimaufträge.
    - Das ändert alles! Vergleicht es mit euren Aussagen, dann kommen nur noch wenige infrage. Einigt euch auf diese Liste, bevor die Teller leer sind, und prüft, was über jeden gesagt wurde. {question}
    - Jetzt habt ihr alles beisammen. Von denen, die übrig waren, werden alle bis auf eine Person von anderen entlastet. Geht sie einzeln durch. {question}
  serve: Trag den Gang auf. Etwa {minutes} Minuten freies Gespräch.
  finale: Die Anklage
  accuse: "Zum letzten Mal: {question} Schreibt einen Namen auf euren Zettel, und warum. Der Täter beschuldigt besser jemand anderen. Bei drei zeigen alle mit dem Finger!"
  reveal: Alle lesen ihren Zettel vor. Öffne dann die Auflösung und lies sie langsam vor. Die beste richtige Antwort bekommt den Preis für Scharfsinn. Frag nach den Geheimaufträgen und lass über die anderen Preise abstimmen.
  stuck: "Steckt der Tisch fest, lies einen Tipp nach dem anderen. Sie verraten den Weg"
  hints:
    - Beginnt mit Beweis C. Vergleicht ihn mit den Aussagen, dann bleiben wenige Namen. Vergesst alle anderen.
    - Alle auf dieser Liste haben eine Marotte oder einen Gegenstand, und jemandem ist das aufgefallen. Lasst euch diese Zeilen noch einmal vorlesen.
    - "Ein Alibi hält, wenn die Zeit zwischen {start} und {end} liegt, wenn es da niemand sonst sein konnte und wenn nichts davon auf dem eigenen Wort beruht."
solution:
  sealed: Erst nach der Anklage öffnen.
  checks: "Für alle, die nachprüfen wollen"
  confession: Das liest der Täter vor, notfalls du
  crowd: "{people} wollen alle {room} gewesen sein. Laut Kassenzettel waren dort aber nur {count} Verdächtige. Jemand von ihnen lügt, also sind alle anderen unschuldig."
  empty: "{people} wollen an den Orten auf dem zerrissenen Zettel gewesen sein, doch an einem davon war kein Verdächtiger. Jemand von ihnen lügt, also sind alle anderen unschuldig."
  keys: Der Täter hatte einen der Schlüssel von der Rechnung. {people} hatten diese Schlüssel und gaben sie nicht her, also sind alle anderen unschuldig.
  objects: Der Täter hatte eines der Dinge aus dem Laborbericht. {people} hatten diese Dinge und gaben sie nicht her, also sind alle anderen unschuldig.
  footnote: "Warum einem Zeugen glauben, der selbst verdächtig ist? Ist er unschuldig, sagt er die Wahrheit. Ist er schuldig, war es der andere ohnehin nicht."
  noticed:
    sound: "{witness} hörte {thing} von jemandem {room}, {when}."
    carried: "{witness} sah, dass jemand mit {thing} {room} war, {when}."
  known:
    sound: "{teller} hat uns verraten, dass nur {who} so klingt."
    carried: "{teller} hat uns verraten, dass das nur {who} sein konnte."
  shared:
    sound: "{teller} hat uns verraten, dass {who} so klingt, aber {double} ebenso."
    carried: "{teller} hat uns verraten, dass das {who} sein konnte oder aber {double}."
  timed: "{timekeeper} sagt, das war um {time}."
  logged: Laut Beweis E war das um {time}.
  gone: "Aber {double} war schon um {departure} gegangen."
  holds: Also ist {who} unschuldig.
  acquittals:
    - "War es {who}? Nein. Um {time} bemerkte {witness} jemanden {room}, und das kann nur {who} gewesen sein. Bitte weiteratmen."
    - "Dann {who}? Verlockend. Aber {who} war um {time} wirklich {room}, das hat {witness} ganz nebenbei bewiesen."
    - "Und {who}, auf einmal so still? Um {time} brav {room}. {witness} hat ein Dankeschön verdient."
    - "Vielleicht {who}? Ich hatte es so gehofft. Aber {witness} hat uns verraten, dass {who} um {time} {room} war."
  not-double: "Moment! Und wenn das nun {double} war, und nicht {people}? Seht in Beweis E nach: {double} war schon um {departure} gegangen."
  last: "Bleibt {who}, und dieses Alibi klingt genauso gut."
  coda: "Und seit drei Gängen lächle ich und reiche das Salz. Es ist fast eine Erleichterung."
  fails:
    time: Das ist die falsche Zeit! Dieses Alibi ist keines.
    double: "Die Zeit stimmt, aber {double} ging erst um {departure}. Wer von beiden war es? Dieses Alibi ist keines."
    own-word: Aber von wem haben wir diese Uhrzeit? Niemand kann sich selbst ein Alibi geben.
  deed:
    murder: "Legt die Gabeln weg und stellt es euch vor. Es ist {start}. Jemand wartet reglos {scene}. Schritte kommen näher. Ein Wort gibt das andere, und dann gibt es keines mehr. Dieser Jemand hat eben mit uns gegessen."
    theft: "Legt die Gabeln weg und stellt es euch vor. Es ist {start}. Jemand steht auf Zehenspitzen {scene}. Ein Blick nach links, einer nach rechts, und weg ist die Beute. Dieser Jemand hat eben mit uns gegessen."
    deed: "Legt die Gabeln weg und stellt es euch vor. Es ist {start}. Jemand steht auf Zehenspitzen {scene}. Ein Blick nach links, einer nach rechts, und die Versuchung siegt. Dieser Jemand hat eben mit uns gegessen."
  slip:
    crowd: "Wer ahnt denn, dass hier Tassen gezählt werden?"
    empty: "Wer ahnt denn, dass hier jemand ein Fernglas hat?"
    keys: "Ich habe sogar wieder abgeschlossen. Das hat man von guten Manieren."
    objects: "Ich habe sogar alles abgewischt. Na ja, fast alles."
  trick:
    time: "Ich war so stolz auf mein Alibi. Ich bin {room} mit Absicht aufgefallen und habe gehofft, dass niemand auf die Uhr sieht."
    double: "Dann hörte ich, dass {double} {room} gewesen war, zum Verwechseln ähnlich. Ein freies Alibi! Ich setzte mich ins gemachte Nest."
    own-word: "Ich war wirklich {room}, nur zu einer ganz anderen Zeit. Meinem Alibi fehlte bloß eine bessere Uhrzeit, also gab ich ihm eine."
party:
  invited: Du bist herzlich eingeladen und dringend verdächtig.
  invited-detective: Du bist zum Essen eingeladen, und zum Ermitteln.
  guest: Für {guest}
  part: Du bist
  ready: Lernen musst du nichts. Dein Text liegt auf dem Teller.
  ready-spare: "Lernen musst du nichts, Text hast du keinen. Du befragst, wen du willst."
  fields: [Wann, Wo, Antwort an]
  notes: Notizen
  columns: ["Wo? Mit wem?", "Marotte, Ding oder Schlüssel", "Was wurde dort bemerkt, und was geschah dabei?", "Uhrzeit? Wer sagt das?"]
  slip: Anklage
  slip-fields: [Es war, Denn, Gezeichnet]
  awarded: Verliehen an
  awards:
    - {title: Preis für Scharfsinn, text: Für klares Denken mit vollem Mund.}
    - {title: Beste Darstellung, text: Für Schauspielkunst weit über den Tellerrand hinaus.}
    - {title: Bestes Kostüm, text: "Für den Mut, so auf die Straße zu gehen."}
    - {title: Verdächtigste Miene, text: Für schuldiges Aussehen ganz ohne fremde Hilfe.}
    - {title: "Spitzeste Zunge", text: "Für das letzte Wort, und dann noch eins."}
    - {title: "Schönster Justizirrtum", text: "Für eine lückenlose Anklage gegen die Unschuld."}
guide:
  host: {heading: Beginne mit „Vor dem Abend“, text: "Dort steht alles. Diese Seite und der Ablauf verraten nichts, du kannst also mitspielen."}
  guests: {heading: Hefte die Rollen ungelesen, text: "Zwei Blätter pro Gast: ein Schnitt, eine Klammer, eine geknickte Ecke."}
  evidence: {heading: Versiegle Beweise und Auflösung, text: "Sieh nur auf die Überschriften. Falte jedes Blatt bis zur Linie und kleb es zu."}
  party: {heading: Schneide das Zubehör aus, text: "Schneide von Kreuz zu Kreuz. Verschick die Einladungen früh und falte die Tischkarten."}
