"""The name in a line or a cell, without its bullet or what was noted beside it."""

import re
from collections.abc import Sequence

from kitgen.kit.loading.lists.vocabulary import (
    begins_with,
    begins_with_first_name,
    has_word_ending_in,
    is_made_of,
    is_one_of,
    mentions,
)

EMAIL = re.compile(r"<?(?:mailto:)?(?<![\w.+-])[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+>?")
DATE = re.compile(r"(?<!\d)(?:\d{1,2}[/.-]\d{1,2}[/.-]\d{2,4}|\d{4}-\d\d-\d\d)(?!\d)")
_CONTACT = re.compile(rf"{EMAIL.pattern}|{DATE.pattern}|(?:https?://|www\.)\S+|\+?\(?\d(?:[ ().-]{{0,2}}\d){{6,}}")
_EMOJI = "\u2190-\u2bff\ufe0f\u200d\u20e3\U0001f000-\U0001faff"
_CROSSED = re.compile("[❌❎✗✘✖🚫⛔👎]|^~[^~]+~$|^~~.+~~$")
_MARK = re.compile(
    r"(?:[-*+>]\s|-(?=[^\W\d])|[–—•·◦▪▫●○■□☐☑☒✓✔✅➢➤►▶→‣⁃\uf0b7\uf0a7]\ufe0f?|\[[ xX]?\]|o\s(?=[A-Z])|[a-z]\)|"
    r"\d\ufe0f?\u20e3|\(\d{1,3}\)|#\d{1,3}\s|\d{1,3}[º°]?(?:\.-|\.(?!\d)|\s?[)/:](?!\d)|\s?[-–](?=\s|[^\W\d]{2})))\s*"
)
# Where a remark may begin: a bracket, a dash, "+1", "x2", an emoji, or a number with more after it, as in "7 years".
_REMARK = re.compile(
    rf"[(\[{{=,;:|?!{_EMOJI}]|\s<|^<[^>]*>$|\s[-–—/]+\s|[-–—]\s|\s?\+|\s[x×]\s?\d|\s\d+\s?[^\W\d]|\s\d+\s\d|\.\.\.|…"
)
_CODE = re.compile(r"\s\d+[^\W\d]\b")  # a class in "Ann 3B", but a part of the name in "Robot 3B"
_MOST_WORDS = 6


def is_marked(text: str) -> bool:
    """Whether a line begins with a bullet, a tick box or its number."""
    return bool(_MARK.match(text))


def unmarked(text: str) -> str:
    """A line without its bullet, tick box or number, and without the stars of bold type."""
    for _ in range(2):  # as in "- [x] Ann"
        text = text[mark.end() :] if (mark := _MARK.match(text)) else text
    return re.sub(r"^(\*{1,2}|_)([^*_]+)\1(?=\s|:|$)", r"\2", text)


def without_bullet(text: str) -> str:
    """A place without its mark, but with an ordinal that follows the mark, as in "- 1. Stock"."""
    rest = text[mark.end() :] if (mark := _MARK.match(text)) else text
    return rest if rest[:1].isdigit() else unmarked(text)


def holds_contact(text: str) -> bool:
    """Whether it holds an e-mail or web address, a phone number or a date."""
    return bool(_CONTACT.search(text))


def name_and_remark(text: str, in_kit: bool = False) -> tuple[str, str]:
    """A person's name, and what follows it. In a kit's own list, only a private remark or an answer is cut off."""
    if holds_contact(text):
        name, *rest = [part for part in _CONTACT.split(text) if re.search(r"\w", part)] or [""]
        name, remark = name_and_remark(name.strip(" ,;:-–(<\"'"))
        return name, " ".join([remark, *rest])
    bare = text if in_kit else re.sub(rf"^[\s~@*:{_EMOJI}]+", "", text)
    cuts = [found.start() for found in _REMARK.finditer(bare) if not _is_suffix(bare[found.start() :])]
    cuts = [at for at in cuts if not _CODE.match(bare, at) or any(map(begins_with_first_name, bare[:at].split()))]
    cuts += [space.start() for space in re.finditer(" ", bare[:200]) if _begins_remark(bare[space.end() :], in_kit)]
    cut = min(cuts, default=len(bare))
    name, remark = bare[:cut].strip(), bare[cut:].strip()
    if in_kit and not (name and _is_private(remark)):
        return text, ""
    name = re.sub(r"(?<=[a-zà-ÿ]{3})\.$|[\s*~]+$", "", name)
    name = re.sub(r"^(\w+[a-zà-ÿ])\.$", r"\1", name)  # "Sam." ends a sentence, and "Sam Ro." is shortened
    return name[1:-1] if re.fullmatch(r"[\"'“][^\"“”]+[\"'”]", name) else name, remark


def _is_suffix(text: str) -> bool:
    return text.startswith(",") and is_one_of(text, "suffixes")


def _begins_remark(text: str, in_kit: bool) -> bool:
    if len(text) < 2:
        return text == "x" and not in_kit  # a kiss or a tick; any other letter is an initial
    if is_one_of(text, "accepted", "refused", "declined") and len(text.strip(".")) > 2:
        return True
    if (words := text.split())[1:] and is_one_of(words[0], "particles") and words[1].istitle():
        return False  # "Puig i Serra"
    keys = ("private", "declined", "accepted", "refused", "unanswered", *(() if in_kit else ("chat",)))
    return text[0].islower() and begins_with(text, *keys) and not begins_with(text, "joiners")


def _is_private(remark: str) -> bool:
    said = mentions(remark, "private", "declined") or is_one_of(remark, "accepted", "refused")
    return said or bool(re.fullmatch(r"\+\s?\d|[,(]\s?\d{1,2}\)?|[✅✔✓❌]\ufe0f?", remark))


def may_be_part_of_name(remark: str) -> bool:
    """Whether what was cut off a name is not known to be an answer, a private remark or an ornament."""
    is_known = _is_private(remark) or mentions(remark, "accepted", "unanswered")
    return not is_known and bool(re.search(rf"[^\s.…?!,;:{_EMOJI}]", remark))


def is_crossed_out(text: str) -> bool:
    """Whether it is struck through, or has a cross or a thumb down."""
    return bool(_CROSSED.search(text))


def declines(answer: str) -> bool:
    """Whether an answer to an invitation, or a remark beside a name, says that they are not coming."""
    if mentions(answer, "unanswered"):
        return False
    plain_no = begins_with(answer, "refused") and bool(re.match(r"\W*\w+(?:\W*$|\s?[,.!;:(–-])", answer))
    # "Can't eat nuts" is about the meal.
    return is_crossed_out(answer) or plain_no or (mentions(answer, "declined") and not mentions(answer, "private"))


def is_nobody(name: str) -> bool:
    """Whether this is a gradebook's own row, such as "Points Possible" or "Average"."""
    return is_one_of(name, "not_people")


def is_total(text: str) -> bool:
    """Whether it reads like "Total", "Total: 28" or "Total students"."""
    return begins_with(text, "totals") and is_made_of(text, "totals", "titles", "person", "accepted", "declined")


def is_headcount(text: str) -> bool:
    """Whether it reads like "2 adults, 1 child"."""
    counted = ("person", "other_person", "titles")
    return bool(re.match(r"\d\d? [^\W\d]", text)) and mentions(text, *counted) and is_made_of(text, *counted)


def is_day_and_time(text: str) -> bool:
    """Whether a line is like "Sat 14 June, 2-4pm"; "Sun 7" may be a child."""
    return begins_with(text, "weekdays") and bool(re.match(r"\w+[.,]? \d\d?\w*[ ./,-]+\w", text))


def is_street_address(text: str) -> bool:
    """Whether a line is like "12 High Street" or holds a postcode, and does not begin with a first name."""
    has_postcode = re.search(r"\b(?:\d{5}|[A-Z]{1,2}\d\w? \d[A-Z]{2})\b", text)
    is_street = re.match(r"\d+\w?,? |\D{3,30} \d+\w?(?:,|$)", text) and has_word_ending_in(text, "streets")
    return bool(has_postcode or is_street) and not begins_with_first_name(text) and not holds_contact(text)


def is_sentence(name: str) -> bool:
    """Whether what is left of a line is a greeting or a sentence rather than a name."""
    if len(name.split()) > _MOST_WORDS:
        return True
    if begins_with_first_name(name):
        return False
    if begins_with(name, "greetings") and begins_with_first_name(name.partition(" ")[2]):
        return True
    if name.istitle():  # "Hello Kitty" and "Birthday Boy" may be names
        return begins_with(name, "chat") and is_made_of(name, "chat", "occasions", "titles", "other_person")
    return begins_with(name, "chat") or (" " in name and mentions(name, "occasions"))


def is_written_as_name(name: str) -> bool:
    """Whether it has no figure, and a capital to each word but for those such as "de" and "van" inside it."""
    *words, last = name.split() or [""]
    are_small = (word[0].islower() and not is_one_of(word, "particles") for word in words)
    return not (re.search(r"\d", name) or any(are_small) or last.islower())


def looks_like_name(cell: str) -> bool:
    """Whether a cell of a table could be somebody's name."""
    name = name_and_remark(unmarked(cell))[0]
    if len(name) < 2 or not re.match(r"[^\W\d]", name) or re.search(r"[\d_@]", name) or is_sentence(name):
        return False
    is_remark = begins_with(name, "private", "declined", "unanswered") or is_one_of(name, "accepted", "refused")
    return begins_with_first_name(name) or not is_remark


def first_and_last(text: str) -> tuple[str, str] | None:
    """The two parts of `Roy, Tom`, `ROY Tom` or `Tom ROY`; none for any other form."""
    last, comma, first = (part.strip() for part in text.partition(","))
    if comma:
        first = name_and_remark(first)[0]
        fits = first[:1].isupper() and looks_like_name(first) and not is_one_of(first, "suffixes")
        return (first, last) if fits and last and not re.search(r"[\d(@]", last) else None
    words = name_and_remark(text)[0].split()
    capitals = [word for word in words if word.isupper() and len(word) > 1 and not re.search(r"[.\d]", word)]
    first = " ".join(word for word in words if word not in capitals)
    return (first, " ".join(capitals)) if capitals and first and not is_one_of(text.split()[-1], "suffixes") else None


def mostly(facts: Sequence[object], share: float = 0.6) -> bool:
    """Whether at least this share of them are true; never of none."""
    return bool(facts) and sum(map(bool, facts)) >= share * len(facts)


def couple(text: str) -> list[str]:
    """The two people of "Ann & Bob" or "Léa et Tom Roy"; else the text alone, as for "Mr and Mrs Roy"."""
    words = text.split()
    for at, word in enumerate(words[1:-1] if len(words) < 3 * _MOST_WORDS else (), 1):
        if word in ("&", "+") or (word.islower() and is_one_of(word, "joiners")):
            parts = [" ".join(words[:at]), *couple(" ".join(words[at + 1 :]))]
            names = [name_and_remark(part)[0] for part in parts]
            if all(begins_with_first_name(name) or (name.istitle() and " " not in name) for name in names):
                return parts
    return [text]
