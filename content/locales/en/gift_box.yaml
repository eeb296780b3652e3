title: Gift box
# On the tabs that the top and the bottom cover.
tabs:
  lid: "Lid: the top goes on this tab"
  tray: "Tray: the bottom goes on this tab"
hook: Can you crack the case?
# For a kit whose own story is too long for the box.
any_story: Everyone has an excuse, and one of them is fibbing. Ask the right questions, and be the first to solve the mystery!
contents:
  title: In the box
  board: 1 board
  signs: {one: "{count} door sign", other: "{count} door signs"}
  cards: "{count} cards"
  powers: {one: "{count} character card", other: "{count} character cards"}
  events: {one: "{count} event card", other: "{count} event cards"}
  tokens: "{count} tokens"
  dice: {one: "{count} die", other: "{count} dice"}
  envelope: 1 envelope
  pad: detective sheets
  rulebook: 1 rulebook
steps:
  make:
    heading: Make the gift box
    text: Glue four sides in a ring, and their hems inside. Glue the top on the tabs. Make the tray alike. Or glue it all on a shoe box.
  pack-nine:
    heading: Pack the box
    text: Score the board in equal thirds both ways, and fold it to and fro. Fold anything else too large in half.
  pack-four:
    heading: Pack the box
    text: Fold the board in four on its seams, and anything else too large in half. Cards and pieces go on top.
  pack-whole:
    heading: Pack the box
    text: Have the shop score the board to fold as small as the box. Fold anything else too large in half.
  pack-sheets:
    heading: Pack the box
    text: Fold any sheet that is too large in half, and lay it in the tray. Cards and pieces go on top.
