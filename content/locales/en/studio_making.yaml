# The studio's start screen and last steps. This adds to studio.yaml, under the same keys.
no_lost_card:
  cause: No card is ticked.
  cure: Tick the ones to print again.
not_a_web_address:
  cause: “{value}” is not a web address.
  cure: Give one that begins with https://, or leave the box empty.
code_named:
  cause: People whose photos had no name were given code names.
  cure: Keep them, or click a card to type the real one.
# For anybody, of any age. Their initials differ.
code_names: [Bingo, Domino, Echo, Flash, Jazz, Karma, Mambo, Nova, Pixel, Radar, Tango, Zigzag, Alto, Cactus, Gecko, Halo,
  Indigo, Laser, Origami, Quartz, Sonar, Ultra, Vega, Wasabi, Yoyo, Banjo, Delta, Fresco, Kiwi, Turbo]

# What an option or a kind of card is called in a refusal.
labels:
  --back-offset: A reading of X or Y
  --bleed: The bleed
  --cardboard-length: The ruler's length
  --classroom: The number of pupils
  --count: The number of puzzles
  --margin: The margin
  --minutes: The number of minutes
  --teams: The number of teams
  suspects: suspects
  weapons: objects
  rooms: rooms
  motives: motives

plainly:
  draw.blurry.cause: The picture “{file}” will look blurred.
  hunt_wishes.age.cause: The age cannot be “{value}”.
  hunt_wishes.age.cure: Choose one from the list.
  hunt_wishes.teams-minutes.cure: Allow {least} minutes or more.
  hunt_wishes.teams-stations.cure: Choose {stations} teams or fewer, or allow {least} minutes or more.
  hunt_wishes.teams-cards.cure: Choose {stations} teams or fewer, or add cards in the Cards step.
  hunt_wishes.teams-places.cure: Choose fewer teams, or name more places.
  hunt_wishes.teams-guests.cure: Choose fewer teams, or name more guests.
  hunt_wishes.many-guests.cause: There are {guests} guests.
  hunt_wishes.lone-card.cure: In the Cards step, add or tick another.
  hunt_wishes.many-cards.cure: In the Cards step, tick {most} at most.
  hunt_wishes.too-short.cure: Allow {least} minutes or more, or untick some cards in the Cards step.
  hunt_wishes.too-long.cure: Allow {most} minutes or less.
  hunt_wishes.few-cards.cure: Allow {most} minutes or less, or add cards in the Cards step.
  hunt_wishes.left-out.cure: Allow more minutes, or untick the cards that you can do without in the Cards step.
  hunt_wishes.kind-too-large.cure: If it matters which, untick the cards that you can do without in the Cards step.
  hunt_wishes.unused-places.cure: Allow more minutes to use every place.
  puzzle_wishes.few-cards.cause: "There are too few {kind}: a puzzle needs {least}, and this game has {count}."
  puzzle_wishes.few-cards.cure: Add some in the Cards step.
  puzzle_wishes.few-chosen.cause: "Too few {kind} are in play: a puzzle needs {least}, not {count}."
  puzzle_wishes.few-chosen.cure: Tick more in the Cards step.
  puzzle_wishes.kind-left-out.cure: Add some in the Cards step if they should join in.
  puzzle_wishes.page-each.cure: For one page, choose a single language, or easy puzzles.
  settings.offset.cause: “{value}” is not two readings.
  settings.offset.cure: Type one number in each box.
  settings.card-size.cause: Cards cannot measure “{value}”.
  settings.card-size.cure: Type measures such as 59x91mm or 3.5x5in, from {least} to {most} mm and at most twice as tall as wide.
  settings.unknown.cause: “{value}” is not one of the choices here.
  settings.classroom-cards.cure: Untick some in the Cards step.
  check.steps.new-room: Add a room called “{room}” in the Cards step.
  check.steps.colour: In the Cards step, give {card} another colour, such as {colour}.
  settings.classroom-left-out.cure: To choose them yourself, untick cards in the Cards step.
  settings.classroom-too-long.cure: Play without a board, or untick some cards in the Cards step.
  press.backs-in-margin.cause: With your printer's readings, some backs come within {near} mm of the edge of the sheet, where it may leave a white strip.
  press.backs-in-margin.cure: Try one sheet. If it does, set the margin to {margin} under “Line up your printer”.

page:
  making:
    ask: What are you making?
    game: {name: A board game, hint: "Board, cards and rules, tested to be fair."}
    hunt: {name: A party hunt, hint: Teams follow clues round your home.}
    puzzles: {name: Puzzles, hint: Logic mysteries to solve with a pencil.}
    class: {name: A class set, hint: A game for each table in a language lesson.}
    automatic: Automatic
    printing: Ink, paper and language
  start:
    open: Open a game file
    openHint: Did somebody send you a game? Open it here, or drop it on this page.
    tooLarge: “{name}” is over {most} MB, which is too large for a game file.
  print:
    anyway: Print it anyway
    ownSize: Or the size of your card sleeves
    extras: {one_rulebook: "One rulebook for all the games, if there are several"}
    parts:
      gift-box: Gift box
      host: For the host
      stations: Stations
      teams: Team booklets
      party: Invitations and diplomas
      answers: Answers
      teacher: For the teacher
      vocabulary: Vocabulary
      rules: Rules
  tools:
    working: Making the file…
    done: It is in your downloads.
    again: Download it again
    calibrate: Line up your printer
    calibrateHint: If backs miss their fronts or edges are cut off, print the test sheet on both sides of your cardboard, then type here what you read on it.
    sheet: Download the test sheet
    across: Reading on scale X
    down: Reading on scale Y
    margin: Margin, if not 6 mm
    length: Upright ruler, if not 100 mm
    kept: Kept for all the games on this computer.
    lost: Reprint lost cards
    lostHint: Keep the ink, backs and card size that you first printed with, so that nobody can spot the new cards.
    reprint: Download these cards
    others: Fairness report and exports
    report: The fairness report
    png: Every piece as a PNG image
    bleed: Bleed for a print shop, in mm
    tts: For Tabletop Simulator
    web: To play online, the web address where you will put the images
    webHint: With no address, the game takes its images from the “output” folder beside your games. Copy the zip's .json file into Tabletop Simulator's Saves folder.
    send: Send this game to somebody
    sendHint: One file holds the whole game, for them to open in kitgen. Your photos go without their dates, places and other hidden details.
    gameFile: Save as one file
  hunt:
    step: Hunt
    heading: Plan the hunt
    lead: Teams go from place to place, and each puzzle that they solve clears some cards.
    age: Age of the players
    years: "{age} years"
    adults: Adults
    teams: Teams
    minutes: Minutes
    places: Places for the stations
    placesHint: One on each line. Leave this empty to use the game's rooms.
    guests: Guests
    guestsHint: One on each line, for named invitations and diplomas. You may leave this empty.
    another: A new case
    case: Case no. {number}
    size:
      one: One team · {stations} stations · about {minutes} minutes
      other: "{count} teams · {stations} stations · about {minutes} minutes"
    chooseCulprit: Choose the culprit yourself
    culprit: Culprit
    surprise: Surprise me
    picture: A team's booklet, the stations' headings and the party paper
    download: Download the hunt
    scale: Keep the host's pages to yourself, as they give the answer.
    apart: "Or one part:"
  puzzles:
    step: Puzzles
    heading: Make the puzzles
    lead: Each has one solution, which the clues give without any guessing.
    level: How hard?
    easy: {name: Easy, hint: For a first try.}
    medium: {name: Medium, hint: Clues to put together.}
    hard: {name: Hard, hint: For old hands.}
    count: Number of puzzles
    another: Other puzzles
    case: Set no. {number}
    picture: The first page of the puzzles
    download: Download the puzzles
    scale: The answers are in a file of their own.
    apart: "For your eyes only:"
  class:
    step: Class
    heading: Get the lesson ready
    lead: A game for each table, a sheet for each pupil, and a lesson plan for you.
    pupils: Number of pupils
    play: They play in
    help: With help in
    noHelp: No other language
    board: A board for each table?
    noBoard: No board
    picture: One table's set, with the pupils' sheets
    download: Download the class set
    scale: Print at 100%, not “fit to page”.
    apart: "Or one part:"
