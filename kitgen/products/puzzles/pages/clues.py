"""A puzzle's clues as a numbered list, and its last clue in a panel."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import bold, plate, top_of
from kitgen.paper.draw.flow.blocks import Block, height_of
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST
from kitgen.products.puzzles.pages.blanks import draw_dots
from kitgen.products.puzzles.pages.lettering import heading, italic, label, numbered, prose, set_sentence
from kitgen.products.puzzles.sentences import Sentences

_SIZE_STEP = 0.5


def largest_that_fits(
    blocks_at: Callable[[float], list[Block]], size: float, height: float
) -> tuple[list[Block], float]:
    """Some blocks at the largest size of type, up to this one, at which they fit; and that size."""
    while True:
        blocks = blocks_at(size)
        over = height_of(blocks) / height
        if over <= 1 or size <= SMALLEST / 2:
            return blocks, size
        # The length of a text goes with less than the square of its size, so this never goes too far.
        size -= max(_SIZE_STEP, size * (1 - over**-0.5) // _SIZE_STEP * _SIZE_STEP)


def clue_list(brief: Brief, words: Sequence[Sentences], size: float, width: float) -> list[Block]:
    """From a puzzle's sentences in each language. Statements come last, under a heading and a rule of their own."""
    puzzle, clues = words[0].puzzle, zip(*(each.clues for each in words), strict=True)
    blocks = [numbered(brief, at, clue, size, width, ring=True) for at, clue in enumerate(clues, 1)]
    if puzzle.has_statements:
        rule = prose("\n".join(brief.says("puzzle.one-lies")), italic(brief, size), width, 0.6)
        blocks[-puzzle.grid.size : -puzzle.grid.size] = [heading(brief, label(brief, "statements"), 3), rule]
    return [heading(brief, label(brief, "clues"), 3), *blocks]


def last_clue(brief: Brief, words: Sequence[Sentences], size: float, width: float, accused: str = "") -> Block:
    """With a line for the culprit's name. Beside statements it is needed from the start, and has another heading."""
    key = "known" if words[0].puzzle.has_statements else "last-clue"
    padding, title = 3, heading(brief, label(brief, key), size=min(12, size + 2))
    text = set_sentence(brief, [each.reveal() for each in words], size, width - 2 * padding)

    def draw(sketch: Sketch, box: Box) -> None:
        plate(sketch, brief, box)
        top, rest = top_of(box.inset(padding, 2), title.height, 0.5)
        title.draw(sketch, top)
        sketch.put(text, rest)
        foot = rest._replace(y=rest.bottom - 5, height=5)
        used = sketch.write(label(brief, "accuse"), foot, bold(brief, min(size, 11)), "left", lines=1)
        draw_dots(sketch, brief, used.right + 2, foot.right, foot.bottom - 1)
        if accused:
            name = Box(used.right + 4, foot.y - 1.6, foot.right - used.right - 4, 5)
            sketch.write(accused, name, replace(italic(brief, 12), paint=brief.palette.heading), "left", lines=1)

    return Block(title.height + text.height + 12, draw, 4)
