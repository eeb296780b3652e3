"""A played game as one line of JSON, complete enough for an outside referee."""

import json
from collections.abc import Sequence
from typing import Any

from kitgen.game.bits import members
from kitgen.game.engine import Match, Turn
from kitgen.game.movement import NOWHERE
from kitgen.game.players import NOBODY
from kitgen.game.seating import Seating


def trace_line(match: Match, skills: Sequence[str]) -> str:
    """A finished game's deal and turns as one line of JSON, ending with a newline."""
    seating, deal = match.seating, match.deal
    board, players = seating.board, seating.players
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
            for seat, (suspect, start) in enumerate(seating.pawns[:players])
        ],
        "idle": [{"suspect": suspect, "start": start} for suspect, start in seating.pawns[players:]],
        "turns": [_turn(match, turn) for turn in match.turns],
        "winner": None if match.winner == NOBODY else match.winner,
    }
    if seating.rules.there_and_back:
        game["there_and_back"] = True
    return json.dumps(game, separators=(",", ":")) + "\n"


def _turn(match: Match, turn: Turn) -> dict[str, Any]:
    seating, floor = match.seating, match.floor
    entered = floor and turn.path and turn.path[-1] < floor.rooms
    return {
        "seat": turn.seat,
        "roll": turn.roll or None,
        "path": [floor.square(step) for step in turn.path if step >= floor.rooms] if floor else [],
        "passage": turn.passage,
        "enters": seating.rooms[turn.path[-1]] if entered else None,
        "suggests": _ids(seating, turn.suggests) or None,
        "refuted_by": None if turn.refuted_by == NOBODY else turn.refuted_by,
        "shown": _ids(seating, turn.shown)[0] if turn.shown else None,
        "accuses": _ids(seating, turn.accuses) or None,
        "retires_to": None if turn.retires_to == NOWHERE else seating.rooms[turn.retires_to],
    }


def _ids(seating: Seating, cards: int) -> list[str]:
    """The ids of the cards in a bitmask, kind by kind in the order of the deck."""
    return [seating.cards[card] for kind in seating.kinds for card in members(cards & kind)]
