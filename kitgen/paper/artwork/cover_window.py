"""The shape in which a kit's own cover picture is shown."""

from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.geometry import Box, crop
from kitgen.paper.draw.images.art_cache import is_svg
from kitgen.paper.draw.images.photo_cache import pixel_size


def is_whole_photo(cover: Picture | None) -> bool:
    """Whether a cover is a photo to show uncropped. One that nobody framed is, so that a group loses no face."""
    return bool(cover and cover.path and not is_svg(cover.path) and (cover.whole or not cover.framing))


def cover_window(cover: Picture | None, room: Box) -> Box:
    """The part of some room that the cover fills: all of it, but for a whole photo."""
    if cover is None or not is_whole_photo(cover):
        return room
    return crop(*pixel_size(cover), room, (0.5, 0.5), 1, whole=True)
