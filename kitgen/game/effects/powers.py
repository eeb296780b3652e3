"""The powers. Each class is one power's rule, and how a player decides to use it."""

from kitgen.game.bits import pick
from kitgen.game.effects.match import EffectMatch, Lasting, Moment, Power
from kitgen.game.effects.record import EVERYBODY, EffectTurn, Use
from kitgen.game.effects.tactics import Tactics
from kitgen.game.movement import NOWHERE
from kitgen.game.players import NOBODY


class Peek(Power):
    """See a card drawn blind from a rival's hand."""

    moment = Moment.START_OF_TURN

    def apply(self, match: EffectMatch, turn: EffectTurn, use: Use) -> None:
        use.rival = match.tactics[use.seat].least_known_rival()
        if hidden := match.deal.hands[use.rival] & ~match.laid_face_up:
            match.show(use, use.rival, use.seat, 1 << pick(hidden, match.dice))


class Dash(Power):
    """Go straight to any other room."""

    moment = Moment.INSTEAD_OF_ROLLING

    def is_wanted(self, tactics: Tactics, turn: EffectTurn) -> bool:
        return tactics.is_halfway and tactics.is_far_from_wanted_rooms()

    def apply(self, match: EffectMatch, turn: EffectTurn, use: Use) -> None:
        match.place(turn, match.tactics[use.seat].best_other_room())


class SuggestTwice(Power):
    """Make a second suggestion in the same room."""

    moment = Moment.AFTER_OWN_SUGGESTION

    def is_wanted(self, tactics: Tactics, turn: EffectTurn) -> bool:
        """Only where the room's own card cannot be the answer again."""
        player = tactics.player
        return bool((player.unknown | player.harmless) >> turn.room & 1)

    def apply(self, match: EffectMatch, turn: EffectTurn, use: Use) -> None:
        turn.second = EffectTurn(use.seat, room=turn.room)
        match.suggest(turn.second)


class Eavesdrop(Power):
    """See the card that answers a rival's suggestion."""

    moment = Moment.CARD_SHOWN_TO_RIVAL

    def is_wanted(self, tactics: Tactics, turn: EffectTurn) -> bool:
        """Only when the card cannot be one seen before."""
        return bool(turn.suggests & tactics.untested) and not turn.suggests & tactics.seen_in[turn.refuted_by]

    def apply(self, match: EffectMatch, turn: EffectTurn, use: Use) -> None:
        turn.overheard_by = (*turn.overheard_by, use.seat)
        match.reveal(turn.refuted_by, use.seat, turn.shown)


class FromAfar(Power):
    """Suggest any room from wherever the move ended. No pawn is pulled."""

    moment = Moment.AFTER_MOVING

    def is_wanted(self, tactics: Tactics, turn: EffectTurn) -> bool:
        """In a corridor. Where pawns may stay in their rooms that is rare, so the first chance is taken."""
        is_time = tactics.is_halfway or tactics.player.seating.rules.may_stay
        return is_time and turn.room == NOWHERE and bool(tactics.untested)

    def apply(self, match: EffectMatch, turn: EffectTurn, use: Use) -> None:
        turn.room = match.tactics[use.seat].best_other_room()


class Interview(Power):
    """Ask both neighbours for a card of one kind. Each shows one, or says aloud that they have none."""

    moment = Moment.START_OF_TURN

    def apply(self, match: EffectMatch, turn: EffectTurn, use: Use) -> None:
        kind = use.asks_for = match.tactics[use.seat].most_doubtful_kind()
        left, *_, right = match.seating.left_of[use.seat]
        for rival in (left, right):
            match.ask(use, rival, kind, use.seat)


class ExtraTurn(Power):
    """Take another turn at once."""

    moment = Moment.END_OF_TURN

    def is_wanted(self, tactics: Tactics, turn: EffectTurn) -> bool:
        return tactics.is_halfway

    def apply(self, match: EffectMatch, turn: EffectTurn, use: Use) -> None:
        """Nothing more: a power used at this moment gives the turn."""


class AskOn(Power):
    """After one answer, ask on round the table: everybody else who can must answer too."""

    moment = Moment.AFTER_OWN_SUGGESTION

    def is_wanted(self, tactics: Tactics, turn: EffectTurn) -> bool:
        """Only with somebody left to ask, and two cards left to ask about."""
        last_asked, doubts = tactics.player.seating.left_of[turn.seat][-1], turn.suggests & tactics.untested
        return turn.refuted_by not in (NOBODY, last_asked) and doubts.bit_count() > 1

    def apply(self, match: EffectMatch, turn: EffectTurn, use: Use) -> None:
        rivals = match.seating.left_of[use.seat]
        viewer = EVERYBODY if match.is_in_force(Lasting.OPEN_ANSWER) else use.seat
        for rival in rivals[rivals.index(turn.refuted_by) + 1 :]:
            match.ask(use, rival, turn.suggests, viewer)


POWERS: dict[str, Power] = {
    "peek": Peek(),
    "dash": Dash(),
    "suggest-twice": SuggestTwice(),
    "eavesdrop": Eavesdrop(),
    "from-afar": FromAfar(),
    "interview": Interview(),
    "extra-turn": ExtraTurn(),
    "ask-on": AskOn(),
}
