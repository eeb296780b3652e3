"""How each part is played. A manner never contradicts the portrait beside it."""

from itertools import cycle

from kitgen.kit.model.card import Card
from kitgen.products.dinner.spare_parts import is_spare
from kitgen.products.dinner.wording import HOME, Wording
from kitgen.support.resources import content

Manner = dict[str, str]


def is_disguised(part: Card) -> bool:
    """Whether the part is drawn in fancy dress, for want of anything known about the person."""
    return bool(part.character and part.character.disguised)


def is_visitor(words: Wording, part: Card) -> bool:
    """Whether this is a spare part at a family's table, who must not talk like one who lives there."""
    return words.setting == HOME and is_spare(part)


def deal_manners(words: Wording) -> dict[Card, Manner]:
    """A different manner for each part. An even case begins with those that the case before it left."""
    pool = words.whole_pool("manners")
    first = _dealt(words, pool, by_disguise=True)
    if not words.is_second:
        return first
    return _dealt(words, sorted(pool, key=lambda manner: manner in first.values()), by_disguise=False)


def _dealt(words: Wording, pool: list[Manner], by_disguise: bool) -> dict[Card, Manner]:
    """Those whom a manner suits choose first, then those whose portrait or standing rules some out."""
    rules, common, free = content("dinner.yaml"), words.raw("dinner_lines.manners"), list(pool)
    kinds = list(zip(words.in_file_order("manners"), cycle(rules["manners"]), strict=False))
    trades = [manner for manner, kind in kinds if kind in rules["trades"]["common" if manner in common else HOME]]

    def allowed(part: Card) -> list[Manner]:
        return [manner for manner in free if manner in common or not is_visitor(words, part)]

    def suited(part: Card) -> list[Manner]:
        if part.character and is_disguised(part):
            worn = part.character.appearance.headwear
            return [each for each, kind in kinds if by_disguise and each in common and worn in rules["manners"][kind]]
        return [each for each, kind in kinds if set(part.id.split("-")) & set(rules["manners"][kind])]

    def is_dressed_up(part: Card) -> bool:
        return is_disguised(part) or is_visitor(words, part)

    manners = {}
    for part in sorted(
        words.case.parts, key=lambda it: (not suited(it), not is_visitor(words, it), not is_dressed_up(it))
    ):
        fitting, unfitting = suited(part), trades if is_dressed_up(part) else []
        manners[part] = min(allowed(part), key=lambda manner: (manner not in fitting, manner in unfitting))
        free.remove(manners[part])
    return manners
