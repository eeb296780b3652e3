"""The envelope that hides the solution."""

from functools import lru_cache

from kitgen.paper.artwork import ornament
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import kind_badge
from kitgen.paper.artwork.folding_nets import Net, corners, edges, flap, hatching
from kitgen.paper.artwork.labels import fit_stacked, stacked
from kitgen.paper.draw.geometry import Box, circle, overlap
from kitgen.paper.draw.paint import WHITE, Paint, decor, legible, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Style, fit
from kitgen.paper.press.pieces import Piece
from kitgen.paper.press.printable_area import piece_room
from kitgen.products.board_game.pages.extras.label_panel import plate

_SLACK = (7.0, 5.0)  # across and down: the cards must slide in past glue and crooked folds
_TAB = 9.0


def envelope(brief: Brief) -> Piece:
    """A pocket for cards of this size: the front, with two tabs and a flap, and the back beside it."""
    width, height = (side + slack for side, slack in zip(brief.options.card, _SLACK, strict=True))
    front, back = Box(0, 0, width, height), Box(width, 0, width, height)
    top, _, bottom, left = edges(corners(front))
    unit, net = brief.options.card_scale, Net(brief)
    # The largest cards get a shorter flap, so that the envelope still fits on a sheet.
    depth = min(20 * unit, max(12 * unit, min(piece_room(brief.options)) - height - _TAB - 0.1))
    lid = Box(0, -depth, width, depth)
    outside = net.add(corners(front)) + net.add(corners(back)) + net.add(flap(top, lid.height, 7 * unit))
    net.art.fill(outside, decor(brief.palette.colours.ground))
    net.art.place(_screen(brief, front, unit))
    net.art.place(_screen(brief, front, unit), width)
    net.glue_tab(left, _TAB, _TAB + 1)
    net.glue_tab(bottom, _TAB, _TAB + 1)
    net.art.place(_front(brief, front, unit))
    net.art.place(_back(brief, front, unit), width)
    # The flap folds over the top, so its badges are drawn upside down.
    kinds = brief.game.kinds
    size = min(9 * unit, (width - 14 * unit) / len(kinds) / 1.4)
    for at, kind in enumerate(kinds):
        x, y = lid.centre[0] - (at - (len(kinds) - 1) / 2) * size * 1.4, lid.centre[1]
        net.art.fill(circle(x, y, size * 0.56), brief.palette.paper)
        net.art.place(kind_badge(brief, kind, size), x + size / 2, y + size / 2, turn=180)
    net.instruct(
        brief.says("extras.envelope.make"),
        [lid.moved(width, 0).inset(1.5), Box(width + 1, height + 0.8, width - 1, _TAB - 0.8)],
    )
    return net.piece("envelope", set_mark=Box(front.right - 14 * unit, 7 * unit, 7, 6))


@lru_cache(maxsize=8)
def _screen(brief: Brief, box: Box, unit: float) -> Sketch:
    """One side's framed pattern, so busy that no card shows through it whatever the ink."""
    sketch, palette, border = Sketch(), brief.palette, box.inset(2.5 * unit)
    colours, inside = palette.colours, border.inset(2.6)
    window = ornament.panel(brief, inside, 3.6)
    dark = legible(colours.ground, WHITE)
    lines = Paint(ornament.sheen(brief), mix(dark, WHITE, 0.45), "#505050")
    # Without a dark ground, fine stripes do the hiding.
    stripes = hatching(box.width, box.height, Paint(None, mix(dark, WHITE, 0.5), "#707070"), 0.9)
    sketch.place(stripes, clip=window)
    tiles = ornament.pattern(brief, *box[2:], lines, 0.55, hidden=lambda tile: not overlap(tile.inset(-1), inside))
    sketch.place(tiles, clip=window)
    gold = palette.keyline._replace(colour=colours.accent)
    sketch.place(ornament.frame(brief, border.width, border.height, gold), border.x, border.y)
    return sketch


def _front(brief: Brief, box: Box, unit: float) -> Sketch:
    sketch, palette = Sketch(), brief.palette
    style = Style(brief.typefaces.display, 21 * unit, palette.heading, 1.05)
    name = fit(
        stacked(brief.texts(brief.word("envelope")), style, style.scaled(0.75)), box.width - 24 * unit, 16 * unit
    )
    size, x = 42 * unit, box.centre[0]
    top = box.centre[1] - (size + name.height + 14 * unit) / 2
    sketch.fill(circle(x, top + size / 2, size * 0.53), palette.ground)
    sketch.place(ornament.medallion(brief, size), x - size / 2, top)
    plate(sketch, brief, name, Box(9 * unit, top + size + 6 * unit, box.width - 18 * unit, name.height + 8 * unit))
    return sketch


def _back(brief: Brief, box: Box, unit: float) -> Sketch:
    sketch, style = Sketch(), Style(brief.typefaces.bold, max(7, 11 * unit), brief.palette.text, 1.12)
    block = fit_stacked(
        stacked(brief.says("extras.envelope.holds"), style), box.width - 16 * unit - 6.5, box.height, 2 * unit
    )
    label = Box.around(box.centre[0], box.centre[1] + 4 * unit, box.width - 16 * unit, block.height + 7 * unit)
    plate(sketch, brief, block, label)
    return sketch
