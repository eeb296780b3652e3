"""From requirements to a hunt: the case, what each station clears, its task, and the routes."""

from random import Random
from string import ascii_lowercase

from kitgen.kit.model.card import Card
from kitgen.products.hunt.hunt import Hunt, Station, Team
from kitgen.products.hunt.look_alikes import unlike
from kitgen.products.hunt.sizing import Requirements, size_for
from kitgen.products.hunt.task import FEWEST_TOYS, TOYS, Task, TaskRequest
from kitgen.products.hunt.tasks.cipher import Cipher
from kitgen.products.hunt.tasks.counting import Counting
from kitgen.products.hunt.tasks.liars import Liars
from kitgen.products.hunt.tasks.lock import Lock
from kitgen.products.hunt.tasks.maze import Maze
from kitgen.products.hunt.tasks.pairs import Pairs
from kitgen.products.hunt.tasks.shadows import Shadows
from kitgen.products.hunt.tasks.sums import Sums
from kitgen.products.hunt.tasks.torn import Torn
from kitgen.products.hunt.tasks.trail import Trail
from kitgen.products.hunt.tasks.witness import Witness
from kitgen.products.hunt.tasks.word_search import WordSearch

TASKS: tuple[type[Task], ...] = (
    *(Maze, Torn, Shadows, Counting, Pairs, Trail),
    *(Cipher, WordSearch, Witness, Sums, Lock, Liars),
)


def plan_hunt(wanted: Requirements) -> Hunt:
    """The same requirements give the same hunt; `KitError` says which cannot be met."""
    size, dice = size_for(wanted), Random(f"hunt {wanted.seed}")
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
    toys = unlike((card for deck in wanted.cards.values() for card in deck), TOYS, FEWEST_TOYS)
    stations: list[Station] = []
    for at, some in enumerate(cleared):
        of_kind, place = cards[some[0].kind], wanted.places[at % len(wanted.places)]
        request = TaskRequest(wanted.age, len(of_kind), len(some), wanted.languages, toys)
        own_dice = Random(f"station {wanted.seed} {at}")
        task = _next_task(request, place, stations, dice).make(request, own_dice)
        stations.append(Station(ascii_lowercase[at], place, task, _key(of_kind, some, task, own_dice)))

    # All go round the same way, from starts that are spread over stations in different places.
    apart = min(len(stations), len(wanted.places))
    starts = [team * apart // size.teams for team in range(size.teams)]
    teams = tuple(
        Team(at + 1, (*stations[start:], *stations[:start]), wanted.guests[at :: size.teams])
        for at, start in enumerate(starts)
    )
    return Hunt(cards, tuple(solution), tuple(stations), teams, wanted.age, wanted.seed)


def _next_task(request: TaskRequest, place: Card, earlier: list[Station], dice: Random) -> type[Task]:
    """Every kind that suits comes once before any comes again; and then not next to itself, nor in the same place."""

    def staleness(task: type[Task]) -> tuple[int, bool]:
        same = [station for station in earlier if isinstance(station.task, task)]
        return len(same), any(station.place == place or station is earlier[-1] for station in same)

    return min((task for task in dice.sample(TASKS, len(TASKS)) if task.suits(request)), key=staleness)


def _key(cards: tuple[Card, ...], cleared: list[Card], task: Task, dice: Random) -> dict[Card, str]:
    answers, decoys = (dice.sample(labels, len(labels)) for labels in (task.answers, task.decoys))
    return {card: (answers if card in cleared else decoys).pop() for card in cards}
