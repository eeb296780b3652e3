"""A card's photo in a frame: filling it, as a cameo, or whole like a print laid on the card's backdrop."""

from dataclasses import replace

from kitgen.kit.model.card import Card, Role
from kitgen.kit.model.picture import Picture
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.geometry import Box, crop, ellipse, rectangle
from kitgen.paper.draw.images.photo_cache import guessed_span, pixel_size
from kitgen.paper.draw.images.placement import COARSEST, card_span
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, mix
from kitgen.paper.draw.sketch import Sketch

_TRIM = 1.12  # a whole photo may lose this much of its length, which is only ever background
_SMALLEST_MOUNT = 28  # millimetres; a smaller frame has no room for a border
_SMALL_PORTRAIT = 45  # millimetres; below this a pet is seen beside faces that fill their frames
_CAMEO_FACE = 0.56  # of an oval's width
_MOUNT = Paint(WHITE, WHITE, WHITE)


def put_photo(sketch: Sketch, brief: Brief, card: Card, box: Box) -> None:
    """Draw a card's photo over its backdrop, in the kit's portrait style."""
    picture, kit = card.picture, brief.game.kit
    assert picture
    if kit.portraits == "duotone" and card.kind.role is Role.PAWN:
        picture = replace(picture, tint=card.colour)
    if picture.whole:
        _whole(sketch, brief, card, picture, box)
    elif (
        picture.face
        and len(faces := [each.face for each in kit.pictures if each.face and each.path == picture.path]) > 1
    ):
        _one_of_a_group(sketch, brief, picture, box, sum(faces) / len(faces))
    else:
        sketch.picture(picture, box)


def _whole(sketch: Sketch, brief: Brief, card: Card, picture: Picture, box: Box) -> None:
    width, height = pixel_size(picture)
    picture, side = replace(picture, focus=(0.5, 0.5)), min(box.width, box.height)
    frame_shape = box.width / box.height
    shape = min(max(frame_shape, width / height / _TRIM), width / height * _TRIM)
    small_portrait = card.kind.role is Role.PAWN and side < _SMALL_PORTRAIT
    if small_portrait and shape > frame_shape:
        left, right = guessed_span(picture)
        if (narrower := (right - left) * width / height) < shape:
            shape, picture = max(frame_shape, narrower), replace(picture, focus=((left + right) / 2, 0.5))
    if shape == frame_shape or side < _SMALLEST_MOUNT or small_portrait:
        sketch.picture(picture, crop(shape, 1, box, (0.5, 0.5), 1, whole=True))
        return
    border = 0.028 * side
    window = crop(shape, 1, box.inset(0.055 * side + border), (0.5, 0.5), 1, whole=True)
    mount, print_ = window.inset(-border), Sketch()
    shadow = Paint(mix(card.colour, BLACK, 0.6), None, None)
    print_.fill(rectangle(mount.moved(0.35 * border, 0.5 * border), 0.4), shadow)
    print_.shape(rectangle(mount, 0.3), _MOUNT, brief.palette.keyline, 0.2)
    print_.picture(picture, window)
    centred = Sketch()
    centred.place(print_, -box.centre[0], -box.centre[1])
    sketch.place(centred, *box.centre, turn=-2.5, clip=rectangle(box))


def _one_of_a_group(sketch: Sketch, brief: Brief, picture: Picture, box: Box, usual_face: float) -> None:
    """Draw a face from a group photo. One too coarse to fill the frame gets an oval, which hides its neighbours."""
    width, height = pixel_size(picture)
    side, shorter = min(box.width, box.height), min(width, height)
    if usual_face * shorter * COARSEST > 0.38 * side:
        sketch.picture(picture, box)
        return
    across = max(usual_face * shorter * COARSEST / _CAMEO_FACE, 0.36 * side)
    x, face = (picture.focus or (0.5, 0.5))[0], picture.face * shorter
    # At the end of a row, a full oval would be centred on the next person.
    across = min(across, max(2.2 * min(x, 1 - x) * width, 1.35 * face) * COARSEST)
    oval = Box.around(*box.centre, across, across * 1.22)
    sketch.shape(ellipse(oval.inset(-0.04 * side)), brief.palette.paper, brief.palette.keyline, 0.2)
    span = max(across / COARSEST, 1.35 * face)
    sketch.picture(replace(picture, zoom=max(1, card_span(width, height) / span)), oval, ellipse(oval))
