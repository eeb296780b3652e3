"""The events. Each function is one card's rule, with the choices of whoever turned it up."""

from kitgen.game.bits import pick
from kitgen.game.effects.match import EffectMatch, Event, Lasting
from kitgen.game.effects.record import EVERYBODY, EffectTurn, Use


def all_show(match: EffectMatch, turn: EffectTurn, use: Use) -> None:
    """Everybody shows a card to the player on their left."""
    for seat, hand in enumerate(match.deal.hands):
        match.show_any(use, seat, match.seating.left_of[seat][0], hand)


def face_up(match: EffectMatch, turn: EffectTurn, use: Use) -> None:
    """The player on the left lays one more card face up. It stays theirs."""
    rival = match.seating.left_of[use.seat][0]
    if hidden := match.deal.hands[rival] & ~match.laid_face_up:
        card = match.players[rival].show(hidden, use.seat)
        match.laid_face_up |= card
        match.show(use, rival, EVERYBODY, card)


def gather(match: EffectMatch, turn: EffectTurn, use: Use) -> None:
    """All pawns go to another room of the player's choice, where each may suggest."""
    any_room(match, turn, use)
    for pawn in range(len(match.pawns)):
        if pawn != use.seat:
            match.pull(pawn, turn.room)


def keep_in_force(match: EffectMatch, turn: EffectTurn, use: Use) -> None:
    """The player keeps the card of a `Lasting` event, which then holds for a round."""
    match.lasting[use.seat] = Lasting(use.effect)


def any_room(match: EffectMatch, turn: EffectTurn, use: Use) -> None:
    """The player goes straight to any other room."""
    match.place(turn, match.tactics[use.seat].best_other_room())


def trade(match: EffectMatch, turn: EffectTurn, use: Use) -> None:
    """The player and a rival of their choice show each other a card."""
    use.rival, hands = match.tactics[use.seat].least_known_rival(), match.deal.hands
    match.show_any(use, use.seat, use.rival, hands[use.seat])
    match.show_any(use, use.rival, use.seat, hands[use.rival])


def roll_call(match: EffectMatch, turn: EffectTurn, use: Use) -> None:
    """The player names a card, and whoever holds it says so."""
    tactics = match.tactics[use.seat]
    doubts = tactics.untested & tactics.most_doubtful_kind()
    card = use.asks_for = 1 << pick(doubts or tactics.player.hand, tactics.player.chance)
    for seat, hand in enumerate(match.deal.hands):
        if hand & card:
            match.show(use, seat, EVERYBODY, card)
            return
    for seat, player in enumerate(match.players):
        match.public.passed[seat] |= card
        player.unheld |= card & player.unknown


EVENTS: dict[str, Event] = {
    "all-show": all_show,
    "face-up": face_up,
    "gather": gather,
    "passages-shut": keep_in_force,
    "full-speed": keep_in_force,
    "any-room": any_room,
    "open-answer": keep_in_force,
    "trade": trade,
    "roll-call": roll_call,
}
