"""Names on plates. No word may lie on a seam, but a plate may, if the seam falls beside a word."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.default_covers import footprint
from kitgen.paper.artwork.ornament import panel
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.hyphenation import syllable_breaks
from kitgen.paper.draw.text.lines import SMALLEST, SetText, Span, wrap
from kitgen.products.board_game.pages.board.labels import point_size
from kitgen.products.board_game.pages.board.page_layout import FlatBoard
from kitgen.products.board_game.pages.board.paints import BoardPaints

_GAP = 1.3  # from a seam to the word on each side of it
_ONE_WORD = 0.7  # of a name's width: the rest is no more than an article


class Nameplate(NamedTuple):
    """A plate, and each block of its lettering with the box that it is centred in.

    Footprints fill the `trail`, which balances a word that must keep to one side of a seam.
    """

    box: Box
    lettering: tuple[tuple[SetText, Box], ...]
    trail: Box | None = None

    @classmethod
    def of(cls, block: SetText, box: Box) -> "Nameplate":
        return cls(box, ((block, box),))

    @property
    def type_size(self) -> float:
        return point_size(self.lettering[0][0])


def astride(
    name: Sequence[Span], spread: FlatBoard, ys: Sequence[float], pad: float, widest: float, hyphenated: bool = False
) -> Iterator[Nameplate]:
    """Each way to set a name across a seam, centred on one of `ys`, on a plate no wider than `widest`."""
    for left, right, gap in _halves(name, widest - 5 * pad, hyphenated):
        height = max(left.height, right.height) + 2 * pad
        for seam, y in product(spread.seams_across, ys):
            box = Box(seam - gap - left.width, y - height / 2, left.width + 2 * gap + right.width, height)
            others = replace(spread, seams_across=tuple(other for other in spread.seams_across if other != seam))
            if others.unseamed([box]) == [box]:
                sides = box._replace(width=left.width), box._replace(x=seam + gap, width=right.width)
                lettering = tuple(zip((left, right), sides, strict=True))
                plate = box.inset(-2.5 * pad, 0)
                yield Nameplate(plate, lettering[1:], sides[0]) if left is right else Nameplate(plate, lettering)


def _halves(name: Sequence[Span], width: float, hyphenated: bool) -> Iterator[tuple[SetText, SetText, float]]:
    """A name cut between two words or two languages, in a few sizes, with the gap that each half keeps from a seam.

    A name that keeps to one side is given as both halves.
    """
    texts = [text.strip() for text, _ in name]
    words = texts[0].split(" ")
    cuts = [(" ".join(words[:at]), " ".join(words[at:]), _GAP) for at in range(1, len(words))]
    if len(name) > 1:
        cuts = [(texts[0], "\n".join(texts[1:]), 2.2 * _GAP)]
    else:
        for word in _to_one_side(Span(texts[0], name[0].style), width / 2 - _GAP, hyphenated):
            yield word, word, _GAP
    for (before, after, gap), share in product(cuts, (1, 0.85, 0.7, 0.6)):
        style = name[0].style.scaled(share)
        measure = max(width / 2 - gap, *(style.width(word) + 0.01 for word in f"{before} {after}".split()))
        if measure > width:
            continue
        left, right = (wrap([Span(text, style)], measure if len(name) > 1 else width) for text in (before, after))
        if style.size >= SMALLEST and left.width + right.width + 2 * gap <= width:
            yield left, right, gap


def _to_one_side(name: Span, width: float, hyphenated: bool) -> Iterator[SetText]:
    """A name of one long word as large as will fit: whole, and if asked, `hyphenated` on two lines."""
    text, style = name
    if style.width(max(text.split(" "), key=len, default="")) < _ONE_WORD * style.width(text):
        return
    ways = [text]
    if hyphenated:
        breaks = syllable_breaks(text, style.language or style.typeface.languages[0])
        broken = [f"{text[:at]}-\n{text[at:]}" for at in sorted(breaks)]
        ways += sorted(broken, key=lambda way: max(map(style.width, way.split("\n"))))[:1]
    for way in ways:
        share = min(1, 0.99 * width / max(1, *map(style.width, way.split("\n"))))
        if style.size * share >= SMALLEST and share > 0.5:
            yield wrap([Span(way, style.scaled(share))], width)


def draw_nameplate(sketch: Sketch, brief: Brief, plate: Nameplate, look: BoardPaints) -> None:
    box = plate.box
    corner = min(box.height * look.style.plate_corner, box.width * 0.07 + 0.5)
    sketch.shape(panel(brief, box, corner), brief.palette.paper, look.mark, min(0.6, 0.2 + box.height * 0.03))
    for block, place in plate.lettering:
        sketch.put(block, place, "centre", "middle")
    if trail := plate.trail:
        line = trail.height / len(plate.lettering[0][0].lines)
        steps = max(2, round(trail.width / (0.5 * line)))
        stride, y = trail.width / steps, trail.centre[1]
        scale = min(stride / 14, line / 32)
        for step in range(steps):
            side = (1, -1)[step % 2]
            shoe = footprint().placed(trail.x + (step + 0.5) * stride, y + 4.6 * side * scale, scale, 90 + 8 * side)
            sketch.fill(shoe, brief.palette.text)


def draw_plate(sketch: Sketch, brief: Brief, block: SetText, box: Box, look: BoardPaints) -> None:
    """A name on a plate that no seam crosses."""
    draw_nameplate(sketch, brief, Nameplate.of(block, box), look)
