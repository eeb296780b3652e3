# For a card that has no `phrase` of its own. No article or preposition may touch {name}.
phrase:
  suspect: "{name}"
  weapon: 'with the object "{name}"'
  room: 'in the room "{name}"'
bare_suggestion: "Who? {suspect}. With what? {weapon}. Where? {room}."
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
  refute:
    title: Refute
    show: Going left, the first player who holds a card you named shows you one, in secret.
  accuse:
    title: Accuse
    any_time: Sure? Once a game, name three cards and peek in the envelope.
    after_suggestion: Nobody refuted? Once a game, name the same three cards and peek in the envelope.
