premises:
  - thing: das Schlaflied des Schiffs
    title: Das schlaflose Schiff
    opening: Ein lebendes Schiff braucht seinen Schlaf, und dieses macht ohne sein Schlaflied keine Luke zu. Jemand hat die einzige Aufnahme genommen. Es gähnt seit drei Tagen, und bei jedem Gähnen gehen alle Türen auf.
    ending: Das Schlaflied erklingt, die Lichter werden schwach, und ein langes, zufriedenes Schnarchen rollt durch die Gänge.
  - thing: die letzte Kiste Essenswürfel
    title: Die letzten Essenswürfel
    opening: Eine Kiste Essenswürfel war noch da, die grünen, die fast nach etwas schmecken. Jetzt ist sie weg. Das Grummeln kommt nicht vom Antrieb.
    ending: Die Kiste wird gerecht geteilt. Alle finden die Würfel so fad wie immer und nehmen Nachschlag.
  - thing: die Karte für den Heimweg
    title: Der Heimweg
    opening: Ein Jahr lang wurde um die Karte für den Heimweg gefeilscht. Jemand hat sie genommen, und wir kommen zum vierten Mal am selben Mond vorbei. Er winkt schon.
    ending: Die Karte wird ausgerollt und dann richtig herum gedreht. Nach Hause geht es links.
  - thing: der große Rückenkratzer
    title: Es juckt
    opening: Das Schiff juckt es, gleich hinter dem dritten Deck, und jemand hat den großen Rückenkratzer genommen. Jetzt will es sich an einem Asteroiden schubbern. Gut festhalten!
    ending: Etwas höher, etwas weiter links... genau da. Das ganze Schiff schnurrt.
  - thing: der Übersetzerkristall
    title: Nur noch Bahnhof
    opening: Jemand hat den Übersetzerkristall ausgebaut, und nun spricht an Bord jeder eine andere Sprache. Einer hat um das Salz gebeten und wurde zum Duell gefordert.
    ending: Der Kristall steckt wieder, und alle verstehen einander. Endlich kann man wieder ordentlich streiten.
cleared-suspect:
  - "{who} hat dem Schiff den Rücken gekrault, und es hat ohne Pause geschnurrt."
  - "{who} redete die ganze Zeit einer schläfrigen Tür gut zu, damit sie aufgeht."
  - "{who} wurde von sechs Wartungsrobotern umzingelt und von Kopf bis Fuß poliert."
  - "{who} feilschte die ganze Zeit mit einem Roboter um einen Löffel."
cleared-weapon:
  - Das Schiff hatte sich mit einer kleinen Wurzel an {card} festgeklammert und ließ nie los.
  - Ein Wartungsroboter war die ganze Zeit mit {card} beschäftigt, ganz ohne Grund.
cleared-room-child:
  - "{card} ist das Schiff so kitzlig, dass es bei jedem Schritt kichert. Es hat nie gekichert."
  - "{card} wächst ein Moos, das rosa wird, wenn man darauftritt. Es ist noch ganz grün."
witnesses:
  - name: Ein kleiner Wartungsroboter
    introduction: Ein kleiner Wartungsroboter wackelt mit beiden Fühlern. Es ist dringend.
  - name: Das Schiff persönlich
    introduction: Das Schiff brummt einen langen, tiefen Ton. Hier ist die Übersetzung.
  - name: Ein fliegender Händler
    introduction: Ein fliegender Händler gibt euch diese Auskunft umsonst. Das gab es noch nie.
  - name: Ein blinder Passagier
    introduction: Eine Stimme aus dem Luftschacht möchte helfen, ist aber eigentlich gar nicht da.
motives:
  - motive: Ich bin weit weg von zu Hause, und die Tage sind lang.
    confession: Ich war's. Ich hatte Heimweh, und bei uns zu Hause macht man so etwas ständig.
  - motive: Ich finde, das Schiff hat auch mal Spaß verdient.
    confession: Ich war's. Das Schiff war so bedrückt, da wollte ich es zum Lachen bringen. Habt ihr den Boden wackeln gespürt?
  - motive: Ich hatte einen Plan, und meine Pläne klappen am Ende immer.
    confession: Ich war's. Das war Schritt eins eines genialen Plans. Zu Schritt zwei war ich noch nicht gekommen.
ruses:
  - Mit {weapon} habe ich zwei Riesenkaninchen an Bord gelockt. In dem Trubel hat niemand auf mich geachtet.
secrets:
  - sign: "{who} hat nachts in einen Luftschacht geflüstert."
    truth: Ich erzähle dem Schiff Gutenachtgeschichten. Es mag die mit den Schleppern.
  - sign: "{who} hat ein Geheimfach hinter einer Wandplatte."
    truth: Da liegen die guten Kekse. Lagen. Da lagen sie.
costumes:
  - Ein langer schwarzer Mantel und der passende Blick.
  - Blau von Kopf bis Fuß.
  - Ein Fliegeranzug mit selbst gemachtem Abzeichen.
  - Ein Königsmantel aus einer Gardine.
  - Ein Gürtel mit viel zu vielen Geräten.
  - Zwei Fühler an einem Haarreif.
