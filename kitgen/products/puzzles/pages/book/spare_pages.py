"""Something to do on the pages that the binding leaves over."""

from collections.abc import Iterator

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import cells, top_of
from kitgen.paper.artwork.ornament import frame
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaf
from kitgen.products.puzzles.casebook import Casebook
from kitgen.products.puzzles.pages.blanks import draw_blank, draw_notes
from kitgen.products.puzzles.pages.book.sections import page_of, said, section_head
from kitgen.products.puzzles.pages.grid import draw_grid
from kitgen.products.puzzles.pages.small_pages import BODY

_BLANKS = 16.0


def before_the_end(brief: Brief, casebook: Casebook) -> Iterator[Leaf]:
    """For a reader who is still solving: a second grid for the big case, then pages for notes."""
    sketch, rest = _headed(brief, said(brief, "big-case"), said(brief, "spare-grid"))
    grid, under = top_of(rest, rest.width, 2)
    draw_grid(sketch, brief, casebook.big_case, grid)
    draw_notes(sketch, brief, under)
    yield Leaf(sketch)
    while True:
        yield page_of(brief, [])


def after_the_end(brief: Brief) -> Iterator[Leaf]:
    """A case to invent, a poster to draw for it, then pages for notes."""
    sketch, rest = _headed(brief, said(brief, "own-case.kicker"), said(brief, "own-case.title"))
    for key, box in zip(("deed", "who", "clues", "truth"), cells(rest, 4, 1), strict=True):
        draw_notes(sketch, brief, box, said(brief, f"own-case.{key}"))
    yield Leaf(sketch)
    sketch, rest = _headed(brief, said(brief, "wanted.kicker"), said(brief, "wanted.title"))
    picture, under = top_of(rest.inset(12, 3), rest.height - 2 * _BLANKS - 6, 0)
    sketch.place(frame(brief, picture.width, picture.height), picture.x, picture.y)
    for key, box in zip(("name", "reward"), cells(under, 2, 1), strict=True):
        draw_blank(sketch, brief, said(brief, f"wanted.{key}"), box)
    yield Leaf(sketch)
    while True:
        yield page_of(brief, [])


def _headed(brief: Brief, kicker: str, title: str) -> tuple[Sketch, Box]:
    """A page with its banner, and the room under it."""
    sketch, head = Sketch(), section_head(brief, kicker, title)
    top, rest = top_of(BODY, head.height, 4)
    head.draw(sketch, top)
    return sketch, rest
