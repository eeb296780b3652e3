premises:
  - thing: die Amtskette der Bürgermeisterin
    picture: 🏅
    title: Die Amtskette
    opening: Um drei beginnt der Festumzug, und ohne Amtskette kann Bürgermeisterin Wimpel ihn nicht anführen. Die Kette verschwand, als sie das Winken übte. Nun trägt sie eine Kette Würstchen, und die Hunde haben es gemerkt.
    ending: Die Bürgermeisterin führt den Umzug mit Amtskette an. Die Hunde laufen trotzdem mit, man weiß ja nie.
  - thing: die Kurbel der Rathausuhr
    picture: 🗝️
    title: Stadt ohne Zeit
    opening: Jemand hat die Kurbel zum Aufziehen der Rathausuhr genommen, und die Uhr steht still. Die Läden wissen nicht, wann sie öffnen, der Bus weiß nicht, wann er zu spät kommen soll, und die große Pause dauert seit Dienstag.
    ending: Dreimal gekurbelt, und die Uhr schlägt. Es ist genau Zeit für Kuchen.
  - thing: die Riesenschere
    title: Die Einweihung
    opening: Der neue Spielplatz ist fertig, mit rotem Band vor dem Tor. Doch die Riesenschere ist weg, und niemand darf hinein, bevor es durchschnitten ist. Zweihundert Kinder schauen die Rutsche an.
    ending: Schnipp! Das Band fällt, und als Erste rutscht die Bürgermeisterin.
  - thing: die Spieluhr des Eiswagens
    picture: 🎶
    title: Der stumme Eiswagen
    opening: Jemand hat die Spieluhr aus dem Eiswagen genommen. Herr Gelato fährt seit dem Morgen herum und singt aus dem Fenster, und die Leute machen ihre zu.
    ending: Die Melodie klimpert durch die Straße, und alle Türen fliegen auf. Detektive bekommen zwei Kugeln.
  - thing: der Sack mit der Geburtstagspost
    picture: 💌
    title: Heute keine Post
    opening: Ein ganzer Sack Geburtstagskarten ist unterwegs verschwunden. Sieben Leute glauben, man habe sie vergessen, und sind sehr tapfer.
    ending: Die Karten kommen an, und alle sieben Geburtstage werden zusammen gefeiert, mitten auf der Straße.
openings-theft:
  - "Seit eine Ziege Bus gefahren ist, war bei uns nichts mehr los. Und jetzt das! Über Nacht geklaut: {thing}. Jede Gardine hat gewackelt, aber gesehen hat keiner was."
  - "Extrablatt! Am Morgen des Stadtfests gestohlen: {thing}! Die Blaskapelle steht bereit, die Wimpel hängen, und die Festrede ergibt keinen Sinn mehr."
  - "Der ganze Stolz unseres Städtchens: {thing}. Sogar aus dem übernächsten Dorf kam man zum Staunen. Heute früh steht da nur ein Verkehrshütchen, und ein Nachbar pfeift vor sich hin."
  - "Um acht fiel auf, was fehlt: {thing}. Um fünf nach wusste es der ganze Markt. Um zehn nach fuhr der Bus leer ab. Der Dieb ist also von hier."
openings-deed:
  - In vier Minuten war die Nachricht einmal um den Markt, das ist Stadtrekord. Der Bus fuhr leer ab, es war also jemand von hier.
  - Das Tagblatt räumt die Titelseite, und die Riesenzucchini muss warten. Alle grüßen wie immer, aber jemand grüßt ein bisschen zu schnell.
cleared-suspect:
  - "{who} stand die ganze Zeit bei der Post an und ist zwei Plätze vorgerückt."
  - "{who} wollte ein Kätzchen retten und saß die ganze Zeit auf dem Baum fest. Das Kätzchen hat Hilfe geholt."
  - "{who} war im Bus eingeschlafen und ist dreimal um die ganze Stadt gefahren."
  - "{who} hat die ganze Zeit den Verkehr für eine Entenfamilie angehalten."
cleared-weapon:
  - Jemand war mit {card} beim Fundbüro, und das hatte danach die ganze Zeit zu.
  - Auf {card} stand die ganze Zeit eine Taube und pickte nach jeder Hand, die näher kam.
cleared-room:
  - Der Straßenkehrer hat die ganze Zeit {card} gefegt und niemanden gesehen.
  - "{card} stand die ganze Zeit ein Polizist, und niemand kam vorbei. Nicht mal ein Fahrrad."
witnesses:
  - name: Die Schülerlotsin
    introduction: Die Schülerlotsin schaut immer nach beiden Seiten.
  - name: Der Zeitungsjunge
    introduction: Der Zeitungsjunge kennt die Nachrichten, bevor sie gedruckt sind.
  - name: Herr Gelato
    introduction: Herr Gelato sieht vom Eiswagen aus die ganze Stadt.
  - name: Eine Taube
    introduction: Eine Taube verfolgt den Fall von einem Denkmal aus.
motives:
  - motive: Ich finde, unsere Stadt gehört auch mal in die Nachrichten.
    confession: Ich war's. Die Nachbarstadt hat eine Riesenrübe, und wir hatten nichts. Jetzt haben wir einen Kriminalfall!
  - motive: Ich wünschte, die Nachbarn würden mehr miteinander reden.
    confession: Ich war's. Ihr seid den ganzen Tag beieinander ein und aus gegangen. War das nicht schön?
  - motive: Ich habe elfmal darum gebeten, die wacklige Bank zu reparieren.
    confession: Ich war's. Ich dachte, dann hört mir endlich jemand zu. Also, wegen der wackligen Bank...
secrets:
  - sign: "{who} geht vor Sonnenaufgang mit Beutel und Taschenlampe aus dem Haus."
    truth: Die Blumen auf dem Kreisverkehr sind von mir.
  - sign: "{who} fährt oft mit Sonnenbrille in die Nachbarstadt."
    truth: Ich kaufe dort mein Brot. Bitte sagt es nicht unserem Bäcker.
costumes:
  - Warnweste und Trillerpfeife.
  - Eine Schürze und Mehl auf der Nase.
  - Eine Amtskette aus Büroklammern.
  - Eine Schirmmütze und eine Tasche voller Briefe.
  - Ein Trainingsanzug, in dem du auf der Stelle trabst.
  - Ein Strohhut und eine Stange Lauch unterm Arm.
