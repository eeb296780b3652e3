"""The pages that make the book a present: its covers, its owner's page, its title page and its certificate."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.cast import draw_row
from kitgen.paper.artwork.handout_pages import bold, cells, display, kit_title, plain
from kitgen.paper.artwork.ornament import corner_sprays, cover, divider, frame, ground, medallion, panel
from kitgen.paper.draw.flow.blocks import Block, height_of, set_text, stacked
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.paint import Paint
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span, Style, fit
from kitgen.paper.press.pieces import Leaf
from kitgen.products.puzzles.pages.blanks import draw_blank, draw_dots
from kitgen.products.puzzles.pages.book.sections import said
from kitgen.products.puzzles.pages.lettering import heading, italic, prose
from kitgen.products.puzzles.pages.small_pages import BODY, PAGE

_INSIDE = PAGE.inset(8, 10)
_TALLEST_PICTURE, _CAST = 112.0, 36.0


def draw_cover(brief: Brief, count: int) -> Leaf:
    """The cast is in the picture, or under it if the kit has a picture of its own."""
    sketch, kit, palette = _board(brief), brief.game.kit, brief.palette
    small = Style(brief.typefaces.bold, 10, palette.text_on_ground, tracking=0.12)
    words = [
        _fitted(said(brief, "kicker", count=count).upper(), small, 80, 9, 0),
        _fitted(kit_title(brief), Style(brief.typefaces.display, 36, palette.title_on_ground, 1.06), 100, 30, 2),
        *(_fitted(text, _on_ground(brief, 11.5), 105, 14, 2) for text in brief.texts(kit.tagline)),
    ]
    row = [Block(_CAST, lambda sketch, box: draw_row(sketch, brief, [box]), 4)] if kit.cover else []
    height = min(_TALLEST_PICTURE, _INSIDE.height - height_of([*words, *row]) - 12)

    def picture(sketch: Sketch, box: Box) -> None:
        window = panel(brief, box, 3)
        sketch.place(cover(brief, box.width, box.height), box.x, box.y, clip=window)
        sketch.stroke(window, palette.trim, 0.6)

    tall = min(height, 0.75 * _INSIDE.width) if kit.cover else height
    _centre(sketch, [*words, Block(tall, picture, 6), *row], _INSIDE)
    return Leaf(sketch)


def draw_back_cover(brief: Brief, count: int, seed: int) -> Leaf:
    sketch, style = _board(brief), _on_ground(brief, 13)
    blocks = [
        emblem(brief, 44),
        prose(said(brief, "blurb", count=count), style, 92, 10, "centre"),
        _flourish(brief, 7, brief.palette.title_on_ground),
        *(_fitted(text, _on_ground(brief, 8.5), 92, 24, 7) for text in brief.texts(brief.game.kit.credit)),
        prose(said(brief, "set", number=seed), _on_ground(brief, 8.5), 92, 7, "centre"),
    ]
    _centre(sketch, blocks, _INSIDE)
    return Leaf(sketch)


def draw_owners_page(brief: Brief) -> Leaf:
    """A bookplate to sign."""
    sketch, plate = Sketch(), Box.around(PAGE.centre[0], 82, 92, 96)
    sketch.place(frame(brief, plate.width, plate.height), plate.x, plate.y)
    name = Block(12, lambda sketch, box: draw_dots(sketch, brief, box.x, box.right, box.bottom), 3)
    owner = prose(said(brief, "owner"), display(brief, 15), 72, 7, "centre")
    _centre(sketch, [emblem(brief, 34), owner, name], plate.inset(10))
    return Leaf(sketch)


def draw_title_page(brief: Brief, contents: Sequence[tuple[str, int]]) -> Leaf:
    """The title, the dedication, and each section with the number of its page."""
    sketch, area = Sketch(), BODY.inset(10, 4)

    def draw_contents(sketch: Sketch, box: Box) -> None:
        for (title, page), row in zip(contents, cells(box, len(contents), 1), strict=True):
            number = sketch.write(str(page), row, bold(brief, 11), "right", lines=1)
            used = sketch.write(title, row._replace(width=row.width - 14), plain(brief, 11), "left", lines=1)
            draw_dots(sketch, brief, used.right + 2, number.x - 2, row.centre[1] + 1.3)

    blocks = [
        _fitted(kit_title(brief), display(brief, 28), area.width, 26, 0),
        _flourish(brief, 5),
        *(_fitted(text, italic(brief, 16), 95, 36, 8) for text in brief.texts(brief.game.kit.dedication)),
        heading(brief, said(brief, "contents"), 15),
        Block(7.2 * len(contents), draw_contents, 3),
    ]
    _centre(sketch, blocks, area)
    return Leaf(sketch, said(brief, "contents"))


def draw_certificate(brief: Brief, count: int) -> Leaf:
    sketch, area, title = Sketch(), BODY.inset(16), said(brief, "certificate.title")
    sketch.place(frame(brief, BODY.width, BODY.height))

    def signatures(sketch: Sketch, box: Box) -> None:
        for key, cell in zip(("date", "witness"), cells(box, 2, 2, 8), strict=True):
            draw_blank(sketch, brief, said(brief, f"certificate.{key}"), cell)

    blocks = [
        emblem(brief, 40),
        _fitted(title, display(brief, 26), area.width, 24, 7),
        _flourish(brief, 5),
        prose(said(brief, "certificate.to"), italic(brief, 12), area.width, 7, "centre"),
        Block(12, lambda sketch, box: draw_dots(sketch, brief, box.x, box.right, box.bottom)),
        prose(said(brief, "certificate.for", count=count), italic(brief, 12), area.width, 6, "centre"),
        Block(12, signatures, 8),
    ]
    _centre(sketch, blocks, area)
    return Leaf(sketch, title)


def emblem(brief: Brief, size: float) -> Block:
    return Block(size, lambda sketch, box: sketch.place(medallion(brief, size), box.centre[0] - size / 2, box.y))


def _board(brief: Brief) -> Sketch:
    """A cover's patterned ground, in its frame."""
    sketch, edge = Sketch(), panel(brief, PAGE, 4)
    sketch.fill(edge, brief.palette.ground)
    sketch.place(ground(brief, PAGE.width, PAGE.height), clip=edge)
    sketch.place(frame(brief, PAGE.width - 5, PAGE.height - 5), 2.5, 2.5)
    sketch.place(corner_sprays(brief, PAGE.inset(2), 22))
    return sketch


def _on_ground(brief: Brief, size: float) -> Style:
    return replace(italic(brief, size), paint=brief.palette.text_on_ground)


def _fitted(text: str, style: Style, width: float, height: float, gap: float) -> Block:
    return set_text(fit([Span(text, style)], width, height), gap, "centre")


def _flourish(brief: Brief, gap: float, paint: Paint | None = None) -> Block:
    return Block(3, lambda sketch, box: sketch.place(divider(brief, 50, paint), box.centre[0] - 25, box.y + 1.5), gap)


def _centre(sketch: Sketch, blocks: Sequence[Block], area: Box) -> None:
    whole = stacked(blocks)
    whole.draw(sketch, Box.around(*area.centre, area.width, whole.height))
