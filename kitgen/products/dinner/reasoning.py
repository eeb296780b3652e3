"""The solution in words: the unmasking that is read aloud, the confession, and the reasoning in full."""

from kitgen.kit.model.card import Card
from kitgen.products.dinner.telling import Telling


def unmasking(telling: Telling) -> list[str]:
    """The deed, the shortlist, a word for each innocent on it, the alibi that does not hold, and the name."""
    case, words = telling.case, telling.words
    room, count = case.claimed[case.culprit], len(case.shortlist) - 1
    acquittals = []
    for part, line in zip(_cleared(telling), words.raw("dinner.solution.acquittals"), strict=False):
        sighting = case.sighting_of(part)
        time = words.clock(sighting.event.minute)
        acquittals.append(words.filled(line, who=part, witness=sighting.witness, room=case.claimed[part], time=time))
    if doubled := [part for part in _cleared(telling) if case.marks[part].has_double]:
        acquittals.append(words.say("solution.not-double", people=doubled))
    return [
        words.say(f"solution.deed.{words.story.plot}"),
        words.say(f"solution.{case.narrowing}", people=case.shortlist, room=room, count=count),
        " ".join(acquittals),
        f"{words.say('solution.last', who=case.culprit)} {_alibi(telling, case.culprit, f'fails.{case.flaw}')}",
        f"{words.story.unmasking(case.culprit)} {words.answer}",
    ]


def confession(telling: Telling) -> str:
    """Two paragraphs in the culprit's words: why it was done, and how the alibi was made."""
    case, words = telling.case, telling.words
    told = telling.pasts[case.culprit].confession if telling.pasts else words.motive(case.culprit, "confession")
    keys = (f"trick.{case.flaw}", f"slip.{case.narrowing}", "coda")
    after = " ".join(words.say(f"solution.{key}", room=case.claimed[case.culprit]) for key in keys)
    return words.as_said_by(case.culprit, f"{told}\n\n{after}")


def sound_alibis(telling: Telling) -> list[str]:
    """Every link of each alibi that holds."""
    return [_alibi(telling, part, "holds") for part in _cleared(telling)]


def _cleared(telling: Telling) -> list[Card]:
    return [part for part in telling.case.shortlist if part != telling.case.culprit]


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
