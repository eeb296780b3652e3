"""The Case File's place, in the middle of the map."""

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.ornament import medallion
from kitgen.paper.draw.geometry import POINT, Box, circle, joined, overlap, polygon, polyline, rectangle
from kitgen.paper.draw.paint import WHITE, decor, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Style
from kitgen.products.board_game.pages.board.corridors_and_walls import draw_walls, outlines_of
from kitgen.products.board_game.pages.board.labels import legibly, stacked
from kitgen.products.board_game.pages.board.nameplates import Nameplate, astride, draw_nameplate
from kitgen.products.board_game.pages.board.outlines import nearest, rectangles
from kitgen.products.board_game.pages.board.page_layout import FlatBoard
from kitgen.products.board_game.pages.board.paints import BoardPaints

_OFF_CENTRE = 2.0  # the eye notices a plate that is further than this from the middle
_TURN = -6  # degrees


def draw_case_file(sketch: Sketch, brief: Brief, spread: FlatBoard, look: BoardPaints) -> None:
    """A sealed envelope in a burst of light, with its name on a plate in the middle of its foot or head.

    If a seam would push the words off the middle, they are on a label stuck askew over one corner.
    """
    board, grid, palette = brief.game.board, spread.grid, brief.palette
    if not board.centre:
        return
    wall, size, colours = grid.outline(outlines_of(board, look.curves).centre), grid.size, palette.colours
    space = grid.box(max(rectangles(board.centre), key=lambda box: (min(box[2:]), box.width * box.height)))
    rays, ray = Sketch(), polygon([(0, 0), (1, -0.09), (1, 0.09)])
    rays.fill(
        joined(ray.placed(turn=turn) for turn in range(0, 360, 20)), decor(mix(colours.ground, look.colours.glow, 0.4))
    )
    sketch.fill(wall, palette.ground)
    sketch.place(rays, *space.centre, wall.bounds.width + wall.bounds.height, clip=wall)
    draw_walls(sketch, wall, size, look)

    space = space.inset(0.33 * size)
    folder = Box.around(*space.centre, min(space.width, 6 * size), min(space.height, space.width * 1.25, 6 * size))
    style = Style(brief.typefaces.display, 16 * (size / 16) ** 0.8, palette.text, 1.05)
    name, pad = stacked(brief.texts(brief.word("envelope")), style), 0.12 * size
    rim, x = folder.inset(style.size * POINT * 0.55 + pad), folder.centre[0]
    labels = [
        Nameplate.of(block, nearest(room, min(room.width, block.width + 3.8 * pad), block.height + 2 * pad, (x, edge)))
        for edge in (folder.bottom, folder.y)
        for room in spread.unseamed([folder.inset(-0.12 * size, 0)])
        if room.y - 1e-6 < edge < room.bottom + 1e-6
        and (block := legibly(name, room.width - 2.8 * pad, min(room.height, folder.height * 0.4) - 2 * pad))
    ]
    across = astride(name, spread, (rim.bottom, rim.y), pad, folder.width * 0.92)
    labels += [plate for plate in across if abs(plate.box.centre[0] - x) < (0.5 * size if name[1:] else _OFF_CENTRE)]
    if not labels:
        side = min(folder[2:])
        sketch.place(medallion(brief, round(side, 1)), *Box.around(*folder.centre, side)[:2])
        return

    def askew(plate: Nameplate) -> bool:
        return len(plate.lettering) == 1 and abs(plate.box.centre[0] - x) > _OFF_CENTRE

    plate = max(labels, key=lambda each: round(each.type_size - 4 * askew(each)))
    if turn := _TURN * askew(plate):
        # Away from the seam, as far as the envelope's corner.
        room = next(room for room in spread.unseamed([folder.inset(-0.12 * size, 0)]) if overlap(room, plate.box))
        corner_x = room.right if plate.box.centre[0] > x else room.x
        plate = Nameplate.of(plate.lettering[0][0], nearest(room, *plate.box[2:], (corner_x, plate.box.centre[1])))
    elif len(plate.lettering) > 1:
        # The seam holds the words, but their plate can still be centred if they are nearly as long as each other.
        reach = max(abs(end - x) for end in (plate.box.x, plate.box.right))
        if reach - plate.box.width / 2 < _OFF_CENTRE:
            plate = plate._replace(box=plate.box._replace(x=x - reach, width=2 * reach))
    label = plate.box
    # The plate laps over the envelope's edge.
    clear, corner = label.height * 0.7, 0.1 * size
    body = folder._replace(y=folder.y + clear * (label.centre[1] < folder.centre[1]), height=folder.height - clear)
    manila = palette.paper._replace(colour=mix(colours.paper, colours.accent, 0.3))
    sketch.shape(rectangle(body, corner), manila, look.mark, 0.3)
    inner, (x, y) = body.inset(corner * 0.4), body.centre
    creases = joined(polyline([(inner.x, edge), (x, y), (inner.right, edge)]) for edge in (inner.y, inner.bottom))
    sketch.stroke(creases, palette.trim, 0.3)
    seal = round(min(0.72 * min(body[2:]), body.height - label.height * 0.75), 1)
    sketch.fill(circle(x, y, seal * 0.48), palette.ground._replace(saver=WHITE))
    sketch.place(medallion(brief, seal), x - seal / 2, y - seal / 2)
    about_middle, stuck = Sketch(), Sketch()
    draw_nameplate(stuck, brief, plate, look)
    about_middle.place(stuck, -label.centre[0], -label.centre[1])
    sketch.place(about_middle, *label.centre, turn=turn)
