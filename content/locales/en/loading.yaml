# Finding and opening files
unknown_kit:
  cause: "There is no kit called “{name}”."
  cure: "{hint}"
folder_without_kit:
  cause: "The folder “{folder}” has no kit.yaml."
  cure: "Name the kit’s YAML file itself, or start a kit with `kitgen new`."
unreadable:
  cause: "This file cannot be opened ({reason})."
  cure: "Close any program that is using it, and check that you may read it."
missing_file:
  cause: "The file “{name}” was not found."
  cure: "{hint}"
ambiguous_file:
  cause: "“{name}” could be any of {names}."
  cure: "Write the file’s name exactly, with its ending."
moved_file:
  cause: "“{name}” is not on this computer, so {found} from the kit’s folder is used."
  cure: "Write the path from the kit’s folder."
web_address:
  cause: "“{name}” is a web address, and kitgen downloads nothing."
  cure: "Save the file in the kit’s folder and write its name here."
not_text:
  cause: "This is not a plain text file."
  cure: "Save it as plain text (UTF-8); in TextEdit, choose Format, then Make Plain Text."
control_character:
  cause: "This line holds an invisible control character ({code})."
  cure: "Delete the line and type it again."
garbled:
  cause: "The letters “{text}” were garbled by a wrong text encoding."
  cure: "Type them again, and save the file as UTF-8."

# Limits
too_big:
  cause: "This file is over the limit of {most} MB."
  cure: "Check that it is the right file; pictures go in files of their own."
too_many_values:
  cause: "This file holds too much: the limits are {size} MB of YAML once aliases are written out, and {cards} cards of a kind."
  cure: "Shorten its lists, or use fewer aliases."
too_deep:
  cause: "Lists and keys are nested beyond the limit of {most} levels."
  cure: "Check the brackets, indentation and aliases."
too_many_cards:
  cause: "`{key}` goes past the limit of {most} cards of a kind."
  cure: "Remove some, or split them between two kits."
unknown_pronoun:
  cause: "“{value}” is not a pronoun that kitgen can write with."
  cure: "Write she, he or they. Or leave it out, and the sentences will need none."
uneven_traits:
  cause: "These `traits` are not as many in each language."
  cure: "Give every language the same traits, in the same order."
too_many_traits:
  cause: "A suspect can have at most {most} `traits`."
  cure: "Keep the best ones. If a trait has a comma in it, put it in quotes."
too_many_rooms:
  cause: "`{key}` goes past the limit of {most} rooms."
  cure: "Remove some: nine make a good game."
workbook_too_big:
  cause: "This workbook’s cells are over the limit of {size} MB."
  cure: "Copy the list, {cards} cards at most, into a new workbook."
map_too_big:
  cause: "The map is {width} x {height} squares, over the limit of {most} x {most}."
  cure: "Draw it smaller: about 22 x 22 plays well."
too_many_mistakes:
  cause: "There may be more mistakes."
  cure: "Fix these first, then try again."

# YAML
syntax:
  cause: "This line cannot be read: “{line}”."
  cure: "Write `key: value` or `- item`, and put unusual text in double quotes."
indentation:
  cause: "“{line}” does not line up with the lines above it."
  cure: "Start the keys of one card, and the dashes of one list, in the same column."
missing_colon:
  cause: "“{line}” is neither a key nor an item of a list."
  cure: "Put a colon after a key (`title: ...`) and a dash before an item (`- ...`), or indent a line that continues the one above."
missing_comma:
  cause: "A comma or a closing bracket is missing in or before “{line}”."
  cure: "Separate the items with commas, and put in double quotes a name that holds brackets."
open_quote:
  cause: "The quotes do not pair up in “{line}”."
  cure: "Close each quote, and put a comma between quoted items."
open_bracket:
  cause: "A bracket or brace is never closed in “{line}”."
  cure: "Close it, or put the whole text in double quotes."
bad_alias:
  cause: "The alias *{name} stands inside the value that it repeats."
  cure: "Write the value out."
second_document:
  cause: "A second document starts here, after `---`."
  cure: "Remove the `---` line, or keep one kit in each file."

# Keys and values
empty_kit:
  cause: "This file is empty."
  cure: "A kit needs `title`, `suspects`, `weapons` and `rooms`; `kitgen new` writes one to start from."
not_a_kit:
  cause: "This file has no keys, so it is not a kit."
  cure: "A kit has the keys `title`, `suspects`, `weapons` and `rooms`; `kitgen new --names` makes one from a list."
newer_format:
  cause: "This kit is in format {format}, and this kitgen reads up to format {known}."
  cure: "Install a newer kitgen."
unknown_key:
  cause: "“{key}” is not a key that can stand here."
  cure: "{hint}"
repeated_key:
  cause: "The key “{key}” is repeated: line {first} has it already."
  cure: "Keep one of them; if a new card starts here, put a dash before it."
two_keys:
  cause: "“{text}” seems to hold a second key."
  cure: "Give each key a line of its own, or put the text in double quotes to print it as it is."
keys_expected:
  cause: "`{key}` needs keys of its own."
  cure: "Write them on indented lines below it, among: {keys}."
list_expected:
  cause: "`{key}` needs a list."
  cure: "Write it as [one, two, three], or put each item on its own line after a dash."
text_expected:
  cause: "`{key}` needs one piece of text, not a list or keys."
  cure: "Write it after the colon, in double quotes if it holds brackets or a colon."
count_expected:
  cause: "`{key}` needs a whole number from 1 up, not “{value}”."
  cure: "Write it in digits."
unknown_value:
  cause: "“{value}” is not a choice for `{key}`."
  cure: "{hint}"
missing_title:
  cause: "The kit has no title."
  cure: "Add a line such as `title: Who ate the cake?`."
unknown_slot:
  cause: "Nothing can fill {slot} in the suggestion."
  cure: "{hint}"
missing_slot:
  cause: "The suggestion leaves out {slots}."
  cure: "Add what is missing to the sentence."
play_too_many:
  cause: "`play` asks for {count} of `{key}`, but the kit lists {listed}; a game will use those."
  cure: "Add cards, or lower the number."
missing_language:
  cause:
    one: "“{text}” has no version in {language}, so another language is printed."
    other: "{count} texts, from “{text}” on, have no version in {language}, so another language is printed."
  cure: "Add `{code}:` beside the other language."

# Several files
key_and_file:
  cause: "`{key}` is given both here and in {file}."
  cure: "Keep one of the two."
extends_itself:
  cause: "`extends` goes round in a circle: {chain}."
  cure: "Remove one of these `extends` lines."
extends_too_far:
  cause: "This chain of `extends` is over the limit of {most} kits."
  cure: "Extend an earlier kit directly."
change_without_extends:
  cause: "`{key}` drops or adds cards, but this kit extends no other."
  cure: "Add an `extends` line that names one, or list the cards themselves."
old_phrase:
  cause: "{name} keeps the phrase that was written for {old}."
  cure: "Give it a `phrase` too."

# Cards
no_cards:
  cause: "The kit has no cards in `{key}`."
  cure: "List some, as in `{key}: [one, two, three]`."
missing_name:
  cause: "This card has no name."
  cure: "Give it a `name`, or remove it."
name_with_colon:
  cause: "The colon after “{name}” makes it a key."
  cure: "If all of it is the name, put it in double quotes; if not, write `name: {name}`, with the other keys below."
wrapped_name:
  cause: "“{name}” is one card, written over several lines."
  cure: "If these are several cards, put a dash before each."
repeated_card:
  cause: "The card “{name}” is repeated: it is already at {first}."
  cure: "Remove one, or tell them apart by name."
repeated_id:
  cause: "The id “{id}” is repeated: the card at {first} has it already."
  cure: "Give each card an id of its own, or none."
unknown_card:
  cause: "No card is called “{name}”."
  cure: "{hint}"
other_kind:
  cause: "“{name}” is not among the kit’s `{given}`, but among its `{meant}`."
  cure: "Name it after {option}."
ambiguous_card:
  cause: "Several cards are called “{name}”."
  cure: "Use one of their ids: {ids}."
unknown_rules:
  cause: "There are no rules called “{name}”."
  cure: "{hint}"
unknown_house_rule:
  cause: "There is no house rule called “{name}”."
  cure: "{hint}"

# Kinds of card
kinds_expected:
  cause: "`{key}` needs a short name for each kind of card, with its keys under it."
  cure: "Write on an indented line below it: `time: {name: Time, cards: [Dawn, Noon, Midnight]}`."
kind_without_cards:
  cause: "The kind `{key}` has no cards."
  cure: "List some, as in `{key}: {cards: [one, two, three]}`, or remove it."
kind_name_taken:
  cause: "A new kind of card cannot be called “{name}”: that word has another use in a kit, or has no letter."
  cure: "Put another word before the colon; its `name` is what is printed."
repeated_kind:
  cause: "The kind “{name}” is repeated: it is already at {first}."
  cure: "Keep one of them."
too_many_kinds:
  cause: "“{name}” goes past the limit of {most} kinds of card, with suspects, weapons and rooms."
  cure: "Remove a kind: each one makes the game longer."
choice_without_kind:
  cause: "--choose needs a kind of card and its cards, not “{value}”."
  cure: "Write it as --choose time=Dawn,Noon."
unknown_kind:
  cause: "This kit has no kind of card called “{name}”."
  cure: "{hint}"

# Pictures, colours and fonts
not_a_picture:
  cause: "{name} is not a JPEG, PNG, WebP, HEIC, AVIF, TIFF or SVG picture."
  cure: "Open it and export it as JPEG or PNG."
several_emoji:
  cause: "“{value}” is more than one emoji."
  cure: "Keep one."
bad_focus:
  cause: "“{value}” is not a point of the picture."
  cure: "Say how far across and how far down, as in `50% 30%`, or write top, bottom, left, right or centre."
nothing_framed:
  cause: "`{key}` does not say which picture to show."
  cure: "Add one, as in `picture: family.jpg`."
bad_zoom:
  cause: "“{value}” is not a zoom."
  cure: "Write a number from 1 to {most}, such as 1.5, or `whole`."
bad_face:
  cause: "“{value}” is not the width of a face."
  cure: "Write its share of the photo’s shorter side, such as 20%, or remove `face`."
bad_tilt:
  cause: "“{value}” is not the tilt of a head."
  cure: "Write the degrees that it leans clockwise, from -180 to 180, or remove `tilt`."
unknown_colour:
  cause: "“{value}” is not a colour."
  cure: "{hint}"
unknown_font:
  cause: "“{name}” is neither one of kitgen’s fonts nor a TTF or OTF file in the kit’s folder."
  cure: "{hint}"
not_a_font:
  cause: "{name} is not a TTF or OTF font."
  cure: "Use the font’s .ttf or .otf file, unzipped."

# Spreadsheets
not_a_workbook:
  cause: "This spreadsheet cannot be read: it is damaged, locked by a password, or in another format."
  cure: "Save it again as XLSX or CSV."
no_names:
  cause: "This list holds no names."
  cure: "Write one name on each line."
repeated_column:
  cause: "The columns “{one}” and “{other}” are for the same thing."
  cure: "Remove or rename one."
misspelt_column:
  cause: "The column “{column}” is not used."
  cure: "Did you mean “{name}”?"
unused_column:
  cause: "The column “{column}” is not used."
  cure: "To use it, head it with one of: {keys}."
extra_cell:
  cause: "“{value}” is in a column with no heading."
  cure: "Give the column a heading; or, if it is part of the cell before, put that whole cell in double quotes."
open_cell:
  cause: "A quote that opens a cell on this line is not closed."
  cure: "Close it, or remove it."
uncalculated:
  cause: "A formula in this row has no result, or an error."
  cure: "Open the file in a spreadsheet program, fix the formula and save it."
nameless_row:
  cause: "The row “{row}” has no name, and is left out."
  cure: "Give it a name if it is a card."
total_row:
  cause: "The row “{row}” looks like a total or a note, and is left out."
  cure: "If it is a card, move it up among the others."
several_sheets:
  cause: "Several sheets hold names; only “{sheet}” is read."
  cure: "To read another, move it first or call it `{key}`."

# The board
passages_without_map:
  cause: "`passages` needs a map, and this kit’s board is made by kitgen."
  cure: "Remove `board`, run `kitgen board`, and paste what it prints in place of any `layout`. Then change the passages there."
board_without_map:
  cause: "The board has no `map`."
  cure: "Draw one under `map: |`, or remove `board` and kitgen will design it."
board_without_rooms:
  cause: "The board does not say which room each letter is."
  cure: "Add a line such as `rooms: {A: kitchen, B: garden}`."
map_without_bar:
  cause: "The map’s rows need a bar before them."
  cure: "Write `map: |`, then the rows on indented lines."
bad_letter:
  cause: "“{key}” cannot stand for a room on the map."
  cure: "Use one letter from A to Z before the colon; the limit is {most} rooms."
letter_without_room:
  cause: "The letter {letter} stands for no room."
  cure: "Give it one in the board’s `rooms`, or take it off the map."
room_with_two_letters:
  cause: "The room “{name}” has two letters."
  cure: "Give each room one letter."
misspelt_room:
  cause: "The board’s room “{name}” has no card."
  cure: "Did you mean “{meant}”?"
unknown_room:
  cause: "A passage leads to “{name}”, which is not a room."
  cure: "{hint}"
bad_passage:
  cause: "A passage joins exactly two different rooms."
  cure: "Write them as `passages: [[kitchen, garden]]`."
unknown_mark:
  cause: "“{mark}” in column {column} means nothing on a map."
  cure: "Use a capital letter for a room, . for a corridor, # for nothing, ^ v < > for a door, and 1 to {starts} for the start squares."
space_in_map:
  cause: "The map has a space in column {column}."
  cure: "Write # where there is nothing, and no spaces between squares."
ragged_row:
  cause: "This row of the map is {width} squares long, and the others {usual}."
  cure: "Make all rows the same length; # fills a gap."
door_to_nowhere:
  cause: "The door {mark} in column {column} points at no room."
  cure: "Turn it towards a room next to it, or make it a corridor square (.)."
repeated_start:
  cause: "Start square {mark} is repeated in column {column}."
  cure: "Use each digit once; the limit is {most} start squares."
room_in_pieces:
  cause: "The {letter} in column {column} does not touch the rest of its room."
  cure: "Join the room’s squares side to side, or change this letter."

# Cures that several complaints share
did_you_mean: "Did you mean “{name}”?"
choose_among: "Choose among: {names}."
remove_it: "Remove it."
kits: "Name a folder with a kit.yaml, a YAML file, or one of the built-in kits: {kits}."
check_path: "Check its name, or put it in {folder}."
colour_forms: "Write a name such as teal, or six digits such as #e91e63."

# Other ways to write the format’s names, separated by commas. Case, accents and spaces never matter,
# and every language’s spellings are understood in every kit.
spellings:
  keys:
    format: version
    extends: based on
    title: title
    tagline: subtitle
    story: story
    credit: credits
    dedication: dedication
    missing: stolen
    victim: victim
    ending: ending
    appearance: looks
    pronoun: pronouns
    traits: trait
    alibi: alibi
    secret: secret
    costume: costume
    rules: rules
    house: house rules
    players: players
    power: power
    events: events
    does: does
    play: play
    words: words
    example: example
    theme: theme
    cover: cover
    back: card back
    suspects: characters
    weapons: objects
    rooms: places
    motives: reasons
    motive: reason
    kinds: categories
    plural: plural
    symbol: icon
    cards: cards
    board: board
    layout: floor plan
    storeys: storeys
    id: id
    name: names
    phrase: phrase
    blurb: description, caption
    picture: photo, pictures, photos, emoji
    focus: focus
    face: face
    tilt: tilt
    portraits: portraits
    history: history
    captions: captions
    colour: color
    floor: floor
    drop: remove
    add: add
    passages: secret passages
    map: map
    colours: colors
    fonts: fonts
    ornament: ornament
    ground: background
    paper: paper
    ink: ink
    trim: trim
    corridor: corridor
    weapon: weapon
    room: room
    envelope: envelope
    display: headings
    text: text
    bold: bold
    italic: italic
    fallback: fallback
    en: English
    fr: French
  values:
    classic: classic
    two-dice: two-dice
    even-hands: even-hands
    two-players: two-players
    no-board: no-board
    powers: powers
    events: events
    none: none
    usual: usual
    peek: peek
    dash: dash
    suggest-twice: suggest-twice
    eavesdrop: eavesdrop
    from-afar: from-afar
    interview: interview
    extra-turn: extra-turn
    ask-on: ask-on
    all-show: all-show
    face-up: face-up
    gather: gather
    passages-shut: passages-shut
    full-speed: full-speed
    any-room: any-room
    open-answer: open-answer
    trade: trade
    roll-call: roll-call
    "true": "yes"
    whole: whole
    "false": "no"
    natural: natural
    duotone: duotone
    she: her
    he: him
    they: them
    top: up
    bottom: down
    left: left
    right: right
    centre: center, middle
    christmas: xmas
    wedding: anniversary
    parlour: parlor
    playroom: playroom
    starship: space, spaceship, space station
    living-ship: living ship
    pirates: pirate, pirate ship
    wizards: wizard, magic, school of magic
    halloween: hallowe’en
    town: village, city
    deco: art deco
    holly: holly
    lines: lines
    ribs: ribs
    dots: dots
    planks: planks
    tiles: tiles
    checks: checks
    hexes: hexes
    rings: rings
    carpet: carpet
    grass: grass
    stone: stone
    waves: waves
    stars: stars
    bulb: motive, idea
    clock: time, times, hour, hours, when, day, days
    bubble: alibi, alibis, excuse, excuses
    gem: loot, treasure
    leaf: season, seasons
  colours:
    red: red
    darkred: darkred
    crimson: crimson
    maroon: burgundy
    pink: pink
    hotpink: hotpink
    salmon: salmon
    coral: coral
    darkorange: darkorange
    yellow: yellow
    gold: gold
    goldenrod: mustard
    green: green
    lightgreen: lightgreen
    darkgreen: darkgreen
    yellowgreen: yellowgreen
    mediumseagreen: emerald
    aquamarine: mint
    khaki: khaki
    teal: teal
    blue: blue
    lightblue: lightblue
    skyblue: skyblue
    royalblue: royalblue
    darkblue: darkblue
    navy: navy blue
    purple: purple
    mediumorchid: mediumorchid
    plum: lilac
    lavender: lavender
    saddlebrown: saddlebrown
    chocolate: chocolate
    ivory: cream
    white: white
    silver: silver
    lightgray: lightgray
    gray: gray
    dimgray: dimgray
    black: black
