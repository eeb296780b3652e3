"""The expert simulated player, who deduces all that can be deduced."""

from collections.abc import Sequence
from itertools import product
from math import log
from typing import NamedTuple

from kitgen.game.bits import Chance, members, pick
from kitgen.game.movement import NOWHERE, Outlook
from kitgen.game.notebook.deduction import Deduction
from kitgen.game.players import NOBODY, Player, Public
from kitgen.game.seating import Seating

SHORTLIST = 4  # the cards of a kind that are weighed for a suggestion
PULLING = 0.25  # what it is worth to drag off a rival who is about to win, beside what a suggestion teaches


class Question(NamedTuple):
    """What naming one card in a suggestion may teach.

    `if_shown` and `if_unheld` are the logarithm of the factor by which the possible solutions then shrink.
    """

    card: int
    odds: list[float]  # for each rival as they are asked: the chance that they hold it, if those before did not
    if_shown: float
    if_unheld: float


def lesson(questions: Sequence[Question]) -> float:
    """The expected gain in knowledge from a suggestion that names these cards."""
    asked, expected = 1.0, 0.0
    for rival in range(len(questions[0].odds)):
        holds, shown, passed = 0.0, 0.0, asked
        for _, odds, if_shown, _ in questions:
            if held := odds[rival]:
                holds += held
                shown += held * if_shown
                passed *= 1 - held
        if holds:
            expected += (asked - passed) * (shown / holds)
            asked = passed
    unheld = 0.0
    for question in questions:  # `sum` rounds differently from one Python to the next
        unheld += question.if_unheld
    return expected + asked * unheld


class Expert(Player):
    """Deduces exactly, asks what teaches most, bluffs with its own cards and gives as little away as it can."""

    def __init__(self, seating: Seating, seat: int, hand: int, public: Public, chance: Chance) -> None:
        super().__init__(seating, seat, hand, public, chance)
        # To the notebook, the face-up and face-down piles are two more hands.
        self.face_down_pile = seating.players + 1
        piles = [public.face_up.bit_count(), len(seating.face_down_rooms)]
        self.notes = Deduction(seating.kinds, [*seating.hand_sizes, *piles])
        self.notes.has(seat, hand)
        self.notes.has(seating.players, public.face_up)
        self.suggestions_noted = self.accusations_noted = self.holdings_noted = 0
        self.shown_to = [0] * seating.players
        self.close_to_winning: set[int] = set()  # rivals whose last suggestion nobody refuted

    def see(self, card: int, holder: int) -> None:
        self.notes.has(holder, card)

    def look(self, card: int, room: int) -> None:
        super().look(card, room)
        self.notes.has(self.face_down_pile, card)

    def show(self, cards: int, asker: int) -> int:
        """Choose a card to show: one the asker has seen, else one anybody has seen, and a room if there is no other."""
        seen_by_any = 0
        for shown in self.shown_to:
            seen_by_any |= shown
        best = cards & self.shown_to[asker] or cards & seen_by_any or cards & ~self.rooms or cards
        card = 1 << pick(best, self.chance)
        self.shown_to[asker] |= card
        return card

    def has_shown(self, card: int, viewer: int) -> None:
        self.shown_to[viewer] |= card

    def think(self) -> int:
        self._take_notes()
        self.unknown = self.notes.envelope()
        hands, held = self.notes.hands_at_most(), 0
        for rival in self.seating.left_of[self.seat]:
            held |= hands[rival]
        self.unheld = self.unknown & ~held
        self.harmless = sum(self.seating.kinds) & ~held
        return self.plan()

    def passage(self, outlook: Outlook, roll: int) -> int:
        """Choose a passage as other players do, but also take one to a room whose card no rival can show."""
        room = super().passage(outlook, roll)
        sure = outlook.passages & self.harmless
        if room == NOWHERE and self.curious and sure and not outlook.within[roll or self._usual_roll] & self.wanted:
            return pick(sure, self.chance)
        return room

    def heading(self, outlook: Outlook, roll: int) -> int:
        near = outlook.within[roll]
        if self.curious and near & self.harmless and not near & self.wanted:
            return pick(near & self.harmless, self.chance)
        return super().heading(outlook, roll)

    def suggest(self, room: int) -> tuple[int, int]:
        if self.thwarted or (self.unknown.bit_count() == self.kind_count and self.unknown >> room & 1):
            return super().suggest(room)
        pulls = {suspect: PULLING for suspect in self.seating.pawn_of if self._pulls_rival(suspect, room)}
        suspects, lists = [*self._shortlist(self.suspects), *pulls], [*map(self._shortlist, self.plain_kinds)]
        who, where = self._questions(suspects, self.suspects), self._questions([room], self.rooms)
        what = [self._questions(cards, kind) for cards, kind in zip(lists, self.plain_kinds, strict=True)]

        def worth(named: tuple[Question, ...]) -> float:
            return pulls.get(named[0].card, 0) + lesson(named)

        # Six kinds have thousands of combinations, so each plain kind in turn is weighed with the suspects.
        others = [questions[0] for questions in what]
        for at, questions in enumerate(what):
            choices = [questions if index == at else [other] for index, other in enumerate(others)]
            suspect, *others, _ = max(product(who, *choices, where), key=worth)
        return suspect.card, sum(1 << other.card for other in others)

    @property
    def _usual_roll(self) -> int:
        return 3 * self.seating.rules.dice

    def _take_notes(self) -> None:
        public, notes = self.public, self.notes
        for asker, cards, refuter in public.suggestions[self.suggestions_noted :]:
            if refuter == NOBODY:
                self.close_to_winning.add(asker)
            else:
                self.close_to_winning.discard(asker)
                if self.seat not in (asker, refuter):
                    notes.has_one_of(refuter, cards)
        for rival in self.seating.left_of[self.seat]:
            notes.lacks(rival, public.passed[rival])
        for holder, cards in public.holds_one_of[self.holdings_noted :]:
            notes.has_one_of(holder, cards)
        self.holdings_noted = len(public.holds_one_of)
        for cards in public.wrong_accusations[self.accusations_noted :]:
            notes.not_solution(cards)
        self.suggestions_noted, self.accusations_noted = len(public.suggestions), len(public.wrong_accusations)

    def _shortlist(self, kind: int) -> list[int]:
        """The likeliest cards of a kind, and a bluff or two that no rival can show, in a random order."""
        hands = self.notes.hands_at_most()
        doubts = sorted(
            members(self.unknown & kind & ~self.harmless),
            key=lambda card: sum([hand >> card & 1 for hand in hands]) + self.chance(),
        )
        bluffs = sorted(members(self.harmless & kind), key=lambda _: self.chance())
        return doubts[:SHORTLIST] + bluffs[: SHORTLIST // 2]

    def _questions(self, cards: list[int], kind: int) -> list[Question]:
        hands, doubts = self.notes.hands_at_most(), (self.unknown & kind).bit_count()
        return [self._question(card, hands, doubts) for card in cards]

    def _question(self, card: int, hands: list[int], doubts: int) -> Question:
        # The card is taken to be as likely in each hand that can have it, and the envelope to weigh this many hands.
        places = self.seating.players / doubts if self.unknown >> card & 1 else 0.0
        places += sum([hand >> card & 1 for hand in hands])
        odds = []
        for rival in self.seating.left_of[self.seat]:
            can_hold = hands[rival] >> card & 1
            odds.append(1 / places if can_hold else 0.0)
            places -= can_hold
        if doubts == 1 or not (self.unknown & ~self.unheld) >> card & 1:
            return Question(card, odds, 0, 0)
        return Question(card, odds, log(doubts / (doubts - 1)), log(doubts))

    def _pulls_rival(self, suspect: int, room: int) -> bool:
        pawn = self.seating.pawn_of[suspect]
        return pawn in self.close_to_winning and pawn != self.seat and self.public.pawns[pawn] != room
