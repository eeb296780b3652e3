phrase:
  weapon: "con el objeto «{name}»"
  room: "en «{name}»"
  further: "{name}"
  with: "con {mention}"
answer: "{question} {name}."
numbers: {"2": dos, "3": tres, "4": cuatro, "5": cinco, "6": seis}
turn:
  move:
    title: Moverse
    roll: {one: "Tira el dado y avanza.", other: "Tira los dados y avanza."}
    passage: O usa un pasadizo secreto.
    passage_after_roll: O usa un pasadizo secreto, incluso tras tirar.
    stay: O quédate y plantea una sospecha.
  choose:
    title: Elegir
    any_room: Elige la habitación que quieras.
  suggest:
    title: Sospechar
    peek: ¿Hay una carta boca abajo? Mírala.
    in_room: Al entrar en una habitación, di quién crees que lo hizo allí y con qué.
    anywhere: Di quién crees que lo hizo allí y con qué.
    in_room_questions: "Al entrar en una habitación, nómbrala y adivina el resto. {questions}"
    anywhere_questions: "Nombra esa habitación y adivina el resto. {questions}"
  refute:
    title: Refutar
    show: El primero a tu izquierda que tenga alguna de esas cartas te enseña una en secreto.
  accuse:
    title: Acusar
    any_time: ¿Lo sabes? Una vez por partida, nombra {number} cartas y mira en el sobre.
    after_suggestion: ¿Nadie refuta? Una vez por partida, repite las {number} cartas y mira en el sobre.
