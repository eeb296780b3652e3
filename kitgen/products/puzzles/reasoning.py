"""A puzzle's worked answer, its summary and its hint: only the marks that the solution rests on, in words."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby

from kitgen.kit.mentions import finished
from kitgen.products.puzzles.clashes import Clash, plainest_clash
from kitgen.products.puzzles.clues import ClueForm
from kitgen.products.puzzles.grid import SUSPECTS, Pair
from kitgen.products.puzzles.key_steps import KeyStep, key_steps
from kitgen.products.puzzles.sentences import Sentences
from kitgen.products.puzzles.solver import Mark, Technique, marks_behind
from kitgen.support.words.catalog import entry, listed

_MOST_CITED = 3  # clues and statements in a hint; more would only send the reader back to the whole page


def _numbers(clues: Iterable[int]) -> list[int]:
    """The clues' numbers as they are printed."""
    return sorted(clue + 1 for clue in clues)


def _reason(mark: Mark) -> object:
    """Marks that are made in a row for one reason are one step, as are all the crosses that one tick carries."""
    return mark.because[0] if mark.technique is Technique.CARRY else mark[2:]


def _grounds(step: KeyStep) -> object:
    """Crosses that follow each other from the same clues are told together."""
    return step if step.mark.ticked or step.mark.following or step.is_sharing else step.clues


class Reasoning:
    """What a clue says outright, and the crosses beside a tick, take no step: they are cited where they are used.

    Hints and summaries take their wordings in turn, after those of the `earlier` puzzles of the set.
    """

    def __init__(self, words: Sentences, earlier: Callable[[], Sequence["Reasoning"]]) -> None:
        self._earlier = earlier
        self.words, self.puzzle, self.marks = words, words.puzzle, words.puzzle.marks
        order = {box: at for at, box in enumerate(self.marks)}
        needed = sorted(marks_behind(self.marks, self.puzzle.answers), key=lambda mark: order[mark.box])
        told = (
            mark
            for mark in needed
            if mark.technique is not Technique.TAKEN and (mark.ticked or mark.technique is not Technique.READ)
        )
        self._steps = [list(marks) for _, marks in groupby(told, _reason)]
        self._numbers = {mark.box: number for number, marks in enumerate(self._steps, 1) for mark in marks}

    @cached_property
    def steps(self) -> list[str]:
        """The last names the culprit."""
        words, puzzle = self.words, self.puzzle
        fact, who = words.fact((puzzle.culprit, puzzle.telltale)), words.who(puzzle.culprit)
        last = words.say("step.lied" if puzzle.has_statements else "step.culprit", fact=fact, who=who)
        return [*map(finished, map(self._step, self._steps)), finished(last)]

    @cached_property
    def hint(self) -> str:
        """Two statements that clash; or one step, with every clue that it rests on."""
        words, mark, key = self.words, self._hinted_mark, self._hint_key
        if self._clash and key == "trust":
            return f"{self._clashing(self._clash)} {words.say('hint.trust')}"
        clues, turn = self._clues_behind(mark), sum(each._hint_key == key for each in self._earlier())
        slots = {"question": self._question(mark.box[0], mark.box), "fact": words.fact(mark.box, ticked=False)}
        hint = words.say(f"hint.{key}", turn, sources=self._named(clues), who=words.who(mark.box[0]), **slots)
        may_mislead = key != "liar" and clues & {*self._statements.values()}
        return f"{hint} {words.say('hint.beware')}" if may_mislead else hint

    @cached_property
    def _hint_key(self) -> str:
        if self._clash and len(self._clash.statements + self._clash.clues) <= _MOST_CITED:
            return "trust"
        mark = self._hinted_mark
        return "liar" if mark.technique is Technique.LIAR else "tick" if mark.ticked else "cross"

    @cached_property
    def summary(self) -> str:
        """Any two statements that clash, the key steps with their clues, and who did it."""
        words, puzzle, clash = self.words, self.puzzle, self._clash
        told = []
        if clash:
            one, other = (words.who(puzzle.clues[at].cards[0]) for at in clash.statements)
            told += [self._clashing(clash), words.say("key.two-left", who=one, other=other)]
        elif puzzle.has_statements:
            told.append(words.say("key.one-lie"))
        turns = Counter(key for each in self._earlier() for key, _ in each._key_steps)
        for key, steps in self._key_steps:
            told.append(self._key_step(key, turns[key], steps))
            turns[key] += 1
        who, lie = words.who(puzzle.culprit), self._statements.get(puzzle.culprit)
        if lie is None:
            told.append(words.say("key.verdict", puzzle.number, who=who))
        elif self._key_steps[-1][1][-1].clues == {lie}:
            told[-1] = words.say("key.caught", who=who, statement=lie + 1)
        else:
            told.append(words.say("key.lie", who=who, statement=lie + 1))
        return " ".join(map(finished, told))

    @cached_property
    def _key_steps(self) -> list[tuple[str, list[KeyStep]]]:
        """The steps of each sentence, which have the same grounds, after the key of its templates."""
        groups = [list(alike) for _, alike in groupby(key_steps(self.puzzle, self._clash), _grounds)]
        return [(self._key_of(steps, is_first=not at), steps) for at, steps in enumerate(groups)]

    def _key_of(self, steps: list[KeyStep], is_first: bool) -> str:
        clues, technique = steps[0].clues, steps[0].mark.technique
        if not clues:
            return "left" if technique is Technique.LAST else "so"
        if technique is Technique.LIAR:
            return "liar"
        if is_first:
            return "first"
        if doors := {self.puzzle.clues[at].form for at in clues} & {ClueForm.NEXT, ClueForm.APART}:
            is_square = self.puzzle.plan.columns < self.puzzle.grid.size
            return "corners" if is_square and len(clues) == 1 and ClueForm.APART in doors else "plan"
        if technique is Technique.LAST:
            return "only" if len(clues) == 1 else "last"
        return "also" if all(each.stands_alone for each in steps) else "then"

    def _key_step(self, key: str, turn: int, steps: list[KeyStep]) -> str:
        words, mark = self.words, steps[0].mark
        settled = {(each.box[0], words.kind(each.box[1])) for each in mark.following if each.ticked}
        news = [each for each in mark.following if each.ticked or (each.box[0], words.kind(each.box[1])) not in settled]
        if steps[0].is_sharing:
            fact = words.sharing([line[0] for line in mark.about], mark.about[0][1:])
        else:
            fact = self._clause([each.mark for each in steps])
        slots = {"fact": fact, "known": self._clause(news), "who": words.who(mark.box[0])}
        return words.say(f"key.{key}", turn, sources=self._named(steps[0].clues), **slots)

    def _clause(self, marks: list[Mark]) -> str:
        """All these facts. Crosses that two people have in common are said once."""
        words, facts = self.words, list(self._facts(marks))
        if len(facts) == 2 and not any(mark.ticked for mark in marks):
            (fact, boxes), (_, others) = facts
            kind = words.kind(boxes[0][1])
            if kind in ("weapon", "room") and {card for _, card in boxes} == {card for _, card in others}:
                return words.say(f"nor.{kind}", fact=fact, other=words.who(others[0][0]))
        return listed(words.language, (fact for fact, _ in facts))

    def _clashing(self, clash: Clash) -> str:
        words, key, who = self.words, "clash-by" if clash.clues else "clash", ""
        if clash.stranded:
            suspect, kind = clash.stranded
            key, who = f"stranded.{words.kind(self.puzzle.grid.of(kind)[0])}", words.who(suspect)
        statements, sources = _numbers(clash.statements), self._named(clash.clues)
        return finished(words.say(f"key.{key}", statements=statements, sources=sources, who=who))

    def _named(self, clues: Collection[int]) -> str:
        """Such as "clues 1 and 2 with statement 5"."""
        said = {*self._statements.values()}
        groups = {"clues": {*clues} - said, "statements": {*clues} & said}
        singular = entry(self.words.language, "language.singular")
        named = [
            self.words.say(f"key.{key}.{'one' if len(group) in singular else 'other'}", clues=_numbers(group))
            for key, group in groups.items()
            if group
        ]
        if not named[1:]:
            return "".join(named)
        return self.words.say("key.both", len(clues) > len(named), clues=named[0], statements=named[1])

    @cached_property
    def _statements(self) -> dict[int, int]:
        """The place of each speaker's statement among the clues."""
        return {clue.cards[0]: at for at, clue in enumerate(self.puzzle.clues) if clue.form is ClueForm.STATEMENT}

    @cached_property
    def _hinted_mark(self) -> Mark:
        """The first of the hardest steps; if that takes too many clues, the best of the steps that take few enough.

        The best takes reasoning, leads to the hardest step, and uses the most clues.
        """
        key = self._key_mark
        if len(self._clues_behind(key)) <= _MOST_CITED:
            return key
        leading = {mark.box for mark in marks_behind(self.marks, [key.box])}
        steps = (mark for mark in self.marks.values() if mark.technique is not Technique.TAKEN)
        return max(
            (mark for mark in steps if len(self._clues_behind(mark)) <= _MOST_CITED),
            key=lambda mark: (mark.technique is not Technique.READ, mark.box in leading, len(self._clues_behind(mark))),
            default=key,
        )

    @cached_property
    def _key_mark(self) -> Mark:
        firsts = (marks[0] for marks in self._steps if marks[0].technique is not Technique.READ)
        return next(mark for mark in firsts if mark.technique.difficulty is self.puzzle.level.hardest_step)

    @cached_property
    def _clash(self) -> Clash | None:
        return plainest_clash(self.puzzle.clues, self.puzzle.grid)

    def _clues_behind(self, mark: Mark) -> set[int]:
        behind = marks_behind(self.marks, [mark.box])
        return {each.clue for mark in behind for each in (mark, *mark.following) if each.clue is not None}

    def _step(self, marks: list[Mark]) -> str:
        words, mark = self.words, marks[0]
        slots: dict[str, object] = {"facts": [fact for fact, _ in self._facts(marks)]}
        if mark.clue is not None:
            slots["clue"] = self._named([mark.clue])
        if mark.technique is Technique.LAST:
            ((card, partner),) = mark.about
            ruled_out = {box: box[0] if box[1] == card else box[1] for box in mark.because}
            names = ", ".join(self._cited(words.ruled_out(other), [box]) for box, other in ruled_out.items())
            slots |= {"question": self._question(card, mark.box), "names": names}
            if mark.box[0] >= self.puzzle.grid.size:  # the answer has the question's subject
                slots["facts"] = [words.fact((card, partner))]
        elif mark.technique in (Technique.SUPPOSE, Technique.LIAR):
            known = [
                self._cited(words.fact(each.box, each.ticked), set(each.because) & set(mark.because), each.clue)
                for each in mark.following
            ]
            used = {box for each in mark.following for box in each.because}
            known += self._known(box for box in mark.because if box not in used)
            slots |= {"fact": words.fact(mark.box), "who": words.who(mark.box[0]), "known": known}
        elif mark.about:
            for prefix, (card, *partners) in zip(("", "other_"), mark.about, strict=True):
                slots[f"{prefix}name"] = words.name(card)
                slots[f"{prefix}names"] = listed(words.language, map(words.name, partners), "or")
            slots["sources"] = self._sources(mark.because)
        else:
            slots["known"] = self._known(box for each in marks for box in each.because)
        technique = Technique.LINK if mark.technique is Technique.CARRY else mark.technique
        return words.say(f"step.{technique.name.lower()}", **slots)

    def _question(self, card: int, box: Pair) -> str:
        """What a card's line of the grid asks."""
        other = box[0] if box[1] == card else box[1]
        if self.puzzle.grid.kind(other) == SUSPECTS:
            return self.words.say(f"ask.{self.words.kind(card)}.suspect", x=self.words.told(card))
        return self.words.say(f"ask.{self.words.kind(other)}.card", who=self.words.who(card))

    def _origins(self, boxes: Iterable[Pair]) -> list[Mark]:
        """These marks, with the tick in place of any cross that is only there beside it."""
        marks = (self.marks[box] for box in boxes)
        origins = (mark.because[0] if mark.technique is Technique.TAKEN else mark.box for mark in marks)
        return [self.marks[box] for box in dict.fromkeys(origins)]

    def _known(self, boxes: Iterable[Pair]) -> list[str]:
        return [self._cited(*told) for told in self._facts(self._origins(boxes))]

    def _facts(self, marks: list[Mark]) -> Iterator[tuple[str, list[Pair]]]:
        """Clauses, each with the boxes that it tells. The crosses of a line share one."""
        lines: dict[tuple[int, int, bool], list[Pair]] = {}
        for mark in marks:
            lines.setdefault((mark.box[0], self.puzzle.grid.kind(mark.box[1]), mark.ticked), []).append(mark.box)
        for (subject, _, ticked), boxes in lines.items():
            if boxes[1:]:
                yield self.words.neither(subject, [card for _, card in boxes]), boxes
            else:
                yield from ((self.words.fact(box, ticked), [box]) for box in boxes)

    def _sources(self, boxes: Iterable[Pair], clue: int | None = None) -> str:
        sources = {
            ("clue", mark.clue + 1)
            if mark.technique is Technique.READ and mark.clue is not None
            else ("step", self._numbers[mark.box])
            for mark in self._origins(boxes)
        }
        sources |= set() if clue is None else {("clue", clue + 1)}
        said = {("clue", at + 1): "statement" for at in self._statements.values()}
        return ", ".join(
            self.words.say(f"source.{said.get(each, each[0])}", number=each[1]) for each in sorted(sources)
        )

    def _cited(self, words: str, boxes: Iterable[Pair], clue: int | None = None) -> str:
        sources = self._sources(boxes, clue)
        return self.words.say("cited", fact=words, sources=sources) if sources else words
