"""Exact deduction on bitmasks: a card may be in a place if and only if some whole deal puts it there."""

from collections.abc import Sequence

from kitgen.game.notebook.deals import redeal, trades

Clues = list[list[int]]  # for each holder, sets of cards of which it has at least one


class ContradictionError(ValueError):
    """No deal agrees with all the facts."""


class Deduction:
    """What one player knows. Each card is a bit; noting a fact is cheap, and the work is done when one asks.

    `kinds` has the cards of each kind, of which the envelope hides one. `sizes` counts the cards of each seat, and a
    pile on the table is one more seat. Inside, the envelope is a holder of one card for each kind, after the seats.
    """

    def __init__(self, kinds: Sequence[int], sizes: Sequence[int]) -> None:
        self._seats = len(sizes)
        self._deck = sum(kinds)
        self._sizes = [*sizes, *[1] * len(kinds)]
        if sum(self._sizes) != self._deck.bit_count():
            raise ContradictionError
        self._can = [*[self._deck] * len(sizes), *kinds]
        self._clues: Clues = [[] for _ in self._sizes]
        self._wrong: list[int] = []  # failed accusations
        self._deal = [0] * len(self._sizes)  # the last deal found: the next is usually close to it
        self._broken = True  # by a fact noted since
        self._proved: list[int] | None = None  # what each holder has in some deal, since the last news

    def copy(self) -> "Deduction":
        """An independent copy, to which other facts can be added."""
        twin = object.__new__(Deduction)  # several times quicker than `copy.copy`
        twin.__dict__.update(self.__dict__)
        twin._can, twin._clues = self._can[:], self._clues[:]
        return twin

    def has(self, seat: int, cards: int) -> None:
        """The seat holds all of these cards."""
        can = [allowed & ~cards for allowed in self._can]
        can[seat] = self._can[seat]
        if can != self._can:
            self._can = can
            self._news(bool(cards & ~self._deal[seat]))

    def lacks(self, seat: int, cards: int) -> None:
        """The seat holds none of these cards."""
        if self._can[seat] & cards:
            self._can[seat] &= ~cards
            self._news(bool(cards & self._deal[seat]))

    def has_one_of(self, seat: int, cards: int) -> None:
        """The seat holds at least one of these cards."""
        self._clues[seat] = [*self._clues[seat], cards]
        self._news(not cards & self._deal[seat])

    def not_solution(self, cards: int) -> None:
        """These cards are not all in the envelope."""
        self._wrong = [*self._wrong, cards]
        self._news(not cards & sum(self._deal[: self._seats]))

    def verify(self) -> None:
        """Raise `ContradictionError` unless some deal agrees with the facts."""
        if self._broken:
            deal = self._narrow(self._can, self._clues) and self._search(self._can[:], self._clues, self._deal)
            if not deal:
                raise ContradictionError
            self._deal, self._broken = deal, False

    def envelope(self) -> int:
        """Exactly the cards that can be in the envelope. Much less work than `hands`."""
        self._settle(self._seats)
        return sum(self._can[self._seats :])

    def hands(self) -> list[int]:
        """Exactly the cards that each seat can hold."""
        self._settle(0)
        return self._can[: self._seats]

    def hands_at_most(self) -> list[int]:
        """The cards not yet ruled out for each seat, with no search: all of `hands`, and perhaps more."""
        return self._can[: self._seats]

    def _news(self, breaks_deal: bool) -> None:
        self._proved = None
        self._broken |= breaks_deal

    def _settle(self, first: int) -> None:
        """Prove or strike out every card still open to the holders from `first` on."""
        if self._proved is None:
            if self._broken:
                self.verify()
            else:
                self._narrow(self._can, self._clues)
            self._proved = self._variations([0] * len(self._can))
        can = self._can
        for holder in range(len(can) - 1, first - 1, -1):
            while doubtful := can[holder] & ~self._proved[holder]:
                card = doubtful & -doubtful
                trial, clues = [allowed & ~card for allowed in can], self._clues[:]
                trial[holder] |= card
                if self._narrow(trial, clues) and (deal := self._search(trial, clues, self._deal)):
                    self._deal = deal
                    self._proved = self._variations(self._proved)
                else:
                    can[holder] ^= card
                    self._narrow(can, self._clues)

    def _variations(self, proved: list[int]) -> list[int]:
        """Add to `proved` each place that a card has in the last deal found, or gets by a harmless swap in it."""
        deal, can = self._deal, self._can
        doubtful = 0
        for allowed, known in zip(can, proved, strict=True):
            doubtful |= allowed & ~known
        movable = deal[:]
        for seat, clues in enumerate(self._clues):
            hand, kept = deal[seat], 0
            for clue in clues:
                if not clue & kept:
                    cards = clue & hand & ~doubtful or clue & hand
                    kept |= cards & -cards
            movable[seat] ^= kept
        for wrong in self._wrong:
            cards = wrong & sum(deal[: self._seats])
            cards = cards & ~doubtful or cards
            can = can[: self._seats] + [allowed & ~(cards & -cards) for allowed in can[self._seats :]]
        return [known | hand | gain for known, hand, gain in zip(proved, deal, trades(movable, can), strict=True)]

    def _search(self, can: list[int], clues: Clues, near: list[int]) -> list[int] | None:
        """Find a deal that fits `can` and the clues, or None. Branches only on broken clues, and modifies `can`."""
        while deal := redeal(near, can, self._sizes, self._deck):
            seat, cards, fewest = -1, 0, 0
            for holder, sets in enumerate(clues):
                for clue in sets:
                    if not clue & deal[holder] and (not cards or clue.bit_count() < fewest):
                        seat, cards, fewest = holder, clue, clue.bit_count()
            if not cards:
                return self._search_past_accusations(can, clues, deal) if self._wrong else deal
            card = cards & -cards
            trial, rest = [allowed & ~card for allowed in can], clues[:]
            trial[seat] |= card
            if self._narrow(trial, rest) and (found := self._search(trial, rest, deal)):
                return found
            can[seat] ^= card
            near, clues = deal, clues[:]
            if not self._narrow(can, clues):
                break
        return None

    def _search_past_accusations(self, can: list[int], clues: Clues, deal: list[int]) -> list[int] | None:
        """Return this deal unless its envelope is a failed accusation; then search for another."""
        envelope = sum(deal[self._seats :])
        wrong = next((cards for cards in self._wrong if cards & envelope == cards), None)
        if wrong is None:
            return deal
        for slot in range(self._seats, len(can)):
            if deal[slot] & wrong:
                trial, rest = can[:], clues[:]
                trial[slot] ^= deal[slot]
                if self._narrow(trial, rest) and (found := self._search(trial, rest, deal)):
                    return found
                can[slot] = deal[slot]
        return None

    def _narrow(self, can: list[int], clues: Clues) -> bool:
        """Remove from `can` what simple counting rules out, and drop clues that are met. False if facts conflict."""
        sizes, changed = self._sizes, True
        while changed:
            changed = False
            anywhere = shared = 0
            for allowed in can:
                shared |= anywhere & allowed
                anywhere |= allowed
            if anywhere != self._deck:
                return False
            for holder, size in enumerate(sizes):
                allowed = can[holder]
                maybe = allowed & shared
                sure = allowed ^ maybe
                gaps = size - sure.bit_count()
                left = maybe if gaps else 0
                claimed = 0
                if clues[holder]:
                    clues[holder] = unmet = [clue & left for clue in clues[holder] if not clue & sure]
                    # Clues with no card in common each fill a gap.
                    needed, used, common = 0, 0, left
                    for clue in unmet:
                        if not clue & (clue - 1):
                            if not clue:
                                return False
                            claimed |= clue
                        if not clue & used:
                            needed += 1
                            used |= clue
                        common &= clue
                    if needed >= gaps:
                        if needed > gaps:
                            return False
                        left = common if gaps == 1 else used
                if (count := left.bit_count()) <= gaps:
                    if count < gaps:
                        return False
                    claimed = left
                elif gaps < 0:
                    return False
                if claimed:
                    can[:] = [other & ~claimed for other in can]
                if claimed or left != maybe:
                    can[holder] = sure | left
                    changed = True
        return True
