# The studio's picture library, albums, lists, group photos, covers, words and layouts.
rest_left_out:
  cause: “{name}” and those after it were left out.
  cure: Those before it were added.
namesake:
  cause: Another card is called “{name}”, so this one has a number after its name.
  cure: Click it to give it another name.
there_already:
  cause: "These are in the game already, and were not added again: {names}."
  cure: To have two of one name, add an initial.
texts_only:
  cause: Only the names and texts of this list were read.
  cure: Choose pictures and colours on the cards.
not_a_list:
  cause: “{name}” is not a list that can be read.
  cure: Use a text, CSV or XLSX file, or paste the names.
not_a_photo:
  cause: This is a drawing, so it has no faces to name.
  cure: Choose a photo.
same_storey_name:
  cause: The other storey is called “{name}” already.
  cure: Choose another name.
one_storey:
  cause: The house now has one storey, instead of “{upper}” and “{lower}”.
  cure: Undo brings them back.
board_gave_way:
  cause: The board is now built from these rows, instead of the plan that you had.
  cure: Undo brings that one back.
board_rebuilt:
  cause: The house has changed, so its board was built afresh.
  cure: The Board step shows it, and lets you move the rooms.

plainly:
  layout.missing_rooms.cure: Put each room in the house, or use fewer rooms in the Rules step.
  layout.room_in_pieces.cure: Keep its cells side by side, or one above the other.
  layout.ring.cure: Make it smaller, to leave a gap.
  layout.empty_storey.cause: “{name}” would have no room left.
  layout.empty_storey.cure: Move another room there first, or click “One storey”.
  layout.too_few_rooms.cause: A house laid out in rows needs {fewest} rooms or more.
  layout.too_few_rooms.cure: Add another room in the Cards step first.
  layout.too_many_rooms.cure: Swap or remove a room. To have spare ones, use fewer rooms in the Rules step.
  loading.unknown_slot.cure: Keep the words between braces as they are in the example.
  lists.which_column.cure: Choose the column under the list, or give one name on each line.
  loading.several_sheets.cure: To read another, move it first.
  starter.empty_zip.cure: Choose the zip of an album, or the photos themselves.
  starter.locked_zip.cure: Unpack it yourself, and drop its photos here.
  starter.huge_zip.cure: Unpack it yourself, and drop the photos that the game needs.
  starter.no_detector.cause: This copy of kitgen cannot find faces by itself.
  starter.no_detector.cure: Click each face on the photo.

page:
  dialogs:
    leave: The names that you typed have not been added yet.
    stay: Go back to them
    discard: Close without them
  library:
    offer: Drawing
    title: Pick a drawing
    search: Search by name
    found: {one: One drawing, other: "{count} drawings"}
    none: No drawing is called “{query}”. Try another word, or use an emoji or a photo.
    automatic: Automatic
    automaticHint: Found from the card's name
    initialHint: A monogram, with no picture
  names:
    offer: From a list of names
    title: Cards from a list
    label: One name on each line
    hint: Type or paste them, such as a class list. They replace the example cards first.
    add: Add these cards
    file: Choose a file
  group:
    offer: From a group photo
    title: Who is who?
    looking: Looking for faces…
    found: {one: One face was found., other: "{count} faces were found."}
    none: No face was found. Click each one on the photo.
    lead: Type a name under each suspect. A face with no name is left out.
    missed: Somebody missing? Click their nose.
    photo: The group photo. To add a face, aim with the arrow keys and press Enter.
    name: Name of face {number}
    size: Size of face {number}
    leftOut: Name
    add: {one: Add one suspect, other: "Add {count} suspects"}
    addNone: Add suspects
  portraits: {label: "All the suspects' photos", natural: Natural, duotone: Tinted}
  floors:
    label: Floor on the board
    automatic: Automatic
    planks: Floorboards
    tiles: Tiles
    checks: Chequered
    ribs: Ribbed metal
    hexes: Honeycomb
    rings: Rings
    carpet: Carpet
    grass: Grass
    stone: Stone
    waves: Water
    stars: Stars
  kinds: {plural: In the plural}
  symbols: {label: Symbol, gem: Gem, leaf: Leaf, bubble: Speech bubble, clock: Clock, bulb: Light bulb}
  story: {dedication: Dedication, credit: Credit}
  smallPrint:
    fold: Dedication and credit
    dedicationHint: On the cover, such as “For Zoé, who is ten today”.
    history: In the rulebook
    historyTold: Tell where the game comes from
    creditHint: One line of small print, such as “Made by Dad”.
  missedFace:
    note: {one: "No face was found in the photo of {name}.", other: "No face was found in {count} photos."}
    offer: {one: Point it out, other: Point them out}
    title: Where is the face?
    ask: "{name}: click on the nose."
    keep: Keep the whole photo
  clues:
    sample: "A clue will say:"
    unsure: {one: "One name may read oddly in a clue:", other: "{count} names may read oddly in clues, such as:"}
    mend: Reword it
  pictures:
    fold: Pictures for the cover and card backs
    cover: Cover
    coverNone: With no picture of yours, it shows the suspects.
    coverHint: Remove it to show the suspects again.
    back: Back of the cards
    backNone: With no picture of yours, it shows a question mark.
    backHint: Remove it to get the usual back again.
    backPreview: The back of the cards, as it will print
  words:
    fold: The game's own words
    captions: On the cards
    captionsGiven: In a world, add a caption to cards that have none
    hint: Call things what suits your story, such as “Pirates” for the suspects. An empty box keeps the usual word.
    suspect: One suspect
    suspects: Several suspects
    weapon: One object
    weapons: Several objects
    room: One room
    rooms: Several rooms
    motive: One motive
    motives: Several motives
    envelope: The envelope that holds the answer
    suggestion: What a player says
    suggestionHint: "Keep {suspect}, {room} and {weapon}: the cards take their places."
  layout:
    offer: Lay out rooms in rows
    paint: Paint square by square
    lead: Put the rooms where they are in your house. Corridors and doors are added for you.
    house: The rooms, in rows
    how: Drag a room to move or swap it, or click it and then its new place. By keyboard, use the arrows and Enter.
    held: "{name}: click its new place, or change its size below. Escape lets go of it."
    outside: Outside the house
    closed: "{name} (closed)"
    spare: "Not in the house:"
    wider: Wider
    deeper: Deeper
    smaller: Smaller
    oneStorey: One storey
    twoStoreys: Two storeys
    upperName: Upper storey
    lowerName: Lower storey
    stairs: Stairs
