# The studio: its refusals, the names of the folders that it makes, and under `page` every word on the screen.
port_busy:
  cause: Port {port} is in use, perhaps by a studio that is already open.
  cure: Close the other one, or add --port 0 to take a free port.
port_refused:
  cause: This computer does not let kitgen use port {port}.
  cure: Add --port 0 to take a free one.
conflict:
  cause: Your last change was not saved, because the game had just been changed in another window or program.
  cure: The page now shows that version. Make your change again.
cannot_patch:
  cause: This part of the kit's file is written in a way that the studio cannot change safely.
  cure: Nothing was changed. Edit it in a text editor, where values shared with & and * can be written out in full.
cannot_save:
  cause: The change could not be saved ({reason}).
  cure: Check that the disk is not full and that the game's folder can be written to.
read_only:
  cause: The game's file is marked read-only.
  cure: Allow changes in the file's properties, or work on a copy.
outside:
  cause: “{name}” is a path, or leads outside the game's folder.
  cure: The studio only uses files in that folder. To use a picture, drop it on the page.
foreign_host:
  cause: The studio does not answer to the name “{host}”.
  cure: Open the address that kitgen printed when it started.
foreign_origin:
  cause: The studio takes no orders from another site ({origin}).
  cure: Open the address that kitgen printed when it started.
too_large:
  cause: This is too large to send, as the limit is {most} MB.
  cure: Use a smaller copy.
not_a_picture:
  cause: “{name}” is not a picture that can be printed.
  cure: Use a JPEG, PNG, WebP, HEIC, AVIF, TIFF or SVG file.
bad_request:
  cause: The studio did not understand this request.
  cure: Reload the page and try again.
failed:
  cause: Something went wrong inside kitgen. What was saved is safe.
  cure: Reload the page. The window in which the studio was started shows details for a bug report.
no_kit:
  cause: No game is open.
  cure: Reload the page and choose one.
not_offered:
  cause: “{name}” is not one of the games on offer here.
  cure: Choose one from the start screen.
last_card:
  cause: This is the last card of its kind.
  cure: Add another before you remove it.
nameless:
  cause: This cannot be left empty.
  cure: Type a name.
no_room:
  cause: Not saved yet, as the board has no room left.
  cure: Paint a room, or undo.
room_in_pieces:
  cause: Not saved yet, as {room} is in separate pieces.
  cure: Join them, or paint over the stray squares.
last_tick:
  cause: One card of each kind must stay in play.
  cure: Tick another before you untick this one.
passage_to_itself:
  cause: A secret passage joins two different rooms.
  cure: Choose another room for one of its ends.
damaged_choices:
  cause: The language, ticks and print options kept in this file cannot be read.
  cure: Choose them again, and the file is written afresh.
translation_removed:
  cause: "Its wording in another language was removed too, as it would have been printed instead: “{text}”."
  cure: Undo brings it back.
translation_kept:
  cause: In another language, this still reads “{text}”.
  cure: To change that too, choose that language in the Story step.
phrase_removed:
  cause: “{text}” was removed, as it went with the old name.
  cure: Write another under “In a sentence”, or undo.
phrase_corrected:
  cause: “{text}” now reads “{now}”.
  cure: You can change it under “In a sentence”.
place_taken:
  cause: On the board, {new} has taken the place of {old}.
  cure: The Board step can swap it with another room.
board_replaced:
  cause: This design has replaced the board that you had.
  cure: Undo brings that one back.
end_of_history:
  cause: There is nothing more to undo or redo.
  cure: Undo goes back no further than the start of the studio.
board_follows_theme:
  cause: This theme has another floor plan, so the board has changed.
  cure: If yours is already printed, Undo brings it back.
layout_replaced:
  cause: The game now keeps this plan square by square, instead of its layout of room names.
  cure: Undo brings the layout back.
kind_exists:
  cause: The game has “{name}” cards already.
  cure: Choose another name.
too_many_kinds:
  cause: A game holds at most {most} kinds of card.
  cure: Remove one first.
kind_removed:
  cause: "The kind was removed, with its cards: {cards}."
  cure: Undo brings them back.
long_name:
  cause: “{name}” has {letters} letters, so it will print very small.
  cure: Shorten the name, and put the rest in the line about it.
fewer_starts_than_seats:
  cause: The board has {starts} starts, so only {starts} can play, where these rules allow {seats}.
  cure: In the Board step, add starts or ask for another design.
closed_rooms:
  cause: "Printed as closed on the board, being out of play: {rooms}."
  cure: To open a room, tick its card and allow enough rooms in the Rules step.

copy_folder: my-{name}
blank_folder: my-game

# These stand in for sentences of other topics that speak of files, keys and flags.
plainly:
  check.card-without-room.cause: "{room} has a card, but is not on the board."
  check.card-without-room.cure: In the Board step, paint it in or ask for another design.
  check.room-without-card.cause: A room on the board has no card.
  check.room-without-card.cure: In the Board step, paint over it or ask for another design. Or add a room, which moves into it.
  check.doorless-room.cure: With the Door tool, click a corridor square beside it.
  check.unreachable-room.cure: Paint a corridor from one of its doors to the others.
  check.walled-in-start.cure: Paint a corridor from it to the others, or move it.
  check.too-few-starts.cure: Add some with the Start tool, in the Board step.
  check.too-many-tokens.cure: Untick some cards, use no more than {rooms} in the Rules step, or add rooms.
  check.uneven-hands.cure: The house rule “Even hands” lays the leftover cards face up.
  check.uneven-hands-measured.cure: The house rule “Even hands” lays the leftover cards face up.
  check.too-long-walks.cure: Play with fewer cards, shorten the corridors, or tick “Two dice” in the Rules step.
  check.steps.add: Add {cards} in the Cards step.
  check.steps.play: In the Rules step, use {cards}.
  check.steps.name: In the Cards step, tick {cards}.
  check.steps.without-kind: In the Cards step, remove a kind under “More kinds of card”.
  check.steps.rules: Choose “{rules}” in the Rules step.
  check.steps.house: Tick “{house}” in the Rules step.
  check.steps.without-house: Untick “{house}” in the Rules step.
  check.steps.paste-board: Go to the Board step.
  check.house-rule.cause: With {players} players, “{house}” narrows the widest gap between a seat and its fair share from {before} points to {after}.
  check.house-rule.cure: " "
  designer.too_few_rooms.cure: Add or tick more rooms, or tick “No board” in the Rules step.
  designer.too_many_rooms.cure: Untick some rooms, or tick “No board” in the Rules step.
  loading.repeated_card.cause: Another card is already called “{name}”.
  loading.repeated_card.cure: Add a word or an initial to tell them apart.
  loading.too_many_cards.cause: A game holds at most {most} cards of a kind.
  loading.too_many_cards.cure: Remove some first.
  loading.too_many_rooms.cause: A game holds at most {most} rooms.
  loading.missing_language.cure: Fill in the empty boxes for that language in the Cards and Story steps.
  draw.no-glyph.cure: Write it another way, or add a font that has it, as the kit reference explains.
  preflight.small-squares.cure: Use smaller pawns, larger paper, or more pages for the board under “More options”.
  press.too-large.cure: Choose smaller cards or larger paper.
  press.too-large-to-fold.cure: Choose another way to print the backs, or larger paper.

page:
  steps: Steps
  next: "Next: {step}"
  undo: Undo
  redo: Redo
  close: Close
  saved: Saved
  saving: Saving…
  typing: Typing…
  unsaved: Not saved
  pageLanguage: Language of this page
  otherGames: Start or open another game
  offline: The studio is not answering. Start it again on this game, and the page will carry on.
  changedElsewhere: The game was changed in another window or program. This page has caught up.
  gone: "No longer in it: {texts}."
  quoted: “{text}”
  notKept: “{text}” was not saved.
  oldStands: The old text stays.
  cardGone: Its card was removed or renamed meanwhile.
  otherGame: Another game was opened before your change could be saved.
  replaced: What you typed has replaced “{text}”, which was written meanwhile.
  replacedCure: Undo brings that back.
  copied: The built-in game stays as it is. Your changes go to a copy, in the folder “{name}”.
  fileWarnings: {one: "One remark on the game's files", other: "{count} remarks on the game's files"}
  players: "{fewest} to {most} players"
  level: {error: Problem, warning: Warning, note: Note, good: All is well}
  start:
    heading: Whodunit? You decide.
    lead: Make a mystery with your own people and places, and print it today.
    blank: Make it your own
    blankHint: Give it a title, then drop in your photos. The rest is done for you.
    title: What is it called?
    example: Who ate the birthday cake?
    begin: Start
    found: Carry on with one of yours
    stock: Or start from a finished game
    copy: Use this game
    where: "Your games stay on this computer, in:"
  broken:
    heading: The game's files need mending
    lead: Correct these in your text editor and save. This page will come back by itself.
  cards:
    step: Cards
    heading: Who, what and where
    lead: Click a card to change it. What you see is what prints.
    drop: Drop photos or a zip here
    dropReplaces: Each one replaces an example card, and takes its name from the file.
    dropAdds: Each one becomes a new card. Drop one on a card to change its picture.
    browse: Choose photos
    add: Add a card
    tooLarge: “{name}” is over {most} MB. Use a smaller copy.
    fromSheet: These cards come from {file}. Your first change copies them into the game, which then stops following that file.
    inPlay: In play
    inPlayNamed: "In play: {name}"
    spare: Spare
    spareNamed: "Spare: {name}"
    spareRooms:
      one: The Rules step asks for one room. The spare ones are not printed, unless you untick it.
      other: The Rules step asks for {count} rooms. The spare ones are not printed, unless you untick another.
    picked: The chosen card
    preview: The card of {name}, as it will print
    name: Name
    blurb: A line about it
    phrase: In a sentence
    phraseHint: Such as “the Captain”, “with the Spoon” or “in the Attic”.
    picture: Picture
    photo: Photo
    emoji: Emoji
    initial: Initial
    pickEmoji: Pick an emoji
    otherEmoji: Or type or paste any other
    use: Use it
    frame: The part of the photo that is printed. Move it with the arrow keys.
    frameHint: Drag the frame over what matters.
    zoom: Zoom
    whole: Whole photo
    colour: Colour
    earlier: Move earlier
    later: Move later
    rank: Move
    remove: Remove
    removed: "{name} was removed. Undo brings the card back."
  kinds:
    more: More kinds of card
    hint: Players can also be asked why, or when. Each further kind makes the game longer.
    addMotives: Add motives
    newName: A kind of your own
    newQuestion: The question it answers
    nameExample: Time
    questionExample: When?
    addOwn: Add this kind
    name: Name of the kind
    question: Its question
    remove: Remove this kind
  colours:
    red: Red
    orange: Orange
    yellow: Yellow
    green: Green
    teal: Teal
    blue: Blue
    purple: Purple
    pink: Pink
    brown: Brown
    black: Charcoal
    any: Any other colour
  story:
    step: Story
    heading: Set the scene
    lead: Give the mystery a title, a story to read aloud and a look.
    language: Language of the game
    title: Title
    otherPair: Another pair…
    tagline: Subtitle
    story: Story
    storyHint: What happened? Leave this empty for a story that suits your title and look.
    theme: Look
    cover: The rulebook's cover
  suggestion:
    offer: "Your cards would suit the look “{theme}”, with its own cover, board and drawings."
    accept: Use this look
    decline: No, thanks
  themes:
    christmas: Christmas
    deco: Art Deco
    halloween: Halloween
    living-ship: Living ship
    parlour: Parlour
    pirates: Pirate ship
    playroom: Playroom
    starship: Space station
    town: Town
    wedding: Wedding
    wizards: School of magic
  rules:
    step: Rules
    heading: Choose how to play
    lead: The rulebook rewrites itself to match.
    set: Rules
    house: House rules
    counts: Cards used in one game
    countsHint: Spare suspects and objects are printed too, so the cast can change from game to game. If you untick some, exactly the ticked ones are used.
    fit: As many as fit
    all: All
    ticked: {one: The ticked one, other: "The {count} ticked"}
  sets:
    moya: {name: Family, hint: "Any player can be any suspect, and may accuse from anywhere."}
    classic: {name: Classic, hint: "Every suspect stands on the board, and you accuse from the scene of the crime."}
    junior: {name: Junior, hint: "Short games, with pictures on the notepad for those who cannot read yet."}
  house:
    two-dice: {name: Two dice, hint: "Less walking, more questions."}
    even-hands: {name: Even hands, hint: "Leftover cards lie face up, so nobody holds more clues."}
    two-players: {name: Two players, hint: "A few cards hide in rooms, so that two can play."}
    no-board: {name: No board, hint: "Play in real rooms, with signs for their doors."}
    powers: {name: Powers, hint: "Each suspect has a power, for once a game."}
    events: {name: Events, hint: "A roll of 1 turns up a surprise card."}
  board:
    step: Board
    heading: Lay out the board
    lead: Keep this one, ask for another, or pick a tool and paint on the plan.
    design: Design another
    designing: Drawing up the board…
    none: This game is played without a board. A sign is printed for the door of each room instead.
    map: Plan of the board. Arrow keys move, Space paints, and Shift with an arrow paints along the way.
    keys: Click or drag to paint. By keyboard, use the arrows and Space.
    square: "Row {row}, column {column}: {what}"
    tools: Paint with
    corridor: Corridor
    nothing: Eraser
    empty: Nothing
    door: Door
    start: Start
    first: Red start
    startNumber: Start {number}
    doorOf: Door to {room}
    doorHint: A door goes on a corridor square that touches a room.
    startHint: A start goes on a corridor square, and a board has nine at most.
    leave: The plan cannot be saved as it is. If you leave now, everything painted since the first ringed square is lost.
    stay: Stay and mend it
    discard: Leave without it
    overtaken: Your unfinished plan was put aside, as the board was changed meanwhile.
    samePassage: A secret passage joins two different rooms.
    swapping: Swap two rooms
    swapOne: One room to swap
    swapOther: The room whose place it takes
    swap: Swap them
    vacant: No card
    passages: Secret passages
    from: One end of a new passage
    to: Its other end
    addPassage: Add this passage
    removePassage: Remove the passage {name}
    size: Size of the plan
    width: Squares across
    height: Squares down
    sound: Every room can be reached.
    soundHint: The next step tells you whether the board is fair.
    printed: As it will print
  fairness:
    step: Fairness
    heading: Is it fair?
    lead: The computer plays your game thousands of times, so that the first evening is not the test.
    playing: Rolling dice and questioning suspects…
    good: Fair, and ready to print
    warning: Playable, with something to look at
    error: It cannot be played yet
    players: players
    minutes: minutes
    solutions: solutions
    games: games played
    adopt: Use “{name}”
    wins: Who wins, and how soon?
    winsHint: Each bar is a player, in order of turn. The dashed line is a fair share, the whisker the margin of chance; an orange bar wins too often.
    table: "{count} players"
    seat: "No. {seat}"
    seatWins: Player {seat} wins {rate} of games.
    length: A typical game takes {median} min; nine in ten end within {p90} min.
    visits: Which rooms are visited?
