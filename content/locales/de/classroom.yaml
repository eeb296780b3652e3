# Die Klasse wird geduzt. Die Lehrkraft wird hier nicht angeredet, denn die Druckanleitung davor duzt sie.
parts:
  teacher: Für die Lehrkraft
  vocabulary: Wortschatz
  rules: Regeln für jeden Tisch
say:
  suggest: Vermuten
  refute: {title: Widerlegen, sentence: "Nein, ich habe diese Karte. Schau!"}
  pass: {title: Passen, sentence: "Tut mir leid, ich habe diese Karten nicht."}
  accuse: {title: Anklagen, sentence: "Ich habe die Lösung!"}
pad:
  name: "Name:"
  table: "Tisch:"
vocabulary:
  sentences: Das sagst du
rules:
  title: So geht das Spiel
  before: Vor dem Spiel
  turn: Du bist dran
  hide: Mischt jede Kartensorte verdeckt. Legt von jeder Sorte eine Karte unter dieses Blatt. Nicht ansehen!
  deal: Mischt die anderen Karten zusammen und verteilt sie. Hakt eure Karten auf dem Bogen ab.
  hands: "Bei {players} Spielern bekommt jeder {count} Karten."
  face_up: Legt den Rest offen hin. Alle haken diese Karten ab.
  first: Lost aus, wer beginnt.
  first_red: Wer auf ROT steht, beginnt.
  there_and_back: Spielt im Uhrzeigersinn. Der Letzte ist zweimal dran, danach geht es andersherum. Dann ist der Erste zweimal dran und so weiter.
  suggest: Wähle aus jeder Liste auf deinem Bogen eine Karte und sag den Satz.
  refute: Dein linker Nachbar antwortet. Hat er eine der Karten? Dann zeigt er sie nur dir. Hak sie ab. Dein Zug ist zu Ende.
  pass: Hat er keine? Dann sagt er das, und der Nächste antwortet.
  accuse: Sicher? Einmal pro Spiel darfst du in deinem Zug die Lösung sagen. Sieh dir die versteckten Karten allein an.
  accuse_after: Niemand zeigt eine Karte? Einmal pro Spiel darfst du dieselben Karten als Lösung sagen. Sieh allein nach.
  end: Richtig? Zeig die Karten. Du gewinnst! Falsch? Leg sie zurück. Du fragst nicht mehr, aber du antwortest noch.
teacher:
  aim: Die Lernenden finden die versteckten Karten, indem sie einander befragen. Jeder Zug und jede Antwort ist ein ganzer, laut gesprochener Satz. So wiederholen sie dasselbe Muster mit neuen Wörtern, bis es sitzt.
  facts:
    pupils: Lernende
    tables: Tische
    cards: Karten pro Tisch
    minutes: Minuten pro Spiel
  seating:
    title: Tische
    group: {one: "{count} Tischgruppe mit {players} Personen", other: "{count} Tischgruppen mit je {players} Personen"}
    text: "Die Klasse bildet {groups}. Jeder Tisch erhält die Karten mit seiner Nummer und ein halbes Blatt mit den Regeln, jede Person einen Detektivbogen und einen Stift."
    alone: Der Tisch erhält seine Karten und ein halbes Blatt mit den Regeln, jede Person einen Detektivbogen und einen Stift.
    absent: Fehlt jemand oder kommt jemand dazu, können sich zwei Lernende die Handkarten teilen.
  lesson:
    title: Stundenverlauf
    minutes: "{minutes} Min."
    words: {title: Wörter einführen, text: "Das Wortschatzblatt projizieren oder kopieren. Jede Wendung vorsprechen und nachsprechen lassen. Dann auf ein Bild zeigen: Die Klasse nennt das Wort."}
    model: {title: Einen Zug vorspielen, text: "Die Geschichte vorlesen. Mit zwei Lernenden einen Zug vorspielen: vermuten, passen, widerlegen."}
    play: {title: Spielen, text: "Herumgehen und zuhören. Nur ein ganzer Satz bekommt eine Antwort. Wer früh fertig ist, teilt neu aus, und jemand anderes beginnt."}
    close: {title: Ergebnisse sichern, text: "Jeder Tisch nennt der Klasse seine Lösung. Alle schreiben sie als Satz auf."}
  story: Die Geschichte zum Vorlesen
  levels:
    title: Leichter oder schwerer
    easier: "Leichter: Zwei Lernende teilen sich die Handkarten und sprechen den Satz gemeinsam."
    harder: "Schwerer: Die Lernenden decken die Sätze ab oder umschreiben eine Karte, ohne sie zu nennen."
  timing: Die Dauer ist der Median vieler vom Computer gespielter Partien. Anfänger brauchen zunächst oft länger. Wird die Zeit knapp, klagen alle gleichzeitig an.
guide:
  teacher: {heading: Seite für die Lehrkraft, text: "Sie enthält Tischgruppen, Stundenverlauf und Geschichte. Das Wortschatzblatt wird projiziert oder kopiert."}
  rules: {heading: Regeln zuschneiden, text: Schneide an der Punktlinie. Jeder Tisch bekommt ein halbes Blatt.}
