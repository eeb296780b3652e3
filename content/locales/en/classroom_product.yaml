no-phrase:
  cause: "There is no phrase in {language} for {names}, so pupils will read “{example}”."
  cure: "Give each of these cards a name and a phrase under “{code}:”."
no-effects:
  cause: A class set is played without powers and events, to keep its rules short.
  cure: To print their cards, make the board game.

page:
  name: A class set
  hint: A game for each table in a language lesson.
  step: Class
  heading: Get the lesson ready
  lead: A game for each table, a sheet for each pupil, and a lesson plan for you.
  picture: One table's set, with the pupils' sheets
  download: Download the class set
  files: {teacher: For the teacher, vocabulary: Vocabulary, rules: Rules}
  options:
    classroom: {label: Number of pupils}
    play_language: {label: They play in, help: With help in, noHelp: No other language}
    board_pages: {label: "A board for each table?", unset: No board}

plainly:
  settings.classroom-cards.cure: Untick some in the Cards step.
  settings.classroom-left-out.cure: To choose them yourself, leave six of a kind or fewer ticked in the Cards step.
  settings.classroom-too-long.cure: Play without a board, or untick some cards in the Cards step.
  classroom_product.no-phrase.cure: In the Cards step, give each its name and its phrase in that language.
