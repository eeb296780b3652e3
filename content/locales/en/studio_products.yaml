# The words of the last step that all products share. A product's own topic adds to `lastStep`, and may reword any of it.
field: “{label}”

page:
  whichProduct: What are you making?
  ticks: {count: "{ticked} of {all} in play", only: "Untick all but {name}", all: Tick all}
  lastStep:
    result: Your game
    building: Laying out the pages…
    cardboard: {one: sheet of cardboard, other: sheets of cardboard}
    sheets: {one: sheet of paper, other: sheets of paper}
    download: Download the PDF
    scale: Print at 100%, not “fit to page”.
    apart: "Or one part:"
    picture: The first page
    refused: Not ready to print
    again: Try again
    anyway: Print it anyway
    automatic: Automatic
    switches: Anything else?
    folds: {more: More options, printing: "Ink, paper and language", culprit: Choose the culprit yourself}
    files: {board: Board, cards: Cards, tokens: Tokens, extras: Extras, pad: Notepad, gift-box: Gift box}
    options:
      ink:
        label: How much ink?
        values: {colour: Full colour, saver: Save ink, mono: Black only}
        hints: {colour: As on the screen., saver: "Colour, on white.", mono: For a laser printer.}
      backs:
        label: Backs for the cards?
        values:
          none: No backs, one side is enough
          duplex: My printer prints on both sides
          duplex-short: It prints on both sides, flipping on the short edge
          manual: I will turn the sheets over myself
          fold: One side only, and I will fold and glue
      paper: {label: Paper size, values: {a4: A4, letter: US Letter, a3: A3, legal: US Legal}}
      card_size:
        label: Size of the cards
        values: {poker: Poker, bridge: Bridge, mini: Mini, tarot: Tarot}
        own: Or the size of your card sleeves
      board_pages: {label: Size of the board, values: {"1": 1 page, "4": 4 pages, "9": 9 pages}}
      tuck_box: {label: A box for the cards}
      guests: {label: Guests, hint: "One on each line, for named invitations and certificates. You may leave this empty."}
      seed: {another: A new case, number: "Case no. {number}"}
      culprit: {label: Culprit, unset: Surprise me}
