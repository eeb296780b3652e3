"""Draws a case at random, built so that it has one answer and needs every innocent guest."""

from collections.abc import Iterator, Sequence
from itertools import cycle, product
from random import Random
from typing import NamedTuple

from kitgen.kit.model.card import Card
from kitgen.products.dinner.case import (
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

FEWEST_PARTS, MOST_PARTS, FEWEST_ROOMS = 4, 12, 4
_MOST_ROOMS, _MOST_IDLE_SIGHTINGS, _LOG_ENTRIES = 9, 2, 6
_WITHIN = range(3, QUARTER - 2)
_OUTSIDE = (*range(-40, -19, 3), *range(QUARTER + 20, QUARTER + 41, 3))
_MARK, _SIGHTING, _TIME = "mark", "sighting", "time"


class _Shape(NamedTuple):
    narrowing: Narrowing
    shortlisted: int
    flaw: Flaw
    timekeepers: int  # guests who time an innocent's alibi; the log times the rest, and always one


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
    scene, *elsewhere = used = dice.sample(rooms, min(len(rooms), _MOST_ROOMS))
    shapes = list(_shapes(len(parts), len(elsewhere), len(objects)))
    narrowing = dice.choice(sorted({shape.narrowing for shape in shapes}))
    shape = dice.choice([shape for shape in shapes if shape.narrowing is narrowing])
    innocents = dice.sample([part for part in parts if part != culprit], len(parts) - 1)
    cleared, outsiders = innocents[: shape.shortlisted - 1], innocents[shape.shortlisted - 1 :]
    shortlist = tuple(part for part in parts if part not in outsiders)

    # One outsider at least has no companion, or the shortlist would not be needed.
    pairs = [outsiders[2 * at : 2 * at + 2] for at in range(len(outsiders) // 3)]
    spare = dice.sample(objects, len(objects))
    keys = dice.sample(range(1, len(parts) + 1), len(parts))
    owned: Sequence[int | Card] = () if narrowing.is_about_rooms else keys if narrowing is Narrowing.KEYS else spare
    found, *carried = spare if spare and narrowing is not Narrowing.OBJECTS else [None]
    signs: list[int | Card] = [*filter(None, carried[: len(parts) // 2]), *dice.sample(range(SOUNDS), SOUNDS)]
    signs = dice.sample(signs[: len(parts)], len(parts))
    doubled = {dice.choice(outsiders), *([culprit] if shape.flaw is Flaw.DOUBLE else [])}

    speakers = _speakers(shape, culprit, cleared, outsiders, dice)
    sightings, events = _sightings(shape.flaw, culprit, cleared, speakers, dice)
    return Case(
        name=name,
        parts=tuple(parts),
        culprit=culprit,
        rooms=tuple(room for room in rooms if room in used),
        scene=scene,
        claimed=_claimed(narrowing, shortlist, pairs, outsiders[2 * len(pairs) :], elsewhere, dice),
        companions={one: other for pair in pairs for one, other in (pair, pair[::-1])},
        narrowing=narrowing,
        shortlist=shortlist,
        belongings=dict(zip(parts, owned, strict=False)),
        found=found,
        marks={
            part: Mark(sign, speakers[_Link(_MARK, part)], part in doubled)
            for part, sign in zip(parts, signs, strict=True)
        },
        # The link that fails is always told in the last round.
        marks_round={Flaw.DOUBLE: 3, Flaw.OWN_WORD: 2, Flaw.TIME: dice.choice((2, 3))}[shape.flaw],
        sightings=sightings,
        events=events,
        flaw=shape.flaw,
    )


def _shapes(parts: int, rooms: int, objects: int) -> Iterator[_Shape]:
    """Every shape that has a link for each guest who needs one. `rooms` does not count the scene."""
    sizes = (3,) if parts < 6 else (3, 4) if parts < 10 else (4, 5)
    for narrowing, size, flaw in product(Narrowing, sizes, Flaw):
        possible = {
            Narrowing.CROWD: size < 5,
            Narrowing.EMPTY: rooms > size,
            Narrowing.KEYS: size < 5,
            Narrowing.OBJECTS: size < 5 and objects >= parts,
        }
        needy = parts - (1 if narrowing.is_about_rooms else size)
        timekeepers = min(size - 2, parts - size - (flaw is Flaw.OWN_WORD))
        if possible[narrowing] and needy <= 2 * (size - 1) + timekeepers:
            yield _Shape(narrowing, size, flaw, timekeepers)


def _speakers(
    shape: _Shape, culprit: Card, cleared: list[Card], outsiders: list[Card], dice: Random
) -> dict[_Link, Card]:
    """Who tells each link. A guest tells one mark, and at most one sighting or time."""
    parts = [culprit, *cleared, *outsiders]
    # Owning up to a key or an object is needed in itself. Claiming a room is not, once a witness confirms it.
    needy = outsiders + cleared * shape.narrowing.is_about_rooms
    needed = [_Link(kind, part) for part in cleared for kind in (_MARK, _SIGHTING)]
    needed += [_Link(_TIME, part) for part in cleared[: shape.timekeepers]]
    own_word = {_Link(_TIME, culprit): culprit} if shape.flaw is Flaw.OWN_WORD else {}
    noticed = [*own_word, *(link for link in needed if link.kind != _MARK), _Link(_SIGHTING, culprit)]
    idle = min(_MOST_IDLE_SIGHTINGS, len(parts) - len(noticed))
    noticed += [_Link(_SIGHTING, part) for part in dice.sample(outsiders, idle)]
    # The culprit has nothing to report as often as anybody, though never when the flaw is the culprit's own word.
    share = (1 - len(noticed) / len(parts)) * len(Flaw) / (len(Flaw) - 1)
    reports = bool(own_word) or dice.random() >= share
    while True:
        speakers = dict(zip(dice.sample(needed, len(needy)), needy, strict=True)) | own_word
        for links in ([_Link(_MARK, part) for part in parts], noticed):
            busy = [speakers[link] for link in links if link in speakers]
            free = dice.sample([part for part in parts if part not in busy], len(parts) - len(busy))
            speakers |= zip([link for link in links if link not in speakers], free, strict=False)
        told = [(link.subject, speaker) for link, speaker in speakers.items() if link not in own_word]
        if (culprit in map(speakers.get, noticed)) != reports:
            continue
        if len(set(told)) == len(told) and all(subject != speaker for subject, speaker in told):
            return speakers


def _sightings(
    flaw: Flaw, culprit: Card, cleared: list[Card], speakers: dict[_Link, Card], dice: Random
) -> tuple[tuple[Sighting, ...], tuple[Event, ...]]:
    """The sightings, and their events with others that only fill the log."""
    kinds = [link.kind for link in speakers]
    count = min(EVENTS, max(kinds.count(_SIGHTING) + 1, _LOG_ENTRIES + kinds.count(_TIME)))
    chosen = [*range(WORLD_EVENTS), *dice.sample(range(WORLD_EVENTS, EVENTS), count - WORLD_EVENTS)]
    numbers, within, outside = (dice.sample(each, len(each)) for each in (chosen, _WITHIN, _OUTSIDE))
    sightings = []
    for (kind, subject), witness in speakers.items():
        if kind == _SIGHTING:
            in_time = subject in cleared or (subject == culprit and flaw is Flaw.DOUBLE)
            minute, timekeeper = (within if in_time else outside).pop(), speakers.get(_Link(_TIME, subject))
            stated = within.pop() if timekeeper == culprit == subject else minute
            sightings.append(Sighting(subject, witness, Event(numbers.pop(), minute, stated, timekeeper)))
    idle = zip(numbers, dice.sample(within[:1] + outside, len(numbers)), strict=True)
    events = (*(each.event for each in sightings), *(Event(number, minute, minute, None) for number, minute in idle))
    return tuple(sightings), events


def _claimed(
    narrowing: Narrowing,
    shortlist: Sequence[Card],
    pairs: list[list[Card]],
    loners: list[Card],
    rooms: list[Card],
    dice: Random,
) -> dict[Card, Card]:
    """Groups share a room only when the rooms run out, and never one that the narrowing is about."""
    groups, apart = [*pairs, *([part] for part in loners)], [[part] for part in shortlist]
    if narrowing is Narrowing.CROWD:
        apart = [list(shortlist)]
    elif narrowing is not Narrowing.EMPTY:
        groups, apart = dice.sample(groups + apart, len(groups + apart)), []
    placed = [*zip(apart, rooms, strict=False), *zip(groups, cycle(rooms[len(apart) :]))]
    return {part: room for group, room in placed for part in group}
