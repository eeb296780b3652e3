"""What the book's sections share: their words, their banner, and text that runs over several pages."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import banner
from kitgen.paper.draw.flow.blocks import Block
from kitgen.paper.draw.flow.pages import Band, Flow, Measure, fill
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaf
from kitgen.products.puzzles.pages.blanks import draw_notes
from kitgen.products.puzzles.pages.small_pages import BODY

_BANNER = 27.0


def said(brief: Brief, key: str, /, **values: object) -> str:
    """A text of the `puzzle_book` topic."""
    return brief.say(brief.language, f"puzzle_book.{key}", **values)


def section_head(brief: Brief, kicker: str, title: str) -> Block:
    """A banner, which gives its page a bookmark."""
    return Block(_BANNER, lambda sketch, box: banner(sketch, brief, box, kicker, title), keep=True, heading=title)


def flow_of(blocks: Sequence[Block]) -> Flow:
    return Flow([Band(blocks)], Measure(BODY.width, BODY.height))


def page_of(brief: Brief, blocks: Sequence[Block], notes: str = "") -> Leaf:
    """If the blocks leave much room it is ruled, under the heading `notes`."""
    sketch = Sketch()
    left = fill(sketch, blocks, BODY) if blocks else BODY
    if notes or left.height > BODY.height / 4:
        draw_notes(sketch, brief, left, notes)
    return Leaf(sketch, next((block.heading for block in blocks if block.heading), ""))


def paginated(blocks: Sequence[Block]) -> list[list[Block]]:
    """The blocks of each page, over an even number of pages if that leaves them more than half full."""
    flow = flow_of(blocks)
    count = flow.fewest_pages + flow.fewest_pages % 2
    return flow.layout(count if flow.length > count / 2 else 0).pages


def spaced(block: Block, gap: float) -> Block:
    return replace(block, gap=gap)
