"""A puzzle's cards, facts and clues in one language. Every rule of grammar is in `puzzle_clues.yaml`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, reduce

from kitgen.kit.mentions import (
    STRESS,
    finished,
    kind_key,
    mention_as_object,
    mention_in_clue,
    mention_in_story,
    printable,
    unstressed,
)
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.kit import Kit
from kitgen.kit.own_things import in_first_person, in_third_person
from kitgen.kit.own_words import own_words
from kitgen.products.puzzles.clues import Clue, ClueForm
from kitgen.products.puzzles.grid import SUSPECTS, Pair
from kitgen.products.puzzles.puzzle import Puzzle
from kitgen.support.words.agreement import as_several, in_number, spokesperson
from kitgen.support.words.catalog import capitalised, entry, fill
from kitgen.support.words.names import as_printed
from kitgen.support.words.typography import typeset

_TOPIC = "puzzle_clues"
_INTRODUCED = re.compile(r"[:?]")  # a clue that has an introduction of its own
_QUOTATION = re.compile(r"[“«„]\s?(.*?)\s?[”»“]")
_REMARK_EVERY, _MOST_WITH_REMARKS = 3, 7  # clues
_typeset = lru_cache(maxsize=4096)(typeset)


def quoted(language: str, words: str) -> str:
    """Typeset words in quotation marks. A quotation among them gets the language's inner marks."""
    inner = entry(language, f"{_TOPIC}.quoted.inner")
    words = _QUOTATION.sub(lambda found: fill(language, inner, words=found[1]), words)
    return fill(language, _typeset(language, entry(language, f"{_TOPIC}.quoted.outer")), words=words)


def said_by(speaker: Card, language: str, words: str) -> str:
    """Words that were written for one person, in quotation marks. Of several people, the one who speaks is named."""
    if not (who := spokesperson(language, mention_in_story(speaker, language))):
        return quoted(language, words)
    template = _typeset(language, entry(language, f"{_TOPIC}.statement"))
    return finished(fill(language, template, who=who, words=quoted(language, words)))


def several_among(cards: Iterable[Card], language: str) -> list[str]:
    """The suspects who are several people, as they stand in a sentence."""
    names = (mention_in_story(card, language) for card in cards if card.kind is Kind.SUSPECT)
    return [name for name in names if as_several(language, name)]


class Sentences:
    """All come back typeset, with `STRESS` round the cards. `earlier` are the puzzles before this one in its set."""

    def __init__(self, kit: Kit, puzzle: Puzzle, language: str, earlier: Sequence[Puzzle] = ()) -> None:
        self.kit, self.puzzle, self.language, self._earlier = kit, puzzle, language, earlier
        self._names = [as_printed(card.name(language)) for card in puzzle.cards]
        self._rewordings = entry(language, "agreement.among-several") if several_among(kit.cards, language) else {}

    def say(self, key: str, variant: int = 0, /, **values: object) -> str:
        """The template at a key, or one of those that are listed there, with its slots filled."""
        template = entry(self.language, f"{_TOPIC}.{key}")
        if isinstance(template, list):
            template = template[variant % len(template)]
        template = own_words(self.kit, self.language).reworded(template)
        for old, new in self._rewordings.items():
            template = template.replace(old, new).replace(capitalised(old), capitalised(new))
        if "other" not in values and (owner := self._owners.get(values.get("who"))):
            for slot in values.keys() & {"x", "y"}:
                values[slot] = in_third_person(self.language, str(values[slot]), owner, self._cast)
        return fill(self.language, in_number(self.language, _typeset(self.language, template), values), **values)

    @cached_property
    def _cast(self) -> list[str]:
        return [card.name(self.language) for card in self.kit.of(Kind.SUSPECT)]

    @cached_property
    def _owners(self) -> dict[object, Card]:
        """The suspects who are one person, by their mentions."""
        single = (card for card in self.puzzle.of(SUSPECTS) if not several_among([card], self.language))
        return {mention_in_clue(card, self.language): card for card in single}

    def kind(self, card: int) -> str:
        """The key of the templates that suit a card."""
        return kind_key(self.puzzle.cards[card].kind)

    def name(self, card: int) -> str:
        """As it heads the grid, but for a suspect's little words."""
        if self.puzzle.cards[card].kind is Kind.SUSPECT:
            return self.mention(card)
        name = printable(self.language, self.puzzle.cards[card].name(self.language))
        return self._told_apart(card, f"{STRESS}{name}{STRESS}")

    def mention(self, card: int) -> str:
        """As it stands in a sentence."""
        mention = mention_in_clue(self.puzzle.cards[card], self.language)
        return self._told_apart(card, mention) if self.kind(card) == "own" else mention

    def told(self, card: int) -> str:
        """As it stands after the verb: what somebody had, or where they were."""
        is_object = self.puzzle.cards[card].kind is Kind.WEAPON
        return mention_as_object(self.puzzle.cards[card], self.language) if is_object else self.mention(card)

    def _told_apart(self, card: int, words: str) -> str:
        kind = self.puzzle.cards[card].kind
        if not kind.is_own or self._names.count(self._names[card]) == 1:
            return words
        return self.say("namesake", card=words, kind=self._word(kind.value))

    def _word(self, key: str) -> str:
        return printable(self.language, self.kit.word(key)(self.language))

    def who(self, card: int, variant: int = 0) -> str:
        """A suspect, or whoever has a card."""
        if self.puzzle.cards[card].kind is Kind.SUSPECT:
            return self.mention(card)
        return self.say(f"person.{self.kind(card)}", variant, x=self.mention(card))

    def ruled_out(self, card: int) -> str:
        """The words that strike a card from the answers to a question."""
        return self.say(f"ruled-out.{'weapon' if self.kind(card) == 'weapon' else 'other'}", x=self.told(card))

    def _people(self, cards: tuple[int, ...]) -> Iterator[str]:
        """Whoever has each card. A suspect goes first: "the person with the mop and Ann" would seem to have both."""
        ordered = sorted(cards)
        for before, card in zip([0, *ordered], ordered, strict=False):
            follows_a_person = before >= self.puzzle.grid.size
            yield (
                self.say(f"next-person.{self.kind(card)}", x=self.mention(card)) if follows_a_person else self.who(card)
            )

    def fact(self, box: Pair, ticked: bool = True) -> str:
        """A clause, to go in a sentence."""
        subject, card = box
        key = f"fact.{self.kind(card)}.{'ticked' if ticked else 'crossed'}"
        return self.say(key, who=self.who(subject), x=self.told(card))

    def neither(self, subject: int, cards: Sequence[int]) -> str:
        """Two or more crosses in one line, as a clause."""
        *others, last = map(self.told, cards)
        first = reduce(lambda x, y: self.say("nor.card", x=x, y=y), others)
        return self.say(f"fact.{self.kind(cards[0])}.neither", who=self.who(subject), x=first, y=last)

    def sharing(self, *sides: Sequence[int]) -> str:
        """Two cards that take two others between them, as a clause."""
        people, (x, y) = sorted(map(sorted, sides))
        who, other = self._people(tuple(people))
        return self.say(f"sharing.{self.kind(x)}", who=who, other=other, x=self.told(x), y=self.told(y))

    @cached_property
    def clues(self) -> list[str]:
        """Clues of one form take its wordings in turn, all through a set. Among few, every third has a remark."""
        clues, wording, said = self.puzzle.clues, self.puzzle.wording, []
        first = next(iter(self._earlier), self.puzzle).wording
        turns = Counter(clue.form for puzzle in self._earlier for clue in puzzle.clues)
        for at, clue in enumerate(clues):
            text = finished(self._clue(clue, first + turns[clue.form]))
            turns[clue.form] += 1
            is_due = len(clues) <= _MOST_WITH_REMARKS and not (wording + at) % _REMARK_EVERY
            if is_due and not _INTRODUCED.search(text):
                text = self.say("noted", self.puzzle.number * _REMARK_EVERY + at // _REMARK_EVERY, note=text)
            said.append(text)
        return said

    def _clue(self, clue: Clue, variant: int) -> str:
        form, cards = clue.form, clue.cards
        if form is ClueForm.TRAIT:
            trait = self.puzzle.traits[cards[:-1]]
            question = self.say(f"ask.{self.kind(cards[-1])}.suspect", x=self.told(cards[-1]))
            if somebody := trait.somebody(self.language):
                return self.say(form, variant, who=f"{STRESS}{somebody}{STRESS}", question=question)
            label = quoted(self.language, f"{STRESS}{trait.label(self.language)}{STRESS}")
            return self.say("own-trait", variant, trait=label, question=question)
        if form is ClueForm.STATEMENT:
            speaker, _, subject, told_of = cards
            whose = "ours" if as_several(self.language, unstressed(self.who(speaker))) else "mine"
            own = self.say(f"fact.{self.kind(told_of)}.{whose}", x=self.told(told_of))
            words = finished(f"{own if subject == speaker else self.fact((subject, told_of))}.")
            if whose == "mine":
                words = in_first_person(
                    self.language, words, self.puzzle.cards[speaker].name(self.language), self._cast
                )
            return self.say(form, who=self.who(speaker), words=quoted(self.language, words))
        if form in (ClueForm.ONE, ClueForm.SOME):
            return self.say(
                form, variant, first=self.fact((cards[0], cards[1])), second=self.fact((cards[2], cards[3]))
            )
        if form in (ClueForm.NEXT, ClueForm.APART, ClueForm.DIFFERENT):
            return self.say(form, variant, **dict(zip(("who", "other", "third"), self._people(cards), strict=False)))
        # The cards of the last one's kind are what is told; those before are of whom it is told.
        kind = self.puzzle.cards[cards[-1]].kind
        told = [card for card in cards if self.puzzle.cards[card].kind is kind]
        people = (self.who(card, variant // 3 + card) for card in cards if card not in told)
        slots = dict(zip(("who", "other"), people, strict=False))
        slots |= dict(zip("xy", map(self.told, told), strict=False))
        return self.say(f"{form}.{kind_key(kind)}", variant, question=self._word(kind.question), **slots)

    def reveal(self) -> str:
        """The last clue."""
        card = self.puzzle.telltale
        return finished(self.say(f"reveal.{self.kind(card)}", self.puzzle.number, x=self.told(card)))
