"""Games played in batches, and the counts that are kept of them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from random import Random

from kitgen.game.bits import Chance
from kitgen.game.engine import Match, Skill
from kitgen.game.players import NOBODY, Casual, Novice
from kitgen.game.seating import Deal, Seating, deal
from kitgen.kit.model.game import Game

# Each batch has its own seed, so the result does not depend on which process plays it.
BATCH_GAMES = 100


@dataclass(frozen=True)
class GameBatch:
    """A numbered run of games with one seating, which one worker plays from its own seed."""

    seating: Seating
    skills: tuple[str, ...]  # by seat
    seed: int
    number: int
    games: int
    traced: bool = False


@dataclass
class Tally:
    """Running counts of wins, lengths and visits over any number of games."""

    games: int = 0
    wins: Counter[int] = field(default_factory=Counter)  # by seat
    rounds: Counter[int] = field(default_factory=Counter)  # finished games, by length
    seconds: Counter[int] = field(default_factory=Counter)
    visits: Counter[int] = field(default_factory=Counter)  # by position
    power_games: Counter[str] = field(default_factory=Counter)  # by power, once for each player who had it
    power_wins: Counter[str] = field(default_factory=Counter)
    events: int = 0  # cards turned up

    @property
    def finished(self) -> int:
        return self.rounds.total()

    def count(self, match: Match, finished: bool) -> None:
        """Count one game."""
        self.games += 1
        self.visits.update(chain.from_iterable([turn.path for turn in match.turns]))
        if finished:
            self.rounds[match.rounds] += 1
            self.seconds[match.seconds] += 1
        if match.winner != NOBODY:
            self.wins[match.winner] += 1
        self.events += match.events_turned_up
        if match.powers:
            self.power_games.update(match.powers)
            if match.winner != NOBODY:
                self.power_wins[match.powers[match.winner]] += 1

    def add(self, other: "Tally") -> None:
        """Count the games of another tally too."""
        for name, counted in vars(other).items():
            vars(self)[name] += counted

    def win_rate(self, players: int) -> tuple[float, ...]:
        """Each seat's share of the games that somebody won."""
        return tuple(self.wins[seat] / max(1, self.wins.total()) for seat in range(players))


def skill_named(name: str) -> Skill:
    """The `Player` class for one of `verdict.SKILLS`."""
    if name == "expert":
        from kitgen.game.expert import Expert

        return Expert
    return {"novice": Novice, "casual": Casual}[name]


def batches(
    seating: Seating, skills: tuple[str, ...], games: int, seed: int, traced: bool = False
) -> Iterator[GameBatch]:
    """Split `games` games into numbered batches of `BATCH_GAMES`, the same way on every run."""
    for number, first in enumerate(range(0, games, BATCH_GAMES)):
        yield GameBatch(seating, skills, seed, number, min(BATCH_GAMES, games - first), traced)


def matches(batch: GameBatch) -> Iterator[Match]:
    """The games of a batch, dealt and ready. Play each before taking the next."""
    seating = batch.seating
    skills = [skill_named(name) for name in batch.skills]
    cards, dice, *whims, shuffle = (
        Random(f"{batch.seed} {seating.players} {batch.number} {stream}").random
        for stream in range(seating.players + 3)
    )
    set_up: Callable[[Seating, Deal, Sequence[Skill], Chance, Sequence[Chance]], Match] = Match
    if seating.rules.powers or seating.rules.events:
        from kitgen.game.effects import events, match, powers

        set_up = partial(match.EffectMatch, shuffle=shuffle, powers=powers.POWERS, events=events.EVENTS)
    for _ in range(batch.games):
        yield set_up(seating, deal(seating, cards), skills, dice, whims)


def play_batch(batch: GameBatch) -> tuple[Tally, str]:
    """Play a batch. Returns its tally, and its games as JSON lines if it is traced."""
    tally, lines = Tally(), []
    for match in matches(batch):
        tally.count(match, match.play())
        if batch.traced:
            from kitgen.game.trace import trace_line

            lines.append(trace_line(match, batch.skills))
    return tally, "".join(lines)


def simulate(game: Game, skills: tuple[str, ...], games: int, seed: int = 0) -> Tally:
    """Play in this process, with one skill for each seat. `inspect` must find no error in the game."""
    tally = Tally()
    for batch in batches(Seating.of(game, len(skills)), skills, games, seed):
        tally.add(play_batch(batch)[0])
    return tally
