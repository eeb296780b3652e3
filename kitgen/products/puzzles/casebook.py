"""A set of puzzles with its stories: a small case for each puzzle but one, which is the kit's own, big case."""

import re
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from itertools import accumulate, islice
from typing import NamedTuple

from kitgen.kit.mentions import finished, mention_in_story, printable, unstressed
from kitgen.kit.model.card import Card
from kitgen.kit.model.kit import Kit
from kitgen.kit.own_words import own_words
from kitgen.kit.story.casting import Story
from kitgen.kit.story.plot import stated_case
from kitgen.products.puzzles.clues import ClueForm
from kitgen.products.puzzles.generator import Deck, generate
from kitgen.products.puzzles.grid import ROOMS, SUSPECTS
from kitgen.products.puzzles.puzzle import Puzzle
from kitgen.products.puzzles.reasoning import Reasoning
from kitgen.products.puzzles.sentences import Sentences, quoted, several_among
from kitgen.products.puzzles.solver import Difficulty, marks_behind
from kitgen.products.puzzles.traits import MOST_TRAITS, shared_traits
from kitgen.support.words.agreement import in_number
from kitgen.support.words.catalog import entry, say
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import folded

_LONGEST_OPENING = 380  # letters; the kit's own story is cut after the last sentence that fits
_LONGEST_EXAMPLE = 4  # clues
_EXAMPLES_TO_TRY, _EXAMPLES_TO_COMPARE = 200, 5


class Tale(NamedTuple):
    """What a puzzle is about. Only `closing` knows who did it."""

    title: str
    opening: str
    closing: str
    picture: str = ""  # an emoji


class Finale(NamedTuple):
    """How the big case ends. The confession is in quotation marks."""

    unmasking: str
    confession: str
    ending: str


def rising_levels(count: int) -> list[Difficulty]:
    """Equal runs of each level, from the easiest."""
    return [list(Difficulty)[at * len(Difficulty) // count] for at in range(count)]


class Casebook:
    """A puzzle for each of `levels`. The big case is the first of some loose puzzles, and the last of a book.

    `made` hears the number of each puzzle that is found.
    """

    def __init__(
        self,
        kit: Kit,
        deck: Deck,
        levels: Sequence[Difficulty],
        seed: int,
        is_book: bool = False,
        made: Callable[[int], None] = lambda number: None,
    ) -> None:
        self.kit, self.deck, self.seed, self.is_book = kit, deck, seed, is_book
        cards = [card for cards in deck for card in cards]
        # In every language, so that a seed gives the same puzzles whichever is printed.
        self.stories = {language: Story(kit, language, seed, cards=cards) for language in known_languages()}
        self._traits = shared_traits(list(self.stories.values()), deck[SUSPECTS])
        self._small_cases = cache(lambda language: self.stories[language].small_cases(len(levels)))
        self.reasoning = cache(self._reasoning)
        self.puzzles: list[Puzzle] = []
        for puzzle in generate(deck, levels, seed, self._traits, is_book):
            self.puzzles.append(puzzle)
            made(puzzle.number)

    def _reasoning(self, puzzle: Puzzle, language: str) -> Reasoning:
        earlier = self.puzzles[: puzzle.number - 1] if puzzle in self.puzzles else []
        words = Sentences(self.kit, puzzle, language, earlier)
        return Reasoning(words, lambda: [self.reasoning(each, language) for each in earlier])

    @property
    def big_case(self) -> Puzzle:
        return self.puzzles[-1 if self.is_book else 0]

    @cached_property
    def example(self) -> Puzzle:
        """A short, easy puzzle with the usual three kinds and no use for a plan."""
        levels = [Difficulty.EASY] * _EXAMPLES_TO_TRY
        puzzles = generate(self.deck[: ROOMS + 1], levels, f"{self.seed} example", self._traits)
        short = (puzzle for puzzle in puzzles if len(puzzle.clues) <= _LONGEST_EXAMPLE)
        plain = (puzzle for puzzle in short if all(clue.form is not ClueForm.NEXT for clue in puzzle.clues))
        return min(islice(plain, _EXAMPLES_TO_COMPARE), key=lambda each: len(marks_behind(each.marks, each.answers)))

    def sentences(self, puzzle: Puzzle, language: str) -> Sentences:
        return self.reasoning(puzzle, language).words

    def traits_shown(self, puzzle: Puzzle, suspect: Card, language: str) -> list[str]:
        """A few of a suspect's traits, among them all that the puzzle's clues use."""
        labels = self.traits_of(suspect, language)
        used = {folded(trait.label(language)) for trait in puzzle.traits_used}
        shown = sorted(labels, key=lambda label: folded(label) not in used)[:MOST_TRAITS]
        return [said for label, said in labels.items() if label in shown]

    def traits_of(self, suspect: Card, language: str) -> dict[str, str]:
        """Each trait's label, and how it is printed under this suspect, who may be several people."""
        who = mention_in_story(suspect, language)
        return {
            label: in_number(language, f"{{who}} {label}", {"who": who}).removeprefix("{who} ") if ours else label
            for label, ours in self.stories[language].traits(suspect)
        }

    def tale(self, puzzle: Puzzle, language: str) -> Tale:
        if puzzle is not self.big_case:
            # The example takes the small case that no puzzle has.
            at = puzzle.number - (1 if self.is_book else 2) if puzzle in self.puzzles else -1
            case = self._small_cases(language)[at]
            return Tale(case.title, case.opening, case.ending(puzzle.cards[puzzle.culprit]), case.picture)
        case = self.stories[language].case
        told = "" if self.is_book else _beginning(case.opening)
        opening = told or printable(
            language, say(language, "puzzle_book.last-case" if self.is_book else "puzzle.story")
        )
        return Tale(case.title, opening, " ".join(self.finale(language)))

    def finale(self, language: str) -> Finale:
        story, puzzle = self.stories[language], self.big_case
        solution = [puzzle.cards[card] for card in puzzle.solution[puzzle.culprit]]
        culprit = solution[SUSPECTS]
        ending, thing = story.case.ending(culprit), story.case.thing
        if thing and not self.kit.ending:  # the author's ending may have it somewhere else
            words = self.sentences(puzzle, language)
            if stated_case(self.kit, language):
                named = re.fullmatch(entry(language, "puzzle_clues.returned.owner"), thing)
                owner = story.case.victim or (named[1] if named else "")
                key = "to-nobody" if owner in ("", mention_in_story(culprit, language)) else "to-owner"
                ending = f"{finished(words.say(f'returned.{key}', who=owner))} {words.say('returned.cheer')}"
            room = words.mention(puzzle.solution[puzzle.culprit][ROOMS])
            ending = f"{unstressed(words.say('found', x=room, thing=thing))} {ending}"
        return Finale(story.unmasking(culprit), quoted(language, story.confession(culprit, solution)), ending)

    def set_up(self, language: str) -> str:
        """The sentences that say what each suspect has, and that several people on one card count as one."""
        words = self.sentences(self.big_case, language)
        usual = say(language, f"puzzle.set-up.{'further' if len(self.deck) > ROOMS + 1 else 'usual'}")
        several = (finished(words.say("as-one", name=name)) for name in several_among(self.deck[SUSPECTS], language))
        return " ".join([printable(language, own_words(self.kit, language).reworded(usual)), *several])


def _beginning(story: str) -> str:
    """As many of a story's first sentences as a puzzle's page has room for; perhaps none."""
    sentences = re.split(r"(?<=\w{4}[.!?…]) |(?<=\s[!?]) |\n\n", story)
    starts = accumulate(sentences, "{} {}".format)
    return max((start for start in starts if len(start) <= _LONGEST_OPENING), key=len, default="")
