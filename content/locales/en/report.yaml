# The PDF that `kitgen check --report` writes.
title: Play-test report
verdict:
  good: Ready to print and play
  warned: {one: "Playable, with one warning", other: "Playable, with {count} warnings"}
  bad: {one: "Not playable: one thing to fix", other: "Not playable: {count} things to fix"}
played:
  one: "The computer played one game between {skill} players (seed {seed})."
  other: "The computer played {count} games between {skill} players (seed {seed})."
not_played: No game was played. Fix the errors, then run the check again.
rules: "Rules: {rules}."
skills: {novice: novice, casual: casual, expert: expert}
facts: {players: Players, minutes: Minutes, solutions: Solutions}
levels: {error: Error., warning: Warning., note: Note.}
cure: "What to do:"
table: {one: "{count} player", other: "{count} players"}
percent: "{rate}%"
minutes: "{minutes} min"
number: "{value}"
findings:
  title: Findings
  text: An error stops the game from being played. A warning can spoil it.
where:
  title: Where to look
  text: The numbers are those of the findings; the letters are those of the map.
wins:
  title: Who wins?
  text: "The percentage of games won from each seat; seat 1 moves first. The dotted line is a fair share, and the whisker on each bar its 95% interval. A star marks a seat that is clearly favoured."
  hands: "Hands: {hands}"
  share: "Fair share: {share}"
trials:
  title: Would a house rule help?
  text: These tables were played again under each house rule. A bar shows how far the luckiest or unluckiest seat is from a fair share, so shorter is fairer.
  as_it_is: As it is
  points: "{points} pts"
  best: Recommended
  helps: Helps
  no_help: No clear gain
length:
  title: How long does it take?
  text: Games by their length in minutes. Half of them are over by the marker.
  caption:
    one: "Typically {median} min, one round\n9 in 10 within {most} min"
    other: "Typically {median} min, {count} rounds\n9 in 10 within {most} min"
powers:
  title: Are the powers fair?
  text: The share of games won by a player with each power. Suspects change seats from one game to the next.
  share: Fair share
  margin: 95% interval
  power: {one: "{power} ({first})", other: "{power} ({first}…)"}
events:
  title: What do events change?
  text: Each table was played again without the event cards. The lengths are those of a typical game.
  cards: Cards in a game
  with: With events
  without: Without
visits:
  title: Where do players go?
  text: Each room's share of the visits, over all the games played.
  key: Steps on a corridor square, in an average game
