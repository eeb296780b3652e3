"""Gives a game its board: the kit's own, a stored one, or the best of several designed and play-tested."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from string import ascii_uppercase

from kitgen.kit.model.board import START_DIGITS, Board
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.game import Game
from kitgen.kit.model.rules import Rules
from kitgen.kit.rulesets import rules_named
from kitgen.kit.world_plans import world_plans
from kitgen.support import limits
from kitgen.support.cache import code_digest, digest, remembered
from kitgen.support.complaints import KitError
from kitgen.support.resources import CONTENT, content
from kitgen.support.words.text import Text

FEWEST_ROOMS, MOST_ROOMS = limits.FEWEST_HOUSED, limits.MOST_HOUSED
_MOST_CANDIDATES = 5
_ROOMS_DRAWN = 48  # over all the candidates: a large house takes longer to draw up
_PLAYERS = 3  # the table at which moving first is worth most
_CARDS_PLAYED = 7_000  # games times cards, for each candidate: a large deck makes long games
_ENOUGH_VISITS = 0.6  # of an equal share, for the least visited room
_USUAL_SUSPECTS = 6


def fitted_board(game: Game) -> Board:
    """The kit's map, else the board of its `layout`, else a designed one; with a start for each of its `players`."""
    return seated(game.board if game.kit.board else _made_board(game), game.kit.players)


def seated(board: Board, players: int) -> Board:
    """The board, with its starts placed afresh if they were meant for a usual table and `players` needs more."""
    if len(board.starts) >= players or len(board.starts) > _USUAL_SUSPECTS:
        return board
    from kitgen.kit.layouts.more_starts import with_starts

    return with_starts(board, players)


def _made_board(game: Game) -> Board:
    if layout := game.kit.layout:
        from kitgen.kit.layouts.board import board_of

        return board_of(layout).closing(set(layout.rooms) - {card.id for card in game.printed(Kind.ROOM)})
    # The kit's usual board may be printed already, so a choice among its rooms closes the others.
    usual = Game.of(game.kit, game.kit.rules, {})
    housed, chosen = set(usual.printed(Kind.ROOM)), set(game.printed(Kind.ROOM))
    if chosen < housed and FEWEST_ROOMS <= len(housed) <= MOST_ROOMS:
        return design_board(replace(usual, rules=game.rules)).closing(card.id for card in housed - chosen)
    return design_board(game)


def design_board(game: Game, seed: int = 0) -> Board:
    """A fair board for the game's printed rooms.

    Its plan depends on their number, the rule set, the world and the seed alone, so a board that is already printed
    stays right when a room is renamed, a suspect added or a house rule tried. The plans of seed 0 are stored with the
    world or in `content/boards/`, where no change to the players or the designer can reach them.
    """
    rooms = game.printed(Kind.ROOM)
    if len(rooms) < FEWEST_ROOMS:
        place = rooms[0].place if rooms else None
        raise KitError.of("designer.too_few_rooms", place, rooms=len(rooms), fewest=FEWEST_ROOMS)
    if len(rooms) > MOST_ROOMS:
        raise KitError.of("designer.too_many_rooms", rooms[MOST_ROOMS].place, rooms=len(rooms), most=MOST_ROOMS)
    ids, pinned = [card.id for card in rooms], f"boards/{game.rules.name}.yaml"
    if seed == 0 and (CONTENT / pinned).is_file():
        plan = world_plans(game.kit.theme.world, "played").get(len(rooms)) or content(pinned)[len(rooms)]
        return _lettered(plan["map"].split(), plan["passages"], ids)
    rules = rules_named(game.rules.name)
    key = digest(len(rooms), rules, seed, code_digest("game", "kit/model"))
    stored = remembered("boards", key, lambda: _packed(_best(_stand_in(game, rules), seed)))
    passages, *rows = stored.decode().split("\n")
    return _lettered(rows, passages.split(), ids)


def _packed(board: Board) -> bytes:
    return "\n".join([" ".join(map("".join, board.passages)), *board.rows]).encode()


def _lettered(rows: list[str], passages: list[str], rooms: list[str]) -> Board:
    """A board from a map whose rooms are lettered A, B, C..., with these room ids given to the letters."""
    ids = dict(zip(ascii_uppercase, rooms, strict=False))
    return Board(tuple(rows), tuple(ids.items()), tuple((ids[pair[0]], ids[pair[1]]) for pair in passages))


def _stand_in(game: Game, rules: Rules) -> Game:
    """A dummy game for testing boards: as many rooms, a usual deck and even hands, so only the board counts."""
    rooms = len(game.printed(Kind.ROOM))
    others = min(rooms, rules.most_players, _USUAL_SUSPECTS)
    ids = {kind: [f"{kind}{number}" for number in range(others)] for kind in Kind}
    ids[Kind.ROOM] = list(ascii_uppercase[:rooms])
    deck = tuple(Card(name, kind, Text.of(name), "#000000") for kind in Kind for name in ids[kind])
    counts = tuple((kind, len(ids[kind])) for kind in Kind)
    return Game(
        replace(game.kit, cards=deck, board=None, further=()), deck, counts, replace(rules, even_hands=True), Board()
    )


def _candidates(game: Game, seed: int) -> Iterator[tuple[float, Board]]:
    """Yield an endless series of random boards, each with its flaw score (lower is better)."""
    from kitgen.game.designer.doors_and_starts import fit_out
    from kitgen.game.designer.floorplan import plan

    rooms, starts = game.count(Kind.ROOM), min(game.rules.most_players, len(START_DIGITS))
    dice = Random(f"{seed} {rooms}")
    while True:
        if fitted := fit_out(plan(rooms, starts, dice), starts, dice):
            yield fitted


def _best(game: Game, seed: int) -> Board:
    """Design a few boards, play games on each, and return the one with the best plan, seats and room visits."""
    from kitgen.game.trial_games import trial_table

    def marks(candidate: tuple[float, Board]) -> tuple[bool, float]:
        flaws, board = candidate
        table = trial_table(replace(game, board=board), _PLAYERS, _CARDS_PLAYED // len(game.deck))
        if table is None:
            return True, flaws
        rarest = min(share for _, share in table.room_visits) * len(table.room_visits)
        # So few games measure visits well but wins only to a few points, so the gap has a small say.
        return False, flaws + 15 * table.gap + 15 * max(0, _ENOUGH_VISITS - rarest)

    count = min(_MOST_CANDIDATES, _ROOMS_DRAWN // game.count(Kind.ROOM))
    return min(islice(_candidates(game, seed), count), key=marks)[1]
