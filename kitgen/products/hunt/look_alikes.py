"""A small picture that is also one of the kit's cards would be taken for that card."""

from collections.abc import Iterable

from kitgen.kit.model.card import Card
from kitgen.kit.model.picture import Picture
from kitgen.support.words.names import slug


def unlike(cards: Iterable[Card], pictures: dict[str, str], fewest: int) -> tuple[str, ...]:
    """Of some emoji by their English names, those that no card shows; then others, if there must be more."""
    shown: set[str] = set()
    for card in cards:
        picture = card.picture or Picture()
        shown |= {picture.emoji.rstrip("\ufe0f"), *slug(f"{card.id} {picture.drawing}").split("-")}
    alike = [emoji for name, emoji in pictures.items() if shown & {name, emoji}]
    others = [emoji for emoji in pictures.values() if emoji not in alike]
    return (*others, *alike[: max(0, fewest - len(others))])
