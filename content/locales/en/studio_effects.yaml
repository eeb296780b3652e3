# Seats, powers and events in the Rules and Fairness steps.
too_long:
  cause: "“{text}” has {letters} letters, and the card has room for {most}."
  cure: Shorten it.
no_rule:
  cause: A card of your own needs a rule, so it has kept the one it had.
  cure: Write another, or choose what it does from the list.
text_removed:
  cause: “{text}” was written for the old effect, and has been taken off the card.
  cure: Undo brings it back.
last_event:
  cause: The deck needs at least one card.
  cure: To play without it, untick “Events”.
deck_changed:
  cause: The event deck has just changed, so this was not saved. {text}
  cure: Pick the card, and try again.

plainly:
  check.more-people.cause: The game has {people} suspects and seats {seats} players. Any suspect can be played.
  check.more-people.cure: It can seat {players}, with a start square, a pawn and a column on the notepad for each.
  check.teams-for-more.cause: The game has {people} suspects and seats {seats} players, which is the most. Any suspect can be played.
  check.seats-lack-suspects.cause: You asked for {players} players, but each needs a suspect and the game has {seats}.
  check.seats-lack-suspects.cure: Add or tick suspects in the Cards step, or choose {seats} players in the Rules step.
  check.seats-lack-cards.cause: You asked for {players} players, but there are only {seats} cards to deal.
  check.seats-lack-cards.cure: Add objects or rooms, or choose {seats} players in the Rules step.
  check.seats-lack-starts.cause: You asked for {players} players, but the board has {seats} start squares.
  check.seats-lack-starts.cure: In the Board step, place {players} with the Start tool.
  check.starts-placed.cause: The board had {starts} start squares, so {players} were placed afresh.
  check.starts-placed.cure: You can move them with the Start tool, in the Board step.
  check.steps.seats: Choose {players} players in the Rules step.
  check.steps.power: In the Rules step, give {cards} the power “{power}”.
  check.unfair-power.cause: With {players} players, whoever has the power “{power}” ({names}) wins {rate}% of {games} games, when a fair share is {share}%.
  check.own-powers.cure: Try it at your table, or choose what it does in the Rules step.
  check.own-events.cure: They are printed all the same.
  check.powers-are-off.cause: You have chosen a power for a suspect, but powers are not in play.
  check.powers-are-off.cure: For character cards, tick “Powers” in the Rules step.
  check.events-are-off.cause: You have changed the event cards, but events are not in play.
  check.events-are-off.cure: To print them, tick “Events” in the Rules step.
  check.powers-without-board.cause: The power “{effect}” needs a board, so its suspect gets another.
  check.powers-without-board.cure: You can choose which in the Rules step.
  check.events-without-board.cause: The event “{effect}” needs a board, so its card is left out.
  check.events-without-passages.cause: The event “{effect}” needs a secret passage, so its card is left out.

page:
  seats:
    label: Most players
    usual: "{most}, as usual"
    adopt: Seat {count} players
  effects:
    powers: Each suspect's power
    powersHint: Every suspect already has one. Pick a suspect to change it, or to give it a name.
    events: The event cards
    eventsHint: The deck is ready, and suits your theme. Pick a card to change it.
    effect: What it does
    automatic: Chosen for me
    given: "Chosen for me: {effect}"
    name: Name on the card
    text: Your words
    lineHint: They are printed above the rule, which is written for you.
    ownHint: They are the whole rule. It is printed as you write it, but the Fairness step cannot try it.
    noneHint: This suspect gets no character card, and will win less often.
    picture: Picture
    usualPicture: The theme's picture
    add: Add an event
    remove: Remove this event
    reset: Back to the usual deck
    wins: How often does each power win?
    winsHint: With {count} players. The closer the bars, the fairer the powers.
    figures:
      one: About {count} event a game. Without the deck it takes {minutes} min.
      other: About {count} events a game. Without them it takes {minutes} min.
    does:
      own: A rule of my own
      none: No power
      peek: Peek at a card
      dash: Go to any room
      suggest-twice: Suggest twice
      eavesdrop: See a card shown to another
      from-afar: Suggest a room from afar
      interview: Ask both neighbours for a card
      extra-turn: Take another turn
      ask-on: Get everybody's answer
      all-show: Everybody shows a card
      face-up: A card is laid face up
      gather: All pawns go to one room
      passages-shut: The passages are shut
      full-speed: Everybody moves at full speed
      any-room: Jump to any room
      open-answer: Answers are shown to all
      trade: Two players show each other a card
      roll-call: Whoever has a card says so
