"""The dinner's sentences in one language, with cards and times put into them."""

import re
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any

from kitgen.kit.mentions import STRESS, finished, mention_of, printable
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.kit import Kit
from kitgen.kit.own_things import in_first_person
from kitgen.kit.story.casting import Secret, Story
from kitgen.kit.story.plot import Plot, titled_deed
from kitgen.products.dinner.case import DEPARTURE, QUARTER, ROUNDS, Case, Event
from kitgen.products.dinner.look_alikes import look_alikes, words_of
from kitgen.support.resources import content
from kitgen.support.words.catalog import entry, fill

HOME = "home"  # the setting of a family
_PLAIN_WORLD = "parlour"
_HOURS, _AFTERNOON = {"night": 21, "morning": 8}, 16
# How far each guest takes a case through a list, where that is not one line. Manners are not dealt in order.
_PER_GUEST = {"aims": len(ROUNDS), "manners": 0}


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
        self.deed = titled_deed(story.kit, self.language) if story.plot is Plot.DEED else None
        self.setting = setting_of(story.kit, story.plot)
        worlds = self.raw("dinner_worlds")
        self._world = worlds.get(story.kit.theme.base, worlds[_PLAIN_WORLD])
        self._always: dict[str, object] = {key: self.of_world(key) for key in ("sleuth", "double", "setting", "middle")}
        self._always |= {"start": self.clock(0), "end": self.clock(QUARTER), "departure": self.clock(DEPARTURE)}
        self._always["scene"] = case.scene
        objects = [self.name(card) for card in story.cards if card.kind is Kind.WEAPON]
        self._clues = look_alikes([*objects, *re.findall(r"\w{4,}", story.case.title)[-1:]])
        self._setting = self.raw("dinner_settings").get(self.setting, {})
        self._pair, self.is_second = divmod(seed - 1, 2)
        self._pools: dict[str, tuple[list[Any], list[Any]]] = {}
        self._cast = {part: self.name(part) for part in case.parts}

    @cached_property
    def _hour(self) -> int:
        """When the deed was done: at the time of day that the opening tells of, or else in the afternoon."""
        if self.story.plot is Plot.MURDER:
            # A murder that the kit tells itself is usually found late at night; ours are found at about eight.
            return 23 if self.story.kit.story else 19
        opening = "" if self.deed and not self.story.kit.story else self.story.case.opening
        told = self.raw("dinner.times-of-day")
        return next((hour for time, hour in _HOURS.items() if re.search(told[time], opening, re.I)), _AFTERNOON)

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
        return (not self.is_second and self._setting.get(key)) or self.raw(f"dinner.script.{key}")

    def in_file_order(self, name: str) -> list[Any]:
        """The setting's own entries of a list, then the common ones."""
        return [*self._setting.get(name, ()), *self.raw(f"dinner_lines.{name}")]

    def secret(self, part: Card) -> Secret:
        """The kit's own secret for this part, or one about what was taken or spoiled.

        Failing those, it is the setting's in an odd case, and the story's in an even one.
        """
        if part in self._secrets_of_thing:
            return self._secrets_of_thing[part]
        if part.persona.secret or self.is_second or "secrets" not in self._setting:
            return self.story.secret(part)
        secret = self.whole_pool("secrets")[self.case.parts.index(part)]
        return Secret(*(self.filled(secret[key], who=part) for key in Secret._fields))

    @cached_property
    def _secrets_of_thing(self) -> dict[Card, Secret]:
        if not (thing := self._thing):
            return {}
        loot = self.raw("dinner_deeds.loot")
        named = loot["word"] if not self.deed and re.search(loot["replaces"], thing) else thing
        secrets = self.whole_pool("secrets", "dinner_deeds")
        half = self.raw("dinner_deeds.secrets")[self.is_second :: 2]
        parts = [part for part in self.case.parts if not part.persona.secret and not self.is_owner(part)]
        # Spare parts come first, since the setting's secrets are for those who live there.
        return {
            part: Secret(*(self.filled(secret[key], who=part, thing=named) for key in Secret._fields))
            for part, secret in zip(parts[::-1], (each for each in secrets if each in half), strict=False)
        }

    @property
    def _thing(self) -> str:
        """What was taken, eaten or harmed; empty if the case has no such thing."""
        return self.deed.thing if self.deed else self.story.case.thing

    def is_owner(self, part: Card) -> bool:
        """Whether what was taken, eaten or harmed is this part's own."""
        is_robbed = self.story.plot is Plot.THEFT and self.story.case.victim == self.name(part)
        return is_robbed or self.as_said_by(part, self._thing) != self._thing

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
        sort = "owner" if self.is_owner(self.case.culprit) else "titled" if self._deed else "plain"
        return self.say(f"answer.{sort}", who=self.case.culprit, deed=self._deed)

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
                self._pools[key][bool(words_of(line) & self._clues)].append(line)
        return self._pools[key]

    def _shuffled(self, name: str, topic: str) -> list[Any]:
        """The setting's own lines, then the common ones. An even case goes on where the case before it stopped."""
        dice = Random(f"{name} {self._pair} {' '.join(part.id for part in self.case.parts)}")
        own = self._setting.get(name, []) if topic == "dinner_lines" else []
        lines = [line for some in (own, self.raw(f"{topic}.{name}")) for line in dice.sample(some, len(some))]
        heard = self.is_second * len(self.case.parts) * _PER_GUEST.get(name, 1) % len(lines)
        return lines[heard:] + lines[:heard]

    def filled(self, template: str, /, **values: object) -> str:
        template = template.split(" || ")[-1 if self.setting == HOME else 0]
        slots = {key: self._slot(value) for key, value in (self._always | values).items()}
        template = re.sub(r"([.!?…] )([¿¡]?\{\w+)\}", r"\1\2:capital}", printable(self.language, template))
        return finished(re.sub(self.raw("dinner.elided"), "’", fill(self.language, template, **slots)))

    def of_world(self, key: str) -> str:
        """A name or a title that suits the kit's theme."""
        return printable(self.language, self._world[key])

    def event(self, event: Event, key: str) -> str:
        """`when` it happened, as a clause, or its entry in the `log`."""
        return printable(self.language, self._events[event.number][key])

    @cached_property
    def _events(self) -> list[Any]:
        """Those that name an object, or something that the opening ties to the deed, come last, and go unused."""
        clues = self._clues | words_of(self.opening)

        def misleads(event: dict[str, str]) -> bool:
            return bool(words_of(event["when"]) & words_of(event["log"]) & clues)

        return sorted([*self._world["events"], *self.raw("dinner_lines.events")], key=misleads)

    def sound(self, number: int, key: str) -> str:
        """What is `heard`, or the sentence that tells whose `habit` it is."""
        return printable(self.language, self._sounds[number][key])

    @cached_property
    def _sounds(self) -> list[Any]:
        """The setting's first in an odd case, and last in an even one. Any that names an object comes after all."""
        sounds = self.in_file_order("sounds")[:: -1 if self.is_second else 1]
        return sorted(sounds, key=lambda sound: bool(words_of(sound["heard"]) & self._clues))

    def name(self, card: Card) -> str:
        """As on a label: with no article."""
        return printable(self.language, card.name(self.language))

    def mention(self, card: Card) -> str:
        return mention_of(card, self.language)

    def clock(self, minute: int) -> str:
        hour, minute = divmod(self._hour * 60 + minute, 60)
        clock = self.raw("dinner.clock")["morning" if hour < 12 else "later"]
        said = fill(self.language, clock, hour=hour % int(self.raw("dinner.hours-on-clock")), minute=f"{minute:02}")
        return STRESS + said.replace(" ", "\u00a0") + STRESS

    def _slot(self, value: object) -> object:
        if isinstance(value, Card):
            return self.mention(value)
        if isinstance(value, Sequence) and not isinstance(value, str):
            return [self._slot(each) for each in value]
        return value
