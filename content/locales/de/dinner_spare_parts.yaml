# Verdächtige für einen Tisch, der größer ist als das Kit.
fortune-teller: {name: "Madame Topas", blurb: "Spricht mit den Toten, die kaum zu Wort kommen.", costume: "Tücher, Ketten und an jedem Finger ein Ring."}
pilot: {name: "Kapitän Schiefer", blurb: "Flog allein über den Atlantik. Er wollte nach Kiel.", costume: "Lederjacke, Fliegerbrille und ein weißer Schal."}
nurse: {name: "Schwester Türkis", blurb: "Hat nie einen Patienten verloren. Sie weiß, wo jeder liegt.", costume: "Eine gestärkte Haube und eine Ansteckuhr."}
lawyer: {name: "Notar Sepia", blurb: "Setzt alle Testamente auf, und sich selbst hinein.", costume: "Dunkler Anzug, und ein Umschlag mit der Aufschrift TESTAMENT."}
singer: {name: "Lola Koralle", blurb: "Singt in Nachtlokalen, und notfalls bei der Polizei.", costume: "Pailletten, lange Handschuhe und eine Feder."}
gardener: {name: "Gärtner Efeu", blurb: "Gräbt ziemlich tief, für Begonien.", costume: "Schiebermütze, grüne Schürze und ein Blumentopf."}
neighbour: {name: "Else Nebenan", blurb: "Wollte im März ein Ei borgen und hat seitdem nichts verpasst.", costume: "Lockenwickler, Hausschuhe und eine leere Tasse."}
postman: {name: "Postbote Porto", blurb: "Liest nie eure Karten und bedauert, dass es geregnet hat.", costume: "Kurze Hosen bei jedem Wetter, und eine Tasche voller Briefe."}
babysitter: {name: "Babysitterin Bibi", blurb: "Kennt jedes Versteck und weiß, wie der Inhalt schmeckt.", costume: "Ein bequemer Pulli und fremde Chips."}
plumber: {name: "Klempner Tropf", blurb: "Wollte am Dienstag kommen und sagte nicht, an welchem.", costume: "Blaumann und Pömpel."}
cousin: {name: "Vetter Kompass", blurb: "Zurück vom Ende der Welt. Wessen Vetter, weiß keiner mehr.", costume: "Ein Sonnenhut und die Karte von woanders."}
reporter: {name: "Rita Knüller", blurb: "Immer als Erste am Tatort. Manchmal vor der Tat.", costume: "Ein Hut mit einem Schild PRESSE."}
doctor: {name: "Doktor Pastille", blurb: "Hat ein volles Geständnis geschrieben. Keiner kann es lesen.", costume: "Weißer Kittel und ein Spielzeugstethoskop."}
painter: {name: "Madame Klecks", blurb: "Malt sich gern das Schlimmste aus, in Öl.", costume: "Baskenmütze und ein Hemd voller Farbe."}
conjuror: {name: "Zauberer Simsala", blurb: "Lässt beruflich Dinge verschwinden und wechselt gern das Thema.", costume: "Zylinder, und in jedem Ärmel eine Karte."}
cook: {name: "Köchin Knödel", blurb: "Schlägt Sahne, schreckt Eier ab und läuft frei herum.", costume: "Kochmütze und eine mehlige Schürze."}
judge: {name: "Richter Paragraf", blurb: "Verurteilt alle. Dann muss nach Tisch keiner wiederkommen.", costume: "Ein roter Bademantel und eine Perücke aus Watte."}
inventor: {name: "Professorin Funke", blurb: "Erfand einen Lügendetektor und sagt, er funktioniere. Es piepte.", costume: "Schwimmbrille, und Haare wie nach einem Stromschlag."}
