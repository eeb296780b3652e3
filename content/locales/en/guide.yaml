title: Printing guide
scale: Print at 100%, not “fit to page”.
check: Print this page first, on {paper} paper, and measure the ruler. If it is not {length} mm long, choose “Actual size” in the print dialog.
papers: {a4: A4, a3: A3, letter: Letter, legal: Legal}
columns: {part: Part, pages: Pages, stock: Print on, sides: Sides, sheets: Sheets, ink: Ink cover}
stock: {cardboard: Cardboard, paper: Paper, shop: Copy shop}
sides:
  one: One side
  blank: One side (blank backs)
  long: Both, flip on long edge
  short: Both, flip on short edge
  by-hand: Turn over, then {pages}
  folded: One side, to fold
percent: "{number}%"
total: "In all: {cardboard} and {paper}, with this one"
sheets:
  cardboard: {one: "{count} sheet of cardboard", other: "{count} sheets of cardboard"}
  paper: {one: "{count} of paper", other: "{count} of paper"}
steps:
  none:
    heading: Backs, if you like
    text: Thick cardboard hides the fronts well enough. For printed backs, make the game again and ask for backs.
  duplex:
    heading: Print both sides
    text: Choose two-sided printing, flipped on the long edge, for every page. If the backs miss, calibrate the printer with kitgen's test sheet.
  duplex-short:
    heading: Print both sides
    text: Choose two-sided printing, flipped on the short edge, for every page. If the backs miss, calibrate the printer with kitgen's test sheet.
  manual:
    heading: Turn the stack
    text: Print the fronts. Feed them again, first sheet first, blank side to the ink and the same edge leading. Try one sheet.
  fold:
    heading: Fold before you cut
    text: Score the dashed middle line and fold, ink outside. Glue the halves, let them dry flat, then cut through both.
  tiles:
    heading: Join the board
    text: Cut each tile on the dots, keeping its grey strips. Glue the tiles on the strips in order, cross on cross.
  one-page:
    heading: Trim the board
    text: It is all on one sheet. Cut on the dots, from cross to cross.
  travel:
    heading: Trim the board
    text: Cut on the dots, from cross to cross. Fold the board and the booklet until they fit the box.
  travel-tiles:
    heading: Join the board
    text: Cut each tile on the dots, keeping its grey strips. Glue them in order, cross on cross. Fold the board to fit the box.
  shop:
    heading: Order the board
    text: Take board.pdf to a copy shop. Ask for actual size on stiff board, trimmed to the marks.
  signs:
    heading: Put up the signs
    text: Each sign goes on a door or in a corner of the room. The teams walk from one to the next.
  shared-signs:
    heading: Put up the signs
    text: Each sign goes on a door or in a corner of the room. There is only one of each, for all the sets.
  cards:
    heading: Cut the cards
    text: Cut from cross to cross, the long cuts first. Neighbours share an edge, so one cut serves two cards.
  folding:
    heading: Fold the rest
    text: Cut on dots and solid lines; fold on long dashes. Score the folds with an empty ballpoint, then glue the tabs.
  envelope:
    heading: Fold the envelope
    text: Cut on dots and solid lines; fold on long dashes, then glue the tabs. Make the tokens in the same way.
  rulebook:
    heading: Bind the rules
    text: Put the pages in order, cover on top, and staple the top left corner.
  booklet:
    heading: Fold the booklet
    text: Print both sides. Pile the sheets in order, fold them in half with the cover outside, and staple the fold.
  pad:
    heading: Cut the pad
    text:
      one: Each player needs a sheet and a pencil. When you run out, print pad.pdf again.
      other: Each player needs a pencil and {count} sheets, one of each sort. When you run out, print pad.pdf again.
  sets:
    heading: Sort the sets
    text: There are {sets} sets. Each card bears its set’s number on the front, and all the backs are alike.
