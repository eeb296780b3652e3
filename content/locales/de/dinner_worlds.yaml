# Was ein Krimidinner vom Thema des Kits übernimmt. Die englische Datei erklärt die Regeln.
parlour:
  sleuth: Kommissar Gürkchen
  double: "der Lieferant"
  middle: "den Hof"
  report: Ermittlungsbericht
  paper: Die Abendposaune
  log: Notizen einer Vogelkundlerin
  shop: Der Teewagen
  drink: Tasse Kaffee
  setting: Dämpf das Licht und richte eine Schreibtischlampe auf den Tisch.
  events:
    - {when: als es an der Haustür klingelte, log: Es klingelt. Wieder falsche Adresse.}
    - {when: als der Kessel pfiff, log: Kessel pfeift. Bin nicht eingeladen.}
    - {when: als der Autoalarm losging, log: Autoalarm. Es war eine Taube.}
deco:
  sleuth: Butler Marchbanks
  double: der Page Perkins
  middle: "den Hof"
  report: Bericht des Butlers
  paper: Der Salonbote
  log: Das Tagebuch des Butlers
  shop: Die Anrichte
  drink: Tasse Darjeeling
  setting: Kerzen, ein weißes Tischtuch und Jazz der Dreißiger sorgen für Stimmung.
  events:
    - {when: als der Gong ertönte, log: Gong ertönt. Niemand kommt.}
    - {when: als das Grammofon hängen blieb, log: Grammofon hängt. Eine Verbesserung.}
    - {when: als der Donner krachte, log: Donner kracht. Habe nicht geschrien.}
pirates:
  sleuth: Admiral Besan
  double: der blinde Passagier
  middle: "die Bucht"
  report: Auf Befehl des Admirals
  paper: Die Tägliche Planke
  log: Das Logbuch
  shop: Zur durstigen Muschel
  drink: Krug Kokosmilch
  setting: Laternen, Schokoladentaler und Seemannslieder sorgen für Stimmung.
  events:
    - {when: als die Kanone losging, log: Kanone geht los. Meer getroffen.}
    - {when: als der Wal blies, log: Wal bläst. Wäsche wieder nass.}
    - {when: als das Segel riss, log: Segel reißt. Endlich Aussicht.}
starship:
  sleuth: Sternenkommissarin Quark
  double: der Putzroboter
  middle: "die Glaskuppel"
  report: Sicherheitsbericht
  paper: Galaktischer Anzeiger
  log: Das Computerlogbuch
  shop: Knabbermat 3000
  drink: Becher Sternenstaub
  setting: Eine Tischdecke aus Alufolie, blaues Licht und Sphärenmusik sorgen für Stimmung.
  events:
    - {when: als der Meteorit einschlug, log: Meteorit schlägt ein. Fahrerflucht.}
    - {when: als die Schwerkraft aussetzte, log: Schwerkraft setzt aus. Suppe an der Decke.}
    - {when: als der rote Alarm losging, log: Roter Alarm. Es war der Toast.}
living-ship:
  sleuth: Ermittler Vorn
  double: die kleine Reparaturdrohne
  middle: "den Lichtschacht"
  report: Bericht des Ermittlers
  paper: Bote der Randgebiete
  log: Das Gedächtnis des Schiffs
  shop: Rationsspender
  drink: Becher mit etwas Blauem
  setting: Bernsteinlicht, ein tiefes Summen und gewürfeltes Essen sorgen für Stimmung.
  events:
    - {when: als das Schiff nieste, log: Schiff niest. Gesundheit.}
    - {when: als die Schwerkraft aussetzte, log: Schwerkraft setzt aus. Suppe an der Decke.}
    - {when: als der Komet uns streifte, log: Komet streift uns. Schiff schmollt.}
wizards:
  sleuth: Inspektorin Alraune
  double: der Laufbursche Schnipp
  middle: "den Hof"
  report: Bericht über Zauberunfug
  paper: Der Abendkessel
  log: Tagebuch des Wasserspeiers
  shop: Zum Blubbertopf
  drink: Kelch Krötentee
  setting: Zünde Kerzen an und beschrifte jede Flasche als Zaubertrank.
  events:
    - {when: als der Kessel explodierte, log: Kessel explodiert. Bin jetzt lila.}
    - {when: als der Drache hickste, log: Drache hickst. Neue Vorhänge kaufen.}
    - {when: als es Frösche regnete, log: Es regnet Frösche. Angesagt waren Molche.}
halloween:
  sleuth: Inspektor Düster
  double: der Gruftlehrling
  middle: "den Hof"
  report: Bericht aus dem Jenseits
  paper: Das Mitternachtsgeheul
  log: Das Tagebuch des Raben
  shop: Café Spinnweb
  drink: Becher warmer Schleim
  setting: Eine Kürbislaterne, Spinnweben und Orgelmusik sorgen für Stimmung.
  events:
    - {when: als die Orgel von selbst spielte, log: Orgel spielt von selbst. Müsste üben.}
    - {when: als die Fledermäuse aufflogen, log: Fledermäuse fliegen auf. Grußlos.}
    - {when: als der Donner krachte, log: Donner kracht. Endlich schönes Wetter.}
town:
  sleuth: Kommissar Gürkchen
  double: "der Lieferant"
  middle: "den Dorfanger"
  report: Polizeibericht
  paper: Der Stadtanzeiger
  log: Der Block der Politesse
  shop: Das Büdchen
  drink: Tasse Kaffee
  setting: Wimpel und ein kariertes Tischtuch machen aus deinem Tisch das Café am Markt.
  events:
    - {when: als der Bus knallte, log: Bus knallt. Strafzettel.}
    - {when: als der Brunnen überlief, log: Brunnen läuft über. Enten begeistert.}
    - {when: als die Blaskapelle loslegte, log: Blaskapelle legt los. Stück unbekannt.}
