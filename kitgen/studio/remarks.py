"""What the studio points out beyond the checker's findings: things that print, but not as the user may expect."""

from collections.abc import Iterator

from kitgen.api import Finding, Level
from kitgen.kit.model.card import Kind
from kitgen.kit.model.game import Game
from kitgen.support.complaints import Complaint
from kitgen.support.words.names import excerpt

LONG_NAME = 50  # letters


def remarks_on(game: Game) -> Iterator[Finding]:
    for card in game.deck:
        if len(name := max(card.name.all(), key=len)) > LONG_NAME:
            yield _remark(Level.WARNING, "long-name", name=excerpt(name), letters=len(name))
    if not game.rules.uses_board:
        return
    starts, seats = len(game.board.starts), min(game.rules.most_players, game.count(Kind.SUSPECT))
    if game.rules.fewest_players <= starts < seats and not game.kit.players:
        yield _remark(Level.WARNING, "fewer-starts-than-seats", starts=starts, seats=seats)
    closed = game.board.closed & set(game.board.floors)
    if names := tuple(card.name for card in game.kit.of(Kind.ROOM) if card.id in closed):
        yield _remark(Level.NOTE, "closed-rooms", rooms=names)


def _remark(level: Level, code: str, **values: object) -> Finding:
    return Finding(level, code, Complaint.of(f"studio.{code.replace('-', '_')}", **values))
