"""The picture library, and the picture that each card has."""

from typing import Any

from kitgen.api.kits import Source, load_kit
from kitgen.kit.loading.picture_library import LibraryDrawing, library
from kitgen.kit.loading.picture_names import vocabulary
from kitgen.kit.model.card import Card, Role
from kitgen.products.option_values import languages_in
from kitgen.support.words.names import folded


def search_library(query: str = "", lang: str | None = None) -> list[LibraryDrawing]:
    """The drawings that a name would find, then those with these letters in a name. With no query, all by name."""
    language, wanted = languages_in(lang)[0], folded(query)
    found = [each for role in (Role.PLACE, Role.PLAIN) for each in vocabulary(language).pictures(query, role)]

    def rank(drawing: LibraryDrawing) -> tuple[int, bool, str]:
        name = folded(drawing.name(language))
        return found.index(drawing.id) if drawing.id in found else len(found), not name.startswith(wanted), name

    def fits(drawing: LibraryDrawing) -> bool:
        return drawing.id in found or any(wanted in folded(name) for name in (drawing.id, *drawing.names(language)))

    return sorted(filter(fits, library().values()), key=rank)


def picture_source(card: Card) -> tuple[str, str]:
    """`file` and its path, `drawing` and its id or role, `emoji` and the emoji, or `monogram` and nothing."""
    if not (picture := card.picture):
        if card.character and not card.character.disguised:
            return "drawing", card.character.appearance.role or "character"
        return "monogram", ""
    if picture.drawing:
        return "drawing", picture.drawing
    return ("file", str(picture.path)) if picture.path else ("emoji", picture.emoji)


def list_cards(kit: Source = None, lang: str | None = None) -> dict[str, Any]:
    """A kit's title and cards with their pictures, as `kitgen list --json` prints them."""
    kit, language = load_kit(kit), languages_in(lang)[0]
    cards = [
        {
            "id": card.id,
            "kind": card.kind.value,
            "name": card.name(language),
            "picture": dict(zip(("source", "value"), picture_source(card), strict=True)),
        }
        for card in kit.cards
    ]
    return {"title": kit.title(language), "cards": cards}
