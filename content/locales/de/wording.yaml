phrase:
  weapon: "mit dem Gegenstand „{name}“"
  room: "im Raum „{name}“"
  further: "{name}"
  with: "mit {mention}"
answer: "{question} {name}."
numbers: {"2": zwei, "3": drei, "4": vier, "5": fünf, "6": sechs}
turn:
  move:
    title: Ziehen
    roll: {one: "Würfle und zieh deine Figur.", other: "Würfle und zieh deine Figur."}
    passage: Oder nimm einen Geheimgang.
    passage_after_roll: Oder nimm einen Geheimgang, auch nach dem Wurf.
    stay: Oder bleib und äußere einen Verdacht.
  choose:
    title: Wählen
    any_room: Wähle einen beliebigen Raum.
  suggest:
    title: Verdächtigen
    peek: Eine verdeckte Karte? Sieh sie an.
    in_room: Raum betreten? Sag, wer es dort gewesen sein soll und womit.
    anywhere: Sag, wer es dort gewesen sein soll und womit.
    in_room_questions: "Raum betreten? Nenne ihn und rate den Rest. {questions}"
    anywhere_questions: "Nenne diesen Raum und rate den Rest. {questions}"
  refute:
    title: Widerlegen
    show: Frag im Uhrzeigersinn, bis dir jemand geheim eine der genannten Karten zeigt.
  accuse:
    title: Anklagen
    any_time: Sicher? Nenne einmal pro Spiel {number} Karten und sieh in den Umschlag.
    after_suggestion: Nicht widerlegt? Nenne einmal pro Spiel dieselben {number} Karten und sieh in den Umschlag.
