"""Findings about numbers: too many players for the suspects, starts, rooms or cards, and uneven hands."""

from collections.abc import Iterator, Sequence
from math import comb, prod

from kitgen.game.findings.common import counted, finding, is_built_in, on_map
from kitgen.game.verdict import Finding, Level
from kitgen.kit.model.card import Kind
from kitgen.kit.model.game import Game
from kitgen.kit.rulesets import house_rule_names, rules_named
from kitgen.support import limits
from kitgen.support.file_line import FileLine
from kitgen.support.words.catalog import Message


def inspect_seats(game: Game, players: int | None) -> Iterator[Finding]:
    """Yield the findings about numbers for this many players, or for every table that can be seated."""
    smallest = game.rules.fewest_players if players is None else players
    errors = [*_table_errors(game, smallest), *_deck_errors(game, smallest)]
    if errors:
        yield from errors
        return
    if uneven := [size for size in (game.tables if players is None else [players]) if has_uneven_hands(game, size)]:
        yield uneven_hands(game, uneven)
    suspects, starts = game.count(Kind.SUSPECT), len(game.board.starts)
    if game.rules.uses_board and game.rules.suspects_are_pawns and suspects > starts:
        yield finding(Level.WARNING, "pawns-without-starts", on_map(game.board), suspects=suspects, starts=starts)
    yield from seat_findings(game)
    choices = prod(comb(len(game.printed(kind)), game.count(kind)) for kind in game.kinds)
    if choices > 1:
        counts = tuple(
            Message.of("check.some_of", cards=counted(game, kind, game.count(kind)), printed=len(game.printed(kind)))
            for kind in game.kinds
            if game.count(kind) < len(game.printed(kind))
        )
        yield finding(Level.NOTE, "equal-subsets", counts=counts)


def seat_findings(game: Game) -> Iterator[Finding]:
    """Yield a warning if fewer can sit down than `players` asks, or else a note if some people have no seat."""
    kit, people, seats = game.kit, len(game.printed(Kind.SUSPECT)), game.most_players
    main = FileLine(kit.files[0]) if kit.files else None
    if game.pupils or seats < game.rules.fewest_players:
        return
    if seats < kit.players:
        lacking = "suspects" if seats == people else "cards" if seats == game.dealt_to(kit.players) else "starts"
        yield finding(
            Level.WARNING, "fewer-seats", main, wording=f"seats-lack-{lacking}", players=kit.players, seats=seats
        )
    elif seats < people and not is_built_in(main):
        wording, players = "more-people" if seats < limits.PLAYERS else "teams-for-more", min(people, limits.PLAYERS)
        yield finding(Level.NOTE, "more-people", wording=wording, people=people, seats=seats, players=players)
    if (
        kit.board
        and game.rules.uses_board
        and kit.board.starts != game.board.starts
        and not is_built_in(kit.board.place)
    ):
        yield finding(Level.NOTE, "starts-placed", on_map(kit.board), players=kit.players, starts=len(kit.board.starts))


def has_uneven_hands(game: Game, players: int) -> bool:
    return len(set(game.hand_sizes(players))) > 1


def uneven_hands(game: Game, tables: Sequence[int], effects: Sequence[Message] = ()) -> Finding:
    """One warning that hands are uneven at these table sizes, with the measured `effects` if there are any."""
    deals = tuple(
        Message.of("check.deal", players=players, hands="-".join(map(str, game.hand_sizes(players))))
        for players in tables
    )
    wording = "uneven-hands-measured" if effects else ""
    return finding(Level.WARNING, "uneven-hands", wording=wording, deals=deals, effects=tuple(effects))


def _deck_errors(game: Game, players: int) -> Iterator[Finding]:
    rules, rooms = game.rules.at(players), game.count(Kind.ROOM)
    for kind in game.kinds:
        count, place = game.count(kind), _list_of(game, kind)
        if count < 2:
            ids = [card.id for card in game.played(kind)]
            yield finding(Level.ERROR, "known-solution", place, cards=ids, these=counted(game, kind, count))
        may_share = kind is Kind.SUSPECT and game.suspects_share_rooms
        if rules.uses_board and rules.tokens_apart and kind.has_tokens and count > rooms and not may_share:
            these, those = counted(game, kind, count), counted(game, Kind.ROOM, rooms)
            yield finding(Level.ERROR, "too-many-tokens", place, these=these, those=those, rooms=rooms, key=kind.plural)
    if rules.face_down > rooms:
        yield finding(Level.ERROR, "too-few-rooms", _list_of(game, Kind.ROOM), needed=rules.face_down, rooms=rooms)


def _table_errors(game: Game, players: int) -> Iterator[Finding]:
    rules, suspects, starts = game.rules, game.count(Kind.SUSPECT), len(game.board.starts)
    if not rules.fewest_players <= players <= rules.most_players:
        # No number of suspects or starts would help, so this comes first and alone.
        seating = (name for name in house_rule_names() if rules_named(rules.name, [name]).fewest_players <= players)
        house = next(seating, "") if players < rules.fewest_players else ""
        yield finding(
            Level.ERROR,
            "wrong-player-count",
            players=players,
            house=house,
            fewest=rules.fewest_players,
            most=rules.most_players,
        )
        return
    if (rules.uses_board or rules.powers) and players > suspects:
        place, these = _list_of(game, Kind.SUSPECT), counted(game, Kind.SUSPECT, suspects)
        listed, rooms = len(game.printed(Kind.SUSPECT)), game.count(Kind.ROOM)
        wording = "suspects-capped" if listed > suspects == rooms else ""
        yield finding(
            Level.ERROR,
            "too-few-suspects",
            place,
            wording=wording,
            players=players,
            these=these,
            listed=listed,
            rooms=rooms,
        )
    if rules.uses_board and players > starts:
        place, squares = on_map(game.board), game.board.starts
        yield finding(Level.ERROR, "too-few-starts", place, squares=squares, players=players, count=starts)
    if players > game.dealt_to(players):
        yield finding(Level.ERROR, "empty-hand", players=players, count=game.dealt_to(players))


def _list_of(game: Game, kind: Kind) -> FileLine | None:
    """Where the author's list of this kind begins."""
    return next((card.place for card in game.printed(kind)), None)
