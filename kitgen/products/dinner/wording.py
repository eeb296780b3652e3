"""The dinner's sentences in one language, with cards and times put into them."""

import re
from collections.abc import Sequence
from random import Random
from typing import Any

from kitgen.kit.mentions import STRESS, finished, mention_of, printable
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.kit import Kit
from kitgen.kit.own_things import in_first_person
from kitgen.kit.story.casting import Secret, Story
from kitgen.kit.story.lines import names_any, names_of
from kitgen.kit.story.plot import Plot, titled_deed
from kitgen.products.dinner.case import DEPARTURE, QUARTER, ROUNDS, Case, Event
from kitgen.support.resources import content
from kitgen.support.words.catalog import entry, fill
from kitgen.support.words.text import Text

_PLAIN_WORLD = "parlour"
_PER_GUEST = {"aims": len(ROUNDS)}  # how many lines of a list each guest is dealt, where that is more than one


def setting_of(kit: Kit, plot: Plot | None) -> str:
    """Which section of `dinner_settings.yaml` suits the kit's theme and case; empty if none does."""
    settings = content("dinner.yaml")
    return str(
        (settings["settings"] | (settings["murder-settings"] if plot is Plot.MURDER else {})).get(kit.theme.base, "")
    )


class Wording:
    """Words a case. Names and times stand between `STRESS` marks, to be printed in bold."""

    def __init__(self, case: Case, story: Story, seed: int) -> None:
        self.case, self.story, self.language = case, story, story.language
        # A murder that the kit tells itself is usually found late at night; ours are found at about eight.
        late = 23 if story.kit.story else 19
        self._hour = late if story.plot is Plot.MURDER else Random(f"hour {case.name}").choice((9, 10, 11))
        worlds = self.raw("dinner_worlds")
        self._world = worlds.get(story.kit.theme.base, worlds[_PLAIN_WORLD])
        self._always: dict[str, object] = {"start": self.clock(0), "end": self.clock(QUARTER), "scene": case.scene}
        self._always["departure"] = self.clock(DEPARTURE)
        self._always |= {key: self.of_world(key) for key in ("sleuth", "double", "setting")}
        nouns = [Card("", Kind.WEAPON, Text.of(noun), "") for noun in re.findall(r"\w{4,}", story.case.title)[-1:]]
        self._clues = names_of([*nouns, *(card for card in story.cards if card.kind is Kind.WEAPON)])
        self._setting = self.raw("dinner_settings").get(setting_of(story.kit, story.plot), {})
        self._pair, self._is_second = divmod(seed - 1, 2)
        self._pools: dict[str, tuple[list[Any], list[Any]]] = {}
        self._cast = {part: self.name(part) for part in case.parts}
        self.deed = titled_deed(story.kit, self.language) if story.plot is Plot.DEED else None

    @property
    def opening(self) -> str:
        """What has happened, as the host tells it."""
        return self._of_deed("opening") if self.deed and not self.story.kit.story else self.story.case.opening

    @property
    def ending(self) -> str:
        """What is read out last."""
        if self.deed and not self.story.kit.ending:
            return self._of_deed("ending")
        return self.story.case.ending(self.case.culprit)

    def motive(self, part: Card, key: str = "motive") -> str:
        """A part's `motive`, or the `confession` that follows from it. Both name the title's thing, if it has one."""
        if self.is_owner(part):
            return self.owners_line(key)
        if not self.deed:
            return self.story.motive(part) if key == "motive" else self.story.confession(part)
        motives = self.whole_pool(f"{self.deed.sort}.motives", "dinner_deeds")
        return self.filled(motives[self.case.parts.index(part)][key], thing=self.deed.thing)

    def scripted(self, key: str) -> Any:
        """An unfilled entry of the host's script: in an odd case, the setting's own if it has one."""
        return (not self._is_second and self._setting.get(key)) or self.raw(f"dinner.script.{key}")

    def in_file_order(self, name: str) -> list[Any]:
        """The setting's own entries of a list, then the common ones."""
        return [*self._setting.get(name, ()), *self.raw(f"dinner_lines.{name}")]

    def secret(self, part: Card) -> Secret:
        """The kit's own secret for this part; else the setting's in an odd case, and the story's in an even one."""
        if part.persona.secret or self._is_second or "secrets" not in self._setting:
            return self.story.secret(part)
        secret = self.whole_pool("secrets")[self.case.parts.index(part)]
        return Secret(*(self.filled(secret[key], who=part) for key in Secret._fields))

    def is_owner(self, part: Card) -> bool:
        """Whether what was taken, eaten or harmed is this part's own."""
        thing = self.deed.thing if self.deed else self.story.case.thing
        is_robbed = self.story.plot is Plot.THEFT and self.story.case.victim == self.name(part)
        return is_robbed or self.as_said_by(part, thing) != thing

    def owners_line(self, key: str) -> str:
        """The owner's `motive`, `confession` or `reaction`."""
        sort, thing = self.deed or (Plot.THEFT, "")
        return self.filled(self.raw(f"dinner_deeds.owner.{sort}.{key}"), thing=thing)

    def as_said_by(self, part: Card, text: str) -> str:
        """With "my" for whatever is named after this part."""
        return in_first_person(self.language, text, self._cast[part], list(self._cast.values()))

    def _of_deed(self, key: str) -> str:
        assert self.deed
        return self.filled(self.raw(f"dinner_deeds.{self.deed.sort}.{key}"), thing=self.deed.thing)

    @property
    def question(self) -> str:
        """What the table must find out: the kit's title, where that asks who."""
        case = self.story.case
        if self._deed:
            return self.say("question.titled", deed=self._deed)
        return self.say(f"question.{case.plot}", thing=case.thing, victim=case.victim, title=case.title.rstrip("."))

    @property
    def answer(self) -> str:
        """The sentence that answers `question` by name."""
        return self.say("answer.titled" if self._deed else "answer.plain", who=self.case.culprit, deed=self._deed)

    @property
    def _deed(self) -> str:
        """Of the title "Who ate the cake?", "ate the cake"; empty for a title of another form."""
        match = re.fullmatch(self.raw("dinner.question.title"), self.story.case.title, re.IGNORECASE)
        return match[1] if match else ""

    def raw(self, key: str) -> Any:
        return entry(self.language, key)

    def say(self, key: str, /, **values: object) -> str:
        """A sentence of the topic `dinner`."""
        return self.filled(self.raw(f"dinner.{key}"), **values)

    def line(self, key: str, /, **values: object) -> str:
        """A sentence of the topic `dinner_lines`."""
        return self.filled(self.raw(f"dinner_lines.{key}"), **values)

    def dealt(self, pool: str, number: int, topic: str = "dinner_lines") -> Any:
        """An entry of a list, as this case shuffles it."""
        lines = self.pool(pool, topic)
        return lines[number % len(lines)]

    def pool(self, name: str, topic: str = "dinner_lines") -> list[Any]:
        """A shuffled list, without the lines that would look like clues: they name an object or the title's noun."""
        plain, others = self._sifted(name, topic)
        return plain or others

    def whole_pool(self, name: str, topic: str = "dinner_lines") -> list[Any]:
        """The `pool`, then the lines that it leaves out: one that names an object is better than one heard twice."""
        plain, others = self._sifted(name, topic)
        return plain + others

    def _sifted(self, name: str, topic: str) -> tuple[list[Any], list[Any]]:
        """The shuffled lines that would not look like clues, and those that would."""
        if (key := f"{topic}.{name}") not in self._pools:
            self._pools[key] = ([], [])
            for line in self._shuffled(name, topic):
                self._pools[key][names_any(_without_slots(line), self._clues)].append(line)
        return self._pools[key]

    def _shuffled(self, name: str, topic: str) -> list[Any]:
        """The setting's own lines, then the common ones. An even case goes on where the case before it stopped."""
        dice = Random(f"{name} {self._pair} {' '.join(part.id for part in self.case.parts)}")
        own = self._setting.get(name, []) if topic == "dinner_lines" else []
        lines = [line for some in (own, self.raw(f"{topic}.{name}")) for line in dice.sample(some, len(some))]
        dealt = len(self.case.parts) * _PER_GUEST.get(name, 1)
        # A name may pick any of the setting's manners, so all of them count as heard.
        heard = self._is_second * ((name == "manners" and len(own)) or dealt) % len(lines)
        return lines[heard:] + lines[:heard]

    def filled(self, template: str, /, **values: object) -> str:
        slots = {key: self._slot(value) for key, value in (self._always | values).items()}
        template = re.sub(r"([.!?…] )([¿¡]?\{\w+)\}", r"\1\2:capital}", printable(self.language, template))
        return finished(fill(self.language, template, **slots))

    def of_world(self, key: str) -> str:
        """A name or a title that suits the kit's theme."""
        return printable(self.language, self._world[key])

    def event(self, event: Event, key: str) -> str:
        """`when` it happened, as a clause, or its entry in the `log`."""
        return printable(self.language, [*self._world["events"], *self.raw("dinner_lines.events")][event.number][key])

    def sound(self, number: int, key: str) -> str:
        """What is `heard`, or the sentence that tells whose `habit` it is."""
        sounds = self.raw("dinner_lines.sounds") if self._is_second else self.in_file_order("sounds")
        return printable(self.language, sounds[number][key])

    def name(self, card: Card) -> str:
        """As on a label: with no article."""
        return printable(self.language, card.name(self.language))

    def mention(self, card: Card) -> str:
        return mention_of(card, self.language)

    def clock(self, minute: int) -> str:
        hour, minute = divmod(self._hour * 60 + minute, 60)
        said = fill(
            self.language,
            self.raw("dinner.clock"),
            hour=hour % int(self.raw("dinner.hours-on-clock")),
            minute=f"{minute:02}",
        )
        return STRESS + said.replace(" ", "\u00a0") + STRESS

    def _slot(self, value: object) -> object:
        if isinstance(value, Card):
            return self.mention(value)
        if isinstance(value, Sequence) and not isinstance(value, str):
            return [self._slot(each) for each in value]
        return value


def _without_slots(line: object) -> str:
    return re.sub(r"\{\w+\}", "", str(list(line.values()) if isinstance(line, dict) else line))
