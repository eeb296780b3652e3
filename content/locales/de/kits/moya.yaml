title: Hasen an Bord der Moya
tagline: Ein lebendes Schiff. Zwei riesige Hasen. Und keiner hat etwas gesehen.
story: |
  Moya ist ein lebendes Raumschiff, und heute spürt sie überall ein Kitzeln. Irgendetwas hoppelt zwischen ihren Rippen herum. In der Lüftung hängen Flusen, die Kabel sind angeknabbert, und das Frühstück ist samt Schüsseln verschwunden.

  Die Pfotenspuren lassen keinen Zweifel: An Bord verstecken sich zwei mannshohe Hasen. Doch kein Hase reist aus Versehen durchs All. Jemand hat eine Luke geöffnet und die beiden hereingelockt, mit einer Geheimwaffe, der kein Langohr widerstehen kann.

  Die ganze Crew tut sehr unschuldig. Durchsucht das Schiff, befragt einander und findet heraus, wer es war, was als Köder diente und wo die Hasen stecken. Beeilt euch, bevor es mehr werden!
missing: das Frühstück der Crew
ending: "Die Hasen schlafen tief und fest, und zwar auf dem Frühstück. Moya mag das Kitzeln inzwischen, also dürfen sie bleiben. Es sind jetzt fünf."
credit: Ein inoffizielles Farscape-Fanspiel. Nicht zum Verkauf bestimmt.
words:
  weapon: Geheimwaffe
  weapons: Geheimwaffen
  suggestion: "Ich vermute, {suspect} hat die Hasen {weapon} angelockt und {room} versteckt."
cards:
  crichton:
    name: Crichton
    blurb: Ein schlauer Fuchs mit einem Plan. Nie mit einem guten.
    traits: [kann eine Fähre fliegen, redet im Schlaf]
    alibi: Ich habe einem Wartungsroboter Baseball erklärt.
    secret: "Ich habe keine Ahnung, wofür die meisten Knöpfe sind."
    costume: Eine Fliegerjacke und ein ratloser Blick.
    power: Plan B
  aeryn:
    name: Aeryn
    blurb: Hat Augen wie ein Falke und doch nichts gesehen.
    traits: [kann eine Fähre fliegen, steht früh auf]
    alibi: Ich habe Liegestütze gemacht. Ich war bei neunhundert.
    secret: Ich habe meiner Fähre einen Kosenamen gegeben.
    costume: "Ganz in Schwarz, mit blanken Stiefeln."
    power: Kampfreflexe
  dargo:
    name: D'Argo
    blurb: Wild wie ein Stier. Wird bei allem Flauschigen weich.
    traits: [kann eine Fähre fliegen, niest bei Flusen]
    alibi: "Ich habe bis zehn gezählt, um ruhig zu bleiben. Es dauerte den ganzen Morgen."
    secret: Ich stricke. Das ist ein Kriegerhandwerk.
    costume: Ein roter Kittel und ein geflochtener Wollbart.
    power: Mit dem Kopf voran
  zhaan:
    name: Zhaan
    blurb: Gelassen wie ein Schwan. Verdächtig gelassen.
    traits: [summt gern, steht früh auf]
    alibi: Ich habe meditiert. Jemand hat einen Mantel an mir aufgehängt.
    secret: "Wenn ich meditiere, schlafe ich meistens."
    costume: Fließendes Blau und keine hastigen Bewegungen.
    power: Tiefe Meditation
  chiana:
    name: Chiana
    blurb: Kommt auf Samtpfoten und leiht sich alles nur.
    traits: [nascht nachts, nachts lange wach]
    alibi: Ich habe Geliehenes zurückgegeben. Es gab eine Schlange.
    secret: Ich habe einmal etwas bezahlt.
    costume: "Ganz in Grau, mit dem Schal von jemand anderem."
    power: Nur geliehen
  traltixx:
    name: Traltixx
    blurb: "Liebt das Licht, ist aber selbst keine Leuchte."
    traits: [nachts lange wach, summt gern]
    alibi: Ich habe eine Lampe bewundert. Eine wunderbare Lampe.
    secret: Meine große Erfindung ist eine Taschenlampe.
    costume: Eine dunkle Brille und eine Lichterkette.
    power: Ganz Ohr
  rygel:
    name: Rygel
    blurb: Stolz wie ein Pfau und doppelt so verfressen.
    traits: [nascht nachts, redet im Schlaf]
    alibi: "Ich habe meine Titel aufgezählt, und niemand durfte gehen."
    secret: Ich habe euch alle ziemlich gern.
    costume: Ein Purpurmantel und ein Kissen als Thron.
    power: Königlicher Tribut
  scorpius:
    name: Scorpius
    blurb: Kann das Sticheln einfach nicht lassen.
    traits: [nachts lange wach, niest bei Flusen]
    alibi: Ich habe etwas völlig anderes ausgeheckt.
    secret: Ich presse Blumen.
    costume: Eine schwarze Haube und tadellose Manieren.
    power: Nimm doch Platz
  jool:
    name: Jool
    blurb: Hütet jedes Geheimnis. In voller Lautstärke.
    traits: [niest bei Flusen, nascht nachts]
    alibi: Ich habe eine Spinne angeschrien. Ihr habt es alle gehört.
    secret: Ich war in einer Prüfung einmal Zweite.
    costume: Orange Locken und Ohrstöpsel für alle anderen.
    power: Ich bin nicht fertig!
  pool: {name: Pool, phrase: mit dem Pool, blurb: Hier wird jeder Hase zur Wasserratte.}
  doll: {name: Puppe, phrase: mit der Puppe, blurb: Sie hat alles gesehen und lächelt nur.}
  crackers: {name: Kekse, phrase: mit den Keksen, blurb: "Eine Krümelspur, drei Lichtjahre lang."}
  robot: {name: Roboter, phrase: mit dem Roboter, blurb: "Einmal aufziehen, schon findet er Freunde."}
  chocolate: {name: Schokolade, phrase: mit der Schokolade, blurb: Der beste Grund für einen Besuch auf der Erde.}
  television: {name: Fernseher, phrase: mit dem Fernseher, blurb: Die langen Ohren hatte er schon.}
  guitar: {name: Gitarre, phrase: mit der Gitarre, blurb: Spielt nichts als Hip-Hoppel.}
  carrot: {name: Weltraummöhre, phrase: mit der Weltraummöhre, blurb: Der älteste Trick der Galaxis.}
  terrace: {name: Terrasse, phrase: auf der Terrasse, blurb: Milliarden Sterne. Und Fell auf dem Liegestuhl.}
  command: {name: Brücke, phrase: auf der Brücke, blurb: "Wer hat Kurs auf den Salatnebel genommen?"}
  pilots-den: {name: Pilots Kammer, phrase: in Pilots Kammer, blurb: "So viele Hebel, und alle angeknabbert."}
  galley: {name: Kombüse, phrase: in der Kombüse, blurb: Salat ist aus. Die Speisekarte auch.}
  cargo-bay: {name: Frachtraum, phrase: im Frachtraum, blurb: Die Kiste da hat gerade geniest.}
  hangar: {name: Hangar, phrase: im Hangar, blurb: Für weite Reisen und kleine Hopser.}
  apothecary: {name: Apotheke, phrase: in der Apotheke, blurb: Hier liegt der Hase im Pfeffer.}
  cells: {name: Zellen, phrase: in den Zellen, blurb: Für manche Gäste ein sehr hübscher Stall.}
  starburst-chamber: {name: Sprungraum, phrase: im Sprungraum, blurb: Hier beginnen die ganz großen Sprünge.}
