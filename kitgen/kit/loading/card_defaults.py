"""What a card is given where its author is silent: a picture and a phrase from its name, a floor, a colour."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kitgen.kit.loading.characters.dressing import dressed
from kitgen.kit.loading.colours import spare_colours
from kitgen.kit.loading.picture_library import drawing_kinds, drawing_picture, is_cut_out, library, library_drawing
from kitgen.kit.loading.picture_names import vocabulary
from kitgen.kit.loading.world_pictures import fitting, pictures_for, unmistakable_drawings
from kitgen.kit.model.card import Card, Kind, Role
from kitgen.kit.model.picture import Picture
from kitgen.kit.model.theme import Theme
from kitgen.support.words.languages import FALLBACK, known_languages
from kitgen.support.words.names import as_printed
from kitgen.support.words.text import ANY_LANGUAGE, Text

_UNMISTAKABLE = 8  # a name this long is seldom another word in another language
_CLEAR_COUNT, _CLEAR_SHARE = 8, 0.75  # of the names: no two languages share so many
_SCHOOL_ROOMS = 3  # a kit with this many is set in a school
_CLASSROOM = "classroom"  # beside one, a room that may be a school's counts as one
_PHRASED = {Kind.WEAPON: "object", Kind.ROOM: "room"}  # whose sentences the library's phrases are written for


def with_defaults(cards: Sequence[Card], title: Text, theme: Theme, missing: Text | None = None) -> tuple[Card, ...]:
    """The cards, each with all that it lacks. What is filled in is noted in its `defaults`."""
    asking = [card for card in cards if _needs_library(card)]
    unstated = any(card.name.exactly(ANY_LANGUAGE) for card in asking)
    language = _language_of(cards, title, theme.world) if unstated else FALLBACK
    suited = _in_setting({card.id: _suited(card, language, theme.world) for card in asking})
    chosen = _share_out(cards, suited)
    finished = []
    for kind in dict.fromkeys(card.kind for card in cards):
        of_kind, earlier = [card for card in cards if card.kind is kind], set()
        # A spare colour goes by the card's position alone, so that giving one card a colour changes no other's.
        for card, spare in zip(of_kind, spare_colours(kind, len(of_kind)), strict=True):
            choice = chosen.get(card.id, "")
            defaults: dict[str, Any] = {"colour": spare, "phrase": _phrase(card, suited.get(card.id, []))}
            if choice and _lacks_picture(card):
                picture = drawing_picture(choice) if choice in drawing_kinds() else Picture(emoji=choice)
                defaults["picture"] = replace(picture, place=card.place)
            if kind.role is Role.PLACE and card.id in suited and (room := library_drawing(choice)) and room.colour:
                defaults |= {"floor": room.floor, "colour": spare if choice in earlier else room.colour}
            earlier.add(choice)
            finished.append(_filled(card, defaults))
    return dressed(finished, theme.base, language, (title, missing or Text()))


def _filled(card: Card, offered: dict[str, Any]) -> Card:
    defaults = {key: value for key, value in offered.items() if value and not getattr(card, key)}
    card = replace(card, **defaults, defaults=frozenset(defaults))
    if card.picture and card.picture.drawing and is_cut_out(card.picture.drawing, card.colour):
        return replace(card, picture=replace(card.picture, cut_out=True))
    return card


def _lacks_picture(card: Card) -> bool:
    return not card.picture and not card.monogram


def _needs_library(card: Card) -> bool:
    if card.kind.role is Role.PAWN:
        return _lacks_picture(card)
    return (
        _lacks_picture(card) or not card.phrase or (card.kind.role is Role.PLACE and not (card.floor and card.colour))
    )


def _language_of(cards: Sequence[Card], title: Text, world: str) -> str:
    """The language in which most of the names that do not state theirs make sense."""
    names = [(card.name.exactly(ANY_LANGUAGE), card.kind.role) for card in cards]
    names.append((title.exactly(ANY_LANGUAGE), Role.PAWN))

    things, votes = sum(role is not Role.PAWN for _, role in names), {}
    for language in sorted(known_languages(), key=lambda each: each != FALLBACK):
        words = vocabulary(language)
        known = sum(bool(pictures_for(name, role, language, world, thorough=False)) for name, role in names)
        votes[language] = known + sum(words.has_little_words(name) for name, _ in names)
        if known >= max(_CLEAR_COUNT, _CLEAR_SHARE * things):
            break  # each further vocabulary would slow the build
    return max(votes, key=votes.__getitem__)


def _suited(card: Card, language: str, world: str) -> list[str]:
    """The pictures for a card's names: drawings before emoji. `language` is that of a name that states none."""
    role = card.kind.role
    wordings = [(code or language, name) for code, name in card.name.wordings if code in ("", *known_languages())]
    found = [each for code, name in wordings for each in pictures_for(name, role, code, world)]
    name = card.name.exactly(ANY_LANGUAGE)
    borrowed = role is not Role.PAWN and (" " in name or len(name) >= _UNMISTAKABLE)
    if not found and borrowed and not vocabulary(language).is_unpictured(name):
        found = [each for code in known_languages() for each in vocabulary(code).whole_name(name, role)]
        found += [each for code in known_languages() for each in unmistakable_drawings(name, role, code)]
        found = fitting(found, role, language, world)
    return sorted(dict.fromkeys(found), key=lambda each: each not in drawing_kinds())


def _in_setting(suited: dict[str, list[str]]) -> dict[str, list[str]]:
    """Each card's candidate pictures, with school drawings first if the kit looks like a school, else avoided."""
    of_school = {drawing.id for drawing in library().values() if drawing.school} if any(suited.values()) else set()
    sure = [each for each in suited.values() if each and of_school.issuperset(each)]
    likely = [each for each in suited.values() if of_school.intersection(each)]
    if len(likely if [_CLASSROOM] in sure else sure) >= _SCHOOL_ROOMS:
        return {card: sorted(found, key=lambda each: each not in of_school) for card, found in suited.items()}
    return {card: [each for each in found if each not in of_school] or found for card, found in suited.items()}


def _share_out(cards: Sequence[Card], suited: dict[str, list[str]]) -> dict[str, str]:
    """Each card's drawing or emoji. So that few share one, cards with least choice go first, then namesakes."""
    chosen = {card.id: card.picture.drawing for card in cards if card.picture and card.picture.drawing}
    used = Counter([*chosen.values(), *(card.picture.emoji for card in cards if card.picture)])
    waiting = [card for card in cards if suited.get(card.id) and card.id not in chosen]

    def turn(card: Card) -> tuple[bool, int, bool]:
        return not _lacks_picture(card), len(suited[card.id]), not _phrase(card, suited[card.id])

    for card in sorted(waiting, key=turn):
        # A room would rather share a drawing, with its floor and colour, than have an emoji.
        drawings = [each for each in suited[card.id] if each in drawing_kinds() and card.kind.role is Role.PLACE]
        chosen[card.id] = min(drawings or suited[card.id], key=used.__getitem__)
        used[chosen[card.id]] += 1
    return chosen


def _phrase(card: Card, suited: list[str]) -> Text:
    """The library's phrase, in each language in which the card has just the library's name or its article too."""
    phrases = {
        language: drawing.phrase(language)
        for each in suited
        if (drawing := library_drawing(each)) and drawing.kind == _PHRASED.get(card.kind)
        for language in known_languages()
        if _is_named_in(card.name.exactly(language), drawing.name(language), drawing.phrase(language))
    }
    return Text.of(**phrases)


def _is_named_in(name: str, bare_name: str, phrase: str) -> bool:
    name, bare_name, phrase = map(as_printed, (name, bare_name, phrase))
    return name == bare_name or (name.endswith(bare_name) and phrase.endswith(f" {name}"))
