help:
  summary: Write a kit’s board, cards and rules as PDF files.
  more: KIT is a built-in kit (see “kitgen list”), a folder with a kit.yaml, or a YAML file.
  --only: ["PART,...", "Only these files: board, cards, tokens, extras, rulebook, pad, gift-box, kit, preview."]
  --cards: ["A,B,...", "Reprint lost cards: writes a cards.pdf of only these."]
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
