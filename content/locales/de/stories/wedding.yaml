premises:
  - thing: die Eheringe
    title: Ja, aber womit?
    opening: Die Ringe lagen im Etui, das Etui steckte in der Tasche, und auf die Tasche wurde alle zwei Minuten geklopft. Jetzt liegen zwei Gardinenringe darin, und gleich setzt die Musik ein.
    ending: Endlich stecken die Ringe an den richtigen Fingern. Die Gardinenringe behält das Paar auch.
  - thing: der Hochzeitsstrauß
    title: Zu früh gefangen
    opening: Um sechs wird der Strauß geworfen, und manche trainieren seit Wochen. Doch jemand hat ihn schon vorher gefangen. Die Floristin hält einen Brokkoli bereit.
    ending: Der Strauß fliegt hoch über die Gäste, und ein Kellner fängt ihn im Vorbeigehen.
  - thing: das Zuckerpaar von der Torte
    title: Durchgebrannt
    opening: Das kleine Zuckerpaar ist von der Torte verschwunden und hat vier winzige Fußspuren im Guss hinterlassen. Der Konditor will nicht glauben, dass die beiden durchgebrannt sind.
    ending: Das Zuckerpaar steht wieder oben und sieht erholt aus. Die Torte darf angeschnitten werden.
  - thing: die Festrede
    title: Ich fasse mich kurz
    opening: Das einzige Exemplar der Festrede ist verschwunden. Wenn es nicht auftaucht, will der Zeremonienmeister stattdessen singen. Er singt sich schon ein.
    ending: Die Rede ist gefunden, und alle weinen an den richtigen Stellen. Der Zeremonienmeister singt trotzdem.
  - thing: die Sitzordnung
    title: Wer sitzt wo?
    opening: Die Sitzordnung hat fünf Monate und elf Bleistifte gekostet. Jetzt ist sie weg, und hundert Gäste kreisen um die Tische wie Flugzeuge in der Warteschleife.
    ending: Der Plan ist wieder da, und alle setzen sich. Nach zehn Minuten haben alle die Plätze getauscht.
cleared-suspect:
  - "{who} stand die ganze Zeit fürs Gruppenfoto da. Immer hat jemand geblinzelt."
  - "{who} war in die Polonaise geraten, und aus einer Polonaise kommt man nicht heraus."
  - "{who} trug das Ende eines sehr langen Schleiers und hat nie losgelassen."
  - "{who} hat zweihundert Servietten zu Schwänen gefaltet, ohne aufzublicken."
cleared-weapon:
  - Die Floristin hat lauter Schleifen auf {card} drapiert, und keine ist verrutscht.
  - Der Tisch mit {card} ist auf jedem einzelnen Foto zu sehen, und nie fehlt etwas.
cleared-room:
  - anyone: Der Täter hat bei jedem Schritt Konfetti verloren, aber {card} liegt kein Schnipsel.
    found: Die Konfettispur endet {card}.
  - "{card} hatte sich ein Blumenkind versteckt. Es petzt für sein Leben gern, hat aber niemanden gesehen."
witnesses:
  - name: Die Fotografin
    introduction: Die Fotografin bittet euch, etwas näher zusammenzurücken.
  - name: Das kleinste Blumenkind
    introduction: Das kleinste Blumenkind saß den ganzen Tag unterm Tisch und hat alles gehört.
  - name: Der Zeremonienmeister
    introduction: Der Zeremonienmeister klopft ans Glas und bittet um Gehör.
  - name: Ein Gast, den niemand kennt
    introduction: Jede Familie glaubt, dieser Gast gehöre zur anderen.
motives:
  - motive: Ich weine auf jeder Hochzeit und musste erst ein Taschentuch suchen.
    confession: Ich war's. Ich wollte nur alles aufhalten, bis ich fertig geweint habe. Das kann dauern.
  - motive: Ich fand, die beiden Familien brauchen ein Gesprächsthema.
    confession: Ich war's. Vor einer Stunde wart ihr Fremde, und jetzt verdächtigt ihr euch wie eine richtige Familie.
  - motive: Mir graut vor dem Tanzen.
    confession: Ich war's. Ich habe Walzerstunden genommen und brauchte nur noch eine Stunde für die Drehung.
secrets:
  - sign: "{who} hat auf dem Geschenketisch zwei Karten vertauscht."
    truth: Ich habe einen Toaster mitgebracht. Fünf andere auch.
  - sign: "{who} hat heimlich eine Tischkarte umgestellt."
    truth: Ich wollte näher an der Torte sitzen.
costumes:
  - Ein Hut, so breit, dass er einen eigenen Stuhl braucht.
  - Eine Ansteckblume, so groß wie ein Kopfsalat.
  - Deine besten Sachen und Turnschuhe zum Tanzen.
  - In jeder Hand ein Taschentuch, für alle Fälle.
  - Eine Schärpe mit der Aufschrift "Ehrengast".
  - Deine feinste Jacke, mit Konfetti auf den Schultern.
