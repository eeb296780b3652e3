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

    def is_wanted(self, tactics: Tactics, turn: EffectTurn) -> bool:
        return bool(tactics.untested)

    def apply(self, match: EffectMatch, turn: EffectTurn, use: Use) -> None:
        tactics = match.tactics[use.seat]
        use.rival = tactics.least_known_rival(tactics.untested)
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
        return tactics.is_halfway and turn.room == NOWHERE and bool(tactics.untested)

    def apply(self, match: EffectMatch, turn: EffectTurn, use: Use) -> None:
        turn.room = match.tactics[use.seat].best_other_room()


class Interview(Power):
    """Ask a rival for a card of one kind. They show one, or say aloud that they have none."""

    moment = Moment.START_OF_TURN

    def is_wanted(self, tactics: Tactics, turn: EffectTurn) -> bool:
        return bool(tactics.untested)

    def apply(self, match: EffectMatch, turn: EffectTurn, use: Use) -> None:
        tactics = match.tactics[use.seat]
        kind = use.asks_for = tactics.most_doubtful_kind()
        rival = use.rival = tactics.least_known_rival(tactics.untested & kind)
        if held := match.deal.hands[rival] & kind:
            match.public.holds_one_of.append((rival, kind))
            match.show_any(use, rival, use.seat, held)
        else:
            match.public.passed[rival] |= kind


class ExtraTurn(Power):
    """Take another turn at once."""

    moment = Moment.END_OF_TURN

    def is_wanted(self, tactics: Tactics, turn: EffectTurn) -> bool:
        return tactics.is_halfway

    def apply(self, match: EffectMatch, turn: EffectTurn, use: Use) -> None:
        """Nothing more: a power used at this moment gives the turn."""


class AskOn(Power):
    """After one answer, ask on round the table for a second."""

    moment = Moment.AFTER_OWN_SUGGESTION

    def is_wanted(self, tactics: Tactics, turn: EffectTurn) -> bool:
        """Only with somebody left to ask, and two cards left to ask about."""
        last_asked, doubts = tactics.player.seating.left_of[turn.seat][-1], turn.suggests & tactics.untested
        return turn.refuted_by not in (NOBODY, last_asked) and doubts.bit_count() > 1

    def apply(self, match: EffectMatch, turn: EffectTurn, use: Use) -> None:
        rivals = match.seating.left_of[use.seat]
        for rival in rivals[rivals.index(turn.refuted_by) + 1 :]:
            if held := match.deal.hands[rival] & turn.suggests:
                match.public.holds_one_of.append((rival, turn.suggests))
                viewer = EVERYBODY if match.is_in_force(Lasting.OPEN_ANSWER) else use.seat
                match.show(use, rival, viewer, match.players[rival].show(held, use.seat))
                return
            match.public.passed[rival] |= turn.suggests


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
