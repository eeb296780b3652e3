"""Faults of the numbers: players against suspects, starts, rooms and cards."""

from collections.abc import Iterator, Sequence
from math import comb, prod

from kitgen.model.card import Kind
from kitgen.model.game import Game
from kitgen.model.place import Place
from kitgen.play.findings.common import finding, on_map
from kitgen.play.verdict import Finding, Level
from kitgen.rulesets import house_rule_names, rules_named
from kitgen.words.catalog import Message


def inspect_seats(game: Game, players: int | None) -> Iterator[Finding]:
    """The findings for one number of players, or for all that can be seated."""
    errors = [*_deck_errors(game), *_table_errors(game, game.rules.fewest_players if players is None else players)]
    if errors:
        yield from errors
        return
    if uneven := [size for size in (game.tables if players is None else [players]) if has_uneven_hands(game, size)]:
        yield uneven_hands(game, uneven)
    suspects, starts = game.count(Kind.SUSPECT), len(game.board.starts)
    if game.rules.uses_board and game.rules.suspects_are_pawns and suspects > starts:
        yield finding(Level.WARNING, "pawns-without-starts", on_map(game.board), suspects=suspects, starts=starts)
    choices = prod(comb(len(game.printed(kind)), game.count(kind)) for kind in game.kinds)
    if choices > 1:
        counts = tuple(
            Message.of("check.some_of", cards=_cards(game, kind, game.count(kind)), printed=len(game.printed(kind)))
            for kind in game.kinds
            if game.count(kind) < len(game.printed(kind))
        )
        yield finding(Level.NOTE, "equal-subsets", counts=counts)


def has_uneven_hands(game: Game, players: int) -> bool:
    return len(set(game.hand_sizes(players))) > 1


def uneven_hands(game: Game, tables: Sequence[int], effects: Sequence[Message] = ()) -> Finding:
    """The one warning for all these tables, with what it was seen to do to them."""
    deals = tuple(
        Message.of("check.deal", players=players, hands="-".join(map(str, game.hand_sizes(players))))
        for players in tables
    )
    wording = "uneven-hands-measured" if effects else ""
    return finding(Level.WARNING, "uneven-hands", wording=wording, deals=deals, effects=tuple(effects))


def _deck_errors(game: Game) -> Iterator[Finding]:
    rules, rooms = game.rules, game.count(Kind.ROOM)
    for kind in game.kinds:
        count, place = game.count(kind), _list_of(game, kind)
        if count < 2:
            ids = [card.id for card in game.played(kind)]
            yield finding(Level.ERROR, "known-solution", place, cards=ids, these=_cards(game, kind, count))
        if rules.uses_board and rules.tokens_apart and kind.has_tokens and count > rooms:
            these, those = _cards(game, kind, count), _cards(game, Kind.ROOM, rooms)
            yield finding(Level.ERROR, "too-many-tokens", place, these=these, those=those, rooms=rooms, key=kind.plural)
    if rules.face_down > rooms:
        yield finding(Level.ERROR, "too-few-rooms", _list_of(game, Kind.ROOM), needed=rules.face_down, rooms=rooms)


def _table_errors(game: Game, players: int) -> Iterator[Finding]:
    rules, suspects, starts = game.rules, game.count(Kind.SUSPECT), len(game.board.starts)
    errors = []
    if players > suspects:
        place, these = _list_of(game, Kind.SUSPECT), _cards(game, Kind.SUSPECT, suspects)
        errors.append(finding(Level.ERROR, "too-few-suspects", place, players=players, these=these))
    if rules.uses_board and players > starts:
        place, squares = on_map(game.board), game.board.starts
        errors.append(finding(Level.ERROR, "too-few-starts", place, squares=squares, players=players, count=starts))
    if players > game.dealt_to(players):
        errors.append(finding(Level.ERROR, "empty-hand", players=players, count=game.dealt_to(players)))
    if not errors and not rules.fewest_players <= players <= rules.most_players:
        cures = [
            house
            for house in house_rule_names()
            if (other := rules_named(rules.name, [*rules.house, house])).fewest_players <= players <= other.most_players
        ]
        errors.append(
            finding(
                Level.ERROR,
                "wrong-player-count",
                wording="needs-house-rule" if cures else "",
                players=players,
                fewest=rules.fewest_players,
                most=rules.most_players,
                house=cures[0] if cures else "",
            )
        )
    yield from errors


def _cards(game: Game, kind: Kind, count: int) -> Message:
    if kind.is_own:
        return Message.of("check.counted.own", count=count, name=game.kit.word(kind.value))
    return Message.of(f"check.counted.{kind}", count=count)


def _list_of(game: Game, kind: Kind) -> Place | None:
    """Where the author's list of this kind begins."""
    return next((card.place for card in game.printed(kind)), None)
