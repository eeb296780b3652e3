title: Zubehör
glue: Kleben
envelope:
  holds: Hier steckt von jeder Sorte eine Karte.
  make: "Umschlag: Die gestreiften Laschen hinter die Vorderseite falten, dann die Rückseite daraufkleben."
die: "Würfel: Mit den Laschen ausschneiden, alle Strichlinien falzen, die Laschen innen ankleben. 3 und 4 zuletzt schließen."
reminder: Dein Zug
box:
  facts: "{players} Spieler · {minutes} Min."
  make: "Schachtel: Strichlinien falzen. Die gestreifte Lasche innen an die Gegenseite kleben, dann beide Enden einstecken."
  join: "Schachtel: Strichlinien falzen. Jede gestreifte Lasche innen an die andere Hälfte kleben, dann beide Enden einstecken."
