# The findings of `kitgen check`, by code. Each has a cause and a general cure, which gives way to the `steps`
# of a change that was tried.

# Errors
card-without-room:
  cause: "{room} has a card, but is not on the map."
  cure: "Draw it on the map and give its letter to {id} under the board’s rooms, or remove the card."
room-without-card:
  cause: "{room} is on the map, but has no card."
  cure: "Add it to the list of rooms, or rub it off the map."
doorless-room:
  cause: "{room} has no door."
  cure: "Put ^, v, < or > on a corridor square beside it, pointing at the room."
unreachable-room:
  cause: "Nobody can reach {room}: its doors are cut off from the rest of the board."
  cure: "Join one of them to the other corridors with . squares."
walled-in-start:
  cause: "Start square {start} is walled in: a pawn there cannot join the game."
  cure: "Join it to the other corridors with . squares, or move it."
too-few-suspects:
  cause: "{players} players need a suspect each, but the game has {these}."
  cure: "Play with at least {players} suspects."
suspects-capped:
  cause: "{players} players need a suspect each, but a game has one suspect for each room, so it uses only {rooms} of the {listed}."
  cure: "Play with at least {players} rooms."
too-few-starts:
  cause:
    one: "{players} players need a start square each, but the map has one."
    other: "{players} players need a start square each, but the map has {count}."
  cure: "Number {players} corridor squares from 1, clockwise."
wrong-player-count:
  cause: "These rules are for {fewest} to {most} players, not {players}."
  cure: "Choose a number from {fewest} to {most}."
too-many-tokens:
  cause: "The game has {these} for {those}, but each token must start in a room of its own."
  cure: "Use no more than {rooms}, with --{key} or the kit’s play key, or open more rooms."
too-few-rooms:
  cause: "These rules lay a card face down in {needed} different rooms, but the game has {rooms}."
  cure: "Open more rooms, or leave out that house rule."
empty-hand:
  cause:
    one: "With one card to deal to {players} players, somebody gets none."
    other: "With {count} cards to deal to {players} players, somebody gets none."
  cure: "Play with more suspects, weapons or rooms."
known-solution:
  cause: "The game has only {these}, so everybody knows that part of the solution from the start."
  cure: "Play with at least two cards of each kind."
endless-games:
  cause: "With {players} players, games do not end: {count} of {games} were still going after {hours} hours of play."
  cure: "Shorten or widen the corridors, or add doors or secret passages."

# Warnings
uneven-hands:
  cause: "Hands are uneven ({deals}), and more cards mean more clues."
  cure: &even "Lay the leftover cards face up: --house even-hands."
uneven-hands-measured:
  cause: "Hands are uneven ({deals}), and the best seat wins more games than the worst: {effects}."
  cure: *even
deal: "{hands} with {players} players"
effect_of_hands: "{best}% against {worst}% with {players} players"
unfair-seat:
  cause: "With {players} players, player {seat} wins {rate}% of games (between {low}% and {high}%), when a fair share is {share}%."
  cure: "Change seats between games."
seldom-visited-room:
  cause: "{room} is seldom visited: it gets {rate}% of the visits, when an equal share is {share}%."
  cure: "Give it a door nearer to the other rooms, or a secret passage."
passage-only-room:
  cause: "{room} can only be entered and left by a secret passage."
  cure: "Unless that is meant, give it a door onto the other corridors."
blockable-door:
  cause: "One pawn on row {row}, column {column} of the map shuts everybody out of {rooms}."
  cure: "Add a second way in: another door, a wider corridor or a secret passage."
pawns-without-starts:
  cause: "Under these rules each of the {suspects} suspects stands on a start square, but the map has {starts}."
  cure: "Play with {starts} suspects, or let the others wait beside the board."
too-short:
  cause: "With {players} players a typical game lasts only {minutes} min; these rules aim at {limit} min or more."
  cure: "Play with more suspects, weapons or rooms."
too-long:
  cause: &long "With {players} players a typical game lasts {minutes} min; these rules aim at {limit} min or less."
  cure: "Play with fewer suspects, weapons or rooms."
too-long-walks:
  cause: *long
  cure: "Shorten the corridors, or add doors or secret passages."
similar-names:
  cause: "{names} have names that are easily confused."
  cure: "Rename one, or add a word that tells them apart."
similar-colours:
  cause: "{names} have nearly the same colour ({colours}), so their pawns look alike."
  cure: "Give one of them another colour."
seats-lack-suspects:
  cause: "The kit asks for {players} players, but each needs a suspect and the game has {seats}."
  cure: "Add suspects, or write `players: {seats}`."
seats-lack-cards:
  cause: "The kit asks for {players} players, but there are only {seats} cards to deal."
  cure: "Add objects or rooms, or write `players: {seats}`."
seats-lack-starts:
  cause: "The kit asks for {players} players, but the map has {seats} start squares."
  cure: "Number {players} corridor squares from 1, clockwise."
unfair-power:
  cause: "With {players} players, whoever has the power `{power}` ({names}) wins {rate}% of {games} games, when a fair share is {share}%."
  cure: "Deal the character cards at random, or change suspects between games."
no-power:
  cause: "With {players} players, whoever has no power ({names}) wins {rate}% of {games} games, when a fair share is {share}%."
  cure: "Give every suspect a power."

# Notes
own-powers:
  cause: "These suspects have a power of your own, which could not be simulated: {names}. They were played with none."
  cure: "Try it at your table, or add `does` to give it one of the usual effects."
own-events:
  cause: "These events have a rule of your own, which could not be simulated: {names}. The games were played without them."
  cure: "They are printed all the same. Add `does` to give one a usual effect."
powers-are-off:
  cause: "The kit gives a suspect a `power`, but powers are not in play."
  cure: "For character cards, add `powers` to the kit’s `house`, or use --house powers."
events-are-off:
  cause: "The kit lists `events`, but events are not in play."
  cure: "For an event deck, add `events` to the kit’s `house`, or use --house events."
powers-without-board:
  cause: "The power `{effect}` needs a board, so its suspect gets another."
  cure: "To choose which, name another effect."
events-without-board:
  cause: "The event `{effect}` needs a board, so its card is left out."
  cure: &other-effect "To keep the card, give it another effect."
events-without-passages:
  cause: "The event `{effect}` needs a secret passage, so its card is left out."
  cure: *other-effect
more-people:
  cause: "The kit has {people} suspects, and the game seats {seats}. Any of them can be played."
  cure: "To seat {players}, write `players: {players}` in the kit."
teams-for-more:
  cause: "The kit has {people} suspects, and the game seats {seats}, the most that `players` allows. Any of them can be played."
  cure: "If more people come, let two share a seat."
starts-placed:
  cause: "The map has {starts} start squares, so {players} were placed afresh for `players: {players}`."
  cure: "To choose them yourself, number {players} corridor squares from 1, clockwise."
equal-subsets:
  cause: "A game uses {counts}. Any such choice differs only in its names, so one was simulated."
  cure: "The result holds for them all."
some_of: "{cards} out of {printed}"
lucky-seat:
  cause: "With {players} players, player {seat} won {rate}% of the first {games} games, but {later}% of {more}. That was luck."
  cure: "There is nothing to change."
house-rule:
  cause: "With {players} players, {house} narrows the widest gap between a seat and its fair share from {before} points to {after}."
  cure: "To use it, add --house {house}."

counted:
  suspect: {one: "one suspect", other: "{count} suspects"}
  weapon: {one: "one weapon", other: "{count} weapons"}
  room: {one: "one room", other: "{count} rooms"}
  motive: {one: "one motive", other: "{count} motives"}
  own: {one: "one “{name}” card", other: "{count} “{name}” cards"}

# The steps of a cure
steps:
  and: "{first} {second}"
  or: "{first} Or else: {second}"
  for-example: "{first} For example: {second}"
  add: "Add {cards} to the kit."
  play: "Write `play: {play}` in the kit."
  name: "Name {count} cards after {option}."
  without-kind: "Take {keys} out of the kit."
  new-room: "Add {room} to the list of rooms."
  colour: "Give {card} `colour: \"{colour}\"`."
  power: "Give {cards} `power: {power}`."
  rules: "Play with --rules {rules}."
  house: "Play with --house {house}."
  without-house: "Leave out the house rule {house}."
  players: "Play with --players {players}."
  seats: "Write `players: {players}` in the kit."
  teams: "Form {players} teams that each play as one: --players {players}."
  own-copy: "Make your own copy with `kitgen new my-game --from {kit}`."
  paste-board: "Paste what `kitgen board` prints into the kit, in place of any `layout`."
  mark: "Write “{mark}” on row {row}, column {column} of the map."
  rub-out: "Replace start {old} with a dot."
  passage: "Add a secret passage between {one} and {other}."
