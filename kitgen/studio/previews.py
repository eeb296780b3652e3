"""Pictures of the real pieces, and the finished files."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL.Image import Image

from kitgen import api
from kitgen.kit.effects import event_deck, powers_of
from kitgen.kit.loading.characters.dressing import dressed
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.effect_card import EffectCard
from kitgen.kit.model.game import Game
from kitgen.studio.jobs import Report
from kitgen.studio.open_kit import Snapshot
from kitgen.studio.print_request import PrintRequest
from kitgen.studio.start_screen import stock_kit
from kitgen.support.complaints import Complaint, KitError

CARD_DPI = 180
BOARD_DPI = 56
USUAL_DPI = 96
PORTRAIT_PIXELS = 180
PHOTO_PIXELS = 640
GROUP_PIXELS = 1800

# Fonts and the other caches of `draw` are shared, so one thing is drawn at a time.
_DRAWING = threading.Lock()
# Whoever comes second finds the board already designed.
_DESIGNER = threading.Lock()


@lru_cache(maxsize=4)
def game_for(snapshot: Snapshot, left_out: frozenset[str]) -> Game:
    kit = snapshot.loaded()
    with _DESIGNER:
        return api.game_of(kit, PrintRequest((), left_out).choice(kit))


@dataclass(frozen=True)
class _Play:
    """A game that equals any other with the same board, rules and numbers of cards, whatever its words."""

    game: Game = field(compare=False)
    facts: object


@lru_cache(maxsize=8)
def _estimate(play: _Play) -> api.Estimate | None:
    return api.brief_for(play.game).estimate


def printed_estimate(game: Game) -> api.Estimate | None:
    """The players and minutes that the board and the rulebook give."""
    effects = tuple(card.does for card in (*powers_of(game).values(), *event_deck(game)))
    facts = (game.board, game.rules, game.counts, tuple(card.id for card in game.played(Kind.ROOM)), effects)
    return _estimate(_Play(game, facts))


def _brief(snapshot: Snapshot, printing: PrintRequest) -> "api.Brief":
    game = game_for(snapshot, printing.left_out)
    return replace(_card_brief(snapshot, printing), game=game, estimate=printed_estimate(game))


@lru_cache(maxsize=4)
def _card_brief(snapshot: Snapshot, printing: PrintRequest) -> "api.Brief":
    return api.brief_without_board(snapshot.loaded(), printing.languages, printing.options)


def card_proof(snapshot: Snapshot, printing: PrintRequest, card: Card | None) -> bytes:
    """A card's front, or the back of them all."""
    with _DRAWING:
        return _jpeg(api.card_image(_card_brief(snapshot, printing), card, CARD_DPI))


def effect_proof(snapshot: Snapshot, printing: PrintRequest, effect: EffectCard, suspect: Card | None) -> bytes:
    """A suspect's character card, or an event card."""
    with _DRAWING:
        return _jpeg(api.effect_image(_card_brief(snapshot, printing), effect, suspect, CARD_DPI))


def portrait_proof(snapshot: Snapshot, printing: PrintRequest, card: Card) -> bytes:
    """A card's picture alone, small and square."""
    with _DRAWING:
        return _jpeg(api.portrait_image(_card_brief(snapshot, printing), card, PORTRAIT_PIXELS))


def theme_proof(snapshot: Snapshot, printing: PrintRequest, theme: str, side: str) -> bytes:
    """The first card's `front` as it would be in another theme, or that theme's own `back`, or its cover `scene`."""
    kit = replace(snapshot.loaded(), theme=api.built_in_theme(theme), back=None, cover=None)
    kit = replace(kit, cards=dressed(kit.cards, theme, printing.languages[0], (kit.title, kit.missing)))
    with _DRAWING:
        brief = api.brief_without_board(kit, printing.languages, printing.options)
        if side == "scene":
            return _jpeg(api.scene_image(brief, USUAL_DPI * 0.6))
        return _jpeg(api.card_image(brief, kit.cards[0] if side == "front" else None, USUAL_DPI))


@lru_cache(maxsize=32)
def stock_proof(name: str, printing: PrintRequest, kind: Kind) -> bytes:
    """The first card of a kind in a kit that the start screen offers."""
    kit = stock_kit(name)
    with _DRAWING:
        brief = api.brief_without_board(kit, printing.languages, printing.options)
        return _jpeg(api.card_image(brief, kit.of(kind)[0], CARD_DPI * 2 / 3))


def part_proof(snapshot: Snapshot, printing: PrintRequest, part: str) -> bytes:
    """The board, or the rulebook's cover."""
    brief = _brief(snapshot, printing)
    with _DRAWING:
        if part == "cover":
            return _jpeg(api.cover_image(brief, USUAL_DPI))
        return _jpeg(api.part_image(brief, part, BOARD_DPI))


def unprintable(snapshot: Snapshot, printing: PrintRequest) -> tuple[Complaint, ...]:
    """The letters and pictures that would stop a build."""
    try:
        with _DRAWING:
            return api.unprintable(_card_brief(snapshot, printing))
    except KitError as error:
        return error.complaints


def drawn(render: Callable[[api.Progress], api.Printout], report: Report) -> api.Printout:
    """Call `render` as soon as nothing else is being drawn, and report its progress as one share of the whole."""
    stages = list[str]()

    def progress(stage: str, done: int, total: int) -> None:
        # The number of stages is not known ahead, so each gets half of what is left.
        stages.extend({stage} - set(stages))
        report(1 - 0.5 ** stages.index(stage) * (1 - done / max(1, total) / 2))

    with _DRAWING:
        report(0)  # it may have been given up while it waited
        return render(progress)


@lru_cache(maxsize=16)
def whole_photo(file: Path, mark: str) -> tuple[bytes, tuple[float, float]]:
    """A small upright copy of a photo to reframe on, and the focus that it gets when none is given."""
    photo, focus = api.photo_image(file, PHOTO_PIXELS)
    return _jpeg(photo), focus


def group_photo(file: Path) -> bytes:
    """An upright copy in which each face can be recognised."""
    return _jpeg(api.photo_image(file, GROUP_PIXELS)[0])


def window_shape(snapshot: Snapshot, printing: PrintRequest, card: Card) -> float:
    """The width over the height of the window that a card shows its photo in."""
    with _DRAWING:
        return api.window_shape(_card_brief(snapshot, printing), card)


def _jpeg(image: Image) -> bytes:
    data = BytesIO()
    image.convert("RGB").save(data, "JPEG", quality=90, subsampling=0)
    return data.getvalue()
