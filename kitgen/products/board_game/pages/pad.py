"""The detective pad: the smallest sheet that lists every printed card and leaves room for notes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.ornament import divider
from kitgen.paper.draw.geometry import Box, joined, line
from kitgen.paper.draw.paint import BLANK, lettering
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, Style
from kitgen.paper.press.pieces import Part, Piece, Stock
from kitgen.paper.press.printable_area import piece_room
from kitgen.products.board_game.pages.pad_grid import PadRow, Ruling

_EDGE = 3.0  # text keeps this far from a cut or a fold
_ROOMIEST = 1.35  # how much taller rows may grow before the rest goes to notes


class _Format(NamedTuple):
    """A size of sheet, of one panel or of two with the fold between them."""

    width: float
    height: float
    panels: int
    size: float
    row: float
    cell: float
    title: float  # the height of the title
    notes: float  # the least room that is worth ruling for notes
    smallest: float = SMALLEST


_POCKET = _Format(70, 95, 1, 7, 2.8, 4.3, 0, 6), _Format(140, 95, 2, 8, 3.6, 4.6, 10, 11)
# Three, two or one to a sheet, of A4 or of Letter.
_USUAL = tuple(_Format(192, height, 2, 9, 4.1, 6.5, 12, 18.5) for height in (87, 130, 261))
_LARGE = (_Format(192, 130, 2, 16, 8, 7.5, 18, 22, 14), _Format(192, 261, 2, 16, 8, 7.5, 20, 22, 14))
_PICTURE_ROW = 8.5
_POCKET_PICTURE_ROW = 6.2


def draw_pad(brief: Brief) -> Part:
    """A sheet for each player at the largest table; a deck too long for one sheet takes several."""
    grid, sheet, panels = _layout(brief)
    pieces = []
    for first in range(0, len(panels), sheet.panels):
        name = f"pad-{first // sheet.panels + 1}" if first else "pad"
        front, fold = _draw_sheet(grid, sheet, panels[first : first + sheet.panels], titled=not first)
        folds = line(0, fold, sheet.width, fold) if sheet.panels == 1 else line(fold, 0, fold, sheet.height)
        pieces.append(
            Piece(
                name, sheet.width, sheet.height, front, None, Stock.PAPER, grid.columns, folds=folds, fills_sheet=True
            )
        )
    return Part("pad", " / ".join(brief.says("pad.title")), tuple(pieces))


def sheets_each(brief: Brief) -> int:
    """How many sheets one player needs, to have every card."""
    _, sheet, panels = _layout(brief)
    return math.ceil(len(panels) / sheet.panels)


@lru_cache(maxsize=4)
def _layout(brief: Brief) -> tuple[Ruling, _Format, list[list[PadRow]]]:
    """The smallest sheet that will do. A third of a page gives way to a half rather than have a kind split."""
    players = max(brief.game.most_players, brief.game.rules.fewest_players)
    for sheet in _formats(brief):
        grid = _grid(brief, sheet, players)
        panels = _panels(grid, sheet)
        split = len(panels) > 1 and panels[0][-1].kind == panels[1][0].kind
        if len(panels) <= sheet.panels and not (split and sheet.height == _USUAL[0].height):
            break
    return grid, sheet, panels


def _formats(brief: Brief) -> Iterator[_Format]:
    options = brief.options
    across, down = piece_room(options)
    for sheet in _LARGE if options.large_print else (*(_POCKET if options.travel else ()), *_USUAL):
        if brief.game.rules.picture_pad:
            sheet = sheet._replace(row=_POCKET_PICTURE_ROW if sheet in _POCKET else max(_PICTURE_ROW, sheet.row * 1.6))
        yield sheet._replace(width=min(sheet.width, across), height=min(sheet.height, down))


def _grid(brief: Brief, sheet: _Format, players: int) -> Ruling:
    width, pictures = sheet.width / sheet.panels - 2 * _EDGE, brief.game.rules.picture_pad
    if sheet.panels > 1:
        width -= 2
    # Few players get wider cells, but the names always keep over half the width.
    cell = min(max(sheet.cell, 0.4 * width / players), sheet.cell * 1.5, 0.47 * width / players)
    grid = Ruling(brief, brief.languages, width, players, cell, sheet.row, sheet.size, sheet.smallest, pictures)
    # Cells give up a little rather than have a long word split.
    return replace(grid, cell=min(cell, max(0.75 * cell, (width - grid.narrowest_names(brief.game.deck)) / players)))


def _height(rows: Sequence[PadRow]) -> float:
    return sum(row.height for row in rows)


def _panels(grid: Ruling, sheet: _Format) -> list[list[PadRow]]:
    """The rows of each panel. Kinds stay whole if two panels can hold them so."""
    rows, room = grid.rows(grid.brief.game.deck), sheet.height - 2 * _EDGE
    if sheet.panels == 2:
        halves = [(rows[:cut], rows[cut:]) for cut, row in enumerate(rows) if cut and not row.card]
        for left, right in sorted(halves, key=lambda pair: max(_height(pair[0]) + sheet.title, _height(pair[1]))):
            spare = (room - sheet.title - _height(left), room - _height(right))
            if min(spare) >= 0 and max(spare) >= sheet.notes:
                return [left, right]
    panels: list[list[PadRow]] = [[]]
    left_over = room - sheet.title
    for row, following in zip(rows, [*rows[1:], None], strict=True):
        needed = row.height + (sheet.notes if following is None else 0 if row.card else following.height)
        if needed > left_over and panels[-1]:
            panels.append([grid.heading(row.kind)] if row.card else [])
            left_over = room - _height(panels[-1])
        panels[-1].append(row)
        left_over -= row.height
    return panels


def _draw_sheet(grid: Ruling, sheet: _Format, panels: list[list[PadRow]], titled: bool) -> tuple[Sketch, float]:
    """One sheet, and where it folds."""
    brief, sketch, half = grid.brief, Sketch(), sheet.width / sheet.panels
    areas = [Box.around((side + 0.5) * half, sheet.height / 2, grid.width, sheet.height - 2 * _EDGE) for side in (0, 1)]
    if titled and sheet.title:
        _draw_title(brief, sketch, areas[0]._replace(height=sheet.title), sheet.size)
        areas[0] = areas[0]._replace(y=areas[0].y + sheet.title, height=areas[0].height - sheet.title)
    filled = list(zip(areas[: sheet.panels], [*panels, []], strict=False))
    fitting = [(area.height, _height(rows)) for area, rows in filled if rows]
    notes = 2 * (sheet.title or sheet.notes)
    stretch = min(_ROOMIEST, *(room / used for room, used in fitting))
    stretch = max(1, min(stretch, max((room - notes) / used for room, used in fitting)))
    fold, me = half, brief.says("pad.me")
    for area, unstretched in filled:
        rows = [row._replace(height=row.height * stretch) for row in unstretched]
        if rows:
            grid.draw(sketch, rows, area.x, area.y, me if len(me) == 1 else ())
        below = Box(area.x, area.y + _height(rows), area.width, area.height - _height(rows))
        if below.height >= sheet.notes - 0.01:
            _draw_notes(brief, sketch, below, sheet.size)
        if sheet.panels == 1:
            # On a rule, so that the dashes cross no name.
            rules = accumulate((row.height for row in rows), initial=area.y)
            fold = min([*rules, max(below.y, sheet.height / 2)], key=lambda y: abs(y - sheet.height / 2))
    return sketch, fold


def _draw_title(brief: Brief, sketch: Sketch, box: Box, size: float) -> None:
    style = Style(brief.typefaces.display, size * 1.4, lettering(brief.palette.colours.ground, BLANK), 1.1)
    sketch.write("\n".join(brief.texts(brief.game.kit.title)), box._replace(height=box.height - 4), style)
    sketch.place(divider(brief, box.width * 0.6), box.x + box.width * 0.2, box.bottom - 2.6)


def _draw_notes(brief: Brief, sketch: Sketch, box: Box, size: float) -> None:
    style = Style(brief.typefaces.bold, size, lettering(brief.palette.colours.ground, BLANK))
    lines = max(1, int(box.height / (size * 0.68)))
    spacing = box.height / lines
    sketch.write(" / ".join(brief.says("pad.notes")), box._replace(height=spacing - 0.3), style, "left", "bottom")
    rules = joined(line(box.x, y, box.right, y) for y in (box.y + spacing * (n + 1) for n in range(lines)))
    sketch.stroke(rules, brief.palette.rule, 0.12)
