"""Making findings, and pointing them at the author's files."""

from collections.abc import Iterable
from dataclasses import replace

from kitgen.game.verdict import Finding, Level
from kitgen.kit.model.board import Board
from kitgen.kit.model.card import Kind
from kitgen.kit.model.game import Game
from kitgen.kit.model.grid import Square
from kitgen.support.complaints import Complaint
from kitgen.support.file_line import FileLine
from kitgen.support.resources import CONTENT
from kitgen.support.words.catalog import Message
from kitgen.support.words.text import Text


def finding(
    level: Level,
    code: str,
    place: FileLine | None = None,
    /,
    *,
    wording: str = "",
    squares: Iterable[Square] = (),
    cards: Iterable[str] = (),
    **values: object,
) -> Finding:
    """A finding whose sentences are at `check.<code>`, or at `check.<wording>` when a code has several."""
    complaint = Complaint.of(f"check.{wording or code}", None if is_built_in(place) else place, **values)
    return Finding(level, code, complaint, tuple(sorted(squares)), tuple(cards))


def is_built_in(place: FileLine | None) -> bool:
    """Whether this is in one of kitgen's own files, which nobody should be sent to edit."""
    return place is not None and place.file.is_relative_to(CONTENT)


def gravest_first(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda found: list(Level).index(found.level))


def on_map(board: Board, squares: Iterable[Square] = ()) -> FileLine | None:
    """The line on which the first of these squares is written, or the map's first line."""
    if board.place is None or not board.place.line:
        return board.place
    return replace(board.place, line=board.place.line + min(squares, default=(0, 0))[0])


def name_of(game: Game, card_id: str) -> Text:
    """A card's name, or the id itself if no card has it."""
    return next((card.name for card in game.kit.cards if card.id == card_id), Text.of(card_id))


def counted(game: Game, kind: Kind, count: int) -> Message:
    """A phrase such as "3 suspects", for this many cards of a kind."""
    return Message.of(f"check.counted.{'own' if kind.is_own else kind}", count=count, name=game.kit.word(kind.value))


def room_finding(game: Game, level: Level, code: str, room: str, /, **values: float) -> Finding:
    """A finding about one room, which points at its card and at its squares on the map."""
    floor = game.board.floors[room]
    place, name = on_map(game.board, floor), name_of(game, room)
    return finding(level, code, place, wording=code, squares=floor, cards=[room], room=name, **values)
