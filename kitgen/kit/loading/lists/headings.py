"""What the heading of a column says of it, and which rows are headers or titles."""

import re
from enum import Enum, auto
from functools import lru_cache

from kitgen.kit.loading.lists.listing import NAME, CardColumn, Wanted
from kitgen.kit.loading.lists.names import holds_contact, is_headcount
from kitgen.kit.loading.lists.vocabulary import begins_with, begins_with_first_name, is_made_of, is_one_of, mentions
from kitgen.kit.yamltext import kit_keys
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import slug
from kitgen.support.words.text import ANY_LANGUAGE

_NAME_WORDS = ("first", "last", "preferred", "whole", "name", "person")


class Holds(Enum):
    """What a column holds."""

    NAME = auto()  # a first name beside surnames, a surname beside first names, else a whole name
    WHOLE = auto()
    FIRST = auto()
    LAST = auto()
    PREFERRED = auto()
    ANSWER = auto()  # to an invitation
    ABSENCE = auto()
    OTHER = auto()  # a parent, an address, an allergy
    UNKNOWN = auto()


NAMING = (Holds.NAME, Holds.WHOLE, Holds.FIRST, Holds.LAST, Holds.PREFERRED)


@lru_cache(1024)
def card_column(heading: str) -> CardColumn | None:
    """The card's key that a heading names, such as `blurb` or `name_fr`."""
    if len(heading) > 50:
        return None
    if (key := kit_keys.canonical(heading.strip())) in (*kit_keys.ROOM, *kit_keys.PERSONA, "power"):
        return key, ANY_LANGUAGE
    words = slug(heading).split("-")
    for text, language in ((words[:-1], words[-1]), (words[1:], words[0])):
        key, language = kit_keys.canonical("".join(text)), kit_keys.canonical(language)
        if key in (*kit_keys.CARD_TEXTS, *kit_keys.PERSONA_TEXTS, "traits") and language in known_languages():
            return key, language
    return None


@lru_cache(1024)
def held_under(heading: str, people: bool = True) -> Holds:
    """What a column with this heading holds."""
    if (column := card_column(heading)) and column[0] == NAME[0]:
        return Holds.NAME
    is_question = begins_with(heading, "chat") and mentions(heading, "answer")  # "Will you come?" is not Will
    is_somebody = begins_with_first_name(heading) and not is_question
    if not heading or holds_contact(heading) or is_somebody:
        return Holds.UNKNOWN
    if not people and mentions(heading, "place", "things") and is_made_of(heading, "place", "things", "name"):
        return Holds.WHOLE
    if mentions(heading, "other_person"):
        return Holds.OTHER
    # A hint in brackets, as in "Name (as on the badge)", does not change what the column is.
    bare = re.sub(r"(?<=\w)\s?[(\[].*", "", heading)
    if mentions(bare, *_NAME_WORDS) and is_made_of(bare, *_NAME_WORDS):
        return _part_of_name(bare)
    if mentions(bare, "name", "first") and mentions(bare, "person") and not mentions(bare, "details"):
        return _part_of_name(bare)
    if is_one_of(bare, "declined"):
        return Holds.ABSENCE
    if mentions(heading, "answer") and not mentions(heading, "private"):
        return Holds.ANSWER
    return Holds.OTHER if mentions(heading, "details", "private") or column else Holds.UNKNOWN


def _part_of_name(heading: str) -> Holds:
    first, last = mentions(heading, "first"), mentions(heading, "last")
    if mentions(heading, "preferred") and (first or not last):
        return Holds.PREFERRED
    if mentions(heading, "whole") or (first and last):
        return Holds.WHOLE
    if first or last:
        return Holds.FIRST if first else Holds.LAST
    return Holds.NAME if mentions(heading, "name") else Holds.WHOLE


def heads_group(heading: str) -> bool:
    """Whether it is like "Girls" or "Team 2"."""
    return mentions(heading, "titles") and is_made_of(heading, "titles")


def headings_in(cells: list[str], people: bool = True) -> int:
    """How many cells of a row are known headings; none if the row is more likely to be somebody's."""
    filled = [cell for cell in cells if cell]
    if filled and all(map(is_headcount, filled)):
        return 0
    held = [held_under(cell, people) for cell in filled]
    known = sum(each is not Holds.UNKNOWN for each in held)
    if any(each in NAMING for each in held):
        # "Ann, Student, Yes" is a row, and "Name: | Ann" a form.
        people_in = (
            begins_with_first_name(cell) and each is Holds.UNKNOWN for cell, each in zip(filled, held, strict=True)
        )
        return 0 if any(people_in) and known < 3 else known
    if any(holds_contact(cell) or cell.isdigit() or begins_with_first_name(cell) for cell in filled):
        return 0
    plain = sum(is_made_of(cell, "details", "other_person", "name") and mentions(cell, "details") for cell in filled)
    asks = any((is_one_of(cell, "answer") and not is_one_of(cell, "accepted")) or cell.endswith("?") for cell in filled)
    return known if people and len(filled) > 1 and (known == len(filled) or plain or asks) else 0


def is_title(text: str, wanted: Wanted, at_top: bool) -> bool:
    """Whether a line alone is a title or a heading, such as "Guest list", "Class 3B" or "Emma's party"."""
    if not wanted.people:
        known = mentions(text, "things") and is_made_of(text, "things", "occasions", "titles")
        return at_top and (known or (is_one_of(text, "name", "place") and not wanted.in_kit))
    plain = mentions(text, "titles") and is_made_of(text, "titles", "occasions", "answer")
    if not at_top:
        return not wanted.in_kit and (
            plain or is_one_of(text, "name", "first") or (mentions(text, "occasions") and bool(re.search(r"\d", text)))
        )
    if plain or (held_under(text) in NAMING and not re.search(r"\d|\s\w$", text)):
        return True
    if wanted.in_kit:  # where "Birthday Boy" and "Class Clown" are cards
        return mentions(text, "titles") and (mentions(text, "occasions", "person") or bool(re.search(r"\d", text)))
    return mentions(text, "titles", "occasions") or is_one_of(text, "answer")
