powers:
  title: Charakterkarten
  card: Charakterkarte
  unnamed: Besondere Fähigkeit
  once: Einmal pro Spiel. Dreh die Karte danach um.
  used: Fähigkeit genutzt
  for_two: "*Nur zu zweit?* Sieh dir stattdessen zu Beginn deines Zugs eine blind gezogene Karte des anderen an."
  rules:
    peek: "*Zu Beginn deines Zugs* ziehst du blind eine Handkarte eines Mitspielers. Sieh sie dir heimlich an und gib sie zurück. Dann spielst du deinen Zug."
    dash: "*Statt zu würfeln,* stellst du deine Figur in einen beliebigen anderen Raum. Äußere dort wie gewohnt einen Verdacht."
    suggest-twice: "*Gleich nach deinem Verdacht* äußerst du im selben Raum einen zweiten, egal ob dir eine Karte gezeigt wurde oder nicht."
    eavesdrop: "*Zeigt ein Mitspieler einem anderen eine Karte,* um dessen Verdacht zu widerlegen, lässt du sie dir auch verdeckt zeigen."
    from-afar: "*Ob du läufst oder nicht:* Du darfst im Verdacht diesmal jeden Raum nennen, sogar vom Gang aus. Dafür wird weder Figur noch Marker versetzt."
    interview: "*Zu Beginn deines Zugs* nennst du eine Kartenart: {kinds}. Deine beiden Sitznachbarn zeigen dir verdeckt je eine Karte dieser Art oder sagen, dass sie keine haben. Dann spielst du."
    extra-turn: "*Am Ende deines Zugs* machst du sofort einen weiteren ganzen Zug."
    ask-on: "*Zeigt dir jemand auf deinen Verdacht eine Karte,* fragst du auch alle Übrigen. Jeder, der eine der genannten Karten hat, zeigt dir verdeckt eine."
events:
  title: Ereigniskarten
  card: Ereignis
  unnamed: Überraschung!
  drawn: {die: "1 gewürfelt?", dice: "Ein Pasch?", round: "Neue Runde?"}
  discard: Vorlesen, dann ablegen.
  keep: Vorlesen, eine Runde behalten.
  then: {move: Zieh jetzt deine Augenzahl., turn: Spiel jetzt deinen Zug.}
  rules:
    all-show: "*Jeder* wählt eine seiner Handkarten und zeigt sie verdeckt seinem linken Nachbarn. Alle behalten ihre Karten."
    face-up: "*Dein linker Nachbar* wählt eine seiner verdeckten Handkarten und legt sie bis zum Spielende offen aus. Sie zählt weiter zu seiner Hand."
    gather: "*Statt zu laufen,* wählst du einen anderen Raum. *Alle Figuren* kommen dorthin. Äußere einen Verdacht. Die anderen dürfen dort im nächsten Zug einen äußern, ohne zu würfeln."
    passages-shut: "*Bis zu deinem nächsten Zug* darf niemand einen Geheimgang nehmen, auch du nicht."
    full-speed: "*Bis zu deinem nächsten Zug* würfelt niemand: Alle ziehen, als hätten sie eine {steps} gewürfelt. Du fängst sofort damit an."
    any-room: "*Statt zu laufen,* stellst du deine Figur in einen beliebigen anderen Raum. Äußere dort wie gewohnt einen Verdacht."
    open-answer: "*Ab sofort und bis zu deinem nächsten Zug* wird jede Karte, die einen Verdacht widerlegt, allen gezeigt."
    trade: "*Wähle einen Mitspieler.* Jeder von euch sucht eine eigene Handkarte aus und zeigt sie verdeckt dem anderen. Ihr behaltet eure Karten."
    roll-call: "*Nenne laut eine beliebige Karte.* Wer sie auf der Hand hat, muss sich melden, auch du selbst."
rulebook:
  box:
    powers: {one: "*{count}* Charakterkarte", other: "*{count}* Charakterkarten"}
    events: {one: "*{count}* Ereigniskarte", other: "*{count}* Ereigniskarten"}
  setup:
    powers: "*Nimm die Charakterkarte deiner Person* und leg sie offen vor dich. Sie zählt nie zu deinen Handkarten."
    powers_no_board: "*Jeder wählt eine Charakterkarte* und legt sie offen vor sich. Sie zählt nie zu den Handkarten."
    events: "*Mischt die Ereigniskarten* und legt sie als eigenen verdeckten Stapel bereit."
  powers:
    title: Fähigkeiten
    once: "Deine Charakterkarte gibt dir eine Fähigkeit. *Du darfst sie einmal pro Spiel nutzen,* und zwar dann, wenn die Karte es sagt. Kündige das an, führe sie aus und dreh die Karte um."
    out: Nach einer falschen Anklage verfällt sie.
    accuse: Keine Fähigkeit ändert etwas daran, wann du anklagen darfst.
  events:
    title: Ereignisse
    die: "*Würfelst du eine 1,* deckst du die oberste Ereigniskarte auf, liest sie vor und führst sie aus. Danach ziehst du wie gewürfelt, wenn die Karte nichts anderes sagt."
    dice: "*Würfelst du einen Pasch,* deckst du die oberste Ereigniskarte auf, liest sie vor und führst sie aus. Danach ziehst du wie gewürfelt, wenn die Karte nichts anderes sagt."
    round: "*Ab der zweiten Runde* gilt: Wer eine Runde beginnt, deckt zuerst die oberste Ereigniskarte auf, liest sie vor und führt sie aus."
    you: Mit „du“ ist gemeint, wer die Karte aufgedeckt hat. Wer falsch angeklagt hat, zeigt weiter Karten und antwortet.
    discard: Leg erledigte Ereignisse ab. Ist der Stapel leer, mischst du die Ablage neu.
    lasting: "Gilt eine Karte *bis zu deinem nächsten Zug,* leg sie vor dich. Sie gilt schon in diesem Zug und endet früher, wenn du falsch anklagst."
  variants:
    dice: Ereignisse gibt es dann bei einem Pasch.
    uses_board: Spielt ohne Fähigkeiten und Ereignisse.
    face_down: Spielt ohne Fähigkeiten.
  summary:
    powers: Leg deine Charakterkarte offen aus. Ihre Fähigkeit gilt einmal pro Spiel.
    events: Mischt die Ereigniskarten zu einem eigenen Stapel.
reminder:
  die: Bei einer 1 deckst du erst ein Ereignis auf.
  dice: Bei einem Pasch deckst du erst ein Ereignis auf.
  round: Neue Runde? Deck erst ein Ereignis auf.
to_write: Schreib hier deine Regel.
