"""What every part is given: the game, its languages, its look and the print options."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib import import_module
from importlib.util import find_spec

from kitgen.game.verdict import Estimate
from kitgen.kit.captions import printed_blurb
from kitgen.kit.model.card import Card
from kitgen.kit.model.classroom import Classroom
from kitgen.kit.model.game import Game
from kitgen.kit.own_words import OwnWords, own_words
from kitgen.paper.artwork.theme_style import ThemeStyle
from kitgen.paper.artwork.world_art import world_art
from kitgen.paper.artwork.world_style import WorldStyle
from kitgen.paper.draw.palette import Palette
from kitgen.paper.draw.text.lines import Typefaces
from kitgen.paper.draw.text.shaping import left_to_right
from kitgen.paper.press.options import PrintOptions
from kitgen.support.words.agreement import in_number
from kitgen.support.words.catalog import fill, template_at
from kitgen.support.words.text import Text
from kitgen.support.words.typography import typeset


@dataclass(frozen=True, eq=False)
class Brief:
    """One job for the parts. It compares by identity, so it can key a cache of what is drawn for it."""

    game: Game
    languages: tuple[str, ...]  # one, or two for a bilingual kit
    options: PrintOptions
    estimate: Estimate | None = None  # None if the game could not be played
    reprint: tuple[Card, ...] = ()  # if given, a deck that has any of these prints only those
    classroom: Classroom | None = None

    @cached_property
    def palette(self) -> Palette:
        return Palette(self.game.kit.theme.colours)

    @cached_property
    def typefaces(self) -> Typefaces:
        return Typefaces(self.game.kit.theme.fonts, self.languages)

    @cached_property
    def own_words(self) -> dict[str, OwnWords]:
        return {language: own_words(self.game.kit, language) for language in self.languages}

    @property
    def faces(self) -> Typefaces:
        """The released name of `typefaces`."""
        return self.typefaces

    @property
    def style(self) -> ThemeStyle:
        return style_named(self.game.kit.theme.ornament)

    @property
    def language(self) -> str:
        """The first language, for where there is room for only one."""
        return self.languages[0]

    def text(self, text: Text, language: str) -> str:
        """One of the author's texts, typeset for a language."""
        return _typeset(language, text(language))

    def texts(self, text: Text) -> tuple[str, ...]:
        """One of the author's texts in each of the kit's languages, but once if it is the same."""
        languages = self.languages if text(self.languages[-1]) != text(self.language) else self.languages[:1]
        return tuple(self.text(text, language) for language in languages if text)

    def blurbs(self, card: Card) -> tuple[str, ...]:
        """The line under a card's picture, like `texts`. A class set, being a language lesson, has none of ours."""
        return self.texts(printed_blurb(self.game.kit, card, ours=not self.classroom))

    def say(self, language: str, key: str, /, **values: object) -> str:
        """One of our own sentences, with the kit's words for the usual nouns, typeset."""
        found_in, template = template_at(language, key, values.get("count"))
        if found_in in self.own_words:
            template = self.own_words[found_in].reworded(template)
        if isinstance(who := values.get("who"), str):
            template = in_number(found_in, template, {"who": who})
        return left_to_right(_typeset(language, fill(found_in, template, **values)))

    def says(self, key: str, /, **values: object) -> tuple[str, ...]:
        """One of our own sentences in each of the kit's languages, but once if it is the same."""
        return tuple(dict.fromkeys(self.say(language, key, **values) for language in self.languages))

    def word(self, key: str) -> Text:
        """The kit's word for a kind of card, the envelope or a suggestion; else its world's, or the usual one."""
        return Text.of(**{language: words.heading(key) for language, words in self.own_words.items()})


@cache
def style_named(ornament: str) -> ThemeStyle:
    """The `STYLE` of the module that a theme's `ornament` names; without a module, the style of that world's files."""
    module = f"kitgen.paper.artwork.styles.{ornament}"
    if not find_spec(module) and (world := world_art(ornament)):
        return WorldStyle(world)
    style: ThemeStyle = import_module(module).STYLE
    return style


_typeset = lru_cache(maxsize=4096)(typeset)
