"""Lays pieces on sheets with cut marks, and puts their backs behind them or across a fold."""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice
from typing import NamedTuple

from kitgen.paper.draw.geometry import Box, common, joined, line, rectangle
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press import cut_marks
from kitgen.paper.press.options import Backs
from kitgen.paper.press.packing import Grid, Lot, fits, pack
from kitgen.paper.press.pieces import Piece, Stock
from kitgen.paper.press.printable_area import MARK_ROOM, feed, reach
from kitgen.paper.press.sheets import Hinge, PrintJob, Sheet, origin

_FRONT_BLEED = 2.0  # as far as scissors stray; more would only waste ink
_BACK_BLEED = 4.0  # as far as a back drifts
_TICK = 6.0  # how far crop marks reach from the pieces
_SHAPED_GAP = 2.0
_NUMBER_ROOM = 14.0


class _Copy(NamedTuple):
    piece: Piece
    set: int  # 0 if it bears no set's stamp


class _Slot(NamedTuple):
    box: Box
    turn: int
    window: Box  # the box, and the room for bleed round it


class _Layout(NamedTuple):
    """The positions and cut marks shared by all sheets that have the same grids of pieces."""

    slots: tuple[_Slot, ...]
    marks: Sketch
    number: Box | None  # what is left of the caption's line, for the sheet's number


def impose(job: PrintJob, pieces: Sequence[Piece], stock: Stock, titles: Sequence[str]) -> list[Sheet]:
    """Pack pieces of one stock, for all sets, onto as few sheets as can be found, and draw those sheets."""
    area = reach(job.options, stock)
    tall, wide = area._replace(width=area.width / 2 - MARK_ROOM), area._replace(height=area.height / 2 - MARK_ROOM)
    halves = {Hinge(True, area.centre[0]): tall, Hinge(False, area.centre[1]): wide}
    flat, narrow, broad = [], [], []
    for piece in pieces:
        if not piece.back or job.options.backs is not Backs.FOLD:
            flat.append(piece)
        elif fits(_lot(piece), tall):
            narrow.append(piece)
        else:
            broad.append(piece)
    kinds = ((flat, {None: area}), (narrow, halves), (broad, halves))
    runs = [_Run(job, stock, titles, some, areas) for some, areas in kinds if some]
    laid = [(run, *sheet) for run in runs for sheet in run.filled()]
    # The sheets that go through the printer twice lie together, after the others.
    laid.sort(key=lambda sheet: any(copy.piece.back for copy in sheet[2]) and job.options.backs is not Backs.NONE)
    return [run.sheet(grids, copies, f"{number}/{len(laid)}") for number, (run, grids, copies) in enumerate(laid, 1)]


def _lot(piece: Piece) -> Lot:
    """A piece's size and the gap that it needs. Pieces with the same `Lot` can lie in one grid."""
    gap = _SHAPED_GAP + min(piece.bleed, 1) if piece.cut else 0
    return Lot(round(piece.width, 4), round(piece.height, 4), gap, 0)


class _Run:
    """Pieces packed into whichever of some areas takes the fewest sheets: a whole sheet, or a half beside a fold."""

    def __init__(
        self,
        job: PrintJob,
        stock: Stock,
        titles: Sequence[str],
        pieces: Sequence[Piece],
        areas: dict[None, Box] | dict[Hinge, Box],
    ) -> None:
        self.job, self.stock, self.titles = job, stock, titles
        self._layouts: dict[tuple[Grid, ...], _Layout] = {}
        self._backs: dict[tuple[tuple[Grid, ...], tuple[Sketch | None, ...]], Sketch] = {}
        self._lines: dict[Piece, Sketch] = {}
        sizes: dict[Lot, list[Piece]] = {}
        for piece in pieces:
            sizes.setdefault(_lot(piece), []).append(piece)
        self._alike = list(sizes.values())
        self._copies = [self._in_sets(alike) for alike in self._alike]
        lots = [
            lot._replace(number=len(copies), fills=any(copy.piece.fills_sheet for copy in copies))
            for lot, copies in zip(sizes, self._copies, strict=True)
        ]
        roomy = [(fold, area) for fold, area in areas.items() if all(fits(lot, area) for lot in lots)]
        if not roomy:
            piece = next(each for each in pieces if not any(fits(_lot(each), area) for area in areas.values()))
            key = "too-large" if None in areas else "too-large-to-fold"
            raise job.too_large(piece.name, piece.width, piece.height, key)
        packings = [(fold, area, pack(lots, area)) for fold, area in roomy]
        self.fold, self.area, self._sheets = min(packings, key=lambda packing: len(packing[2]))

    def _in_sets(self, pieces: list[Piece]) -> list[_Copy]:
        sets, for_set = self.job.options.sets, self.job.options.for_set
        numbers = [for_set] if for_set else range(1, sets + 1) if sets > 1 else [0]
        return [
            _Copy(piece, 0 if piece.shared else number)
            for number in numbers
            for piece in pieces
            if number == numbers[0] or not piece.shared
            for _ in range(piece.copies)
        ]

    def filled(self) -> Iterator[tuple[tuple[Grid, ...], list[_Copy]]]:
        """Yield each sheet's grids, with the copies of pieces that go in their cells."""
        supplies = [chain(copies, cycle(copy for copy in copies if copy.piece.fills_sheet)) for copies in self._copies]
        for grids in self._sheets:
            yield grids, [copy for grid in grids for copy in islice(supplies[grid.lot], grid.number)]

    def sheet(self, grids: tuple[Grid, ...], copies: list[_Copy], number: str) -> Sheet:
        job, options = self.job, self.job.options
        if grids not in self._layouts:
            self._layouts[grids] = self._layout(grids)
        layout = self._layouts[grids]
        front = Sketch()
        for slot, (piece, _) in zip(layout.slots, copies, strict=True):
            # With no bleed, a piece's own outline may lie astride its edge.
            window = common(slot.window, slot.box.inset(-(min(piece.bleed, _FRONT_BLEED) or 0.5)))
            front.place(self._with_lines(piece), *origin(slot.box, slot.turn), turn=slot.turn, clip=rectangle(window))
        for slot, (piece, set_number) in zip(layout.slots, copies, strict=True):
            if set_number and (spot := piece.set_mark):
                (x, y), (across, down) = origin(slot.box, slot.turn), spot.centre
                x, y = (x - down, y + across) if slot.turn else (x + across, y + down)
                front.place(
                    cut_marks.set_stamp(job.typefaces, set_number, spot.width, spot.height), x, y, turn=slot.turn
                )
        has_backs = options.backs is not Backs.NONE and any(copy.piece.back for copy in copies)
        if self.fold:
            front.place(self._back(grids, copies, self.fold, (0, 0)))
        front.place(layout.marks)
        if layout.number:
            cut_marks.caption(front, job.typefaces, [number], layout.number)
        if self.fold or not has_backs:
            pieces = tuple(copy.piece for copy in copies)
            return Sheet(self.stock, job.page(front, self.stock), folded=bool(self.fold), pieces=pieces)
        back = self._back(grids, copies, turning(job), options.back_offset)
        pages = job.page(front, self.stock), job.page(back, self.stock, options.back_offset)
        backed = [slot.box for slot, copy in zip(layout.slots, copies, strict=True) if copy.piece.back]
        return Sheet(self.stock, *pages, overrun=self._overrun(turning(job).box(cut_marks.around(backed))))

    def _overrun(self, backs: Box) -> float:
        moved, area = backs.moved(*self.job.options.back_offset), reach(self.job.options, self.stock)
        return max(0, area.x - moved.x, area.y - moved.y, moved.right - area.right, moved.bottom - area.bottom)

    def _with_lines(self, piece: Piece) -> Sketch:
        if not (piece.cut or piece.folds):
            return piece.front
        if piece not in self._lines:
            self._lines[piece] = lined = Sketch()
            lined.place(piece.front)
            if piece.folds:
                cut_marks.fold_line(lined, piece.folds)
            if piece.cut:
                cut_marks.cut_line(lined, piece.cut)
        return self._lines[piece]

    def _back(self, grids: tuple[Grid, ...], copies: list[_Copy], hinge: Hinge, offset: tuple[float, float]) -> Sketch:
        key = (grids, tuple(copy.piece.back for copy in copies))
        if key not in self._backs:
            self._backs[key] = back = Sketch()
            options = self.job.options
            area = reach(options, self.stock).moved(-offset[0], -offset[1] * feed(options, self.stock))
            for slot, (piece, _) in zip(self._layouts[grids].slots, copies, strict=True):
                if piece.back:
                    box, turn = hinge.box(slot.box), hinge.turn(slot.turn)
                    window = common(hinge.box(slot.window), box.inset(-piece.bleed))
                    # An offset may push bleed into the margin, where it is dropped; the back itself is never cut.
                    window = cut_marks.around([box, common(window, area)])
                    back.place(piece.back, *origin(box, turn), turn=turn, clip=rectangle(window))
        return self._backs[key]

    def _layout(self, grids: tuple[Grid, ...]) -> _Layout:
        alone = len(grids) == 1
        slots = tuple(slot for grid in grids for slot in _slots(grid, _BACK_BLEED if alone else MARK_ROOM, self.area))
        lines, area = Sketch(), self.area.inset(cut_marks.HAIR)
        used = cut_marks.around(slot.box for slot in slots).inset(-_TICK)
        for grid in grids:
            if not grid.gap:
                bleed = max(piece.bleed for piece in self._alike[grid.lot])
                _cut_marks(lines, grid, area, min(bleed, _FRONT_BLEED) if alone else None)
        whole = reach(self.job.options, self.stock).inset(cut_marks.HAIR)
        if fold := self.fold:
            used = cut_marks.around([used, fold.box(used)])
            ends = common(used, whole)
            along = (fold.at, ends.y, fold.at, ends.bottom) if fold.upright else (ends.x, fold.at, ends.right, fold.at)
            cut_marks.fold_line(lines, line(*along))
        return _Layout(slots, lines, self._caption(lines, used, whole))

    def _caption(self, sketch: Sketch, used: Box, area: Box) -> Box | None:
        """Name the sheet below its pieces or above them, if there is room, and return the rest of the line."""
        job, left = self.job, max(area.x, used.x + _TICK)
        label = " · ".join([job.says(self.stock), *([job.says("fold-first")] if self.fold else [])])
        for top in (used.bottom + 0.4, used.y - 0.4 - cut_marks.CAPTION_HEIGHT):
            if area.y <= top <= area.bottom - cut_marks.CAPTION_HEIGHT:
                room = Box(left, top, area.right - left - _NUMBER_ROOM, cut_marks.CAPTION_HEIGHT)
                written = cut_marks.caption(
                    sketch, job.typefaces, [*(f"{title} · {label}" for title in self.titles), label], room
                )
                return Box(left + written + 2, top, _NUMBER_ROOM - 2, cut_marks.CAPTION_HEIGHT)
        return None


def turning(job: PrintJob) -> Hinge:
    """The axis about which a sheet is turned over between its front and its back."""
    width, height = job.options.sheet
    return Hinge(False, height / 2) if job.options.backs is Backs.DUPLEX_SHORT else Hinge(True, width / 2)


def _slots(grid: Grid, room: float, area: Box) -> Iterator[_Slot]:
    for index in range(grid.number):
        box, column = grid.cell(index), index % grid.columns
        crowded = (
            column > 0,
            index >= grid.columns,
            column < grid.columns - 1 and index + 1 < grid.number,
            index + grid.columns < grid.number,
        )
        left, top, right, bottom = (grid.gap / 2 if neighbour else room for neighbour in crowded)
        window = Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)
        yield _Slot(box, 90 if grid.turned else 0, common(window, area))


def _cut_marks(sketch: Sketch, grid: Grid, area: Box, bleed: float | None) -> None:
    """Dotted cuts and a cross at every corner; and crop marks beyond the `bleed`, for a grid alone on its sheet."""
    cells = [grid.cell(index) for index in range(grid.number)]
    corners = sorted(
        {(round(x, 3), round(y, 3)) for cell in cells for x in (cell.x, cell.right) for y in (cell.y, cell.bottom)}
    )
    foot = dict(corners)
    end = {y: x for x, y in corners}
    left, top = corners[0]
    cuts = [line(x, top, x, y) for x, y in foot.items()] + [line(left, y, x, y) for y, x in end.items()]
    cut_marks.guide_line(sketch, joined(cuts))
    cut_marks.crosses(sketch, corners, area)
    if bleed is not None:
        # Each cut is carried on from its own ends, which a short last row brings in.
        for x, y in foot.items():
            cut_marks.crop_marks(sketch, [x], [], *_tick_room(Box(x, top, 0, y - top), bleed, area))
        for y, x in end.items():
            cut_marks.crop_marks(sketch, [], [y], *_tick_room(Box(left, y, x - left, 0), bleed, area))


def _tick_room(cut: Box, bleed: float, area: Box) -> tuple[Box, Box]:
    return cut.inset(-max(bleed, 1)), common(cut.inset(-_TICK), area)
