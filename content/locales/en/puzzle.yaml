# The pages of `kitgen puzzle`, but for the clues and the reasoning. All of it is printed.
parts: {puzzles: Puzzles, answers: Answers, book: Book}
case: Case {number}
levels: {easy: Easy, medium: Medium, hard: Hard, expert: Expert}
detective: Detective
# For a kit whose own story begins with too long a sentence.
story: Something has happened, and nobody is owning up. Find out where everybody was and what they had with them, and the culprit will have nowhere to hide.
set-up:
  usual: Each suspect was in a different place, with a different object.
  further: Each suspect was in a different place, with a different object and a different card of every other kind.
# Follows the set-up.
rules: Every clue is true.
# Follows the rules if there is room.
aim: Use the clues to fill in the grid, and the last clue will give you the culprit.
notes: Notes
clues: Clues
last-clue: The last clue
accuse: I accuse
plan: "\"One door away\" means that a door on this plan joins the two places."
# For the usual word, since a shed is no room.
places: Places
legend: {crossed: "no", ticked: "yes"}
hints: Hints
statements: Statements
# Under that heading.
one-lies: The culprit is lying. Everybody else is telling the truth.
known: What we know about the culprit
set-number: Set no. {number}
set: Set no. {number}. For other puzzles, ask kitgen for another number.
