"""All that the author wrote."""

from dataclasses import dataclass, field
from pathlib import Path

from kitgen.model.board import Board
from kitgen.model.card import Card, Kind
from kitgen.model.picture import Picture
from kitgen.model.rules import Rules
from kitgen.model.text import Text
from kitgen.model.theme import Theme

WORDS = ("suspect", "suspects", "weapon", "weapons", "room", "rooms", "envelope", "suggestion")


@dataclass(frozen=True)
class Kit:
    """A well-formed kit. Whether it can be played is the verdict's business."""

    name: str  # for the output folder: the kit's folder or file, without its ending
    title: Text
    cards: tuple[Card, ...]  # suspects, then weapons, then rooms
    rules: Rules
    theme: Theme
    tagline: Text = field(default_factory=Text)
    story: Text = field(default_factory=Text)  # paragraphs are split by a blank line
    credit: Text = field(default_factory=Text)
    words: tuple[tuple[str, Text], ...] = ()  # keys from WORDS
    play: tuple[tuple[Kind, int], ...] = ()
    example: tuple[str, ...] = ()  # ids that the rulebook's example prefers
    board: Board | None = None
    cover: Picture | None = None
    back: Picture | None = None
    files: tuple[Path, ...] = field(default=(), compare=False)  # every file that it was read from, the main one first
    dedication: Text = field(default_factory=Text)

    @property
    def texts(self) -> tuple[Text, ...]:
        """All that the author wrote, but for the cards."""
        return (self.title, self.tagline, self.story, self.credit, self.dedication, *dict(self.words).values())

    def of(self, kind: Kind) -> tuple[Card, ...]:
        """The cards of one kind, as listed."""
        return tuple(card for card in self.cards if card.kind is kind)

    def card(self, card_id: str) -> Card:
        """The card with this id."""
        return {card.id: card for card in self.cards}[card_id]

    def word(self, key: str) -> Text:
        """The kit's own word for one of WORDS; empty if it has none."""
        return dict(self.words).get(key, Text())

    @property
    def pictures(self) -> tuple[Picture, ...]:
        """The cover, the back and the cards' pictures, each once."""
        return tuple(dict.fromkeys(filter(None, (self.cover, self.back, *(card.picture for card in self.cards)))))

    @property
    def sources(self) -> tuple[Path, ...]:
        """Every file that it is made from: `files`, pictures and fonts."""
        fonts = self.theme.fonts
        paths = [picture.path for picture in self.pictures if picture.path]
        paths += [fonts.display, fonts.text, fonts.bold, fonts.italic, *fonts.fallback]
        return tuple(dict.fromkeys([*self.files, *paths]))
