"""Gives a kit a case, and each of its cards a part in it. The author's words come first; ours fill the gaps."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from kitgen.kit.mentions import kind_key, mention_in_story, printable
from kitgen.kit.model.card import MOTIVE, Card, Kind
from kitgen.kit.model.kit import Kit
from kitgen.kit.story.lines import SHARED, Line, every_wording, lines_of, names_any, names_of, shuffled, woven
from kitgen.kit.story.plot import Plot, stated_case, unnamed_victim
from kitgen.support.words.agreement import confessed_for_several, in_number, spokesperson
from kitgen.support.words.catalog import capitalised, entry, fill
from kitgen.support.words.languages import known_languages
from kitgen.support.words.text import Text

Tone = Literal["child", "adult"]
_THEME_FIRST = ("costumes", "witnesses", "ruses")  # of the other lists, a theme supplies every third line


@dataclass(frozen=True)
class Case:
    """Something that has happened. Only `ending` may give the culprit away."""

    plot: Plot
    title: str
    opening: str  # paragraphs are split by a blank line
    thing: str = ""  # what is missing, with its article
    victim: str = ""  # who was murdered or robbed, if the kit says
    language: str = field(default="", repr=False)
    closing: str = field(default="", repr=False)  # `{who}` is the culprit
    picture: str = ""  # a small case's emoji

    def ending(self, culprit: Card) -> str:
        """What is read out last."""
        return _filled(self.language, self.closing, who=mention_in_story(culprit, self.language))


class Trait(NamedTuple):
    """`label` stands beside a portrait: "has the hiccups". `somebody` ends a sentence; an author's trait has none."""

    label: str
    somebody: str


class Secret(NamedTuple):
    """What the others have noticed, and the harmless truth in the suspect's own words."""

    sign: str
    truth: str


class Witness(NamedTuple):
    """Somebody who is no suspect: a name for a heading, and a sentence that introduces what they say."""

    name: str
    introduction: str


class Story:
    """One telling of a kit's case, typeset in one language. The same seed tells the same story in every language.

    `cards` are those in play, by default all the kit's: no two of a kind get the same line until the lines run out.
    """

    def __init__(
        self, kit: Kit, language: str, seed: int = 0, tone: Tone = "child", cards: Iterable[Card] = ()
    ) -> None:
        self.kit, self.language, self.seed = kit, language, seed
        self.cards = tuple(cards) or kit.cards
        self._stated = stated_case(kit, language)
        self.plot = self._stated.plot if self._stated else Plot.THEFT
        self.tone = "adult" if self.plot is Plot.MURDER else tone
        self._names = names_of(kit.cards)
        self._pools: dict[str, list[Line]] = {}

    @cached_property
    def case(self) -> Case:
        """The kit's own case; or one of its theme's, which the next seed changes for the next."""
        if not (stated := self._stated):
            return self._written_case(self._premise)
        slots = {"thing": stated.thing, "victim": stated.victim}
        ours = f"{stated.news} {_filled(self.language, self._opening(self.language), **slots)}".lstrip()
        if stated.thing and stated.victim:
            ours += " " + _filled(self.language, self._line("robbed", 0), **slots)
        own = self.kit.story(self.language).split("\n\n")
        # A last paragraph of questions tells how the board game is played.
        told = "\n\n".join(printable(self.language, each) for each in (own[:-1] if own[1:] and "?" in own[-1] else own))
        ending = self._own(self.kit.ending) or _filled(self.language, self._line(f"endings-{self.plot}", 0), **slots)
        return Case(
            self.plot, self._own(self.kit.title), told or ours, stated.thing, stated.victim, self.language, ending
        )

    @property
    def reminder(self) -> str:
        """A few words that name the case on any page: "Missing: the cake"."""
        unnamed = self.case.victim == unnamed_victim(self.language)
        return self._say(f"reminder.{Plot.DEED if unnamed else self.plot}", title=self.case.title)

    @property
    def search(self) -> str:
        """The sentence that sends the players to find what is missing; empty if the case is no theft."""
        return self._say("search") if self.plot is Plot.THEFT else ""

    def small_cases(self, count: int) -> list[Case]:
        """Cases other than `case`, for puzzles. No joke returns until each has been told, and no case until 50 have."""
        own = [line for line in lines_of(self.kit.theme.base, "premises") if self._stated or line != self._premise]
        shared = shuffled(lines_of("small_cases", "cases"), f"{self.seed} cases")
        order, nouns = self._clashing_last(woven(shuffled(own, f"{self.seed} cases"), shared)), self._nouns_of_case

        def clashes(line: Line) -> tuple[bool, bool]:
            wordings = [line(language) for language in known_languages()]
            names_thing = any(names_any(" ".join(each.values()), nouns) for each in wordings)
            return names_thing, any(names_any(each["opening"], self._names) for each in wordings)

        told, places = Counter[object](), {}
        for clash, line in sorted(((clashes(line), line) for line in order), key=lambda each: each[0]):
            joke = line(self.language).get("joke", line)
            places[line] = clash, told[joke]
            told[joke] += 1
        order.sort(key=places.__getitem__)
        return [self._written_case(order[number % len(order)], small=True) for number in range(count)]

    def reason(self, card: Card, solution: Iterable[Card] = ()) -> str:
        """Why this card is cleared. A suspect's own alibi is used, unless it names a card of the `solution`."""
        alibi = self._own(card.persona.alibi)
        if alibi and not names_any(" ".join(card.persona.alibi.all()), names_of(solution)):
            return self._dealt("vouched", card, alibi=_stopped(alibi))
        return self._dealt(f"cleared-{kind_key(card.kind)}", card)

    def traces(self, solution: Iterable[Card]) -> list[str]:
        """Where each trace turned up whose absence cleared a card: on the `solution`'s object, or in its room."""
        found = []
        for guilty in solution:
            alike = [card for card in self.cards if kind_key(card.kind) == kind_key(guilty.kind)]
            pool, mention = f"cleared-{kind_key(guilty.kind)}", mention_in_story(guilty, self.language)
            lines = (self._line(pool, number) for number, card in enumerate(alike) if card != guilty)
            traced = (line["found"] for line in lines if isinstance(line, dict) and "found" in line)
            found += [_filled(self.language, line, card=mention) for line in traced]
        return list(dict.fromkeys(found))

    def witness(self, number: int) -> Witness:
        """The name and introduction of the witness with this number, counted from 0."""
        line = self._line("witnesses", number)
        name = _filled(self.language, line["name"])
        return Witness(name, _filled(self.language, line["introduction"]))

    def traits(self, suspect: Card) -> tuple[Trait, ...]:
        """The suspect's own; or two that no picture could show, each of which another suspect may share."""
        if own := [self._own(trait) for trait in suspect.persona.traits]:
            return tuple(Trait(label, "") for label in own)
        bare = [card.id for card in self.cards if card.kind is Kind.SUSPECT and not card.persona.traits]
        number, ring = bare.index(suspect.id), min(max(len(bare), 3), len(self._pool("traits")))
        step = 1 + number // ring % (ring - 1)
        lines = (self._line("traits", at % ring) for at in (number, number + step))
        return tuple(Trait(*(printable(self.language, line[key]) for key in Trait._fields)) for line in lines)

    def secret(self, suspect: Card) -> Secret:
        if own := self._own(suspect.persona.secret):
            return Secret(self._dealt("signs", suspect), _stopped(own))
        who = self.spokesperson(suspect) or mention_in_story(suspect, self.language)
        return Secret(*(self._dealt("secrets", suspect, key, who=who) for key in Secret._fields))

    def spokesperson(self, suspect: Card) -> str:
        """Who says the lines of a suspect that is several people: "one of the twins". Empty for anybody else."""
        return spokesperson(self.language, mention_in_story(suspect, self.language))

    def costume(self, suspect: Card) -> str:
        return self._own(suspect.persona.costume) or self._dealt("costumes", suspect)

    def motive(self, suspect: Card) -> str:
        """Why this suspect might have done it, in the first person. It admits nothing."""
        return self._dealt(self._motives, suspect, "motive")

    def confession(self, culprit: Card, solution: Iterable[Card] = ()) -> str:
        """The culprit's confession, in the first person. It follows from the `solution`'s motive card, or `motive`."""
        if card := next((card for card in solution if card.kind is MOTIVE), None):
            words = self._dealt("confessions-by-card", culprit, motive=mention_in_story(card, self.language))
        else:
            words = self._dealt(self._motives, culprit, "confession")
        return confessed_for_several(self.language, words) if self.spokesperson(culprit) else words

    def method(self, weapon: Card, room: Card) -> str:
        """What the culprit did with the object, and where, in the first person. It may follow any confession."""
        slots = {"weapon": mention_in_story(weapon, self.language), "room": mention_in_story(room, self.language)}
        ruse = _filled(self.language, self._line("ruses", 0), **slots)
        told = entry(self.language, f"stories/{SHARED}.method.{self.plot}")
        return _filled(self.language, told, ruse=ruse, thing=self.case.thing, victim=self.case.victim, **slots)

    @property
    def apology(self) -> str:
        """A few words that may follow any confession."""
        return self._say("apology")

    def unmasking(self, culprit: Card) -> str:
        """The narrator's sentence that leads into the confession."""
        told, who = self._dealt("unmaskings", culprit), self.spokesperson(culprit)
        return f"{told} {self._say('speaks-up', who=who)}" if who else told

    @property
    def _motives(self) -> str:
        return "motives-murder" if self.plot is Plot.MURDER else "motives"

    @cached_property
    def _premise(self) -> Line:
        lines = lines_of(self.kit.theme.base, "premises") or lines_of(SHARED, "premises")
        order = self._in_kits_order(lines)
        fitting = [line for line in order if not names_any(every_wording(line), self._names)] or order
        return fitting[self.seed % len(fitting)]

    @property
    def _opening(self) -> Line:
        """For a case that the kit states. A theme's own replace the shared ones."""
        pool = f"openings-{self.plot}"
        if own := lines_of(self.kit.theme.base, pool):
            return self._in_kits_order(own)[self.seed % len(own)]
        return self._pool(pool)[0]

    @cached_property
    def _nouns_of_case(self) -> frozenset[str]:
        """The longer words of what is missing, in any language; or else the last word of the title."""
        things = [Story(self.kit, language, self.seed).case.thing for language in known_languages()]
        words = re.findall(r"\w{4,}", " ".join(things)) or re.findall(r"\w{4,}", " ".join(self.kit.title.all()))[-1:]
        return names_of(Card("", Kind.WEAPON, Text.of(word), "") for word in words)

    def _in_kits_order(self, lines: Iterable[Line]) -> list[Line]:
        """Shuffled by the cast, so that kits of one theme do not all begin alike."""
        return shuffled(lines, " ".join(card.id for card in self.kit.of(Kind.SUSPECT)))

    def _written_case(self, line: Line, small: bool = False) -> Case:
        said = {key: printable(self.language, text) for key, text in line(self.language).items()}
        thing, closing = said.get("thing", ""), said["ending"]
        if small and "{who" not in closing:
            closing = f"{entry(self.language, 'stories/shared.owns-up')} {closing}"
        plot = Plot.THEFT if thing else Plot.DEED
        return Case(plot, said["title"], said["opening"], thing, "", self.language, closing, said.get("picture", ""))

    def _pool(self, name: str) -> list[Line]:
        """The shared list of that name with its variants for this tone and plot, and the theme's own."""
        if name not in self._pools:
            pools = (name, f"{name}-{self.tone}", *([f"{name}-theft"] if self.plot is Plot.THEFT else []))
            own, shared = (
                shuffled((line for pool in pools for line in lines_of(file, pool)), f"{self.seed} {name}")
                for file in (self.kit.theme.base, SHARED)
            )
            self._pools[name] = self._clashing_last(own + shared if name in _THEME_FIRST else woven(own, shared))
        return self._pools[name]

    def _clashing_last(self, lines: list[Line]) -> list[Line]:
        """The lines, with those that happen to name a card moved last, since they would look like clues."""
        return sorted(lines, key=lambda line: names_any(every_wording(line), self._names))

    def _line(self, pool: str, number: int) -> Any:
        lines = self._pool(pool)
        return lines[number % len(lines)](self.language)

    def _dealt(self, pool: str, card: Card, key: str = "", **slots: str) -> str:
        """This card's line of a pool; `key` picks one of its sentences."""
        alike = [each.id for each in self.cards if kind_key(each.kind) == kind_key(card.kind)]
        line = self._line(pool, alike.index(card.id))
        line = line[key] if key else line
        if isinstance(line, dict):
            line = line.get(card.persona.pronoun, line["anyone"])
        mention = mention_in_story(card, self.language)
        slots = {"who": mention, "card": mention, "thing": self.case.thing, "victim": self.case.victim} | slots
        return _filled(self.language, line, **slots)

    def _say(self, key: str, **slots: str) -> str:
        template = printable(self.language, entry(self.language, f"stories/{SHARED}.{key}"))
        return capitalised(fill(self.language, template, thing=self.case.thing, victim=self.case.victim, **slots))

    def _own(self, text: Text) -> str:
        return printable(self.language, text(self.language))


def _stopped(words: str) -> str:
    """The author's sentence without quotation marks round it, and with a full stop if it lacked one."""
    words = re.sub(r"^[“«„]\s?([^“”«»]*?)\s?[”»“]$", r"\1", words)
    return capitalised(words) + ("." if words[-1:].isalnum() else "")


def _filled(language: str, template: str, **slots: str) -> str:
    """Fill a template's slots, with a capital where one begins a sentence, and no doubled full stop."""
    template = re.sub(r"(^|[.!?…] )([¿¡]?\{\w+)\}", r"\1\2:capital}", printable(language, template))
    template = in_number(language, template, slots)
    return re.sub(r"(?<=\w)\.\.(?!\.)", ".", fill(language, template, **slots))
