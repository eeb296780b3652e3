# *Stars* make bold. {suspect}, {weapon}, {room}, their plurals and {envelope} are the kit's own words:
# no word that depends on their gender or first letter may touch them. The plain nouns are replaced as own_words.yaml says.
# {number} and {Number} spell out how many kinds of card there are, and {others} is one fewer.
title: Rulebook
cover:
  starts: "{title}, page {page}"
  players: {one: "{range} player", other: "{range} players"}
  minutes: "{range} minutes"
  range: "{least} to {most}"
story:
  title: The story
  # Follows the case of a kit that has no story of its own.
  mission: "This is a job for a detective. Search from room to room, ask clever questions and take careful notes. {questions} Be the first to find out!"
  questions: Who did it? With what? And where?
aim:
  title: The aim of the game
  hidden: "{Number} cards are hidden in the envelope."
  tell: "They tell *who* did it, *with what*, and *where*."
  answer: "Each holds one answer. *{questions}*"
  win: "Ask questions to find out where all the other cards are. The first player to name the {number} hidden cards wins!"
  rooms: "In these rules, each place that has its own {room} card is called a room."
box:
  title: In the box
  board: "*1* board"
  signs: {one: "*{count}* door sign, with team sheets", other: "*{count}* door signs, with team sheets"}
  shared_signs: "Team sheets (all the sets share the door signs)"
  cards: {one: "*{count}* {kind} card", other: "*{count}* {kind} cards"}
  tokens: "*{count}* tokens"
  pad: Detective sheets and reminder cards
  envelope: "*1* envelope"
  dice: {one: "Pawns and *{count}* die", other: "Pawns and *{count}* dice"}
  dice_alone: {one: "*{count}* die", other: "*{count}* dice"}
  bring: "You will also need a pencil each."
  stand_ins: "An ordinary die works just as well as a paper one."
  buttons: "Coat buttons make good pawns, too."
setup:
  title: Setting up
  cards: {one: "{count} {kind} card", other: "{count} {kind} cards"}
  choose: "*Choose {cards}* to play with. Put the others away, and cross them off all the detective sheets."
  choose_tokens: Put their tokens away too.
  pawns: "*Each player picks a suspect* and puts their pawn on one of the start squares listed for your number of players. Draw lots for the RED one."
  suspect_pawns: "*The suspect tokens are the pawns.* Stand them on start squares 1, 2, 3 and so on, in the order of the detective sheet. Those on the squares listed for your number of players are played: pick one each. The others stay on the board."
  spare_suspects: A suspect with no start square waits beside the board.
  counters: On this small board, use the little counters in place of those tokens.
  suspect_tokens: "*Put your suspect's token* in the room nearest your seat, and the other suspect tokens in other rooms. A token is not a pawn: it never walks."
  weapons_apart: "*Put each {weapon} token* in a different room."
  weapons_anywhere: "*Put the {weapon} tokens* in any rooms you like."
  signs: "*Put up the door signs,* or lay them on the table. Play alone or in teams: a team counts as one player, and writes its suggestions on a team sheet. Keep the tokens at hand."
  shared_signs: All the sets share the same signs, so check the number on your cards and tokens.
  envelope: "*Fill the envelope.* Shuffle each kind of card face down. With nobody looking, slip in {one_of_each}."
  one_card: one {kind} card
  envelope_on_board: Lay the envelope in the middle of the board.
  envelope_beside_board: Lay the envelope beside the board.
  shuffle: "*Shuffle all the other cards together.*"
  face_down:
    one: "With *two players only,* lay {count} card face down in this room: {places}."
    other: "With *two players only,* lay {count} cards face down, one in each of these rooms: {places}."
  deal_all: Deal out all that is left of the pack, face down and clockwise, starting with the first player.
  uneven: "*With {players} players,* some get an extra card, which helps them. For a fair game, deal equal hands instead, and lay the leftovers face up for all to tick."
  deal_even: "Deal from the pack, face down and clockwise, so that everyone has the same number. Lay any cards left over face up: everybody ticks them off."
  pad: "*Take a detective sheet* and secretly tick the cards in your hand: they cannot be in the envelope. Write the others' initials over the columns, and fold the sheet to hide it."
  long_pad: The list runs over {sheets} sheets, so take one of each.
  red_first: "*The player on the RED start square goes first.* Then take turns clockwise."
  any_first: "*Choose who goes first.* Then take turns clockwise."
  key:
    first: RED start square
    starts: Other start squares
    envelope: Envelope
    face_down: Face-down card (two players)
  table:
    players: Players
    starts: Start squares
    hand: Cards each
    face_up: Face up
turn:
  title: Your turn at a glance
move:
  title: Moving
  roll:
    one: "*Roll the die* and walk your pawn that many squares along the corridors. You may not skip your turn."
    other: "*Roll {count} dice,* add them up, and walk your pawn that many squares along the corridors. You may not skip your turn."
  straight: "Go straight or turn corners, but *never diagonally,* and never on the same square twice in one turn."
  blocked: "You cannot land on another pawn or jump over it. A room, though, holds any number of pawns."
  doors: "Enter and leave rooms *by the doors.* Going through a door is one step. Entering a room ends your move, even if you have steps left."
  no_return: You cannot leave a room and come back to it in the same turn.
  passage: "*Secret passages.* If your room has one (look for the stairs), you may take it instead of rolling. Say so aloud, and enter the room at the other end: you may suggest there."
  passage_after_roll: "*Secret passages.* If your room has one (look for the stairs), you may take it instead of walking, even after you have seen your roll. Say so aloud, and enter the room at the other end: you may suggest there."
  stay: "*Staying put.* Instead of rolling, you may stay in the room you are in. You must then make a suggestion."
  caption: "You roll a 5. Go round the other pawn: the fifth step takes you through the door."
storeys:
  stairs: "*Stairs.* The stairs join the two storeys. Their squares count like corridor squares: one step each, up or down, and you may stop on them."
  passage: "*Secret passages.* If your room has one (look for the keyhole), you may take it instead of rolling. Say so aloud, and enter the room at the other end: you may suggest there."
  passage_after_roll: "*Secret passages.* If your room has one (look for the keyhole), you may take it instead of walking, even after you have seen your roll. Say so aloud, and enter the room at the other end: you may suggest there."
choose:
  title: Choosing a room
  text: "There is no die and there are no pawns. On your turn, *pick any room you like,* even the same one as last time. If the signs are on real doors, everybody goes there!"
suggest:
  title: Suggesting
  when: "Nobody suggests in a corridor. *When you enter a room,* you may make a suggestion: a guess that the others must answer. Out loud, name {named} and *the room you are in.*"
  when_no_board: "Now make a suggestion: a guess that the others must answer. Out loud, name {named} and *the room you picked.*"
  one_card: one {kind}
  no_tokens: "{further} cards have no tokens."
  peek: "*With two players:* if there is a face-down card in the room, look at it in secret first, then put it back. Nobody ever refutes with it."
  any_card: You may name any suspect in the game, and even cards from your own hand.
  show_tokens: "*Put the two tokens* you named by that room's sign, for all to see."
  tokens: "*Bring the two tokens* you named into the room. If somebody is playing that suspect, their pawn is pulled in too. Nothing is moved back afterwards."
  suspect_pawns: "*Bring that suspect's pawn* into the room, even if nobody is playing it, with the {weapon} token you named. Nothing is moved back afterwards."
  once: To suggest in the same room again, you must leave it and come back on a later turn.
refute:
  title: Refuting
  ask: "To refute a suggestion is to prove it wrong. *The player on your left* answers first. If they hold any of the {number} cards, they must *show you one, in secret.* If they hold several, they choose which."
  next: If they hold none, they say so, and the next player answers. As soon as you have seen one card, tick it on your sheet. Your turn is over.
  nobody: "*Nobody can refute?* Then each card you named is in the envelope, or in your own hand. Accuse, or end your turn."
  nobody_laid: "*Nobody can refute?* Then each card you named is in the envelope, in your own hand or on the table. Accuse, or end your turn."
  you: You
  first: A
  second: B
  asks: Who has these?
  passes: I have none.
  shows: Look at this one.
accuse:
  title: Accusing and winning
  anywhere: "Sure of all {number} cards? *You may accuse once in a game,* on your own turn, wherever you are: at the start, after moving, or after a suggestion that nobody refuted. You may name any room."
  no_board: "Sure of all {number} cards? *You may accuse once in a game,* on your own turn: before you suggest, or after a suggestion that nobody refuted."
  in_room: "Sure of all {number} cards? *You may accuse once in a game.* You must be in the room you name, and have just suggested those same {number} cards with nobody refuting."
  same_cards: "Sure of all {number} cards? *You may accuse once in a game,* straight after you have suggested those same {number} cards with nobody refuting."
  look: Say “I accuse”, name the {number} cards, and look in the envelope without letting anyone else see.
  right: "*All {number} right?* Show the cards: you win!"
  wrong: "*Wrong?* Put the cards back and keep the secret. You take no more turns, but you keep your hand and still refute the others' suggestions."
  retire: Move your pawn into the nearest room, so that it blocks no door.
  stay: Your pawn stays in the room.
example:
  title: An example turn
  enter: "You hold the card “{place}”, so you head for that room. You roll a 5, step inside and say:"
  pick: "You hold the card “{place}”, so you pick that room and say:"
  quote: “{sentence}”
  passes: "*Player A,* on your left, has none of the {number} cards and says so. You put {number} crosses in A's column."
  shows: "*Player B* secretly shows you the “{thing}” card. You tick it in B's column: it is not in the envelope."
  learnt:
    one: "And “{who}”? You cannot tell yet, because B only has to show one card. Try that name again next time!"
    other: "And the other cards you named? You cannot tell yet, because B only has to show one. Try them again next time!"
  held: has the card
  lacked: does not have it
faq:
  title: Questions and answers
  pulled:
    ask: My pawn was pulled into a room. What now?
    answer: It counts as entering. On your next turn you may suggest there without rolling, or leave as usual.
    already: This does not apply if you were in that room already.
  pulled_peek:
    ask: I was pulled into a room with a face-down card. May I look?
    answer: Yes, straight away.
  stuck:
    ask: What if I cannot walk my whole roll?
    answer: Go as far as you can. If other pawns shut you in, stay where you are.
    accuse: You may still accuse.
  nearest:
    ask: Two rooms are equally near. Which one counts?
    answer: You choose.
  own:
    ask: Can my own suspect be the one who did it?
    answer: Yes, and you would not even know! Accuse your own suspect, and you win all the same.
  too_late:
    ask: I was just shown a card. May I accuse now?
    answer: Not yet, because your turn is over.
  cheat:
    ask: May I keep quiet about a card?
    answer: Never. Anyone who hides a card that they should have shown is out of the game.
  out:
    ask: I accused wrongly. Can my pawn be pulled?
    answer: Yes, just like any other.
  last:
    ask: What if everyone else has accused wrongly?
    answer: The last player carries on alone. If that player is wrong too, nobody wins.
tips:
  title: Tips for detectives
  notes: "*Listen on every turn.* When a player cannot refute, that is {number} cards they do not have. Write it down!"
  own_room: "*Suggest in a room whose card you hold.* Any card you are shown must then be one of the other {others}."
  bluff: "*Bluff.* Name one of your own cards now and then, and watch the others follow a false trail."
  same_card: "*Give nothing away.* If you can, show a player a card that you have shown them before."
  patience: "*Do not guess.* You get only one accusation, so wait until a single card of each kind is left on your sheet."
  pull: "*Is a rival about to win?* Name their suspect, and pull their pawn far from where it was going."
variants:
  title: Other ways to play
  dice:
    name: In a hurry
    text: "Roll {count} dice and add them up. You will spend less time in the corridors."
  even_hands:
    name: Equal hands
    text: Deal everyone the same number of cards. Lay the leftover cards face up for all to see.
  face_down:
    name: Just two of you
    text: "Just before dealing, lay {count} cards face down, one in each of these rooms: {places}. Whoever enters may look at the card in secret, and puts it back. Nobody refutes with it."
    starts: "Use start squares {starts}."
  uses_board:
    name: Without the board
    text: Put away the board, die, pawns and tokens. On your turn, suggest in any room you like. Good for teams, or for a party in real rooms!
history:
  title: Where the game comes from
  text: "In 1944 Anthony Pratt, who worked in a solicitor's office, dreamed up a detective game with his wife. Waddington's, a firm in Leeds, liked it, but materials were so scarce after the war that it reached the shops only in 1949. Today it is sold in more than 40 countries, with all sorts of stories."
summary:
  title: The rules in a nutshell
  before:
    title: Before you start
  turn:
    title: On your turn
  end:
    title: The end
  choose: "Play with {cards}."
  places: Put the pawns on their start squares and the tokens in the rooms.
  envelope: Hide one card of each kind in the envelope.
  face_down: {one: "Two players? Lay {count} card face down in its room.", other: "Two players? Lay {count} cards face down in their rooms."}
  deal: Deal the rest, and tick your cards on your sheet.
  deal_even: Deal equal hands, with any leftovers face up. Tick what you see.
  first: The player on the RED square goes first; play clockwise.
  move: No diagonals, and no walking through pawns. Entering a room ends your move.
  pull_tokens: Bring in both tokens, and that suspect's pawn.
  pull_pawn: Bring in that suspect's pawn and the {weapon} token.
  refute: Tick it on your sheet.
  right: "*Right accusation:* show the {number} cards. You win!"
  wrong: "*Wrong accusation:* no more turns for you, but you still refute."
