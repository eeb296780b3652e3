"""The detective's notebook: exact deduction with cards as strings."""

from collections import Counter
from collections.abc import Callable, Iterable

from kitgen.game.notebook.deduction import ContradictionError, Deduction
from kitgen.support.words.catalog import Message
from kitgen.support.words.languages import user_language

ENVELOPE = "envelope"

_Fact = tuple[Callable[..., None], tuple[int, ...]]  # a method of `Deduction` and its arguments


class NotebookError(ValueError):
    """A card or seat that is not in the game, or a deck that cannot be dealt."""


def _sentence(key: str, **values: object) -> str:
    return Message.of(f"notebook.{key}", **values)(user_language())


class Notebook:
    """Records what a player learns, and deduces exactly where each card can still be. Seats count from 0.

    A fact that contradicts the earlier ones raises `ContradictionError` and is not noted. Cards that lie on the table
    are the hand of one more seat. `further` lists the cards of each further kind, such as motives.
    """

    def __init__(
        self,
        suspects: Iterable[str],
        weapons: Iterable[str],
        rooms: Iterable[str],
        hand_sizes: Iterable[int],
        *,
        further: Iterable[Iterable[str]] = (),
    ) -> None:
        kinds, sizes = [list(kind) for kind in (suspects, weapons, rooms, *further)], list(hand_sizes)
        deck = [card for kind in kinds for card in kind]
        self._bits = {card: 1 << index for index, card in enumerate(deck)}
        self._seats = range(len(sizes))
        if len(self._bits) < len(deck):
            raise NotebookError(_sentence("repeated", card=Counter(deck).most_common(1)[0][0]))
        if not all(kinds):
            raise NotebookError(_sentence("empty_kind"))
        dealt = len(deck) - len(kinds)
        if not all(isinstance(size, int) and size >= 0 for size in sizes) or sum(sizes) != dealt:
            raise NotebookError(_sentence("hand_sizes", sizes=str(sizes), dealt=dealt))
        self._blank = Deduction([self._mask(kind) for kind in kinds], sizes)
        self._known = self._blank.copy()
        self._facts: list[_Fact] = []
        self._places: dict[int | str, int] = {}

    def has(self, seat: int, card: str) -> None:
        """The seat holds this card."""
        self._note(Deduction.has, [card], seat)

    def lacks(self, seat: int, card: str) -> None:
        """The seat does not hold this card."""
        self._note(Deduction.lacks, [card], seat)

    def has_one_of(self, seat: int, cards: Iterable[str]) -> None:
        """The seat holds at least one of these cards: it showed one to somebody else."""
        self._note(Deduction.has_one_of, _listed(cards), seat)

    def not_solution(self, cards: Iterable[str]) -> None:
        """These cards are not all in the envelope: an accusation failed."""
        self._note(Deduction.not_solution, _listed(cards))

    def holders(self, card: str) -> set[int | str]:
        """The seats, and `"envelope"`, where the card can still be."""
        bit = self._mask([card])
        if not self._places:
            self._places.update(enumerate(self._known.hands()))
            self._places[ENVELOPE] = self._known.envelope()
        return {place for place, cards in self._places.items() if cards & bit}

    def _note(self, note: Callable[..., None], cards: list[str], *seats: int) -> None:
        for seat in seats:
            if not isinstance(seat, int) or seat not in self._seats:
                raise NotebookError(_sentence("unknown_seat", seat=repr(seat), last=len(self._seats) - 1))
        arguments = (*seats, self._mask(cards))
        note(self._known, *arguments)
        try:
            self._known.verify()
        except ContradictionError:
            self._known = self._blank.copy()
            for earlier, its_arguments in self._facts:
                earlier(self._known, *its_arguments)
            fact = _sentence(note.__name__, seat=seats, cards=cards)
            raise ContradictionError(_sentence("contradiction", fact=fact)) from None
        self._facts.append((note, arguments))
        self._places.clear()

    def _mask(self, cards: list[str]) -> int:
        mask = 0
        for card in cards:
            if card not in self._bits:
                raise NotebookError(_sentence("unknown_card", card=card, cards=list(self._bits)))
            mask |= self._bits[card]
        return mask


def _listed(cards: Iterable[str]) -> list[str]:
    """A lone string is one card, not its letters."""
    return [cards] if isinstance(cards, str) else list(cards)
