"""The cover of a kit that is set in a world: its scene, with the cast lined up in the foreground."""

from math import ceil

from kitgen.kit.model.card import Card
from kitgen.kit.story.casting import Case
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import bust
from kitgen.paper.artwork.cast import cast_of, draw_name, draw_portraits, fitted_names, framed, gathering
from kitgen.paper.artwork.cover_evidence import pin_up_evidence
from kitgen.paper.artwork.monograms import STAGE
from kitgen.paper.artwork.world_art import WorldArt
from kitgen.paper.draw.geometry import Box, rectangle
from kitgen.paper.draw.sketch import Sketch

_SEEN = Box(-215, -205, 430, 350)  # of the scene, in a window of any shape
_SUBJECT = Box(-150, -205, 300, 235)
_WIDEST = 1100  # of the scene that is drawn in detail
_FRONT = Box(0, -36, 100, 36)  # one length of what the cast stands behind, to the scale of a bust
_SKY = 0.66  # of the picture's height is above the cast
_BUST_WIDTH = 0.74  # with what it holds, beside its height
_LONGEST_LINE, _LONGEST_LINE_OF_PHOTOS = 9, 6


def world_cover(brief: Brief, world: WorldArt, box: Box, case: Case | None) -> Sketch:
    """A world's cover picture, filling a box at the origin: its scene, with the cast lined up or framed round it."""
    picture, cast, swaps = Sketch(), cast_of(brief), world.in_colours(brief.palette.colours)
    scene, middle = world.sketch("cover/scene", swaps, 230), box.centre[0]
    all_drawn = all(bust(brief, card) for card in cast)
    if len(cast) <= (_LONGEST_LINE if all_drawn else _LONGEST_LINE_OF_PHOTOS):
        scale = max(min(box.width / _SEEN.width, box.height / _SEEN.height), box.width / _WIDEST)
        picture.place(scene, middle, box.bottom - min(_SEEN.bottom * scale, 0.42 * box.height), scale)
        pin_up_evidence(picture, brief, box._replace(height=_SKY * box.height), case)
        _line_up(picture, brief, world, box)
    else:
        cells, gap = gathering(len(cast), box.inset(0.03 * min(box.width, box.height)))
        scale = max(min(1.1 * gap.width / _SUBJECT.width, gap.height / _SUBJECT.height), box.width / _WIDEST)
        picture.place(scene, middle, gap.centre[1] - _SUBJECT.centre[1] * scale, scale)
        draw_portraits(picture, brief, cells, lean=3)
    sketch = Sketch()
    sketch.place(picture, clip=rectangle(box))
    return sketch


def _line_up(sketch: Sketch, brief: Brief, world: WorldArt, box: Box) -> None:
    """The cast side by side behind the world's `front`, which carries their names."""
    cast = cast_of(brief)
    step = min(box.width * 0.96 / max(1, len(cast)), 0.34 * box.height)
    size = min(1.68 * step, 0.42 * box.height)
    scale = size / STAGE * 0.74
    top = box.bottom + _FRONT.y * scale
    places = [(card, box.centre[0] + (at - (len(cast) - 1) / 2) * step) for at, card in enumerate(cast)]
    tall = min(size, step / _BUST_WIDTH)
    for card, x in places:
        _stand(sketch, brief, card, Box(x - step / 2, top - tall, step, tall))
    front = world.sketch("cover/front", world.in_colours(brief.palette.colours), 170)
    length, count = Sketch(), ceil(box.width / 2 / (_FRONT.width * scale))
    # Its ends are cut off, or saver and mono would trace them; neighbours overlap, or a crack would show.
    length.place(front, clip=rectangle(_FRONT.inset(0, -_FRONT.height)._replace(width=_FRONT.width + 1)))
    for at in range(-count, count):
        sketch.place(length, box.centre[0] + at * _FRONT.width * scale, box.bottom, scale)
    names = fitted_names(brief, step, size)
    for (_, x), name in zip(places, names, strict=False):
        lowest = box.bottom - name.lettering.height / 2 - 3.5 * name.pad
        draw_name(sketch, brief, name, x, min(top + 0.55 * (box.bottom - top), lowest))


def _stand(sketch: Sketch, brief: Brief, card: Card, cell: Box) -> None:
    """A drawn character, or a photo in a frame, rising from the foot of a cell."""
    if figure := bust(brief, card):
        above = rectangle(Box(cell.x - cell.height, 0, cell.width + 2 * cell.height, cell.bottom + 0.04 * cell.height))
        sketch.place(figure, cell.centre[0], cell.bottom - 0.47 * cell.height, cell.height / STAGE, clip=above)
        return
    width = round(0.97 * cell.width, 2)
    height = round(min(1.25 * width, cell.height), 2)
    sketch.place(framed(brief, card, width, height), cell.centre[0] - width / 2, cell.bottom - 0.96 * height)
