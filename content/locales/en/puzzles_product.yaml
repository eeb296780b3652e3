help:
  summary: Make logic puzzles, a page each, with worked answers.
  --level: [easy|medium|hard, "By the hardest step needed. Default: medium."]
  --count: [NUMBER, "How many different puzzles, up to {most}. Default: {default}."]
  --seed: [NUMBER, Another number gives other cases.]
  --rooms: ["A,B,...", Only these rooms.]
  examples:
    - [kitgen puzzle manor --level hard, One case for a rainy afternoon.]
    - [kitgen puzzle school --count 28 --ink mono, A different one for each pupil.]
done: "Keep answers.pdf and puzzles.json to yourself: they give the solutions away."

page:
  name: Puzzles
  hint: Logic mysteries to solve with a pencil.
  step: Puzzles
  heading: Make the puzzles
  lead: Each has one solution, which the clues give without any guessing.
  picture: The first page of the puzzles
  download: Download the puzzles
  scale: The answers are in a file of their own.
  apart: "For your eyes only:"
  files: {answers: Answers}
  options:
    level:
      label: How hard?
      values: {easy: Easy, medium: Medium, hard: Hard}
      hints: {easy: For a first try., medium: Clues to put together., hard: For old hands.}
    count: {label: Number of puzzles}
    seed: {another: Other puzzles, number: "Set no. {number}"}

plainly:
  puzzle_wishes.few-cards.cause: "There are too few {kind}: a puzzle needs {least}, and this game has {count}."
  puzzle_wishes.few-cards.cure: Add some in the Cards step.
  puzzle_wishes.few-chosen.cause: "Too few {kind} are in play: a puzzle needs {least}, not {count}."
  puzzle_wishes.few-chosen.cure: Tick more in the Cards step.
  puzzle_wishes.kind-left-out.cure: Add some in the Cards step if they should join in.
  puzzle_wishes.page-each.cure: For one page, choose a single language, or easy puzzles.
