unknown:
  cause: "{option} does not know “{value}”."
  cure: "{hint}"
number:
  cause: "{option} cannot be “{value}”."
  cure: Give a number from {least} to {most}.
whole-number:
  cause: "{option} cannot be “{value}”."
  cure: Give a whole number from {least} to {most}.
offset:
  cause: --back-offset needs two numbers, not “{value}”.
  cure: Give the millimetres to the right, then down, as in 1.5,-0.5. “kitgen calibrate” prints a sheet to read them from.
kit-file:
  cause: "{option} would replace “{value}”, which is a kit’s file."
  cure: Put a new file’s name after {option}, and the kit’s name before it.
same-file:
  cause: --trace and --report both name “{value}”.
  cure: Give each a file of its own.
card-size:
  cause: --card-size cannot be “{value}”.
  cure: Give a name such as poker, or measures such as 59x91mm or 3.5x5in, from {least} to {most} mm and at most twice as tall as wide.
stale:
  cause: "Left from an earlier build, and perhaps for another game or paper: {files}."
  cure: Do not print them with the new files; delete them, or make them again.
own-file:
  cause: A file of this name was here already, and kitgen had not made it. It is now called {copy}.
  cure: Give --out a folder of its own next time.
deck-replaced:
  cause: This file was replaced, and now holds only the cards named with --cards.
  cure: Build again without --cards for the whole deck, or give --out another folder to keep both.
classroom-players:
  cause: "With --classroom {pupils}, no table has {players} players."
  cure: Leave out --players.
set-without-cards:
  cause: --for-set says which set lost some cards, but no card is named.
  cure: Name them with --cards. For several whole games, use --sets.
classroom-sets:
  cause: "--classroom makes one set for each table, which is {count} here."
  cure: Leave out --sets.
classroom-cards:
  cause: "A pupil’s sheet holds {most} cards of a kind at most."
  cure: Name fewer cards, or none, and kitgen will choose them.
classroom-left-out:
  cause: "To fit {minutes} minutes and few sheets, the class’s game leaves out {names}."
  cure: Choose the cards yourself with --suspects, --weapons and --rooms, if it matters which.
classroom-too-long:
  cause: "This game takes about {minutes} minutes, more than the {most} that the lesson allows."
  cure: Name fewer cards, or none, and leave out --board-pages.
