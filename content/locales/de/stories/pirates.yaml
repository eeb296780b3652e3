premises:
  - thing: die Schatzkarte
    title: Die Schatzkarte
    opening: Nach sieben Jahren auf See ist die Schatzinsel in Sicht. Admiral Seepocke griff in seinen Hut und zog statt der Karte einen Wäschezettel heraus. Die Mannschaft hat schon zwei Strände nach "drei Unterhemden" umgegraben.
    ending: Die Karte ist wieder da, und das Kreuz ist, wo es hingehört. An die Schaufeln, und gleiche Teile für alle!
  - thing: die Essensglocke
    picture: 🔔
    title: Ohne Glocke kein Essen
    opening: Jemand hat die Essensglocke genommen, und nach Piratenrecht isst niemand, bevor sie läutet. Die Mägen knurren so laut, dass sich schon zwei Schiffe ergeben haben.
    ending: Die Glocke läutet, und alle stürmen zu Tisch. Es gibt schon wieder Fisch, und niemand meckert.
  - thing: der Schlüssel zur Schatztruhe
    title: Die sture Truhe
    opening: Endlich ist der Schatz an Bord, und bei Sonnenuntergang wird geteilt. Doch der Schlüssel ist weg. Bootsmann Pökel hat es mit dem Brecheisen versucht, mit der Kanone und im Guten.
    ending: Der Schlüssel dreht sich, der Deckel knarrt. Alles Gold, und unter dem Gold alles Schokolade.
  - thing: der goldene Kompass
    title: Immer im Kreis
    opening: Jemand hat sich mit dem goldenen Kompass davongemacht, und seit Dienstag segeln wir im Kreis. Wir treffen immer dieselbe Möwe.
    ending: Die Nadel zeigt nach Norden, und endlich geht es geradeaus. Die Möwe kommt mit.
  - thing: das Buch mit den Seemannsliedern
    picture: 📖
    title: Hau, und dann?
    opening: Kein Pirat zieht ohne Lied an einem Tau, und das Liederbuch ist gestohlen. Die Mannschaft kommt bis "Hau" und steht dann nur noch da. Der Anker hängt auf halber Höhe.
    ending: Das Buch wird aufgeschlagen, und das nächste Wort heißt "ruck". Der Anker ist oben!
openings-theft:
  - "Alle Mann an Deck! Eine Kielratte hat zugeschlagen, hundert Meilen vor der Küste. Ihre Beute: {thing}. Klauen ist ja schön und gut, aber doch nicht unter Piraten."
  - "Der Ausguck hat die ganze Nacht gewacht, mit seinem guten Auge. Leider saß die Klappe auf der falschen Seite. Beim Klabautermann, jetzt fehlt etwas: {thing}!"
  - "Drei Stürme und einen wütenden Kraken haben wir überstanden, und nun das. Geraubt: {thing}! Es gibt nur einen nassen Fußabdruck, und der Schiffskater schweigt."
  - "Logbuch, Dienstag. Wind: gut. Zwieback: hart. Geplündert: {thing}. Niemand geht an Land, bis der Dieb gefunden ist, und die Planke ist frisch gebohnert."
openings-deed:
  - Kein Boot hat das Schiff verlassen, der Halunke ist also noch an Bord. Alle Piraten schwören, ehrlich zu sein, und das allein ist verdächtig.
  - Der Anker ist unten, und da bleibt er, bis jemand gesteht. Sogar die Haie sind zum Zuhören gekommen.
cleared-suspect:
  - "{who} hatte sich in einer Hängematte verheddert und drehte sich wie eine Roulade."
  - "{who} hat Knoten geübt und musste von drei Matrosen losgebunden werden."
  - "{who} hat die ganze Zeit das Beiboot leer geschöpft, und es schwimmt noch."
  - "{who} sang alle neunzig Strophen eines Seemannslieds. Die ganze Mannschaft hat mitgezählt."
cleared-weapon:
  - Auf {card} saß die ganze Zeit ein Krebs und zwickte jeden, der näher kam.
  - Ein Krake hing die ganze Zeit mit allen acht Armen an {card}. Da kam niemand heran.
cleared-room:
  - "{card} war alles voll klebrigem Teer. Der Täter hätte Fußspuren hinterlassen, aber da sind keine."
cleared-room-child:
  - "{card} saß eine Möwe. Sie kreischt, sobald jemand kommt, und sie hat nie gekreischt."
witnesses:
  - name: Bootsmann Pökel
    introduction: Bootsmann Pökel schwört es bei seinem zweitbesten Hut.
  - name: Die Schiffsratte
    introduction: Die Schiffsratte packt aus, für ein Stück Käse.
  - name: Eine Meerjungfrau
    introduction: Eine Meerjungfrau lehnt sich auf die Reling und wringt ihr Haar aus.
  - name: Die Galionsfigur
    introduction: Die Galionsfigur hat seit vierzig Jahren kein Auge zugetan.
motives:
  - motive: Ich fahre seit Jahren unter der Piratenflagge und habe noch nie etwas angestellt.
    confession: Ich war's. Ihr habt alle so schaurige Geschichten zu erzählen, und ich wollte auch eine.
  - motive: Seit einer Woche gab es kein Abenteuer.
    confession: Ich war's. Kein Sturm, kein Schiffbruch, nicht mal ein kleines Seeungeheuer. Irgendwas musste doch passieren.
  - motive: Ich will nicht, dass diese Reise zu Ende geht.
    confession: Ich war's. Im Hafen geht jeder seiner Wege, und ihr würdet mir fehlen, ihr Halunken.
secrets:
  - sign: "{who} hat um Mitternacht eine Flaschenpost über Bord geworfen."
    truth: Ich schreibe jede Woche an meine Mama.
  - sign: "{who} versteckt ein verschlossenes Kästchen unter der Decke."
    truth: Da ist Seife drin. Ich bin gern sauber. Kein Wort zur Mannschaft!
costumes:
  - Ein gepunktetes Kopftuch und ein großer Ohrring.
  - Eine Augenklappe, die im Lauf des Abends die Seite wechselt.
  - Ein Ringelpulli und ein Sockenpapagei auf der Schulter.
  - Ein Dreispitz aus Zeitungspapier.
  - Ein Rüschenhemd und eine breite Schärpe.
  - Ein Fernrohr aus Pappe, für Leute, die ganz nah sitzen.
