"""A map as it was painted on the page, made into a well-formed board."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from string import ascii_uppercase

from kitgen.kit.model.board import ARROWS, CORRIDOR, Board
from kitgen.kit.model.card import Kind
from kitgen.kit.model.grid import Square, regions
from kitgen.kit.model.kit import Kit
from kitgen.support import limits
from kitgen.support.complaints import Complaint, KitError


class Unfinished(KitError):
    """A map that no file could hold yet. The page keeps it, with these squares marked, until it is mended."""

    def __init__(self, complaints: Sequence[Complaint], squares: Sequence[Square]) -> None:
        super().__init__(complaints)
        self.squares = squares


def painted_board(kit: Kit, rows: Sequence[str], letters: Mapping[str, str], passages: Sequence[list[str]]) -> Board:
    """The board without what painting has left behind: doors to nowhere, and rooms and passages rubbed out."""
    row = re.compile(rf"[A-Z1-9.=#^v<>]{{1,{limits.MAP_SIDE}}}")
    if len(rows) > limits.MAP_SIDE or len(set(map(len, rows))) != 1 or not all(map(row.fullmatch, rows)):
        raise KitError.of("studio.bad_request")
    if any(len(set(pair)) == 1 for pair in passages):
        raise KitError.of("studio.passage_to_itself")
    marks = (painted := Board(tuple(rows))).marks

    def leads_in(square: Square) -> bool:
        down, across = ARROWS[marks[square]]
        return marks.get((square[0] + down, square[1] + across), CORRIDOR) in ascii_uppercase

    used = {letter: room for letter, room in letters.items() if letter in marks.values()}
    ends = {frozenset(pair): (pair[0], pair[1]) for pair in passages if len(set(pair) & set(used.values())) == 2}
    dead_ends = {square: CORRIDOR for square, mark in marks.items() if mark in ARROWS and not leads_in(square)}
    board = Board(painted.marked(dead_ends).rows, tuple(used.items()), tuple(ends.values()))
    if kit.board:
        board = replace(board, storeys=kit.board.storeys)
    elif kit.layout and len(kit.layout.storeys) > 1:
        board = replace(board, storeys=tuple(storey.name for storey in kit.layout.storeys))
    if not used:
        raise Unfinished([Complaint.of("studio.no_room")], [])
    names = {card.id: card.name for card in kit.of(Kind.ROOM)}
    split = {room: sorted(found, key=len) for room, floor in board.floors.items() if len(found := regions(floor)) > 1}
    if split:
        strays = [square for pieces in split.values() for piece in pieces[:-1] for square in sorted(piece)]
        raise Unfinished([Complaint.of("studio.room_in_pieces", room=names.get(room, room)) for room in split], strays)
    return board
