"""A puzzle's worked answer, its summary and its hint: only the marks that the solution rests on, in words."""

from collections.abc import Collection, Iterable, Iterator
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
    return step if step.mark.ticked or step.mark.following else step.clues


class Reasoning:
    """What a clue says outright, and the crosses beside a tick, take no step: they are cited where they are used."""

    def __init__(self, words: Sentences) -> None:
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
        words, mark, clash = self.words, self._hinted_mark, self._clash
        if clash and len(clash.statements + clash.clues) <= _MOST_CITED:
            return f"{self._clashing(clash)} {words.say('hint.trust')}"
        if mark.technique is Technique.LIAR:
            return words.say("hint.liar", sources=self._named(self._clues_behind(mark)), who=words.who(mark.box[0]))
        if mark.ticked:
            return self._citing("hint.tick", self._clues_behind(mark), question=self._question(mark.box[0], mark.box))
        return self._citing("hint.cross", self._clues_behind(mark), fact=words.fact(mark.box, ticked=False))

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
        steps = key_steps(puzzle, clash)
        told += (self._key_step(list(alike), at) for at, (_, alike) in enumerate(groupby(steps, _grounds)))
        who, lie = words.who(puzzle.culprit), self._statements.get(puzzle.culprit)
        if lie is None:
            told.append(words.say("key.verdict", puzzle.number, who=who))
        elif steps[-1].clues == {lie}:
            told[-1] = words.say("key.caught", who=who, statement=lie + 1)
        else:
            told.append(words.say("key.lie", who=who, statement=lie + 1))
        return " ".join(map(finished, told))

    def _key_step(self, steps: list[KeyStep], before: int) -> str:
        """Steps with the same grounds, as one sentence that follows so many others."""
        step = steps[0]
        words, mark, forms = self.words, step.mark, {self.puzzle.clues[at].form for at in step.clues}
        if not step.clues:
            key = "left" if mark.technique is Technique.LAST else "so"
        elif mark.technique is Technique.LIAR:
            key = "liar"
        elif not before:
            key = "first"
        elif doors := forms & {ClueForm.NEXT, ClueForm.APART}:
            is_square = self.puzzle.plan.columns < self.puzzle.grid.size
            key = "corners" if is_square and len(step.clues) == 1 and ClueForm.APART in doors else "plan"
        elif mark.technique is Technique.LAST:
            key = "last"
        else:
            key = "also" if all(each.stands_alone for each in steps) else "then"
        facts = listed(words.language, (fact for fact, _ in self._facts([each.mark for each in steps])))
        if len(steps) == 2 and mark.box[1] == steps[1].mark.box[1] and words.kind(mark.box[1]) in ("weapon", "room"):
            facts = words.neither_of(mark.box[0], steps[1].mark.box[0], mark.box[1])
        settled = {(each.box[0], words.kind(each.box[1])) for each in mark.following if each.ticked}
        news = [each for each in mark.following if each.ticked or (each.box[0], words.kind(each.box[1])) not in settled]
        supposed = listed(words.language, (fact for fact, _ in self._facts(news)))
        slots = {"fact": facts, "known": supposed, "who": words.who(mark.box[0])}
        return words.say(f"key.{key}", self.puzzle.number + before, sources=self._named(step.clues), **slots)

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
        named = [self._citing(f"key.{key}", group) for key, group in groups.items() if group]
        return self.words.say("key.both", clues=named[0], statements=named[1]) if named[1:] else "".join(named)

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

    def _citing(self, key: str, clues: Collection[int], **slots: str) -> str:
        form = "one" if len(clues) in entry(self.words.language, "language.singular") else "other"
        return self.words.say(f"{key}.{form}", clues=_numbers(clues), **slots)

    def _step(self, marks: list[Mark]) -> str:
        words, mark = self.words, marks[0]
        slots: dict[str, object] = {"facts": [fact for fact, _ in self._facts(marks)]}
        if mark.clue is not None:
            slots["clue"] = mark.clue + 1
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
        """Clauses, each with the boxes that it tells. Two crosses in a line share one."""
        lines: dict[tuple[int, int, bool], list[Pair]] = {}
        for mark in marks:
            lines.setdefault((mark.box[0], self.puzzle.grid.kind(mark.box[1]), mark.ticked), []).append(mark.box)
        for (subject, _, ticked), boxes in lines.items():
            if len(boxes) == 2:
                yield self.words.neither(subject, boxes[0][1], boxes[1][1]), boxes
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
        return ", ".join(self.words.say(f"source.{source}", number=number) for source, number in sorted(sources))

    def _cited(self, words: str, boxes: Iterable[Pair], clue: int | None = None) -> str:
        sources = self._sources(boxes, clue)
        return self.words.say("cited", fact=words, sources=sources) if sources else words
