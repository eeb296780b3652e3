premises:
  - thing: der Stern von der Baumspitze
    title: Der Stern auf dem Baum
    opening: Drei Leute und eine Leiter waren nötig, um den Stern auf den Baum zu setzen. Heute früh ist er weg. Eine Mandarine vertritt ihn und gibt ihr Bestes.
    ending: Der Stern sitzt wieder oben, nur ein bisschen schief. Die Mandarine hat einen eigenen Zweig bekommen.
  - thing: die Liste des Weihnachtsmanns
    title: Die Liste
    opening: Der Weihnachtsmann hat seine Liste geschrieben und einmal durchgesehen. Beim zweiten Mal war sie weg. Wenn sie bis heute Abend nicht auftaucht, gibt es für alle Socken.
    ending: Die Liste ist wieder da, und der Schlitten startet pünktlich. Eure Namen sind unterstrichen, auf der guten Seite.
  - thing: die Schlittenglöckchen
    title: Stille Nacht
    opening: Die Rentiere sind angespannt, die Säcke verladen, aber jemand hat die Schlittenglöckchen genommen. Ohne sie heben die Rentiere nicht ab. Ein Wichtel hat es schon mit "Klingeling" versucht.
    ending: Die Glöckchen klingen, und die Rentiere steigen auf. Der Wichtel ist heiser, aber er winkt.
  - thing: das Lebkuchenhaus
    title: Ein Haus zieht um
    opening: Vier Tage wurde am Lebkuchenhaus gebaut, samt genehmigtem Schornstein. Jetzt ist es verschwunden, und eine ganze Lebkuchenfamilie sitzt auf dem Teller.
    ending: Die Lebkuchenfamilie zieht wieder ein. Zum Dank bietet sie allen ein Stück Dach an.
  - thing: die letzte Schokolade aus dem Adventskalender
    title: Türchen vierundzwanzig
    opening: Dreiundzwanzig Tage lang haben alle brav gewartet. Heute früh öffnete der kleinste Wichtel das größte Türchen, und dahinter war nichts.
    ending: Der kleinste Wichtel bekommt seine Schokolade. Er schneidet sie in winzige Stücke, damit es für alle reicht.
cleared-suspect:
  - "{who} hat die ganze Zeit die Lichterkette entwirrt und steckt noch mit einem Fuß darin."
  - "{who} sang die ganze Zeit Weihnachtslieder und hat uns keine Strophe erspart."
  - "{who} suchte die ganze Zeit den Anfang vom Klebeband, vor Zeugen."
  - "{who} hat von Anfang bis Ende Plätzchen ausgestochen. Dreihundert Stück beweisen es."
cleared-weapon:
  - Auf {card} liegt überall Glitzer. Der würde jetzt am Täter kleben, aber niemand glitzert.
  - Auf {card} hatte es Puderzucker geschneit, und darin ist kein einziger Fingerabdruck.
cleared-room:
  - anyone: Der Täter hat bei jedem Schritt genadelt, aber {card} liegt keine einzige Tannennadel.
    found: Die Spur aus Tannennadeln endet {card}.
cleared-room-child:
  - "{card} hielt ein Wichtel Ausschau nach Streichen, aber es kam überhaupt niemand."
witnesses:
  - name: Der kleinste Wichtel
    introduction: Der kleinste Wichtel steigt auf ein Päckchen, damit man ihn hört.
  - name: Der Schneemann
    introduction: Der Schneemann hat sich den ganzen Tag nicht gerührt und deshalb viel gesehen.
  - name: Der Rauschgoldengel
    introduction: Der Rauschgoldengel hat die beste Aussicht im ganzen Haus.
  - name: Das Ersatzrentier
    introduction: Das Ersatzrentier hat heute Abend sonst nichts vor.
motives:
  - motive: Ich halte es bis zur Bescherung einfach nicht aus.
    confession: Ich war's. Ich warte seit letztem Weihnachten, und kurz vor dem Ziel ist mir die Geduld ausgegangen.
  - motive: Ich würde alles tun, um kein Gedicht aufsagen zu müssen.
    confession: Ich war's. Entweder das oder mein Gedicht, und ich glaube, so hatten alle mehr davon.
  - motive: Ich will nicht, dass Weihnachten je vorbei ist.
    confession: Ich war's. Ich dachte, wenn Weihnachten nicht anfängt, kann es auch nicht aufhören.
secrets:
  - sign: "{who} ist nachts mit einem großen Sack herumgeschlichen."
    truth: Ich habe die Geschenke geschüttelt. Meins ist wohl ein Puzzle.
  - sign: "{who} hat von einem Päckchen das Schild abgezogen."
    truth: Ich verschenke, was ich letztes Jahr bekommen habe. Hoffentlich nicht an dieselbe Person.
costumes:
  - Der schrillste Weihnachtspullover, den du findest.
  - Ein Geweih und für Notfälle eine rote Nase.
  - Ein Schal aus Lametta und an jedem Ohr eine Kugel.
  - Eine Papierkrone, mit großer Würde getragen.
  - Wichtelmütze und Ringelsocken.
  - Eine große Schleife und ein Geschenkanhänger mit deinem Namen.
