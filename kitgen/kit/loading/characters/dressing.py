"""A bust for each suspect without a picture, so that no two of a cast look alike."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import product

from kitgen.kit.loading.characters import wardrobe
from kitgen.kit.loading.characters.role_names import role_words, told_by
from kitgen.kit.loading.characters.wardrobe import Costume
from kitgen.kit.loading.world_pictures import pictures_for
from kitgen.kit.model.card import Card, Role
from kitgen.kit.model.character import NONE, TRAITS, Appearance, Character
from kitgen.support.words.languages import known_languages
from kitgen.support.words.text import ANY_LANGUAGE, Text

_OUTLINE = ("head", "headwear", "hair", "prop")  # the traits that shape a silhouette
_OF_ROLE = ("role", "age", "gender", "head")  # what a name tells by a role; the rest it describes
_COLOURING = ("skin", "hair-colour")
_GENDERS = {"she": "woman", "he": "man", "they": "neutral"}
_HEAD_START = 2.5  # names by which another language must beat that of the kit's objects and rooms


def dressed(cards: Sequence[Card], theme: str, language: str, about: Sequence[Text] = ()) -> tuple[Card, ...]:
    """The cards, each unpictured suspect with a `character`. `language` is the likeliest of names that state none.

    Nobody is handed one of the cards' objects, or a thing named in `about`: the kit's title, and what is missing.
    """
    cast = [card for card in cards if card.kind.role is Role.PAWN]
    waiting = [card for card in cast if not card.picture or "picture" in card.defaults]
    languages = _likeliest_first(waiting, theme, language) if waiting else []
    known = {card.id: _known(card, theme, languages) for card in waiting}
    waiting = [card for card in waiting if not card.picture or _replaces_emoji(card, known[card.id], theme)]
    evidence = wardrobe.props_like(_things(cards, about, theme, language)) if waiting else set()
    room, chosen = _DressingRoom(theme, [known[card.id] for card in waiting], evidence), {}
    nameless = {card.id for card in waiting if _is_nameless(card, theme, languages[0])}
    # A family or a class is in poster inks as a whole, so that its cards stay one set.
    is_fiction = 2 * sum(_has_trade(card, theme, languages[0]) for card in waiting) > len(waiting)
    poster = not is_fiction and not all(_has_skin(known[card.id]) for card in waiting)
    # Those whose authors said most choose first, since they have the least choice.
    for card in sorted(waiting, key=lambda card: (not card.appearance, not known[card.id])):
        pose = cast.index(card) + len(theme)  # so that each world's cast begins with another face
        gender = _GENDERS.get(card.persona.pronoun, "")
        said = replace(known[card.id], gender=card.appearance.gender or gender or known[card.id].gender)
        made_up = wardrobe.invented(theme, pose) if card.id in nameless else {}
        made_up = {trait: value for trait, value in made_up.items() if not (poster and trait in _COLOURING)}
        look = room.dress(said, pose, made_up) if known[card.id] else room.disguise(said.gender, pose)
        if not poster and not _has_skin(look):
            look = replace(look, skin=wardrobe.middling_skin(pose))
        character = Character(look, not known[card.id], pose, poster and not card.appearance.skin)
        chosen[card.id] = replace(card, picture=None, character=character, defaults=card.defaults - {"picture"})
    return tuple(chosen.get(card.id, card) for card in cards)


def silhouette(look: Appearance) -> tuple[str, ...]:
    """The head, headwear, hair and prop that can be seen. Under a hat, too little hair shows to count."""
    worn = (wardrobe.part_facts(trait, look.traits.get(trait, "")) for trait in ("head", "headwear"))
    hidden = {layer for facts in worn for layer in facts.get("hides", ())}
    hidden |= {"hair"} if "crown" in hidden else set()
    return tuple("" if trait in hidden else look.traits.get(trait, "") for trait in _OUTLINE)


def _things(cards: Sequence[Card], about: Sequence[Text], theme: str, language: str) -> set[str]:
    """The drawings on the objects' cards, and those that any word of these texts would find."""
    words = (word for text in about for word in re.findall(r"\w{3,}", text(language)))
    named = {each for word in words for each in pictures_for(word, Role.PLAIN, language, theme, thorough=False)}
    return named | {card.picture.drawing for card in cards if card.picture and card.kind.role is Role.PLAIN}


def _likeliest_first(cards: list[Card], theme: str, language: str) -> list[str]:
    names = [card.name.exactly(ANY_LANGUAGE) for card in cards]

    def votes(code: str) -> float:
        return sum(bool(role_words(code).mentions(name, theme)) for name in names) + _HEAD_START * (code == language)

    return sorted(known_languages(), key=votes, reverse=True)


def _known(card: Card, theme: str, languages: list[str]) -> Appearance:
    """What the author and the name say of somebody; nothing for a bare first name."""
    if card.monogram:
        return Appearance()
    readings = [(name, code, False) for code, name in card.name.wordings if code in languages]
    readings += [(card.name.exactly(ANY_LANGUAGE), code, code != languages[0]) for code in languages]
    told = list(filter(None, (told_by(name, code, theme, foreign) for name, code, foreign in readings)))
    described = {trait: value for each in told[::-1] for trait, value in each.traits.items() if trait not in _OF_ROLE}
    if card.appearance.role:
        return Appearance.of(
            described | card.appearance.traits | {"role": wardrobe.role_in(theme, card.appearance.role)}
        )
    told = [each for each in told if each.role]
    # Of a name in two languages, one may tell the gender: the baker, la boulangère.
    best = next((each for each in told if each.role == told[0].role and each.gender), told[0]) if told else Appearance()
    return Appearance.of(described | best.traits | card.appearance.traits)


def _is_nameless(card: Card, theme: str, language: str) -> bool:
    """Whether a suspect is one of a world's made-up people, such as `The cook`, and so nobody at the table."""
    names = [(language if code == ANY_LANGUAGE else code, name) for code, name in card.name.wordings]
    return wardrobe.has_people(theme) and all(
        not card.monogram and code in known_languages() and role_words(code).is_nameless(name, theme)
        for code, name in names
    )


def _has_trade(card: Card, theme: str, language: str) -> bool:
    """Whether a name in a world tells of a trade or a creature, as `Captain Max` does and `Leo` and `Gran` do not."""
    found = (each for name in card.name.all() for each in role_words(language).mentions(name, theme))
    return wardrobe.has_people(theme) and any(not wardrobe.costume(each.role).get("real") for each in found)


def _has_skin(known: Appearance) -> bool:
    """Whether the author, the role or a creature's head gives somebody a skin."""
    return not {"skin", "head"}.isdisjoint(wardrobe.costume(known.role) | known.traits)


def _replaces_emoji(card: Card, known: Appearance, theme: str) -> bool:
    """Whether a bust is better than the emoji that the name found. A pet keeps it, outside the drawn worlds."""
    head = known.head or wardrobe.costume(known.role).get("head")
    is_pet = wardrobe.part_facts("head", head or "").get("pet")
    return bool(card.appearance or (head and (wardrobe.draws_pets(theme) or not is_pet)))


class _DressingRoom:
    """Decides open traits, one suspect after another, with what the others wear least."""

    def __init__(self, theme: str, cast: Sequence[Appearance], evidence: Collection[str]) -> None:
        self._theme = theme
        said = {pair for known in cast for pair in known.traits.items()}
        # What somebody is known by, such as an eyepatch, is kept from the others.
        self._trademarks = said & {
            (trait, look[trait]) for look in wardrobe.looks().values() for trait in ("glasses", "prop") if trait in look
        }
        self._evidence = {("prop", prop) for prop in evidence}
        # What somebody must wear is the others' last choice, whoever is dressed first.
        needs = (wardrobe.costume(known.role) | known.traits for known in cast)
        self._needed = {(trait, need[trait]) for need in needs for trait in TRAITS if isinstance(need.get(trait), str)}
        self._worn: Counter[tuple[str, ...]] = Counter()

    def dress(self, known: Appearance, pose: int, made_up: Costume) -> Appearance:
        """`made_up` has the traits to take where neither the author nor the role decides."""
        return self._decided(wardrobe.costume(known.role), known.traits, pose, made_up)

    def disguise(self, gender: str, pose: int) -> Appearance:
        """The world's next costume whose head nobody has yet; once all are taken, the least worn."""
        costumes = wardrobe.disguises(self._theme)

        def wearers(costume: Costume) -> int:
            return self._worn[("top", costume.get("head", ""), costume.get("headwear", ""))]

        costume = {key: value for key, value in min(costumes, key=wearers).items() if self._free(key, _listed(value))}
        return self._decided(wardrobe.usual("disguised", "") | costume, {"gender": gender} if gender else {}, pose, {})

    def _decided(self, costume: Costume, given: dict[str, str], pose: int, made_up: Costume) -> Appearance:
        gender = given.get("gender") or (made_up | costume).get("gender", "neutral")
        age = given.get("age") or (made_up.get(gender, {}) | costume).get("age", "adult")
        usual = made_up | wardrobe.usual(age, gender)
        offered = usual | costume | costume.get(gender, {})
        if age == "child" or gender == "woman":
            offered.pop("beard", None)
        choices = {trait: self._free(trait, _listed(offered.get(trait, ""))) or [""] for trait in TRAITS}
        if all(prop != NONE and self._worn["prop", prop] for prop in choices["prop"]):
            choices["prop"] += self._free("prop", usual["spare-prop"])
        choices |= {trait: [value] for trait, value in (given | {"age": age, "gender": gender}).items()}
        traits = {trait: self._least_worn(trait, values, pose) for trait, values in choices.items()}
        # Twins part their hair differently or pick something up, unless the author has decided that too.
        for trait in ("hair", "prop"):
            choices[trait] += [] if trait in given else self._free(trait, usual[f"spare-{trait}"])
        shapes = product(*([traits[trait], *choices[trait]] for trait in _OUTLINE))
        looks = (Appearance.of(traits | dict(zip(_OUTLINE, shape, strict=True))) for shape in shapes)
        look = next((each for each in looks if not self._worn[silhouette(each)]), Appearance.of(traits))
        self._worn.update([silhouette(look), ("top", look.head, look.headwear), *look.traits.items()])
        return Appearance.of({trait: value for trait, value in look.traits.items() if value != NONE})

    def _free(self, trait: str, values: list[str]) -> list[str]:
        return [value for value in values if (trait, value) not in self._trademarks | self._evidence]

    def _least_worn(self, trait: str, values: list[str], pose: int) -> str:
        start = pose % len(values) if trait == "expression" else 0
        turned = values[start:] + values[:start]
        return min(turned, key=lambda value: (self._worn[trait, value], (trait, value) in self._needed))


def _listed(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else list(value)
