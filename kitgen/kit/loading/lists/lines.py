"""The items of a list that has no columns: a name on each line, names between commas, a message or a "To:" line."""

import re

from kitgen.kit.loading.lists import names
from kitgen.kit.loading.lists.headings import NAMING, Holds, held_under, is_title
from kitgen.kit.loading.lists.line_parts import COMMA, LABEL, Line, groups_on
from kitgen.kit.loading.lists.listing import Item, Listing
from kitgen.kit.loading.lists.names import EMAIL, mostly
from kitgen.kit.loading.lists.people import Mention, add_people
from kitgen.kit.loading.lists.things import read_things
from kitgen.kit.loading.lists.vocabulary import begins_with, begins_with_first_name, is_made_of, is_one_of, mentions
from kitgen.kit.loading.spreadsheets import MOST_ROWS, UNCALCULATED, Row
from kitgen.support.complaints import KitError
from kitgen.support.words.names import excerpt

_MOST_LETTERS = 40 * MOST_ROWS
_LONGEST_SIGNATURE = 4  # lines
_COUNT = re.compile(r"\s?(?:[(\[]\d{1,3}[)\]]|[-–=]\s?\d{1,3})(?=:|$)")  # as in "Coming (4)"
# Between two sentences, as in "… and Zoé. See you there!", but not after "Mrs." or "St."
_SENTENCE_END = re.compile(r"(?<=[a-zà-ÿ]{2})(?:!\s|(?<!Mrs)(?<!Mme)(?<!Sra)(?<!Prof)\.\s)")


def read_lines(listing: Listing, rows: list[Row]) -> None:
    """Add an item for each name in these rows, whose cells are taken as one line each."""
    typed = "\n".join(cell for row in rows for cell in row.cells)
    if len(typed) > _MOST_LETTERS or len(re.findall(r"[,;]", typed)) > 2 * MOST_ROWS:
        raise KitError.of("lists.too_long", listing.place(), most=MOST_ROWS)
    for row in rows:
        if UNCALCULATED in row.cells:
            listing.reader.refuse("uncalculated", listing.place(row.line))
    lines = [Line(row.line, "\t".join(filter(None, row.cells))) for row in rows if UNCALCULATED not in row.cells]
    lines = [line for line in lines if not re.fullmatch(r"[-=_*.—]{2,}|[-•*]|\d+[.)]", line.text)]
    if not listing.wanted.people:
        read_things(listing, lines)
        return
    whole_names = any(held_under(line.text) is Holds.WHOLE and _is_singular(line.text) for line in lines[:2])
    labels = (LABEL.fullmatch(line.text) for line in lines)
    has_labels = any(_is_several(label[2]) or _is_group(label[1], label[2]) for label in labels if label)
    lines = _named_lines(listing, _recipients(lines) or lines)
    in_pairs = (not has_labels and _are_surname_first(lines)) or (
        whole_names and not any(line.text.count(",") > 1 for line in lines)
    )
    found = [
        Mention(text, Item(line.number, text), line.declined)
        for line in lines
        for text in _people_on(listing, line, len(lines) == 1, in_pairs)
    ]
    pairs = [(mention, names.first_and_last(mention.text)) for mention in found if in_pairs and not whole_names]
    guessed = [(mention, both[0]) for mention, both in pairs if both and not both[1].isupper()]
    if guessed and not any(begins_with_first_name(first) for _, first in guessed):
        listing.warn(
            "lists.surname_first", guessed[0][0].item.line, text=excerpt(guessed[0][0].text), name=guessed[0][1]
        )
    add_people(listing, found, whole_names)


def _is_singular(heading: str) -> bool:
    """Whether it heads a column, as "Student" does, rather than a message, as "Guests" does."""
    return not mentions(heading, "titles")


def _recipients(lines: list[Line]) -> list[Line]:
    """The "To:" and "Cc:" lines of an e-mail, unless its body has a list of its own."""
    found: list[Line] = []
    for line in [] if any(names.is_marked(line.text) for line in lines) else lines:
        label = LABEL.fullmatch(line.text)
        if label and is_one_of(label[1], "recipients"):
            found.append(line._replace(text=label[2]))
        elif found and found[-1].number == line.number - 1 and not label and EMAIL.search(line.text):
            found[-1] = Line(line.number, f"{found[-1].text} {line.text}")
    return found if sum(max(line.text.count("@"), 1 + line.text.count(";")) for line in found) > 1 else []


def _named_lines(listing: Listing, lines: list[Line]) -> list[Line]:
    """The lines that name people, without titles and labels, and without the message around a bulleted list."""
    wanted, kept, declined = listing.wanted, list[Line](), False
    marked = [line.number for line in lines if names.is_marked(line.text)]
    signature = [] if wanted.in_kit else _signature(lines)
    for number, typed, _ in lines:
        text, is_item = names.unmarked(typed), number in marked
        if not begins_with_first_name(text) and mentions(text, "accepted", "refused", "declined", "unanswered"):
            text = _COUNT.sub("", text)
        label = None if names.EMAIL.match(text) else LABEL.fullmatch(text)
        heading, rest = (label[1], label[2]) if label else (text, "")
        at_top = not kept and not is_item and len(lines) > 1 and not _is_several(text)
        if number in signature or names.is_headcount(text):
            listing.leave_out(number, text)
        elif _heads_absentees(heading) or (label and _is_label(heading, rest) and names.declines(heading)):
            kept += [Line(number, rest, True)] * bool(rest)
            declined = declined or not rest
        elif label and rest and _is_detail(heading) and not _is_group(heading, rest):
            listing.leave_out(number, text)
        elif label and _is_label(heading, rest) and not (wanted.in_kit and rest and not mentions(heading, "titles")):
            kept += [Line(number, rest)] * bool(rest)
            declined = False
        elif is_title(text, wanted, at_top) or (is_one_of(text, "accepted", "unanswered") and len(text) > 2):
            declined = False
            is_plain = is_made_of(text, "titles", "person", "name", "first", "whole", "accepted", "unanswered")
            if not is_plain or re.search(r"\d", text):  # "Room 101" may be somebody
                listing.leave_out(number, text)
        elif len(marked) > 1 and not is_item and not _belongs_among(marked, number, text, wanted.in_kit):
            listing.leave_out(number, text)
        else:
            kept.append(Line(number, typed, declined))
    return kept


def _signature(lines: list[Line]) -> list[int]:
    """The numbers of a letter's last lines, from its "Kind regards" on."""
    for at in range(max(2, len(lines) - 1 - _LONGEST_SIGNATURE), len(lines)):
        if is_one_of(lines[at].text, "farewells") and not any(names.is_marked(line.text) for line in lines[at:]):
            return [line.number for line in lines[at:]]
    return []


def _heads_absentees(text: str) -> bool:
    """Whether a line is like "No" or "Can't make it", and names nobody."""
    is_phrase = begins_with(text, "declined") and is_made_of(text, "declined", "answer")
    return is_phrase or is_one_of(text, "declined", "refused")


def _is_several(text: str) -> bool:
    return sum(map(begins_with_first_name, COMMA.split(text))) > 1


def _is_label(heading: str, rest: str) -> bool:
    """Whether what stands before a colon introduces names, as in "Coming: Ann, Bob", and is not one itself."""
    if mentions(heading, "titles", "occasions") or held_under(heading) in (*NAMING, Holds.ANSWER):
        return True
    if not rest:
        return not begins_with_first_name(heading) or " " in heading
    if begins_with_first_name(heading) and not _is_several(rest):
        return False
    return begins_with_first_name(rest) or mentions(heading, "chat", "accepted", "declined", "recipients")


def _is_detail(heading: str) -> bool:
    """Whether a label such as "Allergies" or "Places" introduces something other than the people."""
    return held_under(heading) in (Holds.OTHER, Holds.LAST) or (
        is_one_of(heading, "things") and not mentions(heading, "titles")
    )


def _is_group(heading: str, rest: str) -> bool:
    """Whether a label such as "Team 1" or "From school" is followed by its people."""
    are_names = sum(part.strip()[:1].isupper() and names.looks_like_name(part) for part in COMMA.split(rest)) > 1
    return not mentions(heading, "other_person") and (
        _is_several(rest) or (mentions(heading, "titles") and (are_names or begins_with_first_name(rest)))
    )


def _belongs_among(marked: list[int], number: int, text: str, in_kit: bool) -> bool:
    """Whether a line with no bullet is a name whose bullet was forgotten, rather than a greeting or a signature."""
    if len(marked) < 3 and in_kit:
        return True
    is_reply = number > marked[-1] and mentions(text, "farewells") and not begins_with_first_name(text)
    return marked[0] < number <= marked[-1] + 1 and names.looks_like_name(text) and text[0].isupper() and not is_reply


def _are_surname_first(lines: list[Line]) -> bool:
    """Whether most lines are like `Roy, Tom`, rather than like `Ann, Bob` or `Tom, Roy`."""
    texts = [re.sub(r"^\d+ ", "", names.unmarked(line.text)) for line in lines]
    pairs = [names.first_and_last(text) if "," in text else None for text in texts]
    lefts = [begins_with_first_name(last) and last.isupper() == first.isupper() for first, last in filter(None, pairs)]
    return len(lines) > 1 and mostly(pairs) and not mostly(lefts) and not any(_is_list(line.text) for line in lines)


def _is_list(text: str) -> bool:
    return sum(map(names.looks_like_name, COMMA.split(text))) > 2


def _people_on(listing: Listing, line: Line, alone: bool, in_pairs: bool) -> list[str]:
    """The parts of a line that each name a person."""
    text = _without_greeting(line.text)
    if len(EMAIL.findall(text)) > 1 and ("<" in text or ";" not in text) and re.search(r"[<(]\S+@", text):
        # Each name ends with its address, and may hold a comma.
        parts = re.findall(r"[^@]*@[\w.-]+[>)']*|[^@]+$", text)
        return [re.sub(r"^[\s,;]+|[\"“”]", "", part) for part in parts]
    text = (
        text.replace('"', "")
        if EMAIL.search(text) or (re.fullmatch(r'"[^"]+"[,;].*"', text) and ", " not in text)
        else text
    )
    if listing.wanted.in_kit and not alone and not _is_several(text):
        return [text]
    if re.match(r'"[^",]+,[^",]+"\s?[,;]', text):
        return [part.strip() for pair in re.findall(r'"([^"]+)"|([^",;]+)', text) for part in pair if part.strip()]
    groups = groups_on(text)
    in_pairs = in_pairs or (len(groups) > 1 and _are_surname_first([Line(0, group) for group in groups]))
    people = [
        part for group in groups for part in ([group] if in_pairs else _between_commas(listing, line, group, alone))
    ]
    words = text.split()
    if alone and len(people) == 1 and len(words) > 2 and mostly([begins_with_first_name(word) for word in words], 0.75):
        return words
    return _with_remarks_joined(people, alone)


def _without_greeting(text: str) -> str:
    """A message without an opening such as "Hi Sue,"; but "Hello Kitty, Batman" is a list."""
    opening = re.match(r"(\w+) [\w -]{2,20}[,!] (\S.*)", text)
    goes_on = opening and (opening[2][0].islower() or begins_with(opening[2], "chat", "filler"))
    return opening[2] if opening and goes_on and is_one_of(opening[1], "greetings") else text


def _between_commas(listing: Listing, line: Line, text: str, alone: bool) -> list[str]:
    parts = [part.strip() for part in COMMA.split(text) if part.strip()]
    if len(parts) == 2 and (both := names.first_and_last(names.unmarked(text))):
        if EMAIL.search(parts[1]) and not EMAIL.search(parts[0]):
            return [text]
        if not alone and begins_with_first_name(both[0]) and not begins_with_first_name(both[1]):
            listing.warn("lists.surname_first", line.number, text=excerpt(text), name=both[0])
            return [text]
    return [_from_first_name(piece, len(parts) > 2) for part in parts for piece in _sentences(part)]


def _sentences(text: str) -> list[str]:
    """The text cut at each full stop, unless it is one name with a title, such as "Capt. Jack Sparrow"."""
    first, *others = _SENTENCE_END.split(text)
    lead = names.unmarked(first)
    is_titled = " " not in lead and not begins_with_first_name(lead) and not names.is_sentence(lead)
    return [text] if is_titled and not any(map(names.is_sentence, others)) else [first, *others]


def _from_first_name(text: str, in_series: bool) -> str:
    """A part of a sentence without the words that lead up to its first name: "So far we have Ann" gives "Ann"."""
    words = text.split()
    start = next((at for at, word in enumerate(words) if word.istitle() and begins_with_first_name(word)), 0)
    if in_series and not start and len(words) > 2 and words[-1].istitle():
        # A rare name is known by its capital, where the sentence does not begin with another.
        opens_sentence = words[0].islower() or begins_with(text, "chat", "filler")
        start = len(words) - 1 if opens_sentence and not begins_with_first_name(text) else 0
    if start > 1 and is_one_of(words[start - 1], "joiners") and words[start - 2].istitle():
        start -= 2  # the first of two has a rare name
    lead = " ".join(words[:start])
    return " ".join(words[start:]) if start > 1 and words[start - 1].islower() and mentions(lead, "chat") else text


def _with_remarks_joined(parts: list[str], alone: bool) -> list[str]:
    """The parts of a line, with each remark, such as "vegetarian" or "Jr", put back after its person."""
    people: list[str] = []
    for part in parts:
        if begins_with(part, "joiners") and part[0].islower() and " " in part:
            part = part.split(" ", 1)[1]  # "Ann, Bob, and Zoé"
        is_answer = is_made_of(part, "private", "accepted", "refused", "declined") and len(part) > 1
        is_remark = (is_answer and mentions(part, "private", "accepted", "refused", "declined")) or is_one_of(
            part, "suffixes"
        )
        if not alone:
            is_aside = part[0].islower() and names.unmarked(parts[0])[:1].isupper()
            is_aside = is_aside and not begins_with_first_name(part)
            is_remark = is_remark or is_aside or not names.looks_like_name(part)
        if people and is_remark:
            people[-1] += f", {part}"
        else:
            people.append(part)
    return people
