"""What is printed on the box's top and sides, over the theme's ground."""

from kitgen.kit.story.casting import Story
from kitgen.paper.artwork import ornament
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.cast import draw_row
from kitgen.paper.artwork.cover_window import cover_window
from kitgen.paper.artwork.labels import fit_stacked
from kitgen.paper.draw.flow.blocks import Block, set_text
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, Span, Style, fit
from kitgen.products.board_game.pages.extras.box_faces import title_spans
from kitgen.products.board_game.pages.rulebook.cover import dedication_block, facts_block

USUAL_LENGTH = 265.0  # sizes are given for a box this long
_WIDEST_COVER = 1.62  # cropped to a wider window, a picture loses its subject


def top_face(brief: Brief, length: float, width: float) -> Sketch:
    """The title and tagline, the cover picture, the dedication, and who can play for how long."""
    sketch, unit, kit = Sketch(), min(length / USUAL_LENGTH, width / 185), brief.game.kit
    area = Box(0, 0, length, width)
    inner, gap = area.inset(13 * unit, 11 * unit), 3 * unit
    sprays = ornament.corner_sprays(brief, area.inset(4), 36 * unit)
    measure = inner.width * (0.78 if sprays.marks else 0.94)
    above = [set_text(fit_stacked(title_spans(brief, 60 * unit), measure, 30 * unit), align="centre")]
    if taglines := brief.texts(kit.tagline):
        style = Style(brief.typefaces.italic, 15 * unit, brief.palette.text_on_ground)
        above.append(set_text(fit([Span("\n".join(taglines), style)], measure, 11 * unit), align="centre"))
    below = [*dedication_block(brief, inner.width, 1.1 * unit, SMALLEST), facts_block(brief, inner.width, 11 * unit)]
    tall = inner.height - sum(block.height + gap for block in (*above, *below))

    def picture(sketch: Sketch, box: Box) -> None:
        box = Box.around(*box.centre, min(box.width, tall * _WIDEST_COVER) if kit.cover else box.width, tall)
        box = cover_window(kit.cover, box)
        window = ornament.panel(brief, box, 4 * unit)
        case = Story(kit, brief.languages[0]).case
        sketch.place(ornament.cover(brief, box.width, box.height, case), box.x, box.y, clip=window)
        sketch.stroke(window, brief.palette.trim, 0.6)

    y = inner.y
    for block in (*above, Block(tall, picture), *below):
        block.draw(sketch, Box(inner.x, y, inner.width, block.height))
        y += block.height + gap
    sketch.place(ornament.frame(brief, length - 8, width - 8), 4, 4)
    sketch.place(sprays)
    return sketch


def side_face(brief: Brief, length: float, depth: float) -> Sketch:
    """The title beside the cast's faces."""
    sketch, room = Sketch(), Box(0, 0, length, depth).inset(7, 3.5)
    title = room._replace(width=room.width * 0.36)
    sketch.put(fit_stacked(title_spans(brief, 28), title.width, title.height), title, "centre", "middle")
    draw_row(sketch, brief, [Box(title.right + 5, room.y, room.width - title.width - 5, room.height)])
    return sketch


def end_face(brief: Brief, length: float, depth: float) -> Sketch:
    """The title between two emblems, to be read on a shelf."""
    sketch, room = Sketch(), Box(0, 0, length, depth).inset(7, 4)
    size = min(room.height, 24)
    for x in (room.x, room.right - size):
        sketch.place(ornament.medallion(brief, size), x, room.centre[1] - size / 2)
    title = room.inset(size + 4, 0)
    sketch.put(fit_stacked(title_spans(brief, 30), title.width, title.height), title, "centre", "middle")
    return sketch
