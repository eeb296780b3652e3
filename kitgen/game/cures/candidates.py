"""The changes that might remove each kind of finding."""

from collections.abc import Iterable, Iterator
from typing import cast

from kitgen.game.change import GameChange
from kitgen.game.cures import map_changes, power_changes
from kitgen.game.verdict import Finding
from kitgen.kit.model.card import MOTIVE, PAWN_COLOURS, Kind
from kitgen.kit.model.game import Game
from kitgen.kit.rulesets import house_rule_names, rule_set_names
from kitgen.support import limits

SHARES_KEPT = (0.75, 0.5, 0.33, 0.2, 0.1, 0.05)
CARDS_ADDED = (1, 2, 4, 6, 9)
FEWEST_OF_A_KIND = 3


def candidates(game: Game, found: Finding) -> Iterator[Iterable[GameChange]]:
    """Yield groups of changes to try for a finding: the likeliest group first, each with its mildest first.

    Yields nothing for a finding that only the author can mend, such as two names that are alike.
    """
    values = dict(found.complaint.values)
    players = number if isinstance(number := values.get("players"), int) else 0
    other_rules = [GameChange(rules=name) for name in rule_set_names() if name != game.rules.name]
    houses = [GameChange(house=name) for name in house_rule_names() if name not in game.rules.house]
    fewer_players = [GameChange(players=size) for size in range(min(players - 1, limits.STARTS), 1, -1)]
    no_board = [GameChange(house="no-board")] if game.rules.uses_board else []
    rooms = game.count(Kind.ROOM)
    match found.code:
        case "wrong-player-count" if players > game.rules.most_players:
            yield [GameChange(seats=players)] if players <= limits.PLAYERS and not game.pupils else []
            yield from (fewer_players, other_rules)
        case "wrong-player-count":
            yield houses
            yield [*other_rules, GameChange(players=game.rules.fewest_players)]
        case "too-few-suspects":
            yield [_counts({Kind.SUSPECT: players}), _counts({Kind.SUSPECT: players, Kind.ROOM: players})]
            yield [*fewer_players, *other_rules]
            yield no_board
        case "too-few-starts":
            yield from (map_changes.more_starts(game.board, players), fewer_players, no_board)
        case "too-many-tokens":
            kind = next(kind for kind in game.kinds if kind.key == values["key"])
            yield from ([_counts({kind: rooms})], [_counts({Kind.ROOM: game.count(kind)})], other_rules)
        case "too-few-rooms":
            yield [_counts({Kind.ROOM: game.rules.face_down})]
            yield [GameChange(without_house=name) for name in game.rules.house]
        case "known-solution":
            kind = game.kit.card(found.cards[0]).kind
            yield [_counts({kind: count}) for count in (FEWEST_OF_A_KIND, 2)]
            yield [_counts({kind: 0})] if kind.is_further else []
        case "empty-hand":
            yield from _more_cards(game)
            yield fewer_players
        case "pawns-without-starts":
            suspects = game.count(Kind.SUSPECT)
            yield [GameChange(seats=suspects)] if game.rules.most_players < suspects <= limits.PLAYERS else []
            yield [_counts({Kind.SUSPECT: len(game.board.starts)})]
            yield map_changes.more_starts(game.board, suspects)
        case "uneven-hands":
            yield [GameChange(house="even-hands")]
            further = [(kind, game.count(kind)) for kind in game.kinds if kind.is_further]
            steps = (-1, 1, -2, 2, -3, 3, -4, 4, -5, 5)
            yield [_counts({kind: count + step}) for step in steps for kind, count in further if count + step > 1]
        case "too-short":
            yield from _more_cards(game)
            yield other_rules
        case "too-long" | "endless-games":
            yield from _fewer_cards(game, [kind for kind in game.kinds if kind.is_further])
            yield from _fewer_cards(game, [kind for kind in game.kinds if kind is not Kind.ROOM])
            yield [GameChange(house="two-dice")] if game.rules.uses_board and game.rules.dice == 1 else []
            yield from _fewer_cards(game, list(game.kinds))
            yield no_board if found.code == "endless-games" else other_rules
        case "doorless-room" | "passage-only-room":
            yield map_changes.doors(game.board, found.cards[0])
        case "card-without-room":
            yield [] if Kind.ROOM in game.chosen else [_counts({Kind.ROOM: len(game.board.open_rooms)})]
        case "room-without-card":
            yield [GameChange(new_room=game.board.room_at[found.squares[0]])]
        case "walled-in-start":
            yield map_changes.corridors(game.board, found.squares)
        case "unreachable-room":
            doorsteps = [door.outside for door in game.board.doors if door.room in found.cards]
            yield from (map_changes.corridors(game.board, doorsteps), map_changes.passages(game.board, found.cards))
        case "similar-colours":
            yield (GameChange(colours=((found.cards[-1], colour),)) for colour in PAWN_COLOURS.split())
        case "blockable-door" | "seldom-visited-room":
            yield map_changes.passages(game.board, found.cards)
        case "unfair-power":
            yield power_changes.other_mixes(game, found.cards)
        case "favoured-seat" | "handicapped-seat":
            yield [GameChange(house=house)] if isinstance(house := values.get("house"), str) and house else []
            if game.rules.uses_board:
                starts = [game.board.starts[start] for start in game.starts_for(players)]
                best, worst = (starts[cast("int", values[seat])] for seat in ("best_seat", "worst_seat"))
                yield [
                    *map_changes.moved_start(game.board, worst, away=False),
                    *map_changes.moved_start(game.board, best, away=True),
                ]


def _counts(counts: dict[Kind, int]) -> GameChange:
    return GameChange(counts=tuple(counts.items()))


def _more_cards(game: Game) -> Iterator[list[GameChange]]:
    rooms = game.count(Kind.ROOM)
    most = rooms if game.rules.uses_board and game.rules.tokens_apart else limits.CARDS
    if kinds := [kind for kind in game.kinds if kind.has_tokens and game.count(kind) < most]:
        yield [_counts({kind: min(most, game.count(kind) + more) for kind in kinds}) for more in CARDS_ADDED]
    yield [_counts({kind: game.count(kind) + more for kind in Kind}) for more in CARDS_ADDED]
    motives = dict(game.counts).get(MOTIVE, 2)
    yield [_counts({MOTIVE: motives + more}) for more in CARDS_ADDED]


def _fewer_cards(game: Game, kinds: list[Kind]) -> Iterator[list[GameChange]]:
    """Changes that shrink these kinds without losing a seat, then changes that drop further kinds whole."""
    fewest = {Kind.SUSPECT: max(FEWEST_OF_A_KIND, game.most_players), Kind.ROOM: max(4, game.most_players)}
    ladder = []
    for share in SHARES_KEPT:
        counts = {kind: max(fewest.get(kind, FEWEST_OF_A_KIND), round(game.count(kind) * share)) for kind in kinds}
        ladder.append(_counts({kind: count for kind, count in counts.items() if count < game.count(kind)}))
    yield [change for change in dict.fromkeys(ladder) if change.counts]
    if all(kind.is_further for kind in kinds):
        yield [_counts(dict.fromkeys(kinds[first:], 0)) for first in reversed(range(len(kinds)))]
