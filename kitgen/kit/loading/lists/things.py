"""The places or objects of a list that has no columns."""

import re

from kitgen.kit.loading.lists import names
from kitgen.kit.loading.lists.headings import is_title
from kitgen.kit.loading.lists.line_parts import COMMA, LABEL, Line, groups_on
from kitgen.kit.loading.lists.listing import Item, Listing
from kitgen.kit.loading.lists.names import EMAIL, mostly
from kitgen.kit.loading.lists.vocabulary import begins_with, is_made_of, is_one_of, mentions


def read_things(listing: Listing, lines: list[Line]) -> None:
    """Add the places or objects. Their names may hold any word, so only bullets, titles and addresses are left out."""
    wanted = listing.wanted
    is_bulleted = len(lines) > 2 and all(names.is_marked(line.text) for line in lines[1:])
    # Among places that have no mark, the number of "1. Stock" is an ordinal.
    has_marks = mostly([names.is_marked(part) for line in lines for part in _things_on(line.text, True)], 0.5)
    for at, (number, text, _) in enumerate(lines):
        is_heading = is_title(text, wanted, at == 0 and len(lines) > 1) or (text.endswith(":") and not wanted.in_kit)
        if is_heading or (at == 0 and is_bulleted and not names.is_marked(text)):
            if not is_made_of(text, "things", "place", "name"):
                listing.leave_out(number, text)
            continue
        if (label := LABEL.fullmatch(text)) and is_title(label[1], wanted, True) and mentions(label[1], "things"):
            text = label[2]
        alone = len(lines) == 1 or (len(lines) == 2 and at == 1 and not listing.items)
        things = [text] if wanted.as_cards and not alone else _things_on(text, alone)
        if alone and len(things) > 1 and not wanted.as_cards:
            things[-1:] = _last_two(things[-1])
        for name in things:
            if EMAIL.search(name):
                listing.leave_out(number, name)
            elif bare := name if re.match(r"\d+\. ", name) and not has_marks else names.without_bullet(name):
                listing.add(Item(number, bare))


def _last_two(text: str) -> list[str]:
    """The two places that end a series, as in "… the hall and the shed"; "Mum and Dad's room" is one."""
    words = re.sub(r"(?<=[a-zà-ÿ]{3})\.$", "", text).split()
    for at, word in enumerate(words[:-1]):
        after = " ".join(words[at + 1 :])
        begins_place = at == 0 or len(words) == 3 or begins_with(after, "filler", "prepositions")
        if word.islower() and is_one_of(word, "joiners") and begins_place:
            return [" ".join(words[:at]), after]
    return [" ".join(words)]


def _things_on(text: str, alone: bool) -> list[str]:
    """The places on a line: "Kitchen, under the table" is one, and "Kitchen, Garden" two."""
    things: list[str] = []
    groups = groups_on(text)
    for group in groups:
        parts = [part.strip() for part in COMMA.split(group) if part.strip()]
        is_pair = len(parts) == 2 and ", " in group and not begins_with(names.unmarked(parts[0]), "prepositions")
        is_where = is_pair and begins_with(parts[1], "prepositions")
        among_others = not alone or len(groups) > 1
        is_detail = is_pair and parts[1][0].islower()
        things += [group] if (is_where and (among_others or is_detail)) or (is_detail and among_others) else parts
    return things
