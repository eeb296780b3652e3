# Umlaute werden wie im Kreuzworträtsel geschrieben: So bleibt es bei 26 Buchstaben.
alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ
# In der Reihenfolge der englischen Wörter, denn bei zwei Sprachen stehen sie paarweise.
words:
  [Geheimnis, Krimi, Vorhang, Zeuge, Laterne, Abdruck, Alibi, Puzzle, Schurke, Tasche, tuscheln, Fenster, Spiegel,
  Kerze, Brief, Mantel, Schatz, Leiter, Nacht, Tunnel, Beweis, Detektiv, Maske, Schloss]
spellings: Ä=AE Ö=OE Ü=UE
drawings: ["Das Bild mit {thing}", "Ein Bild mit {thing}", "Karte mit {thing}", "Skizze mit {thing}"]
passwords: ["Das Kennwort ist {name}", "Heute gilt {name}", "Unser Zeichen: {name}", "Klopft und sagt {name}"]
mimes:
  {juggle: Jonglieren, shiver: Frieren, guitar: Gitarre spielen, ski: Ski fahren, sneeze: Niesen, trumpet: Trompete spielen,
  phone: Telefonieren, paint: Malen, photo: Fotografieren, fish: Angeln, sweep: Fegen, drum: Trommeln}
charades:
  {safe: Einen Tresor knacken, tail: Jemanden beschatten, tent: Ein Zelt aufbauen, pancake: Pfannkuchen wenden,
  orchestra: Ein Orchester dirigieren, dog: Einen Riesenhund ausführen, jar: Ein Gurkenglas öffnen,
  needle: Eine Nadel einfädeln, umbrella: Ein Schirm im Sturm, spaghetti: Spaghetti essen,
  cobweb: In ein Spinnennetz laufen, suitcase: Einen vollen Koffer schließen}
