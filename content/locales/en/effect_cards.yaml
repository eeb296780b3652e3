# Character cards and event cards. *Stars* make bold. Each rule must be understood without the rulebook.
# {kinds} are the kit's own words for its kinds of card: no article may touch them.
powers:
  title: Character cards
  card: Character card
  unnamed: Special power
  once: Once a game. Then turn this card over.
  used: Power used
  for_two: "*Only two players?* Instead, at the start of your turn, look at one of your rival's cards, picked blind."
  rules:
    peek: "*At the start of your turn,* draw a card blind from another player's hand. Look at it in secret and give it back. Then play your turn."
    dash: "*Instead of rolling,* put your pawn straight into any other room. Make a suggestion there as usual."
    suggest-twice: "*Right after your suggestion,* whether or not you were shown a card, make a second one in the same room."
    eavesdrop: "*When one player shows another a card* to answer a suggestion, have it shown to you as well, in secret."
    from-afar: "*Whether you move or stay,* even in a corridor, make this turn's suggestion about any room you like. No pawn or token is moved for it."
    interview: "*At the start of your turn,* name a kind of card: {kinds}. The players on your left and right each secretly show you one of that kind, or say they have none. Then play."
    extra-turn: "*When your turn ends,* take another whole turn straight away."
    ask-on: "*When you are shown a card* for your suggestion, ask all the remaining players too. Everyone holding a card you named shows you one, in secret."
events:
  title: Event cards
  card: Event
  unnamed: Surprise!
  drawn: {die: "Rolled a 1?", dice: "Rolled a double?", round: "New round?"}
  discard: Read aloud, then discard.
  keep: Read aloud; keep it for a round.
  then: {move: Now move the number you rolled., turn: Now play your turn.}
  rules:
    all-show: "*Every player* picks a card from their hand and secretly shows it to the player on their left. Everyone keeps their card."
    face-up: "*The player on your left* picks one of their hidden cards and lays it face up for the rest of the game. It is still part of their hand."
    gather: "*Instead of moving,* pick a room you are not in. *All pawns* go there. You suggest there now; the others may do so on their next turn, without rolling."
    passages-shut: "*Until your next turn,* nobody may take a secret passage, not even you."
    full-speed: "*Until your next turn,* nobody rolls: everyone moves as if they had rolled {steps}. You start, right now."
    any-room: "*Instead of moving,* put your pawn straight into any other room. Make a suggestion there as usual."
    open-answer: "*From now until your next turn,* every card shown to answer a suggestion is shown to all the players."
    trade: "*Pick another player.* You each choose a card from your own hand and show it secretly to the other. Both keep their cards."
    roll-call: "*Name any one card* aloud. Whoever has it in their hand must say so, even if that is you."
rulebook:
  box:
    powers: {one: "*{count}* character card", other: "*{count}* character cards"}
    events: {one: "*{count}* event card", other: "*{count}* event cards"}
  setup:
    powers: "*Take your suspect's character card,* and lay it face up in front of you. It is never part of your hand."
    powers_no_board: "*Each player picks a character card,* and lays it face up on the table. It is never part of your hand."
    events: "*Shuffle the event cards* into a face-down pile of their own."
  powers:
    title: Powers
    once: "Your character card gives you a power. *You may use it once in a game,* at the moment that the card names, or not at all. Say so aloud, do what it says, and turn the card over."
    out: After a wrong accusation, you can no longer use it.
    accuse: A power changes nothing about when you may accuse.
  events:
    title: Events
    die: "*When you roll a 1,* turn up the top event card, read it aloud and do what it says. Then move by your roll, unless the card says otherwise."
    dice: "*When you roll a double,* turn up the top event card, read it aloud and do what it says. Then move by your roll, unless the card says otherwise."
    round: "*From the second round on,* whoever begins a round first turns up the top event card, reads it aloud and does what it says."
    you: “You” on a card is the player who turned it up. Players who have accused wrongly still show cards and answer.
    discard: "Put used event cards on a discard pile, and shuffle it when the pile to draw from runs out."
    lasting: "Keep a card that lasts *until your next turn* in front of you. It counts for the rest of this turn too, and ends early if you accuse wrongly."
  variants:
    dice: A double then turns up an event.
    uses_board: Play without powers or events.
    face_down: Play without powers.
  summary:
    powers: Lay your character card face up. Its power works once a game.
    events: Shuffle the event cards into their own pile.
reminder:
  die: On a 1, first turn up an event card.
  dice: On a double, first turn up an event card.
  round: New round? First turn up an event card.
to_write: Write your rule here.
