premises:
  - thing: der Stern von Samarkand
    title: Der Stern von Samarkand
    opening: Die Kapelle setzte ein, das Licht wurde schummrig, und der berühmte Saphir der Baronin Ottilie verließ das Fest ohne sie. Sie ist zweimal in Ohnmacht gefallen, das zweite Mal für alle, die es verpasst hatten.
    ending: Der Saphir hängt wieder am Hals der Baronin. Sie vertraut uns an, dass der echte seit 1921 auf der Bank liegt.
  - thing: das silberne Saxofon
    title: Das stumme Saxofon
    opening: Dizzy Delacroix öffnete zum Mitternachtssolo seinen Koffer und fand eine Stange Lauch. Er hat herausgeholt, was ging, aber die Tanzenden wollen das silberne Saxofon.
    ending: Das Saxofon singt wieder, und bis zum Morgen setzt sich niemand. Der Lauch bekommt einen Sonderapplaus.
  - thing: das letzte Kapitel
    title: Das letzte Kapitel
    opening: "Hortense Federlein hat ihren vierzigsten Krimi beendet, und das letzte Kapitel ist gestohlen worden. Sie ist außer sich: Sie weiß nicht mehr, wer es war."
    ending: Das Kapitel ist wieder da. Hortense Federlein liest es in einem Zug und ist völlig verblüfft.
  - thing: der Jadeflamingo
    title: Der Jadeflamingo
    opening: Der Jadeflamingo hat zwei Schiffbrüche und eine Herzogin überstanden. Heute Abend zog Graf Bodo stolz das Tuch weg, und zwanzig Gäste bewunderten höflich einen Sockel.
    ending: Der Flamingo steht wieder auf seinem Bein. Graf Bodo schaut jetzt unters Tuch, bevor er eine Rede hält.
  - thing: die Fahrkarten für den Nachtexpress
    title: Der Nachtexpress
    opening: Die Gräfin reist um Mitternacht nach Venedig, mit neunzehn Koffern. Doch ihre Fahrkarten sind weg, und ohne sie, sagt sie, müsse sie eben bis zum Frühling bleiben.
    ending: Die Fahrkarten sind gefunden, und alle helfen mit den Koffern. So schnell wurden sie noch nie getragen.
cleared-suspect:
  - "{who} tanzte von Anfang bis Ende Charleston und hat drei Partner müde getanzt."
  - "{who} saß die ganze Zeit am Bridgetisch. Drei Mitspieler sind noch immer verstimmt."
  - "{who} kurbelte das Grammofon, und die Musik hat kein einziges Mal geleiert."
  - "{who} stellte bei der Scharade die ganze Zeit ein einziges Wort dar. Erraten hat es noch niemand."
cleared-weapon:
  - Der Butler hatte den Schrank mit {card} abgeschlossen, und der Schlüssel blieb in seiner Weste.
  - Ein Pekinese saß die ganze Zeit vor {card} und biss jeden, der näher kam.
cleared-room:
  - "{card} lauerte die größte Klatschbase unter uns. Zu ihrem Ärger kam niemand."
  - "{card} polierte ein Diener die ganze Zeit das Silber. Außer seinem Spiegelbild sah er niemanden."
witnesses:
  - name: Kammerdiener Johann
    introduction: Kammerdiener Johann hüstelt diskret. Lauter wird er nie.
  - name: Das Fräulein vom Amt
    introduction: Das Fräulein vom Amt hört niemals mit und erinnert sich an jedes Wort.
  - name: Der Pianist
    introduction: Der Pianist spielt seit Stunden dasselbe Stück und hat daher die Augen frei.
  - name: Der Chauffeur der Baronin
    introduction: Der Chauffeur der Baronin sieht so manches in seinem kleinen Spiegel.
motives:
  - motive: In der letzten Saison stand ich nicht auf der Gästeliste.
    confession: Ich war's. Ich wollte ein Fest, von dem alle reden, auch wenn es nicht meins ist.
  - motive: Ich schreibe die Klatschspalte, und die Woche war sehr mager.
    confession: Ich war's. Ich musste bis Mitternacht eine Spalte füllen, und ihr habt euch alle so gut benommen.
  - motive: Man sagt mir ein Talent zum Fassadenklettern nach.
    confession: Ich war's. Alle sagten, ich hätte Talent, und es wäre schade darum gewesen.
secrets:
  - sign: "{who} hat ein Telegramm aufgegeben: \"Heute Nacht. Kein Wort.\""
    truth: Das ging an meinen Stepptanzlehrer. Für Publikum ist es noch zu früh.
  - sign: "{who} besitzt zwei Pässe auf verschiedene Namen."
    truth: Einer gehört meinem Pudel. Er reist viel.
costumes:
  - Eine Feder im Stirnband und Perlen bis zu den Knien.
  - Ein weißer Seidenschal und ein Monokel, das ständig herausfällt.
  - Eine Fliegerbrille, als wärst du eben auf dem Rasen gelandet.
  - Ein Strohhut und ein gestreiftes Jackett.
  - Lange Handschuhe und ein Fächer zum Dahintertuscheln.
  - Tweed und ein Spazierstock zum Zeigen.
