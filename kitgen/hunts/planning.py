"""From the host's wishes to a hunt: the case, what each station clears, its task, and the routes."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from kitgen.hunts.hunt import Hunt, Station, Team
from kitgen.hunts.task import Task, TaskRequest
from kitgen.hunts.tasks.cipher import Cipher
from kitgen.hunts.tasks.counting import Counting
from kitgen.hunts.tasks.liars import Liars
from kitgen.hunts.tasks.lock import Lock
from kitgen.hunts.tasks.maze import Maze
from kitgen.hunts.tasks.pairs import Pairs
from kitgen.hunts.tasks.shadows import Shadows
from kitgen.hunts.tasks.sums import Sums
from kitgen.hunts.tasks.torn import Torn
from kitgen.hunts.tasks.trail import Trail
from kitgen.hunts.tasks.witness import Witness
from kitgen.hunts.tasks.word_search import WordSearch
from kitgen.hunts.wishes import Wishes, size_for
from kitgen.model.card import Card

TASKS: tuple[type[Task], ...] = (
    *(Maze, Torn, Shadows, Counting, Pairs, Trail),
    *(Cipher, WordSearch, Witness, Sums, Lock, Liars),
)


def plan_hunt(wishes: Wishes) -> Hunt:
    """The same wishes give the same hunt; `KitError` says which cannot be met."""
    size, dice = size_for(wishes), Random(f"hunt {wishes.seed}")
    cards, solution, shares = {}, [], []
    for kind, deck in wishes.cards.items():
        guilty, *innocent = dice.sample(deck, len(deck))
        if wishes.culprit in innocent:
            innocent[innocent.index(wishes.culprit)], guilty = guilty, wishes.culprit
        innocent, count = innocent[: size.cards[kind] - 1], size.stations[kind]
        cards[kind] = tuple(card for card in deck if card == guilty or card in innocent)
        solution.append(guilty)
        shares += [((turn + dice.random()) / count, innocent[turn::count]) for turn in range(count)]

    # The kinds take turns along the route, so that no question is settled early.
    cleared = [some for _, some in sorted(shares, key=lambda share: share[0])]
    requests = [TaskRequest(wishes.age, len(cards[some[0].kind]), len(some), wishes.languages) for some in cleared]
    stations = []
    for at, (some, request, task) in enumerate(zip(cleared, requests, _task_kinds(requests, dice), strict=True)):
        own_dice = Random(f"station {wishes.seed} {at}")
        made = task.make(request, own_dice)
        key = _key(cards[some[0].kind], some, made, own_dice)
        stations.append(Station(ascii_lowercase[at], wishes.places[at % len(wishes.places)], made, key))

    # All go round the same way, from starts that are spread over stations in different places.
    apart = min(len(stations), len(wishes.places))
    starts = [team * apart // size.teams for team in range(size.teams)]
    teams = tuple(
        Team(at + 1, (*stations[start:], *stations[:start]), wishes.guests[at :: size.teams])
        for at, start in enumerate(starts)
    )
    return Hunt(cards, tuple(solution), tuple(stations), teams, wishes.age, wishes.seed)


def _task_kinds(requests: list[TaskRequest], dice: Random) -> Iterator[type[Task]]:
    """Every kind that suits comes once before any comes again."""
    order, used = dice.sample(TASKS, len(TASKS)), Counter[type[Task]]()
    for request in requests:
        task = min((task for task in order if task.suits(request)), key=used.__getitem__)
        used[task] += 1
        yield task


def _key(cards: tuple[Card, ...], cleared: list[Card], task: Task, dice: Random) -> dict[Card, str]:
    answers, decoys = (dice.sample(labels, len(labels)) for labels in (task.answers, task.decoys))
    return {card: (answers if card in cleared else decoys).pop() for card in cards}
