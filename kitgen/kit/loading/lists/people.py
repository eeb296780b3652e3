"""From texts that each name a person to the items of a list, by what most of them look like."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kitgen.kit.loading.lists import names
from kitgen.kit.loading.lists.listing import Item, Listing
from kitgen.kit.loading.lists.names import mostly
from kitgen.kit.loading.lists.vocabulary import begins_with_first_name, is_one_of, mentions

_FEWEST_ALIKE = 4  # names, to tell how the list writes one
_OLDEST_CHILD = 18


class Mention(NamedTuple):
    """A cell, a line or a part of one that should name a person; `item` has what else is known of them."""

    text: str
    item: Item
    declined: bool = False


def add_people(listing: Listing, found: Sequence[Mention], whole_names: bool = False) -> None:
    """Add each person by the name to print. `whole_names` says that a heading announced first names with surnames."""
    in_kit = listing.wanted.in_kit
    texts = [names.unmarked(mention.text) for mention in found]
    if len(texts) > 1:
        texts = _without_numbers(texts, in_kit)
        for at, bare in _without_ages(texts, in_kit).items():
            listing.shorten(found[at].item.line, texts[at], bare)
            texts[at] = bare
    parts = [names.first_and_last(text) for text in texts]
    mostly_both = len(parts) > 1 and mostly(parts)
    notes = set() if in_kit else _notes_at_the_ends(texts)
    for at, ((typed, item, declined), text, both) in enumerate(zip(found, texts, parts, strict=True)):
        is_when_or_where = not in_kit and not both and (names.is_street_address(text) or names.is_day_and_time(text))
        is_initials = re.match(r"[A-Z]{2} [^,]+$", text)  # "AJ Russo"
        has_surname = mostly_both or (whole_names and not is_initials)
        if names.is_nobody(text) or names.is_total(text) or is_when_or_where or at in notes:
            listing.leave_out(item.line, text)
        elif both and not item.surname and (has_surname or ("," in text and (not in_kit or names.holds_contact(text)))):
            remark = names.name_and_remark(text.split(",", 1)[-1])[1]
            listing.add(Item(item.line, *both, item.cells), declined or names.declines(remark))
        else:
            people = [text] if in_kit or item.cells else names.couple(text)
            remark = names.name_and_remark(people[-1], in_kit)[1]
            declined = declined or names.declines(remark) or names.is_crossed_out(typed)
            for person in people:
                _add_person(listing, person, item, declined)


def _notes_at_the_ends(texts: list[str]) -> set[int]:
    """The positions of a title above the names and a reminder below them, known by not being written as those are."""
    bare = [names.name_and_remark(names.couple(text)[0])[0] for text in texts]
    people = [at for at, name in enumerate(bare) if begins_with_first_name(name) or names.is_written_as_name(name)]
    if len(people) < _FEWEST_ALIKE or not mostly([names.is_written_as_name(name) for name in bare]):
        return set()
    return {at for at, name in enumerate(bare) if not people[0] <= at <= people[-1] and _is_note(name)}


def _is_note(name: str) -> bool:
    """Whether it has a word in small letters after its first, as "Bring towels" has and "Agent 47" has not."""
    return any(word.islower() for word in name.split()[1:]) and not mentions(name, "other_person")


def _add_person(listing: Listing, text: str, item: Item, declined: bool) -> None:
    wanted = listing.wanted
    name, remark = names.name_and_remark(text, wanted.in_kit)
    is_code = name.isdigit() and (len(name) != 3 or not name.startswith("0"))  # but 007 is somebody
    is_sentence = names.is_sentence(name) and (remark[:1].isalpha() or not is_one_of(name, "names_too"))
    if not name or (not wanted.in_kit and (is_code or not re.search(r"\w", name) or is_sentence)):
        if re.search(r"\w", text):
            listing.leave_out(item.line, text)
        return
    # "Emma (Roy)" and "Emma (Blanc)" must stay two people.
    aside = re.fullmatch(r"\((\w+)\.?\)", remark)
    surname = aside[1] if aside and aside[1].isalpha() and not mentions(remark, "private", "accepted") else ""
    if not declined and not names.holds_contact(text) and names.may_be_part_of_name(remark):
        listing.shorten(item.line, text, name)
    listing.add(Item(item.line, name, item.surname or surname, item.cells), declined)


def _without_numbers(texts: list[str], in_kit: bool) -> list[str]:
    """The names without row numbers before them, if most have one."""
    bare = [re.sub(r"^\d+\s+(?=[^\W\d])", "", text) for text in texts]
    return bare if _are_better_bare(texts, bare, in_kit) else texts


def _without_ages(texts: list[str], in_kit: bool) -> dict[int, str]:
    """By position, the names that lose an age after them, if most have one. "Agent 47" has none."""

    def without_age(text: str) -> str:
        aged = re.fullmatch(r"(.*[^\W\d])\s(\d{1,2})", text)
        return aged[1] if aged and (int(aged[2]) <= _OLDEST_CHILD or begins_with_first_name(text)) else text

    bare = list(map(without_age, texts))
    changed = {at: name for at, name in enumerate(bare) if name != texts[at]}
    return changed if _are_better_bare(texts, bare, in_kit) else {}


def _are_better_bare(texts: list[str], bare: list[str], in_kit: bool) -> bool:
    """Whether most names have a number that they can do without, as "Player 1" and "Player 2" cannot."""
    numbered = mostly([one != other for one, other in zip(texts, bare, strict=True)])
    distinct = len(set(bare)) >= 0.75 * len(bare)
    return numbered and distinct and (not in_kit or any(map(begins_with_first_name, " ".join(bare).split())))
