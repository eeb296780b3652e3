"""A room's picture, from wall to wall. Only a strip of floor is left at its foot, for the name and the pawns."""

from collections.abc import Sequence
from math import ceil

from kitgen.kit.model.card import Card
from kitgen.kit.model.picture import Picture
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import portrait
from kitgen.paper.artwork.monograms import STAGE, backdrop, monogram
from kitgen.paper.artwork.world_places import world_place
from kitgen.paper.draw.geometry import Box, Outline, line, overlap, rectangle
from kitgen.paper.draw.images.art_cache import vector_art
from kitgen.paper.draw.images.emoji import drawable_part
from kitgen.paper.draw.images.vector_art import overhang, setting
from kitgen.paper.draw.paint import BLACK, Paint, decor, mix, wash
from kitgen.paper.draw.primitives import Placed
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.board_game.pages.board.paints import BoardPaints

_OVERSHOOT = 1.14  # a drawing's edges hold little, so they may run under the walls
_SLIVER = 0.01  # of a drawing's height: its top edge, which is drawn out to reach the wall
_OVERHEAD_WIDTH, _OVERHEAD_HEIGHT = 50, 16  # of the part `overhead`, beside a drawing 100 wide


def draw_scene(
    sketch: Sketch,
    brief: Brief,
    card: Card,
    wall: Outline,
    subject: Box,
    look: BoardPaints,
    fixtures: Sequence[Box] = (),
) -> None:
    """Fill the room down to the foot of `subject`, which is where what the picture shows is in full view.

    Nothing is hung overhead where one of the `fixtures` would cover it.
    """
    scene, room, picture = Sketch(), wall.bounds, card.picture
    view, side = room._replace(height=subject.bottom - room.y), min(subject.width * _OVERSHOOT, subject.height)
    middle = (subject.centre[0], subject.bottom - side / 2)
    scene.fill(rectangle(view), wash(card.colour))
    if place := world_place(brief, card):
        scene.place(place, *middle, side / STAGE, clip=rectangle(view))
    elif picture is None or (picture.emoji and not drawable_part(picture.emoji)):
        scene.place(monogram(brief, card), *middle, side / STAGE, clip=rectangle(view))
    elif picture.emoji:
        scene.place(backdrop(brief, card), *middle, side / STAGE, clip=rectangle(view))
        scene.picture(picture, Box.around(*middle, 0.62 * side))
    elif drawing := _extended(picture, subject, side * _OVERSHOOT, view):
        scene.place(drawing, clip=rectangle(view))
        gap = view._replace(height=view.height - side * _OVERSHOOT)
        if not any(overlap(gap.moved(0, 0.1 * side), box) for box in fixtures):
            scene.place(_overhead(brief, gap, side), clip=rectangle(view))
    else:
        scene.place(portrait(brief, card, round(view.width, 2), round(view.height, 2)), view.x, view.y)
    skirting, thick = line(view.x, view.bottom, view.right, view.bottom), 0.3 + side * 0.008
    scene.stroke(skirting.placed(0, thick), decor(mix(card.colour, BLACK, 0.28)), 2.4 * thick)
    scene.stroke(skirting, look.wall, 1.9 * thick)
    scene.stroke(skirting, Paint(brief.style.mount(brief.palette.colours), look.edge.saver, BLACK), 0.6 * thick)
    sketch.place(scene, clip=wall)


def _overhead(brief: Brief, gap: Box, side: float) -> Sketch:
    """The world's bunting or pipes, across the gap that a tall room leaves above a drawing of this side."""
    sketch, world, scale = Sketch(), brief.style.world, side / STAGE
    if world and gap.height > _OVERHEAD_HEIGHT * scale:
        part, step = world.sketch("board/overhead", (), STAGE), _OVERHEAD_WIDTH * scale
        reach = ceil(gap.width / 2 / step)
        for at in range(-reach, reach + 1):
            sketch.place(part, gap.centre[0] + at * step, gap.y + 0.7 * gap.height, scale)
    return sketch


def _extended(picture: Picture, subject: Box, height: float, view: Box) -> Sketch | None:
    """A drawing, with its setting mirrored out to the walls. None if it has no backdrop, or its author framed it."""
    art = vector_art(picture)
    if art is None or not art.backdrop.marks or picture.focus or picture.zoom != 1:
        return None
    frame = art.frame
    # What stands on the ground keeps its roof. What hangs from the drawing's top edge may run under the wall.
    tops = ((each.outline.bounds.y - frame.y) / frame.height for each in art.strokes if not each.backdrop)
    if (roof := min(tops, default=0)) > _SLIVER:
        height = min(height, subject.height / max(0.965 - roof, 0.5))
    scale = height / frame.height
    width, (middle, _) = frame.width * scale, subject.centre
    top, panel, row, sketch = subject.bottom - height * 0.965, Sketch(), Sketch(), Sketch()
    # Panels are trimmed inside their shapes' edges, and overlap by a hair, so that no renderer shows a crack.
    trim = width * _SLIVER
    panel.place(
        setting(art),
        -frame.centre[0] * scale,
        -frame.y * scale,
        scale,
        clip=rectangle(Box(-width / 2, 0, width, height).inset(trim, 0)),
    )
    step = width - 3 * trim
    reach = range(round((view.x - middle) / step), round((view.right - middle) / step) + 1)
    for at in sorted(reach, key=abs, reverse=True):
        row.marks.append(Placed(panel, (-1 if at % 2 else 1, 0, 0, 1, middle + at * step, 0), None))
    if top > view.y:
        stretch = (top - view.y + 1) / (height * _SLIVER)
        above = rectangle(view._replace(height=top - view.y + 1))
        sketch.marks.append(Placed(row, (1, 0, 0, stretch, 0, view.y - stretch * height * _SLIVER), above))
    sketch.place(row, 0, top)
    whole = rectangle(Box(middle - width / 2, top, width, height).inset(trim, 0))
    for layer, clip in ((overhang(art), None), (art.backdrop, whole), (art.subject, whole)):
        sketch.place(layer, middle - frame.centre[0] * scale, top - frame.y * scale, scale, clip=clip)
    return sketch
