title: Hasen an Bord der Moya
tagline: Ein lebendes Schiff. Zwei riesige Hasen. Und keiner hat etwas gesehen.
story: |
  Moya ist ein lebendes Raumschiff, und heute spürt sie überall ein Kitzeln. Irgendetwas hoppelt zwischen ihren Rippen herum. In der Lüftung hängen Flusen, die Kabel sind angeknabbert, und das Frühstück ist samt Schüsseln verschwunden.

  Die Pfotenspuren lassen keinen Zweifel: An Bord verstecken sich zwei mannshohe Hasen. Doch kein Hase reist aus Versehen durchs All. Jemand hat eine Luke geöffnet und die beiden hereingelockt, mit einer Geheimwaffe, der kein Langohr widerstehen kann.

  Die ganze Crew tut sehr unschuldig. Durchsucht das Schiff, befragt einander und findet heraus, wer es war, was als Köder diente und wo die Hasen stecken. Beeilt euch, bevor es mehr werden!
credit: Ein inoffizielles Farscape-Fanspiel. Nicht zum Verkauf bestimmt.
words:
  weapon: Geheimwaffe
  weapons: Geheimwaffen
  suggestion: "Ich vermute, {suspect} hat die Hasen {weapon} angelockt und {room} versteckt."
cards:
  crichton: {name: Crichton, blurb: Ein schlauer Fuchs mit einem Plan. Nie mit einem guten.}
  aeryn: {name: Aeryn, blurb: Hat Augen wie ein Falke und doch nichts gesehen.}
  dargo: {name: D'Argo, blurb: Wild wie ein Stier. Wird bei allem Flauschigen weich.}
  zhaan: {name: Zhaan, blurb: Gelassen wie ein Schwan. Verdächtig gelassen.}
  chiana: {name: Chiana, blurb: Kommt auf Samtpfoten und leiht sich alles nur.}
  traltixx: {name: Traltixx, blurb: "Liebt das Licht, ist aber selbst keine Leuchte."}
  rygel: {name: Rygel, blurb: Stolz wie ein Pfau und doppelt so verfressen.}
  scorpius: {name: Scorpius, blurb: Kann das Sticheln einfach nicht lassen.}
  jool: {name: Jool, blurb: Hütet jedes Geheimnis. In voller Lautstärke.}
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
