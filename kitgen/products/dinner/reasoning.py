"""The solution in words: the steps of the reasoning, and what really happened."""

from kitgen.kit.model.card import Card
from kitgen.products.dinner.case import Narrowing
from kitgen.products.dinner.telling import Telling


def steps(telling: Telling) -> list[str]:
    """The shortlist, each alibi that holds, and the one that does not."""
    case, words = telling.case, telling.words
    room, count = case.claimed[case.culprit], len(case.shortlist) - 1
    shortlist = words.say(f"solution.{case.narrowing}", people=case.shortlist, room=room, count=count)
    innocents = [part for part in case.shortlist if part != case.culprit]
    return [
        f"{shortlist} {words.say('solution.method')}",
        *(_alibi(telling, part, "holds") for part in innocents),
        _alibi(telling, case.culprit, f"fails.{case.flaw}"),
    ]


def what_happened(telling: Telling) -> str:
    case, words = telling.case, telling.words
    values = {"who": case.culprit, **telling.slots_of(case.sighting_of(case.culprit))}
    deed, slip, trick = (
        words.say(f"solution.{key}", **values)
        for key in (f"deed.{words.story.plot}", f"slip.{case.narrowing}", f"trick.{case.flaw}")
    )
    thing = case.belongings[case.culprit] if case.narrowing is Narrowing.OBJECTS else case.found
    brought = [words.say("solution.brought", who=case.culprit, thing=thing)] if thing else []
    return " ".join([deed, words.answer, *brought, slip, trick])


def confession(telling: Telling) -> str:
    case, words = telling.case, telling.words
    told = telling.pasts[case.culprit].confession if telling.pasts else words.motive(case.culprit, "confession")
    return words.as_said_by(case.culprit, f"{told} {words.say('solution.coda', room=case.claimed[case.culprit])}")


def _alibi(telling: Telling, part: Card, verdict: str) -> str:
    words, sighting, mark = telling.words, telling.case.sighting_of(part), telling.case.marks[part]
    event, kind = sighting.event, "carried" if isinstance(mark.sign, Card) else "sound"
    values = telling.slots_of(sighting) | {
        "who": part,
        "witness": sighting.witness,
        "teller": mark.teller,
        "timekeeper": event.timekeeper,
        "time": words.clock(event.stated_minute),
    }
    keys = [f"noticed.{kind}", f"{'shared' if mark.has_double else 'known'}.{kind}"]
    keys += ["timed" if event.timekeeper else "logged"]
    if part != telling.case.culprit:
        keys += ["gone"] * mark.has_double
    keys.append(verdict)
    return " ".join(words.say(f"solution.{key}", **values) for key in keys)
