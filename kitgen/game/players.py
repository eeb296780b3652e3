"""Simulated players. Each is given its own hand, the cards shown to it and what the whole table sees: nothing else."""

from dataclasses import dataclass, field
from math import prod

from kitgen.game.bits import Chance, pick
from kitgen.game.movement import NOWHERE, Outlook
from kitgen.game.seating import Seating

NOBODY = -1


@dataclass(slots=True)
class Public:
    """What every player at the table has seen and heard. Sets of cards are bitmasks."""

    face_up: int
    pawns: list[int]  # their positions
    passed: list[int]  # by seat: the cards that they could not show
    suggestions: list[tuple[int, int, int]] = field(default_factory=list)  # asker, cards, refuter or NOBODY
    wrong_accusations: list[int] = field(default_factory=list)
    holds_one_of: list[tuple[int, int]] = field(default_factory=list)  # seat and cards, as powers have shown


class Player:
    """A simulated player's moves and suggestions. Each skill overrides `think` to draw its own conclusions."""

    def __init__(self, seating: Seating, seat: int, hand: int, public: Public, chance: Chance) -> None:
        self.seating, self.seat, self.hand, self.public, self.chance = seating, seat, hand, public, chance
        self.suspects, self.rooms, self.plain_kinds = seating.by_role
        self.kind_count = len(seating.kinds)
        self.harmless = hand | public.face_up  # cards that no rival can show
        self.unknown = sum(seating.kinds) & ~self.harmless  # may be in the envelope
        self.unheld = 0  # those of `unknown` that are in no hand
        self.unvisited = seating.hiding_rooms  # rooms whose face-down card is still unseen
        self.wanted = self.rooms  # rooms worth going to; never empty
        self.curious = True  # a suggestion in any room may still teach something
        self.thwarted = False  # pawns barred the way at the last try

    def think(self) -> int:
        """Update what the player knows. Returns the bitmask of the cards to accuse, or 0 if it is too soon."""
        raise NotImplementedError

    def see(self, card: int, holder: int) -> None:
        """Note a card that a rival has shown."""
        self.unknown &= ~card

    def look(self, card: int, room: int) -> None:
        """Note the card that lies face down in a room just entered."""
        self.unknown &= ~card
        self.harmless |= card
        self.unvisited &= ~(1 << room)

    def show(self, cards: int, asker: int) -> int:
        """Which of several named cards to show."""
        return 1 << pick(cards, self.chance)

    def has_shown(self, card: int, viewer: int) -> None:
        """Note that a power or an event has let a rival see a card of this hand."""

    def suggest(self, room: int) -> tuple[int, int]:
        """The suspect to name in this room, and the set of one card of each plain kind."""
        unknown, chance = self.unknown, self.chance
        untested = unknown & ~self.unheld
        suspects = untested & self.suspects or unknown & self.suspects
        if self.thwarted and not self.wanted >> room & 1:
            suspects = self.suspects  # with luck, that calls away the pawn that is in the way
        suspect, others = pick(suspects, chance), 0
        for kind in self.plain_kinds:
            others |= 1 << pick(untested & kind or unknown & kind, chance)
        return suspect, others

    def stays(self, room: int, pulled: bool) -> bool:
        """Whether to suggest here without moving, when the rules allow it."""
        return bool(self.wanted >> room & 1) or (pulled and self.curious)

    def names_room(self) -> int:
        """The room to name when there is no board."""
        return pick(self.wanted, self.chance)

    def passage(self, outlook: Outlook, roll: int) -> int:
        """The room to go to by a secret passage, or NOWHERE. The roll is 0 if it may not be seen first."""
        if ends := outlook.passages & self.wanted:
            return pick(ends, self.chance)
        if outlook.within[roll] & self.wanted:
            return NOWHERE
        return pick(outlook.passages, self.chance) if self.thwarted else outlook.shortcut[self.goal(outlook)]

    def heading(self, outlook: Outlook, roll: int) -> int:
        """The room to walk into or towards, or NOWHERE if the corridor leads to none."""
        near = outlook.within[roll]
        if near & self.wanted:
            return pick(near & self.wanted, self.chance)
        goal = self.goal(outlook)
        if near and self.curious and (stops := near & outlook.on_the_way[goal]):
            return pick(stops, self.chance)
        return outlook.walk_to[goal]

    def goal(self, outlook: Outlook) -> int:
        """The nearest room worth visiting, other than the current one; failing that, any nearest room."""
        wanted = self.wanted
        for ring in outlook.rings:
            if ring & wanted:
                return pick(ring & wanted, self.chance)
        return pick(outlook.rings[0], self.chance)

    def conclude(self, unheld: int) -> None:
        """Note cards that nobody holds, and take them for the solution once no face-down card is unseen."""
        self.unheld = unheld
        if not self.unvisited:
            for kind in self.seating.kinds:
                if unheld & kind:
                    self.unknown &= unheld | ~kind

    def plan(self) -> int:
        """Choose the rooms worth visiting. Returns the bitmask of the solution if it is known, else 0."""
        unknown = self.unknown
        rooms = unknown & self.rooms
        others = unknown ^ rooms
        unsolved = others.bit_count() >= self.kind_count  # more than one card of some kind
        self.curious = unsolved and bool(others & ~self.unheld)
        if rooms & (rooms - 1):
            self.wanted = rooms & ~self.unheld | self.unvisited
        elif unsolved:
            self.wanted = self.unvisited or rooms | self.harmless & self.rooms
        else:
            self.wanted = rooms
            return unknown
        return 0


class Novice(Player):
    """A player who ticks off the cards shown, often wanders, and sometimes guesses."""

    WANDERING = 0.5  # the share of turns on which any room will do
    GUESSING = 0.1  # the chance of a guess on each turn once few solutions are left
    FEW = 4

    def think(self) -> int:
        unheld = self.unheld
        if self.public.suggestions:
            asker, cards, refuter = self.public.suggestions[-1]
            if asker == self.seat and refuter == NOBODY:
                unheld |= cards
        self.conclude(unheld & self.unknown)
        if solution := self.plan():
            return solution
        if self.chance() < self.WANDERING:
            self.wanted = self.rooms
        if self.unknown.bit_count() >= self.kind_count + self.FEW:  # each card more is at least one solution more
            return 0
        doubts = [self.unknown & kind for kind in self.seating.kinds]
        if prod(map(int.bit_count, doubts)) <= self.FEW and self.chance() < self.GUESSING:
            return sum(1 << pick(cards, self.chance) for cards in doubts)
        return 0


class Casual(Player):
    """A player who ticks off the cards shown, notes who passed, and accuses only when sure."""

    def think(self) -> int:
        unheld, passed = self.unknown, self.public.passed
        for rival in self.seating.left_of[self.seat]:
            unheld &= passed[rival]
        if unheld:
            self.conclude(unheld)
        return self.plan()
