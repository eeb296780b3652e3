"""What each statement of a case claims, in the words of `dinner.json`."""

from itertools import combinations

from kitgen.kit.model.card import Card
from kitgen.products.dinner.case import DEPARTURE, QUARTER, Case, Event, Narrowing, Sighting

Claim = list[object]
_BYSTANDER, _STAND_IN = "(no suspect)", "(stand-in)"
_TIMES = ("before", "early", "late", "after")  # early and late are within the quarter of an hour, round DEPARTURE
DEPARTED: Claim = ["is", "stand-in", "went home"]


def unknowns(case: Case) -> tuple[dict[str, list[str]], dict[str, str]]:
    """The values that each unknown may have, and the one that it has."""
    people, rooms = [part.id for part in case.parts], [room.id for room in case.rooms]
    rows = [("culprit", people, case.culprit.id), ("stand-in", ["went home", "stayed"], "went home")]
    for part in case.parts:
        room = case.scene if part == case.culprit else case.claimed[part]
        mark = case.marks[part]
        maker = _STAND_IN if mark.has_double and part == case.culprit else part.id
        rows += [(f"room:{part.id}", rooms, room.id), (_mark(case, part), [*people, _BYSTANDER, _STAND_IN], maker)]
    rows += [(_belonging(case, part), people, part.id) for part in case.belongings]
    rows += [(f"event:{event.number}", list(_TIMES), _when(event.minute)) for event in case.events]
    return {name: values for name, values, _ in rows}, {name: value for name, _, value in rows}


def alone_at_scene(case: Case) -> Claim:
    """The culprit was at the scene, and nobody else was."""
    return ["and", *(["one", ["not", _guilty(part)], _in(part, case.scene)] for part in case.parts)]


def whereabouts(case: Case, part: Card) -> Claim:
    room, companion = case.claimed[part], case.companions.get(part)
    return ["and", _in(part, room), _in(companion, room)] if companion else _in(part, room)


def ownership(case: Case, part: Card) -> Claim:
    return ["is", _belonging(case, part), part.id]


def marked(case: Case, part: Card) -> Claim:
    own: Claim = ["is", _mark(case, part), part.id]
    return ["or", own, ["is", _mark(case, part), _STAND_IN]] if case.marks[part].has_double else own


def sighted(case: Case, sighting: Sighting) -> Claim:
    """If the event fell within the quarter of an hour, and the mark was a suspect's, that suspect was in the room."""
    mark, room = _mark(case, sighting.subject), case.claimed[sighting.subject]
    early, late = (["is", f"event:{sighting.event.number}", time] for time in ("early", "late"))
    return [
        "or",
        ["not", ["or", early, late]],
        ["is", mark, _BYSTANDER],
        ["and", ["is", mark, _STAND_IN], ["not", ["and", late, DEPARTED]]],
        *(["and", ["is", mark, part.id], _in(part, room)] for part in case.parts),
    ]


def timed(event: Event) -> Claim:
    return ["is", f"event:{event.number}", _when(event.stated_minute)]


def narrowed(case: Case) -> Claim:
    """The second round's exhibit."""
    parts, rooms = case.parts, [room for room in case.rooms if room in map(case.claimed.get, case.shortlist)]
    if case.narrowing is Narrowing.EMPTY:
        return ["or", *(["not", ["or", *(_in(part, room) for part in parts)]] for room in rooms)]
    if case.narrowing is Narrowing.CROWD:
        there = {part: _in(part, rooms[0]) for part in parts}
        groups = combinations(parts, len(case.shortlist) - 1)
        return ["or", *(["and", *(there[p] if p in group else ["not", there[p]] for p in parts)] for group in groups)]
    things = sorted(_belonging(case, part) for part in case.shortlist)
    return ["or", *(["and", _guilty(part), ["is", thing, part.id]] for thing in things for part in parts)]


def _guilty(part: Card) -> Claim:
    return ["is", "culprit", part.id]


def _in(part: Card, room: Card) -> Claim:
    return ["is", f"room:{part.id}", room.id]


def _mark(case: Case, part: Card) -> str:
    sign = case.marks[part].sign
    return f"carried:{sign.id}" if isinstance(sign, Card) else f"sound:{sign}"


def _belonging(case: Case, part: Card) -> str:
    thing = case.belongings[part]
    return f"object:{thing.id}" if isinstance(thing, Card) else f"key:{thing}"


def _when(minute: int) -> str:
    return _TIMES[(minute >= 0) + (minute > DEPARTURE) + (minute > QUARTER)]
