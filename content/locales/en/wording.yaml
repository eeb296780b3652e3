# For a card that has no `phrase` of its own. No article or preposition may touch {name}.
phrase:
  weapon: 'with the object "{name}"'
  room: 'in the room "{name}"'
  further: "{name}"
  # For an object whose article the rules of mentions.yaml can tell.
  with: "with {mention}"
answer: "{question} {name}."
# Before "cards".
numbers: {"2": two, "3": three, "4": four, "5": five, "6": six}
# Short enough for a reminder card.
turn:
  move:
    title: Move
    roll: {one: "Roll the die and walk.", other: "Roll the dice and walk."}
    passage: Or take a secret passage instead.
    passage_after_roll: Or, even after rolling, take a secret passage.
    stay: Or stay in your room and suggest.
  choose:
    title: Choose
    any_room: Pick any room you like.
  suggest:
    title: Suggest
    peek: A face-down card? Look at it.
    in_room: Entered a room? Say who you think did it there, and with what.
    anywhere: Say who you think did it there, and with what.
    in_room_questions: "Entered a room? Name it, and guess the rest. {questions}"
    anywhere_questions: "Name that room, and guess the rest. {questions}"
  refute:
    title: Refute
    show: Going left, the first player who holds a card you named shows you one, in secret.
  accuse:
    title: Accuse
    any_time: Sure? Once a game, name {number} cards and peek in the envelope.
    after_suggestion: Nobody refuted? Once a game, name the same {number} cards and peek in the envelope.
