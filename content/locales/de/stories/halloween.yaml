premises:
  - thing: der Kessel mit den Süßigkeiten
    title: Süßes oder Sellerie
    opening: Der Kessel war randvoll mit Süßigkeiten, und die ersten kleinen Monster stehen schon am Tor. Jetzt ist er weg. Wir haben nur noch Sellerie zu verteilen.
    ending: Der Kessel ist wieder da, und es gibt Süßes für alle. Der Sellerie kehrt in seine Gruft zurück.
  - thing: die Eckzähne des alten Vampirs
    picture: 🦷
    title: Vampir ohne Biss
    opening: Wie jeden Morgen hat der älteste Vampir der Stadt seine Eckzähne ins Glas gelegt. Heute Abend ist das Glas leer. Er soll den Monsterball eröffnen, und niemand fürchtet einen Vampir, der nur Suppe isst.
    ending: Klick, die Zähne sitzen. Der alte Vampir lächelt grauenhaft, und alle kreischen höflich.
  - thing: die Große Kürbislaterne
    title: Licht aus
    opening: Der Monsterball beginnt erst, wenn die Große Kürbislaterne brennt, und jemand hat sie weggerollt. Die Monster geben es ungern zu, aber sie fürchten sich im Dunkeln.
    ending: Die Laterne grinst, die Kapelle legt los, und die Monster hören auf, Händchen zu halten.
  - thing: die Kette des kleinen Gespensts
    title: Spuk ohne Kette
    opening: Heute Nacht spukt das kleine Gespenst Huschi zum ersten Mal, und jemand hat seine Kette genommen. Es hat mit einem Löffel in der Tasse geklappert, aber dann wollen alle nur Tee.
    ending: Huschi rasselt mit der Kette, und alle fahren zusammen. So stolz war es noch nie.
  - thing: der Witzknochen des Skeletts
    title: Nichts zu lachen
    opening: Herr Klapper, das Skelett, erzählt auf jedem Halloweenfest die Witze. Doch jemand hat seinen Witzknochen genommen, und jetzt redet er seit einer Stunde über Abflussrohre.
    ending: Der Knochen rastet ein, und Herr Klapper lacht, bis er auseinanderfällt. Alle helfen beim Sortieren.
openings-theft:
  - "Die Uhr schlug dreizehn, und alle Kürbisse gingen aus. Als sie wieder flackerten, fehlte etwas: {thing}! Das finden sogar die Ungeheuer ungeheuerlich."
  - "Süßes oder Saures? Jemand hat Saures gewählt und ist durch den Nebel geschlichen. Die Beute: {thing}! Die Fledermäuse schweigen, und das Fest kann nicht beginnen."
  - "Ein Schrei gellte durchs Spukhaus, und ausnahmsweise nicht aus Höflichkeit. Gestohlen: {thing}! Die Spinnen haben bis Sonnenaufgang alle Türen zugewebt."
  - "Der kopflose Ritter sollte die Augen offen halten. Das war keine gute Idee, denn nun fehlt etwas: {thing}! Der Mond geht auf, und ein Gast grinst breiter als die Kürbisse."
openings-deed:
  - Die Fledermäuse sind in Ohnmacht gefallen, und den Kürbissen ist das Grinsen vergangen. Alle hier sehen schuldig aus, aber das tun sie immer.
  - Der Nebel ist da, und vor Sonnenaufgang geht niemand. Hinter einem dieser schaurigen Gesichter steckt ein schaurig schlechtes Gewissen.
cleared-suspect:
  - "{who} hat die ganze Zeit mit den Zähnen nach einem Apfel getaucht und tropft noch."
  - "{who} war als Mumie eingewickelt und konnte keinen Schritt tun."
  - "{who} war in ein Riesennetz gelaufen und musste warten, bis die Spinne es aufknotete."
  - "{who} hielt einem kleinen Gespenst die Hand, das sich vor Menschen fürchtet."
cleared-weapon:
  - Auf {card} schliefen die ganze Zeit drei Fledermäuse und haben sich nicht gerührt.
  - anyone: Der Täter hatte grünen Schleim an den Händen, aber auf {card} ist kein Schleim.
    found: Der grüne Schleim klebt auf {card}.
cleared-room:
  - anyone: Der Täter hat bei jedem Schritt Kürbiskerne verloren, aber {card} liegt kein einziger.
    found: Die Spur aus Kürbiskernen endet {card}.
cleared-room-child:
  - "{card} saß eine schwarze Katze. Sie faucht, sobald jemand kommt, und sie hat nie gefaucht."
witnesses:
  - name: Gespenst Huschi
    introduction: Gespenst Huschi kam gerade zufällig durch die Wand.
  - name: Eine Fledermaus
    introduction: Eine Fledermaus hat alles kopfüber gesehen und es für euch umgedreht.
  - name: Herr Klapper
    introduction: Herr Klapper, das Skelett, spürt es in den Knochen.
  - name: Die Vogelscheuche
    introduction: Die Vogelscheuche freut sich, dass endlich mal jemand näher kommt.
motives:
  - motive: Vor mir gruselt sich nie jemand.
    confession: Ich war's. Ich sage "Buh", und die Leute sagen "Gesundheit". Ich wollte euch einmal richtig erschrecken.
  - motive: Alle geben immer Süßes, dabei kann ich so gut Saures.
    confession: Ich war's. Jahr für Jahr frage ich "Süßes oder Saures?", und noch nie hat jemand Saures genommen.
  - motive: Bei Vollmond werde ich etwas sonderbar.
    confession: Ich war's. Das macht der Vollmond. Letzten Monat habe ich eure Socken sortiert.
secrets:
  - sign: "{who} hat etwas Kleines, Leuchtendes unters Kopfkissen geschoben."
    truth: Das ist mein Nachtlicht. Ich mag es nicht dunkel.
  - sign: "{who} kam mit einem Spaten und erdigen Händen herein."
    truth: Ich pflanze Gänseblümchen. Ich weiß, das ist nicht sehr gruselig.
costumes:
  - Ein schwarzer Umhang und ein sehr höfliches Lächeln.
  - Ein Laken mit Gucklöchern und zur Feier des Tages eine Fliege.
  - Mullbinden, die sich langsam lösen.
  - Ein spitzer Hut mit Spinne.
  - Pelzohren und Wollhandschuhe.
  - Ganz in Orange, mit grünem Stiel obendrauf.
