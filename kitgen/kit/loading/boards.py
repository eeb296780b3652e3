"""A `board` key made into a well-formed board. Whether it can be played is for the checker to say."""

from collections.abc import Collection
from dataclasses import replace
from string import ascii_uppercase

from kitgen.kit.loading.game_choice import cards_called
from kitgen.kit.loading.values import Reader, one_line
from kitgen.kit.model.board import ARROWS, CORRIDOR, STAIRS, START_DIGITS, VOID, Board
from kitgen.kit.model.card import Card
from kitgen.kit.model.grid import regions
from kitgen.kit.yamltext import kit_keys
from kitgen.kit.yamltext.tree import Mapping, Node, Scalar, Sequence, is_blank
from kitgen.support import limits
from kitgen.support.file_line import FileLine
from kitgen.support.words.names import excerpt, hint, nearest, slug

_MARKS = frozenset((*ascii_uppercase, *START_DIGITS, *ARROWS, CORRIDOR, STAIRS, VOID))


def read_board(reader: Reader, node: Node, rooms: tuple[Card, ...]) -> Board | None:
    """The board, with its rooms named by the ids of these cards where they have one."""
    before = len(reader.mistakes)
    given = reader.keys(node, kit_keys.BOARD, "board")
    for key in ("rooms", "map"):
        if is_blank(given.get(key)) and len(reader.mistakes) == before:
            reader.refuse(f"board_without_{key}", node.place)
    if is_blank(given.get("rooms")) or is_blank(given.get("map")):
        return None
    before = len(reader.mistakes)
    letters = _letters(reader, given["rooms"], rooms)
    letters_are_sound = len(reader.mistakes) == before
    passages = _passages(reader, given.get("passages"), letters, rooms)
    storeys = _storeys(reader, given.get("storeys"))
    rows = _rows(reader, given["map"])
    if not rows:
        return None
    board = Board(tuple(row for _, row in rows), tuple(letters.items()), passages, place=rows[0][0], storeys=storeys)
    _check_squares(reader, board, [place for place, _ in rows], letters_are_sound)
    return board


def refitted(board: Board, old_rooms: tuple[Card, ...], rooms: tuple[Card, ...]) -> Board:
    """An inherited board under another list of rooms: newcomers move into vacated rooms, and the rest are closed."""
    moves, vacant = moves_between(board.floors, old_rooms, rooms)
    return replace(board.with_rooms_moved(moves), closed=frozenset(vacant))


def moves_between(
    placed: Collection[str], old_rooms: tuple[Card, ...], rooms: tuple[Card, ...]
) -> tuple[dict[str, str], list[str]]:
    """Who takes each place that one of the old rooms has left, and the places that nobody takes."""
    ids = {card.id for card in rooms}
    moves = {
        old.id: same[0].id
        for old in old_rooms
        for name in (old.id, *old.name.all())
        if old.id not in ids and (same := [card for card in cards_called(rooms, name) if card.id not in placed])
    }
    vacated = [card.id for card in old_rooms if card.id in placed and card.id not in (*ids, *moves)]
    newcomers = [card.id for card in rooms if card.id not in (*placed, *moves.values())]
    return moves | dict(zip(vacated, newcomers, strict=False)), vacated[len(newcomers) :]


def with_passages(reader: Reader, node: Node, board: Board, as_named: Board, rooms: tuple[Card, ...]) -> Board:
    """The board with other passages. They were written for `as_named`: the same map, when it had these rooms."""
    now = dict(zip((room for _, room in as_named.letters), (room for _, room in board.letters), strict=True))
    passages = _passages(reader, node, dict(as_named.letters), rooms)
    return replace(board, passages=tuple((now.get(one, one), now.get(other, other)) for one, other in passages))


def _room_id(name: str, rooms: tuple[Card, ...]) -> str:
    matches = cards_called(rooms, name)
    return matches[0].id if matches else slug(name) or name


def _letters(reader: Reader, node: Node, rooms: tuple[Card, ...]) -> dict[str, str]:
    letters: dict[str, str] = {}
    places: dict[str, FileLine] = {}
    if not isinstance(node, Mapping):
        reader.refuse("board_without_rooms", node.place)
        return letters
    for _, key, value in node.entries:
        letter, name = key.text.strip().upper(), one_line(reader.word(value, excerpt(key.text)))
        room = _room_id(name, rooms)
        if len(letter) != 1 or letter not in ascii_uppercase:
            reader.refuse("bad_letter", key.place, key=excerpt(key.text), most=limits.ROOMS)
        elif letter in letters:
            reader.refuse("repeated_key", key.place, key=letter, first=places[letter].line)
        elif not name:
            reader.refuse("letter_without_room", key.place, letter=letter)
        elif room in letters.values():
            reader.refuse("room_with_two_letters", key.place, name=excerpt(name))
        else:
            letters[letter], places[letter] = room, key.place
    homeless = [card.id for card in rooms if card.id not in letters.values()]
    for letter, room in letters.items():
        if not cards_called(rooms, room) and (meant := nearest(room, homeless)):
            reader.warn("misspelt_room", places[letter], name=excerpt(room), meant=meant)
    return letters


def _passages(
    reader: Reader, node: Node | None, letters: dict[str, str], rooms: tuple[Card, ...]
) -> tuple[tuple[str, str], ...]:
    items = reader.items(node, "passages")
    if node and len(items) == 2 and all(isinstance(item, Scalar) and "," not in item.text for item in items):
        items = (Sequence(node.place, items=items),)  # a single passage, without its outer brackets
    known = dict.fromkeys((*letters.values(), *(card.id for card in rooms)))
    passages: dict[frozenset[str], tuple[str, str]] = {}
    for item in items[: limits.ROOMS**2]:
        names = [one_line(reader.word(end, "passages")) for end in reader.items(item, "passages")[:3]]
        ends = [letters.get(name) or _room_id(name, rooms) for name in names]
        if len(ends) != 2 or ends[0] == ends[1]:
            reader.refuse("bad_passage", item.place)
            continue
        for name, room in zip(names, ends, strict=True):
            if room not in known:
                reader.refuse("unknown_room", item.place, name=excerpt(name), hint=hint(name, known))
        passages.setdefault(frozenset(ends), (ends[0], ends[1]))
    return tuple(passages.values())


def _storeys(reader: Reader, node: Node | None) -> tuple[str, ...]:
    names = tuple(one_line(reader.word(item, "storeys")) for item in reader.items(node, "storeys"))
    if node and names and (len(names) != limits.STOREYS or not all(names)):
        reader.refuse("layout.two_storeys", node.place)
    return names


def _rows(reader: Reader, node: Node) -> list[tuple[FileLine, str]]:
    """The map's rows, each with its place; none unless they make a rectangle within the limit."""
    if isinstance(node, Sequence):
        rows = [(item.place, reader.word(item, "map")) for item in node.items]
    elif isinstance(node, Scalar) and node.style in ("|", '"', "'"):
        first, step = (node.place.line + 1, 1) if node.style == "|" else (node.place.line, 0)
        if (height := node.text.count("\n")) > 10 * limits.MAP_SIDE:  # too many rows to look at each
            width = len(node.text.lstrip().partition("\n")[0])
            reader.refuse("map_too_big", node.place, width=width, height=height, most=limits.MAP_SIDE)
            return []
        lines = enumerate(node.text.split("\n"))
        rows = [(FileLine(node.place.file, first + step * index), line) for index, line in lines]
    else:
        # Without the bar, YAML has joined the rows and taken those that begin with # for comments.
        reader.refuse("map_without_bar", node.place)
        return []
    # An editor that corrects as you type turns three dots into one character.
    rows = [(place, row.strip().replace("…", "...")) for place, row in rows]
    rows = [(place, row.partition(" # ")[0].strip()) for place, row in rows if row and not row.startswith("# ")]
    widths = [len(row) for _, row in rows]
    if not rows:
        reader.refuse("board_without_map", node.place)
    elif max(len(rows), *widths) > limits.MAP_SIDE:
        reader.refuse("map_too_big", node.place, width=max(widths), height=len(rows), most=limits.MAP_SIDE)
    else:
        usual, before = max(widths, key=widths.count), len(reader.mistakes)
        for place, row in rows:
            if strange := [mark for mark in row if mark not in _MARKS]:
                key = "space_in_map" if strange[0].isspace() else "unknown_mark"
                reader.refuse(key, place, mark=strange[0], column=row.index(strange[0]) + 1, starts=limits.STARTS)
            elif len(row) != usual:
                reader.refuse("ragged_row", place, width=len(row), usual=usual)
        if len(reader.mistakes) == before or len(set(widths)) == 1:
            return rows
    return []


def _check_squares(reader: Reader, board: Board, places: list[FileLine], letters_are_sound: bool) -> None:
    seen = set()
    for (row, column), mark in board.marks.items():
        if mark in ARROWS:
            facing = board.marks.get((row + ARROWS[mark][0], column + ARROWS[mark][1]), VOID)
            if facing in _MARKS and facing not in ascii_uppercase:
                reader.refuse("door_to_nowhere", places[row], mark=mark, column=column + 1)
        elif mark in START_DIGITS and mark in seen:
            reader.refuse("repeated_start", places[row], mark=mark, column=column + 1, most=limits.STARTS)
        elif mark in ascii_uppercase and mark not in seen and letters_are_sound and (row, column) not in board.room_at:
            reader.refuse("letter_without_room", places[row], letter=mark)
        seen.add(mark)
    for letter, room in board.letters:
        if len(pieces := regions(board.floors.get(room, ()))) > 1:
            stray = min(pieces, key=len)
            row, column = min(stray)
            reader.refuse("room_in_pieces", places[row], letter=letter, column=column + 1)


def board_keys(board: Board) -> dict[str, object]:
    """The keys from which this board would be read again."""
    passages = [list(passage) for passage in board.passages]
    storeys = {"storeys": list(board.storeys)} if board.storeys else {}
    return {"rooms": dict(board.letters), "passages": passages, **storeys, "map": "\n".join(board.rows) + "\n"}
