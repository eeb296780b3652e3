"""Tasks that are done on one's feet. What leads to their answers is hidden, pinned up or told by a grown-up."""

from dataclasses import dataclass
from itertools import combinations, permutations
from random import Random

from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.props import props_in, row_of
from kitgen.products.hunt.task import Task, TaskRequest, split
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import FALLBACK

_TOKENS, _FEWEST_STRAYS = 5, 2
_MOST_ROUNDS = 3
_ROW_LENGTHS = {AgeGroup.PRE_READER: 2, AgeGroup.CHILD: 3}


@dataclass(frozen=True)
class Search(Task):
    """A label is a prop. Tokens are hidden about the place: the answers, and some that match no card."""

    name = "search"
    active = wants_floor = True
    hidden: tuple[str, ...]

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "Search":
        props = dice.sample(request.props, len(request.props))
        answers, decoys = split(props, request)
        strays = props[request.labels :][: max(_FEWEST_STRAYS, _TOKENS - request.answers)]
        return cls(answers, decoys, tuple(sorted((*answers, *strays))))

    def told(self) -> dict[str, object]:
        return {"tokens": len(self.hidden)}


@dataclass(frozen=True)
class Relay(Task):
    """A label is a row of props. The answers hang a few steps away, and are carried back one prop at a time."""

    name = "relay"
    active = wants_floor = True
    rows: tuple[str, ...]
    by_glance: bool  # older players do not walk heel to toe, but have only seconds to look

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "Relay":
        rows = map(row_of, permutations(dice.sample(request.props, 4), _ROW_LENGTHS.get(request.group, 4)))
        answers, decoys = split(dice.sample(list(rows), request.labels), request)
        return cls(answers, decoys, answers, request.group >= AgeGroup.TEEN)

    @property
    def variant(self) -> str:
        return "relay-glance" if self.by_glance else "relay"


@dataclass(frozen=True)
class Mime(Task):
    """A label is the key of something to act, in the list of `hunt_words.yaml` that `repertoire` names."""

    name = "mime"
    active = True
    repertoire: str
    whispered: tuple[str, ...]

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "Mime":
        repertoire = "charades" if request.group >= AgeGroup.TEEN else "mimes"
        acts = list(entry(FALLBACK, f"hunt_words.{repertoire}"))
        answers, decoys = split(dice.sample(acts, request.labels), request)
        return cls(answers, decoys, repertoire, answers)


@dataclass(frozen=True)
class Interview(Task):
    """A label is a few props out of six. A grown-up thinks of each answer in turn, and says only yes or no."""

    name = "interview"
    active = True
    props: tuple[str, ...]
    yeses: tuple[str, ...]  # for each round, the props to which the witness says yes
    lies: bool

    @classmethod
    def suits(cls, request: TaskRequest) -> bool:
        return request.answers <= _MOST_ROUNDS - (request.group is AgeGroup.PRE_READER)

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "Interview":
        props, lies = dice.sample(request.props, 6), request.group >= AgeGroup.TEEN
        sets = map(row_of, combinations(props, 2 if request.group is AgeGroup.PRE_READER else 3))
        answers, decoys = split(dice.sample(list(sets), request.labels), request)
        yeses = (row_of(prop for prop in props if (prop in props_in(seen)) != lies) for seen in answers)
        return cls(answers, decoys, tuple(props), tuple(yeses), lies)

    @property
    def variant(self) -> str:
        if self.lies:
            return "interview-lying"
        return "interview-two" if len(props_in(self.answers[0])) == 2 else "interview"
