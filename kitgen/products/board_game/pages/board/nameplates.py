"""Names on plates. No word may lie on a seam, but a plate may, if the seam falls beside a word."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.ornament import panel
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.hyphenation import syllable_breaks
from kitgen.paper.draw.text.lines import SMALLEST, SetText, Span, wrap
from kitgen.products.board_game.pages.board.labels import point_size
from kitgen.products.board_game.pages.board.page_layout import FlatBoard
from kitgen.products.board_game.pages.board.paints import BoardPaints

_GAP = 1.3  # from a seam to the word on each side of it


class Nameplate(NamedTuple):
    """A plate, and each block of its lettering with the box that it is centred in."""

    box: Box
    lettering: tuple[tuple[SetText, Box], ...]

    @classmethod
    def of(cls, block: SetText, box: Box) -> "Nameplate":
        return cls(box, ((block, box),))

    @property
    def type_size(self) -> float:
        return point_size(self.lettering[0][0])


def astride(
    name: Sequence[Span], spread: FlatBoard, ys: Sequence[float], pad: float, widest: float
) -> Iterator[Nameplate]:
    """Each way to set a name across a seam, centred on one of `ys`, on a plate no wider than `widest`."""
    for left, right, gap in _halves(name, widest - 5 * pad):
        height = max(left.height, right.height) + 2 * pad
        for seam, y in product(spread.seams_across, ys):
            box = Box(seam - gap - left.width, y - height / 2, left.width + 2 * gap + right.width, height)
            others = replace(spread, seams_across=tuple(other for other in spread.seams_across if other != seam))
            if others.unseamed([box]) == [box]:
                sides = box._replace(width=left.width), box._replace(x=seam + gap, width=right.width)
                lettering = tuple(zip((left, right), sides, strict=True))
                yield Nameplate(box.inset(-2.5 * pad, 0), lettering)


def _halves(name: Sequence[Span], width: float) -> Iterator[tuple[SetText, SetText, float]]:
    """A name cut between two words or two languages, in a few sizes, with the gap that each half keeps from a seam."""
    texts = [text.strip() for text, _ in name]
    words = texts[0].split(" ")
    cuts = [(" ".join(words[:at]), " ".join(words[at:]), _GAP) for at in range(1, len(words))]
    if len(name) > 1:
        cuts = [(texts[0], "\n".join(texts[1:]), 2.2 * _GAP)]
    for (before, after, gap), share in product(cuts, (1, 0.85, 0.7, 0.6)):
        style = name[0].style.scaled(share)
        measure = max(width / 2 - gap, *(style.width(word) + 0.01 for word in f"{before} {after}".split()))
        if measure > width:
            continue
        left, right = (wrap([Span(text, style)], measure if len(name) > 1 else width) for text in (before, after))
        if style.size >= SMALLEST and left.width + right.width + 2 * gap <= width:
            yield left, right, gap


def hyphenated(name: Span) -> Span:
    """A name with its longest word broken over two lines, at the syllable that evens them best."""
    text, style = name
    word = max(text.split(), key=len, default="")
    breaks = sorted(syllable_breaks(word, style.language or style.typeface.languages[0]))
    ways = [text.replace(word, f"{word[:at]}-\n{word[at:]}", 1) for at in breaks]
    return Span(min(ways, key=lambda way: max(map(style.width, way.split("\n"))), default=text), style)


def draw_nameplate(sketch: Sketch, brief: Brief, plate: Nameplate, look: BoardPaints) -> None:
    box = plate.box
    corner = min(box.height * look.style.plate_corner, box.width * 0.07 + 0.5)
    sketch.shape(panel(brief, box, corner), brief.palette.paper, look.mark, min(0.6, 0.2 + box.height * 0.03))
    for block, place in plate.lettering:
        sketch.put(block, place, "centre", "middle")


def draw_plate(sketch: Sketch, brief: Brief, block: SetText, box: Box, look: BoardPaints) -> None:
    """A name on a plate that no seam crosses."""
    draw_nameplate(sketch, brief, Nameplate.of(block, box), look)
