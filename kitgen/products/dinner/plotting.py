"""Draws a case at random, built so that it has one answer and needs every innocent guest."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from kitgen.kit.model.card import Card
from kitgen.products.dinner.case import (
    DEPARTURE,
    EVENTS,
    QUARTER,
    SOUNDS,
    WORLD_EVENTS,
    Case,
    Event,
    Flaw,
    Mark,
    Narrowing,
    Sighting,
)
from kitgen.support.resources import content

FEWEST_PARTS, MOST_PARTS, FEWEST_ROOMS = 4, 12, 4
_MOST_ROOMS, _MOST_IDLE_SIGHTINGS, _LOG_ENTRIES = 9, 2, 6
_FEWEST_ROOMY = 3  # the scene, a room for the shortlist and one for the others
_EARLY, _LATE = range(2, DEPARTURE), range(DEPARTURE + 1, QUARTER - 1)
_OUTSIDE = (*range(-40, -19, 3), *range(QUARTER + 20, QUARTER + 41, 3))
_MARK, _SIGHTING, _TIME = "mark", "sighting", "time"


class _Shape(NamedTuple):
    narrowing: Narrowing
    shortlisted: int
    flaw: Flaw
    timekeepers: int  # guests who time an innocent's alibi; the log times the rest, and always one
    times_culprit: bool  # a guest times the culprit's alibi too


class _Link(NamedTuple):
    kind: str
    subject: Card


def plot(
    parts: Sequence[Card], rooms: Sequence[Card], objects: Sequence[Card], seed: int, culprit: Card | None = None
) -> Case:
    """The case of this seed and cast. The culprit is drawn by chance, unless given."""
    name = " ".join([str(seed), *(card.id for card in parts)])
    dice = Random(f"dinner {name}")
    drawn = dice.choice(parts)
    culprit = culprit or drawn
    scene, *elsewhere = used = sorted(dice.sample(rooms, len(rooms)), key=is_cramped)[:_MOST_ROOMS]
    roomy = [room for at, room in enumerate(used) if at < _FEWEST_ROOMY or not is_cramped(room)][1:]
    shapes = list(_shapes(len(parts), len(roomy), len(objects)))
    narrowing = dice.choice(sorted({shape.narrowing for shape in shapes}))
    flaw = dice.choice(list(Flaw))
    fitting = [shape for shape in shapes if shape.flaw is flaw]
    shape = dice.choice([shape for shape in fitting if shape.narrowing is narrowing] or fitting)
    narrowing = shape.narrowing
    innocents = dice.sample([part for part in parts if part != culprit], len(parts) - 1)
    cleared, outsiders = innocents[: shape.shortlisted - 1], innocents[shape.shortlisted - 1 :]
    shortlist = tuple(part for part in parts if part not in outsiders)

    # One outsider at least has no companion, or the shortlist would not be needed.
    pairs = [outsiders[2 * at : 2 * at + 2] for at in range(len(outsiders) // 3)]
    spare = dice.sample(objects, len(objects))
    keys = dice.sample(range(1, len(parts) + 1), len(parts))
    owned: Sequence[int | Card] = () if narrowing.is_about_rooms else keys if narrowing is Narrowing.KEYS else spare
    carried = [] if narrowing is Narrowing.OBJECTS else spare
    signs: list[int | Card] = [*carried[: len(parts) // 2], *dice.sample(range(SOUNDS), SOUNDS)]
    signs = dice.sample(signs[: len(parts)], len(parts))
    # An innocent shares a mark with the stand-in as often as the culprit does.
    doubled = {part for part in parts if (flaw if part == culprit else dice.choice(list(Flaw))) is Flaw.DOUBLE}

    speakers = _speakers(shape, culprit, cleared, outsiders, dice)
    sightings, events = _sightings(flaw, culprit, cleared, doubled, speakers, dice)
    groups = [*pairs, *([part] for part in outsiders[2 * len(pairs) :])]
    return Case(
        name=name,
        parts=tuple(parts),
        culprit=culprit,
        rooms=tuple(room for room in rooms if room in used),
        scene=scene,
        claimed=_claimed(narrowing, shortlist, groups, doubled, elsewhere, roomy, dice),
        companions={one: other for pair in pairs for one, other in (pair, pair[::-1])},
        narrowing=narrowing,
        shortlist=shortlist,
        belongings=dict(zip(parts, owned, strict=False)),
        marks={
            part: Mark(sign, speakers[_Link(_MARK, part)], part in doubled)
            for part, sign in zip(parts, signs, strict=True)
        },
        # What breaks the culprit's alibi is always told in the last round, by a guest or by the log.
        marks_round=2 if shape.times_culprit and flaw is not Flaw.DOUBLE else dice.choice((2, 3)),
        sightings=sightings,
        events=events,
        flaw=flaw,
    )


def is_cramped(room: Card) -> bool:
    """Whether the room is too private or too small for company, going by its id or its drawing."""
    return bool({room.id, room.picture.drawing if room.picture else ""} & set(content("dinner.yaml")["cramped"]))


def _shapes(parts: int, rooms: int, objects: int) -> Iterator[_Shape]:
    """Every shape that has a link for each guest who needs one. `rooms` counts neither the scene nor cramped ones."""
    sizes = (3,) if parts < 6 else (3, 4) if parts < 10 else (4, 5)
    for narrowing, size, flaw, times_culprit in product(Narrowing, sizes, Flaw, (False, True)):
        possible = {
            Narrowing.CROWD: size == 3,
            Narrowing.EMPTY: rooms > size,
            Narrowing.KEYS: True,
            Narrowing.OBJECTS: objects >= parts,
        }
        needy = parts - (1 if narrowing.is_about_rooms else size)
        timekeepers = min(size - 2, parts - size - times_culprit)
        # Some of the times are told by suspects on the shortlist who need no link.
        spoken_for = _quoters(size) - narrowing.is_about_rooms
        has_links = needy <= 2 * (size - 1) + max(0, timekeepers - spoken_for)
        if possible[narrowing] and has_links and (times_culprit or flaw is not Flaw.OWN_WORD):
            yield _Shape(narrowing, size, flaw, timekeepers, times_culprit)


def _quoters(shortlisted: int) -> int:
    """How many suspects on the shortlist quote a time."""
    return shortlisted // 2


def _speakers(
    shape: _Shape, culprit: Card, cleared: list[Card], outsiders: list[Card], dice: Random
) -> dict[_Link, Card]:
    """Who tells each link. A guest tells one mark, and at most one sighting or time."""
    parts = [culprit, *cleared, *outsiders]
    # Owning up to a key or an object is needed in itself. Claiming a room is not, once a witness confirms it.
    needy = outsiders + cleared * shape.narrowing.is_about_rooms
    needed = [_Link(kind, part) for part in cleared for kind in (_MARK, _SIGHTING)]
    own_word = {_Link(_TIME, culprit): culprit} if shape.flaw is Flaw.OWN_WORD else {}
    timed = cleared[: shape.timekeepers] + [culprit] * (shape.times_culprit and not own_word)
    times = [_Link(_TIME, part) for part in timed]
    noticed = [*own_word, *times, *(_Link(_SIGHTING, part) for part in (*cleared, culprit))]
    idle = min(_MOST_IDLE_SIGHTINGS, len(parts) - len(noticed))
    noticed += [_Link(_SIGHTING, part) for part in dice.sample(outsiders, idle)]
    # The culprit quotes a time as often as anybody on the shortlist, and has nothing to report as often as anybody.
    quoters, flaws = _quoters(shape.shortlisted), len(Flaw)
    quoting = quoters / shape.shortlisted
    quotes = bool(own_word) or dice.random() < (quoting * flaws - 1) / (flaws - 1)
    reports = quotes or dice.random() >= (1 - len(noticed) / len(parts)) / (1 - quoting)
    while True:
        keepers = [culprit] * (quotes and not own_word) + dice.sample(cleared, quoters - quotes)
        keepers += dice.sample(outsiders, len(times) - len(keepers))
        speakers = dict(zip(dice.sample(times, len(times)), keepers, strict=True)) | own_word
        served = [keeper for link, keeper in speakers.items() if link.subject != culprit]
        waiting = [part for part in needy if part not in served]
        if len(waiting) > len(needed):
            continue
        speakers |= zip(dice.sample(needed, len(waiting)), waiting, strict=True)
        for links in ([_Link(_MARK, part) for part in parts], noticed):
            busy = [speakers[link] for link in links if link in speakers]
            free = [part for part in dice.sample(parts, len(parts)) if part not in busy]
            speakers |= zip([link for link in links if link not in speakers], free, strict=False)
        told = [(link.subject, speaker) for link, speaker in speakers.items() if link not in own_word]
        reporters = {speakers[link] for link in noticed}
        if len(reporters) < len(noticed) or (culprit in reporters) != reports:
            continue
        if len(set(told)) == len(told) and all(subject != speaker for subject, speaker in told):
            return speakers


def _sightings(
    flaw: Flaw, culprit: Card, cleared: list[Card], doubled: Collection[Card], speakers: dict[_Link, Card], dice: Random
) -> tuple[tuple[Sighting, ...], tuple[Event, ...]]:
    """The sightings, and their events with others that only fill the log."""
    kinds = [link.kind for link in speakers]
    count = min(EVENTS, max(kinds.count(_SIGHTING) + 1, _LOG_ENTRIES + kinds.count(_TIME)))
    chosen = [*range(WORLD_EVENTS), *dice.sample(range(WORLD_EVENTS, EVENTS), count - WORLD_EVENTS)]
    numbers, within, outside = (dice.sample(each, len(each)) for each in (chosen, [*_EARLY, *_LATE], _OUTSIDE))

    def minute_of(subject: Card) -> int:
        """A minute at which the subject's alibi holds, or else at which the stand-in can take the culprit's place."""
        allowed = within if subject not in doubled else _EARLY if subject == culprit else _LATE
        return within.pop(next(at for at, minute in enumerate(within) if minute in allowed))

    sightings = []
    for (kind, subject), witness in speakers.items():
        if kind == _SIGHTING:
            in_time = subject in cleared or (subject == culprit and flaw is Flaw.DOUBLE)
            minute, timekeeper = minute_of(subject) if in_time else outside.pop(), speakers.get(_Link(_TIME, subject))
            stated = minute_of(subject) if timekeeper == culprit == subject else minute
            sightings.append(Sighting(subject, witness, Event(numbers.pop(), minute, stated, timekeeper)))
    idle = zip(numbers, dice.sample(within[:1] + outside, len(numbers)), strict=True)
    events = (*(each.event for each in sightings), *(Event(number, minute, minute, None) for number, minute in idle))
    return tuple(sightings), events


def _claimed(
    narrowing: Narrowing,
    shortlist: Sequence[Card],
    others: list[list[Card]],
    doubled: set[Card],
    rooms: list[Card],
    roomy: list[Card],
    dice: Random,
) -> dict[Card, Card]:
    """Groups share a room only when the rooms run out, and never one that the narrowing is about.

    A cramped room takes one person, whom the stand-in does not imitate.
    """
    listed = [list(shortlist)] if narrowing is Narrowing.CROWD else [[part] for part in shortlist]
    apart, sharing = (listed, others) if narrowing.is_about_rooms else ([], listed + others)
    sharing = sorted(dice.sample(sharing, len(sharing)), key=lambda group: len(group) == 1 and group[0] not in doubled)
    free, claimed = dice.sample(rooms, len(rooms)), dict[Card, Card]()
    for group in dice.sample(apart, len(apart)) + sharing:
        is_alone, heads = len(group) == 1 and group[0] not in doubled, Counter(claimed.values())
        room = min((room for room in free if room in roomy or (is_alone and not heads[room])), key=heads.__getitem__)
        claimed |= dict.fromkeys(group, room)
        if group in apart:
            free.remove(room)
    return claimed
