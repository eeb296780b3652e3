premises:
  - thing: Teddys rote Schleife
    title: Teddys rote Schleife
    opening: Heute machen die Spielsachen Picknick, und Teddy will sich fein machen. Aber seine rote Schleife ist weg! Er hat sich unter einer Decke verkrochen und kommt ohne sie nicht heraus.
    ending: Teddy hat seine Schleife wieder. Er kommt heraus, dreht sich einmal und drückt alle zweimal.
  - thing: der Schlüssel für die Eisenbahn
    title: Der Zug, der nicht fuhr
    opening: Alle Spielsachen sitzen in der Eisenbahn. Tut, tut! Aber sie fährt nicht los. Jemand hat den Schlüssel zum Aufziehen genommen.
    ending: Krick, krick, krick, macht der Schlüssel, und los geht die Fahrt. Alle Detektive einsteigen!
  - thing: der gelbe Buntstift
    title: Wer hat die Sonne?
    opening: Häschen malt einen Sommertag. Aber der gelbe Buntstift ist weg! Es hat eine grüne Sonne versucht, und die sieht aus wie ein Kohlkopf.
    ending: Häschen malt die größte, gelbste Sonne der Welt. Und darunter malt es euch.
  - thing: das Gutenachtbuch
    title: Heute keine Geschichte
    opening: Die Puppen sind zugedeckt und warten auf ihre Geschichte. Aber das Buch ist weg, gerade als der Drache niesen wollte! So kann niemand schlafen.
    ending: Das Buch ist wieder da. Der Drache niest, die Puppen lachen, und bald schlafen alle tief und fest.
  - thing: der Honigtopf
    title: Der Honigtopf
    opening: Der kleine Bär hat den Tisch gedeckt, mit einem Teller für jeden. Aber wo ist der Honigtopf? Da ist nur ein klebriger Ring und eine Biene, die das auch gern wüsste.
    ending: Der Honig ist wieder da, und jeder bekommt einen Löffel voll. Die Biene bekommt den Deckel.
cleared-suspect:
  - "{who} ritt die ganze Zeit auf dem Schaukelpferd. Es ist sehr schnell, kommt aber nirgends an."
  - "{who} hielt einen Turm aus Bauklötzen fest, und der Turm steht noch."
  - "{who} schenkte den Puppen Tee ein. Jede wollte elf Tassen."
  - "{who} hat die ganze Zeit mit den Puppen gemalt und ist nie vom Tisch aufgestanden."
cleared-weapon:
  - Teddy hatte die ganze Zeit beide Tatzen auf {card}, und er lässt nie los.
  - Der Spielzeugdino saß die ganze Zeit vor {card} und passte auf. Niemand traute sich heran.
cleared-room:
  - "{card} hielten die Zinnsoldaten Wache. Sie blinzeln nie, und sie haben niemanden gesehen."
cleared-room-child:
  - "{card} stand der Springteufel. Er hüpft heraus, sobald jemand kommt, und er ist nie gehüpft."
witnesses:
  - name: Die Stoffpuppe
    introduction: Die Stoffpuppe ist ganz weich und passt gut auf.
  - name: Der Aufziehroboter
    introduction: Der Aufziehroboter muss euch etwas sagen. Piep, piep!
  - name: Die Badeente
    introduction: Die Badeente hat alles gesehen und muss es jetzt einfach herausquietschen.
  - name: Die Sockenpuppe
    introduction: Die Sockenpuppe plaudert gern. Hört gut zu!
motives:
  - motive: Ich wollte, dass jemand mit mir spielt.
    confession: Ich war's. Ich wollte ein Spiel für alle, und ihr habt alle mitgespielt! Noch mal?
  - motive: Nie darf ich aussuchen, was wir spielen.
    confession: Ich war's. Nie darf ich das Spiel aussuchen. Heute wollte ich Detektiv spielen, und ihr habt alle mitgemacht!
  - motive: Ich hatte keine Lust aufzuräumen.
    confession: Ich war's. Ich dachte, bei einem Kriminalfall fällt das Aufräumen aus. Jetzt liegt noch mehr herum.
ruses-theft:
  - Allein konnte ich das nicht tragen. Also habe ich alles auf {weapon} festgebunden und gezogen und gezogen, und los ging's!
  - Ich habe alles auf {weapon} balanciert und eine große Decke darübergelegt. Keiner sah, was ich da trug!
secrets:
  - sign: "{who} hat etwas unter einer Decke versteckt."
    truth: Das war mein Kuscheltier. Es ist schüchtern.
  - sign: "{who} ist nachts mit einer Taschenlampe herumgeschlichen."
    truth: Ich habe nach Monstern geschaut. Es waren keine da.
costumes:
  - Papierohren an einem Haarreif.
  - Ein Handtuch als Umhang.
  - Ein Schlafanzug und ein Teddy unterm Arm.
  - Eine Pappkrone voller Sticker.
  - Gummistiefel und ein Tutu.
  - Ein Karton mit Löchern für die Arme.
