"""What the studio remembers of the user's earlier work, since a kit's files cannot say it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from kitgen.kit.model.kit import Kit
from kitgen.kit.model.layout import Storey
from kitgen.support.cache import digest
from kitgen.support.words.languages import known_languages
from kitgen.support.words.text import ANY_LANGUAGE, Text


class Earlier(NamedTuple):
    """It is saved with the answers."""

    languages: tuple[tuple[str, str], ...] = ()  # the digest of a text that names no language, and the one it is in
    storeys: tuple[Storey, ...] = ()  # the layout that a painted or designed plan last replaced

    def language_of(self, text: Text) -> str:
        """Empty if the text names its languages, or was written since the game last changed language."""
        return dict(self.languages).get(_key(text), "")

    def leaving(self, language: str, kit: Kit) -> "Earlier":
        """As the game turns from this language to another: what has been written meanwhile is in this one."""
        texts = (*kit.texts, *(text for card in kit.cards for text in card.texts))
        found = {_key(text): self.language_of(text) or language for text in texts if _key(text)}
        return self._replace(languages=tuple(sorted(found.items())))

    def as_json(self) -> dict[str, Any]:
        layout = [{"name": storey.name, "rows": storey.rows} for storey in self.storeys]
        return {key: value for key, value in (("written_in", dict(self.languages)), ("layout", layout)) if value}

    @classmethod
    def from_json(cls, kept: Mapping[str, Any]) -> "Earlier":
        languages = (pair for pair in kept.get("written_in", {}).items() if pair[1] in known_languages())
        storeys = (
            Storey(str(each["name"]), tuple(tuple(map(str, row)) for row in each["rows"] if row))
            for each in kept.get("layout", ())
        )
        return cls(tuple(sorted(languages)), tuple(storeys))


def _key(text: Text) -> str:
    plain = dict(text.wordings).get(ANY_LANGUAGE)
    return digest(plain)[:10] if plain and len(text.wordings) == 1 else ""
