"""The picture library, and the picture that each card has."""

from typing import Any

from kitgen.api.kits import Source, load_kit
from kitgen.kit.loading.picture_library import LibraryDrawing, all_drawings
from kitgen.kit.loading.world_pictures import pictures_for
from kitgen.kit.loading.world_suggestion import suggested_world
from kitgen.kit.model.card import Card, Role
from kitgen.products.option_values import languages_in
from kitgen.support.words.names import folded


def search_library(query: str = "", lang: str | None = None, world: str = "") -> list[LibraryDrawing]:
    """The drawings that a name would find, then those with these letters in a name. With no query, all by name.

    The drawings of `world`, such as `pirates`, come before the common ones, and those of other worlds last.
    """
    language, wanted = languages_in(lang)[0], folded(query)
    found = [each for role in (Role.PLACE, Role.PLAIN) for each in pictures_for(query, role, language, world)]

    def rank(drawing: LibraryDrawing) -> tuple[int, bool, bool, bool, str]:
        name, place = folded(drawing.name(language)), found.index(drawing.id) if drawing.id in found else len(found)
        return place, drawing.world != world, bool(drawing.world), not name.startswith(wanted), name

    def fits(drawing: LibraryDrawing) -> bool:
        return drawing.id in found or any(wanted in folded(name) for name in (drawing.id, *drawing.names(language)))

    return sorted(filter(fits, all_drawings()), key=rank)


def suggest_theme(kit: Source = None) -> str:
    """The world that the names of a kit with no `theme` belong to, such as `pirates`; else empty."""
    return suggested_world(load_kit(kit))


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
    world = suggested_world(kit)
    return {"title": kit.title(language), "cards": cards} | ({"suggested_theme": world} if world else {})
