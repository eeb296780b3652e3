reminder:
  theft: "Gesucht: {thing}"
  murder: "Das Opfer: {victim}"
  deed: "Der Fall: {title}"
search: "Jetzt fehlt nur noch eins: {thing}. Auf die Suche, Detektive!"
owns-up: "{who} hat alles zugegeben."
premises:
  - thing: die goldene Keksdose
    title: Die goldene Keksdose
    opening: Die goldene Keksdose wird nur einmal im Jahr geöffnet, und zwar heute. Unsere Nachbarin Frau Pimpel hat sie die ganze Woche poliert. Dann musste sie niesen, und als sie wieder hinsah, war da nur noch ein sauberer Kreis auf dem Tisch.
    ending: Die Dose ist wieder da, und kein Keks fehlt. Frau Pimpel zählt zweimal nach und reicht sie dann herum.
  - thing: der Große Fleißpokal
    title: Pokal auf Abwegen
    opening: Um vier soll unser Bürgermeister, Herr Tüpfel, den Großen Fleißpokal überreichen. Seine Rede kann er auswendig, alle elf Seiten. Doch der Pokal ist weg, und Herr Tüpfel will so lange reden, bis er wieder auftaucht.
    ending: Der Pokal steht wieder auf seinem Sockel. Vor Freude lässt Herr Tüpfel zehn Seiten aus.
  - thing: das geheime Pfannkuchenrezept
    title: Das Geheimrezept
    opening: Frau Butterweck hat ihr geheimes Pfannkuchenrezept nur ein einziges Mal, und jemand hat es mitgenommen. Sie hat es aus dem Kopf versucht. Der erste Pfannkuchen ist vom Teller gehüpft.
    ending: Das Rezept ist in Sicherheit. Es gibt Pfannkuchen für alle, und keiner hüpft davon.
  - thing: das geheimnisvolle Paket
    title: Nicht öffnen!
    opening: Heute früh kam ein Paket mit der Aufschrift "Erst zum Kaffee öffnen". Es klapperte sehr vielversprechend. Unsere Nachbarin Frau Fenchel hat es drei Stunden bewacht und einmal geblinzelt. Jetzt bewacht sie ein Stück Schnur.
    ending: "Endlich wird das Paket geöffnet. Darin liegt etwas Süßes für alle und ein kleineres Paket: \"Nicht öffnen\"."
  - thing: Gustav, der Glückspinguin
    title: Wo ist Gustav?
    opening: Gustav ist ein gestrickter Pinguin, und solange er im Regal sitzt, geht nichts schief. Heute ist das Regal leer. Seinem Besitzer, Herrn Pechstein, ist schon zweimal das Brot auf die Butterseite gefallen.
    ending: Gustav sitzt im Regal, als wäre nichts gewesen. Herrn Pechstein fällt das Brot herunter, und es landet auf einem Teller.
  - thing: der Schlüssel zum Naschschrank
    title: Der Schlüssel zum Glück
    opening: Alle Süßigkeiten für heute liegen in einem Schrank, und den Schlüssel hängt Frau Lerche immer an einen Haken. Jetzt ist nur noch der Haken da. Durchs Schlüsselloch riecht es nach Schokolade.
    ending: Der Schlüssel dreht sich, der Schrank geht auf, und die Schlange reicht zweimal um den Tisch.
openings-theft:
  - Alles war bereit, alle waren fröhlich. Dann ging jemand etwas holen und kam ganz langsam zurück, mit leeren Händen. Und was fehlt? Ausgerechnet {thing}!
  - "Spurlos verschwunden: {thing}! Wir haben oben nachgesehen, wir haben unten nachgesehen, und wir haben dreimal an derselben Stelle nachgesehen. Das war Absicht."
  - "Es hat geknarrt. Es hat geraschelt. Es hat ganz leise gekichert. Und seitdem fehlt etwas: {thing}."
  - "Direkt vor unserer Nase ist etwas verschwunden: {thing}! Zurück blieb nur ein Zettel, und darauf steht: \"Ich war's nicht.\""
  - "Wir haben nur eine Minute nicht hingesehen, und schon fehlte das Wichtigste: {thing}. Jetzt pfeifen alle vor sich hin und schauen zur Decke."
robbed:
  - "{victim} gibt keine Ruhe, bis die Wahrheit heraus ist."
  - "{victim} hätte gern eine Erklärung, und zwar sofort."
openings-murder:
  - Der Abend war reizend, bis das Licht ausging. Als es wieder anging, war {victim} tot, und alle anderen standen ein wenig anders als vorher.
  - "{victim} hatte eine unvergessliche Mitteilung angekündigt. Daraus wird nichts mehr. Es war Mord, und niemand geht nach Hause."
  - "{victim} wollte immer das letzte Wort haben. Heute Abend ist es so weit. Die Polizei braucht noch Stunden, und wer es war, hilft so eifrig wie alle anderen."
  - "{victim} kam nie zu spät. Um fünf nach acht wunderte man sich. Um zehn nach wusste man, dass es Mord war. Um Viertel nach hatten alle ein Alibi."
  - "{victim} ist tot, und ein Unfall war es nicht. Alle sind erschüttert. Eine Person hat dafür geübt."
openings-deed:
  - Ihr habt es alle gehört. Es geschah direkt vor unserer Nase, und wer es war, ist noch hier und schaut so überrascht wie alle anderen.
  - "Wir haben ganz höflich gefragt, und alle haben gesagt: \"Ich war's nicht!\" Wir haben nachgezählt: Das ist ein \"Ich war's nicht\" zu viel."
  - "Nach einer Minute war alles vorbei: ein Knarren, ein Rascheln und Schritte, die sich viel zu gemütlich entfernten."
  - Niemand hat etwas gesehen, niemand hat etwas gehört, und noch nie fanden so viele Leute ihre eigenen Schuhe so spannend. Zeit für die Detektive!
  - "Der Täter hat an alles gedacht: den richtigen Moment, den leisen Abgang, die Unschuldsmiene. Nur nicht an euch."
endings-theft:
  - Ein dreifaches Hoch auf die Detektive! Ab jetzt halten wir alle abwechselnd Wache.
  - Der Fall ist gelöst, und alles ist verziehen. Über ein Wiedersehen haben wir uns selten so gefreut.
  - Die Entschuldigung kommt von Herzen und wird sofort angenommen. Jetzt wird gefeiert, und zwar mit allen.
  - Ende gut, alles gut. Und so viel Spaß hat das Suchen noch nie gemacht.
  - Die Detektive verbeugen sich, die Verdächtigen auch, und dann gibt es ein Gruppenfoto mit der Beute.
endings-murder:
  - Endlich kommt die Polizei und darf nur noch die Tür aufhalten. {victim} hätte das ungern verpasst.
  - Jemand bittet um seinen Mantel und geht ohne Widerrede. Alle anderen haben es ja gleich gewusst.
  - Der Fall ist gelöst. Morgen erntet der Kommissar den Ruhm, aber heute Abend gehört er euch.
  - Der Gerechtigkeit ist Genüge getan, und jemand kocht Kaffee. {victim} hätte ihn zu dünn gefunden.
  - "Der Morgen graut über einem leeren Stuhl und sehr müden Detektiven. Man ist sich einig: Nächstes Jahr bleiben alle zu Hause."
endings-deed:
  - "Der Fall ist gelöst, und alles ist verziehen. Wer es war, kommt ehrenhalber ins Detektivteam: Niemand kannte die Lösung früher."
  - Jetzt wissen wir es also. Man entschuldigt sich, man gibt sich die Hand, und die Geschichte wird mit jedem Erzählen besser.
  - Die Wahrheit ist heraus. Wer schuldbewusst geguckt hat, darf jetzt damit aufhören. Ein Hoch auf die Detektive!
  - "Das Gericht hat entschieden: Alle sagen \"Schwamm drüber\", und zwar mit Entenstimme. Danach reden wir nicht mehr davon."
  - Das Rätsel ist gelöst, und es soll nie wieder vorkommen. Jedenfalls nicht diese Woche.
vouched:
  - anyone: "{who} sagt: \"{alibi}\" Ein Zeuge hat es gesehen, und es stimmt."
    she: "{who} sagt: \"{alibi}\" Ein Zeuge hat es gesehen: Sie sagt die Wahrheit."
    he: "{who} sagt: \"{alibi}\" Ein Zeuge hat es gesehen: Er sagt die Wahrheit."
  - "{who} hat uns erzählt: \"{alibi}\" Zwei Zeugen bestätigen das."
  - "{who} hatte die Antwort schon parat: \"{alibi}\" Jemand hat die ganze Zeit zugesehen und sagt dasselbe."
  - anyone: "{who} erklärte: \"{alibi}\" Niemand glaubte das, bis sich ein Zeuge meldete."
    she: "{who} erklärte: \"{alibi}\" Niemand glaubte ihr, bis sich ein Zeuge meldete."
    he: "{who} erklärte: \"{alibi}\" Niemand glaubte ihm, bis sich ein Zeuge meldete."
  - "{who} sagt dazu: \"{alibi}\" Wir haben drei Leute gefragt, und alle drei haben es gesehen."
cleared-suspect:
  - "{who} musste die ganze Zeit Wolle zum Aufwickeln halten und durfte sie nicht ablegen."
  - "{who} hatte die ganze Zeit eine schlafende Katze auf dem Schoß und wagte nicht aufzustehen."
  - "{who} saß die ganze Zeit still, um sich malen zu lassen. Der Maler hat nie weggeschaut."
  - "{who} hatte Matsch an den Füßen und kleckerte bei jedem Schritt. Der Täter hat keinen Matsch hinterlassen."
  - "{who} trägt Schuhe, die bei jedem Schritt quietschen. Die des Täters haben nicht gequietscht."
  - "{who} hat die ganze Zeit eine Leiter gehalten. Wer oben stand, ist da ganz sicher."
  - "{who} hatte an Pfeffer geschnuppert und nieste ohne Pause. Der Täter hat kein einziges Mal geniest."
  - "{who} hat die ganze Zeit Schnur aufgewickelt. Das Knäuel ist jetzt riesig."
  - "{who} versuchte die ganze Zeit, einen Liegestuhl aufzuklappen. Drei Leute gaben gute Ratschläge."
  - "{who} hat die ganze Zeit auf einer Bühne gesungen. Das Publikum summt immer noch mit."
  - "{who} half beim Päckchenpacken und steckte die ganze Zeit mit dem Finger in der Schleife fest."
  - "{who} hielt ein undichtes Rohr zu und konnte keine Sekunde weg, sonst wäre alles überschwemmt."
cleared-suspect-child:
  - "{who} hat die ganze Zeit Luftballons aufgeblasen. Neunundneunzig Stück beweisen es."
  - "{who} spielte Verstecken und kicherte die ganze Zeit hinter einem Vorhang."
  - "{who} las ein paar Entenküken vor, und die erlaubten keine Pause."
  - "{who} hatte sich auf ein Karamellbonbon gesetzt und klebte am Stuhl fest."
  - "{who} ließ die ganze Zeit einen Reifen kreisen. Das ist Rekord, alle haben mitgezählt."
  - "{who} half die ganze Zeit einer Schnecke über den Weg. Die beiden sind eben erst drüben angekommen."
cleared-suspect-adult:
  - "{who} hatte jemanden gefragt, wie es geht, und kam nicht mehr weg. Die Antwort dauerte zwei Stunden."
  - "{who} diktierte die ganze Zeit einen Beschwerdebrief. Er hat neunzehn Seiten."
  - "{who} wollte \"nur schnell\" ein Regal anbringen. Vier Zeugen haben die ganze Stunde zugesehen."
  - "{who} stritt über eine Skatregel und verlor. Die Gegenseite hat mitgeschrieben."
  - "{who} erzählte die ganze Zeit eine einzige kurze Anekdote. Sechs erschöpfte Zuhörer bestätigen es."
  - "{who} bekam vierhundert Urlaubsfotos gezeigt und kann jedes einzelne beschreiben."
cleared-weapon:
  - Eine Spinne hat über {card} ihr Netz gewebt, und kein Faden ist gerissen.
  - Auf {card} liegt dicker Staub, ohne einen einzigen Fingerabdruck.
  - Eine Katze schlief die ganze Zeit mit einer Pfote auf {card}, und niemand wagte sie zu wecken.
  - "Mit {card} kann es nicht passiert sein: alles in Geschenkpapier, und die Schleife ist unberührt."
  - anyone: An allem, was der Täter angefasst hat, klebt Sand. Auf {card} ist kein Körnchen.
    found: Auf {card} klebt noch Sand.
  - Der Sack mit {card} war zugenäht, und kein Stich ist aufgetrennt.
  - Auf {card} stand ein Kartenhaus. Ein Stups hätte es umgeworfen, aber es steht noch.
  - Auf {card} lag ein Berg Wäsche. Seit einer Woche hat dort niemand auch nur eine Socke bewegt.
  - Ein Zeuge saß die ganze Zeit zeichnend vor {card} und hat kein einziges Mal weggeschaut.
  - An {card} hing ein Glöckchen. Es klingelt bei der kleinsten Berührung, und es hat nie geklingelt.
  - Die Truhe mit {card} war abgeschlossen, und der Schlüssel war weg. Niemand bekam sie auf.
  - Auf {card} war eine Feder gelandet. Ein Stups, und sie wäre weggeflogen, aber sie liegt noch da.
  - Ein Wachhund lag die ganze Zeit mit der Schnauze auf {card} und ließ niemanden heran.
cleared-weapon-child:
  - Auf {card} saß die ganze Zeit eine Schnecke. Sie sagt, dass niemand in die Nähe kam.
  - Auf {card} schlief ein Marienkäfer. Ein Stups hätte ihn geweckt, aber er schnarcht noch.
  - Unter {card} ist Kleber ausgelaufen. Alles klebt so fest, dass auch der Täter nichts losbekam.
cleared-weapon-adult:
  - Zwei Zeugen standen die ganze Zeit vor {card} und stritten, wem was gehört.
  - Die Kiste mit {card} war für eine Inventur versiegelt, und das Siegel ist unversehrt.
  - anyone: Die Handschuhe des Täters haben überall Ruß hinterlassen, aber auf {card} ist keiner.
    found: Auf {card} klebt Ruß.
  - Vor {card} stand ein Schrank, den man nur zu viert verrücken kann. Der Täter war allein.
cleared-room:
  - "{card} standen tausend Dominosteine. Ein Täter in Eile hätte sie umgeworfen, aber keiner fiel."
  - anyone: Der Täter hat überall Orangenschalen verloren, aber {card} liegt keine einzige.
    found: Die Spur aus Orangenschalen endet {card}.
  - anyone: Der Täter war in blaue Farbe getreten, aber {card} gibt es keine blauen Spuren.
    found: Die blauen Fußspuren sind {card}.
  - Ein Hund mit feiner Nase hat {card} alles beschnüffelt und keine Spur vom Täter gefunden.
  - "{card} war überall Mehl verschüttet. Der Täter hätte Fußspuren hinterlassen, aber da sind keine."
  - anyone: Dem Täter fielen unterwegs lauter Pfefferminzbonbons aus der Tasche, aber {card} liegt keins.
    found: Das letzte Pfefferminzbonbon lag {card}.
  - "{card} saß die ganze Zeit ein Zeuge, und niemand schlich vorbei. Wie langweilig!"
  - Wir haben {card} dreimal mit der Lupe gesucht. Vom Täter gibt es dort nicht die kleinste Spur.
cleared-room-child:
  - "{card} hatten wir dem Täter eine Falle gestellt, mit Fäden und Glöckchen. Keins hat geklingelt."
  - "{card} hielt eine Gans Wache. Sie schnattert, wenn jemand schleicht, und sie hat nie geschnattert."
  - "{card} lag die ganze Zeit ein Detektiv auf der Lauer. Nicht mal eine Maus schlich vorbei."
  - "{card} wachte ein Murmeltier. Es pfeift, wenn jemand schleicht, und es hat nie gepfiffen."
  - "{card} machten Ameisen Picknick. Sie achten immer auf große Füße, und es kamen keine vorbei."
  - "{card} saß die ganze Zeit eine Eule. Eulen sehen alles, und diese sah keinen Täter."
  - "{card} saß ein scheuer Igel. Er rollt sich ein, wenn jemand schleicht, und das musste er nie."
cleared-room-adult:
  - "{card} schwiegen sich zwei Zeugen an. Sie hätten eine Nadel fallen hören, aber es kam niemand."
  - "{card} lief eine Schachpartie. Beide Spieler sehnten sich nach einer Störung, aber niemand kam."
  - "{card} war überall Lack ausgelaufen. Er klebt noch und zeigt keinen einzigen Fußabdruck."
  - "{card} probte jemand eine Rede und hoffte auf Publikum. Es kam keins."
  - "{card} döste ein Zeuge, den der leiseste Schritt weckt. Er hat durchgeschlafen."
  - "{card} suchte jemand auf Knien einen Manschettenknopf und sah keinen einzigen Schuh vorbeikommen."
cleared-motive:
  - "Der Täter hat einen Zettel hinterlassen: Wer auf {card} tippt, soll ruhig weiterraten."
  - Wir haben eine Seite aus dem Tagebuch des Täters gefunden. Darauf ist {card} doppelt durchgestrichen.
  - Man hörte den Täter murmeln, wir würden alle auf {card} tippen und uns alle irren.
  - "Der Täter hat einen Zettel aufgehängt: \"Meinen Grund verrate ich nicht, aber {card} ist es nicht.\""
  - "Der Täter hat eine Liste verloren: \"Darum war es nicht\". Ganz oben steht {card}."
  - "Wir haben den Schmierzettel des Täters gefunden. Neben {card} steht: nein, das nicht."
  - "Vom Täter kam eine Postkarte ohne Absender: {card} sei gut geraten, aber falsch."
  - Der Täter hat alle denkbaren Gründe benotet. Neben {card} steht eine glatte Sechs.
cleared-own:
  - Wir haben den Plan des Täters gefunden, ganz klein gefaltet. Darauf ist {card} durchgestrichen.
  - "Ein Zeuge hat gerade genug gesehen, um eines sicher zu wissen: {card} können wir ausschließen."
  - "Zwei Zeugen, die sich nie einig sind, sagen dasselbe: {card} können wir vergessen."
  - "Der Täter hat einen frechen Zettel hinterlassen: Wer auf {card} tippt, liegt ganz falsch."
  - "Ein Detektiv hat es dreimal geprüft: {card} passt zu keiner einzigen Spur."
  - Der Täter hat eine Liste mit der Überschrift "Bloß nicht" verloren. Ganz oben steht {card}.
  - Die einzige Spur, die auf {card} deutete, gehört zum Fall vom letzten Jahr.
  - "Hinter einer Wand hörte man den Täter kichern: \"Sie tippen auf {card}! Ganz falsch!\""
witnesses:
  - name: Frau Späher
    introduction: Frau Späher hat nicht geguckt. Sie hat nur zufällig ihr Fernglas geputzt.
  - name: Herr Trödel
    introduction: Herr Trödel geht immer als Letzter, darum entgeht ihm nichts.
  - name: Wachtmeister Stapf
    introduction: Wachtmeister Stapf leckt am Bleistift und blättert eine Seite zurück.
  - name: Frau Tuschel
    introduction: Frau Tuschel tratscht nie. Kommt doch mal ein bisschen näher.
  - name: Herr Klarsicht
    introduction: Herr Klarsicht putzt Fenster und sieht deshalb alles von beiden Seiten.
  - name: Professor Pingel
    introduction: Professor Pingel hat es zweimal geprüft und dann die Prüfung geprüft.
  - name: Reporterin Lotte
    introduction: Reporterin Lotte wollte sich das für die Titelseite aufheben.
  - name: Herr Ticktack
    introduction: Herr Ticktack zieht die Uhren auf und weiß immer, was wann war.
witnesses-child:
  - name: Eine winzige Grille
    introduction: Eine winzige Grille klettert auf eine Garnrolle und räuspert sich.
  - name: Die Fliege an der Wand
    introduction: Die Fliege an der Wand wartet schon ihr Leben lang darauf, dass jemand sie fragt.
witnesses-adult:
  - name: Eine anonyme Quelle
    introduction: Unsere Quelle möchte anonym bleiben und hat das eigenhändig unterschrieben.
  - name: Die Gutachterin
    introduction: Die Gutachterin hat schon alles gesehen, und zwar in dreifacher Ausfertigung.
traits:
  - label: hat Schluckauf
    somebody: jemand, der Schluckauf hat
  - label: hat von Drachen geträumt
    somebody: jemand, der von Drachen geträumt hat
  - label: kennt einen neuen Witz
    somebody: jemand, der einen neuen Witz kennt
  - label: hat Murmeln in der Tasche
    somebody: jemand, der Murmeln in der Tasche hat
  - label: hat einen Regenbogen gesehen
    somebody: jemand, der einen Regenbogen gesehen hat
  - label: hat sich etwas gewünscht
    somebody: jemand, der sich etwas gewünscht hat
  - label: lernt jonglieren
    somebody: jemand, der jonglieren lernt
  - label: ist heute früh aufgestanden
    somebody: jemand, der heute früh aufgestanden ist
  - label: kann wie eine Ente quaken
    somebody: jemand, der wie eine Ente quaken kann
  - label: hat eine Muschel eingesteckt
    somebody: jemand, der eine Muschel eingesteckt hat
  - label: hat ein Kleeblatt gefunden
    somebody: jemand, der ein Kleeblatt gefunden hat
  - label: hat eine Postkarte verschickt
    somebody: jemand, der eine Postkarte verschickt hat
signs:
  - "{who} hat heute zweimal das Thema gewechselt, und zwar sehr schnell."
  - "{who} wollte vorhin etwas sagen und hat dann lieber gehustet."
  - "{who} ist beim Wort \"Geheimnis\" zusammengezuckt."
  - "{who} hat eine Seite aus einem Notizbuch gerissen und versteckt."
  - "{who} wollte wissen, ob man Detektiven wirklich alles sagen muss."
  - "{who} hat jemandem zugeflüstert: \"Das darf nie herauskommen.\""
secrets:
  - sign: "{who} hat etwas unter ein Kissen geschoben, als die Tür aufging."
    truth: Das war mein Strickzeug. Es sollte eine Socke werden, aber sie hat drei Fersen.
  - sign: "{who} murmelte immer wieder: \"Niemand darf es je erfahren.\""
    truth: Ich schreibe ein Gedicht, und das ist die erste Zeile. Eine zweite gibt es noch nicht.
  - sign: "{who} hat auffallend lange an einem blauen Klecks herumgeschrubbt."
    truth: Ich wollte einen Füller reparieren. Der Füller hat gewonnen.
  - sign: "{who} hat letzte Woche einen falschen Schnurrbart gekauft."
    truth: Ich wollte schon immer zum Geheimdienst. Ich trage ihn beim Blumengießen.
  - sign: "{who} ging gestern auf und ab und zählte die Schritte."
    truth: Ich lerne heimlich Tango.
  - sign: "{who} hat heute Nacht etwas vergraben."
    truth: Es war eine Eichel. Ich wünsche mir ein schattiges Plätzchen, und ich kann warten.
  - sign: "{who} hat das Buch \"Verschwindenlassen leicht gemacht\" ausgeliehen."
    truth: Ich lerne zaubern. Bisher ist nur das Buch weg.
  - sign: "{who} hat einen Brief zerrissen und die Schnipsel eingesteckt."
    truth: Ich hatte mir selbst Fanpost geschrieben. Sie war etwas übertrieben.
  - sign: "{who} hat vor dem Spiegel eine Unschuldsmiene geübt."
    truth: Ich sehe immer schuldig aus, auch wenn ich nichts getan habe. Daran wollte ich arbeiten.
  - sign: "{who} hat jemandem zugeraunt: \"Das bleibt aber unter uns.\""
    truth: Ich sprach mit einem Farn. Ich habe ihn einen Monat lang nicht gegossen.
  - sign: "{who} führt ein Notizbuch mit all unseren Namen."
    truth: Ich kann mir keine Geburtstage merken. Bitte fragt mich nicht ab.
  - sign: "{who} lässt niemanden in eine gewisse Blechdose schauen."
    truth: Da sind Butterbrote drin. Ich kriege zwischendurch immer Hunger.
  - sign: "{who} hat ein leeres Glas versteckt."
    truth: Ich habe die Gurken aufgegessen. Alle. Und dann den Essig getrunken.
  - sign: "{who} hat gefragt, welche Dielen knarren."
    truth: Ich stehe nachts auf und mache anderer Leute Puzzles fertig.
costumes:
  - Ein langer Schal, den du bei Widerspruch über die Schulter wirfst.
  - Eine Sonnenbrille, die du in wichtigen Momenten langsam senkst.
  - Dein prächtigster Hut, mit etwas darauf, das da nicht hingehört.
  - Eine Fliege und ein Notizbuch, in das du zum Schein schreibst.
  - Ganz in Schwarz, bis auf sehr bunte Socken.
  - Ein Bademantel, getragen wie ein Krönungsmantel.
  - Ein Regenmantel mit hochgeschlagenem Kragen, bei jedem Wetter.
  - Alle Ketten und Anstecker, die du dir leihen kannst.
  - Eine Blume im Knopfloch und eine Ersatzblume in der Tasche.
  - Handschuhe, die du Finger für Finger ausziehst.
  - Streifen zu Punkten, ohne jede Reue.
  - Eine Reihe Orden aus Kronkorken.
motives:
  - motive: Ich liebe Rätsel, und hier passiert nie etwas.
    confession: Ich war's. Hier passiert nie etwas, und ich wollte euch einmal ermitteln sehen. Ihr wart großartig.
  - motive: Zu einer Mutprobe konnte ich noch nie Nein sagen.
    confession: "Ich war's. Jemand sagte: \"Das traust du dich nie.\" Und bei einer Mutprobe kann ich nicht Nein sagen."
  - motive: Ich kann prima schleichen, und keiner merkt es.
    confession: Ich war's. Ich wollte euch zeigen, wie gut ich schleiche. Aber keiner hat hingesehen!
  - motive: Ich denke mir eine Detektivgeschichte aus und komme nicht weiter.
    confession: "Ich war's. Ich musste wissen, wie meine Detektivgeschichte ausgeht. Jetzt weiß ich es: Ich werde erwischt."
  - motive: Ich mag es gar nicht, wenn ein schönes Fest zu Ende geht.
    confession: Ich war's. Ich wusste, dass niemand geht, bevor der Fall gelöst ist, und es war gerade so lustig.
  - motive: Ich helfe gern, auch ungefragt.
    confession: Ich war's. Ich helfe so gern, und niemand brauchte Hilfe. Da habe ich eben für ein kleines Problem gesorgt.
  - motive: Wenn irgendwo "Nicht berühren" steht, will ich wissen, warum.
    confession: Ich war's. Ich wollte wissen, ob es überhaupt jemand merkt. Jetzt weiß ich es.
  - motive: Ich liebe Streiche, und mein letzter ist ewig her.
    confession: Ich war's. Es sollte ein Spaß sein, aber ihr habt so ernst geguckt, dass ich nicht mehr "Überraschung!" rufen mochte.
  - motive: Ich wollte schon immer mal in der Zeitung stehen.
    confession: Ich war's. Ich wollte einen Tag lang berühmt sein. Achtet ihr bitte darauf, dass mein Name richtig geschrieben wird?
  - motive: Ich soll vor allen ein Lied singen und würde mich zu gern drücken.
    confession: Ich war's. Ich dachte, in der Aufregung vergesst ihr mein Lied. Hat ja auch geklappt.
  - motive: Ich habe mal behauptet, hier könne niemand einen Fall lösen, und ich behalte gern recht.
    confession: Ich war's. Ich habe gesagt, ihr kommt nie darauf. So gern habe ich mich noch nie geirrt.
  - motive: Ich war das ganze Jahr brav, und das schlaucht.
    confession: Ich war's. Ich war so lange brav, dass ich einmal das Gegenteil probieren wollte. Das ist ja noch anstrengender.
motives-theft:
  - motive: Ich sage ja immer, dass hier niemand richtig aufpasst.
    confession: Ich war's. Ich hatte solche Angst vor Dieben, dass ich ihnen lieber zuvorgekommen bin.
  - motive: Ich suche etwas Schönes zum Abzeichnen, und ich zeichne sehr langsam.
    confession: Ich war's. Ich wollte euch ein Bild malen und brauchte ein Modell. Es sollte schnell gehen.
  - motive: Ich kann es nicht leiden, wenn etwas herumliegt.
    confession: Ich war's. Ich wollte unbedingt aufräumen, und ihr hättet es mir nie erlaubt.
  - motive: Ich hatte eine Überraschung versprochen und sie dann glatt vergessen.
    confession: Ich war's. Ich wollte die Beute vor aller Augen wiederfinden und mich feiern lassen. Ihr wart zu schnell.
motives-murder:
  - motive: "{victim} schrieb Memoiren, und ich war Kapitel neun."
    confession: Ich war's. Ich wollte nur darum bitten, Kapitel neun zu streichen. Dann bekam ich Kapitel zehn zu sehen.
  - motive: "{victim} hat mit meinem Rezept einen Preis gewonnen."
    confession: Ich war's. Das gestohlene Rezept hätte ich verziehen. Aber nicht die Rosinen, die hineinkamen.
  - motive: "{victim} hat mich jahrelang beim Kartenspiel betrogen."
    confession: Ich war's. Ich wollte in Ruhe darüber reden, da fielen fünf Asse aus dem Ärmel. Die nächste Minute werde ich ewig bereuen.
  - motive: "{victim} hat mein Theaterstück mit einem einzigen Wort verrissen."
    confession: Ich war's. Ich kam, um Frieden zu schließen, und dann fiel wieder dieses Wort. Hätte ich doch einfach ein neues Stück geschrieben.
  - motive: "{victim} wusste, dass mein Diplom selbst gebastelt ist."
    confession: Ich war's. Heute Abend sollten alle von meinem Diplom erfahren. Ich geriet in Panik. Allein die Schönschrift hat Wochen gedauert.
  - motive: "{victim} wollte den Baum fällen, den ich gepflanzt habe."
    confession: Ich war's. Eine Stunde habe ich um diesen Baum gebettelt, und die Antwort war ein Gähnen. Gießt ihn bitte für mich.
  - motive: "{victim} hat den Ruhm für meine Erfindung eingeheimst."
    confession: Ich war's. Ich wollte nur ein Dankeschön. Ich bekam ein Autogramm, und da verlor ich den Kopf.
  - motive: "{victim} hat mir von jedem Buch das Ende verraten."
    confession: "Ich war's. Vier Seiten fehlten mir noch, von neunhundert. Da hörte ich: \"Es ist übrigens der Zwilling.\" Da sah ich rot."
  - motive: "{victim} wollte mich aus dem Verein werfen lassen."
    confession: Ich war's. Der Verein ist mein ganzer Donnerstag. Wir haben gestritten, und ich gäbe alles darum, es ungeschehen zu machen.
  - motive: "{victim} wollte meinen Hund weggeben, weil er bellt."
    confession: Ich war's. Morgen früh sollte mein Hund abgeholt werden. Geplant hatte ich nichts. Er geht gern um sieben raus.
  - motive: "{victim} hatte herausgefunden, dass ich nie auf dem Everest war."
    confession: Ich war's. Ich habe so oft vom Gipfel erzählt, dass ich nicht mehr herunterkonnte.
  - motive: "{victim} hat mir einen alten Skandal in die Schuhe geschoben."
    confession: Ich war's. Ich bat darum, endlich die Wahrheit zu sagen, und wurde ausgelacht. Ich hätte einfach gehen sollen.
confessions-by-card:
  - "Ich war's. Ihr wollt wissen, warum? Da steht es schwarz auf weiß: {motive}. Ich bin froh, dass es vorbei ist."
  - "Ja, ich war's. Ich hatte eine lange Rede vorbereitet, aber eigentlich genügt das hier: {motive}."
  - "Ich war's. Ich dachte, auf den Grund kommt nie jemand, aber da steht er: {motive}. Gut gemacht, Detektive."
ruses:
  - Ich habe an {weapon} einen langen Faden festgemacht und heimlich daran gezogen. Das sah aus wie Zauberei! Wer es sah, staunte, und auf mich achtete keiner.
  - Aus {weapon} und meinem Mantel habe ich einen Doppelgänger gebaut. Von Weitem sah es aus, als wäre ich nie weg gewesen.
  - "Neben {weapon} habe ich ein Schild aufgestellt: \"Hier warten, gleich passiert etwas!\" Wer vorbeikam, blieb stehen und guckte, und ich hatte freie Bahn."
  - Ich bin mit {weapon} losmarschiert und habe so getan, als würde ich aufräumen. Da kommt keiner näher, sonst muss er helfen.
method:
  theft: "Und so habe ich es gemacht: {ruse} Schon war die Beute mein: {thing}! Mein Versteck war {room}."
  deed: "Und so habe ich es gemacht: {ruse} So war ich eine Minute {room} allein, und mehr brauchte ich nicht."
  murder: "So ist es passiert. {victim} war allein {room}, als ich dazukam. Wir stritten. Ich griff nach {weapon}, und da habt ihr eure Mordwaffe. Dann setzte ich meine Unschuldsmiene auf."
apology: Es tut mir wirklich leid.
speaks-up: "{who} ergreift das Wort."
unmaskings:
  - anyone: Alle Köpfe drehen sich. {who} versucht, überrascht auszusehen, und gibt es auf.
    she: Alle Köpfe drehen sich. {who} versucht, überrascht auszusehen. Dann gibt sie es auf.
    he: Alle Köpfe drehen sich. {who} versucht, überrascht auszusehen. Dann gibt er es auf.
  - Es wird ganz still, dann räuspert sich jemand. {who} möchte etwas sagen.
  - anyone: "{who} schleicht auf Zehenspitzen zur Tür. Die Tür quietscht."
    she: "{who} schleicht auf Zehenspitzen zur Tür. Dann seufzt sie und dreht sich um."
    he: "{who} schleicht auf Zehenspitzen zur Tür. Dann seufzt er und dreht sich um."
  - Es ist mucksmäuschenstill. {who} hält es nicht mehr aus.
  - Die Detektive verschränken die Arme und warten. {who} ist uns eine Erklärung schuldig.
