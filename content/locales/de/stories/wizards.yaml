premises:
  - thing: das Große Zauberbuch
    title: Das Große Zauberbuch
    opening: Das Große Zauberbuch ist verschwunden, und zwar nicht durch Zauberei. Erzmagier Distel hat es aus dem Kopf versucht. Es gehe ihm gut, sagt er, aber er möchte ungern eine Teekanne bleiben.
    ending: Das Buch klappt an der richtigen Stelle auf, und der Erzmagier ist wieder er selbst. Wenn er sich ärgert, pfeift er noch.
  - thing: das Drachenei
    title: Das Drachenei
    opening: Heute Nacht soll der kleine Drache schlüpfen, und jemand hat das Ei aus dem Nest genommen. Die Mutter bleibt ganz ruhig. Sie hat erst zwei Türen geschmolzen.
    ending: Das Ei ist gerade rechtzeitig zurück. Es knackt, niest einen Funken und schaut euch an, als wärt ihr Verwandtschaft.
  - thing: die Kristallkugel
    title: Das hat keiner kommen sehen
    opening: Madame Zenobias Kristallkugel ist gestohlen, und es ist ihr sehr peinlich, dass sie das nicht vorhergesehen hat. Sie behilft sich mit einem Goldfischglas. In jeder Zukunft schwimmt jetzt ein Fisch.
    ending: Madame Zenobia blickt in die Kugel und sieht in allernächster Zukunft ein Fest.
  - thing: das Glas mit Mondlicht
    picture: 🌙
    title: Ein Glas Mondlicht
    opening: Hundert Nächte dauert es, ein Glas mit Mondlicht zu füllen, und ohne das bleibt das Mitternachtsmahl dunkel. Jetzt ist es weg, und die Eulen stoßen überall an.
    ending: Der Deckel geht auf, und alles wird silbern. Das Mitternachtsmahl kann beginnen!
  - thing: der Wunschhut
    picture: 🎩
    title: Der Wunschhut
    opening: Der Wunschhut erfüllt einen Wunsch im Jahr, und heute ist es so weit. Doch sein Haken ist leer. Zum Glück kennt der Dieb das Zauberwort nicht. Es heißt "bitte".
    ending: "Der Hut ist zurück, und gewünscht wird: Süßes für alle. Wie jedes Jahr."
openings-theft:
  - "Sieben Bannsprüche und ein mürrischer Wasserspeier hielten Wache. Heute früh sind die Sprüche verknotet, der Wasserspeier ist eine Teekanne, und etwas fehlt: {thing}!"
  - "Schlag Mitternacht brannten alle Kerzen der Schule grün. Seitdem wie weggehext: {thing}! Die Porträts haben alles gesehen, tun aber so, als wären sie nur gemalt."
  - "Vermisst: {thing}! Drei Suchzauber haben bisher eine Socke, eine Kröte und alte Hausaufgaben gefunden. Jemand im Schloss zaubert besser als wir."
  - "Wegzaubern lernt man donnerstags, Zurückzaubern erst im nächsten Schuljahr. Das ist Pech, denn jemand hat heimlich geübt. Das Ergebnis: {thing}, einfach weg!"
openings-deed:
  - Es riecht noch nach Zauberei, und die Schlosstore haben sich von selbst verriegelt. Der Zauberspiegel weiß, wer es war, aber er ist beschlagen.
  - Der Unterricht fällt aus, und alle Zauberstäbe müssen auf den Tisch. Einer ist noch warm.
cleared-suspect:
  - "{who} war versehentlich in einen Frosch verwandelt und saß die ganze Zeit im Einmachglas."
  - "{who} hatte sich beim Schwebezauber vertan und hing die ganze Zeit an der Decke."
  - "{who} rührte einen Trank, der explodiert, sobald man aufhört. Nichts ist explodiert."
  - "{who} hatte einem sprechenden Porträt eine kurze Frage gestellt. Die Antwort läuft noch."
cleared-weapon:
  - Auf {card} liegt ein Zauber, der jeden Dieb lila färbt. Niemand ist lila.
  - Auf {card} schlief die ganze Zeit ein Drachenbaby, und Drachen weckt niemand.
cleared-room:
  - "{card} stand ein Zauberspiegel. Er kann nicht lügen und sagt, dass niemand da war."
cleared-room-child:
  - "{card} brannte eine Zauberlaterne. Sie geht aus, sobald jemand kommt, und sie brennt noch."
witnesses:
  - name: Ein Wasserspeier
    introduction: Ein Wasserspeier hat bisher mit versteinerter Miene geschwiegen.
  - name: Die Posteule
    introduction: Die Posteule dreht den Kopf einmal rundherum, ob auch niemand lauscht.
  - name: Eine Ritterrüstung
    introduction: Eine Ritterrüstung klappt das Visier hoch. Es ist niemand drin, aber sie ist ganz sicher.
  - name: Eine sprechende Kröte
    introduction: Eine sprechende Kröte legt Wert darauf, dass sie früher ein Prinz war.
motives:
  - motive: Ich soll meinen neuen Zauber vorführen, und er klappt noch nicht.
    confession: Ich war's. Ich hoffte, ihr vergesst meinen neuen Zauber. Bisher kommt dabei nur Suppe heraus.
  - motive: Hier staunt nie jemand über mich.
    confession: Ich war's. Ich wollte euch einmal "Oh!" rufen hören. Ihr habt "Oh nein!" gerufen.
  - motive: Die Sterne sagen, dass ich bald Unfug mache.
    confession: Ich war's. Es stand in den Sternen, und ich wollte sie nicht enttäuschen.
secrets:
  - sign: "{who} trug um Mitternacht ein qualmendes Bündel herum."
    truth: Ich halte einen ganz kleinen Drachen. Er heißt Zwieback.
  - sign: "{who} hat eine Seite aus einem Buch über Zaubertränke gerissen."
    truth: Das ist das Rezept für Kakao. Der einzige Trank, der mir gelingt.
costumes:
  - Ein spitzer Hut mit Papiersternen.
  - Ein Bademantel und ein Kochlöffel als Zauberstab.
  - Ein Umhang, den du bei jedem Abgang wehen lässt.
  - Ein langer Schal und eine Plüscheule.
  - Schutzbrille und eine angesengte Schürze aus dem Tränkeunterricht.
  - Tücher, Armreifen und eine Orange, in der du die Zukunft siehst.
