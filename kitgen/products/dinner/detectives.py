"""The guests who have no part. Each finding only reads the evidence, so the dinner works without it."""

from typing import Any

from kitgen.products.dinner.case import QUARTER
from kitgen.products.dinner.telling import Telling
from kitgen.products.dinner.wording import Wording


def detective_name(words: Wording, detective: int) -> str:
    return words.say("detective", name=words.raw("dinner_lines.detective.names")[detective])


def detective_line(telling: Telling, detective: int, key: str) -> str:
    """`how` this detective is played, or the `costume` or the `job`."""
    return telling.words.filled(_sort(telling.words, detective)[key])


def detective_speeches(telling: Telling, detective: int, round_number: int) -> tuple[str, str]:
    """What this detective tells the table, and the finding to announce once the evidence is open."""
    case, words, sort = telling.case, telling.words, _sort(telling.words, detective)
    values = {
        "name": detective_name(words, detective),
        "count": len(case.shortlist),
        "timely": sum(0 <= event.minute <= QUARTER for event in case.logged) + 1,  # with the stand-in's departure
    }
    tell, finding = (words.filled(sort[key][round_number - 1], **values) for key in ("tells", "findings"))
    return tell, finding


def _sort(words: Wording, detective: int) -> Any:
    sorts = words.raw("dinner_lines.detective.sorts")
    return sorts[detective % len(sorts)]
