"""The surroundings of a house: a patterned ground, a border, a path round the walls, and something in each nook."""

from kitgen.artwork.brief import Brief
from kitgen.artwork.ornament import frame, ground
from kitgen.draw.geometry import Box, circle, joined, overlap, polygon, star
from kitgen.draw.paint import BLACK, decor, mix, solid
from kitgen.draw.sketch import Sketch
from kitgen.parts.board.corridors_and_walls import outdoors, outlines_of
from kitgen.parts.board.outlines import rectangles
from kitgen.parts.board.page_layout import FlatBoard
from kitgen.parts.board.paints import BoardPaints


def draw_grounds(sketch: Sketch, brief: Brief, spread: FlatBoard, look: BoardPaints, area: Box) -> None:
    colours, scale, size = brief.palette.colours, spread.scale, spread.grid.size
    sketch.place(ground(brief, area.width, area.height, 1.7 * scale), area.x, area.y)
    border, bold = Box(0, 0, spread.width, spread.height).inset(2.2 * scale), 1.6 * scale
    sketch.place(frame(brief, border.width / bold, border.height / bold, look.edge), border.x, border.y, bold)
    house = spread.grid.outline(outlines_of(brief.game.board, look.curves).whole)
    if look.ornament == "dots":
        # Round dashes along the wall make a frill.
        frill = decor(colours.paper)
        sketch.stroke(house, frill, 0.78 * size, dash=(0.001, 0.5 * size), round_ends=True)
    else:
        sketch.stroke(house.placed(0.08 * size, 0.16 * size), decor(mix(colours.ground, BLACK, 0.45)), 0.7 * size)
        sketch.stroke(house, decor(colours.accent), 0.6 * size)
        sketch.stroke(house, decor(colours.ground), 0.52 * size)
    nook = _nook(brief, look)
    for box in _nooks(brief):
        sketch.place(nook, *spread.grid.point(*box.centre), size * (min(box.width, box.height, 4) - 0.75))


def _nooks(brief: Brief) -> list[Box]:
    """The empty stretches of the map that can take an ornament, in squares."""
    taken: list[Box] = []
    for box in sorted(rectangles(outdoors(brief.game.board)), key=lambda box: (-min(box[2:]), -box.width * box.height)):
        if min(box[2:]) >= 2 and box.width * box.height > 4 and not any(overlap(box, other) for other in taken):
            taken.append(box)
    return taken


def _nook(brief: Brief, look: BoardPaints) -> Sketch:
    """A flower or a compass rose, one unit across, centred on the origin."""
    sketch, colours = Sketch(), brief.palette.colours
    if look.ornament == "dots":
        petals = joined(circle(0, -0.3, 0.2).placed(turn=turn) for turn in range(0, 360, 60))
        sketch.shape(petals, brief.palette.paper, brief.palette.keyline, 0.01)
        sketch.shape(circle(0, 0, 0.2), solid(colours.accent), brief.palette.keyline, 0.01)
        return sketch
    sketch.shape(circle(0, 0, 0.4), brief.palette.ground, look.edge, 0.02)
    sketch.stroke(circle(0, 0, 0.34), look.edge, 0.008)
    sketch.shape(star(0, 0, 0.36, 4, 0.3).placed(turn=45), solid(colours.trim), look.edge, 0.008)
    sketch.shape(star(0, 0, 0.52, 4, 0.22), brief.palette.paper, look.edge, 0.008)
    half = polygon([(0, 0), (0, -0.52), (0.081, -0.081)])
    sketch.fill(joined(half.placed(turn=turn) for turn in range(0, 360, 90)), look.edge)
    return sketch
