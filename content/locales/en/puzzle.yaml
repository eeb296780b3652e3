# The pages of `kitgen puzzle`, but for the clues and the reasoning. All of it is printed.
parts: {puzzles: Puzzles, answers: Answers}
case: Case {number}
levels: {easy: Easy, medium: Medium, hard: Hard}
detective: Detective
# For a kit that has no story of its own.
story: Something has happened, and nobody is owning up. Find out where everybody was and what they had with them, and the culprit will have nowhere to hide.
rules: Each suspect goes with one card of each other kind, and no two suspects share a card. Every clue is true.
clues: Clues
last-clue: The last clue
accuse: I accuse
plan: Neighbouring rooms have a door between them.
legend: {crossed: "no", ticked: "yes"}
hints: Hints
solutions: Solutions
