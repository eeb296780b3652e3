"""A played game as one line of JSON, complete enough for an outside referee."""

import json
from collections.abc import Sequence
from typing import Any

from kitgen.game.bits import members
from kitgen.game.effects.match import EffectMatch
from kitgen.game.effects.record import EVERYBODY, EffectTurn, Use
from kitgen.game.engine import Match, Turn
from kitgen.game.movement import NOWHERE, Movement
from kitgen.game.players import NOBODY
from kitgen.game.seating import Seating
from kitgen.kit.model.effect_card import NO_POWER


def trace_line(match: Match, skills: Sequence[str]) -> str:
    """A finished game's deal and turns as one line of JSON, ending with a newline."""
    seating, deal = match.seating, match.deal
    board, players = seating.board, seating.players
    if isinstance(match, EffectMatch) and match.cast:
        seating = seating.recast([suspect for suspect, _ in match.cast])
    game = {
        "rules": seating.rules.name,
        "house": seating.rules.house,
        "face_down": {seating.rooms[room]: _ids(seating, card)[0] for room, card in deal.face_down.items()},
        "map": board.played_rows,
        "room_letters": {letter: room for letter, room in board.letters if room in board.open_rooms},
        "passages": board.open_passages,
        "cards": {kind.key: ids for kind, ids in seating.lists},
        "envelope": _ids(seating, deal.envelope),
        "face_up": _ids(seating, deal.face_up),
        "seats": [
            {"suspect": suspect, "start": start, "skill": skills[seat], "hand": _ids(seating, deal.hands[seat])}
            | ({"power": None if match.powers[seat] in ("", NO_POWER) else match.powers[seat]} if match.powers else {})
            for seat, (suspect, start) in enumerate(seating.pawns[:players])
        ],
        "idle": [{"suspect": suspect, "start": start} for suspect, start in seating.pawns[players:]],
        "turns": [_turn(seating, match.floor, turn) for turn in match.turns],
        "winner": None if match.winner == NOBODY else match.winner,
    }
    if seating.rules.there_and_back:
        game["there_and_back"] = True
    if seating.rules.events:
        game["events"] = seating.events
    return json.dumps(game, separators=(",", ":")) + "\n"


def _turn(seating: Seating, floor: Movement | None, turn: Turn) -> dict[str, Any]:
    entered = floor and turn.path and turn.path[-1] < floor.rooms
    return {
        "seat": turn.seat,
        "roll": turn.roll or None,
        "path": [floor.square(step) for step in turn.path if step >= floor.rooms] if floor else [],
        "passage": turn.passage,
        "enters": seating.rooms[turn.path[-1]] if entered else None,
        **_suggestion(seating, turn),
        "accuses": _ids(seating, turn.accuses) or None,
        "retires_to": None if turn.retires_to == NOWHERE else seating.rooms[turn.retires_to],
        **(_effects(seating, turn) if isinstance(turn, EffectTurn) else {}),
    }


def _suggestion(seating: Seating, turn: Turn) -> dict[str, Any]:
    return {
        "suggests": _ids(seating, turn.suggests) or None,
        "refuted_by": None if turn.refuted_by == NOBODY else turn.refuted_by,
        "shown": _ids(seating, turn.shown)[0] if turn.shown else None,
        **({"overheard_by": turn.overheard_by} if isinstance(turn, EffectTurn) else {}),
    }


def _effects(seating: Seating, turn: EffectTurn) -> dict[str, Any]:
    return {
        "dice": turn.dice,
        "event": turn.event and turn.event.effect,
        "event_use": turn.event and _use(seating, turn.event),
        "power": turn.power and turn.power.effect,
        "power_use": turn.power and _use(seating, turn.power),
        "second": turn.second and _suggestion(seating, turn.second),
    }


def _use(seating: Seating, use: Use) -> dict[str, Any]:
    return {
        "rival": None if use.rival == NOBODY else use.rival,
        "asks_for": _ids(seating, use.asks_for),
        "shows": [
            {"from": holder, "to": "all" if viewer == EVERYBODY else viewer, "card": _ids(seating, card)[0]}
            for holder, viewer, card in use.showings
        ],
    }


def _ids(seating: Seating, cards: int) -> list[str]:
    """The ids of the cards in a bitmask, kind by kind in the order of the deck."""
    return [seating.cards[card] for kind in seating.kinds for card in members(cards & kind)]
