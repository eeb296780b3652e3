"""All that the author wrote."""

from dataclasses import dataclass, field
from pathlib import Path

from kitgen.kit.model.board import Board
from kitgen.kit.model.card import Card, FurtherKind, Kind
from kitgen.kit.model.effect_card import EffectCard
from kitgen.kit.model.layout import Layout
from kitgen.kit.model.picture import PORTRAIT_STYLES, Picture
from kitgen.kit.model.rules import Rules
from kitgen.kit.model.theme import Theme
from kitgen.support.words.text import Text

WORDS = ("suspect", "suspects", "weapon", "weapons", "room", "rooms", "motive", "motives", "envelope", "suggestion")
_USUAL_SYMBOLS = {Kind.SUSPECT: "person", Kind.WEAPON: "key", Kind.ROOM: "house"}


@dataclass(frozen=True)
class Kit:
    """A well-formed kit. Whether it can be played is the verdict's business."""

    name: str  # for the output folder: the kit's folder or file, without its ending
    title: Text
    cards: tuple[Card, ...]  # in the order of `kinds`
    rules: Rules
    theme: Theme
    tagline: Text = field(default_factory=Text)
    story: Text = field(default_factory=Text)  # paragraphs are split by a blank line
    credit: Text = field(default_factory=Text)
    words: tuple[tuple[str, Text], ...] = ()  # keys from WORDS, and those of each further kind
    play: tuple[tuple[Kind, int], ...] = ()
    example: tuple[str, ...] = ()  # ids that the rulebook's example prefers
    board: Board | None = None
    cover: Picture | None = None
    back: Picture | None = None
    files: tuple[Path, ...] = field(default=(), compare=False)  # every file that it was read from, the main one first
    dedication: Text = field(default_factory=Text)
    further: tuple[FurtherKind, ...] = ()
    portraits: str = PORTRAIT_STYLES[0]  # how the suspects' photos are coloured
    layout: Layout | None = None  # never beside a `board`
    history: bool = False  # whether the rulebook tells where the game comes from
    missing: Text = field(default_factory=Text)  # what has vanished, with its article
    victim: Text = field(default_factory=Text)  # who was murdered; beside `missing`, only who was robbed
    ending: Text = field(default_factory=Text)
    players: int = 0  # the most who can sit down; 0 leaves it to the rules
    events: tuple[EffectCard, ...] = ()  # empty for the usual deck
    captions: bool = True  # whether, in a world, a card with no blurb gets one of ours

    @property
    def texts(self) -> tuple[Text, ...]:
        """All that the author wrote, but for the cards."""
        told = (
            self.story,
            self.missing,
            self.victim,
            self.ending,
            *(text for card in self.events for text in card.texts),
        )
        return (self.title, self.tagline, *told, self.credit, self.dedication, *dict(self.words).values())

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """Suspects, weapons, rooms, then the further kinds: the order of the deck and of a suggestion."""
        return (*Kind, *(each.kind for each in self.further))

    @property
    def placed_rooms(self) -> tuple[str, ...]:
        """The ids of the rooms on the kit's own map or in its layout."""
        return tuple(self.board.floors if self.board else self.layout.rooms if self.layout else ())

    def colour_of(self, kind: Kind) -> str:
        """The colour that marks a kind, as `#rrggbb`."""
        return {each.kind: each.colour for each in self.further}.get(kind) or getattr(self.theme.colours, kind)

    def symbol_of(self, kind: Kind) -> str:
        """The name of the symbol that marks a kind."""
        return (_USUAL_SYMBOLS | {each.kind: each.symbol for each in self.further})[kind]

    def of(self, kind: Kind) -> tuple[Card, ...]:
        """The cards of one kind, as listed."""
        return tuple(card for card in self.cards if card.kind is kind)

    def card(self, card_id: str) -> Card:
        """The card with this id."""
        return {card.id: card for card in self.cards}[card_id]

    def word(self, key: str) -> Text:
        """The kit's word for one of WORDS, or for a kind's `value`, `plural` or `question`; empty if it has none."""
        return dict(self.words).get(key, Text())

    @property
    def pictures(self) -> tuple[Picture, ...]:
        """The cover, the back and the cards' pictures, each once."""
        of_cards = (*(card.picture for card in self.cards), *(card.picture for card in self.events))
        return tuple(dict.fromkeys(filter(None, (self.cover, self.back, *of_cards))))

    @property
    def sources(self) -> tuple[Path, ...]:
        """Every file that it is made from: `files`, pictures and fonts."""
        fonts = self.theme.fonts
        paths = [picture.path for picture in self.pictures if picture.path]
        paths += [fonts.display, fonts.text, fonts.bold, fonts.italic, *fonts.fallback]
        return tuple(dict.fromkeys([*self.files, *paths]))
