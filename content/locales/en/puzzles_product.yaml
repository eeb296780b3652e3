help:
  summary: Make logic puzzles, a page each, with worked answers.
  --level: [easy|medium|hard|expert, "By the hardest step needed. Default: medium; in a book, they rise."]
  --count: [NUMBER, "How many different puzzles, up to {most}. Default: 1, or 24 in a book."]
  --book: Also make a book to give, with a cover, a story, hints and answers.
  --paper: [a4|letter|a3|legal|a5, "A book is folded from this paper; a5 gives its plain pages."]
  --seed: [NUMBER, Another number gives other cases.]
  --rooms: ["A,B,...", Only these rooms.]
  examples:
    - [kitgen puzzle manor --level hard, One case for a rainy afternoon.]
    - [kitgen puzzle school --count 28 --ink mono, A different one for each pupil.]
    - [kitgen puzzle junior --book, A booklet of 24 cases.]
done: "Keep answers.pdf and puzzles.json to yourself: they give the solutions away."

page:
  name: Puzzles
  hint: Logic mysteries to solve with a pencil.
  step: Puzzles
  heading: Make the puzzles
  lead: Each has one solution, which the clues give without any guessing.
  picture: The first page of the puzzles
  download: Download the puzzles
  scale: The worked answers are in a file of their own.
  apart: "Also:"
  files: {puzzles: Loose sheets, answers: Answers}
  folds: {printing: "Gift book, ink, paper and language"}
  switches: Is it a present?
  options:
    level:
      label: How hard?
      unset: Usual
      values: {easy: Easy, medium: Medium, hard: Hard, expert: Expert}
    book:
      label: Make a book
      hint: With a cover, a story, hints and answers. Its usual levels rise from easy to expert. Try 24 puzzles.
    paper: {values: {a5: "A5, for a copy shop"}}
    count: {label: Number of puzzles}
    seed: {another: Other puzzles, number: "Set no. {number}"}

plainly:
  puzzle_wishes.few-cards.cause: "There are too few {kind}: a puzzle needs {least}, and this game has {count}."
  puzzle_wishes.few-cards.cure: Add some in the Cards step.
  puzzle_wishes.few-chosen.cause: "Too few {kind} are in play: a puzzle needs {least}, not {count}."
  puzzle_wishes.few-chosen.cure: Tick more in the Cards step.
  puzzle_wishes.kind-left-out.cure: Add some in the Cards step if they should join in.
  puzzle_wishes.page-each.cure: For one page, choose a single language, or easy puzzles.
  puzzle_wishes.one-language.cure: For a book in the other, choose that language alone.
  puzzle_wishes.thick.cure: Ask for fewer puzzles; or choose A5 paper, and have the pages bound at a copy shop.
  puzzle_wishes.fold: Print on both sides, flipping on the long edge. Fold the pile in half, and staple the fold.
  puzzle_wishes.bind: Print on both sides, and have the pages bound on the left.
