# Wörter und Rätsel kommen ohne Ä, Ö, Ü und ß aus: So bleibt es bei 26 Buchstaben, und nichts wird falsch geschrieben.
alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ
# In der Reihenfolge der englischen Wörter, denn bei zwei Sprachen stehen sie paarweise.
words:
  [Geheimnis, Krimi, Vorhang, Zeuge, Laterne, Abdruck, Alibi, Puzzle, Schurke, Tasche, tuscheln, Fenster, Spiegel,
  Kerze, Brief, Mantel, Schatz, Leiter, Nacht, Tunnel, Beweis, Detektiv, Maske, Schloss]
riddles:
  elephant: Hat riesige Ohren
  giraffe: Tier mit langem Hals
  snail: Kriecht mit Haus
  fish: Schwimmt mit Flossen
  butterfly: War mal eine Raupe
  train: Rollt auf Schienen
  rocket: Fliegt zum Mond
  anchor: Sichert das Schiff
  guitar: Hat sechs Saiten
  glasses: Sitzt auf der Nase
  duck: Quakt im Teich
  cactus: Stachelige Pflanze
  bicycle: Hat zwei Pedale
  hammer: Trifft den Nagel
  trumpet: Man pustet hinein
  camel: Tier in der Sahara
  bell: Macht bim bam
  crown: Schmuck des Kaisers
  crab: Hat zwei Scheren
  rooster: Ruft kikeriki
