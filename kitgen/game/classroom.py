"""Shrinks a game's deck until every table of a class can finish within a lesson."""

from collections.abc import Iterator
from dataclasses import replace

from kitgen.game.findings import inspect
from kitgen.game.simulation import simulate
from kitgen.game.statistics import percentile
from kitgen.game.verdict import Level
from kitgen.kit.model.card import Kind, Role
from kitgen.kit.model.classroom import GAME_MINUTES, MOST_OF_A_KIND, Classroom, table_sizes
from kitgen.kit.model.game import Game

_MOST_CARDS = 18  # so many small cards, with the pads, keep a class to about a sheet for each pupil
_TRIAL_GAMES = 100
_IN_TIME = 60  # per cent of the games tried: more than half, so that the median of many more is in time too


def for_classroom(game: Game, pupils: int) -> tuple[Game, Classroom]:
    """The game with the largest deck that ends in time (else the smallest), and the class's tables.

    Cards chosen by name and the rooms of a board are never dropped.
    """
    tables = table_sizes(pupils)
    # A short game favours whoever starts, unless turns go there and back.
    rules = replace(
        game.rules.with_house_rule("even-hands", {"even_hands": True}),
        fewest_players=min(tables),
        most_players=max(tables),
        shortest_minutes=0,
        longest_minutes=GAME_MINUTES,
        there_and_back=True,
    )
    if rules.uses_board:
        rules = rules.with_house_rule("two-dice", {"dice": 2})
    else:
        rules = replace(rules, face_down=0, house=tuple(name for name in rules.house if name != "two-players"))
    found = None
    for counts in _ever_fewer(game, max(tables)):
        tried = _with_counts(replace(game, rules=rules, pupils=pupils), counts)
        if any(finding.level is Level.ERROR for finding in inspect(tried)):
            return found or (tried, Classroom(tables, 0))
        lengths = [simulate(tried, ("casual",) * size, _TRIAL_GAMES).seconds for size in tried.tables]
        median, most = (
            max(percentile(each, share) if each else 0 for each in lengths) / 60 for share in (50, _IN_TIME)
        )
        found = tried, Classroom(tables, round(median))
        if all(lengths) and most <= GAME_MINUTES:
            break
    assert found
    return found


def _ever_fewer(game: Game, players: int) -> Iterator[dict[Kind, int]]:
    """Yield ever smaller numbers of cards for each kind, each time dropping one from the largest kind."""

    def fewest(kind: Kind) -> int:
        if kind in game.chosen or (game.rules.uses_board and kind.role is Role.PLACE):
            return len(game.printed(kind))
        return players if game.rules.uses_board and kind.role is Role.PAWN else 2 if kind.is_further else 3

    counts = {kind: min(len(game.printed(kind)), max(MOST_OF_A_KIND, fewest(kind))) for kind in game.kinds}
    while True:
        spare = [kind for kind in reversed(game.kinds) if counts[kind] > fewest(kind)]
        if sum(counts.values()) <= _MOST_CARDS or not spare:
            yield dict(counts)
        if not spare:
            return
        counts[max(spare, key=counts.__getitem__)] -= 1


def _with_counts(game: Game, counts: dict[Kind, int]) -> Game:
    """The game with its deck cut to these counts, keeping the cards of the kit's example, then the first."""
    kept = [
        card
        for kind, count in counts.items()
        for card in sorted(game.printed(kind), key=lambda card: card.id not in game.kit.example)[:count]
    ]
    return replace(game, deck=tuple(card for card in game.deck if card in kept), counts=tuple(counts.items()))
