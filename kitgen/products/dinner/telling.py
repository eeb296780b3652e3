"""A case as the table hears it: each guest's lines, the exhibits and the rules, with what they claim."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations, cycle, permutations
from random import Random
from typing import Any, NamedTuple

from kitgen.kit.mentions import STRESS, printable, unstressed
from kitgen.kit.model.card import Card
from kitgen.kit.story.plot import Plot
from kitgen.products.dinner import claims
from kitgen.products.dinner.case import DEPARTURE, ROUNDS, Narrowing, Sighting
from kitgen.products.dinner.claims import Claim
from kitgen.products.dinner.manners import deal_manners, is_visitor
from kitgen.products.dinner.pasts import deal_pasts
from kitgen.products.dinner.wording import Wording
from kitgen.support.words.catalog import listed

# All begin and end alike, and have the same digits, so that a host who folds them cannot tell them apart later.
# The middle digits are the even permutations: any two differ in three places, so that no guest mistakes one.
# They differ in shape too, and stand in pairs, to be checked by candlelight.
_NUMBERS = [
    "7{} {}{} {}4".format(*middle)
    for middle in permutations("1258")
    if sum(a > b for a, b in combinations(middle, 2)) % 2 == 0
]


class Said(NamedTuple):
    """A sentence or a few. Without a claim, it is only flavour."""

    text: str
    claim: Claim | None = None


class Turn(NamedTuple):
    """One part's page of one round."""

    tells: list[Said]
    asks: Card
    question: str
    asked_by: Card
    admits: list[Said]
    aim: str
    score: str  # in the last round, an old score that is brought up before the question
    reply: str  # to the old score of `asked_by`


class Telling:
    """Every part is named equally often in what is said, and no line of a part knows who the culprit is."""

    def __init__(self, words: Wording) -> None:
        self.words, self.case, self.story = words, words.case, words.story
        case, dice = self.case, Random(f"telling {self.case.name}")
        # In each round, whoever has answered asks next.
        self.orders = {number: dice.sample(case.parts, len(case.parts)) for number in ROUNDS}
        loners = [part for part in self.orders[3] if part not in case.companions]
        self._grumbles_at = dict(zip(loners, loners[1:] + loners[:1], strict=True))
        self._used: Counter[str] = Counter()
        self._by_seat: dict[str, dict[Card, Any]] = {}
        self._manners = deal_manners(words)
        self.pasts = deal_pasts(words)
        # The culprit learns of it by a number, so that no booklet says who is guilty.
        self.numbers = dict(zip(case.parts, dice.sample(_NUMBERS, len(case.parts)), strict=True))

    def manner(self, part: Card, key: str) -> str:
        """`how` the part is played, or its `costume`, `hello`, `protest`, `retort` or `plea`."""
        return self.words.filled(self._manners[part][key], who=part)

    def blurb(self, part: Card) -> str:
        return printable(self.words.language, part.blurb(self.words.language))

    @cached_property
    def turns(self) -> dict[tuple[Card, int], Turn]:
        turns = {}
        for number, order in self.orders.items():
            for at, part in enumerate(order):
                asks = order[(at + 1) % len(order)]
                tells, admits = (
                    [Said(self.words.as_said_by(part, text), claim) for text, claim in lines]
                    for lines in self._lines(part, number)
                )
                aim = self.aim(self.case.parts.index(part), number, order[at - 2])
                question = self._question(part, asks, number)
                quarrel = (self._quarrel(asks)[0], self._quarrel(part)[1]) if number == ROUNDS[-1] else ("", "")
                turns[part, number] = Turn(tells, asks, question, order[at - 1], admits, aim, *quarrel)
        return turns

    def aim(self, seat: int, number: int, other: Card) -> str:
        return self.words.filled(self.words.dealt("aims", seat + len(self.case.parts) * (number - 1)), other=other)

    def stunt(self, part: Card) -> str:
        """What this part must perform in the second round, as a test of innocence."""
        return self._of_seat("stunts", part, 2)

    def _of_seat(self, pool: str, part: Card, number: int) -> str:
        """This part's line of a list, about whoever spoke two turns earlier in that round."""
        order = self.orders[number]
        return self.words.filled(self._dealt_round(pool, number, 2)[part], other=order[order.index(part) - 2])

    def _dealt_round(self, pool: str, number: int, back: int) -> dict[Card, Any]:
        """A line of a list for each part, to suit it and whoever speaks so many turns earlier in that round."""
        if pool not in self._by_seat:
            order, lines = self.orders[number], self.words.whole_pool(pool)
            self._by_seat[pool] = {
                part: self._take(pool, lines, part, order[at - back]) for at, part in enumerate(order)
            }
        return self._by_seat[pool]

    def _take(self, pool: str, lines: list[Any], *people: Card) -> Any:
        """The first of the least heard lines. If one of the people is a visitor, it is none of the family's own."""
        if any(is_visitor(self.words, each) for each in people):
            lines = [line for line in lines if line in self.words.raw(f"dinner_lines.{pool}")] or lines
        line = min(lines, key=lambda line: self._used[str(line)])
        self._used[str(line)] += 1
        return line

    def _quarrel(self, asked: Card) -> list[str]:
        """The old score that is brought up with this part in the last round, and the reply."""
        return list(map(self.words.filled, self._dealt_round("quarrels", 3, 1)[asked]))

    def held_back(self, part: Card) -> str:
        """A piece of gossip, for whoever questions this part after the first round.

        Where a past takes up the second round, it is the secret that the kit gives this part, if there is one.
        """
        if self.pasts and part.persona.secret(self.words.language):
            return self.story.secret(part).truth
        return self._of_seat("held-back", part, 1)

    @cached_property
    def rule(self) -> Said:
        return Said(self.words.say("rules.alone"), claims.alone_at_scene(self.case))

    @cached_property
    def narrowing(self) -> Said:
        """The second round's exhibit."""
        case, words = self.case, self.words
        things = self.narrowed_to
        key = words.raw("dinner.exhibits.keys.choice")
        mentions = [words.mention(it) if isinstance(it, Card) else key.format(number=_stressed(it)) for it in things]
        values = {
            "choices": listed(words.language, mentions, "or"),
            "names": [words.name(it) for it in things if isinstance(it, Card)],
            "room": case.claimed[case.culprit],
            "count": len(case.shortlist) - 1,
        }
        return Said(words.say(f"exhibits.{case.narrowing}.text", **values), claims.narrowed(case))

    @property
    def narrowed_to(self) -> Sequence[Card | int]:
        """The rooms, keys or objects that the second round's exhibit names, in an order that tells nothing."""
        case = self.case
        if case.narrowing.is_about_rooms:
            return [room for room in case.rooms if room in map(case.claimed.get, case.shortlist)]
        things = (case.belongings[part] for part in case.shortlist)
        return sorted(things, key=lambda thing: thing.id if isinstance(thing, Card) else f"{thing:02}")

    @property
    def log(self) -> list[tuple[str, Said]]:
        """The log's times and entries, in order."""
        words = self.words
        entries = {event.minute: Said(words.event(event, "log"), claims.timed(event)) for event in self.case.logged}
        entries[DEPARTURE] = Said(words.say("exhibits.log.departure"), claims.DEPARTED)
        return [(words.clock(minute), entries[minute]) for minute in sorted(entries)]

    def record(self) -> dict[str, object]:
        """The contents of `dinner.json`, but for its seed and length."""
        said: list[tuple[int, str | None, Said]] = [(2, None, self.narrowing)]
        said += [(3, None, Said(f"{time} {entry.text}", entry.claim)) for time, entry in self.log]
        for (part, number), turn in self.turns.items():
            said += [(number, part.id, each) for each in (*turn.tells, *turn.admits) if each.claim]
        unknowns, solution = claims.unknowns(self.case)
        return {
            "unknowns": unknowns,
            "solution": solution,
            "rules": [{"text": unstressed(self.rule.text), "claim": self.rule.claim}],
            "statements": [
                {"round": number, "speaker": speaker, "text": unstressed(each.text), "claim": each.claim}
                for number, speaker, each in sorted(said, key=lambda row: row[0])
            ],
        }

    def _lines(self, part: Card, number: int) -> tuple[list[Said], list[Said]]:
        """What a part tells, and what it admits when asked."""
        if number == 1:
            motive = self.pasts[part].motive if self.pasts else self.words.motive(part)
            denial = self._next("denials", part)
            return [Said(self.manner(part, "hello")), self._alibi(part)], [Said(motive), Said(denial)]
        if number == 3:
            last_words = [Said(self.manner(part, "plea")), Said(self._of_seat("bequests", part, number))]
            return last_words, [self._testimony(part, number)]
        truth = self.pasts[part].answer if self.pasts else self.words.secret(part).truth
        secret = [Said(self.manner(part, "protest")), Said(truth)]
        reaction = self.words.owners_line("reaction") if self.words.is_owner(part) else self._reactions[part]
        return [Said(reaction), self._testimony(part, number)], secret + self._ownership(part)

    @cached_property
    def _reactions(self) -> dict[Card, str]:
        """How each part took the news. The lines that name this sort of case are used first."""
        words, told = self.words, self.story.case
        if words.deed:
            lines = zip(self.orders[2], words.whole_pool("reactions", "dinner_deeds"), strict=False)
            return {part: words.filled(line, thing=words.deed.thing) for part, line in lines}
        pools = ["reactions"] if told.plot is Plot.DEED else [f"reactions-{told.plot}", "reactions"]
        dealt = zip(self.orders[2], cycle(line for pool in pools for line in words.pool(pool)), strict=False)
        return {part: words.filled(line, thing=told.thing, victim=told.victim) for part, line in dealt}

    def _next(self, pool: str, /, *people: Card, **values: object) -> str:
        """A list's next line for these people, so that none is heard twice before all have been."""
        return self.words.filled(self._take(pool, self.words.pool(pool), *people), **values)

    def _question(self, asker: Card, part: Card, number: int) -> str:
        """What this part is asked."""
        if number == 1:
            return self._next("motive-questions", asker, part)
        if number == 2 and self.pasts:
            return f"{self.pasts[part].detail} {self._next('secret-questions', asker, part)}"
        if number == 2:
            sign = self.words.as_said_by(asker, self.words.secret(part).sign)
            return f"{self._next('secret-openers')} {sign} {self._next('secret-questions', asker, part)}"
        if self.case.marks_round != number:
            question = self._next("last-questions", asker, part)
        elif (who := self._marked_by(part)) == asker:
            question = self.words.line("own-mark-question")
        else:
            question = self._next("mark-questions", asker, part, who, who=who)
        return f"{self._next('changes-of-subject')} {question}"

    def _alibi(self, part: Card) -> Said:
        case, words = self.case, self.words
        where, claim = words.line("alibi", room=case.claimed[part]), claims.whereabouts(case, part)
        if companion := case.companions.get(part):
            at = list(case.companions).index(part)
            return Said(f"{where} {words.filled(words.dealt('together', at // 2)[at % 2], other=companion)}", claim)
        other = self._grumbles_at[part]
        rest = (self._next("pastimes", part), self._next("unaware"), self._next("grumbles", part, other, other=other))
        return Said(" ".join((where, *rest)), claim)

    def _ownership(self, part: Card) -> list[Said]:
        case = self.case
        if part not in case.belongings:
            return []
        thing = case.belongings[part]
        named = _stressed(thing) if case.narrowing is Narrowing.KEYS else thing
        return [Said(self._next(f"owns-{case.narrowing}", part, thing=named), claims.ownership(case, part))]

    def _marked_by(self, teller: Card) -> Card:
        return next(subject for subject, mark in self.case.marks.items() if mark.teller == teller)

    def _testimony(self, part: Card, number: int) -> Said:
        case, words = self.case, self.words
        if number == case.marks_round:
            return self._mark(self._marked_by(part))
        for sighting in case.sightings:
            event = sighting.event
            if sighting.witness == part:
                pool = "glimpses" if isinstance(case.marks[sighting.subject].sign, Card) else "hearings"
                return Said(self._next(pool, part, **self.slots_of(sighting)), claims.sighted(case, sighting))
            if event.timekeeper == part:
                when, time = _stressed(words.event(event, "when")), words.clock(event.stated_minute)
                return Said(self._next("timings", part, when=when, time=time), claims.timed(event))
        return Said(self._next("theories", part))

    def _mark(self, subject: Card) -> Said:
        words, mark = self.words, self.case.marks[subject]
        if isinstance(mark.sign, Card):
            kind, told = "carried", self._next("carried", who=subject, thing=mark.sign)
        else:
            kind, told = "sound", words.filled(words.sound(mark.sign, "habit"), who=subject)
        if mark.has_double:
            tail = words.line(f"{kind}-double", thing=mark.sign)
        else:
            tail = self._next(f"{kind}-only", thing=mark.sign)
        return Said(f"{told} {_stressed(unstressed(tail))}", claims.marked(self.case, subject))

    def slots_of(self, sighting: Sighting) -> dict[str, object]:
        """What was noticed, where and when."""
        words, sign = self.words, self.case.marks[sighting.subject].sign
        return {
            "thing": sign if isinstance(sign, Card) else _stressed(words.sound(sign, "heard")),
            "room": self.case.claimed[sighting.subject],
            "when": _stressed(words.event(sighting.event, "when")),
        }


def _stressed(words: object) -> str:
    return f"{STRESS}{words}{STRESS}"
