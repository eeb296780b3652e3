help:
  summary: Write a kit’s board, cards and rules as PDF files.
  more: KIT is a built-in kit (see “kitgen list”), a folder with a kit.yaml, or a YAML file.
  --only: ["PART,...", "Only these files: board, cards, powers, events, tokens, extras, rulebook, pad, gift-box, kit, preview."]
  --cards: ["A,B,...", "Reprint lost cards: writes a cards.pdf of only these."]
  --for-set: [NUMBER, "With --cards, the number of the set that lost them."]
  --travel: A small set that fits in its own fold-up box.
  --one-rulebook: With --sets, one rulebook for them all.
  --sets: [NUMBER, "Several games for a class, each with its own mark."]
  --copy-shop: The board on one large page, with bleed.
  --booklet: The rulebook as a folded booklet.
  --large-print: Large letters in the rulebook and on the pad.
  --tuck-box: Add a box for the cards.
  --gift-box: Add a lid and tray for the whole game.
  examples:
    - [kitgen build --lang fr, "The built-in game, in French."]
    - [kitgen build party --ink saver, "Your own game, with little ink."]
board-apart: "The board is not in kit.pdf: take board.pdf to the copy shop."
two-sided-booklet: The booklet needs both sides of its sheets. If your printer does only one, add --backs manual.
no-deck:
  cause: "There is no {name}.pdf without the house rule {name}."
  cure: "Add --house {name}."
empty-deck:
  cause: "There is no {name}.pdf: none of the kit’s {name} can be used in this game."
  cure: "Choose other effects, or leave {name} out of --only."
long-line:
  cause: The `text` of “{name}” is too long to print above its rule, and was left off.
  cure: Shorten it, or print larger cards or one language.

page:
  name: A board game
  hint: Board, cards and rules, tested to be fair.
  step: Print
  heading: Print it
  lead: Tell us about your printer. The PDF opens with a guide to cutting and gluing.
  picture: The whole game, laid out on a table
  files: {rulebook: Rulebook, powers: Character cards, events: Event cards}
  options:
    booklet: {label: The rulebook as a folded booklet}
    large_print: {label: Large print}
    gift_box: {label: A gift box for the whole game}
    travel: {label: A pocket-sized travel set}
    copy_shop: {label: "The board on one large page, for a copy shop"}
    one_rulebook: {label: "One rulebook for all the games, if there are several"}
    sets: {label: "Number of games, for a class"}

plainly:
  board_game_product.long-line.cause: Your line on “{name}” is too long to print above its rule, and was left off.
  board_game_product.board-apart: The board is not in this PDF. Download “Board” below, and take it to the copy shop.
  board_game_product.two-sided-booklet: Unlike the rest, the booklet needs both sides of its sheets, and is counted so. If your printer does only one, choose “I will turn the sheets over myself”.
