title: Druckertest
lead: Drucke beide Seiten mit 100 % auf einen Bogen deines Kartons. Wende ihn genau so wie später bei den Karten. Im Studio trägst du die Werte in die Felder ein, statt die fett gedruckten Optionen zu verwenden.
scale:
  heading: Stimmt die Größe?
  text: Miss dieses Lineal mit einem echten nach. Ist es nicht {length} mm lang, passt der Druckdialog die Seite an. Wähle „Tatsächliche Größe“ oder 100 % und drucke neu, bevor du weitermachst.
margin:
  heading: Wie nah am Rand wird gedruckt?
  text: Suche die kleinste Zahl, deren Balken an allen vier Rändern zu sehen ist. Ist es die {usual}, passt alles. Ist sie größer, z. B. 9, erstelle das Spiel mit --margin 9.
length:
  heading: Gerät der Druck auf Karton zu kurz?
  text: Dicke Bögen können im Einzug rutschen. Miss das senkrechte Lineal von 0 bis {length}. Sind es z. B. 98,5 mm, erstelle das Spiel mit --cardboard-length 98.5.
cross:
  heading: Liegen Vorder- und Rückseite übereinander?
  text: Dreh den Bogen um. Das Kreuz in der Mitte wird von hinten abgelesen. Wendest du über die kurze Kante und brauchst --cardboard-length, erstelle diesen Bogen zuerst damit neu.
back-title: Rückseiten ausrichten
back-lead: Diese Seite gehört auf die Rückseite des Bogens mit dem Kreuz. Im Studio trägst du die Werte in die Felder ein, statt die fett gedruckten Optionen zu verwenden.
read:
  heading: Halte den Bogen gegen das Licht
  text: Halte diese Seite aufrecht vor ein Fenster oder eine Lampe. Das Kreuz scheint durch. Lies ab, wo seine senkrechte Linie die Skala X trifft und seine waagerechte die Skala Y. Rechts und unten gilt Plus, links und oben Minus. Die längeren Striche zeigen Millimeter an.
use:
  heading: Gib kitgen die beiden Zahlen
  text: Liest du bei X +2 und bei Y −1,5 ab, erstelle das Spiel mit --back-offset 2,-1.5. Die Rückseiten rücken dann, von hinten gesehen, 2 mm nach rechts und 1,5 mm nach oben. Sind beide Werte 0, ist nichts zu tun.
already: Diese Seite wurde mit --back-offset {offset} gedruckt. Addiere die abgelesenen Werte dazu.
notes: Für diesen Drucker
