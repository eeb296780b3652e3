"""Saves cardboard in `kit.pdf`, by putting the pieces from several parts' last sheets together on fewer."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from kitgen.paper.press.pieces import Part, Piece, Stock
from kitgen.paper.press.sheets import Sheet

POOLED = "pooled"  # the name of the part that holds them
_FULL = 0.6  # the share of a sheet that its pieces cover, from which there is no room worth sharing


class Pooling(NamedTuple):
    """Parts in their order, the pooled one after the last that gave it pieces, and the sheets of each by name."""

    parts: list[Part]
    sheets: dict[str, list[Sheet]]
    given: dict[str, float]  # for each part that gave pieces, their share of the area of all its one-sided cardboard


def pooled(
    parts: Sequence[Part], sheets: Mapping[str, list[Sheet]], impose: Callable[[Part], list[Sheet]], sets: int
) -> Pooling:
    """Pool the pieces of part-filled sheets, if that saves a sheet. Several sets share their sheets already.

    Sheets with backs are left alone: among other pieces, a back has less bleed, and a white edge would mark its card.
    """
    unchanged = Pooling(list(parts), dict(sheets), {})
    spare = {part.name: pieces for part in parts if sets == 1 and (pieces := _spare_pieces(sheets[part.name]))}
    if len(spare) < 2:
        return unchanged
    givers = [part for part in parts if part.name in spare]
    moved = (replace(piece, copies=copies) for counts in spare.values() for piece, copies in counts.items())
    pool = Part(POOLED, _joint_title([part.title for part in givers]), tuple(moved))
    imposed = {POOLED: impose(pool)}
    if len(imposed[POOLED]) >= len(givers):
        return unchanged
    imposed |= {part.name: impose(_without(part, spare[part.name])) for part in givers}
    if sum(map(len, imposed.values())) >= sum(len(sheets[name]) for name in spare):
        return unchanged
    given = {
        name: _area(list(counts.elements())) / sum(_area(sheet.pieces) for sheet in sheets[name] if _is_plain(sheet))
        for name, counts in spare.items()
    }
    after = parts.index(givers[-1]) + 1
    return Pooling([*parts[:after], pool, *parts[after:]], {**sheets, **imposed}, given)


def _is_plain(sheet: Sheet) -> bool:
    return sheet.stock is Stock.CARDBOARD and bool(sheet.pieces) and not sheet.back and not sheet.folded


def _area(pieces: Sequence[Piece]) -> float:
    return sum(piece.width * piece.height for piece in pieces)


def _spare_pieces(sheets: Sequence[Sheet]) -> Counter[Piece]:
    """The pieces on a part's last one-sided sheet of cardboard, if it has room to spare."""
    last = next(filter(_is_plain, reversed(sheets)), None)
    if not last or any(piece.fills_sheet for piece in last.pieces):
        return Counter()
    return Counter(last.pieces if _area(last.pieces) < _FULL * last.front.width * last.front.height else ())


def _without(part: Part, gone: Counter[Piece]) -> Part:
    items = (replace(it, copies=it.copies - gone[it]) if isinstance(it, Piece) else it for it in part.items)
    return replace(part, items=tuple(items))


def _joint_title(titles: Sequence[str]) -> str:
    """`Cards, Tokens / Cartes, Jetons`, from titles that each give their languages between slashes."""
    worded = [title.split(" / ") for title in titles]
    languages = range(max(map(len, worded)))
    return " / ".join(", ".join(words[min(at, len(words) - 1)] for words in worded) for at in languages)
