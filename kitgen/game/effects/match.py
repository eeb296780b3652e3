"""A game with powers or events: the moments at which they act, and the few things that they can do."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, StrEnum, auto

from kitgen.game.bits import Chance, shuffled
from kitgen.game.effects.record import EVERYBODY, EffectTurn, Showing, Use
from kitgen.game.effects.tactics import Tactics
from kitgen.game.engine import Match, Skill, Turn
from kitgen.game.movement import FACES, NOWHERE, Movement
from kitgen.game.players import NOBODY, Player
from kitgen.game.seating import Deal, Seating


class Moment(Enum):
    """When a power can be used."""

    START_OF_TURN = auto()
    INSTEAD_OF_ROLLING = auto()
    AFTER_MOVING = auto()
    AFTER_OWN_SUGGESTION = auto()
    CARD_SHOWN_TO_RIVAL = auto()
    END_OF_TURN = auto()


class Lasting(StrEnum):
    """The events whose card is kept, and holds, until the next turn of whoever turned it up."""

    PASSAGES_SHUT = "passages-shut"  # nobody takes a secret passage
    FULL_SPEED = "full-speed"  # nobody rolls, and every move counts as the highest roll
    OPEN_ANSWER = "open-answer"  # everybody sees each card that answers a suggestion


class Power:
    """One power: when it can be used, whether a player wants to, and what it does."""

    moment: Moment

    def is_wanted(self, tactics: Tactics, turn: EffectTurn) -> bool:
        """Whether to use it now: by default, while a card is untested. It must not read a card shown to a rival."""
        return bool(tactics.untested)

    def apply(self, match: "EffectMatch", turn: EffectTurn, use: Use) -> None:
        raise NotImplementedError


Event = Callable[["EffectMatch", EffectTurn, Use], None]


class EffectMatch(Match):
    """`shuffle` orders the event deck, and the suspects too, so that each power sits in every seat in turn."""

    def __init__(
        self,
        seating: Seating,
        deal: Deal,
        skills: Sequence[Skill],
        dice: Chance,
        whims: Sequence[Chance],
        *,
        shuffle: Chance,
        powers: Mapping[str, Power],
        events: Mapping[str, Event],
    ) -> None:
        super().__init__(seating, deal, skills, dice, whims)
        self.cast, self.shuffle, self.events = shuffled(seating.cast, shuffle), shuffle, events
        self.tactics = [Tactics(player, self.floor) for player in self.players]
        self.powers = tuple(self.cast[suspect][1] for suspect in seating.played_suspects) if self.cast else ()
        self.unused = {seat: powers[name] for seat, name in enumerate(self.powers) if name in powers}
        self.pile: list[str] = []  # the event cards not yet turned up
        self.lasting: dict[int, Lasting] = {}  # by the seat that turned it up
        self.laid_face_up = 0
        self._round_begun = 1

    def take_turn(self, player: Player) -> Turn:
        """Play a turn, and another if a power gives one. Returns the last."""
        turn = self._play_turn(player)
        if not turn.accuses and self._offer(Moment.END_OF_TURN, player.seat, turn):
            return self._play_turn(player)
        return turn

    def show(self, use: Use, holder: int, viewer: int, card: int) -> None:
        """Let a seat, or EVERYBODY, see a card of the holder's."""
        use.showings.append(Showing(holder, viewer, card))
        self.reveal(holder, viewer, card)

    def show_any(self, use: Use, holder: int, viewer: int, cards: int) -> None:
        """Have the holder choose one of these cards, and show it to a seat."""
        self.show(use, holder, viewer, self.players[holder].show(cards, viewer))

    def ask(self, use: Use, rival: int, cards: int, viewer: int) -> None:
        """Have a rival show one of these cards if they can. The whole table sees whether they could."""
        if held := self.deal.hands[rival] & cards:
            self.public.holds_one_of.append((rival, cards))
            self.show(use, rival, viewer, self.players[rival].show(held, use.seat))
        else:
            self.public.passed[rival] |= cards

    def reveal(self, holder: int, viewer: int, card: int) -> None:
        """As `show`, for a card that the record of the turn has already."""
        for seat in self.seating.left_of[holder] if viewer == EVERYBODY else (viewer,):
            self.players[seat].see(card, holder)
            self.players[holder].has_shown(card, seat)
            self.tactics[seat].seen_in[holder] |= card

    def place(self, turn: EffectTurn, room: int) -> None:
        """Put the player's pawn in a room, in place of this turn's move."""
        turn.path, turn.room = (room,), room
        self.pawns[turn.seat], self.players[turn.seat].thwarted = room, False

    def suggest(self, turn: EffectTurn) -> None:
        """Make the suggestion about `turn.room`, and let others see the answer if an effect says so."""
        is_there = not self.floor or self.pawns[turn.seat] == turn.room
        self._suggest(self.players[turn.seat], turn, turn.room, pulls=is_there)
        if not turn.shown:
            return
        self.tactics[turn.seat].seen_in[turn.refuted_by] |= turn.shown
        if self.is_in_force(Lasting.OPEN_ANSWER):
            self.reveal(turn.refuted_by, EVERYBODY, turn.shown)
            return
        for seat in [seat for seat in self.unused if seat not in (turn.seat, turn.refuted_by)]:
            self._offer(Moment.CARD_SHOWN_TO_RIVAL, seat, turn)

    def is_in_force(self, lasting: Lasting) -> bool:
        return lasting in self.lasting.values()

    def _play_turn(self, player: Player) -> EffectTurn:
        seat, anywhere = player.seat, not self.rules.accuse_in_room
        turn = EffectTurn(seat)
        self.turns.append(turn)
        self.lasting.pop(seat, None)

        def accuses() -> bool:
            accusation = player.think()
            turn.accuses = accusation if anywhere else 0
            return bool(turn.accuses)

        if not self.floor and self._round_begun < self.rounds:
            self._round_begun = self.rounds
            self._turn_up_event(turn)
        if accuses() or (self._offer(Moment.START_OF_TURN, seat, turn) and accuses()):
            return turn

        if self.floor:
            self._move_with_effects(player, turn, self.floor)
        else:
            turn.room = self._name_room(player, turn)
        finds_card = turn.room != NOWHERE and player.unvisited >> turn.room & 1
        if finds_card:
            player.look(self.deal.face_down[turn.room], turn.room)
        if (finds_card or (turn.event and self.floor)) and accuses():
            return turn

        self._offer(Moment.AFTER_MOVING, seat, turn)
        if turn.room != NOWHERE:
            self.suggest(turn)
            self._accuse_if_unrefuted(turn, turn)
            if not turn.accuses and self._offer(Moment.AFTER_OWN_SUGGESTION, seat, turn) and turn.second:
                self._accuse_if_unrefuted(turn, turn.second)
        return turn

    def _accuse_if_unrefuted(self, turn: EffectTurn, suggestion: EffectTurn) -> None:
        if suggestion.refuted_by == NOBODY:
            accusation = self.players[turn.seat].think()
            is_there = not self.floor or self.pawns[turn.seat] == suggestion.room
            if not self.rules.accuse_in_room or (is_there and accusation == suggestion.suggests):
                turn.accuses = accusation

    def _move_with_effects(self, player: Player, turn: EffectTurn, floor: Movement) -> None:
        """Stay, use a power, take a passage or roll and walk; `turn.room` is then where the pawn may suggest."""
        seat, rules = player.seat, self.rules
        at, pulled = self.pawns[seat], self.pulled[seat]
        self.pulled[seat] = False
        if (pulled or (rules.may_stay and at < self.rooms)) and player.stays(at, pulled):
            turn.room = at
            return
        if self._offer(Moment.INSTEAD_OF_ROLLING, seat, turn):
            return

        def steps() -> int:
            return floor.highest_roll if self.is_in_force(Lasting.FULL_SPEED) else turn.roll

        def takes_passage() -> bool:
            outlook = floor.outlook(at)
            is_open = outlook.passages and not self.is_in_force(Lasting.PASSAGES_SHUT)
            if is_open and (room := player.passage(outlook, steps())) != NOWHERE:
                turn.passage = True
                self.place(turn, room)
            return turn.passage

        if not rules.passage_after_roll and takes_passage():
            return
        if not steps():
            self._roll(turn)
        if not turn.path and not (rules.passage_after_roll and takes_passage()):
            turn.room = self._walk(player, turn, floor, floor.outlook(at), steps())

    def _roll(self, turn: EffectTurn) -> None:
        turn.dice = faces = [int(self.dice() * FACES) + 1 for _ in range(self.rules.dice)]
        turn.roll = sum(faces)
        if faces == [1] or faces == faces[:1] * 2:
            self._turn_up_event(turn)

    def _turn_up_event(self, turn: EffectTurn) -> None:
        if not self.pile:
            discards = Counter(self.seating.events) - Counter(map(str, self.lasting.values()))
            self.pile = shuffled(discards.elements(), self.shuffle)
        if self.pile:
            turn.event = Use(self.pile.pop(), turn.seat)
            self.events_turned_up += 1
            self.events[turn.event.effect](self, turn, turn.event)
            self.players[turn.seat].think()

    def _offer(self, moment: Moment, seat: int, turn: EffectTurn) -> bool:
        """Let a seat use its power if this is its moment. Returns whether it did."""
        power = self.unused.get(seat)
        if power is None or power.moment is not moment:
            return False
        if moment not in (Moment.START_OF_TURN, Moment.INSTEAD_OF_ROLLING, Moment.AFTER_MOVING):
            self.players[seat].think()  # cards have been shown since it last did
        if not power.is_wanted(self.tactics[seat], turn):
            return False
        del self.unused[seat]
        use = Use(self.powers[seat], seat)
        if seat == turn.seat:
            turn.power = use
        power.apply(self, turn, use)
        return True

    def _retire(self, player: Player, turn: Turn) -> None:
        super()._retire(player, turn)
        self.unused.pop(player.seat, None)
        self.lasting.pop(player.seat, None)
