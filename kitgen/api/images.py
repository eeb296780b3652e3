"""Pieces as they will be printed, and photos as they were taken, as pixels for a screen."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.kit.model.card import Card
from kitgen.kit.model.effect_card import EffectCard
from kitgen.kit.model.picture import Picture
from kitgen.products.board_game.pages.catalog import PARTS, draw_part
from kitgen.products.option_values import one_of

if TYPE_CHECKING:
    from PIL.Image import Image

    from kitgen.paper.artwork.brief import Brief

_TRIAL_SCALE = 0.05
_SCENE = (172, 140)  # millimetres, as on a rulebook
_INCH = 25.4


def card_image(brief: Brief, card: Card | None, dpi: float) -> Image:
    """A card's front as it will be printed, or with no card the back of them all."""
    from kitgen.paper.draw.geometry import Box
    from kitgen.paper.draw.pdf.document import pixels
    from kitgen.products.board_game.pages.cards import card_back, card_front

    sketch = card_front(brief, card) if card else card_back(brief)
    return pixels(sketch, Box(0, 0, *brief.options.card), dpi, brief.options.ink)


def effect_image(brief: Brief, effect: EffectCard, suspect: Card | None, dpi: float) -> Image:
    """A suspect's character card as it will be printed with this power; with no suspect, an event card."""
    from kitgen.paper.draw.geometry import Box
    from kitgen.paper.draw.pdf.document import pixels
    from kitgen.products.board_game.pages.effect_cards.decks import printed_event, printed_power
    from kitgen.products.board_game.pages.effect_cards.faces import effect_front

    card = printed_power(brief.game, suspect, effect) if suspect else printed_event(brief.game, effect)
    return pixels(effect_front(brief, card), Box(0, 0, *brief.options.card), dpi, brief.options.ink)


def portrait_image(brief: Brief, card: Card, side: int) -> Image:
    """A card's picture in colour, in a square of this many pixels."""
    from kitgen.paper.artwork.card_pictures import portrait
    from kitgen.paper.draw.geometry import Box
    from kitgen.paper.draw.pdf.document import pixels

    return pixels(portrait(brief, card, _INCH, _INCH), Box(0, 0, _INCH, _INCH), side)


def part_image(brief: Brief, part: str, dpi: float) -> Image:
    """The first thing in a part as it will be printed: the whole board, the rulebook's cover, a sheet of the pad."""
    from kitgen.products.board_game.export.png import face_image, faces

    return face_image(next(faces(draw_part(brief, one_of("--only", part, PARTS)))), dpi, brief.options.ink)


def cover_image(brief: Brief, dpi: float) -> Image:
    """The rulebook's cover in colour. Drawn alone, it keeps up with typing."""
    from kitgen.paper.draw.geometry import Box
    from kitgen.paper.draw.pdf.document import pixels
    from kitgen.paper.press.printable_area import leaflet_page
    from kitgen.products.board_game.pages.rulebook.book import cover_page

    return pixels(cover_page(brief), Box(0, 0, *leaflet_page(brief.options)), dpi)


def scene_image(brief: Brief, dpi: float) -> Image:
    """The picture on the cover, alone and in colour."""
    from kitgen.paper.artwork.ornament import cover
    from kitgen.paper.draw.geometry import Box
    from kitgen.paper.draw.pdf.document import pixels

    return pixels(cover(brief, *_SCENE), Box(0, 0, *_SCENE), dpi)


def page_image(pdf: bytes, dpi: float) -> Image:
    """The first page of a finished file."""
    from kitgen.paper.draw.pdf.raster import render_pages

    return render_pages(pdf, dpi, [0])[0]


def photo_image(file: Path, most_pixels: int) -> tuple[Image, tuple[float, float]]:
    """A small upright copy of a photo, and the focus that it gets when none is given."""
    from kitgen.paper.draw.images.focus_guess import likely_focus
    from kitgen.paper.draw.images.photos import decoded, upright_size

    picture = Picture(file)
    photo = decoded(picture, min(1, most_pixels / max(upright_size(picture))))
    return photo, likely_focus(photo)


def window_shape(brief: Brief, card: Card) -> float:
    """The width over the height of the window that a card shows its picture in."""
    from kitgen.products.board_game.pages.cards import picture_window

    window = picture_window(brief, card)
    return window.width / window.height


def is_vector(file: Path) -> bool:
    """Whether a picture is an SVG drawing rather than a photo."""
    from kitgen.paper.draw.images.art_cache import is_svg

    return is_svg(file)


def can_print_emoji(text: str) -> bool:
    """Whether this is one emoji that the bundled font has."""
    from kitgen.paper.draw.images.emoji import emoji_glyph

    return emoji_glyph(text) is not None


def try_picture(file: Path) -> None:
    """Raise `KitError` if this photo or drawing is damaged or too large."""
    from kitgen.paper.draw.images.art_cache import svg_root
    from kitgen.paper.draw.images.photos import decoded

    svg_root(Picture(file)) if is_vector(file) else decoded(Picture(file), _TRIAL_SCALE)
