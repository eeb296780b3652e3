premises:
  - thing: die erste Weltraum-Erdbeere
    picture: 🍓
    title: Die erste Erdbeere
    opening: Nach zweihundert Tagen ist auf der Station eine Erdbeere gewachsen. Um zwölf sollte sie in zwölf Teile geschnitten werden, live im Fernsehen. Um fünf vor zwölf fand Doktor Nova nur den Stiel.
    ending: Die Erdbeere ist noch ganz. Sie wird in zwölf Teile geschnitten, und eine Milliarde Menschen sieht euch beim Kauen zu.
  - thing: der Schwerkrafthebel
    picture: 🕹️
    title: Alles in der Schwebe
    opening: Jemand hat den Schwerkrafthebel abgeschraubt und ist damit davongeschwebt. Die Suppe hat den Teller verlassen, und der Bordkater hängt seit dem Frühstück an der Decke.
    ending: Der Hebel ist wieder dran. Alles kommt auf einmal herunter, die Suppe zuletzt.
  - thing: das Geschenk für die Außerirdischen
    picture: 🎁
    title: Erstkontakt
    opening: In einer Stunde kommen die Außerirdischen zum Kaffee, zum allerersten Mal. Die Erde hat ein Geschenk geschickt, und es ist weg. Wir hätten sonst nur eine halbe Tube Zahnpasta.
    ending: Die Außerirdischen sind begeistert. Sie essen das Geschenkpapier und erkundigen sich nach der Zahnpasta.
  - thing: der Lachchip des Roboters
    picture: 💾
    title: Der Roboter lacht nicht mehr
    opening: "Roboter Piep lacht über jeden Witz, und das hält die Station bei Laune. Heute hat jemand seinen Lachchip genommen, und er sagt nur noch: \"Das ist unzutreffend.\""
    ending: Klick, der Chip sitzt. Piep versteht alle Witze des Tages auf einmal und muss sich hinlegen.
  - thing: der Schlüssel zur Raumfähre
    picture: 🔑
    title: Kein Weg nach unten
    opening: Heute beginnen die Ferien, und die Raumfähre ist gepackt. Doch jemand hat den Schlüssel genommen. Die Bodenstation fragt, ob wir schon im anderen Raumanzug nachgesehen haben.
    ending: Der Schlüssel ist da, die Triebwerke donnern, und schon fragt jemand, wann wir endlich da sind.
openings-theft:
  - "Roter Alarm! Der Computer hat jedes Deck gescannt und meldet einen Verlust: {thing}. Seit einem Monat war keine Luke offen. Der Dieb schwebt also mitten unter uns."
  - "Um drei Uhr schwenkten alle Kameras zum Saturn. Als sie sich sattgesehen hatten, fehlte etwas: {thing}! Die nächste Polizeiwache ist eine Milliarde Kilometer entfernt."
  - "Station an Erde: Wir haben ein Problem. Gestohlen: {thing}. Erde an Station: Habt ihr an der Decke nachgesehen? Station an Erde: zweimal."
  - "Der Putzroboter hat heute eine Stunde lang eine leere Stelle poliert. Dann fiel ihm auf, was fehlt: {thing}! Fußspuren gibt es keine, denn hier berührt niemand den Boden."
openings-deed:
  - "Alle Warnlampen blinken, und der Computer sagt nur noch \"oje\". Seit einem Monat hat keine Fähre angedockt. Es war also jemand von der Crew."
  - Die Bodenstation will vor der nächsten Umrundung einen Namen hören. Die Schleusen sind dicht, und unter einem Helm verkneift sich jemand das Grinsen.
cleared-suspect:
  - "{who} war auf Weltraumspaziergang und winkt auf jedem Bild des Teleskops."
  - "{who} schwebte die ganze Zeit mitten im Raum, knapp außer Reichweite des nächsten Griffs."
  - "{who} hat der Erde über Funk ein Passwort buchstabiert. Es war lang."
  - "{who} steckte verkehrt herum in einem Raumanzug und kam nicht mehr heraus."
cleared-weapon:
  - Die Kiste mit {card} schwebte draußen vor dem Fenster, wo niemand herankam.
  - "Der Scanner hat auf {card} dreimal nach Spuren gesucht. Er meldet: \"Seit einem Monat unberührt. Piep.\""
cleared-room:
  - anyone: Der Täter hatte die Stiefel voller Mondstaub, aber {card} liegt kein Körnchen.
    found: Die Spur aus Mondstaub endet {card}.
  - "{card} hatte die ganze Zeit ein Putzroboter Dienst. Sein Bericht: \"Krümel: einer. Besucher: keiner.\""
witnesses:
  - name: Der Bordcomputer
    introduction: Der Bordcomputer ist zu 99 Prozent sicher, und der Rest ist ihm peinlich.
  - name: Die Bodenstation
    introduction: Die Bodenstation hat eine Nachricht für euch. Bitte kommen.
  - name: Ein kleiner grüner Besucher
    introduction: Ein kleiner grüner Besucher hat es mit eigenen fünf Augen gesehen.
  - name: Der Putzroboter
    introduction: Der Putzroboter kommt in jede Ecke.
motives:
  - motive: Ich bin sechstausendmal um die Erde geflogen und brauche Abwechslung.
    confession: Ich war's. Sechzehn Sonnenaufgänge am Tag, und alle gleich! Ein Tag sollte mal anders sein.
  - motive: Mir fehlt noch ein Experiment für meinen Bericht.
    confession: "Ich war's. Es war ein Experiment: Wie schnell löst eine Besatzung einen Fall? Ihr habt den Rekord gebrochen."
  - motive: Ich will nicht, dass diese Mission zu Ende geht.
    confession: Ich war's. Ich dachte, wir dürfen oben bleiben, bis der Fall gelöst ist. Ihr seid die beste Besatzung, die ich je hatte.
secrets:
  - sign: "{who} sendet nachts Signale zur Erde."
    truth: Ich sage meinem Goldfisch Gute Nacht.
  - sign: "{who} hat zehn Minuten aus dem Speicher der Kamera gelöscht."
    truth: Ich habe Purzelbäume geschlagen und dazu gesungen. Das muss niemand sehen.
costumes:
  - Ein Fahrradhelm in Alufolie.
  - Ein Overall mit selbst entworfenem Abzeichen.
  - Ein weißer Kittel und eine Pflanze, die du nie abstellst.
  - Kopfhörer, über die ständig die Erde dazwischenredet.
  - Zwei Fühler, die du abstreitest.
  - Ofenhandschuhe und dicke Stiefel für den Außeneinsatz.
