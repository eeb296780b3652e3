"""From requirements to a hunt: the case, what each station clears, its task, and the routes."""

from math import ceil
from random import Random
from string import ascii_lowercase

from kitgen.kit.model.card import Card, Kind
from kitgen.kit.story.casting import Story, Tone
from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.hazards import is_risky
from kitgen.products.hunt.hunt import Hunt, Station, Team
from kitgen.products.hunt.props import CARD, props_for
from kitgen.products.hunt.riddles import Riddle, riddle_for
from kitgen.products.hunt.rude_words import is_rude
from kitgen.products.hunt.sizing import Requirements, size_for
from kitgen.products.hunt.task import Task, TaskRequest
from kitgen.products.hunt.tasks.cipher import Cipher
from kitgen.products.hunt.tasks.counting import Counting
from kitgen.products.hunt.tasks.liars import Liars
from kitgen.products.hunt.tasks.lock import Lock
from kitgen.products.hunt.tasks.maze import Maze
from kitgen.products.hunt.tasks.on_foot import Interview, Mime, Relay, Search
from kitgen.products.hunt.tasks.pairs import Pairs
from kitgen.products.hunt.tasks.shadows import Shadows
from kitgen.products.hunt.tasks.sums import Sums
from kitgen.products.hunt.tasks.torn import Torn
from kitgen.products.hunt.tasks.trail import Trail
from kitgen.products.hunt.tasks.witness import Witness
from kitgen.products.hunt.tasks.word_search import WordSearch
from kitgen.support.words.languages import known_languages

TASKS: tuple[type[Task], ...] = (
    *(Maze, Torn, Shadows, Counting, Pairs, Trail),
    *(Cipher, WordSearch, Witness, Sums, Lock, Liars),
    *(Search, Relay, Mime, Interview),
)
_ONE_ACTIVE_IN = 3
_ONE_PENCIL_IN = 4  # so that an hour's copies fit on one page of a booklet


def plan_hunt(wanted: Requirements) -> Hunt:
    """The same requirements give the same hunt; `KitError` says which cannot be met."""
    # The cast is part of the seed, so that no place in a list is the guilty one in every kit.
    case = " ".join([str(wanted.seed), *(card.id for deck in wanted.cards.values() for card in deck)])
    size, dice = size_for(wanted), Random(f"hunt {case}")
    cards, solution, shares = {}, [], []
    for kind, deck in wanted.cards.items():
        guilty, *innocent = dice.sample(deck, len(deck))
        if wanted.culprit in innocent:
            innocent[innocent.index(wanted.culprit)], guilty = guilty, wanted.culprit
        innocent, count = innocent[: size.cards[kind] - 1], size.stations[kind]
        cards[kind] = tuple(card for card in deck if card == guilty or card in innocent)
        solution.append(guilty)
        shares += [((turn + dice.random()) / count, innocent[turn::count]) for turn in range(count)]

    # The kinds take turns along the route, so that no question is settled early.
    cleared = [some for _, some in sorted(shares, key=lambda share: share[0])]
    every_card = [card for deck in wanted.cards.values() for card in deck]
    missing = " ".join(Story(wanted.kit, language, wanted.seed).case.thing for language in known_languages())
    props = {kind: props_for(wanted.kit.theme.base, every_card, missing, deck) for kind, deck in wanted.cards.items()}
    count = len(cleared)
    on_foot = set() if wanted.seated else _on_foot(wanted, count)
    places = tuple(each for at, each in enumerate(wanted.places) if at < count or each in cards[Kind.ROOM])
    stations: list[Station] = []
    for at, some in enumerate(cleared):
        of_kind, place = cards[some[0].kind], wanted.places[at % len(wanted.places)]
        cast = cards[Kind.WEAPON if some[0].kind is Kind.SUSPECT else Kind.SUSPECT]
        pictured = tuple(CARD + card.id for card in cast if card.picture or card.character)
        request = TaskRequest(wanted.age, len(of_kind), len(some), wanted.languages, props[some[0].kind], pictured)
        own_dice = Random(f"station {case} {at}")
        choices = [task for task in TASKS if task.active == (at in on_foot) and task.suits(request)]
        if is_risky(place, wanted.languages):
            choices = [task for task in choices if not task.wants_floor]
        task = _next_task(choices, place, stations, count, dice).make_decent(request, own_dice)
        riddles = _riddles(wanted, place, places, at // len(wanted.places))
        stations.append(Station(ascii_lowercase[at], place, task, _key(of_kind, some, task, own_dice), riddles))

    # All go round the same way, from starts that are spread over stations in different places.
    apart = min(len(stations), len(wanted.places))
    starts = [team * apart // size.teams for team in range(size.teams)]
    teams = tuple(
        Team(at + 1, (*stations[start:], *stations[:start]), wanted.guests[at :: size.teams])
        for at, start in enumerate(starts)
    )
    tone: Tone = "adult" if AgeGroup.of(wanted.age) is AgeGroup.ADULT else "child"
    in_play = [card for deck in cards.values() for card in deck]
    stories = {language: Story(wanted.kit, language, wanted.seed, tone, in_play) for language in wanted.languages}
    return Hunt(cards, tuple(solution), tuple(stations), teams, wanted.age, wanted.seed, places, stories)


def _on_foot(wanted: Requirements, count: int) -> set[int]:
    """Which of `count` stations are active: spread along the route, and in risky places only for want of others."""
    risky = [is_risky(wanted.places[at % len(wanted.places)], wanted.languages) for at in range(count)]
    active, chosen = ceil(count / _ONE_ACTIVE_IN), set[int]()
    for turn in range(active):
        evenly = (2 * turn + 1) * count // (2 * active)
        chosen.add(min((risky[at], abs(at - evenly), at) for at in range(count) if at not in chosen)[-1])
    return chosen


def _next_task(choices: list[type[Task]], place: Card, earlier: list[Station], count: int, dice: Random) -> type[Task]:
    """Every kind comes once before any comes again; and then not next to itself, nor in the same place.

    Of `count` stations, only so many may want a pencil. Each age has some task that does not.
    """
    if sum(station.task.wants_pencil for station in earlier) >= max(2, ceil(count / _ONE_PENCIL_IN)):
        choices = [task for task in choices if not task.wants_pencil]

    def staleness(task: type[Task]) -> tuple[int, bool]:
        same = [station for station in earlier if isinstance(station.task, task)]
        return len(same), any(station.place == place or station is earlier[-1] for station in same)

    return min(dice.sample(choices, len(choices)), key=staleness)


def _riddles(wanted: Requirements, place: Card, places: tuple[Card, ...], turn: int) -> dict[str, Riddle]:
    """For a place's first station, its second and so on, in each language."""
    riddles = {}
    for language in wanted.languages:
        name, others = place.name(language), [other.name(language) for other in places if other != place]
        dice = Random(f"riddle {wanted.seed} {place.id}")
        riddles[language] = riddle_for(name, others, AgeGroup.of(wanted.age), language, turn, dice)
    return riddles


def _key(cards: tuple[Card, ...], cleared: list[Card], task: Task, dice: Random) -> dict[Card, str]:
    """A label for each card. Labels of one letter are printed in a row, and must not spell a rude word."""
    while True:
        answers, decoys = (dice.sample(labels, len(labels)) for labels in (task.answers, task.decoys))
        key = {card: (answers if card in cleared else decoys).pop() for card in cards}
        if not is_rude("".join(label if len(label) == 1 else " " for label in key.values())):
            return key
