# The pages of `kitgen puzzle --book`. All of it is printed. The big case is the kit's own, and may be any sort of crime.
kicker: {one: A mystery to solve, other: "{count} mysteries to solve"}
blurb:
  one: One big case, and nobody will own up. All you need is a pencil, an eraser and a suspicious mind.
  other: "{count} cases, and the same innocent faces every time. All you need is a pencil, an eraser and a suspicious mind."
# On the back cover. The number makes the same book again.
set: Casebook no. {number}. Every casebook has different puzzles.
owner: This book belongs to Detective
contents: Contents
big-case: The big case
inspector: The Inspector
first-letter: Dear detective, that's all we know so far, and I need your help. The big case is waiting for you at the end of this book. Until then, I'll keep you posted.
cards: {kicker: From the files, title: Who's who}
rules:
  kicker: The detective's handbook
  title: How to solve a case
  clues:
    heading: Read the clues
    text: Every clue is true, and you'll never need to guess. Each case is a fresh start.
  grid:
    heading: Fill in the grid
    text: Put a cross where two pictures can't go together, and a tick where they do. In each block, every row and every column gets exactly one tick.
  traits:
    heading: Look under the portraits
    text: Some clues describe a suspect instead of giving a name. The description may fit more than one suspect.
  plan:
    heading: Study the plan
    text: Some clues count the doors between two suspects. Always take the shortest way from one place to the other. The plan changes from case to case.
  last:
    heading: Make your accusation
    text: The last clue tells you one thing about the culprit. Check your grid to see who it fits.
  statements:
    heading: Beware of statements
    text: In some expert cases, everybody makes a statement. Only the culprit is lying. Imagine that one of them is the liar, and see if everything still fits.
example:
  kicker: A worked example
  steps: Step by step
  start: Start by marking what the clues tell you straight away. After each tick, cross out the rest of its row and column in that block.
chapter: Chapter {number}
# A short book has the first, then as many as it needs, ending with the fourth. `news` heads the page before each.
chapters:
  "1":
    news: First findings
    title: Your first day
    letter: Nobody gets the big case on their first day. Luckily, some smaller mysteries have landed on my desk, and the same faces keep turning up in them. Get to know them, and sharpen your pencil.
  "2":
    news: A fresh report
    title: On the trail
    letter: Good work! I've pinned your reports to the wall, where they hide a crack. Unfortunately, your fame hasn't put anybody off, and there's more mischief than ever. Here's this morning's pile.
  "3":
    news: Stop press
    title: The plot thickens
    letter: I've now read the file on the big case eleven times, once upside down. Our suspects have started whistling whenever you walk past. Keep at it. Somebody is getting nervous.
  "4":
    news: The last report
    title: The net closes
    letter: You're ready. Clear what's left on my desk, and the big case is yours. I've asked the last few suspects to wait, and hidden their coats to make sure they do.
cleared: Ruled out
rumours: Just rumours
theories: Your theories
log: Who did it?
last-case: This is it, the big case. Only these suspects are left. The Inspector closes the door, and all eyes turn to you.
unsolved: "Still unsolved: {title}"
see: "Hint: page {hints} · Answer: page {answer}"
stuck: If you're stuck
no-peeking: No peeking
finale: The truth at last
explaining: The Inspector calls for silence, and goes through the clues.
the-end: The End
whereabouts: Where everybody was
secrets: And those rumours?
# For pages that the binding leaves over.
spare-grid: A spare grid
own-case:
  kicker: Over to you
  title: A case of your own
  deed: What happened?
  who: Who are the suspects?
  clues: What are the clues?
  truth: Who did it, and why?
wanted: {kicker: Draw the culprit, title: Wanted, name: Name, reward: Reward}
certificate:
  title: Great Detective
  to: This title is awarded to
  for:
    one: who solved the big case when nobody else could.
    other: who solved all {count} cases in this book, and hardly ever looked at the answers.
  date: Date
  witness: Witnessed by
