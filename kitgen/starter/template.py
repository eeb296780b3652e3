"""The text of a new kit.yaml: short, and commented in the user's language."""

from collections.abc import Iterator
from pathlib import Path

from kitgen.kit.loading.card_keys import card_keys
from kitgen.kit.loading.kit_files import FORMAT
from kitgen.kit.loading.themes import theme_names
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.picture import PORTRAIT_STYLES, Picture
from kitgen.kit.rulesets import rule_set_names
from kitgen.kit.yamltext.write import inline, written
from kitgen.starter.cards import StarterCards
from kitgen.support.resources import content
from kitgen.support.words.catalog import listed, say
from kitgen.support.words.names import excerpt
from kitgen.support.words.text import Text

SCHEMA = "kit.schema.json"
SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA}"


class Template:
    """Builds the file from the top down. `pictures` says where each photo will be, from the kit's folder."""

    def __init__(self, language: str, pictures: dict[Path, str]) -> None:
        self.language, self.pictures = language, pictures
        self.lines = [SCHEMA_LINE, *self._comment("top"), f"format: {FORMAT}"]

    @property
    def text(self) -> str:
        return "\n".join(self.lines) + "\n"

    def title(self, title: Text) -> None:
        """The title, then the commonest options, commented out."""
        themes, rules = (listed(self.language, names, "or") for names in (theme_names(), rule_set_names()))
        self.lines += [
            f"title: {inline(written(title))}",
            "",
            *self._comment("options"),
            f"# story: {inline(say(self.language, 'starter.comment_story'))}",
            f"# theme: {content('defaults.yaml')['theme']}   # {themes}",
            f"# rules: {rule_set_names()[0]}   # {rules}",
        ]
        if self.pictures:
            self.lines.append(f"# portraits: {PORTRAIT_STYLES[0]}   # {listed(self.language, PORTRAIT_STYLES, 'or')}")

    def key(self, comment: str, line: str) -> None:
        """One line, under the comment of that name."""
        self.lines += ["", *self._comment(comment), line]

    def cards(self, cast: StarterCards, designed: bool = True) -> list[int]:
        """A list of cards. Returns the line on which each begins."""
        self.lines += ["", *(self._comment(cast.kind.plural) if designed or cast.kind is not Kind.ROOM else ())]
        if cast.kind is Kind.SUSPECT and self.pictures:
            self.lines += self._comment("focus")
        self.lines.append(f"{cast.kind.plural}:")
        starts = []
        for index, card in enumerate(cast.cards):
            first, *others = self._keys(card)
            doubt, photo = cast.doubts.get(index, ("", Path()))
            if doubt == "unnamed":
                first += "   " + self._comment("unnamed", file=excerpt(photo.name))[0]
            elif index in cast.seats:
                photo, row, place = cast.seats[index]
                first += "   " + self._comment("unnamed_face", file=excerpt(photo.name), row=row, place=place)[0]
            starts.append(len(self.lines) + 1)
            self.lines += [f"  - {first}", *(f"    {line}" for line in others)]
        return starts

    def _keys(self, card: Card) -> Iterator[str]:
        picture = card.picture or Picture()
        named = picture.drawing or (self.pictures[picture.path] if picture.path else picture.emoji)
        return (f"{key}: {inline(value)}" for key, value in card_keys(card, named).items())

    def _comment(self, name: str, **values: object) -> list[str]:
        return [f"# {line}" for line in say(self.language, f"starter.comment_{name}", **values).split("\n")]
