"""The envelope that hides the solution."""

from dataclasses import replace
from functools import lru_cache

from kitgen.draw.geometry import Box, Outline, circle
from kitgen.draw.paint import WHITE, Paint, decor, mix
from kitgen.draw.sketch import Sketch
from kitgen.draw.text import Span, Style, fit
from kitgen.model.card import Kind
from kitgen.parts import ornament
from kitgen.parts.brief import Brief
from kitgen.parts.emblems import kind_badge
from kitgen.parts.extras.plates import plate
from kitgen.parts.labels import stacked
from kitgen.parts.nets import Net, corners, edges, flap
from kitgen.press.options import CARD_SIZES
from kitgen.press.pieces import Piece

_SLACK = (7.0, 5.0)  # across and down: three cards must slide in past glue and crooked folds
_TAB = 9.0


def envelope(brief: Brief) -> Piece:
    """A pocket for cards of this size: the front, with two tabs and a flap, and the back beside it."""
    width, height = (side + slack for side, slack in zip(brief.options.card, _SLACK, strict=True))
    front, back = Box(0, 0, width, height), Box(width, 0, width, height)
    top, _, bottom, left = edges(corners(front))
    unit, net = brief.options.card[0] / CARD_SIZES["poker"][0], Net(brief)
    lid = Box(0, -20 * unit, width, 20 * unit)
    outside = net.add(corners(front)) + net.add(corners(back)) + net.add(flap(top, lid.height, 7 * unit))
    _screen(net.art, brief, Box(0, lid.y, 2 * width, height + lid.height), outside)
    net.glue_tab(left, _TAB, _TAB + 1)
    net.glue_tab(bottom, _TAB, _TAB + 1)
    net.art.place(_front(brief, front, unit))
    net.art.place(_back(brief, front, unit), width)
    # The flap folds over the top, so its badges are drawn upside down.
    size = 9 * unit
    for step, kind in enumerate(Kind, -1):
        x, y = lid.centre[0] - step * size * 1.4, lid.centre[1]
        net.art.fill(circle(x, y, size * 0.56), brief.palette.paper)
        net.art.place(kind_badge(brief, kind, size), x + size / 2, y + size / 2, turn=180)
    return net.piece("envelope", set_mark=Box(back.right - 10, 3, 7, 6))


def _screen(sketch: Sketch, brief: Brief, box: Box, outside: Outline) -> None:
    """A pattern so busy that no card shows through it, whatever the ink."""
    colours = brief.palette.colours
    lines = Paint(mix(colours.ground, colours.accent, 0.3), mix(colours.ground, WHITE, 0.35), "#505050")
    sketch.fill(outside, decor(colours.ground))
    sketch.place(ornament.pattern(brief, box.width, box.height, lines, 0.5), box.x, box.y, clip=outside)
    # The same again on the slant, where there is no dark ground to do the hiding.
    slanted, reach = Sketch(), box.width + box.height
    slanted.place(ornament.pattern(brief, reach, reach, lines._replace(colour=None), 0.7), -reach / 2, -reach / 2)
    sketch.place(slanted, *box.centre, turn=30, clip=outside)


@lru_cache(maxsize=8)
def _front(brief: Brief, box: Box, unit: float) -> Sketch:
    sketch, palette = Sketch(), brief.palette
    border = box.inset(3 * unit)
    sketch.place(
        ornament.frame(brief, border.width, border.height, palette.keyline._replace(colour=palette.colours.accent)),
        border.x,
        border.y,
    )
    style = Style(brief.faces.display, 21 * unit, palette.heading, 1.05)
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
    sketch, spans = Sketch(), []
    style = Style(brief.faces.text, max(7.5, 10 * unit), brief.palette.text, 1.12)
    for language in brief.languages:
        spans += [
            Span(brief.say(language, "extras.envelope.holds") + " ", replace(style, typeface=brief.faces.bold)),
            Span(brief.say(language, "extras.envelope.make") + "\n", style),
        ]
    block = fit(spans, box.width - 16 * unit, box.height * 0.5)
    label = Box.around(box.centre[0], box.centre[1] + 8 * unit, box.width - 10 * unit, block.height + 7 * unit)
    plate(sketch, brief, block, label)
    return sketch
