"""Pictures of the real pieces, and the finished files."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL.Image import Image

from kitgen import api
from kitgen.artwork.brief import Brief
from kitgen.complaints import Complaint, KitError
from kitgen.draw.geometry import Box
from kitgen.draw.images.framing import likely_focus
from kitgen.draw.images.photos import decoded, upright_size
from kitgen.draw.pdf.document import pixels
from kitgen.draw.primitives import Drawing, Photo, Placed
from kitgen.loading.game_choice import choose
from kitgen.loading.themes import built_in_theme
from kitgen.model.card import Card, Kind
from kitgen.model.game import Game
from kitgen.model.kit import Kit
from kitgen.model.picture import Picture
from kitgen.parts.cards import card_front
from kitgen.parts.preflight import preflight
from kitgen.parts.rulebook.book import cover_page
from kitgen.play.verdict import Estimate
from kitgen.press.printable_area import leaflet_page
from kitgen.studio.jobs import Report
from kitgen.studio.open_kit import Snapshot
from kitgen.studio.print_request import PrintRequest
from kitgen.studio.start_screen import stock_kit

CARD_DPI = 180
BOARD_DPI = 56
USUAL_DPI = 96
PHOTO_PIXELS = 640

# Fonts and other caches of the pen are shared, so one thing is drawn at a time.
_PEN = threading.Lock()
# Whoever comes second finds the board already designed.
_DESIGNER = threading.Lock()


@dataclass(frozen=True)
class Delivery:
    """A finished build: each file's bytes by name."""

    files: dict[str, bytes]
    cardboard: int
    paper: int
    warnings: tuple[Complaint, ...]


@lru_cache(maxsize=4)
def game_for(snapshot: Snapshot, left_out: frozenset[str]) -> Game:
    kit = snapshot.loaded()
    with _DESIGNER:
        return api.game_of(kit, api.Choice(**PrintRequest((), left_out).chosen(kit)))


@dataclass(frozen=True)
class _Play:
    """A game that equals any other with the same board, rules and numbers of cards, whatever its words."""

    game: Game = field(compare=False)
    facts: object


@lru_cache(maxsize=8)
def _estimate(play: _Play) -> Estimate | None:
    return api.brief_for(play.game).estimate


def _brief(snapshot: Snapshot, order: PrintRequest) -> Brief:
    game = game_for(snapshot, order.left_out)
    facts = (game.board, game.rules, game.counts, tuple(card.id for card in game.played(Kind.ROOM)))
    return Brief(game, order.languages, order.options, _estimate(_Play(game, facts)))


@lru_cache(maxsize=4)
def _card_brief(snapshot: Snapshot, order: PrintRequest) -> Brief:
    return _without_play(snapshot.loaded(), order)


def _without_play(kit: Kit, order: PrintRequest) -> Brief:
    """A card needs no board and no estimate, and the typist should wait for neither."""
    rooms = tuple(card.id for card in kit.of(Kind.ROOM))
    return Brief(choose(kit, api.Choice(rooms=rooms)), order.languages, order.options)


def card_proof(snapshot: Snapshot, order: PrintRequest, card: Card | None) -> bytes:
    """A card's front, or the back of them all."""
    with _PEN:
        return _jpeg(api.card_image(_card_brief(snapshot, order), card, CARD_DPI))


def theme_proof(snapshot: Snapshot, order: PrintRequest, theme: str, front: bool) -> bytes:
    """The first card, or the back, as it would be in another theme."""
    kit = replace(snapshot.loaded(), theme=built_in_theme(theme))
    with _PEN:
        return _jpeg(api.card_image(_without_play(kit, order), kit.cards[0] if front else None, USUAL_DPI))


@lru_cache(maxsize=32)
def stock_proof(name: str, order: PrintRequest, kind: Kind) -> bytes:
    """The first card of a kind in a kit that the start screen offers."""
    kit = stock_kit(name)
    with _PEN:
        return _jpeg(api.card_image(_without_play(kit, order), kit.of(kind)[0], CARD_DPI * 2 / 3))


def part_proof(snapshot: Snapshot, order: PrintRequest, part: str) -> bytes:
    """The board, or the rulebook's cover."""
    brief = _brief(snapshot, order)
    with _PEN:
        if part == "cover":  # drawn alone, it keeps up with typing
            return _jpeg(pixels(cover_page(brief), Box(0, 0, *leaflet_page(brief.options)), USUAL_DPI))
        return _jpeg(api.part_image(brief, part, BOARD_DPI))


def unprintable(snapshot: Snapshot, order: PrintRequest) -> tuple[Complaint, ...]:
    """The letters and pictures that would stop a build."""
    try:
        with _PEN:
            preflight(_card_brief(snapshot, order))
    except KitError as error:
        return error.complaints
    return ()


def deliver(snapshot: Snapshot, order: PrintRequest, report: Report) -> Delivery:
    """Build the kit exactly as the command line would."""
    kit, stages = snapshot.loaded(), list[str]()

    def progress(stage: str, done: int, total: int) -> None:
        # The number of stages is not known ahead, so each gets half of what is left.
        stages.extend({stage} - set(stages))
        report(1 - 0.5 ** stages.index(stage) * (1 - done / max(1, total) / 2))

    with _PEN, TemporaryDirectory(prefix="kitgen-") as folder:
        report(0)  # it may have been given up while it waited
        options: dict[str, Any] = order.chosen(kit) | dict(order.printing)
        built = api.build(kit, lang=order.languages, out=Path(folder), progress=progress, **options)
        files = {file.name: file.read_bytes() for file in built.files}
    return Delivery(files, built.cardboard, built.paper, built.warnings)


@lru_cache(maxsize=16)
def whole_photo(file: Path, mark: str) -> tuple[bytes, tuple[float, float]]:
    """A small upright copy of a photo to reframe on, and the focus that it gets when none is given."""
    picture = Picture(file)
    photo = decoded(picture, min(1, PHOTO_PIXELS / max(upright_size(picture))))
    return _jpeg(photo), likely_focus(photo)


def window_shape(snapshot: Snapshot, order: PrintRequest, card: Card) -> float:
    """The width over the height of the window that a card shows its photo in."""
    with _PEN:
        boxes = [photo.box for photo in _photos(card_front(_card_brief(snapshot, order), card))]
    box = max(boxes, key=lambda box: box.width * box.height, default=None)
    return box.width / box.height if box else 1


def _photos(drawing: Drawing) -> Iterator[Photo]:
    for mark in drawing.marks:
        if isinstance(mark, Photo):
            yield mark
        elif isinstance(mark, Placed):
            yield from _photos(mark.drawing)


def _jpeg(image: Image) -> bytes:
    data = BytesIO()
    image.convert("RGB").save(data, "JPEG", quality=90, subsampling=0)
    return data.getvalue()
